// A replay as plain little-endian structs, so that a program with no libraries can play it: a FlatRun, then
// for each map a FlatMap, its terrain and its objects, and then every tick's inputs.
#pragma once

#include "shared/sim/world.h"

typedef struct {
    uint64_t final_hash;
    int32_t mode;
    uint32_t seed;
    int32_t ticks, room_count;
} FlatRun;

typedef struct {
    int32_t mode, width, height, object_count;
    int32_t theme; // which decides where a kit's room is used
} FlatMap;
