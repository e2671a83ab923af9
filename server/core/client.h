// Those who are connected, or whose place is kept, and how to speak to them.
#pragma once

#include "shared/net/net.h"
#include "shared/protocol/codec.h"

typedef struct Account Account;
typedef struct Client Client;
typedef struct Member Member;

typedef enum { CLIENT_GREETING, CLIENT_LOOKING_UP, CLIENT_VISITOR, CLIENT_PLAYER } ClientState;

struct Client {
    uint64_t id;
    ClientState state;
    NetPeer *peer; // NULL while the player is away and their place is kept
    PublicKey key;
    Address address;
    int64_t leave_at_us;  // 0 while it may stay
    int64_t active_at_us; // when the player last did anything
    bool bot, locked_out;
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
