// Players' levels, the desk and cups, as the game shows them.
#include "client/screens/desk/desk.h"
#include "shared/base/memory.h"
#include "shared/import/load.h"
#include "tests/loopback/client/harness.h"

static Path profile;

// With `hosts`, the player has the host's powers.
static void start(Rig *rig, bool hosts, const char *settings) {
    Profile opened;
    profile = scratch_folder();
    assert_true(profile_open(&opened, profile.text, &(Error){0}));
    char text[NOTE_SIZE];
    snprintf(text, sizeof text, "%s\nowner = %s\n", settings,
             hosts ? key_to_text(&opened.key.public_key).text : "");
    rig_configure(rig, text);
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
}

static App *enter(Rig *rig, AppDef def) {
    def.connect = "rig";
    def.profile = profile.text;
    App *app = harness_open(rig, def);
    PLAY_UNTIL(app, !on_top(app, "connecting") || connection_over(&app->shell.connection));
    harness_run(app, 0.5);
    return app;
}

static void press(App *app, const char *label, const char *then_shown) {
    click_on(app, label);
    PLAY_UNTIL(app, shown(then_shown) && !on_top(app, "ordering"));
    harness_run(app, 0.3);
}

static void type_in_chat(App *app, const char *line) {
    key_tap(app, SDL_SCANCODE_T);
    harness_run(app, 0.2);
    driver_type(app, line);
    key_tap(app, SDL_SCANCODE_RETURN);
}

static void finish(App *app, const char *then_shown) {
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, app->shell.game->view->outcome == OUTCOME_WON);
    key_set(app, SDL_SCANCODE_D, false);
    PLAY_UNTIL(app, shown(then_shown));
    harness_run(app, 1);
}

static ShortText copied(void) {
    ShortText text;
    char *held = SDL_GetClipboardText();
    TEXT_COPY(text.text, held);
    SDL_free(held);
    return text;
}

static void a_level_is_found_played_liked_and_downloaded(void **state) {
    Rig *rig = *state;
    start(rig, false, "publishing = open");
    Guest *author = rig_connect(rig, &(GuestDef){.name = "Odile"});
    ShortText code = publish_sprint(author, "../Old: one", 4);
    for (int i = 0; i < ANSWER_LEVELS; i++) {
        publish_sprint(author, aim_to_text(AIM_LOOT, 100 + i).text, 5 + i);
    }
    assert_true(guest_join(author, READY, code.text, ""));
    App *app = enter(rig, (AppDef){0});
    PLAY_UNTIL(app, shown("Paris race · ../Old: one"));
    guest_quit(author);
    press(app, "Players' levels", "1–12 of 13");
    assert_false(shown("Old: one"));
    press(app, "Next", "13–13 of 13");
    press(app, "Title, author", "Old: one");
    driver_type(app, "no such thing");
    PLAY_UNTIL(app, shown("Nothing found"));
    press(app, "By author", "Whose levels?");
    press(app, "New", "1–12 of 13");
    press(app, "Title, author", "111");
    ShortText small = code;
    driver_type(app, SDL_strlwr(small.text));
    PLAY_UNTIL(app, shown(code.text) && !shown("111"));

    press(app, "Like", "Not done");
    key_tap(app, SDL_SCANCODE_ESCAPE);
    press(app, "Old: one", "0:00.00");
    finish(app, "1st of 1");
    assert_int_equal(app->shell.user.career.tally.medals[MEDAL_AUTHOR], 0);
    press(app, "Leaderboards", "YOU");
    PLAY_UNTIL(app, shown("Old: one"));
    key_tap(app, SDL_SCANCODE_ESCAPE);
    press(app, "Leave the room", "1 play");
    press(app, "Like", "1 like");

    for (int i = 0; i < 2; i++) {
        press(app, "Download", "Saved");
        key_tap(app, SDL_SCANCODE_ESCAPE);
        char name[NOTE_SIZE];
        snprintf(name, sizeof name, "levels/%s-Old-one%s.tmx", code.text, i == 0 ? "" : "-2");
        Level *level = level_load(path_join(profile.text, name).text, &(Error){0});
        assert_true(level && level->width == 7);
        level_free(level);
    }
    driver_stop(app);
}

