// Messages between honest ends, over good links and bad.
#include "shared/net/enet/shards.h"
#include "tests/unit/net/rig.h"

static void each_side_learns_the_others_key(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    assert_true(key_equal(net_peer_key(client->peer), &rig->server.key.public_key));
    assert_true(key_equal(net_peer_key(rig->server.peer), &client->key.public_key));
    assert_int_equal(net_totals(rig->server.net).peers, 1);
}

static void messages_of_every_size_arrive_whole_in_small_datagrams(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    const size_t sizes[] = {0,
                            1,
                            MAX_PACKET - 4,
                            MAX_PACKET - 3,
                            MAX_PACKET,
                            MAX_PACKET + 1,
                            2 * SHARD_SIZE,
                            2 * SHARD_SIZE + 1,
                            40000,
                            NET_MAX_UNRELIABLE};
    for (int32_t i = 0; i < (int32_t)(sizeof sizes / sizeof sizes[0]); i++) {
        rig_send(&rig->server, NET_UNRELIABLE, sizes[i]);
        rig_run_until(rig, &client->unreliable, i + 1, 50);
        assert_int_equal(client->last_size, sizes[i]);
        rig_send(&rig->server, NET_RELIABLE, sizes[i]);
        rig_run_until(rig, &client->reliable, i + 1, 200);
        assert_int_equal(client->last_size, sizes[i]);
    }
    if (!rig->in_memory && rig->web == NULL)
        assert_in_range(link_totals(client->link).largest_datagram, MAX_PACKET, NET_MAX_DATAGRAM);
}

static void the_longest_reliable_message_gets_through(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    rig_send(&rig->server, NET_RELIABLE, NET_MAX_RELIABLE);
    assert_true(net_peer_stats(rig->server.peer).backlog >= NET_MAX_RELIABLE);
    rig_run_until(rig, &client->reliable, 1, 10000);
    assert_int_equal(client->last_size, NET_MAX_RELIABLE);
    rig_run(rig, 100);
    assert_int_equal(net_peer_stats(rig->server.peer).backlog, 0);
}

static void reliable_messages_come_once_and_in_order_over_an_awful_link(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, AWFUL);
    rig_send(&rig->server, NET_RELIABLE, 300000);
    for (size_t i = 0; i < 300; i++) {
        rig_send(&rig->server, NET_RELIABLE, i * 11);
        rig_send(client, NET_RELIABLE, i);
        rig_tick(rig);
    }
    rig_run_until(rig, &client->reliable, 301, 30000);
    rig_run(rig, 5000);
    assert_int_equal(client->reliable, 301);
    assert_int_equal(rig->server.reliable, 300);
}

static void unreliable_messages_are_neither_throttled_nor_doubled(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, (LinkDef){.rtt_ms = 300, .jitter_ms = 140, .duplicate_percent = 30});
    for (int32_t i = 0; i < 3000; i++) {
        rig_send(&rig->server, NET_UNRELIABLE, 200);
        rig_send(client, NET_UNRELIABLE, 20);
        rig_tick(rig);
    }
    rig_run(rig, 1000);
    assert_int_equal(client->unreliable, 3000);
    assert_int_equal(rig->server.unreliable, 3000);
}

static void a_snapshot_costs_under_24_bytes_beyond_itself(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    int64_t before = link_totals(client->link).bytes_to_client;
    for (int32_t i = 0; i < 300; i++) {
        rig_send(&rig->server, NET_UNRELIABLE, 200);
        rig_send(client, NET_UNRELIABLE, 20);
        rig_run(rig, 33);
    }
    assert_in_range(link_totals(client->link).bytes_to_client - before, 300 * 200, 300 * 224);
    assert_int_equal(net_totals(rig->server.net).bytes_out, link_totals(client->link).bytes_to_client);
}

