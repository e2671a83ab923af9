// Runs: saving them, entering them on boards, and taking them off again.
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

// `run` has the party, day and week of a run. It is on each of its mode's boards, for its own party size and
// for all, and for its own week and for all time; and on those of its cups.
static BoardKeys boards_of(Store *store, BoardKey run, int64_t finished_at) {
    BoardKeys boards = {0};
    int32_t parties = MODES[run.mode]->by_party && run.party != 0 ? 2 : 1;
    for (run.board = 0; run.board < mode_board_count(run.mode); run.board++) {
        bool daily = board_info(&run)->daily;
        if (daily && run.day == 0) continue;
        int32_t periods = daily || run.week == 0 ? 1 : 2;
        for (int32_t i = 0; i < parties * periods; i++) {
            BoardKey *key = &boards.keys[boards.count++];
            *key = run;
            if (i % parties == 0) key->party = 0;
            if (i / parties == 0) key->week = 0;
            if (!daily) key->day = 0;
        }
    }
    cups_add_boards(store, &boards, finished_at);
    return boards;
}

BoardKeys boards_of_run(Store *store, int64_t run) {
    Query *about = QUERY(store,
                         "SELECT mode, rules, level, level_id, party, day, week, finished_at FROM runs "
                         "JOIN courses ON courses.id = course WHERE runs.id = ?",
                         run);
    if (!query_row(about)) return (BoardKeys){0};
    BoardKey key = column_course(about, 0);
    key.party = column_i32(about, 4);
    key.day = column_i32(about, 5);
    key.week = column_i32(about, 6);
    return boards_of(store, key, column_i64(about, 7));
}

static BoardKey key_of(const StoredRun *run) {
    BoardKey key = {.mode = run->mode,
                    .rules_version = run->rules_version,
                    .level_hash = run->level_hash,
                    .party = run->party,
                    .day = run->day,
                    .week = store_week(run->finished_at)};
    TEXT_COPY(key.level_id, run->level_id);
    return key;
}

static int64_t make_board(Store *store, const BoardKey *key, int64_t course) {
    int64_t board = board_id(store, key);
    return board != 0
               ? board
               : query_value(QUERY(store, "INSERT INTO boards VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
                                   course, key->board, key->party, key->day, key->week));
}

static void enter(Store *store, int64_t board, BoardOrder order, Entry entry, const StoredRun *run) {
    Entry old;
    bool listed = ladder_find(store, board, entry.player, &old);
    entry.score = score_after(order, listed ? &old.score : NULL, run->ticks, run->loot);
    if (listed && entry.score == old.score) return;
    if (listed) ladder_remove(store, board, old);
    ladder_insert(store, board, entry);
}

static void insert_run(Store *store, const StoredRun *run, const int64_t *players) {
    BoardKey key = key_of(run);
    int64_t course = course_add_run(store, &key, run);
    int64_t id = query_value(
        QUERY(store, "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id", (int64_t)run->id,
              course, run->ticks, run->loot, run->party, run->day, key.week, run->finished_at));
    bool contested = board_info(&key)->order == ORDER_MOST_WINS, erased = false, counts[WORLD_MAX_PLAYERS];
    for (int32_t i = 0; i < run->player_count; i++) {
        const RunPlayer *player = &run->players[i];
        erased |= players[i] == 0;
        counts[i] =
            players[i] != 0 &&
            query_run(QUERY(store, "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?)", id, players[i],
                            course, player->level, contested ? player->loot : run->loot, player->won));
    }
    BoardKeys boards = boards_of(store, key, run->finished_at);
    const char *suspicion = review_suspect(store, &boards, run, id, players);
    if (suspicion != NULL) review_hold(store, id, suspicion);
    for (const BoardKey *on = boards.keys; on < boards.keys + boards.count; on++) {
        int64_t board = make_board(store, on, course); // even for a held run, which may come to need it
        BoardOrder order = board_info(on)->order;
        for (int32_t i = 0; i < run->player_count && suspicion == NULL; i++)
            if (counts[i] && (order != ORDER_MOST_WINS || run->players[i].won))
                enter(store, board, order, (Entry){.run = id, .player = players[i]}, run);
    }
    if (replay_is_wanted(store, id)) replay_insert(store, id, run->replay, erased);
}

int64_t run_id(Store *store, uint64_t tag) {
    return query_value(QUERY(store, "SELECT id FROM runs WHERE tag = ?", (int64_t)tag));
}

static Standing standing_of(Store *store, const BoardKey *key, int64_t player, int64_t run) {
    int64_t board = board_id(store, key);
    Standing standing = {.players = ladder_size(store, board).ranks};
    Entry own, above;
    if (!ladder_find(store, board, player, &own)) return standing;
    Extent ahead = ladder_above(store, board, own);
    standing.rank = ahead.ranks + 1;
    standing.improved = own.run == run;
    if (standing.rank > 1 && ladder_page(store, board, ahead.rows - 1, 1, &above) == 1) {
        BoardRow next = board_row(store, key, above, standing.rank - 1).row;
        TEXT_COPY(standing.next_name, next.name);
        standing.next_ticks = next.ticks;
        standing.next_loot = board_info(key)->order == ORDER_MOST_WINS ? next.wins : next.loot;
    }
    return standing;
}

