#include "server/core/state.h"
#include "server/daemon/daemon.h"

void daemon_publish_site(Daemon *daemon) {
    const Server *server = daemon->server;
    const Config *config = &daemon->config;
    WebLevel levels[SERVER_MAX_LEVELS];
    daemon->published_day = server->catalog.day;
    for (int32_t i = 0; i < server->catalog.count; i++) {
        const Course *course = server->catalog.courses[i];
        levels[i] = (WebLevel){course->id, course->level, course->pack, course->day};
    }
    web_publish_site(daemon->web, &(WebSite){.name = config->core.name,
                                             .motd = config->core.motd,
                                             .public_address = config->public_address,
                                             .open_site = config->open_site,
                                             .proxies = config->proxies,
                                             .game_port = net_address(daemon->udp).port,
                                             .max_players = config->core.max_players,
                                             .password = config->core.password,
                                             .levels = levels,
                                             .level_count = server->catalog.count});
}

static void publish_rooms(Web *web, const Rooms *rooms) {
    WebRoom *shown = memory_alloc((size_t)rooms->count + 1, sizeof *shown), *next = shown;
    for (const Room *room = rooms->first; room != NULL; room = room->next, next++) {
        *next = (WebRoom){.name = room->name.shown,
                          .level_id = room->course->id,
                          .mode = room->mode,
                          .phase = room->phase,
                          .secret = room->secret};
        FOR_EACH_MEMBER (member, room)
            if (member_plays(member)) next->players[next->player_count++] = member->client->name.shown;
    }
    web_publish_rooms(web, shown, rooms->count);
    free(shown);
}

void daemon_publish_live(Daemon *daemon, int64_t now_us) {
    const Server *server = daemon->server;
    if (daemon->web != NULL && daemon->published_day != server->catalog.day) daemon_publish_site(daemon);
    bool idle = server_is_idle(server);
    if (daemon->web == NULL || (idle ? daemon->published_idle : now_us - daemon->published_at_us < SECOND_US))
        return;
    daemon->published_idle = idle;
    daemon->published_at_us = now_us;
    NetTotals traffic = server_traffic(server);
    WorkerStatus store = worker_status(daemon->writer);
    WebMetrics *metrics = &daemon->metrics;
    metrics->players = server->clients.player_count;
    metrics->rooms = server->rooms.count;
    metrics->bytes_received = traffic.bytes_in;
    metrics->bytes_sent = traffic.bytes_out;
    metrics->datagrams_received = traffic.datagrams_in;
    metrics->datagrams_sent = traffic.datagrams_out;
    metrics->inputs = server->rooms.context.inputs;
    metrics->late_inputs = server->rooms.context.late_inputs;
    metrics->runs_ranked = server->rankings.ranked;
    metrics->store_queue = store.waiting;
    metrics->store_failing = store.stuck;
    web_publish_metrics(daemon->web, metrics);
    publish_rooms(daemon->web, &server->rooms);
}
