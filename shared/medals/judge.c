#include "shared/medals/judge.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/level/build.h"
#include "shared/medals/trials.h"

const char *condition_name(Condition condition) {
    static const char *const NAMES[CONDITION_COUNT] = {
        "ghosts",        "moves_pay", "plain_earns_bronze", "plain_misses_gold", "blind_misses_silver",
        "gold_forgives", "all_loot"};
    return NAMES[condition];
}

__attribute__((format(printf, 2, 3))) static Finding finding(bool holds, const char *format, ...) {
    Finding made = {.holds = holds};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

static double seconds(int32_t ticks) {
    return (double)ticks / TICKS_PER_SECOND;
}

static Finding judge_ghosts(const Level *level, const LevelRuns *runs) {
    const int32_t *marks = level->look.medals[AIM_TIME];
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Finding found = finding(true, "every run verifies, and each ghost earns its own medal");
    for (int32_t run = 0; run < RUN_COUNT && found.holds; run++) {
        const Replay *replay = runs->items[run];
        Medal won = medal_won(marks, AIM_TIME, replay->head.ticks);
        Error error;
        if (!replay_verify(replay, level, scratch, &error))
            found = finding(false, "the %s run does not verify: %s", run_name(run), error.text);
        else if (replay->head.outcome != OUTCOME_WON)
            found = finding(false, "the %s run does not finish", run_name(run));
        else if (run < MEDAL_NONE && (int32_t)won != run)
            found = finding(false, "the %s ghost takes %.2f s, and its medal is %s", run_name(run),
                            seconds(replay->head.ticks), medal_name(won));
        else if (run == RUN_PLAIN && (replay_buttons(replay) & BUTTON_SLIDE) != 0)
            found = finding(false, "the plain run slides");
    }
    free(scratch);
    return found;
}

static Finding judge_blind(const Level *level) {
    int32_t silver = level->look.medals[AIM_TIME][MEDAL_SILVER];
    Trial blind = trial_blind(level, silver);
    if (blind.in_time == 0) return finding(true, "none of %d blind runs earns silver", blind.runs);
    return finding(false, "%d of %d blind runs earn silver, the fastest by %.2f s", blind.in_time, blind.runs,
                   seconds(silver - blind.fastest));
}

static Finding judge_steady(const Level *level, const Replay *steady) {
    int32_t gold = level->look.medals[AIM_TIME][MEDAL_GOLD];
    Trial late = trial_late(level, steady, gold);
    if (late.in_time < late.runs || steady->head.ticks > gold)
        return finding(false,
                       "the steady route takes %.2f s, and misses gold for %d of its %d presses when that "
                       "one is %d ticks late",
                       seconds(steady->head.ticks), late.runs - late.in_time, late.runs, LATE_TICKS);
    return finding(
        true, "the steady route earns gold with any one of its %d presses %d ticks late, by %.2f s at worst",
        late.runs, LATE_TICKS, seconds(gold - late.slowest));
}

Judgement medals_judge(const Level *level, const LevelRuns *runs) {
    const int32_t *marks = level->look.medals[AIM_TIME];
    const ModeInfo *mode = MODES[level->mode];
    int32_t plain = runs->items[RUN_PLAIN]->head.ticks, author = marks[MEDAL_AUTHOR];
    int32_t taken = runs->items[RUN_LOOT]->head.loot, loot = level_count(level, mode->game->loot);
    return (Judgement){{
        [CONDITION_GHOSTS] = judge_ghosts(level, runs),
        [CONDITION_MOVES_PAY] =
            finding(plain * 100 >= author * PLAIN_PERCENT,
                    "the best plain run takes %.3f times the author's time, and must take %.2f (%+.2f s)",
                    (double)plain / int_max(author, 1), PLAIN_PERCENT / 100.0,
                    seconds(plain - author * PLAIN_PERCENT / 100)),
        [CONDITION_PLAIN_BRONZE] = finding(plain <= marks[MEDAL_BRONZE], "it must earn bronze (%+.2f s)",
                                           seconds(marks[MEDAL_BRONZE] - plain)),
        [CONDITION_PLAIN_NO_GOLD] = finding(plain > marks[MEDAL_GOLD], "it must miss gold (%+.2f s)",
                                            seconds(plain - marks[MEDAL_GOLD])),
        [CONDITION_BLIND] = judge_blind(level),
        [CONDITION_STEADY] = judge_steady(level, runs->items[RUN_STEADY]),
        [CONDITION_LOOT] = finding(taken == loot, "one run takes %d of the %d %s", taken, loot, mode->loot),
    }};
}
