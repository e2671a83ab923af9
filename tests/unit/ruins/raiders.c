// One raider: moving, dodging, characters, hearts, crafting and levels.
#include "tests/unit/ruins/rig.h"

static const char FIELD[] = "                     \n"
                            "                     \n"
                            "                     \n"
                            "          S          \n"
                            "                     \n"
                            "                     \n"
                            "                     \n";

static Fixed walked(int32_t buttons, int32_t ticks) {
    Body start = PLAYER(0)->body;
    rig_hold(0, buttons);
    rig_run(ticks - 1);
    return distance_between(&start, &PLAYER(0)->body);
}

static void all_eight_ways_are_as_fast_and_aim_is_free(void **state) {
    (void)state;
    static const int32_t WAYS[] = {
        BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_DOWN, BUTTON_DOWN, BUTTON_DOWN | BUTTON_LEFT,
        BUTTON_LEFT,  BUTTON_LEFT | BUTTON_UP,    BUTTON_UP,   BUTTON_UP | BUTTON_RIGHT};
    for (int32_t way = 0; way < COUNT_OF(WAYS); way++) {
        rig_start(FIELD, NEWCOMER);
        rig.inputs[0].controls.aim = 333;
        walked(WAYS[way], 6);
        Body from = PLAYER(0)->body;
        assert_in_range(walked(WAYS[way], 10), 10 * RAIDERS[0].speed - 20, 10 * RAIDERS[0].speed);
        assert_int_equal(aim_from(&from, &PLAYER(0)->body), way * ANGLE_TURN / 8);
        rig_fire(0, WEAPON_PISTOL, 333);
        assert_int_equal(vec_angle((Vec){rig.world.shots[0].body.vx, rig.world.shots[0].body.vy}), 333);
    }
}

static void walls_and_water_stop_feet_and_webs_slow_them(void **state) {
    (void)state;
    rig_start("#S ~ \n", NEWCOMER);
    walked(BUTTON_RIGHT, SECOND);
    assert_int_equal(PLAYER(0)->body.x, 3 * TILE - RAIDER_RADIUS);
    walked(BUTTON_LEFT, SECOND);
    assert_int_equal(PLAYER(0)->body.x, TILE + RAIDER_RADIUS);
    rig_start("Swwwwww\n", NEWCOMER);
    walked(BUTTON_RIGHT, 10);
    assert_int_equal(walked(BUTTON_RIGHT, 10), 10 * RAIDERS[0].speed / 2);
}

static void a_raider_slips_round_a_corner_into_a_gap(void **state) {
    (void)state;
    rig_start("  #  \n"
              "S    \n"
              "  #  \n",
              NEWCOMER);
    PLAYER(0)->body.y += PX(7);
    walked(BUTTON_RIGHT, SECOND);
    assert_true(PLAYER(0)->body.x > 3 * TILE);
}

static void a_dodge_crosses_fire_unhurt_and_must_be_waited_for(void **state) {
    (void)state;
    rig_start("S^^       \n", NEWCOMER);
    PLAYER(0)->body.x += PX(4);
    assert_true(walked(BUTTON_RIGHT | BUTTON_JUMP, DODGE_TICKS) > 2 * DODGE_TICKS * RAIDERS[0].speed);
    rig_hold(0, 0);
    rig_hold(0, BUTTON_JUMP);
    assert_int_equal(rig.seen[EVENT_JUMPED], 1);
    assert_int_equal(rig.seen[EVENT_HURT], 0);
    walked(BUTTON_LEFT, SECOND);
    assert_true(rig.seen[EVENT_HURT] > 0);
    rig_hold(0, BUTTON_JUMP);
    assert_int_equal(rig.seen[EVENT_JUMPED], 2);
}

static void characters_trade_health_for_speed(void **state) {
    (void)state;
    static const int32_t HEALTH[CHARACTER_COUNT] = {100, 200, 50};
    Fixed far[CHARACTER_COUNT];
    for (int32_t character = 0; character < CHARACTER_COUNT; character++) {
        rig_start(FIELD, NEWCOMER);
        rig_act(0, RAIDERS[character].action);
        assert_int_equal(PLAYER(0)->health, HEALTH[character]);
        assert_int_equal(GEAR(0)->character, character);
        far[character] = walked(BUTTON_LEFT, 30);
    }
    assert_true(far[1] < far[0] && far[0] < far[2]);
}

static void switching_character_keeps_the_level_and_never_heals(void **state) {
    (void)state;
    for (int32_t health = 1; health <= 240; health++) {
        rig_start(FIELD, (Loadout){.character = 1, .experience = raider_experience_for(5)});
        rig_set_health(0, health);
        rig_act(0, RAIDERS[2].action);
        assert_int_equal(PLAYER(0)->health, int_max(1, health / 4));
        rig_act(0, RAIDERS[0].action);
        rig_act(0, RAIDERS[1].action);
        assert_int_equal(PLAYER(0)->health, health);
        assert_int_equal(raider_level(GEAR(0)->experience), 5);
    }
}

static void a_heart_is_carried_until_it_is_needed(void **state) {
    (void)state;
    rig_start("S+\n", ARMED);
    walked(BUTTON_RIGHT, 10);
    rig_act(0, ACTION_USE_HEART);
    assert_int_equal(GEAR(0)->hearts, 3);
    assert_int_equal(rig.seen[EVENT_DRY_FIRED], 1);
    rig_set_health(0, 10);
    RAIDER(0)->poisoned_until = 1000;
    rig_act(0, ACTION_USE_HEART);
    rig_act(0, ACTION_USE_HEART);
    rig_run(HEART_COOLDOWN_TICKS);
    assert_int_equal(PLAYER(0)->health, 10 + HEART_PERCENT);
    rig_act(0, ACTION_USE_HEART);
    assert_int_equal(PLAYER(0)->health, 100);
    assert_int_equal(GEAR(0)->hearts, 1);
}

