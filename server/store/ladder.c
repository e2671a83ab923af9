#include "server/store/ladder.h"

enum { BAND_MOST = 1024, BAND_LEAST = 128 }; // rows

typedef struct {
    Entry first; // no party in the band is before this one's
    Extent size;
} Band;

// The start of a board's first band, which has no row until the board has an entry.
static const Entry TOP = {INT64_MIN, 0, 0};

#define PARTY(entry) (entry).score, (entry).run

Entry column_entry(const Query *query, int column) {
    return (Entry){column_i64(query, column), column_i64(query, column + 1), column_i64(query, column + 2)};
}

static Extent column_extent(const Query *query, int column) {
    return (Extent){column_i32(query, column), column_i32(query, column + 1)};
}

static Extent query_extent(Query *query) {
    return query_row(query) ? column_extent(query, 0) : (Extent){0};
}

static Extent extent_sum(Extent a, Extent b) {
    return (Extent){a.rows + b.rows, a.ranks + b.ranks};
}

static Band band_holding(Store *store, int64_t board, Entry entry) {
    Query *query = QUERY(store,
                         "SELECT score, run, 0, size, ranks FROM bands "
                         "WHERE board = ? AND (score, run) <= (?, ?) ORDER BY score DESC, run DESC LIMIT 1",
                         board, PARTY(entry));
    return query_row(query) ? (Band){column_entry(query, 0), column_extent(query, 3)} : (Band){.first = TOP};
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

// From one party up to another, which is left out.
static Extent count_between(Store *store, int64_t board, Entry from, Entry to) {
    return query_extent(QUERY(store,
                              "SELECT sum(size), count(*) FROM (SELECT count(*) AS size FROM entries "
                              "WHERE board = ? AND (score, run) >= (?, ?) AND (score, run) < (?, ?) "
                              "GROUP BY score, run)",
                              board, PARTY(from), PARTY(to)));
}

int32_t ladder_party(Store *store, int64_t board, Entry entry, int64_t last_player) {
    return (int32_t)query_value(
        QUERY(store, "SELECT count(*) FROM entries WHERE board = ? AND score = ? AND run = ? AND player <= ?",
              board, PARTY(entry), last_player));
}

static void band_write(Store *store, int64_t board, Band band) {
    query_run(QUERY(store, "REPLACE INTO bands VALUES (?, ?, ?, ?, ?)", board, PARTY(band.first),
                    band.size.rows, band.size.ranks));
}

static void band_write_or_split(Store *store, int64_t board, Band band) {
    Entry middle;
    if (band.size.rows > BAND_MOST &&
        read_entries(store, board, band.first, band.size.rows / 2, 1, &middle) == 1) {
        Extent half = count_between(store, board, band.first, middle);
        band_write(store, board, (Band){middle, {band.size.rows - half.rows, band.size.ranks - half.ranks}});
        band.size = half;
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
    Band band = band_holding(store, board, entry);
    band.size.rows++;
    band.size.ranks += ladder_party(store, board, entry, INT64_MAX) == 0;
    query_run(QUERY(store, "INSERT INTO entries VALUES (?, ?, ?, ?)", board, PARTY(entry), entry.player));
    band_write_or_split(store, board, band);
}

void ladder_remove(Store *store, int64_t board, Entry entry) {
    query_run(QUERY(store, "DELETE FROM entries WHERE player = ? AND board = ?", entry.player, board));
    Band band = band_holding(store, board, entry);
    band.size.rows--;
    band.size.ranks -= ladder_party(store, board, entry, INT64_MAX) == 0;
    if (band.size.rows < BAND_LEAST && band.first.score != TOP.score) {
        query_run(QUERY(store, "DELETE FROM bands WHERE board = ? AND score = ? AND run = ?", board,
                        PARTY(band.first)));
        Extent rest = band.size;
        band = band_holding(store, board, entry);
        band.size = extent_sum(band.size, rest);
    }
    band_write_or_split(store, board, band);
}

Extent ladder_size(Store *store, int64_t board) {
    return query_extent(QUERY(store, "SELECT sum(size), sum(ranks) FROM bands WHERE board = ?", board));
}

Extent ladder_above(Store *store, int64_t board, Entry entry) {
    Band band = band_holding(store, board, entry);
    Extent bands = query_extent(
        QUERY(store, "SELECT sum(size), sum(ranks) FROM bands WHERE board = ? AND (score, run) < (?, ?)",
              board, PARTY(band.first)));
    return extent_sum(bands, count_between(store, board, band.first, entry));
}

int32_t ladder_page(Store *store, int64_t board, int32_t offset, int32_t count, Entry *entries) {
    Query *bands =
        QUERY(store, "SELECT score, run, 0, size FROM bands WHERE board = ? ORDER BY score, run", board);
    for (int64_t skip = offset; query_row(bands); skip -= column_i64(bands, 3))
        if (skip < column_i64(bands, 3))
            return read_entries(store, board, column_entry(bands, 0), skip, count, entries);
    return 0;
}
