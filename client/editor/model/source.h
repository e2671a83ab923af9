// A level's file as the editor read it, which saving starts from. It owns its text.
#pragma once

#include "shared/base/bits.h"
#include "shared/level/build.h"

// Starts as {0}.
typedef struct {
    Bytes text;   // {0} unless it is a map that level_rewrite() can change
    Error unkept; // what the file has that the level alone does not, or ""
} Source;

// As much of the file as the editor can hold, or NULL. It is not sealed, and the caller frees it.
Level *source_read(Source *source, const char *path, Error *error);
// The same for a map that belongs at `path` but lies in `file`; NULL unless it can be rewritten. It leaves
// `unkept` as it is.
Level *source_read_as(Source *source, const char *file, const char *path);
void source_free(Source *source);
