// Has the solver play until it has finished every room, then wander until it falls, and writes the
// replay.
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/games/chamber/solve.h"
#include "shared/replay/recorder.h"
#include "tests/unit/chamber/rig.h"

enum { BUDGET = 1000000000, MOST_SEEDS = 100, MOST_ROUNDS = 70, WANDER_MOVES = 3000 };

// False if this seed is slow to deal some room.
static bool finish_every_room(Searcher *searcher, const Level *set, Trail *trail) {
    bool finished[LEVEL_MAX_ROOMS] = {0};
    Error error;
    for (int32_t left = set->room_count; left > 0;) {
        int32_t room = trail->end.head.room;
        if (trail->end.head.loot == MOST_ROUNDS || !solve_round(searcher, set, NULL, trail, &error))
            return false;
        left -= !finished[room];
        finished[room] = true;
    }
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
    Error error = {"no seed gave a run through every room"};
    bool written = false;
    for (uint32_t seed = 1; seed <= MOST_SEEDS && !written; seed++) {
        trail.count = 0;
        world_init(&trail.end, set, MODE_CHAMBER, seed);
        if (!finish_every_room(searcher, set, &trail)) continue;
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
