#include "shared/replay/ghosts.h"

#include <stdio.h>

#include "shared/base/os.h"

typedef struct {
    Path folder;
    uint64_t level_hash;
    Ghosts ghosts;
} Reading;

static void read_ghost(void *context, const char *relative) {
    Reading *reading = context;
    if (reading->ghosts.count == GHOSTS_MAX) return;
    Error ignored;
    Replay *replay = replay_read(path_join(reading->folder.text, relative).text, &ignored);
    if (replay != NULL && replay->head.level_hash == reading->level_hash && replay_is_current(replay))
        reading->ghosts.items[reading->ghosts.count++] = presses_of(replay, 0);
    replay_free(replay);
}

Ghosts ghosts_read(const char *folder, const char *level_id, uint64_t level_hash) {
    Reading reading = {.level_hash = level_hash};
    snprintf(reading.folder.text, sizeof reading.folder.text, "%s/%s" GHOSTS_EXTENSION, folder, level_id);
    Error ignored;
    os_walk(reading.folder.text, read_ghost, &reading, &ignored);
    return reading.ghosts;
}

void ghosts_free(Ghosts *ghosts) {
    while (ghosts->count > 0) presses_free(ghosts->items[--ghosts->count]);
}
