#include "server/store/browse.h"

#include "server/store/tables.h"
#include "shared/base/memory.h"

struct FrozenBoard {
    BoardKey key;
    int32_t count, next, rank;
    Entry entries[];
};

FrozenBoard *store_freeze_board(Store *store, const BoardKey *key, size_t *size, Error *error) {
    db_begin(store, DB_READ);
    int64_t board = board_id(store, key);
    int32_t count = int_max(ladder_size(store, board).rows, 0);
    *size = sizeof(FrozenBoard) + (size_t)count * sizeof(Entry);
    FrozenBoard *frozen = memory_alloc(1, *size);
    frozen->key = *key;
    frozen->count = ladder_page(store, board, 0, count, frozen->entries);
    if (db_end(store, error)) return frozen;
    free(frozen);
    return NULL;
}

bool store_frozen_rows(Store *store, FrozenBoard *board, Listing *listing, Error *error) {
    *listing = (Listing){.total = board->count, .first = board->next};
    db_begin(store, DB_READ);
    while (board->next < board->count && listing->count < BOARD_PAGE_ROWS) {
        Query *rows[BOARD_PAGE_ROWS];
        int32_t count = int_min(board->count - board->next, BOARD_PAGE_ROWS - listing->count);
        for (int32_t i = 0; i < count; i++) rows[i] = board_ask_row(store, board->entries[board->next + i]);
        for (int32_t i = 0; i < count; i++, board->next++) {
            const Entry *entry = &board->entries[board->next];
            board->rank += board->next == 0 || !same_party(entry[-1], *entry);
            ListedRow row = board_read_row(rows[i], &board->key, *entry, board->rank);
            if (row.row.run != 0) listing->rows[listing->count++] = row;
        }
    }
    return db_end(store, error);
}

// Someone who has only visited has no page.
static Query *ask_card(Store *store, int64_t player) {
    return query_ask(QUERY(store,
                           "SELECT " GEAR_COLUMNS
                           ", id, first_seen, (SELECT count(*) FROM results WHERE player = ?1), name "
                           "FROM players LEFT JOIN gear ON player = id WHERE id = ?1 AND ranked = 1",
                           player));
}

static PlayerCard read_card(Query *query) {
    if (!query_row(query)) return (PlayerCard){0};
    PlayerCard card = {.id = column_i64(query, AFTER_GEAR),
                       .first_seen = column_i64(query, AFTER_GEAR + 1),
                       .runs = column_i64(query, AFTER_GEAR + 2),
                       .gear = column_gear(query)};
    TEXT_COPY(card.name, column_text(query, AFTER_GEAR + 3));
    return card;
}

bool store_player_card(Store *store, int64_t player, PlayerCard *card, Error *error) {
    db_begin(store, DB_READ);
    *card = read_card(ask_card(store, player));
    return db_end(store, error);
}

bool store_list_players(Store *store, const char *search, int32_t offset, PlayerList *list, Error *error) {
    Name name = name_unaccented(search);
    db_begin(store, DB_READ);
    Query *total = db_query(store, "SELECT count(*) FROM players WHERE ranked = 1 AND instr(plain, ?) > 0");
    list->total = (int32_t)query_value(query_text(total, name.folded));
    list->count = 0;
    Query *query = QUERY(store,
                         "SELECT id FROM players WHERE ranked = 1 AND plain = ?3 UNION ALL "
                         "SELECT id FROM (SELECT id FROM players WHERE ranked = 1 AND instr(plain, ?3) > 0 "
                         "AND plain <> ?3 ORDER BY plain LIMIT ?1 + ?2) AS others LIMIT ?1 OFFSET ?2",
                         BOARD_PAGE_ROWS, offset);
    Query *cards[BOARD_PAGE_ROWS];
    for (query_text(query, name.folded); query_row(query);)
        cards[list->count++] = ask_card(store, column_i64(query, 0));
    for (int32_t i = 0; i < list->count; i++) list->cards[i] = read_card(cards[i]);
    return db_end(store, error);
}

typedef struct {
    BoardKey key;
    Entry entry;
    Query *row, *above, *size, *party;
} AskedPlacing;

static Placing read_placing(const AskedPlacing *asked) {
    Extent above = query_extent(asked->above), size = query_extent(asked->size);
    return (Placing){asked->key, board_read_row(asked->row, &asked->key, asked->entry, above.ranks + 1),
                     size.rows, size.ranks, above.rows + (int32_t)query_value(asked->party) - 1};
}

