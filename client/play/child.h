// A server that the game starts for itself, and that ends with it.
#pragma once

#include "client/play/profile.h"
#include "shared/net/address.h"

typedef struct ChildServer ChildServer;

typedef struct {
    const Profile *profile; // its data is kept in this folder, and it offers the levels in its levels/
    bool hosted; // others may join: every interface and the usual port, not loopback and a free one
    const char *name, *password; // of a hosted one; either may be NULL
} ChildServerDef;

// Returns once the server listens, or with the reason that it gave for not starting.
ChildServer *child_server_start(const ChildServerDef *def, Error *error);
Address child_server_address(const ChildServer *child);
// Waits for it to save what it holds.
void child_server_stop(ChildServer *child);
