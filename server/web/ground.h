// The cells of a level as SVG paths, in a bounded number of bytes.
#pragma once

#include <stdio.h>

#include "server/web/markup.h"
#include "shared/sim/level.h"

// Cells from `left` and `top`, up to but without `right` and `bottom`.
typedef struct {
    int32_t left, top, right, bottom;
} Window;

// Where the window has more than `most_strips` rows of like cells, it is drawn in coarser blocks.
void put_ground(FILE *out, const Level *level, Window window, int32_t most_strips);
// A fill from shapes.svg, such as the "theme" called "noon".
Href paint_of(const char *kind, const char *name);
