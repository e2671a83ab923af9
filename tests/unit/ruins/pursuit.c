// How enemies notice players, and find their way to them.
#include "tests/unit/ruins/rig.h"

static const char WALL[] = "            \n"
                           "     #      \n"
                           "     #      \n"
                           "  S  #  c   \n"
                           "     #      \n"
                           "     #      \n";

static void a_wall_hides_a_quiet_player_but_not_a_loud_one(void **state) {
    (void)state;
    rig_start(WALL, ARMED);
    rig_fire(0, WEAPON_BLADE, AIM_LEFT);
    rig_run(3 * SECOND);
    assert_int_equal(ENEMY(0)->state, ACTOR_IDLE);
    rig_fire(0, WEAPON_PISTOL, AIM_LEFT);
    rig_await(EVENT_ENEMY_NOTICED, SECOND / 4);
}

static void an_enemy_sees_only_so_far_and_rouses_its_neighbours(void **state) {
    (void)state;
    rig_start("S           c  c\n", ARMED);
    rig_run(SECOND);
    assert_int_equal(rig.seen[EVENT_ENEMY_NOTICED], 0);
    rig_put(&PLAYER(0)->body, 3, 0);
    rig_run(SECOND / 4);
    assert_int_equal(rig.seen[EVENT_ENEMY_NOTICED], 2);
}

static void a_crawler_rounds_a_wall_by_a_smooth_way(void **state) {
    (void)state;
    rig_start(WALL, ARMED);
    rig_fire(0, WEAPON_PISTOL, AIM_LEFT);
    rig_await(EVENT_ENEMY_NOTICED, SECOND);
    assert_int_not_equal(ENEMY(0)->waypoints[0], 0);
    // By the grid it is over nine tiles to the player, and the bite begins nearly two tiles short.
    int32_t ticks = rig_await(EVENT_ENEMY_WARNED, 5 * SECOND);
    assert_true(ticks * ENEMIES[OBJECT_CRAWLER].speed < 9 * TILE);
    rig_await(EVENT_HURT, SECOND);
}

static void a_crawler_follows_a_player_who_moves_and_turns_to_a_nearer_one(void **state) {
    (void)state;
    rig_start(WALL, ARMED);
    rig_fire(0, WEAPON_PISTOL, AIM_LEFT);
    rig_run(SECOND);
    rig_put(&PLAYER(0)->body, 11, 5);
    rig_await(EVENT_HURT, 3 * SECOND);
    rig_join(1, ARMED);
    rig_put(&PLAYER(0)->body, 0, 5);
    rig_await(EVENT_HURT, 3 * SECOND);
    assert_true(PLAYER(1)->health < 100);
}

static void check_short_cut(const char *rows, int32_t buttons) {
    rig_start(rows, ARMED);
    rig_fire(0, WEAPON_PISTOL, AIM_LEFT);
    rig_await(EVENT_ENEMY_NOTICED, SECOND);
    int32_t long_way = ENEMY(0)->waypoints[0];
    rig.inputs[0].controls = (Controls){.buttons = buttons, .aim = AIM_RIGHT};
    rig_await(EVENT_OPENED, SECOND);
    rig_hold(0, 0);
    assert_int_not_equal(ENEMY(0)->waypoints[0], long_way);
    assert_int_equal(ENEMY(0)->planned_at, rig.world.head.tick);
    rig_await(EVENT_ENEMY_WARNED, 2 * SECOND);
}

static void a_door_that_opens_or_a_wall_that_breaks_is_a_short_cut_at_once(void **state) {
    (void)state;
    check_short_cut("/S |  \n"
                    "   # c\n"
                    "   #  \n"
                    "   #  \n"
                    "   #  \n"
                    "   #  \n"
                    "   #  \n"
                    "   #  \n"
                    "      \n",
                    BUTTON_LEFT);
    check_short_cut(" S x  \n"
                    "   # c\n"
                    "   #  \n"
                    "   #  \n"
                    "   #  \n"
                    "   #  \n"
                    "   #  \n"
                    "   #  \n"
                    "      \n",
                    BUTTON_FIRE);
}

static void an_enemy_gives_up_on_a_player_it_cannot_reach_and_goes_home(void **state) {
    (void)state;
    rig_start("  ~S       c\n", ARMED);
    const Body post = ENEMY(0)->body;
    rig_run(SECOND);
    assert_int_equal(ENEMY(0)->state, ACTOR_CHASING);
    rig_put(&PLAYER(0)->body, 0, 0);
    rig_run(4 * SECOND);
    assert_int_equal(ENEMY(0)->state, ACTOR_IDLE);
    assert_true(distance_between(&post, &ENEMY(0)->body) <= TILE);
    assert_int_equal(rig.seen[EVENT_ENEMY_NOTICED], 1);
}

static void a_near_player_out_of_reach_does_not_hide_a_far_one(void **state) {
    (void)state;
    rig_start("S~c      \n", ARMED);
    rig_join(1, ARMED);
    rig_put(&PLAYER(1)->body, 8, 0);
    rig_await(EVENT_HURT, 5 * SECOND);
    assert_true(PLAYER(1)->health < 100);
}

static void a_horde_shares_a_few_searches_a_tick_and_all_get_their_turn(void **state) {
    (void)state;
    rig_start("    #cccccc\n"
              " S  #cccccc\n"
              "    #cccccc\n"
              "    #cccccc\n"
              "           \n",
              ARMED);
    rig_fire(0, WEAPON_SHOTGUN, AIM_LEFT);
    for (int32_t tick = 0; tick < SECOND / 2; tick++) {
        rig_run(1);
        int32_t searches = 0;
        for (int32_t i = 0; i < rig.world.head.actor_count; i++)
            searches += ENEMY(i)->planned_at == rig.world.head.tick;
        assert_in_range(searches, 0, 2);
    }
    assert_int_equal(rig.seen[EVENT_ENEMY_NOTICED], 24);
}

static void a_far_enemy_sleeps(void **state) {
    (void)state;
    rig_start("S                                       c\n", ARMED);
    ENEMY(0)->state = ACTOR_CHASING;
    rig_run(SECOND);
    assert_int_equal(tile_of(ENEMY(0)->body.x), 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(a_wall_hides_a_quiet_player_but_not_a_loud_one),
        RAID_TEST(an_enemy_sees_only_so_far_and_rouses_its_neighbours),
        RAID_TEST(a_crawler_rounds_a_wall_by_a_smooth_way),
        RAID_TEST(a_crawler_follows_a_player_who_moves_and_turns_to_a_nearer_one),
        RAID_TEST(a_door_that_opens_or_a_wall_that_breaks_is_a_short_cut_at_once),
        RAID_TEST(an_enemy_gives_up_on_a_player_it_cannot_reach_and_goes_home),
        RAID_TEST(a_near_player_out_of_reach_does_not_hide_a_far_one),
        RAID_TEST(a_horde_shares_a_few_searches_a_tick_and_all_get_their_turn),
        RAID_TEST(a_far_enemy_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
