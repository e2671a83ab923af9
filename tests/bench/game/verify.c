// How long it takes to open and verify replays, scaled to one minute of play.
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/replay/replay.h"

enum { ROUNDS = 20 };

static bool measure(const char *path, PathScratch *scratch, double *ms_a_minute, Error *error) {
    int64_t began_ns = os_thread_cpu_ns(), ticks = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        Replay *replay = replay_read(path, error);
        bool good = replay != NULL && replay_verify(replay, replay->level, scratch, error);
        ticks += good ? replay->head.ticks : 0;
        replay_free(replay);
        if (!good) return false;
    }
    *ms_a_minute = (double)(os_thread_cpu_ns() - began_ns) / 1e6 * 60 * TICKS_PER_SECOND / (double)ticks;
    return true;
}

int main(int argc, char **argv) {
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Error error = {"usage: bench-verify RUN..."};
    double worst = 0, total = 0, ms = 0;
    bool good = argc > 1;
    for (int i = 1; i < argc && (good = measure(argv[i], scratch, &ms, &error)); i++) {
        total += ms;
        if (ms > worst) worst = ms;
    }
    free(scratch);
    if (good)
        printf("{\"runs\": %d, \"mean_ms_a_minute\": %.2f, \"worst_ms_a_minute\": %.2f}\n", argc - 1,
               total / (argc - 1), worst);
    else
        fprintf(stderr, "bench-verify: %s\n", error.text);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
