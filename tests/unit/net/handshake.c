// Opening a connection: who gets in, who is told why not, and what a stranger can draw from the server.
#include "tests/unit/net/rig.h"

static const NetConnectDef USUAL = {.version = RIG_VERSION};

// What the server answers within a tick; of size 0 if nothing.
static Datagram ask(Rig *rig, Socket socket, const void *request, size_t size) {
    socket_send(socket, net_address(rig->server.net), request, size);
    rig_tick(rig);
    Datagram reply = {0};
    socket_receive(socket, &reply);
    return reply;
}

static ClientHandshake new_handshake(const Rig *rig) {
    return handshake_create(&(NetConnectDef){.key = key_generate(), .version = RIG_VERSION}, rig->now_us);
}

static HandshakeResult say_hello(Rig *rig, Socket socket, ClientHandshake *handshake) {
    Datagram reply = ask(rig, socket, &handshake->hello, sizeof(Hello));
    return handshake_receive(handshake, (Bytes){reply.data, reply.size}, rig->now_us);
}

static int32_t count_replies(Socket socket, HandshakeKind kind) {
    int32_t count = 0;
    for (Datagram reply; socket_receive(socket, &reply);) count += reply.data[0] == kind;
    return count;
}

static void a_connection_opens_in_three_round_trips(void **state) {
    Rig *rig = *state;
    End *client = rig_add(rig, (LinkDef){.rtt_ms = 300}, USUAL);
    rig_run_until(rig, &client->connects, 1, 3 * 350);
}

static void a_connection_opens_over_an_awful_link(void **state) {
    Rig *rig = *state;
    for (LinkDef link = AWFUL; link.seed <= RIG_MAX_CLIENTS; link.seed++) rig_add(rig, link, USUAL);
    rig_run_until(rig, &rig->server.connects, RIG_MAX_CLIENTS, 5000);
    rig_run(rig, 15000);
    assert_int_equal(rig->server.connects, RIG_MAX_CLIENTS);
    assert_int_equal(rig->server.closes, 0);
}

static void a_handshake_survives_an_outage_and_a_new_port_at_any_step(void **state) {
    Rig *rig = *state;
    for (int32_t ticks = 1; ticks <= RIG_MAX_CLIENTS; ticks++) {
        End *client = rig_add(rig, CLEAN, USUAL);
        for (int32_t i = 0; i < ticks; i++) rig_tick(rig);
        link_set_down(client->link, true);
        rig_run(rig, 3000);
        link_change_port(client->link);
        link_set_down(client->link, false);
        rig_run_until(rig, &rig->server.connects, ticks, 2500);
        assert_int_equal(client->connects, 1);
    }
}

static void a_thousand_clients_from_one_address_connect_within_seconds(void **state) {
    Rig *rig = *state;
    enum { COUNT = 1000 };
    net_set_limits(rig->server.net, COUNT, COUNT);
    NetConnectDef def = {
        .server = net_address(rig->server.net), .key = key_generate(), .version = RIG_VERSION};
    Net *clients[COUNT];
    Error error;
    for (int32_t i = 0; i < COUNT; i++) assert_non_null(clients[i] = udp_connect(&def, rig->now_us, &error));
    for (int32_t tick = 0; tick < 4 * 60 && rig->server.connects < COUNT; tick++) {
        rig_tick(rig);
        for (int32_t i = 0; i < COUNT; i++) {
            for (NetEvent event; net_poll(clients[i], rig->now_us, &event);)
                assert_int_equal(event.kind, NET_CONNECTED);
            net_flush(clients[i], rig->now_us);
        }
    }
    for (int32_t i = 0; i < COUNT; i++) net_destroy(clients[i]);
    assert_int_equal(rig->server.connects, COUNT);
}

static void a_taken_port_is_an_error_that_names_it(void **state) {
    Rig *rig = *state;
    Error error;
    assert_null(udp_listen(&(NetListenDef){.address = net_address(rig->server.net)}, 0, &error));
    assert_contains(error.text, address_to_text(net_address(rig->server.net)).text);
    assert_contains(error.text, "in use");
}

