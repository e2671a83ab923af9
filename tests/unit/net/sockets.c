// What only the WebSocket carrier has: stalls, slow lines and hidden tabs, and sockets that break the rules.
// delivery.c and handshake.c hold what it shares with the others.
#include "shared/net/websocket/native/listener.h"
#include "shared/net/websocket/native/socket_line.h"
#include "shared/net/websocket/peer.h"
#include "tests/unit/net/os_caller.h"
#include "tests/unit/net/rig.h"

static const NetConnectDef USUAL = {.version = RIG_VERSION};

// Thirty a second. Each is one byte longer than the last, so that its size tells its age.
static size_t send_snapshots(Rig *rig, size_t size, int32_t count) {
    while (count-- > 0) {
        rig_send(&rig->server, NET_UNRELIABLE, ++size);
        rig_run(rig, 33);
    }
    return size;
}

static void a_stalled_reader_gets_the_newest_snapshot_and_few_stale_ones(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, (LinkDef){.rtt_ms = 50});
    size_t newest = send_snapshots(rig, 100, 30);
    link_set_down(client->link, true);
    int32_t before = client->unreliable;
    newest = send_snapshots(rig, newest, 240);
    link_set_down(client->link, false);
    rig_run(rig, 200);
    assert_int_equal(client->last_size, newest);
    assert_in_range(client->unreliable - before, 1, 16);
}

static void a_line_that_is_too_slow_for_the_snapshots_does_not_fall_behind(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, (LinkDef){.rtt_ms = 50, .bytes_per_second = 10000});
    size_t newest = 500;
    for (int32_t second = 0; second < 40; second++) {
        newest = send_snapshots(rig, newest, 30);
        assert_in_range(newest - client->last_size, 0, 90);
    }
}

static void a_download_and_the_snapshots_share_a_slow_line(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, (LinkDef){.rtt_ms = 50, .bytes_per_second = 125000});
    size_t newest = send_snapshots(rig, 100, 10);
    rig_send(&rig->server, NET_RELIABLE, 1000000);
    for (int32_t frames = 0; client->reliable == 0; frames++) {
        assert_in_range(newest - client->last_size, 0, 8);
        assert_in_range(frames, 0, 11 * 30);
        newest = send_snapshots(rig, newest, 1);
    }
}

static void a_stall_on_the_way_down_does_not_hold_a_clients_inputs(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    rig->server.asleep = true;
    for (int32_t i = 0; i < 60; i++) {
        rig_send(client, NET_UNRELIABLE, 20);
        rig_run(rig, 33);
    }
    rig->server.asleep = false;
    rig_run_until(rig, &rig->server.unreliable, 60, 100);
}

static void a_tab_that_is_polled_once_a_second_connects_downloads_and_stays(void **state) {
    Rig *rig = *state;
    End *client = rig_add(rig, (LinkDef){.rtt_ms = 100}, USUAL);
    for (int32_t second = 0; second < 60; second++) {
        client->asleep = false;
        rig_tick(rig);
        client->asleep = true;
        if (second == 3) {
            assert_int_equal(client->connects, 1);
            rig_send(&rig->server, NET_RELIABLE, 100000);
        }
        if (second < 3)
            rig_run(rig, 1000);
        else
            send_snapshots(rig, 100, 30);
    }
    assert_int_equal(client->reliable, 1);
    assert_in_range(client->unreliable, 56, 56 * 30);
    assert_int_equal(client->closes + rig->server.closes, 0);
}

static void a_reader_that_is_behind_is_still_sent_the_last_words(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    client->asleep = true;
    send_snapshots(rig, 100, 15);
    rig_send(&rig->server, NET_RELIABLE, 50);
    net_close(rig->server.peer);
    rig_run(rig, 2000);
    client->asleep = false;
    rig_run_until(rig, &client->closes, 1, 100);
    assert_int_equal(client->reliable, 1);
    assert_true(client->last.farewell);
}

