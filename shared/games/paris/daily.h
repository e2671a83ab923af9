// The daily course: segments from levels/daily, in an order that a seed decides.
#pragma once

#include "shared/level/sketch.h"

enum { DAILY_MAX_PARTS = 24 };

typedef struct {
    Sketch sketch;
    Cell origin;
    int32_t floor; // the level's row of the ground at its left edge
} DailyPart;

// What a seed chooses, from left to right.
typedef struct {
    Sketch legend, theme;
    int32_t light; // a Theme
    int32_t count;
    DailyPart parts[DAILY_MAX_PARTS];
    Cell size;
} DailyPlan;

// The files of levels/daily, compiled in, and then NULL.
extern const char *const DAILY_TEXTS[];
extern const Generator DAILY_GENERATOR;

DailyPlan daily_plan(uint32_t seed);