static void enet_refuses_ipv6_with_the_cause(void **state) {
    (void)state;
    Error error;
    assert_null(udp_connect(&(NetConnectDef){.server = {{0, 1}, USUAL_PORT}}, 0, &error));
    assert_contains(error.text, "::1 is an IPv6 address");
    assert_null(udp_listen(&(NetListenDef){.address.host = {0, 1}}, 0, &error));
}

static void another_version_is_told_which_side_to_update(void **state) {
    Rig *rig = *state;
    End *older = rig_add(rig, CLEAN, (NetConnectDef){.version = RIG_VERSION - 1});
    End *newer = rig_add(rig, CLEAN, (NetConnectDef){.version = 256});
    rig_run(rig, 3000);
    assert_int_equal(older->refusals, 1);
    assert_contains(older->last.why, "update your game");
    assert_int_equal(newer->refusals, 1);
    assert_contains(newer->last.why, "update the server");
    assert_int_equal(rig->server.connects, 0);
}

static void a_full_server_says_so_and_lets_the_client_in_when_there_is_room(void **state) {
    Rig *rig = *state;
    net_set_limits(rig->server.net, 1, 16);
    End *first = rig_add(rig, CLEAN, USUAL), *second = rig_add(rig, CLEAN, USUAL); // both reach the last step
    rig_run(rig, 3000);
    assert_int_equal(rig->server.connects, 1);
    assert_contains(second->last.why, "full");
    net_close(first->peer);
    rig_run_until(rig, &second->connects, 1, 1500);
}

static void one_address_cannot_take_every_place(void **state) {
    Rig *rig = *state;
    net_set_limits(rig->server.net, 64, 2);
    rig_join(rig, CLEAN);
    rig_join(rig, CLEAN);
    End *third = rig_add(rig, CLEAN, USUAL);
    rig_run(rig, 3000);
    assert_int_equal(rig->server.connects, 2);
    assert_contains(third->last.why, "too many players from your address");
    if (!rig->in_memory && rig->web == NULL) rig_join_rogue(rig, ip_v4(0x7f000002));
}

static void a_client_that_knows_another_key_is_told_the_servers(void **state) {
    Rig *rig = *state;
    KeyPair other = key_generate();
    End *wary =
        rig_add(rig, CLEAN, (NetConnectDef){.known_server_key = &other.public_key, .version = RIG_VERSION});
    rig_run(rig, 3000);
    assert_int_equal(wary->key_changes, 1);
    assert_true(key_equal(&wary->last.key, &rig->server.key.public_key));
    assert_int_equal(rig->server.connects, 0);
}

static void a_server_with_another_key_never_sees_the_clients(void **state) {
    Rig *rig = *state;
    Rogue *impostor = rig_add_rogue(rig, rogue_server(RIG_VERSION));
    NetConnectDef def = {.known_server_key = &rig->server.key.public_key, .version = RIG_VERSION};
    End *content = rig_add(rig, CLEAN, def);
    def.server = impostor->socket.address;
    End *wary = rig_add(rig, CLEAN, def);
    rig_run(rig, 5000);
    assert_int_equal(content->connects, 1);
    assert_int_equal(wary->connects, 0);
    assert_int_equal(wary->key_changes, 1);
    assert_int_equal(impostor->finishes, 0);

    def.known_server_key = &wary->last.key;
    rig_run_until(rig, &rig_add(rig, CLEAN, def)->connects, 1, 1000);
}

