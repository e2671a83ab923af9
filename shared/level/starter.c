#include "shared/level/starter.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/level/scenery.h"
#include "shared/sim/chamber.h"

static void fill(Level *level, uint8_t *cells, Cell first, Cell last, uint8_t value) {
    for (int32_t y = first.y; y <= last.y; y++)
        for (int32_t x = first.x; x <= last.x; x++) cells[y * level->width + x] = value;
}

static void put(Level *level, ObjectKind kind, int32_t x, int32_t y) {
    level_add(level, level_object(kind, (Cell){x, y}));
}

static Level *street(Error *error) {
    Level *level = level_create(MODE_RACE, 60, 17, error);
    fill(level, level->terrain, (Cell){0, 15}, (Cell){59, 16}, TERRAIN_SOLID);
    fill(level, level->look.materials, (Cell){0, 15}, (Cell){59, 16}, MATERIAL_STREET);
    level->look.props[14 * level->width + 5] = PROP_LAMP;
    level->look.props[14 * level->width + 52] = PROP_TREE;
    put(level, OBJECT_START, 2, 14);
    put(level, OBJECT_BREAD, 8, 13);
    put(level, OBJECT_FLAG, 57, 14);
    return level;
}

static Level *walled(Mode mode, Cell size, int32_t floor_rows, Error *error) {
    Level *level = level_create(mode, size.x, size.y, error);
    memset(level->terrain, TERRAIN_SOLID, (size_t)size.x * (size_t)size.y);
    fill(level, level->terrain, (Cell){1, 1}, (Cell){size.x - 2, size.y - 1 - floor_rows}, TERRAIN_EMPTY);
    return level;
}

static Level *hall(Error *error) {
    Level *level = walled(MODE_RUINS, (Cell){40, 24}, 1, error);
    level->look.props[level->width + 6] = PROP_TORCH;
    put(level, OBJECT_START, 3, 6);
    put(level, OBJECT_CRYSTAL, 12, 6);
    put(level, OBJECT_CHEST, 36, 18);
    return level;
}

// Its start and flag stand where the shipped rooms have theirs, so that it chains with them.
static Level *room(Error *error) {
    Level *level = walled(MODE_CHAMBER, (Cell){CHAMBER_WIDTH, CHAMBER_HEIGHT}, 2, error);
    put(level, OBJECT_START, 2, 14);
    put(level, OBJECT_FLAG, 27, 14);
    put(level, OBJECT_ROOM, 1, 1);
    return level;
}

Level *level_starter(Mode mode) {
    Error error;
    Level *level = mode == MODE_RUINS ? hall(&error) : mode == MODE_CHAMBER ? room(&error) : street(&error);
    TEXT_COPY(level->look.title, "New level");
    level_seal(level, &error);
    return level;
}
