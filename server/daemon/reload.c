// Reading the settings and the levels again, on the loader's thread.
#include "server/core/orders/order.h"
#include "server/daemon/backups.h"
#include "server/daemon/daemon.h"

typedef struct {
    Job job;
    Daemon *daemon;
    Order *order; // or NULL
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
        if (reload->order != NULL) order_resume(reload->order, &reload->error);
        catalog_clear(&reload->catalog);
        free(reload);
        return;
    }
    const Setting *stuck = config_update(&daemon->config, &reload->config);
    if (stuck != NULL) log_line("%s changes only with a restart", stuck->name);
    daemon_publish_site(daemon);
    log_line("reloaded the settings and %d levels, from %d files that were new or changed",
             daemon->server->loaded.count, daemon->server->loaded.parsed);
    if (reload->order != NULL) {
        const Catalog *loaded = &daemon->server->loaded;
        answer_say(reload->order, ANSWER_DONE, "", "Reloaded the settings and %d levels.%s%s%s%s%s",
                   loaded->count, loaded->broken_count > 0 ? " The log says what is wrong with " : "",
                   loaded->broken_count > 0 ? loaded->broken[0] : "", loaded->broken_count > 0 ? "." : "",
                   stuck != NULL ? " A restart is needed for " : "", stuck != NULL ? stuck->name : "");
        order_resume(reload->order, NULL);
    }
    reload->job = (Job){.work = note_setup, .finish = free};
    reload->config = daemon->config;
    worker_post(daemon->loader, &reload->job);
}

void daemon_reload_for(void *daemon, Order *order) {
    Reload *reload = memory_alloc(1, sizeof *reload);
    reload->job = (Job){.work = read_again, .finish = take_over};
    reload->daemon = daemon;
    reload->order = order;
    worker_post(reload->daemon->loader, &reload->job);
}

void daemon_reload(Daemon *daemon) {
    daemon_reload_for(daemon, NULL);
}
