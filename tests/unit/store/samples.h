// Players and runs for tests that need a store with something in it. Any failure fails the test.
#pragma once

#include "server/store/browse.h"
#include "server/store/moderation.h"
#include "tests/support/postgres.h"
#include "tests/support/support.h"

enum { SAMPLE_LEVEL = 0x5eed, SAMPLE_MONDAY = 1798416000 }; // 2026-12-28 00:00 UTC

extern Error sample_error;

#define assert_works(call)                              \
    do {                                                \
        if (!(call)) fail_msg("%s", sample_error.text); \
    } while (0)

// For a test of what only SQLite's file has.
#define needs_a_file() \
    if (postgres_is_there()) skip()

// On PostgreSQL where the test runs under tests/postgres. It does not wait for the disk at each commit.
Store *sample_store(const char *folder);
PublicKey sample_key(int32_t player);
void sample_visit(Store *store, int32_t player, const char *name);
// A run by one player, with a new id, a level of SAMPLE_LEVEL, and placeholders for its files.
StoredRun sample_run(Mode mode, int32_t player, int32_t ticks, int32_t loot);
void sample_join(StoredRun *run, int32_t player);
// Gives the run a real replay of running right on `level`, under these names. It lasts until the next call.
void sample_record(StoredRun *run, const Level *level, const char *first_name, const char *second_name);
// Gives the first player's standing on the mode's first board.
Standing sample_add(Store *store, const StoredRun *run);
BoardKey sample_board(Mode mode, const char *name);
// The names on the first page, in order, joined by spaces. It lasts until the next call.
const char *names_on(Store *store, BoardKey key);
// A new folder with tests/unit/store/kept/VERSION.db as its database.
Path kept_folder(int32_t version);
// By the host. Gives its number.
int64_t sample_act(Store *store, ActKind kind, const char *subject, int32_t value);
void sample_remove(Store *store, uint64_t run);
void sample_erase(Store *store, int32_t player);
Bytes file_bytes(const char *path); // the caller frees them
// Runs SQL on a connection of its own, and gives the last number that it selected.
int64_t sql_on(const char *file, const char *sql);
