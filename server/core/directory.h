// What the members of a cluster know of each other: where each is reached, and which rooms it has. A room's
// name or a game travels as a tag, a hash under the cluster's secret key, so that an advert gives no code
// away. All of it belongs to the tick thread.
#pragma once

#include "server/core/client.h"
#include "server/core/cluster.h"
#include "server/core/server.h"

enum { CARRIER_GAME, CARRIER_SITE }; // a member's carriers, in their order

typedef struct {
    int32_t count;
    uint64_t *sorted;
} Tags;

// Another member.
typedef struct {
    ServerEntry entry; // with its UDP address
    char site[SITE_ADDRESS_SIZE];
    int32_t rules[MODE_LIMIT];
    Tags rooms, claims; // the names that it has, and those that it is about to give
    Tags offers;        // the games at which it has people, and space
    int32_t listed_count;
    RoomEntry *listed;
} Sibling;

typedef struct {
    int32_t count;
    Sibling *siblings;
    int32_t changes;            // of what a list would show
    int64_t described, learned; // counts of adverts: those made, and those that a beat has answered
    int64_t unanswered_since_us, learned_at_us;
    Tags rooms; // of the last advert
    uint8_t tag_key[16];
    PendingJoin *pending;
    bool warned, has_doubles;
} Directory;

// This member's advert. The caller frees it.
Bytes directory_describe(Server *server);
// After each beat that ends, with all other live members. They are lent.
void directory_learn(Server *server, const Advert *others, int32_t count);
void directory_clear(Server *server);
// With each update: forgets what is stale, and moves on the joins and the rooms that wait.
void directory_update(Server *server);

// Never 0.
uint64_t directory_tag(const Directory *directory, const char *text);
bool tags_hold(Tags tags, uint64_t tag);
// The member whose room of that name is the one to stay, or NULL.
const Sibling *directory_holder(const Directory *directory, uint64_t tag);
// This member as the others see it, without its rooms.
Sibling directory_self(const Server *server);
// Adds all members, if there are others, and the others' rooms.
void directory_list(const Server *server, bool by_site, RoomsMessage *list);

// Whether that client can get there, and would be let in.
bool sibling_takes(const Sibling *sibling, const Client *client);
// Tells the client to go on there, and frees it.
void client_move(Server *server, Client *client, const Sibling *to, bool follows, const char *why);
