// The enemies that ask for an answer of their own, elites, kegs and traps.
#include "tests/unit/ruins/rig.h"

enum { ROWS = 9, ROW = 21 };

// `middle` runs through an open yard, along its row 4.
static void yard(const char *middle) {
    char rows[ROWS * ROW + 1] = "";
    for (int32_t i = 0; i < ROWS * ROW; i++) rows[i] = i % ROW == ROW - 1 ? '\n' : ' ';
    for (int32_t x = 0; middle[x] != '\0'; x++) rows[4 * ROW + x] = middle[x];
    rig_start(rows, ARMED);
}

static void yard_with(const char *middle, int32_t actor, int32_t param, int32_t value) {
    yard(middle);
    Level *level = rig.level;
    Error error;
    rig.level = NULL;
    level->objects[level->actors.items - level->objects + actor].params[param] = value;
    assert_true(level_seal(level, &error));
    rig_open(level);
    rig_join(0, ARMED);
}

// The health that a shot takes.
static int32_t shoot(Weapon weapon, const Actor *enemy) {
    int32_t before = enemy->health;
    rig_fire(0, weapon, aim_from(&PLAYER(0)->body, &enemy->body));
    rig_run(14);
    return before - enemy->health;
}

static void each_attack_is_warned_of_hurts_one_who_stays_and_misses_the_slowest_who_leaves(void **state) {
    (void)state;
    static const char *const YARDS[] = {"     S     d", "     S     u", "     S     m"};
    for (int32_t i = 0; i < COUNT_OF(YARDS); i++) {
        yard(YARDS[i]);
        rig_await(EVENT_ENEMY_WARNED, 4 * SECOND);
        assert_true(rig_await(EVENT_HURT, 2 * SECOND) >= SECOND / 2);
        assert_int_equal(PLAYER(0)->health, 100 - ENEMIES[ENEMY(0)->kind].damage);
        yard(YARDS[i]);
        rig_act(0, RAIDERS[1].action);
        rig_await(ENEMY(0)->kind == OBJECT_BOMBER ? EVENT_ENEMY_ATTACKED : EVENT_ENEMY_WARNED, 4 * SECOND);
        rig_run(SECOND / 4);
        rig_hold(0, BUTTON_DOWN);
        rig_run(SECOND);
        if (rig.seen[EVENT_HURT] > 0) fail_msg("%s", ENEMIES[ENEMY(0)->kind].name);
    }
}

static void a_shield_stops_all_but_the_blaster_from_the_front_and_nothing_from_behind(void **state) {
    (void)state;
    yard("     S   d");
    rig_freeze(ENEMY(0));
    ENEMY(0)->aim = AIM_LEFT;
    assert_int_equal(shoot(WEAPON_PISTOL, ENEMY(0)), 0);
    assert_int_equal(rig.seen[EVENT_ENEMY_UNHURT], 1);
    ENEMY(0)->aim = AIM_RIGHT;
    assert_int_equal(shoot(WEAPON_PISTOL, ENEMY(0)), WEAPONS[WEAPON_PISTOL].damage);
    ENEMY(0)->aim = AIM_LEFT;
    shoot(WEAPON_BLASTER, ENEMY(0));
    assert_int_equal(ENEMY(0)->state, ACTOR_GONE);
}

static void a_shield_is_slow_to_turn_and_shows_its_back_after_a_bash(void **state) {
    (void)state;
    yard("     S     d");
    rig_await(EVENT_ENEMY_NOTICED, SECOND);
    rig_run(SECOND / 2);
    assert_true(int_abs(angle_between(ENEMY(0)->aim, AIM_LEFT)) > ANGLE_TURN / 8);
    rig_await(EVENT_ENEMY_WARNED, 4 * SECOND);
    rig_run(SECOND / 4);
    rig_hold(0, BUTTON_DOWN);
    rig_run(SECOND / 3);
    rig_hold(0, 0);
    rig_run(SECOND / 2);
    assert_true(shoot(WEAPON_PISTOL, ENEMY(0)) > 0);
}

