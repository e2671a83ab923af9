// level_solve() on a thread of its own, so that the editor goes on drawing. It works on a copy of the level.
#pragma once

#include "shared/search/solve.h"

typedef struct Solver Solver;

// Where there are no threads, it returns once the search has ended.
Solver *solver_start(const Level *level, Aim aim);
// From 0 to 100, or -1 once it has ended.
int32_t solver_percent(Solver *solver);
// Cancels a search that is still running, and frees the solver. The caller frees a solution.
bool solver_finish(Solver *solver, Solution *solution, Error *error);
