// What a host does to players: finding, renaming and erasing them.
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

bool store_find_players(Store *store, const char *text, PlayerMatches *matches, Error *error) {
    matches->count = 0;
    Name name = name_for_search(text);
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    bool may_be_key = text[digits] == '\0' && digits >= STORE_MIN_KEY_DIGITS;
    Query *query = QUERY(store,
                         "SELECT key, name, last_seen FROM players WHERE id IN ("
                         "  SELECT id FROM players WHERE folded = ?3"
                         "  UNION SELECT player FROM claims WHERE folded = ?3"
                         "  UNION SELECT id FROM players WHERE ?1 AND hex(key) LIKE ?3 || '%') "
                         "ORDER BY last_seen DESC LIMIT ?2",
                         may_be_key, STORE_MAX_MATCHES);
    for (query_text(query, name.folded); query_row(query); matches->count++) {
        matches->players[matches->count].key = column_key(query, 0);
        TEXT_COPY(matches->players[matches->count].name, column_text(query, 1));
        matches->players[matches->count].last_seen = column_i64(query, 2);
    }
    return db_end(store, error);
}

bool store_rename(Store *store, const PublicKey *key, const Name *name, bool *done, Error *error) {
    db_begin(store, DB_WRITE);
    int64_t player = player_id(store, key);
    int64_t owner =
        query_value(query_text(db_query(store, "SELECT player FROM claims WHERE folded = ?"), name->folded));
    *done = player != 0 && (owner == 0 || owner == player);
    if (*done) {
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
    for (Query *runs = QUERY(store, "DELETE FROM results WHERE player = ? RETURNING run", player);
         query_row(runs);) {
        int64_t run = column_i64(runs, 0);
        if (query_value(QUERY(store, "SELECT count(*) FROM results WHERE run = ?", run)) == 0)
            run_delete(store, run);
    }
}

bool store_erase_player(Store *store, const PublicKey *key, bool *found, Error *error) {
    db_begin(store, DB_WRITE);
    int64_t player = player_id(store, key);
    *found = player != 0;
    if (*found) {
        erase_results(store, player);
        query_run(QUERY(store, "DELETE FROM gear WHERE player = ?", player));
        query_run(QUERY(store, "DELETE FROM aliases WHERE player = ?", player));
        query_run(QUERY(store, "DELETE FROM claims WHERE player = ?", player));
        query_run(QUERY(store, "DELETE FROM players WHERE id = ?", player));
    }
    if (!db_end(store, error)) return false;
    // Old copies of the rows are in the log. If a reader keeps it from being emptied now, it is overwritten
    // later.
    Error ignored;
    db_script(store, "PRAGMA wal_checkpoint(TRUNCATE)");
    db_end(store, &ignored);
    return true;
}
