// The daily course in the menus.
#include "tests/loopback/client/harness.h"

static void it_leads_the_list_and_its_boards_step_through_the_days(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.connect = "rig"});
    await_screen(app, "rooms");
    Session *session = shell_session(&app->shell);
    int32_t today = session_welcome(session)->today;
    levels_open(&app->shell, &(JoinMessage){.ready = true});
    await_screen(app, "levels");
    assert_true(shown("ui/daily") == 1 && shown("min left") == 1 && !shown("A new one in"));
    driver_press(app, PRESS_UP);
    PLAY_UNTIL(app, shown(day_to_text(today).text) && shown("A new one in"));

    click_on(app, "Leaderboards");
    PLAY_UNTIL(app, shown("Nobody yet"));
    click_on(app, "◀");
    PLAY_UNTIL(app, shown("on that day") && shown(day_to_text(today - 1).text));
    PLAY_UNTIL(app, session_board(session) && session_board(session)->query.day == today - 1);
    for (int i = 0; i < 2; i++) click_on(app, "▶");
    PLAY_UNTIL(app,
               shown("Nobody yet") && session_board(session) && session_board(session)->query.day == today);

    driver_press(app, PRESS_BACK);
    await_screen(app, "levels");
    click_on(app, "Today");
    PLAY_UNTIL(app, session_game(session) && session_game(session)->info.day == today);
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(it_leads_the_list_and_its_boards_step_through_the_days)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
