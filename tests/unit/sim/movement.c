// How a baker handles.
#include "shared/games/modes.h"
#include "shared/sim/side.h"
#include "tests/unit/sim/stage.h"

enum { RIGHT = BUTTON_RIGHT, UP = BUTTON_UP, DOWN = BUTTON_DOWN, JUMP = BUTTON_JUMP };

static const char FLAT[] = "S                             \n"
                           "##############################\n";
static const char EDGE[] = "S           \n"
                           "###         \n"
                           "            \n"
                           "            \n"
                           "############\n";

static Fixed jump_height(Stage *stage, int32_t hold_ticks) {
    Fixed ground = stage->player->body.y, top = ground;
    for (int32_t tick = 0; tick < 60; tick++) {
        stage_hold(stage, tick < hold_ticks ? JUMP : 0, 1);
        top = int_min(top, stage->player->body.y);
    }
    return ground - top;
}

static void a_baker_runs_ten_tiles_a_second(void **state) {
    (void)state;
    Stage *stage = stage_race(FLAT);
    stage_hold(stage, RIGHT, 6);
    Fixed from = stage->player->body.x;
    stage_hold(stage, RIGHT, TICKS_PER_SECOND);
    assert_in_range(stage->player->body.x - from, 10 * TILE, 10 * TILE + PX(1));
    stage_hold(stage, 0, 6);
    assert_int_equal(stage->player->state, PLAYER_STANDING);
}

static void a_jump_follows_the_hold_up_to_three_tiles(void **state) {
    (void)state;
    Stage *stage = stage_race(FLAT);
    Fixed tap = jump_height(stage, 1), half = jump_height(stage, 6), full = jump_height(stage, 60);
    assert_true(tap < TILE && half > tap + TILE / 2 && full > half + TILE);
    assert_in_range(full, 3 * TILE, 3 * TILE + TILE / 2);
    assert_int_equal(stage->events[EVENT_JUMPED], 3); // holding on does not jump again
    assert_int_equal(stage->events[EVENT_LANDED], 3);
}

static void gravity_is_lighter_at_the_top_of_a_held_jump(void **state) {
    (void)state;
    Stage *stage = stage_race(FLAT);
    stage_hold(stage, JUMP, 1);
    HOLD_UNTIL(stage, JUMP, stage->player->body.vy >= 0);
    Fixed before = stage->player->body.vy;
    stage_hold(stage, JUMP, 1);
    assert_int_equal(stage->player->body.vy - before, SIDE_GRAVITY / 2);
    stage_hold(stage, 0, 1);
    assert_int_equal(stage->player->body.vy - before, SIDE_GRAVITY * 3 / 2);
}

static void a_jump_counts_for_six_ticks_past_an_edge(void **state) {
    (void)state;
    for (int32_t late = 1; late <= COYOTE_TICKS + 1; late++) {
        Stage *stage = stage_race(EDGE);
        HOLD_UNTIL(stage, RIGHT, stage->player->state == PLAYER_FALLING);
        stage_hold(stage, RIGHT, late - 1);
        stage_hold(stage, RIGHT | JUMP, 1);
        assert_int_equal(stage->events[EVENT_JUMPED], late <= COYOTE_TICKS);
    }
}

static void a_jump_just_before_landing_is_kept(void **state) {
    (void)state;
    Stage *stage = stage_race(EDGE);
    HOLD_UNTIL(stage, RIGHT, stage->events[EVENT_LANDED] > 0);
    int32_t landing = stage->world.head.tick;
    for (int32_t early = 0; early <= JUMP_BUFFER_TICKS; early++) {
        stage = stage_race(EDGE);
        HOLD_UNTIL(stage, RIGHT, stage->world.head.tick == landing - early);
        stage_hold(stage, RIGHT | JUMP, early + 2);
        assert_int_equal(stage->events[EVENT_JUMPED], early < JUMP_BUFFER_TICKS);
    }
}

static void a_head_that_clips_a_corner_slides_past_it(void **state) {
    (void)state;
    static const char OVERHANG[] = "  #\n   \n S \n###\n";
    for (Fixed overlap = PX(4); overlap <= PX(7); overlap += PX(3)) {
        Stage *stage = stage_race(OVERHANG);
        stage->player->body.x = 2 * TILE - PX(5) + overlap;
        assert_int_equal(jump_height(stage, 60) > 3 * TILE, overlap == PX(4));
    }
}

static void a_baker_fits_a_corridor_one_tile_high_and_may_leave_by_the_sky(void **state) {
    (void)state;
    Stage *stage = stage_race("  ###  #   \n"
                              "S      #  F\n"
                              "###########\n");
    HOLD_UNTIL(stage, RIGHT, stage->player->body.x > 6 * TILE);
    stage_hold(stage, RIGHT | JUMP, 20);
    HOLD_UNTIL(stage, RIGHT, stage->world.head.outcome == OUTCOME_WON);
    int32_t time = stage->world.head.tick;
    stage_hold(stage, RIGHT, 10);
    assert_int_equal(stage->world.head.tick, time);
}

