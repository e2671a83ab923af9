// The store's own thin layer over SQLite. After the first failure every query does nothing and gives no
// rows, so code between db_begin() and db_end() needs no checks of its own.
#pragma once

#include <sqlite3.h>
#include <stdlib.h>

#include "server/store/store.h"

#define SEAL_SUFFIX ".seal" // of the file that spares a large database its full check; see open.c

#define DB_USUAL_CACHE "PRAGMA cache_size = -256;" // KB, of the owner

enum { DB_MAX_QUERIES = 320 };

// Prepared once and owned by the store. Asking for the same SQL again starts it afresh.
typedef struct {
    Store *store;
    const char *sql;
    sqlite3_stmt *statement;
    int bound;
} Query;

struct Store {
    sqlite3 *sqlite;
    Path path;
    int folder_lock; // an owner's; else -1
    bool failed, failed_for_good, refused;
    bool damaged; // once seen, nothing more is written
    Error failure, remark;
    int32_t query_count;
    Query queries[DB_MAX_QUERIES];
};

// Before the first connection to a folder that no server has. Connections share an index of the log through a
// file. Where there is no room for that, those of this process will share it in memory, and keep other
// processes out.
void db_allow_for_room(const char *folder);
// Opens a file that exists, without reading it. NULL on failure.
Store *db_open(const char *path, Error *error);
void db_close(Store *store);

typedef enum { DB_READ, DB_WRITE } DbAccess;

void db_begin(Store *store, DbAccess access);
// Commits what was begun, if anything was; or rolls it back and reports the first failure.
bool db_end(Store *store, Error *error);
// Runs statements that have no parameters.
void db_script(Store *store, const char *sql);
// Ends every query that is under way, as changing the shape of the file requires.
void db_reset(Store *store);
// Outside a transaction: moves the log into the file, unless a reader is in the way.
bool db_empty_log(Store *store);
// Outside a transaction: a file of schema 1 cannot shrink, and has scraps of names on any page. This rewrites
// such a file, once.
bool db_modernise(Store *store, Error *error);
void db_fail_damaged(Store *store, const char *how);
// Fails the call for a reason that is the asker's to know, unless it has failed already.
void db_refuse(Store *store, const char *format, ...) __attribute__((format(printf, 2, 3)));

// `sql` is a literal. The numbers are its first parameters, and query_text() and query_blob() bind the rest
// in order. Those are borrowed while the query runs.
#define QUERY(store, sql, ...)                                    \
    query_numbers(db_query(store, sql), (int64_t[]){__VA_ARGS__}, \
                  sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
Query *db_query(Store *store, const char *sql);
Query *query_numbers(Query *query, const int64_t *numbers, size_t count);
Query *query_text(Query *query, const char *text);
Query *query_blob(Query *query, const void *data, size_t size);
Query *query_key(Query *query, const PublicKey *key);

// Moves to the next row.
bool query_row(Query *query);
// Runs a change, and says whether it touched any row.
bool query_run(Query *query);
// The first column of the first row, or 0.
int64_t query_value(Query *query);

const char *column_name(const Query *query, int column); // NULL past the last
bool column_is_number(const Query *query, int column);
int64_t column_i64(const Query *query, int column);
int32_t column_i32(const Query *query, int column);
const char *column_text(const Query *query, int column); // lent until the next row
Bytes column_bytes(const Query *query, int column);      // the caller frees them
PublicKey column_key(const Query *query, int column);
Mode column_mode(const Query *query, int column);

// After a failure, so that the caller has nothing to free.
#define LIST_DROP(items, count) (free(*(items)), *(items) = NULL, *(count) = 0)
