// The Moving AI Lab's benchmarks, whose optimal lengths were worked out by others.
#include "tests/bench/path/movingai.h"
#include "tests/support/support.h"

static void every_length_is_optimal(void **state) {
    const Path *folder = *state;
    static const struct {
        const char *map, *scenario;
        int32_t queries;
    } SETS[] = {{"arena.map", "arena.map.scen", 160},
                {"den520d.map", "den520d.map.scen", 888},
                {"16room_000.map", "16room_000.map.scen", 1860}};
    for (int32_t i = 0; i < COUNT_OF(SETS); i++) {
        MovingAiScore score;
        Error error;
        if (!movingai_run(path_join(folder->text, SETS[i].map).text,
                          path_join(folder->text, SETS[i].scenario).text, &score, &error))
            fail_msg("%s", error.text);
        assert_int_equal(score.queries, SETS[i].queries);
        assert_int_equal(score.optimal, SETS[i].queries);
    }
}

int main(void) {
    Path folder = reference_path("movingai");
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(every_length_is_optimal, &folder)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