static void a_client_dials_again_until_it_is_through(void **state) {
    Rig *rig = *state;
    for (int32_t ticks = 1; ticks <= 6; ticks++) {
        End *client = rig_add(rig, (LinkDef){.rtt_ms = 60}, USUAL);
        for (int32_t i = 0; i < 2 * ticks; i++) rig_tick(rig);
        link_change_port(client->link);
        link_set_down(client->link, true);
        rig_run(rig, 15000);
        link_set_down(client->link, false);
        rig_run_until(rig, &client->connects, 1, 1500);
    }
}

static void a_cut_is_no_farewell(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    link_change_port(client->link);
    rig_run(rig, 50);
    assert_int_equal(client->closes + rig->server.closes, 2);
    assert_false(client->last.farewell || rig->server.last.farewell);
}

static void a_flood_is_read_at_its_rate_and_delays_nobody(void **state) {
    Rig *rig = *state;
    End *honest = rig_join(rig, CLEAN), *flooder = rig_join(rig, CLEAN);
    for (int32_t tick = 0; tick < 300; tick++) {
        for (int32_t i = 0; i < 300; i++) rig_send(flooder, NET_UNRELIABLE, 10);
        rig_send(honest, NET_RELIABLE, 10);
        rig_tick(rig);
        assert_int_equal(rig->server.reliable, tick);
    }
    assert_in_range(rig->server.unreliable, 600, 1200 + 5 * 600);
}

static void a_record_that_is_left_out_ends_the_connection(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    ((LinePeer *)client->peer)->seal.sent++;
    rig_send(client, NET_RELIABLE, 10);
    rig_run_until(rig, &rig->server.closes, 1, 50);
    assert_contains(rig->server.last.why, "malformed");
    assert_int_equal(rig->server.reliable, 0);
}

static void so_does_a_receipt_for_what_was_never_sent(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    ((LinePeer *)client->peer)->seal.expected += 5;
    rig_send(client, NET_RELIABLE, 10);
    rig_run_until(rig, &rig->server.closes, 1, 50);
    assert_contains(rig->server.last.why, "malformed");
}

static void the_counters_go_round(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    for (int32_t i = 0; i < 700; i++) {
        for (int32_t j = 0; j < 100; j++) rig_send(&rig->server, NET_UNRELIABLE, 1);
        rig_run(rig, 33);
    }
    assert_int_equal(client->unreliable, 70000);
}

static void a_forwarded_ipv6_network_is_one_address(void **state) {
    Rig *rig = *state;
    net_set_limits(rig->server.net, 64, 1);
    rig_join(rig, (LinkDef){.headers = "X-Forwarded-For: 2001:db8:0:1::1\r\n"});
    assert_string_equal(ip_to_text(net_peer_address(rig->server.peer).host).text, "2001:db8:0:1::1");
    End *neighbour = rig_add(rig, (LinkDef){.headers = "X-Forwarded-For: 2001:db8:0:1:ffff::2\r\n"}, USUAL);
    rig_run_until(rig, &neighbour->refusals, 1, 500);
    assert_contains(neighbour->last.why, "from your address");
    rig_join(rig, (LinkDef){.headers = "X-Forwarded-For: 2001:db8:0:2::1\r\n"});
}

// ---- Sockets that are handed straight to the carrier, and written to byte by byte

static int call(Rig *rig, uint32_t host) {
    static uint16_t port;
    return caller_open(websocket_chute(rig->server.net), (Address){ip_v4(host), ++port});
}

// What the server sends back within a few ticks.
static Datagram answer_to(Rig *rig, const char *bytes, size_t size) {
    int socket = call(rig, 1);
    tcp_write(socket, (Bytes){(uint8_t *)bytes, size});
    rig_run(rig, 50);
    Datagram answer = {0};
    ptrdiff_t got = tcp_read(socket, (Bytes){answer.data, sizeof answer.data});
    answer.size = got > 0 ? (size_t)got : 0;
    tcp_close(socket);
    return answer;
}

