#include <assert.h>
#include <sodium.h>

#include "server/core/state.h"

// After a longer stall the lost time is let go, and clients find the clock again.
enum { MAX_CATCH_UP_TICKS = TICKS_PER_SECOND, TICK_US = SECOND_US / TICKS_PER_SECOND };
enum { MAX_MESSAGE_BYTES = 4096 };

// The folder's key is the server's, or with a shared database the member's name.
static bool open_store(Server *server, const char *folder, Error *error) {
    Cluster *cluster = &server->cluster;
    if (server->writer.store == NULL) server->writer.store = store_open(folder, STORE_OWNER, error);
    if (server->writer.store == NULL || !store_server_key(folder, &server->key, error)) return false;
    cluster->shared = server->accounts.shared = store_is_shared(server->writer.store);
    if (cluster->shared)
        cluster->member = server->accounts.member = (uint64_t)key_mark(&server->key.public_key) >> 1 | 1;
    if (cluster->shared &&
        !store_join(server->writer.store, cluster->member, &server->key, &cluster->last_notice, error))
        return false;
    server->reader.store = store_open_reader(server->writer.store, error);
    return server->reader.store != NULL &&
           law_load(server->reader.store, server->clock.unix_seconds(), 0, &server->law, error);
}

Server *server_create(const ServerDef *def, int64_t now_us, Error *error) {
    Server *server = memory_alloc(1, sizeof *server);
    server->settings = def->settings;
    server->data = path_join("", def->data);
    server->loaded = *def->catalog;
    def->catalog->count = 0;
    server->clock = (ServerClock){.now_us = now_us, .unix_seconds = def->unix_seconds};
    catalog_set_day(&server->loaded, clock_day(&server->clock));
    server->epoch_us = now_us;
    server->writer.worker = def->writer;
    server->reader.worker = def->reader;
    server->chores.worker = def->chores != NULL ? def->chores : def->reader;
    server->writer.store = def->shared;
    server->accounts = (Accounts){.writer = &server->writer, .clients = &server->clients};
    server->rankings = (Rankings){&server->writer,
                                  &server->clients,
                                  &server->accounts,
                                  .scratch = memory_alloc(1, path_scratch_size()),
                                  .spooler = def->spooler != NULL ? def->spooler : def->reader,
                                  .folder = path_join(def->data, "waiting"),
                                  .made = randombytes_uniform(INT32_MAX)};
    server->rooms.context = (RoomContext){&server->clock, &server->settings, &server->catalog,
                                          &server->rankings, .scratch = server->rankings.scratch};
    server->rooms.context.cluster = &server->cluster;
    server->rooms.directory = &server->directory;
    if (worker_has_thread(def->writer)) server->rooms.context.scratch = memory_alloc(1, path_scratch_size());
    if (!catalog_check_rotation(&server->loaded, server->settings.rotation, error) ||
        !open_store(server, def->data, error)) {
        server_destroy(server);
        return NULL;
    }
    server_offer_levels(server);
    server_tell_store_of_levels(server);
    rankings_recover(&server->rankings);
    return server;
}

NetListenDef server_listen_def(const Server *server) {
    return (NetListenDef){.key = server->key,
                          .version = PROTOCOL_VERSION,
                          .max_peers = server->settings.max_players + SPARE_PEERS,
                          .max_per_address = server->settings.max_per_address,
                          .max_message = server->settings.solo ? NET_MAX_RELIABLE : MAX_MESSAGE_BYTES};
}

void server_add_carrier(Server *server, Net *net) {
    assert(server->carrier_count < SERVER_MAX_CARRIERS);
    if (server->carrier_count > 0) net_share_limits(net, server->carriers[0]);
    server->carriers[server->carrier_count++] = net;
}

NetTotals server_traffic(const Server *server) {
    NetTotals sum = {0};
    for (int32_t i = 0; i < server->carrier_count; i++) {
        NetTotals totals = net_totals(server->carriers[i]);
        sum.peers += totals.peers;
        sum.closing += totals.closing;
        sum.bytes_in += totals.bytes_in;
        sum.bytes_out += totals.bytes_out;
        sum.datagrams_in += totals.datagrams_in;
        sum.datagrams_out += totals.datagrams_out;
    }
    return sum;
}

void server_stop(Server *server) {
    if (server->stopping) return;
    server->stopping = true;
    for (int32_t i = 0; i < server->carrier_count; i++) // those who are dismissed dial again
        net_set_limits(server->carriers[i], 0, server->settings.max_per_address);
    log_line("stopping, with %d players", server->clients.player_count);
    for (Room *room = server->rooms.first; room != NULL; room = room->next) room_cut_short(room);
    WorkerStatus store = worker_status(server->writer.worker);
    if (store.stuck)
        log_line(
            "%d writes wait for the database; a second signal stops now, and keeps only the runs on disk",
            store.waiting);
}

// Players stay until their results are saved, so that they hear their ranks; but not for a store that is
// stuck.
static void see_players_out(Server *server) {
    if (server->rankings.first != NULL && !worker_status(server->writer.worker).stuck) return;
    FOR_EACH_CLIENT (client, &server->clients)
        client_dismiss(server, client, REFUSED_FOR_NOW, "The server has stopped");
}

#define WORKERS(server) \
    { (server)->chores.worker, (server)->reader.worker, (server)->writer.worker, (server)->rankings.spooler }