static void a_stranger_draws_no_more_bytes_than_it_sends(void **state) {
    Rig *rig = *state;
    Socket socket = socket_open(ADDRESS_LOOPBACK);
    ClientHandshake handshake = new_handshake(rig);
    for (size_t size = 0; size < sizeof(Hello); size++)
        assert_int_equal(ask(rig, socket, &handshake.hello, size).size, 0);
    assert_int_equal(ask(rig, socket, &handshake.hello, sizeof(Hello)).size, sizeof(Cookie));
    rig_run(rig, 5000);
    assert_false(socket_receive(socket, &(Datagram){0}));
    socket_close(socket);
}

static void a_cookie_is_good_only_from_its_own_address_and_for_a_minute(void **state) {
    Rig *rig = *state;
    Socket owner = socket_open(ADDRESS_LOOPBACK), other = socket_open(ADDRESS_LOOPBACK);
    ClientHandshake handshake = new_handshake(rig);
    assert_int_equal(say_hello(rig, owner, &handshake), HANDSHAKE_WAITING);
    assert_int_equal(ask(rig, other, &handshake.hello, sizeof(Hello)).data[0], COOKIE);
    assert_int_equal(ask(rig, owner, &handshake.hello, sizeof(Hello)).data[0], RESPONSE);
    rig->now_us += 60000000;
    assert_int_equal(ask(rig, owner, &handshake.hello, sizeof(Hello)).data[0], COOKIE);
    socket_close(owner);
    socket_close(other);
}

static void unproved_hellos_use_up_neither_places_nor_an_addresses_allowance(void **state) {
    Rig *rig = *state;
    net_set_limits(rig->server.net, 1, 1);
    Socket forger = socket_open(ADDRESS_LOOPBACK);
    ClientHandshake handshake = new_handshake(rig);
    End *client = rig_add(rig, CLEAN, USUAL);
    for (int32_t tick = 0; tick < 10; tick++) {
        for (int32_t i = 0; i < 100; i++)
            socket_send(forger, net_address(rig->server.net), &handshake.hello, sizeof(Hello));
        rig_tick(rig);
    }
    assert_int_equal(client->connects, 1);
    assert_in_range(count_replies(forger, COOKIE), 20, 25);
    socket_close(forger);
}

static void replies_to_strangers_are_limited_in_all(void **state) {
    Rig *rig = *state;
    Gate *gate = rig_add_rogue(rig, rogue_server(RIG_VERSION))->gate;
    ClientHandshake handshake = new_handshake(rig);
    int32_t replies = 0;
    for (uint16_t port = 1; port <= 5000; port++) {
        Bytes hello = {(uint8_t *)&handshake.hello, sizeof(Hello)};
        replies += gate_receive(gate, (Address){ADDRESS_LOOPBACK, port}, hello, rig->now_us).reply_size > 0;
    }
    assert_int_equal(replies, 2000);
}

// Sends hellos that each start a new exchange, and counts the ones that the server works on in one tick.
static int32_t start_exchanges(Rig *rig, Ip host, int32_t count) {
    Socket socket = socket_open(host);
    ClientHandshake handshake = new_handshake(rig);
    say_hello(rig, socket, &handshake);
    for (int32_t i = 0; i < count; i++) {
        handshake.hello.noise[0]++;
        socket_send(socket, net_address(rig->server.net), &handshake.hello, sizeof(Hello));
    }
    rig_tick(rig);
    int32_t responses = count_replies(socket, RESPONSE);
    socket_close(socket);
    return responses;
}

static void key_exchanges_are_limited_for_each_address_and_in_all(void **state) {
    Rig *rig = *state;
    net_set_limits(rig->server.net, 64, 2);
    assert_int_equal(start_exchanges(rig, ADDRESS_LOOPBACK, 100), 20);
    assert_int_equal(start_exchanges(rig, ADDRESS_LOOPBACK, 100), 0);
    assert_int_equal(start_exchanges(rig, ip_v4(0x7f000002), 100), 20);
    net_set_limits(rig->server.net, 1000, 1000);
    assert_int_equal(start_exchanges(rig, ip_v4(0x7f000003), 100), 32);
}