bool store_add_run(Store *store, const StoredRun *run, Standing standings[WORLD_MAX_PLAYERS][MODE_MAX_BOARDS],
                   Error *error) {
    db_begin(store, DB_WRITE);
    int64_t players[WORLD_MAX_PLAYERS] = {0};
    bool anyone = false;
    for (int32_t i = 0; i < run->player_count; i++) {
        players[i] = player_id(store, &run->players[i].key);
        anyone |= players[i] != 0;
    }
    if (anyone && run_id(store, run->id) == 0) insert_run(store, run, players);
    int64_t id = run_id(store, run->id);
    BoardKey key = key_of(run);
    key.week = 0;
    for (int32_t i = 0; i < run->player_count; i++) {
        memset(standings[i], 0, sizeof standings[i]);
        for (key.board = 0; key.board < mode_board_count(run->mode); key.board++)
            standings[i][key.board] = standing_of(store, &key, players[i], id);
    }
    return db_end(store, error);
}

bool store_run_news(Store *store, const StoredRun *run, RunNews *news, Error *error) {
    *news = (RunNews){0};
    db_begin(store, DB_READ);
    int64_t id = run_id(store, run->id);
    Query *hold = QUERY(store, "SELECT reason FROM holds WHERE run = ? AND released = 0", id);
    if (query_row(hold)) TEXT_COPY(news->held, column_text(hold, 0));
    BoardKeys boards = boards_of(store, key_of(run), run->finished_at);
    const BoardKey *cup = boards.keys;
    while (cup < boards.keys + boards.count && cup->week >= 0) cup++;
    bool in_cup = cup < boards.keys + boards.count &&
                  query_value(QUERY(store, "SELECT count(*) FROM cups WHERE id = ? AND phase <> ?",
                                    -cup->week, CUP_CANCELLED)) > 0;
    for (int32_t i = 0; i < run->player_count; i++) {
        int64_t player = player_id(store, &run->players[i].key);
        if (in_cup) news->players[i].cup = standing_of(store, cup, player, id);
        news->players[i].first_kept =
            query_value(QUERY(store, "SELECT 1 FROM results WHERE player = ? AND run <> ? LIMIT 1", player,
                              id)) == 0 &&
            !account_keys(store, &run->players[i].key).has_recovery;
    }
    return db_end(store, error);
}

static void enter_again(Store *store, int64_t board, BoardOrder order, int64_t player) {
    Entry best;
    if (ladder_find(store, board, player, &best)) ladder_remove(store, board, best);
    bool any = false;
    for (Query *runs = runs_on_board(store, board, order, player); query_row(runs); any = true) {
        int64_t score =
            score_after(order, any ? &best.score : NULL, column_i32(runs, 1), column_i32(runs, 2));
        if (!any || score != best.score) best = (Entry){score, column_i64(runs, 0), player};
    }
    if (any) ladder_insert(store, board, best);
}

void course_enter_again(Store *store, int64_t course, int64_t player) {
    for (Query *boards = QUERY(
             store,
             "SELECT boards.id, mode, kind FROM boards JOIN courses ON courses.id = course WHERE course = ?",
             course);
         query_row(boards);) {
        BoardKey key = {.mode = column_mode(boards, 1), .board = column_i32(boards, 2)};
        if (key.board >= 0 && key.board < mode_board_count(key.mode))
            enter_again(store, column_i64(boards, 0), board_info(&key)->order, player);
    }
}

void run_delete(Store *store, int64_t run) {
    query_run(QUERY(
        store, "UPDATE courses SET runs = runs - 1 WHERE id = (SELECT course FROM runs WHERE id = ?)", run));
    replay_delete(store, run);
    query_run(QUERY(store, "DELETE FROM holds WHERE run = ?", run));
    query_run(QUERY(store, "DELETE FROM shelved WHERE run = ?", run));
    for (Query *parts = QUERY(store, "DELETE FROM results WHERE run = ? RETURNING course, player", run);
         query_row(parts);)
        course_enter_again(store, column_i64(parts, 0), column_i64(parts, 1));
    query_run(QUERY(store, "DELETE FROM runs WHERE id = ?", run));
}

bool store_remove_run(Store *store, uint64_t run, bool *found, Error *error) {
    db_begin(store, DB_WRITE);
    int64_t id = run_id(store, run);
    *found = id != 0;
    run_delete(store, id);
    return db_end(store, error);
}

bool store_next_run(Store *store, RunCursor *cursor, Error *error) {
    Query *query = QUERY(store,
                         "SELECT runs.id, tag, mode, rules, level, ticks, loot, level_id FROM runs "
                         "JOIN courses ON courses.id = course WHERE runs.id > ? ORDER BY runs.id LIMIT 1",
                         cursor->position);
    RunCursor next = {.position = cursor->position};
    if (query_row(query)) {
        next = (RunCursor){.position = column_i64(query, 0),
                           .id = (uint64_t)column_i64(query, 1),
                           .mode = column_mode(query, 2),
                           .rules_version = column_i32(query, 3),
                           .level_hash = (uint64_t)column_i64(query, 4),
                           .ticks = column_i32(query, 5),
                           .loot = column_i32(query, 6)};
        TEXT_COPY(next.level_id, column_text(query, 7));
    }
    if (!db_end(store, error)) return false;
    *cursor = next;
    return true;
}
