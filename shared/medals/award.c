#include "shared/medals/award.h"

#include "shared/base/memory.h"
#include "shared/level/build.h"
#include "shared/medals/trials.h"
#include "shared/replay/recorder.h"
#include "shared/search/solve.h"

enum {
    GOLD_PERCENT = 45,    // of the way from the author's time to the plain run's
    SILVER_PERCENT = 106, // of the plain run's time
    BRONZE_PERCENT = 140,
    LEAST_STEP_PERCENT = 103, // from one medal to the next
    ROUND_TICKS = TICKS_PER_SECOND / 10,
    PACE_TRIES = 5,
    PACE_CLOSE_PERCENT = 2,
};

typedef struct {
    Level *level;
    PathScratch *scratch;
    Solution runs[RUN_COUNT];
} Award;

static void keep_copy(Solution *kept, const Solution *run) {
    solution_free(kept);
    *kept = (Solution){.ticks = run->ticks,
                       .loot = run->loot,
                       .controls = memory_copy(run->controls, (size_t)run->ticks * sizeof(Controls))};
}

static void keep_if_faster(Solution *kept, const Solution *run) {
    if (kept->ticks == 0 || run->ticks < kept->ticks) keep_copy(kept, run);
}

// Whatever a search was for, its run may be the fastest yet. Of one that fails, `ticks` is 0.
static Solution solve(Award *award, SolveDef def, Error *error) {
    Solution run;
    if (!level_solve(award->level, &def, &run, error)) return (Solution){0};
    keep_if_faster(&award->runs[MEDAL_AUTHOR], &run);
    if (def.plain) keep_if_faster(&award->runs[RUN_PLAIN], &run);
    return run;
}

static Replay *record(const Award *award, const Solution *run) {
    const Level *level = award->level;
    return replay_from_controls(level, level->mode, world_level_seed(level), run->controls, run->ticks,
                                award->scratch);
}

static bool find_fastest(Award *award, bool plain, Error *error) {
    Error cause;
    Solution run = solve(award, (SolveDef){.plain = plain}, &cause);
    bool found = run.ticks > 0;
    solution_free(&run);
    return found || error_set(error, "with %s moves the solver %s", plain ? "plain" : "all", cause.text);
}

static void find_loot(Award *award, int32_t loot) {
    Solution *kept = &award->runs[RUN_LOOT];
    keep_copy(kept, &award->runs[RUN_PLAIN]);
    for (int32_t i = 0; i < 2 && kept->loot < loot; i++) {
        Error ignored;
        Solution run = solve(award, (SolveDef){.aim = AIM_LOOT, .plain = i == 0}, &ignored);
        if (run.loot > kept->loot) keep_copy(kept, &run);
        solution_free(&run);
    }
}

// Gives the time that gold must allow for it, or 0 where no route bears a late press; the author's then
// stands in.
static int32_t find_steady(Award *award) {
    Error ignored;
    Solution run = solve(award, (SolveDef){.late_ticks = LATE_TICKS}, &ignored);
    keep_copy(&award->runs[RUN_STEADY], run.ticks > 0 ? &run : &award->runs[MEDAL_AUTHOR]);
    solution_free(&run);
    Replay *replay = record(award, &award->runs[RUN_STEADY]);
    Trial late = trial_late(award->level, replay, 2 * replay->head.ticks);
    replay_free(replay);
    return late.in_time == late.runs ? int_max(late.slowest, award->runs[RUN_STEADY].ticks) : 0;
}

// Finds a ghost that takes about `ticks`, and sets its medal just above it, though not under `least`. The
// solver keeps only roughly to a par, so each try corrects the last.
static void find_ghost(Award *award, Medal medal, SolveDef def, int32_t ticks, int32_t least) {
    int32_t *marks = award->level->look.medals[AIM_TIME];
    Solution *kept = &award->runs[medal];
    least = int_max(least, marks[medal - 1] * LEAST_STEP_PERCENT / 100);
    def.par_ticks = ticks = int_max(ticks, least);
    for (int32_t i = 0; i < PACE_TRIES && int_abs(kept->ticks - ticks) * 100 > ticks * PACE_CLOSE_PERCENT;
         i++) {
        Error ignored;
        Solution run = solve(award, def, &ignored);
        if (run.ticks > 0 && int_abs(run.ticks - ticks) < int_abs(kept->ticks - ticks)) keep_copy(kept, &run);
        def.par_ticks = int_max(def.par_ticks + (run.ticks > 0 ? ticks - run.ticks : ROUND_TICKS), 1);
        solution_free(&run);
    }
    marks[medal] = (int_max(kept->ticks, least) + ROUND_TICKS - 1) / ROUND_TICKS * ROUND_TICKS;
}

static void set_times(Award *award) {
    int32_t *marks = award->level->look.medals[AIM_TIME], steady = find_steady(award);
    int32_t author = marks[MEDAL_AUTHOR] = award->runs[MEDAL_AUTHOR].ticks,
            plain = award->runs[RUN_PLAIN].ticks;
    // Each ghost starts as the run most like it.
    keep_copy(&award->runs[MEDAL_GOLD], &award->runs[RUN_STEADY]);
    keep_copy(&award->runs[MEDAL_SILVER], &award->runs[RUN_PLAIN]);
    keep_copy(&award->runs[MEDAL_BRONZE], &award->runs[RUN_LOOT]);
    SolveDef stroller = {.aim = AIM_LOOT, .plain = true};
    find_ghost(award, MEDAL_GOLD, (SolveDef){.aim = AIM_TIME}, author + (plain - author) * GOLD_PERCENT / 100,
               steady);
    find_ghost(award, MEDAL_SILVER, stroller, plain * SILVER_PERCENT / 100, plain * SILVER_PERCENT / 100);
    find_ghost(award, MEDAL_BRONZE, stroller, plain * BRONZE_PERCENT / 100, plain);
    marks[MEDAL_AUTHOR] = award->runs[MEDAL_AUTHOR].ticks;
}

bool medals_award(Level *level, LevelRuns *runs, Error *error) {
    static const int32_t LOOT_PERCENTS[MEDAL_NONE] = {0, 100, 75, 50};
    static const char *const NAMES[RUN_COUNT] = {"Author", "Gold",   "Silver", "Bronze",
                                                 "Solver", "Solver", "Solver"};
    Award award = {.level = level, .scratch = memory_alloc(1, path_scratch_size())};
    *runs = (LevelRuns){0};
    bool solved = find_fastest(&award, false, error) && find_fastest(&award, true, error);
    if (solved) {
        int32_t loot = level_count(level, MODES[level->mode]->game->loot);
        for (Medal medal = 0; medal < MEDAL_NONE; medal++)
            level->look.medals[AIM_LOOT][medal] = (loot * LOOT_PERCENTS[medal] + 99) / 100;
        find_loot(&award, loot);
        set_times(&award);
    }
    for (int32_t run = 0; run < RUN_COUNT; run++) {
        if (solved) {
            runs->items[run] = record(&award, &award.runs[run]);
            TEXT_COPY(runs->items[run]->head.names[0], NAMES[run]);
        }
        solution_free(&award.runs[run]);
    }
    free(award.scratch);
    return solved;
}
