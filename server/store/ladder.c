#include "server/store/ladder.h"

enum { BAND_MOST = 2048, BAND_LEAST = 256 };

typedef struct {
    Entry first; // no entry in the band is before it
    int64_t size;
} Band;

// The start of a board's first band, which has no row until the board has an entry.
static const Entry TOP = {INT64_MIN, 0, 0};

#define FIELDS(entry) (entry).score, (entry).run, (entry).player

Entry column_entry(const Query *query, int column) {
    return (Entry){column_i64(query, column), column_i64(query, column + 1), column_i64(query, column + 2)};
}

static Band band_holding(Store *store, int64_t board, Entry entry) {
    Query *query = QUERY(store,
                         "SELECT score, run, player, size FROM bands "
                         "WHERE board = ? AND (score, run, player) <= (?, ?, ?) "
                         "ORDER BY score DESC, run DESC, player DESC LIMIT 1",
                         board, FIELDS(entry));
    return query_row(query) ? (Band){column_entry(query, 0), column_i64(query, 3)} : (Band){TOP, 0};
}

static int32_t read_entries(Store *store, int64_t board, Entry from, int64_t skip, int32_t most,
                            Entry *entries) {
    Query *query = QUERY(store,
                         "SELECT score, run, player FROM entries "
                         "WHERE board = ? AND (score, run, player) >= (?, ?, ?) "
                         "ORDER BY score, run, player LIMIT ? OFFSET ?",
                         board, FIELDS(from), most, skip);
    int32_t count = 0;
    while (count < most && query_row(query)) entries[count++] = column_entry(query, 0);
    return count;
}

static void band_write(Store *store, int64_t board, Band band) {
    query_run(
        QUERY(store, "REPLACE INTO bands VALUES (?, ?, ?, ?, ?)", board, FIELDS(band.first), band.size));
}

static void band_write_or_split(Store *store, int64_t board, Band band) {
    Band second = {.size = band.size / 2};
    if (band.size > BAND_MOST &&
        read_entries(store, board, band.first, band.size - second.size, 1, &second.first) == 1) {
        band.size -= second.size;
        band_write(store, board, second);
    }
    band_write(store, board, band);
}

bool ladder_find(Store *store, int64_t board, int64_t player, Entry *entry) {
    Query *query =
        QUERY(store, "SELECT score, run, player FROM entries WHERE player = ? AND board = ?", player, board);
    bool found = query_row(query);
    if (found) *entry = column_entry(query, 0);
    return found;
}

void ladder_insert(Store *store, int64_t board, Entry entry) {
    query_run(QUERY(store, "INSERT INTO entries VALUES (?, ?, ?, ?)", board, FIELDS(entry)));
    Band band = band_holding(store, board, entry);
    band.size++;
    band_write_or_split(store, board, band);
}

void ladder_remove(Store *store, int64_t board, Entry entry) {
    query_run(QUERY(store, "DELETE FROM entries WHERE player = ? AND board = ?", entry.player, board));
    Band band = band_holding(store, board, entry);
    band.size--;
    if (band.size < BAND_LEAST && band.first.score != TOP.score) {
        query_run(QUERY(store, "DELETE FROM bands WHERE board = ? AND score = ? AND run = ? AND player = ?",
                        board, FIELDS(band.first)));
        int64_t rest = band.size;
        band = band_holding(store, board, entry);
        band.size += rest;
    }
    band_write_or_split(store, board, band);
}

int32_t ladder_size(Store *store, int64_t board) {
    return (int32_t)query_value(QUERY(store, "SELECT sum(size) FROM bands WHERE board = ?", board));
}

int32_t ladder_rank(Store *store, int64_t board, Entry entry) {
    Band band = band_holding(store, board, entry);
    return (int32_t)query_value(QUERY(
        store,
        "SELECT (SELECT ifnull(sum(size), 0) FROM bands WHERE board = ?1 AND (score, run, player) < (?2, ?3, "
        "?4))"
        " + count(*) FROM entries "
        "WHERE board = ?1 AND (score, run, player) >= (?2, ?3, ?4) AND (score, run, player) <= (?5, ?6, ?7)",
        board, FIELDS(band.first), FIELDS(entry)));
}

int32_t ladder_page(Store *store, int64_t board, int32_t offset, int32_t count, Entry *entries) {
    Query *bands =
        QUERY(store, "SELECT score, run, player, size FROM bands WHERE board = ? ORDER BY score, run, player",
              board);
    for (int64_t skip = offset; query_row(bands); skip -= column_i64(bands, 3))
        if (skip < column_i64(bands, 3))
            return read_entries(store, board, column_entry(bands, 0), skip, count, entries);
    return 0;
}
