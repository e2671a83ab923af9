#include "server/store/sqlite.h"

#include <string.h>

#include "server/store/os_folder.h"
#include "shared/base/memory.h"

enum { BUSY_TIMEOUT_MS = 250, AUTO_VACUUM_INCREMENTAL = 2, ROOM_TO_SHARE_BYTES = 256 << 10 };

// The rows of a query that was asked.
typedef struct {
    int32_t columns, count;
    Value *values;
} KeptRows;

void db_keep_log(Store *store, bool keep) {
    sqlite3_db_config(sqlite_of(store), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)keep, NULL);
}

void db_fail_damaged(Store *store, const char *how) {
    store->damaged = true;
    os_remove_file(path_suffixed(store->path.text, SEAL_SUFFIX).text);
    db_keep_log(store, true);
    db_fail(store, false, "%s is damaged (%s); restore a backup, or move it away to start afresh",
            store->path.text, how);
}

static void check(Store *store, int status) {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE || store->failed) return;
    const char *path = store->path.text, *message = sqlite3_errmsg(sqlite_of(store));
    int cause = sqlite3_system_errno(sqlite_of(store));
    bool for_good = status == SQLITE_CONSTRAINT || status == SQLITE_TOOBIG || status == SQLITE_ERROR ||
                    status == SQLITE_MISMATCH || status == SQLITE_RANGE || status == SQLITE_MISUSE;
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
        db_fail_damaged(store, message);
    else if (status == SQLITE_BUSY)
        db_fail(store, false, "%s is locked by another program", path);
    else if (status == SQLITE_FULL)
        db_fail(store, false, "cannot write %s: the disk is full", path);
    else if ((status == SQLITE_IOERR || status == SQLITE_CANTOPEN) && cause != 0)
        db_fail(store, false, "cannot use %s: %s (%s)", path, message, strerror(cause));
    else
        db_fail(store, for_good, "cannot use %s: %s", path, message);
}

static void close_file(Store *store) {
    for (int32_t i = 0; i < store->query_count; i++) sqlite3_finalize(store->queries[i].statement);
    sqlite3_close(sqlite_of(store));
}

static void script(Store *store, const char *sql) {
    check(store, sqlite3_exec(sqlite_of(store), sql, NULL, NULL, NULL));
}

static void begin(Store *store, DbAccess access) {
    if (access != DB_READ && store->damaged) db_fail_damaged(store, "found earlier");
    query_do(db_query(store, access != DB_READ ? "BEGIN IMMEDIATE" : "BEGIN"));
}

static void end(Store *store, bool wait) {
    (void)wait;
    if (!sqlite3_get_autocommit(sqlite_of(store))) db_script(store, "COMMIT");
    if (!sqlite3_get_autocommit(sqlite_of(store)))
        sqlite3_exec(sqlite_of(store), "ROLLBACK", NULL, NULL, NULL);
}

static void start(Query *query) {
    Store *store = query->store;
    sqlite3_stmt *statement = query->statement;
    if (statement == NULL)
        check(store, sqlite3_prepare_v2(sqlite_of(store), query->sql, -1, &statement, NULL));
    query->statement = statement;
    query->begun = true;
    for (int i = 0; i < query->bound && i < sqlite3_bind_parameter_count(statement); i++) {
        const Value *value = &query->parameters[i];
        check(store, value->kind == VALUE_NUMBER ? sqlite3_bind_int64(statement, i + 1, value->number)
                     : value->kind == VALUE_TEXT
                         ? sqlite3_bind_text(statement, i + 1, value->data, -1, SQLITE_STATIC)
                         : sqlite3_bind_blob64(statement, i + 1, value->data, value->size, SQLITE_STATIC));
    }
}

static bool next_row(Query *query) {
    if (query->sql == NULL) return query->row++ < query->row_count;
    if (!query->begun) start(query);
    int status = query->store->failed ? SQLITE_DONE : sqlite3_step(query->statement);
    check(query->store, status);
    return status == SQLITE_ROW;
}

