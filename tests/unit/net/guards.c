// What forgers and ill-behaved peers can do to an open connection.
#include "shared/net/enet/shards.h"
#include "tests/unit/net/rig.h"

static void seal_message(Rogue *rogue, size_t size) {
    uint8_t data[MAX_PACKET];
    rig_fill(data, size);
    rogue_seal_packet(rogue, FRAME_WHOLE, data, size);
}

static void deliver(Rig *rig, const Rogue *rogue) {
    rogue_send(rogue, rogue->socket);
    rig_tick(rig);
}

static void assert_closed_for(const End *end, const char *cause) {
    assert_int_equal(end->closes, 1);
    assert_false(end->last.farewell);
    assert_contains(end->last.why, cause);
}

static void a_message_cannot_be_read_on_the_wire(void **state) {
    Rig *rig = *state;
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    rig_send(&rig->server, NET_UNRELIABLE, 100);
    rig_tick(rig);
    uint8_t message[100], plain[SEAL_MAX_PLAIN];
    rig_fill(message, sizeof message);
    Bytes wire = {rogue->received.data, rogue->received.size}, opened = {plain, 0};
    assert_null(memmem(wire.data, wire.size, message, 8));
    assert_true(seal_open(&rogue->seal, wire, &opened));
    assert_non_null(memmem(opened.data, opened.size, message, sizeof message));
}

static void replayed_and_altered_datagrams_are_dropped(void **state) {
    Rig *rig = *state;
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    seal_message(rogue, 30);
    for (size_t at = 0; at < rogue->sent.size; at++) {
        rogue->sent.data[at] ^= 1;
        deliver(rig, rogue);
        rogue->sent.data[at] ^= 1;
    }
    assert_int_equal(rig->server.unreliable, 0);
    for (int32_t i = 0; i < 3; i++) deliver(rig, rogue);
    assert_int_equal(rig->server.unreliable, 1);
    assert_int_equal(net_totals(rig->server.net).datagrams_dropped, rogue->sent.size + 2);
}

// From the peer's true address, in each form that ENet might accept: every session number, with a checksum
// and without.
static void send_enet_disconnects(const Rogue *rogue) {
    for (uint8_t session = 0; session < 4; session++) {
        uint8_t plain[] = {
            (uint8_t)(session << 4), 0, ENET_PROTOCOL_COMMAND_DISCONNECT, 0xff, 0, 0, 0, 0, 0, 0};
        uint8_t summed[6 + 8] = {plain[0], [6] = ENET_PROTOCOL_COMMAND_DISCONNECT, 0xff};
        socket_send(rogue->socket, rogue->other, plain, sizeof plain);
        socket_send(rogue->socket, rogue->other, summed, sizeof summed);
    }
}

static void a_forged_disconnect_ends_nothing_on_either_side(void **state) {
    Rig *rig = *state;
    Rogue *server = rig_add_rogue(rig, rogue_server(RIG_VERSION));
    End *client =
        rig_add(rig, CLEAN, (NetConnectDef){.server = server->socket.address, .version = RIG_VERSION});
    rig_run_until(rig, &client->connects, 1, 1000);
    Rogue *rogues[] = {server, rig_join_rogue(rig, ADDRESS_LOOPBACK)};
    for (int32_t i = 0; i < 2; i++) {
        send_enet_disconnects(rogues[i]);
        Rogue forger = *rogues[i];
        forger.seal.keys.send.bytes[0] ^= 1;
        rogue_seal_signal(&forger, (Signal){.kind = FRAME_FAREWELL});
        deliver(rig, &forger);
        seal_message(rogues[i], 10);
        deliver(rig, rogues[i]);
    }
    assert_int_equal(client->unreliable, 1);
    assert_int_equal(rig->server.unreliable, 1);
    assert_int_equal(client->closes + rig->server.closes, 0);
}

static void a_client_cannot_speak_for_another(void **state) {
    Rig *rig = *state;
    End *victim = rig_join(rig, CLEAN);
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    rogue->slot = 0;
    rogue->seal.sent += 100;
    rogue_seal_signal(rogue, (Signal){.kind = FRAME_FAREWELL});
    deliver(rig, rogue);
    rig_send(victim, NET_RELIABLE, 10);
    rig_run_until(rig, &rig->server.reliable, 1, 100);
    assert_int_equal(rig->server.closes, 0);
}

static void empty_and_oversized_datagrams_hold_up_nothing_behind_them(void **state) {
    Rig *rig = *state;
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    static const uint8_t junk[9000] = {0x80};
    const size_t sizes[] = {0, NET_MAX_DATAGRAM + 1, 4096, 4097, sizeof junk};
    for (size_t i = 0; i < 20; i++) {
        socket_send(rogue->socket, rogue->other, junk, sizes[i % 5]);
        seal_message(rogue, 10);
        rogue_send(rogue, rogue->socket);
    }
    rig_tick(rig);
    assert_int_equal(rig->server.unreliable, 20);
}

