// Levels at each stated limit load, and those past it are refused by name.
#include <sodium.h>
#include <stdlib.h>
#include <zstd.h>

#include "shared/base/memory.h"
#include "tests/unit/formats/samples.h"

#define ENDS "<objectgroup><object type='start'/><object type='flag' x='16'/></objectgroup>"

static const Remarks *problems_of_map(int32_t width, int32_t height, const char *contents) {
    const char *text = sample_text("<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
                                   "tileheight='16'>" ENDS "%s</map>",
                                   width, height, contents);
    return &sample_read("a.tmx", text)->problems;
}

static void a_map_may_be_as_large_as_stated_and_no_larger(void **state) {
    (void)state;
    assert_int_equal(problems_of_map(4096, 256, "")->count, 0);
    assert_int_equal(problems_of_map(256, 4096, "")->count, 0);
    assert_remark(problems_of_map(4097, 1, ""), "4096 a side");
    assert_remark(problems_of_map(1025, 1024, ""), "1048576 cells");
    const char *far =
        "<map orientation='orthogonal' infinite='1' tilewidth='1' tileheight='1'><objectgroup>"
        "<object type='start' x='-4000000'/><object type='flag' x='4000000'/></objectgroup></map>";
    assert_remark(&sample_read("a.tmx", far)->problems, "8000001 by 1");
}

static const Remarks *problems_of_csv(const char *first, const char *repeated, int32_t count) {
    return &sample_read("a.csv", sample_text("%s%s", first, sample_repeat(repeated, count)))->problems;
}

static void a_csv_has_the_same_limits(void **state) {
    (void)state;
    assert_int_equal(problems_of_csv("38,3", ",0", 4094)->count, 0);
    assert_remark(problems_of_csv("38,3", ",0", 4095), "over the limit of 4096 tiles a side");
    assert_int_equal(problems_of_csv("38,3\n", "0,0\n", 4095)->count, 0);
    assert_remark(problems_of_csv("38,3\n", "0,0\n", 4096), "over the limit of 4096 tiles a side");
}

static void pickups_and_enemies_are_counted(void **state) {
    (void)state;
    const char *row = sample_text("34%s\n", sample_repeat(",34", 2047));
    assert_int_equal(problems_of_csv("38,3\n", row, 2)->count, 0);
    assert_remark(problems_of_csv("38,3,34\n", row, 2), "4097 pickups, over the limit of 4096; remove 1");
    assert_remark(problems_of_csv("38,3\n", row, 9), "over 16384 objects");
    assert_int_equal(problems_of_csv("38,3", ",39", 256)->count, 0);
    assert_remark(problems_of_csv("38,3", ",39", 257), "257 enemies, over the limit of 256");
}

static void nesting_and_bulk_are_refused(void **state) {
    (void)state;
    assert_remark(problems_of_map(2, 1, sample_repeat("<group>", 100000)),
                  "nested deeper than the limit of 64");
    assert_remark(&sample_read("a.json", sample_repeat("[", 100000))->problems, "nested deeper");
    assert_remark(problems_of_map(2, 1, sample_repeat("<objectgroup/>", 256)), "limit of 256 layers");
    assert_remark(problems_of_map(2, 1, sample_repeat("<tileset/>", 257)), "limit of 256 tilesets");
    assert_remark(&sample_read("a.json", sample_repeat("{},", 300000))->problems, "elements and attributes");
    assert_remark(problems_of_map(2, 1, sample_text("<a b='%s'/>", sample_repeat("long", 400000))),
                  "a tag is over");
    assert_remark(problems_of_map(2, 1, "<layer width='4000' height='4000'><data/></layer>"),
                  "cells together");
    assert_remark(
        problems_of_map(
            2, 1, sample_text("<layer><data>%s</data></layer>", sample_repeat("<tile/>", (1 << 21) + 1))),
        "tiles written as XML");
    const char *properties =
        sample_text("<properties>%s</properties>", sample_repeat("<property name='a'/>", 65));
    assert_remark(problems_of_map(2, 1, properties), "limit of 64 properties");
    sample_put("t.tx", sample_text("<template><object><properties>%s</properties></object></template>",
                                   sample_repeat("<property name='a'/>", 64)));
    const char *heirs =
        sample_text("<objectgroup>%s</objectgroup>", sample_repeat("<object template='t.tx'/>", 1300));
    assert_remark(problems_of_map(2, 1, heirs), "elements and attributes");
}

static void data_is_never_unpacked_past_the_layers_size(void **state) {
    (void)state;
    enum { PLAIN_BYTES = 16 << 20 };
    uint8_t *plain = memory_alloc(PLAIN_BYTES, 1), packed[1024];
    size_t size = ZSTD_compress(packed, sizeof packed, plain, PLAIN_BYTES, 1);
    free(plain);
    char text[2048];
    sodium_bin2base64(text, sizeof text, packed, size, sodium_base64_VARIANT_ORIGINAL);
    const char *layer = sample_text(
        "<layer width='2' height='1'><data encoding='base64' compression='zstd'>%s</data></layer>", text);
    assert_remark(problems_of_map(2, 1, layer), "does not unpack to the 2 cells");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_may_be_as_large_as_stated_and_no_larger),
        cmocka_unit_test(a_csv_has_the_same_limits),
        cmocka_unit_test(pickups_and_enemies_are_counted),
        cmocka_unit_test(nesting_and_bulk_are_refused),
        cmocka_unit_test(data_is_never_unpacked_past_the_layers_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
