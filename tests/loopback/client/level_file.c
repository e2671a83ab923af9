// Practising a level file while it is being edited elsewhere.
#include "client/screens/game/game.h"
#include "tests/loopback/client/driver.h"

static const char LONG_STREET[] = "-1,-1,-1,-1,-1,-1,-1,-1,3\n"
                                  "-1,-1,-1,-1,-1,-1,-1,29,29\n"
                                  "-1,38,-1,-1,-1,-1,-1,29,29\n"
                                  "29,29,29,29,29,29,29,29,29\n";
static const char WITH_BREAD[] = "34,-1,-1,-1,-1,-1,-1,-1,3\n"
                                 "-1,-1,-1,-1,-1,-1,-1,29,29\n"
                                 "-1,38,-1,-1,-1,-1,-1,29,29\n"
                                 "29,29,29,29,29,29,29,29,29\n";

static int32_t column(const App *app) {
    return app->shell.game->view ? (int32_t)app->shell.game->scene.focus_x / TILE_PX : -1;
}

static void a_saved_file_reloads_in_place_and_a_broken_one_waits(void **state) {
    (void)state;
    Path profile = scratch_folder(), file = path_join(profile.text, "street.csv");
    write_text(file.text, LONG_STREET);
    App *app = driver_start((AppDef){.profile = profile.text, .level = file.text});
    await_play(app);
    assert_true(app->shell.game->view->practice);
    driver_hold(app, PRESS_RIGHT, true);
    AWAIT(app, column(app) == 6);
    driver_hold(app, PRESS_RIGHT, false);

    write_text(file.text, "-1,-1\n29,29\n");
    AWAIT(app, app->shell.game->practice.broken.text[0]);
    assert_contains(app->shell.game->practice.broken.text, "start");
    assert_int_equal(column(app), 6);

    write_text(file.text, WITH_BREAD);
    AWAIT(app, app->shell.game->view && app->shell.game->view->level->pickups.count == 1);
    assert_int_equal(column(app), 6);
    assert_string_equal(app->shell.game->practice.broken.text, "");
    write_text(file.text, LONG_STREET);
    AWAIT(app, app->shell.game->view && app->shell.game->view->level->pickups.count == 0);
    assert_int_equal(column(app), 6);
    driver_press(app, PRESS_RESTART);
    AWAIT(app, column(app) == 1);
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_file_reloads_in_place_and_a_broken_one_waits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
