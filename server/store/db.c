#include "server/store/db.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "server/store/os_folder.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"

enum { BUSY_TIMEOUT_MS = 250, AUTO_VACUUM_INCREMENTAL = 2, ROOM_TO_SHARE_BYTES = 256 << 10 };

void db_fail_damaged(Store *store, const char *how) {
    store->damaged = true;
    os_remove_file(path_suffixed(store->path.text, SEAL_SUFFIX).text);
    sqlite3_db_config(store->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    if (store->failed) return;
    store->failed = true;
    store->failed_for_good = store->refused = false;
    error_set(&store->failure, "%s is damaged (%s); restore a backup, or move it away to start afresh",
              store->path.text, how);
    text_make_plain(store->failure.text);
}

static void check(Store *store, int status) {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE || store->failed) return;
    const char *path = store->path.text, *message = sqlite3_errmsg(store->sqlite);
    int cause = sqlite3_system_errno(store->sqlite);
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
        db_fail_damaged(store, message);
    else if (status == SQLITE_BUSY)
        error_set(&store->failure, "%s is locked by another program", path);
    else if (status == SQLITE_FULL)
        error_set(&store->failure, "cannot write %s: the disk is full", path);
    else if ((status == SQLITE_IOERR || status == SQLITE_CANTOPEN) && cause != 0)
        error_set(&store->failure, "cannot use %s: %s (%s)", path, message, strerror(cause));
    else
        error_set(&store->failure, "cannot use %s: %s", path, message);
    store->failed = true;
    store->refused = false;
    store->failed_for_good = status == SQLITE_CONSTRAINT || status == SQLITE_TOOBIG ||
                             status == SQLITE_ERROR || status == SQLITE_MISMATCH || status == SQLITE_RANGE ||
                             status == SQLITE_MISUSE;
}

void db_refuse(Store *store, const char *format, ...) {
    if (store->failed) return;
    store->failed = store->failed_for_good = store->refused = true;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(store->failure.text, sizeof store->failure.text, format, arguments);
    va_end(arguments);
}

bool store_is_in_trouble(const Store *store, const Error *error) {
    return !store->refused && store->failure.text[0] != '\0' && strcmp(error->text, store->failure.text) == 0;
}

bool store_failed_for_good(const Store *store) {
    return store->failed_for_good;
}

const char *store_remark(const Store *store) {
    return store->remark.text;
}

void db_allow_for_room(const char *folder) {
    sqlite3_vfs_register(sqlite3_vfs_find(os_has_room(folder, ROOM_TO_SHARE_BYTES) ? "unix" : "unix-excl"),
                         1);
}

Store *db_open(const char *path, Error *error) {
    Store *store = memory_alloc(1, sizeof *store);
    store->path = path_join("", path);
    store->folder_lock = -1;
    // The dot keeps SQLite from reading a name such as "file:x" as a URI.
    Path plain = path_join(path[0] == '/' ? "" : ".", path);
    check(store,
          sqlite3_open_v2(plain.text, &store->sqlite, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL));
    if (store->failed) {
        *error = store->failure;
        db_close(store);
        return NULL;
    }
    sqlite3_busy_timeout(store->sqlite, BUSY_TIMEOUT_MS);
    return store;
}

void db_close(Store *store) {
    for (int32_t i = 0; i < store->query_count; i++) sqlite3_finalize(store->queries[i].statement);
    sqlite3_close(store->sqlite);
    free(store);
}

void db_script(Store *store, const char *sql) {
    if (!store->failed) check(store, sqlite3_exec(store->sqlite, sql, NULL, NULL, NULL));
}

void db_begin(Store *store, DbAccess access) {
    if (access == DB_WRITE && store->damaged) db_fail_damaged(store, "found earlier");
    query_run(db_query(store, access == DB_WRITE ? "BEGIN IMMEDIATE" : "BEGIN"));
}

void db_reset(Store *store) {
    for (int32_t i = 0; i < store->query_count; i++) sqlite3_reset(store->queries[i].statement);
}

