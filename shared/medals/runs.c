#include "shared/medals/runs.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/replay/ghosts.h"

const char *run_name(int32_t run) {
    static const char *const PROOFS[] = {"plain", "steady", "loot"};
    return run < MEDAL_NONE ? medal_name((Medal)run) : PROOFS[run - MEDAL_NONE];
}

// Where the runs of a level's file are.
static Path runs_folder(const char *level_path) {
    const char *dot = strrchr(path_name(level_path), '.');
    Path folder;
    snprintf(folder.text, sizeof folder.text, "%.*s" GHOSTS_EXTENSION,
             (int)(dot != NULL ? (size_t)(dot - level_path) : strlen(level_path)), level_path);
    return folder;
}

static Path run_path(const char *folder, int32_t run) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s" REPLAY_EXTENSION, folder, run_name(run));
    return path;
}

bool runs_read(const char *level_path, LevelRuns *runs, Error *error) {
    *runs = (LevelRuns){0};
    for (int32_t run = 0; run < RUN_COUNT; run++) {
        runs->items[run] = replay_read(run_path(runs_folder(level_path).text, run).text, error);
        if (runs->items[run] == NULL) return false;
    }
    return true;
}

bool runs_write(const char *level_path, const LevelRuns *runs, Error *error) {
    Path folder = runs_folder(level_path);
    bool written = os_make_folder(folder.text, error);
    for (int32_t run = 0; run < RUN_COUNT && written; run++)
        written = replay_write(runs->items[run], run_path(folder.text, run).text, error);
    return written;
}

void runs_free(LevelRuns *runs) {
    for (int32_t run = 0; run < RUN_COUNT; run++) replay_free(runs->items[run]);
    *runs = (LevelRuns){0};
}

typedef struct {
    const char *folder;
    Path ending;
    uint64_t level_hash;
    Replay *found;
} Hunt;

static void consider(void *context, const char *relative) {
    Hunt *hunt = context;
    const char *ending = strstr(relative, hunt->ending.text);
    if (hunt->found != NULL || ending == NULL || strcmp(ending, hunt->ending.text) != 0) return;
    Error ignored;
    Replay *replay = replay_read(path_join(hunt->folder, relative).text, &ignored);
    if (replay != NULL && replay->head.level_hash == hunt->level_hash)
        hunt->found = replay;
    else
        replay_free(replay);
}

Replay *runs_find_ghost(const char *folder, uint64_t level_hash, Medal medal) {
    Hunt hunt = {folder, run_path(GHOSTS_EXTENSION, (int32_t)medal), level_hash, NULL};
    Error ignored;
    os_walk(folder, consider, &hunt, &ignored);
    return hunt.found;
}