static void one_round_of_polling_reads_more_than_enets_256_datagrams(void **state) {
    Rig *rig = *state;
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    for (int32_t i = 0; i < 300; i++) socket_send(rogue->socket, rogue->other, "?", 1);
    seal_message(rogue, 10);
    deliver(rig, rogue);
    assert_int_equal(rig->server.unreliable, 1);
}

static void a_round_of_polling_ends_under_a_flood(void **state) {
    Rig *rig = *state;
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    // ENet reads 256 datagrams at a time. As many more follow each message, so the socket is never found
    // empty.
    int32_t batches = 0;
    NetEvent event;
    do {
        for (int32_t i = 0; i < 255; i++) socket_send(rogue->socket, rogue->other, "?", 1);
        seal_message(rogue, 10);
        rogue_send(rogue, rogue->socket);
    } while (++batches < 200 && net_poll(rig->server.net, rig->now_us, &event));
    assert_in_range(batches, 50, 100);
}

static void a_flooding_client_is_limited_and_forgeries_do_not_count_against_it(void **state) {
    Rig *rig = *state;
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    for (int32_t forged = 1; forged >= 0; forged--) {
        for (int32_t tick = 0; tick < 30; tick++) {
            for (int32_t i = 0; i < 100; i++) {
                seal_message(rogue, 10);
                rogue->sent.data[SEAL_HEADER_SIZE] ^= (uint8_t)forged;
                rogue_send(rogue, rogue->socket);
            }
            rig_tick(rig);
        }
    }
    assert_in_range(rig->server.unreliable, 1450, 1500); // the burst, and half a second's worth
}

static uint32_t challenge_in(Rogue *rogue, Datagram datagram) {
    uint8_t plain[SEAL_MAX_PLAIN];
    Bytes frames = {plain, 0};
    Signal signal = {0};
    assert_true(seal_open(&rogue->seal, (Bytes){datagram.data, datagram.size}, &frames) &&
                frames_get_signal(frames, &signal));
    assert_int_equal(signal.kind, FRAME_CHALLENGE);
    return signal.value;
}

static void a_new_address_gets_nothing_but_a_small_challenge_until_it_answers(void **state) {
    Rig *rig = *state;
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    Socket other = socket_open(ADDRESS_LOOPBACK);
    Datagram reply;
    for (size_t size = 0; size < 10; size++) {
        seal_message(rogue, size);
        rogue_send(rogue, other);
        rig_send(&rig->server, NET_UNRELIABLE, 1000);
        rig_run(rig, 100);
        size_t replied = 0;
        while (socket_receive(other, &reply)) replied += reply.size;
        assert_in_range(replied, 0, rogue->sent.size);
    }
    uint32_t token = challenge_in(rogue, reply);
    rogue_seal_signal(rogue, (Signal){FRAME_ANSWER, token + 1});
    rogue_send(rogue, other);
    rig_tick(rig);
    assert_true(address_equal(net_peer_address(rig->server.peer), rogue->socket.address));
    rogue_seal_signal(rogue, (Signal){FRAME_ANSWER, token});
    rogue_send(rogue, other);
    rig_tick(rig);
    assert_true(address_equal(net_peer_address(rig->server.peer), other.address));
    socket_close(other);
}

static void a_peer_cannot_move_to_an_address_that_is_at_its_limit(void **state) {
    Rig *rig = *state;
    net_set_limits(rig->server.net, 64, 1);
    rig_join(rig, CLEAN);
    Rogue *rogue = rig_join_rogue(rig, ip_v4(0x7f000002));
    for (int32_t limit = 1; limit <= 2; limit++) {
        net_set_limits(rig->server.net, 64, limit);
        socket_close(rogue->socket);
        rogue->socket = socket_open(ADDRESS_LOOPBACK);
        rig_run(rig, 100);
        seal_message(rogue, 10);
        deliver(rig, rogue);
        rogue_seal_signal(rogue, (Signal){FRAME_ANSWER, challenge_in(rogue, rogue->received)});
        deliver(rig, rogue);
        assert_string_equal(ip_to_text(net_peer_address(rig->server.peer).host).text,
                            limit == 1 ? "127.0.0.2" : "127.0.0.1");
    }
}

static void a_malformed_packet_harms_only_its_sender(void **state) {
    Rig *rig = *state;
    End *bystander = rig_join(rig, CLEAN);
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    rogue_seal(rogue, (Bytes){(uint8_t[]){FRAME_WHOLE | 0xf0, 0xff, 1}, 3}); // longer than its datagram
    deliver(rig, rogue);
    assert_closed_for(&rig->server, "malformed");
    rig_send(bystander, NET_RELIABLE, 10);
    rig_run_until(rig, &rig->server.reliable, 1, 100);
}

