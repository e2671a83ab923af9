// New settings, levels and rulings for a running server.
#include <string.h>

#include "server/core/state.h"

enum { WELCOMES_A_TICK = 8 }; // each lists every level, and thousands at once would stall the games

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
    const Catalog *catalog = &server->loaded;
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

// The built-in levels are never a cup's secret: everyone has them, and their absence would tell.
void server_offer_levels(Server *server) {
    Catalog *offered = &server->catalog;
    catalog_clear(offered);
    offered->day = server->loaded.day;
    for (int32_t i = 0; i < server->loaded.count; i++) {
        Course *course = server->loaded.courses[i];
        if (course->from_host ? !law_hides(&server->law, course->id) : server->settings.built_in_levels)
            offered->courses[offered->count++] = course_share(course);
    }
    server->offers++;
    FOR_EACH_CLIENT (client, &server->clients) client->owed_welcome = client->state == CLIENT_PLAYER;
    server_renew_welcomes(server);
}

void server_renew_welcomes(Server *server) {
    int32_t sent = 0;
    FOR_EACH_CLIENT (client, &server->clients) {
        if (!client->owed_welcome) continue;
        if (sent++ == WELCOMES_A_TICK) break;
        client->owed_welcome = false;
        greeting_send_welcome(server, client, true);
        // A roster names levels by their places in the welcome.
        if (client->member != NULL) client->member->room->roster_changed = true;
    }
    server->owes_welcomes = sent > WELCOMES_A_TICK;
}

bool server_is_owner(const Server *server, const PublicKey *key) {
    PublicKey owner;
    return key_from_text(server->settings.owner, &owner) && key_equal(&owner, key);
}

Power server_power(const Server *server, const PublicKey *key) {
    if (server_is_owner(server, key)) return POWER_HOST;
    const Act *grant = law_ruling(&server->law, ACT_POWER, key_to_text(key).text, 0);
    return grant != NULL ? (Power)int_clamp(grant->value, POWER_PLAYER, POWER_HOST) : POWER_PLAYER;
}

Power client_power(const Server *server, const Client *client) {
    if (client->state != CLIENT_PLAYER || client->invited) return POWER_VISITOR;
    return server_is_owner(server, &client->device) ? POWER_HOST : server_power(server, &client->key);
}

static void announce_cups(const Server *server, const Law *before) {
    for (const Cup *old = before->cups; old != NULL && old < before->cups + before->cup_count; old++) {
        const char *news = server->clock.unix_seconds() >= old->ends_at ? "is over" : "is cancelled";
        for (int32_t i = 0; i < server->law.cup_count; i++)
            if (server->law.cups[i].id == old->id)
                news = server->law.cups[i].phase != old->phase ? "is open" : NULL;
        if (news == NULL) continue;
        log_line("the cup %s %s", old->name, news);
        FOR_EACH_CLIENT (client, &server->clients)
            if (client->state == CLIENT_PLAYER) client_tell(client, "The cup %s %s.", old->name, news);
    }
}

static bool cups_differ(const Law *a, const Law *b) {
    bool differ = a->cup_count != b->cup_count;
    for (int32_t i = 0; !differ && i < a->cup_count; i++)
        differ = a->cups[i].id != b->cups[i].id || a->cups[i].phase != b->cups[i].phase;
    return differ;
}

static bool is_expelled(const Server *server, const Client *client, const Law *before) {
    if (server->settings.admission != ADMISSION_INVITED || client_power(server, client) != POWER_PLAYER)
        return false;
    KeyText key = key_to_text(&client->key);
    return law_ruling(before, ACT_ADMIT, key.text, 0) != NULL &&
           law_ruling(&server->law, ACT_ADMIT, key.text, 0) == NULL;
}

void server_take_law(Server *server, Law *law) {
    Law before = server->law;
    server->law = *law;
    *law = (Law){0};
    int64_t now = server->clock.unix_seconds();
    FOR_EACH_CLIENT (client, &server->clients) {
        const Act *ban = client->state != CLIENT_GREETING ? law_ban(&server->law, client, now) : NULL;
        if (ban != NULL)
            greeting_dismiss_banned(server, client, ban);
        else if (is_expelled(server, client, &before))
            client_dismiss(server, client, REFUSED_HELLO, "You are no longer admitted to this server.");
        else if (client->state == CLIENT_PLAYER && client_power(server, client) != client->told_power)
            greeting_send_welcome(server, client, true);
    }
    if (cups_differ(&before, &server->law)) {
        server_offer_levels(server);
        guests_refresh(server, NULL);
        for (Room *room = server->rooms.first; room != NULL; room = room->next)
            if (room->outdated || catalog_course(&server->catalog, room->course->id) == NULL)
                room_check_level(room);
        announce_cups(server, &before);
    }
    law_clear(&before);
}

typedef struct {
    StoreJob job;
    Server *server;
    int64_t now, settled_at;
    Law law;
} Advance;

static bool advance_cups(void *job, Store *store, Error *error) {
    Advance *advance = job;
    return law_load(store, advance->now, advance->settled_at, &advance->law, error);
}

static void finish_advance(void *job) {
    Advance *advance = job;
    advance->server->advancing = advance->job.failed; // for good, so it is not tried each tick
    if (!advance->job.failed) server_take_law(advance->server, &advance->law);
    law_clear(&advance->law);
    free(advance);
}

void server_follow_calendar(Server *server) {
    int64_t now = server->clock.unix_seconds();
    bool may_freeze =
        server->law.unfrozen && server->clock.now_us - server->advanced_at_us >= FREEZE_RETRY_US;
    if (!server->advancing && !server->stopping && (may_freeze || now >= law_next_moment(&server->law))) {
        Advance *advance = memory_alloc(1, sizeof *advance);
        *advance = (Advance){{.call = advance_cups, .job.finish = finish_advance, .insists = true},
                             server,
                             now,
                             rankings_settled_at(&server->rankings, now),
                             {0}};
        server->advanced_at_us = server->clock.now_us;
        server->advancing = true;
        store_job_post(&server->writer, &advance->job);
    }
    int32_t today = clock_day(&server->clock);
    if (today == server->loaded.day) return;
    catalog_set_day(&server->loaded, today);
    server_offer_levels(server);
    for (Room *room = server->rooms.first; room != NULL; room = room->next)
        if (room->course->day != 0) room_check_level(room);
}

bool server_change(Server *server, const ServerSettings *settings, Catalog *catalog, Error *error) {
    if (server->stopping) return error_set(error, "the server is stopping");
    catalog_keep_broken(catalog, &server->loaded);
    catalog_keep_day(catalog, &server->loaded);
    if (!catalog_check_rotation(catalog, settings->rotation, error)) return false;
    server->settings = *settings;
    catalog_clear(&server->loaded);
    server->loaded = *catalog;
    catalog->count = 0;
    for (int32_t i = 0; i < server->carrier_count; i++)
        net_set_limits(server->carriers[i], settings->max_players + SPARE_PEERS, settings->max_per_address);
    server_offer_levels(server);
    for (Room *room = server->rooms.first; room != NULL; room = room->next) room_check_level(room);
    server_tell_store_of_levels(server);
    return true;
}
