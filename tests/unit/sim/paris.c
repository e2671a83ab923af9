// The rules of Paris, and its enemies.
#include "shared/games/paris/paris.h"
#include "tests/unit/sim/stage.h"

static void bread_counts_and_heals_up_to_three(void **state) {
    (void)state;
    Stage *stage = stage_race("S b b b \n########\n");
    assert_int_equal(stage->player->health, 2);
    stage_hold(stage, BUTTON_RIGHT, 60);
    stage_hold(stage, BUTTON_LEFT, 60);
    assert_true(stage->world.head.loot == 3 && stage->player->health == 3 &&
                stage->events[EVENT_PICKED_UP] == 3);
}

static void water_and_pits_return_a_baker_to_the_checkpoint_with_the_clock_running(void **state) {
    (void)state;
    const char *const LEVELS[] = {"S K b    \n#####~~~~\n#########\n", "S K b    \n#####    \n"};
    for (int32_t i = 0; i < COUNT_OF(LEVELS); i++) {
        Stage *stage = stage_race(LEVELS[i]);
        HOLD_UNTIL(stage, BUTTON_RIGHT, stage->player->state == PLAYER_DEAD);
        int32_t died = stage->world.head.tick;
        HOLD_UNTIL(stage, 0, stage->player->state != PLAYER_DEAD);
        assert_true(tile_of(stage->player->body.x) == 2 && stage->world.head.tick > died &&
                    stage->player->health == 2);
        assert_true(stage->world.head.loot == 1 && stage->events[EVENT_CHECKPOINT] == 1);
        assert_int_equal(stage->events[EVENT_SPLASHED], i == 0);
    }
}

static void a_mafia_man_warns_and_then_shoots_at_what_is_in_front(void **state) {
    (void)state;
    Stage *stage = stage_race("S    M\n######\n");
    HOLD_UNTIL(stage, 0, stage->events[EVENT_ENEMY_WARNED] > 0);
    stage_hold(stage, 0, 20);
    assert_int_equal(stage->events[EVENT_ENEMY_ATTACKED], 0);
    HOLD_UNTIL(stage, 0, stage->player->health == 1);
    HOLD_UNTIL(stage, 0, stage->player->state == PLAYER_DEAD);

    stage = stage_race("S    M\n######\n");
    stage_hold(stage, BUTTON_DOWN, 300);
    assert_true(stage->events[EVENT_ENEMY_ATTACKED] >= 3 && stage->player->health == 2);
}

static void he_does_not_see_behind_him_far_away_or_through_a_wall(void **state) {
    (void)state;
    const char *const LEVELS[] = {"M    S\n######\n", "S          M\n############\n", "S  # M\n######\n"};
    for (int32_t i = 0; i < COUNT_OF(LEVELS); i++) {
        Stage *stage = stage_race(LEVELS[i]);
        stage_hold(stage, 0, i < 2 ? 60 : 600);
        assert_int_equal(stage->events[EVENT_ENEMY_WARNED], 0);
    }
}

static void he_patrols_between_a_wall_and_a_ledge_and_turns_and_idles_at_random(void **state) {
    (void)state;
    enum { TICKS = 60000 };
    Stage *stage = stage_race("S         \n#         \n          \n          \n#   M     \n########  \n");
    const Actor *man = &stage->world.actors[0];
    int32_t walked = 0, whims = 0, leftmost = INT32_MAX, rightmost = 0;
    for (int32_t tick = 0; tick < TICKS; tick++) {
        int32_t facing = man->facing;
        stage_hold(stage, 0, 1);
        bool in_the_open = man->body.x > 2 * TILE && man->body.x < 7 * TILE;
        walked += in_the_open && man->state == ACTOR_MOVING;
        whims += in_the_open && man->facing != facing;
        leftmost = int_min(leftmost, man->body.x);
        rightmost = int_max(rightmost, man->body.x);
    }
    assert_true(tile_of(leftmost) == 1 && tile_of(rightmost) == 7 && man->body.y == 5 * TILE);
    assert_in_range(whims * 10000 / walked, 40, 60);
    assert_in_range(walked, TICKS / 2, TICKS * 7 / 10);
}

