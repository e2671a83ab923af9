// When a snapshot moves a figure, it is drawn where it was and glides to where it is. Only drawing is
// affected.
#pragma once

#include "client/play/scene.h"

typedef struct {
    float x, y;
} Offset;

// Starts as {0}.
typedef struct {
    Offset players[WORLD_MAX_PLAYERS], actors[WORLD_MAX_ACTORS];
    int64_t drawn_at_us;
} Smoothing;

// Two predictions of one tick.
void smoothing_add(Smoothing *smoothing, const World *was, const World *is);
void smoothing_apply(Smoothing *smoothing, Scene *scene, int64_t now_us);
