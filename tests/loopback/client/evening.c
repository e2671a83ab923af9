// A playlist on the real screens, from building it to its podium.
#include "shared/base/memory.h"
#include "tests/loopback/client/harness.h"

static App *enter(Rig *rig, const char *settings, Guest **crowd, int count) {
    rig_add_text(rig, "zz", MODE_RACE, SPRINT);
    rig_configure(rig, settings);
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.connect = "rig"});
    harness_skip_pixels();
    await_screen(app, "rooms");
    JoinMessage join = {.room = "Hall", .level = "zz", .mode = -1};
    game_join(&app->shell, &join);
    PLAY_UNTIL(app, at_stage(app, STAGE_LOBBY));
    join_crowd(rig, crowd, count, "Friend", &join);
    PLAY_UNTIL(app, app->shell.game->members == count + 1);
    harness_set_rate(5);
    return app;
}

static void the_owner_builds_a_list_and_the_room_plays_it_to_a_podium(void **state) {
    Guest *friend;
    App *app = enter(*state, "", &friend, 1);
    const Draft *draft = &app->shell.game->draft;
    assert_int_equal(shown("Owner"), 1);
    click_on(app, "Playlist");
    click_on(app, "Surprise us");
    assert_true(draft->count == 5 && draft->rounds[0].listed.mode != draft->rounds[1].listed.mode);
    click_on(app, "Clear");
    click_on(app, "Add a level");
    click_on(app, "The Ruins");
    harness_run(app, 0.3);
    key_tap(app, SDL_SCANCODE_RETURN);
    await_screen(app, "playlist");
    click_on(app, "Add a level");
    await_screen(app, "levels");
    key_tap(app, SDL_SCANCODE_RETURN);
    await_screen(app, "playlist");
    assert_true(draft->count == 2 && draft->rounds[0].listed.mode == MODE_RUINS);
    click_on(app, "Down");
    assert_string_equal(draft->rounds[0].id, "zz");
    click_on(app, "Start!");
    PLAY_UNTIL(app, shown("A playlist begins") && shown("ROUND 1 IN"));
    PLAY_UNTIL(app, shown("Round 1 of 2 · 2:59"));
    friend->held.buttons = BUTTON_UP;
    key_set(app, SDL_SCANCODE_RIGHT, true);
    PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS));
    key_set(app, SDL_SCANCODE_RIGHT, false);
    friend->held.buttons = BUTTON_RIGHT;
    PLAY_UNTIL(app, shown("After round 1 of 2") && shown("medals/gold"));
    assert_true(shown("+5") && shown("+2") && !shown("Vote"));
    click_on(app, "Skip next");
    PLAY_UNTIL(app, shown("And the winner is"));
    assert_false(shown("ui/crown"));
    PLAY_UNTIL(app, shown("Bravo, Zoë!") && shown("5 points") && shown("2 points"));
    click_on(app, "Play on");
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    driver_stop(app);
}

static void the_owner_takes_a_crowd_to_a_raid_and_then_waits_a_turn(void **state) {
    Guest *crowd[7];
    App *app = enter(*state, "", crowd, COUNT_OF(crowd));
    click_on(app, "Vote for a level");
    click_on(app, "The Ruins");
    harness_run(app, 0.3);
    key_tap(app, SDL_SCANCODE_RETURN);
    click_on(app, "Go now");
    PLAY_UNTIL(app, shown("4 PLAY, 4 WAIT A TURN"));
    for (int i = 0; i < COUNT_OF(crowd); i++) session_set_ready(crowd[i]->session, true);
    click_on(app, "Ready!");
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    pause_open(&app->shell, app->shell.game);
    click_on(app, "All games");
    click_on(app, "The Chamber");
    harness_run(app, 0.3);
    key_tap(app, SDL_SCANCODE_RETURN);
    click_on(app, "Go now");
    PLAY_UNTIL(app, shown("Watching until it is your turn"));
    driver_stop(app);
}

static void a_published_level_is_voted_for_by_its_title_and_liked_from_its_result(void **state) {
    Guest *author;
    App *app = enter(*state, "publishing = open\n", &author, 1);
    ShortText code = publish_sprint(author, "Short Crust", 4);
    session_vote(author->session, code.text);
    PLAY_UNTIL(app, shown("Votes for Short Crust"));
    click_on(app, "Vote for a level");
    click_on(app, "By players");
    click_on(app, "Browse");
    PLAY_UNTIL(app, shown("Short Crust"));
    click_on(app, "Short Crust");
    await_screen(app, "popup");
    key_tap(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, strcmp(app->shell.game->view->info.level_id, code.text) == 0);
    session_set_ready(author->session, true);
    click_on(app, "Ready!");
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    key_set(app, SDL_SCANCODE_RIGHT, true);
    PLAY_UNTIL(app, shown("A level by Friend 1"));
    key_set(app, SDL_SCANCODE_RIGHT, false);
    harness_run(app, 0.5);
    click_on(app, "Like");
    PLAY_UNTIL(app, shown("✓ Liked") && on_top(app, "game"));
    click_on(app, "Its page");
    PLAY_UNTIL(app, on_top(app, "desk") && shown("1 like"));
    driver_stop(app);
}

static void a_list_plays_an_unlisted_level_out_of_sight_and_skips_a_withdrawn_one(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "zz", MODE_RACE, SPRINT);
    rig_start(rig);
    Guest *author = rig_player(rig, "Odile", "zz", CLEAN);
    PlaylistMessage list = {.count = 2, .rounds = {{.mode = -1}, {.mode = -1}}};
    ShortText gone = publish_sprint(author, "Gone", 4), kept = publish_sprint(author, "Kept", 5);
    TEXT_COPY(list.rounds[0].level, gone.text);
    TEXT_COPY(list.rounds[1].level, kept.text);
    session_set_playlist(author->session, &list);
    RUN_UNTIL(rig, 2, guest_game(author)->standings.stage == PLAYLIST_BREAK);
    char line[NOTE_SIZE];
    snprintf(line, sizeof line, "withdraw %s", gone.text);
    free(give_order(author, line, (Bytes){0}));
    RUN_UNTIL(rig, 6, guest_game(author)->standings.stage == PLAYLIST_ROUND);
    assert_string_equal(guest_game(author)->info.entry.title, "Kept");
    session_ask_rooms(author->session);
    RUN_UNTIL(rig, 1, session_rooms(author->session));
    assert_int_equal(session_rooms(author->session)->count, 0);
}

static void the_menu_offers_no_vote_where_the_host_has_turned_them_off(void **state) {
    App *app = enter(*state, "votes = off\n", NULL, 0);
    pause_open(&app->shell, app->shell.game);
    await_screen(app, "pause");
    assert_true(shown("Community") && !shown("Vote") && !shown("Playlist"));
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_owner_builds_a_list_and_the_room_plays_it_to_a_podium),
        rig_test(the_owner_takes_a_crowd_to_a_raid_and_then_waits_a_turn),
        rig_test(a_published_level_is_voted_for_by_its_title_and_liked_from_its_result),
        rig_test(a_list_plays_an_unlisted_level_out_of_sight_and_skips_a_withdrawn_one),
        rig_test(the_menu_offers_no_vote_where_the_host_has_turned_them_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
