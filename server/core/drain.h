// Moving whole rooms to another member: all of them when this server drains, and any whose name another
// member has too. Such a room is closing: it plays its game to the end, and begins no other.
#pragma once

#include "server/core/directory.h"

enum { DRAIN_SECONDS = 300 }; // after which a game is cut short

typedef struct {
    bool begun;
    int32_t moved, dismissed; // players who were sent to another member, and those who had none to go to
} Drain;

// It lasts until the server stops.
void drain_begin(Server *server);
// Whether everyone has gone, and all is saved.
bool drain_is_done(const Server *server);
void drain_update(Server *server);
// To the best member, or else as a stop does. It frees the client.
void drain_send_away(Server *server, Client *client);
// Does so, and gives true, for a newcomer to a draining server. A player with a place may come back to it.
bool drain_turns_away(Server *server, Client *client, const HelloMessage *hello);
