// A rough map of how far each place in a side-view room is from some goal cells, for a body that jumps and
// falls. It only steers a search: it knows nothing of timing or enemies, and takes every door to be open.
// The caller owns a field, and the room outlives it.
#pragma once

#include "shared/sim/world.h"

// Distances are in pixels of running. From DISTANCE_ASTRAY up the map knows no way, and the rest is the
// crow's flight to the first goal.
enum { DISTANCE_ASTRAY = 1 << 24 };

typedef struct Distances Distances;

typedef enum {
    AGILITY_PLAIN,
    AGILITY_CLINGS, // it climbs walls
    AGILITY_LEAPS,  // it crosses wider gaps, and kicks its way up between two walls
} Agility;

// `stomped` is the enemy whose head the body bounces off, or OBJECT_NONE.
Distances *distances_create(const Level *room, Agility agility, ObjectKind stomped);
void distances_destroy(Distances *field);
// Later maps lead round this cell.
void distances_close(Distances *field, Cell cell);

// Maps the ways to `goals`, which may lie in the sky, and forgets the last map. With `from`, it stops a
// little past that player. Gives the number of places that it visited.
int32_t distances_spread(Distances *field, const Cell *goals, int32_t count, const Player *from);
int32_t distances_of(const Distances *field, const Player *player);
// As for a player at the top of a jump in this cell.
int32_t distances_at(const Distances *field, Cell cell);
