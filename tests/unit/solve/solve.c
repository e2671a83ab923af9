// The solver, on small levels that each need one thing. Every solution is played again here.
#include "shared/search/solve.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "tests/support/support.h"

// Frees the level.
static WorldHeader solve_by(Level *level, const SolveDef *def) {
    static World world;
    Solution solution;
    Error error;
    if (!level_solve(level, def, &solution, &error)) fail_msg("%s", error.text);
    PathScratch *scratch = memory_alloc(path_scratch_size(), 1);
    world_init(&world, level, level->mode, world_level_seed(level));
    for (int32_t tick = 0, changed_at = -SOLVE_HOLD_TICKS; tick < solution.ticks; tick++) {
        if (solution.controls[tick].buttons != world.players[0].controls.buttons) {
            assert_true(tick - changed_at >= SOLVE_HOLD_TICKS);
            changed_at = tick;
        }
        assert_false(def->plain && (solution.controls[tick].buttons & BUTTON_SLIDE) != 0);
        world_step_alone(&world, level, solution.controls[tick], scratch, NULL);
        assert_int_equal(world.players[0].body.x, solution.route[tick].x);
    }
    assert_int_equal(world.head.outcome, OUTCOME_WON);
    assert_int_equal(world.head.tick, solution.ticks);
    assert_int_equal(world.head.loot, solution.loot);
    free(scratch);
    solution_free(&solution);
    level_free(level);
    return world.head;
}

static WorldHeader solve_and_play(Level *level, Aim aim) {
    return solve_by(level, &(SolveDef){.aim = aim, .plain = true});
}

static WorldHeader race(Aim aim, const char *rows) {
    return solve_and_play(level_from_text(MODE_RACE, rows), aim);
}

static Error refusal(Mode mode, const SolveDef *def, const char *rows) {
    Level *level = level_from_text(mode, rows);
    Solution solution;
    Error error;
    assert_false(level_solve(level, def, &solution, &error));
    assert_null(solution.controls);
    level_free(level);
    return error;
}

static void a_plain_run_loses_no_time(void **state) {
    (void)state;
    assert_in_range(race(AIM_TIME, "S      #            F\n"
                                   "###########~~~#######\n")
                        .tick,
                    117, 122);
}

static void it_turns_its_back_on_the_flag_to_climb_a_ladder(void **state) {
    (void)state;
    race(AIM_TIME, "             F\n"
                   "H#############\n"
                   "H#############\n"
                   "H#############\n"
                   "H#############\n"
                   "H            S\n"
                   "##############\n");
}

static void it_waits_for_a_platform(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "S                                       F\n"
                                              "##~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~##\n");
    LevelObject ferry = level_object(OBJECT_PLATFORM, (Cell){34, 1});
    ferry.params[PLATFORM_SPEED] = 6;
    ferry.path[ferry.path_count++] = (Cell){-30, 0};
    level_add(level, ferry);
    Error error;
    assert_true(level_seal(level, &error));
    assert_true(solve_and_play(level, AIM_TIME).tick > 8 * TICKS_PER_SECOND);
}

static void it_uses_crumbles_awnings_belts_and_draughts_past_a_dog(void **state) {
    (void)state;
    race(AIM_TIME, "                                    F\n"
                   "                               !!!###\n"
                   "                               !!!###\n"
                   "                               !!!###\n"
                   "                               !!!###\n"
                   "                     #<<<<<    !!!###\n"
                   "                     #######   !!!###\n"
                   "                     ################\n"
                   "S    D               ################\n"
                   "#######~~~%%%~~~~AA~~################\n");
}

static void the_bread_run_takes_all_but_the_walled_in_and_the_trap(void **state) {
    (void)state;
    const char *rows = "b                 ###    \n"
                       "--                #b#    \n"
                       "     S    b       ###   F\n"
                       "######## ##### ##########\n"
                       "########b##### ##########\n"
                       "############## ##########\n"
                       "############## ##########\n"
                       "##############b##########\n"
                       "#########################\n";
    assert_int_equal(race(AIM_LOOT, rows).loot, 3);
    assert_in_range(race(AIM_TIME, rows).loot, 0, 1);
}

static void an_impossible_level_is_told_how_far_the_search_got(void **state) {
    (void)state;
    Error error = refusal(MODE_RACE, &(SolveDef){0},
                          "############\n"
                          "S      #   F\n"
                          "############\n");
    assert_contains(error.text, "as far as column 6, row 1");
}

static bool cancel_half_way(void *context, int32_t percent) {
    int32_t *last = context;
    assert_in_range(percent, *last, 99);
    *last = percent;
    return percent < 50;
}

static void progress_rises_and_can_cancel(void **state) {
    (void)state;
    int32_t last = 0;
    Error error = refusal(MODE_RACE, &(SolveDef){.progress = cancel_half_way, .context = &last},
                          "S                   F\n"
                          "#####################\n");
    assert_contains(error.text, "cancelled");
    assert_in_range(last, 50, 60);
}

static void a_raid_is_left_to_the_pilot(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RUINS, "S  #  * \n"
                                               "   #  c \n"
                                               "       X\n");
    assert_int_equal(solve_and_play(level, AIM_TIME).loot, 1);
    assert_contains(refusal(MODE_RUINS, &(SolveDef){0}, "S*#X\n").text, "ran out of time");
}

static void with_the_moves_it_chains_them(void **state) {
    (void)state;
    const char *rows = "S                                   ([##])                                      F\n"
                       "####################~~~###############################~~~~#######################\n";
    int32_t chained = solve_by(level_from_text(MODE_RACE, rows), &(SolveDef){0}).tick;
    assert_in_range(race(AIM_TIME, rows).tick * 100 / chained, 170, 210);
}

static void it_finds_what_only_the_moves_can_cross(void **state) {
    (void)state;
    static const char *const LEVELS[] = {"S                                  F\n"
                                         "#####################~~~~~~~~~~~####\n",
                                         "          #    F\n"
                                         "          #   ##\n"
                                         "          #   ##\n"
                                         "          #   ##\n"
                                         "          #   ##\n"
                                         "          #   ##\n"
                                         "              ##\n"
                                         "S             ##\n"
                                         "################\n"};
    for (int32_t i = 0; i < COUNT_OF(LEVELS); i++) {
        solve_by(level_from_text(MODE_RACE, LEVELS[i]), &(SolveDef){0});
        assert_contains(refusal(MODE_RACE, &(SolveDef){.plain = true}, LEVELS[i]).text, "found no way");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_run_loses_no_time),
        cmocka_unit_test(it_turns_its_back_on_the_flag_to_climb_a_ladder),
        cmocka_unit_test(it_waits_for_a_platform),
        cmocka_unit_test(it_uses_crumbles_awnings_belts_and_draughts_past_a_dog),
        cmocka_unit_test(the_bread_run_takes_all_but_the_walled_in_and_the_trap),
        cmocka_unit_test(an_impossible_level_is_told_how_far_the_search_got),
        cmocka_unit_test(progress_rises_and_can_cancel),
        cmocka_unit_test(a_raid_is_left_to_the_pilot),
        cmocka_unit_test(with_the_moves_it_chains_them),
        cmocka_unit_test(it_finds_what_only_the_moves_can_cross),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
