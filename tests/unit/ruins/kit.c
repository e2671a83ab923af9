// The weapons that do more than fire straight, the abilities, pings, and what a raid remembers of a raider.
#include "shared/search/pilot.h"
#include "tests/unit/ruins/rig.h"

static const char LINE[] = "S   N N             \n";
static const char YARD[] = "            \n"
                           "S      c    \n"
                           "       c    \n"
                           "           c\n";

static Loadout as(Ability ability) {
    Loadout gear = ARMED;
    gear.character = (int32_t)ability;
    return gear;
}

static void freeze_all(void) {
    for (int32_t i = 0; i < rig.world.head.actor_count; i++) rig_freeze(ENEMY(i));
}

// Crawlers that stand still, and outlast any test.
static void start_with_dummies(const char *rows) {
    rig_start(rows, ARMED);
    freeze_all();
    for (int32_t i = 0; i < rig.world.head.actor_count; i++) ENEMY(i)->health = 1000;
}

static void a_croissant_cuts_out_and_back_and_only_one_flies_at_a_time(void **state) {
    (void)state;
    start_with_dummies("S c c               \n");
    rig_fire(0, WEAPON_CROISSANT, AIM_RIGHT);
    rig_hold(0, BUTTON_FIRE);
    rig_await(EVENT_SHOT_STOPPED, 2 * SECOND);
    assert_int_equal(rig.seen[EVENT_FIRED], 1);
    for (int32_t i = 0; i < 2; i++)
        assert_int_equal(ENEMY(i)->health, 1000 - 2 * WEAPONS[WEAPON_CROISSANT].damage);
    assert_int_equal(GEAR(0)->ammo, ARMED.ammo);
    assert_true(rig_await(EVENT_FIRED, SECOND) <= 1);
}

static void a_croissant_whose_thrower_leaves_is_gone(void **state) {
    (void)state;
    rig_start(LINE, ARMED);
    rig_join(1, ARMED);
    rig_fire(1, WEAPON_CROISSANT, AIM_RIGHT);
    rig_seat(1, SEAT_EMPTY);
    rig_run(SECOND / 2);
    assert_false(croissant_is_out(&rig.world, 1));
}

static int32_t damage_of_a_draw(int32_t ticks) {
    start_with_dummies("S   c c             \n");
    rig_act(0, ACTION_CROSSBOW);
    rig.inputs[0].controls.buttons = BUTTON_FIRE;
    rig_run(ticks);
    assert_int_equal(rig.seen[EVENT_FIRED], 0);
    rig_hold(0, 0);
    rig_run(SECOND / 2);
    assert_int_equal(ENEMY(0)->health, ENEMY(1)->health);
    return 1000 - ENEMY(0)->health;
}

static void a_crossbow_fires_on_release_and_harder_for_a_longer_draw(void **state) {
    (void)state;
    const WeaponClass *bow = &WEAPONS[WEAPON_CROSSBOW];
    assert_int_equal(damage_of_a_draw(1), bow->damage / 5);
    assert_in_range(damage_of_a_draw(bow->draw_ticks / 2), bow->damage / 2 - 2, bow->damage / 2);
    assert_int_equal(damage_of_a_draw(5 * bow->draw_ticks), bow->damage);
    assert_int_equal(rig.seen[EVENT_DREW], 2);
}

static void a_dodge_or_another_weapon_lets_a_draw_go_for_nothing(void **state) {
    (void)state;
    for (int32_t dodges = 0; dodges < 2; dodges++) {
        rig_start("S         \n", ARMED);
        rig_act(0, ACTION_CROSSBOW);
        rig.inputs[0].controls.buttons = BUTTON_FIRE;
        rig_run(SECOND);
        rig.inputs[0].controls =
            (Controls){.buttons = dodges ? BUTTON_JUMP : 0, .action = dodges ? 0 : ACTION_PISTOL};
        rig_run(SECOND);
        assert_int_equal(rig.seen[EVENT_FIRED], 0);
        assert_int_equal(GEAR(0)->ammo, ARMED.ammo);
    }
}

static void flames_stay_on_the_ground_and_burn_as_one(void **state) {
    (void)state;
    start_with_dummies("S                  c\n");
    for (int32_t i = 0; i < 3; i++) rig_fire(0, WEAPON_TORCH, AIM_RIGHT);
    rig_run(SECOND / 2);
    assert_int_equal(shots_flying(SHOT_FLAME), 3);
    ENEMY(0)->body = rig.world.shots[0].body;
    rig_run(12);
    assert_int_equal(ENEMY(0)->health, 1000 - 2 * WEAPONS[WEAPON_TORCH].damage);
    rig_run(FLAME_LIFE_TICKS);
    assert_int_equal(shots_flying(SHOT_FLAME), 0);
    assert_int_equal(rig.seen[EVENT_HURT], 0);
}

