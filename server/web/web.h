// The server's web page, JSON, CSV and metrics: read-only, on a thread and a store connection of their own.
// The tick thread publishes what is not in the store. Each call copies its arguments and swaps a pointer, so
// it never waits on an HTTP client. Every function but web_listen() does nothing with a NULL Web.
#pragma once

#include "server/store/store.h"
#include "server/web/proxy.h"
#include "shared/net/net.h"
#include "shared/protocol/messages.h"

typedef struct Web Web;

// Listens over TCP, and opens a reader beside that store. Host 0 is all of the machine's
// addresses, IPv4 and IPv6, and port 0 takes a free one.
Web *web_start(Address address, const Store *store, Error *error);
// Opens /socket to players, once: `def` is server_listen_def() with the address that the game is bound to,
// and the Net is for server_add_carrier(). Stop the Web before that Net is destroyed. NULL comes with the
// cause.
Net *web_listen(Web *web, const NetListenDef *def, int64_t now_us, Error *error);
uint16_t web_port(const Web *web);
void web_stop(Web *web);

// Whether the browser client has been built or installed. It looks at the disk.
bool web_play_is_shipped(void);

// ---- At every update, and with `sleeping` before a wait without limit

enum { WEB_STALL_SECONDS = 5 }; // without a beat, and awake: /healthz then fails

void web_beat(Web *web, bool sleeping);
void web_beat_at(Web *web, int64_t at_us); // awake, at a time of os_now_us()'s clock

// ---- At the start, and after a reload. Until the first, every request is told to come back.

typedef struct {
    const char *id;
    const Level *level; // for its mode, hash, title and medals
    Bytes pack;
    int32_t day; // of a daily level, or 0
} WebLevel;

typedef struct {
    const char *name, *motd;
    uint16_t game_port;
    int32_t max_players;
    const char *password;       // or empty. It covers the site, all but what monitors read
    bool open_site;             // in spite of the password; it then says how many play, but not who
    const char *public_address; // HOST[:PORT] for players to join, or empty for the host of each request
    const char *play_folder;    // the browser client; NULL for the one that ships with the game
    Proxies proxies;            // whose X-Forwarded-* headers are believed
    const WebLevel *levels;
    int32_t level_count;
} WebSite;

void web_publish_site(Web *web, const WebSite *site);

// ---- About once a second while anyone is connected, and once more before the server sleeps

typedef struct {
    const char *name, *level_id;
    Mode mode;
    RoomPhase phase;
    bool secret; // only counted
    int32_t player_count;
    const char *players[ROOM_MAX_MEMBERS];
} WebRoom;

void web_publish_rooms(Web *web, const WebRoom *rooms, int32_t count);

typedef struct {
    char region[NAME_SIZE];
    bool draining;
    RoomsMessage others; // all members of its cluster, if it has one, and the other members' rooms
    char sites[SERVER_LIST_ROWS][SITE_ADDRESS_SIZE]; // of those members: an http or https URL, or empty
} WebCluster;

void web_publish_cluster(Web *web, const WebCluster *cluster);

enum { WEB_TICK_BUCKETS = 10 };

// Starts as {0}. Totals are since the server started.
typedef struct {
    int64_t tick_buckets[WEB_TICK_BUCKETS], ticks, tick_total_us; // kept by web_count_tick()
    int64_t players, rooms;
    int64_t bytes_received, bytes_sent, datagrams_received, datagrams_sent;
    int64_t inputs, late_inputs;
    int64_t runs_ranked;
    int64_t store_queue; // writes that wait
    bool store_failing;
} WebMetrics;

void web_count_tick(WebMetrics *metrics, int64_t duration_us);
void web_publish_metrics(Web *web, const WebMetrics *metrics);
