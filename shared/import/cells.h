// Cells as points and as ways from one to another.
#pragma once

#include "shared/sim/path.h"

static inline Cell cell_plus(Cell a, Cell b) {
    return (Cell){a.x + b.x, a.y + b.y};
}

static inline Cell cell_minus(Cell a, Cell b) {
    return (Cell){a.x - b.x, a.y - b.y};
}

static inline bool cell_is(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}
