// Where a link leads: to a friend's room, a run to watch, or a ghost to race.
#include "shared/base/memory.h"
#include "tests/loopback/client/harness.h"

static const char *const LEVELS[MODE_COUNT] = {[MODE_RACE] = "sprint",
                                               [MODE_SCRAMBLE] = "sprint",
                                               [MODE_CHAMBER] = "lab",
                                               [MODE_RUINS] = "cave",
                                               [MODE_DESCENT] = "shaft"};

static void start(Rig *rig) {
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_add_text(rig, "cave", MODE_RUINS, "##########\n#S  *   X#\n##########\n");
    rig_add_lab(rig);
    rig_add_shaft(rig, "shaft");
    rig_start(rig);
    harness_skip_pixels();
}

static Guest *open_room(Rig *rig, Mode mode, JoinMessage join, const char *room) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "Friend %d", rig->guest_count);
    Guest *friend = rig_connect(rig, &(GuestDef){.name = name});
    join.mode = (int32_t)mode;
    assert_true(guest_join(friend, join, LEVELS[mode], room));
    return friend;
}

static App *follow(Rig *rig, AppDef def) {
    def.connect = def.connect ? def.connect : "rig";
    return harness_open(rig, def);
}

static const GameView *await_room(App *app) {
    PLAY_UNTIL(app, app->shell.game && app->shell.game->view);
    assert_true(on_top(app, "game"));
    return app->shell.game->view;
}

static void a_room_of_any_mode_is_entered_without_a_question(void **state) {
    Rig *rig = *state;
    start(rig);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        for (int running = 0; running < 2; running++) {
            JoinMessage join = {.secret = (int)(mode + 1) % 2 == running, .ready = running};
            Guest *friend = open_room(rig, mode, join, "");
            const char *room = guest_game(friend)->info.room;
            for (int32_t more = 1; running && more < MODES[mode]->min_players; more++)
                open_room(rig, mode, join, room);
            RUN_UNTIL(rig, 10, !running || guest_game(friend)->roster.phase == PHASE_PLAYING);
            App *app = follow(rig, (AppDef){.room = room});
            const GameView *view = await_room(app);
            assert_true(view->info.mode == (int32_t)mode && view->info.slot > 0);
            assert_string_equal(view->info.room, room);
            PLAY_UNTIL(app,
                       running ? game_in_play(&app->shell) && game_player(app->shell.game) : shown("Ready!"));
            assert_int_equal(shown("Nobody was"), 0);
            driver_stop(app);
            session_leave(friend->session);
        }
}

static void a_full_room_is_watched_until_a_seat_is_free(void **state) {
    Rig *rig = *state;
    start(rig);
    Guest *first = open_room(rig, MODE_RUINS, (JoinMessage){0}, "Hall");
    for (int32_t i = 1; i < MODES[MODE_RUINS]->max_players; i++)
        open_room(rig, MODE_RUINS, (JoinMessage){0}, "Hall");
    App *app = follow(rig, (AppDef){.room = "Hall"});
    assert_int_equal(await_room(app)->info.slot, -1);
    PLAY_UNTIL(app, shown("The room is full"));
    session_leave(first->session);
    key_tap(app, SDL_SCANCODE_ESCAPE);
    click_on(app, "Join in");
    assert_true(await_room(app)->info.slot >= 0);
    driver_stop(app);
}

static void a_room_that_has_closed_opens_again_as_it_was_listed(void **state) {
    Rig *rig = *state;
    start(rig);
    for (int secret = 0; secret < 2; secret++) {
        Guest *friend = open_room(rig, MODE_RACE, (JoinMessage){.secret = secret}, "");
        GameMessage info = guest_game(friend)->info;
        session_leave(friend->session);
        App *app = follow(rig, (AppDef){.room = info.room});
        assert_int_equal(await_room(app)->info.secret, secret);
        PLAY_UNTIL(app, shown("Nobody was in that room") && at_stage(app, STAGE_LOBBY));
        driver_stop(app);
    }
}

