#include "shared/games/paris/paris.h"
#include "shared/level/scenery.h"
#include "tests/unit/formats/samples.h"

static const char LEVEL[] = "....\n"
                            "SbMF\n"
                            "#~##\n";

static void reads_the_same_however_a_spreadsheet_saved_it(void **state) {
    (void)state;
    static const char *const FORMS[] = {
        "-1,-1,-1,-1\n38,34,39,3\n0,28,29,30\n",
        "-1,-1,-1,-1\n38,34,39,3\n0,28,29,30",
        "\xef\xbb\xbf-1,-1,-1,-1\r\n38,34,39,3\r\n0,28,29,30\r\n",
        "-1,-1,-1,-1\r38,34,39,3\r0,28,29,30\r",
        "-1,-1,-1,-1\r\r\n38,34,39,3\r\r\n0,28,29,30\r\r\n",
        "-1;-1;-1;-1\n38;34;39;3\n0;28;29;30\n",
        "sep=;\n-1;-1;-1;-1\n38;34;39;3\n0;28;29;30\n",
        "-1\t\t-1\t-1\n38\t34\t39\t3\n0\t28\t29\t30\n",
        "'-1','-1','','-1'\n'38','34','39','3'\n'0','28','29','30'\n",
        " -1 , -1 , -1 , -1\n 38 , 34 , 39 , 3 \n 0 , 28 , 29 , 30\n",
        ",,,\n38,34,39,3\n0,28,29,30\n",
        "\n-1,-1,-1,-1,,\n38,34,39,3,,\n0,28,29,30,,\n,,,,,\n,,,,,\n\n",
        "−1,-1.0,-1,-1\n38.0,34,39,3\n0,28,29,30\n",
    };
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_reads_as(sample_read("a.CSV", FORMS[i]), MODE_RACE, LEVEL);
}

static void titles_headers_and_footers_are_left_out_with_a_note(void **state) {
    (void)state;
    static const char *const AROUND[][3] = {
        {"My first street\n\n", "", "line 1 (\"My first street\")"},
        {",,,\n,2nd street,,\nVersion,2,,\n,,,\n", "", "line 3 (\"Version\")"},
        {"A,B,C,D\n", "", "line 1 (\"A\")"},
        {",,,\n", "", "blank rows above line 2"},
        {"", "\n,,,\nDrawn by Léa, 2024\n# the end", "line 6 (\"Drawn by Léa\")"},
    };
    for (int32_t i = 0; i < COUNT_OF(AROUND); i++) {
        const LevelReport *report = sample_read(
            "a.csv", sample_text("%s-1,-1,-1,-1\n38,34,39,3\n0,28,29,30\n%s", AROUND[i][0], AROUND[i][1]));
        assert_reads_as(report, MODE_RACE, LEVEL);
        assert_remark(&report->notes, AROUND[i][2]);
    }
}

static void names_the_cause_where_a_file_is_wrong_or_ambiguous(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "empty"},
        {"My level\n", "only words"},
        {"38,3\nMy level\n0,0\n", "line 2, column 1: \"My level\" is not a tile id"},
        {"x,-1,-1\n38,-1,3\n0,0,0\n", "line 1, column 1: \"x\""},
        {"38,-1,3\n0,0,o\n", "line 2, column 3: \"o\""},
        {",3a,\n38,,3\n0,0,0\n", "line 1, column 2: \"3a\""},
        {"My level,,\n,,\n38,,3\n0,0,0\n", "line 2 could be air"},
        {"38,3\r\n0,66\r\n", "line 2, column 2: \"66\""},
        {"38,3\n0,1.5\n", "\"1.5\""},
        {"0,1,2,3,4\n38,-1,-1,-1,-1\n", "line 1 numbers the columns"},
        {"0,-1,-1\n1,-1,-1\n2,38,3\n3,29,29\n", "column 1 numbers the rows"},
        {"-1,3\n29,29\n", "the number 38"},
        {"38,-1,3\n,,\n0,0,0\n", "line 2 has only blank cells"},
        {"38,,3\n\n0,0,0\n", "line 2 is blank"},
        {"38,-1,3\n0,0\n", "line 2 has 2 cells and the longest has 3"},
        {",38,-1,3\n,0,0,0\n", "column 1 is blank"},
        {"38,3,38\n", "line 1, column 3: the start at 2, 0 is a second one"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_remark(&sample_read("a.csv", CASES[i][0])->problems, CASES[i][1]);
}

static void ids_give_speeds_materials_and_props(void **state) {
    (void)state;
    const Level *level = sample_read("a.csv", "38,40,41,35,3\n29,29,0,17,12\n")->level;
    assert_int_equal(level->actors.items[0].params[CAR_SPEED], CAR_FAST);
    assert_int_equal(level->actors.items[1].params[CAR_SPEED], CAR_SLOW);
    assert_int_equal(level->look.props[3], PROP_TREE);
    const uint8_t ground[] = {MATERIAL_STREET, MATERIAL_STREET, MATERIAL_GRASS, MATERIAL_ROOF,
                              MATERIAL_HOUSE};
    assert_memory_equal(level->look.materials + 5, ground, sizeof ground);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_same_however_a_spreadsheet_saved_it),
        cmocka_unit_test(titles_headers_and_footers_are_left_out_with_a_note),
        cmocka_unit_test(names_the_cause_where_a_file_is_wrong_or_ambiguous),
        cmocka_unit_test(ids_give_speeds_materials_and_props),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