static void packets_far_ahead_of_the_stream_are_not_hoarded(void **state) {
    Rig *rig = *state;
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    rogue->sequence = STREAM_WINDOW - 1;
    rogue_seal_packet(rogue, FRAME_STREAM, (uint8_t[]){0}, 1);
    deliver(rig, rogue);
    assert_int_equal(rig->server.closes, 0);
    rogue_seal_packet(rogue, FRAME_STREAM, (uint8_t[]){0}, 1);
    deliver(rig, rogue);
    assert_closed_for(&rig->server, "malformed");
}

static void a_message_over_the_limit_closes_its_sender_at_the_first_packet(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    rig_send(client, NET_RELIABLE, RIG_MAX_MESSAGE);
    rig_run_until(rig, &rig->server.reliable, 1, 1000);
    rig_send(client, NET_UNRELIABLE, RIG_MAX_MESSAGE);
    rig_run_until(rig, &rig->server.unreliable, 1, 1000);
    rig_send(client, NET_UNRELIABLE, RIG_MAX_MESSAGE + 1);
    rig_run_until(rig, &client->closes, 1, 100);
    assert_closed_for(&rig->server, "too long");
    assert_closed_for(client, "gave the connection up");

    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    rogue_seal_packet(rogue, FRAME_STREAM, (uint8_t[]){1, 0, 1}, 3);
    deliver(rig, rogue);
    assert_int_equal(rig->server.closes, 2);
    assert_contains(rig->server.last.why, "too long");
}

static void a_client_that_stops_reading_is_closed_at_the_backlog_bound(void **state) {
    Rig *rig = *state;
    rig_join(rig, CLEAN)->asleep = true;
    size_t largest = 0;
    for (int32_t i = 0; i < 20 && rig->server.peer != NULL; i++) {
        rig_send(&rig->server, NET_RELIABLE, 1000000);
        size_t backlog = net_peer_stats(rig->server.peer).backlog;
        if (backlog > largest) largest = backlog;
        rig_tick(rig);
    }
    assert_closed_for(&rig->server, "too far behind");
    assert_in_range(largest, NET_MAX_RELIABLE, NET_MAX_BACKLOG);
}

static void many_backlogs_together_have_a_bound_too(void **state) {
    Rig *rig = *state;
    enum { FITTING = NET_MAX_TOTAL_BACKLOG / NET_MAX_RELIABLE };
    static uint8_t longest[NET_MAX_RELIABLE];
    End *modest = rig_join(rig, CLEAN);
    rig_send(&rig->server, NET_RELIABLE, 1000000);
    for (int32_t i = 0; i <= FITTING; i++) {
        assert_int_equal(rig->server.closes, 0);
        rig_join_rogue(rig, ADDRESS_LOOPBACK);
        net_send(rig->server.peer, NET_RELIABLE, (Bytes){longest, sizeof longest});
    }
    rig_tick(rig);
    assert_closed_for(&rig->server, "too far behind");
    rig_run_until(rig, &modest->reliable, 1, 1000);
}

static void a_client_that_talks_but_never_acknowledges_is_closed(void **state) {
    Rig *rig = *state;
    Rogue *rogue = rig_join_rogue(rig, ADDRESS_LOOPBACK);
    rig_send(&rig->server, NET_RELIABLE, 10);
    for (int32_t second = 0; second < 31; second++) {
        seal_message(rogue, 10);
        rogue_send(rogue, rogue->socket);
        rig_run(rig, 1000);
    }
    assert_closed_for(&rig->server, "stopped taking messages");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_message_cannot_be_read_on_the_wire),
        RIG_TEST(replayed_and_altered_datagrams_are_dropped),
        RIG_TEST(a_forged_disconnect_ends_nothing_on_either_side),
        RIG_TEST(a_client_cannot_speak_for_another),
        RIG_TEST(empty_and_oversized_datagrams_hold_up_nothing_behind_them),
        RIG_TEST(one_round_of_polling_reads_more_than_enets_256_datagrams),
        RIG_TEST(a_round_of_polling_ends_under_a_flood),
        RIG_TEST(a_flooding_client_is_limited_and_forgeries_do_not_count_against_it),
        RIG_TEST(a_new_address_gets_nothing_but_a_small_challenge_until_it_answers),
        RIG_TEST(a_peer_cannot_move_to_an_address_that_is_at_its_limit),
        RIG_TEST(a_malformed_packet_harms_only_its_sender),
        RIG_TEST(packets_far_ahead_of_the_stream_are_not_hoarded),
        RIG_TEST(a_message_over_the_limit_closes_its_sender_at_the_first_packet),
        RIG_TEST(a_client_that_stops_reading_is_closed_at_the_backlog_bound),
        RIG_TEST(many_backlogs_together_have_a_bound_too),
        RIG_TEST(a_client_that_talks_but_never_acknowledges_is_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