static void a_pasted_link_leads_to_its_room(void **state) {
    Rig *rig = *state;
    start(rig);
    open_room(rig, MODE_CHAMBER, (JoinMessage){0}, "Léa & Zoë");
    App *app = follow(rig, (AppDef){.connect = "“https://a.example/uc/play/?room=L%C3%A9a+%26%20Zo%C3%AB”."});
    assert_int_equal(await_room(app)->roster.count, 2);
    assert_string_equal(app->shell.connection.def.destination.address, "a.example");
    driver_stop(app);

    app = harness_open(rig, (AppDef){0});
    servers_open(&app->shell);
    click_on(app, "host:port");
    PLAY_UNTIL(app, app->devices.typing);
    SDL_SetClipboardText(
        "https://itch.example/uc/?server=b.example&room=L%C3%A9a%20%26%20Zo%C3%AB&native=c.example%3A4000");
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL, 0}}});
    click_on(app, "Join by address");
    assert_int_equal(await_room(app)->info.mode, MODE_CHAMBER);
    assert_string_equal(app->shell.user.settings.servers[0].address, "c.example:4000");
    driver_stop(app);
}

static void a_daily_boards_link_plays_on_todays_seed(void **state) {
    start(*state);
    for (int daily = 0; daily < 2; daily++) {
        App *app = follow(*state, (AppDef){.connect = daily ? "http://a.example/play/?level=lab&seed=today"
                                                            : "http://a.example/play/?level=lab"});
        assert_int_equal(await_room(app)->info.daily, daily);
        driver_stop(app);
    }
}

static ShortText finish_run(Rig *rig, Mode mode) {
    Guest *friend = open_room(rig, mode, READY, "");
    friend->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 20, guest_verdict(friend));
    ShortText run = id_to_text(guest_verdict(friend)->run);
    session_leave(friend->session);
    return run;
}

static void a_run_is_watched_or_raced(void **state) {
    Rig *rig = *state;
    start(rig);
    ShortText run = finish_run(rig, MODE_RACE);
    App *app = follow(rig, (AppDef){.run = run.text});
    PLAY_UNTIL(app, on_top(app, "replay") && shown("Friend 0"));
    key_tap(app, SDL_SCANCODE_ESCAPE);
    PLAY_UNTIL(app, on_top(app, "rooms"));
    driver_stop(app);

    app = follow(rig, (AppDef){.ghost = run.text});
    assert_string_equal(await_room(app)->info.level_id, "sprint");
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, game_in_play(&app->shell) && shown("Friend 0"));
    assert_true(app->shell.game->pacer.chosen && app->shell.game->pacer.ghost);
    driver_stop(app);
}

static void expect_popup(Rig *rig, AppDef def, const char *text, bool watchable) {
    App *app = follow(rig, def);
    PLAY_UNTIL(app, on_top(app, "popup") && shown(text));
    click_on(app, watchable ? "Watch it" : "OK");
    PLAY_UNTIL(app, on_top(app, watchable ? "replay" : "rooms"));
    driver_stop(app);
}

static void a_run_that_cannot_be_had_says_why(void **state) {
    Rig *rig = *state;
    start(rig);
    ShortText race = finish_run(rig, MODE_RACE), raid = finish_run(rig, MODE_RUINS);
    expect_popup(rig, (AppDef){.run = "0000000000000001"}, "no such run", false);
    expect_popup(rig, (AppDef){.ghost = "12ab"}, "link is damaged", false);
    expect_popup(rig, (AppDef){.ghost = raid.text}, "not a race", true);
    rig_stop(rig);
    rig_add_text(rig, "sprint", MODE_RACE, "       \n S   F \n#######\n");
    rig_start(rig);
    expect_popup(rig, (AppDef){.ghost = race.text}, "That run was on a level", true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_room_of_any_mode_is_entered_without_a_question),
        rig_test(a_full_room_is_watched_until_a_seat_is_free),
        rig_test(a_room_that_has_closed_opens_again_as_it_was_listed),
        rig_test(a_pasted_link_leads_to_its_room),
        rig_test(a_daily_boards_link_plays_on_todays_seed),
        rig_test(a_run_is_watched_or_raced),
        rig_test(a_run_that_cannot_be_had_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