static void the_statistics_follow_the_link(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, AWFUL);
    for (int32_t i = 0; i < 1200; i++) {
        rig_send(&rig->server, NET_UNRELIABLE, 100);
        rig_send(client, NET_UNRELIABLE, 10);
        rig_tick(rig);
    }
    NetStats stats = net_peer_stats(client->peer);
    assert_in_range(stats.ping_ms, 260, 400);
    assert_in_range(stats.loss_percent, 8, 32);
    assert_in_range(rig->now_us - stats.heard_at_us, 0, 300000);
}

static void both_ends_of_an_idle_link_know_the_ping(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, (LinkDef){.rtt_ms = 100});
    rig_run(rig, 300);
    assert_in_range(net_peer_stats(client->peer).ping_ms, 100, 150);
    assert_in_range(net_peer_stats(rig->server.peer).ping_ms, 100, 150);
}

static void on_a_good_link_messages_of_both_kinds_keep_their_order(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    rig_send(&rig->server, NET_RELIABLE, 10);
    rig_send(&rig->server, NET_UNRELIABLE, 20);
    rig_tick(rig);
    assert_int_equal(client->reliable, 1);
    assert_int_equal(client->last_size, 20);
}

static void an_idle_link_keeps_itself_alive(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, AWFUL);
    rig_run(rig, 120000);
    assert_int_equal(client->closes + rig->server.closes, 0);
}

static void messages_flow_again_promptly_after_an_outage(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, (LinkDef){.rtt_ms = 100});
    for (int32_t seconds = 3; seconds <= 8; seconds++) {
        rig_run(rig, 2000);
        link_set_down(client->link, true);
        rig_send(&rig->server, NET_RELIABLE, 100);
        rig_run(rig, 1000 * seconds);
        link_set_down(client->link, false);
        rig_run_until(rig, &client->reliable, rig->server.sent_reliable, 550);
    }
    assert_int_equal(client->closes + rig->server.closes, 0);
}

static void silence_closes_both_ends(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    link_set_down(client->link, true);
    rig_run(rig, NET_SILENCE_US / 1000 + 100);
    assert_int_equal(client->closes, 1);
    assert_int_equal(rig->server.closes, 1);
    assert_false(client->last.farewell);
    assert_contains(client->last.why, "nothing was heard");
    assert_int_equal(net_totals(rig->server.net).peers, 0);
}

static void a_change_of_port_costs_one_round_trip(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, (LinkDef){.rtt_ms = 100});
    Address before = net_peer_address(rig->server.peer);
    for (int32_t i = 0; i < 120; i++) {
        if (i == 60) link_change_port(client->link);
        rig_send(&rig->server, NET_UNRELIABLE, 100);
        rig_send(client, NET_UNRELIABLE, 10);
        rig_tick(rig);
    }
    rig_run(rig, 200);
    assert_int_not_equal(net_peer_address(rig->server.peer).port, before.port);
    assert_int_equal(rig->server.unreliable, 120);
    assert_in_range(client->unreliable, 120 - 10, 119);
    assert_int_equal(rig->server.connects, 1);
}

static void an_idle_client_is_followed_to_its_new_port(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, AWFUL);
    link_change_port(client->link);
    rig_run(rig, 30000);
    assert_int_equal(client->closes + rig->server.closes, 0);
}

static void the_last_messages_arrive_before_the_farewell(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, (LinkDef){.rtt_ms = 60, .loss_percent = 10, .seed = 2});
    rig_send(&rig->server, NET_RELIABLE, 20000);
    net_close(rig->server.peer);
    rig_send(client, NET_RELIABLE, 10);
    rig_run_until(rig, &client->closes, 1, 1200);
    assert_int_equal(client->reliable, 1);
    assert_true(client->last.farewell);
    assert_int_equal(rig->server.closes + rig->server.reliable, 0);
}

static void a_destroyed_net_bids_farewell(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    rig_send(client, NET_RELIABLE, 10);
    net_destroy(client->net);
    client->net = NULL;
    rig_run_until(rig, &rig->server.closes, 1, 50);
    assert_int_equal(rig->server.reliable, 1);
    assert_true(rig->server.last.farewell);
}

