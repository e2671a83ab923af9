// New settings and levels for a running server. Games in progress keep the level that they began on.
#include "server/room.h"

typedef struct {
    Job job;
    const ConfigSource *source;
    Config config;
    Catalog catalog;
} Reload;

void server_publish_site(Server *server) {
    const Config *config = &server->config;
    WebLevel levels[SERVER_MAX_LEVELS];
    for (int32_t i = 0; i < server->catalog.count; i++) {
        const Course *course = server->catalog.courses[i];
        levels[i] = (WebLevel){course->id, course->level, course->pack};
    }
    web_publish_site(server->web, &(WebSite){.name = config->name,
                                             .motd = config->motd,
                                             .game_port = net_address(server->net).port,
                                             .max_players = config->max_players,
                                             .password = config->password,
                                             .public_address = "",
                                             .levels = levels,
                                             .level_count = server->catalog.count});
}

static bool read_again(Job *job, const Workbench *bench) {
    (void)bench;
    Reload *reload = (Reload *)job;
    return config_load(reload->source, &reload->config, &job->error) &&
           catalog_load(&reload->catalog, &reload->config, &job->error);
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
    for (Room *room = server->rooms; room != NULL; room = room->next) room_clear_votes(room);
    server_publish_site(server);
    log_line("reloaded the settings and %d levels", server->catalog.count);
}

static void finish(Job *job, Server *server) {
    Reload *reload = (Reload *)job;
    if (!job->failed) catalog_keep_broken(&reload->catalog, &server->catalog);
    if (job->failed || !catalog_check_rotation(&reload->catalog, reload->config.rotation, &job->error))
        log_line("the reload failed, so the old settings and levels stay: %s", job->error.text);
    else
        take_over(server, reload);
    catalog_clear(&reload->catalog);
    free(reload);
}

void server_reload(Server *server) {
    Reload *reload = memory_alloc(1, sizeof *reload);
    reload->job = (Job){.work = read_again, .finish = finish};
    reload->source = server->source;
    worker_post(server->reader, &reload->job);
}
