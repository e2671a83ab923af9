// Reading the settings and the levels again, on the loader's thread.
#include "server/core/state.h"
#include "server/daemon/backups.h"
#include "server/daemon/daemon.h"

typedef struct {
    Job job;
    Daemon *daemon;
    bool read;
    Error error;
    Config config;
    Catalog catalog;
} Reload;

static bool read_again(void *job) {
    Reload *reload = job;
    reload->read = config_load(reload->daemon->source, &reload->config, &reload->error) &&
                   catalog_load(&reload->catalog, reload->config.levels.text, &reload->daemon->level_cache,
                                &reload->error);
    return true;
}

static bool note_setup(void *job) {
    const Reload *reload = job;
    setup_note(reload->daemon->source, &reload->config);
    return true;
}

static void take_over(void *job) {
    Reload *reload = job;
    Daemon *daemon = reload->daemon;
    if (!reload->read ||
        !server_change(daemon->server, &reload->config.core, &reload->catalog, &reload->error)) {
        log_line("the reload failed, so the old settings and levels stay: %s", reload->error.text);
        catalog_clear(&reload->catalog);
        free(reload);
        return;
    }
    const Setting *stuck = config_update(&daemon->config, &reload->config);
    if (stuck != NULL) log_line("%s changes only with a restart", stuck->name);
    daemon_publish_site(daemon);
    log_line("reloaded the settings and %d levels, from %d files that were new or changed",
             daemon->server->catalog.count, daemon->server->catalog.parsed);
    reload->job = (Job){.work = note_setup, .finish = free};
    reload->config = daemon->config;
    worker_post(daemon->loader, &reload->job);
}

void daemon_reload(Daemon *daemon) {
    Reload *reload = memory_alloc(1, sizeof *reload);
    reload->job = (Job){.work = read_again, .finish = take_over};
    reload->daemon = daemon;
    worker_post(daemon->loader, &reload->job);
}
