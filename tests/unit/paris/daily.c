// The daily course: its segments, their order, and its medals.
#include "shared/games/paris/daily.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/games/paris/paris.h"
#include "shared/level/check.h"
#include "shared/level/scenery.h"
#include "shared/search/solve.h"
#include "tests/support/support.h"

enum { NEW_YEAR = 20819, RUN_UP = 6 }; // 1 January 2027

static Level *course(uint32_t seed) {
    Error error;
    Level *level = DAILY_GENERATOR.make(seed, 1, &error);
    if (level == NULL) fail_msg("seed %u: %s", seed, error.text);
    return level;
}

// If these change, servers and players of different versions have different courses on one day.
static void a_day_is_always_the_same_course(void **state) {
    (void)state;
    static const struct {
        uint32_t seed;
        const char *hash;
    } PINNED[] = {{0, "76e0079b657aa0e3"},
                  {NEW_YEAR, "e15d37b05231ca80"},
                  {NEW_YEAR + 1, "967fa872db720a8a"},
                  {30000, "3c259e7c2b9dc5ef"}};
    for (int32_t i = 0; i < COUNT_OF(PINNED); i++) {
        Level *level = course(PINNED[i].seed);
        assert_string_equal(id_to_text(level->hash).text, PINNED[i].hash);
        if (PINNED[i].seed == NEW_YEAR) assert_contains(level->look.title, "2027-01-01");
        level_free(level);
    }
}

static int32_t stage_of(const Sketch *sketch) {
    static const char *const KINDS[] = {"start", "easy", "middling", "hard", "finish"};
    for (int32_t i = 0; i < COUNT_OF(KINDS); i++)
        if (strcmp(KINDS[i], sketch->kind) == 0) return i;
    return -1;
}

static void assert_shapely(const DailyPlan *plan) {
    assert_int_equal(stage_of(&plan->parts[0].sketch), 0);
    assert_int_equal(stage_of(&plan->parts[plan->count - 1].sketch), 4);
    for (int32_t i = 1; i < plan->count; i++) {
        assert_in_range(stage_of(&plan->parts[i].sketch) - stage_of(&plan->parts[i - 1].sketch), 0, 1);
        for (int32_t other = 0; other < i; other++)
            assert_string_not_equal(plan->parts[i].sketch.name, plan->parts[other].sketch.name);
    }
}

// So that a baker may come into a segment at any speed, and return to a checkpoint in safety.
static void assert_joins_are_level(const Level *level, const DailyPlan *plan) {
    for (const DailyPart *part = plan->parts + 1; part < plan->parts + plan->count - 1; part++)
        for (int32_t x = part->origin.x - RUN_UP; x < part->origin.x + RUN_UP; x++)
            if (level_terrain(level, x, part->floor) != TERRAIN_SOLID ||
                level_terrain(level, x, part->floor - 1) != TERRAIN_EMPTY)
                fail_msg("the ground is not level between %s and %s", part[-1].sketch.name,
                         part->sketch.name);
}

static void a_year_of_courses_is_sound_and_uses_every_segment(void **state) {
    (void)state;
    static char used[1 << 13];
    int32_t segments = 0;
    const char *last_theme = NULL;
    for (uint32_t seed = NEW_YEAR; seed < NEW_YEAR + 365; seed++) {
        DailyPlan plan = daily_plan(seed);
        Level *level = course(seed);
        Remarks problems = {0};
        level_check(level, NULL, &problems);
        if (problems.count > 0) fail_msg("seed %u: %s", seed, problems.items[0].text);
        assert_shapely(&plan);
        assert_joins_are_level(level, &plan);
        assert_true(plan.theme.text != last_theme && level_count(level, OBJECT_CHECKPOINT) >= 4);
        assert_in_range(level->look.medals[AIM_TIME][MEDAL_AUTHOR], 30 * TICKS_PER_SECOND,
                        45 * TICKS_PER_SECOND);
        last_theme = plan.theme.text;
        for (int32_t i = 0; i < plan.count; i++) {
            char name[SKETCH_WORD_SIZE + 2];
            snprintf(name, sizeof name, "<%s>", plan.parts[i].sketch.name);
            if (strstr(used, name) == NULL) text_copy(used + strlen(used), sizeof used - strlen(used), name);
        }
        level_free(level);
    }
    Sketch sketch;
    for (const char *const *file = DAILY_TEXTS; *file != NULL; file++)
        for (const char *text = *file; sketch_next(&text, &sketch);) {
            if (sketch.height == 0) continue;
            char name[SKETCH_WORD_SIZE + 2];
            snprintf(name, sizeof name, "<%s>", sketch.name);
            assert_contains(used, name);
            segments += stage_of(&sketch) % 4 != 0;
        }
    assert_true(segments >= 40);
}

