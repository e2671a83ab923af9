// The listener and the mixer, on a virtual clock.
#include <math.h>
#include <string.h>

#include "client/audio/listener.h"
#include "shared/games/paris/paris.h"
#include "shared/games/ruins/ruins.h"
#include "tests/unit/audio/booth.h"

enum { FRAME = 12 * MIXER_BLOCK, SECOND = 57 }; // about a sixtieth of a second, and how many make one

static Mixer mixer;
static Listener listener;
static Scene *scene;

static void begin(void **state, Mode mode) {
    mixer = (Mixer){.music_volume = 1, .effects_volume = 1};
    listener = (Listener){.bank = *state, .mixer = &mixer, .sounds_of = sounds_of};
    scene = booth_scene(mode);
}

// Runs the game for some frames, over a steady level in place of music. The clip lasts until the next call.
static Clip hear_over(float music, int32_t frames) {
    static float samples[2 * FRAME * 5 * SECOND];
    for (int32_t i = 0; i < 2 * FRAME * frames; i++) samples[i] = music;
    for (int32_t i = 0; i < frames; i++) {
        listener_update(&listener, scene, (float)FRAME / AUDIO_RATE);
        mixer_mix(&mixer, samples + 2 * FRAME * i, FRAME);
    }
    return (Clip){samples, FRAME * frames};
}

static Clip hear(int32_t frames) {
    return hear_over(0, frames);
}

static void happen(EventKind kind, int32_t who, int32_t what, int32_t x_px) {
    Event event = event_at(kind, who, what, x_px);
    listener_event(&listener, scene, &event);
}

static Clip hear_alone(void **state, EventKind kind, int32_t what, int32_t x_px) {
    begin(state, MODE_RUINS);
    happen(kind, 1, what, x_px);
    return hear(SECOND);
}

static double lean_right(Clip clip) {
    return meter_power(clip, 1) - meter_power(clip, 0);
}

// The youngest that is playing, or NULL.
static const Voice *voice_named(const char *name) {
    const Voice *found = NULL;
    for (const Voice *voice = mixer.voices; voice < mixer.voices + MIXER_MAX_VOICES; voice++)
        if (voice->sound && !voice->leaving && strcmp(voice->sound->name, name) == 0 &&
            (!found || voice->age < found->age))
            found = voice;
    return found;
}

static void left_is_left(void **state) {
    assert_between(lean_right(hear_alone(state, EVENT_ENEMY_DIED, OBJECT_CRAWLER, -150)), -20, -6);
    assert_between(lean_right(hear_alone(state, EVENT_ENEMY_DIED, OBJECT_CRAWLER, 0)), -0.1, 0.1);
    assert_between(lean_right(hear_alone(state, EVENT_ENEMY_DIED, OBJECT_CRAWLER, 150)), 6, 20);
}

static void sounds_fade_with_distance_but_a_friends_fall_is_always_heard(void **state) {
    double near = meter_loudness(hear_alone(state, EVENT_ENEMY_DIED, OBJECT_CRAWLER, 30));
    assert_between(meter_loudness(hear_alone(state, EVENT_ENEMY_DIED, OBJECT_CRAWLER, 240)) - near, -12, -6);
    assert_true(isinf(meter_peak(hear_alone(state, EVENT_ENEMY_DIED, OBJECT_CRAWLER, 500))));
    assert_between(meter_peak(hear_alone(state, EVENT_DIED, -1, 2000)), -20, -1);
}

static void sixty_four_deaths_at_once_are_little_louder_than_one(void **state) {
    double one = meter_loudness(hear_alone(state, EVENT_ENEMY_DIED, OBJECT_CRAWLER, 0));
    begin(state, MODE_RUINS);
    for (int32_t i = 0; i < 64; i++) happen(EVENT_ENEMY_DIED, i, OBJECT_CRAWLER, 4 * i - 128);
    assert_between(meter_loudness(hear(SECOND)) - one, 0, 4);
}

static void pandemonium(void) {
    for (EventKind kind = EVENT_ENEMY_NOTICED; kind <= EVENT_ENEMY_HATCHED; kind++)
        for (int32_t what = OBJECT_MAFIA; what <= OBJECT_BEAST; what++) happen(kind, 1, what, 0);
}

static void a_crowd_takes_neither_the_players_sound_nor_a_warnings(void **state) {
    begin(state, MODE_RUINS);
    pandemonium();
    happen(EVENT_LEVELLED, scene->slot, -1, 0);
    for (int32_t i = 0; i < 10; i++) {
        hear(2);
        pandemonium();
        assert_non_null(voice_named("level_up"));
        assert_non_null(voice_named("turret_locks"));
    }
}