static void a_recorded_handshake_opens_nothing(void **state) {
    Rig *rig = *state;
    Socket socket = socket_open(ADDRESS_LOOPBACK);
    ClientHandshake handshake = new_handshake(rig);
    say_hello(rig, socket, &handshake);
    assert_int_equal(say_hello(rig, socket, &handshake), HANDSHAKE_AGREED);
    assert_int_not_equal(ask(rig, socket, &handshake.finish, sizeof(Finish)).size, 0);
    assert_int_equal(ask(rig, socket, &handshake.finish, sizeof(Finish)).size, 0);
    assert_int_equal(ask(rig, socket, &handshake.hello, sizeof(Hello)).data[0], RESPONSE);
    assert_int_equal(ask(rig, socket, &handshake.finish, sizeof(Finish)).size, 0);
    socket_close(socket);
}

static void a_half_open_connection_gives_its_place_back(void **state) {
    Rig *rig = *state;
    net_set_limits(rig->server.net, 1, 1);
    Socket socket = socket_open(ADDRESS_LOOPBACK);
    ClientHandshake handshake = new_handshake(rig);
    say_hello(rig, socket, &handshake);
    say_hello(rig, socket, &handshake);
    ask(rig, socket, &handshake.finish, sizeof(Finish));
    End *client = rig_join(rig, CLEAN);
    assert_int_equal(client->refusals, 1);
    assert_int_equal(rig->server.closes, 0);
    socket_close(socket);
}

static void forged_replies_do_not_turn_a_client_away(void **state) {
    Rig *rig = *state;
    Socket socket = socket_open(ADDRESS_LOOPBACK);
    ClientHandshake handshake = new_handshake(rig);
    Refusal blind = {.kind = REFUSAL, .reason = REFUSED_FULL};
    assert_int_equal(handshake_receive(&handshake, (Bytes){(uint8_t *)&blind, sizeof blind}, 0),
                     HANDSHAKE_IGNORED);
    Response overheard = {.kind = RESPONSE, .noise = {9}};
    memcpy(overheard.echo, handshake.hello.noise, ECHO_SIZE);
    assert_int_equal(handshake_receive(&handshake, (Bytes){(uint8_t *)&overheard, sizeof overheard}, 0),
                     HANDSHAKE_IGNORED);
    say_hello(rig, socket, &handshake);
    assert_int_equal(say_hello(rig, socket, &handshake), HANDSHAKE_AGREED);
    socket_close(socket);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REMOTE_CARRIERS(a_connection_opens_in_three_round_trips),
        REMOTE_CARRIERS(a_connection_opens_over_an_awful_link),
        RIG_TEST(a_handshake_survives_an_outage_and_a_new_port_at_any_step),
        RIG_TEST(a_thousand_clients_from_one_address_connect_within_seconds),
        RIG_TEST(a_taken_port_is_an_error_that_names_it),
        RIG_TEST(enet_refuses_ipv6_with_the_cause),
        ALL_CARRIERS(another_version_is_told_which_side_to_update),
        ALL_CARRIERS(a_full_server_says_so_and_lets_the_client_in_when_there_is_room),
        ALL_CARRIERS(one_address_cannot_take_every_place),
        ALL_CARRIERS(a_client_that_knows_another_key_is_told_the_servers),
        RIG_TEST(a_server_with_another_key_never_sees_the_clients),
        RIG_TEST(a_stranger_draws_no_more_bytes_than_it_sends),
        RIG_TEST(a_cookie_is_good_only_from_its_own_address_and_for_a_minute),
        RIG_TEST(unproved_hellos_use_up_neither_places_nor_an_addresses_allowance),
        RIG_TEST(replies_to_strangers_are_limited_in_all),
        RIG_TEST(key_exchanges_are_limited_for_each_address_and_in_all),
        RIG_TEST(a_recorded_handshake_opens_nothing),
        RIG_TEST(a_half_open_connection_gives_its_place_back),
        RIG_TEST(forged_replies_do_not_turn_a_client_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
