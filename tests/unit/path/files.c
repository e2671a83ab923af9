// What bench-path makes of good and bad files.
#include <string.h>

#include "tests/bench/path/movingai.h"
#include "tests/support/support.h"

#define HEAD "type octile\nheight 2\nwidth 3\nmap\n"
#define MAP HEAD "...\n.@.\n"
#define SCENARIO "version 1\n0\tm.map\t3\t2\t0\t1\t2\t1\t4\n"

static bool run(const char *map, const char *scenario, MovingAiScore *score, Error *error) {
    Path folder = scratch_folder();
    Path map_path = path_join(folder.text, "m.map"), scenario_path = path_join(folder.text, "m.scen");
    assert_true(os_write_file(map_path.text, map, strlen(map), FILE_ORDINARY, error));
    assert_true(os_write_file(scenario_path.text, scenario, strlen(scenario), FILE_ORDINARY, error));
    return movingai_run(map_path.text, scenario_path.text, score, error);
}

static void a_wrong_length_is_not_counted_whatever_the_line_ends(void **state) {
    (void)state;
    MovingAiScore score;
    Error error;
    assert_true(run("type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n...\r\n.@.",
                    SCENARIO "\r\n0 m.map 3 2 0 1 2 1 2.83\r\n", &score, &error));
    assert_int_equal(score.queries, 2);
    assert_int_equal(score.optimal, 1);
}

static void a_bad_file_is_refused_with_its_line(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {SCENARIO, MAP, "m.map, line 1: expected \"type octile\""},
        {"type octile\nheight 99999\n", SCENARIO, "line 2: expected \"height\""},
        {"type octile\nheight 4096\nwidth 4096\n", SCENARIO, "at most 1048576 cells"},
        {HEAD "...\n..\n", SCENARIO, "line 6: expected a row as wide"},
        {MAP "...\n", SCENARIO, "no more rows"},
        {MAP, "version 1\n", "at least one query"},
        {MAP, SCENARIO "0 m.map 3 2 0 1 2\n", "m.scen, line 3: expected bucket"},
        {MAP, SCENARIO "0 m.map 9 9 0 1 2 1 4\n", "another map's scenario"},
        {MAP, SCENARIO "0 m.map 3 2 0 1 3 1 4\n", "a start and a goal on the map"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        MovingAiScore score;
        Error error;
        assert_false(run(CASES[i][0], CASES[i][1], &score, &error));
        assert_contains(error.text, CASES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_length_is_not_counted_whatever_the_line_ends),
        cmocka_unit_test(a_bad_file_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
