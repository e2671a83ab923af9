// Those who are connected, or whose place is kept, and how to speak to them.
#pragma once

#include "server/store/moderation.h"
#include "shared/net/net.h"
#include "shared/protocol/codec.h"

typedef struct Account Account;
typedef struct Client Client;
typedef struct Heard Heard;
typedef struct Member Member;
typedef struct PendingJoin PendingJoin;
typedef struct WaitingMessage WaitingMessage;

enum { CLIENT_MAX_QUERIES = 16 }; // that the store is answering, by weight

typedef enum { CLIENT_GREETING, CLIENT_LOOKING_UP, CLIENT_VISITOR, CLIENT_PLAYER } ClientState;

struct Client {
    uint64_t id;
    ClientState state;
    NetPeer *peer;         // NULL while the player is away and their place is kept
    PublicKey key, device; // of its account and of its connection, which differ where it is linked
    Address address;
    int64_t leave_at_us;  // 0 while it may stay
    int64_t active_at_us; // when the player last did anything
    bool bot, locked_out;
    bool by_site;              // it came through the site, as a browser does
    bool invited;              // a player's own bot: it owns no name, and nothing of it is stored
    int32_t rules[MODE_LIMIT]; // its version of each mode's; 0 for a mode that it lacks
    Name name;
    char name_note[NOTE_SIZE];
    Outfit outfit;
    uint64_t ticket;
    Account *account;
    Member *member; // NULL outside a room
    int32_t game;   // numbers the games that it has been sent
    int32_t queries;
    Power told_power;
    bool owed_welcome;       // the levels or settings have changed since its last
    Heard *heard;            // chat.c
    WaitingMessage *waiting; // guests.c
    PendingJoin *joining;    // joins.c
    int64_t played;          // the published level that it was last noted on
    Allowance allowances[MESSAGE_KIND_COUNT], strikes;
    bool has_result;
    ResultMessage result; // the latest, for a player who comes back
    BitWriter *encoder;   // shared by all
    Client *next, *previous;
};

typedef struct {
    Client *first;
    uint64_t last_id;
    int32_t player_count;
    BitWriter encoder;
} Clients;

// The body may remove the client that it is given.
#define FOR_EACH_CLIENT(client, clients)                       \
    for (Client * (client) = (clients)->first, *next_##client; \
         (client) != NULL && (next_##client = (client)->next, true); (client) = next_##client)

// NULL once it has gone.
Client *client_with_id(const Clients *clients, uint64_t id);
// Whether it and the server have that mode under the same rules, and otherwise which to update.
bool client_can_play(const Client *client, int32_t mode, Error *error);
// Nothing is sent to a player who is away.
void client_send(const Client *client, MessageKind kind, const void *body);
void client_refuse(const Client *client, Refused what, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void client_tell(const Client *client, const char *format, ...) __attribute__((format(printf, 2, 3)));
// The news, with how long the ruling lasts and its reason.
void client_tell_ruling(const Client *client, const char *news, const Act *ruling, int64_t now);
void clients_tell_moderators(const Clients *clients, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
