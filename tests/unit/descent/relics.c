// What each relic does, held against the same play without it, and how they combine.
#include "shared/protocol/delta.h"
#include "tests/support/chance.h"
#include "tests/unit/descent/delve.h"

#define WITH(relic) (1 << RELIC_##relic)

enum { STURDY = 1000 };

// The enemies are in order of x: one behind the player, one in line, one beside that, and one past it.
static const char RANGE[] = "##############\n"
                            "#            #\n"
                            "#       c    #\n"
                            "#c S   c  c  #\n"
                            "#            #\n"
                            "##############\n";
enum { BEHIND, AHEAD, BESIDE, PAST };

static void open_range(int32_t relics) {
    delve_rows(RANGE, relics);
    for (int32_t i = BEHIND; i <= PAST; i++) {
        rig_freeze(ENEMY(i));
        ENEMY(i)->health = STURDY;
    }
}

static void pistol(void) {
    rig_fire(0, WEAPON_PISTOL, AIM_RIGHT);
}

static void pistol_wide(void) {
    rig_fire(0, WEAPON_PISTOL, ANGLE_TURN / 16);
}

static void pistol_at_wall(void) {
    rig_put(&PLAYER(0)->body, 6, 3);
    rig_fire(0, WEAPON_PISTOL, AIM_DOWN);
}

static void pistol_just_wide(void) {
    rig_fire(0, WEAPON_PISTOL, ANGLE_TURN / 36);
}

static void four_shots(void) {
    for (int32_t i = 0; i < 4; i++) pistol();
}

static void slay(void) {
    ENEMY(AHEAD)->health = 1;
    rig_put(&ENEMY(BESIDE)->body, 8, 3);
    ENEMY(BESIDE)->body.y -= PX(9);
    pistol();
}

static void swing(void) {
    rig_fire(0, WEAPON_BLADE, AIM_RIGHT);
}

static void dodge_from(int32_t x) {
    rig_put(&PLAYER(0)->body, x, 3);
    rig_hold(0, BUTTON_JUMP);
    rig_hold(0, 0);
}

static void dodge_up_to(void) {
    dodge_from(4);
}

static void dodge_through(void) {
    dodge_from(6);
}

static void dodge_and_fire(void) {
    dodge_from(2);
    rig_run(DODGE_TICKS);
    pistol();
}

static void stand_near(void) {
    rig_put(&PLAYER(0)->body, 5, 3);
    rig_run(SECOND);
}

static void hold_fire(void) {
    rig_hold(0, BUTTON_FIRE);
    rig_run(SECOND);
    rig_hold(0, 0);
}

static void hold_fire_wounded(void) {
    rig_set_health(0, 30);
    hold_fire();
}

static void spit_at_player(int32_t damage) {
    const Body *body = &PLAYER(0)->body;
    rig.world.shots[WORLD_MAX_SHOTS - 1] = (Shot){.body = {body->x + 2 * TILE, body->y, -PX(3), 0},
                                                  .kind = SHOT_SPIT,
                                                  .owner = -1,
                                                  .fired_at = rig.world.head.tick,
                                                  .damage = damage};
    bit_set(rig.world.flying, WORLD_MAX_SHOTS - 1, true);
}

static void be_hit(void) {
    spit_at_player(20);
}

static void dodge_a_shot(void) {
    spit_at_player(20);
    dodge_from(3);
}

// What that enemy has lost, two seconds later.
static int32_t harm(int32_t relics, void (*play)(void), int32_t enemy) {
    open_range(relics);
    play();
    rig_run(2 * SECOND);
    return STURDY - ENEMY(enemy)->health;
}

