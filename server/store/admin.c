// What a host does to players: finding, renaming and erasing them.
#include <string.h>

#include "server/store/sqlite.h"
#include "server/store/tables.h"
#include "shared/base/memory.h"

// From `damaged_replays`, those that hold a name of the player ?1. A replay has its names as plain bytes.
#define DAMAGED_AND_NAMING                                       \
    "FROM damaged_replays JOIN replays USING (run) WHERE EXISTS" \
    " (SELECT 1 FROM aliases WHERE player = ?1 AND instr(data, name) > 0)"

// SQLite clears what it deletes, but not the copies that it left behind when it moved rows between pages.
#define REWRITE(table)                                                      \
    "CREATE TABLE held AS SELECT * FROM " table "; DELETE FROM " table "; " \
    "INSERT INTO " table " SELECT * FROM held; DROP TABLE held;"

bool store_find_players(Store *store, const char *text, PlayerMatches *matches, Error *error) {
    matches->count = 0;
    Name name = name_for_search(text);
    // The least and the greatest key that begin so; or a range with none.
    size_t digits = strlen(text);
    PublicKey range[2] = {{{1}}, {{0}}};
    for (int32_t i = 0; i < 2 && digits >= STORE_MIN_KEY_DIGITS && digits < KEY_TEXT_SIZE; i++) {
        KeyText padded = {0};
        memset(padded.text, i == 0 ? '0' : 'f', KEY_TEXT_SIZE - 1);
        memcpy(padded.text, text, digits);
        PublicKey bound;
        if (key_from_text(padded.text, &bound)) range[i] = bound;
    }
    Query *query =
        QUERY(store,
              "SELECT key, name, last_seen, by_name FROM (SELECT id, max(by_name) AS by_name FROM ("
              "  SELECT id, 1 AS by_name FROM players WHERE folded = ?2"
              "  UNION ALL SELECT player, 1 FROM claims WHERE folded = ?2"
              "  UNION ALL SELECT id, 0 FROM players WHERE key BETWEEN ?3 AND ?4 AND NOT EXISTS (SELECT 1 "
              "FROM devices WHERE devices.key = players.key)"
              "  UNION ALL SELECT id, 0 FROM devices JOIN players ON players.key = account WHERE devices.key "
              "BETWEEN ?3 AND ?4"
              "  UNION ALL SELECT id, 0 FROM devices JOIN players ON players.key = account WHERE account "
              "BETWEEN ?3 AND ?4"
              ") AS fits GROUP BY id) AS found JOIN players USING (id) ORDER BY last_seen DESC LIMIT ?1",
              STORE_MAX_MATCHES);
    for (query_key(query_key(query_text(query, name.folded), &range[0]), &range[1]); query_row(query);
         matches->count++) {
        matches->players[matches->count].key = column_key(query, 0);
        TEXT_COPY(matches->players[matches->count].name, column_text(query, 1));
        matches->players[matches->count].last_seen = column_i64(query, 2);
        matches->players[matches->count].by_name = column_i32(query, 3) != 0;
    }
    return db_end(store, error);
}

static void rename_in_replays(Store *store, int64_t player, const char *new) {
    Query *update = QUERY(
        store, "UPDATE replay_names SET name = ?2 WHERE name IN (SELECT name FROM aliases WHERE player = ?1)",
        player);
    query_do(query_text(update, new));
}

bool player_rename(Store *store, const PublicKey *key, const Name *name) {
    store->remark = (Error){0};
    int64_t player = player_id(store, key);
    int64_t owner =
        query_value(query_text(db_query(store, "SELECT player FROM claims WHERE folded = ?"), name->folded));
    if (player == 0 || (owner != 0 && owner != player)) return false;
    int64_t damaged = query_value(QUERY(store, "SELECT count(*) " DAMAGED_AND_NAMING, player));
    if (damaged > 0)
        error_set(&store->remark, "Damaged replays that keep the old name: %lld. verify lists them.",
                  (long long)damaged);
    rename_in_replays(store, player, name->shown);
    query_do(QUERY(store, "UPDATE players SET renamed = 0 WHERE id = ?", player));
    player_update(store, &(PlayerUpdate){.key = *key, .visits = true, .claims = true, .name = *name});
    notice_add(store, NOTICE_PLAYER, key_mark(key));
    query_do(QUERY(store, "UPDATE players SET renamed = 1 WHERE id = ?", player));
    return true;
}