static void a_plain_run_finishes_for_bronze(void **state) {
    (void)state;
    for (uint32_t seed = NEW_YEAR; seed < NEW_YEAR + 3; seed++) {
        Level *level = course(seed);
        Solution run;
        assert_true(level_solve(level, &(SolveDef){.plain = true, .hasty = true}, &run, &(Error){0}));
        assert_int_equal(medal_won(level->look.medals[AIM_TIME], AIM_TIME, run.ticks), MEDAL_BRONZE);
        solution_free(&run);
        level_free(level);
    }
}

static bool draws(const char *text, Level **level, Error *error) {
    static const Legend NO_KEYS;
    Sketch sketch;
    assert_true(sketch_next(&text, &sketch));
    *level = level_create(MODE_RACE, 3, 4, error);
    return sketch_draw(&sketch, &NO_KEYS, *level, (Cell){0, 0}, error);
}

static void a_sketch_gives_terrain_looks_and_objects(void **state) {
    (void)state;
    Level *level;
    assert_true(draws("; a remark\r\n\r\neasy x\r\nkey # solid roof house\r\nkey b brick lamp\r\n"
                      "key C car facing right speed 7\r\n|bC |\r\n|## |\r\n",
                      &level, &(Error){0}));
    assert_true(level_terrain(level, 0, 3) == TERRAIN_SOLID && level_terrain(level, 2, 3) == TERRAIN_EMPTY);
    assert_memory_equal(
        level->look.materials,
        ((uint8_t[]){MATERIAL_BRICK, MATERIAL_BRICK, 0, MATERIAL_ROOF, MATERIAL_ROOF, 0, MATERIAL_HOUSE}), 7);
    assert_true(level->look.props[0] == PROP_LAMP && level->object_count == 1);
    assert_true(level->objects[0].params[ENEMY_FACING] == 1 && level->objects[0].params[CAR_SPEED] == 7);
    level_free(level);
}

static void a_slip_in_a_sketch_is_named(void **state) {
    (void)state;
    static const char *const SLIPS[][2] = {{"easy x\nkey # solod\n|#|", "easy x: in the key #, 'solod'"},
                                           {"easy x\nkey C car speed 99\n|C|", "'speed'"},
                                           {"easy x\nkey ## solid\n|#|", "not '##'"},
                                           {"easy x\n| ?|", "at 1, 0 has no key"},
                                           {"easy x\n|  |\n| |", "row 1 must be 2 cells wide"}};
    for (int32_t i = 0; i < COUNT_OF(SLIPS); i++) {
        Level *level;
        Error error;
        assert_false(draws(SLIPS[i][0], &level, &error));
        assert_contains(error.text, SLIPS[i][1]);
        level_free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_day_is_always_the_same_course),
                                       cmocka_unit_test(a_year_of_courses_is_sound_and_uses_every_segment),
                                       cmocka_unit_test(a_plain_run_finishes_for_bronze),
                                       cmocka_unit_test(a_sketch_gives_terrain_looks_and_objects),
                                       cmocka_unit_test(a_slip_in_a_sketch_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
