// The text files of the Tiled project in assets/tiled, made from the game's tables.
#pragma once

#include "shared/import/meaning.h"

enum { TILESET_COLUMNS = 8 };

typedef struct {
    int32_t tile_px, width_px, height_px;
} TilesetSize;

// Of the picture undercrust-NAME.png. Props are larger than a cell.
TilesetSize tileset_size(SheetKind sheet);

// Called with each file's path in the project, and its text, which it borrows.
typedef void ProjectVisitor(void *context, const char *name, const char *text);
void tiled_project_visit(ProjectVisitor *visit, void *context);
