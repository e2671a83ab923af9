// The solver's part for Paris.
#pragma once

#include "shared/level/solve.h"

// As level_solve().
bool solve_race(const Level *level, const SolveDef *def, Solution *solution, Error *error);
