// New settings and levels for a running server. Games in progress keep the level that they began on.
#include "server/backups.h"
#include "server/room.h"

typedef struct {
    Job job;
    const ConfigSource *source;
    LevelCache *cache;
    Config config;
    Catalog catalog;
} Reload;

typedef struct {
    Job job;
    int32_t count;
    ServedLevel levels[2 * SERVER_MAX_LEVELS];
} Serving;

static bool tell_store(Job *job, const Workbench *bench) {
    const Serving *serving = (Serving *)job;
    return store_serve_levels(bench->store, serving->levels, serving->count, &job->error);
}

static void release(Job *job, Server *server) {
    (void)server;
    free(job);
}

static void publish_to_store(Server *server) {
    const Catalog *catalog = &server->catalog;
    Serving *serving = memory_alloc(1, sizeof *serving);
    serving->job = (Job){.work = tell_store, .finish = release, .insists = true};
    for (int32_t i = 0; i < catalog->count; i++) {
        ServedLevel *served = &serving->levels[serving->count++];
        TEXT_COPY(served->id, catalog->courses[i]->id);
        TEXT_COPY(served->title, catalog->courses[i]->level->look.title);
        served->hash = catalog->courses[i]->level->hash;
    }
    for (int32_t i = 0; i < catalog->broken_count; i++)
        if (catalog_find(catalog, catalog->broken[i]) < 0)
            TEXT_COPY(serving->levels[serving->count++].id, catalog->broken[i]);
    worker_post(server->writer, &serving->job);
}

void server_publish_levels(Server *server) {
    publish_to_store(server);
    const Config *config = &server->config;
    WebLevel levels[SERVER_MAX_LEVELS];
    for (int32_t i = 0; i < server->catalog.count; i++) {
        const Course *course = server->catalog.courses[i];
        levels[i] = (WebLevel){course->id, course->level, course->pack};
    }
    web_publish_site(server->web, &(WebSite){.name = config->name,
                                             .motd = config->motd,
                                             .public_address = config->public_address,
                                             .open_site = config->open_site,
                                             .game_port = net_address(server->net).port,
                                             .max_players = config->max_players,
                                             .password = config->password,
                                             .levels = levels,
                                             .level_count = server->catalog.count});
}

static bool read_again(Job *job, const Workbench *bench) {
    (void)bench;
    Reload *reload = (Reload *)job;
    return config_load(reload->source, &reload->config, &job->error) &&
           catalog_load(&reload->catalog, &reload->config, reload->cache, &job->error);
}

static void check_level(const Catalog *catalog, Room *room) {
    int32_t index = catalog_find(catalog, room->course->id);
    bool outdated =
        !room->practice && (index < 0 || catalog->courses[index]->level->hash != room->course->level->hash);
    if (outdated && !room->outdated)
        FOR_EACH_MEMBER (member, room) member->predates = room->phase != PHASE_LOBBY;
    room->outdated = outdated;
    room_clear_votes(room);
}

static bool note_setup(Job *job, const Workbench *bench) {
    (void)bench;
    setup_note(((Reload *)job)->source, &((Reload *)job)->config);
    return true;
}

static void take_over(Server *server, Reload *reload) {
    const Setting *stuck = config_update(&server->config, &reload->config);
    if (stuck != NULL) log_line("%s changes only with a restart", stuck->name);
    catalog_clear(&server->catalog);
    server->catalog = reload->catalog;
    reload->catalog.count = 0;
    net_set_limits(server->net, server->config.max_players + SPARE_PEERS, server->config.max_per_address);
    for (const Client *client = server->clients; client != NULL; client = client->next)
        if (client->state == CLIENT_PLAYER) greeting_send_welcome(server, client, true);
    for (Room *room = server->rooms; room != NULL; room = room->next) check_level(&server->catalog, room);
    server_publish_levels(server);
    Reload *noting = memory_alloc(1, sizeof *noting);
    noting->job = (Job){.work = note_setup, .finish = release};
    noting->source = server->source;
    noting->config = server->config;
    worker_post(server->loader, &noting->job);
    log_line("reloaded the settings and %d levels, from %d files that were new or changed",
             server->catalog.count, server->catalog.parsed);
}

static void finish(Job *job, Server *server) {
    Reload *reload = (Reload *)job;
    if (!job->failed) catalog_keep_broken(&reload->catalog, &server->catalog);
    if (job->failed || !catalog_check_rotation(&reload->catalog, reload->config.rotation, &job->error))
        log_line("the reload failed, so the old settings and levels stay: %s", job->error.text);
    else if (!server->stopping)
        take_over(server, reload);
    catalog_clear(&reload->catalog);
    free(reload);
}

void server_reload(Server *server) {
    Reload *reload = memory_alloc(1, sizeof *reload);
    reload->job = (Job){.work = read_again, .finish = finish};
    reload->source = server->source;
    reload->cache = &server->level_cache;
    worker_post(server->loader, &reload->job);
}
