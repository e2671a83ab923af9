// What the parts of the rewriter share. It reads the old text, and patches it where the level differs. Cells
// are the new level's unless they say otherwise.
#pragma once

#include "shared/import/cells.h"
#include "shared/import/rewrite.h"
#include "shared/import/tiled/patch.h"
#include "shared/import/tiled/reader.h"

typedef struct {
    const RewriteDef *def;
    const Level *level, *old;
    Reader *reader;
    Patch patch;
    Cell origin;     // the new map's cell that is the level's 0, 0
    Cell move;       // from the old map's cells to the new one's
    bool is_resized; // the map's stated size changes

    int32_t *heirs;                  // for each old object: its index in the level, or -1
    bool *written;                   // for each object of the level
    uint8_t *covered[SHEET_OBJECTS]; // for each cell: whether an object gives it that sheet's row
    int32_t next_object_id, next_layer_id;
    uint32_t last_gid; // the highest that anything in the map has
    Error loss;        // what the new text lacks, or ""
} Writer;

// Of a cell of the old map.
static inline Cell writer_cell(const Writer *writer, Cell cell) {
    return cell_minus(cell_plus(cell, writer->move), writer->origin);
}

// Whether they differ in nothing but their cells.
bool objects_are_alike(const LevelObject *a, const LevelObject *b);
// A tile that the map's tilesets have for it, or 0.
uint32_t writer_find_gid(const Writer *writer, Meaning meaning);

// In this order.
void rewrite_objects(Writer *writer);
bool rewrite_tiles(Writer *writer, Error *error);
void rewrite_new_objects(Writer *writer);

// encoding.c
// The inside of a <data> or a <chunk>, in the encoding and the compression of the layer, or as CSV without
// one.
void tiles_encode(FILE *out, const json_t *layer, const uint32_t *gids, Cell size);