static void a_link_races_a_ghost_on_an_unlisted_level(void **state) {
    Rig *rig = *state;
    start(rig, false, "");
    ShortText code = publish_sprint(rig_connect(rig, &(GuestDef){.name = "Odile"}), "Unlisted", 8);
    Guest *rival = rig_player(rig, "Rival", code.text, CLEAN);
    rival->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 10, guest_verdict(rival));
    ShortText run = id_to_text(guest_verdict(rival)->run);
    App *app = enter(rig, (AppDef){.level = SDL_strlwr(code.text), .ghost = run.text});
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    assert_true(app->shell.game->pacer.chosen && app->shell.game->pacer.ghost);
    driver_stop(app);
}

static void a_host_schedules_a_cup_and_sees_it_open(void **state) {
    Rig *rig = *state;
    start(rig, true, "");
    App *app = enter(rig, (AppDef){0});
    press(app, "Community", "Held runs");
    press(app, "Cups", "A new cup");
    press(app, "Schedule", "Go back");
    static const char *const REPLIES[] = {"Crumb Cup", "now", "+1h", "nowhere"};
    for (int i = 0; i < COUNT_OF(REPLIES); i++) {
        driver_type(app, REPLIES[i]);
        key_tap(app, SDL_SCANCODE_RETURN);
        harness_run(app, 0.2);
    }
    key_tap(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, on_top(app, "form") && shown("nowhere") == 2); // as typed, and in the refusal
    press(app, "nowhere", "Crumb Cup");
    for (int i = 0; i < 7; i++) key_tap(app, SDL_SCANCODE_BACKSPACE);
    driver_type(app, "sprint");
    key_tap(app, SDL_SCANCODE_RETURN);
    harness_run(app, 0.2);
    key_tap(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, on_top(app, "desk") && shown("Open"));

    press(app, "Cancel", "Yes: Cancel");
    key_tap(app, SDL_SCANCODE_RETURN); // the focus starts on the harmless answer
    key_tap(app, SDL_SCANCODE_ESCAPE);
    PLAY_UNTIL(app, shown("Held runs"));
    key_tap(app, SDL_SCANCODE_ESCAPE);
    PLAY_UNTIL(app, shown("ends in 0:59:4"));
    press(app, "Crumb Cup", "Play");
    press(app, "Play", "0:00.00");
    finish(app, "In the cup: 1st of 1");
    driver_stop(app);
}

static void a_chat_line_with_a_slash_is_an_order_and_is_not_said(void **state) {
    Rig *rig = *state;
    start(rig, true, "");
    Guest *other = rig_player(rig, "Loud Lou", "sprint", CLEAN);
    App *app = enter(rig, (AppDef){.level = "sprint"});
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    type_in_chat(app, "/mute \"Loud");
    PLAY_UNTIL(app, shown("A quote is not closed"));
    key_tap(app, SDL_SCANCODE_RETURN);
    type_in_chat(app, "/export");
    PLAY_UNTIL(app, on_top(app, "notice"));
    assert_true(os_exists(path_join(profile.text, "downloads/undercrust-my-data.json").text));
    assert_false(guest_heard(other, "export"));
    key_tap(app, SDL_SCANCODE_ESCAPE);

    PLAY_UNTIL(app, on_top(app, "game"));
    players_open(&app->shell, app->shell.game);
    press(app, "More", "Kick");
    press(app, "Kick", "Reason");
    driver_type(app, "too loud");
    int32_t game = app->shell.game->number; // the form outlasts it
    session_vote(other->session, "paris/01-montmartre");
    session_vote(shell_session(&app->shell), "paris/01-montmartre");
    PLAY_UNTIL(app, app->shell.game->number != game);
    key_tap(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, guest_state(other) == SESSION_FAILED);
    assert_true(text_contains(session_status(other->session)->why.text, "too loud"));
    driver_stop(app);
}

