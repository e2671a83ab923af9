// Finding a server's address off the drawing thread: by looking up its name, or by starting it.
#pragma once

#include "client/screens/own_server.h"
#include "client/screens/settings.h"
#include "shared/net/net.h"

typedef enum { SERVER_SOLO, SERVER_HOSTED, SERVER_REMOTE } ServerKind;

typedef struct {
    ServerKind kind;
    char address[SERVER_ADDRESS_SIZE]; // of a remote one, as typed
    char name[NAME_SIZE];              // of a hosted one
    char password[PASSWORD_SIZE];
} Destination;

typedef struct {
    bool found;
    NetConnect connect;
    Address address;
    Error error;
} DialResult;

typedef struct Dial Dial;

Dial *dial_start(const Destination *destination, const Profile *profile);
// Every frame. It runs the server that it started, and gives NULL until the address is known.
const DialResult *dial_update(Dial *dial, int64_t now_us);
// Stops the server that it started. It does not wait for a name that is still being looked up.
void dial_end(Dial *dial);
