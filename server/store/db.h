// The store's own thin layer over its two engines, SQLite and PostgreSQL. Each query is written once, in the
// SQL that both take, with SQLite's ? and ?N for parameters. After the first failure every query does nothing
// and gives no rows, so code between db_begin() and db_end() needs no checks of its own.
//
// PostgreSQL may be far away. Statements gather, and are sent when an answer is needed; so what happens often
// uses query_do() and query_ask(), and reads the answers last.
#pragma once

#include <stdlib.h>

#include "server/store/store.h"

enum { DB_MAX_QUERIES = 320, QUERY_MAX_PARAMETERS = 20, DB_MAX_UNTIDY = 32 };

typedef enum { VALUE_NUMBER, VALUE_TEXT, VALUE_BLOB } ValueKind;

// Its bytes are lent. NULL is the number 0.
typedef struct {
    ValueKind kind;
    int64_t number;
    const void *data; // a NUL follows a text
    size_t size;
} Value;

// Owned by the store. Asking for the same SQL again starts it afresh.
typedef struct Query {
    Store *store;
    const char *sql;
    void *statement, *rows; // the engine's
    bool begun;
    int32_t row, row_count, bound;
    Value *parameters;
    struct Query *next; // among those asked
} Query;

typedef enum {
    DB_READ,  // of one moment
    DB_WRITE, // no other server writes meanwhile
    DB_SHARE, // beside others of its kind, so each statement must be right whatever they do
} DbAccess;

typedef struct {
    Store *(*open_reader)(const Store *store, Error *error);
    void (*close)(Store *store);
    void (*script)(Store *store, const char *sql);
    void (*begin)(Store *store, DbAccess access);
    // Commits, or after a failure rolls back. With `wait`, it has heard how that and all before it went.
    void (*end)(Store *store, bool wait);
    // Runs it. Its rows are kept in `answer`, which may be NULL.
    void (*send)(Query *query, Query *answer);
    bool (*next_row)(Query *query);
    bool (*touched_rows)(const Query *query);
    Value (*column)(const Query *query, int column);
    const char *(*column_name)(const Query *query, int column);
    void (*reset)(Query *query);
} Engine;

struct Store {
    const Engine *engine;
    void *connection;
    bool shared;     // with other servers
    Path path;       // of SQLite's file
    int folder_lock; // an owner's; else -1
    bool failed, failed_for_good, refused;
    bool damaged; // once seen, nothing more is written
    Error failure, remark;
    int32_t untidy_count;
    int64_t untidy[DB_MAX_UNTIDY]; // bands to split or merge
    Query *asked;
    int32_t query_count;
    Query queries[DB_MAX_QUERIES];
};

Store *db_create(const Engine *engine);
void db_close(Store *store);

void db_begin(Store *store, DbAccess access);
// Commits without waiting, so that more can be asked in the same breath. db_end() must still follow.
void db_commit(Store *store);
// Commits what was begun, if anything was; or rolls it back and reports the first failure.
bool db_end(Store *store, Error *error);
// Runs statements that have no parameters.
void db_script(Store *store, const char *sql);
// Ends every query that is under way, and frees those that were asked.
void db_reset(Store *store);
// Frees those that were asked.
void db_forget(Store *store);
// Each fails the call, unless it has failed already. A refusal's reason is the asker's to know.
void db_fail(Store *store, bool for_good, const char *format, ...) __attribute__((format(printf, 3, 4)));
void db_refuse(Store *store, const char *format, ...) __attribute__((format(printf, 2, 3)));

// `sql` lasts as long as the store. The numbers are its first parameters, and query_text() and query_blob()
// bind the rest in order. Those are borrowed while the query runs.
#define QUERY(store, sql, ...)                                    \
    query_numbers(db_query(store, sql), (int64_t[]){__VA_ARGS__}, \
                  sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
Query *db_query(Store *store, const char *sql);
Query *query_bind(Query *query, Value value);
Query *query_numbers(Query *query, const int64_t *numbers, size_t count);
Query *query_text(Query *query, const char *text);
Query *query_blob(Query *query, const void *data, size_t size);
Query *query_key(Query *query, const PublicKey *key);

// Moves to the next row.
bool query_row(Query *query);
// Runs a change.
void query_do(Query *query);
// The same, and says whether it touched any row.
bool query_run(Query *query);
// Runs it now, and gives a query from which to read its rows, until db_end().
Query *query_ask(Query *query);
// The first column of the first row, or 0.
int64_t query_value(Query *query);

const char *column_name(const Query *query, int column); // NULL past the last
Value column_value(const Query *query, int column);      // lent until the next row
int64_t column_i64(const Query *query, int column);
int32_t column_i32(const Query *query, int column);
const char *column_text(const Query *query, int column); // lent until the next row
Bytes column_bytes(const Query *query, int column);      // the caller frees them
PublicKey column_key(const Query *query, int column);
// -1 for one that only a later release has.
Mode column_mode(const Query *query, int column);

// After a failure, so that the caller has nothing to free.
#define LIST_DROP(items, count) (free(*(items)), *(items) = NULL, *(count) = 0)