static void a_first_record_offers_a_code_that_brings_it_to_another_key(void **state) {
    Rig *rig = *state;
    start(rig, false, "");
    App *app = enter(rig, (AppDef){.level = "sprint"});
    finish(app, "Get a recovery code");
    assert_true(place_of("Get a recovery code").y > place_of("Leave the room").y);
    for (int i = 0; i < 3; i++) driver_press(app, PRESS_DOWN);
    key_tap(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, on_top(app, "notice"));
    press(app, "Copy", "Copied");
    ShortText code = copied();
    key_tap(app, SDL_SCANCODE_ESCAPE);
    harness_run(app, 0.2);
    assert_false(shown("Get a recovery code"));
    driver_stop(app);

    profile = scratch_folder();
    app = enter(rig, (AppDef){0});
    assert_false(shown("Zoë on")); // the name is the first key's
    press(app, "Community", "My account");
    press(app, "My account", "Enter a code");
    press(app, "Enter a code", "Go back");
    driver_type(app, code.text);
    key_tap(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, shown("now plays as Zoë"));
    press(app, "Done", "My data");
    PLAY_UNTIL(app, shown("You are Zoë on") && shown("Another key"));
    assert_int_equal(app->shell.user.career.bests.count, 1);
    driver_stop(app);
}

static Controls ghost_controls[WORLD_MAX_TICKS];

static Controls copy_the_ghost(void *context, const World *world, const Level *level, int32_t slot) {
    (void)context, (void)level, (void)slot;
    return ghost_controls[world->head.tick];
}

static void run_as_the_ghost(App *app, const char *level) {
    JoinMessage join = READY;
    TEXT_COPY(join.level, level);
    game_join(&app->shell, &join);
    app->shell.controls = copy_the_ghost;
    PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS) && game_result(shell_session(&app->shell), app->shell.game));
    harness_run(app, 1);
}

static void a_copy_of_a_built_in_level_earns_nothing_and_a_copied_run_is_held(void **state) {
    Rig *rig = *state;
    rig_set_flag(rig, "hold-runs", "yes");
    start(rig, false, "");
    Replay *ghost =
        replay_read(os_shipped_path("levels/paris/01-montmartre.runs/gold.run").text, &(Error){0});
    ReplayCursor cursor = replay_cursor(ghost);
    for (int tick = 0; replay_cursor_next(&cursor); tick++) ghost_controls[tick] = cursor.inputs[0].controls;
    Bytes file = replay_encode(ghost);
    AnswerMessage *published = give_order(rig_connect(rig, &(GuestDef){.name = "Odile"}), "publish", file);
    App *app = enter(rig, (AppDef){0});
    harness_set_rate(5);
    run_as_the_ghost(app, published->value);
    assert_memory_equal(&app->shell.user.career.tally, &(Tally){0}, sizeof(Tally));
    run_as_the_ghost(app, "paris/01-montmartre");
    PLAY_UNTIL(app, shown("Held for review") && !shown("1st of"));
    assert_true(app->shell.user.career.tally.medals[MEDAL_GOLD] > 0);
    free(published);
    free(file.data);
    replay_free(ghost);
    driver_stop(app);
}

static void a_server_that_wants_an_invitation_says_so(void **state) {
    Rig *rig = *state;
    start(rig, false, "admission = invited");
    App *app = enter(rig, (AppDef){0});
    assert_true(shown("By invitation") && !shown("Password"));
    press(app, "Copy my public key", "Copied");
    assert_memory_equal(copied().text, key_to_text(&app->shell.user.profile.key.public_key).text,
                        sizeof(ShortText) - 1);
    driver_stop(app);
}

static void a_servers_file_stays_in_its_folder_and_cannot_be_run(void **state) {
    start(*state, false, "");
    App *app = enter(*state, (AppDef){0});
    static AnswerMessage answer = {
        .kind = ANSWER_FILE, .value = "../../.config/autostart/x.desktop", .file = {(const uint8_t *)"x", 1}};
    answer_show(&app->shell, NULL, &(OrderMessage){0}, &answer);
    assert_true(os_exists(path_join(profile.text, "downloads/config-autostart-x.bin").text));
    driver_stop(app);
}

int main(void) {
    harness_skip_pixels();
    const struct CMUnitTest tests[] = {
        rig_test(a_level_is_found_played_liked_and_downloaded),
        rig_test(a_link_races_a_ghost_on_an_unlisted_level),
        rig_test(a_host_schedules_a_cup_and_sees_it_open),
        rig_test(a_chat_line_with_a_slash_is_an_order_and_is_not_said),
        rig_test(a_first_record_offers_a_code_that_brings_it_to_another_key),
        rig_test(a_copy_of_a_built_in_level_earns_nothing_and_a_copied_run_is_held),
        rig_test(a_server_that_wants_an_invitation_says_so),
        rig_test(a_servers_file_stays_in_its_folder_and_cannot_be_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
