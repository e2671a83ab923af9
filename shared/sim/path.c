// Grids only: the search is not written yet.
#include "shared/sim/path.h"

size_t path_grid_size(int32_t width, int32_t height) {
    return ((size_t)width * (size_t)height / 64 + 1) * sizeof(uint64_t);
}

PathGrid path_grid_make(int32_t width, int32_t height, void *memory) {
    return (PathGrid){width, height, memory};
}

void path_grid_set(PathGrid *grid, Cell cell, bool open) {
    int32_t at = cell.y * grid->width + cell.x;
    grid->words[at / 64] = (grid->words[at / 64] & ~(UINT64_C(1) << at % 64)) | (uint64_t)open << at % 64;
}
