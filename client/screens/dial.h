// Finding a server's address off the drawing thread: by looking up its name, or by starting it.
#pragma once

#include "client/play/child.h"
#include "client/screens/settings.h"

typedef enum { SERVER_SOLO, SERVER_HOSTED, SERVER_REMOTE } ServerKind;

typedef struct {
    ServerKind kind;
    char address[SERVER_ADDRESS_SIZE]; // of a remote one, as typed
    char name[NAME_SIZE];              // of a hosted one
    char password[PASSWORD_SIZE];
} Destination;

typedef struct {
    bool found;
    Address address;
    Error error;
} DialResult;

typedef struct Dial Dial;

Dial *dial_start(const Destination *destination, const Profile *profile);
// NULL until it is known.
const DialResult *dial_result(Dial *dial);
// Stops the server that it started. It does not wait for an address that is still being found.
void dial_end(Dial *dial);
