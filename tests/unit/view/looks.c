// The table of looks.
#include "client/games/looks.h"
#include "client/play/playback.h"
#include "shared/base/memory.h"
#include "tests/support/support.h"

static void a_look_that_leaves_out_a_member_is_refused(void **state) {
    (void)state;
    for (int i = 0; LOOKS[i]; i++) {
        assert_null(look_lacks(LOOKS[i]));
        Look mute = *LOOKS[i], wordless = *LOOKS[i];
        mute.sounds = NULL;
        wordless.results.won = NULL;
        assert_string_equal(look_lacks(&mute), "sounds");
        assert_string_equal(look_lacks(&wordless), "results.won");
    }
}

static void a_lesson_id_means_one_lesson_in_every_mode(void **state) {
    (void)state;
    const char *texts[63] = {0};
    for (int i = 0; LOOKS[i]; i++)
        for (const Lesson *lesson = LOOKS[i]->lessons->rows; lesson->text; lesson++) {
            assert_in_range(lesson->id, 0, COUNT_OF(texts) - 1);
            if (texts[lesson->id]) assert_string_equal(texts[lesson->id], lesson->text);
            texts[lesson->id] = lesson->text;
        }
}

static void hear_replay(void *context, const char *file) {
    if (!strstr(file, ".run")) return;
    Error error;
    Replay *replay = replay_read(path_join(SOURCE_DIR "/tests/replays/released", file).text, &error);
    assert_non_null(replay);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Playback *playback = playback_create(replay, scratch);
    static Scene scene;
    for (int32_t tick = 0; tick < int_min(replay->head.ticks, 60 * TICKS_PER_SECOND); tick++) {
        playback_advance(playback, 1);
        playback_scene(playback, &scene);
        for (Event event; playback_next_event(playback, &event); ++*(int *)context)
            if (!sound_of_event(sounds_of(replay->head.mode), &scene, &event))
                fail_msg("event %d of %s is silent", event.kind, file);
    }
    playback_destroy(playback);
    free(scratch);
    replay_free(replay);
}

static void every_event_of_the_released_replays_has_a_sound(void **state) {
    (void)state;
    Error error;
    int events = 0;
    assert_true(os_walk(SOURCE_DIR "/tests/replays/released", hear_replay, &events, &error));
    assert_true(events > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_that_leaves_out_a_member_is_refused),
        cmocka_unit_test(a_lesson_id_means_one_lesson_in_every_mode),
        cmocka_unit_test(every_event_of_the_released_replays_has_a_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
