// Reading boards, and the meaning of their scores.
#include <assert.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

int64_t score_after(BoardOrder order, const int64_t *before, int32_t ticks, int32_t loot) {
    if (order == ORDER_MOST_WINS) return (before != NULL ? *before : 0) - 1;
    int64_t score = order == ORDER_FASTEST ? ticks : ticks - loot * (INT64_C(1) << 32);
    return before != NULL && *before < score ? *before : score;
}

int64_t board_id(Store *store, const BoardKey *key) {
    assert(key->board >= 0 && key->board < mode_board_count(key->mode));
    bool daily = board_info(key)->daily;
    return query_value(
        QUERY(store,
              "SELECT boards.id FROM courses JOIN boards ON course = courses.id WHERE mode = ? "
              "AND rules = ? AND level = ? AND kind = ? AND party = ? AND day = ? AND week = ?",
              key->mode, key->rules_version, (int64_t)key->level_hash, key->board,
              MODES[key->mode].by_party ? key->party : 0, daily ? key->day : 0, daily ? 0 : key->week));
}

Query *runs_on_board(Store *store, const BoardKey *key, int64_t player) {
    return QUERY(store,
                 "SELECT run, ticks, results.loot, finished_at FROM boards "
                 "JOIN results ON results.course = boards.course JOIN runs ON runs.id = run "
                 "WHERE boards.id = ? AND player = ? AND won >= ? AND boards.party IN (0, runs.party) "
                 "AND boards.day IN (0, runs.day) AND boards.week IN (0, runs.week) ORDER BY run",
                 board_id(store, key), player, board_info(key)->order == ORDER_MOST_WINS);
}

ListedRow board_row(Store *store, const BoardKey *key, Entry entry, int32_t rank) {
    ListedRow listed = {.row.rank = rank, .player = entry.player};
    Query *query =
        QUERY(store,
              "SELECT name, ticks, results.loot, party, level, tag, finished_at FROM results "
              "JOIN runs ON runs.id = run JOIN players ON players.id = player WHERE run = ? AND player = ?",
              entry.run, entry.player);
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
    return listed;
}

static void list_page(Store *store, const BoardKey *key, int64_t board, int32_t offset, int32_t count,
                      Listing *listing) {
    Entry entries[BOARD_PAGE_ROWS];
    listing->count = ladder_page(store, board, offset, count, entries);
    for (int32_t i = 0; i < listing->count; i++)
        listing->rows[i] = board_row(store, key, entries[i], offset + i + 1);
}

// The only cost that grows with the board. One pass over the names and one over the entries are several times
// quicker than looking up each entry's name.
static void list_matches(Store *store, const BoardKey *key, int64_t board, const char *search, int32_t offset,
                         int32_t count, Listing *listing) {
    Name name = name_for_search(search);
    uint64_t players = UINT64_C(1) + (uint32_t)query_value(db_query(store, "SELECT max(id) FROM players"));
    bool *matches = memory_alloc(players, sizeof *matches);
    Query *named = QUERY(store, "SELECT id FROM players WHERE instr(folded, ?2) AND +id BETWEEN 0 AND ?1",
                         (int64_t)players - 1);
    for (query_text(named, name.folded); query_row(named);) matches[column_i64(named, 0)] = true;
    Query *entries = QUERY(
        store, "SELECT score, run, player FROM entries WHERE board = ? ORDER BY score, run, player", board);
    for (int32_t rank = 1; query_row(entries); rank++) {
        uint64_t player = (uint64_t)column_i64(entries, 2);
        if (player < players && matches[player] && listing->total++ >= offset && listing->count < count)
            listing->rows[listing->count++] = board_row(store, key, column_entry(entries, 0), rank);
    }
    free(matches);
}

bool store_listing(Store *store, const BoardKey *key, const char *search, int32_t offset, int32_t count,
                   Listing *listing, Error *error) {
    assert(offset >= 0 && count >= 0 && count <= BOARD_PAGE_ROWS);
    listing->total = listing->count = 0;
    db_begin(store, DB_READ);
    int64_t board = board_id(store, key);
    if (search[0] != '\0') {
        list_matches(store, key, board, search, offset, count, listing);
    } else {
        listing->total = ladder_size(store, board);
        list_page(store, key, board, offset, count, listing);
    }
    return db_end(store, error);
}

bool store_board(Store *store, const BoardKey *key, const PublicKey *asker, BoardMessage *page,
                 Error *error) {
    BoardQuery *query = &page->query;
    int32_t count = int_clamp(query->count, 0, BOARD_PAGE_ROWS);
    db_begin(store, DB_READ);
    int64_t board = board_id(store, key), player = asker != NULL ? player_id(store, asker) : 0;
    page->total = ladder_size(store, board);
    Entry own;
    if (query->around_me && ladder_find(store, board, player, &own))
        query->offset = int_min(ladder_rank(store, board, own) - 1 - count / 2, page->total - count);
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
