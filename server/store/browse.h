// More ways to read a store, for the web page. Players are known here by number, and never by key.
#pragma once

#include "server/store/store.h"

// One version of a level, in one mode, under one version of its rules: what a set of boards belongs to.
// Copies of a level have the same hash, so a BoardKey for it needs its level_id too.
typedef struct {
    Mode mode;
    int32_t rules_version;
    uint64_t level_hash;
    char level_id[LEVEL_ID_SIZE], title[LEVEL_TITLE_SIZE];
    int32_t day; // of a daily level, or 0
    int64_t runs, first_run_at, last_run_at;
} StoredCourse;

// Those that have a run, the most lately played first, but for any whose id is a code: there may be no end
// of those. The caller frees `*courses`.
bool store_courses(Store *store, StoredCourse **courses, int32_t *count, Error *error);
// The same for one id, of any kind.
bool store_courses_of(Store *store, const char *level_id, StoredCourse **courses, int32_t *count,
                      Error *error);
// Empty where the level is unknown or may not be seen. A published one is found only with its id, which may
// otherwise be empty. The caller frees it.
bool store_level_pack(Store *store, const char *level_id, uint64_t level_hash, Bytes *pack, Error *error);

typedef enum {
    SIGHT_NONE,    // removed, or hidden until a cup opens
    SIGHT_BY_CODE, // it waits for review, or was withdrawn
    SIGHT_OPEN,    // listed, or not a published level
} Sight;

// Who may see the level with that id; or the one that a run was made on.
bool store_level_sight(Store *store, const char *level_id, Sight *sight, Error *error);
bool store_run_sight(Store *store, uint64_t run, Sight *sight, Error *error);

typedef struct {
    BoardRow row;
    int64_t player, finished_at;
    bool has_replay;
} ListedRow;

typedef struct {
    int32_t total; // rows on the board, or that match the search
    int32_t ranks; // on the board
    int32_t first; // how many of the total come before rows[0]
    int32_t count;
    ListedRow rows[BOARD_PAGE_ROWS + WORLD_MAX_PLAYERS];
    ListedRow best; // the board's first row, wherever the page is; rank 0 on an empty board
} Listing;

// Up to `count` rows after the first `offset`. A `search` that is not empty keeps the names that hold it, in
// any case and with any accents, with their true ranks.
bool store_listing(Store *store, const BoardKey *key, const char *search, int32_t offset, int32_t count,
                   Listing *listing, Error *error);
// The same for people to read: without a search, a party that would be cut goes whole to the page that has
// its last row. Step `offset` by `count` as ever, and no row is missed or repeated. There is a next page
// while first + count < total.
bool store_page(Store *store, const BoardKey *key, const char *search, int32_t offset, int32_t count,
                Listing *listing, Error *error);

// The nearest days, or weeks, on either side of the key's own on which this board has an entry; else 0.
bool store_nearest_periods(Store *store, const BoardKey *key, int32_t *earlier, int32_t *later, Error *error);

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

typedef struct {
    int32_t total, count;
    PlayerCard cards[BOARD_PAGE_ROWS];
} PlayerList;

// A page, after the first `offset`, of the players with a run whose names hold `search`, in any case and with
// any accents: an exact match first, then by name.
bool store_list_players(Store *store, const char *search, int32_t offset, PlayerList *list, Error *error);

typedef struct {
    BoardKey key;
    ListedRow best;
    int32_t total, ranks; // the rows and the ranks on the board
    int32_t offset;       // of the last row of the player's party, which decides its page
} Placing;

// The player's place on each all-time and daily board, of every version: for all party sizes together
// (key.party 0) and then for each. The latest day comes first. Of published levels it has only the listed
// ones that they last played, as they are now. The caller frees `*placings`.
enum { PLACINGS_MAX_PUBLISHED = 12 };
bool store_placings(Store *store, int64_t player, Placing **placings, int32_t *count, Error *error);

typedef struct {
    int64_t finished_at;
    int32_t ticks, loot, wins;
} Milestone;

// Each run that bettered the player's entry on a board, oldest first. The caller frees `*milestones`.
bool store_milestones(Store *store, const BoardKey *key, int64_t player, Milestone **milestones,
                      int32_t *count, Error *error);
