// Real servers on the PostgreSQL of tests/postgres, and real clients that finish short games on them over and
// over and remember what they were told. There is one fleet, and any failure ends the program.
#pragma once

#include "client/play/session.h"
#include "server/store/store.h"
#include "tests/bench/store/os_relay.h"
#include "tests/bench/store/os_victim.h"

enum { FLEET_MAX_SERVERS = 4, FLEET_MAX_PLAYERS = 512, PATIENCE_US = 90 * SECOND_US };

typedef struct {
    Path folder;
    Victim victim;
    bool running;
    uint16_t web_port;
} Host;

// One key's progress, as its players have seen it.
typedef struct {
    KeyPair key;
    int32_t begun, ranked; // raids, each of which has one crystal
} Raider;

typedef struct {
    Host *host;
    Raider *raider; // NULL for a racer
    KeyPair key;
    Session *session;
    int32_t game, tries;
    int32_t dawdle_ticks; // before it sets off
    bool rests;           // it begins no other try
    int64_t came_at_us, finished_at_us;
    int64_t login_us, rank_us; // how long the latest took; 0 until it has
    ResultMessage told;
} Bot;

// That a run is ranked, or safe on disk.
typedef struct {
    PublicKey key;
    int32_t ticks;
    uint64_t run; // 0 while it only waits
} Promise;

typedef struct {
    Path folder;
    const char *url;
    Relay relay;
    bool relayed;  // the servers reach the database through it
    bool built_in; // they have the game's levels too
    bool distinct; // no racer's key has two runs of one time
    Host hosts[FLEET_MAX_SERVERS];
    Bot bots[FLEET_MAX_PLAYERS];
    int32_t bot_count;
    Promise *promises;
    int32_t promise_count;
    int32_t verdicts[VERDICT_COUNT]; // that racers were given
    PathScratch *scratch;
    Error error;
} Fleet;

extern Fleet fleet;

void must(bool done);

#define PLAY_UNTIL(condition)                                         \
    for (int64_t began_us = os_now_us(); !(condition); fleet_play(1)) \
    must(os_now_us() - began_us < PATIENCE_US || error_set(&fleet.error, "never came: %s", #condition))

void fleet_open(void);
void fleet_close(void);
void fleet_play(int32_t ms);
// Gives tests/postgres that command, while play goes on.
void fleet_postgres(const char *command);
// A connection of the caller's own.
Store *fleet_store(void);
// Waits for what is on the servers' disks. Then it prints and gives whether every promise was kept, once.
bool fleet_audit(void);

void host_start(Host *host);
// Its bots come back as new players once it has started again.
void host_kill(Host *host);
// The whole answer to a GET, lent until the next call. Play goes on meanwhile.
const char *host_get(const Host *host, const char *path);
int64_t host_metric(const Host *host, const char *name);

Bot *bot_add(Host *host, Raider *raider);
void bot_leave(Bot *bot);
// A racer's next try.
void bot_restart(Bot *bot);

// The trials. Each gives whether it went as it must.
bool try_faults(int32_t kills);
bool try_outages(int32_t racers);
bool try_writers(int32_t racers);
bool try_distance(int32_t round_trip_ms);