bool store_placings(Store *store, int64_t player, Placing **placings, int32_t *count, Error *error) {
    *placings = NULL;
    *count = 0;
    db_begin(store, DB_READ);
    Query *query = QUERY(
        store,
        "SELECT score, run, player, board, mode, rules, level, level_id, kind, party, day FROM entries "
        "JOIN boards ON boards.id = board JOIN courses ON courses.id = course "
        "WHERE player = ?1 AND week = 0 AND (level_id NOT IN (SELECT code FROM published) OR course IN ("
        "SELECT course FROM results JOIN courses AS played ON played.id = course "
        "JOIN published ON code = played.level_id AND hash = played.level "
        "WHERE player = ?1 AND listing = ?2 GROUP BY course ORDER BY max(run) DESC LIMIT ?3)) "
        "ORDER BY mode, level_id, course, kind, day DESC, party",
        player, LISTING_LISTED, PLACINGS_MAX_PUBLISHED);
    AskedPlacing *asked = NULL;
    while (query_row(query)) {
        Entry entry = column_entry(query, 0);
        int64_t board = column_i64(query, 3);
        BoardKey key = column_course(query, 4);
        key.board = column_i32(query, 8);
        key.party = column_i32(query, 9);
        key.day = column_i32(query, 10);
        if (key.mode < 0 || key.board < 0 || key.board >= mode_board_count(key.mode)) continue;
        asked = memory_grow(asked, *count, sizeof *asked);
        asked[(*count)++] = (AskedPlacing){key,
                                           entry,
                                           board_ask_row(store, entry),
                                           ladder_ask_above(store, board, entry),
                                           ladder_ask_size(store, board),
                                           ladder_ask_party(store, board, entry, INT64_MAX)};
    }
    if (*count > 0) *placings = memory_alloc((size_t)*count, sizeof **placings);
    for (int32_t i = 0; i < *count; i++) (*placings)[i] = read_placing(&asked[i]);
    free(asked);
    if (db_end(store, error)) return true;
    LIST_DROP(placings, count);
    return false;
}

bool store_milestones(Store *store, const BoardKey *key, int64_t player, Milestone **milestones,
                      int32_t *count, Error *error) {
    *milestones = NULL;
    *count = 0;
    BoardOrder order = board_info(key)->order;
    db_begin(store, DB_READ);
    int64_t best = 0;
    Query *runs = QUERY(store,
                        "SELECT score, ticks, loot, finished_at FROM scores WHERE player = ?1 AND course = "
                        "(SELECT course FROM boards WHERE id = ?2) "
                        "AND board = ?2 AND counts = 1 ORDER BY run",
                        player, board_id(store, key));
    while (query_row(runs)) {
        Milestone run = {
            .ticks = column_i32(runs, 1), .loot = column_i32(runs, 2), .finished_at = column_i64(runs, 3)};
        int64_t score = order == ORDER_MOST_WINS ? best - 1 : column_i64(runs, 0);
        if (*count > 0 && score >= best) continue;
        best = score;
        run.wins = order == ORDER_MOST_WINS ? (int32_t)-score : 0;
        *milestones = memory_grow(*milestones, *count, sizeof **milestones);
        (*milestones)[(*count)++] = run;
    }
    if (db_end(store, error)) return true;
    LIST_DROP(milestones, count);
    return false;
}

static Sight sight_of(Store *store, const char *level_id) {
    Query *query = QUERY(store,
                         "SELECT coalesce((SELECT ?1 FROM hidden_levels WHERE level_id = ?3 LIMIT 1), "
                         "(SELECT listing FROM published WHERE code = ?3), ?2)",
                         LISTING_REMOVED, LISTING_LISTED);
    int64_t listing = query_value(query_text(query, level_id));
    return listing == LISTING_LISTED ? SIGHT_OPEN : listing == LISTING_REMOVED ? SIGHT_NONE : SIGHT_BY_CODE;
}

bool store_level_sight(Store *store, const char *level_id, Sight *sight, Error *error) {
    db_begin(store, DB_READ);
    *sight = sight_of(store, level_id);
    return db_end(store, error);
}

bool store_run_sight(Store *store, uint64_t run, Sight *sight, Error *error) {
    db_begin(store, DB_READ);
    Query *query = QUERY(store, "SELECT level_id FROM runs JOIN courses ON courses.id = course WHERE tag = ?",
                         (int64_t)run);
    *sight = query_row(query) ? sight_of(store, column_text(query, 0)) : SIGHT_NONE;
    return db_end(store, error);
}
