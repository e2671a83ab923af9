// What the store's files share about rows. Each is called within a transaction, and an id is a row id, or 0
// where there is no such row.
#pragma once

#include "server/store/browse.h"
#include "server/store/ladder.h"

int64_t player_id(Store *store, const PublicKey *key);
Loadout player_gear(Store *store, int64_t player);
// Changes what the player is called, and notes the name for later.
void player_set_name(Store *store, int64_t player, const char *shown);
// Does nothing where the name has an owner.
void player_claim(Store *store, int64_t player, const Name *name);
// The form in which names are compared.
Name name_for_search(const char *text);

static inline const BoardInfo *board_info(const BoardKey *key) {
    return &MODES[key->mode].boards[key->board];
}

int64_t board_id(Store *store, const BoardKey *key);
ListedRow board_row(Store *store, const BoardKey *key, Entry entry, int32_t rank);

// The score of an entry that stood at `*before` (NULL if there was none), once a run with this result counts.
int64_t score_after(BoardOrder order, const int64_t *before, int32_t ticks, int32_t loot);
// The player's runs that count on a board, oldest first: id, ticks, loot, finished_at.
Query *runs_on_board(Store *store, const BoardKey *key, int64_t player);

// Empty where there is no such run. The caller frees them.
void run_files(Store *store, int64_t run, Bytes *replay, Bytes *level_pack);
// Takes the run off its boards and deletes it.
void run_delete(Store *store, int64_t run);
