// Has the solver play through every wing and past the escape, then wander until it falls, and writes
// the replay.
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/games/chamber/solve.h"
#include "shared/replay/recorder.h"
#include "tests/unit/chamber/rig.h"

enum { BUDGET = 1000000000, MOST_SEEDS = 100, ROUNDS = CHAMBER_ESCAPE_ROUND + 4, WANDER_MOVES = 3000 };

static bool finish_rounds(Searcher *searcher, const Level *set, Trail *trail) {
    Error error;
    while (trail->end.head.loot < ROUNDS)
        if (!solve_round(searcher, set, NULL, trail, &error)) return false;
    return true;
}

// Running to and fro, unarmed, soon ends a run.
static Replay *record(Level *set, uint32_t seed, const Trail *trail) {
    int32_t ticks = (trail->count + WANDER_MOVES) * SOLVE_HOLD_TICKS;
    Controls *controls = memory_alloc((size_t)ticks, sizeof *controls);
    PathScratch *scratch = memory_alloc(path_scratch_size(), 1);
    for (int32_t tick = 0; tick < ticks; tick++) {
        int32_t move = tick / SOLVE_HOLD_TICKS, way = move / 25 % 2 == 0 ? BUTTON_LEFT : BUTTON_RIGHT;
        controls[tick].buttons = move < trail->count ? trail->buttons[move] : way;
    }
    Replay *replay = replay_from_controls(set, MODE_CHAMBER, seed, controls, ticks, scratch);
    snprintf(replay->head.names[0], NAME_SIZE, "Solver");
    free(scratch);
    free(controls);
    return replay;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: chamber-record RUN\n", stderr);
        return 2;
    }
    static Trail trail;
    Level *set = shipped_chamber();
    Searcher *searcher = searcher_create(set, BUDGET);
    Error error = {"no seed gave a run through every wing"};
    bool written = false;
    for (uint32_t seed = 1; seed <= MOST_SEEDS && !written; seed++) {
        trail.count = 0;
        world_init(&trail.end, set, MODE_CHAMBER, seed);
        if (!finish_rounds(searcher, set, &trail)) continue;
        Replay *replay = record(set, seed, &trail);
        written = replay->head.outcome == OUTCOME_LOST && replay_write(replay, argv[1], &error);
        if (written)
            printf("%s: seed %u, %d rounds, %d ticks\n", argv[1], seed, replay->head.loot,
                   replay->head.ticks);
        replay_free(replay);
    }
    if (!written) fprintf(stderr, "chamber-record: %s\n", error.text);
    searcher_destroy(searcher);
    free(trail.buttons);
    level_free(set);
    return written ? 0 : 1;
}
