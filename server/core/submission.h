// Checking a level that a player sends to be published. It needs no server, and may take seconds.
#pragma once

#include "server/store/published.h"

enum {
    PUBLISHED_MAX_CELLS = 1 << 17,
    PUBLISHED_MAX_BYTES = 64 << 10, // packed
    AUTHOR_RUN_MAX_TICKS = 10 * 60 * TICKS_PER_SECOND,
};

// The upload is a replay file: the author's run, and the level. It may come from anyone. This fills in the
// entry, and the pack, which the caller frees. The run becomes the level's author time.
bool submission_check(Bytes upload, Submission *submission, Error *error);
