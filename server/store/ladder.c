#include "server/store/ladder.h"

enum { BAND_MOST = 1024, BAND_LEAST = 128 }; // rows

typedef struct {
    int64_t id, board; // 0 where there is none
    Entry first;       // no party in the band is before this one's. A board's first band has the least score.
    Extent size;
} Band;

#define PARTY(entry) (entry).score, (entry).run

Entry column_entry(const Query *query, int column) {
    return (Entry){column_i64(query, column), column_i64(query, column + 1), column_i64(query, column + 2)};
}

Extent query_extent(Query *query) {
    return query_row(query) ? (Extent){column_i32(query, 0), column_i32(query, 1)} : (Extent){0};
}

static int32_t read_entries(Store *store, int64_t board, Entry from, int64_t skip, int32_t most,
                            Entry *entries) {
    Query *query = QUERY(store,
                         "SELECT score, run, player FROM entries WHERE board = ? AND (score, run) >= (?, ?) "
                         "ORDER BY score, run, player LIMIT ? OFFSET ?",
                         board, PARTY(from), most, skip);
    int32_t count = 0;
    while (count < most && query_row(query)) entries[count++] = column_entry(query, 0);
    return count;
}

Query *ladder_ask_party(Store *store, int64_t board, Entry entry, int64_t last_player) {
    return query_ask(
        QUERY(store, "SELECT count(*) FROM entries WHERE board = ? AND score = ? AND run = ? AND player <= ?",
              board, PARTY(entry), last_player));
}

bool ladder_find(Store *store, int64_t board, int64_t player, Entry *entry) {
    Query *query =
        QUERY(store, "SELECT score, run, player FROM entries WHERE player = ? AND board = ?", player, board);
    bool found = query_row(query);
    if (found) *entry = column_entry(query, 0);
    return found;
}

Query *ladder_ask_size(Store *store, int64_t board) {
    return query_ask(QUERY(store, "SELECT sum(size), sum(ranks) FROM bands WHERE board = ?", board));
}

Query *ladder_ask_above(Store *store, int64_t board, Entry entry) {
    return query_ask(
        QUERY(store,
              "SELECT " ABOVE_E("size", "") ", " RANKS_ABOVE_E
                                            " FROM (SELECT ? AS board, ? AS score, ? AS run) AS e "
                                            "JOIN bands AS b ON b.id = " BAND_OF_E,
              board, PARTY(entry)));
}

int32_t ladder_page(Store *store, int64_t board, int32_t offset, int32_t count, Entry *entries) {
    if (offset < BAND_LEAST)
        return read_entries(store, board, (Entry){.score = INT64_MIN}, offset, count, entries);
    Query *band = QUERY(store,
                        "SELECT score, run, 0, upto - size FROM (SELECT score, run, size, sum(size) OVER "
                        "(ORDER BY score, run ROWS UNBOUNDED PRECEDING) AS upto "
                        "FROM bands WHERE board = ?) AS counted WHERE upto > ? LIMIT 1",
                        board, offset);
    return query_row(band) ? read_entries(store, board, column_entry(band, 0), offset - column_i64(band, 3),
                                          count, entries)
                           : 0;
}

int32_t ladder_around(Store *store, int64_t board, Entry entry, int32_t before, int32_t count,
                      Entry *entries) {
    Query *query = QUERY(store,
                         "SELECT * FROM (SELECT score, run, player FROM entries WHERE board = ?1 AND (score, "
                         "run, player) < (?2, ?3, ?4) "
                         "ORDER BY score DESC, run DESC, player DESC LIMIT ?5) AS above UNION ALL "
                         "SELECT * FROM (SELECT score, run, player FROM entries WHERE board = ?1 AND (score, "
                         "run, player) >= (?2, ?3, ?4) "
                         "ORDER BY score, run, player LIMIT ?6) AS onwards ORDER BY 1, 2, 3",
                         board, PARTY(entry), entry.player, before, count);
    int32_t found = 0;
    while (found < count && query_row(query)) entries[found++] = column_entry(query, 0);
    return found;
}

// Counts the entries `e` into their bands, where ?1 is 1, or out of them. They are one player's, so no band
// has two.
#define COUNT_IN(entries)                                                                                \
    "UPDATE bands SET size = size + ?1, ranks = ranks + ?1 * alone FROM (SELECT " BAND_OF_E " AS band, " \
    "coalesce((SELECT 0 FROM entries AS mate WHERE mate.board = e.board AND mate.score = e.score AND "   \
    "mate.run = e.run "                                                                                  \
    "AND mate.player <> e.player LIMIT 1), 1) AS alone FROM " entries                                    \
    ") AS changed WHERE id = band RETURNING id, size, score"

// ?2 is the player, and ?3 a run's tag or a course. The + keeps it from going through all of their results.
#define OF_RUN "s.run = (SELECT id FROM runs WHERE tag = ?3) AND +s.player = ?2 AND s.counts = 1"
#define ON_ITS_BOARDS \
    "scores AS s JOIN entries AS e ON e.player = s.player AND e.board = s.board WHERE " OF_RUN
#define ON_COURSE "entries AS e JOIN boards ON boards.id = e.board WHERE e.player = ?2 AND course = ?3"

