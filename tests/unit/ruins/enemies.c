// How each enemy fights.
#include "tests/unit/ruins/rig.h"

static const char YARD[] = "                \n"
                           "                \n"
                           "                \n"
                           "                \n"
                           "     S     ?    \n"
                           "                \n"
                           "                \n"
                           "                \n"
                           "                \n";

static void face(char enemy) {
    char rows[sizeof YARD];
    for (size_t i = 0; i < sizeof YARD; i++) rows[i] = YARD[i] == '?' ? enemy : YARD[i];
    rig_start(rows, ARMED);
}

static void every_attack_is_warned_of_and_hurts_one_who_ignores_it(void **state) {
    (void)state;
    for (const char *enemy = "csTgp"; *enemy != '\0'; enemy++) {
        face(*enemy);
        rig_await(EVENT_ENEMY_WARNED, 4 * SECOND);
        assert_int_equal(PLAYER(0)->health, 100);
        assert_true(rig_await(EVENT_HURT, 2 * SECOND) >= SECOND * 3 / 10);
        assert_int_equal(PLAYER(0)->health, 100 - ENEMIES[ENEMY(0)->kind].damage);
    }
}

static void the_slowest_raider_can_step_aside_after_a_quarter_of_a_second(void **state) {
    (void)state;
    for (const char *enemy = "csTg"; *enemy != '\0'; enemy++) {
        face(*enemy);
        rig_act(0, RAIDERS[1].action);
        rig_await(EVENT_ENEMY_WARNED, 4 * SECOND);
        rig_run(SECOND / 4);
        rig_hold(0, BUTTON_DOWN);
        rig_run(55);
        assert_true(rig.seen[EVENT_ENEMY_ATTACKED] > 0);
        if (rig.seen[EVENT_HURT] > 0) fail_msg("%s", ENEMIES[ENEMY(0)->kind].name);
    }
}

static void a_hit_knocks_a_raider_back_and_gives_a_moment_of_safety(void **state) {
    (void)state;
    rig_start("   cc \n"
              "  S c \n"
              "   cc \n",
              ARMED);
    Body before = PLAYER(0)->body;
    rig_await(EVENT_HURT, 2 * SECOND);
    rig_run(8);
    assert_true(distance_between(&before, &PLAYER(0)->body) > TILE / 2);
    assert_true(rig_await(EVENT_HURT, 3 * SECOND) > SECOND / 2);
}

static void a_hard_blow_throws_a_crawler_back_and_breaks_off_its_bite(void **state) {
    (void)state;
    face('c');
    rig_await(EVENT_ENEMY_WARNED, 4 * SECOND);
    PLAYER(0)->body.x += PX(4);
    Body before = ENEMY(0)->body;
    rig_fire(0, WEAPON_BLADE, AIM_RIGHT);
    rig_run(ENEMIES[OBJECT_CRAWLER].warning_ticks);
    assert_true(ENEMY(0)->body.x - before.x > TILE / 2);
    assert_int_equal(rig.seen[EVENT_ENEMY_ATTACKED], 0);
}

static void poison_slows_and_hurts_for_a_time_but_never_downs(void **state) {
    (void)state;
    face('s');
    rig_await(EVENT_POISONED, 4 * SECOND);
    rig_freeze(ENEMY(0));
    int32_t bitten = PLAYER(0)->health;
    rig_hold(0, BUTTON_RIGHT);
    rig_run(30);
    assert_in_range(PLAYER(0)->body.vx, 1, RAIDERS[0].speed * 3 / 4);
    rig_run(POISON_TICKS);
    int32_t left = PLAYER(0)->health;
    assert_true(left <= bitten - 10);
    rig_run(POISON_TICKS);
    assert_int_equal(PLAYER(0)->health, left);
    assert_int_equal(PLAYER(0)->body.vx, RAIDERS[0].speed);
    rig_set_health(0, 3);
    RAIDER(0)->poisoned_until = rig.world.head.tick + POISON_TICKS;
    rig_run(POISON_TICKS);
    assert_int_equal(PLAYER(0)->health, 1);
}

static void a_spider_outruns_a_crawler_and_no_web_slows_it(void **state) {
    (void)state;
    rig_start("S      s\n", ARMED);
    int32_t spider = rig_await(EVENT_ENEMY_WARNED, 4 * SECOND);
    rig_start("Swwwwwws\n", ARMED);
    assert_int_equal(rig_await(EVENT_ENEMY_WARNED, 4 * SECOND), spider);
    rig_start("S      c\n", ARMED);
    assert_true(rig_await(EVENT_ENEMY_WARNED, 4 * SECOND) > spider);
}

static void a_turret_tracks_only_a_player_in_sight(void **state) {
    (void)state;
    rig_start("S  #  T\n"
              "       \n"
              "       \n"
              "       \n",
              ARMED);
    rig_run(3 * SECOND);
    assert_int_equal(rig.seen[EVENT_ENEMY_NOTICED], 0);
    rig_put(&PLAYER(0)->body, 1, 3);
    rig_await(EVENT_ENEMY_ATTACKED, 2 * SECOND);
    assert_int_equal(ENEMY(0)->aim, aim_from(&ENEMY(0)->body, &PLAYER(0)->body));
    rig_put(&PLAYER(0)->body, 0, 0);
    rig_run(5 * SECOND);
    assert_int_equal(rig.seen[EVENT_ENEMY_WARNED], 1);
    assert_int_equal(ENEMY(0)->state, ACTOR_IDLE);
}

