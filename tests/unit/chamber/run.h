// A run played by bots, for the tests and the benchmark.
#pragma once

#include "shared/games/chamber/query.h"

enum {
    RUN_MAX_PICKS = 64,
    RUN_STALL_TICKS = 2 * 60 * TICKS_PER_SECOND, // in one room; the run is then given up

    // Beside the classes of object.
    CAUSE_TERRAIN = OBJECT_LIMIT,
    CAUSE_FALL,
    CAUSE_STALL,
    CAUSE_NONE,
    CAUSE_COUNT
};

typedef struct {
    int32_t round;
    Gift taken, offers[XYLO_OFFERS];
} Pick;

typedef struct {
    uint32_t seed;
    int32_t strength, party;
    int32_t most_rounds;
    void (*before_tick)(World *world); // may be NULL
    int64_t *times_ns;                 // if not NULL, receives the CPU time of each tick
} RunDef;

typedef struct {
    int32_t rounds, ticks, room;
    int32_t wounds; // the first player's
    int32_t cause;  // of its end
    int32_t pick_count;
    Pick picks[RUN_MAX_PICKS]; // the first player's
} Run;

Run run_play(const Level *set, RunDef def);
