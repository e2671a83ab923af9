// Results that count on no board for now: held for review, or disqualified. They move between `results` and
// `shelved` whole, so that either can be undone.
#include "server/store/tables.h"
#include "shared/base/memory.h"

// `pairs` gives a player, a course and the player's key.
static void enter_all_again(Store *store, Query *pairs, Affected *affected) {
    while (query_row(pairs)) {
        ladder_enter_again(store, column_i64(pairs, 1), column_i64(pairs, 0));
        PublicKey key = column_key(pairs, 2);
        notice_add(store, NOTICE_PLAYER, key_mark(&key));
        if (affected->count < WORLD_MAX_PLAYERS &&
            (affected->count == 0 || !key_equal(&affected->keys[affected->count - 1], &key)))
            affected->keys[affected->count++] = key;
    }
}

// A run of 0 stands for any.
#define SHELVED_BY "WHERE act = ?1 AND ?2 IN (0, run)"

static Query *shelved_pairs(Store *store, int64_t act, int64_t run) {
    return QUERY(store,
                 "SELECT DISTINCT player, course, key FROM shelved JOIN players ON id = player " SHELVED_BY
                 " ORDER BY player",
                 act, run);
}

// A run, or all of a player's.
static void shelve(Store *store, int64_t act, int64_t run, int64_t player, Affected *affected) {
    query_do(QUERY(store,
                   "INSERT INTO shelved (" RESULT_COLUMNS ", act) SELECT " RESULT_COLUMNS
                   ", ?1 FROM results WHERE run = ?2 "
                   "UNION ALL SELECT " RESULT_COLUMNS ", ?1 FROM results WHERE player = ?3",
                   act, run, player));
    query_do(QUERY(store, "DELETE FROM results WHERE run = ?", run));
    query_do(QUERY(store, "DELETE FROM results WHERE player = ?", player));
    enter_all_again(store, shelved_pairs(store, act, run), affected);
}

static void unshelve(Store *store, int64_t act, int64_t run, Affected *affected) {
    query_do(QUERY(
        store, "INSERT INTO results (" RESULT_COLUMNS ") SELECT " RESULT_COLUMNS " FROM shelved " SHELVED_BY,
        act, run));
    enter_all_again(store, shelved_pairs(store, act, run), affected);
    query_do(QUERY(store, "DELETE FROM shelved " SHELVED_BY, act, run));
}

static int64_t subject_run(Store *store, const Act *act) {
    uint64_t tag = 0;
    id_from_text(act->subject, &tag);
    int64_t run = run_id(store, tag);
    if (run == 0) db_refuse(store, "there is no run %s", act->subject);
    return run;
}

void review_disqualify(Store *store, const Act *act, Affected *affected) {
    PublicKey key;
    int64_t run = act->kind == ACT_DISQUALIFY ? subject_run(store, act) : 0;
    int64_t player = key_from_text(act->subject, &key) ? player_id(store, &key) : 0;
    query_do(QUERY(store, "UPDATE shelved SET act = ? WHERE act = 0 AND (run = ? OR player = ?)", act->id,
                   run, player));
    shelve(store, act->id, run, player, affected);
    if (affected->count == 0)
        db_refuse(store,
                  run != 0 ? "that run is disqualified already" : "that player has no run that counts");
}

void review_requalify(Store *store, const Act *act, Affected *affected) {
    query_do(QUERY(
        store,
        "UPDATE shelved SET act = 0 WHERE act = ? AND run IN (SELECT run FROM holds WHERE released = 0)",
        act->id));
    unshelve(store, act->id, 0, affected);
}

void review_release(Store *store, const Act *act, Affected *affected) {
    int64_t run = subject_run(store, act);
    query_do(QUERY(store, "UPDATE holds SET released = 1 WHERE run = ?", run));
    unshelve(store, 0, run, affected);
    if (affected->count == 0) db_refuse(store, "that run is not held");
}

void review_hold_again(Store *store, const Act *act, Affected *affected) {
    int64_t run = subject_run(store, act);
    query_do(QUERY(store, "UPDATE holds SET released = 0 WHERE run = ?", run));
    shelve(store, 0, run, 0, affected);
}

// Each gives a run, a player and a reason, where ?1 is the player or 0.
#define HELD                                                                                                 \
    "SELECT run, min(player) AS player, reason FROM shelved JOIN holds USING (run) WHERE act = ?1 GROUP BY " \
    "run, reason"
#define RANKED "SELECT DISTINCT run, player, '' AS reason FROM entries WHERE player = ?1"
#define COUNT(runs) "SELECT count(*) FROM (" runs ") AS listed"
#define PAGE(runs, order)                                                                               \
    "SELECT tag, ticks, key, name, title, reason FROM (" runs ") AS listed JOIN runs ON runs.id = run " \
    "JOIN courses ON courses.id = course JOIN players ON players.id = player ORDER BY " order           \
    " LIMIT ?2 OFFSET ?3"

bool store_listed_runs(Store *store, const PublicKey *key, Window *window, ListedRun **runs, Error *error) {
    *runs = NULL;
    db_begin(store, DB_READ);
    int64_t player = key != NULL ? player_id(store, key) : 0;
    window->total = (int32_t)query_value(QUERY(store, key != NULL ? COUNT(RANKED) : COUNT(HELD), player));
    Query *query = QUERY(store, key != NULL ? PAGE(RANKED, "run DESC") : PAGE(HELD, "run"), player,
                         window->limit, window->offset);
    for (window->count = 0; query_row(query); window->count++) {
        *runs = memory_grow(*runs, window->count, sizeof **runs);
        ListedRun *run = &(*runs)[window->count];
        *run = (ListedRun){
            .id = (uint64_t)column_i64(query, 0), .ticks = column_i32(query, 1), .key = column_key(query, 2)};
        TEXT_COPY(run->name, column_text(query, 3));
        TEXT_COPY(run->title, column_text(query, 4));
        TEXT_COPY(run->reason, column_text(query, 5));
    }
    if (db_end(store, error)) return true;
    LIST_DROP(runs, &window->count);
    return false;
}

bool store_run_players(Store *store, uint64_t run, Affected *players, Error *error) {
    db_begin(store, DB_READ);
    Query *query = QUERY(store,
                         "SELECT key FROM players WHERE id IN (SELECT player FROM results WHERE run = ?1 "
                         "UNION SELECT player FROM shelved WHERE run = ?1) LIMIT ?2",
                         run_id(store, run), WORLD_MAX_PLAYERS);
    for (players->count = 0; query_row(query);) players->keys[players->count++] = column_key(query, 0);
    return db_end(store, error);
}
