// More ways to read a store, for the web page. Players are known here by number, and never by key.
#pragma once

#include "server/store/store.h"

// One version of a level, in one mode, under one version of its rules: what a set of boards belongs to.
typedef struct {
    Mode mode;
    int32_t rules_version;
    uint64_t level_hash;
    char level_id[LEVEL_ID_SIZE], title[LEVEL_TITLE_SIZE];
    int64_t runs, last_run_at;
} StoredCourse;

// All that have a run, the most lately played first. The caller frees `*courses`.
bool store_courses(Store *store, StoredCourse **courses, int32_t *count, Error *error);
// Empty where the level is unknown. The caller frees it.
bool store_level_pack(Store *store, uint64_t level_hash, Bytes *pack, Error *error);

typedef struct {
    BoardRow row;
    int64_t player, finished_at;
} ListedRow;

typedef struct {
    int32_t total; // on the board, or that match the search
    int32_t count;
    ListedRow rows[BOARD_PAGE_ROWS];
} Listing;

// Up to `count` rows after the first `offset`. A `search` that is not empty keeps the names that hold it, in
// any case, with their true ranks.
bool store_listing(Store *store, const BoardKey *key, const char *search, int32_t offset, int32_t count,
                   Listing *listing, Error *error);

// A board's order at one moment, to be read at leisure with no transaction left open. Release it with free().
typedef struct FrozenBoard FrozenBoard;

// NULL on failure. `*size` is the memory that it takes.
FrozenBoard *store_freeze_board(Store *store, const BoardKey *key, size_t *size, Error *error);
// The next rows, or none at the end. Those removed meanwhile are left out.
bool store_frozen_rows(Store *store, FrozenBoard *board, Listing *listing, Error *error);

typedef struct {
    int64_t id; // 0: there is no such player
    char name[NAME_SIZE];
    int64_t first_seen, runs;
    Loadout gear;
} PlayerCard;

bool store_player_card(Store *store, int64_t player, PlayerCard *card, Error *error);
// Players with a run whose names hold `search`: an exact match first, then by name.
bool store_search_players(Store *store, const char *search, PlayerCard cards[BOARD_PAGE_ROWS], int32_t *count,
                          Error *error);

typedef struct {
    BoardKey key;
    ListedRow best;
    int32_t total;
} Placing;

// The player's place on each all-time board of every party size together. The caller frees `*placings`.
bool store_placings(Store *store, int64_t player, Placing **placings, int32_t *count, Error *error);

typedef struct {
    int64_t finished_at;
    int32_t ticks, loot, wins;
} Milestone;

// Each run that bettered the player's entry on a board, oldest first. The caller frees `*milestones`.
bool store_milestones(Store *store, const BoardKey *key, int64_t player, Milestone **milestones,
                      int32_t *count, Error *error);
