// For the solver: maps of the way from each of the don's stages to the next. The caller owns a Pursuit, and
// the level outlives it.
#pragma once

#include "shared/search/distances.h"

typedef struct {
    int32_t actor, stages; // no stages in a level without him
    Cell heads[OBJECT_MAX_PATH + 1];
    Distances *to_head[OBJECT_MAX_PATH + 1];
    int32_t onward_px[OBJECT_MAX_PATH + 1]; // from there, by the later stages, to the flag
} Pursuit;

Pursuit pursuit_map(const Level *level, Agility agility, const Distances *to_flag);
void pursuit_free(Pursuit *pursuit);

// The blows that he has taken.
static inline int32_t pursuit_stage(const Pursuit *pursuit, const World *world) {
    return pursuit->stages > 0 ? world->actors[pursuit->actor].phase : 0;
}
