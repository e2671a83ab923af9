// One baker in a small level, stepped by hand. Each call of stage_race() replaces the last.
#pragma once

#include "shared/sim/world.h"
#include "tests/support/support.h"

typedef struct {
    Level *level;
    World world;
    Player *player;
    PathScratch *scratch;
    int32_t events[EVENT_KIND_COUNT]; // how many of each so far
} Stage;

// Takes the sealed level over, and plays its first tick.
Stage *stage_of(Level *level);
Stage *stage_race(const char *rows);
void stage_hold(Stage *stage, int32_t buttons, int32_t ticks);
// Holds the buttons until the condition is true.
#define HOLD_UNTIL(stage, buttons, condition)                                   \
    for (int32_t held = 0; !(condition); held++, stage_hold(stage, buttons, 1)) \
        if (held > 20 * TICKS_PER_SECOND) fail_msg("it never came about that %s", #condition)
