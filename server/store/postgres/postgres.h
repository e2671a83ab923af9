// A store on PostgreSQL, which several servers can share. Its address may hold a password, so no message
// repeats it.
#pragma once

#include "server/store/store.h"

// As an owner: it makes or migrates the tables, and keeps other servers out of the folder. It connects again
// by itself after a loss.
Store *store_open_postgres(const char *url, const char *folder, Error *error);
// The same with other scripts than the program's own.
Store *store_open_postgres_with(const char *url, const char *folder, const char *const *migrations,
                                Error *error);

typedef struct {
    int32_t tables;
    int64_t rows;
} Copied;

// Copies a stopped SQLite server's database and key, and compares every row; all or nothing. The target must
// never have been used.
bool store_copy_to_postgres(const char *folder, const char *url, Copied *copied, Error *error);
