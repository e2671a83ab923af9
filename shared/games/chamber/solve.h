// The solver's part for the Chamber. It finishes rounds without a wound.
#pragma once

#include "shared/search/beam.h"

// As level_solve(). A room that is played both ways is solved for two rounds: there, and back.
bool solve_room(const Level *level, const SolveDef *def, Solution *solution, Error *error);

// Extends the trail until the next flag is touched. `searcher` was made for `set`, and `def` may be NULL.
bool solve_round(Searcher *searcher, const Level *set, const SolveDef *def, Trail *trail, Error *error);
