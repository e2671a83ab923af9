// The replays that ship beside a race level, in the folder NAME.runs: a ghost for each time medal, and the
// runs that prove the medals fair. A LevelRuns owns its replays.
#pragma once

#include "shared/base/os.h"
#include "shared/replay/replay.h"

// The ghosts come first, each at its Medal.
enum {
    RUN_PLAIN = MEDAL_NONE, // the fastest without the Slide button
    RUN_STEADY,             // earns gold even if any one press is late
    RUN_LOOT,               // takes all the loot
    RUN_COUNT,
};

typedef struct {
    Replay *items[RUN_COUNT];
} LevelRuns;

const char *run_name(int32_t run);
// Release the runs whether or not this succeeds.
bool runs_read(const char *level_path, LevelRuns *runs, Error *error);
bool runs_write(const char *level_path, const LevelRuns *runs, Error *error);
void runs_free(LevelRuns *runs);

// A medal's ghost from anywhere below `folder`, for the level with this hash; or NULL. The caller frees it.
Replay *runs_find_ghost(const char *folder, uint64_t level_hash, Medal medal);
