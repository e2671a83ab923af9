// Menus under a finger. The walk shows that every screen can be reached and left.
#include "shared/base/memory.h"
#include "tests/loopback/client/phone.h"

static App *at_the_title(void **state) {
    rig_add_text(*state, "sprint", MODE_RACE, SPRINT);
    rig_start(*state);
    App *app = phone_open(*state, SMALL_PHONE, (AppDef){0});
    app->shell.user.settings.story_seen = true;
    harness_run(app, 0.5);
    return app;
}

static void drag(App *app, SDL_Point from, int right_dots, int down_dots) {
    enum { FRAMES = 4 };
    finger_down(app, RIGHT_THUMB, from);
    for (int frame = 0; frame < FRAMES; frame++) {
        app_frame(app);
        finger_slide(app, RIGHT_THUMB, right_dots / FRAMES, down_dots / FRAMES);
    }
    finger_up(app, RIGHT_THUMB);
    harness_run(app, 0.1);
}

static void a_near_miss_counts_and_a_far_one_or_a_drag_does_not(void **state) {
    App *app = at_the_title(state);
    SDL_Point settings = place_of("Settings");
    int point = SMALL_PHONE.density;
    tap_at(app, (SDL_Point){settings.x, settings.y - 60 * point});
    drag(app, settings, 0, -16);
    assert_true(on_top(app, "title"));
    tap_at(app, (SDL_Point){settings.x, settings.y - 25 * point});
    assert_true(on_top(app, "settings"));
    driver_stop(app);
}

static void a_slider_follows_a_finger_and_a_list_scrolls_under_one(void **state) {
    App *app = at_the_title(state);
    const Settings *settings = &app->shell.user.settings;
    tap_on(app, "Settings");
    tap_on(app, "Music");
    assert_int_equal(settings->music_volume, 70);
    SDL_Point knob = place_of("70");
    knob.x -= 40 * app->canvas->scale;
    drag(app, knob, -120, 40);
    assert_true(settings->music_volume == 0 && settings->effects_volume == 100);
    tap_at(app, knob);
    assert_in_range(settings->music_volume, 40, 80);
    int volume = settings->music_volume;
    drag(app, (SDL_Point){app->canvas->window_width - 9, knob.y}, -20, 0); // far from any row
    assert_int_equal(settings->music_volume, volume);
    tap_on(app, "Stick on the right");
    assert_true(settings->left_handed);

    tap_on(app, "Controls");
    harness_run(app, 0.5);
    assert_true(shown("Up, climb") && !shown("Blowtorch"));
    drag(app, place_of("Fire"), 0, -120);
    assert_true(on_top(app, "controls") && !shown("Up, climb") && shown("Blowtorch"));
    drag(app, place_of("Pistol"), 0, 120);
    assert_true(shown("Up, climb"));

    Bindings before = settings->bindings;
    tap_on(app, "Space");
    assert_true(on_top(app, "listening"));
    tap_on(app, "Press a key");
    assert_true(on_top(app, "controls"));
    assert_memory_equal(&before, &settings->bindings, sizeof before);
    driver_stop(app);
}

static void a_first_tap_shows_a_level_and_a_second_or_the_button_plays_it(void **state) {
    App *app = at_the_title(state);
    tap_on(app, "Play");
    await_screen(app, "levels");
    for (int by_button = 0; by_button < 2; by_button++) {
        const char *id = by_button ? "paris/01-montmartre" : "paris/04-seine";
        const char *title = entry_title(session_welcome(shell_session(&app->shell)), id);
        tap_on(app, title);
        assert_true(on_top(app, "levels") && shown(title) == 2);
        tap_on(app, by_button ? "Play" : title);
        PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
        assert_string_equal(app->shell.game->view->info.level_id, id);
        tap_on(app, "Menu");
        tap_on(app, "Leave");
    }
    driver_stop(app);
}

