// New settings and levels for a running server.
#include "server/core/state.h"

typedef struct {
    StoreJob job;
    int32_t count;
    ServedLevel levels[2 * SERVER_MAX_LEVELS];
} Serving;

static bool tell_store(void *job, Store *store, Error *error) {
    const Serving *serving = job;
    return store_serve_levels(store, serving->levels, serving->count, error);
}

void server_tell_store_of_levels(Server *server) {
    const Catalog *catalog = &server->catalog;
    Serving *serving = memory_alloc(1, sizeof *serving);
    serving->job = (StoreJob){.call = tell_store, .job.finish = free, .insists = true};
    for (int32_t i = 0; i < catalog->count; i++) {
        ServedLevel *served = &serving->levels[serving->count++];
        TEXT_COPY(served->id, catalog->courses[i]->id);
        TEXT_COPY(served->title, catalog->courses[i]->level->look.title);
        served->hash = catalog->courses[i]->day == 0 ? catalog->courses[i]->level->hash : 0;
    }
    for (int32_t i = 0; i < catalog->broken_count; i++)
        if (catalog_find(catalog, catalog->broken[i]) < 0)
            text_copy(serving->levels[serving->count++].id, LEVEL_ID_SIZE, catalog->broken[i]);
    store_job_post(&server->writer, &serving->job);
}

static void tell_players_of_levels(Server *server) {
    FOR_EACH_CLIENT (client, &server->clients)
        if (client->state == CLIENT_PLAYER) greeting_send_welcome(server, client, true);
}

void server_follow_calendar(Server *server) {
    int32_t today = clock_day(&server->clock);
    if (today == server->catalog.day) return;
    catalog_set_day(&server->catalog, today);
    tell_players_of_levels(server);
    for (Room *room = server->rooms.first; room != NULL; room = room->next)
        if (room->course->day != 0) room_check_level(room);
}

bool server_change(Server *server, const ServerSettings *settings, Catalog *catalog, Error *error) {
    if (server->stopping) return error_set(error, "the server is stopping");
    catalog_keep_broken(catalog, &server->catalog);
    catalog_set_day(catalog, server->catalog.day);
    if (!catalog_check_rotation(catalog, settings->rotation, error)) return false;
    server->settings = *settings;
    catalog_clear(&server->catalog);
    server->catalog = *catalog;
    catalog->count = 0;
    for (int32_t i = 0; i < server->carrier_count; i++)
        net_set_limits(server->carriers[i], settings->max_players + SPARE_PEERS, settings->max_per_address);
    tell_players_of_levels(server);
    for (Room *room = server->rooms.first; room != NULL; room = room->next) room_check_level(room);
    server_tell_store_of_levels(server);
    return true;
}
