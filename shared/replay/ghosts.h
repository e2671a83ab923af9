// The presses of the replays that lie beside a level's file, to compare runs with. A Ghosts owns them.
#pragma once

#include "shared/replay/suspect.h"

#define GHOSTS_EXTENSION ".runs" // of their folder, in place of the level's own

enum { GHOSTS_MAX = 16 };

typedef struct {
    int32_t count;
    Presses *items[GHOSTS_MAX];
} Ghosts;

// `folder` holds the level with this id: os_shipped_path("levels"), or the host's. It reads files, so keep it
// off the tick thread. Replays of another version of the level are left out, and most levels have none.
Ghosts ghosts_read(const char *folder, const char *level_id, uint64_t level_hash);
void ghosts_free(Ghosts *ghosts);