static void each_relic_of_attack_does_harm_that_is_not_done_without_it(void **state) {
    static const struct {
        Relic relic;
        void (*play)(void);
        int32_t enemy, others;
    } CASES[] = {
        {RELIC_RICOCHET, pistol_at_wall, AHEAD, 0},
        {RELIC_FORK, pistol_just_wide, AHEAD, 0},
        {RELIC_PIERCE, pistol, PAST, 0},
        {RELIC_SEEK, pistol_wide, AHEAD, 0},
        {RELIC_DRUM, four_shots, BEHIND, 0},
        {RELIC_CHAIN, pistol, BESIDE, 0},
        {RELIC_TINDER, pistol, AHEAD, 0},
        {RELIC_POWDER, slay, BESIDE, 0},
        {RELIC_SPLINTERS, slay, BESIDE, 0},
        {RELIC_BELLOWS, pistol, BESIDE, WITH(TINDER)},
        {RELIC_CINDERS, dodge_through, AHEAD, 0},
        {RELIC_RAM, dodge_up_to, AHEAD, 0},
        {RELIC_MIRROR, dodge_a_shot, AHEAD, 0},
        {RELIC_GLOVE, dodge_and_fire, AHEAD, 0},
        {RELIC_MINE, dodge_through, AHEAD, 0},
        {RELIC_CRESCENT, swing, AHEAD, 0},
        {RELIC_THORNS, be_hit, BEHIND, 0},
        {RELIC_MOONS, stand_near, AHEAD, 0},
        {RELIC_WISP, stand_near, AHEAD, 0},
        {RELIC_ANCHOR, hold_fire, AHEAD, 0},
        {RELIC_RAGE, hold_fire_wounded, AHEAD, 0},
        {RELIC_GLASS, pistol, AHEAD, 0},
        {RELIC_DAGGER, pistol, AHEAD, 0},
        // Each of these acts only through the other.
        {RELIC_TINDER, swing, AHEAD, WITH(CRESCENT)},
        {RELIC_CHAIN, dodge_up_to, BESIDE, WITH(RAM)},
        {RELIC_PIERCE, stand_near, PAST, WITH(WISP)},
    };
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        int32_t without = harm(CASES[i].others, CASES[i].play, CASES[i].enemy);
        int32_t with = harm(CASES[i].others | 1 << CASES[i].relic, CASES[i].play, CASES[i].enemy);
        if (with <= without)
            fail_msg("case %d, %s: %d with it, %d without", i, RELICS[CASES[i].relic].name, with, without);
    }
}

static void frost_halves_a_chase(void **state) {
    (void)state;
    Fixed covered[2];
    for (int32_t chilled = 0; chilled < 2; chilled++) {
        delve_rows("S           c\n", chilled << RELIC_FROST);
        pistol();
        rig_await(EVENT_ENEMY_HURT, SECOND);
        rig_run(SECOND / 3);
        covered[chilled] = ENEMY(0)->body.x;
        rig_run(SECOND / 2);
        covered[chilled] -= ENEMY(0)->body.x;
    }
    assert_in_range(100 * covered[1] / covered[0], 45, 55);
}

static void the_axe_the_fang_and_the_feather_answer_a_kill(void **state) {
    (void)state;
    open_range(WITH(AXE) | WITH(LEECH) | WITH(FEATHER));
    GEAR(0)->experience = 1000000; // where no new level heals
    rig_set_health(0, 50);
    dodge_from(2);
    assert_true(RAIDER(0)->dodge_ready_at < rig.world.head.tick + DODGE_COOLDOWN_TICKS / 2);
    rig_run(DODGE_TICKS);
    ENEMY(AHEAD)->elite = 1;
    ENEMY(AHEAD)->health = enemy_max_health(ENEMY(AHEAD)) / 3;
    assert_true(ENEMY(AHEAD)->health > raider_damage(GEAR(0), WEAPONS[WEAPON_PISTOL].damage));
    pistol();
    rig_await(EVENT_ENEMY_DIED, SECOND);
    assert_true(PLAYER(0)->health > 50 && RAIDER(0)->dodge_ready_at == rig.world.head.tick);
}

static int32_t health_after(int32_t damage) {
    spit_at_player(damage);
    rig_run(SECOND);
    return PLAYER(0)->health;
}

static void the_shell_and_the_ash_each_save_once_and_the_eye_costs(void **state) {
    (void)state;
    open_range(WITH(WARD));
    assert_int_equal(health_after(20), 100);
    assert_int_equal(health_after(20), 80);
    rig_run(40 * SECOND);
    assert_int_equal(health_after(20), 80);
    open_range(WITH(PHOENIX) | WITH(GLASS));
    assert_int_equal(health_after(20), 76);
    assert_true(health_after(200) > 76);
    assert_int_equal(health_after(200), 0);
}

static void use_ability(Ability ability) {
    Raider *raider = &ruins_state(&rig.world)->raiders[0];
    raider->ability = (int32_t)ability;
    raider->ability_at = rig.world.head.tick;
    raider->ability_spot = (Vec){PLAYER(0)->body.x, PLAYER(0)->body.y};
}

