#include "server/publish/publisher.h"

#include "server/core/state.h"

void publish_site(Publisher *publisher) {
    Server *server = publisher->server;
    server->site = publisher->facts;
    if (publisher->web == NULL) return;
    WebLevel levels[SERVER_MAX_LEVELS];
    publisher->published_offers = server->offers;
    publisher->published_idle = false;
    for (int32_t i = 0; i < server->catalog.count; i++) {
        const Course *course = server->catalog.courses[i];
        levels[i] = (WebLevel){course->id, course->level, course->pack, course->day};
    }
    web_publish_site(publisher->web, &(WebSite){.name = server->settings.name,
                                                .motd = server->settings.motd,
                                                .public_address = publisher->facts.public_address,
                                                .open_site = publisher->open_site,
                                                .proxies = publisher->proxies,
                                                .game_port = (uint16_t)publisher->facts.game_port,
                                                .max_players = server->settings.max_players,
                                                .password = server->settings.password,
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
                          .secret = !room_is_listed(room)};
        FOR_EACH_MEMBER (member, room)
            if (member_takes_part(member) && next->player_count < COUNT_OF(next->players))
                next->players[next->player_count++] = member->client->name.shown;
    }
    web_publish_rooms(web, shown, rooms->count);
    free(shown);
}

static void publish_cluster(Web *web, const Server *server) {
    WebCluster *cluster = memory_alloc(1, sizeof *cluster);
    RoomsMessage *list = &cluster->others;
    Sibling self = directory_self(server);
    TEXT_COPY(cluster->region, self.entry.region);
    cluster->draining = self.entry.draining != 0;
    directory_list(server, false, list);
    for (int32_t i = 0; i < list->server_count; i++)
        TEXT_COPY(cluster->sites[i], i == 0 ? self.site : server->directory.siblings[i - 1].site);
    int32_t known = 0;
    for (int32_t i = 0; i < list->count; i++)
        if (MODES[list->rooms[i].mode] != NULL) list->rooms[known++] = list->rooms[i];
    list->count = known;
    web_publish_cluster(web, cluster);
    free(cluster);
}

void publish_live(Publisher *publisher, int64_t now_us) {
    const Server *server = publisher->server;
    if (publisher->web == NULL) return;
    web_beat(publisher->web, false);
    if (publisher->published_offers != server->offers) publish_site(publisher);
    bool idle = server_is_idle(server), news = publisher->published_changes != server->directory.changes;
    if (idle ? publisher->published_idle && !news : now_us - publisher->published_at_us < SECOND_US) return;
    publisher->published_changes = server->directory.changes;
    publisher->published_idle = idle;
    publisher->published_at_us = now_us;
    NetTotals traffic = server_traffic(server);
    WorkerStatus store = worker_status(server->writer.worker);
    WebMetrics *metrics = &publisher->metrics;
    metrics->players = server->clients.player_count;
    metrics->rooms = server->rooms.count;
    metrics->bytes_received = traffic.bytes_in;
    metrics->bytes_sent = traffic.bytes_out;
    metrics->datagrams_received = traffic.datagrams_in;
    metrics->datagrams_sent = traffic.datagrams_out;
    metrics->inputs = server->rooms.context.inputs;
    metrics->late_inputs = server->rooms.context.late_inputs;
    metrics->runs_ranked = server->rankings.ranked;
    metrics->store_queue = store.waiting + server->rankings.count - server->rankings.saving;
    metrics->store_failing = store.stuck;
    web_publish_metrics(publisher->web, metrics);
    publish_rooms(publisher->web, &server->rooms);
    publish_cluster(publisher->web, server);
}
