// Other people's files, from $UNDERCRUST_REFERENCE.
#include <jansson.h>

#include "shared/games/paris/paris.h"
#include "shared/import/load.h"
#include "tests/support/support.h"

static void every_reference_map_has_the_tiles_and_objects_that_tiled_reads(void **state) {
    (void)state;
    Path folder = reference_path("tiled");
    json_t *maps = json_load_file(path_join(folder.text, "expected.json").text, 0, NULL), *expected;
    assert_int_equal(json_object_size(maps), 49);
    const char *name;
    json_object_foreach(maps, name, expected) {
        LevelReport report = level_read(path_join(folder.text, name).text);
        int32_t tiles = 0, objects = 0;
        for (int32_t i = 0; i < report.layer_count; i++) {
            tiles += report.layers[i].tiles;
            objects += report.layers[i].objects;
        }
        if (tiles != json_integer_value(json_object_get(expected, "tiles")) ||
            objects != json_integer_value(json_object_get(expected, "objects")))
            fail_msg("%s has %d tiles and %d objects", name, tiles, objects);
        bool says_why = false;
        for (int32_t i = 0; i < report.problems.count; i++) {
            const char *text = report.problems.items[i].text;
            says_why |= text_contains(text, "no start");
            if (text_contains(text, "damaged") || text_contains(text, "unreadable"))
                fail_msg("%s: %s", name, text);
        }
        assert_true(says_why);
        report_free(&report);
    }
    json_decref(maps);
}

static void the_bread_level_has_all_that_its_own_game_has(void **state) {
    (void)state;
    Error error;
    Level *level = level_load(reference_path("bread/level1_data.csv").text, &error);
    assert_non_null(level);
    assert_int_equal(level->width, 350);
    assert_int_equal(level->height, 16);
    int32_t solid = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) solid += level->terrain[i] == TERRAIN_SOLID;
    assert_int_equal(solid, 1369);
    assert_int_equal(level_count(level, OBJECT_BREAD), 63);
    assert_int_equal(level_count(level, OBJECT_MAFIA), 11);
    assert_int_equal(level_count(level, OBJECT_CAR), 4);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_map_has_the_tiles_and_objects_that_tiled_reads),
        cmocka_unit_test(the_bread_level_has_all_that_its_own_game_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
