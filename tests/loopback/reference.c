// A level that was made for another game, played online to its end.
#include "shared/import/load.h"
#include "shared/search/solve.h"
#include "tests/loopback/rig.h"

static void the_level_of_wheres_my_bread_is_solved_played_and_ranked(void **state) {
    Rig *rig = *state;
    rig->levels = reference_path("bread");
    Error error;
    Level *level = level_load(path_join(rig->levels.text, "level1_data.csv").text, &error);
    Solution solution;
    if (level == NULL || !level_solve(level, &(SolveDef){0}, &solution, &error)) {
        fail_msg("%s", error.text);
        return;
    }
    level_free(level);
    rig_start(rig);
    Guest *guest = rig_player(rig, "Solver", "level1_data", (LinkDef){.rtt_ms = 80});
    solution.controls[0].buttons |= BUTTON_RUN; // it does nothing in Paris, but starts the clock
    guest->script = solution.controls;
    guest->script_ticks = solution.ticks;
    RUN_UNTIL(rig, 120, guest_verdict(guest) != NULL);
    assert_int_equal(guest_board(guest, "level1_data", "time")->rows[0].ticks, solution.ticks);
    solution_free(&solution);
}

int main(void) {
    reference_path("bread");
    const struct CMUnitTest tests[] = {rig_test(the_level_of_wheres_my_bread_is_solved_played_and_ranked)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
