// What the screen tells a player is true, and comes in time.
#include "shared/games/chamber/chamber.h"
#include "tests/loopback/client/harness.h"

// Their bits in the settings.
enum { LESSON_MOVE = 0, LESSON_SHOOT = 8, LESSON_DROP = 9, LESSON_WALK = 10, LESSON_HEART = 13 };

static App *learner(Rig *rig, const char *level, int lesson) {
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.connect = "rig", .level = level});
    app->shell.user.settings.lessons = ~(UINT64_C(1) << lesson);
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY) && game_player(app->shell.game));
    return app;
}

static void a_raider_who_is_down_is_not_told_to_heal(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "den", MODE_RUINS, "X*x  cSc  c\n");
    App *app = learner(rig, "den", LESSON_HEART);
    harness_set_rate(10);
    PLAY_UNTIL(app, shown("Use a heart"));
    assert_true(shown("Heal"));
    PLAY_UNTIL(app, game_player(app->shell.game)->state == PLAYER_DEAD);
    assert_true(game_in_play(&app->shell) && !shown("Use a heart") && !shown("Heal"));
    assert_false(app->shell.user.settings.lessons >> LESSON_HEART & 1);
    driver_stop(app);
}

static void a_hint_waits_behind_the_open_map(void **state) {
    rig_add_text(*state, "den", MODE_RUINS, "X*x   S    \n");
    App *app = learner(*state, "den", LESSON_WALK);
    PLAY_UNTIL(app, app->shell.game->hints.lesson);
    const char *hint = app->shell.game->hints.lesson->text;
    SDL_Scancode map = (SDL_Scancode)app->shell.user.settings.bindings.controls[VERB_MAP][0].code;
    assert_true(shown(hint));
    key_set(app, map, true);
    assert_false(shown(hint));
    key_set(app, map, false);
    assert_true(shown(hint));
    driver_stop(app);
}

static void shooting_from_the_side_is_taught_with_a_key(void **state) {
    Rig *rig = *state;
    rig_add_level(rig, "easy",
                  chamber_room("# S F           R            #", "##############################"));
    App *app = learner(rig, "easy", LESSON_SHOOT);
    harness_set_rate(10);
    for (int turn = 0; !shown("Shoot"); turn++) { // to and fro past the flag
        assert_true(turn < 300);
        bool right = app->shell.game->scene.focus_x < 4 * TILE_PX;
        key_set(app, SDL_SCANCODE_D, right);
    }
    assert_true(shown("X") && !shown("click"));
    driver_stop(app);
}

static void a_jump_alone_does_not_follow_the_hint_to_drop(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "ledge", MODE_RACE, "      \n      \n      \n S    \n---   \n      \n    F \n######\n");
    App *app = learner(rig, "ledge", LESSON_DROP);
    PLAY_UNTIL(app, shown("drop through"));
    key_tap(app, SDL_SCANCODE_SPACE);
    harness_run(app, 1.5);
    assert_true(shown("drop through"));
    key_set(app, SDL_SCANCODE_S, true);
    key_tap(app, SDL_SCANCODE_SPACE);
    harness_run(app, 1.5);
    assert_true(app->shell.user.settings.lessons >> LESSON_DROP & 1);
    driver_stop(app);
}

static void every_gift_is_read_from_the_start(void **state) {
    Level *room = chamber_room("# S             R   U  U   F #", "##############################");
    Gift next = GIFT_DAMAGE;
    for (LevelObject *object = room->objects; object < room->objects + room->object_count; object++) {
        if (object->kind == OBJECT_UPGRADE) object->params[UPGRADE_GIFT] = (int32_t)next++;
        if (object->kind == OBJECT_ROOM) object->params[ROOM_KIND] = ROOM_UPGRADE;
    }
    rig_add_level(*state, "gifts", room);
    App *app = learner(*state, "gifts", LESSON_MOVE);
    PLAY_UNTIL(app, app->shell.game->scene.world->head.tick > 10);
    assert_true(shown("harder") && shown("hit double") && shown("Stand at a gift"));
    assert_null(app->shell.game->hints.lesson);
    driver_stop(app);
}

static void a_returning_player_skips_the_opening_and_a_newcomer_may(void **state) {
    App *app = learner(*state, "chamber", LESSON_SHOOT);
    harness_set_rate(10);
    harness_run(app, 2);
    assert_true(shown("Practice"));
    key_tap(app, SDL_SCANCODE_R);
    PLAY_UNTIL(app, shown("Round 1"));
    driver_stop(app);
    app = harness_open(*state, (AppDef){.connect = "rig", .level = "chamber", .room = "again"});
    app->shell.user.settings.lessons = UINT64_C(1) << LESSON_SHOOT;
    PLAY_UNTIL(app, shown("Round 1") && shown("The Test Wing"));
    driver_stop(app);
}

static void the_settings_promise_no_records_across_servers(void **state) {
    rig_start(*state);
    App *app = harness_open(*state, (AppDef){0});
    click_on(app, "Settings");
    app_frame(app);
    assert_true(shown("Each server keeps its own"));
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(a_raider_who_is_down_is_not_told_to_heal),
                                       rig_test(a_hint_waits_behind_the_open_map),
                                       rig_test(shooting_from_the_side_is_taught_with_a_key),
                                       rig_test(a_jump_alone_does_not_follow_the_hint_to_drop),
                                       rig_test(every_gift_is_read_from_the_start),
                                       rig_test(a_returning_player_skips_the_opening_and_a_newcomer_may),
                                       rig_test(the_settings_promise_no_records_across_servers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
