// Whether a finished run is to be held for review. It belongs to the writer's thread, and borrows the replay
// and the id.
#pragma once

#include "shared/replay/suspect.h"

typedef struct {
    const Replay *replay;
    const char *ghosts_of; // the id of a built-in level, or NULL
    uint32_t seats;        // a bit for each that is judged: ranked, and not a declared bot's
    Presses *presses[WORLD_MAX_PLAYERS];
} Suspicion;

// As StoredRun.suspect, with a Suspicion as its context. The reason is for the player too.
const char *suspicion_judge(void *context, Bytes rival);
void suspicion_clear(Suspicion *suspicion);
