// A long run through the whole Chamber, pinned: every compiler must play it to the same end.
#include "shared/base/memory.h"
#include "shared/replay/replay.h"
#include "tests/unit/chamber/rig.h"

static void the_long_run_verifies_and_beats_every_boss_and_the_escape(void **state) {
    (void)state;
    Error error;
    Replay *replay = replay_read(SOURCE_DIR "/tests/replays/chamber/long.run", &error);
    PathScratch *scratch = memory_alloc(path_scratch_size(), 1);
    lab.level = shipped_chamber();
    if (replay == NULL || !replay_verify(replay, lab.level, scratch, &error)) {
        fail_msg("%s (after a deliberate change, build the target record-chamber)", error.text);
        return;
    }
    assert_int_equal(replay->head.outcome, OUTCOME_LOST);
    bool finished[LEVEL_MAX_ROOMS] = {0};
    Track track = replay_track(replay);
    for (int32_t i = 1; i < track.count; i++)
        finished[track.points[i - 1].room] |= track.points[i].room != track.points[i - 1].room;
    for (int32_t i = 0; i < lab.level->room_count; i++) {
        RoomKind kind = chamber_label(lab.level->rooms[i]).kind;
        assert_true(finished[i] || (kind != ROOM_OPENING && kind != ROOM_BOSS && kind != ROOM_ESCAPE));
    }
    free(track.points);
    free(scratch);
    replay_free(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {LAB_TEST(the_long_run_verifies_and_beats_every_boss_and_the_escape)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