static void a_grenade_hurts_all_round_it_but_not_through_a_wall(void **state) {
    (void)state;
    start_with_dummies("    c  \n"
                       "#######\n"
                       "S   c  \n"
                       "     c \n");
    rig_fire(0, WEAPON_LAUNCHER, AIM_RIGHT);
    rig_await(EVENT_SHOT_STOPPED, SECOND);
    assert_int_equal(ENEMY(0)->health, 1000);
    for (int32_t i = 1; i < 3; i++)
        assert_int_equal(ENEMY(i)->health, 1000 - WEAPONS[WEAPON_LAUNCHER].damage);
}

static void a_grenade_bounces_to_what_is_behind_its_thrower(void **state) {
    (void)state;
    start_with_dummies("c   S #\n");
    rig_fire(0, WEAPON_LAUNCHER, AIM_RIGHT);
    rig_await(EVENT_ENEMY_HURT, SECOND);
    assert_int_equal(rig.seen[EVENT_HURT], 0);
}

static int32_t shots_in_two_seconds(int32_t slot) {
    int32_t before = PLAYER(slot)->shots;
    rig.inputs[slot].controls = (Controls){.buttons = BUTTON_FIRE, .aim = AIM_UP};
    rig_run(2 * SECOND);
    rig_hold(slot, 0);
    return PLAYER(slot)->shots - before;
}

static void a_banner_serves_whoever_stands_by_it_for_as_long_as_it_stands(void **state) {
    (void)state;
    rig_start("S           \n", as(ABILITY_BANNER));
    rig_join(1, as(ABILITY_FLARE));
    rig_act(0, ACTION_ABILITY);
    rig_put(&PLAYER(0)->body, 9, 0);
    int32_t near = shots_in_two_seconds(1), far = shots_in_two_seconds(0);
    assert_true(near > far);
    assert_int_equal(GEAR(1)->ammo, ARMED.ammo);
    assert_int_equal(GEAR(0)->ammo, ARMED.ammo - far);
    rig_run(ABILITIES[ABILITY_BANNER].ticks);
    assert_int_equal(shots_in_two_seconds(1), far);
    assert_int_equal(GEAR(1)->ammo, ARMED.ammo - far);
}

static void a_bulwark_keeps_a_turrets_shots_from_a_friend(void **state) {
    (void)state;
    rig_start("S      T\n", as(ABILITY_BULWARK));
    rig_join(1, ARMED);
    rig_await(EVENT_ENEMY_ATTACKED, 5 * SECOND);
    rig_act(0, ACTION_ABILITY);
    rig_run(2 * SECOND);
    assert_true(rig.seen[EVENT_SHOT_STOPPED] >= 5);
    assert_int_equal(rig.seen[EVENT_HURT], 0);
    rig_seat(0, SEAT_EMPTY);
    rig_await(EVENT_HURT, 3 * SECOND);
}

static void a_bulwark_throws_enemies_back_and_halves_a_wound(void **state) {
    (void)state;
    rig_start("^Sc      \n", as(ABILITY_BULWARK));
    rig_act(0, ACTION_ABILITY);
    rig_run(10);
    assert_true(distance_between(&PLAYER(0)->body, &ENEMY(0)->body) > 2 * TILE);
    rig_put(&PLAYER(0)->body, 0, 0);
    rig_await(EVENT_HURT, 2);
    assert_int_equal(PLAYER(0)->health, RAIDERS[ABILITY_BULWARK].health - 5);
}

static void burn_until_down(int32_t slot) {
    rig_set_health(slot, 1);
    rig_put(&PLAYER(slot)->body, 0, 0);
    rig_await(EVENT_DIED, SECOND);
}

static void a_flare_stuns_what_it_lights_and_gets_a_friend_up(void **state) {
    (void)state;
    rig_start("^   S   c#c\n", as(ABILITY_FLARE));
    rig_join(1, ARMED);
    burn_until_down(1);
    rig_act(0, ACTION_ABILITY);
    assert_true(player_active(PLAYER(1)));
    rig_run(SECOND);
    assert_int_equal(ENEMY(0)->state, ACTOR_STUNNED);
    assert_int_not_equal(ENEMY(1)->state, ACTOR_STUNNED);
}

static void neither_another_character_nor_joining_again_shortens_the_wait(void **state) {
    (void)state;
    rig_start("S  \n", ARMED);
    rig_join(1, ARMED);
    rig_act(1, ACTION_ABILITY);
    rig_act(1, ACTION_BE_HEAVY);
    rig_act(1, ACTION_ABILITY);
    rig_seat(1, SEAT_EMPTY);
    rig_join(1, as(ABILITY_FLARE));
    rig_act(1, ACTION_ABILITY);
    assert_int_equal(rig.seen[EVENT_ABILITY], 1);
    assert_int_equal(rig.seen[EVENT_DRY_FIRED], 2);
    rig_run(ABILITIES[ABILITY_BANNER].cooldown_ticks);
    rig_act(1, ACTION_ABILITY);
    assert_int_equal(rig.seen[EVENT_ABILITY], 2);
}

static ObjectKind ping(int32_t aim, int32_t steps) {
    rig_run(SECOND);
    rig.inputs[0].controls.aim = aim;
    rig_act(0, ACTION_PING + steps);
    assert_int_equal(RAIDER(0)->ping_at, rig.world.head.tick);
    return RAIDER(0)->ping_what - 1;
}