static void a_healer_shelters_and_mends_its_fellows_until_it_falls(void **state) {
    (void)state;
    const int32_t bullet = WEAPONS[WEAPON_PISTOL].damage;
    yard("     S   p h");
    rig_freeze(ENEMY(0));
    rig_run(SECOND / 4);
    assert_int_equal(shoot(WEAPON_PISTOL, ENEMY(0)), bullet / 2);
    rig_await(EVENT_ENEMY_ATTACKED, SECOND);
    rig_run(1);
    assert_int_equal(ENEMY(0)->health, ENEMIES[OBJECT_SPITTER].health);
    rig_put(&ENEMY(1)->body, 5, 1);
    shoot(WEAPON_BLASTER, ENEMY(1));
    assert_int_equal(shoot(WEAPON_PISTOL, ENEMY(0)), bullet);
}

static void healers_tend_neither_each_other_nor_through_a_wall(void **state) {
    (void)state;
    yard("S  h h#c");
    for (int32_t i = 0; i < 3; i++) ENEMY(i)->state = ACTOR_CHASING;
    assert_false(healer_tends(&rig.world, rig.level, ENEMY(2), ENEMY(1)));
    assert_false(healer_tends(&rig.world, rig.level, ENEMY(2), ENEMY(0)));
    rig_put(&ENEMY(0)->body, 4, 4);
    assert_true(healer_tends(&rig.world, rig.level, ENEMY(2), ENEMY(0)));
}

static void a_burrower_is_hit_only_once_it_has_come_up(void **state) {
    (void)state;
    yard("     S      u");
    rig_make_safe(0);
    rig_await(EVENT_ENEMY_NOTICED, SECOND);
    assert_int_equal(shoot(WEAPON_BLASTER, ENEMY(0)), 0);
    rig_await(EVENT_ENEMY_WARNED, 2 * SECOND);
    assert_int_equal(shoot(WEAPON_BLADE, ENEMY(0)), 0);
    rig_await(EVENT_ENEMY_ATTACKED, SECOND);
    rig_run(SECOND);
    assert_true(shoot(WEAPON_BLADE, ENEMY(0)) > 0);
    rig_await(EVENT_ENEMY_WARNED, 4 * SECOND);
}

static void a_bomb_bursts_where_and_when_its_warning_said(void **state) {
    (void)state;
    yard("     S     m");
    rig_await(EVENT_ENEMY_ATTACKED, 2 * SECOND);
    rig_run(1);
    Blast blast = shot_blast(&rig.world.shots[0], rig.world.head.tick);
    assert_true(vec_within(vec_between(blast.at, cell_centre((Cell){5, 4})), PX(1)));
    assert_int_equal(rig_await(EVENT_SHOT_STOPPED, 2 * SECOND), blast.ticks_left);
    assert_int_equal(rig.events.items[0].x, blast.at.x);
    assert_int_equal(rig.events.items[0].y, blast.at.y);
}

static void a_keg_lights_the_next_kills_for_who_lit_it_and_breaks_a_cracked_wall(void **state) {
    (void)state;
    yard("S        k k dx");
    rig_freeze(ENEMY(0));
    ENEMY(0)->aim = AIM_LEFT;
    rig_fire(0, WEAPON_PISTOL, AIM_RIGHT);
    rig_run(3 * SECOND);
    assert_int_equal(rig.seen[EVENT_ENEMY_DIED], 3);
    assert_int_equal(rig.seen[EVENT_OPENED], 1);
    assert_int_equal(PLAYER(0)->kills, 1);
    assert_int_equal(PLAYER(0)->health, 100);
}

static void a_keg_hurts_a_raider_beside_it_but_not_behind_a_wall(void **state) {
    (void)state;
    for (int32_t sheltered = 0; sheltered < 2; sheltered++) {
        yard("     Sk#");
        rig_fire(0, WEAPON_PISTOL, AIM_RIGHT);
        rig_put(&PLAYER(0)->body, sheltered != 0 ? 8 : 5, 4);
        assert_true(rig_await(EVENT_ENEMY_DIED, SECOND) > SECOND / 2);
        assert_int_equal(PLAYER(0)->health, sheltered != 0 ? 100 : 100 - ENEMIES[OBJECT_KEG].damage);
    }
}

