// Every recorded run below this folder must still come out as it did.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/replay/replay.h"
#include "tests/support/support.h"

#define FOLDER SOURCE_DIR "/tests/replays"

typedef struct {
    PathScratch *scratch;
    int32_t runs[MODE_COUNT];
} Census;

static void verify_file(void *context, const char *relative) {
    Census *census = context;
    const char *extension = strrchr(relative, '.');
    if (extension == NULL || strcmp(extension, REPLAY_EXTENSION) != 0) return;
    Error error;
    Replay *replay = replay_read(path_join(FOLDER, relative).text, &error);
    if (replay == NULL || !replay_verify(replay, replay->level, census->scratch, &error)) {
        fail_msg(
            "%s: %s\nIf the change is meant, raise the mode's rules_version and run tests/replays/record.",
            relative, error.text);
        return;
    }
    census->runs[replay->head.mode]++;
    replay_free(replay);
}

static void an_outcome_does_not_change_without_a_new_rules_version(void **state) {
    (void)state;
    Census census = {.scratch = memory_alloc(1, path_scratch_size())};
    Error error;
    assert_true(os_walk(FOLDER, verify_file, &census, &error));
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) assert_true(census.runs[mode] > 0);
    free(census.scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outcome_does_not_change_without_a_new_rules_version)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
