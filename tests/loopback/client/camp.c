// The camp and a raid's end screen, as a player meets them.
#include "server/core/state.h"
#include "shared/games/ruins/wares.h"
#include "tests/loopback/client/harness.h"

static const Loadout *saved(App *app) {
    return &session_welcome(shell_session(&app->shell))->gear;
}

static void give_crystals(App *app, Rig *rig, int32_t crystals) {
    FOR_EACH_CLIENT (client, &rig->daemon->server->clients) {
        account_set_gear(client->account, &(Loadout){.weapons = 1 << WEAPON_PISTOL, .crystals = crystals});
        account_tell_gear(client);
    }
    PLAY_UNTIL(app, saved(app)->crystals == crystals);
}

static void press(App *app, SDL_Scancode key) {
    key_tap(app, key);
    harness_run(app, 0.3);
}

static App *at_the_camp(Rig *rig) {
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.connect = "rig"});
    harness_skip_pixels();
    PLAY_UNTIL(app, shell_session(&app->shell) && session_welcome(shell_session(&app->shell)) &&
                        !on_top(app, "connect"));
    levels_open(&app->shell, &(JoinMessage){.ready = true});
    app_frame(app);
    click_on(app, "The Ruins");
    click_on(app, "Enter the camp");
    harness_run(app, 0.3);
    return app;
}

static void a_ware_is_read_bought_and_marked_by_keys_alone(void **state) {
    App *app = at_the_camp(*state);
    assert_true(shown("The Fallen Court"));
    press(app, SDL_SCANCODE_DOWN);
    press(app, SDL_SCANCODE_LEFT);
    assert_true(shown("Steel croissant") && shown("30 crystals short"));
    press(app, SDL_SCANCODE_RETURN);
    assert_true(on_top(app, "camp"));
    give_crystals(app, *state, 45);
    press(app, SDL_SCANCODE_RETURN);
    assert_true(shown("for 30 of your 45"));
    press(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, (os_sleep_us(500), shown("Yours")));
    assert_true(saved(app)->crystals == 15 && ware_owned(saved(app), WARE_CROISSANT));
    driver_stop(app);
}

static void a_sealed_gate_stays_shut_and_a_hosts_dungeon_is_on_the_next_page(void **state) {
    rig_add_text(*state, "annex", MODE_RUINS, "S * X\n");
    App *app = at_the_camp(*state);
    for (int i = 0; i < 7; i++) press(app, SDL_SCANCODE_RIGHT);
    assert_true(shown("Clear 3 more dungeons"));
    press(app, SDL_SCANCODE_RETURN);
    assert_null(app->shell.game);
    press(app, SDL_SCANCODE_RIGHT);
    press(app, SDL_SCANCODE_RETURN);
    press(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    assert_string_equal(app->shell.game->view->info.level_id, "annex");
    driver_stop(app);
}

static void a_hosts_floor_has_a_gate(void **state) {
    rig_add_shaft(*state, "abyss");
    App *app = at_the_camp(*state);
    for (int i = 0; i < 8; i++) press(app, SDL_SCANCODE_RIGHT);
    press(app, SDL_SCANCODE_RETURN);
    press(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    assert_string_equal(app->shell.game->view->info.level_id, "abyss");
    driver_stop(app);
}

static void the_well_takes_the_tents_raider_down(void **state) {
    rig_add_shaft(*state, "abyss"); // which sorts before the Descent
    App *app = at_the_camp(*state);
    app->shell.user.kept_character = ABILITY_FLARE;
    for (int i = 0; i < 5; i++) press(app, SDL_SCANCODE_RIGHT);
    press(app, SDL_SCANCODE_DOWN);
    assert_true(shown("The Descent") && shown("all start equal"));
    press(app, SDL_SCANCODE_RETURN);
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY) && game_player(app->shell.game));
    assert_string_equal(app->shell.game->view->info.level_id, "descent");
    assert_int_equal(game_player(app->shell.game)->character, ABILITY_FLARE);
    driver_stop(app);
}

static void a_fallen_party_reads_its_end_meets_at_the_camp_and_votes(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "den", MODE_RUINS, "X*x  cSc  c\n");
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.connect = "rig", .level = "den"});
    harness_skip_pixels();
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    Guest *friend = rig_player(rig, "Friend", "den", CLEAN),
          *leaver = rig_player(rig, "Leaver", "den", CLEAN);
    harness_set_rate(5);
    PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS) && app->shell.keys_rested);
    if (shown("Killed by") != 3 || shown("Crawler") != 3 || shown("0 kills") != 3 || shown("+0 XP") != 3)
        fail_waiting("a report of each raider");
    click_on(app, "To the camp");
    session_vote(friend->session, "ruins/02-hollows");
    PLAY_UNTIL(app, shown("1 of 3") && shown("Friend") && shown("Leaver") && shown("The party leaves in"));
    guest_quit(leaver);
    PLAY_UNTIL(app, shown("1 of 2") && !shown("Leaver"));
    press(app, SDL_SCANCODE_RIGHT); // the vote is on the other page, by the signpost
    assert_true(shown("More dungeons"));
    press(app, SDL_SCANCODE_RETURN);
    click_on(app, "1 of 2");
    PLAY_UNTIL(app, game_in_play(&app->shell));
    assert_string_equal(app->shell.game->view->info.level_id, "ruins/02-hollows");
    driver_stop(app);
}

static void a_gate_outside_a_limited_vote_is_closed(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "den", MODE_RUINS, "S * X\n");
    rig_configure(rig, "votes = rotation\nrotation = den\n");
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.connect = "rig", .level = "den"});
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    camp_visit(&app->shell);
    PLAY_UNTIL(app, shown("Vote"));
    press(app, SDL_SCANCODE_RIGHT);
    press(app, SDL_SCANCODE_RETURN); // past the signpost
    PLAY_UNTIL(app, shown("Closed") && shown("keeps public rooms to the rotation"));
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_gate_outside_a_limited_vote_is_closed),
        rig_test(a_hosts_floor_has_a_gate),
        rig_test(the_well_takes_the_tents_raider_down),
        rig_test(a_ware_is_read_bought_and_marked_by_keys_alone),
        rig_test(a_sealed_gate_stays_shut_and_a_hosts_dungeon_is_on_the_next_page),
        rig_test(a_fallen_party_reads_its_end_meets_at_the_camp_and_votes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
