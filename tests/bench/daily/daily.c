// Runs daily courses to the flag in the real simulation, and compares the times with the medals.
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/games/paris/daily.h"
#include "shared/level/pack.h"
#include "shared/search/solve.h"

static const char USAGE[] =
    "Usage: bench-daily [finish|medals|bread [DAYS [FIRST_SEED]]]\n"
    "  finish  a hasty search, without the Slide button, of 365 days unless told\n"
    "  medals  the solver's fastest and plain times; then each segment's mean of both, for its `ticks`\n"
    "  bread   whether the solver gets every loaf\n";

enum { FIRST_SEED = 20819, MAX_TIMED = 128 }; // 1 January 2027

typedef struct {
    char name[SKETCH_WORD_SIZE];
    int32_t runs, ticks[2]; // fastest and plain, summed
} Timed;

static Timed timed[MAX_TIMED];
static int32_t least_ticks = INT32_MAX, most_ticks;

static Timed *timed_as(const char *name) {
    Timed *found = timed;
    while (found->name[0] != '\0' && strcmp(found->name, name) != 0) found++;
    TEXT_COPY(found->name, name);
    return found;
}

static void time_segments(const DailyPlan *plan, const Solution *run, bool plain) {
    for (int32_t part = 0, tick = 0; part < plan->count; part++) {
        Timed *segment = timed_as(plan->parts[part].sketch.name);
        int32_t end = plan->parts[part].origin.x + plan->parts[part].sketch.width;
        for (; tick < run->ticks && tile_of(run->route[tick].x) < end; tick++) segment->ticks[plain]++;
        segment->runs += plain;
    }
}

// 0 where the solver finds no way. Its run is played again from the start, and must end at the flag.
static int32_t run_ticks(const Level *level, uint32_t seed, SolveDef def, int32_t *loot) {
    static World world;
    Solution run;
    Error error;
    DailyPlan plan = daily_plan(seed);
    if (!level_solve(level, &def, &run, &error)) {
        printf("seed %u: %s. It has", seed, error.text);
        for (int32_t i = 0; i < plan.count; i++)
            printf(" %s at %d", plan.parts[i].sketch.name, plan.parts[i].origin.x);
        putchar('\n');
        return 0;
    }
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    world_init(&world, level, level->mode, world_level_seed(level));
    for (int32_t tick = 0; tick < run.ticks; tick++)
        world_step(&world, level,
                   (Input[WORLD_MAX_PLAYERS]){{.controls = run.controls[tick], .seat = SEAT_TAKEN}}, scratch,
                   NULL);
    time_segments(&plan, &run, def.plain);
    *loot = world.head.loot;
    solution_free(&run);
    free(scratch);
    return world.head.outcome == OUTCOME_WON ? world.head.tick : 0;
}

static double seconds(int32_t ticks) {
    return (double)ticks / TICKS_PER_SECOND;
}

static bool finishes(const Level *level, uint32_t seed) {
    int32_t loot, ticks = run_ticks(level, seed, (SolveDef){.plain = true, .hasty = true}, &loot);
    const int32_t *marks = level->look.medals[AIM_TIME];
    if (ticks > marks[MEDAL_BRONZE]) printf("seed %u: %.1f s misses bronze\n", seed, seconds(ticks));
    if (ticks > 0) least_ticks = int_min(least_ticks, ticks);
    most_ticks = int_max(most_ticks, ticks);
    return ticks > 0 && ticks <= marks[MEDAL_BRONZE];
}

static bool medals_fit(const Level *level, uint32_t seed) {
    const int32_t *marks = level->look.medals[AIM_TIME];
    int32_t loot, fastest = run_ticks(level, seed, (SolveDef){0}, &loot);
    int32_t plain = run_ticks(level, seed, (SolveDef){.plain = true}, &loot);
    printf("seed %u: fastest %.1f s, plain %.1f s; medals at %.0f, %.0f, %.0f and %.0f s\n", seed,
           seconds(fastest), seconds(plain), seconds(marks[MEDAL_AUTHOR]), seconds(marks[MEDAL_GOLD]),
           seconds(marks[MEDAL_SILVER]), seconds(marks[MEDAL_BRONZE]));
    return medal_won(marks, AIM_TIME, fastest) == MEDAL_AUTHOR &&
           medal_won(marks, AIM_TIME, plain) == MEDAL_BRONZE;
}

static bool gives_all_bread(const Level *level, uint32_t seed) {
    int32_t loot = 0;
    run_ticks(level, seed, (SolveDef){.aim = AIM_LOOT}, &loot);
    printf("seed %u: %d of %d loaves\n", seed, loot, level->pickups.count);
    return loot == level->pickups.count;
}

static const struct {
    const char *name, *success;
    int32_t days;
    bool (*passes)(const Level *level, uint32_t seed);
} TRIALS[] = {{"finish", "were finished without the Slide button, in time for bronze", 365, finishes},
              {"medals", "gave the fastest run the author's medal, and the plain run bronze", 30, medals_fit},
              {"bread", "gave up every loaf", 30, gives_all_bread}};

int main(int argc, char **argv) {
    int32_t trial = 0, first = FIRST_SEED, passed = 0;
    while (argc > 1 && trial < COUNT_OF(TRIALS) && strcmp(argv[1], TRIALS[trial].name) != 0) trial++;
    int32_t days = trial < COUNT_OF(TRIALS) ? TRIALS[trial].days : 0;
    if (days == 0 || (argc > 2 && !text_to_int(argv[2], 1, 99999, &days)) ||
        (argc > 3 && !text_to_int(argv[3], 0, INT32_MAX, &first))) {
        fputs(USAGE, stderr);
        return 2;
    }
    int64_t making_us = 0;
    for (uint32_t seed = (uint32_t)first; seed < (uint32_t)first + (uint32_t)days; seed++) {
        Error error;
        making_us -= os_now_us();
        Level *level = DAILY_GENERATOR.make(seed, 1, &error);
        if (level != NULL) free(level_pack(level).data);
        making_us += os_now_us();
        if (level == NULL) printf("seed %u: %s\n", seed, error.text);
        passed += level != NULL && TRIALS[trial].passes(level, seed);
        level_free(level);
        fflush(stdout);
    }
    for (const Timed *segment = timed; TRIALS[trial].passes == medals_fit && segment->runs > 0; segment++)
        printf("%-16s ticks %d %d (%d runs)\n", segment->name, segment->ticks[0] / segment->runs,
               segment->ticks[1] / segment->runs, segment->runs);
    if (most_ticks > 0) printf("Runs took %.1f to %.1f s.\n", seconds(least_ticks), seconds(most_ticks));
    printf("%d of %d days %s. Making and packing one took %.2f ms.\n", passed, days, TRIALS[trial].success,
           (double)making_us / days / 1000);
    return passed != days;
}
