// The Moving AI Lab's pathfinding benchmarks: a map, and a scenario of queries with their optimal lengths.
#pragma once

#include "shared/base/error.h"
#include "shared/sim/path.h"

typedef struct {
    int32_t queries, optimal;
    int64_t cpu_ns; // in path_find(), writing out each whole path
} MovingAiScore;

// Answers every query with the game's pathfinder. Fails, naming the file and line, on a bad file.
bool movingai_run(const char *map_path, const char *scenario_path, MovingAiScore *score, Error *error);