static void nothing_passes_the_ceiling(void **state) {
    begin(state, MODE_RUINS);
    mixer.music_on = true;
    double peak = -HUGE_VAL;
    for (int32_t i = 0; i < SECOND; i++) {
        pandemonium();
        peak = fmax(peak, meter_peak(hear_over(0.8F, 1)));
    }
    assert_between(peak, -1.1, -1);
}

static void a_run_of_loaves_rises_and_a_pause_ends_it(void **state) {
    begin(state, MODE_RACE);
    float before = 0;
    for (int32_t i = 0; i < 40; i++) {
        happen(EVENT_PICKED_UP, scene->slot, OBJECT_BREAD, 0);
        float speed = voice_named("bread")->speed;
        assert_true(i < 8 ? speed > before : speed > 2 && speed <= 3);
        before = speed;
        hear(10);
    }
    hear(2 * SECOND);
    happen(EVENT_PICKED_UP, scene->slot, OBJECT_BREAD, 0);
    assert_true(voice_named("bread")->speed == 1);
}

static int32_t footfalls(Figure player, const char *name) {
    scene->figures[0] = player;
    scene->figure_count = 1;
    int32_t count = 0;
    for (int32_t i = 0; i < 2 * SECOND; i++) {
        hear(1);
        const Voice *voice = voice_named(name);
        count += voice && voice->age == FRAME;
    }
    return count;
}

static void feet_are_heard_on_the_ground_and_on_ladders(void **state) {
    begin(state, MODE_RACE);
    assert_in_range(footfalls((Figure){.state = PLAYER_RUNNING, .vx = 2.7F, .own = true}, "step"), 9, 11);
    assert_in_range(footfalls((Figure){.state = PLAYER_CLIMBING, .vy = -1, .own = true}, "rung"), 7, 9);
    assert_int_equal(footfalls((Figure){.state = PLAYER_FALLING, .vx = 2.7F, .own = true}, "step"), 0);
    Figure rival = {.id = FIRST_RIVAL_ID, .state = PLAYER_RUNNING, .vx = 2.7F, .ghost = true};
    assert_int_equal(footfalls(rival, "step"), 0);
}

static void an_engine_follows_its_car_and_stops_with_the_scene(void **state) {
    begin(state, MODE_RACE);
    Figure *car = &scene->figures[scene->figure_count++];
    *car = (Figure){.type = FIGURE_ACTOR, .kind = OBJECT_CAR, .x = -120, .vx = 1};
    assert_between(lean_right(hear(3 * SECOND)), -20, -4);
    float coming = voice_named("engine")->speed;
    car->x = 120;
    assert_between(lean_right(hear(SECOND)), 4, 20);
    assert_true(voice_named("engine")->speed < coming);
    scene = NULL;
    hear(SECOND);
    assert_true(isinf(meter_peak(hear(1))));
}

static void the_wind_rises_with_the_players_own_speed(void **state) {
    begin(state, MODE_RACE);
    Figure *baker = &scene->figures[scene->figure_count++];
    *baker = (Figure){.state = PLAYER_LEAPING, .vx = 2.7F, .own = true};
    assert_true(isinf(meter_peak(hear(SECOND))));
    baker->vx = -4;
    double breeze = meter_peak(hear(SECOND));
    baker->vx = -6;
    assert_true(!isinf(breeze) && meter_peak(hear(SECOND)) > breeze + 3);
    baker->own = false;
    hear(SECOND);
    assert_true(isinf(meter_peak(hear(1))));
}

static void music_dips_under_a_jingle_and_returns(void **state) {
    begin(state, MODE_RACE);
    mixer.music_on = true;
    hear(SECOND);
    listener_cue(&listener, CUE_JINGLE_RECORD);
    hear(SECOND / 2);
    assert_between((double)mixer.music_gain, 0.01, 0.1);
    listener_cue(&listener, CUE_JINGLE_WON);
    assert_null(voice_named("record"));
    hear(5 * SECOND);
    hear(SECOND);
    assert_between(meter_peak(hear_over(0.5F, 2)), -6.03, -6.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_is_left),
        cmocka_unit_test(sounds_fade_with_distance_but_a_friends_fall_is_always_heard),
        cmocka_unit_test(sixty_four_deaths_at_once_are_little_louder_than_one),
        cmocka_unit_test(a_crowd_takes_neither_the_players_sound_nor_a_warnings),
        cmocka_unit_test(nothing_passes_the_ceiling),
        cmocka_unit_test(a_run_of_loaves_rises_and_a_pause_ends_it),
        cmocka_unit_test(feet_are_heard_on_the_ground_and_on_ladders),
        cmocka_unit_test(an_engine_follows_its_car_and_stops_with_the_scene),
        cmocka_unit_test(the_wind_rises_with_the_players_own_speed),
        cmocka_unit_test(music_dips_under_a_jingle_and_returns),
    };
    return cmocka_run_group_tests(tests, booth_open, booth_close);
}
