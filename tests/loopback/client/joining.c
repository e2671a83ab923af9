// The questions on the way to a server.
#include <signal.h>

#include "tests/loopback/client/driver.h"
#include "tests/loopback/os_program.h"

static ServerProcess server;

static bool knows_key(const App *app, const PublicKey *key) {
    PublicKey kept;
    bool known;
    assert_true(profile_server_key(&app->shell.user.profile, server.text.text, &kept, &known, &(Error){0}));
    return known && key_equal(&kept, key);
}

static void a_password_is_asked_for_until_it_is_right(void **state) {
    (void)state;
    Path profile = scratch_folder();
    App *app = driver_start((AppDef){.profile = profile.text, .connect = server.text.text});
    static const char *const TRIES[] = {"brioche", "pain"};
    for (int i = 0; i < COUNT_OF(TRIES); i++) {
        AWAIT(app, app->shell.connection.status.state == SESSION_NEEDS_PASSWORD && app->devices.typing);
        driver_type(app, TRIES[i]);
        driver_press(app, PRESS_CONFIRM);
    }
    await_screen(app, "rooms");
    assert_true(knows_key(app, &app->shell.connection.status.server_key));
    assert_string_equal(app->shell.user.settings.servers[0].address, server.text.text);
    driver_stop(app);
}

static void a_pasted_link_joins_and_is_kept_as_an_address(void **state) {
    (void)state;
    Path profile = scratch_folder();
    char link[128];
    snprintf(link, sizeof link, "\u00a0http://me:pain@%s/boards?level=chamber", server.text.text);
    App *app = driver_start((AppDef){.profile = profile.text, .connect = link, .password = "pain"});
    await_screen(app, "rooms");
    assert_true(knows_key(app, &app->shell.connection.status.server_key));
    assert_string_equal(app->shell.user.settings.servers[0].address, server.text.text);
    driver_stop(app);
}

static App *meet_changed_key(const Path *profile) {
    App *app =
        driver_start((AppDef){.profile = profile->text, .connect = server.text.text, .password = "pain"});
    AWAIT(app, app->shell.connection.status.state == SESSION_KEY_CHANGED);
    await_screen(app, "connecting");
    return app;
}

static void a_changed_key_is_trusted_only_by_choice(void **state) {
    (void)state;
    Path folder = scratch_folder();
    Profile profile;
    PublicKey old = key_generate().public_key;
    assert_true(profile_open(&profile, folder.text, &(Error){0}));
    assert_true(profile_trust_server(&profile, server.text.text, &old, &(Error){0}));

    App *app = meet_changed_key(&folder);
    driver_press(app, PRESS_CONFIRM);
    await_screen(app, "title");
    assert_true(knows_key(app, &old));
    driver_stop(app);

    app = meet_changed_key(&folder);
    driver_press(app, PRESS_LEFT);
    driver_press(app, PRESS_CONFIRM);
    await_screen(app, "rooms");
    assert_true(knows_key(app, &app->shell.connection.status.server_key) && !knows_key(app, &old));
    driver_stop(app);
}

static void a_level_that_the_server_lacks_is_a_message(void **state) {
    (void)state;
    Path profile = scratch_folder();
    App *app = driver_start((AppDef){
        .profile = profile.text, .connect = server.text.text, .password = "pain", .level = "nowhere"});
    await_screen(app, "popup");
    assert_contains(session_join_request(shell_session(&app->shell))->why, "nowhere");
    driver_press(app, PRESS_CONFIRM);
    await_screen(app, "rooms");
    driver_stop(app);
}

int main(void) {
    SDL_setenv("UNDERCRUST_PASSWORD", "pain", true);
    server = server_process_start(scratch_folder().text, scratch_folder().text);
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_password_is_asked_for_until_it_is_right),
                                       cmocka_unit_test(a_pasted_link_joins_and_is_kept_as_an_address),
                                       cmocka_unit_test(a_changed_key_is_trusted_only_by_choice),
                                       cmocka_unit_test(a_level_that_the_server_lacks_is_a_message)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    server_process_end(&server, SIGTERM);
    return failed;
}
