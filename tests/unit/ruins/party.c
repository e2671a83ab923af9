// Raiders together: dropping in, leaving, going away, sharing, being downed and being revived.
#include "tests/unit/ruins/rig.h"

static const char CAMP[] = "S                   \n"
                           "                    \n"
                           "                   ^\n";

// In the camp's fire, and then out of it.
static void down(int32_t slot) {
    rig_set_health(slot, 1);
    rig_put(&PLAYER(slot)->body, 19, 2);
    rig_await(EVENT_DIED, 3 * SECOND);
    rig_put(&PLAYER(slot)->body, 10, 1);
}

static void rejoin(int32_t slot) {
    Loadout saved = *GEAR(slot);
    rig_seat(slot, SEAT_EMPTY);
    rig_join(slot, saved);
}

static void a_newcomer_is_given_the_first_kit_once(void **state) {
    (void)state;
    rig_start(CAMP, NEWCOMER);
    assert_int_equal(GEAR(0)->weapons, 1 << WEAPON_BLADE | 1 << WEAPON_PISTOL);
    assert_int_equal(GEAR(0)->ammo, FIRST_AMMO);
    rig_fire(0, WEAPON_PISTOL, AIM_RIGHT);
    rejoin(0);
    assert_int_equal(GEAR(0)->ammo, FIRST_AMMO - 1);
}

static void a_friend_drops_in_beside_one_who_is_standing(void **state) {
    (void)state;
    rig_start(CAMP, NEWCOMER);
    rig_join(1, NEWCOMER);
    down(0);
    rig_put(&PLAYER(1)->body, 16, 0);
    rig_join(2, NEWCOMER);
    assert_int_equal(distance_between(&PLAYER(1)->body, &PLAYER(2)->body), TILE);
    assert_int_equal(PLAYER(2)->health, 100);
}

static void joining_again_mends_nothing_and_duplicates_nothing(void **state) {
    (void)state;
    rig_start("S*a+W  \n", NEWCOMER);
    rig_hold(0, BUTTON_RIGHT);
    rig_run(SECOND);
    rig_set_health(0, 37);
    const Loadout before = *GEAR(0);
    rejoin(0);
    rig_hold(0, BUTTON_RIGHT);
    rig_run(SECOND);
    assert_memory_equal(GEAR(0), &before, sizeof before);
    assert_int_equal(rig.world.head.loot, 1);
    assert_int_equal(PLAYER(0)->health, 37);
}

static void neither_joining_again_nor_a_heart_nor_a_switch_revives(void **state) {
    (void)state;
    rig_start(CAMP, ARMED);
    rig_join(1, NEWCOMER);
    down(0);
    rejoin(0);
    rig_act(0, ACTION_USE_HEART);
    rig_act(0, RAIDERS[1].action);
    assert_int_equal(PLAYER(0)->state, PLAYER_DEAD);
    assert_int_equal(PLAYER(0)->health, 0);
    assert_int_equal(GEAR(0)->hearts, ARMED.hearts);
}

static void a_friend_who_stands_by_revives(void **state) {
    (void)state;
    rig_start(CAMP, NEWCOMER);
    rig_join(1, NEWCOMER);
    down(0);
    rig_run(2 * REVIVE_TICKS);
    assert_int_equal(PLAYER(0)->state, PLAYER_DEAD);
    rig_put(&PLAYER(1)->body, 11, 1);
    assert_int_equal(rig_await(EVENT_REVIVED, 2 * REVIVE_TICKS), REVIVE_TICKS);
    assert_true(player_active(PLAYER(0)));
    assert_in_range(PLAYER(0)->health, 20, 60);
}

static void the_raid_is_lost_when_all_are_down_and_their_gear_is_kept(void **state) {
    (void)state;
    rig_start(CAMP, ARMED);
    rig_join(1, NEWCOMER);
    down(0);
    assert_int_equal(rig.world.head.outcome, OUTCOME_PLAYING);
    down(1);
    assert_int_equal(rig.world.head.outcome, OUTCOME_LOST);
    assert_memory_equal(GEAR(0), &ARMED, sizeof ARMED);
}

