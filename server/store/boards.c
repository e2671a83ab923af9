// Reading boards.
#include <assert.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

int64_t board_id(Store *store, const BoardKey *key) {
    assert(key->board >= 0 && key->board < mode_board_count(key->mode));
    bool daily = board_info(key)->daily;
    return query_value(QUERY(
        store, "SELECT id FROM boards WHERE course = ? AND kind = ? AND party = ? AND day = ? AND week = ?",
        course_id(store, key), key->board, MODES[key->mode]->by_party ? key->party : 0, daily ? key->day : 0,
        daily ? 0 : key->week));
}

static Query *ask_row(Store *store, Entry entry) {
    return query_ask(
        QUERY(store,
              "SELECT name, ticks, results.loot, party, level, tag, finished_at, "
              "(SELECT 1 FROM replays WHERE run = runs.id) FROM results "
              "JOIN runs ON runs.id = run JOIN players ON players.id = player WHERE run = ? AND player = ?",
              entry.run, entry.player));
}

static ListedRow read_row(Query *query, const BoardKey *key, Entry entry, int32_t rank) {
    ListedRow listed = {.row.rank = rank, .player = entry.player};
    if (!query_row(query)) return listed;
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

ListedRow board_row(Store *store, const BoardKey *key, Entry entry, int32_t rank) {
    return read_row(ask_row(store, entry), key, entry, rank);
}

static void list_page(Store *store, const BoardKey *key, int64_t board, int32_t offset, int32_t count,
                      Listing *listing) {
    Entry entries[COUNT_OF(listing->rows)];
    listing->first = offset;
    listing->count = ladder_page(store, board, offset, count, entries);
    Query *rows[COUNT_OF(listing->rows)];
    for (int32_t i = 0; i < listing->count; i++) rows[i] = ask_row(store, entries[i]);
    for (int32_t i = 0, rank = 0; i < listing->count; i++) {
        rank = i == 0 ? ladder_above(store, board, entries[0]).ranks + 1
                      : rank + !same_party(entries[i - 1], entries[i]);
        listing->rows[i] = read_row(rows[i], key, entries[i], rank);
    }
}

// The offset of the first row of the party that has the row at `offset`.
static int32_t party_start(Store *store, int64_t board, int32_t offset) {
    Entry entry;
    return ladder_page(store, board, offset, 1, &entry) == 1 ? ladder_above(store, board, entry).rows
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
            listing->rows[listing->count++] = board_row(store, key, entry, rank);
    }
    free(matches);
}

static void list(Store *store, const BoardKey *key, const char *search, int32_t offset, int32_t count,
                 Listing *listing) {
    int64_t board = board_id(store, key);
    Extent size = ladder_size(store, board);
    listing->total = size.rows;
    listing->ranks = size.ranks;
    Entry best;
    listing->best =
        ladder_page(store, board, 0, 1, &best) == 1 ? board_row(store, key, best, 1) : (ListedRow){0};
    if (search[0] != '\0')
        list_matches(store, key, board, search, offset, count, listing);
    else
        list_page(store, key, board, offset, int_clamp(count, 0, COUNT_OF(listing->rows)), listing);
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

static int32_t own_row(Store *store, int64_t board, Entry own) {
    return ladder_above(store, board, own).rows + ladder_party(store, board, own, own.player - 1);
}

bool store_board(Store *store, const BoardKey *key, const PublicKey *asker, BoardMessage *page,
                 Error *error) {
    BoardQuery *query = &page->query;
    int32_t count = int_clamp(query->count, 0, BOARD_PAGE_ROWS);
    db_begin(store, DB_READ);
    int64_t board = board_id(store, key), player = asker != NULL ? player_id(store, asker) : 0;
    page->total = ladder_size(store, board).rows;
    Entry own;
    if (query->around_me && ladder_find(store, board, player, &own))
        query->offset = int_min(own_row(store, board, own) - count / 2, page->total - count);
    query->offset = int_max(query->offset, 0);
    Listing listing;
    list_page(store, key, board, query->offset, count, &listing);
    page->count = listing.count;
    for (int32_t i = 0; i < listing.count; i++) {
        page->rows[i] = listing.rows[i].row;
        page->rows[i].own = listing.rows[i].player == player;
    }
    return db_end(store, error);
}
