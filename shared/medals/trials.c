#include "shared/medals/trials.h"

#include "shared/base/memory.h"

typedef struct {
    const Level *level;
    int32_t limit_ticks;
    PathScratch *scratch;
    World world, start;
    Trial trial;
} Bench;

static Bench *bench_create(const Level *level, int32_t limit_ticks) {
    Bench *bench = memory_alloc(1, sizeof *bench);
    bench->level = level;
    bench->limit_ticks = limit_ticks;
    bench->scratch = memory_alloc(1, path_scratch_size());
    world_init(&bench->start, level, level->mode, world_level_seed(level));
    return bench;
}

static Trial bench_finish(Bench *bench) {
    Trial trial = bench->trial;
    free(bench->scratch);
    free(bench);
    return trial;
}

static void press(const Bench *bench, World *world, int32_t buttons) {
    world_step_alone(world, bench->level, (Controls){.buttons = buttons}, bench->scratch, NULL);
}

static bool running(const Bench *bench) {
    return bench->world.head.outcome == OUTCOME_PLAYING && bench->world.head.tick < bench->limit_ticks;
}

static void count_run(Bench *bench) {
    Trial *trial = &bench->trial;
    int32_t ticks = bench->world.head.tick;
    trial->runs++;
    if (bench->world.head.outcome != OUTCOME_WON || ticks > bench->limit_ticks) return;
    trial->fastest = trial->in_time++ == 0 ? ticks : int_min(trial->fastest, ticks);
    trial->slowest = int_max(trial->slowest, ticks);
}

// Some runs leave a button alone, since pressing it at random can also hinder.
static void run_blind(Bench *bench, Random random) {
    static const struct {
        int32_t button, percent_of_runs;
    } HABITS[] = {{BUTTON_JUMP, 100}, {BUTTON_SLIDE, 60}, {BUTTON_UP, 40}, {BUTTON_DOWN, 20}};
    int32_t percents[COUNT_OF(HABITS)], longest_hold = 4 + random_below(&random, 24), buttons = 0, until = 0;
    for (int32_t i = 0; i < COUNT_OF(HABITS); i++) {
        bool used = random_below(&random, 100) < HABITS[i].percent_of_runs;
        percents[i] = used ? 10 + random_below(&random, 70) : 0;
    }
    while (running(bench)) {
        if (bench->world.head.tick >= until) {
            until += 1 + random_below(&random, longest_hold);
            buttons = BUTTON_RIGHT;
            for (int32_t i = 0; i < COUNT_OF(HABITS); i++)
                if (random_below(&random, 100) < percents[i]) buttons |= HABITS[i].button;
        }
        press(bench, &bench->world, buttons);
    }
}

Trial trial_blind(const Level *level, int32_t limit_ticks) {
    Bench *bench = bench_create(level, limit_ticks);
    for (int32_t run = 0; run < BLIND_RUNS; run++) {
        world_copy(&bench->world, &bench->start);
        run_blind(bench, random_stream(1, run));
        count_run(bench);
    }
    return bench_finish(bench);
}

// `cursor` is at the tick of the press, and the bench's start just before it.
static void run_late(Bench *bench, ReplayCursor cursor, int32_t button) {
    world_copy(&bench->world, &bench->start);
    for (int32_t tick = 0; running(bench); tick++) {
        press(bench, &bench->world, cursor.inputs[0].controls.buttons & ~(tick < LATE_TICKS ? button : 0));
        replay_cursor_next(&cursor);
    }
    count_run(bench);
}

Trial trial_late(const Level *level, const Replay *replay, int32_t limit_ticks) {
    Bench *bench = bench_create(level, limit_ticks);
    int32_t held = 0;
    for (ReplayCursor cursor = replay_cursor(replay); replay_cursor_next(&cursor);) {
        int32_t buttons = cursor.inputs[0].controls.buttons;
        for (int32_t button = 1; button <= buttons; button <<= 1)
            if ((buttons & ~held & button) != 0) run_late(bench, cursor, button);
        held = buttons;
        press(bench, &bench->start, held);
    }
    return bench_finish(bench);
}

int32_t replay_buttons(const Replay *replay) {
    int32_t buttons = 0;
    for (ReplayCursor cursor = replay_cursor(replay); replay_cursor_next(&cursor);)
        buttons |= cursor.inputs[0].controls.buttons;
    return buttons;
}
