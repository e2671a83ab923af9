#include "shared/import/level_cache.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/level/pack.h"

typedef struct {
    char *path;
    uint64_t stamp;
} SourceFile;

struct CachedLevel {
    int32_t source_count;
    SourceFile *sources; // the level's own file, and then its tilesets and templates
    Bytes pack;
    CachedLevel *next;
};

static _Thread_local CachedLevel *reading; // a FileReader has no context

static void add_source(CachedLevel *cached, const char *path) {
    cached->sources = memory_grow(cached->sources, cached->source_count, sizeof(SourceFile));
    cached->sources[cached->source_count++] =
        (SourceFile){memory_copy(path, strlen(path) + 1), os_file_stamp(path)};
}

static bool read_source(const char *path, size_t limit, Bytes *bytes, Error *error) {
    add_source(reading, path);
    return os_read_file(path, limit, bytes, error);
}

static void forget(CachedLevel *cached) {
    for (int32_t i = 0; i < cached->source_count; i++) free(cached->sources[i].path);
    free(cached->sources);
    free(cached->pack.data);
    free(cached);
}

// NULL unless it is there, and none of its files has changed.
static CachedLevel *take_fresh(LevelCache *cache, const char *path) {
    CachedLevel **link = &cache->unused;
    while (*link != NULL && strcmp((*link)->sources[0].path, path) != 0) link = &(*link)->next;
    CachedLevel *cached = *link;
    for (int32_t i = 0; cached != NULL && i < cached->source_count; i++)
        if (os_file_stamp(cached->sources[i].path) != cached->sources[i].stamp) return NULL;
    if (cached != NULL) *link = cached->next;
    return cached;
}

Level *level_cache_load(LevelCache *cache, const char *path, Error *error) {
    CachedLevel *cached = take_fresh(cache, path);
    Level *level = cached != NULL ? level_unpack(cached->pack.data, cached->pack.size, error) : NULL;
    if (cached == NULL) {
        cached = reading = memory_alloc(1, sizeof *cached);
        add_source(cached, path);
        cache->parsed++;
        level = level_load_with(path, read_source, error);
        if (level != NULL) cached->pack = level_pack(level);
    }
    if (level == NULL) {
        forget(cached);
        return NULL;
    }
    cached->next = cache->used;
    cache->used = cached;
    return level;
}

static void forget_all(CachedLevel *first) {
    for (CachedLevel *cached = first, *next; cached != NULL; cached = next) {
        next = cached->next;
        forget(cached);
    }
}

void level_cache_sweep(LevelCache *cache) {
    forget_all(cache->unused);
    *cache = (LevelCache){.unused = cache->used};
}

void level_cache_clear(LevelCache *cache) {
    forget_all(cache->unused);
    forget_all(cache->used);
    *cache = (LevelCache){0};
}
