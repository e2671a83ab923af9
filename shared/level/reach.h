// Where a player of the ruins can walk to from the start, opening doors and breaking walls on the way.
#pragma once

#include "shared/sim/level.h"

// A byte for each cell, 1 where it can be reached. Every object must be inside the level, which need not be
// sealed. The caller frees the bytes.
uint8_t *level_reach(const Level *level, Cell start);
