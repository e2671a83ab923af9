// A whole round of the scramble between pilots, for tests and the benchmark.
#pragma once

#include "shared/games/paris/arena.h"
#include "shared/search/pilot.h"

enum { ARENA_COUNT = 4 };

typedef struct {
    int32_t loot[WORLD_MAX_PLAYERS];
    Cell entrance[WORLD_MAX_PLAYERS];
    int32_t stomps, falls, lead_changes;
    int32_t stuck_ticks;             // the longest that anyone stayed within two tiles of one place
    int32_t hungry_ticks;            // and went without picking anything up
    int32_t briefest_hold;           // of any keys, in ticks
    int64_t thinking_us, slowest_us; // of all the pilots: in all, and in one tick
} Round;

// One of those shipped. The caller frees it.
Level *arena_load(int32_t index);
// `strengths` are indices in STRENGTHS, one for each seat.
Round round_play(const Level *level, uint32_t seed, const int32_t *strengths, int32_t seats);
