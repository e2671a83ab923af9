// The ArctBeast.
#include "tests/unit/ruins/rig.h"

#define BEAST ENEMY(0)

static void enter(void) {
    rig_start("                     \n"
              "                     \n"
              "                     \n"
              "                     \n"
              "    S       B        \n"
              "                     \n"
              "                     \n"
              "                     \n"
              "                     \n",
              ARMED);
    rig_make_safe(0);
    rig_run(BOSS_ROAR_TICKS + 2);
}

// Hangs a crystal in the air, and gives it.
static Shot *hang_crystal(Vec at) {
    const int32_t index = WORLD_MAX_SHOTS - 1;
    bit_set(rig.world.flying, index, true);
    rig.world.shots[index] = (Shot){
        .body = {at.x, at.y, 0, 0}, .kind = SHOT_CRYSTAL, .owner = -1, .fired_at = rig.world.head.tick};
    return &rig.world.shots[index];
}

static void stand_by_the_beast(void) {
    rig_put(&BEAST->body, 12, 4);
    rig_put(&PLAYER(0)->body, 9, 4);
}

static void return_a_crystal(Weapon weapon) {
    stand_by_the_beast();
    hang_crystal(cell_centre((Cell){10, 4}));
    rig_fire(0, weapon, AIM_RIGHT);
    rig_await(EVENT_ENEMY_HURT, 10);
}

static void no_weapon_hurts_it(void **state) {
    (void)state;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        enter();
        stand_by_the_beast();
        PLAYER(0)->body.x += TILE;
        rig_fire(0, weapon, AIM_RIGHT);
        rig_run(10);
        assert_true(rig.seen[EVENT_ENEMY_UNHURT] > 0);
        assert_int_equal(BEAST->health, ENEMIES[OBJECT_BEAST].health);
    }
}

static void every_weapon_can_send_a_crystal_into_it(void **state) {
    (void)state;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        enter();
        return_a_crystal(weapon);
        assert_true(BEAST->health < ENEMIES[OBJECT_BEAST].health);
    }
}

static void a_crystal_flies_along_the_line_of_the_shot_that_grazes_it(void **state) {
    (void)state;
    enter();
    const int32_t aim = 100;
    Vec on_line = vec_plus((Vec){PLAYER(0)->body.x, PLAYER(0)->body.y}, vec_from_angle(aim, 2 * TILE));
    const Shot *crystal = hang_crystal(vec_plus(on_line, (Vec){0, PX(6)}));
    rig_fire(0, WEAPON_PISTOL, aim);
    rig_await(EVENT_SHOT_RETURNED, 10);
    assert_int_equal(crystal->kind, SHOT_RETURNED);
    assert_int_equal(vec_angle((Vec){crystal->body.vx, crystal->body.vy}), aim);
}

static void its_crystals_come_after_a_warning_and_hurt(void **state) {
    (void)state;
    enter();
    PLAYER(0)->safe_until = 0;
    rig_await(EVENT_ENEMY_WARNED, 3 * SECOND);
    assert_int_equal(shots_flying(SHOT_CRYSTAL), 0);
    assert_true(rig_await(EVENT_ENEMY_ATTACKED, SECOND) > SECOND / 2);
    assert_int_equal(shots_flying(SHOT_CRYSTAL), 1);
    rig_await(EVENT_HURT, 2 * SECOND);
}

// A bit for each move that it warns of in a minute.
static uint32_t moves_shown(void) {
    uint32_t moves = 0;
    for (int32_t tick = 0; tick < 60 * SECOND; tick++) {
        rig_run(1);
        if (BEAST->state == ACTOR_WARNING && boss_move(BEAST) != BOSS_ROAR) moves |= 1U << boss_move(BEAST);
    }
    return moves;
}

static void each_of_three_phases_is_announced_and_brings_new_moves(void **state) {
    (void)state;
    enter();
    uint32_t known = moves_shown();
    assert_int_equal(known, 1U << BEAST_HURL | 1U << BEAST_FAN | 1U << BEAST_SHARDFALL);
    for (int32_t phase = 1; phase < BOSS_PHASES; phase++) {
        BEAST->health = ENEMIES[OBJECT_BEAST].health * (BOSS_PHASES - phase) / BOSS_PHASES + 1;
        return_a_crystal(WEAPON_BLASTER);
        assert_int_equal(boss_phase(BEAST), phase);
        assert_int_equal(rig.seen[EVENT_ENEMY_ENRAGED], 1 + phase);
        uint32_t moves = moves_shown();
        assert_int_not_equal(moves & ~known, 0);
        known |= moves;
    }
    assert_true(rig.seen[EVENT_ENEMY_STUNNED] > 0 && rig.seen[EVENT_ENEMY_HATCHED] > 0);
}

static void its_fall_wins_the_raid_and_a_lasting_reward(void **state) {
    (void)state;
    enter();
    BEAST->health = 1;
    return_a_crystal(WEAPON_PISTOL);
    assert_int_equal(rig.world.head.outcome, OUTCOME_PLAYING);
    rig_await(EVENT_FINISHED, BOSS_DEATH_TICKS);
    assert_int_equal(rig.world.head.outcome, OUTCOME_WON);
    Loadout victor = *GEAR(0), other = victor;
    assert_int_equal(victor.victories, 1);
    assert_int_equal(victor.clears, 1);
    assert_int_equal(victor.crystals, ARMED.crystals + VICTOR_CRYSTALS);
    assert_int_equal(victor.experience, ENEMIES[OBJECT_BEAST].experience);
    other.victories = 0;
    rig_start("S\n", victor);
    assert_int_equal(PLAYER(0)->health, raider_max_health(&other) + VICTOR_HEALTH_PERCENT);
}

static void a_chest_is_no_way_round_it(void **state) {
    (void)state;
    rig_start("S*X#B\n", ARMED);
    rig_hold(0, BUTTON_RIGHT);
    rig_await(EVENT_CHEST_LOCKED, SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(no_weapon_hurts_it),
        RAID_TEST(every_weapon_can_send_a_crystal_into_it),
        RAID_TEST(a_crystal_flies_along_the_line_of_the_shot_that_grazes_it),
        RAID_TEST(its_crystals_come_after_a_warning_and_hurt),
        RAID_TEST(each_of_three_phases_is_announced_and_brings_new_moves),
        RAID_TEST(its_fall_wins_the_raid_and_a_lasting_reward),
        RAID_TEST(a_chest_is_no_way_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
