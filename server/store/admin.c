// What a host does to players: finding, renaming and erasing them.
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"
#include "shared/replay/replay.h"

#define ERASED_NAME "#erased" // no player can take it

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

static void rename_in_replay(Store *store, int64_t run, const char *old, const char *new) {
    Bytes stored, pack;
    run_files(store, run, &stored, &pack);
    Bytes file = replay_join(stored, pack);
    Error ignored; // what cannot be opened shows no names
    Replay *replay = replay_decode(file.data, file.size, &ignored);
    free(stored.data);
    free(pack.data);
    free(file.data);
    if (replay == NULL) return;
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        if (strcmp(replay->head.names[slot], old) == 0) TEXT_COPY(replay->head.names[slot], new);
    Bytes changed = replay_encode_run(replay);
    query_run(query_blob(QUERY(store, "UPDATE replays SET data = ?2 WHERE run = ?1", run), changed.data,
                         changed.size));
    free(changed.data);
    replay_free(replay);
}

// A shared game may name someone who left before its end, and has no result in it, so all of those are
// searched. A replay holds its names as plain bytes, which saves opening most of them.
static void rename_in_replays(Store *store, int64_t player, const char *new) {
    int64_t shared_modes = 0;
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) shared_modes |= (int64_t)MODES[mode].shared << mode;
    Query *found =
        QUERY(store,
              "SELECT run, name FROM replays CROSS JOIN aliases WHERE player = ?1 AND name <> ?3 AND run IN ("
              "  SELECT run FROM results WHERE player = ?1 UNION "
              "  SELECT runs.id FROM runs JOIN courses ON courses.id = course WHERE ?2 >> mode & 1"
              ") AND instr(data, CAST(name AS BLOB))",
              player, shared_modes);
    for (query_text(found, new); query_row(found);)
        rename_in_replay(store, column_i64(found, 0), column_text(found, 1), new);
}

bool store_rename(Store *store, const PublicKey *key, const Name *name, bool *done, Error *error) {
    db_begin(store, DB_WRITE);
    int64_t player = player_id(store, key);
    int64_t owner =
        query_value(query_text(db_query(store, "SELECT player FROM claims WHERE folded = ?"), name->folded));
    *done = player != 0 && (owner == 0 || owner == player);
    if (*done) {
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
        rename_in_replays(store, player, ERASED_NAME);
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
