// assets/tiled is made from the tables, and must be made again when they change.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/editor/tiled_project/files.h"
#include "tests/support/support.h"

#define STALE "assets/tiled/%s is stale; run: cmake --build build --target tiled-project"

static Bytes shipped(const char *name) {
    Bytes bytes;
    Error error;
    if (!os_read_file(path_join(SOURCE_DIR "/assets/tiled", name).text, 1 << 20, &bytes, &error))
        fail_msg(STALE, name);
    return bytes;
}

static void compare(void *count, const char *name, const char *text) {
    Bytes bytes = shipped(name);
    if (bytes.data == NULL || strcmp((const char *)bytes.data, text) != 0) fail_msg(STALE, name);
    free(bytes.data);
    ++*(int32_t *)count;
}

static void count_file(void *count, const char *name) {
    *(int32_t *)count += !text_contains(name, ".tiled-session"); // Tiled's own, and not in the repository
}

static void its_files_are_those_that_the_tables_give(void **state) {
    (void)state;
    int32_t made = 0, found = 0;
    Error error;
    tiled_project_visit(compare, &made);
    assert_true(os_walk(SOURCE_DIR "/assets/tiled", count_file, &found, &error));
    assert_int_equal(found, made + SHEET_COUNT);
}

static void its_pictures_have_room_for_every_tile(void **state) {
    (void)state;
    enum { PNG_WIDTH_AT = 18, PNG_HEIGHT_AT = 22 }; // the low 16 bits of each
    for (SheetKind sheet = 0; sheet < SHEET_COUNT; sheet++) {
        char name[64];
        snprintf(name, sizeof name, "undercrust-%s.png", SHEETS[sheet].name);
        Bytes png = shipped(name);
        assert_true(png.size > PNG_HEIGHT_AT + 1);
        assert_int_equal(png.data[PNG_WIDTH_AT] * 256 + png.data[PNG_WIDTH_AT + 1],
                         tileset_size(sheet).width_px);
        assert_int_equal(png.data[PNG_HEIGHT_AT] * 256 + png.data[PNG_HEIGHT_AT + 1],
                         tileset_size(sheet).height_px);
        free(png.data);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_files_are_those_that_the_tables_give),
        cmocka_unit_test(its_pictures_have_room_for_every_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
