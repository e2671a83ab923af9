#include "shared/search/solve.h"

#include <stdlib.h>

bool level_solve(const Level *level, const SolveDef *def, Solution *solution, Error *error) {
    *solution = (Solution){0};
    return MODES[level->mode]->game->solve(level, def, solution, error);
}

void solution_free(Solution *solution) {
    free(solution->controls);
    free(solution->route);
    *solution = (Solution){0};
}
