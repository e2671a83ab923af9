// The Chamber's part of a world.
#pragma once

#include "shared/sim/input.h"

enum { CHAMBER_WIDTH = 30, CHAMBER_HEIGHT = 17 }; // of every room, in tiles

typedef struct {
    int32_t gifts[GIFT_COUNT]; // how many of each it has taken
} Xylo;

typedef struct {
    int32_t score;
    Xylo xylos[PARTY_MAX];
} ChamberState;
