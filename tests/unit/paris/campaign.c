// The shipped Paris levels, each proved by the runs beside it. `undercrust-tool level medals` makes those
// again.
#include "shared/base/memory.h"
#include "shared/games/paris/paris.h"
#include "shared/import/load.h"
#include "shared/medals/judge.h"
#include "tests/support/support.h"

#define FOLDER SOURCE_DIR "/levels/paris"

enum { LEAST_LEVELS = 1, MOST_LEVELS = 16 };

typedef struct {
    char name[64];
    Level *level;
    LevelRuns runs;
} Stage;

typedef struct {
    Stage stages[MOST_LEVELS];
    int32_t count;
} Campaign;

static void load_stage(void *context, const char *file) {
    Campaign *campaign = context;
    if (!level_is_file_name(file)) return;
    assert_true(campaign->count < MOST_LEVELS);
    Stage *stage = &campaign->stages[campaign->count];
    TEXT_COPY(stage->name, file);
    Error error;
    Path path = path_join(FOLDER, file);
    stage->level = level_load(path.text, &error);
    if (stage->level != NULL && stage->level->look.medals[AIM_TIME][MEDAL_AUTHOR] == 0) {
        level_free(stage->level);
        return;
    }
    if (stage->level == NULL || !runs_read(path.text, &stage->runs, &error)) fail_msg("%s", error.text);
    campaign->count++;
}

static int load_campaign(void **state) {
    Error error;
    Campaign *campaign = *state = memory_alloc(1, sizeof *campaign);
    return !os_walk(FOLDER, load_stage, campaign, &error) || campaign->count < LEAST_LEVELS;
}

static int free_campaign(void **state) {
    Campaign *campaign = *state;
    for (int32_t i = 0; i < campaign->count; i++) {
        level_free(campaign->stages[i].level);
        runs_free(&campaign->stages[i].runs);
    }
    free(campaign);
    return 0;
}

static void the_medals_measure_skill_and_every_loaf_can_be_had(void **state) {
    const Campaign *campaign = *state;
    int32_t failed = 0;
    for (const Stage *stage = campaign->stages; stage < campaign->stages + campaign->count; stage++) {
        Judgement judgement = medals_judge(stage->level, &stage->runs);
        for (const Finding *finding = judgement.findings; finding < judgement.findings + CONDITION_COUNT;
             finding++) {
            if (!finding->holds) print_error("%s: %s\n", stage->name, finding->text);
            failed += !finding->holds;
        }
    }
    if (failed > 0) fail_msg("after a change to a level, run: undercrust-tool level medals FILE");
}

static void the_fastest_run_earns_no_silver_for_bread(void **state) {
    const Campaign *campaign = *state;
    for (const Stage *stage = campaign->stages; stage < campaign->stages + campaign->count; stage++)
        if (stage->runs.items[MEDAL_AUTHOR]->head.loot >= stage->level->look.medals[AIM_LOOT][MEDAL_SILVER])
            fail_msg("%s: most of its bread lies on the fastest line", stage->name);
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
        cmocka_unit_test(the_medals_measure_skill_and_every_loaf_can_be_had),
        cmocka_unit_test(the_fastest_run_earns_no_silver_for_bread),
        cmocka_unit_test(nothing_hurts_a_baker_who_waits_at_the_start_or_a_checkpoint),
    };
    return cmocka_run_group_tests(tests, load_campaign, free_campaign);
}
