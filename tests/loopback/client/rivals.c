// What a racer has to measure themselves against: ghosts, checkpoints, the progress bar and other racers.
#include "shared/import/save.h"
#include "shared/medals/award.h"
#include "tests/loopback/client/harness.h"

enum { LESSON_SLIDE = 25 };

static const char STREET[] = "                                                            \n"
                             " S                  K         b         K                 F \n"
                             "############################################################\n";

static App *racer(Rig *rig, AppDef def) {
    def.connect = "rig";
    def.level = "street";
    App *app = harness_open(rig, def);
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY) && app->shell.game->view->countdown_ticks == 0);
    return app;
}

static int32_t tick_of(const App *app) {
    return app->shell.game->scene.world->head.tick;
}

static void run_to_the_flag(App *app) {
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, app->shell.game->view->outcome == OUTCOME_WON);
    key_set(app, SDL_SCANCODE_D, false);
}

// The street is on the server with its medals, and in the profile with their ghosts.
static App *racer_with_ghosts(Rig *rig) {
    static Path profile;
    profile = scratch_folder();
    Path file = path_join(profile.text, "levels/street.tmx");
    Level *level = level_from_text(MODE_RACE, STREET);
    LevelRuns runs;
    Error error;
    assert_true(medals_award(level, &runs, &error) && runs_write(file.text, &runs, &error) &&
                level_save(level, file.text, &error));
    runs_free(&runs);
    rig_add_level(rig, "street", level);
    rig_start(rig);
    return racer(rig, (AppDef){.profile = profile.text});
}

static void the_next_medals_ghost_runs_beside_the_player(void **state) {
    App *app = racer_with_ghosts(*state);
    const Game *game = app->shell.game;
    assert_true(game->medal.ghost && game->medal.medal == MEDAL_BRONZE);
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, shown("Bronze"));
    key_tap(app, SDL_SCANCODE_R);
    run_to_the_flag(app);
    PLAY_UNTIL(app, game->pacer.ghost);
    key_tap(app, SDL_SCANCODE_R);
    assert_int_equal(game->medal.medal, MEDAL_GOLD);
    driver_stop(app);
}

static void a_new_board_has_the_medals_ghosts_to_race(void **state) {
    App *app = racer_with_ghosts(*state);
    key_tap(app, SDL_SCANCODE_ESCAPE);
    click_on(app, "Leaderboards");
    PLAY_UNTIL(app, shown("Author") && shown("Gold") && shown("Silver") && shown("Bronze"));
    click_on(app, "Author");
    click_on(app, "Race it");
    PLAY_UNTIL(app, game_in_play(&app->shell) && shown("Ghost: Author"));
    assert_null(app->shell.game->medal.ghost);
    driver_stop(app);
}

static void a_replay_shows_its_keys(void **state) {
    App *app = racer_with_ghosts(*state);
    watch_open(&app->shell, medal_ghost(&app->shell.user, app->shell.game->view->level->hash, MEDAL_AUTHOR));
    PLAY_UNTIL(app, shown("ui/key_right 1") && shown("ui/key_slide 1") && shown("ui/key_left 0"));
    PLAY_UNTIL(app, shown("ui/key_slide 0") && !shown("ui/key_fire"));
    driver_stop(app);
}

