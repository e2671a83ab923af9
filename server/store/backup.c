// Backups. One is an ordinary database with one more table, which holds the server's key file.
#include <string.h>

#include "server/store/os_folder.h"
#include "server/store/schema.h"

enum { KEY_FILE_LIMIT = 4096 };

// A consistent copy, without free pages, of a database that may be in use.
static bool copy_database(const char *from, const char *to, Error *error) {
    os_remove_file(to);
    bool has_log = os_exists(path_suffixed(from, "-wal").text);
    Store *source = os_create_private(to, error) ? db_open(from, error) : NULL;
    if (source == NULL) return false;
    Path plain = path_join(to[0] == '/' ? "" : ".", to); // not a URI
    query_run(query_text(db_query(source, "VACUUM INTO ?"), plain.text));
    bool done = db_end(source, error);
    if (!done && !source->damaged)
        error_set(error, "cannot copy %s into %s: %s", from, path_parent(to).text,
                  sqlite3_errmsg(source->sqlite));
    sqlite3_db_config(source->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)has_log, NULL);
    db_close(source);
    return done;
}

static bool put_key(const char *database, const char *key_path, Error *error) {
    Bytes key;
    if (!os_exists(key_path)) return true;
    if (!os_read_file(key_path, KEY_FILE_LIMIT, &key, error)) return false;
    Store *store = db_open(database, error);
    bool done = store != NULL;
    if (done) {
        db_begin(store, DB_WRITE);
        db_script(store, "DROP TABLE IF EXISTS server_key; CREATE TABLE server_key (file BLOB NOT NULL)");
        query_run(query_blob(db_query(store, "INSERT INTO server_key VALUES (?)"), key.data, key.size));
        done = db_end(store, error);
        db_close(store);
    }
    free(key.data);
    return done;
}

static bool take_key(const char *database, Bytes *key, Error *error) {
    Store *store = db_open(database, error);
    if (store == NULL) return false;
    db_script(store, "PRAGMA secure_delete = ON; CREATE TABLE IF NOT EXISTS server_key (file BLOB)");
    Query *query = db_query(store, "DELETE FROM server_key RETURNING file");
    if (query_row(query)) *key = column_bytes(query, 0);
    query_run(query);
    db_script(store, "DROP TABLE server_key");
    bool done = db_end(store, error);
    db_close(store);
    return done;
}

bool store_backup(const char *folder, const char *file, Error *error) {
    Path database = path_join(folder, STORE_FILE), draft = os_draft_path(file);
    if (os_file_size(database.text) == 0)
        return error_set(error, "there is no database in %s to back up", folder);
    if (os_exists(file)) return error_set(error, "%s exists already; choose a new name for the backup", file);
    // Creating the file claims its name, should another have appeared during the copy.
    bool done = copy_database(database.text, draft.text, error) &&
                put_key(draft.text, path_join(folder, STORE_KEY_FILE).text, error) &&
                os_create_private(file, error) && os_move_file(draft.text, file, error);
    os_remove_file(draft.text);
    return done;
}

// The old key stays beside the old database, unless it is the same.
static bool replace_key(const char *folder, Bytes key, Error *error) {
    Path path = path_join(folder, STORE_KEY_FILE);
    if (key.size == 0) return true;
    if (os_exists(path.text)) {
        Bytes old;
        if (!os_read_file(path.text, KEY_FILE_LIMIT, &old, error)) return false;
        bool done =
            (old.size == key.size && memcmp(old.data, key.data, key.size) == 0) ||
            os_write_file(path_dated(path.text, "replaced").text, old.data, old.size, FILE_SECRET, error);
        free(old.data);
        if (!done) return false;
    }
    return os_write_file(path.text, key.data, key.size, FILE_SECRET, error);
}

// It is moved, not copied, because it may be too damaged to read. Its log goes with it.
static bool set_aside(const char *database, Path *kept, Error *error) {
    Path log = path_suffixed(database, "-wal");
    os_remove_file(path_suffixed(database, "-shm").text);
    if (!os_exists(database)) {
        os_remove_file(log.text);
        return true;
    }
    *kept = path_dated(database, "replaced");
    return os_move_file(database, kept->text, error) &&
           (!os_exists(log.text) || os_move_file(log.text, path_suffixed(kept->text, "-wal").text, error));
}

bool store_restore(const char *folder, const char *file, Path *kept, Error *error) {
    *kept = (Path){0};
    if (!os_exists(file)) return error_set(error, "there is no backup at %s", file);
    int lock = os_make_folder(folder, error) ? os_lock_folder(folder, error) : -1;
    if (lock < 0) return false;
    Path database = path_join(folder, STORE_FILE), draft = path_suffixed(database.text, ".new");
    Bytes key = {0};
    bool done = schema_check(file, MIGRATIONS, CHECK_ALL, error) > 0 &&
                copy_database(file, draft.text, error) && take_key(draft.text, &key, error) &&
                replace_key(folder, key, error) && set_aside(database.text, kept, error) &&
                os_move_file(draft.text, database.text, error);
    os_remove_file(draft.text);
    os_match_owner(database.text, folder);
    os_match_owner(path_join(folder, STORE_KEY_FILE).text, folder);
    free(key.data);
    os_unlock_folder(lock);
    return done;
}
