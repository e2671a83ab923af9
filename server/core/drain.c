#include "server/core/drain.h"

#include <string.h>

#include "server/core/state.h"

enum {
    RESULTS_US = 4 * SECOND_US,   // to hear and read how a game ended
    IDLE_RUN_US = 15 * SECOND_US, // a racer who does nothing for so long is not waited for
};

void drain_begin(Server *server) {
    if (server->drain.begun) return;
    server->drain.begun = server->cluster.hurry = true;
    server->directory.changes++;
    log_line("draining, with %d players; other servers: %d", server->clients.player_count,
             server->directory.count);
}

bool drain_is_done(const Server *server) {
    return server->clients.first == NULL && server->rankings.first == NULL &&
           server->accounts.first == NULL && worker_status(server->writer.worker).waiting == 0;
}

// Above all it takes everyone. Then it is near, and then it has the most space. 0 if it takes nobody.
static int64_t merit_of(const Server *server, const Sibling *sibling, const Room *room,
                        const Client *client) {
    int32_t space = int_clamp(sibling->entry.max_players - sibling->entry.players, 0, UINT16_MAX);
    int64_t taken = room == NULL && sibling_takes(sibling, client);
    if (room != NULL && sibling->rules[room->mode] == MODES[room->mode]->rules_version)
        FOR_EACH_MEMBER (member, room) taken += taken < space && sibling_takes(sibling, member->client);
    int64_t near = strcmp(sibling->entry.region, server->settings.region) == 0;
    return taken == 0 ? 0 : (taken * 2 + near) * (UINT16_MAX + 1) + space;
}

// For a room or, without one, for a client. May be NULL.
static Sibling *best_sibling(const Server *server, const Room *room, const Client *client) {
    Sibling *best = NULL;
    int64_t most = 0;
    for (int32_t i = 0; i < server->directory.count; i++) {
        int64_t merit = merit_of(server, &server->directory.siblings[i], room, client);
        if (merit <= most) continue;
        best = &server->directory.siblings[i];
        most = merit;
    }
    return best;
}

static void send_to(Server *server, Client *client, Sibling *to, bool follows) {
    bool counts = client->state == CLIENT_PLAYER && client->peer != NULL && !client->invited;
    if (client->invited) { // its invitation holds only here
        client_dismiss(server, client, REFUSED_HELLO, "Your bots do not move with the room. Add them again.");
    } else if (to != NULL && sibling_takes(to, client)) {
        Error why;
        error_set(&why,
                  server->drain.begun
                      ? "That server is closing, so you were moved to another (%s)."
                      : "Another server (%s) had a room of this name, and the two are now one.",
                  server_entry_label(&to->entry));
        to->entry.players += counts; // its next advert will say so too
        server->drain.moved += counts && server->drain.begun;
        client_move(server, client, to, follows, why.text);
    } else {
        server->drain.dismissed += counts;
        client_dismiss(server, client, REFUSED_FOR_NOW, "The server has stopped");
    }
}

void drain_send_away(Server *server, Client *client) {
    send_to(server, client, best_sibling(server, NULL, client), false);
}

bool drain_turns_away(Server *server, Client *client, const HelloMessage *hello) {
    if (!server->drain.begun) return false;
    FOR_EACH_CLIENT (other, &server->clients)
        if (other->member != NULL && other->ticket == hello->ticket) return false;
    drain_send_away(server, client);
    return true;
}

// Where the room would go now, or NULL. One that is only doubled goes whole or not at all.
static Sibling *destination(const Server *server, const Room *room) {
    const Directory *directory = &server->directory;
    const Sibling *holder = directory_holder(directory, directory_tag(directory, room->name.folded));
    bool merges = holder != NULL;
    FOR_EACH_MEMBER (member, room) merges = merges && sibling_takes(holder, member->client);
    if (merges) return &directory->siblings[holder - directory->siblings];
    return server->drain.begun ? best_sibling(server, room, NULL) : NULL;
}

static bool is_in_play(const Room *room) {
    if (room->phase == PHASE_LOBBY) return false;
    if (playlist_is_in_round(room)) return true;
    bool shared = MODES[room->mode]->shared;
    if (shared) return room->phase != PHASE_PODIUM && room->player_count > 0;
    FOR_EACH_MEMBER (member, room)
        if (member->awaited && room->context->clock->now_us - member->client->active_at_us < IDLE_RUN_US)
            return true;
    return false;
}

static void begin_closing(const Server *server, Room *room) {
    room->closing = true;
    room->closing_since_us = server->clock.now_us;
    room->in_play_at_us =
        room->phase == PHASE_LOBBY ? server->clock.now_us - RESULTS_US : server->clock.now_us;
    FOR_EACH_MEMBER (member, room) member->awaited = member_plays(member);
    if (room->phase == PHASE_LOBBY) return;
    room_announce(room, "%s when %s, or in %d minutes at most.%s",
                  !server->drain.begun ? "Another server has a room of this name. This one joins it"
                  : destination(server, room) != NULL ? "This server is closing. The room moves to another"
                                                      : "This server stops",
                  MODES[room->mode]->shared || room->playlist != NULL ? "this game has ended"
                                                                      : "the runs under way have ended",
                  DRAIN_SECONDS / 60, room->playlist != NULL ? " The playlist ends there." : "");
}

// Its owner opens it again, and so stays the owner. It frees the room.
static void move_room(Server *server, Room *room) {
    Sibling *to = destination(server, room);
    const Member *leader = room_owner(room);
    if (leader != NULL && !member_takes_part(leader)) leader = NULL;
    Client *clients[ROOM_SLOTS];
    bool follows[ROOM_SLOTS];
    int32_t count = 0;
    FOR_EACH_MEMBER (member, room) {
        follows[count] = leader != NULL ? member != leader : !member_takes_part(member);
        clients[count++] = member->client;
    }
    room_cut_short(room);
    for (int32_t i = 0; i < count; i++) send_to(server, clients[i], to, follows[i]);
}

// Gives whether it is still closing.
static bool close_room(Server *server, Room *room) {
    int64_t now_us = server->clock.now_us;
    if (!server->drain.begun && (!room->doubled || destination(server, room) == NULL)) {
        if (room->closing) room_announce(room, "The room stays on this server after all.");
        return room->closing = false;
    }
    if (!room->closing) begin_closing(server, room);
    if (now_us - room->closing_since_us < (int64_t)DRAIN_SECONDS * SECOND_US) {
        if (is_in_play(room)) room->in_play_at_us = now_us;
    } else if (room->phase == PHASE_PLAYING) {
        room_stop_game(room);
    }
    if (now_us - room->in_play_at_us < RESULTS_US) return true;
    move_room(server, room);
    return false;
}

void drain_update(Server *server) {
    if (!server->drain.begun && !server->directory.has_doubles) return;
    server->directory.has_doubles = false;
    for (Room *room = server->rooms.first, *next; room != NULL; room = next) {
        next = room->next;
        server->directory.has_doubles |= close_room(server, room);
    }
    if (!server->drain.begun) return;
    FOR_EACH_CLIENT (client, &server->clients)
        if (client->member == NULL && client->state >= CLIENT_VISITOR &&
            (client->account == NULL || !client->account->buying))
            drain_send_away(server, client);
}
