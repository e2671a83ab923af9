#include "server/core/joins.h"

#include <string.h>

#include "server/core/state.h"

enum {
    BEAT_PATIENCE_US = 2 * SECOND_US,
    FOLLOW_PATIENCE_US = 3 * SECOND_US,
    GEAR_PATIENCE_US = 4 * SECOND_US,
    NEAR_MS = 40, // pings that differ by no more are as good as each other
};

static void forget(Server *server, Client *client) {
    PendingJoin *join = client->joining, **link = &server->directory.pending;
    if (join == NULL) return;
    while (*link != join) link = &(*link)->next;
    *link = join->next;
    client->joining = NULL;
    course_release(join->course);
    free(join);
}

void joins_leave(Server *server, Client *client) {
    forget(server, client);
    rooms_leave(&server->rooms, client);
}

static void refuse(Server *server, Client *client, const char *why) {
    client_refuse(client, REFUSED_JOIN, "%s", why);
    forget(server, client);
}

static void join_here(Server *server, PendingJoin *join) {
    if (rooms_join(&server->rooms, join->client, join->message))
        forget(server, join->client);
    else if (join->gear_asked_at_us == 0)
        join->gear_asked_at_us = server->clock.now_us;
}

static void await_gear(Server *server, PendingJoin *join) {
    if (join->client->account->held)
        join_here(server, join);
    else if (server->clock.now_us - join->gear_asked_at_us >= GEAR_PATIENCE_US)
        refuse(server, join->client,
               "Your progress is in a game on another server, or cannot be fetched just now. Leave that "
               "game, or try again soon.");
    else
        join->client->account->wanted = true;
}

// Or -1.
static int32_t measured_ms(const JoinMessage *join, uint64_t server) {
    for (int32_t i = 0; i < join->ping_count; i++)
        if (join->pings[i].server == server) return join->pings[i].ms;
    return -1;
}

// How much further that member is than this one. Until the client has measured it, its region must tell.
static int32_t detour_ms(const Server *server, const JoinMessage *join, const Sibling *sibling) {
    int32_t here = measured_ms(join, server->cluster.member), there = measured_ms(join, sibling->entry.id);
    if (here >= 0 && there >= 0) return there - here;
    return strcmp(sibling->entry.region, server->settings.region) == 0 ? 0 : PING_MAX_MS;
}

// The nearest with people at that game, if it is about as near as this one. Company here is left only for a
// member that is clearly nearer.
static const Sibling *better_match(Server *server, const Client *client, const JoinMessage *join) {
    if (client->bot || join->hops > 0 || join->secret != 0 || join->spectate != 0 || join->existing != 0)
        return NULL;
    bool has_company = false;
    uint64_t game = rooms_game_sought(&server->rooms, client, join, &has_company);
    const Sibling *best = NULL;
    int32_t limit_ms = has_company ? -NEAR_MS : NEAR_MS + 1;
    for (int32_t i = 0; i < server->directory.count; i++) {
        const Sibling *sibling = &server->directory.siblings[i];
        int32_t detour = detour_ms(server, join, sibling);
        if (detour >= limit_ms || !sibling_takes(sibling, client) || !tags_hold(sibling->offers, game))
            continue;
        best = sibling;
        limit_ms = detour;
    }
    return best;
}

static void send_to_room(Server *server, PendingJoin *join, const Sibling *holder) {
    Error why;
    bool goes = sibling_takes(holder, join->client) && join->message.hops < JOIN_MAX_HOPS;
    const ServerEntry *entry = &holder->entry;
    error_set(&why, "That room is on another server (%s)%s.", server_entry_label(&holder->entry),
              goes                                   ? ""
              : entry->draining != 0                 ? ", which is closing. Try again when its game has ended"
              : entry->players >= entry->max_players ? ", which is full"
                                                     : ", which cannot be reached from here");
    if (goes)
        client_move(server, join->client, holder, false, why.text);
    else
        refuse(server, join->client, why.text);
}

