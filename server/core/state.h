// The parts of a server, and the functions that need several of them. All of it belongs to the tick thread.
#pragma once

#include "server/core/log.h"
#include "server/core/ranking.h"
#include "server/core/rooms.h"
#include "server/core/server.h"

enum { VISIT_US = 120 * SECOND_US }; // a visitor stays that long after asking
enum { SERVER_MAX_CARRIERS = 4 };

typedef struct Visit Visit;

struct Server {
    ServerSettings settings;
    SiteFacts site; // set by whoever runs one
    Catalog catalog;
    ServerClock clock;
    int64_t epoch_us; // of tick 0
    bool stopping;
    KeyPair key;
    int32_t carrier_count;
    Net *carriers[SERVER_MAX_CARRIERS];
    StoreQueue writer, reader;
    Clients clients;
    Accounts accounts;
    Rankings rankings;
    Rooms rooms;
    Visit *visits; // names not yet saved
    Ban *bans;
    int32_t ban_count;
};

// Of all its carriers.
NetTotals server_traffic(const Server *server);

// ---- connections.c

void connections_receive(Server *server, Net *net);
void connections_expire(Server *server);
// Tells it why, and frees it.
void client_dismiss(Server *server, Client *client, Refused what, const char *why);
void client_remove(Server *server, Client *client);

// ---- places.c: who gives way to whom

// Ends the other connections of the client's key that have gone quiet, as one does when its game crashes.
void places_drop_stale(Server *server, const Client *client);
// For one more player. Gives false where the server is full of people who are playing.
bool places_make_room(Server *server, const Client *newcomer);

// ---- greeting.c: from hello to welcome

void greeting_receive(Server *server, Client *client, const HelloMessage *hello);
void greeting_send_welcome(Server *server, const Client *client, bool resumed);
void greeting_dismiss_banned(Server *server, Client *client, const Ban *ban);

static inline bool ban_covers(const Ban *ban, const Client *client) {
    return ban->by_address ? ip_same_network(ban->host, client->address.host)
                           : key_equal(&ban->key, &client->key);
}

// ---- requests.c: what a welcomed client may ask

void request_receive(Server *server, Client *client, const Message *message);

// ---- boards.c

void boards_query(Server *server, Client *client, const BoardQuery *query);
void boards_fetch_replay(Server *server, Client *client, uint64_t run);

// ---- changes.c

// So that a level which has moved keeps its boards.
void server_tell_store_of_levels(Server *server);
// Changes the daily levels once the day has. Making one reads no file, and takes a small part of a tick.
void server_follow_calendar(Server *server);

// ---- purchases.c

void purchase_make(Server *server, Client *client, int32_t ware);