static void a_ping_names_what_is_in_sight_and_gives_away_no_secret(void **state) {
    (void)state;
    start_with_dummies("+x  S  *   c\n");
    assert_int_equal(ping(AIM_RIGHT, 0), OBJECT_CRYSTAL);
    assert_int_equal(RAIDER(0)->ping_spot.x, cell_centre((Cell){7, 0}).x);
    assert_int_equal(ping(AIM_RIGHT, 7 * TILE / PING_STEP), OBJECT_CRAWLER);
    assert_int_equal(ping(AIM_LEFT, 0), OBJECT_NONE);
    assert_int_equal(ping(AIM_LEFT, 4 * TILE / PING_STEP), OBJECT_NONE);
    assert_int_equal(ping(AIM_UP, PING_STEPS - 1), OBJECT_NONE);
    assert_int_equal(RAIDER(0)->ping_spot.y, 0);
    rig_act(0, ACTION_PING);
    assert_int_equal(rig.seen[EVENT_PINGED], 5);
}

static void a_raid_remembers_what_was_earned_and_what_downed_each_raider(void **state) {
    (void)state;
    int32_t cause;
    rig_start("^ S c  c\n", (Loadout){.weapons = ALL_WEAPONS, .crystals = 1, .experience = 10});
    rig_join(1, NEWCOMER);
    assert_false(raider_downed_by(RAIDER(1), &cause));
    burn_until_down(1);
    assert_true(raider_downed_by(RAIDER(1), &cause));
    assert_string_equal(cause_name(cause), "Fire");
    rig_set_health(0, 1);
    rig_put(&PLAYER(0)->body, 3, 0);
    ENEMY(0)->health = 1;
    rig_fire(0, WEAPON_BLADE, AIM_RIGHT);
    rig_await(EVENT_DIED, 10 * SECOND);
    assert_true(raider_downed_by(RAIDER(0), &cause));
    assert_int_equal(cause, OBJECT_CRAWLER);
    assert_int_equal(RAIDER(0)->earned, ENEMIES[OBJECT_CRAWLER].experience);
}

// Gives a bit for each weapon that it fired.
static int32_t let_the_pilot_fight(const char *rows, Loadout gear) {
    rig_start(rows, gear);
    rig_make_safe(0);
    Pilot *pilot = pilot_create(1, 1);
    int32_t fired = 0;
    for (int32_t tick = 0; tick < 20 * SECOND && PLAYER(0)->kills < rig.level->actors.count; tick++) {
        rig.inputs[0].controls = pilot_steer(pilot, &rig.world, rig.level, 0, rig.scratch);
        rig_run(1);
        if (RAIDER(0)->fired_at == rig.world.head.tick) fired |= 1 << RAIDER(0)->weapon;
    }
    pilot_destroy(pilot);
    assert_int_equal(PLAYER(0)->kills, rig.level->actors.count);
    return fired;
}

static void the_pilot_uses_each_weapon_and_each_ability(void **state) {
    (void)state;
    static const char PACK[] = "      ccc \nS     ccc \n      ccc \n";
    for (int32_t weapon = WEAPON_CROISSANT; weapon < WEAPON_COUNT; weapon++) {
        Loadout gear = {.weapons = 1 << weapon | 1 << WEAPON_PISTOL,
                        .ammo = weapon == WEAPON_CROISSANT ? 0 : 200};
        assert_true(let_the_pilot_fight(weapon == WEAPON_CROSSBOW ? YARD : PACK, gear) >> weapon & 1);
    }
    for (int32_t character = 0; character < CHARACTER_COUNT; character++) {
        let_the_pilot_fight(PACK, (Loadout){.character = character});
        assert_int_equal(rig.seen[EVENT_ABILITY], 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(a_croissant_cuts_out_and_back_and_only_one_flies_at_a_time),
        RAID_TEST(a_croissant_whose_thrower_leaves_is_gone),
        RAID_TEST(a_crossbow_fires_on_release_and_harder_for_a_longer_draw),
        RAID_TEST(a_dodge_or_another_weapon_lets_a_draw_go_for_nothing),
        RAID_TEST(flames_stay_on_the_ground_and_burn_as_one),
        RAID_TEST(a_grenade_hurts_all_round_it_but_not_through_a_wall),
        RAID_TEST(a_grenade_bounces_to_what_is_behind_its_thrower),
        RAID_TEST(a_banner_serves_whoever_stands_by_it_for_as_long_as_it_stands),
        RAID_TEST(a_bulwark_keeps_a_turrets_shots_from_a_friend),
        RAID_TEST(a_bulwark_throws_enemies_back_and_halves_a_wound),
        RAID_TEST(a_flare_stuns_what_it_lights_and_gets_a_friend_up),
        RAID_TEST(neither_another_character_nor_joining_again_shortens_the_wait),
        RAID_TEST(a_ping_names_what_is_in_sight_and_gives_away_no_secret),
        RAID_TEST(a_raid_remembers_what_was_earned_and_what_downed_each_raider),
        RAID_TEST(the_pilot_uses_each_weapon_and_each_ability),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
