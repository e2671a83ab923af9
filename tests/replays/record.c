// Records a game of each mode on a random level, with every seat mashing keys, coming and going. They pin
// corners of the rules that a good player never visits.
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/games/modes.h"
#include "shared/replay/recorder.h"
#include "tests/support/chance.h"

enum { TICKS = 30 * TICKS_PER_SECOND, TRIES = 30 };

static Replay *play(Mode mode, int32_t try, PathScratch *scratch, int32_t *variety) {
    static World world;
    Random random = random_stream((uint32_t)mode, try);
    Level *level = chance_level(mode, &random);
    world_init(&world, level, mode, world_level_seed(level));
    Recorder *recorder = recorder_create(&world, level);
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    uint64_t seen = 0;
    for (Events events; world.head.tick < TICKS && world.head.outcome == OUTCOME_PLAYING;) {
        chance_inputs(mode, &random, inputs);
        world_step(&world, level, inputs, scratch, &events);
        recorder_add(recorder, inputs, &world);
        for (int32_t i = 0; i < events.count; i++) seen |= UINT64_C(1) << events.items[i].kind;
    }
    *variety = __builtin_popcountll(seen);
    Replay *replay = recorder_finish(recorder, &world);
    replay->level = level;
    return replay;
}

// The one of several in which most kinds of thing happen.
static bool record(Mode mode, const char *folder, PathScratch *scratch, Error *error) {
    int32_t best = 0, most = 0, variety;
    for (int32_t try = 0; try < TRIES; try++) {
        replay_free(play(mode, try, scratch, &variety));
        if (variety > most) best = try;
        most = int_max(most, variety);
    }
    char name[32];
    snprintf(name, sizeof name, "%s" REPLAY_EXTENSION, MODES[mode]->name);
    Replay *replay = play(mode, best, scratch, &variety);
    bool written = replay_write(replay, path_join(folder, name).text, error);
    replay_free(replay);
    return written;
}

int main(int argc, char **argv) {
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Error error = {"usage: jumbles-record FOLDER"};
    bool good = argc == 2;
    for (Mode mode = 0; good && mode < MODE_COUNT; mode++) good = record(mode, argv[1], scratch, &error);
    if (!good) fprintf(stderr, "%s\n", error.text);
    free(scratch);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
