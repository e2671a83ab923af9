// The small, playable level that a new one starts from, in the editor and in the Tiled project.
#pragma once

#include "shared/level/build.h"

// Sealed. `mode` is one that has levels of its own. The caller frees it.
Level *level_starter(Mode mode);

// ---- For a game's own starter

void starter_fill(Level *level, uint8_t *cells, Cell first, Cell last, uint8_t value);
void starter_put(Level *level, ObjectKind kind, int32_t x, int32_t y);
Level *starter_walled(Mode mode, Cell size, int32_t floor_rows);