// A phone brings up its keyboard if text input is on as a finger lifts.
static bool lift_brings_keyboard(App *app, SDL_Point at) {
    finger_down(app, RIGHT_THUMB, at);
    harness_run(app, 0.2);
    bool brings = SDL_IsTextInputActive();
    finger_up(app, RIGHT_THUMB);
    harness_run(app, 0.5);
    return brings;
}

static void chat_is_typed_on_the_phones_keyboard_which_comes_only_for_the_field(void **state) {
    rig_add_text(*state, "sprint", MODE_RACE, SPRINT);
    rig_start(*state);
    Guest *friend = rig_player(*state, "Friend", "sprint", CLEAN);
    App *app = phone_open(*state, SMALL_PHONE, (AppDef){.connect = "rig", .level = "sprint"});
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    harness_run(app, 0.2);
    assert_true(lift_brings_keyboard(app, button_of(app, VERB_CHAT)));
    SDL_Point field = place_of("Say something");
    assert_true(field.y < app->canvas->window_height / 4);
    assert_false(lift_brings_keyboard(app, stick_place(app, true)));
    assert_true(lift_brings_keyboard(app, field));
    driver_type(app, "Salut");
    key_tap(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, guest_heard(friend, "Salut"));
    assert_true(on_top(app, "game") && shown("Slide")); // that Enter was no keyboard's

    tap_on(app, "Chat");
    tap_on(app, "Close");
    assert_true(on_top(app, "game"));
    driver_stop(app);
}

static void a_spectator_changes_whom_they_watch(void **state) {
    rig_add_text(*state, "sprint", MODE_RACE, SPRINT);
    rig_start(*state);
    Guest *crowd[3];
    JoinMessage join = READY;
    TEXT_COPY(join.level, "sprint");
    TEXT_COPY(join.room, "Hall");
    join_crowd(*state, crowd, COUNT_OF(crowd), "Rival", &join);
    App *app = phone_open(*state, SMALL_PHONE, (AppDef){.connect = "rig"});
    await_screen(app, "rooms");
    harness_run(app, 1);
    join.spectate = true;
    game_join(&app->shell, &join);
    PLAY_UNTIL(app, shown("Watching"));
    int32_t first = app->shell.game->followed;
    tap_on(app, "▶");
    assert_true(app->shell.game->followed != first && shown("Menu") && !shown("Jump"));
    tap_on(app, "◀");
    assert_int_equal(app->shell.game->followed, first);
    driver_stop(app);
}

static void a_replay_is_paused_and_sought(void **state) {
    rig_start(*state);
    Path run = os_shipped_path("assets/title.run");
    App *app = phone_open(*state, SMALL_PHONE, (AppDef){.replay = run.text});
    harness_run(app, 0.5);
    SDL_Point back = place_of("Back");
    harness_run(app, 3);
    tap_at(app, back); // the bar has slid away, and this only calls it back
    assert_true(on_top(app, "replay"));
    tap_on(app, "Pause");
    SDL_Point track = {place_of("×1").x, place_of("×1").y - 17 * app->canvas->scale};
    drag(app, track, -160, 0);
    assert_true(shown("Play") && shown(ticks_to_text(0).text));
    drag(app, track, 160, 0);
    assert_true(shown("Again"));
    tap_on(app, "Back");
    assert_false(on_top(app, "replay"));
    driver_stop(app);
}

int main(void) {
    harness_skip_pixels();
    const struct CMUnitTest tests[] = {
        rig_test(a_near_miss_counts_and_a_far_one_or_a_drag_does_not),
        rig_test(a_slider_follows_a_finger_and_a_list_scrolls_under_one),
        rig_test(a_first_tap_shows_a_level_and_a_second_or_the_button_plays_it),
        rig_test(chat_is_typed_on_the_phones_keyboard_which_comes_only_for_the_field),
        rig_test(a_spectator_changes_whom_they_watch),
        rig_test(a_replay_is_paused_and_sought)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
