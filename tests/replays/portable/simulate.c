// The simulation alone: plays a flat replay from standard input, and fails unless it ends in its hash.
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/level/build.h"
#include "tests/replays/portable/flat.h"

static void get(void *to, size_t size) {
    if (fread(to, 1, size, stdin) != size) abort();
}

static Level *get_map(void) {
    FlatMap flat;
    Error error;
    get(&flat, sizeof flat);
    Level *map = level_create(flat.mode, flat.width, flat.height, &error);
    map->look.theme = flat.theme;
    get(map->terrain, (size_t)flat.width * (size_t)flat.height);
    for (LevelObject object; flat.object_count-- > 0; level_add(map, object)) get(&object, sizeof object);
    if (!level_seal(map, &error)) abort();
    return map;
}

int main(void) {
    static World world;
    FlatRun run;
    get(&run, sizeof run);
    const ModeInfo *mode = MODES[run.mode];
    Level *maps[LEVEL_MAX_ROOMS] = {get_map()};
    for (int32_t i = 1; i < run.room_count; i++) maps[i] = get_map();
    Level *level = run.room_count > 0 ? level_from_rooms(maps, run.room_count) : maps[0];
    Level *dealt = level_dealt(level, run.seed);
    if (dealt != NULL) {
        level_free(level);
        level = dealt;
    }
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    world_init(&world, level, (Mode)run.mode, run.seed);
    for (Input inputs[WORLD_MAX_PLAYERS] = {0}; run.ticks-- > 0;
         world_step(&world, level, inputs, scratch, NULL))
        get(inputs, (size_t)mode_seats(mode) * sizeof(Input));
    bool same =
        world_hash(&world) == run.final_hash && (mode->fresh_seed || run.seed == world_level_seed(level));
    free(scratch);
    level_free(level);
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
