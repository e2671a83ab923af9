// Clinging, climbing, sliding and kicking.
#include "tests/unit/chamber/rig.h"

enum { CLIMB = BUTTON_GRAB | BUTTON_UP };

static const char CLIFF[] =
    "      \n      \n    ##\n    ##\n    ##\n    ##\n    ##\n    ##\nF  S##\n######\n";

static void climb_halfway(void) {
    lab_start(CLIFF);
    lab_hold(BUTTON_RIGHT, 5);
    lab_hold(CLIMB, 44);
    assert_int_equal(lab_cell(0).y, 4);
}

static void it_climbs_a_wall_and_hops_onto_the_top(void **state) {
    (void)state;
    climb_halfway();
    lab_hold(CLIMB, SECOND);
    assert_int_equal(PLAYER(0)->state, PLAYER_STANDING);
    assert_int_equal(lab_cell(0).x, 4);
    assert_int_equal(lab_cell(0).y, 1);
    assert_int_equal(lab.seen[EVENT_GRABBED], 1);
}

static void it_clings_for_as_long_as_it_holds_on(void **state) {
    (void)state;
    climb_halfway();
    Fixed y = PLAYER(0)->body.y;
    lab_hold(BUTTON_GRAB | BUTTON_LEFT, 20 * SECOND);
    assert_int_equal(PLAYER(0)->body.y, y);
    lab_hold(BUTTON_GRAB | BUTTON_DOWN, 6);
    assert_int_equal(lab_cell(0).y, 5);
    lab_hold(0, 0);
    lab_run_until(EVENT_LANDED, SECOND);
}

static void leaning_on_a_wall_slows_a_fall(void **state) {
    (void)state;
    climb_halfway();
    lab_hold(0, 0);
    int32_t free_ticks = lab_run_until(EVENT_LANDED, SECOND);
    climb_halfway();
    lab_hold(BUTTON_RIGHT, 0);
    assert_true(lab_run_until(EVENT_LANDED, SECOND) > free_ticks * 3 / 2);
}

static void a_jump_kicks_off_a_wall_held_or_not(void **state) {
    (void)state;
    const int32_t ways[] = {BUTTON_GRAB | BUTTON_LEFT, BUTTON_RIGHT};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        climb_halfway();
        lab_hold(ways[i], 2);
        lab_hold(ways[i] | BUTTON_JUMP, 10);
        assert_true(lab_cell(0).x <= 2 && lab_cell(0).y <= 3);
    }
}

static void a_jump_while_clinging_goes_straight_up(void **state) {
    (void)state;
    climb_halfway();
    lab_hold(BUTTON_GRAB | BUTTON_JUMP, 6);
    lab_hold(BUTTON_GRAB, 20);
    assert_int_equal(PLAYER(0)->state, PLAYER_CLIMBING);
    assert_true(lab_cell(0).y < 4);
}

static void glass_ends_a_climb_and_gives_no_kick(void **state) {
    (void)state;
    lab_start("    GG\n    GG\n    GG\n    GG\n    GG\n    ##\nF  S##\n######\n");
    lab_hold(BUTTON_RIGHT | CLIMB, 2 * SECOND);
    assert_int_equal(lab_cell(0).y, 5);
    assert_int_equal(PLAYER(0)->state, PLAYER_CLIMBING);
    lab_hold(BUTTON_GRAB | BUTTON_JUMP, 16);
    lab_hold(BUTTON_GRAB, 1);
    lab_hold(BUTTON_GRAB | BUTTON_JUMP, 2);
    assert_int_equal(lab.seen[EVENT_JUMPED], 1);
}

static void on_the_ground_it_walks_away_from_a_wall_that_it_holds(void **state) {
    (void)state;
    lab_start(CLIFF);
    lab_hold(BUTTON_RIGHT | BUTTON_GRAB, 10);
    lab_hold(BUTTON_LEFT | BUTTON_GRAB, 15);
    assert_int_equal(lab_cell(0).x, 2);
}

static void from_a_wall_it_shoots_outwards(void **state) {
    (void)state;
    climb_halfway();
    lab_hold(CLIMB | BUTTON_FIRE, 1);
    assert_true(lab.world.shots[0].body.vx < 0 && lab.world.shots[0].body.vy == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(it_climbs_a_wall_and_hops_onto_the_top),
        LAB_TEST(it_clings_for_as_long_as_it_holds_on),
        LAB_TEST(leaning_on_a_wall_slows_a_fall),
        LAB_TEST(a_jump_kicks_off_a_wall_held_or_not),
        LAB_TEST(a_jump_while_clinging_goes_straight_up),
        LAB_TEST(glass_ends_a_climb_and_gives_no_kick),
        LAB_TEST(on_the_ground_it_walks_away_from_a_wall_that_it_holds),
        LAB_TEST(from_a_wall_it_shoots_outwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