static void the_anchor_makes_no_rounds_beside_a_banner(void **state) {
    (void)state;
    open_range(WITH(ANCHOR));
    rig_run(SECOND);
    use_ability(ABILITY_BANNER);
    int32_t ammo = GEAR(0)->ammo;
    hold_fire();
    assert_true(PLAYER(0)->shots > 0);
    assert_int_equal(GEAR(0)->ammo, ammo);
}

static void the_ash_is_not_spent_on_a_blow_that_a_bulwark_makes_bearable(void **state) {
    (void)state;
    delve_rows("^S   \n", WITH(PHOENIX));
    rig_run(3 * SECOND);
    use_ability(ABILITY_BULWARK);
    rig_set_health(0, 8); // fire takes 10, or 5
    rig_put(&PLAYER(0)->body, 0, 0);
    rig_run(2);
    assert_in_range(PLAYER(0)->health, 1, 7);
    assert_int_equal(DELVER(0)->reborn, 0);
}

static void the_dagger_spares_an_enemy_that_was_grazed(void **state) {
    (void)state;
    int32_t harm[2];
    for (int32_t i = 0; i < 2; i++) {
        open_range(i == 0 ? 0 : WITH(DAGGER));
        harm[i] = ENEMY(AHEAD)->health = enemy_max_health(ENEMY(AHEAD)) - 1; // as by a blow on its guard
        pistol();
        rig_run(SECOND);
        harm[i] -= ENEMY(AHEAD)->health;
    }
    assert_true(harm[0] > 0);
    assert_int_equal(harm[1], harm[0]);
}

static void the_ash_comes_back_only_after_a_boss(void **state) {
    (void)state;
    delve_seed(1, 1);
    DELVER(0)->reborn = 1;
    for (int32_t floor = 1; floor <= FLOORS_A_BOSS; floor++) {
        take_the_stairs();
        assert_int_equal(DELVER(0)->reborn, floor < FLOORS_A_BOSS);
        rig_act(0, ACTION_PICK);
    }
}

static void the_magpie_fetches_what_is_in_sight(void **state) {
    (void)state;
    delve_rows("*# S  *\n", WITH(MAGPIE));
    rig_set_health(0, 50);
    rig_run(SECOND);
    assert_true(GEAR(0)->crystals == 1 && PLAYER(0)->health > 50 && rig.world.head.loot == 0);
}

static void a_party_with_every_relic_keeps_its_world_fit_and_leaves_room_for_shots(void **state) {
    (void)state;
    int32_t most = 0;
    for (int32_t seed = 0; seed < 24; seed++) {
        Random random = random_stream(9, seed);
        rig_open(chance_level(MODE_DESCENT, &random));
        world_init(&rig.world, rig.level, MODE_DESCENT, (uint32_t)seed);
        for (int32_t slot = 0; slot < PARTY_MAX; slot++) DELVER(slot)->relics = (1 << RELIC_COUNT) - 1;
        for (int32_t tick = 0; tick < 600; tick++) {
            chance_inputs(MODE_DESCENT, &random, rig.inputs);
            rig_run(1);
            assert_true(world_fits(&rig.world, rig.level) && world_in_range(&rig.world));
            most = int_max(most, WORLD_MAX_SHOTS - shots_flying(SHOT_NONE));
        }
    }
    assert_in_range(most, WORLD_MAX_SHOTS / 2, WORLD_MAX_SHOTS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(each_relic_of_attack_does_harm_that_is_not_done_without_it),
        RAID_TEST(frost_halves_a_chase),
        RAID_TEST(the_axe_the_fang_and_the_feather_answer_a_kill),
        RAID_TEST(the_shell_and_the_ash_each_save_once_and_the_eye_costs),
        RAID_TEST(the_anchor_makes_no_rounds_beside_a_banner),
        RAID_TEST(the_ash_is_not_spent_on_a_blow_that_a_bulwark_makes_bearable),
        RAID_TEST(the_dagger_spares_an_enemy_that_was_grazed),
        RAID_TEST(the_ash_comes_back_only_after_a_boss),
        RAID_TEST(the_magpie_fetches_what_is_in_sight),
        RAID_TEST(a_party_with_every_relic_keeps_its_world_fit_and_leaves_room_for_shots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
