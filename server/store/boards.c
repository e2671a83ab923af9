// Reading boards.
#include <assert.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

// With the parameters of board_query().
#define ITS_BOARD                                                                                    \
    "(SELECT id FROM boards WHERE kind = ?4 AND party = ?5 AND day = ?6 AND week = ?7 AND course = " \
    "(SELECT min(+id) FROM courses WHERE level = ?1 AND mode = ?2 AND rules = ?3 AND ?9 IN ('', level_id)))"
#define ROW_COLUMNS \
    "name, ticks, results.loot, party, level, tag, finished_at, (SELECT 1 FROM replays WHERE run = runs.id)"
#define OF_RESULTS "JOIN runs ON runs.id = results.run JOIN players ON players.id = results.player"
enum { AFTER_ROW = 8 };

static Query *board_query(Store *store, const char *sql, const BoardKey *key, int32_t count) {
    assert(key->board >= 0 && key->board < mode_board_count(key->mode));
    bool daily = board_info(key)->daily;
    return query_text(QUERY(store, sql, (int64_t)key->level_hash, key->mode, key->rules_version, key->board,
                            MODES[key->mode]->by_party ? key->party : 0, daily ? key->day : 0,
                            daily ? 0 : key->week, count),
                      key->level_id);
}

int64_t board_id(Store *store, const BoardKey *key) {
    return query_value(board_query(store, "SELECT " ITS_BOARD, key, 0));
}

Query *board_ask_row(Store *store, Entry entry) {
    return query_ask(QUERY(store,
                           "SELECT " ROW_COLUMNS " FROM results " OF_RESULTS " WHERE run = ? AND player = ?",
                           entry.run, entry.player));
}

static ListedRow column_row(const Query *query, const BoardKey *key, Entry entry, int32_t rank) {
    ListedRow listed = {.row.rank = rank, .player = entry.player};
    BoardRow *row = &listed.row;
    TEXT_COPY(row->name, column_text(query, 0));
    row->ticks = column_i32(query, 1);
    row->loot = column_i32(query, 2);
    row->party = column_i32(query, 3);
    row->level = column_i32(query, 4);
    row->run = (uint64_t)column_i64(query, 5);
    row->wins = board_info(key)->order == ORDER_MOST_WINS ? (int32_t)-entry.score : 0;
    listed.finished_at = column_i64(query, 6);
    listed.has_replay = column_i32(query, 7) != 0;
    return listed;
}

ListedRow board_read_row(Query *asked, const BoardKey *key, Entry entry, int32_t rank) {
    return query_row(asked) ? column_row(asked, key, entry, rank)
                            : (ListedRow){.row.rank = rank, .player = entry.player};
}

// The board's size, its best row and its first `count`, for one wait. Gives its id.
static int64_t list_top(Store *store, const BoardKey *key, int32_t count, Listing *listing) {
    Query *size = query_ask(board_query(
        store, "SELECT sum(size), sum(ranks), " ITS_BOARD " FROM bands WHERE board = " ITS_BOARD, key, 0));
    Query *rows = query_ask(board_query(
        store,
        "SELECT " ROW_COLUMNS
        ", score, e.run, e.player FROM (SELECT score, run, player FROM entries WHERE board = " ITS_BOARD
        " ORDER BY score, run, player LIMIT ?8) AS e JOIN results ON results.run = e.run AND results.player "
        "= e.player " OF_RESULTS " ORDER BY score, e.run, e.player",
        key, int_max(count, 1)));
    *listing = (Listing){0};
    Entry last = {0};
    for (int32_t rank = 0; query_row(rows); listing->count++) {
        Entry entry = column_entry(rows, AFTER_ROW);
        rank += !same_party(entry, last);
        listing->rows[listing->count] = column_row(rows, key, last = entry, rank);
    }
    listing->best = listing->rows[0];
    listing->count = int_min(listing->count, count);
    if (!query_row(size)) return 0;
    listing->total = column_i32(size, 0);
    listing->ranks = column_i32(size, 1);
    return column_i64(size, 2);
}

// As many as the listing's count, of which the first has that rank.
static void list_entries(Store *store, const BoardKey *key, const Entry *entries, int32_t rank,
                         Listing *listing) {
    Query *rows[COUNT_OF(listing->rows)];
    int32_t count = listing->count;
    for (int32_t i = 0; i < count; i++) rows[i] = board_ask_row(store, entries[i]);
    for (int32_t i = 0; i < count; i++) {
        rank += i > 0 && !same_party(entries[i - 1], entries[i]);
        listing->rows[i] = board_read_row(rows[i], key, entries[i], rank);
    }
}

