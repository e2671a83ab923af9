// What moderators do and see: acts, which are logged and can be undone; reports; and runs held for review.
#pragma once

#include "server/store/store.h"

// The numbers are stored.
typedef enum {
    // Rulings. The latest on a subject stands, and one with the value 0 lifts it.
    ACT_BAN = 0,   // a key, or an address as ip_network_to_text() gives it
    ACT_MUTE = 1,  // a key
    ACT_POWER = 2, // a key; the value is a Power
    ACT_ADMIT = 3, // a key
    ACT_CLOSE = 4, // a room's folded name

    ACT_KICK = 5,              // as a ban
    ACT_LIST = 6,              // a level's code; the value is a LevelListing
    ACT_DISQUALIFY = 7,        // a run's id
    ACT_DISQUALIFY_PLAYER = 8, // a key
    ACT_RELEASE = 9,           // a held run's id
    ACT_DISMISS = 10,          // a report's number
    ACT_SCHEDULE = 11,         // a cup's number
    ACT_CANCEL = 12,           // the same
    ACT_INVITE = 13,           // no subject; the value is for how many
    ACT_RENAME = 14,     // a key, and the old name as the reason. This and the next two are only logged here.
    ACT_REMOVE_RUN = 15, // a run's id
    ACT_ERASE = 16,      // no subject
    ACT_UNDO = 17,       // an act's number
    ACT_KIND_COUNT
} ActKind;

typedef struct {
    int64_t id, made_at;
    ActKind kind;
    Power power; // the actor's
    int32_t value, earlier;
    int64_t until; // 0: for good
    bool undone;
    char actor[KEY_TEXT_SIZE]; // empty for the host's shell
    char subject[LEVEL_ID_SIZE], reason[NOTE_SIZE];
} Act;

static inline bool act_can_be_undone(const Act *act) {
    return !act->undone && act->kind < ACT_REMOVE_RUN;
}

// Those whose results an act has changed.
typedef struct {
    int32_t count;
    PublicKey keys[WORLD_MAX_PLAYERS];
} Affected;

#define HOST_HAS_RULED "the host has ruled on that, and alone can change it"

// Carries it out and logs it, or refuses. It fills in the id.
bool store_act(Store *store, Act *act, Affected *affected, Error *error);
// Refused where there is none.
bool store_find_act(Store *store, int64_t id, Act *act, Error *error);
// Those that stand at that time, in no order. The caller frees `*rulings`.
bool store_rulings(Store *store, int64_t now, Act **rulings, int32_t *count, Error *error);

// The functions that list give up to `limit` after the first `offset`, and the total.
typedef struct {
    int32_t offset, limit;
    int32_t total, count;
} Window;

// The latest first. The caller frees `*acts`.
bool store_acts(Store *store, Window *window, Act **acts, Error *error);
// For a subject or an actor: the name of the player with that key, the title of the level with that code, or
// else empty.
bool store_label(Store *store, const char *subject, char label[NAME_SIZE], Error *error);

enum { REPORT_LINES_SIZE = 2048, MAX_OPEN_REPORTS = 20 }; // the second from one player

typedef struct {
    int64_t id, made_at;
    char reporter[KEY_TEXT_SIZE], subject[KEY_TEXT_SIZE]; // a key; and a key, or a level's code
    char reason[NOTE_SIZE];
    char lines[REPORT_LINES_SIZE]; // each ends in '\n'
} StoredReport;

// It takes the place of the reporter's open one on that subject, unless that has other lines.
bool store_add_report(Store *store, const StoredReport *report, Error *error);
// The open ones, oldest first; or with an id, that one. The caller frees `*reports`.
bool store_reports(Store *store, int64_t id, Window *window, StoredReport **reports, Error *error);

typedef struct {
    uint64_t id;
    int32_t ticks;
    PublicKey key;                                                    // of its first player
    char name[NAME_SIZE], title[LEVEL_TITLE_SIZE], reason[NOTE_SIZE]; // the last, why it is held
} ListedRun;

// The held ones, oldest first; or with a key, that player's that are on a board, the latest first. The caller
// frees `*runs`.
bool store_listed_runs(Store *store, const PublicKey *key, Window *window, ListedRun **runs, Error *error);
// Its players, whether or not it counts.
bool store_run_players(Store *store, uint64_t run, Affected *players, Error *error);

typedef struct {
    int32_t reports, levels, runs;
} Backlog;

// What waits for a moderator.
bool store_backlog(Store *store, Backlog *backlog, Error *error);