#define ANSWER_TO(rig, bytes) answer_to(rig, bytes, sizeof(bytes) - 1)
#define NO_MASK "\0\0\0\0"

static void assert_ends_with_code(Datagram answer, int32_t code) {
    assert_true(answer.size >= 4);
    assert_memory_equal(answer.data + answer.size - 4,
                        ((uint8_t[]){0x88, 2, (uint8_t)(code >> 8), (uint8_t)code}), 4);
}

static void frames_that_break_the_rules_close_the_socket_with_the_cause(void **state) {
    Rig *rig = *state;
    assert_ends_with_code(ANSWER_TO(rig, "\x81\x81" NO_MASK "a"), 1003);         // text
    assert_ends_with_code(ANSWER_TO(rig, "\x82\x01z"), 1002);                    // not masked
    assert_ends_with_code(ANSWER_TO(rig, "\xc2\x81" NO_MASK "a"), 1002);         // compressed
    assert_ends_with_code(ANSWER_TO(rig, "\x80\x81" NO_MASK "a"), 1002);         // continues nothing
    assert_ends_with_code(ANSWER_TO(rig, "\x89\xfe\x01\x00" NO_MASK "a"), 1002); // a long ping
    assert_ends_with_code(ANSWER_TO(rig, "\x82\xfe\x04\xb1" NO_MASK "a"), 1009); // 1,201 bytes
    assert_ends_with_code(ANSWER_TO(rig, "\x82\xff\x7f\0\0\0\0\0\0\0" NO_MASK "a"), 1009);
    assert_ends_with_code(ANSWER_TO(rig, "\x88\x80" NO_MASK), 1000);
}

static void a_ping_is_answered_but_not_a_flood_of_them(void **state) {
    Rig *rig = *state;
    Datagram pong = ANSWER_TO(rig, "\x89\x82" NO_MASK "hi");
    assert_int_equal(pong.size, 4);
    assert_memory_equal(pong.data, "\x8a\x02hi", 4);
    char pings[600] = "";
    for (size_t at = 0; at < sizeof pings; at += 6) pings[at] = '\x89', pings[at + 1] = '\x80';
    Datagram pongs = answer_to(rig, pings, sizeof pings);
    assert_ends_with_code(pongs, 1008);
    assert_int_equal(pongs.size, 16 * 2 + 4);
}

static void a_hello_may_come_in_fragments_and_a_byte_at_a_time(void **state) {
    Rig *rig = *state;
    ClientHandshake handshake =
        handshake_create(&(NetConnectDef){.key = key_generate(), .version = RIG_VERSION}, 0);
    enum { HALF = HELLO_SIZE / 2, FRAME = 6 + HALF };
    uint8_t frames[2 * FRAME] = {0x02, 0x80 | HALF, [FRAME] = 0x80, 0x80 | HALF};
    memcpy(frames + 6, &handshake.hello, HALF);
    memcpy(frames + FRAME + 6, (uint8_t *)&handshake.hello + HALF, HALF);
    int socket = call(rig, 1);
    for (size_t at = 0; at < sizeof frames; at++) {
        tcp_write(socket, (Bytes){frames + at, 1});
        rig_tick(rig);
    }
    uint8_t answer[2 + sizeof(Response)];
    assert_int_equal(tcp_read(socket, (Bytes){answer, sizeof answer}), sizeof answer);
    assert_int_equal(handshake_receive(&handshake, (Bytes){answer + 2, sizeof(Response)}, 0),
                     HANDSHAKE_AGREED);
    tcp_close(socket);
}

static bool is_closed(int socket) {
    uint8_t bytes[64];
    ptrdiff_t got;
    while ((got = tcp_read(socket, (Bytes){bytes, sizeof bytes})) > 0) continue;
    return got < 0;
}

