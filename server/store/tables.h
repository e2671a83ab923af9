// What the store's files share about rows. Each is called within a transaction, and an id is a row id, or 0
// where there is no such row.
#pragma once

#include "server/store/browse.h"
#include "server/store/ladder.h"

#define ERASED_NAME "#erased" // no player can take it

int64_t player_id(Store *store, const PublicKey *key);
Loadout player_gear(Store *store, int64_t player);
// Changes what the player is called, and notes the name for later.
void player_set_name(Store *store, int64_t player, const char *shown);
// Does nothing where the name has an owner.
void player_claim(Store *store, int64_t player, const Name *name);
// The form in which names are compared.
Name name_for_search(const char *text);
// The same without accents, in which they are searched.
Name name_unaccented(const char *text);

// Gives the number of damaged replays that went too. rewrite_names() must follow, to leave no trace.
int32_t player_erase(Store *store, int64_t player);
void rewrite_names(Store *store);
// What is remembered of an erased key.
int64_t erasure_mark(const PublicKey *key);

int64_t course_id(Store *store, const BoardKey *key);
// From a course's mode, rules, level and level_id, starting at `column`.
BoardKey column_course(const Query *query, int column);
// Counts a run on its course, which is made if need be, and gives the course.
int64_t course_add_run(Store *store, const BoardKey *key, const StoredRun *run);

static inline const BoardInfo *board_info(const BoardKey *key) {
    return &MODES[key->mode]->boards[key->board];
}

int64_t board_id(Store *store, const BoardKey *key);
ListedRow board_row(Store *store, const BoardKey *key, Entry entry, int32_t rank);

// The score of an entry that stood at `*before` (NULL if there was none), once a run with this result counts.
int64_t score_after(BoardOrder order, const int64_t *before, int32_t ticks, int32_t loot);
// The player's runs that count on a board, oldest first: id, ticks, loot, finished_at.
Query *runs_on_board(Store *store, const BoardKey *key, int64_t player);

typedef struct {
    int32_t count;
    BoardKey keys[MODE_MAX_BOARDS * 2 * 2];
} BoardKeys;

// Those that a run counts on.
BoardKeys boards_of_run(Store *store, int64_t run);
// Takes the run off its boards and deletes it.
void run_delete(Store *store, int64_t run);

// Whether the run is on a board, or among the best few of one of its players.
bool replay_is_wanted(Store *store, int64_t run);
// `has_erased`: a player was erased while the run waited to be saved, and their name must not come back with
// it.
void replay_insert(Store *store, int64_t run, Bytes replay, bool has_erased);
void replay_delete(Store *store, int64_t run);
// The form that is stored, which the caller frees. Empty for a damaged replay, which is noted as such.
Bytes replay_without_names(Store *store, int64_t run, Bytes replay, bool has_erased);