static bool has_jobs(const Server *server) {
    Worker *const workers[] = WORKERS(server);
    for (int32_t i = 0; i < COUNT_OF(workers); i++)
        if (worker_status(workers[i]).waiting > 0) return true;
    return false;
}

void server_finish_jobs(const Server *server) {
    Worker *const workers[] = WORKERS(server);
    for (int32_t i = 0; i < COUNT_OF(workers); i++) worker_finish_jobs(workers[i]);
}

void server_await_jobs(const Server *server) {
    Worker *const workers[] = WORKERS(server);
    for (int32_t i = 0; i < COUNT_OF(workers); i++) worker_wait(workers[i]);
}

bool server_stopped(const Server *server) {
    NetTotals traffic = server_traffic(server);
    return server->stopping && server->clients.first == NULL && server->accounts.first == NULL &&
           !has_jobs(server) && traffic.peers + traffic.closing == 0;
}

void server_destroy(Server *server) {
    if (server == NULL) return;
    server->writer.closing = server->reader.closing = server->stopping = true;
    FOR_EACH_CLIENT (client, &server->clients) client_remove(server, client);
    // Finishing one job can start another, and only a beat gives up a lease.
    for (server_finish_jobs(server); has_jobs(server) || server->accounts.first != NULL;
         server_finish_jobs(server)) {
        server->cluster.began_at_us = server->clock.now_us - SECOND_US;
        cluster_update(server);
        server_await_jobs(server);
    }
    if (server->cluster.ended > 0) store_leave(server->writer.store, server->cluster.member, &(Error){0});
    directory_clear(server);
    if (server->reader.store != NULL) store_close(server->reader.store);
    if (server->writer.store != NULL) store_close(server->writer.store);
    for (int32_t i = 0; i < server->carrier_count; i++) net_destroy(server->carriers[i]);
    while (server->catalog.guests != NULL) guests_sweep(server);
    catalog_clear(&server->catalog);
    catalog_clear(&server->loaded);
    RoomContext *context = &server->rooms.context;
    for (int32_t i = 0; i < COUNT_OF(context->blobs); i++) free(context->blobs[i].data);
    if (context->scratch != server->rankings.scratch) free(context->scratch);
    free(server->rankings.scratch);
    free(server->clients.encoder.data);
    for (int32_t i = 0; i < MAX_UPLOADS; i++) free(server->uploads[i].bytes.data);
    free(server->allowances);
    law_clear(&server->law);
    free(server);
}

bool server_is_idle(const Server *server) {
    return server->clients.first == NULL && !has_jobs(server) && !server->stopping &&
           server_traffic(server).peers == 0;
}

int64_t server_calendar_us(const Server *server) {
    int64_t midnight = (server->catalog.day + INT64_C(1)) * SECONDS_PER_DAY;
    int64_t cup = server->advancing ? INT64_MAX : law_next_moment(&server->law);
    int64_t left = (cup < midnight ? cup : midnight) - server->clock.unix_seconds();
    int64_t left_us = left * SECOND_US, beat_us = cluster_next_beat_us(server) - server->clock.now_us;
    if (server->law.unfrozen && left_us > FREEZE_RETRY_US) left_us = FREEZE_RETRY_US;
    if (beat_us < left_us) left_us = beat_us;
    return left_us > 0 ? left_us : 0;
}

int64_t server_next_tick_us(const Server *server) {
    return server->epoch_us +
           ((server->clock.tick + 1) * SECOND_US + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static void take_tick(Server *server) {
    server->clock.tick++;
    server->rooms.context.rosters_sent = 0;
    for (Room *room = server->rooms.first; room != NULL; room = room->next) room_tick(room);
    if (server->owes_welcomes) server_renew_welcomes(server);
    if (server->clock.tick % (TICKS_PER_SECOND / 4) != 0) return;
    connections_expire(server);
    guests_sweep(server);
    accounts_save_due(&server->accounts, server->clock.now_us);
    rankings_mind_delays(&server->rankings, server->clock.now_us);
}

// Nobody's patience runs out while the server is not listening.
static void count_lost_time(Server *server, int64_t gap_us) {
    if (gap_us <= 2 * TICK_US) return;
    server->clock.lost_us += gap_us - TICK_US;
    FOR_EACH_CLIENT (client, &server->clients) {
        client->active_at_us += gap_us - TICK_US;
        if (client->leave_at_us != 0) client->leave_at_us += gap_us - TICK_US;
    }
}

bool server_update(Server *server, int64_t now_us) {
    ServerClock *clock = &server->clock;
    int64_t due = (now_us - server->epoch_us) * TICKS_PER_SECOND / SECOND_US;
    count_lost_time(server, now_us - clock->now_us);
    clock->now_us = now_us;
    if (server->rooms.first == NULL || due - clock->tick > MAX_CATCH_UP_TICKS)
        clock->tick = due > clock->tick ? due - 1 : due;
    server_follow_calendar(server);
    server_finish_jobs(server);
    for (int32_t i = 0; i < server->carrier_count; i++) connections_receive(server, server->carriers[i]);
    bool ticked = clock->tick < due && server->clients.first != NULL;
    while (clock->tick < due) take_tick(server);
    directory_update(server);
    cluster_update(server);
    if (server->stopping) see_players_out(server);
    for (int32_t i = 0; i < server->carrier_count; i++) net_flush(server->carriers[i], now_us);
    return ticked;
}
