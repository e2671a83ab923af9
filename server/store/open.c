// Opening and closing a store.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "server/store/os_folder.h"
#include "server/store/schema.h"

// A database up to this size has every page checked at every start.
enum { ALWAYS_CHECKED_BYTES = 32 << 20 };

#define SEAL_IN_USE "1 in use\n"

Path path_dated(const char *path, const char *label) {
    Path dated;
    time_t moment = (time_t)os_unix_seconds();
    do {
        char date[32];
        struct tm parts;
        strftime(date, sizeof date, "%Y%m%d-%H%M%S", gmtime_r(&moment, &parts));
        snprintf(dated.text, sizeof dated.text, "%s.%s-%s", path, label, date);
        moment++;
    } while (os_exists(dated.text));
    return dated;
}

// A seal says that nothing but a server has had the file since it was checked: either one has it still (or
// was killed, which SQLite survives), or the file is as one left it.
typedef struct {
    char text[32];
} DatabaseSeal;

static DatabaseSeal seal_of(const char *path) {
    DatabaseSeal seal;
    snprintf(seal.text, sizeof seal.text, "1 %016" PRIx64 "\n", os_file_stamp(path));
    return seal;
}

static void seal_write(const char *path, const char *text) {
    Error ignored; // without a seal the next start is only slower
    Path seal = path_suffixed(path, SEAL_SUFFIX);
    if (!os_write_file(seal.text, text, strlen(text), FILE_SECRET, &ignored)) os_remove_file(seal.text);
}

static bool is_sealed(const char *path) {
    Bytes seal;
    Error ignored;
    if (!os_read_file(path_suffixed(path, SEAL_SUFFIX).text, sizeof(DatabaseSeal), &seal, &ignored))
        return false;
    const char *text = (const char *)seal.data;
    bool killed = strcmp(text, SEAL_IN_USE) == 0 && os_exists(path_suffixed(path, "-wal").text);
    bool sealed = killed || strcmp(text, seal_of(path).text) == 0;
    free(seal.data);
    return sealed;
}

// Under another name first, so that a file with the real name is always whole.
static bool create(const char *path, const char *const *migrations, Error *error) {
    Path draft = path_suffixed(path, ".new");
    os_remove_file(draft.text);
    os_remove_file(path_suffixed(path, "-wal").text); // it belongs to a database that is gone
    Store *store = os_create_private(draft.text, error) ? db_open(draft.text, error) : NULL;
    if (store == NULL) return false;
    db_script(store,
              "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    bool made = schema_migrate(store, migrations, 0, error);
    db_close(store);
    return made && os_move_file(draft.text, path, error);
}

static bool upgrade(Store *store, const char *folder, const char *const *migrations, int32_t version,
                    Error *error) {
    char label[32];
    snprintf(label, sizeof label, "version-%d", version);
    Path copy = path_dated(store->path.text, label);
    if (store_backup(folder, copy.text, error) && schema_migrate(store, migrations, version, error))
        return true;
    os_remove_file(copy.text); // or a service that keeps trying would fill the disk with them
    return error_set(error, "the database stays at version %d, as it could not be upgraded: %s", version,
                     error->text);
}

static Store *open_locked(const char *folder, const char *const *migrations, Error *error) {
    Path path = path_join(folder, STORE_FILE);
    if (!os_exists(path.text) && !create(path.text, migrations, error)) return NULL;
    db_allow_for_room(folder);
    bool trusted = os_file_size(path.text) > ALWAYS_CHECKED_BYTES && is_sealed(path.text);
    int32_t version = schema_check(path.text, migrations, trusted ? CHECK_OUTLINE : CHECK_PAGES, error);
    Store *store = version > 0 ? db_open(path.text, error) : NULL;
    if (store == NULL) return NULL;
    db_script(store,
              "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
              "PRAGMA journal_size_limit = 8388608;" DB_USUAL_CACHE
              "SELECT 1 FROM sqlite_schema"); // opens the log now, while there is room on the disk
    bool ready = db_end(store, error);
    if (ready && sqlite3_db_readonly(sqlite_of(store), "main"))
        ready = error_set(error, "cannot write %s: check its owner and permissions", path.text);
    if (ready && version < schema_version(migrations))
        ready = upgrade(store, folder, migrations, version, error);
    if (!ready) {
        db_close(store);
        return NULL;
    }
    Error ignored; // it is tried again when it matters
    db_modernise(store, &ignored);
    if (version < schema_version(migrations)) db_empty_log(store);
    seal_write(path.text, SEAL_IN_USE);
    return store;
}

Store *store_open_owner(const char *folder, const char *const *migrations, Error *error) {
    Path member = path_join(folder, STORE_MEMBER_FILE);
    if (os_exists(member.text)) {
        error_set(error,
                  "this server's data is in PostgreSQL. Give it --database, or delete %s to go on without "
                  "what is there",
                  member.text);
        return NULL;
    }
    int lock = os_make_folder(folder, error) ? os_lock_folder(folder, error) : -1;
    if (lock < 0) return NULL;
    Store *store = open_locked(folder, migrations, error);
    if (store != NULL)
        store->folder_lock = lock;
    else
        os_unlock_folder(lock);
    return store;
}

bool store_is_in_use(const char *folder) {
    Error ignored;
    int lock = os_lock_folder(folder, &ignored);
    os_unlock_folder(lock);
    return lock < 0 && os_exists(path_join(folder, STORE_FILE).text);
}

Store *store_open(const char *folder, StoreRole role, Error *error) {
    return role == STORE_OWNER ? store_open_owner(folder, MIGRATIONS, error)
                               : db_open_reader(path_join(folder, STORE_FILE).text, error);
}

void store_close(Store *store) {
    if (store == NULL) return;
    int lock = store->folder_lock;
    Path path = store->path;
    bool owns_file = lock >= 0 && !store->shared;
    if (owns_file && !store->damaged) db_empty_log(store); // closing would not, with a reader left
    db_close(store);
    if (owns_file && os_exists(path_suffixed(path.text, SEAL_SUFFIX).text))
        seal_write(path.text, seal_of(path.text).text);
    os_unlock_folder(lock);
}

bool store_server_key(const char *folder, KeyPair *key, Error *error) {
    Path path = path_join(folder, STORE_KEY_FILE);
    if (os_exists(path.text)) return key_read(path.text, key, error);
    *key = key_generate();
    return key_write(path.text, key, error);
}
