// Xylo's verbs, its falls and its gifts.
#include "tests/unit/chamber/rig.h"

static const char HALL[] = "                              \n"
                           "                              \n"
                           "                              \n"
                           "                              \n"
                           "                              \n"
                           "FUUUUU  S                     \n"
                           "##############################\n";

static void take(Gift gift) {
    lab_put(0, (Cell){1 + (int32_t)gift, 5});
    lab_hold(0, 0);
    lab_run_until(EVENT_UPGRADED, 2 * SECOND);
    lab_put(0, lab.level->start);
}

static Fixed ground_covered(int32_t buttons) {
    lab_put(0, lab.level->start);
    lab_hold(BUTTON_RIGHT | buttons, SECOND);
    return PLAYER(0)->body.x - cell_centre(lab.level->start).x;
}

static Fixed jump_length(void) {
    lab_put(0, lab.level->start);
    lab_hold(BUTTON_RIGHT | BUTTON_RUN | BUTTON_JUMP, 0);
    lab_run_until(EVENT_LANDED, 2 * SECOND);
    return PLAYER(0)->body.x - cell_centre(lab.level->start).x;
}

static void it_walks_six_tiles_a_second_and_runs_ten(void **state) {
    (void)state;
    lab_start(HALL);
    assert_in_range(ground_covered(0), 6 * TILE, 13 * TILE / 2);
    assert_in_range(ground_covered(BUTTON_RUN), 19 * TILE / 2, 10 * TILE);
}

static void a_walking_jump_clears_the_opening_pit(void **state) {
    (void)state;
    lab_start("           \n S        F\n####   ####\n");
    lab_hold(BUTTON_RIGHT, 24);
    lab_hold(BUTTON_RIGHT | BUTTON_JUMP, 0);
    lab_run_until(EVENT_ROOM_CHANGED, 2 * SECOND);
    assert_int_equal(PLAYER(0)->wounds, 0);
}

static void shots_go_where_it_aims(void **state) {
    (void)state;
    static const struct {
        int32_t buttons;
        Vec way;
    } AIMS[] = {{0, {1, 0}},           {BUTTON_LEFT, {-1, 0}},
                {BUTTON_UP, {0, -1}},  {BUTTON_UP | BUTTON_RIGHT, {1, -1}},
                {BUTTON_DOWN, {1, 0}}, {BUTTON_DOWN | BUTTON_JUMP, {0, 1}}};
    for (int32_t i = 0; i < COUNT_OF(AIMS); i++) {
        lab_start(HALL);
        lab_hold(AIMS[i].buttons, 8);
        lab_hold(AIMS[i].buttons | BUTTON_FIRE, 1);
        assert_int_equal(int_sign(lab.world.shots[0].body.vx), AIMS[i].way.x);
        assert_int_equal(int_sign(lab.world.shots[0].body.vy), AIMS[i].way.y);
    }
}

static void a_held_trigger_fires_at_the_rate_of_reloading(void **state) {
    (void)state;
    lab_start(HALL);
    lab_hold(BUTTON_FIRE, 5 * XYLO_RELOAD_TICKS);
    assert_int_equal(lab.seen[EVENT_FIRED], 5);
    assert_int_equal(PLAYER(0)->state, PLAYER_SHOOTING);
}

static void a_shot_breaks_a_cracked_wall(void **state) {
    (void)state;
    lab_start("S  x F\n######\n");
    lab_hold(BUTTON_RIGHT, SECOND);
    assert_int_equal(lab_cell(0).x, 2);
    lab_hold(BUTTON_RIGHT | BUTTON_FIRE, 0);
    lab_run_until(EVENT_ROOM_CHANGED, SECOND);
}

static void a_pit_costs_a_heart_and_the_way_from_the_entry(void **state) {
    (void)state;
    lab_start("S         F\n###       #\n");
    lab_hold(BUTTON_RIGHT, 0);
    for (int32_t health = XYLO_START_HEALTH - 1; health > 0; health--) {
        lab_run_until(EVENT_HURT, 2 * SECOND);
        assert_int_equal(PLAYER(0)->health, health);
        assert_int_equal(lab_cell(0).x, 0);
    }
    lab_run_until(EVENT_DIED, 2 * SECOND);
    assert_int_equal(lab.world.head.outcome, OUTCOME_LOST);
}

static void no_gift_is_taken_in_passing(void **state) {
    (void)state;
    lab_start("S U U U U U  F\n##############\n");
    lab_hold(BUTTON_RIGHT, 4 * SECOND);
    assert_int_equal(lab.seen[EVENT_UPGRADED] + lab.seen[EVENT_FLAG_RAISED], 0);
}

static void a_room_gives_one_gift_and_then_its_flag(void **state) {
    (void)state;
    lab_start(HALL);
    take(GIFT_HEALTH);
    assert_int_equal(PLAYER(0)->health, XYLO_START_HEALTH + 1);
    assert_int_equal(xylo_max_health(XYLO(0)), XYLO_START_HEALTH + 1);
    assert_int_equal(lab.seen[EVENT_FLAG_RAISED], 1);
    lab_put(0, (Cell){4, 5});
    lab_run(2 * SECOND);
    assert_int_equal(lab.seen[EVENT_UPGRADED], 1);
    lab_finish_round(0);
    take(GIFT_HEALTH);
    assert_int_equal(PLAYER(0)->health, XYLO_START_HEALTH + 2);
}

static void healing_fills_every_heart_and_is_not_wasted_on_the_whole(void **state) {
    (void)state;
    lab_start(HALL);
    assert_false(chamber_gift_offered(&lab.world, 0, GIFT_HEAL));
    PLAYER(0)->health = 1;
    take(GIFT_HEAL);
    assert_int_equal(PLAYER(0)->health, XYLO_START_HEALTH);
}

static void a_room_with_nothing_to_offer_shows_its_flag(void **state) {
    (void)state;
    lab_start("S U F\n#####\n");
    assert_int_equal(lab.seen[EVENT_FLAG_RAISED], 1);
}

static void gifts_lengthen_the_jump_quicken_the_run_and_harden_the_shot(void **state) {
    (void)state;
    lab_start(HALL);
    Fixed jump = jump_length(), run = ground_covered(BUTTON_RUN);
    lab_hold(BUTTON_FIRE, 1);
    int32_t damage = lab.world.shots[0].damage;
    lab_start(HALL);
    take(GIFT_JUMP);
    assert_in_range(jump_length(), jump + PX(6), jump + TILE);
    lab_start(HALL);
    take(GIFT_SPEED);
    assert_true(ground_covered(BUTTON_RUN) > run + TILE / 2);
    lab_start(HALL);
    take(GIFT_DAMAGE);
    lab_hold(BUTTON_FIRE, 1);
    assert_int_equal(lab.world.shots[0].damage, damage * 3 / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(it_walks_six_tiles_a_second_and_runs_ten),
        LAB_TEST(a_walking_jump_clears_the_opening_pit),
        LAB_TEST(shots_go_where_it_aims),
        LAB_TEST(a_held_trigger_fires_at_the_rate_of_reloading),
        LAB_TEST(a_shot_breaks_a_cracked_wall),
        LAB_TEST(a_pit_costs_a_heart_and_the_way_from_the_entry),
        LAB_TEST(no_gift_is_taken_in_passing),
        LAB_TEST(a_room_gives_one_gift_and_then_its_flag),
        LAB_TEST(healing_fills_every_heart_and_is_not_wasted_on_the_whole),
        LAB_TEST(a_room_with_nothing_to_offer_shows_its_flag),
        LAB_TEST(gifts_lengthen_the_jump_quicken_the_run_and_harden_the_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
