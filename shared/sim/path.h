// Shortest paths on a grid: A* pruned with jump points. Moves go eight ways and never cut a corner. Ties
// break the same way on every machine. Nothing here allocates: the caller supplies zeroed memory.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int32_t x, y;
} Cell;

// Costs of one step. Their ratio is near enough to the root of 2 that lengths are optimal on any level.
#define PATH_STRAIGHT INT64_C(470832)
#define PATH_DIAGONAL INT64_C(665857)

// Which cells can be walked on. Everything outside is blocked.
typedef struct {
    int32_t width, height;
    uint64_t *words;
} PathGrid;

size_t path_grid_size(int32_t width, int32_t height);
// Every cell starts blocked. `memory` holds path_grid_size() zeroed bytes and outlives the grid.
PathGrid path_grid_make(int32_t width, int32_t height, void *memory);
// Takes constant time, so doors and broken walls need no other preparation.
void path_grid_set(PathGrid *grid, Cell cell, bool open);
// Opens `length` cells from `first` rightwards, much faster than one at a time.
void path_grid_open_run(PathGrid *grid, Cell first, int32_t length);
bool path_grid_open(const PathGrid *grid, Cell cell);

// Working space: path_scratch_size() bytes, zeroed once. It serves any grid within the level limits, one
// search at a time, and what earlier searches left in it never changes a result.
typedef struct PathScratch PathScratch;
size_t path_scratch_size(void);

// A copy of `source` inside the scratch, for the caller to open doors in. While `key` stays the same the copy
// is kept, with the changes made to it.
PathGrid *path_scratch_grid(PathScratch *scratch, const PathGrid *source, uint64_t key);

typedef struct {
    Cell start, goal;
    int64_t max_cost; // give up on longer paths; 0 for no bound
    Cell *waypoints;  // receives the first turning points after `start`; the last of a whole path is `goal`
    int32_t capacity;
} PathQuery;

typedef struct {
    bool found;
    int64_t cost;
    int32_t count; // waypoints written. Each lies on a straight or diagonal line from the one before.
} PathResult;

PathResult path_find(const PathGrid *grid, PathScratch *scratch, const PathQuery *query);
