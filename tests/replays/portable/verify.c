// replay-verify RUN...: simulates each replay of the present rules to its hash. It is built as WebAssembly
// too, from the libraries of the browser client.
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/replay/replay.h"

int main(int argc, char **argv) {
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    int verified = 0, earlier = 0;
    for (int i = 1; i < argc; i++) {
        Error error;
        Replay *replay = replay_read(argv[i], &error);
        bool current = replay != NULL && replay_is_current(replay);
        if (replay == NULL || (current && !replay_verify(replay, replay->level, scratch, &error)))
            fprintf(stderr, "%s: %s\n", argv[i], error.text);
        else
            *(current ? &verified : &earlier) += 1;
        replay_free(replay);
    }
    free(scratch);
    printf("%d replays agree, and %d of earlier rules open\n", verified, earlier);
    return verified > 0 && verified + earlier == argc - 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
