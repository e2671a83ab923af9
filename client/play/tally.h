// What a career adds up to: over the built-in levels, in all their forms, and the daily ones.
#pragma once

#include "shared/sim/level.h"

typedef struct {
    int32_t medals[MEDAL_NONE]; // of each kind, for time and for loot
    int32_t loot;               // the sum of the bests
    int32_t days;               // with a daily level finished
} Tally;