static Value column(const Query *query, int index) {
    const KeptRows *kept = query->rows;
    if (kept != NULL) return kept->values[(query->row - 1) * kept->columns + index];
    sqlite3_stmt *statement = query->statement;
    int type = sqlite3_column_type(statement, index);
    if (type != SQLITE_TEXT && type != SQLITE_BLOB)
        return (Value){.number = sqlite3_column_int64(statement, index)};
    const void *data =
        type == SQLITE_TEXT ? sqlite3_column_text(statement, index) : sqlite3_column_blob(statement, index);
    return (Value){type == SQLITE_TEXT ? VALUE_TEXT : VALUE_BLOB, 0, data != NULL ? data : "",
                   (size_t)sqlite3_column_bytes(statement, index)};
}

static void keep_row(const Query *query, Query *answer) {
    KeptRows *kept = answer->rows = answer->rows != NULL ? answer->rows : memory_alloc(1, sizeof *kept);
    kept->columns = sqlite3_column_count(query->statement);
    for (int i = 0; i < kept->columns; i++) {
        Value value = column(query, i);
        if (value.kind != VALUE_NUMBER)
            value.data = memcpy(memory_alloc(value.size + 1, 1), value.data, value.size);
        kept->values = memory_grow(kept->values, kept->count, sizeof value);
        kept->values[kept->count++] = value;
    }
    answer->row_count++;
}

static void reset(Query *query) {
    KeptRows *kept = query->rows;
    if (query->statement != NULL) check(query->store, sqlite3_reset(query->statement));
    if (kept == NULL) return;
    for (int32_t i = 0; i < kept->count; i++) free((void *)kept->values[i].data);
    free(kept->values);
    free(kept);
}

static void send(Query *query, Query *answer) {
    while (query_row(query))
        if (answer != NULL) keep_row(query, answer);
    reset(query);
    query->begun = false;
}

static bool touched_rows(const Query *query) {
    return sqlite3_changes(sqlite_of(query->store)) > 0;
}

static const char *name_of_column(const Query *query, int index) {
    return sqlite3_column_name(query->statement, index);
}

static Store *open_reader(const Store *store, Error *error) {
    return db_open_reader(store->path.text, error);
}

static const Engine SQLITE = {open_reader, close_file,   script, begin,          end,  send,
                              next_row,    touched_rows, column, name_of_column, reset};

void db_allow_for_room(const char *folder) {
    sqlite3_vfs_register(sqlite3_vfs_find(os_has_room(folder, ROOM_TO_SHARE_BYTES) ? "unix" : "unix-excl"),
                         1);
}

Store *db_open(const char *path, Error *error) {
    Store *store = db_create(&SQLITE);
    store->path = path_join("", path != NULL ? path : ":memory:");
    // The dot keeps SQLite from reading a name such as "file:x" as a URI.
    Path plain = path != NULL ? path_join(path[0] == '/' ? "" : ".", path) : store->path;
    sqlite3 *sqlite;
    int status = sqlite3_open_v2(plain.text, &sqlite, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    store->connection = sqlite;
    check(store, status);
    if (store->failed) {
        *error = store->failure;
        db_close(store);
        return NULL;
    }
    sqlite3_busy_timeout(sqlite, BUSY_TIMEOUT_MS);
    return store;
}

Store *db_open_reader(const char *path, Error *error) {
    Store *store = db_open(path, error);
    if (store == NULL) return NULL;
    db_keep_log(store, true); // the owner alone moves the log into the file
    db_script(store, "PRAGMA query_only = ON; PRAGMA cache_size = -1024; PRAGMA temp_store = MEMORY");
    if (db_end(store, error)) return store;
    db_close(store);
    return NULL;
}

bool db_empty_log(Store *store) {
    return sqlite3_wal_checkpoint_v2(sqlite_of(store), NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) ==
           SQLITE_OK;
}

bool db_modernise(Store *store, Error *error) {
    if (query_value(db_query(store, "PRAGMA auto_vacuum")) != AUTO_VACUUM_INCREMENTAL)
        db_script(store, "PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
    bool done = db_end(store, error);
    sqlite3_exec(sqlite_of(store), "PRAGMA temp_store = MEMORY", NULL, NULL, NULL);
    return done;
}
