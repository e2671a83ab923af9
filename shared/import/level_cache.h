// Levels as their files last gave them, so that a reload parses only what has changed. One thread at a time.
#pragma once

#include "shared/import/load.h"

typedef struct CachedLevel CachedLevel;

// Starts as {0}.
typedef struct {
    CachedLevel *used, *unused; // since the last sweep
    int32_t parsed;             // likewise
} LevelCache;

// As level_load().
Level *level_cache_load(LevelCache *cache, const char *path, Error *error);
// Forgets the levels that nobody has asked for since the last sweep.
void level_cache_sweep(LevelCache *cache);
void level_cache_clear(LevelCache *cache);