static void list_page(Store *store, const BoardKey *key, int64_t board, int32_t offset, int32_t count,
                      Listing *listing) {
    Entry entries[COUNT_OF(listing->rows)];
    listing->first = offset;
    listing->count = ladder_page(store, board, offset, count, entries);
    if (listing->count > 0)
        list_entries(store, key, entries, ladder_above(store, board, entries[0]).ranks + 1, listing);
}

// The offset of the first row of the party that has the row at `offset`.
static int32_t party_start(Store *store, int64_t board, int32_t offset) {
    Entry entry;
    return offset > 0 && ladder_page(store, board, offset, 1, &entry) == 1
               ? ladder_above(store, board, entry).rows
               : offset;
}

// The only cost that grows with the board. One pass over the names and one over the entries are several times
// quicker than looking up each entry's name.
static void list_matches(Store *store, const BoardKey *key, int64_t board, const char *search, int32_t offset,
                         int32_t count, Listing *listing) {
    Name name = name_unaccented(search);
    uint64_t players = UINT64_C(1) + (uint32_t)query_value(db_query(store, "SELECT max(id) FROM players"));
    bool *matches = memory_alloc((size_t)players, sizeof *matches);
    Query *named = QUERY(
        store, "SELECT id FROM players WHERE ranked = 1 AND instr(plain, ?2) > 0 AND +id BETWEEN 0 AND ?1",
        (int64_t)players - 1);
    for (query_text(named, name.folded); query_row(named);) matches[column_i64(named, 0)] = true;
    Query *entries = QUERY(
        store, "SELECT score, run, player FROM entries WHERE board = ? ORDER BY score, run, player", board);
    listing->first = offset;
    listing->total = listing->count = 0;
    Entry last = {0};
    for (int32_t rank = 0; query_row(entries);) {
        Entry entry = column_entry(entries, 0);
        rank += !same_party(entry, last);
        last = entry;
        if ((uint64_t)entry.player < players && matches[entry.player] && listing->total++ >= offset &&
            listing->count < count)
            listing->rows[listing->count++] = board_read_row(board_ask_row(store, entry), key, entry, rank);
    }
    free(matches);
}

// Where the database is another machine, a whole board is too much to fetch.
static void list_matches_afar(Store *store, const BoardKey *key, int64_t board, const char *search,
                              int32_t offset, int32_t count, Listing *listing) {
    Name name = name_unaccented(search);
    // A page past the last is one empty row, with the total.
    Query *matches = QUERY(
        store,
        "WITH found AS MATERIALIZED (SELECT score, run, player FROM (SELECT id FROM players WHERE ranked = 1 "
        "AND instr(plain, ?4) > 0 OFFSET 0) "
        "AS named CROSS JOIN LATERAL (SELECT * FROM entries WHERE player = id AND board = ?1 LIMIT 1) AS e) "
        "SELECT * FROM (SELECT * FROM found ORDER BY 1, 2, 3 LIMIT ?2 OFFSET ?3) AS page "
        "RIGHT JOIN (SELECT count(*) FROM found) AS total ON true ORDER BY 1, 2, 3",
        board, count, offset);
    Entry entries[COUNT_OF(listing->rows)];
    listing->first = offset;
    listing->total = listing->count = 0;
    for (query_text(matches, name.folded); query_row(matches);) {
        listing->total = column_i32(matches, 3);
        if (column_i64(matches, 1) != 0) entries[listing->count++] = column_entry(matches, 0);
    }
    Query *rows[COUNT_OF(entries)], *above[COUNT_OF(entries)];
    for (int32_t i = 0; i < listing->count; i++) {
        rows[i] = board_ask_row(store, entries[i]);
        above[i] = ladder_ask_above(store, board, entries[i]);
    }
    for (int32_t i = 0; i < listing->count; i++)
        listing->rows[i] = board_read_row(rows[i], key, entries[i], query_extent(above[i]).ranks + 1);
}