static void a_trap_keeps_time_lets_shots_pass_and_hurts_whoever_is_on_it(void **state) {
    (void)state;
    yard_with("S  t", 0, TRAP_DELAY, 5);
    assert_int_equal(shoot(WEAPON_PISTOL, ENEMY(0)), 0);
    assert_int_equal(rig.seen[EVENT_SHOT_STOPPED], 0);
    rig_put(&PLAYER(0)->body, 3, 4);
    rig_await(EVENT_ENEMY_WARNED, SECOND);
    assert_int_equal(rig.world.head.tick, SECOND / 2);
    assert_true(rig_await(EVENT_HURT, SECOND) > SECOND / 2);
    assert_int_equal(rig_await(EVENT_HURT, 4 * SECOND), 3 * SECOND);
    yard("S ct");
    rig_freeze(ENEMY(0));
    rig_put(&ENEMY(0)->body, 3, 4);
    rig_await(EVENT_ENEMY_DIED, 4 * SECOND);
}

static void an_elite_is_tougher_hits_harder_and_is_worth_more(void **state) {
    (void)state;
    const EnemyClass *class = &ENEMIES[OBJECT_CRAWLER];
    yard_with("     S   c", 0, 0, 1);
    assert_int_equal(ENEMY(0)->health, class->health * 5 / 2);
    rig_await(EVENT_HURT, 3 * SECOND);
    assert_int_equal(PLAYER(0)->health, 100 - class->damage * 3 / 2);
    shoot(WEAPON_BLASTER, ENEMY(0));
    assert_int_equal(GEAR(0)->experience, 3 * class->experience);
    assert_true(GEAR(0)->ammo > ARMED.ammo);
}

static void a_pack_surrounds_a_raider_and_attacks_in_turn(void **state) {
    (void)state;
    enum { PACK = 8 };
    yard("        S   cccccccc");
    rig_make_safe(0);
    rig_run(5 * SECOND);
    uint32_t attacked = 0, sides = 0;
    for (int32_t tick = 0; tick < 12 * SECOND; tick++) {
        rig_run(1);
        int32_t attacking = 0;
        for (int32_t i = 0; i < PACK; i++) {
            attacking += ENEMY(i)->state >= ACTOR_WARNING;
            attacked |= (uint32_t)(ENEMY(i)->state == ACTOR_ATTACKING) << i;
            if (tick == 0) sides |= 1U << aim_from(&PLAYER(0)->body, &ENEMY(i)->body) / (ANGLE_TURN / 4);
            assert_true(distance_between(&PLAYER(0)->body, &ENEMY(i)->body) > RAIDER_RADIUS);
        }
        assert_true(attacking <= 2);
    }
    assert_int_equal(sides, 15);
    assert_int_equal(attacked, (1U << PACK) - 1);
}

static void an_enemy_thrown_into_a_wall_is_dazed(void **state) {
    (void)state;
    yard("     Sc#");
    rig_fire(0, WEAPON_BLADE, AIM_RIGHT);
    rig_await(EVENT_ENEMY_STUNNED, SECOND / 4);
    rig_run(SECOND * 2 / 3);
    assert_int_equal(ENEMY(0)->state, ACTOR_STUNNED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(each_attack_is_warned_of_hurts_one_who_stays_and_misses_the_slowest_who_leaves),
        RAID_TEST(a_shield_stops_all_but_the_blaster_from_the_front_and_nothing_from_behind),
        RAID_TEST(a_shield_is_slow_to_turn_and_shows_its_back_after_a_bash),
        RAID_TEST(a_healer_shelters_and_mends_its_fellows_until_it_falls),
        RAID_TEST(healers_tend_neither_each_other_nor_through_a_wall),
        RAID_TEST(a_burrower_is_hit_only_once_it_has_come_up),
        RAID_TEST(a_bomb_bursts_where_and_when_its_warning_said),
        RAID_TEST(a_keg_lights_the_next_kills_for_who_lit_it_and_breaks_a_cracked_wall),
        RAID_TEST(a_keg_hurts_a_raider_beside_it_but_not_behind_a_wall),
        RAID_TEST(a_trap_keeps_time_lets_shots_pass_and_hurts_whoever_is_on_it),
        RAID_TEST(an_elite_is_tougher_hits_harder_and_is_worth_more),
        RAID_TEST(a_pack_surrounds_a_raider_and_attacks_in_turn),
        RAID_TEST(an_enemy_thrown_into_a_wall_is_dazed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
