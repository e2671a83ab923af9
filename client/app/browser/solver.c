// client/editor/solver.h without threads: the search runs in a worker, on a second copy of this program.
#include "client/editor/solver.h"

#include <string.h>

#include "client/app/browser/page.h"
#include "shared/base/memory.h"
#include "shared/level/pack.h"

// Followed by the route, and then by the controls.
typedef struct {
    bool solved;
    int32_t ticks, loot;
    Error error;
} SolverAnswer;

struct Solver {
    int32_t percent;
};

static bool report(void *context, int32_t percent) {
    Solver *solver = context;
    if (percent != solver->percent) page_report_progress(solver->percent = percent);
    return true;
}

// The worker ends with it, so nothing is freed.
void game_solve(const uint8_t *level, size_t size, int32_t aim) {
    Solution found = {0};
    SolverAnswer head = {0};
    const SolveDef def = {.aim = (Aim)aim, .progress = report, .context = &(Solver){0}};
    Level *unpacked = level_unpack(level, size, &head.error);
    head.solved = unpacked != NULL && level_solve(unpacked, &def, &found, &head.error);
    head.ticks = head.solved ? found.ticks : 0;
    head.loot = found.loot;
    size_t route = (size_t)head.ticks * sizeof(Vec), controls = (size_t)head.ticks * sizeof(Controls);
    uint8_t *answer = memory_alloc(sizeof head + route + controls, 1);
    memcpy(answer, &head, sizeof head);
    if (head.solved) {
        memcpy(answer + sizeof head, found.route, route);
        memcpy(answer + sizeof head + route, found.controls, controls);
    }
    page_report_answer(answer, sizeof head + route + controls);
    free(answer);
}

Solver *solver_start(const Level *level, Aim aim) {
    Bytes packed = level_pack(level);
    page_start_solver(packed.data, packed.size, (int32_t)aim);
    free(packed.data);
    return memory_alloc(1, sizeof(Solver));
}

int32_t solver_percent(Solver *solver) {
    return solver->percent = page_solver_percent();
}

bool solver_finish(Solver *solver, Solution *solution, Error *error) {
    free(solver);
    *solution = (Solution){0};
    SolverAnswer *answer = page_finish_solver();
    if (answer == NULL) return error_set(error, "The browser stopped the search.");
    bool solved = answer->solved;
    *error = answer->error;
    if (solved) {
        const Vec *route = (const Vec *)(answer + 1);
        size_t ticks = (size_t)answer->ticks;
        *solution =
            (Solution){answer->ticks, answer->loot, memory_copy(route + ticks, ticks * sizeof(Controls)),
                       memory_copy(route, ticks * sizeof(Vec))};
    }
    free(answer);
    return solved;
}
