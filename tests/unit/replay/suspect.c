// Copies and the solver's runs are suspect, and people's are not. bench-suspect measures the rates.
#include "shared/replay/ghosts.h"
#include "shared/search/pilot.h"
#include "shared/search/solve.h"
#include "tests/support/support.h"
#include "tests/unit/replay/script.h"

#define LEVELS SOURCE_DIR "/levels"
#define LEVEL_ID "paris/02-mouffetard"

static const Hand PERSON = {.spread_tenths = 20};

static Replay *read_replay(const char *path) {
    Error error;
    Replay *replay = replay_read(path, &error);
    if (replay == NULL) fail_msg("%s", error.text);
    return replay;
}

static Replay *read_ghost(void) {
    return read_replay(LEVELS "/" LEVEL_ID ".runs/author.run");
}

static Script ghost_script(void) {
    Replay *replay = read_ghost();
    Script script = script_of(replay);
    replay_free(replay);
    return script;
}

static bool copies(Script run, Script earlier) {
    Presses *first = script_presses(&run), *second = script_presses(&earlier);
    bool copy = presses_copy(first, second);
    presses_free(first);
    presses_free(second);
    return copy;
}

static bool regular(Script run) {
    Presses *presses = script_presses(&run);
    bool found = presses_are_regular(presses);
    presses_free(presses);
    return found;
}

static void a_copy_is_caught_however_it_is_shifted(void **state) {
    (void)state;
    Random random = 1;
    Script ghost = ghost_script(), run = script_vary(&ghost, PERSON, &random);
    assert_true(copies(run, run));
    for (int32_t ticks = 1; ticks < 3000; ticks *= 3) {
        assert_true(copies(script_pause(&run, 0, ticks), run));
        assert_true(copies(run, script_pause(&run, 0, ticks)));
    }
    Script halting = run;
    for (int32_t at = 200; at < run.ticks; at += 200) halting = script_pause(&halting, at, 1);
    assert_true(copies(halting, run));
}

static void a_copy_is_caught_with_presses_nudged_added_or_taken_out(void **state) {
    (void)state;
    Random random = 2;
    Script ghost = ghost_script(), run = script_vary(&ghost, PERSON, &random);
    Script littered = script_litter(&run, BUTTON_FIRE | BUTTON_UP | BUTTON_LEFT, &random);
    assert_true(copies(script_vary(&run, (Hand){.nudge_percent = 15}, &random), run));
    assert_true(copies(script_linger(&run, BUTTON_ALL, &random), run));
    assert_true(copies(littered, run));
    assert_true(copies(run, littered));
}

static void a_splice_copies_both_its_sources(void **state) {
    (void)state;
    Random random = 3;
    Script ghost = ghost_script(), first = script_vary(&ghost, PERSON, &random);
    Script second = script_vary(&ghost, PERSON, &random);
    Script splice = script_splice(&first, first.ticks / 2, &second, first.ticks / 2 + 5);
    assert_false(copies(first, second));
    assert_true(copies(splice, first) && copies(splice, second));
}

static void the_solvers_beat_shows_through_light_changes(void **state) {
    (void)state;
    Random random = 4;
    Script ghost = ghost_script();
    assert_true(regular(ghost));
    assert_true(regular(script_linger(&ghost, BUTTON_ALL, &random)));
    assert_true(regular(script_pause(&ghost, 0, 7)));
    assert_true(regular(script_vary(&ghost, (Hand){.nudge_percent = 15}, &random)));
    assert_true(regular(script_litter(&ghost, BUTTON_FIRE | BUTTON_UP | BUTTON_JUMP, &random)));
}

