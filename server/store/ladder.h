// The entries of a board in order, and their ranks. Counting a million rows would be slow, so each board is
// cut into bands of known size, which split as they fill and merge as they empty. A rank is a sum over the
// bands and a count within one, however the scores are spread and however many tie.
//
// Whoever changes a course's entries has first locked its row, or is the only writer.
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

// The id of the band that holds the entry `e`. In comparing pairs, SQLite seeks by the first of them alone
// unless the other pair has a + before each, and would then go through all that tie.
#define BAND_OF_E                                                                                        \
    "(SELECT id FROM bands AS held WHERE held.board = e.board AND (held.score, held.run) <= (+e.score, " \
    "+e.run) "                                                                                           \
    "ORDER BY held.score DESC, held.run DESC LIMIT 1)"
// What comes before the party of the entry `e`, whose band is `b`. The ranges are such that an index stops at
// their ends.
#define ABOVE_E(counted, distinct)                                                                           \
    "((SELECT coalesce(sum(" counted                                                                         \
    "), 0) FROM bands WHERE board = e.board AND (score, run) < (+b.score, +b.run)) + "                       \
    "(SELECT count(*) FROM (SELECT " distinct " score, run FROM entries WHERE board = e.board "              \
    "AND (score, run) >= (+b.score, +b.run) AND score < e.score) AS better) + "                              \
    "(SELECT count(*) FROM (SELECT " distinct " run FROM entries WHERE board = e.board AND score = e.score " \
    "AND run < e.run AND run >= CASE WHEN b.score = e.score THEN b.run ELSE 0 END) AS earlier))"
#define RANKS_ABOVE_E ABOVE_E("ranks", "DISTINCT")

// Each is called within a transaction. `board` is a row id.
bool ladder_find(Store *store, int64_t board, int64_t player, Entry *entry);
// These wait for nothing. query_extent() reads the first two, and query_value() the third.
Query *ladder_ask_size(Store *store, int64_t board);
// All that comes before the entry's party, whose rank is one more than these.
Query *ladder_ask_above(Store *store, int64_t board, Entry entry);
// How many of the entry's party have a player up to `last_player`.
Query *ladder_ask_party(Store *store, int64_t board, Entry entry, int64_t last_player);
Extent query_extent(Query *query);

static inline Extent ladder_size(Store *store, int64_t board) {
    return query_extent(ladder_ask_size(store, board));
}

static inline Extent ladder_above(Store *store, int64_t board, Entry entry) {
    return query_extent(ladder_ask_above(store, board, entry));
}

// Fills in up to `count` entries after the first `offset`, and says how many.
int32_t ladder_page(Store *store, int64_t board, int32_t offset, int32_t count, Entry *entries);

// The same from `before` entries ahead of that one.
int32_t ladder_around(Store *store, int64_t board, Entry entry, int32_t before, int32_t count,
                      Entry *entries);

// The bands that a change has touched, to be read with ladder_note().
typedef struct {
    Query *left, *entered;
} BandChanges;

// Enters the player's result in the run with that tag, wherever it betters their entry. It waits for nothing.
BandChanges ladder_enter(Store *store, uint64_t tag, int64_t player);
// Notes those that have grown too large or too small.
void ladder_note(Store *store, BandChanges changes);
// Outside a transaction: splits and merges the bands that were noted. Ranks are exact without it, only
// slower.
void ladder_tidy(Store *store);
// Works the player's entries on that course out afresh from their results.
void ladder_enter_again(Store *store, int64_t course, int64_t player);

// From three columns, starting at `column`.
Entry column_entry(const Query *query, int column);
