// Putting a backup back, without undoing the rulings and erasures that came after it.
#include <string.h>

#include "server/store/backup.h"
#include "server/store/os_folder.h"
#include "server/store/schema.h"
#include "server/store/tables.h"
#include "shared/base/memory.h"

enum { KEY_FILE_LIMIT = 4096 };

static Bytes take_key(Store *store) {
    db_script(store, "CREATE TABLE IF NOT EXISTS server_key (file BLOB)");
    Query *query = db_query(store, "SELECT file FROM server_key");
    Bytes key = query_row(query) ? column_bytes(query, 0) : (Bytes){0};
    db_reset(store);
    db_script(store, "DROP TABLE server_key; DROP TABLE IF EXISTS server_setup");
    return key;
}

// From the database that is being replaced, as far as it can be read. Says whether that was all of them.
static bool copy_orders(Store *store, const char *replaced, Restoration *done) {
    Error ignored;
    bool has_log = os_file_size(path_suffixed(replaced, "-wal").text) > 0;
    Store *old = os_file_size(replaced) > 0 ? db_open(replaced, &ignored) : NULL;
    if (old == NULL) return false;
    db_keep_log(old, has_log);
    done->bans = acts_copy_rulings(store, old);
    bool whole = db_end(old, &ignored);
    for (Query *erasure = db_query(old, "SELECT mark, erased_at FROM erasures"); query_row(erasure);)
        query_do(QUERY(
            store,
            "INSERT INTO erasures VALUES (?1, ?2) ON CONFLICT DO UPDATE SET erased_at = max(erased_at, ?2)",
            column_i64(erasure, 0), column_i64(erasure, 1)));
    whole = db_end(old, &ignored) && whole;
    db_close(old);
    return whole;
}

// Someone who came back after being erased was first seen later, and stays.
static int32_t erase_again(Store *store) {
    int32_t count = 0;
    for (Query *players = db_query(store, "SELECT id, key, first_seen FROM players"); query_row(players);) {
        PublicKey key = column_key(players, 1);
        if (query_value(QUERY(store, "SELECT 1 FROM erasures WHERE mark = ? AND erased_at >= ?",
                              key_mark(&key), column_i64(players, 2))) == 0)
            continue;
        player_erase(store, column_i64(players, 0));
        count++;
    }
    if (count > 0) rewrite_names(store);
    return count;
}

// Makes the copy of a backup into the database that will take the place of `replaced`.
static bool prepare(const char *draft, int32_t version, const char *replaced, Bytes *key, Restoration *done,
                    Error *error) {
    Store *store = db_open(draft, error);
    if (store == NULL) return false;
    db_script(store, "PRAGMA secure_delete = ON; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
    *key = take_key(store);
    bool ready = schema_migrate(store, MIGRATIONS, version, error);
    if (ready) {
        db_begin(store, DB_WRITE);
        done->orders_known = copy_orders(store, replaced, done);
        done->erased = erase_again(store);
        ready = db_end(store, error) && db_modernise(store, error);
    }
    db_close(store);
    return ready;
}

// The old key stays beside the old database, unless it is the same. Another key means another server, which
// knows nothing of this one's bans and erasures.
static bool replace_key(const char *folder, Bytes key, Restoration *done, Error *error) {
    Path path = path_join(folder, STORE_KEY_FILE);
    if (key.size == 0) return true;
    if (os_exists(path.text)) {
        Bytes old;
        if (!os_read_file(path.text, KEY_FILE_LIMIT, &old, error)) return false;
        bool same = old.size == key.size && memcmp(old.data, key.data, key.size) == 0;
        bool safe = same || os_write_file(path_dated(path.text, "replaced").text, old.data, old.size,
                                          FILE_SECRET, error);
        free(old.data);
        done->orders_known &= same;
        if (!safe) return false;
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

bool store_restore(const char *folder, const char *file, const SetupText *setup, Restoration *done,
                   Error *error) {
    *done = (Restoration){0};
    if (!os_exists(file)) return error_set(error, "there is no backup at %s", file);
    int lock = os_make_folder(folder, error) ? os_lock_folder(folder, error) : -1;
    if (lock < 0) return false;
    Path database = path_join(folder, STORE_FILE), draft = path_suffixed(database.text, ".new");
    Path note = path_join(folder, STORE_SETUP_FILE);
    Bytes key = {0};
    int32_t version = schema_check(file, MIGRATIONS, CHECK_ALL, error);
    bool restored = version > 0 && copy_database(file, draft.text, error) &&
                    prepare(draft.text, version, database.text, &key, done, error) &&
                    (setup->text[0] == '\0' ||
                     os_write_file(note.text, setup->text, strlen(setup->text), FILE_SECRET, error)) &&
                    replace_key(folder, key, done, error) && set_aside(database.text, &done->kept, error) &&
                    os_move_file(draft.text, database.text, error);
    os_remove_file(draft.text);
    os_match_owner(database.text, folder);
    os_match_owner(note.text, folder);
    os_match_owner(path_join(folder, STORE_KEY_FILE).text, folder);
    free(key.data);
    os_unlock_folder(lock);
    return restored;
}