// The member with the lowest id that is about to make that room, or NULL.
static const Sibling *claimant(const Directory *directory, uint64_t tag) {
    for (int32_t i = 0; i < directory->count; i++)
        if (tags_hold(directory->siblings[i].claims, tag)) return &directory->siblings[i];
    return NULL;
}

// Gives whether one can be hoped for.
static bool ask_for_beat(Server *server) {
    const Directory *directory = &server->directory;
    if (directory->learned < directory->described)
        return server->clock.now_us - directory->unanswered_since_us < BEAT_PATIENCE_US;
    server->cluster.hurry = true;
    return true;
}

// A name is claimed in one beat before it is given. Of two members that claim it at once, at least one sees
// the other's claim, and waits to see what comes of it; if both do, the higher id withdraws.
static void seek_room(Server *server, PendingJoin *join) {
    const Directory *directory = &server->directory;
    int64_t waited_us = server->clock.now_us - join->began_at_us;
    uint64_t tag = directory_tag(directory, join->name.folded);
    const Sibling *holder = directory_holder(directory, tag), *rival = claimant(directory, tag);
    if (rival != NULL && rival->entry.id < server->cluster.member) join->claims = false;
    bool fresh = directory->learned >= join->advert;
    // A member that sent the player here, or that drains, may have given the room up since its advert.
    bool sender = holder != NULL && holder->entry.id == join->message.sent_by;
    bool draining = holder != NULL && holder->entry.draining != 0;
    bool given_up = fresh ? sender && draining : sender || draining;
    if (holder == NULL || sender || draining) {
        if (join->message.follows != 0 && waited_us < FOLLOW_PATIENCE_US) return;
        bool unsure = !fresh || rival != NULL || (holder != NULL && !given_up);
        if (unsure && waited_us < BEAT_PATIENCE_US && ask_for_beat(server)) return;
    }
    if (holder != NULL && !given_up) {
        send_to_room(server, join, holder);
        return;
    }
    // A room that has moved here stays together, even without its level.
    if (join->message.sent_by != 0 && join->course == NULL) join->message.level[0] = '\0';
    join_here(server, join);
}

static void move_on(Server *server, PendingJoin *join) {
    if (server->drain.begun)
        drain_send_away(server, join->client);
    else if (join->gear_asked_at_us != 0)
        await_gear(server, join);
    else if (join->name.folded[0] == '\0' || room_named(&server->rooms, &join->name) != NULL)
        join_here(server, join);
    else
        seek_room(server, join);
}

void joins_begin(Server *server, Client *client, const JoinMessage *message) {
    Directory *directory = &server->directory;
    if (message->practice.size > 0 && server->settings.solo) {
        rooms_join(&server->rooms, client, *message);
        return;
    }
    const Sibling *match =
        message->room[0] == '\0' && directory->count > 0 ? better_match(server, client, message) : NULL;
    if (match != NULL) {
        Error why;
        error_set(&why, "People are playing this on another server (%s).", server_entry_label(&match->entry));
        client_move(server, client, match, false, why.text);
        return;
    }
    PendingJoin *join = client->joining = memory_alloc(1, sizeof *join);
    *join = (PendingJoin){.client = client,
                          .message = *message,
                          .course = catalog_course(&server->catalog, message->level),
                          .began_at_us = server->clock.now_us,
                          .advert = directory->described + 1,
                          .next = directory->pending};
    directory->pending = join;
    if (join->course != NULL) course_share(join->course);
    // One that brings a level is refused at once, while its bytes are still there.
    if (!server->cluster.shared || client->invited || message->practice.size > 0 ||
        !name_parse(message->room, &join->name, &(Error){0}))
        join->name = (Name){0};
    join->claims = join->name.folded[0] != '\0' && message->existing == 0 && message->spectate == 0;
    move_on(server, join);
}

void joins_update(Server *server) {
    for (PendingJoin *join = server->directory.pending, *next; join != NULL; join = next) {
        next = join->next;
        move_on(server, join);
    }
}
