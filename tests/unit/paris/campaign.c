// The shipped Paris levels, each proved by two pinned runs. tests/replays/paris/record makes those again.
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/paris/paris.h"
#include "shared/import/load.h"
#include "shared/replay/replay.h"
#include "tests/support/support.h"

enum { CAMPAIGN_LEVELS = 8 };

typedef struct {
    char name[64];
    Level *level;
    Replay *runs[AIM_COUNT];
} Stage;

typedef struct {
    Stage stages[CAMPAIGN_LEVELS];
    int32_t count;
} Campaign;

static void load_stage(void *context, const char *file) {
    static const char *const AIMS[AIM_COUNT] = {"time", "bread"};
    Campaign *campaign = context;
    assert_true(campaign->count < CAMPAIGN_LEVELS);
    Stage *stage = &campaign->stages[campaign->count++];
    snprintf(stage->name, sizeof stage->name, "%.*s", (int)strcspn(file, "."), file);
    Error error;
    stage->level = level_load(path_join(SOURCE_DIR "/levels/paris", file).text, &error);
    if (stage->level == NULL) fail_msg("%s", error.text);
    for (Aim aim = 0; aim < AIM_COUNT; aim++) {
        Path path;
        snprintf(path.text, sizeof path.text, "%s/tests/replays/paris/%s-%s.run", SOURCE_DIR, stage->name,
                 AIMS[aim]);
        stage->runs[aim] = replay_read(path.text, &error);
        if (stage->runs[aim] == NULL) fail_msg("%s", error.text);
    }
}

static int load_campaign(void **state) {
    Error error;
    Campaign *campaign = *state = memory_alloc(1, sizeof *campaign);
    return !os_walk(SOURCE_DIR "/levels/paris", load_stage, campaign, &error) ||
           campaign->count != CAMPAIGN_LEVELS;
}

static int free_campaign(void **state) {
    Campaign *campaign = *state;
    for (int32_t i = 0; i < campaign->count; i++) {
        level_free(campaign->stages[i].level);
        for (Aim aim = 0; aim < AIM_COUNT; aim++) replay_free(campaign->stages[i].runs[aim]);
    }
    free(campaign);
    return 0;
}

static void expect(const Stage *stage, const char *what, int32_t value, int32_t low, int32_t high) {
    if (value < low || value > high)
        fail_msg("%s: %s is %d, not %d to %d", stage->name, what, value, low, high);
}

static void both_runs_finish_the_shipped_level(void **state) {
    const Campaign *campaign = *state;
    PathScratch *scratch = memory_alloc(path_scratch_size(), 1);
    for (const Stage *stage = campaign->stages; stage < campaign->stages + campaign->count; stage++)
        for (Aim aim = 0; aim < AIM_COUNT; aim++) {
            Error error;
            if (!replay_verify(stage->runs[aim], stage->level, scratch, &error))
                fail_msg("%s: %s (if the change was meant, run tests/replays/paris/record)", stage->name,
                         error.text);
            assert_int_equal(stage->runs[aim]->head.outcome, OUTCOME_WON);
        }
    free(scratch);
}

static void the_bread_run_takes_every_loaf(void **state) {
    const Campaign *campaign = *state;
    for (const Stage *stage = campaign->stages; stage < campaign->stages + campaign->count; stage++) {
        int32_t loaves = level_count(stage->level, OBJECT_BREAD);
        expect(stage, "the bread taken", stage->runs[AIM_LOOT]->head.loot, loaves, loaves);
    }
}

// How many poses of one run are more than three tiles from the whole of another.
static int32_t poses_apart(const Replay *run, const Replay *other) {
    Track track = replay_track(run), line = replay_track(other);
    int32_t apart = 0;
    for (int32_t i = 0; i < track.count; i++) {
        int32_t least = INT32_MAX;
        for (int32_t j = 0; j < line.count; j++) {
            const Pose *a = &track.points[i].poses[0], *b = &line.points[j].poses[0];
            least = int_min(least, int_max(int_abs(a->x - b->x), int_abs(a->y - b->y)));
        }
        apart += least > 3 * TILE_PX;
    }
    free(track.points);
    free(line.points);
    return apart;
}

static void the_fast_route_and_the_bread_route_differ(void **state) {
    const Campaign *campaign = *state;
    for (const Stage *stage = campaign->stages; stage < campaign->stages + campaign->count; stage++) {
        const Replay *fast = stage->runs[AIM_TIME], *bread = stage->runs[AIM_LOOT];
        expect(stage, "the fast run's bread", fast->head.loot, 0,
               stage->level->look.medals[AIM_LOOT][MEDAL_SILVER] - 1);
        expect(stage, "the time off the fast route", poses_apart(bread, fast) * REPLAY_POSE_TICKS,
               4 * TICKS_PER_SECOND, INT32_MAX);
    }
}

// docs/paris.md has the rule. Times may drift a little from it as the solver's runs change.
static void medals_leave_room_for_a_person(void **state) {
    static const int32_t TIME_PERCENTS[MEDAL_NONE] = {120, 150, 200},
                         BREAD_PERCENTS[MEDAL_NONE] = {100, 75, 50};
    const Campaign *campaign = *state;
    for (const Stage *stage = campaign->stages; stage < campaign->stages + campaign->count; stage++) {
        const LevelLook *look = &stage->level->look;
        int32_t ticks = stage->runs[AIM_TIME]->head.ticks, loaves = level_count(stage->level, OBJECT_BREAD);
        expect(stage, "gold's ticks", look->medals[AIM_TIME][MEDAL_GOLD], 30 * TICKS_PER_SECOND,
               90 * TICKS_PER_SECOND);
        for (Medal medal = 0; medal < MEDAL_NONE; medal++) {
            int32_t time = ticks * TIME_PERCENTS[medal] / 100,
                    bread = (loaves * BREAD_PERCENTS[medal] + 99) / 100;
            expect(stage, "a medal's ticks", look->medals[AIM_TIME][medal], time * 94 / 100,
                   time * 108 / 100);
            expect(stage, "a medal's bread", look->medals[AIM_LOOT][medal], bread, bread);
        }
    }
}

static void nothing_hurts_a_baker_who_waits_at_the_start_or_a_checkpoint(void **state) {
    static World world;
    const Campaign *campaign = *state;
    PathScratch *scratch = memory_alloc(path_scratch_size(), 1);
    for (const Stage *stage = campaign->stages; stage < campaign->stages + campaign->count; stage++)
        for (int32_t i = 0; i < stage->level->markers.count; i++) {
            const LevelObject *marker = &stage->level->markers.items[i];
            if (marker->kind == OBJECT_FLAG) continue;
            Level *level = level_started_at(stage->level, marker->cell);
            world_init(&world, level, MODE_RACE, world_level_seed(stage->level));
            while (world.head.tick < 30 * TICKS_PER_SECOND)
                world_step_alone(&world, level, (Controls){0}, scratch, NULL);
            if (world.players[0].wounds > 0)
                fail_msg("%s: column %d is not safe", stage->name, marker->cell.x);
            level_free(level);
        }
    free(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_runs_finish_the_shipped_level),
        cmocka_unit_test(the_bread_run_takes_every_loaf),
        cmocka_unit_test(the_fast_route_and_the_bread_route_differ),
        cmocka_unit_test(medals_leave_room_for_a_person),
        cmocka_unit_test(nothing_hurts_a_baker_who_waits_at_the_start_or_a_checkpoint),
    };
    return cmocka_run_group_tests(tests, load_campaign, free_campaign);
}
