// Replays: which are kept, and in what form. A stored one holds numbers in place of its players' names.
#include <inttypes.h>
#include <stdio.h>

#include "server/store/sqlite.h"
#include "server/store/tables.h"
#include "shared/base/memory.h"

enum { PRUNE_STEP_RUNS = 200, PRUNE_STEP_BYTES = 2 << 20 };

// NULL where it is damaged, and must not get a fresh checksum.
static Replay *open_intact(Bytes run) {
    Replay *replay = replay_decode_run(run.data, run.size, &(Error){0});
    if (replay != NULL && replay->intact) return replay;
    replay_free(replay);
    return NULL;
}

#define FOR_EACH_NAME(slot, replay)                                                  \
    for (int32_t slot = 0; (replay) != NULL && (slot) < WORLD_MAX_PLAYERS; (slot)++) \
        if ((replay)->head.names[slot][0] != '\0')

static Query *ask_number(Store *store, const char *name) {
    return query_ask(query_text(db_query(store, "SELECT id FROM replay_names WHERE name = ? LIMIT 1"), name));
}

Naming naming_begin(Store *store, Bytes replay) {
    Naming naming = {.replay = open_intact(replay)};
    FOR_EACH_NAME (slot, naming.replay)
        naming.asked[slot] = ask_number(store, naming.replay->head.names[slot]);
    return naming;
}

void naming_complete(Store *store, Naming *naming, bool has_erased) {
    FOR_EACH_NAME (slot, naming->replay) {
        const char *name = naming->replay->head.names[slot];
        bool gone = has_erased &&
                    query_value(query_text(db_query(store, "SELECT 1 FROM aliases WHERE name = ? LIMIT 1"),
                                           name)) == 0;
        naming->numbers[slot] = gone ? 0 : query_value(naming->asked[slot]);
        if (naming->numbers[slot] != 0) continue;
        if (gone) name = ERASED_NAME;
        query_do(query_text(db_query(store, "INSERT INTO replay_names (name) SELECT ?1 WHERE NOT EXISTS "
                                            "(SELECT 1 FROM replay_names WHERE name = ?1)"),
                            name));
        naming->asked[slot] = ask_number(store, name);
    }
}

Bytes naming_finish(Naming *naming, bool wanted) {
    Replay *replay = wanted ? naming->replay : NULL;
    FOR_EACH_NAME (slot, replay)
        snprintf(replay->head.names[slot], NAME_SIZE, "%" PRId64,
                 naming->numbers[slot] != 0 ? naming->numbers[slot] : query_value(naming->asked[slot]));
    Bytes numbered = replay != NULL ? replay_encode_run(replay) : (Bytes){0};
    replay_free(naming->replay);
    return numbered;
}

// Of the run `runs.id`: it is held or disqualified, on a board, or among the best three of one of its
// players. Where wins count, the best games are those with most loot.
#define WEIGHT "CASE own.ranking WHEN 0 THEN 0 ELSE -1 END"
#define IS_WANTED                                                                                          \
    "((SELECT 1 FROM shelved WHERE run = runs.id LIMIT 1) = 1 OR (SELECT 1 FROM scores AS own WHERE "      \
    "own.run = runs.id AND "                                                                               \
    "((SELECT run FROM entries WHERE player = own.player AND board = own.board) = own.run OR own.party + " \
    "own.day = 0 AND own.week = 0 AND "                                                                    \
    "(SELECT count(*) FROM (SELECT 1 FROM results AS other JOIN runs AS its ON its.id = other.run "        \
    "  WHERE other.player = own.player AND other.course = own.course "                                     \
    "  AND (other.loot * " WEIGHT ", its.ticks, other.run) < (own.loot * " WEIGHT                          \
    ", own.ticks, own.run) LIMIT 3) AS better) < 3) LIMIT 1) = 1)"

void replay_offer(Store *store, uint64_t tag, Bytes replay, bool damaged) {
    query_do(query_blob(
        QUERY(store, "INSERT INTO replays (run, data) SELECT id, ?2 FROM runs WHERE tag = ?1 AND " IS_WANTED,
              (int64_t)tag),
        replay.data, replay.size));
    if (damaged)
        query_do(QUERY(
            store,
            "INSERT INTO damaged_replays (run) SELECT id FROM runs JOIN replays ON run = id WHERE tag = ?",
            (int64_t)tag));
}

void replay_delete(Store *store, int64_t run) {
    query_do(QUERY(store, "DELETE FROM replays WHERE run = ?", run));
    query_do(QUERY(store, "DELETE FROM damaged_replays WHERE run = ?", run));
}

void replay_of(Store *store, uint64_t tag, Bytes *replay, Bytes *level_pack) {
    Query *query = QUERY(store,
                         "SELECT data, pack FROM runs JOIN courses ON courses.id = course "
                         "JOIN levels ON levels.id = packed LEFT JOIN replays ON run = runs.id WHERE tag = ?",
                         (int64_t)tag);
    bool found = query_row(query);
    *replay = found ? column_bytes(query, 0) : (Bytes){0};
    *level_pack = found ? column_bytes(query, 1) : (Bytes){0};
    Replay *named = open_intact(*replay);
    FOR_EACH_NAME (slot, named) {
        Query *name = QUERY(store, "SELECT name FROM replay_names WHERE id = ?",
                            strtoll(named->head.names[slot], NULL, 10));
        TEXT_COPY(named->head.names[slot], query_row(name) ? column_text(name, 0) : "");
    }
    if (named == NULL) return;
    free(replay->data);
    *replay = replay_encode_run(named);
    replay_free(named);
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
    Query *query = query_ask(
        QUERY(store,
              "SELECT run, length(data), CASE WHEN " IS_WANTED
              " THEN 1 ELSE 0 END FROM replays JOIN runs ON runs.id = run WHERE run > ? ORDER BY run LIMIT ?",
              next.position, PRUNE_STEP_RUNS));
    for (next.done = true; next.bytes - pruning->bytes < PRUNE_STEP_BYTES && query_row(query);
         next.done = false) {
        next.position = column_i64(query, 0);
        if (column_i32(query, 2) != 0) continue;
        replay_delete(store, next.position);
        next.replays++;
        next.bytes += column_i64(query, 1);
    }
    if (!store->shared) db_script(store, "PRAGMA incremental_vacuum");
    if (!db_end(store, error)) return false;
    *pruning = next;
    if (next.done && !store->shared) {
        Error ignored; // the space is used again, even where it cannot be given back
        db_modernise(store, &ignored);
        db_empty_log(store);
    }
    return true;
}
