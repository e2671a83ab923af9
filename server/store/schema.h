// The database as a file: checking it, creating it and bringing it up to date.
#pragma once

#include "server/store/sqlite.h"

// The scripts of db/, then NULL. A database's version is the number of them that it has had.
extern const char *const MIGRATIONS[];

typedef enum {
    CHECK_OUTLINE, // the header, the length, and the first row of each table
    CHECK_PAGES,   // the structure of every page
    CHECK_ALL,     // and that each index agrees with its table
} CheckDepth;

// Refuses a damaged, foreign or newer database without writing to it. Gives its version, or 0.
int32_t schema_check(const char *path, const char *const *migrations, CheckDepth depth, Error *error);
// Applies every script after the first `version`, all or none.
bool schema_migrate(Store *store, const char *const *migrations, int32_t version, Error *error);
int32_t schema_version(const char *const *migrations);
// An empty database of that version, in memory.
Store *schema_model(const char *const *migrations, int32_t version);

// As store_open() for an owner, with other scripts than the program's own.
Store *store_open_owner(const char *folder, const char *const *migrations, Error *error);
// "PATH.LABEL-20261231-074500", made distinct from any file that exists.
Path path_dated(const char *path, const char *label);
