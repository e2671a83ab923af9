// The desk's pages and the playlist's on a phone, and where their buttons lead.
#include "client/screens/desk/desk.h"
#include "shared/base/memory.h"
#include "tests/loopback/client/phone.h"

static App *enter_as_host(Rig *rig, const char *settings) {
    static Path profile;
    Profile opened;
    profile = scratch_folder();
    assert_true(profile_open(&opened, profile.text, &(Error){0}));
    char text[NOTE_SIZE];
    snprintf(text, sizeof text, "%s\nowner = %s\n", settings, key_to_text(&opened.key.public_key).text);
    rig_configure(rig, text);
    rig_start(rig);
    App *app = phone_open(rig, SMALL_PHONE, (AppDef){.connect = "rig", .profile = profile.text});
    PLAY_UNTIL(app, on_top(app, "rooms"));
    return app;
}

static void open_page(App *app, const char *line, const char *then_shown) {
    desk_open(&app->shell, line);
    PLAY_UNTIL(app, on_top(app, "desk") && shown(then_shown));
}

static void a_row_leads_to_a_board_a_run_and_a_room(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    App *app = enter_as_host(rig, "");
    desk_open(&app->shell, "schedule Crumbs now +1h sprint");
    PLAY_UNTIL(app, !on_top(app, "ordering"));
    Guest *rival = rig_player(rig, "Rival", "sprint", CLEAN);
    rival->held.buttons = BUTTON_RIGHT;
    PLAY_UNTIL(app, guest_verdict(rival));
    open_page(app, "cup 1", "Watch the best");
    tap_on(app, "Boards");
    PLAY_UNTIL(app, on_top(app, "boards") && shown("Rival"));
    tap_on(app, "Back");
    tap_on(app, "Watch the best");
    PLAY_UNTIL(app, on_top(app, "replay") && shown("Rival"));
    tap_on(app, "Back");
    open_page(app, "rooms", guest_game(rival)->info.room);
    tap_on(app, "Watch");
    PLAY_UNTIL(app, app->shell.game && app->shell.game->view);
    assert_int_equal(app->shell.game->view->info.slot, -1);
    assert_string_equal(app->shell.game->view->info.room, guest_game(rival)->info.room);
    driver_stop(app);
}

static void a_long_list_turns_its_pages_and_a_toast_keeps_off_them(void **state) {
    App *app = enter_as_host(*state, "publishing = open");
    Guest *author = rig_connect(*state, &(GuestDef){.name = "Odile"});
    for (int i = 0; i <= ANSWER_LEVELS; i++)
        publish_sprint(author, aim_to_text(AIM_LOOT, 100 + i).text, 4 + i);
    open_page(app, "levels new", "1–12 of 13");
    tap_on(app, "Next");
    PLAY_UNTIL(app, shown("13–13 of 13") && shown("100"));
    tap_on(app, "Previous");
    PLAY_UNTIL(app, shown("1–12 of 13"));
    Ui *ui = &app->shell.ui;
    ui_toast(ui, "Some news");
    harness_run(app, 0.5);
    for (int i = 0; i < ui->target_count; i++)
        assert_true(ui_to_window(ui, ui->targets[i]).y >
                    place_of("Some news").y + ROW_HEIGHT * app->canvas->scale / 2);
    driver_stop(app);
}

static void a_playlist_is_built_on_rows_for_fingers_and_its_chat_can_be_read(void **state) {
    App *app = enter_as_host(*state, "");
    game_join(&app->shell, &(JoinMessage){.room = "Hall", .mode = -1});
    PLAY_UNTIL(app, at_stage(app, STAGE_LOBBY));
    tap_on(app, "Playlist");
    tap_on(app, "Surprise us");
    harness_run(app, 0.2);
    const Ui *ui = &app->shell.ui;
    for (int i = 0; i < ui->widget_count; i++) assert_true(ui->widgets[i].h > ROW_HEIGHT);
    assert_true(place_of("Start!").y > place_of("of 16 rounds").y);
    tap_on(app, "Start!");
    PLAY_UNTIL(app, shown("Au menu") && shown("starts a playlist"));
    assert_true(place_of("starts a playlist").x < app->canvas->window_width / 2);
    driver_stop(app);
}

static void a_server_without_levels_says_so_on_each_tab(void **state) {
    App *app = enter_as_host(*state, "built-in-levels = no\npublishing = off");
    tap_on(app, "Pick a level");
    for (int i = 0; LOOKS[i]; i++) {
        tap_on(app, LOOKS[i]->menu.tab);
        PLAY_UNTIL(app, shown("no levels of this kind"));
    }
    driver_stop(app);
}

int main(void) {
    harness_skip_pixels();
    const struct CMUnitTest tests[] = {
        rig_test(a_row_leads_to_a_board_a_run_and_a_room),
        rig_test(a_long_list_turns_its_pages_and_a_toast_keeps_off_them),
        rig_test(a_playlist_is_built_on_rows_for_fingers_and_its_chat_can_be_read),
        rig_test(a_server_without_levels_says_so_on_each_tab)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
