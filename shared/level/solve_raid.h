// The solver's part for the ruins: it lets the pilot play, and keeps the first raid that is won.
#pragma once

#include "shared/level/solve.h"

// As level_solve(). The pilot has one way of playing, whatever the aim.
bool solve_raid(const Level *level, const SolveDef *def, Solution *solution, Error *error);
