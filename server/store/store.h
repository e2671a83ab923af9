// Everything that a server keeps: players, names, progress, runs and boards, and what the headers beside this
// one add. A Store is one connection, used by one thread at a time, and its calls block. A call that fails
// has changed nothing, and may be tried again. Once a write has returned true it survives a crash.
#pragma once

#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/net/address.h"
#include "shared/net/identity.h"
#include "shared/protocol/impostor.h"
#include "shared/protocol/messages.h"

#define STORE_FILE "undercrust.db"
// Beside the database; both travel in backups.
#define STORE_KEY_FILE "server.key"
#define STORE_SETUP_FILE "server.setup"
// In a folder whose server has used a shared database. Any database of its own is then out of date.
#define STORE_MEMBER_FILE "server.member"

typedef struct Store Store;

typedef enum {
    STORE_OWNER,  // creates and migrates the database, and keeps other servers out of the folder
    STORE_READER, // beside an owner, from any thread; a locked database does not hold it up
} StoreRole;

// A damaged database, or one from a newer version, is refused and left untouched.
Store *store_open(const char *folder, StoreRole role, Error *error);
// Another connection to the same database, for another thread.
Store *store_open_reader(const Store *store, Error *error);
// Whether other servers may be using it too.
bool store_is_shared(const Store *store);
void store_close(Store *store);
// Whether a server has the folder now.
bool store_is_in_use(const char *folder);
// Made where the folder has none. Only for the folder's owner.
bool store_server_key(const char *folder, KeyPair *key, Error *error);
// After a call has failed: whether it always will, as when it breaks a constraint or is too big. A lock, a
// full disk and an I/O error may pass, and a damaged database is no fault of the call's.
bool store_failed_for_good(const Store *store);
// Whether the error is the database's own trouble, which is for the host. Any other is a refusal, for the
// asker.
bool store_is_in_trouble(const Store *store, const Error *error);

// ---- Players

typedef struct {
    bool known;
    char name[NAME_SIZE]; // as last shown
    bool renamed;         // the host chose that name, and the player cannot change it
    Loadout gear;
} StoredPlayer;

bool store_player(Store *store, const PublicKey *key, StoredPlayer *player, Error *error);
bool store_name_owner(Store *store, const Name *name, bool *owned, PublicKey *owner, Error *error);
// Whether a key other than this one owns a name that fits.
bool store_name_resembles(Store *store, const Likeness *likeness, const PublicKey *key, bool *resembles,
                          Error *error);
// Notes a visit under `shown`. Where `claim` is not NULL and nobody has it, it becomes the key's for good.
bool store_visit(Store *store, const PublicKey *key, const char *shown, const Name *claim, Error *error);
// A visit under that name, which it claims; unless it turns out to be another's, and then nothing changes.
bool store_claim(Store *store, const PublicKey *key, const Name *name, bool *granted, Error *error);

// A visit, progress, or both in that order.
typedef struct {
    PublicKey key;
    bool visits, claims; // under name.shown; and the name is to be theirs if nobody has it
    int64_t
        visited_at; // unless 0, the visit counts only for a key that is unknown, and not erased since then
    Name name;
    bool has_gear; // ignored for a key that has never visited
    Loadout gear;
    uint64_t member; // unless 0, the gear is saved only while that member has its lease,
    bool fenced;     // and this says that it had not
} PlayerUpdate;

// All in one transaction, which costs the disk little more than one of them would.
bool store_update_players(Store *store, PlayerUpdate *updates, int32_t count, Error *error);

typedef struct {
    Mode mode;
    int32_t rules_version;
    uint64_t level_hash;
    int32_t ticks, loot; // the best of each, over every party size
    uint64_t run;        // the best on the mode's first board
    char level_id[LEVEL_ID_SIZE];
} StoredBest;

// For every level that the key has a run on. The caller frees `*bests`.
bool store_bests(Store *store, const PublicKey *key, StoredBest **bests, int32_t *count, Error *error);

// ---- Runs and boards

typedef struct {
    char id[LEVEL_ID_SIZE], title[LEVEL_TITLE_SIZE];
    uint64_t hash; // 0 for one that takes over no boards: it is generated, or its file does not load
} ServedLevel;

// To be told all of the server's levels, at its start and after a reload. Boards belong to an id and a hash,
// so a copy has its own. A level with no runs takes over those of an id that had its hash and is gone: it was
// moved.
bool store_serve_levels(Store *store, const ServedLevel *levels, int32_t count, Error *error);

typedef struct {
    PublicKey key;
    int32_t level; // of experience, or 0
    int32_t loot;  // the player's own in a contest; elsewhere the run's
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
    int32_t day;         // since 1970, for a run on that day's seed or that day's level; else 0
    int64_t finished_at; // Unix seconds
    int32_t player_count;
    RunPlayer players[WORLD_MAX_PLAYERS]; // each key once, and each has visited
    // Asked before the run takes a place in a board's top ten: first with no bytes, and then with each replay
    // that it may have copied. Any reason that it gives holds the run for review. It may be NULL.
    const char *(*suspect)(void *context, Bytes rival);
    void *context;
} StoredRun;

typedef struct {
    char held[NOTE_SIZE]; // why it waits for review, on no board; else empty
    struct {
        // In the order of the mode's boards, all-time and for the run's party size. Rank 0 means not on that
        // board: a daily one without its seed, a board of wins without any, or a player erased meanwhile, who
        // is left out of the run. Standing.players counts ranks, and the next name is from the party one rank
        // above.
        Standing boards[MODE_MAX_BOARDS];
        Standing cup;    // on this level, in the cup that ends soonest
        bool first_kept; // their first run here, and they have no recovery code
    } players[WORLD_MAX_PLAYERS];
} RunNews;

