// Any bytes as a level file. The first says which format; a form feed starts the file that every tileset and
// template path leads to, so nothing on the disk is ever read.
#include <assert.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/import/load.h"
#include "shared/import/save.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    const uint8_t *data;
    size_t size;
} Part;

static Part map, linked;
static const char *map_path;

static bool read_part(const char *path, size_t limit, Bytes *bytes, Error *error) {
    Part part = path == map_path ? map : linked;
    if (part.size == 0 || part.size > limit) return error_set(error, "cannot read %s", path);
    *bytes = (Bytes){memory_alloc(part.size + 1, 1), part.size};
    memcpy(bytes->data, part.data, part.size);
    return true;
}

static void assert_survives_saving(const Level *level) {
    Bytes saved = level_to_tmx(level, "");
    map = (Part){saved.data, saved.size};
    linked.size = 0;
    map_path = "saved.tmx";
    LevelReport again = level_read_with(map_path, read_part);
    assert(again.problems.count == 0 && again.level->hash == level->hash);
    report_free(&again);
    free(saved.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    const uint8_t *end = data + size, *split = memchr(data, '\f', size);
    map = (Part){data, split != NULL ? (size_t)(split - data) : size};
    linked = split != NULL ? (Part){split + 1, (size_t)(end - split - 1)} : (Part){0};
    map_path = data[0] == '<' ? "a.tmx" : data[0] == '{' ? "a.tmj" : "a.csv";
    LevelReport report = level_read_with(map_path, read_part);
    assert(report.problems.count > 0 || report.sealed);
    if (report.problems.count == 0) assert_survives_saving(report.level);
    report_free(&report);
    return 0;
}
