// The entries of a board in order, and their ranks. Counting a million rows would be slow, so each board is
// cut into bands of known size, which split as they fill and merge as they empty. A rank is a sum over the
// bands and a count within one, however the scores are spread and however many tie.
#pragma once

#include "server/store/db.h"

// Entries sort by these fields in this order. All are row ids but the score, of which less is better. Those
// with the same score and run are a party, and share a rank.
typedef struct {
    int64_t score, run, player;
} Entry;

static inline bool same_party(Entry a, Entry b) {
    return a.score == b.score && a.run == b.run;
}

// How much a stretch of a board holds.
typedef struct {
    int32_t rows, ranks;
} Extent;

// Each is called within a transaction. `board` is a row id.
bool ladder_find(Store *store, int64_t board, int64_t player, Entry *entry);
// The player must not be on the board.
void ladder_insert(Store *store, int64_t board, Entry entry);
void ladder_remove(Store *store, int64_t board, Entry entry);

Extent ladder_size(Store *store, int64_t board);
// All that comes before the entry's party, whose rank is one more than these.
Extent ladder_above(Store *store, int64_t board, Entry entry);
// How many of the entry's party have a player up to `last_player`.
int32_t ladder_party(Store *store, int64_t board, Entry entry, int64_t last_player);
// Fills in up to `count` entries after the first `offset`, and says how many.
int32_t ladder_page(Store *store, int64_t board, int32_t offset, int32_t count, Entry *entries);

// From three columns, starting at `column`.
Entry column_entry(const Query *query, int column);
