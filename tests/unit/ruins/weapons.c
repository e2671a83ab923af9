// The five weapons and the hotbar.
#include "tests/unit/ruins/rig.h"

enum { PLENTY = 10000 };

// What a second of fire does to a nest, which stands still, some tiles away.
static int32_t damage_in_a_second(Weapon weapon, int32_t tiles) {
    rig_start("               \n"
              "S             N\n"
              "               \n",
              ARMED);
    ENEMY(0)->health = PLENTY;
    rig_act(0, WEAPONS[weapon].action);
    rig.inputs[0].controls.buttons = BUTTON_FIRE;
    for (int32_t tick = 0; tick < SECOND; tick++) {
        rig_put(&PLAYER(0)->body, 14 - tiles, 1);
        ENEMY(0)->timer = WORLD_MAX_TICKS;
        rig_run(1);
    }
    return PLENTY - ENEMY(0)->health;
}

static void the_heavy_pistol_is_harder_and_quicker_and_eats_ammunition(void **state) {
    (void)state;
    int32_t light = damage_in_a_second(WEAPON_PISTOL, 3), shots = PLAYER(0)->shots;
    int32_t used = ARMED.ammo - GEAR(0)->ammo;
    assert_int_equal(used, shots);
    int32_t heavy = damage_in_a_second(WEAPON_HEAVY, 3);
    assert_true(PLAYER(0)->shots > shots && heavy / PLAYER(0)->shots > light / shots);
    assert_true(ARMED.ammo - GEAR(0)->ammo > 3 * used);
}

static void the_shotgun_is_for_close_work(void **state) {
    (void)state;
    assert_true(damage_in_a_second(WEAPON_SHOTGUN, 2) > 2 * damage_in_a_second(WEAPON_PISTOL, 2));
    assert_int_equal(damage_in_a_second(WEAPON_SHOTGUN, 9), 0);
    assert_true(damage_in_a_second(WEAPON_PISTOL, 9) > 0);
}

static void the_blaster_hits_all_in_its_line_once_and_burns_a_crystal(void **state) {
    (void)state;
    rig_start("S  ccc c\n", ARMED);
    ENEMY(1)->body.x = ENEMY(0)->body.x + PX(2);
    for (int32_t i = 0; i < 4; i++) {
        ENEMY(i)->health = PLENTY;
        rig_freeze(ENEMY(i));
    }
    rig_fire(0, WEAPON_BLASTER, AIM_RIGHT);
    rig_run(30);
    for (int32_t i = 0; i < 4; i++)
        assert_int_equal(PLENTY - ENEMY(i)->health, WEAPONS[WEAPON_BLASTER].damage);
    assert_int_equal(GEAR(0)->crystals, ARMED.crystals - 1);
    assert_int_equal(GEAR(0)->ammo, ARMED.ammo);
}

static void a_bullet_crosses_water_and_stops_at_the_first_enemy_or_wall(void **state) {
    (void)state;
    rig_start("c#S~~cc\n", ARMED);
    rig_fire(0, WEAPON_PISTOL, AIM_RIGHT);
    rig_fire(0, WEAPON_PISTOL, AIM_LEFT);
    rig_run(30);
    int32_t whole = ENEMIES[OBJECT_CRAWLER].health;
    assert_int_equal(ENEMY(0)->health, whole);
    assert_int_equal(ENEMY(1)->health, whole - WEAPONS[WEAPON_PISTOL].damage);
    assert_int_equal(ENEMY(2)->health, whole);
}

static void with_nothing_left_the_blade_comes_to_hand_and_wins_ammunition(void **state) {
    (void)state;
    rig_start("sSs\n", (Loadout){.weapons = 1 << WEAPON_PISTOL, .ammo = 1});
    rig_freeze(ENEMY(0));
    rig_freeze(ENEMY(1));
    rig_fire(0, WEAPON_PISTOL, AIM_UP);
    rig.inputs[0].controls = (Controls){.buttons = BUTTON_FIRE, .aim = AIM_RIGHT};
    rig_await(EVENT_ENEMY_DIED, 2 * SECOND);
    assert_int_equal(rig.seen[EVENT_DRY_FIRED], 1);
    assert_int_equal(RAIDER(0)->weapon, WEAPON_BLADE);
    assert_int_equal(GEAR(0)->ammo, AMMO_FOR_A_BLADE_KILL);
    assert_int_equal(ENEMY(0)->health, ENEMIES[OBJECT_SPIDER].health);
}

static void every_weapon_breaks_a_cracked_wall(void **state) {
    (void)state;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        rig_start("Sx \n", ARMED);
        rig_fire(0, weapon, AIM_RIGHT);
        rig_run(5);
        assert_false(world_solid(&rig.world, rig.level, 1, 0));
    }
}

static void the_hotbar_offers_only_what_is_owned(void **state) {
    (void)state;
    rig_start("S\n", (Loadout){.weapons = 1 << WEAPON_PISTOL | 1 << WEAPON_BLASTER, .ammo = 5});
    static const struct {
        int32_t action, weapon;
    } STEPS[] = {{ACTION_SHOTGUN, WEAPON_PISTOL},
                 {ACTION_NEXT_WEAPON, WEAPON_BLASTER},
                 {ACTION_NEXT_WEAPON, WEAPON_BLADE},
                 {ACTION_PREVIOUS_WEAPON, WEAPON_BLASTER},
                 {ACTION_PISTOL, WEAPON_PISTOL}};
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
        rig_act(0, STEPS[i].action);
        assert_int_equal(RAIDER(0)->weapon, STEPS[i].weapon);
    }
}

static void changing_weapon_does_not_skip_a_reload(void **state) {
    (void)state;
    rig_start("S  \n", ARMED);
    rig_fire(0, WEAPON_SHOTGUN, AIM_RIGHT);
    rig.inputs[0].controls = (Controls){.buttons = BUTTON_FIRE, .action = ACTION_HEAVY};
    assert_int_equal(rig_await(EVENT_FIRED, SECOND), WEAPONS[WEAPON_SHOTGUN].reload_ticks);
}

static void a_shot_keeps_its_serial_and_its_line_when_fired_a_tick_later(void **state) {
    (void)state;
    Event events[2];
    Body shots[2];
    for (int32_t delay = 0; delay < 2; delay++) {
        rig_start("S  \n", ARMED);
        rig_act(0, ACTION_HEAVY);
        rig_run(delay);
        rig_fire(0, WEAPON_HEAVY, AIM_RIGHT);
        events[delay] = rig.events.items[0];
        shots[delay] = rig.world.shots[0].body;
    }
    assert_int_equal(events[0].kind, EVENT_FIRED);
    assert_memory_equal(&events[0], &events[1], sizeof(Event));
    assert_memory_equal(&shots[0], &shots[1], sizeof(Body));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(the_heavy_pistol_is_harder_and_quicker_and_eats_ammunition),
        RAID_TEST(the_shotgun_is_for_close_work),
        RAID_TEST(the_blaster_hits_all_in_its_line_once_and_burns_a_crystal),
        RAID_TEST(a_bullet_crosses_water_and_stops_at_the_first_enemy_or_wall),
        RAID_TEST(with_nothing_left_the_blade_comes_to_hand_and_wins_ammunition),
        RAID_TEST(every_weapon_breaks_a_cracked_wall),
        RAID_TEST(the_hotbar_offers_only_what_is_owned),
        RAID_TEST(changing_weapon_does_not_skip_a_reload),
        RAID_TEST(a_shot_keeps_its_serial_and_its_line_when_fired_a_tick_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