bool store_rename(Store *store, const PublicKey *key, const Name *name, bool *done, Error *error) {
    db_begin(store, DB_WRITE);
    *done = player_rename(store, key, name);
    return db_end(store, error);
}

static void erase_results(Store *store, int64_t player) {
    query_do(QUERY(store,
                   "INSERT INTO results (" RESULT_COLUMNS ") SELECT " RESULT_COLUMNS
                   " FROM shelved WHERE player = ?",
                   player));
    query_do(QUERY(store, "DELETE FROM shelved WHERE player = ?", player));
    Query *courses = query_ask(QUERY(store, "SELECT DISTINCT course FROM results WHERE player = ?", player));
    Query *runs = query_ask(QUERY(store,
                                  "SELECT run FROM results AS own WHERE player = ?1 AND NOT EXISTS (SELECT 1 "
                                  "FROM results WHERE run = own.run AND player <> ?1) "
                                  "AND NOT EXISTS (SELECT 1 FROM shelved WHERE run = own.run)",
                                  player));
    query_do(QUERY(store, "DELETE FROM results WHERE player = ?", player));
    while (query_row(courses)) ladder_enter_again(store, column_i64(courses, 0), player);
    while (query_row(runs)) run_drop(store, column_i64(runs, 0));
}

int32_t player_erase(Store *store, int64_t player) {
    Query *query = QUERY(store, "SELECT key FROM players WHERE id = ?", player);
    PublicKey key = query_row(query) ? column_key(query, 0) : (PublicKey){0};
    devices_erase(store, &key, acts_erase(store, &key));
    notice_add(store, NOTICE_PLAYER, key_mark(&key));
    notice_add(store, NOTICE_LEVEL, 0);
    query_do(query_key(db_query(store, "DELETE FROM leases WHERE account = ?"), &key));
    erase_results(store, player);
    published_erase(store, player);
    rename_in_replays(store, player, ERASED_NAME);
    int32_t damaged = 0;
    for (int64_t run; (run = query_value(QUERY(store, "SELECT run " DAMAGED_AND_NAMING, player))) != 0;
         damaged++)
        replay_delete(store, run);
    query_do(QUERY(store, "DELETE FROM gear WHERE player = ?", player));
    query_do(QUERY(store, "DELETE FROM aliases WHERE player = ?", player));
    query_do(QUERY(store, "DELETE FROM claims WHERE player = ?", player));
    query_do(QUERY(store, "DELETE FROM players WHERE id = ?", player));
    return damaged;
}

void rewrite_names(Store *store) {
    db_reset(store);
    db_script(store, "PRAGMA cache_size = -32768");
    db_script(store, REWRITE("players") REWRITE("claims") REWRITE("aliases") REWRITE("replay_names")
                         REWRITE("devices") REWRITE("reports"));
    db_script(store, DB_USUAL_CACHE);
}

bool store_erase_player(Store *store, const PublicKey *key, bool *found, Error *error) {
    Error *remark = &store->remark;
    *remark = (Error){0};
    db_begin(store, DB_WRITE);
    int64_t player = player_id(store, key);
    *found = player != 0;
    if (*found) {
        int32_t damaged = player_erase(store, player);
        if (damaged > 0)
            error_set(remark, "Damaged replays that held the name, and were deleted: %d. ", damaged);
        query_do(QUERY(store,
                       "INSERT INTO erasures (mark, erased_at) VALUES (?1, ?2) ON CONFLICT (mark) DO UPDATE "
                       "SET erased_at = ?2",
                       key_mark(key), os_unix_seconds()));
        if (!store->shared) rewrite_names(store);
    }
    if (!db_end(store, error)) return false;
    if (store->shared) return true;
    Error cause;
    if (!db_modernise(store, &cause))
        error_set(remark, "%sScraps of the name may stay in the file until the next start: %s", remark->text,
                  cause.text);
    else if (!db_empty_log(store))
        error_set(remark,
                  "%sThe database is being read, so the name may stay in its files until the server stops.",
                  remark->text);
    return true;
}
