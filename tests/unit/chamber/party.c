// Co-op: falling and returning, joining, leaving and being away.
#include "tests/unit/chamber/rig.h"

static const char YARD[] = "S  UU    F  \n##########~~\n##########~~\n";

static void start_pair(void) {
    lab_start(YARD);
    lab_seat(1, SEAT_TAKEN);
}

static void drown(int32_t slot) {
    lab_put(slot, (Cell){11, 1});
    lab_run_until(EVENT_SPLASHED, SECOND);
}

static void rejoin(int32_t from, int32_t to) {
    lab_seat(from, SEAT_EMPTY);
    lab_seat(to, SEAT_TAKEN);
}

static void a_fallen_player_returns_with_the_next_flag(void **state) {
    (void)state;
    start_pair();
    XYLO(1)->gifts[GIFT_SPEED] = 1;
    drown(1);
    lab_run(10 * SECOND);
    assert_int_equal(PLAYER(1)->state, PLAYER_DEAD);
    lab_finish_round(0);
    assert_true(player_active(PLAYER(1)) && lab.seen[EVENT_REVIVED] == 1);
    assert_int_equal(PLAYER(1)->health, 2);
    assert_int_equal(XYLO(1)->gifts[GIFT_SPEED], 1);
    assert_memory_equal(&PLAYER(1)->body, &PLAYER(0)->body, sizeof(Body));
}

static void the_run_is_lost_with_the_last_to_fall(void **state) {
    (void)state;
    start_pair();
    drown(0);
    assert_int_equal(lab.world.head.outcome, OUTCOME_PLAYING);
    drown(1);
    assert_int_equal(lab.world.head.outcome, OUTCOME_LOST);
}

static void a_world_that_is_empty_or_all_away_is_not_lost(void **state) {
    (void)state;
    lab_start(YARD);
    lab_seat(0, SEAT_AWAY);
    lab_run(2 * CHAMBER_WAIT_TICKS);
    assert_int_equal(lab.world.head.outcome, OUTCOME_PLAYING);
    world_init(&lab.world, lab.level, MODE_CHAMBER, 1);
    lab_seat(0, SEAT_EMPTY);
    lab_run(2 * CHAMBER_WAIT_TICKS);
    assert_int_equal(lab.world.head.outcome, OUTCOME_PLAYING);
}

static void the_fallen_wait_a_while_for_a_teammate_who_is_away(void **state) {
    (void)state;
    start_pair();
    drown(0);
    lab_seat(1, SEAT_AWAY);
    lab_run(CHAMBER_WAIT_TICKS - 2);
    lab_seat(1, SEAT_TAKEN);
    lab_seat(1, SEAT_AWAY);
    lab_run(CHAMBER_WAIT_TICKS - 1);
    assert_int_equal(lab.world.head.outcome, OUTCOME_PLAYING);
    lab_run(1);
    assert_int_equal(lab.world.head.outcome, OUTCOME_LOST);
}

static void one_who_is_away_is_safe_and_ignored(void **state) {
    (void)state;
    lab_start("S  1  3 F\n#########\n");
    lab_seat(0, SEAT_AWAY);
    lab_run(10 * SECOND);
    assert_int_equal(PLAYER(0)->wounds + lab.seen[EVENT_ENEMY_NOTICED] + lab.seen[EVENT_ENEMY_WARNED], 0);
}

static void joining_again_is_no_heal_in_any_seat(void **state) {
    (void)state;
    start_pair();
    lab_seat(2, SEAT_TAKEN);
    lab_seat(2, SEAT_EMPTY);
    PLAYER(1)->health = 1;
    XYLO(1)->gifts[GIFT_DAMAGE] = 2;
    lab_run(1);
    const int32_t seats[] = {1, 1, 2, 3, 1};
    for (int32_t i = 1; i < COUNT_OF(seats); i++) {
        rejoin(seats[i - 1], seats[i]);
        assert_int_equal(PLAYER(seats[i])->health, 1);
        assert_int_equal(PLAYER(seats[i])->safe_until + XYLO(seats[i])->gifts[GIFT_DAMAGE], 0);
    }
    lab_seat(2, SEAT_TAKEN);
    assert_int_equal(PLAYER(2)->health, XYLO_START_HEALTH);
}

static void joining_again_is_no_new_life(void **state) {
    (void)state;
    start_pair();
    drown(1);
    rejoin(1, 3);
    assert_int_equal(PLAYER(3)->state, PLAYER_DEAD);
    lab_finish_round(0);
    assert_true(player_active(PLAYER(3)));
}

static void joining_again_gives_no_second_gift(void **state) {
    (void)state;
    start_pair();
    lab_put(1, (Cell){4, 0});
    lab_run_until(EVENT_UPGRADED, SECOND);
    lab_seat(0, SEAT_EMPTY);
    rejoin(1, 2);
    assert_false(chamber_gift_offered(&lab.world, 2, GIFT_HEALTH));
}

static void the_flag_waits_for_everyones_gift_but_not_for_ever(void **state) {
    (void)state;
    start_pair();
    lab_put(0, (Cell){4, 0});
    lab_run_until(EVENT_UPGRADED, SECOND);
    assert_int_equal(lab_run_until(EVENT_FLAG_RAISED, 2 * CHAMBER_WAIT_TICKS), CHAMBER_WAIT_TICKS);
    start_pair();
    lab_put(0, (Cell){4, 0});
    lab_put(1, (Cell){4, 0});
    lab_run_until(EVENT_FLAG_RAISED, SECOND);
    assert_int_equal(lab.seen[EVENT_UPGRADED], 2);
}

static void players_neither_push_nor_shoot_each_other(void **state) {
    (void)state;
    start_pair();
    lab_put(1, (Cell){2, 0});
    Body still = PLAYER(1)->body;
    PLAYER(1)->safe_until = 0;
    lab_hold(BUTTON_RIGHT | BUTTON_FIRE, SECOND);
    assert_true(lab_cell(0).x > 2);
    assert_memory_equal(&PLAYER(1)->body, &still, sizeof still);
    assert_int_equal(PLAYER(1)->wounds, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(a_fallen_player_returns_with_the_next_flag),
        LAB_TEST(the_run_is_lost_with_the_last_to_fall),
        LAB_TEST(a_world_that_is_empty_or_all_away_is_not_lost),
        LAB_TEST(the_fallen_wait_a_while_for_a_teammate_who_is_away),
        LAB_TEST(one_who_is_away_is_safe_and_ignored),
        LAB_TEST(joining_again_is_no_heal_in_any_seat),
        LAB_TEST(joining_again_is_no_new_life),
        LAB_TEST(joining_again_gives_no_second_gift),
        LAB_TEST(the_flag_waits_for_everyones_gift_but_not_for_ever),
        LAB_TEST(players_neither_push_nor_shoot_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
