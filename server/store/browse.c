#include "server/store/browse.h"

#include "server/store/tables.h"
#include "shared/base/memory.h"

bool store_courses(Store *store, StoredCourse **courses, int32_t *count, Error *error) {
    *courses = NULL;
    *count = 0;
    Query *query =
        db_query(store, "SELECT mode, rules, level, runs, last_run_at, level_id, title FROM courses "
                        "WHERE runs > 0 ORDER BY last_run_at DESC, id DESC");
    while (query_row(query)) {
        *courses = memory_grow(*courses, *count, sizeof **courses);
        StoredCourse *course = &(*courses)[(*count)++];
        *course = (StoredCourse){.mode = column_mode(query, 0),
                                 .rules_version = column_i32(query, 1),
                                 .level_hash = (uint64_t)column_i64(query, 2),
                                 .runs = column_i64(query, 3),
                                 .last_run_at = column_i64(query, 4)};
        TEXT_COPY(course->level_id, column_text(query, 5));
        TEXT_COPY(course->title, column_text(query, 6));
    }
    if (db_end(store, error)) return true;
    LIST_DROP(courses, count);
    return false;
}

bool store_level_pack(Store *store, uint64_t level_hash, Bytes *pack, Error *error) {
    Query *query = QUERY(store, "SELECT pack FROM levels WHERE hash = ?", (int64_t)level_hash);
    *pack = query_row(query) ? column_bytes(query, 0) : (Bytes){0};
    return db_end(store, error);
}

struct FrozenBoard {
    BoardKey key;
    int32_t count, next;
    Entry entries[];
};

FrozenBoard *store_freeze_board(Store *store, const BoardKey *key, size_t *size, Error *error) {
    db_begin(store, DB_READ);
    int64_t board = board_id(store, key);
    int32_t count = int_max(ladder_size(store, board), 0);
    *size = sizeof(FrozenBoard) + (size_t)count * sizeof(Entry);
    FrozenBoard *frozen = memory_alloc(1, *size);
    frozen->key = *key;
    frozen->count = ladder_page(store, board, 0, count, frozen->entries);
    if (db_end(store, error)) return frozen;
    free(frozen);
    return NULL;
}

bool store_frozen_rows(Store *store, FrozenBoard *board, Listing *listing, Error *error) {
    listing->total = board->count;
    listing->count = 0;
    db_begin(store, DB_READ);
    for (; board->next < board->count && listing->count < BOARD_PAGE_ROWS; board->next++) {
        ListedRow row = board_row(store, &board->key, board->entries[board->next], board->next + 1);
        if (row.row.run != 0) listing->rows[listing->count++] = row;
    }
    return db_end(store, error);
}

static PlayerCard card_of(Store *store, int64_t player) {
    // Someone who has only visited has no page.
    Query *query = QUERY(store,
                         "SELECT first_seen, (SELECT count(*) FROM results WHERE player = ?1) AS runs, name "
                         "FROM players WHERE id = ?1 AND runs > 0",
                         player);
    if (!query_row(query)) return (PlayerCard){0};
    PlayerCard card = {.id = player,
                       .first_seen = column_i64(query, 0),
                       .runs = column_i64(query, 1),
                       .gear = player_gear(store, player)};
    TEXT_COPY(card.name, column_text(query, 2));
    return card;
}

bool store_player_card(Store *store, int64_t player, PlayerCard *card, Error *error) {
    db_begin(store, DB_READ);
    *card = card_of(store, player);
    return db_end(store, error);
}

bool store_search_players(Store *store, const char *search, PlayerCard cards[BOARD_PAGE_ROWS], int32_t *count,
                          Error *error) {
    *count = 0;
    Name name = name_for_search(search);
    db_begin(store, DB_READ);
    Query *query =
        QUERY(store,
              "SELECT id FROM ("
              "  SELECT id FROM players WHERE folded = ?2 UNION ALL "
              "  SELECT id FROM players INDEXED BY players_by_name WHERE instr(folded, ?2) AND folded <> ?2"
              ") WHERE EXISTS (SELECT 1 FROM results WHERE player = id) LIMIT ?1",
              BOARD_PAGE_ROWS);
    for (query_text(query, name.folded); query_row(query);)
        cards[(*count)++] = card_of(store, column_i64(query, 0));
    return db_end(store, error);
}

bool store_placings(Store *store, int64_t player, Placing **placings, int32_t *count, Error *error) {
    *placings = NULL;
    *count = 0;
    db_begin(store, DB_READ);
    Query *query =
        QUERY(store,
              "SELECT score, run, player, board, mode, rules, level, kind FROM entries "
              "JOIN boards ON boards.id = board JOIN courses ON courses.id = course "
              "WHERE player = ? AND party = 0 AND day = 0 AND week = 0 ORDER BY mode, level_id, course, kind",
              player);
    while (query_row(query)) {
        Entry entry = column_entry(query, 0);
        int64_t board = column_i64(query, 3);
        BoardKey key = {.mode = column_mode(query, 4),
                        .rules_version = column_i32(query, 5),
                        .level_hash = (uint64_t)column_i64(query, 6),
                        .board = column_i32(query, 7)};
        if (key.board < 0 || key.board >= mode_board_count(key.mode)) continue;
        *placings = memory_grow(*placings, *count, sizeof **placings);
        (*placings)[(*count)++] = (Placing){
            key, board_row(store, &key, entry, ladder_rank(store, board, entry)), ladder_size(store, board)};
    }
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
    for (Query *runs = runs_on_board(store, key, player); query_row(runs);) {
        Milestone run = {
            .ticks = column_i32(runs, 1), .loot = column_i32(runs, 2), .finished_at = column_i64(runs, 3)};
        int64_t score = score_after(order, *count > 0 ? &best : NULL, run.ticks, run.loot);
        if (*count > 0 && score == best) continue;
        best = score;
        run.wins = order == ORDER_MOST_WINS ? (int32_t)-score : 0;
        *milestones = memory_grow(*milestones, *count, sizeof **milestones);
        (*milestones)[(*count)++] = run;
    }
    if (db_end(store, error)) return true;
    LIST_DROP(milestones, count);
    return false;
}
