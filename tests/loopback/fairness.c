// Whose a result is, and whether it counts, when players come late, leave early or pause.
#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static const char VAULT[] = "#########\n#S  *  X#\n#########\n";
static const char SQUARE[] = "  S      b F\n############\n";
static const Controls RIGHT = {.buttons = BUTTON_RIGHT};

static Rig *started(void **state) {
    rig_add_text(*state, "vault", MODE_RUINS, VAULT);
    rig_add_text(*state, "square", MODE_RACE, SQUARE);
    rig_start(*state);
    return *state;
}

static int32_t on_board(Rig *rig, const char *level, const char *board) {
    rig_run(rig, 1);
    return guest_board(rig_connect(rig, &(GuestDef){.name = ""}), level, board)->total;
}

static void a_last_minute_joiner_takes_no_record(void **state) {
    Rig *rig = started(state);
    Guest *worker = rig_player(rig, "Worker", "vault", CLEAN);
    rig_run(rig, 8);
    Guest *late = rig_player(rig, "Late", "vault", CLEAN);
    RUN_UNTIL(rig, 2, player_active(guest_player(late)));
    worker->held = RIGHT;
    RUN_UNTIL(rig, 5, guest_verdict(worker) != NULL && guest_verdict(late) != NULL);
    assert_int_equal(guest_verdict(worker)->verdict, VERDICT_RANKED);
    assert_contains(guest_verdict(late)->note, "half");
    assert_int_equal(on_board(rig, "vault", "time"), 1);
}

static void a_player_who_steps_out_and_returns_keeps_their_share(void **state) {
    Rig *rig = started(state);
    Guest *a = rig_player(rig, "A", "vault", CLEAN), *b = rig_player(rig, "B", "vault", CLEAN);
    rig_run(rig, 8);
    session_leave(b->session);
    assert_true(guest_join(b, READY, "vault", ""));
    RUN_UNTIL(rig, 2, player_active(guest_player(b)));
    a->held = RIGHT;
    RUN_UNTIL(rig, 5, guest_verdict(b) != NULL);
    assert_int_equal(guest_verdict(b)->verdict, VERDICT_RANKED);
}

// The rival leaves after the first span, and the winner takes the loaf after the second.
static Verdict scramble_verdict(Rig *rig, double together_seconds, double alone_seconds) {
    const JoinMessage join = {.mode = MODE_SCRAMBLE, .ready = true};
    Guest *winner = rig_connect(rig, &(GuestDef){.name = "Winner"}),
          *rival = rig_connect(rig, &(GuestDef){.name = "Rival"});
    assert_true(guest_join(winner, join, "square", "") && guest_join(rival, join, "square", ""));
    RUN_UNTIL(rig, 5, guest_world(winner)->head.tick > 0);
    rig_run(rig, together_seconds);
    guest_quit(rival);
    rig_run(rig, alone_seconds);
    winner->held = RIGHT;
    RUN_UNTIL(rig, 5, guest_verdict(winner) != NULL);
    return (Verdict)guest_verdict(winner)->verdict;
}

static void a_loser_cannot_cancel_a_win_by_leaving(void **state) {
    assert_int_equal(scramble_verdict(started(state), 5, 0), VERDICT_RANKED);
    assert_int_equal(on_board(*state, "square", "wins"), 1);
}

static void a_scramble_played_mostly_alone_is_no_win(void **state) {
    assert_int_equal(scramble_verdict(started(state), 1, 5), VERDICT_UNRANKED);
}

static void a_raid_played_between_pauses_is_practice(void **state) {
    Rig *rig = started(state);
    Guest *guest = rig_player(rig, "Slow", "vault", CLEAN);
    rig_run(rig, 2);
    for (int32_t i = 0; i < 24; i++) {
        session_set_paused(guest->session, i % 2 == 0);
        rig_run(rig, 0.3);
    }
    guest->held = RIGHT;
    RUN_UNTIL(rig, 5, guest_verdict(guest) != NULL);
    assert_contains(guest_verdict(guest)->note, "paused");
}

static Guest *one_round_into_the_chamber(Rig *rig) {
    rig_add_lab(rig);
    rig_start(rig);
    Guest *guest = rig_player(rig, "Xylo", "lab", CLEAN);
    guest->held = RIGHT;
    RUN_UNTIL(rig, 20, guest_world(guest)->head.loot == 1);
    guest->held = (Controls){0};
    return guest;
}

static void rounds_count_when_the_player_leaves(void **state) {
    guest_quit(one_round_into_the_chamber(*state));
    assert_int_equal(on_board(*state, "lab", "rounds"), 1);
}

static void rounds_count_when_the_server_stops(void **state) {
    Guest *guest = one_round_into_the_chamber(*state);
    rig_stop(*state);
    assert_int_equal(session_result(guest->session)->verdict, VERDICT_RANKED);
    rig_start(*state);
    assert_int_equal(on_board(*state, "lab", "rounds"), 1);
}

static void leave(Session *session) {
    session_leave(session);
    assert_null(session_game(session));
}

static void vote(Session *session) {
    session_vote(session, "square");
}

static void join_another(Session *session) {
    session_join(session, &(JoinMessage){.level = "vault", .mode = -1});
}

static void a_finish_in_an_outage_survives_moving_on(void **state) {
    static void (*const MOVES[])(Session * session) = {leave, vote, join_another};
    static const char *const NAMES[] = {"Leaver", "Voter", "Joiner"};
    Rig *rig = started(state);
    for (int32_t i = 0; i < COUNT_OF(MOVES); i++) {
        Guest *guest = rig_player(rig, NAMES[i], "square", (LinkDef){.rtt_ms = 100});
        int32_t game = guest_game(guest)->info.game;
        guest->held = RIGHT;
        rig_run(rig, 0.3);
        link_set_down(guest->link, true);
        RUN_UNTIL(rig, 2, guest_game(guest)->outcome == OUTCOME_WON);
        guest->held = (Controls){0};
        rig_run(rig, 1);
        MOVES[i](guest->session);
        rig_run(rig, 1);
        link_set_down(guest->link, false);
        assert_int_equal(on_board(rig, "square", "time"), i + 1);
        assert_true(MOVES[i] == leave || guest_game(guest)->info.game != game);
        guest_quit(guest);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_last_minute_joiner_takes_no_record),
        rig_test(a_player_who_steps_out_and_returns_keeps_their_share),
        rig_test(a_loser_cannot_cancel_a_win_by_leaving),
        rig_test(a_scramble_played_mostly_alone_is_no_win),
        rig_test(a_raid_played_between_pauses_is_practice),
        rig_test(rounds_count_when_the_player_leaves),
        rig_test(rounds_count_when_the_server_stops),
        rig_test(a_finish_in_an_outage_survives_moving_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
