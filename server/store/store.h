// Everything that a server keeps: players, names, progress, runs, boards and bans. A Store is one connection,
// used by one thread at a time, and its calls block. A call that fails has changed nothing, and may be tried
// again. Once a write has returned true it survives a crash.
#pragma once

#include "shared/net/identity.h"
#include "shared/protocol/messages.h"

#define STORE_FILE "undercrust.db"

typedef struct Store Store;

typedef enum {
    STORE_OWNER,  // creates and migrates the database, and keeps other servers out of the folder
    STORE_READER, // beside an owner, from any thread; a locked database does not hold it up
} StoreRole;

// A damaged database, or one from a newer version, is refused and left untouched.
Store *store_open(const char *folder, StoreRole role, Error *error);
void store_close(Store *store);

// ---- Players

typedef struct {
    bool known;
    char name[NAME_SIZE]; // as last shown
    bool renamed;         // the host chose that name, and the player cannot change it
    Loadout gear;
} StoredPlayer;

bool store_player(Store *store, const PublicKey *key, StoredPlayer *player, Error *error);
bool store_name_owner(Store *store, const Name *name, bool *owned, PublicKey *owner, Error *error);
// Notes a visit under `shown`. Where `claim` is not NULL and nobody has it, it becomes the key's for good.
bool store_visit(Store *store, const PublicKey *key, const char *shown, const Name *claim, Error *error);
bool store_save_gear(Store *store, const PublicKey *key, const Loadout *gear, Error *error);

typedef struct {
    Mode mode;
    int32_t rules_version;
    uint64_t level_hash;
    int32_t ticks, loot; // the best of each, over every party size
    uint64_t run;        // the best on the mode's first board
} StoredBest;

// For every level that the key has a run on. The caller frees `*bests`.
bool store_bests(Store *store, const PublicKey *key, StoredBest **bests, int32_t *count, Error *error);

// ---- Runs and boards

typedef struct {
    PublicKey key;
    int32_t level; // of experience, or 0
    int32_t loot;  // the player's own in a scramble; elsewhere the run's
    bool won;      // counts on a board of wins
} RunPlayer;

typedef struct {
    uint64_t id; // random, from 1 to INT64_MAX. Saving one id twice saves it once.
    Mode mode;
    int32_t rules_version;
    const char *level_id, *level_title;
    uint64_t level_hash;
    Bytes level_pack, replay; // the replay is without its level
    int32_t ticks, loot;
    int32_t party;       // its peak; 0 in a mode whose boards are not split
    int32_t day;         // since 1970, for a run on that day's seed; else 0
    int64_t finished_at; // Unix seconds
    int32_t player_count;
    RunPlayer players[WORLD_MAX_PLAYERS]; // each key once, and each has visited
} StoredRun;

// Enters the run on each of its mode's boards. `standings` is filled for each player, in the order of the
// mode's boards; a daily board that the run is not on gets rank 0.
bool store_add_run(Store *store, const StoredRun *run, Standing standings[WORLD_MAX_PLAYERS][MODE_MAX_BOARDS],
                   Error *error);

typedef struct {
    Mode mode;
    int32_t rules_version;
    uint64_t level_hash;
    int32_t board; // an index into the mode's boards
    int32_t party; // 0: every size together
    int32_t day;   // of a daily board
    int32_t week;  // 0: all time
} BoardKey;

// Fills the total, the rows and query.offset from the offset, count and around_me of `page->query`. `asker`
// may be NULL. A board shows each key's best; equal results go to the earlier run.
bool store_board(Store *store, const BoardKey *key, const PublicKey *asker, BoardMessage *page, Error *error);

// Both are empty where there is no such run. The caller frees them.
bool store_replay(Store *store, uint64_t run, Bytes *replay, Bytes *level_pack, Error *error);
