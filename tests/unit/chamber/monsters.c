// The walker, the leaper and the flyer.
#include "tests/unit/chamber/rig.h"

static void a_walker_turns_at_a_wall_and_at_an_edge(void **state) {
    (void)state;
    lab_start("S      1  #F\n##  ########\n");
    Fixed least = INT32_MAX, most = 0;
    for (int32_t tick = 0; tick < 10 * SECOND; tick++) {
        lab_run(1);
        least = int_min(least, MONSTER(0)->body.x);
        most = int_max(most, MONSTER(0)->body.x);
    }
    assert_int_equal(tile_of(least), 4);
    assert_int_equal(tile_of(most), 9);
}

static void a_bite_costs_a_heart_but_not_as_a_round_begins(void **state) {
    (void)state;
    lab_start("S   1  F\n########\n");
    lab_put(0, (Cell){4, 0});
    assert_int_equal(1 + lab_run_until(EVENT_HURT, SECOND), CHAMBER_WAKE_TICKS);
    assert_int_equal(PLAYER(0)->health, XYLO_START_HEALTH - 1);
}

static void the_last_kill_of_a_battle_raises_the_flag(void **state) {
    (void)state;
    lab_start("S      1 1 F\n############\n");
    lab_hold(BUTTON_FIRE, 0);
    lab_run_until(EVENT_ENEMY_DIED, 2 * SECOND);
    assert_int_equal(lab.seen[EVENT_FLAG_RAISED], 0);
    lab_run_until(EVENT_ENEMY_DIED, 2 * SECOND);
    assert_int_equal(lab.seen[EVENT_FLAG_RAISED], 1);
    assert_int_equal(lab.seen[EVENT_ENEMY_HURT], 2);
    assert_int_equal(PLAYER(0)->kills, 2);
    assert_true(chamber_state(&lab.world)->score > 0);
}

static void a_leaper_warns_and_then_lands_where_the_player_stood(void **state) {
    (void)state;
    lab_start("          \n          \n          \n          \n  S   2  F\n##########\n");
    lab_run_until(EVENT_ENEMY_WARNED, SECOND);
    assert_true(lab_run_until(EVENT_ENEMY_ATTACKED, SECOND) >= SECOND / 2);
    lab_hold(BUTTON_RIGHT | BUTTON_RUN, 0);
    lab_run_until(EVENT_ENEMY_STUNNED, SECOND);
    assert_int_equal(tile_of(MONSTER(0)->body.x), 2);
    assert_int_equal(PLAYER(0)->wounds, 0);
}

static void a_flyer_finds_its_way_round_walls_and_warns_before_it_dives(void **state) {
    (void)state;
    lab_start("#######   ###\n"
              "    #   #   3\n"
              " ## # ##### #\n"
              " F#     #   #\n"
              "S ###########\n"
              "#############\n");
    lab_run_until(EVENT_ENEMY_NOTICED, SECOND);
    lab_run_until(EVENT_ENEMY_WARNED, 15 * SECOND);
    assert_int_equal(PLAYER(0)->wounds, 0);
    lab_run_until(EVENT_HURT, 5 * SECOND);
}

static void a_flyer_waits_behind_a_door_until_it_opens(void **state) {
    (void)state;
    lab_start("F / S      |3\n#############\n");
    lab_run(3 * SECOND);
    assert_int_equal(tile_of(MONSTER(0)->body.x), 12);
    lab_hold(BUTTON_LEFT, 0);
    lab_run_until(EVENT_OPENED, SECOND);
    lab_hold(0, 2 * SECOND);
    assert_true(tile_of(MONSTER(0)->body.x) < 10);
}

static void a_latecomer_appears_from_its_round(void **state) {
    (void)state;
    Level *room = lab_room("S   1  F\n########\n", (RoomLabel){ROOM_BATTLE, 1, false, WING_ANY});
    room->objects[room->object_count - 1].params[MONSTER_ROUND] = 3;
    lab_start_on(room, 1);
    for (int32_t round = 1; round <= 4; round++) {
        assert_int_equal(chamber_tasks(&lab.world, room).monsters, round >= 3);
        lab_finish_round(0);
    }
}

static void rounds_get_harder_without_end(void **state) {
    (void)state;
    lab_start("S       1      F\n################\n");
    int32_t harm = 0;
    Fixed pace = 0;
    for (int32_t round = 1; round <= 200; round++) {
        int32_t health = MONSTER(0)->health;
        lab_finish_round(0);
        assert_true(MONSTER(0)->health > health);
        if (round % 30 != 0) continue;
        lab_run(CHAMBER_SLIDE_TICKS + CHAMBER_WAKE_TICKS + 2);
        assert_true(round > 60 || int_abs(MONSTER(0)->body.vx) > pace);
        pace = int_abs(MONSTER(0)->body.vx);
        PLAYER(0)->health = 100;
        lab_run_until(EVENT_HURT, 10 * SECOND);
        assert_true(100 - PLAYER(0)->health > harm);
        harm = 100 - PLAYER(0)->health;
    }
}

static void a_monsters_events_are_not_named_alike_in_two_rounds(void **state) {
    (void)state;
    lab_start("S      1 F\n##########\n");
    int32_t serials[2];
    lab_hold(BUTTON_FIRE, 0);
    for (int32_t round = 0; round < 2; round++) {
        lab_run_until(EVENT_ENEMY_HURT, 2 * SECOND);
        serials[round] = MONSTER(0)->acts;
        lab_finish_round(0);
    }
    assert_int_not_equal(serials[0], serials[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(a_walker_turns_at_a_wall_and_at_an_edge),
        LAB_TEST(a_bite_costs_a_heart_but_not_as_a_round_begins),
        LAB_TEST(the_last_kill_of_a_battle_raises_the_flag),
        LAB_TEST(a_leaper_warns_and_then_lands_where_the_player_stood),
        LAB_TEST(a_flyer_finds_its_way_round_walls_and_warns_before_it_dives),
        LAB_TEST(a_flyer_waits_behind_a_door_until_it_opens),
        LAB_TEST(a_latecomer_appears_from_its_round),
        LAB_TEST(rounds_get_harder_without_end),
        LAB_TEST(a_monsters_events_are_not_named_alike_in_two_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
