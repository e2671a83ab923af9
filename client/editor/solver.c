#include "client/editor/solver.h"

#include <SDL.h>

#include "shared/base/memory.h"
#include "shared/level/pack.h"

struct Solver {
    SDL_Thread *thread;
    SDL_atomic_t percent, cancelled;
    Level *level;
    Aim aim;
    bool solved;
    Solution solution;
    Error error;
};

static bool on_progress(void *context, int32_t percent) {
    Solver *solver = context;
    SDL_AtomicSet(&solver->percent, percent);
    return SDL_AtomicGet(&solver->cancelled) == 0;
}

static int search(void *context) {
    Solver *solver = context;
    solver->solved = level_solve(solver->level,
                                 &(SolveDef){.aim = solver->aim, .progress = on_progress, .context = solver},
                                 &solver->solution, &solver->error);
    SDL_AtomicSet(&solver->percent, -1);
    return 0;
}

Solver *solver_start(const Level *level, Aim aim) {
    Solver *solver = memory_alloc(1, sizeof *solver);
    solver->level = level_copy(level);
    solver->aim = aim;
    solver->thread = SDL_CreateThread(search, "solver", solver);
    if (solver->thread == NULL) search(solver);
    return solver;
}

int32_t solver_percent(Solver *solver) {
    return SDL_AtomicGet(&solver->percent);
}

bool solver_finish(Solver *solver, Solution *solution, Error *error) {
    SDL_AtomicSet(&solver->cancelled, 1);
    SDL_WaitThread(solver->thread, NULL);
    bool solved = solver->solved;
    *solution = solved ? solver->solution : (Solution){0};
    *error = solver->error;
    level_free(solver->level);
    free(solver);
    return solved;
}