static void a_raid_that_is_empty_or_waits_for_someone_is_not_lost(void **state) {
    (void)state;
    rig_open(level_from_text(MODE_RUINS, CAMP));
    rig_run(SECOND);
    rig_join(0, NEWCOMER);
    rig_join(1, NEWCOMER);
    rig_seat(1, SEAT_AWAY);
    down(0);
    rig_seat(0, SEAT_AWAY);
    rig_seat(1, SEAT_EMPTY);
    assert_int_equal(rig.world.head.outcome, OUTCOME_PLAYING);
    rig_seat(0, SEAT_TAKEN);
    assert_int_equal(rig.world.head.outcome, OUTCOME_LOST);
}

static void one_who_is_away_is_safe_and_ignored(void **state) {
    (void)state;
    rig_start("S^ c  T\n", NEWCOMER);
    rig_seat(0, SEAT_AWAY);
    rig_put(&PLAYER(0)->body, 1, 0);
    RAIDER(0)->poisoned_until = POISON_TICKS;
    rig_run(10 * SECOND);
    assert_int_equal(PLAYER(0)->health, 100);
    assert_int_equal(rig.seen[EVENT_ENEMY_WARNED], 0);
    assert_true(RAIDER(0)->poisoned_until > rig.world.head.tick);
}

static void of_two_who_reach_a_crystal_together_one_gets_it(void **state) {
    (void)state;
    rig_start("S  *   \n", NEWCOMER);
    rig_join(1, NEWCOMER);
    rig_put(&PLAYER(0)->body, 3, 0);
    rig_put(&PLAYER(1)->body, 3, 0);
    rig_run(1);
    assert_int_equal(PLAYER(0)->loot + PLAYER(1)->loot, 1);
    assert_int_equal(GEAR(0)->crystals + GEAR(1)->crystals, 1);
    assert_int_equal(rig.world.head.loot, 1);
    assert_int_equal(distance_between(&PLAYER(0)->body, &PLAYER(1)->body), 0);
}

static void weapons_ammunition_and_the_clear_are_for_the_whole_party(void **state) {
    (void)state;
    rig_start("  S  W * X\n", NEWCOMER);
    rig_join(1, NEWCOMER);
    rig_hold(0, BUTTON_RIGHT);
    rig_await(EVENT_PICKED_UP, SECOND);
    rig_join(2, NEWCOMER);
    rig_await(EVENT_FINISHED, SECOND);
    assert_int_equal(RAIDER(0)->weapon, WEAPON_SHOTGUN);
    assert_int_equal(GEAR(1)->ammo, FIRST_AMMO + AMMO_IN_A_BOX);
    for (int32_t slot = 0; slot < 3; slot++) {
        assert_true(raider_owns(GEAR(slot), WEAPON_SHOTGUN));
        assert_int_equal(GEAR(slot)->clears, 1);
    }
}

static void a_larger_party_meets_tougher_enemies_and_larger_broods(void **state) {
    (void)state;
    int32_t dealt[PARTY_MAX], hatched[PARTY_MAX];
    for (int32_t others = 0; others < PARTY_MAX; others++) {
        rig_start("  S     N \n", ARMED);
        for (int32_t slot = 1; slot <= others; slot++) rig_join(slot, NEWCOMER);
        for (int32_t slot = 0; slot <= others; slot++) rig_make_safe(slot);
        rig_fire(0, WEAPON_BLASTER, AIM_RIGHT);
        rig_run(30 * SECOND);
        dealt[others] = ENEMIES[OBJECT_NEST].health - ENEMY(0)->health;
        hatched[others] = rig.seen[EVENT_ENEMY_HATCHED];
        if (others > 0)
            assert_true(dealt[others] < dealt[others - 1] && hatched[others] > hatched[others - 1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(a_newcomer_is_given_the_first_kit_once),
        RAID_TEST(a_friend_drops_in_beside_one_who_is_standing),
        RAID_TEST(joining_again_mends_nothing_and_duplicates_nothing),
        RAID_TEST(neither_joining_again_nor_a_heart_nor_a_switch_revives),
        RAID_TEST(a_friend_who_stands_by_revives),
        RAID_TEST(the_raid_is_lost_when_all_are_down_and_their_gear_is_kept),
        RAID_TEST(a_raid_that_is_empty_or_waits_for_someone_is_not_lost),
        RAID_TEST(one_who_is_away_is_safe_and_ignored),
        RAID_TEST(of_two_who_reach_a_crystal_together_one_gets_it),
        RAID_TEST(weapons_ammunition_and_the_clear_are_for_the_whole_party),
        RAID_TEST(a_larger_party_meets_tougher_enemies_and_larger_broods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
