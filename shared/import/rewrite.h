// Saving a level into the Tiled map that it was read from. Only what differs is changed, so layers, names,
// properties, templates and tilesets that mean nothing to the game stay: in XML, byte for byte. A NUL follows
// each text, and the path's ending tells JSON from XML.
#pragma once

#include "shared/base/bits.h"
#include "shared/level/build.h"

// The level in `text`, read as if from `path`: not sealed, so its objects are in the text's own order. NULL
// if any of it could not be read, as it can then not be rewritten. The caller frees it.
Level *level_from_map(const char *path, Bytes text);

typedef struct {
    const char *path; // where the new text is to be, which is in the folder of the old
    Bytes text;
    const Level *level; // sealed
    Cell shift;         // how far it has grown on the left and at the top
    // What each object of level_from_map() has become, so that it keeps its name and its properties. Those
    // past the count, or not in the level, are looked for where they were.
    const LevelObject *heirs;
    int32_t heir_count;
} RewriteDef;

// Gives text that has been read back as that very level, or {0}; the caller frees it. It is false, with the
// reason, where there is none, or where the text lacks art that the level's new size has cut off.
bool level_rewrite(const RewriteDef *def, Bytes *text, Error *error);