bool db_end(Store *store, Error *error) {
    db_reset(store);
    if (!sqlite3_get_autocommit(store->sqlite)) db_script(store, "COMMIT");
    if (!store->failed) return true;
    if (!sqlite3_get_autocommit(store->sqlite)) sqlite3_exec(store->sqlite, "ROLLBACK", NULL, NULL, NULL);
    store->failed = false;
    *error = store->failure;
    return false;
}

bool db_empty_log(Store *store) {
    return sqlite3_wal_checkpoint_v2(store->sqlite, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) ==
           SQLITE_OK;
}

bool db_modernise(Store *store, Error *error) {
    if (query_value(db_query(store, "PRAGMA auto_vacuum")) != AUTO_VACUUM_INCREMENTAL)
        db_script(store, "PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
    bool done = db_end(store, error);
    sqlite3_exec(store->sqlite, "PRAGMA temp_store = MEMORY", NULL, NULL, NULL);
    return done;
}

Query *db_query(Store *store, const char *sql) {
    Query *query = store->queries, *end = query + store->query_count;
    while (query < end && query->sql != sql) query++;
    if (query == end) {
        assert(store->query_count < DB_MAX_QUERIES);
        store->query_count++;
        *query = (Query){.store = store, .sql = sql};
    }
    if (query->statement == NULL && !store->failed)
        check(store, sqlite3_prepare_v2(store->sqlite, sql, -1, &query->statement, NULL));
    sqlite3_reset(query->statement);
    query->bound = 0;
    return query;
}

Query *query_numbers(Query *query, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count && !query->store->failed; i++)
        check(query->store, sqlite3_bind_int64(query->statement, ++query->bound, numbers[i]));
    return query;
}

Query *query_text(Query *query, const char *text) {
    if (!query->store->failed)
        check(query->store, sqlite3_bind_text(query->statement, ++query->bound, text, -1, SQLITE_STATIC));
    return query;
}

Query *query_blob(Query *query, const void *data, size_t size) {
    const void *bytes = size > 0 ? data : ""; // a null pointer would bind NULL
    if (!query->store->failed)
        check(query->store,
              sqlite3_bind_blob64(query->statement, ++query->bound, bytes, size, SQLITE_STATIC));
    return query;
}

Query *query_key(Query *query, const PublicKey *key) {
    return query_blob(query, key->bytes, KEY_SIZE);
}

bool query_row(Query *query) {
    if (query->store->failed) return false;
    int status = sqlite3_step(query->statement);
    check(query->store, status);
    return status == SQLITE_ROW;
}

bool query_run(Query *query) {
    while (query_row(query)) continue;
    return !query->store->failed && sqlite3_changes(query->store->sqlite) > 0;
}

int64_t query_value(Query *query) {
    int64_t value = query_row(query) ? column_i64(query, 0) : 0;
    check(query->store, sqlite3_reset(query->statement));
    return value;
}

const char *column_name(const Query *query, int column) {
    return sqlite3_column_name(query->statement, column);
}

bool column_is_number(const Query *query, int column) {
    return sqlite3_column_type(query->statement, column) == SQLITE_INTEGER;
}

int64_t column_i64(const Query *query, int column) {
    return sqlite3_column_int64(query->statement, column);
}

int32_t column_i32(const Query *query, int column) {
    return sqlite3_column_int(query->statement, column);
}

const char *column_text(const Query *query, int column) {
    const unsigned char *text = sqlite3_column_text(query->statement, column);
    return text != NULL ? (const char *)text : "";
}

Bytes column_bytes(const Query *query, int column) {
    const void *data = sqlite3_column_blob(query->statement, column);
    size_t size = (size_t)sqlite3_column_bytes(query->statement, column);
    return data != NULL ? (Bytes){memory_copy(data, size), size} : (Bytes){0};
}

PublicKey column_key(const Query *query, int column) {
    PublicKey key = {0};
    const void *data = sqlite3_column_blob(query->statement, column);
    if (sqlite3_column_bytes(query->statement, column) == KEY_SIZE) memcpy(key.bytes, data, KEY_SIZE);
    return key;
}

Mode column_mode(const Query *query, int column) {
    int64_t mode = column_i64(query, column);
    if (mode >= 0 && mode < MODE_COUNT) return (Mode)mode;
    db_fail_damaged(query->store, "it names an unknown mode");
    return 0;
}
