// The game on a profile that it cannot write, or that another window has.
#include "client/app/own_server.h"
#include "tests/loopback/client/driver.h"

static void a_profile_that_cannot_be_made_is_a_message_and_then_a_game(void **state) {
    (void)state;
    Path level = path_join(scratch_folder().text, "tiny.csv"), profile = path_join(level.text, "profile");
    write_text(level.text, TINY_LEVEL);
    App *app = driver_start((AppDef){.profile = profile.text, .level = level.text});
    await_screen(app, "popup");
    driver_press(app, PRESS_CONFIRM);
    await_play(app);
    Path stand_in = app->shell.user.profile.stand_in;
    assert_true(os_exists(stand_in.text));
    driver_stop(app);
    assert_false(os_exists(stand_in.text));
}

static void a_change_in_one_window_leaves_the_others(void **state) {
    (void)state;
    Path profile = scratch_folder();
    App *app = driver_start((AppDef){.profile = profile.text});
    Settings other = app->shell.user.settings;
    other.brightness = 5;
    assert_true(settings_save(&other, profile.text, &(Error){0}));
    app->shell.user.settings.music_volume = 10;
    user_keep_settings(&app->shell.user);
    driver_stop(app);
    assert_int_equal(settings_load(&other, profile.text, &(Error){0}), SETTINGS_READ);
    assert_true(other.brightness == 5 && other.music_volume == 10);
}

static void a_second_solo_game_is_told_of_the_first_and_leaves_its_log(void **state) {
    (void)state;
    Profile profile;
    Error error;
    assert_true(profile_open(&profile, scratch_folder().text, &error));
    const OwnServerDef def = {.profile = &profile};
    OwnServer *first = own_server_create(&def, &error);
    assert_non_null(first);
    Path log = path_join(profile.folder.text, "server.log");
    write_text(log.text, "the first's");
    uint64_t stamp = os_file_stamp(log.text);
    OwnServer *second = own_server_create(&def, &error);
    own_server_destroy(first);
    assert_null(second);
    assert_contains(error.text, "Another window");
    assert_int_equal(os_file_stamp(log.text), stamp);
    second = own_server_create(&def, &error);
    assert_non_null(second);
    own_server_destroy(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_profile_that_cannot_be_made_is_a_message_and_then_a_game),
        cmocka_unit_test(a_change_in_one_window_leaves_the_others),
        cmocka_unit_test(a_second_solo_game_is_told_of_the_first_and_leaves_its_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
