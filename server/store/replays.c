// Replays: which are kept, and in what form. A stored one holds numbers in place of its players' names.
#include <inttypes.h>
#include <stdio.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"
#include "shared/replay/replay.h"

enum { BEST_KEPT = 3, PRUNE_STEP_RUNS = 200, PRUNE_STEP_BYTES = 2 << 20 };

// Passes each name through `change`. Empty where the replay is damaged, which must not get a fresh checksum.
static Bytes change_names(Store *store, Bytes run, void (*change)(Store *store, char name[NAME_SIZE])) {
    Error ignored;
    Replay *replay = replay_decode_run(run.data, run.size, &ignored);
    Bytes changed = {0};
    if (replay != NULL && replay->intact) {
        for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
            if (replay->head.names[slot][0] != '\0') change(store, replay->head.names[slot]);
        changed = replay_encode_run(replay);
    }
    replay_free(replay);
    return changed;
}

static void to_number(Store *store, char name[NAME_SIZE]) {
    int64_t id = query_value(query_text(db_query(store, "SELECT id FROM replay_names WHERE name = ?"), name));
    if (id == 0)
        id = query_value(
            query_text(db_query(store, "INSERT INTO replay_names VALUES (NULL, ?) RETURNING id"), name));
    snprintf(name, NAME_SIZE, "%" PRId64, id);
}

static void to_name(Store *store, char name[NAME_SIZE]) {
    Query *query = query_text(db_query(store, "SELECT name FROM replay_names WHERE id = ?"), name);
    text_copy(name, NAME_SIZE, query_row(query) ? column_text(query, 0) : "");
}

static void to_number_if_known(Store *store, char name[NAME_SIZE]) {
    if (query_value(query_text(db_query(store, "SELECT 1 FROM aliases WHERE name = ?"), name)) == 0)
        text_copy(name, NAME_SIZE, ERASED_NAME);
    to_number(store, name);
}

Bytes replay_without_names(Store *store, int64_t run, Bytes replay, bool has_erased) {
    Bytes numbered = change_names(store, replay, has_erased ? to_number_if_known : to_number);
    if (numbered.size == 0) query_run(QUERY(store, "REPLACE INTO damaged_replays VALUES (?)", run));
    return numbered;
}

void replay_insert(Store *store, int64_t run, Bytes replay, bool has_erased) {
    Bytes numbered = replay_without_names(store, run, replay, has_erased);
    Bytes stored = numbered.size > 0 ? numbered : replay;
    query_run(query_blob(QUERY(store, "INSERT INTO replays VALUES (?, ?)", run), stored.data, stored.size));
    free(numbered.data);
}

void replay_delete(Store *store, int64_t run) {
    query_run(QUERY(store, "DELETE FROM replays WHERE run = ?", run));
    query_run(QUERY(store, "DELETE FROM damaged_replays WHERE run = ?", run));
}

// Among all the player's runs on its course. Where wins count, the best games are those with most loot.
static bool is_among_best(Store *store, int64_t run, int64_t player, BoardOrder order) {
    return query_value(
               QUERY(store,
                     "SELECT count(*) FROM (SELECT 1 FROM results AS own "
                     "JOIN runs AS mine ON mine.id = own.run "
                     "JOIN results AS other ON other.player = own.player AND other.course = own.course "
                     "JOIN runs ON runs.id = other.run WHERE own.run = ?1 AND own.player = ?2 "
                     "AND (other.loot * ?3, runs.ticks, other.run) < (own.loot * ?3, mine.ticks, ?1) "
                     "LIMIT ?4)",
                     run, player, order == ORDER_FASTEST ? 0 : -1, BEST_KEPT)) < BEST_KEPT;
}

bool replay_is_wanted(Store *store, int64_t run) {
    if (query_value(QUERY(store, "SELECT count(*) FROM shelved WHERE run = ?", run)) > 0) return true;
    BoardKeys boards = boards_of_run(store, run);
    for (Query *players = QUERY(store, "SELECT player FROM results WHERE run = ?", run);
         query_row(players);) {
        int64_t player = column_i64(players, 0);
        for (const BoardKey *key = boards.keys; key < boards.keys + boards.count; key++) {
            Entry entry;
            bool whole = key->party == 0 && key->day == 0 && key->week == 0;
            if ((ladder_find(store, board_id(store, key), player, &entry) && entry.run == run) ||
                (whole && is_among_best(store, run, player, board_info(key)->order)))
                return true;
        }
    }
    return false;
}

void replay_of(Store *store, uint64_t tag, Bytes *replay, Bytes *level_pack) {
    Query *query = QUERY(store,
                         "SELECT data, pack FROM runs JOIN courses ON courses.id = course "
                         "JOIN levels ON levels.id = packed LEFT JOIN replays ON run = runs.id WHERE tag = ?",
                         (int64_t)tag);
    bool found = query_row(query);
    *replay = found ? column_bytes(query, 0) : (Bytes){0};
    *level_pack = found ? column_bytes(query, 1) : (Bytes){0};
    Bytes named = change_names(store, *replay, to_name);
    if (named.size > 0) {
        free(replay->data);
        *replay = named;
    }
}

bool store_replay(Store *store, uint64_t run, Bytes *replay, Bytes *level_pack, Error *error) {
    db_begin(store, DB_READ);
    replay_of(store, run, replay, level_pack);
    if (db_end(store, error)) return true;
    free(replay->data);
    free(level_pack->data);
    *replay = *level_pack = (Bytes){0};
    return false;
}

bool store_prune(Store *store, Pruning *pruning, Error *error) {
    Pruning next = *pruning;
    db_begin(store, DB_WRITE);
    for (int32_t i = 0; i < PRUNE_STEP_RUNS && next.bytes - pruning->bytes < PRUNE_STEP_BYTES; i++) {
        Query *query =
            QUERY(store, "SELECT run, length(data) FROM replays WHERE run > ? ORDER BY run", next.position);
        next.done = !query_row(query);
        if (next.done) break;
        next.position = column_i64(query, 0);
        int64_t size = column_i64(query, 1);
        if (replay_is_wanted(store, next.position)) continue;
        replay_delete(store, next.position);
        next.replays++;
        next.bytes += size;
    }
    db_reset(store);
    db_script(store, "PRAGMA incremental_vacuum");
    if (!db_end(store, error)) return false;
    *pruning = next;
    if (next.done) {
        Error ignored; // the space is used again, even where it cannot be given back
        db_modernise(store, &ignored);
        db_empty_log(store);
    }
    return true;
}
