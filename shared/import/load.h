// Reading a level file, in any of the supported formats, for play.
#pragma once

#include "shared/base/bits.h"
#include "shared/level/report.h"

enum { MAP_MAX_BYTES = 48 << 20 };

// Whether the name ends as a level's does, in any letter case.
bool level_is_file_name(const char *name);
// A level without a title takes its file's name.
void level_title_by_path(Level *level, const char *path);
// A sealed level that passed every check, or NULL with its first problem. The caller frees it.
Level *level_load(const char *path, Error *error);

// Reads and checks all that it can. The remarks do not name `path`. Release with report_free().
LevelReport level_read(const char *path);

// Stands in for os_read_file(), for the level and for the tilesets and templates that it names.
typedef bool FileReader(const char *path, size_t limit, Bytes *bytes, Error *error);
LevelReport level_read_with(const char *path, FileReader *read_file);
Level *level_load_with(const char *path, FileReader *read_file, Error *error);
