// The server inside the game, for solo play and for "Host a game". Its player reaches it through memory.
#pragma once

#include "client/play/profile.h"
#include "shared/net/address.h"
#include "shared/protocol/messages.h"

typedef struct OwnServer OwnServer;

typedef struct {
    const Profile *profile;      // its data is kept in this folder, and it offers the levels in its levels/
    bool hosted;                 // others may join, once hosting.c has opened it to them
    const char *name, *password; // of a hosted one
} OwnServerDef;

// Loads the levels and opens the scores, which takes a moment. Any thread may do that.
OwnServer *own_server_create(const OwnServerDef *def, Error *error);
// Gives the address for memory_net_connect(). From here on it belongs to the thread of the sessions.
bool own_server_listen(OwnServer *own, int64_t now_us, Address *address, Error *error);
struct Server *own_server_core(const OwnServer *own);
void own_server_update(OwnServer *own, int64_t now_us);
// Sees its guests out, and saves what it holds.
void own_server_destroy(OwnServer *own);

// The player's bests in races, from its scores, without starting it. Gives how many; the caller frees them.
// None while it runs, or where it would not start.
int32_t own_server_bests(const Profile *profile, FormerBest **bests);
