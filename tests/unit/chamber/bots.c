// The bots. bench-chamber has their figures.
#include "shared/base/memory.h"
#include "shared/search/pilot.h"
#include "tests/unit/chamber/rig.h"
#include "tests/unit/chamber/run.h"

static void mend(World *world) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (player_active(&world->players[slot])) world->players[slot].health = XYLO_START_HEALTH;
}

static void a_bot_of_any_strength_skips_the_opening_and_finishes_rounds(void **state) {
    (void)state;
    lab.level = shipped_chamber();
    for (int32_t strength = 0; strength < STRENGTH_COUNT; strength++) {
        Run run = run_play(lab.level, (RunDef){.seed = 2, strength, 1, 4, mend});
        assert_true(run.rounds == 4 && run.pick_count == 1);
    }
}

static void two_bots_get_through_every_wing_and_the_escape(void **state) {
    (void)state;
    lab.level = shipped_chamber();
    Run run = run_play(lab.level, (RunDef){.seed = 1, STRENGTH_COUNT - 1, 2, CHAMBER_ESCAPE_ROUND, mend});
    assert_int_equal(run.rounds, CHAMBER_ESCAPE_ROUND);
}

static void a_bot_keeps_its_keys_down_for_as_long_as_its_strength_says(void **state) {
    (void)state;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    int32_t hold_ticks = STRENGTHS[0].hold_ticks, changes = 0;
    Pilot *pilot = pilot_create(1, hold_ticks);
    lab_start("                    \n                    \n                    \nS   #    #    #    "
              "F\n####################\n");
    for (int32_t held = hold_ticks; lab.world.head.loot == 0 && lab.world.head.tick < 20 * SECOND;
         held++, lab_run(1)) {
        Controls controls = pilot_steer(pilot, &lab.world, lab.level, 0, scratch);
        if (controls.buttons == lab.inputs[0].controls.buttons) continue;
        assert_true(held >= hold_ticks);
        lab.inputs[0].controls = controls;
        held = 0;
        changes++;
    }
    assert_true(lab.world.head.loot == 1 && changes > 2);
    pilot_destroy(pilot);
    free(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(a_bot_of_any_strength_skips_the_opening_and_finishes_rounds),
        LAB_TEST(two_bots_get_through_every_wing_and_the_escape),
        LAB_TEST(a_bot_keeps_its_keys_down_for_as_long_as_its_strength_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
