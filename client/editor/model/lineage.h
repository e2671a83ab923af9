// How a level has come from its file: how far all has shifted, and what each of the file's objects has
// become. With it, an object that is moved keeps the name and the properties that only the file knows of.
#pragma once

#include "shared/base/bits.h"
#include "shared/level/build.h"

// Starts as {0}. Release with free(lineage.heirs).
typedef struct {
    uint64_t file; // tells one file's numbering from another's
    Cell shift;
    int32_t count;
    LevelObject *heirs; // in the file's order; of the kind OBJECT_NONE once they are gone
} Lineage;

// `level` has the file's objects in the file's order, or is NULL.
void lineage_start(Lineage *lineage, const Level *level, uint64_t file);
void lineage_assign(Lineage *lineage, const Lineage *other);
// The number of the first heir that equals the object, or -1.
int32_t lineage_find(const Lineage *lineage, const LevelObject *object);
// With a NULL `object`, the heir is gone. It does nothing for the number -1.
void lineage_follow(Lineage *lineage, int32_t number, const LevelObject *object);
void lineage_shift(Lineage *lineage, Cell shift);

// Heirs that the level lacks are gone from then on. The caller frees the bytes, which need that level.
Bytes lineage_pack(Lineage *lineage, const Level *level);
void lineage_unpack(Lineage *lineage, Bytes packed, const Level *level);