static void list(Store *store, const BoardKey *key, const char *search, int32_t offset, int32_t count,
                 Listing *listing) {
    count = int_clamp(count, 0, COUNT_OF(listing->rows));
    int64_t board = list_top(store, key, search[0] == '\0' && offset == 0 ? count : 0, listing);
    if (search[0] != '\0')
        (store->shared ? list_matches_afar : list_matches)(store, key, board, search, offset, count, listing);
    else if (offset > 0)
        list_page(store, key, board, offset, count, listing);
}

bool store_listing(Store *store, const BoardKey *key, const char *search, int32_t offset, int32_t count,
                   Listing *listing, Error *error) {
    assert(offset >= 0 && count >= 0 && count <= BOARD_PAGE_ROWS);
    db_begin(store, DB_READ);
    list(store, key, search, offset, count, listing);
    return db_end(store, error);
}

bool store_page(Store *store, const BoardKey *key, const char *search, int32_t offset, int32_t count,
                Listing *listing, Error *error) {
    assert(offset >= 0 && count >= 0 && count <= BOARD_PAGE_ROWS && offset <= INT32_MAX - count);
    db_begin(store, DB_READ);
    if (search[0] == '\0' && count >= WORLD_MAX_PLAYERS) { // a smaller page could be left empty
        int64_t board = board_id(store, key);
        int32_t end = party_start(store, board, offset + count);
        offset = party_start(store, board, offset);
        count = end - offset;
    }
    list(store, key, search, offset, count, listing);
    return db_end(store, error);
}

bool store_nearest_periods(Store *store, const BoardKey *key, int32_t *earlier, int32_t *later,
                           Error *error) {
    db_begin(store, DB_READ);
    // A board has a day or a week, and never both.
    Query *query = QUERY(store,
                         "SELECT max(day + week) FILTER (WHERE day + week < ?4), "
                         "       min(day + week) FILTER (WHERE day + week > ?4) FROM boards "
                         "WHERE course = ?1 AND kind = ?2 AND party = ?3 AND week >= 0 "
                         "AND EXISTS (SELECT 1 FROM entries WHERE board = boards.id)",
                         course_id(store, key), key->board, MODES[key->mode]->by_party ? key->party : 0,
                         board_info(key)->daily ? key->day : key->week);
    bool found = query_row(query);
    *earlier = found ? column_i32(query, 0) : 0;
    *later = found ? column_i32(query, 1) : 0;
    return db_end(store, error);
}

// Gives the page's offset. Its ranks are counted from the player's own, which saves counting the board twice.
static int32_t list_around(Store *store, const BoardKey *key, int64_t board, Entry own, int32_t count,
                           Listing *listing) {
    Query *mates = ladder_ask_party(store, board, own, own.player - 1);
    Extent above = ladder_above(store, board, own);
    int32_t row = above.rows + (int32_t)query_value(mates);
    int32_t offset = int_max(int_min(row - count / 2, listing->total - count), 0);
    Entry entries[COUNT_OF(listing->rows)];
    listing->count = ladder_around(store, board, own, int_max(row - offset, 0), count, entries);
    int32_t rank = above.ranks + 1;
    for (int32_t i = 0; i < row - offset && i + 1 < listing->count; i++)
        rank -= !same_party(entries[i], entries[i + 1]);
    list_entries(store, key, entries, rank, listing);
    return offset;
}

bool store_board(Store *store, const BoardKey *key, const PublicKey *asker, BoardMessage *page,
                 Error *error) {
    BoardQuery *query = &page->query;
    int32_t count = int_clamp(query->count, 0, BOARD_PAGE_ROWS);
    db_begin(store, DB_READ);
    Query *known = asker != NULL
                       ? query_ask(query_key(db_query(store, "SELECT id FROM players WHERE key = ?"), asker))
                       : NULL;
    bool at_top = !query->around_me && query->offset <= 0;
    Listing listing;
    int64_t board = list_top(store, key, at_top ? count : 0, &listing),
            player = known != NULL ? query_value(known) : 0;
    page->total = listing.total;
    Entry own;
    query->offset = int_max(query->offset, 0);
    if (query->around_me && ladder_find(store, board, player, &own))
        query->offset = list_around(store, key, board, own, count, &listing);
    else if (!at_top)
        list_page(store, key, board, query->offset, count, &listing);
    page->count = listing.count;
    for (int32_t i = 0; i < listing.count; i++) {
        page->rows[i] = listing.rows[i].row;
        page->rows[i].own = listing.rows[i].player == player;
    }
    return db_end(store, error);
}
