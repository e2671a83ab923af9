// A rough map of how far each place in a side-view room is from some goal cells, for a body that jumps and
// falls. It only steers a search: it knows nothing of timing or enemies, and takes every door to be open.
// The caller owns a field, and the room outlives it.
#pragma once

#include "shared/sim/world.h"

// Distances are in pixels of running. From FIELD_ASTRAY up the map knows no way, and the rest is the crow's
// flight to the first goal.
enum { FIELD_ASTRAY = 1 << 24 };

typedef struct Field Field;

Field *field_create(const Level *room);
void field_destroy(Field *field);
// Later maps lead round this cell.
void field_close(Field *field, Cell cell);

// Maps the ways to `goals`, which may lie in the sky, and forgets the last map. With `from`, it stops a
// little past that player. Gives the number of places that it visited.
int32_t field_spread(Field *field, const Cell *goals, int32_t count, const Player *from);
int32_t field_distance(const Field *field, const Player *player);
// As for a player at the top of a jump in this cell.
int32_t field_distance_at(const Field *field, Cell cell);
