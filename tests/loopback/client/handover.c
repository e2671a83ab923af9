// What keys do where one screen gives way to another.
#include "tests/loopback/client/harness.h"

static App *sprint(Rig *rig) {
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.level = "sprint"});
    await_play(app);
    return app;
}

static void hammer(App *app, SDL_Scancode key, double seconds) {
    for (int64_t since = harness_now_us(); (double)(harness_now_us() - since) < seconds * 1e6;) {
        key_tap(app, key);
        harness_run(app, 0.25);
    }
}

static void a_hammered_jump_leaves_the_results_up_until_it_has_rested(void **state) {
    App *app = sprint(*state);
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, app->shell.game->view->outcome == OUTCOME_WON);
    key_set(app, SDL_SCANCODE_D, false);
    hammer(app, SDL_SCANCODE_SPACE, 4);
    assert_true(at_stage(app, STAGE_RESULTS) && app->shell.game->view->outcome == OUTCOME_WON);
    harness_run(app, 0.7);
    key_tap(app, SDL_SCANCODE_SPACE);
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    driver_stop(app);
}

static void a_held_direction_does_not_move_the_focus(void **state) {
    App *app = sprint(*state);
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, app->shell.game->view->outcome == OUTCOME_WON);
    key_set(app, SDL_SCANCODE_S, true);
    PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS) && stack_top(&app->shell.stack)->focus.placed);
    int first = stack_top(&app->shell.stack)->focus.index;
    for (int frame = 0; frame < 30; frame++) {
        app_frame(app);
        assert_int_equal(stack_top(&app->shell.stack)->focus.index, first);
    }
    driver_stop(app);
}

static void a_hammered_jump_does_not_dismiss_bad_news(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.connect = "rig", .level = "sprint"});
    await_play(app);
    Guest *voters[2];
    join_crowd(rig, voters, COUNT_OF(voters), "Voter",
               &(JoinMessage){.level = "sprint", .mode = -1, .ready = true});
    PLAY_UNTIL(app, app->shell.game->members == 3);
    hammer(app, SDL_SCANCODE_SPACE, 0.5);
    for (int i = 0; i < COUNT_OF(voters); i++)
        session_vote_kick(voters[i]->session, app->shell.game->view->info.slot);
    hammer(app, SDL_SCANCODE_SPACE, 2);
    assert_true(on_top(app, "popup") && shown("voted you out"));
    key_tap(app, SDL_SCANCODE_RETURN); // no key of play, so it is meant
    assert_true(on_top(app, "rooms"));
    driver_stop(app);
}

static void a_menu_that_the_player_opens_answers_at_once(void **state) {
    App *app = sprint(*state);
    key_set(app, SDL_SCANCODE_A, true);
    key_tap(app, SDL_SCANCODE_ESCAPE);
    await_screen(app, "pause");
    key_tap(app, SDL_SCANCODE_SPACE);
    assert_true(game_in_play(&app->shell));
    driver_stop(app);
}

static void enter_turns_a_page_of_the_story(void **state) {
    rig_start(*state);
    App *app = harness_open(*state, (AppDef){0});
    click_on(app, "Play");
    static const char *const PAGES[] = {"story/1", "story/2", "story/3", "story/4"};
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        harness_run(app, 0.1);
        assert_true(shown(PAGES[i]));
        key_tap(app, SDL_SCANCODE_RETURN);
    }
    PLAY_UNTIL(app, on_top(app, "levels"));
    story_open(&app->shell, NULL);
    click_on(app, "Skip");
    assert_true(on_top(app, "levels"));
    driver_stop(app);
}

static void restart_retries_the_chamber_only_once_it_is_over(void **state) {
    Rig *rig = *state;
    rig_add_level(rig, "ink",
                  chamber_room("# S             R          F #", "#####~~~######################"));
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.level = "ink"});
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY) && app->shell.game->scene.world->head.tick > 0);
    int32_t first = app->shell.game->number;
    key_tap(app, SDL_SCANCODE_R);
    key_set(app, SDL_SCANCODE_D, true);
    PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS));
    assert_int_equal(app->shell.game->number, first);
    key_tap(app, SDL_SCANCODE_R);
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY) && app->shell.game->number != first);
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(a_hammered_jump_leaves_the_results_up_until_it_has_rested),
                                       rig_test(a_held_direction_does_not_move_the_focus),
                                       rig_test(a_hammered_jump_does_not_dismiss_bad_news),
                                       rig_test(a_menu_that_the_player_opens_answers_at_once),
                                       rig_test(enter_turns_a_page_of_the_story),
                                       rig_test(restart_retries_the_chamber_only_once_it_is_over)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
