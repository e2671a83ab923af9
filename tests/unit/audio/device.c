// The whole of it, through SDL's disk driver. That driver writes to a pipe here, so it runs as fast as the
// test reads, and no faster.
#include <SDL.h>
#include <math.h>

#include "client/games/looks.h"
#include "client/play/playback.h"
#include "shared/base/memory.h"
#include "shared/games/ruins/ruins.h"
#include "tests/unit/audio/booth.h"
#include "tests/unit/audio/os_pipe.h"

enum { TICK_FRAMES = AUDIO_RATE / TICKS_PER_SECOND, SECOND = TICKS_PER_SECOND, TAPE_SECONDS = 100 };

static Audio *audio;
static Clip tape;

static int open_device(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", os_pipe_open().text, 1);
    tape = (Clip){memory_alloc((size_t)2 * TAPE_SECONDS * AUDIO_RATE, sizeof(float)), 0};
    audio = audio_create(sounds_of);
    while (!audio_ready(audio)) SDL_Delay(10);
    return 0;
}

static int close_device(void **state) {
    (void)state;
    os_pipe_close();
    audio_destroy(audio);
    free(tape.samples);
    SDL_Quit();
    return 0;
}

static Clip record(const Scene *scene, int32_t ticks) {
    int32_t from = tape.frames;
    assert_true(from + ticks * TICK_FRAMES <= TAPE_SECONDS * AUDIO_RATE);
    for (int32_t i = 0; i < ticks; i++, tape.frames += TICK_FRAMES) {
        audio_update(audio, scene, 1.0F / TICKS_PER_SECOND);
        os_pipe_read(tape.samples + 2 * tape.frames, sizeof(float) * 2 * TICK_FRAMES);
    }
    return clip_part(tape, from, tape.frames - from);
}

static bool same(Clip a, Clip b) {
    for (int32_t i = 0; i < 2 * a.frames; i++)
        if (fabsf(a.samples[i] - b.samples[i]) > 1e-4F) return false;
    return true;
}

// Where the piece began on the tape, going by a moment a second into it.
static int32_t start_of(Clip piece) {
    Clip moment = clip_part(piece, AUDIO_RATE, 256);
    for (int32_t at = 0; at + moment.frames <= tape.frames; at++)
        if (same(moment, clip_part(tape, at, moment.frames))) return at - AUDIO_RATE;
    fail_msg("the piece was not played");
    return 0;
}

static void music_comes_round_without_a_sample_lost_or_added(void **state) {
    (void)state;
    Piece piece = booth_piece("chamber");
    Clip loop = piece.loop;
    audio_play_music(audio, "chamber");
    record(NULL, piece.file.frames / TICK_FRAMES + 2 * SECOND);
    int32_t seam = start_of(loop) + loop.frames, before = loop.frames - AUDIO_RATE;
    assert_true(same(clip_part(tape, seam - AUDIO_RATE, AUDIO_RATE), clip_part(loop, before, AUDIO_RATE)));
    assert_true(same(clip_part(tape, seam, AUDIO_RATE), clip_part(loop, 0, AUDIO_RATE)));
    double loudness = meter_loudness(tape);
    print_message("the Chamber's music: %.1f LUFS, peak %.1f dB\n", loudness, meter_peak(tape));
    assert_between(loudness, -18.5, -17.5);
    free(piece.file.samples);
}

static void one_piece_fades_out_and_the_next_begins(void **state) {
    (void)state;
    Clip next = booth_piece("boss").file;
    audio_play_music(audio, MUSIC_TITLE);
    int32_t asked = record(NULL, 2 * SECOND).frames;
    audio_play_music(audio, "boss");
    record(NULL, 3 * SECOND);
    int32_t start = start_of(next);
    assert_in_range(start - asked, AUDIO_RATE / 2, 3 * AUDIO_RATE / 2);
    assert_between(meter_peak(clip_part(tape, start - 64, 128)), -HUGE_VAL, -45);
    audio_play_music(audio, MUSIC_NONE);
    record(NULL, 2 * SECOND);
    assert_true(isinf(meter_peak(record(NULL, 1))));
    free(next.samples);
}

