// Time that the server lost never counts against a player.
#include <string.h>

#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

enum { STREET_TILES = 160 }; // about 20 s

static Guest *running(void **state, const char *level) {
    Rig *rig = *state;
    char street[2 * STREET_TILES + 3];
    snprintf(street, sizeof street, " S%*s\n%*s\n", STREET_TILES - 2, "F ", STREET_TILES, "");
    memset(street + STREET_TILES + 1, '#', STREET_TILES);
    rig_add_text(rig, "street", MODE_RACE, street);
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    Guest *guest = rig_player(rig, "Racer", level, (LinkDef){.rtt_ms = 60});
    guest->held.buttons = BUTTON_RIGHT;
    rig_run(rig, 0.4);
    return guest;
}

static Verdict verdict_of(Guest *guest) {
    RUN_UNTIL(guest->rig, 60, guest_verdict(guest) != NULL);
    return (Verdict)guest_verdict(guest)->verdict;
}

static void a_stall_across_the_finish(void **state) {
    Guest *guest = running(state, "street");
    RUN_UNTIL(guest->rig, 60, guest_player(guest)->body.x > (STREET_TILES - 20) * TILE);
    rig_stall(*state, 3);
    assert_int_equal(guest_game(guest)->outcome, OUTCOME_WON);
    assert_int_equal(verdict_of(guest), VERDICT_RANKED);
}

static void a_stall_in_mid_race(void **state) {
    Guest *guest = running(state, "street");
    rig_stall(*state, 6);
    assert_int_equal(verdict_of(guest), VERDICT_RANKED);
}

static void a_stall_that_outlasts_the_connection(void **state) {
    Guest *guest = running(state, "street");
    rig_stall(*state, 14);
    assert_int_equal(guest_state(guest), SESSION_RECONNECTING);
    assert_int_equal(verdict_of(guest), VERDICT_RANKED);
}

static void a_finish_and_a_farewell_during_a_stall(void **state) {
    Rig *rig = *state;
    Guest *guest = running(state, "sprint");
    rig->frozen = true;
    rig_run(rig, 3);
    guest_quit(guest);
    rig->frozen = false;
    assert_int_equal(guest_board(rig_connect(rig, &(GuestDef){.name = ""}), "sprint", "time")->total, 1);
}

static void a_stall_excuses_no_later_outage(void **state) {
    Guest *guest = running(state, "street");
    rig_stall(*state, 4);
    rig_run(*state, 2);
    link_set_down(guest->link, true);
    rig_run(*state, 7);
    link_set_down(guest->link, false);
    assert_int_equal(verdict_of(guest), VERDICT_UNRANKED);
}

static void a_kept_place_does_not_run_out_in_a_stall(void **state) {
    Rig *rig = *state;
    Guest *guest = running(state, "street");
    link_set_down(guest->link, true);
    rig_run(rig, 12);
    rig_stall(rig, PLACE_KEPT_SECONDS + 5);
    rig_run(rig, 1);
    link_set_down(guest->link, false);
    RUN_UNTIL(rig, 10, guest_state(guest) == SESSION_ONLINE);
    assert_true(session_welcome(guest->session)->resumed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_stall_across_the_finish),
        rig_test(a_stall_in_mid_race),
        rig_test(a_stall_that_outlasts_the_connection),
        rig_test(a_finish_and_a_farewell_during_a_stall),
        rig_test(a_stall_excuses_no_later_outage),
        rig_test(a_kept_place_does_not_run_out_in_a_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
