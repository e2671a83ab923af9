// Who is on the podium, and when it comes.
#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static Rig *started(void **state) {
    rig_add_text(*state, "sprint", MODE_RACE, SPRINT);
    rig_start(*state);
    return *state;
}

static void run_to_the_flag(Guest *guest) {
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(guest->rig, 10, guest_verdict(guest) != NULL);
    guest->held.buttons = 0;
}

static void a_winner_who_leaves_stays_on_it_and_the_others_see_it_come(void **state) {
    Rig *rig = started(state);
    Guest *winner = rig_player(rig, "Winner", "sprint", CLEAN),
          *slow = rig_player(rig, "Slow", "sprint", CLEAN);
    assert_int_equal(guest_game(slow)->podium_seconds, 0);
    run_to_the_flag(winner);
    int32_t ticks = guest_verdict(winner)->ticks;
    guest_quit(winner);
    rig_run(rig, 20);
    const RosterMessage *roster = &guest_game(slow)->roster;
    assert_in_range(guest_game(slow)->podium_seconds, 24, 25);
    RUN_UNTIL(rig, 25, roster->phase == PHASE_PODIUM);
    assert_true(roster->podium_count == 1 && roster->podium[0].ticks == ticks);
    assert_string_equal(roster->podium[0].name, "Winner");

    winner = rig_connect(rig, &(GuestDef){.name = "Winner", .key = &winner->key});
    assert_true(guest_join(winner, READY, "sprint", ""));
    run_to_the_flag(winner);
    assert_true(roster->podium_count == 1 && roster->members[0].ticks == ticks);
}

static void it_keeps_the_best_of_many_who_leave(void **state) {
    static const char *const NAMES[] = {"Third", "Fifth", "First", "Fourth", "Second"};
    static const double DAWDLING[] = {0.3, 0.5, 0.1, 0.4, 0.2};
    Rig *rig = started(state);
    const RosterMessage *roster = &guest_game(rig_player(rig, "Stayer", "sprint", CLEAN))->roster;
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        Guest *guest = rig_player(rig, NAMES[i], "sprint", CLEAN);
        guest->held.buttons = BUTTON_UP;
        rig_run(rig, DAWDLING[i]);
        run_to_the_flag(guest);
        guest_quit(guest);
    }
    assert_string_equal(roster->podium[0].name, "First");
    assert_string_equal(roster->podium[1].name, "Second");
    assert_string_equal(roster->podium[2].name, "Third");
}

static void a_tie_goes_to_the_earlier_finish_as_on_the_board(void **state) {
    Rig *rig = started(state);
    Guest *late = rig_player(rig, "Late", "sprint", CLEAN),
          *early = rig_player(rig, "Early", "sprint", CLEAN);
    run_to_the_flag(early);
    run_to_the_flag(late);
    const RosterMessage *roster = &guest_game(early)->roster;
    assert_int_equal(guest_verdict(late)->ticks, guest_verdict(early)->ticks);
    assert_string_equal(guest_board(early, "sprint", "time")->rows[0].name, "Early");
    assert_string_equal(roster->podium[0].name, "Early");
    assert_string_equal(roster->members[0].name, "Early");
    guest_quit(late);
    rig_run(rig, 1);
    assert_int_equal(roster->podium_count, 2);
    assert_string_equal(roster->podium[0].name, "Early");
}

static void a_scrambles_winner_stays_on_it_too(void **state) {
    Rig *rig = started(state);
    const JoinMessage join = {.mode = MODE_SCRAMBLE, .ready = true};
    Guest *loser = rig_connect(rig, &(GuestDef){.name = "Loser"}),
          *winner = rig_connect(rig, &(GuestDef){.name = "Winner"});
    assert_true(guest_join(loser, join, "sprint", "") && guest_join(winner, join, "sprint", ""));
    run_to_the_flag(winner);
    guest_quit(winner);
    const RosterMessage *roster = &guest_game(loser)->roster;
    assert_true(roster->podium_count == 2 && roster->podium[0].loot == 1);
    assert_string_equal(roster->podium[0].name, "Winner");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_winner_who_leaves_stays_on_it_and_the_others_see_it_come),
        rig_test(it_keeps_the_best_of_many_who_leave),
        rig_test(a_tie_goes_to_the_earlier_finish_as_on_the_board),
        rig_test(a_scrambles_winner_stays_on_it_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