static void landing_on_his_head_stuns_him(void **state) {
    (void)state;
    Stage *stage = stage_race("S\n \n \nM\n#\n");
    HOLD_UNTIL(stage, 0, stage->events[EVENT_BOUNCED] > 0);
    assert_int_equal(stage->world.actors[0].state, ACTOR_STUNNED);
}

static void a_car_drives_to_and_fro_and_kills_on_touch(void **state) {
    (void)state;
    Stage *stage = stage_race("S        \n#     C  \n#########\n");
    const Actor *car = &stage->world.actors[0];
    HOLD_UNTIL(stage, 0, car->facing > 0);
    assert_int_equal(tile_of(car->body.x), 1);
    HOLD_UNTIL(stage, 0, car->facing < 0);
    assert_int_equal(tile_of(car->body.x), 8);
    stage_hold(stage, BUTTON_RIGHT, 12);
    HOLD_UNTIL(stage, 0, stage->player->wounds > 0);
    assert_int_equal(stage->player->state, PLAYER_DEAD);
}

static void a_dog_walks_jumps_and_drops_to_reach_a_baker(void **state) {
    (void)state;
    Stage *stage = stage_race("        \n"
                              "        \n"
                              "  ##    \n"
                              "  ##    \n"
                              "S ##   D\n"
                              "####~ ##\n"
                              "########\n");
    const Actor *dog = &stage->world.actors[0];
    HOLD_UNTIL(stage, 0, dog->state == ACTOR_LEAPING);
    HOLD_UNTIL(stage, 0, dog->body.y == 2 * TILE);
    HOLD_UNTIL(stage, 0, stage->player->health == 1);
    assert_true(dog->body.x < 2 * TILE);
}

static void a_dog_waits_under_a_baker_that_it_cannot_reach(void **state) {
    (void)state;
    Stage *stage = stage_race("S      \n#      \n       \n       \n     D \n#######\n");
    stage_hold(stage, 0, 300);
    const Actor *dog = &stage->world.actors[0];
    assert_true(dog->state == ACTOR_IDLE && tile_of(dog->body.x) == 0 && stage->player->health == 2);
}

static void enemies_far_from_every_player_sleep(void **state) {
    (void)state;
    Stage *stage = stage_race("S                                        C    \n"
                              "##############################################\n");
    Fixed x = stage->world.actors[0].body.x;
    stage_hold(stage, 0, 100);
    assert_int_equal(stage->world.actors[0].body.x, x);
    stage_hold(stage, BUTTON_RIGHT, 120);
    assert_true(stage->world.actors[0].body.x < x);
}

static void a_scramble_ends_on_time_and_its_seed_moves_the_patrols(void **state) {
    (void)state;
    Stage *stage = stage_race("S#   M    #bF\n#############\n");
    Fixed places[2];
    for (uint32_t seed = 0; seed < 2; seed++) {
        world_init(&stage->world, stage->level, MODE_SCRAMBLE, seed);
        stage_hold(stage, 0, SCRAMBLE_TICKS - 1);
        assert_int_equal(stage->world.head.outcome, OUTCOME_PLAYING);
        stage_hold(stage, 0, 1);
        assert_int_equal(stage->world.head.outcome, OUTCOME_WON);
        places[seed] = stage->world.actors[0].body.x;
    }
    assert_int_not_equal(places[0], places[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bread_counts_and_heals_up_to_three),
        cmocka_unit_test(water_and_pits_return_a_baker_to_the_checkpoint_with_the_clock_running),
        cmocka_unit_test(a_mafia_man_warns_and_then_shoots_at_what_is_in_front),
        cmocka_unit_test(he_does_not_see_behind_him_far_away_or_through_a_wall),
        cmocka_unit_test(he_patrols_between_a_wall_and_a_ledge_and_turns_and_idles_at_random),
        cmocka_unit_test(landing_on_his_head_stuns_him),
        cmocka_unit_test(a_car_drives_to_and_fro_and_kills_on_touch),
        cmocka_unit_test(a_dog_walks_jumps_and_drops_to_reach_a_baker),
        cmocka_unit_test(a_dog_waits_under_a_baker_that_it_cannot_reach),
        cmocka_unit_test(enemies_far_from_every_player_sleep),
        cmocka_unit_test(a_scramble_ends_on_time_and_its_seed_moves_the_patrols),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
