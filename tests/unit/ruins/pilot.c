// The pilot, in small puzzles and in the shipped dungeons.
#include "shared/search/pilot.h"
#include "tests/unit/ruins/rig.h"

enum { LAG_TICKS = 9 };

// With a lag, each pilot acts on the past, stepped on with its own controls and the others' held ones.
static void look_ahead(World *view, const World *past, Input recent[][WORLD_MAX_PLAYERS], int32_t slot) {
    world_copy(view, past);
    while (view->head.tick < rig.world.head.tick && view->head.outcome == OUTCOME_PLAYING) {
        Input inputs[WORLD_MAX_PLAYERS] = {0};
        for (int32_t other = 0; other < PARTY_MAX; other++) {
            const Player *player = &past->players[other];
            inputs[other] =
                (Input){{player->controls.buttons, player->controls.aim, 0}, player->seat, NEWCOMER};
        }
        inputs[slot] = recent[view->head.tick % LAG_TICKS][slot];
        world_step(view, rig.level, inputs, rig.scratch, NULL);
    }
}

// Pilots take every seated player until the raid ends, which must be in a win.
static void fly(uint32_t seed, int32_t seconds, bool lagged) {
    static World past, view;
    Input recent[LAG_TICKS][WORLD_MAX_PLAYERS];
    Pilot *pilots[PARTY_MAX];
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        pilots[slot] = pilot_create(seed * 4 + (uint32_t)slot, 1);
    world_copy(&past, &rig.world);
    while (rig.world.head.outcome == OUTCOME_PLAYING && rig.world.head.tick < seconds * SECOND) {
        int32_t now = rig.world.head.tick;
        for (int32_t slot = 0; slot < PARTY_MAX && rig.inputs[slot].seat == SEAT_TAKEN; slot++) {
            if (lagged) look_ahead(&view, &past, recent, slot);
            rig.inputs[slot].controls =
                pilot_steer(pilots[slot], lagged ? &view : &rig.world, rig.level, slot, rig.scratch);
        }
        if (lagged && now - past.head.tick == LAG_TICKS)
            world_step(&past, rig.level, recent[now % LAG_TICKS], rig.scratch, NULL);
        for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
            recent[now % LAG_TICKS][slot] = rig.inputs[slot];
        rig_run(1);
    }
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) pilot_destroy(pilots[slot]);
    if (rig.world.head.outcome != OUTCOME_WON)
        fail_msg("no win in \"%s\" from seed %u, at tick %d", rig.level->look.title, seed,
                 rig.world.head.tick);
}

static void gather(const char *name, int32_t party, Loadout loadout) {
    rig_open(dungeon(name));
    for (int32_t slot = 0; slot < party; slot++) {
        loadout.character = slot % CHARACTER_COUNT;
        rig_join(slot, loadout);
    }
}

static void it_breaks_walls_finds_switches_and_walks_round_fire(void **state) {
    (void)state;
    rig_start("/#   ^  |*#X\n"
              " x S ^  #   \n"
              "##      # ##\n",
              (Loadout){.weapons = 1 << WEAPON_BLADE});
    fly(1, 30, false);
    assert_int_equal(rig.seen[EVENT_OPENED], 2);
    assert_int_equal(rig.seen[EVENT_HURT], 0);
}

static void it_crosses_fire_when_there_is_no_other_way(void **state) {
    (void)state;
    rig_start("S ^^^^ * X\n", NEWCOMER);
    fly(1, 10, false);
}

static void it_crafts_a_heart_and_heals(void **state) {
    (void)state;
    rig_start("S                    *  X\n", (Loadout){.weapons = ALL_WEAPONS, .crystals = 5});
    rig_set_health(0, 10);
    fly(1, 20, false);
    assert_int_equal(rig.seen[EVENT_HEALED], 1);
}

static void it_goes_back_to_revive_a_friend(void **state) {
    (void)state;
    rig_start("^          S * X\n", NEWCOMER);
    rig_join(1, NEWCOMER);
    rig_set_health(1, 1);
    rig_put(&PLAYER(1)->body, 0, 0);
    rig_await(EVENT_DIED, 1);
    fly(1, 20, false);
    assert_int_equal(rig.seen[EVENT_REVIVED], 1);
}

static void it_does_not_stay_for_a_fight_that_it_cannot_finish(void **state) {
    (void)state;
    rig_start("  ~~~~   \n"
              "S ~N~~p~ \n"
              "  ~~~~~~ \n"
              "       *X\n",
              (Loadout){.weapons = 1 << WEAPON_BLADE});
    fly(1, 30, false);
}

