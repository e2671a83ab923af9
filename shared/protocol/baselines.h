// The recent frames of a shared world, which deltas are made against. Both ends keep them. Starts as {0}.
#pragma once

#include "shared/protocol/messages.h"

typedef struct {
    int32_t count;
    int32_t numbers[FRAMES_KEPT];
    World *worlds[FRAMES_KEPT];
} Baselines;

// Keeps a copy. It may take the place of a frame before `oldest_wanted`, so a good link needs only a few.
const World *baselines_keep(Baselines *baselines, int32_t frame, const World *world, int32_t oldest_wanted);
// NULL for a frame that is not kept.
const World *baselines_find(const Baselines *baselines, int32_t frame);
void baselines_clear(Baselines *baselines);
