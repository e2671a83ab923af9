#include "shared/base/memory.h"
#include "shared/replay/replay.h"
#include "tests/support/support.h"

// When it fails: cp levels/paris/01-montmartre.runs/gold.run assets/title.run
static void the_titles_replay_plays_under_these_rules(void **state) {
    (void)state;
    Error error;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Replay *replay = replay_read(os_shipped_path("assets/title.run").text, &error);
    if (!replay || !replay_verify(replay, replay->level, scratch, &error)) fail_msg("%s", error.text);
    replay_free(replay);
    free(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_titles_replay_plays_under_these_rules)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
