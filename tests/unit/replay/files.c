// Recording, checking and watching a replay.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "client/play/playback.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "shared/replay/recorder.h"
#include "tests/support/support.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static Level *level;
static PathScratch *scratch;
static Controls controls[MINUTE];
static Scene scene;

// A minute of very busy fingers: twenty changes a second.
static int set_up(void **state) {
    (void)state;
    level = level_from_text(
        MODE_RACE,
        "                           #  \n    --   b     --          #  \n                           #  \n"
        "                           #  \n S K b             M       # F\n##############################\n");
    scratch = memory_alloc(1, path_scratch_size());
    Random random = 3;
    for (int32_t tick = 0; tick < MINUTE; tick++)
        controls[tick].buttons = tick < 30       ? BUTTON_RIGHT
                                 : tick % 3 != 0 ? controls[tick - 1].buttons
                                                 : random_below(&random, 32);
    return 0;
}

static Replay *record(int32_t ticks) {
    return replay_from_controls(level, MODE_RACE, world_level_seed(level), controls, ticks, scratch);
}

static Bytes file_of(const Replay *replay) {
    Bytes run = replay_encode_run(replay), pack = level_pack(replay->level), file = replay_join(run, pack);
    free(run.data);
    free(pack.data);
    return file;
}

static void assert_refuted(const Replay *replay, const Level *on, const char *why) {
    Error error;
    assert_false(replay_verify(replay, on, scratch, &error));
    assert_contains(error.text, why);
}

static void a_minute_of_racing_takes_under_8_kb_and_verifies_from_its_file(void **state) {
    (void)state;
    Replay *replay = record(MINUTE);
    Bytes run = replay_encode_run(replay);
    print_message("%zu bytes\n", run.size);
    assert_true(replay->head.ticks == MINUTE && run.size < 8000);
    Error error;
    Path path = path_join(scratch_folder().text, "a.run");
    assert_true(replay_write(replay, path.text, &error));
    Replay *read = replay_read(path.text, &error);
    assert_true(replay_verify(read, read->level, scratch, &error));
    assert_memory_equal(&read->head, &replay->head, sizeof read->head);
    free(run.data);
    replay_free(read);
    replay_free(replay);
}

static void altered_inputs_are_named_by_their_tick(void **state) {
    (void)state;
    Replay *honest = record(600);
    for (int32_t tick = 1; tick <= 600; tick += 37) {
        controls[tick - 1].buttons ^= BUTTON_JUMP;
        Replay *forged = record(600);
        controls[tick - 1].buttons ^= BUTTON_JUMP;
        Replay mixed = *honest;
        mixed.inputs = forged->inputs;
        char why[32];
        snprintf(why, sizeof why, "at tick %d", tick);
        assert_refuted(&mixed, level, why);
        replay_free(forged);
    }
    replay_free(honest);
}

static void no_changed_or_missing_byte_goes_unnoticed(void **state) {
    (void)state;
    Replay *replay = record(130);
    Bytes run = replay_encode_run(replay), file = file_of(replay);
    for (size_t at = 0; at < file.size; at++) {
        Error error;
        assert_null(replay_decode(file.data, at, &error));
        file.data[at] ^= 0x04;
        Replay *altered = replay_decode(file.data, file.size, &error);
        // In the level's part, a change may touch only how it looks.
        bool verifies = altered != NULL && replay_verify(altered, altered->level, scratch, &error);
        assert_true(!verifies || (at >= run.size && altered->level->hash == level->hash));
        replay_free(altered);
        file.data[at] ^= 0x04;
    }
    free(run.data);
    free(file.data);
    replay_free(replay);
}

static void a_claim_of_more_bread_or_another_level_is_refuted(void **state) {
    (void)state;
    Replay *replay = record(200);
    Level *other = level_started_at(level, (Cell){9, 4});
    assert_refuted(replay, other, "another level");
    replay->head.loot++;
    assert_refuted(replay, level, "not what it claims");
    level_free(other);
    replay_free(replay);
}

static float x_at(Playback *playback, double tick) {
    playback_seek(playback, tick);
    playback_scene(playback, &scene);
    return scene.focus_x;
}

static void seeking_shows_what_playing_shows_but_is_silent(void **state) {
    (void)state;
    Replay *replay = record(MINUTE);
    Playback *playback = playback_create(replay, scratch);
    playback_advance(playback, 2000.5);
    playback_scene(playback, &scene);
    float x = scene.focus_x;
    uint64_t hash = world_hash(scene.world);
    Event event;
    assert_true(playback_next_event(playback, &event));
    assert_true(fabsf(x_at(playback, 0) - 24) < 1);
    assert_true(fabsf(x_at(playback, 2000.5) - x) < 0.001F && world_hash(scene.world) == hash);
    assert_false(playback_next_event(playback, &event));
    playback_advance(playback, 1e9);
    assert_int_equal((int32_t)playback_tick(playback), MINUTE);
    playback_destroy(playback);
    replay_free(replay);
}

static void a_replay_of_other_rules_is_watched_from_its_track_and_never_simulated(void **state) {
    (void)state;
    Replay *replay = record(600);
    Playback *playback = playback_create(replay, scratch);
    float x = x_at(playback, 300);
    playback_destroy(playback);
    Ghost *ghost = ghost_create(replay, scratch);
    assert_in_range(ghost_split(ghost, 2), 5, 20);
    ghost_destroy(ghost);

    replay->head.rules_version++;
    memset(replay->inputs.data, 0xff, replay->inputs.size); // other rules may code them otherwise
    Bytes file = file_of(replay);
    Error error;
    Replay *old = replay_decode(file.data, file.size, &error);
    assert_refuted(old, level, "watched but not verified");
    playback = playback_create(old, scratch);
    assert_false(playback_simulated(playback));
    assert_true(fabsf(x_at(playback, 300) - x) <= 1);
    ghost = ghost_create(old, scratch);
    ghost_add_to_scene(ghost, GHOST_ID, &scene);
    assert_true(fabsf(scene.figures[scene.figure_count - 1].x - x) <= 1);
    ghost_destroy(ghost);
    playback_destroy(playback);
    free(file.data);
    replay_free(old);
    replay_free(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_minute_of_racing_takes_under_8_kb_and_verifies_from_its_file),
        cmocka_unit_test(altered_inputs_are_named_by_their_tick),
        cmocka_unit_test(no_changed_or_missing_byte_goes_unnoticed),
        cmocka_unit_test(a_claim_of_more_bread_or_another_level_is_refuted),
        cmocka_unit_test(seeking_shows_what_playing_shows_but_is_silent),
        cmocka_unit_test(a_replay_of_other_rules_is_watched_from_its_track_and_never_simulated),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
