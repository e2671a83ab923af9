// Slopes, for bakers and for all else that meets them.
#include "shared/games/paris/moves.h"
#include "shared/games/paris/paris.h"
#include "tests/unit/sim/stage.h"

enum { LEFT = BUTTON_LEFT, RIGHT = BUTTON_RIGHT, JUMP = BUTTON_JUMP, SLIDE = BUTTON_SLIDE };

static const char HILLS[] = "      {#}        ([])         {}    \n"
                            "     {###}     ([####])      {##}   \n"
                            "S   {#####}  ([########])   {####}  \n"
                            "#########################>>>########\n";

static void a_runner_is_neither_slowed_nor_thrown_off(void **state) {
    (void)state;
    for (int32_t px = 0; px < 8; px++) {
        Stage *stage = stage_race(HILLS);
        const Player *baker = stage->player;
        stage->player->body.x += PX(px) + px;
        for (int32_t way = 1; way >= -1; way -= 2) {
            stage_hold(stage, way > 0 ? RIGHT : LEFT, 11);
            Fixed top = baker->body.y;
            while (way > 0 ? baker->body.x < 35 * TILE : baker->body.x > TILE) {
                stage_hold(stage, way > 0 ? RIGHT : LEFT, 1);
                assert_int_equal(baker->state, PLAYER_RUNNING);
                assert_int_equal(baker->body.vx, way * SIDE_RUN_SPEED);
                top = int_min(top, baker->body.y);
            }
            assert_int_equal(top, 0);
        }
    }
}

static void a_baker_stands_jumps_and_lands_on_one(void **state) {
    (void)state;
    Stage *stage = stage_race(HILLS);
    HOLD_UNTIL(stage, RIGHT, stage->player->body.x > 5 * TILE);
    stage_hold(stage, 0, 10);
    Body stood = stage->player->body;
    assert_true(stood.y % TILE != 0);
    stage_hold(stage, JUMP, 60);
    assert_int_equal(stage->events[EVENT_LANDED], 1);
    assert_memory_equal(&stage->player->body, &stood, sizeof stood);
}

static void its_tall_side_is_a_wall(void **state) {
    (void)state;
    Stage *stage = stage_race("S  }  \n######\n");
    stage_hold(stage, RIGHT, 60);
    assert_int_equal(stage->player->body.x + side_size(stage->player).half_width, 3 * TILE);
    assert_int_equal(stage->player->body.y, TILE);
}

static void a_slide_gathers_speed_downhill_and_a_leap_goes_higher_uphill(void **state) {
    (void)state;
    Stage *stage = stage_race("S                       \n"
                              "###}                    \n"
                              "####}                   \n"
                              "#####}                  \n"
                              "######}     {           \n"
                              "########################\n");
    const Body *body = &stage->player->body;
    HOLD_UNTIL(stage, RIGHT, body->x > 3 * TILE);
    HOLD_UNTIL(stage, RIGHT | SLIDE, body->y == 5 * TILE);
    assert_int_equal(stage->player->state, PLAYER_SLIDING);
    assert_in_range(body->vx, 1250, TOP_SPEED);
    HOLD_UNTIL(stage, RIGHT, body->y < 5 * TILE);
    Fixed from = body->y;
    stage_hold(stage, RIGHT | JUMP, 1);
    HOLD_UNTIL(stage, RIGHT, body->vy >= 0);
    assert_in_range(from - body->y, 3 * TILE, 5 * TILE);
}

static void patrols_turn_at_one_and_shots_stop_in_one(void **state) {
    (void)state;
    Stage *stage = stage_race("                  S\n"
                              "  } M  C  {       #\n"
                              "###################\n");
    for (int32_t tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        stage_hold(stage, 0, 1);
        for (int32_t i = 0; i < 2; i++) {
            assert_int_equal(stage->world.actors[i].body.y, 2 * TILE);
            assert_in_range(stage->world.actors[i].body.x, 3 * TILE, 10 * TILE);
        }
    }
    stage = stage_race("{}  S  M\n########\n");
    HOLD_UNTIL(stage, BUTTON_DOWN, stage->events[EVENT_SHOT_STOPPED] > 0 || stage->world.head.tick == 70);
    assert_int_equal(stage->events[EVENT_SHOT_STOPPED], 1);
}

static void a_dog_runs_up_one(void **state) {
    (void)state;
    Stage *stage = stage_race("S       \n"
                              "#}      \n"
                              "##])  D \n"
                              "########\n");
    while (stage->events[EVENT_HURT] == 0) {
        stage_hold(stage, 0, 1);
        assert_int_not_equal(stage->world.actors[0].state, ACTOR_LEAPING);
        assert_true(stage->world.head.tick < 2 * TICKS_PER_SECOND);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runner_is_neither_slowed_nor_thrown_off),
        cmocka_unit_test(a_baker_stands_jumps_and_lands_on_one),
        cmocka_unit_test(its_tall_side_is_a_wall),
        cmocka_unit_test(a_slide_gathers_speed_downhill_and_a_leap_goes_higher_uphill),
        cmocka_unit_test(patrols_turn_at_one_and_shots_stop_in_one),
        cmocka_unit_test(a_dog_runs_up_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
