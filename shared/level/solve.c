#include "shared/level/solve.h"

#include <stdlib.h>

#include "shared/level/solve_race.h"
#include "shared/level/solve_raid.h"
#include "shared/level/solve_room.h"

bool level_solve(const Level *level, const SolveDef *def, Solution *solution, Error *error) {
    *solution = (Solution){0};
    if (level->mode == MODE_RACE) return solve_race(level, def, solution, error);
    if (level->mode == MODE_CHAMBER) return solve_room(level, def, solution, error);
    return solve_raid(level, def, solution, error);
}

void solution_free(Solution *solution) {
    free(solution->controls);
    free(solution->route);
    *solution = (Solution){0};
}
