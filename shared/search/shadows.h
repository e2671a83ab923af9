// The shadows of a run: the worlds that it would have led to, had any one of its presses come late. A search
// that keeps them all alive finds a route that forgives. Starts as {0}; release with free(shadows.worlds).
#pragma once

#include "shared/search/beam.h"

enum { SHADOWS_MAX = 256 };

typedef struct {
    char *worlds; // world_size() bytes each
    size_t capacity;
    int32_t count;
    int32_t lag_px; // of the hindmost
} Shadows;

// One move of the run itself.
typedef struct {
    const Level *level;
    PathScratch *scratch;
    const World *before, *after;
    int32_t late_ticks;
    const Quest *quest;
} ShadowMove;

// Plays the move in each shadow, and casts a new one for each button that it presses. One that has fallen in
// with the run or with another is dropped. False if one is lost or left far behind. If the move reaches the
// goal, its buttons stay held until every shadow has.
bool shadows_follow(Shadows *to, const Shadows *from, const ShadowMove *move);

static inline void shadows_swap(Shadows *a, Shadows *b) {
    Shadows was = *a;
    *a = *b;
    *b = was;
}
