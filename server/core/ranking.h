// From a finished run to its rank: it is simulated again and committed on the writer's thread, and only then
// are its players told.
#pragma once

#include "server/core/room.h"
#include "shared/replay/replay.h"

typedef struct Ranking Ranking;

struct Rankings {
    const StoreQueue *writer;
    const Clients *clients;
    const Accounts *accounts;
    PathScratch *scratch; // the writer's
    Worker *spooler;
    Path folder;           // where runs wait on disk
    Ranking *first, *last; // runs not yet saved, the newest first
    int32_t count;
    bool saving;    // the writer has a batch
    uint32_t made;  // from a random start
    int64_t ranked; // in all
};

typedef enum {
    SHARE_FINAL,   // ranked, and told
    SHARE_INTERIM, // ranked with a teammate who leaves, but plays on and is not told
    SHARE_NONE,    // played less than half of a party's run
} Share;

typedef struct {
    Member *member;
    int32_t seat; // in the run's world
    int32_t attempt;
    RunPlayer result; // ranking fills in the key
    Share share;
} Entrant;

typedef struct {
    uint64_t run;     // 0 for a new one. A run that is submitted again is stored once.
    Replay *replay;   // taken over
    int32_t party;    // its peak
    const char *flaw; // why it cannot be ranked, if the game knows of a reason
    bool had_bots;    // that are not ranked
    int32_t count;
    Entrant entrants[WORLD_MAX_PLAYERS];
} FinishedRun;

// Gives the run's id.
uint64_t ranking_submit(const Room *room, const FinishedRun *finish);
// Puts the runs that are held up on disk, and tells their players.
void rankings_mind_delays(Rankings *rankings, int64_t now_us);
// At the start: takes up those that an earlier server left there.
void rankings_recover(Rankings *rankings);
// Whether every run that waits would outlive the server.
bool rankings_are_on_disk(const Rankings *rankings);
// Every run that finished before this time has been entered.
int64_t rankings_settled_at(const Rankings *rankings, int64_t now);
