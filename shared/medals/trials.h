// Playing a level badly on purpose: blindly, or with one press late.
#pragma once

#include "shared/replay/replay.h"

enum { BLIND_RUNS = 1000, LATE_TICKS = 2 };

typedef struct {
    int32_t runs;
    int32_t in_time;          // those that finished within the limit
    int32_t fastest, slowest; // of those, in ticks; 0 without any
} Trial;

// BLIND_RUNS seeded runs that hold Right and press the rest at random, each with habits of its own.
Trial trial_blind(const Level *level, int32_t limit_ticks);
// A run for each press of a button in the replay, in which that press comes LATE_TICKS late and all else, its
// release included, as recorded. Past the recording's end its last buttons stay held.
Trial trial_late(const Level *level, const Replay *replay, int32_t limit_ticks);

// Every button that the replay holds at some time.
int32_t replay_buttons(const Replay *replay);
