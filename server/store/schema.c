#include "server/store/schema.h"

#include <stdio.h>
#include <string.h>

#include "server/store/os_folder.h"
#include "server/store/tables.h"

enum { APPLICATION_ID = 0x55435354 }; // "UCST", in the file's header

int32_t schema_version(const char *const *migrations) {
    int32_t count = 0;
    while (migrations[count] != NULL) count++;
    return count;
}

static void sql_unaccented(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    Name name = name_unaccented((const char *)sqlite3_value_text(values[0]));
    sqlite3_result_text(context, name.folded, -1, SQLITE_TRANSIENT);
}

static void sql_without_names(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    Bytes replay = {(uint8_t *)sqlite3_value_blob(values[1]), (size_t)sqlite3_value_bytes(values[1])};
    Store *store = sqlite3_user_data(context);
    Naming naming = naming_begin(store, replay);
    naming_complete(store, &naming, false);
    Bytes numbered = naming_finish(&naming, true);
    db_forget(store);
    if (numbered.size == 0)
        query_do(QUERY(store, "REPLACE INTO damaged_replays VALUES (?)", sqlite3_value_int64(values[0])));
    if (numbered.size > 0)
        sqlite3_result_blob64(context, numbered.data, numbered.size, free);
    else
        sqlite3_result_value(context, values[1]);
}

// What the scripts may call.
static void add_functions(Store *store) {
    sqlite3 *sqlite = sqlite_of(store);
    sqlite3_create_function(sqlite, "unaccented", 1, SQLITE_UTF8, NULL, sql_unaccented, NULL, NULL);
    sqlite3_create_function(sqlite, "without_names", 2, SQLITE_UTF8, store, sql_without_names, NULL, NULL);
}

bool schema_migrate(Store *store, const char *const *migrations, int32_t version, Error *error) {
    add_functions(store);
    db_begin(store, DB_WRITE);
    for (; migrations[version] != NULL; version++) db_script(store, migrations[version]);
    char marks[96];
    snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
             version);
    db_script(store, marks);
    return db_end(store, error);
}

Store *schema_model(const char *const *migrations, int32_t version) {
    Store *model = db_open(NULL, &(Error){0});
    add_functions(model);
    for (int32_t i = 0; i < version; i++) db_script(model, migrations[i]);
    return model;
}

static void check_tables(Store *store, const char *const *migrations, int32_t version) {
    Store *model = schema_model(migrations, version);
    Query *tables = db_query(
        model,
        "SELECT name, printf('SELECT 1 FROM \"%w\" LIMIT 1', name) FROM sqlite_schema WHERE type = 'table'");
    while (query_row(tables)) {
        Query *present = db_query(store, "SELECT 1 FROM sqlite_schema WHERE name = ?");
        if (query_value(query_text(present, column_text(tables, 0))) == 0 && !store->failed)
            db_fail_damaged(store, "a table is missing");
        db_script(store, column_text(tables, 1));
    }
    db_close(model);
}

static void check_pages(Store *store, CheckDepth depth) {
    Query *check =
        db_query(store, depth == CHECK_ALL ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)");
    if (!query_row(check) || strcmp(column_text(check, 0), "ok") == 0) return;
    const char *report = column_text(check, 0), *last_line = strrchr(report, '\n');
    db_fail_damaged(store, last_line != NULL ? last_line + 1 : report);
}

static int32_t check_open(Store *store, const char *const *migrations, CheckDepth depth, Error *error) {
    // SQLite would take an empty file for a new database, and delete the log beside it.
    if (os_file_size(store->path.text) == 0) db_fail_damaged(store, "it is empty");
    int64_t application = query_value(db_query(store, "PRAGMA application_id"));
    int32_t version = (int32_t)query_value(db_query(store, "PRAGMA user_version"));
    if (!db_end(store, error)) return 0;
    if (application != APPLICATION_ID || version < 1)
        return error_set(error, "%s is damaged, or is not an Undercrust database", store->path.text);
    if (version > schema_version(migrations))
        return error_set(error,
                         "%s is from a newer version of Undercrust (its schema is %d, and this program "
                         "knows up to %d); update the server",
                         store->path.text, version, schema_version(migrations));
    db_begin(store, DB_READ);
    check_tables(store, migrations, version);
    if (depth != CHECK_OUTLINE) check_pages(store, depth);
    return db_end(store, error) ? version : 0;
}

int32_t schema_check(const char *path, const char *const *migrations, CheckDepth depth, Error *error) {
    bool has_log = os_file_size(path_suffixed(path, "-wal").text) > 0;
    Store *store = db_open(path, error);
    if (store == NULL) return 0;
    int32_t version = check_open(store, migrations, depth, error);
    // Closing folds the log into the file, and removes it. That is wanted only of an empty one.
    db_keep_log(store, has_log);
    db_close(store);
    return version;
}
