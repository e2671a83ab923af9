// From the editor to a level's code: the author's run, and the way to the server.
#include "shared/import/save.h"
#include "shared/level/starter.h"
#include "tests/loopback/client/harness.h"

static Path file;

static void settle_on(App *app, const char *screen) {
    PLAY_UNTIL(app, on_top(app, screen));
    harness_run(app, 0.3);
}

// It takes the level over.
static App *edit(Rig *rig, Level *level) {
    rig->source.solo = true;
    rig_start(rig);
    file = path_join(scratch_folder().text, "mine.tmx");
    strcpy(level->look.title, "Short Crust");
    assert_true(level_save(level, file.text, &(Error){0}));
    level_free(level);
    App *app = harness_open(rig, (AppDef){.edit = file.text});
    settle_on(app, "editor");
    return app;
}

static void ask_to_publish(App *app) {
    click_on(app, "Menu");
    click_on(app, "Publish");
    settle_on(app, "publishing");
}

static void run_right(App *app, double after_seconds, const char *back_to) {
    PLAY_UNTIL(app, game_in_play(&app->shell) && app->shell.game->view);
    key_set(app, SDL_SCANCODE_A, after_seconds > 0);
    harness_run(app, after_seconds);
    key_set(app, SDL_SCANCODE_A, false);
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, app->shell.game->view->outcome == OUTCOME_WON);
    key_set(app, SDL_SCANCODE_D, false);
    settle_on(app, back_to);
}

static int32_t best_ticks(App *app, uint64_t hash) {
    Replay *best = trial_best(&app->shell.user.profile, hash);
    int32_t ticks = best ? best->head.ticks : 0;
    assert_true(!best || replay_verify(best, best->level, app->shell.scratch, &(Error){0}));
    replay_free(best);
    return ticks;
}

static void only_the_best_whole_run_of_this_version_counts(void **state) {
    Level *level = level_from_text(MODE_RACE, SPRINT);
    App *app = edit(*state, level);
    key_tap(app, SDL_SCANCODE_RIGHT);
    key_tap(app, SDL_SCANCODE_F5); // from the cursor
    run_right(app, 0, "editor");
    ask_to_publish(app);
    assert_true(shown("Finish it first"));

    click_on(app, "Play it now");
    PLAY_UNTIL(app, game_in_play(&app->shell) && app->shell.game->view);
    uint64_t hash = app->shell.game->view->level->hash;
    key_set(app, SDL_SCANCODE_D, true);
    harness_run(app, 0.2);
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_HIDDEN}});
    key_set(app, SDL_SCANCODE_D, false);
    settle_on(app, "pause");
    key_tap(app, SDL_SCANCODE_ESCAPE);
    run_right(app, 0, "publishing");
    assert_true(shown("Finish it first") && shown("was paused"));

    int32_t ticks[3];
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        click_on(app, i == 0 ? "Play it now" : "Play for a better time");
        run_right(app, i == 1 ? 0 : 0.1, "publishing");
        ticks[i] = best_ticks(app, hash);
    }
    assert_true(ticks[0] > ticks[1] && ticks[2] == ticks[1] && shown(ticks_to_text(ticks[1]).text));

    key_tap(app, SDL_SCANCODE_ESCAPE);
    settle_on(app, "editor");
    key_tap(app, SDL_SCANCODE_UP);
    key_tap(app, SDL_SCANCODE_SPACE);
    ask_to_publish(app);
    assert_true(shown("Finish it first"));
    driver_stop(app);
}

static void a_shared_world_is_recorded_through_slow_frames(void **state) {
    App *app = edit(
        *state, level_from_text(MODE_RUINS,
                                "######################\n#S       *          X#\n######################\n"));
    ask_to_publish(app);
    click_on(app, "Play it now");
    PLAY_UNTIL(app, game_in_play(&app->shell) && app->shell.game->view);
    uint64_t hash = app->shell.game->view->level->hash;
    PLAY_UNTIL(app,
               app->shell.game->view->countdown_ticks == 0 && app->shell.game->scene.world->head.tick > 0);
    static const int RATES[] = {60, 60, 60, 9, 60, 60, 14, 60, 60, 60, 3};
    for (int frame = 0; app->shell.game->view->outcome == OUTCOME_PLAYING; frame++) {
        assert_true(frame < 2000);
        harness_set_rate(RATES[frame % COUNT_OF(RATES)]);
        key_set(app, SDL_SCANCODE_D, frame % 5 != 0);
    }
    assert_true(session_stats(shell_session(&app->shell)).late_inputs > 0);
    int32_t ticks = session_confirmed_world(shell_session(&app->shell))->head.tick;
    assert_int_equal(best_ticks(app, hash), ticks);
    driver_stop(app);
}

static void an_arena_is_finished_by_a_round_against_bots(void **state) {
    App *app = edit(*state, level_starter(MODE_SCRAMBLE));
    ask_to_publish(app);
    click_on(app, "Play it now");
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY) && app->shell.game->members > 1);
    harness_set_rate(4);
    harness_run(app, 60);
    settle_on(app, "publishing");
    assert_true(shown("Publish it"));
    driver_stop(app);
}

static void a_published_level_gets_a_code_and_the_draft_stays(void **state) {
    App *app = edit(*state, level_from_text(MODE_RACE, SPRINT));
    key_tap(app, SDL_SCANCODE_UP);
    key_tap(app, SDL_SCANCODE_SPACE);
    harness_run(app, 0.2);
    assert_false(shown("Saved"));
    click_on(app, "Play");
    run_right(app, 0, "editor");
    ask_to_publish(app);
    driver_type(app, "rig");
    click_on(app, "Publish it");
    PLAY_UNTIL(app, shown("waiting for review"));
    click_on(app, "Copy the code");
    char *code = SDL_GetClipboardText();
    assert_true(name_is_code(code) && shown(code));
    click_on(app, "Back to the editor");
    settle_on(app, "editor");
    assert_true(shown("Save") && !shown("Saved"));
    Guest *friend = rig_player(*state, "Friend", code, CLEAN);
    assert_true(best_ticks(app, guest_game(friend)->level->hash) > 0);
    SDL_free(code);
    driver_stop(app);
}

int main(void) {
    harness_skip_pixels();
    const struct CMUnitTest tests[] = {rig_test(only_the_best_whole_run_of_this_version_counts),
                                       rig_test(a_shared_world_is_recorded_through_slow_frames),
                                       rig_test(an_arena_is_finished_by_a_round_against_bots),
                                       rig_test(a_published_level_gets_a_code_and_the_draft_stays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
