// What a host does to players: finding, renaming and erasing them.
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

// From `damaged_replays`, those that hold a name of the player ?1. A replay has its names as plain bytes.
#define DAMAGED_AND_NAMING                                             \
    "FROM damaged_replays CROSS JOIN replays USING (run) WHERE EXISTS" \
    " (SELECT 1 FROM aliases WHERE player = ?1 AND instr(data, CAST(name AS BLOB)))"

// SQLite clears what it deletes, but not the copies that it left behind when it moved rows between pages.
#define REWRITE(table)                                                      \
    "CREATE TABLE held AS SELECT * FROM " table "; DELETE FROM " table "; " \
    "INSERT INTO " table " SELECT * FROM held; DROP TABLE held;"

bool store_find_players(Store *store, const char *text, PlayerMatches *matches, Error *error) {
    matches->count = 0;
    Name name = name_for_search(text);
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    bool may_be_key = text[digits] == '\0' && digits >= STORE_MIN_KEY_DIGITS;
    Query *query = QUERY(store,
                         "SELECT key, name, last_seen, max(by_name) FROM ("
                         "  SELECT id, 1 AS by_name FROM players WHERE folded = ?3"
                         "  UNION ALL SELECT player, 1 FROM claims WHERE folded = ?3"
                         "  UNION ALL SELECT id, 0 FROM players WHERE ?1 AND hex(key) LIKE ?3 || '%' AND key "
                         "NOT IN (SELECT key FROM devices)"
                         "  UNION ALL SELECT id, 0 FROM devices JOIN players ON players.key = account WHERE "
                         "?1 AND hex(devices.key) LIKE ?3 || '%'"
                         "  UNION ALL SELECT id, 0 FROM devices JOIN players ON players.key = account WHERE "
                         "?1 AND hex(account) LIKE ?3 || '%'"
                         ") JOIN players USING (id) GROUP BY id ORDER BY last_seen DESC LIMIT ?2",
                         may_be_key, STORE_MAX_MATCHES);
    for (query_text(query, name.folded); query_row(query); matches->count++) {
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
    query_run(query_text(update, new));
}

bool store_rename(Store *store, const PublicKey *key, const Name *name, bool *done, Error *error) {
    store->remark = (Error){0};
    db_begin(store, DB_WRITE);
    int64_t player = player_id(store, key);
    int64_t owner =
        query_value(query_text(db_query(store, "SELECT player FROM claims WHERE folded = ?"), name->folded));
    *done = player != 0 && (owner == 0 || owner == player);
    if (*done) {
        int64_t damaged = query_value(QUERY(store, "SELECT count(*) " DAMAGED_AND_NAMING, player));
        if (damaged > 0)
            error_set(&store->remark, "Damaged replays that keep the old name: %lld. verify lists them.",
                      (long long)damaged);
        rename_in_replays(store, player, name->shown);
        player_set_name(store, player, name->shown);
        player_claim(store, player, name);
        query_run(QUERY(store, "UPDATE players SET renamed = 1 WHERE id = ?", player));
    }
    return db_end(store, error);
}

static void erase_results(Store *store, int64_t player) {
    Query *entries =
        QUERY(store, "SELECT score, run, player, board FROM entries WHERE player = ? LIMIT 1", player);
    while (query_row(entries)) {
        ladder_remove(store, column_i64(entries, 3), column_entry(entries, 0));
        entries = QUERY(store, entries->sql, player);
    }
    query_run(QUERY(
        store,
        "INSERT INTO results SELECT run, player, course, level, loot, won FROM shelved WHERE player = ?",
        player));
    query_run(QUERY(store, "DELETE FROM shelved WHERE player = ?", player));
    for (Query *runs = QUERY(store, "DELETE FROM results WHERE player = ? RETURNING run", player);
         query_row(runs);) {
        int64_t run = column_i64(runs, 0);
        if (query_value(QUERY(
                store, "SELECT 1 FROM results WHERE run = ?1 UNION ALL SELECT 1 FROM shelved WHERE run = ?1",
                run)) == 0)
            run_delete(store, run);
    }
}

int32_t player_erase(Store *store, int64_t player) {
    Query *query = QUERY(store, "SELECT key FROM players WHERE id = ?", player);
    PublicKey key = query_row(query) ? column_key(query, 0) : (PublicKey){0};
    devices_erase(store, &key, acts_erase(store, &key));
    erase_results(store, player);
    published_erase(store, player);
    rename_in_replays(store, player, ERASED_NAME);
    int32_t damaged = 0;
    for (int64_t run; (run = query_value(QUERY(store, "SELECT run " DAMAGED_AND_NAMING, player))) != 0;
         damaged++)
        replay_delete(store, run);
    query_run(QUERY(store, "DELETE FROM gear WHERE player = ?", player));
    query_run(QUERY(store, "DELETE FROM aliases WHERE player = ?", player));
    query_run(QUERY(store, "DELETE FROM claims WHERE player = ?", player));
    query_run(QUERY(store, "DELETE FROM players WHERE id = ?", player));
    return damaged;
}

void rewrite_names(Store *store) {
    db_reset(store);
    db_script(store, "PRAGMA cache_size = -32768");
    db_script(store, REWRITE("players") REWRITE("claims") REWRITE("aliases") REWRITE("replay_names")
                         REWRITE("devices") REWRITE("reports"));
    db_script(store, DB_USUAL_CACHE);
}

int64_t erasure_mark(const PublicKey *key) {
    return (int64_t)hash_bytes(0, key->bytes, KEY_SIZE);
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
        query_run(QUERY(store, "REPLACE INTO erasures VALUES (?, ?)", erasure_mark(key), os_unix_seconds()));
        rewrite_names(store);
    }
    if (!db_end(store, error)) return false;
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