static void every_pilots_beat_is_known(void **state) {
    (void)state;
    for (int32_t i = 0; i <= STRENGTH_COUNT; i++) {
        int32_t hold_ticks = i < STRENGTH_COUNT ? STRENGTHS[i].hold_ticks : SOLVE_HOLD_TICKS;
        Random random = 5;
        Script script = {.ticks = 3000};
        for (int32_t tick = 1; tick < script.ticks; tick++)
            script.buttons[tick] = tick % hold_ticks == 1 ? (uint16_t)random_below(&random, BUTTON_FIRE)
                                                          : script.buttons[tick - 1];
        assert_true(regular(script));
    }
    Replay *raid = read_replay(SOURCE_DIR "/tests/replays/ruins/01-court.run");
    Presses *solved = presses_of(raid, 0), *nobody = presses_of(raid, 1),
            *beyond = presses_of(raid, WORLD_MAX_PLAYERS);
    assert_true(presses_are_regular(solved));
    assert_false(presses_are_regular(nobody) || presses_copy(nobody, beyond) || presses_copy(solved, nobody));
    presses_free(solved);
    presses_free(nobody);
    presses_free(beyond);
    replay_free(raid);
}

static void experts_who_race_a_ghost_are_not_held_at_any_usual_frame_rate(void **state) {
    (void)state;
    static const Hand HANDS[] = {{10, 1, 0, false}, {10, 2, 0, false}, {20, 2, 0, false}, {20, 3, 0, false}};
    Random random = 6;
    Script ghost = ghost_script(), last = ghost;
    for (int32_t i = 0; i < 20 * COUNT_OF(HANDS); i++) {
        Script run = script_vary(&ghost, HANDS[i / 20], &random);
        assert_false(regular(run) || copies(run, ghost) || copies(run, last));
        last = run;
    }
}

static void a_few_jumps_or_a_turbo_button_tell_nothing(void **state) {
    (void)state;
    Script jumps = {.ticks = 600}, turbo = {.ticks = 3000};
    for (int32_t tick = 0; tick < turbo.ticks; tick++) {
        jumps.buttons[tick] = BUTTON_RIGHT | (tick / 6 * (tick / 6) % 23 == 2 ? BUTTON_JUMP : 0);
        turbo.buttons[tick] = BUTTON_RIGHT | (tick % 12 < 6 ? BUTTON_JUMP : 0);
    }
    assert_false(regular(jumps) || copies(jumps, jumps));
    assert_false(regular(turbo) || copies(turbo, turbo));
}

static void mashing_matches_nothing(void **state) {
    (void)state;
    Random random = 7;
    Script ghost = ghost_script(), mash = {.ticks = ghost.ticks};
    for (int32_t tick = 0; tick < mash.ticks; tick++)
        mash.buttons[tick] = (uint16_t)random_below(&random, BUTTON_ALL + 1);
    assert_false(copies(mash, ghost) || copies(ghost, mash) || regular(mash));
}

static void a_levels_ghosts_are_found_by_its_id_and_hash(void **state) {
    (void)state;
    Replay *replay = read_ghost();
    uint64_t hash = replay->head.level_hash;
    Presses *run = presses_of(replay, 0);
    Ghosts ghosts = ghosts_read(LEVELS, LEVEL_ID, hash);
    assert_int_equal(ghosts.count, 7);
    assert_true(presses_copy(run, ghosts.items[0]));
    assert_int_equal(ghosts_read(LEVELS, LEVEL_ID, hash + 1).count, 0);
    assert_int_equal(ghosts_read(LEVELS, "daily", hash).count, 0);
    ghosts_free(&ghosts);
    presses_free(run);
    replay_free(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_is_caught_however_it_is_shifted),
        cmocka_unit_test(a_copy_is_caught_with_presses_nudged_added_or_taken_out),
        cmocka_unit_test(a_splice_copies_both_its_sources),
        cmocka_unit_test(the_solvers_beat_shows_through_light_changes),
        cmocka_unit_test(every_pilots_beat_is_known),
        cmocka_unit_test(experts_who_race_a_ghost_are_not_held_at_any_usual_frame_rate),
        cmocka_unit_test(a_few_jumps_or_a_turbo_button_tell_nothing),
        cmocka_unit_test(mashing_matches_nothing),
        cmocka_unit_test(a_levels_ghosts_are_found_by_its_id_and_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
