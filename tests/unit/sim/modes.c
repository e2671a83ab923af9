// The table of modes, and what the server and the client ask of a definition.
#include "shared/base/memory.h"
#include "shared/games/paris/paris.h"
#include "shared/games/ruins/query.h"
#include "shared/sim/fields.h"
#include "shared/sim/step.h"
#include "tests/support/support.h"

static World world;

static void a_definition_that_leaves_something_out_is_named(void **state) {
    (void)state;
    ModeInfo mode = RUINS_MODE;
    ModeRules rules = *mode.rules;
    assert_null(mode_lacks(&mode));
    mode.level_mode = 0;
    assert_string_equal(mode_lacks(&mode), "level_mode");
    mode.progress = NULL;
    assert_string_equal(mode_lacks(&mode), "progress");
    mode.rules = &rules;
    rules.judge = NULL;
    assert_string_equal(mode_lacks(&mode), "rules->judge");
    mode.view = 0;
    assert_string_equal(mode_lacks(&mode), "view");
}

static void a_table_covers_each_modes_state(void **state) {
    (void)state;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) assert_true(fields_complete(MODES[mode]->rules->state));
}

static void only_a_contest_is_won_by_loot(void **state) {
    (void)state;
    world.head.mode = MODE_SCRAMBLE;
    assert_false(world_won_by(&world, 0));
    world.players[0].loot = 1;
    world.players[1].loot = world.players[2].loot = 2;
    assert_true(!world_won_by(&world, 0) && world_won_by(&world, 1) && world_won_by(&world, 2));
    world.head.mode = MODE_RUINS;
    assert_false(world_won_by(&world, 1));
}

static void a_raid_keeps_progress_and_an_arena_must_be_earned(void **state) {
    (void)state;
    const Progress *progress = RUINS_MODE.progress;
    Level *arena = level_from_text(MODE_RUINS, "S   B\n"), *dungeon = level_from_text(MODE_RUINS, "S   X\n");
    world_init(&world, dungeon, MODE_RUINS, 0);
    const Input inputs[WORLD_MAX_PLAYERS] = {
        [1] = {.seat = SEAT_TAKEN, .loadout.experience = raider_experience_for(3)}};
    world_step(&world, dungeon, inputs, NULL, NULL);
    assert_int_equal(progress->level(progress->gear(&world, 1)), 3);
    assert_int_equal(progress->clears_needed(arena), RUINS_CLEARS_FOR_ARENA);
    assert_int_equal(progress->clears_needed(dungeon), 0);
    assert_true(progress->kept && !RACE_MODE.progress->kept);
    assert_true(mode_has_daily(MODE_CHAMBER) && !mode_has_daily(MODE_RUINS));
    level_free(arena);
    level_free(dungeon);
}

static void the_length_of_an_attack_is_how_far_it_goes(void **state) {
    (void)state;
    Error error;
    Level *level = level_create(MODE_RUINS, 60, 60, &error);
    level_add(level, level_object(OBJECT_START, (Cell){24, 30}));
    level_add(level, level_object(OBJECT_BEAST, (Cell){30, 30}));
    assert_true(level_seal(level, &error));
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    const Shot *crystal = &world.shots[0];
    world_init(&world, level, MODE_RUINS, 0);
    while (crystal->kind != SHOT_CRYSTAL && world.head.outcome == OUTCOME_PLAYING)
        world_step_alone(&world, level, (Controls){0}, scratch, NULL);
    Vec from = body_position(&world.actors[0].body);
    Fixed length = enemy_attack_length(&world.actors[0]);
    const Input away[WORLD_MAX_PLAYERS] = {{.seat = SEAT_AWAY}};
    for (int32_t tick = 0; tick < CRYSTAL_LIFE_TICKS - 1; tick++)
        world_step(&world, level, away, scratch, NULL);
    assert_in_range(vec_length(vec_between(from, body_position(&crystal->body))), length * 8 / 10, length);
    free(scratch);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_definition_that_leaves_something_out_is_named),
        cmocka_unit_test(a_table_covers_each_modes_state),
        cmocka_unit_test(only_a_contest_is_won_by_loot),
        cmocka_unit_test(a_raid_keeps_progress_and_an_arena_must_be_earned),
        cmocka_unit_test(the_length_of_an_attack_is_how_far_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
