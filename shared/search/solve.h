// Searching the real simulation for a run that finishes a level, with controls that change at most every
// SOLVE_HOLD_TICKS, as a person's could.
#pragma once

#include "shared/base/error.h"
#include "shared/sim/world.h"

enum { SOLVE_HOLD_TICKS = 6 };

typedef struct SolveDef {
    Aim aim; // AIM_LOOT collects everything that it can reach on the way
    // Handicaps, for a race. With a par it aims at about that time: it slides only while it is behind, and
    // with AIM_LOOT takes only what it has time for. With `late_ticks` its run finishes even if any one press
    // is that late.
    int32_t par_ticks, late_ticks;
    // Called often, with the share of the way covered. Returning false cancels. May be NULL.
    bool (*progress)(void *context, int32_t percent);
    void *context;
    bool plain; // never presses BUTTON_SLIDE
    bool hasty; // any run will do, and soon
} SolveDef;

typedef struct Solution {
    int32_t ticks, loot;
    Controls *controls; // for each tick, from world_init() with world_level_seed()
    Vec *route;         // the player's position after each tick
} Solution;

// On failure the error says how far the search got. Release a solution with solution_free().
bool level_solve(const Level *level, const SolveDef *def, Solution *solution, Error *error);
void solution_free(Solution *solution);
