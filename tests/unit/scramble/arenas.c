// The arenas that are shipped, and the bots on them. bench-scramble plays many more rounds.
#include <string.h>

#include "shared/import/load.h"
#include "shared/search/solve.h"
#include "tests/support/support.h"
#include "tests/unit/scramble/round.h"

static void each_strength_beats_the_one_below_and_none_is_stuck(void **state) {
    (void)state;
    const int32_t strengths[STRENGTH_COUNT] = {0, 1, 2};
    int32_t loot[STRENGTH_COUNT] = {0};
    for (int32_t arena = 0; arena < ARENA_COUNT; arena++) {
        Level *level = arena_load(arena);
        Round round = round_play(level, (uint32_t)arena, strengths, STRENGTH_COUNT);
        for (int32_t slot = 0; slot < STRENGTH_COUNT; slot++) loot[slot] += round.loot[slot];
        assert_true(round.loot[2] > round.loot[0] && round.stomps > 3);
        assert_in_range(round.stuck_ticks, 0, 10 * TICKS_PER_SECOND);
        assert_true(round.briefest_hold >= SOLVE_HOLD_TICKS);
        level_free(level);
    }
    print_message("easy %d, medium %d, hard %d\n", loot[0], loot[1], loot[2]);
    assert_true(loot[0] < loot[1] && loot[1] < loot[2]);
}

// On the Pont Neuf, the loaves under the arches draw a baker who stands on the bridge.
static void a_bot_does_not_stand_over_loaves_that_it_cannot_reach(void **state) {
    (void)state;
    Level *level = arena_load(1);
    for (uint32_t seed = 0; seed < 8; seed++)
        assert_in_range(round_play(level, seed, (int32_t[]){1, 0}, 2).stuck_ticks, 0, 8 * TICKS_PER_SECOND);
    level_free(level);
}

static void every_loaf_can_be_reached_and_eight_have_an_entrance(void **state) {
    (void)state;
    for (int32_t arena = 0; arena < ARENA_COUNT; arena++) {
        Level *level = arena_load(arena);
        Solution solution;
        Error error;
        assert_int_equal(level_count(level, OBJECT_ENTRANCE), WORLD_MAX_PLAYERS - 1);
        if (!level_solve(level, &(SolveDef){0}, &solution, &error))
            fail_msg("%s: %s", level->look.title, error.text);
        solution_free(&solution);
        level_free(level);
    }
}

static void the_solver_names_a_loaf_out_of_reach(void **state) {
    (void)state;
    Level *walled = level_from_text(MODE_SCRAMBLE, "     ##\n"
                                                   "S b e#b\n"
                                                   "#######\n");
    Solution solution;
    Error error;
    assert_false(level_solve(walled, &(SolveDef){0}, &solution, &error));
    assert_contains(error.text, "bread at column 6, row 1");
    level_free(walled);
}

static void a_map_that_says_scramble_and_has_a_flag_is_a_race_level(void **state) {
    (void)state;
    static const char MAP[] =
        "<map orientation='orthogonal' width='4' height='1' tilewidth='16' tileheight='16'>"
        "<properties><property name='mode' value='scramble'/></properties><objectgroup>"
        "<object type='start' x='8' y='8'/><object type='flag' x='40' y='8'/></objectgroup></map>";
    Path path = path_join(scratch_folder().text, "street.tmx");
    Error error;
    assert_true(os_write_file(path.text, MAP, strlen(MAP), FILE_ORDINARY, &error));
    Level *level = level_load(path.text, &error);
    assert_true(level != NULL && level->mode == MODE_RACE);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_strength_beats_the_one_below_and_none_is_stuck),
        cmocka_unit_test(a_bot_does_not_stand_over_loaves_that_it_cannot_reach),
        cmocka_unit_test(every_loaf_can_be_reached_and_eight_have_an_entrance),
        cmocka_unit_test(the_solver_names_a_loaf_out_of_reach),
        cmocka_unit_test(a_map_that_says_scramble_and_has_a_flag_is_a_race_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
