#include "server/store/backup.h"

#include <stdio.h>

#include "server/store/os_folder.h"
#include "server/store/schema.h"
#include "shared/base/memory.h"

bool copy_database(const char *from, const char *to, Error *error) {
    os_remove_file(to);
    bool has_log = os_exists(path_suffixed(from, "-wal").text);
    Store *source = os_create_private(to, error) ? db_open(from, error) : NULL;
    if (source == NULL) return false;
    Path plain = path_join(to[0] == '/' ? "" : ".", to); // not a URI
    query_run(query_text(db_query(source, "VACUUM INTO ?"), plain.text));
    bool done = db_end(source, error);
    if (!done && sqlite3_errcode(sqlite_of(source)) == SQLITE_BUSY)
        error_set(error, "%s is locked. A server that started on a full disk keeps it so: restart or stop it",
                  from);
    else if (!done && !source->damaged)
        error_set(error, "cannot copy %s into %s: %s", from, path_parent(to).text,
                  sqlite3_errmsg(sqlite_of(source)));
    db_keep_log(source, has_log);
    db_close(source);
    return done;
}

static bool put_file(const char *database, const char *table, const char *path, Error *error) {
    Bytes file;
    if (!os_exists(path)) return true;
    if (!os_read_file(path, sizeof(SetupText), &file, error)) return false;
    Store *store = db_open(database, error);
    bool done = store != NULL;
    if (done) {
        char create[128], insert[64];
        snprintf(create, sizeof create, "DROP TABLE IF EXISTS %s; CREATE TABLE %s (file BLOB NOT NULL)",
                 table, table);
        snprintf(insert, sizeof insert, "INSERT INTO %s VALUES (?)", table);
        db_begin(store, DB_WRITE);
        db_script(store, create);
        query_do(query_blob(db_query(store, insert), file.data, file.size));
        done = db_end(store, error);
        db_close(store);
    }
    free(file.data);
    return done;
}

bool store_backup(const char *folder, const char *file, Error *error) {
    Path database = path_join(folder, STORE_FILE), draft = os_draft_path(file);
    if (os_file_size(database.text) == 0)
        return error_set(error, "there is no database in %s to back up", folder);
    if (os_exists(file)) return error_set(error, "%s exists already; choose a new name for the backup", file);
    if (!store_is_in_use(folder)) db_allow_for_room(folder);
    // Creating the file claims its name, should another have appeared during the copy.
    bool done = copy_database(database.text, draft.text, error) &&
                put_file(draft.text, "server_key", path_join(folder, STORE_KEY_FILE).text, error) &&
                put_file(draft.text, "server_setup", path_join(folder, STORE_SETUP_FILE).text, error) &&
                os_create_private(file, error) && os_move_file(draft.text, file, error);
    os_remove_file(draft.text);
    return done;
}

bool store_backup_setup(const char *file, SetupText *setup, Error *error) {
    *setup = (SetupText){{0}};
    if (!os_exists(file)) return error_set(error, "there is no backup at %s", file);
    Store *store = schema_check(file, MIGRATIONS, CHECK_OUTLINE, error) > 0 ? db_open(file, error) : NULL;
    if (store == NULL) return false;
    if (query_value(db_query(store, "SELECT 1 FROM sqlite_schema WHERE name = 'server_setup'")) != 0) {
        Query *query = db_query(store, "SELECT file FROM server_setup");
        Value note = query_row(query) ? column_value(query, 0) : (Value){0};
        if (note.size > 0)
            snprintf(setup->text, sizeof setup->text, "%.*s", (int)note.size, (const char *)note.data);
    }
    bool read = db_end(store, error);
    db_keep_log(store, os_file_size(path_suffixed(file, "-wal").text) > 0);
    db_close(store);
    return read;
}
