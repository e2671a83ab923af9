#include <stdlib.h>

#include "shared/games/chamber/chamber.h"
#include "shared/games/paris/paris.h"
#include "shared/level/check.h"
#include "shared/level/scenery.h"
#include "shared/level/starter.h"
#include "tests/unit/formats/samples.h"

// Takes the level over. `part` is NULL where there should be no problem.
static void assert_check(Level *level, const char *part) {
    Remarks problems = {0};
    level_check(level, NULL, &problems);
    if (part != NULL)
        assert_remark(&problems, part);
    else if (problems.count > 0)
        fail_msg("%s", problems.items[0].text);
    free(problems.items);
    level_free(level);
}

static void each_mode_needs_its_own_things(void **state) {
    (void)state;
    assert_check(level_from_text(MODE_RACE, "S.F\n"), NULL);
    assert_check(level_from_text(MODE_RUINS, "S*X\n"), NULL);
    assert_check(level_from_text(MODE_RUINS, "S.B\n"), NULL);
    assert_check(level_from_text(MODE_RUINS, "S*.\n"), "no chest");
    assert_check(level_from_text(MODE_RUINS, "S.X\n"), "takes 1 crystals and the level has 0");
    assert_check(level_from_text(MODE_CHAMBER, "S.F\n"), "no room");
    assert_check(level_from_text(MODE_CHAMBER, "SRF\n"), "resize it to 30 by 17");
    assert_check(level_from_text(MODE_RACE, "SwF\n"),
                 "the web terrain, first at 1, 0, has no place in a race level");
}

static void a_raid_must_be_possible_to_finish(void **state) {
    (void)state;
    assert_check(level_from_text(MODE_RUINS, "S*|X\n"), "has no switch");
    assert_check(level_from_text(MODE_RUINS, "X|xS^w*/\n"), NULL);
    assert_check(level_from_text(MODE_RUINS, "S*|/X\n"), "cannot be reached");
    assert_check(level_from_text(MODE_RUINS, "S*#\n##X\n"), "cannot be reached");
    assert_check(level_from_text(MODE_RUINS, "SX~*\n"), "only 0 can be reached");
}

static void each_starter_can_be_played_as_it_is(void **state) {
    (void)state;
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (MODES[mode]->level_mode == mode) assert_check(level_starter(mode), NULL);
}

static void a_chamber_room_is_closed_and_has_what_its_kind_needs(void **state) {
    (void)state;
    assert_check(level_from_text(MODE_CHAMBER, "#.#\nSRF\n###\n"), "ceiling is open at 1, 0");
    assert_check(level_from_text(MODE_CHAMBER, "SRF\n-#%\n"), "the flag at 2, 0 has no floor");
    assert_check(level_from_text(MODE_CHAMBER, "SRFF\n####\n"), "the flag at 3, 0 is a second one");
    Level *level = level_from_text(MODE_CHAMBER, "R\n");
    level->objects[0].params[ROOM_KIND] = ROOM_UPGRADE;
    assert_check(level_clone(level), "no upgrade");
    level->objects[0].params[ROOM_KIND] = ROOM_BATTLE;
    assert_check(level, "a battle without a monster");
}

static void objects_need_room(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "S.F\n");
    level_add(level, level_object(OBJECT_BREAD, (Cell){2, 0}));
    assert_check(level, "the bread at 2, 0 shares its cell with a flag");
    level = level_from_text(MODE_RACE, "S.F\n");
    level->terrain[0] = TERRAIN_WATER;
    assert_check(level, "is in water");
}

static void the_look_must_make_sense(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "S.F\n");
    level->look.theme = THEME_CAVE;
    assert_check(level, "does not suit a race level");
    level = level_from_text(MODE_RACE, "S.F\n");
    level->look.medals[AIM_TIME][MEDAL_GOLD] = 600;
    level->look.medals[AIM_TIME][MEDAL_BRONZE] = 300;
    assert_check(level, "out of order");
}

static void a_slope_has_ground_under_it_and_only_bread_on_it(void **state) {
    (void)state;
    assert_check(level_from_text(MODE_RACE, "  b F\nS {##\n#####\n"), NULL);
    assert_check(level_from_text(MODE_RACE, "    F\nS {##\n## ##\n"),
                 "the slope at 2, 1 has nothing under it");
    assert_check(level_from_text(MODE_RACE, "  K F\nS {##\n#####\n"), "the checkpoint at 2, 0 is on a slope");
    assert_check(level_from_text(MODE_RACE, "  M F\nS {##\n#####\n"), "the mafia at 2, 0 is on a slope");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mode_needs_its_own_things),
        cmocka_unit_test(a_raid_must_be_possible_to_finish),
        cmocka_unit_test(each_starter_can_be_played_as_it_is),
        cmocka_unit_test(a_chamber_room_is_closed_and_has_what_its_kind_needs),
        cmocka_unit_test(objects_need_room),
        cmocka_unit_test(the_look_must_make_sense),
        cmocka_unit_test(a_slope_has_ground_under_it_and_only_bread_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
