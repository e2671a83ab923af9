// The parts of a server, and the functions that need several of them. All of it belongs to the tick thread.
#pragma once

#include "server/core/cluster.h"
#include "server/core/drain.h"
#include "server/core/law.h"
#include "server/core/log.h"
#include "server/core/ranking.h"
#include "server/core/rooms.h"
#include "server/core/server.h"
#include "server/store/devices.h"

enum { VISIT_US = 120 * SECOND_US }; // a visitor stays that long after asking
enum { FREEZE_RETRY_US = 2 * SECOND_US };
enum { SERVER_MAX_CARRIERS = 4, MAX_UPLOADS = 32 };

typedef struct Order Order;
typedef struct Visit Visit;

typedef struct {
    uint64_t client; // 0 while the place is free
    int64_t began_tick;
    Bytes bytes;
} Upload;

struct Server {
    ServerSettings settings;
    SiteFacts site; // set by whoever runs one
    Path data;
    Catalog loaded, catalog; // all its levels, and those that it offers now
    int32_t offers;          // counts the changes of the second
    bool owes_welcomes;      // some players have yet to hear of one
    ServerClock clock;
    int64_t epoch_us; // of tick 0
    bool stopping;
    KeyPair key;
    int32_t carrier_count;
    Net *carriers[SERVER_MAX_CARRIERS];
    StoreQueue writer, reader, chores; // the last has no store
    Clients clients;
    Accounts accounts;
    Rankings rankings;
    Rooms rooms;
    Visit *visits; // names not yet saved
    Cluster cluster;
    Directory directory;
    Drain drain;
    Law law;
    int64_t advanced_at_us;
    bool advancing; // the writer is moving the cups on
    Upload uploads[MAX_UPLOADS];
    Allowances *allowances; // of addresses; NULL until one is needed
    // Set by whoever has a settings file. It ends with order_resume().
    void (*reload)(void *context, Order *order);
    void *reload_context;
};

// Of all its carriers.
NetTotals server_traffic(const Server *server);
void server_finish_jobs(const Server *server);

// ---- limits.c

extern const SlowRate GUESSES; // at codes

// Takes from what the client's address is allowed at that rate, which scales with max_per_address.
bool server_allow(Server *server, const Client *client, const SlowRate *rate);
// Gives that back.
void server_forgive(Server *server, const Client *client, const SlowRate *rate);
// In groups of four, where it is to be read out or typed.
CodeText code_random(int32_t letters, bool grouped);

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
// Turns away those whom a slow database has kept waiting.
void greeting_expire(Server *server);
void greeting_send_welcome(Server *server, Client *client, bool resumed);
void greeting_dismiss_banned(Server *server, Client *client, const Act *ban);

// ---- recheck.c

void recheck_player(Server *server, const Client *client);
// Every player with that key, as their own or their account's.
void recheck_key(Server *server, const PublicKey *key);
void dismiss_erased(Server *server, Client *client, const char *why);

// ---- cluster.c

// Begins a beat if one is due.
void cluster_update(Server *server);
// INT64_MAX if none is to begin.
int64_t cluster_next_beat_us(const Server *server);

// ---- names.c

// What the store says of the name that a player asks for.
typedef struct {
    Name name;
    Likeness likeness;
    PublicKey owner;
    bool owned, resembles; // it has an owner; it looks like one that another key owns
    bool unclaimable;      // a shared database could not be asked for it
    char asked[NAME_SIZE]; // to note for a linked key, where that is new; else empty
} NameFacts;

// On the reader's thread. A linked key takes its account's name, until it asks for another than before.
bool names_look_up(Store *store, const KeyOwner *owner, const StoredPlayer *player, NameFacts *facts,
                   Error *error);
// Whether it would be theirs, but has no owner yet.
bool names_would_claim(const Server *server, const Client *client, const StoredPlayer *player,
                       const NameFacts *facts);
// Gives the client its name, and saves the visit.
void names_give(Server *server, Client *client, const NameFacts *facts);

// ---- requests.c: what a welcomed client may ask

void request_receive(Server *server, Client *client, Message *message);
// The second half, once the levels that it names are there.
void request_act(Server *server, Client *client, const Message *message);

// ---- guests.c: the published levels in use

// Gives true where the message must wait, and is acted on later.
bool guests_hold(Server *server, Client *client, Message *message);
void guests_forget_messages(Client *client);
// After that level has changed in the store; or with NULL, after any may have.
void guests_refresh(Server *server, const char *code);
void guests_sweep(Server *server);
// For a client who is pressing keys in a room.
void guests_note_play(Server *server, Client *client);

// ---- chat.c

void chat_receive(Server *server, const Client *client, const ChatMessage *said);
// The last lines that the client heard from that player.
void chat_recall(const Client *client, const PublicKey *speaker, char lines[REPORT_LINES_SIZE]);

// ---- orders/

void orders_receive(Server *server, Client *client, const OrderMessage *said);
// Answers one without carrying it out.
void orders_answer(const Client *client, const OrderMessage *said, AnswerKind kind, const char *text);
void uploads_receive(Server *server, const Client *client, const UploadMessage *message);

// ---- boards.c

void boards_query(Server *server, Client *client, const BoardQuery *query);
void boards_fetch_replay(Server *server, Client *client, uint64_t run);

// ---- changes.c

// So that a level which has moved keeps its boards.
void server_tell_store_of_levels(Server *server);
// Fills the catalog from the levels that are loaded, and tells the players.
void server_offer_levels(Server *server);
// Tells a few more players of those levels.
void server_renew_welcomes(Server *server);
// Takes it over, and puts it into effect.
void server_take_law(Server *server, Law *law);
// Of an account's key, and of a client.
bool server_is_owner(const Server *server, const PublicKey *key);
Power server_power(const Server *server, const PublicKey *key);
Power client_power(const Server *server, const Client *client);
// Opens and ends cups, and changes the daily levels once the day has. Making one reads no file, and takes a
// small part of a tick.
void server_follow_calendar(Server *server);

// ---- purchases.c

void purchase_make(Server *server, Client *client, int32_t ware);
