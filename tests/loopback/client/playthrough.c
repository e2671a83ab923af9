// From the title, through a finished level, to its board.
#include "client/screens/game/game.h"
#include "tests/loopback/client/driver.h"

// A newcomer, but for a level of their own that the level select opens on.
static Path new_profile(void) {
    Path folder = scratch_folder();
    write_text(path_join(folder.text, "levels/tiny.csv").text, TINY_LEVEL);
    write_text(path_join(folder.text, "settings.json").text,
               "{\"format\": 1, \"name\": \"Zoë\", \"last_level\": \"tiny\"}");
    return folder;
}

static void three_presses_to_play(App *app) {
    static const char *const SCREENS[] = {"title", "story", "levels"};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        await_screen(app, SCREENS[i]);
        driver_press(app, i == 1 ? PRESS_BACK : PRESS_CONFIRM);
    }
    await_play(app);
}

static ResultMessage run_to_the_flag(App *app) {
    driver_hold(app, PRESS_RIGHT, true);
    AWAIT(app, app->shell.game->view->outcome == OUTCOME_WON);
    driver_hold(app, PRESS_RIGHT, false);
    AWAIT(app, game_result(shell_session(&app->shell), app->shell.game) &&
                   game_result(shell_session(&app->shell), app->shell.game)->verdict != VERDICT_WAITING);
    return *game_result(shell_session(&app->shell), app->shell.game);
}

static void play_through(bool with_pad) {
    Path profile = new_profile();
    App *app = driver_start((AppDef){.profile = profile.text});
    if (with_pad) driver_plug_gamepad(app);
    three_presses_to_play(app);
    ResultMessage result = run_to_the_flag(app);
    assert_int_equal(result.verdict, VERDICT_RANKED);

    AWAIT(app, app->shell.game->stage == STAGE_RESULTS && app->shell.game->stage_seconds > 0.5F);
    driver_press(app, PRESS_DOWN);
    driver_press(app, PRESS_LEFT);
    driver_press(app, PRESS_CONFIRM);
    await_screen(app, "boards");
    AWAIT(app, session_board(shell_session(&app->shell)));
    const BoardMessage *board = session_board(shell_session(&app->shell));
    assert_int_equal(board->total, 1);
    assert_string_equal(board->rows[0].name, "Zoë");
    assert_true(board->rows[0].own && board->rows[0].ticks == result.ticks && board->rows[0].loot == 2);
    assert_int_equal(app->devices.last, with_pad ? DEVICE_PAD : DEVICE_KEYBOARD);

    await_screen(app, "boards");
    driver_press(app, PRESS_CONFIRM);
    await_screen(app, "popup");
    driver_press(app, PRESS_CONFIRM);
    await_screen(app, "replay");
    driver_stop(app);
}

static void by_keyboard(void **state) {
    (void)state;
    play_through(false);
}

static void by_gamepad(void **state) {
    (void)state;
    play_through(true);
}

static void the_best_run_becomes_the_ghost_and_a_pause_makes_practice(void **state) {
    (void)state;
    Path profile = new_profile();
    App *app = driver_start((AppDef){.profile = profile.text, .level = "tiny"});
    await_play(app);
    ResultMessage best = run_to_the_flag(app);
    driver_press(app, PRESS_RESTART);
    AWAIT(app, app->shell.game->pacer.ghost);
    assert_int_equal(app->shell.game->pacer.replay->head.ticks, best.ticks);

    driver_press(app, PRESS_LEFT);
    driver_press(app, PRESS_MENU);
    await_screen(app, "pause");
    int32_t tick = app->shell.game->scene.world->head.tick;
    for (int frame = 0; frame < 5; frame++) app_frame(app);
    assert_true(tick > 0 && app->shell.game->scene.world->head.tick == tick);
    driver_press(app, PRESS_CONFIRM);
    assert_int_equal(run_to_the_flag(app).verdict, VERDICT_UNRANKED);
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_keyboard), cmocka_unit_test(by_gamepad),
        cmocka_unit_test(the_best_run_becomes_the_ghost_and_a_pause_makes_practice)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
