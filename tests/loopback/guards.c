// What a client cannot get by saying it.
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/protocol/delta.h"
#include "tests/loopback/raw.h"

static Rig *started(void **state) {
    rig_add_text(*state, "sprint", MODE_RACE, SPRINT);
    rig_start(*state);
    return *state;
}

static void assert_dropped(Raw *raw, const char *why) {
    raw_run(raw, 2);
    assert_null(raw->peer);
    assert_contains(raw->last[MESSAGE_REFUSAL].refusal.why, why);
    raw_destroy(raw);
}

static void a_client_cannot_claim_a_position_a_pickup_or_a_time(void **state) {
    Rig *rig = started(state);
    Guest *honest = rig_player(rig, "Honest", "sprint", CLEAN);
    // The only messages that can hold such things are the server's own.
    static World first, wished;
    world_init(&first, guest_game(honest)->level, MODE_RACE, guest_game(honest)->info.seed);
    world_copy(&wished, &first);
    wished.players[0] =
        (Player){.body.x = 12 * TILE, .seat = SEAT_TAKEN, .state = PLAYER_FINISHED, .loot = 1};
    BitWriter delta = {0};
    world_put_delta(&delta, &first, &wished, SIZE_MAX);
    const Message claims[] = {
        {.kind = MESSAGE_SNAPSHOT,
         .snapshot = {.game = 1, .frame = 1, .delta = blob_of(bits_written(&delta))}},
        {.kind = MESSAGE_GEAR, .gear = {.crystals = 99}},
        {.kind = MESSAGE_RESULT,
         .result = {.game = 1, .outcome = OUTCOME_WON, .ticks = 1, .verdict = VERDICT_RANKED}},
    };
    for (int32_t i = 0; i < COUNT_OF(claims); i++) {
        Raw *raw = raw_player(rig, "Cheat", "sprint");
        raw_send(raw, claims[i].kind, &claims[i].hello);
        assert_dropped(raw, "could not understand");
    }
    free(delta.data);
    assert_int_equal(guest_board(honest, "sprint", "time")->total, 0);
    honest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, guest_verdict(honest) != NULL);
    assert_int_equal(guest_verdict(honest)->verdict, VERDICT_RANKED);
}

static void inputs_cannot_skip_ticks_or_outrun_the_clock(void **state) {
    Raw *raw = raw_player(started(state), "Cheat", "sprint");
    const RaceMessage *race = &raw->last[MESSAGE_RACE].race;
    raw_send_inputs(raw, (InputsMessage){.first_tick = 50, .count = 100},
                    (Controls){.buttons = BUTTON_RIGHT});
    raw_run(raw, 0.5);
    assert_int_equal(race->tick + race->waiting, 0);
    raw_send_inputs(raw, (InputsMessage){.count = 500}, (Controls){.buttons = BUTTON_RIGHT});
    raw_run(raw, 0.5);
    assert_in_range(race->tick, 15, 30);
    raw_send_inputs(raw, (InputsMessage){.count = 500},
                    (Controls){.buttons = BUTTON_LEFT}); // too late to change them
    raw_run(raw, 1);
    assert_int_equal(raw->last[MESSAGE_RESULT].result.outcome, OUTCOME_WON);
    assert_true(raw->last[MESSAGE_RESULT].result.ticks > TICKS_PER_SECOND);
    raw_destroy(raw);
}

static void nonsense_harms_only_its_sender(void **state) {
    Rig *rig = started(state);
    Guest *bystander = rig_player(rig, "Bystander", "sprint", CLEAN);
    bystander->held.buttons = BUTTON_RIGHT;
    Raw *raw = raw_player(rig, "Noise", "sprint");
    net_send(raw->peer, NET_UNRELIABLE, (Bytes){(uint8_t[]){0xff, 0xff, 0xff}, 3});
    assert_dropped(raw, "could not understand");
    raw = raw_player(rig, "Short", "sprint");
    raw_send(raw, MESSAGE_INPUTS, &(InputsMessage){.game = 1, .count = 100});
    assert_dropped(raw, "inputs");
    raw = raw_connect(rig);
    raw_send(raw, MESSAGE_JOIN, &READY);
    assert_dropped(raw, "could not understand");
    assert_int_equal(guest_verdict(bystander)->verdict, VERDICT_RANKED);
    assert_int_equal(session_stats(bystander->session).corrections, 0);
}

