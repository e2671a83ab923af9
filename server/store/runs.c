// Runs that are stored: going through them, and removing one.
#include "server/store/tables.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"

int64_t run_id(Store *store, uint64_t tag) {
    return query_value(QUERY(store, "SELECT id FROM runs WHERE tag = ?", (int64_t)tag));
}

void run_drop(Store *store, int64_t run) {
    query_do(QUERY(
        store, "UPDATE courses SET runs = runs - 1 WHERE id = (SELECT course FROM runs WHERE id = ?)", run));
    replay_delete(store, run);
    query_do(QUERY(store, "DELETE FROM holds WHERE run = ?", run));
    query_do(QUERY(store, "DELETE FROM shelved WHERE run = ?", run));
    query_do(QUERY(store, "DELETE FROM runs WHERE id = ?", run));
}

bool store_remove_run(Store *store, uint64_t run, bool *found, Error *error) {
    db_begin(store, DB_WRITE);
    int64_t id = run_id(store, run);
    *found = id != 0;
    Query *parts = query_ask(QUERY(
        store, "SELECT course, player, key FROM results JOIN players ON id = player WHERE run = ?", id));
    query_do(QUERY(store, "DELETE FROM results WHERE run = ?", id));
    while (query_row(parts)) {
        PublicKey key = column_key(parts, 2);
        ladder_enter_again(store, column_i64(parts, 0), column_i64(parts, 1));
        notice_add(store, NOTICE_PLAYER, key_mark(&key));
    }
    run_drop(store, id);
    return db_end(store, error);
}

bool store_next_run(Store *store, RunCursor *cursor, Error *error) {
    Query *query =
        QUERY(store,
              "SELECT runs.id, tag, mode, rules, level, ticks, loot, level_id FROM runs "
              "JOIN courses ON courses.id = course WHERE runs.id > ? AND mode < ? ORDER BY runs.id LIMIT 1",
              cursor->position, MODE_COUNT);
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
