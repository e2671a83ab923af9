#include <string.h>

#include "server/ranking.h"
#include "server/room.h"

// After a longer stall the lost time is let go, and clients find the clock again.
enum { MAX_CATCH_UP_TICKS = TICKS_PER_SECOND, TICK_US = SECOND_US / TICKS_PER_SECOND };

static bool open_store(Server *server, Error *error) {
    const char *folder = server->config.data.text;
    Store *owner = store_open(folder, STORE_OWNER, error);
    if (owner == NULL) return false;
    bool read = store_bans(owner, &server->bans, &server->ban_count, error);
    server->writer = worker_start(owner, server->inbox);
    Store *reader = read ? store_open(folder, STORE_READER, error) : NULL;
    if (reader != NULL) server->reader = worker_start(reader, server->inbox);
    return reader != NULL;
}

// The store's lock on the folder keeps out anyone else who would make one.
static bool load_key(const Config *config, KeyPair *key, Error *error) {
    Path path = path_join(config->data.text, STORE_KEY_FILE);
    if (os_exists(path.text)) return key_read(path.text, key, error);
    *key = key_generate();
    return key_write(path.text, key, error);
}

static bool listen_for_players(Server *server, Error *error) {
    const Config *config = &server->config;
    NetListenDef def = {.version = PROTOCOL_VERSION,
                        .max_peers = config->max_players + SPARE_PEERS,
                        .max_per_address = config->max_per_address,
                        .max_message = config->solo ? NET_MAX_RELIABLE : 4096};
    if (strchr(config->bind, ':') != NULL)
        return error_set(error, "bind takes an IPv4 address or a host name without a port, not '%s'",
                         config->bind);
    if (!address_resolve(config->bind, &def.address, error) || !load_key(config, &def.key, error))
        return false;
    def.address.port = (uint16_t)config->port;
    server->net = net_listen(&def, server->now_us, error);
    if (server->net != NULL)
        log_line("listening on UDP %s with %d levels; the server's key is %s",
                 address_to_text(net_address(server->net)).text, server->catalog.count,
                 key_to_text(&def.key.public_key).text);
    return server->net != NULL;
}

static bool listen_for_browsers(Server *server, Error *error) {
    const Config *config = &server->config;
    if (strcmp(config->web, "off") == 0) return true;
    Address address = {ADDRESS_LOOPBACK, 0};
    if (config->web[0] != '\0' && !address_resolve(config->web, &address, error)) return false;
    if (strchr(config->web, ':') == NULL) address.port = (uint16_t)config->port;
    server->web = web_start(address, config->data.text, error);
    if (server->web == NULL) return false;
    address.port = web_port(server->web);
    log_line("the web page is at http://%s/", address_to_text(address).text);
    return true;
}

Server *server_create(const ConfigSource *source, int64_t now_us, Error *error) {
    Server *server = memory_alloc(1, sizeof *server);
    server->source = source;
    server->now_us = server->epoch_us = now_us;
    server->started_at = os_unix_seconds();
    server->inbox = inbox_create();
    server->loader = worker_start(NULL, server->inbox);
    server->scratch = memory_alloc(1, path_scratch_size());
    const Config *config = &server->config;
    if (config_load(source, &server->config, error) && os_make_folder(config->data.text, error) &&
        open_store(server, error) && catalog_load(&server->catalog, config, &server->level_cache, error) &&
        catalog_check_rotation(&server->catalog, config->rotation, error) &&
        listen_for_players(server, error) && listen_for_browsers(server, error) &&
        (server->admin = admin_start(server, error)) != NULL) {
        server_publish_levels(server);
        return server;
    }
    server_destroy(server);
    return NULL;
}

void server_stop(Server *server) {
    if (server->stopping) return;
    server->stopping = true;
    net_set_limits(server->net, 0, server->config.max_per_address); // those who are dismissed dial again
    log_line("stopping, with %d players", server->player_count);
    for (Room *room = server->rooms; room != NULL; room = room->next) room_cut_short(server, room);
    WorkerStatus store = worker_status(server->writer);
    if (store.stuck)
        log_line("%d writes wait for the database; a second signal stops now, and loses them", store.waiting);
}

// Players stay until their results are saved, so that they hear their ranks; but not for a store that is
// stuck.
static void see_players_out(Server *server) {
    if (server->rankings != NULL && !worker_status(server->writer).stuck) return;
    while (server->clients != NULL)
        client_dismiss(server, server->clients, REFUSED_FOR_NOW, "The server has stopped");
}

