// Decides on which member of a cluster a join is played. A join may wait here: for a beat that tells who has
// the room, or for the player's gear. A server on its own answers each at once.
#pragma once

#include "server/core/directory.h"

struct PendingJoin {
    Client *client;
    JoinMessage message;
    Name name;      // of its room, or empty
    Course *course; // a share, which keeps a published level in memory; or NULL
    int64_t began_at_us;
    int64_t advert;           // the first that is newer than the join
    bool claims;              // it would make the room
    int64_t gear_asked_at_us; // 0 until it is settled that the game is here
    PendingJoin *next;
};

// For a player who is in no room, and has no join waiting. It may free the client.
void joins_begin(Server *server, Client *client, const JoinMessage *message);
// Leaves the room, or gives up the join that waits.
void joins_leave(Server *server, Client *client);
void joins_update(Server *server);
