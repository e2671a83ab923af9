#include "shared/base/memory.h"
#include "shared/games/ruins/descent.h"
#include "shared/replay/replay.h"
#include "tests/support/support.h"

static void the_pinned_descent_passes_a_boss_with_the_shipped_rooms(void **state) {
    (void)state;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Error error;
    Level *kit = DESCENT_MODE.floors->kit(&error);
    Replay *replay = kit != NULL ? replay_read(SOURCE_DIR "/tests/replays/descent/pair.run", &error) : NULL;
    if (replay != NULL && replay_verify(replay, kit, scratch, &error))
        assert_true(replay->head.loot > FLOORS_A_BOSS);
    else
        fail_msg("%s. If the change is meant, raise the rules version and build record-descent", error.text);
    replay_free(replay);
    level_free(kit);
    free(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pinned_descent_passes_a_boss_with_the_shipped_rooms)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
