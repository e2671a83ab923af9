// The shipped files, as the game decodes them.
#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/games/ruins/ruins.h"
#include "tests/unit/audio/booth.h"

static Clip sine_on_the_left(double hertz, int32_t frames) {
    Clip clip = {memory_alloc(2 * (size_t)frames, sizeof(float)), frames};
    for (int32_t i = 0; i < frames; i++) clip.samples[2 * i] = (float)cos(2 * M_PI * hertz * i / AUDIO_RATE);
    return clip;
}

static void the_meter_reads_the_standards_tone_and_hears_a_click(void **state) {
    (void)state;
    Clip tone = sine_on_the_left(997, AUDIO_RATE);
    assert_between(meter_loudness(tone), -3.06, -2.96);
    assert_between(meter_seam(tone), 0, 1.01);
    assert_between(meter_seam(clip_part(tone, 0, AUDIO_RATE - 5)), 5, HUGE_VAL);
    free(tone.samples);
}

static void pieces_last_a_minute_are_equally_loud_and_loop_cleanly(void **state) {
    (void)state;
    static const char *const PIECES[] = {MUSIC_TITLE, "paris", "chamber", "ruins", "boss"};
    for (int32_t i = 0; i < COUNT_OF(PIECES); i++) {
        const char *music = PIECES[i];
        Piece piece = booth_piece(music);
        double seconds = (double)piece.loop.frames / AUDIO_RATE, loudness = meter_loudness(piece.loop),
               peak = meter_peak(piece.loop), seam = meter_seam(piece.loop);
        print_message("%s: %.0f s, %.1f LUFS, peak %.1f dB, seam %.2f\n", music, seconds, loudness, peak,
                      seam);
        assert_between(seconds, 60, 180);
        assert_between(loudness, -18.5, -17.5);
        assert_between(peak, -12, -1);
        assert_between(seam, 0, 1);
        free(piece.file.samples);
    }
}

static Clip clip_of(const Take *take) {
    Clip clip = {memory_alloc(2 * (size_t)take->frames, sizeof(float)), take->frames};
    for (int32_t i = 0; i < 2 * take->frames; i++)
        clip.samples[i] = (float)take->samples[take->channels == 2 ? i : i / 2] / INT16_MAX;
    return clip;
}

static void jingles_are_as_loud_as_the_music(void **state) {
    for (Cue cue = CUE_JINGLE_WON; cue < CUE_COUNT; cue++) {
        Clip jingle = clip_of(bank_find(*state, sound_of_cue(cue))->takes);
        double loudness = meter_loudness(jingle);
        print_message("%s: %.1f LUFS, peak %.1f dB\n", sound_of_cue(cue), loudness, meter_peak(jingle));
        assert_between(loudness, -18.5, -17.5);
        free(jingle.samples);
    }
}

static void effects_neither_clip_nor_end_in_a_click(void **state) {
    const Bank *bank = *state;
    for (const Sound *sound = bank->sounds; sound < bank->sounds + bank->count; sound++)
        for (int32_t take = 0; take < sound->take_count; take++) {
            Clip clip = clip_of(&sound->takes[take]);
            double peak = meter_peak(clip);
            bool loops = strstr(sound->name, "engine") || strcmp(sound->name, "wind") == 0;
            bool ends_well =
                loops ? meter_seam(clip) <= 1 : meter_peak(clip_part(clip, clip.frames - 8, 8)) < -55;
            if (peak < -30 || peak > -1 || !ends_well)
                fail_msg("%s peaks at %.1f dB, and ends %s", sound->name, peak,
                         ends_well ? "well" : "in a click");
            free(clip.samples);
        }
}

static void use(const Bank *bank, const char *name, bool used[BANK_MAX_SOUNDS]) {
    if (!name) return;
    const Sound *sound = bank_find(bank, name);
    if (sound)
        used[sound - bank->sounds] = true;
    else
        fail_msg("there is no file for %s", name);
}

static void every_sound_has_a_file_and_every_file_a_use(void **state) {
    const Bank *bank = *state;
    bool used[BANK_MAX_SOUNDS] = {0};
    // Some sounds depend on the move that a boss is making, or on its having no health.
    enum { MOVES = 16 };
    static World dying = {.head.actor_count = 1 + MOVES, .actors[0].state = ACTOR_LEAPING};
    for (int32_t i = 0; i < MOVES; i++)
        dying.actors[1 + i] = (Actor){.kind = OBJECT_WARDEN, .phase = i, .health = 1};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Scene *scene = booth_scene(mode);
        scene->world = &dying;
        for (int32_t kind = 0; kind < EVENT_KIND_COUNT; kind++)
            for (int32_t what = -2; what <= int_max(object_kinds(), SHOT_LIMIT); what++)
                for (int32_t who = -1; who <= 1 + MOVES; who++)
                    use(bank,
                        sound_of_event(sounds_of(mode), scene,
                                       &(Event){.kind = kind, .who = who, .what = what}),
                        used);
        use(bank, sounds_of(mode)->step, used);
        use(bank, sounds_of(mode)->wind, used);
        for (ObjectKind kind = 0; kind < object_kinds(); kind++)
            use(bank, sounds_of(mode)->object(kind)->engine, used);
    }
    for (Cue cue = 0; cue < CUE_COUNT; cue++) use(bank, sound_of_cue(cue), used);

    for (int32_t i = 0; i < bank->count; i++)
        if (!used[i]) fail_msg("nothing plays %s", bank->sounds[i].name);
}

static void each_world_and_the_beast_have_their_own_music(void **state) {
    (void)state;
    static const struct {
        Mode mode;
        const char *rows;
        const char *music;
    } CASES[] = {{MODE_RACE, "S F\n###\n", "paris"},
                 {MODE_RACE, "SVF\n###\n", "chase"},
                 {MODE_CHAMBER, "SRF\n###\n", "chamber"},
                 {MODE_RUINS, "ScX\n", "ruins"},
                 {MODE_RUINS, "ScB\n", "boss"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Level *level = level_from_text(CASES[i].mode, CASES[i].rows);
        assert_string_equal(music_of(CASES[i].mode, level), CASES[i].music);
        level_free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meter_reads_the_standards_tone_and_hears_a_click),
        cmocka_unit_test(pieces_last_a_minute_are_equally_loud_and_loop_cleanly),
        cmocka_unit_test(jingles_are_as_loud_as_the_music),
        cmocka_unit_test(effects_neither_clip_nor_end_in_a_click),
        cmocka_unit_test(every_sound_has_a_file_and_every_file_a_use),
        cmocka_unit_test(each_world_and_the_beast_have_their_own_music),
    };
    return cmocka_run_group_tests(tests, booth_open, booth_close);
}
