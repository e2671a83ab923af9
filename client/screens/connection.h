// The way from a destination to a session: finding the address, and checking and remembering the server's
// key. It starts as {0}, owns its session and any server that it started, and borrows the profile and the
// scratch.
#pragma once

#include "client/play/crew.h"
#include "client/play/profile.h"
#include "client/screens/downloads.h"
#include "client/screens/settings.h"
#include "shared/base/href.h"

typedef enum { SERVER_SOLO, SERVER_HOSTED, SERVER_REMOTE } ServerKind;

typedef struct {
    ServerKind kind;
    char address[SERVER_ADDRESS_SIZE]; // of a remote one, as typed
    char name[NAME_SIZE];              // of a hosted one
    char password[PASSWORD_SIZE];
} Destination;

enum { PAGE_ADDRESS_SIZE = 512, QR_MAX_SIDE = 77 };

typedef struct {
    int side; // in modules; 0 where there is no code
    bool dark[QR_MAX_SIDE][QR_MAX_SIDE];
} QrCode;

typedef struct {
    bool found;
    char name[SERVER_ADDRESS_SIZE]; // to show in place of the address, or ""
    const char *advice;             // what else to check when it does not answer, or NULL
    NetConnect connect;
    Address address;
    Error error;
    char page[PAGE_ADDRESS_SIZE];         // in a browser, the URL that leads to this server; else empty
    char local_host[sizeof(AddressText)]; // of a hosted one, on its network
    void (*make_qr)(const char *text, QrCode *qr); // or NULL
} FoundServer;

// How this build reaches a destination.
typedef struct {
    void *(*start)(const Destination *destination, const Profile *profile);
    // Every frame. It runs any server that it started, and gives NULL until the address is known.
    const FoundServer *(*update)(void *search, int64_t now_us);
    void (*end)(void *search);
    // Rewrites what was typed or pasted as the address that is kept: without a password or a query.
    void (*spell)(char address[SERVER_ADDRESS_SIZE]);
} ServerFinder;

typedef struct {
    Destination destination;
    const ServerFinder *finder;
    const Profile *profile;
    char name[NAME_SIZE]; // empty for a visitor, who shows the server no key of the player's
    PathScratch *scratch;
} ConnectionDef;

typedef struct {
    ConnectionDef def;
    void *search;                   // the finder's
    const FoundServer *found;       // and so is this, once there is a session
    void *next_search;              // for the member that the session has moved to, until it is found
    bool was_drained;               // moved on by a server that was about to stop
    const char *news;               // for one update: why it has moved; else NULL
    Session *session;               // NULL until the address is known
    SessionStatus status;           // the session's, or what came before it
    bool key_known, welcome_is_new; // the second for one update
    int64_t welcomed_at_us;
    uint64_t first_record; // the run with which the server offered a recovery code, or 0
    bool offers_recovery;  // until the player has asked for one
    Downloads downloads;
    Crew crew; // the player's own bots
} Connection;

// Closes it first.
void connection_open(Connection *connection, const ConnectionDef *def);
void connection_close(Connection *connection);
void connection_update(Connection *connection, int64_t now_us, ControlSource source, void *context);

// It has stopped trying, and the status says why.
static inline bool connection_over(const Connection *connection) {
    return connection->search && connection->status.state >= SESSION_KEY_CHANGED;
}

static inline bool connection_solo(const Connection *connection) {
    return connection->def.destination.kind == SERVER_SOLO;
}