bool server_stopped(Server *server) {
    NetTotals net = net_totals(server->net);
    return server->stopping && server->clients == NULL && server->accounts == NULL &&
           worker_status(server->writer).waiting == 0 && net.peers + net.closing == 0;
}

void server_await_jobs(Server *server) {
    worker_wait(server->loader);
    worker_wait(server->reader);
    worker_wait(server->writer);
}

void server_destroy(Server *server) {
    if (server == NULL) return;
    server->stopping = true;
    admin_stop(server->admin);
    web_stop(server->web);
    server->web = NULL;
    while (server->clients != NULL) client_remove(server, server->clients);
    worker_stop(server->loader);
    // Finishing one job can start another.
    while (server->reader != NULL) {
        bool idle = worker_status(server->reader).waiting + worker_status(server->writer).waiting == 0;
        inbox_finish_all(server->inbox, server);
        if (idle && server->accounts == NULL) break;
        os_sleep_us(1000);
    }
    worker_stop(server->reader);
    worker_stop(server->writer);
    if (server->net != NULL) net_destroy(server->net);
    inbox_destroy(server->inbox);
    catalog_clear(&server->catalog);
    level_cache_sweep(&server->level_cache);
    level_cache_sweep(&server->level_cache);
    for (int32_t i = 0; i < COUNT_OF(server->blobs); i++) free(server->blobs[i].data);
    free(server->encoded.data);
    free(server->bans);
    free(server->scratch);
    free(server);
}

Address server_address(const Server *server) {
    return net_address(server->net);
}

static bool is_idle(const Server *server) {
    return server->clients == NULL && server->rankings == NULL && server->accounts == NULL &&
           !server->stopping && net_totals(server->net).peers == 0;
}

static void publish(Server *server) {
    bool idle = is_idle(server);
    if (idle ? server->published_idle : server->now_us - server->published_at_us < SECOND_US) return;
    server->published_idle = idle;
    server->published_at_us = server->now_us;
    NetTotals traffic = net_totals(server->net);
    WorkerStatus store = worker_status(server->writer);
    WebMetrics *metrics = &server->metrics;
    metrics->players = server->player_count;
    metrics->rooms = server->room_count;
    metrics->bytes_received = traffic.bytes_in;
    metrics->bytes_sent = traffic.bytes_out;
    metrics->datagrams_received = traffic.datagrams_in;
    metrics->datagrams_sent = traffic.datagrams_out;
    metrics->store_queue = store.waiting;
    metrics->store_failing = store.stuck;
    web_publish_metrics(server->web, metrics);
    if (server->web != NULL) rooms_publish(server);
}

static void take_tick(Server *server) {
    server->tick++;
    for (Room *room = server->rooms; room != NULL; room = room->next) room_tick(server, room);
    if (server->tick % (TICKS_PER_SECOND / 4) != 0) return;
    clients_expire(server);
    accounts_save_due(server);
    rankings_report_delays(server);
}

// Nobody's patience runs out while the server is not listening.
static void count_lost_time(Server *server, int64_t gap_us) {
    if (gap_us <= 2 * TICK_US) return;
    server->lost_us += gap_us - TICK_US;
    for (Client *client = server->clients; client != NULL; client = client->next) {
        client->active_at_us += gap_us - TICK_US;
        if (client->leave_at_us != 0) client->leave_at_us += gap_us - TICK_US;
    }
}

void server_update(Server *server, int64_t now_us) {
    int64_t began_us = os_now_us(), due = (now_us - server->epoch_us) * TICKS_PER_SECOND / SECOND_US;
    count_lost_time(server, now_us - server->now_us);
    server->now_us = now_us;
    if (server->rooms == NULL || due - server->tick > MAX_CATCH_UP_TICKS)
        server->tick = due > server->tick ? due - 1 : due;
    inbox_finish_all(server->inbox, server);
    clients_receive(server);
    bool ticked = server->tick < due && server->clients != NULL;
    while (server->tick < due) take_tick(server);
    if (server->stopping) see_players_out(server);
    net_flush(server->net, now_us);
    if (ticked) web_count_tick(&server->metrics, os_now_us() - began_us);
    publish(server);
    web_beat(server->web, false);
}

void server_sleep(Server *server, int64_t now_us) {
    if (is_idle(server)) {
        web_beat(server->web, true);
        net_wait(server->net, inbox_file(server->inbox), -1);
        inbox_settle(server->inbox);
    } else {
        // Datagrams wait for the tick: waking for each would cost more than all the rest.
        os_sleep_us(server->epoch_us +
                    ((server->tick + 1) * SECOND_US + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND - now_us);
    }
}

void server_wake(Server *server) {
    inbox_wake(server->inbox);
}
