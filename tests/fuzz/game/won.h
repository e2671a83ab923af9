// An upload that a server accepts: a small level, and a run to its end.
#pragma once

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/replay/recorder.h"
#include "tests/support/support.h"

enum { WON_MAX_TICKS = 300 };

// Of holding Right, whether or not that wins. The caller frees it.
static inline Bytes upload_of(const Level *level) {
    static Controls controls[WON_MAX_TICKS];
    for (int32_t tick = 0; tick < WON_MAX_TICKS; tick++) controls[tick].buttons = BUTTON_RIGHT;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Replay *replay =
        replay_from_controls(level, level->mode, world_level_seed(level), controls, WON_MAX_TICKS, scratch);
    Bytes file = replay_encode(replay);
    replay_free(replay);
    free(scratch);
    return file;
}

static inline Level *won_level(Mode mode) {
    Level *level =
        level_from_text(mode, mode == MODE_RACE ? "S b F\n#####\n" : "#######\n#S * X#\n#######\n");
    TEXT_COPY(level->look.title, "Short");
    return level;
}

static inline Bytes won_upload(Mode mode) {
    Level *level = won_level(mode);
    Bytes file = upload_of(level);
    level_free(level);
    return file;
}
