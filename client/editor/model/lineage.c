#include "client/editor/model/lineage.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/import/cells.h"

void lineage_start(Lineage *lineage, const Level *level, uint64_t file) {
    lineage_assign(lineage, &(Lineage){.file = file,
                                       .count = level != NULL ? level->object_count : 0,
                                       .heirs = level != NULL ? level->objects : NULL});
}

void lineage_assign(Lineage *lineage, const Lineage *other) {
    free(lineage->heirs);
    *lineage = *other;
    lineage->heirs = memory_copy(other->heirs, (size_t)other->count * sizeof(LevelObject));
}

int32_t lineage_find(const Lineage *lineage, const LevelObject *object) {
    for (int32_t i = 0; i < lineage->count; i++)
        if (cell_is(lineage->heirs[i].cell, object->cell) &&
            memcmp(&lineage->heirs[i], object, sizeof *object) == 0)
            return i;
    return -1;
}

void lineage_follow(Lineage *lineage, int32_t number, const LevelObject *object) {
    if (number >= 0) lineage->heirs[number] = object != NULL ? *object : (LevelObject){.kind = OBJECT_NONE};
}

void lineage_shift(Lineage *lineage, Cell shift) {
    lineage->shift = cell_plus(lineage->shift, shift);
    for (int32_t i = 0; i < lineage->count; i++)
        lineage->heirs[i].cell = cell_plus(lineage->heirs[i].cell, shift);
}

// Files mostly have their objects in the level's order, so the search begins at the last find.
static int32_t index_in(const Level *level, const LevelObject *object, int32_t from) {
    for (int32_t tried = 0; tried < level->object_count && object->kind != OBJECT_NONE; tried++) {
        int32_t i = (from + tried) % level->object_count;
        if (cell_is(level->objects[i].cell, object->cell) &&
            memcmp(&level->objects[i], object, sizeof *object) == 0)
            return i;
    }
    return -1;
}

Bytes lineage_pack(Lineage *lineage, const Level *level) {
    BitWriter writer = {0};
    bits_put_u64(&writer, lineage->file);
    bits_put_signed(&writer, lineage->shift.x);
    bits_put_signed(&writer, lineage->shift.y);
    bits_put_number(&writer, (uint32_t)lineage->count);
    for (int32_t i = 0, last = 0; i < lineage->count; i++) {
        int32_t index = index_in(level, &lineage->heirs[i], int_max(0, last));
        if (index < 0) lineage_follow(lineage, i, NULL);
        bits_put_signed(&writer, index - last);
        last = index;
    }
    return (Bytes){writer.data, (writer.bit_count + 7) / 8};
}

void lineage_unpack(Lineage *lineage, Bytes packed, const Level *level) {
    BitReader reader = {.data = packed.data, .size = packed.size};
    lineage->file = bits_get_u64(&reader);
    lineage->shift.x = bits_get_signed(&reader);
    lineage->shift.y = bits_get_signed(&reader);
    lineage->count = (int32_t)bits_get_number(&reader);
    lineage->heirs = memory_resize(lineage->heirs, (size_t)lineage->count, sizeof(LevelObject));
    for (int32_t i = 0, index = 0; i < lineage->count; i++) {
        index += bits_get_signed(&reader);
        lineage_follow(lineage, i, index >= 0 ? &level->objects[index] : NULL);
    }
}