static Clip record_a_shot_on_the_left(float master, float music, float effects) {
    audio_set_volumes(audio, master, music, effects);
    Event event = event_at(EVENT_FIRED, 1, WEAPON_BLASTER, -150);
    audio_event(audio, booth_scene(MODE_RUINS), &event);
    return record(NULL, 2 * SECOND);
}

static void the_left_channel_comes_first_and_each_volume_has_its_share(void **state) {
    (void)state;
    Clip full = record_a_shot_on_the_left(1, 0, 1);
    double left = meter_power(full, 0);
    assert_between(left - meter_power(full, 1), 6, 20);
    assert_between(meter_power(record_a_shot_on_the_left(0.5F, 1, 1), 0) - left, -10, -8);
    assert_between(meter_power(record_a_shot_on_the_left(1, 1, 0.5F), 0) - left, -10, -8);
    audio_play_music(audio, MUSIC_TITLE);
    assert_true(isinf(meter_peak(record_a_shot_on_the_left(0, 1, 1))));
    assert_true(isinf(meter_peak(record_a_shot_on_the_left(1, 0, 0))));
    assert_between(meter_peak(record_a_shot_on_the_left(1, 1, 0)), -20, -1);
}

static void record_replay(const char *name) {
    Error error;
    Replay *replay = replay_read(path_join(SOURCE_DIR "/tests/replays", name).text, &error);
    assert_non_null(replay);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Playback *playback = playback_create(replay, scratch);
    assert_true(playback_simulated(playback));
    static Scene scene;
    audio_play_music(audio, music_of(replay->head.mode, replay->level));
    for (int32_t tick = 0; tick < int_min(replay->head.ticks, 60 * SECOND); tick++) {
        playback_advance(playback, 1);
        playback_scene(playback, &scene);
        for (Event event; playback_next_event(playback, &event);) audio_event(audio, &scene, &event);
        record(&scene, 1);
    }
    playback_destroy(playback);
    free(scratch);
    replay_free(replay);
}

static void a_game_at_full_volume_rises_over_its_music_without_clipping(void **state) {
    record_replay(*state);
    double loudness = meter_loudness(tape), peak = meter_peak(tape);
    print_message("%s: %.1f LUFS, peak %.1f dB\n", (const char *)*state, loudness, peak);
    assert_between(loudness, -17.8, -12);
    assert_between(peak, -9, -1);
}

static void without_a_device_every_call_still_works(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    audio = audio_create(sounds_of);
    audio_set_volumes(audio, 1, 1, 1);
    audio_play_music(audio, MUSIC_TITLE);
    audio_cue(audio, CUE_GO);
    audio_event(audio, booth_scene(MODE_RACE), &(Event){.kind = EVENT_JUMPED});
    audio_update(audio, booth_scene(MODE_RACE), 1);
    assert_false(audio_ready(audio));
    audio_destroy(audio);
    SDL_Quit();
}

#define DEVICE_TEST(test, state) \
    cmocka_unit_test_prestate_setup_teardown(test, open_device, close_device, state)

int main(void) {
    const struct CMUnitTest tests[] = {
        DEVICE_TEST(music_comes_round_without_a_sample_lost_or_added, NULL),
        DEVICE_TEST(one_piece_fades_out_and_the_next_begins, NULL),
        DEVICE_TEST(the_left_channel_comes_first_and_each_volume_has_its_share, NULL),
        DEVICE_TEST(a_game_at_full_volume_rises_over_its_music_without_clipping,
                    (char[]){"ruins/05-forge.run"}),
        DEVICE_TEST(a_game_at_full_volume_rises_over_its_music_without_clipping, (char[]){"ruins/boss.run"}),
        DEVICE_TEST(a_game_at_full_volume_rises_over_its_music_without_clipping,
                    (char[]){"released/0.1.0/paris/03-champs-elysees-bread.run"}),
        cmocka_unit_test(without_a_device_every_call_still_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