static void a_ledge_holds_from_above_and_lets_through_from_below(void **state) {
    (void)state;
    Stage *stage = stage_race("   \n---\n S \n###\n");
    stage_hold(stage, JUMP, 60);
    assert_int_equal(stage->player->body.y, TILE);
    stage_hold(stage, DOWN, 2);
    assert_int_equal(stage->player->state, PLAYER_DUCKING);
    stage_hold(stage, DOWN | JUMP, 30);
    assert_int_equal(stage->player->body.y, 3 * TILE);
}

static void a_ladder_is_climbed_to_its_top_and_down_again(void **state) {
    (void)state;
    Stage *stage = stage_race("   \n H#\n H#\n H#\nSH#\n###\n");
    stage_hold(stage, RIGHT, 10);
    stage_hold(stage, UP, 10);
    assert_int_equal(stage->player->state, PLAYER_CLIMBING);
    Fixed y = stage->player->body.y;
    stage_hold(stage, 0, 30);
    assert_int_equal(stage->player->body.y, y);
    stage_hold(stage, UP, 60);
    assert_true(stage->player->body.y == TILE && stage->player->state == PLAYER_STANDING);
    stage_hold(stage, DOWN, 60);
    assert_int_equal(stage->player->body.y, 5 * TILE);
}

static void an_awning_bounces_higher_than_a_jump(void **state) {
    (void)state;
    Stage *stage = stage_race("S\n \nA\n");
    HOLD_UNTIL(stage, 0, stage->events[EVENT_BOUNCED] > 0);
    assert_true(jump_height(stage, 60) > 4 * TILE);
}

static void a_crumbling_ledge_gives_way_and_comes_back(void **state) {
    (void)state;
    Stage *stage = stage_race("S\n%\n \n#\n");
    stage_hold(stage, 0, CRUMBLE_SHAKE_TICKS - 2);
    assert_int_equal(stage->player->body.y, TILE);
    stage_hold(stage, 0, 30);
    stage_hold(stage, JUMP, 60);
    assert_true(stage->player->body.y == 3 * TILE && stage->events[EVENT_CRUMBLED] == 1);
    stage_hold(stage, 0, CRUMBLE_GONE_TICKS);
    stage_hold(stage, JUMP, 40);
    assert_int_equal(stage->player->body.y, TILE);
}

static void a_belt_carries_and_a_draught_lifts(void **state) {
    (void)state;
    Stage *stage = stage_race("    !\n    !\n    !\nS   !\n>>>>>\n");
    HOLD_UNTIL(stage, 0, stage->player->body.y < TILE);
    assert_int_equal(tile_of(stage->player->body.x), 4);
}

static void a_platform_carries_its_rider_and_lends_its_speed(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, " S                  \n                    \n");
    LevelObject platform = level_object(OBJECT_PLATFORM, (Cell){0, 1});
    platform.params[PLATFORM_SPEED] = 6;
    platform.path[platform.path_count++] = (Cell){16, 0};
    level_add(level, platform);
    Error error;
    assert_true(level_seal(level, &error));
    Stage *stage = stage_of(level);
    const Body *deck = &stage->world.actors[0].body;
    stage_hold(stage, 0, 50);
    assert_true(deck->x > 4 * TILE && stage->player->body.x == deck->x);
    Fixed from = stage->player->body.x;
    stage_hold(stage, JUMP, 20);
    assert_true(stage->player->body.x > from + TILE * 3 / 2);
    HOLD_UNTIL(stage, 0, stage->player->riding > 0);
    HOLD_UNTIL(stage, 0, deck->vx < 0);
    assert_int_equal(stage->player->wounds, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_baker_runs_ten_tiles_a_second),
        cmocka_unit_test(a_jump_follows_the_hold_up_to_three_tiles),
        cmocka_unit_test(gravity_is_lighter_at_the_top_of_a_held_jump),
        cmocka_unit_test(a_jump_counts_for_six_ticks_past_an_edge),
        cmocka_unit_test(a_jump_just_before_landing_is_kept),
        cmocka_unit_test(a_head_that_clips_a_corner_slides_past_it),
        cmocka_unit_test(a_baker_fits_a_corridor_one_tile_high_and_may_leave_by_the_sky),
        cmocka_unit_test(a_ledge_holds_from_above_and_lets_through_from_below),
        cmocka_unit_test(a_ladder_is_climbed_to_its_top_and_down_again),
        cmocka_unit_test(an_awning_bounces_higher_than_a_jump),
        cmocka_unit_test(a_crumbling_ledge_gives_way_and_comes_back),
        cmocka_unit_test(a_belt_carries_and_a_draught_lifts),
        cmocka_unit_test(a_platform_carries_its_rider_and_lends_its_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
