#include "shared/base/memory.h"
#include "shared/import/load.h"
#include "shared/replay/replay.h"
#include "tests/replays/ruins/raids.h"
#include "tests/support/support.h"

static void every_pinned_raid_is_a_win_on_its_shipped_level(void **state) {
    (void)state;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    for (int32_t raid = 0; raid < COUNT_OF(RAIDS); raid++) {
        Error error;
        Level *level = level_load(RAIDS[raid].level, &error);
        Replay *replay = level != NULL ? replay_read(RAIDS[raid].run, &error) : NULL;
        if (replay != NULL && replay_verify(replay, level, scratch, &error))
            assert_int_equal(replay->head.outcome, OUTCOME_WON);
        else
            fail_msg("%s: %s. If the change is meant, raise the rules version and build record-ruins",
                     RAIDS[raid].run, error.text);
        replay_free(replay);
        level_free(level);
    }
    free(scratch);
}

static void count_file(void *count, const char *name) {
    *(int32_t *)count += level_is_file_name(name);
}

static void every_shipped_dungeon_is_pinned(void **state) {
    (void)state;
    int32_t count = 0;
    Error error;
    assert_true(os_walk(SOURCE_DIR "/levels/ruins", count_file, &count, &error));
    assert_int_equal(count, COUNT_OF(RAIDS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pinned_raid_is_a_win_on_its_shipped_level),
        cmocka_unit_test(every_shipped_dungeon_is_pinned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
