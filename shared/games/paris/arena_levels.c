// What an arena is made of.
#include "shared/games/paris/arena.h"
#include "shared/games/paris/street.h"
#include "shared/level/check.h"
#include "shared/level/starter.h"

const ObjectClass ENTRANCE_CLASS = {"entrance", ROLE_MARKER, .help = "Another place where players appear",
                                    .arrival = true};

const ObjectClass BATCH_CLASS = {"batch", ROLE_PICKUP, .help = "Five loaves at once, now and then"};

Level *arena_starter(void) {
    Error error;
    Level *level = level_create(MODE_SCRAMBLE, 30, 17, &error);
    starter_fill(level, level->terrain, (Cell){0, 15}, (Cell){29, 16}, TERRAIN_SOLID);
    starter_fill(level, level->look.materials, (Cell){0, 15}, (Cell){29, 16}, MATERIAL_STREET);
    starter_fill(level, level->terrain, (Cell){9, 12}, (Cell){20, 12}, TERRAIN_LEDGE);
    starter_put(level, OBJECT_START, 2, 14);
    starter_put(level, OBJECT_ENTRANCE, 27, 14);
    for (int32_t x = 7; x < 23; x += 3) starter_put(level, OBJECT_BREAD, x, 14);
    starter_put(level, OBJECT_BATCH, 15, 9);
    return level;
}

void arena_check(const Check *check) {
    const Level *level = check->level;
    int32_t pickups = check->counts[OBJECT_BREAD] + check->counts[OBJECT_BATCH];
    check_require(check, OBJECT_ENTRANCE, "across from the start, where a rival appears");
    check_require(check, OBJECT_BREAD, "for the players to vie for");
    if (check->counts[OBJECT_ENTRANCE] >= WORLD_MAX_PLAYERS)
        remarks_add(check->problems, NO_CELL, "the arena has %d entrances, over the limit of %d; remove %d",
                    check->counts[OBJECT_ENTRANCE], WORLD_MAX_PLAYERS - 1,
                    check->counts[OBJECT_ENTRANCE] - WORLD_MAX_PLAYERS + 1);
    if (pickups > ARENA_MAX_PICKUPS)
        remarks_add(check->problems, NO_CELL,
                    "the arena has %d loaves and batches, over the limit of %d; remove %d", pickups,
                    ARENA_MAX_PICKUPS, pickups - ARENA_MAX_PICKUPS);
    if (level->width > ARENA_MAX_WIDTH || level->height > ARENA_MAX_HEIGHT)
        remarks_add(check->problems, NO_CELL,
                    "the arena is %d by %d tiles, and players would lose sight of each other; make it at "
                    "most %d by %d",
                    level->width, level->height, ARENA_MAX_WIDTH, ARENA_MAX_HEIGHT);
}
