#include "shared/level/starter.h"

#include <string.h>

#include "shared/base/memory.h"

void starter_fill(Level *level, uint8_t *cells, Cell first, Cell last, uint8_t value) {
    for (int32_t y = first.y; y <= last.y; y++)
        for (int32_t x = first.x; x <= last.x; x++) cells[y * level->width + x] = value;
}

void starter_put(Level *level, ObjectKind kind, int32_t x, int32_t y) {
    level_add(level, level_object(kind, (Cell){x, y}));
}

Level *starter_walled(Mode mode, Cell size, int32_t floor_rows) {
    Error error;
    Level *level = level_create(mode, size.x, size.y, &error);
    memset(level->terrain, TERRAIN_SOLID, (size_t)size.x * (size_t)size.y);
    starter_fill(level, level->terrain, (Cell){1, 1}, (Cell){size.x - 2, size.y - 1 - floor_rows},
                 TERRAIN_EMPTY);
    return level;
}

Level *level_starter(Mode mode) {
    Error error;
    Level *level = MODES[mode]->game->starter(mode);
    TEXT_COPY(level->look.title, "New level");
    level_seal(level, &error);
    return level;
}
