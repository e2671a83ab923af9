// A player's personal bests in races, from every server, and the replay of each fastest run. They live in the
// profile's folder "career". A best only ever improves, so two copies merge without a conflict.
#pragma once

#include "client/play/profile.h"
#include "client/play/session.h"
#include "client/play/tally.h"

enum {
    BESTS_FORMAT = 1,
    DAILY_GHOST_DAYS = 7, // for which a daily level's replay is kept
};

typedef struct {
    uint64_t hash;
    char level_id[LEVEL_ID_SIZE];
    int32_t mode, day;
    bool built_in; // a level of the game's own, or a daily one: only those earn anything
    int32_t values[AIM_COUNT];
    Medal medals[AIM_COUNT];
} PersonalBest;

typedef struct {
    uint64_t hash;
    int32_t ticks, day;
    Bytes file;
} UnsavedGhost;

// It borrows the profile.
typedef struct {
    const Profile *profile;
    PersonalBest *items;
    UnsavedGhost *unsaved;
    int32_t count, unsaved_count;
    uint32_t ghost_changes;
} Bests;

// It starts empty; bests_sync() reads the profile's.
Bests bests_create(const Profile *profile);
void bests_free(Bests *bests);
// Whether the profile has ever had any saved.
bool bests_exist(const Profile *profile);
// Takes in what the files have, other windows' news included, and writes what they lack. False comes with
// something to tell the player: a file was mended, or could not be written. What is unsaved stays, for the
// next call.
bool bests_sync(Bests *bests, Error *message);

// NULL without one.
const PersonalBest *bests_find(const Bests *bests, uint64_t hash);
// The fastest on an earlier form of a built-in level, or NULL.
const PersonalBest *bests_classic(const Bests *bests, const LevelEntry *level);
// Keeps whatever of it is better than what there is. Gives whether anything was.
bool bests_merge(Bests *bests, const PersonalBest *best);
// A result on that level, with the medals that it earns.
PersonalBest best_on(const LevelEntry *level, int32_t ticks, int32_t loot);
// Merges the best that a server has for the level. Where the profile has a ghost, it takes a replay to beat
// it.
void bests_add_hearsay(Bests *bests, const LevelEntry *level);
// Merges a run, and keeps it as the ghost if there is no faster one.
void bests_add_run(Bests *bests, const LevelEntry *level, const Replay *replay);

// NULL without one; `error` is then "", or says what is wrong with its file. The caller frees it.
Replay *bests_ghost(const Bests *bests, uint64_t hash, Error *error);

Tally bests_tally(const Bests *bests);
