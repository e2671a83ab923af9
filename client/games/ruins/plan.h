// The cells round the picture as they stand in this frame, with doors shut or open, for the ground and the
// light to read quickly. A plan owns its cells; all zero is an empty one.
#pragma once

#include <SDL.h>

#include "shared/sim/world.h"

typedef struct {
    uint8_t terrain, material, prop; // a cracked wall that still stands is TERRAIN_SOLID
    bool door;                       // a shut one
    bool cracked;
    bool free_standing; // part of a small block of wall that touches no other
} PlanCell;

typedef struct {
    SDL_Rect area; // in the level's cells, and it may reach outside them
    PlanCell *cells;
    int capacity;
} FloorPlan;

// The level may be unsealed.
void plan_survey(FloorPlan *plan, const Level *level, const World *world, SDL_Rect area);
void plan_free(FloorPlan *plan);

// Whatever is outside the plan is wall.
static inline PlanCell plan_cell(const FloorPlan *plan, int x, int y) {
    const SDL_Rect *area = &plan->area;
    if (!SDL_PointInRect(&(SDL_Point){x, y}, area)) return (PlanCell){.terrain = TERRAIN_SOLID};
    return plan->cells[(y - area->y) * area->w + x - area->x];
}

static inline bool plan_wall(const FloorPlan *plan, int x, int y) {
    return plan_cell(plan, x, y).terrain == TERRAIN_SOLID;
}

static inline bool plan_opaque(const FloorPlan *plan, int x, int y) {
    return plan_wall(plan, x, y) || plan_cell(plan, x, y).door;
}

// Whether a cell and the eight round it are all wall.
bool plan_buried(const FloorPlan *plan, int x, int y);
// Whether a cell is sound wall, and none of the eight round it is wall or door.
bool plan_pillar(const FloorPlan *plan, int x, int y);

// Walks through a level's fixtures, sealed or not, but for those that a secret hides. Start with {0}.
typedef struct {
    const LevelObject *object;
    int32_t index; // among those of its role
    bool spent;    // a pickup that is taken, or a barrier that is open
    int32_t next, counts[ROLE_COUNT];
} Fixture;

bool fixture_next(Fixture *fixture, const Level *level, const World *world);
