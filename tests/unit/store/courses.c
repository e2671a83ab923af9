// Which level a run is filed under, when levels are copied, moved and retitled.
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "tests/unit/store/samples.h"

enum { ANNE, BRUNO };

static Path folder;
static Store *store;

static int open_store(void **state) {
    (void)state;
    folder = scratch_folder();
    store = sample_store(folder.text);
    sample_visit(store, ANNE, "Anne");
    sample_visit(store, BRUNO, "Bruno");
    return 0;
}

static int close_store(void **state) {
    (void)state;
    store_close(store);
    return 0;
}

// The title stands for the packed level too, which holds it.
static uint64_t play(int32_t player, const char *id, const char *title, uint64_t hash) {
    StoredRun run = sample_run(MODE_RACE, player, 900, 0);
    run.level_id = id;
    run.level_title = title;
    run.level_hash = hash;
    run.level_pack = (Bytes){memory_copy(title, strlen(title) + 1), strlen(title) + 1};
    sample_add(store, &run);
    free(run.level_pack.data);
    return run.id;
}

static const char *names_of(const char *id, uint64_t hash) {
    BoardKey key = sample_board(MODE_RACE, "time");
    key.level_hash = hash;
    TEXT_COPY(key.level_id, id);
    return names_on(store, key);
}

#define SERVE(...)                                                                              \
    assert_works(store_serve_levels(store, (ServedLevel[]){__VA_ARGS__},                        \
                                    sizeof((ServedLevel[]){__VA_ARGS__}) / sizeof(ServedLevel), \
                                    &sample_error))

static void a_copy_has_its_own_boards_and_title(void **state) {
    (void)state;
    play(ANNE, "quai", "The quay", 1);
    SERVE({"a-copy", "Mine", 1}, {"quai", "The quay", 1});
    uint64_t copied = play(BRUNO, "a-copy", "Mine", 1);
    assert_string_equal(names_of("quai", 1), "Anne");
    assert_string_equal(names_of("a-copy", 1), "Bruno");
    Placing *placings;
    int32_t count;
    assert_works(store_placings(store, 1, &placings, &count, &sample_error));
    assert_string_equal(placings[0].key.level_id, "quai");
    free(placings);
    Bytes replay, pack;
    assert_works(store_replay(store, copied, &replay, &pack, &sample_error));
    assert_string_equal((const char *)pack.data, "Mine");
    free(replay.data);
    free(pack.data);

    SERVE({"a-copy", "Mine", 1});
    assert_string_equal(names_of("quai", 1), "Anne");
    assert_string_equal(names_of("a-copy", 1), "Bruno");
}

static void a_copy_takes_nothing_from_a_level_that_is_edited_or_broken(void **state) {
    (void)state;
    play(ANNE, "quai", "The quay", 1);
    SERVE({"a-copy", "Mine", 1}, {"quai", "The quay", 2});
    SERVE({"a-copy", "Mine", 1}, {"quai", "", 0});
    assert_string_equal(names_of("quai", 1), "Anne");
    assert_string_equal(names_of("a-copy", 1), "");
}

static void a_moved_and_retitled_level_keeps_the_boards_of_all_its_versions(void **state) {
    (void)state;
    play(BRUNO, "quai", "The quay", 1);
    play(ANNE, "quai", "The quay", 2);
    SERVE({"paris/quai", "Le quai", 2});
    assert_string_equal(names_of("paris/quai", 2), "Anne");
    assert_string_equal(names_of("paris/quai", 1), "Bruno");
    assert_string_equal(names_of("quai", 2), "");
    StoredCourse *courses;
    int32_t count;
    assert_works(store_courses(store, &courses, &count, &sample_error));
    assert_int_equal(count, 2);
    assert_string_equal(courses[0].title, "Le quai");
    free(courses);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_copy_has_its_own_boards_and_title),
        TEST(a_copy_takes_nothing_from_a_level_that_is_edited_or_broken),
        TEST(a_moved_and_retitled_level_keeps_the_boards_of_all_its_versions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