BandChanges ladder_enter(Store *store, uint64_t tag, int64_t player) {
    BandChanges changes;
    changes.left = query_ask(QUERY(store, COUNT_IN(ON_ITS_BOARDS " AND (s.score = -1 OR s.score < e.score)"),
                                   -1, player, (int64_t)tag));
    query_do(QUERY(store,
                   "INSERT INTO entries (board, score, run, player) SELECT board, score, run, player FROM "
                   "scores AS s WHERE " OF_RUN
                   " ON CONFLICT (player, board) DO UPDATE SET run = excluded.run, "
                   "score = CASE WHEN excluded.score = -1 THEN entries.score - 1 ELSE excluded.score END "
                   "WHERE excluded.score = -1 OR excluded.score < entries.score",
                   0, player, (int64_t)tag));
    changes.entered =
        query_ask(QUERY(store, COUNT_IN(ON_ITS_BOARDS " AND e.run = s.run"), 1, player, (int64_t)tag));
    return changes;
}

static Band read_band(Query *query) {
    if (!query_row(query)) return (Band){0};
    return (Band){column_i64(query, 0),
                  column_i64(query, 1),
                  {column_i64(query, 2), column_i64(query, 3), 0},
                  {column_i32(query, 4), column_i32(query, 5)}};
}

static void resize(Store *store, Band *band, Extent size) {
    band->size = size;
    query_do(
        QUERY(store, "UPDATE bands SET size = ?, ranks = ? WHERE id = ?", size.rows, size.ranks, band->id));
}

static void balance(Store *store, int64_t id) {
    Band band =
        read_band(QUERY(store, "SELECT id, board, score, run, size, ranks FROM bands WHERE id = ?", id));
    if (band.id != 0 && band.size.rows < BAND_LEAST && band.first.score != INT64_MIN) {
        Extent rest = band.size;
        query_do(QUERY(store, "DELETE FROM bands WHERE id = ?", id));
        band = read_band(QUERY(store,
                               "SELECT b.id, b.board, b.score, b.run, size, ranks FROM (SELECT ? AS board, ? "
                               "AS score, ? AS run) AS e "
                               "JOIN bands AS b ON b.id = " BAND_OF_E,
                               band.board, PARTY(band.first)));
        resize(store, &band, (Extent){band.size.rows + rest.rows, band.size.ranks + rest.ranks});
    }
    // Its last rows become a band of their own.
    for (Entry cut;
         band.size.rows > BAND_MOST &&
         read_entries(store, band.board, band.first, band.size.rows - BAND_MOST / 2, 1, &cut) == 1;) {
        Extent before = ladder_above(store, band.board, band.first),
               upto = ladder_above(store, band.board, cut);
        Extent kept = {upto.rows - before.rows, upto.ranks - before.ranks};
        query_do(QUERY(store, "INSERT INTO bands (board, score, run, size, ranks) VALUES (?, ?, ?, ?, ?)",
                       band.board, PARTY(cut), band.size.rows - kept.rows, band.size.ranks - kept.ranks));
        resize(store, &band, kept);
    }
}

static void note_bands(Store *store, Query *bands) {
    while (query_row(bands)) {
        int64_t id = column_i64(bands, 0), size = column_i64(bands, 1);
        bool untidy = size > BAND_MOST || (size < BAND_LEAST && column_i64(bands, 2) != INT64_MIN);
        for (int32_t i = 0; i < store->untidy_count; i++) untidy &= store->untidy[i] != id;
        if (untidy && store->untidy_count < DB_MAX_UNTIDY) store->untidy[store->untidy_count++] = id;
    }
}

void ladder_note(Store *store, BandChanges changes) {
    note_bands(store, changes.left);
    note_bands(store, changes.entered);
}

void ladder_tidy(Store *store) {
    while (store->untidy_count > 0) {
        int64_t id = store->untidy[--store->untidy_count];
        db_begin(store, DB_SHARE);
        query_do(QUERY(store,
                       "UPDATE courses SET runs = runs WHERE id = (SELECT course FROM bands JOIN boards ON "
                       "boards.id = board WHERE bands.id = ?)",
                       id));
        balance(store, id);
        Error ignored; // its next change notes it again
        if (!db_end(store, &ignored)) store->untidy_count = 0;
    }
}

void ladder_enter_again(Store *store, int64_t course, int64_t player) {
    BandChanges changes;
    changes.left = query_ask(QUERY(store, COUNT_IN(ON_COURSE), -1, player, course));
    query_do(QUERY(
        store, "DELETE FROM entries WHERE player = ? AND (SELECT course FROM boards WHERE id = board) = ?",
        player, course));
    // The earliest of the best counts; or of wins, the latest.
    query_do(QUERY(store,
                   "INSERT INTO entries (board, score, run, player) SELECT board, CASE WHEN score = -1 THEN "
                   "-results ELSE score END, run, player "
                   "FROM (SELECT board, score, run, player, count(*) OVER (PARTITION BY board) AS results, "
                   "row_number() OVER (PARTITION BY board ORDER BY score, CASE WHEN score = -1 THEN -run "
                   "ELSE run END) AS place "
                   "FROM scores WHERE player = ? AND course = ? AND counts = 1) AS placed WHERE place = 1",
                   player, course));
    changes.entered = query_ask(QUERY(store, COUNT_IN(ON_COURSE), 1, player, course));
    query_do(QUERY(store,
                   "UPDATE players SET ranked = coalesce((SELECT 1 FROM results WHERE player = ?1 LIMIT 1), "
                   "0) WHERE id = ?1",
                   player));
    ladder_note(store, changes);
    while (store->untidy_count > 0) balance(store, store->untidy[--store->untidy_count]);
}
