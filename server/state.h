// What a server holds, and the functions that its files share. All of it belongs to the tick thread.
#pragma once

#include "server/catalog.h"
#include "server/log.h"
#include "server/server.h"
#include "server/web/web.h"
#include "server/worker.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/net/net.h"
#include "shared/net/rate.h"
#include "shared/protocol/codec.h"

enum { VISIT_US = 120 * SECOND_US }; // a visitor stays that long after asking

typedef struct Account Account;
typedef struct Admin Admin;
typedef struct Client Client;
typedef struct Member Member;
typedef struct Room Room;
typedef struct Ranking Ranking;
typedef struct Visit Visit;

// What a key has on this server. While anything uses it, it is newer than the database.
struct Account {
    PublicKey key;
    int32_t users;
    bool loaded;
    StoredPlayer stored;
    StoredBest *bests;
    int32_t best_count;
    bool gear_unsaved;
    Client *raiding; // the one connection that may change its gear
    Account *next;
};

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
    Name name;
    char name_note[NOTE_SIZE];
    uint64_t ticket;
    Account *account;
    Member *member; // NULL outside a room
    int32_t game;   // numbers the games that it has been sent
    int32_t queries;
    Allowance allowances[MESSAGE_KIND_COUNT], strikes;
    bool has_result;
    ResultMessage result; // the latest, for a player who comes back
    Client *next, *previous;
};

struct Server {
    const ConfigSource *source;
    Config config;
    Catalog catalog;
    Net *net;
    Web *web;
    Admin *admin;
    Inbox *inbox;
    Worker *writer, *reader, *loader;
    LevelCache level_cache; // the loader's
    PathScratch *scratch;
    BitWriter encoded, blobs[FRAMES_KEPT + 1];

    int64_t now_us, epoch_us, tick, published_at_us, started_at;
    int64_t lost_us; // in all, to stalls of its own
    bool stopping, published_idle;
    WebMetrics metrics;

    uint64_t last_client_id;
    int32_t player_count, room_count;
    Client *clients;
    Account *accounts;
    int32_t savings; // of progress, that the writer has
    int64_t saved_at_us;
    Room *rooms;
    Visit *visits;     // names not yet saved
    Ranking *rankings; // runs not yet saved
    Ban *bans;
    int32_t ban_count;
};

// ---- clients.c: connections

void clients_receive(Server *server);
void clients_expire(Server *server);
// NULL once it has gone.
Client *client_with_id(const Server *server, uint64_t id);
// Nothing is sent to a player who is away.
void client_send(Server *server, const Client *client, MessageKind kind, const void *body);
void client_refuse(Server *server, const Client *client, Refused what, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
void client_tell(Server *server, const Client *client, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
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
    return ban->by_address ? ban->host == client->address.host : key_equal(&ban->key, &client->key);
}

// ---- accounts.c

Account *account_open(Server *server, const PublicKey *key);
// Saves what is unsaved.
void account_close(Server *server, Account *account);
// NULL unless something uses it.
Account *account_of_key(const Server *server, const PublicKey *key);
void account_set_gear(Account *account, const Loadout *gear);
// Saves it too, ahead of whatever the writer is given next.
void account_tell_gear(Server *server, const Client *client);
void accounts_save_due(Server *server);
// NULL without a ranked run.
StoredBest *account_best(const Account *account, Mode mode, const Course *course);
void account_add_best(Account *account, const Course *course, const StoredBest *best, bool new_record);

// ---- requests.c: what a welcomed client may ask

void request_receive(Server *server, Client *client, const Message *message);

// ---- boards.c

void boards_query(Server *server, Client *client, const BoardQuery *query);
void boards_fetch_replay(Server *server, Client *client, uint64_t run);

// ---- reload.c

// To the store and the web page.
void server_publish_levels(Server *server);

// ---- os_admin.c

Admin *admin_start(Server *server, Error *error);
void admin_stop(Admin *admin);