static void in_memory_a_stall_closes_nothing(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    rig->server.asleep = true;
    rig_send(client, NET_RELIABLE, 10);
    rig_run(rig, 120000);
    assert_int_equal(net_peer_stats(client->peer).heard_at_us, rig->now_us);
    rig->server.asleep = false;
    rig_tick(rig);
    assert_int_equal(client->closes + rig->server.closes, 0);
    assert_int_equal(rig->server.reliable, 1);
}

static void unreliable_messages_for_an_end_that_does_not_poll_are_lost(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    for (int32_t i = 0; i < 50; i++) rig_send(&rig->server, NET_UNRELIABLE, NET_MAX_UNRELIABLE);
    rig_tick(rig);
    assert_int_equal(client->unreliable, 32);
}

static void a_message_past_the_servers_limit_closes_the_peer(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    for (size_t extra = 0; extra < 2; extra++) rig_send(client, NET_RELIABLE, RIG_MAX_MESSAGE + extra);
    rig_send(client, NET_RELIABLE, 1);
    rig_run_until(rig, &client->closes, 1, 1000);
    assert_int_equal(rig->server.reliable, 1);
    assert_contains(rig->server.last.why, "too long");
    assert_false(client->last.farewell);
}

static void a_backlog_past_its_bound_closes_the_peer(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN);
    for (int32_t i = 0; i < 2; i++) rig_send(&rig->server, NET_RELIABLE, NET_MAX_BACKLOG / 2 + 1);
    rig_run_until(rig, &client->closes, 1, 100);
    assert_contains(rig->server.last.why, "too far behind");
    assert_false(client->last.farewell);
}

static void a_client_outlives_its_server(void **state) {
    Rig *rig = *state;
    End *client = rig_join(rig, CLEAN), *late = rig_add(rig, CLEAN, (NetConnectDef){.version = RIG_VERSION});
    web_stop(rig->web);
    rig->web = NULL;
    net_destroy(rig->server.net);
    rig->server.net = NULL;
    rig_send(client, NET_RELIABLE, 10);
    rig_run_until(rig, &client->closes, 1, 50);
    assert_true(client->last.farewell);
    assert_int_equal(late->connects, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ALL_CARRIERS(each_side_learns_the_others_key),
        ALL_CARRIERS(messages_of_every_size_arrive_whole_in_small_datagrams),
        ALL_CARRIERS(the_longest_reliable_message_gets_through),
        ALL_CARRIERS(reliable_messages_come_once_and_in_order_over_an_awful_link),
        ALL_CARRIERS(unreliable_messages_are_neither_throttled_nor_doubled),
        RIG_TEST(a_snapshot_costs_under_24_bytes_beyond_itself),
        RIG_TEST(the_statistics_follow_the_link),
        REMOTE_CARRIERS(both_ends_of_an_idle_link_know_the_ping),
        ALL_CARRIERS(on_a_good_link_messages_of_both_kinds_keep_their_order),
        ALL_CARRIERS(an_idle_link_keeps_itself_alive),
        REMOTE_CARRIERS(messages_flow_again_promptly_after_an_outage),
        REMOTE_CARRIERS(silence_closes_both_ends),
        RIG_TEST(a_change_of_port_costs_one_round_trip),
        RIG_TEST(an_idle_client_is_followed_to_its_new_port),
        ALL_CARRIERS(the_last_messages_arrive_before_the_farewell),
        ALL_CARRIERS(a_destroyed_net_bids_farewell),
        ALL_CARRIERS(a_message_past_the_servers_limit_closes_the_peer),
        ALL_CARRIERS(a_backlog_past_its_bound_closes_the_peer),
        ALL_CARRIERS(a_client_outlives_its_server),
        MEMORY_TEST(in_memory_a_stall_closes_nothing),
        MEMORY_TEST(unreliable_messages_for_an_end_that_does_not_poll_are_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
