// Players who leave a Chamber run keep the rounds that they finished.
#include "tests/loopback/rig.h"

enum { TRIO = 3 };

static void finish_round(Guest *runner, int32_t round) {
    runner->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(runner->rig, 20, guest_world(runner)->head.loot == round);
    runner->held.buttons = 0;
}

static Rig *one_round_in(void **state, Guest *trio[TRIO]) {
    static const char *const NAMES[TRIO] = {"A", "B", "C"};
    Rig *rig = *state;
    rig_add_lab(rig);
    rig_start(rig);
    for (int32_t i = 0; i < TRIO; i++) trio[i] = rig_player(rig, NAMES[i], "lab", CLEAN);
    finish_round(trio[TRIO - 1], 1);
    return rig;
}

static const BoardMessage *rounds_board(Rig *rig) {
    return guest_board(rig_connect(rig, &(GuestDef){.name = ""}), "lab", "rounds");
}

static void assert_one_rank_for_all(Rig *rig) {
    const BoardMessage *board = rounds_board(rig);
    assert_int_equal(board->count, TRIO);
    for (int32_t i = 0; i < TRIO; i++)
        assert_true(board->rows[i].rank == 1 && board->rows[i].loot == 1 &&
                    board->rows[i].run == board->rows[0].run);
}

static void those_who_leave_one_after_another_share_a_rank(void **state) {
    Guest *trio[TRIO];
    Rig *rig = one_round_in(state, trio);
    for (int32_t i = 0; i < TRIO; i++) {
        assert_null(session_result(trio[i]->session));
        session_leave(trio[i]->session);
        RUN_UNTIL(rig, 1, session_result(trio[i]->session) != NULL);
        assert_int_equal(session_result(trio[i]->session)->boards[0].rank, 1);
    }
    assert_one_rank_for_all(rig);
}

static void those_who_all_lose_their_line_share_a_rank(void **state) {
    Guest *trio[TRIO];
    Rig *rig = one_round_in(state, trio);
    for (int32_t i = 0; i < TRIO; i++) link_set_down(trio[i]->link, true);
    rig_run(rig, 11);
    assert_one_rank_for_all(rig);
}

static void a_leaver_shares_the_rank_of_those_who_get_no_further(void **state) {
    Guest *trio[TRIO];
    Rig *rig = one_round_in(state, trio);
    guest_quit(trio[0]);
    trio[1]->held.buttons = trio[2]->held.buttons = BUTTON_LEFT; // into the second room's pit
    RUN_UNTIL(rig, 60, guest_verdict(trio[1]) != NULL);
    assert_true(guest_game(trio[1])->outcome == OUTCOME_LOST && guest_verdict(trio[1])->boards[0].improved);
    assert_one_rank_for_all(rig);
}

static void leavers_get_no_rounds_that_the_others_finish_without_them(void **state) {
    Guest *trio[TRIO];
    Rig *rig = one_round_in(state, trio);
    guest_quit(trio[0]);
    link_set_down(trio[1]->link, true);
    rig_run(rig, 11);
    finish_round(trio[2], 2);
    guest_quit(trio[2]);
    rig_run(rig, PLACE_KEPT_SECONDS);
    const BoardMessage *board = rounds_board(rig);
    assert_int_equal(board->count, TRIO);
    assert_string_equal(board->rows[0].name, "C");
    for (int32_t i = 1; i < TRIO; i++) assert_true(board->rows[i].rank == 2 && board->rows[i].loot == 1);
}

static void one_who_came_after_the_round_has_no_share_in_it(void **state) {
    Guest *trio[TRIO];
    Rig *rig = one_round_in(state, trio);
    Guest *late = rig_player(rig, "Late", "lab", CLEAN);
    rig_run(rig, 20);
    guest_quit(trio[0]);
    guest_quit(late);
    assert_one_rank_for_all(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(those_who_leave_one_after_another_share_a_rank),
        rig_test(those_who_all_lose_their_line_share_a_rank),
        rig_test(a_leaver_shares_the_rank_of_those_who_get_no_further),
        rig_test(leavers_get_no_rounds_that_the_others_finish_without_them),
        rig_test(one_who_came_after_the_round_has_no_share_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