static void it_changes_its_keys_no_faster_than_it_is_told(void **state) {
    (void)state;
    gather("01-court", 1, NEWCOMER);
    Pilot *pilot = pilot_create(1, 6);
    int32_t changes = 0;
    for (int32_t tick = 0, changed_at = -6; tick < 30 * SECOND; tick++) {
        Controls controls = pilot_steer(pilot, &rig.world, rig.level, 0, rig.scratch);
        if (controls.buttons != rig.inputs[0].controls.buttons) {
            assert_true(tick - changed_at >= 6);
            changed_at = tick;
            changes++;
        }
        rig.inputs[0].controls = controls;
        rig_run(1);
    }
    pilot_destroy(pilot);
    assert_true(changes > 20);
}

static void newcomers_clear_every_dungeon_alone_and_as_four(void **state) {
    (void)state;
    static const char *const NAMES[] = {"01-court", "02-hollows", "03-halls", "04-cistern", "05-forge"};
    for (int32_t i = 0; i < 2 * COUNT_OF(NAMES); i++) {
        gather(NAMES[i / 2], i % 2 == 0 ? 1 : PARTY_MAX, NEWCOMER);
        fly(100 + (uint32_t)i, 600, false);
    }
}

static void it_beats_the_beast_even_with_a_blade_alone(void **state) {
    (void)state;
    gather("boss", 1, (Loadout){.experience = raider_experience_for(6), .weapons = 1 << WEAPON_BLADE});
    fly(1, 600, false);
    assert_int_equal(GEAR(0)->victories, 1);
}

static void it_beats_the_other_bosses_alone_and_on_predicted_worlds(void **state) {
    (void)state;
    for (int32_t i = 0; i < 4; i++) {
        gather(i < 2 ? "06-brood" : "07-vault", 1 + i % 2, (Loadout){.experience = raider_experience_for(6)});
        fly(3, 600, i % 2 != 0);
    }
}

static void it_flanks_a_shield_with_gun_or_blade(void **state) {
    (void)state;
    for (int32_t armed = 0; armed < 2; armed++) {
        rig_start("                     \n"
                  "                     \n"
                  "                     \n"
                  "S    d             *X\n"
                  "                     \n"
                  "                     \n"
                  "                     \n",
                  armed != 0 ? NEWCOMER : (Loadout){.weapons = 1 << WEAPON_BLADE});
        fly(1, 14, false); // before it would lose patience and walk on
        assert_int_equal(PLAYER(0)->kills, 1);
    }
}

static void it_shoots_a_healer_before_what_is_nearer(void **state) {
    (void)state;
    rig_start("   p     \n"
              "S      h \n"
              "       *X\n",
              NEWCOMER);
    Pilot *pilot = pilot_create(1, 1);
    rig_freeze(ENEMY(0));
    ENEMY(1)->state = ACTOR_CHASING;
    while (rig.seen[EVENT_ENEMY_DIED] == 0 && rig.world.head.tick < 5 * SECOND) {
        rig.inputs[0].controls = pilot_steer(pilot, &rig.world, rig.level, 0, rig.scratch);
        rig_run(1);
    }
    pilot_destroy(pilot);
    assert_true(ENEMY(0)->state != ACTOR_GONE && ENEMY(1)->state == ACTOR_GONE);
}

static void it_crosses_a_bed_of_traps(void **state) {
    (void)state;
    rig_start("S  ttt  ttt  *X\n", NEWCOMER);
    fly(1, 20, false);
}

static void four_beat_the_beast_on_predicted_worlds(void **state) {
    (void)state;
    gather("boss", PARTY_MAX, (Loadout){.experience = raider_experience_for(6)});
    fly(2, 600, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(it_breaks_walls_finds_switches_and_walks_round_fire),
        RAID_TEST(it_crosses_fire_when_there_is_no_other_way),
        RAID_TEST(it_crafts_a_heart_and_heals),
        RAID_TEST(it_goes_back_to_revive_a_friend),
        RAID_TEST(it_does_not_stay_for_a_fight_that_it_cannot_finish),
        RAID_TEST(it_changes_its_keys_no_faster_than_it_is_told),
        RAID_TEST(newcomers_clear_every_dungeon_alone_and_as_four),
        RAID_TEST(it_beats_the_beast_even_with_a_blade_alone),
        RAID_TEST(it_beats_the_other_bosses_alone_and_on_predicted_worlds),
        RAID_TEST(it_flanks_a_shield_with_gun_or_blade),
        RAID_TEST(it_shoots_a_healer_before_what_is_nearer),
        RAID_TEST(it_crosses_a_bed_of_traps),
        RAID_TEST(four_beat_the_beast_on_predicted_worlds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