static void a_turret_answers_fire_from_beyond_its_sight(void **state) {
    (void)state;
    rig_start("S            T\n", ARMED);
    rig_run(2 * SECOND);
    assert_int_equal(rig.seen[EVENT_ENEMY_NOTICED], 0);
    rig_fire(0, WEAPON_PISTOL, AIM_RIGHT);
    rig_await(EVENT_HURT, 3 * SECOND);
}

static void a_charger_is_armoured_in_front_and_helpless_after_it_hits_a_wall(void **state) {
    (void)state;
    const int32_t whole = ENEMIES[OBJECT_CHARGER].health, bullet = WEAPONS[WEAPON_PISTOL].damage;
    face('g');
    rig_await(EVENT_ENEMY_WARNED, 2 * SECOND);
    rig_fire(0, WEAPON_PISTOL, AIM_RIGHT);
    rig_await(EVENT_ENEMY_UNHURT, SECOND);
    assert_int_equal(ENEMY(0)->health, whole - bullet / 4);
    rig_await(EVENT_ENEMY_ATTACKED, SECOND);
    rig_put(&PLAYER(0)->body, 5, 2);
    rig_await(EVENT_ENEMY_STUNNED, SECOND);
    rig_fire(0, WEAPON_PISTOL, aim_from(&PLAYER(0)->body, &ENEMY(0)->body));
    rig_await(EVENT_ENEMY_HURT, SECOND);
    assert_int_equal(ENEMY(0)->health, whole - bullet / 4 - 2 * bullet);
}

static void a_charge_breaks_a_cracked_wall(void **state) {
    (void)state;
    rig_start(" x S   g\n", ARMED);
    rig_make_safe(0);
    rig_await(EVENT_OPENED, 3 * SECOND);
}

static void a_spitter_backs_away_and_spits_across_water(void **state) {
    (void)state;
    face('p');
    rig_make_safe(0);
    rig_put(&PLAYER(0)->body, 9, 4);
    rig_run(3 * SECOND);
    assert_true(distance_between(&PLAYER(0)->body, &ENEMY(0)->body) > 7 * TILE / 2);
    rig_start("S ~~~ p\n", ARMED);
    rig_await(EVENT_HURT, 3 * SECOND);
}

static void the_blade_cuts_down_spit(void **state) {
    (void)state;
    rig_start("S ~~~ p\n", ARMED);
    rig_await(EVENT_ENEMY_ATTACKED, 2 * SECOND);
    rig_run(30);
    assert_int_equal(shots_flying(SHOT_SPIT), 1);
    rig_fire(0, WEAPON_BLADE, AIM_RIGHT);
    rig_run(20);
    assert_int_equal(rig.seen[EVENT_HURT], 0);
}

static void a_nest_keeps_up_its_brood_until_it_is_destroyed(void **state) {
    (void)state;
    face('N');
    rig_make_safe(0);
    const int32_t brood = rig.level->actors.items[0].params[NEST_BROOD];
    rig_run(30 * SECOND);
    assert_int_equal(rig.seen[EVENT_ENEMY_HATCHED], brood);
    rig_put(&ENEMY(1)->body, 8, 4);
    rig_fire(0, WEAPON_BLASTER, AIM_RIGHT);
    rig_await(EVENT_ENEMY_HATCHED, 5 * SECOND);
    while (ENEMY(0)->state != ACTOR_GONE && GEAR(0)->crystals > 0) {
        rig_fire(0, WEAPON_BLASTER, aim_from(&PLAYER(0)->body, &ENEMY(0)->body));
        rig_run(20);
    }
    int32_t hatched = rig.seen[EVENT_ENEMY_HATCHED];
    rig_run(30 * SECOND);
    assert_int_equal(rig.seen[EVENT_ENEMY_HATCHED], hatched);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(every_attack_is_warned_of_and_hurts_one_who_ignores_it),
        RAID_TEST(the_slowest_raider_can_step_aside_after_a_quarter_of_a_second),
        RAID_TEST(a_hit_knocks_a_raider_back_and_gives_a_moment_of_safety),
        RAID_TEST(a_hard_blow_throws_a_crawler_back_and_breaks_off_its_bite),
        RAID_TEST(poison_slows_and_hurts_for_a_time_but_never_downs),
        RAID_TEST(a_spider_outruns_a_crawler_and_no_web_slows_it),
        RAID_TEST(a_turret_tracks_only_a_player_in_sight),
        RAID_TEST(a_turret_answers_fire_from_beyond_its_sight),
        RAID_TEST(a_charger_is_armoured_in_front_and_helpless_after_it_hits_a_wall),
        RAID_TEST(a_charge_breaks_a_cracked_wall),
        RAID_TEST(a_spitter_backs_away_and_spits_across_water),
        RAID_TEST(the_blade_cuts_down_spit),
        RAID_TEST(a_nest_keeps_up_its_brood_until_it_is_destroyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
