#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/games/modes.h"
#include "shared/import/os_path.h"
#include "shared/import/save.h"
#include "shared/level/pack.h"
#include "shared/level/scenery.h"
#include "tests/unit/formats/samples.h"

enum { WIDTH = 30, HEIGHT = 17 };

static void add_random_object(Level *level, ObjectKind kind, Random *random) {
    LevelObject object = level_object(kind, (Cell){0, 0});
    object.cell.x = random_below(random, WIDTH);
    object.cell.y = random_below(random, HEIGHT);
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS; i++) {
        const ParamClass *param = &object_class(kind)->params[i];
        object.params[i] = param->min + random_below(random, param->max - param->min + 1);
    }
    if (object_class(kind)->has_path) object.path_count = random_below(random, OBJECT_MAX_PATH + 1);
    for (int32_t i = 0; i < object.path_count; i++) {
        object.path[i].x = random_below(random, WIDTH) - object.cell.x;
        object.path[i].y = random_below(random, HEIGHT) - object.cell.y;
    }
    level_add(level, object);
}

// It uses every row of the tables, so it need not be playable.
static Level *random_level(Mode mode, Random random) {
    Error error;
    Level *level = level_create(mode, WIDTH, HEIGHT, &error);
    TEXT_COPY(level->look.title, "L'Île <de> \"la\" Cité & co");
    level->look.theme = random_below(&random, THEME_COUNT);
    level->look.medals[AIM_TIME][MEDAL_SILVER] = random_below(&random, 100000);
    level->look.medals[AIM_TIME][MEDAL_AUTHOR] = level->look.medals[AIM_TIME][MEDAL_SILVER] % 3 * 7;
    level->look.medals[AIM_LOOT][MEDAL_GOLD] = random_below(&random, 100);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        level->terrain[i] = (uint8_t)random_below(&random, TERRAIN_COUNT);
        level->look.materials[i] = (uint8_t)random_below(&random, MATERIAL_COUNT);
        level->look.props[i] = (uint8_t)random_below(&random, PROP_COUNT);
    }
    for (ObjectKind kind = 0; kind < object_kinds(); kind++)
        if ((modes_with(STOCK_OBJECT, kind) & IN_MODE(mode)) != 0) add_random_object(level, kind, &random);
    assert_true(level_seal(level, &error));
    return level;
}

static void assert_reads_back(const char *path, const Level *level) {
    LevelReport report = level_read(path);
    assert_true(report.sealed);
    Bytes before = level_pack(level), after = level_pack(report.level);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    if (report.extras.count > 0) fail_msg("%s", report.extras.items[0].text);
    free(before.data);
    free(after.data);
    report_free(&report);
}

static void any_level_reads_back_whole_with_or_without_the_tilesets(void **state) {
    (void)state;
    static const Mode SAVED[] = {MODE_RACE, MODE_RUINS, MODE_CHAMBER};
    Path path = path_join(scratch_folder().text, "a.tmx");
    for (int32_t seed = 0; seed < 12; seed++) {
        Level *level = random_level(SAVED[seed % COUNT_OF(SAVED)], random_stream(1, seed));
        Error error;
        assert_true(level_save(level, path.text, &error));
        assert_reads_back(path.text, level);
        Bytes alone = level_to_tmx(level, "nowhere");
        assert_true(os_write_file(path.text, alone.data, alone.size, FILE_ORDINARY, &error));
        assert_reads_back(path.text, level);
        free(alone.data);
        level_free(level);
    }
}

static void a_title_that_xml_cannot_hold_does_not_spoil_the_file(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "SF\n");
    TEXT_COPY(level->look.title, "Cit\xe9 \x1b\xef\xbf\xbf");
    Bytes text = level_to_tmx(level, "");
    assert_string_equal(sample_read("a.tmx", (const char *)text.data)->level->look.title, "Cit? ??");
    free(text.data);
    level_free(level);
}

static void all_that_saving_would_drop_is_listed(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"<imagelayer name='sky'/>", "the layer \"sky\""},
        {"<objectgroup name='objects' opacity='0.5'/>", "a layer's \"opacity\""},
        {"<objectgroup name='objects'><object type='bread' name='first'/></objectgroup>",
         "an object's \"name\""},
        {"<objectgroup name='objects'><object type='bread' x='3'/></objectgroup>", "exact shapes and places"},
        {"<tileset firstgid='1'/>", "its own tilesets"},
        {"<properties><property name='author' value='me'/></properties>", "properties that the game ignores"},
        {"<objectgroup name='objects'><object type='mafai'/></objectgroup>", "what could not be read"},
        {"<!-- mind the gap -->", "comments"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *text = sample_text("<map orientation='orthogonal' width='2' height='1' tilewidth='16' "
                                       "tileheight='16'>%s</map>",
                                       CASES[i][0]);
        assert_remark(&sample_read("a.tmx", text)->extras, CASES[i][1]);
    }
}

static void tilesets_are_found_by_the_shortest_way(void **state) {
    (void)state;
    assert_string_equal(os_path_between("/no/levels/paris", "/no/assets/tiled").text, "../../assets/tiled");
    assert_string_equal(os_path_between("/no/tile", "/no/tiled").text, "../tiled");
    assert_string_equal(os_path_between("/no/a/b", "/no/a").text, "..");
    assert_string_equal(os_path_between("/", "/no/a").text, "no/a");
    assert_string_equal(os_path_between("/no/a", "/no/a").text, "");
}

static void loading_names_the_file_and_counts_the_other_problems(void **state) {
    (void)state;
    Path path = path_join(scratch_folder().text, "bare.csv");
    Error error;
    assert_true(os_write_file(path.text, "0,0", 3, FILE_ORDINARY, &error));
    assert_null(level_load(path.text, &error));
    assert_contains(error.text, "bare.csv: the level has no start");
    assert_contains(error.text, "lists 1 more");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_level_reads_back_whole_with_or_without_the_tilesets),
        cmocka_unit_test(a_title_that_xml_cannot_hold_does_not_spoil_the_file),
        cmocka_unit_test(all_that_saving_would_drop_is_listed),
        cmocka_unit_test(tilesets_are_found_by_the_shortest_way),
        cmocka_unit_test(loading_names_the_file_and_counts_the_other_problems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
