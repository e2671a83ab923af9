// How the rooms of a floor lie and join, on a small grid, before any of them is chosen.
#pragma once

#include "shared/base/random.h"
#include "shared/sim/path.h"

enum { PLAN_COLUMNS = 4, PLAN_ROWS = 3, PLAN_PLOTS = PLAN_COLUMNS * PLAN_ROWS, PLAN_WAYS = 4 };

typedef enum { USE_NONE, USE_ENTRANCE, USE_HALL, USE_ARENA, USE_SHOP, USE_VAULT, USE_LAIR } RoomUse;

typedef struct {
    RoomUse uses[PLAN_PLOTS];  // row by row
    uint8_t joins[PLAN_PLOTS]; // a bit for each way in which a passage leads
    int32_t exit;              // the plot that has the stairs
    int32_t vault,
        vault_way; // no passage leads to the vault, but a cracked wall in the room that way from it
} FloorLayout;

extern const Cell PLAN_STEPS[PLAN_WAYS];

// The plot that way from another, or -1 past the grid's edge.
int32_t plot_beside(int32_t plot, int32_t way);
// `number` counts from 1. Every room can be reached, at least four are in a loop, and the exit is a dead end.
FloorLayout layout_make(Random *luck, int32_t number);
