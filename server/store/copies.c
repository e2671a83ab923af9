// Erasing a player from the databases that restores and upgrades have set aside.
#include <string.h>

#include "server/store/os_folder.h"
#include "server/store/schema.h"
#include "server/store/tables.h"

typedef struct {
    const char *folder;
    const PublicKey *key;
    int32_t count;
    bool failed;
    Error *error;
} Sweep;

// "undercrust.db.replaced-20261231-074500", but not the log beside it.
static bool is_copy(const char *name) {
    static const char *const STARTS[] = {STORE_FILE ".replaced-", STORE_FILE ".version-"};
    for (int32_t i = 0; i < COUNT_OF(STARTS); i++) {
        size_t length = strlen(STARTS[i]);
        if (strncmp(name, STARTS[i], length) == 0)
            return name[length + strspn(name + length, "0123456789-")] == '\0';
    }
    return false;
}

// A copy with an older schema is brought up to date, if it has the player.
static bool erase_in(const char *path, const PublicKey *key, bool *found, Error *error) {
    int32_t version = schema_check(path, MIGRATIONS, CHECK_PAGES, error);
    Store *store = version > 0 ? db_open(path, error) : NULL;
    if (store == NULL) return false;
    db_script(store, "PRAGMA secure_delete = ON");
    *found = player_id(store, key) != 0;
    bool done = db_end(store, error) &&
                (!*found || (schema_migrate(store, MIGRATIONS, version, error) &&
                             store_erase_player(store, key, found, error) && db_modernise(store, error)));
    db_close(store);
    return done;
}

static void visit(void *context, const char *name) {
    Sweep *sweep = context;
    if (!is_copy(name)) return;
    Path path = path_join(sweep->folder, name);
    bool found = false;
    Error cause;
    if (erase_in(path.text, sweep->key, &found, &cause)) {
        sweep->count += found;
    } else {
        sweep->failed = true;
        error_set(sweep->error,
                  "the old copy %s may still hold the player; delete it, with any -wal beside it: %s", name,
                  cause.text);
    }
}

bool store_erase_from_copies(const char *folder, const PublicKey *key, int32_t *count, Error *error) {
    Sweep sweep = {.folder = folder, .key = key, .error = error};
    bool listed = os_walk(folder, visit, &sweep, error);
    *count = sweep.count;
    return listed && !sweep.failed;
}