static void practice_begins_at_a_checkpoint_and_is_not_ranked(void **state) {
    Rig *rig = *state;
    App *app = racer_with_ghosts(rig);
    const Game *game = app->shell.game;
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, game->scene.focus_x > 42 * TILE_PX);
    key_set(app, SDL_SCANCODE_D, false);
    key_tap(app, SDL_SCANCODE_ESCAPE);
    click_on(app, "Checkpoints");
    PLAY_UNTIL(app, shown("Checkpoint 2 of 2"));
    click_on(app, "Go");
    for (int attempt = 0; attempt < 2; attempt++) {
        PLAY_UNTIL(app, game_in_play(&app->shell) && game->view->outcome == OUTCOME_PLAYING);
        harness_run(app, 0.5);
        assert_int_equal((int)game->scene.focus_x / TILE_PX, 40);
        assert_int_equal(tick_of(app), pacer_split(game, game->checkpoint - 1));
        assert_true(shown("not ranked"));
        run_to_the_flag(app);
    }
    harness_run(app, 2);
    assert_true(!session_result(shell_session(&app->shell)) && game_own_entry(game)->ticks == 0);

    key_tap(app, SDL_SCANCODE_ESCAPE);
    click_on(app, "Checkpoints");
    click_on(app, "▶");
    PLAY_UNTIL(app, shown("The start"));
    click_on(app, "Go");
    PLAY_UNTIL(app, game_in_play(&app->shell) && tick_of(app) == 0);
    run_to_the_flag(app);
    PLAY_UNTIL(app, game_result(shell_session(&app->shell), game) &&
                        game_result(shell_session(&app->shell), game)->verdict == VERDICT_RANKED);
    driver_stop(app);
}

static void the_bar_gives_the_gap_and_a_finisher_watches_the_others(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "street", MODE_RACE, STREET);
    rig_start(rig);
    App *app = racer(rig, (AppDef){0});
    const Game *game = app->shell.game;
    Guest *slow = rig_player(rig, "Slow", "street", CLEAN);
    key_set(app, SDL_SCANCODE_D, true);
    harness_run(app, 1.4);
    slow->held.buttons = BUTTON_RIGHT;
    harness_run(app, 2.5);
    assert_true(shown("-1.5") || shown("-1.6") || shown("-1.7")); // a rival is drawn a little in the past
    slow->held.buttons = 0;
    run_to_the_flag(app);
    PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS));
    click_on(app, "Watch");
    PLAY_UNTIL(app,
               shown("Watching") && game->scene.world->head.tick > 0 && game->scene.focus_x < 40 * TILE_PX);
    assert_int_equal(game->scene.world->head.loot, 0); // their loaf is still there
    key_tap(app, SDL_SCANCODE_ESCAPE);
    PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS));
    click_on(app, "Watch");
    PLAY_UNTIL(app, shown("Watching"));
    slow->held.buttons = BUTTON_RIGHT;
    PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS) && guest_verdict(slow));
    assert_int_equal(session_stats(shell_session(&app->shell)).corrections, 0);
    driver_stop(app);
}

static void the_slide_key_slides_and_is_taught(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "street", MODE_RACE, STREET);
    rig_start(rig);
    App *app = racer(rig, (AppDef){0});
    app->shell.user.settings.lessons = (1 << LESSON_SLIDE) - 1;
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, shown("Slide, for speed"));
    key_tap(app, SDL_SCANCODE_LSHIFT);
    PLAY_UNTIL(app, game_player(app->shell.game)->state == PLAYER_SLIDING);
    driver_stop(app);
}

static void one_who_is_stuck_is_told_the_way_each_time(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "street", MODE_RACE,
                 "         F\n        ##\n        ##\n        ##\n        ##\n S    AA##\n##########\n");
    rig_start(rig);
    App *app = racer(rig, (AppDef){0});
    app->shell.user.settings.lessons = UINT64_MAX;
    harness_set_rate(10);
    key_set(app, SDL_SCANCODE_D, true);
    for (int attempt = 0; attempt < 2; attempt++) {
        harness_run(app, 2);
        assert_false(shown("awning"));
        PLAY_UNTIL(app, shown("land on an awning"));
        key_tap(app, SDL_SCANCODE_R);
    }
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(the_next_medals_ghost_runs_beside_the_player),
                                       rig_test(a_new_board_has_the_medals_ghosts_to_race),
                                       rig_test(a_replay_shows_its_keys),
                                       rig_test(practice_begins_at_a_checkpoint_and_is_not_ranked),
                                       rig_test(the_bar_gives_the_gap_and_a_finisher_watches_the_others),
                                       rig_test(the_slide_key_slides_and_is_taught),
                                       rig_test(one_who_is_stuck_is_told_the_way_each_time)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
