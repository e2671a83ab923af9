// Writes the replay that it is given to standard output, flat.
#include <stdio.h>
#include <stdlib.h>

#include "shared/replay/replay.h"
#include "tests/replays/portable/flat.h"

static void put_map(const Level *map) {
    fwrite(&(FlatMap){map->mode, map->width, map->height, map->object_count, map->look.theme},
           sizeof(FlatMap), 1, stdout);
    fwrite(map->terrain, (size_t)map->width, (size_t)map->height, stdout);
    fwrite(map->objects, sizeof(LevelObject), (size_t)map->object_count, stdout);
}

int main(int argc, char **argv) {
    Error error = {"usage: replay-flatten RUN"};
    Replay *replay = argc == 2 ? replay_read(argv[1], &error) : NULL;
    if (replay == NULL) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    const ReplayHeader *head = &replay->head;
    const Level *level = replay->level;
    fwrite(&(FlatRun){head->final_hash, (int32_t)head->mode, head->seed, head->ticks, level->room_count},
           sizeof(FlatRun), 1, stdout);
    for (int32_t i = 0; i < int_max(level->room_count, 1); i++)
        put_map(level->room_count > 0 ? level->rooms[i] : level);
    for (ReplayCursor cursor = replay_cursor(replay); replay_cursor_next(&cursor);)
        fwrite(cursor.inputs, sizeof(Input), (size_t)cursor.seats, stdout);
    replay_free(replay);
    return EXIT_SUCCESS;
}
