// Reading a level file, in any of the supported formats, for play.
#pragma once

#include "shared/level/build.h"

// Whether the name ends as a level's does, in any letter case.
bool level_is_file_name(const char *name);
// A sealed level that passed every check, or NULL with its first problem. The caller frees it.
Level *level_load(const char *path, Error *error);