static void crafting_turns_crystals_into_ammunition_and_that_into_hearts(void **state) {
    (void)state;
    rig_start(FIELD, (Loadout){.weapons = ALL_WEAPONS, .ammo = AMMO_FOR_A_HEART - 1, .crystals = 1});
    rig_act(0, ACTION_CRAFT_HEART);
    assert_int_equal(GEAR(0)->hearts, 0);
    rig_act(0, ACTION_CRAFT_AMMO);
    rig_act(0, ACTION_CRAFT_AMMO);
    rig_act(0, ACTION_CRAFT_HEART);
    assert_int_equal(GEAR(0)->crystals, 0);
    assert_int_equal(GEAR(0)->ammo, AMMO_FROM_A_CRYSTAL - 1);
    assert_int_equal(GEAR(0)->hearts, 1);
    assert_int_equal(rig.seen[EVENT_CRAFTED], 2);
    assert_int_equal(rig.seen[EVENT_DRY_FIRED], 2);
}

static void a_full_loadout_stays_within_its_limits_and_loses_nothing(void **state) {
    (void)state;
    const Loadout full = {
        0, LOADOUT_MAX, ALL_WEAPONS, LOADOUT_MAX, LOADOUT_MAX, LOADOUT_MAX, LOADOUT_MAX, LOADOUT_MAX, 0};
    rig_start("S*+aW X\n", full);
    rig_act(0, ACTION_CRAFT_AMMO);
    rig_act(0, ACTION_CRAFT_HEART);
    rig_hold(0, BUTTON_RIGHT);
    rig_await(EVENT_FINISHED, 2 * SECOND);
    assert_memory_equal(GEAR(0), &full, sizeof full);
    assert_int_equal(raider_level(LOADOUT_MAX), RAIDER_MAX_LEVEL);
}

static void kills_bring_levels_that_make_a_raider_stronger(void **state) {
    (void)state;
    Loadout gear = ARMED;
    gear.experience = raider_experience_for(2) - 1;
    rig_start("S   c   N\n", gear);
    rig_fire(0, WEAPON_BLASTER, AIM_RIGHT);
    rig_await(EVENT_LEVELLED, SECOND);
    rig_run(10);
    assert_int_equal(PLAYER(0)->kills, 1);
    assert_int_equal(GEAR(0)->experience, gear.experience + ENEMIES[OBJECT_CRAWLER].experience);
    assert_int_equal(PLAYER(0)->health, 100 + HEALTH_PERCENT_A_LEVEL);
    int32_t before = ENEMY(1)->health;
    rig_fire(0, WEAPON_BLASTER, AIM_RIGHT);
    rig_run(20);
    assert_true(before - ENEMY(1)->health > WEAPONS[WEAPON_BLASTER].damage);
}

static void doors_open_at_a_touch_or_by_their_switch(void **state) {
    (void)state;
    rig_start("/ S | \n", NEWCOMER);
    walked(BUTTON_RIGHT, SECOND);
    assert_true(PLAYER(0)->body.x < 4 * TILE);
    walked(BUTTON_LEFT, SECOND);
    walked(BUTTON_RIGHT, SECOND);
    assert_true(PLAYER(0)->body.x > 5 * TILE);

    Level *level = level_from_text(MODE_RUINS, "S | \n  | \n  | \n");
    for (int32_t i = 1; i < level->object_count; i++) level->objects[i].params[DOOR_CHANNEL] = 0;
    rig_open(level);
    rig_join(0, NEWCOMER);
    walked(BUTTON_RIGHT, SECOND);
    assert_int_equal(rig.seen[EVENT_OPENED], 3);
}

static void the_chest_banks_only_with_enough_crystals_and_spending_them_does_not_lock_it(void **state) {
    (void)state;
    rig_start("*  S  X\n", NEWCOMER);
    walked(BUTTON_RIGHT, SECOND);
    assert_int_equal(rig.seen[EVENT_CHEST_LOCKED], 1);
    walked(BUTTON_LEFT, 2 * SECOND);
    rig_act(0, ACTION_CRAFT_AMMO);
    assert_int_equal(rig.seen[EVENT_CRAFTED], 1);
    walked(BUTTON_RIGHT, 2 * SECOND);
    assert_int_equal(rig.world.head.outcome, OUTCOME_WON);
    assert_int_equal(rig.world.head.loot, 1);
    assert_int_equal(GEAR(0)->clears, 1);
    assert_int_equal(GEAR(0)->victories, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(all_eight_ways_are_as_fast_and_aim_is_free),
        RAID_TEST(walls_and_water_stop_feet_and_webs_slow_them),
        RAID_TEST(a_raider_slips_round_a_corner_into_a_gap),
        RAID_TEST(a_dodge_crosses_fire_unhurt_and_must_be_waited_for),
        RAID_TEST(characters_trade_health_for_speed),
        RAID_TEST(switching_character_keeps_the_level_and_never_heals),
        RAID_TEST(a_heart_is_carried_until_it_is_needed),
        RAID_TEST(crafting_turns_crystals_into_ammunition_and_that_into_hearts),
        RAID_TEST(a_full_loadout_stays_within_its_limits_and_loses_nothing),
        RAID_TEST(kills_bring_levels_that_make_a_raider_stronger),
        RAID_TEST(doors_open_at_a_touch_or_by_their_switch),
        RAID_TEST(the_chest_banks_only_with_enough_crystals_and_spending_them_does_not_lock_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