static void silent_sockets_displace_only_their_own_and_are_closed_in_time(void **state) {
    Rig *rig = *state;
    enum { COUNT = 600 };
    int other = call(rig, 2), silent[COUNT];
    for (int32_t i = 0; i < COUNT; i++) {
        silent[i] = call(rig, 1);
        if (i % 100 == 0) rig_tick(rig);
    }
    rig_join(rig, (LinkDef){.headers = "X-Forwarded-For: 0.0.0.1\r\n"});
    assert_true(is_closed(silent[0]));
    assert_false(is_closed(other) || is_closed(silent[COUNT - 1]));
    rig_run(rig, NET_SILENCE_US / 1000);
    assert_true(is_closed(other) && is_closed(silent[COUNT - 1]));
    assert_int_equal(rig->server.closes, 0);
    for (int32_t i = 0; i < COUNT; i++) tcp_close(silent[i]);
    tcp_close(other);
}

static void a_socket_that_babbles_is_closed_early(void **state) {
    Rig *rig = *state;
    int socket = call(rig, 1);
    for (int32_t i = 0; i < 100; i++) tcp_write(socket, (Bytes){(uint8_t *)"\x82\x80" NO_MASK, 6});
    rig_run(rig, 1500);
    assert_true(is_closed(socket));
    tcp_close(socket);
}

static void the_accept_key_is_the_rfcs(void **state) {
    (void)state;
    assert_string_equal(line_accept("dGhlIHNhbXBsZSBub25jZQ==").text, "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
}

static void a_ws_address_is_read_or_refused_with_the_cause(void **state) {
    (void)state;
    Address address;
    Error error;
    assert_true(line_resolve("ws://[::1]:8080/game/", &address, &error));
    assert_string_equal(address_to_text(address).text, "[::1]:8080");
    assert_true(line_resolve("ws://127.0.0.1", &address, &error));
    assert_int_equal(address.port, 80);
    assert_false(line_resolve("wss://127.0.0.1", &address, &error));
    assert_contains(error.text, "only a browser");
    assert_false(line_resolve("ws://127.0.0.1/a\r\nHost: b", &address, &error));
    assert_contains(error.text, "no space");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCKET_TEST(a_stalled_reader_gets_the_newest_snapshot_and_few_stale_ones),
        SOCKET_TEST(a_line_that_is_too_slow_for_the_snapshots_does_not_fall_behind),
        SOCKET_TEST(a_download_and_the_snapshots_share_a_slow_line),
        SOCKET_TEST(a_stall_on_the_way_down_does_not_hold_a_clients_inputs),
        SOCKET_TEST(a_tab_that_is_polled_once_a_second_connects_downloads_and_stays),
        SOCKET_TEST(a_reader_that_is_behind_is_still_sent_the_last_words),
        SOCKET_TEST(a_client_dials_again_until_it_is_through),
        SOCKET_TEST(a_cut_is_no_farewell),
        SOCKET_TEST(a_flood_is_read_at_its_rate_and_delays_nobody),
        SOCKET_TEST(a_record_that_is_left_out_ends_the_connection),
        SOCKET_TEST(so_does_a_receipt_for_what_was_never_sent),
        SOCKET_TEST(the_counters_go_round),
        SOCKET_TEST(a_forwarded_ipv6_network_is_one_address),
        SOCKET_TEST(frames_that_break_the_rules_close_the_socket_with_the_cause),
        SOCKET_TEST(a_ping_is_answered_but_not_a_flood_of_them),
        SOCKET_TEST(a_hello_may_come_in_fragments_and_a_byte_at_a_time),
        SOCKET_TEST(silent_sockets_displace_only_their_own_and_are_closed_in_time),
        SOCKET_TEST(a_socket_that_babbles_is_closed_early),
        SOCKET_TEST(the_accept_key_is_the_rfcs),
        SOCKET_TEST(a_ws_address_is_read_or_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
