#include "client/app/own_server.h"

#include "server/core/log.h"
#include "server/core/server.h"
#include "server/store/store.h"
#include "shared/base/memory.h"
#include "shared/net/memory/memory_net.h"

enum { FAREWELL_US = 2 * SECOND_US, FAREWELL_POLL_US = 2000 };

struct OwnServer {
    int lock;
    FILE *log;
    Worker *writer, *reader;
    Server *server;
};

static Path levels_of(const Profile *profile) {
    Path own = path_join(profile->folder.text, "levels");
    return os_exists(own.text) ? own : path_join(profile_workplace(profile), "levels");
}

static Path own_server_data(const Profile *profile) {
    return path_join(profile_workplace(profile), "server");
}

static bool start_core(OwnServer *own, const OwnServerDef *def, Error *error) {
    Path data = own_server_data(def->profile), levels = levels_of(def->profile);
    Catalog catalog = {0};
    LevelCache cache = {0};
    ServerDef core = {SERVER_DEFAULTS, &catalog,    data.text,
                      own->writer,     own->reader, .unix_seconds = os_unix_seconds};
    core.settings.solo = !def->hosted;
    if (!def->hosted) {
        core.settings.publishing = PUBLISHING_OFF;
        core.settings.hold_runs = false;
    } else {
        TEXT_COPY(core.settings.owner, key_to_text(&def->profile->key.public_key).text);
        TEXT_COPY(core.settings.name, def->name);
        TEXT_COPY(core.settings.password, def->password);
    }
    if ((os_exists(levels.text) || os_make_folder(levels.text, error)) && os_make_folder(data.text, error) &&
        catalog_load(&catalog, levels.text, &cache, error))
        own->server = server_create(&core, os_now_us(), error);
    level_cache_clear(&cache);
    catalog_clear(&catalog);
    return own->server != NULL;
}

OwnServer *own_server_create(const OwnServerDef *def, Error *error) {
    const char *folder = profile_workplace(def->profile);
    int lock = os_lock(folder, PROFILE_LOCK_SERVER, false);
    if (lock == OS_LOCK_TAKEN) {
        error_set(error,
                  "Another window is playing alone or hosting with this profile, and has its scores open. "
                  "Close that window, or start this one with a --profile of its own.");
        return NULL;
    }
    OwnServer *own = memory_alloc(1, sizeof *own);
    const WorkerDef threaded = {.threaded = true};
    *own = (OwnServer){lock, fopen(path_join(folder, "server.log").text, "we"), worker_create(&threaded),
                       .reader = worker_create(&threaded)};
    if (own->log != NULL) log_set_sink(log_to_file, own->log);
    Error cause;
    if (start_core(own, def, &cause)) return own;
    error_set(error, "The game's own server did not start: %s", cause.text);
    own_server_destroy(own);
    return NULL;
}

bool own_server_listen(OwnServer *own, int64_t now_us, Address *address, Error *error) {
    NetListenDef def = server_listen_def(own->server);
    Net *inside = memory_net_listen(&def, now_us, error);
    if (inside == NULL) return false;
    server_add_carrier(own->server, inside);
    *address = net_address(inside);
    return true;
}

Server *own_server_core(const OwnServer *own) {
    return own->server;
}

void own_server_update(OwnServer *own, int64_t now_us) {
    server_update(own->server, now_us);
}

static void see_out(Server *server) {
    server_update(server, os_now_us()); // its player's last words
    server_stop(server);
    for (int64_t until_us = os_now_us() + FAREWELL_US; !server_stopped(server) && os_now_us() < until_us;) {
        os_sleep_us(FAREWELL_POLL_US);
        server_update(server, os_now_us());
    }
}

void own_server_destroy(OwnServer *own) {
    if (own == NULL) return;
    if (own->server != NULL) see_out(own->server);
    server_destroy(own->server);
    worker_destroy(own->reader);
    worker_destroy(own->writer);
    if (own->log != NULL) {
        log_set_sink(NULL, NULL);
        fclose(own->log);
    }
    os_unlock(own->lock);
    free(own);
}

int32_t own_server_bests(const Profile *profile, FormerBest **bests) {
    *bests = NULL;
    Path data = own_server_data(profile);
    if (!os_exists(path_join(data.text, STORE_FILE).text)) return 0;
    Error ignored; // the server says so when it is started, and its welcome brings the bests then
    Store *store = store_open(data.text, STORE_OWNER, &ignored);
    StoredBest *stored = NULL;
    int32_t stored_count = 0, count = 0;
    if (store != NULL) store_bests(store, &profile->key.public_key, &stored, &stored_count, &ignored);
    store_close(store);
    *bests = memory_alloc((size_t)stored_count + 1, sizeof **bests);
    for (int32_t i = 0; i < stored_count; i++)
        if (!MODES[stored[i].mode]->shared)
            (*bests)[count++] = (FormerBest){stored[i].level_hash, stored[i].ticks, stored[i].loot};
    free(stored);
    return count;
}