// Enters the runs on their boards, all or none, and fills in the news of each. A replay is kept where its run
// betters an entry, or is among a player's best three on its course. A call that fails may have committed, so
// it is to be made again.
bool store_add_runs(Store *store, const StoredRun *runs, int32_t count, RunNews *news, Error *error);

typedef struct {
    Mode mode;
    int32_t rules_version;
    uint64_t level_hash;
    int32_t board; // an index into the mode's boards
    int32_t party; // 0: every size together
    int32_t day;   // of a daily board
    int32_t week;  // from store_week(); 0: all time; below 0: minus a cup's id. A daily board has no weeks.
    char level_id[LEVEL_ID_SIZE]; // empty: the first level that was played with this hash
} BoardKey;

// Weeks begin on Monday at 00:00 UTC. Week 0 holds 1 January 1970, a Thursday.
static inline int32_t store_week(int64_t unix_seconds) {
    return (int32_t)((unix_seconds / SECONDS_PER_DAY + 3) / 7);
}

// Sets key->level_hash to that of the level that had the key's id on that day; 0 if it has no runs.
bool store_level_of_day(Store *store, BoardKey *key, int32_t day, Error *error);

// Fills the total, the rows and query.offset from the offset, count and around_me of `page->query`. `asker`
// may be NULL. A board shows each key's best; equal results go to the earlier run. Teammates whose best is
// the same run have a row each, side by side, and one rank: 1, 1, 2, 3, 3. The total and the offset count
// rows.
bool store_board(Store *store, const BoardKey *key, const PublicKey *asker, BoardMessage *page, Error *error);

// Both are empty where there is no such run, and only `replay` where the run's replay was not kept. The
// caller frees them.
bool store_replay(Store *store, uint64_t run, Bytes *replay, Bytes *level_pack, Error *error);

// ---- Administration. What is not there, or not allowed, shows in a flag: only trouble makes a call fail.

enum { STORE_MAX_MATCHES = 8, STORE_MIN_KEY_DIGITS = 6 };

typedef struct {
    int32_t count;
    struct {
        PublicKey key;
        char name[NAME_SIZE];
        int64_t last_seen;
        bool by_name; // the text is exactly a name of theirs, and not only the start of their key
    } players[STORE_MAX_MATCHES];
} PlayerMatches;

// Those who own or go by the name `text`, in any case, and those who have a key that begins with it in
// hexadecimal.
bool store_find_players(Store *store, const char *text, PlayerMatches *matches, Error *error);
// Also in stored replays. `*done` is false where the player is unknown or the name is another's.
bool store_rename(Store *store, const PublicKey *key, const Name *name, bool *done, Error *error);
// Each player's next best takes its place, with or without a replay, and wins are counted again.
bool store_remove_run(Store *store, uint64_t run, bool *found, Error *error);
// Removes the player's names, progress, results, levels, likes and reports. A run shared with others stays
// theirs, with the name taken out of its replay. A ban or a mute stays too, with the keys that it covers.
bool store_erase_player(Store *store, const PublicKey *key, bool *found, Error *error);
// What the host must be told after store_rename() or store_erase_player(), such as that a replay could not be
// opened. Usually empty.
const char *store_remark(const Store *store);
// The second half of erasing: does it in the databases that restores and upgrades have set aside in the
// folder, and counts those that had the player. It may be slow and needs no Store, so keep it off the
// writer's thread. It tries every copy, and the error names one that may still hold the player.
bool store_erase_from_copies(const char *folder, const PublicKey *key, int32_t *count, Error *error);

typedef struct {
    int64_t position;       // start from {0}
    int64_t replays, bytes; // removed so far
    bool done;
} Pruning;

// One short step of removing the replays that are neither on a board nor among a player's best three, and of
// giving their space back. Call it until `done`, and let other writes in between.
bool store_prune(Store *store, Pruning *pruning, Error *error);

typedef struct {
    int64_t position; // start from {0}
    uint64_t id;      // 0 after the last
    Mode mode;
    int32_t rules_version;
    char level_id[LEVEL_ID_SIZE];
    uint64_t level_hash;
    int32_t ticks, loot;
} RunCursor;

// Moves to the next run of a mode that this release has, oldest first. It holds nothing open between calls.
bool store_next_run(Store *store, RunCursor *cursor, Error *error);

// ---- Backups, which need no Store and work from any process

// Copies the database and the server's key into one new private file, whether or not a server is running.
// The file appears whole or not at all, and one that exists is never replaced.
bool store_backup(const char *folder, const char *file, Error *error);

typedef struct {
    char text[4 * OS_PATH_SIZE];
} SetupText;

// The STORE_SETUP_FILE that a backup holds; empty where it has none.
bool store_backup_setup(const char *file, SetupText *setup, Error *error);

typedef struct {
    Path kept;            // where the replaced database now is; empty if there was none
    int32_t bans, erased; // applied again from it
    bool orders_known;    // it was the same server's, and had a record of both that could be read
} Restoration;

// Refused while a server holds the folder, or if the backup fails its check. `setup`, unless it is empty,
// becomes the folder's STORE_SETUP_FILE.
bool store_restore(const char *folder, const char *file, const SetupText *setup, Restoration *done,
                   Error *error);
