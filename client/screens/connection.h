// The way from a destination to a session: finding the address, and checking and remembering the server's
// key. It starts as {0}, owns its session and any server that it started, and borrows the profile and the
// scratch.
#pragma once

#include "client/play/session.h"
#include "client/screens/dial.h"

typedef struct {
    Destination destination;
    const Profile *profile;
    char name[NAME_SIZE]; // empty for a visitor, who shows the server no key of the player's
    PathScratch *scratch;
} ConnectionDef;

typedef struct {
    ConnectionDef def;
    Dial *dial;
    Session *session;     // NULL until the address is known
    SessionStatus status; // the session's, or what came before it
    bool key_known;
} Connection;

// Closes it first.
void connection_open(Connection *connection, const ConnectionDef *def);
void connection_close(Connection *connection);
void connection_update(Connection *connection, int64_t now_us, ControlSource source, void *context);

// It has stopped trying, and the status says why.
static inline bool connection_over(const Connection *connection) {
    return connection->dial && connection->status.state >= SESSION_KEY_CHANGED;
}
