// The SQLite engine, and what only a database in a file needs.
#pragma once

#include <sqlite3.h>

#include "server/store/db.h"

#define SEAL_SUFFIX ".seal" // of the file that spares a large database its full check; see open.c

#define DB_USUAL_CACHE "PRAGMA cache_size = -256;" // KB, of the owner

static inline sqlite3 *sqlite_of(const Store *store) {
    return store->connection;
}

// Before the first connection to a folder that no server has. Connections share an index of the log through a
// file. Where there is no room for that, those of this process will share it in memory, and keep other
// processes out.
void db_allow_for_room(const char *folder);
// Opens a file that exists, without reading it; or with NULL, an empty database in memory. NULL on failure.
Store *db_open(const char *path, Error *error);
Store *db_open_reader(const char *path, Error *error);
// Whether closing the store leaves its log as it is, and does not fold it into the file.
void db_keep_log(Store *store, bool keep);
// Outside a transaction: moves the log into the file, unless a reader is in the way.
bool db_empty_log(Store *store);
// Outside a transaction: a file of schema 1 cannot shrink, and has scraps of names on any page. This rewrites
// such a file, once.
bool db_modernise(Store *store, Error *error);
void db_fail_damaged(Store *store, const char *how);
