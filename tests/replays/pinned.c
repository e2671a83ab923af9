// Every recorded run below this folder must still come out as it did, unless its mode has a later rules
// version. Whatever records pins runs this first, with --before-recording, so that a change cannot be
// recorded over.
#include <string.h>

#include "client/play/playback.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/replay/replay.h"
#include "tests/support/support.h"

#define FOLDER SOURCE_DIR "/tests/replays"

static PathScratch *scratch;
static int32_t runs[MODE_COUNT], released_runs;

typedef struct {
    void (*check)(Replay *replay, const char *name, bool released);
} Visit;

static void visit_file(void *context, const char *relative) {
    const char *extension = strrchr(relative, '.');
    if (extension == NULL || strcmp(extension, REPLAY_EXTENSION) != 0) return;
    Error error;
    Replay *replay = replay_read(path_join(FOLDER, relative).text, &error);
    if (replay == NULL)
        fail_msg("%s", error.text);
    else
        ((const Visit *)context)->check(replay, relative, strstr(relative, "released/") == relative);
    replay_free(replay);
}

static void check_each(Visit visit) {
    Error error;
    assert_true(os_walk(FOLDER, visit_file, &visit, &error));
}

static void verify(Replay *replay, const char *name, bool released) {
    Error error;
    const ModeInfo *mode = MODES[replay->head.mode];
    bool race = strcmp(mode->name, "race") == 0;
    if (replay->head.rules_version < mode->rules_version && !(released && race)) return;
    if (!replay_verify(replay, replay->level, scratch, &error))
        fail_msg(
            "%s: %s\n%s", name, error.text,
            race ? "The race's rules only grow: a new move takes a new button, and a new thing a new class."
                 : "If the change is meant, raise the mode's rules_version and run tests/replays/record.");
    released_runs += released;
}

static void an_outcome_does_not_change_without_a_new_rules_version(void **state) {
    (void)state;
    check_each((Visit){verify});
    assert_true(released_runs >= 17 + 13); // the races of 0.1.0 and of 0.2.0
}

static void count_pin(Replay *replay, const char *name, bool released) {
    if (!released && !replay_is_current(replay))
        fail_msg("%s is of other rules; run tests/replays/record", name);
    runs[replay->head.mode] += !released;
}

static void every_mode_is_pinned_under_its_present_rules(void **state) {
    (void)state;
    check_each((Visit){count_pin});
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) assert_true(runs[mode] > 0);
}

static void watch(Replay *replay, const char *name, bool released) {
    static Scene scene;
    if (!released) return;
    replay->head.rules_version = 0;
    Track track = replay_track(replay);
    if ((track.count - 1) * REPLAY_POSE_TICKS < replay->head.ticks)
        fail_msg("%s: its track is cut short", name);
    int32_t middle = track.count / 2, seen = 0, figures = 0;
    Playback *playback = playback_create(replay, scratch);
    assert_false(playback_simulated(playback));
    playback_seek(playback, middle * REPLAY_POSE_TICKS);
    playback_scene(playback, &scene);
    for (const Figure *figure = scene.figures; figure < scene.figures + scene.figure_count; figure++)
        if (figure->type == FIGURE_PLAYER) {
            figures++;
            seen += (int32_t)figure->x == track.points[middle].poses[figure->id].x;
        }
    if (seen == 0 || seen != figures) fail_msg("%s: its players are not where its track has them", name);
    playback_destroy(playback);
    free(track.points);
}

static void under_later_rules_a_released_replay_is_watched_from_its_track(void **state) {
    (void)state;
    check_each((Visit){watch});
}

static void tamper(Replay *replay, const char *name, bool released) {
    if (!released || !replay_is_current(replay) || strstr(name, "/jumbles/") == NULL) return;
    const Bytes parts[] = {replay->inputs, replay->checks, replay->track};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        Error error;
        parts[i].data[parts[i].size / 3] ^= 0x10;
        assert_false(replay_verify(replay, replay->level, scratch, &error));
        assert_contains(error.text, "differs from the simulation at tick");
        parts[i].data[parts[i].size / 3] ^= 0x10;
    }
}

static void a_released_replay_that_is_altered_is_refuted(void **state) {
    (void)state;
    check_each((Visit){tamper});
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outcome_does_not_change_without_a_new_rules_version),
        cmocka_unit_test(every_mode_is_pinned_under_its_present_rules),
        cmocka_unit_test(under_later_rules_a_released_replay_is_watched_from_its_track),
        cmocka_unit_test(a_released_replay_that_is_altered_is_refuted),
    };
    if (argc > 1 && strcmp(argv[1], "--before-recording") == 0) cmocka_set_test_filter(tests[0].name);
    scratch = memory_alloc(1, path_scratch_size());
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(scratch);
    return failed;
}
