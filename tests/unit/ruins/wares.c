// What each of the camp's wares does. Most tests play the same moment without it and with it.
#include "shared/games/ruins/wares.h"

#include "tests/unit/ruins/rig.h"

static Loadout with(Ware ware, bool bought, Ability ability) {
    Loadout gear = {.character = (int32_t)ability,
                    .weapons = 1 << WEAPON_PISTOL,
                    .hearts = 1,
                    .crystals = ware_price(ware)};
    if (bought) assert_true(ware_buy(&gear, (int32_t)ware, &(Error){0}));
    return gear;
}

static void each_is_bought_once_at_its_price_and_a_refusal_changes_nothing(void **state) {
    (void)state;
    Loadout gear = {.weapons = 1 << WEAPON_PISTOL};
    Error error;
    for (Ware ware = 0; ware < WARE_COUNT; ware++) {
        gear.crystals = ware_price(ware) - 1;
        Loadout before = gear;
        assert_false(ware_buy(&gear, (int32_t)ware, &error));
        assert_contains(error.text, "costs");
        assert_memory_equal(&gear, &before, sizeof gear);
        gear.crystals = 2 * ware_price(ware);
        assert_true(ware_buy(&gear, (int32_t)ware, &error) && ware_owned(&gear, ware));
        assert_false(ware_buy(&gear, (int32_t)ware, &error));
        assert_int_equal(gear.crystals, ware_price(ware));
    }
    assert_false(ware_buy(&gear, -1, &error) || ware_buy(&gear, WARE_COUNT, &error));
    rig_start("S\n", gear);
    for (Ware ware = 0; ware < WARE_COUNT; ware++) assert_true(ware_owned(GEAR(0), ware));
}

static void a_field_kitchen_feeds_a_friend_who_has_none(void **state) {
    (void)state;
    for (int32_t bought = 0; bought < 2; bought++) {
        rig_start("S  \n", with(WARE_FIELD_KITCHEN, bought, ABILITY_BANNER));
        rig_join(1, NEWCOMER);
        rig_set_health(1, 50);
        rig_act(0, ACTION_ABILITY);
        rig_run(10 * SECOND);
        assert_int_equal(PLAYER(1)->health, 50 + bought * 6 * KITCHEN_PERCENT_A_SECOND);
    }
}

static void thick_walls_last_and_a_second_wind_comes_sooner(void **state) {
    (void)state;
    for (int32_t bought = 0; bought < 2; bought++) {
        rig_start("S  \n", with(WARE_THICK_WALLS, bought, ABILITY_BULWARK));
        rig_join(1, with(WARE_SECOND_WIND, bought, ABILITY_FLARE));
        rig_act(1, ACTION_ABILITY);
        assert_int_equal(ability_ready_at(RAIDER(1)) - rig.world.head.tick, (bought ? 15 : 20) * SECOND);
        rig_act(0, ACTION_ABILITY);
        assert_int_equal(ability_ticks_left(&rig.world, 0), (bought ? 6 : 4) * SECOND);
    }
}

static void white_heat_burns_what_the_flare_lights(void **state) {
    (void)state;
    for (int32_t bought = 0; bought < 2; bought++) {
        rig_start("S   c\n", with(WARE_WHITE_HEAT, bought, ABILITY_FLARE));
        int32_t whole = ENEMY(0)->health;
        rig_act(0, ACTION_ABILITY);
        assert_int_equal(ENEMY(0)->health, whole - bought * WHITE_HEAT_DAMAGE);
    }
}

static void salts_are_the_helpers(void **state) {
    (void)state;
    for (int32_t bought = 0; bought < 2; bought++) {
        rig_start("^S \n", with(WARE_SALTS, bought, ABILITY_BANNER));
        rig_join(1, NEWCOMER);
        rig_set_health(1, 1);
        rig_put(&PLAYER(1)->body, 0, 0);
        rig_await(EVENT_DIED, SECOND);
        assert_int_equal(rig_await(EVENT_REVIVED, 3 * SECOND), bought ? SECOND : 2 * SECOND);
    }
}

static void a_warm_loaf_heals_more_and_deep_pouches_hold_more(void **state) {
    (void)state;
    for (int32_t bought = 0; bought < 2; bought++) {
        rig_start("S   a\n", with(WARE_WARM_LOAF, bought, ABILITY_BANNER));
        rig_join(1, with(WARE_POUCHES, bought, ABILITY_BANNER));
        rig_set_health(0, 10);
        rig_act(0, ACTION_USE_HEART);
        assert_int_equal(PLAYER(0)->health, bought ? 85 : 60);
        rig_put(&PLAYER(0)->body, 4, 0);
        rig_run(1);
        assert_int_equal(GEAR(0)->ammo, 30);
        assert_int_equal(GEAR(1)->ammo, bought ? 45 : 30);
    }
}

static void a_lucky_crust_saves_once_even_for_one_who_joins_again(void **state) {
    (void)state;
    rig_start("^  S\n", NEWCOMER);
    rig_join(1, with(WARE_LUCKY_CRUST, true, ABILITY_BANNER));
    rig_set_health(1, 5);
    rig_put(&PLAYER(1)->body, 0, 0);
    rig_await(EVENT_HURT, 2);
    assert_int_equal(PLAYER(1)->health, 1);
    rig_seat(1, SEAT_EMPTY);
    rig_join(1, with(WARE_LUCKY_CRUST, true, ABILITY_BANNER));
    rig_put(&PLAYER(1)->body, 0, 0);
    rig_await(EVENT_DIED, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(each_is_bought_once_at_its_price_and_a_refusal_changes_nothing),
        RAID_TEST(a_field_kitchen_feeds_a_friend_who_has_none),
        RAID_TEST(thick_walls_last_and_a_second_wind_comes_sooner),
        RAID_TEST(white_heat_burns_what_the_flare_lights),
        RAID_TEST(salts_are_the_helpers),
        RAID_TEST(a_warm_loaf_heals_more_and_deep_pouches_hold_more),
        RAID_TEST(a_lucky_crust_saves_once_even_for_one_who_joins_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
