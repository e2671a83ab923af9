#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "server/core/state.h"
#include "server/daemon/admin.h"
#include "server/daemon/daemon.h"
#include "server/store/postgres/postgres.h"
#include "shared/net/enet/udp.h"

enum { LONGEST_SLEEP_US = 60 * SECOND_US }; // the calendar may be set meanwhile, or the machine suspended

static bool start_core(Daemon *daemon, int64_t now_us, Error *error) {
    const Config *config = &daemon->config;
    Catalog catalog = {0};
    ServerDef def = {config->core,   &catalog,        config->data.text,
                     daemon->writer, daemon->reader,  os_unix_seconds,
                     daemon->chores, daemon->spooler, NULL};
    if (catalog_load(&catalog, config->levels.text, &daemon->level_cache, error) &&
        (config->database[0] == '\0' ||
         (def.shared = store_open_postgres(config->database, config->data.text, error)) != NULL))
        daemon->server = server_create(&def, now_us, error);
    catalog_clear(&catalog);
    if (daemon->server == NULL) return false;
    daemon->server->reload = daemon_reload_for;
    daemon->server->reload_context = daemon;
    return true;
}

static bool listen_for_players(Daemon *daemon, int64_t now_us, Error *error) {
    const Config *config = &daemon->config;
    NetListenDef def = server_listen_def(daemon->server);
    if (strchr(config->bind, ':') != NULL)
        return error_set(error, "bind takes an IPv4 address or a host name without a port, not '%s'",
                         config->bind);
    if (!address_resolve(config->bind, &def.address, error)) return false;
    def.address.port = (uint16_t)config->port;
    daemon->udp = udp_listen(&def, now_us, error);
    if (daemon->udp == NULL) return false;
    server_add_carrier(daemon->server, daemon->udp);
    log_line("listening on UDP %s with %d levels; the server's key is %s",
             address_to_text(net_address(daemon->udp)).text, daemon->server->catalog.count,
             key_to_text(&def.key.public_key).text);
    return true;
}

void daemon_publish_site(Daemon *daemon) {
    const Config *config = &daemon->config;
    Publisher *publisher = &daemon->publisher;
    bool hidden = strcmp(config->public_site, "none") == 0;
    publisher->server = daemon->server;
    publisher->web = daemon->web;
    publisher->open_site = config->open_site;
    publisher->proxies = config->proxies;
    publisher->facts = (SiteFacts){.scope = (int32_t)(hidden ? SCOPE_NONE : daemon->site_scope),
                                   .has_play = config->has_play,
                                   .port = web_port(daemon->web),
                                   .game_port = net_address(daemon->udp).port};
    TEXT_COPY(publisher->facts.url, hidden ? "" : config->public_site);
    TEXT_COPY(publisher->facts.public_address, config->public_address);
    publish_site(publisher);
}

static bool listen_for_browsers(Daemon *daemon, int64_t now_us, Error *error) {
    const Config *config = &daemon->config;
    daemon_publish_site(daemon); // other members need the public address, also without a site
    if (strcmp(config->web, "off") == 0) return true;
    Address address = {ADDRESS_LOOPBACK, 0};
    HostPort place = {0};
    if (config->web[0] != '\0' &&
        !(address_parse(config->web, &place, error) && address_resolve(config->web, &address, error)))
        return false;
    if (!place.has_port) address.port = (uint16_t)config->port;
    daemon->web = web_start(address, daemon->server->writer.store, error);
    if (daemon->web == NULL) return false;
    NetListenDef def = server_listen_def(daemon->server);
    def.address = net_address(daemon->udp);
    Net *sockets = web_listen(daemon->web, &def, now_us, error);
    if (sockets == NULL) return false;
    server_add_carrier(daemon->server, sockets);
    log_line("the web page is at http://%s/", address_to_text(net_address(sockets)).text);
    daemon->site_scope = ip_scope(ip_is_loopback(def.address.host) ? def.address.host : address.host);
    daemon_publish_site(daemon);
    return true;
}

Daemon *daemon_create(const ConfigSource *source, int64_t now_us, Error *error) {
    Daemon *daemon = memory_alloc(1, sizeof *daemon);
    daemon->source = source;
    daemon->started_at = os_unix_seconds();
    daemon->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    const WorkerDef threaded = {true, daemon_wake, daemon};
    daemon->writer = worker_create(&threaded);
    daemon->reader = worker_create(&threaded);
    daemon->chores = worker_create(&threaded);
    daemon->spooler = worker_create(&threaded);
    daemon->loader = worker_create(&threaded);
    daemon->orders = worker_create(&(WorkerDef){false, daemon_wake, daemon});
    if (config_load(source, &daemon->config, error) && os_make_folder(daemon->config.data.text, error) &&
        start_core(daemon, now_us, error) && listen_for_players(daemon, now_us, error) &&
        listen_for_browsers(daemon, now_us, error) && (daemon->admin = admin_start(daemon, error)) != NULL)
        return daemon;
    daemon_destroy(daemon);
    return NULL;
}

void daemon_destroy(Daemon *daemon) {
    if (daemon == NULL) return;
    admin_stop(daemon->admin);
    worker_destroy(daemon->orders);
    worker_destroy(daemon->loader);
    web_stop(daemon->web);
    server_destroy(daemon->server);
    worker_destroy(daemon->spooler);
    worker_destroy(daemon->chores);
    worker_destroy(daemon->reader);
    worker_destroy(daemon->writer);
    level_cache_clear(&daemon->level_cache);
    close(daemon->bell);
    free(daemon);
}

void daemon_update(Daemon *daemon, int64_t now_us) {
    int64_t began_us = os_now_us();
    worker_finish_jobs(daemon->loader);
    worker_finish_jobs(daemon->orders);
    bool ticked = server_update(daemon->server, now_us);
    publish_live(&daemon->publisher, now_us);
    if (ticked) web_count_tick(&daemon->publisher.metrics, os_now_us() - began_us);
}

void daemon_sleep(Daemon *daemon, int64_t now_us) {
    if (server_is_idle(daemon->server)) {
        web_beat(daemon->web, true);
        int64_t left_us = server_calendar_us(daemon->server);
        net_wait(daemon->server->carriers, daemon->server->carrier_count, daemon->bell,
                 left_us < LONGEST_SLEEP_US ? left_us : LONGEST_SLEEP_US);
        eventfd_read(daemon->bell, &(eventfd_t){0});
    } else {
        // Datagrams wait for the tick: waking for each would cost more than all the rest.
        os_sleep_us(server_next_tick_us(daemon->server) - now_us);
    }
}

void daemon_wake(void *daemon) {
    eventfd_write(((Daemon *)daemon)->bell, 1);
}

void daemon_await_jobs(Daemon *daemon) {
    worker_wait(daemon->loader);
    server_await_jobs(daemon->server);
}
