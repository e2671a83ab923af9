// A reload, an outage, a restart and a leaver, each while the player is somewhere unusual.
#include "shared/base/memory.h"
#include "shared/games/ruins/descent.h"
#include "tests/loopback/client/harness.h"

static const char STREET[] = "                        \n"
                             " S      K     K       F \n"
                             "########################\n";

static App *enter(Rig *rig, const char *level, bool spectate) {
    App *app = harness_open(rig, (AppDef){.connect = "rig"});
    harness_skip_pixels();
    await_screen(app, "rooms");
    JoinMessage join = READY;
    join.spectate = spectate;
    TEXT_COPY(join.level, level);
    game_join(&app->shell, &join);
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY) && app->shell.game->view->countdown_ticks == 0);
    harness_set_rate(5);
    return app;
}

// The new level moves every other in the list.
static void reload_and_stall(App *app, Rig *rig) {
    int32_t count = session_welcome(shell_session(&app->shell))->level_count;
    rig_add_text(rig, "added", MODE_RUINS, "S * X\n");
    daemon_reload(rig->daemon);
    PLAY_UNTIL(app, (os_sleep_us(1000), session_welcome(shell_session(&app->shell))->level_count > count));
    rig->frozen = true;
    PLAY_UNTIL(app, session_status(shell_session(&app->shell))->state != SESSION_ONLINE);
    rig->frozen = false;
    PLAY_UNTIL(app, session_status(shell_session(&app->shell))->state == SESSION_ONLINE);
    harness_run(app, 1);
}

static void restart_server(App *app, Rig *rig) {
    rig_stop(rig);
    harness_run(app, 1);
    rig_start(rig);
    PLAY_UNTIL(app, shell_session(&app->shell) &&
                        session_status(shell_session(&app->shell))->state == SESSION_ONLINE);
    harness_run(app, 2);
}

static void a_relic_can_still_be_taken(void **state) {
    Rig *rig = *state;
    rig_add_shaft(rig, "shaft");
    rig_start(rig);
    App *app = enter(rig, "shaft", false);
    harness_set_rate(20);
    driver_hold(app, PRESS_RIGHT, true);
    PLAY_UNTIL(app, shown("Take a relic"));
    driver_hold(app, PRESS_RIGHT, false);
    harness_set_rate(5);
    Guest *late = rig_player(rig, "Late", "shaft", CLEAN);
    reload_and_stall(app, rig);
    guest_quit(late);
    harness_run(app, 1);
    driver_press(app, PRESS_CONFIRM);
    PLAY_UNTIL(app, descent_state(app->shell.game->scene.world)->delvers[0].relics != 0);
    restart_server(app, rig);
    PLAY_UNTIL(app, game_in_play(&app->shell));
    driver_stop(app);
}

static void the_camp_stays_open_and_its_vote_counts(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    App *app = enter(rig, "ruins/01-court", false);
    Guest *friend = rig_player(rig, "Friend", "ruins/01-court", CLEAN);
    levels_open_vote(&app->shell);
    session_vote(friend->session, "descent");
    PLAY_UNTIL(app, shown("1 of 2"));
    reload_and_stall(app, rig);
    assert_true(on_top(app, "camp"));
    session_vote(friend->session, "descent");
    click_on(app, "1 of 2");
    PLAY_UNTIL(app, game_in_play(&app->shell) && game_mode(app->shell.game) == MODE_DESCENT);
    levels_open_vote(&app->shell);
    restart_server(app, rig);
    PLAY_UNTIL(app, game_in_play(&app->shell));
    assert_string_equal(app->shell.game->view->info.level_id, "descent");
    driver_stop(app);
}

static void watch(Rig *rig, const char *level) {
    rig_start(rig);
    Guest *first = rig_player(rig, "First", level, CLEAN);
    rig_player(rig, "Second", level, CLEAN);
    App *app = enter(rig, level, true);
    PLAY_UNTIL(app, shown("Watching") && app->shell.game->followed == 0);
    reload_and_stall(app, rig);
    guest_quit(first);
    PLAY_UNTIL(app, shown("Watching") && app->shell.game->followed == 1 && app->shell.game->scene.slot == 1);
    driver_stop(app);
}

static void a_spectator_of_the_descent_goes_on_to_whoever_is_left(void **state) {
    watch(*state, "descent");
}

static void so_does_one_of_the_chamber(void **state) {
    watch(*state, "chamber");
}

static App *on_the_street(Rig *rig) {
    rig_add_text(rig, "street", MODE_RACE, STREET);
    rig_start(rig);
    return enter(rig, "street", false);
}

static void finish(App *app) {
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, app->shell.game->view->outcome == OUTCOME_WON);
    key_set(app, SDL_SCANCODE_D, false);
}

static void a_finisher_gets_their_results_back_when_the_watched_racer_leaves(void **state) {
    Rig *rig = *state;
    App *app = on_the_street(rig);
    Guest *slow = rig_player(rig, "Slow", "street", CLEAN);
    slow->held.buttons = BUTTON_LEFT | BUTTON_RIGHT;
    finish(app);
    PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS) && app->shell.keys_rested);
    click_on(app, "Watch");
    PLAY_UNTIL(app, shown("Watching"));
    reload_and_stall(app, rig);
    assert_true(shown("Watching"));
    guest_quit(slow);
    PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS));
    assert_int_equal(game_result(shell_session(&app->shell), app->shell.game)->verdict, VERDICT_RANKED);
    driver_stop(app);
}

static void practice_keeps_its_checkpoint_until_the_level_loses_it(void **state) {
    Rig *rig = *state;
    App *app = on_the_street(rig);
    Game *game = app->shell.game;
    training_open(&app->shell, game);
    click_on(app, "▶");
    click_on(app, "Go");
    PLAY_UNTIL(app, game_in_play(&app->shell) && shown("not ranked"));
    reload_and_stall(app, rig);
    assert_true(shown("not ranked") && game_player(game)->checkpoint == game->checkpoint &&
                game->checkpoint > 0);
    rig_add_text(rig, "street", MODE_RACE, SPRINT);
    daemon_reload(rig->daemon);
    PLAY_UNTIL(app, (os_sleep_us(1000), game->view && game->view->level->width < 20));
    finish(app);
    PLAY_UNTIL(app, (os_sleep_us(1000),
                     game_result(shell_session(&app->shell), game) &&
                         game_result(shell_session(&app->shell), game)->verdict == VERDICT_RANKED));
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_relic_can_still_be_taken),
        rig_test(the_camp_stays_open_and_its_vote_counts),
        rig_test(a_spectator_of_the_descent_goes_on_to_whoever_is_left),
        rig_test(so_does_one_of_the_chamber),
        rig_test(a_finisher_gets_their_results_back_when_the_watched_racer_leaves),
        rig_test(practice_keeps_its_checkpoint_until_the_level_loses_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