static void assert_join_refused(Raw *raw, JoinMessage join, const char *why) {
    int32_t refusals = raw->counts[MESSAGE_REFUSAL];
    raw_send(raw, MESSAGE_JOIN, &join);
    raw_run(raw, 0.1);
    assert_int_equal(raw->counts[MESSAGE_REFUSAL], refusals + 1);
    assert_int_equal(raw->last[MESSAGE_REFUSAL].refusal.what, REFUSED_JOIN);
    assert_contains(raw->last[MESSAGE_REFUSAL].refusal.why, why);
}

static void other_rules_shut_only_their_mode_and_say_which_side_to_update(void **state) {
    Rig *rig = started(state);
    Guest *racer = rig_player(rig, "Racer", "sprint", CLEAN);
    JoinMessage by_name = {.mode = -1};
    TEXT_COPY(by_name.room, guest_game(racer)->info.room);
    int32_t ours = raw_hello("").rules[MODE_RACE];
    for (int32_t theirs = 0; theirs <= ours + 1; theirs += ours + 1) {
        const char *why = theirs < ours ? "Update your game" : "update the server";
        Raw *raw = raw_connect(rig);
        HelloMessage hello = raw_hello("Other");
        hello.rules[MODE_RACE] = theirs;
        hello.rules[hello.rules_count++] = 1;
        raw_send(raw, MESSAGE_HELLO, &hello);
        raw_run(raw, 0.2);
        assert_join_refused(raw, (JoinMessage){.level = "sprint", .mode = -1}, why);
        for (by_name.spectate = 0; by_name.spectate < 2; by_name.spectate++)
            assert_join_refused(raw, by_name, why);
        assert_join_refused(raw, (JoinMessage){.mode = MODE_COUNT}, "update the server");
        raw_send(raw, MESSAGE_BOARD_QUERY, &(BoardQuery){.level = "sprint", .mode = MODE_COUNT});
        raw_send(raw, MESSAGE_JOIN, &(JoinMessage){.level = "sprint", .mode = MODE_SCRAMBLE});
        raw_run(raw, 0.2);
        assert_int_equal(raw->last[MESSAGE_REFUSAL].refusal.what, REFUSED_BOARD);
        assert_contains(raw->last[MESSAGE_REFUSAL].refusal.why, "update the server");
        assert_int_equal(raw->counts[MESSAGE_GAME], 1);
        raw_destroy(raw);
    }
}

static void requests_past_their_rate_are_refused_and_a_flood_is_dropped(void **state) {
    Rig *rig = started(state);
    Guest *neighbour = rig_player(rig, "Neighbour", "sprint", CLEAN);
    Raw *raw = raw_player(rig, "Chatty", "sprint");
    for (int32_t i = 0; i < 30; i++)
        raw_send(raw, MESSAGE_CHAT, &(ChatMessage){.name = "Host", .text = "again"});
    raw_run(raw, 0.5);
    int32_t heard = 0;
    for (ChatMessage line; session_next_chat(neighbour->session, &line); heard++)
        assert_string_equal(line.name, "Chatty");
    assert_int_equal(heard, 6);
    assert_contains(raw->last[MESSAGE_CHAT].chat.text, "too fast");
    for (int32_t i = 0; i < 900; i++) {
        raw_send(raw, MESSAGE_BOARD_QUERY, &(BoardQuery){.level = "sprint", .mode = -1});
        if (i < 100) raw_run(raw, 0.01);
    }
    assert_in_range(raw->counts[MESSAGE_BOARD], 40, 55);
    assert_dropped(raw, "too many requests");
}

static void a_connection_that_says_nothing_is_closed(void **state) {
    Raw *raw = raw_connect(started(state));
    raw_run(raw, 17);
    assert_null(raw->peer);
    raw_destroy(raw);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_client_cannot_claim_a_position_a_pickup_or_a_time),
        rig_test(inputs_cannot_skip_ticks_or_outrun_the_clock),
        rig_test(nonsense_harms_only_its_sender),
        rig_test(other_rules_shut_only_their_mode_and_say_which_side_to_update),
        rig_test(requests_past_their_rate_are_refused_and_a_flood_is_dropped),
        rig_test(a_connection_that_says_nothing_is_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
