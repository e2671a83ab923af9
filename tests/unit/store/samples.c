#include "tests/unit/store/samples.h"

#include <stdio.h>
#include <string.h>

#include "server/store/postgres/postgres.h"
#include "server/store/sqlite.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/level/pack.h"
#include "shared/replay/recorder.h"

Error sample_error;

Store *sample_store(const char *folder) {
    Store *store = postgres_is_there()
                       ? store_open_postgres(postgres_database(folder).text, folder, &sample_error)
                       : store_open(folder, STORE_OWNER, &sample_error);
    assert_works(store != NULL);
    if (!store->shared) db_script(store, "PRAGMA synchronous = OFF");
    return store;
}

PublicKey sample_key(int32_t player) {
    PublicKey key;
    for (int32_t i = 0; i < KEY_SIZE; i++)
        key.bytes[i] = (uint8_t)hash_add((uint64_t)player << 8, (uint64_t)i);
    return key;
}

void sample_visit(Store *store, int32_t player, const char *name) {
    PublicKey key = sample_key(player);
    Name claim;
    bool claimable = name_parse(name, &claim, &sample_error);
    assert_works(store_visit(store, &key, name, claimable ? &claim : NULL, &sample_error));
}

StoredRun sample_run(Mode mode, int32_t player, int32_t ticks, int32_t loot) {
    static uint8_t pack[] = "a level", replay[] = "a replay";
    static uint64_t made;
    StoredRun run = {.id = hash_add(0, ++made) >> 1,
                     .mode = mode,
                     .rules_version = MODES[mode]->rules_version,
                     .level_id = "paris/sample",
                     .level_title = "Sample",
                     .level_hash = SAMPLE_LEVEL,
                     .level_pack = {pack, sizeof pack},
                     .replay = {replay, sizeof replay},
                     .ticks = ticks,
                     .loot = loot,
                     .finished_at = SAMPLE_MONDAY};
    sample_join(&run, player);
    run.players[0].won = true;
    return run;
}

void sample_join(StoredRun *run, int32_t player) {
    run->players[run->player_count++] = (RunPlayer){.key = sample_key(player), .loot = run->loot};
    if (MODES[run->mode]->by_party) run->party = run->player_count;
}

void sample_record(StoredRun *run, const Level *level, const char *first_name, const char *second_name) {
    static Bytes pack, recorded;
    Controls controls[120];
    for (int32_t i = 0; i < COUNT_OF(controls); i++) controls[i] = (Controls){.buttons = BUTTON_RIGHT};
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Replay *replay = replay_from_controls(level, run->mode, world_level_seed(level), controls,
                                          COUNT_OF(controls), scratch);
    TEXT_COPY(replay->head.names[0], first_name);
    TEXT_COPY(replay->head.names[1], second_name);
    free(pack.data);
    free(recorded.data);
    run->level_pack = pack = level_pack(level);
    run->replay = recorded = replay_encode_run(replay);
    run->level_hash = level->hash;
    replay_free(replay);
    free(scratch);
}

Standing sample_add(Store *store, const StoredRun *run) {
    RunNews news;
    assert_works(store_add_runs(store, run, 1, &news, &sample_error));
    return news.players[0].boards[0];
}

BoardKey sample_board(Mode mode, const char *name) {
    return (BoardKey){.mode = mode,
                      .rules_version = MODES[mode]->rules_version,
                      .level_hash = SAMPLE_LEVEL,
                      .board = mode_board_named(mode, name)};
}

const char *names_on(Store *store, BoardKey key) {
    static char names[BOARD_PAGE_ROWS * NAME_SIZE];
    BoardMessage page = {.query.count = BOARD_PAGE_ROWS};
    assert_works(store_board(store, &key, NULL, &page, &sample_error));
    size_t size = 0;
    names[0] = '\0';
    for (int32_t i = 0; i < page.count; i++)
        size +=
            (size_t)snprintf(names + size, sizeof names - size, "%s%s", i > 0 ? " " : "", page.rows[i].name);
    return names;
}

Path kept_folder(int32_t version) {
    Path kept, folder = scratch_folder();
    snprintf(kept.text, sizeof kept.text, KEPT_DIR "/%d.db", version);
    Bytes bytes = file_bytes(kept.text);
    assert_works(os_write_file(path_join(folder.text, STORE_FILE).text, bytes.data, bytes.size, FILE_SECRET,
                               &sample_error));
    free(bytes.data);
    return folder;
}

int64_t sample_act(Store *store, ActKind kind, const char *subject, int32_t value) {
    static int64_t made_at = SAMPLE_MONDAY;
    Act act = {.kind = kind, .made_at = made_at++, .power = POWER_HOST, .value = value};
    TEXT_COPY(act.subject, subject);
    assert_works(store_act(store, &act, &(Affected){0}, &sample_error));
    return act.id;
}

void sample_remove(Store *store, uint64_t run) {
    bool found = false;
    assert_works(store_remove_run(store, run, &found, &sample_error));
    assert_true(found);
}

void sample_erase(Store *store, int32_t player) {
    PublicKey key = sample_key(player);
    bool found = false;
    assert_works(store_erase_player(store, &key, &found, &sample_error));
    assert_true(found);
}

Bytes file_bytes(const char *path) {
    Bytes bytes;
    assert_works(os_read_file(path, 1 << 28, &bytes, &sample_error));
    return bytes;
}

int64_t sql_on(const char *file, const char *sql) {
    sqlite3 *sqlite;
    assert_int_equal(sqlite3_open(file, &sqlite), SQLITE_OK);
    int64_t value = 0;
    while (sql[0] != '\0') {
        sqlite3_stmt *statement;
        sqlite3_prepare_v2(sqlite, sql, -1, &statement, &sql);
        if (statement == NULL) fail_msg("%s", sqlite3_errmsg(sqlite));
        while (sqlite3_step(statement) == SQLITE_ROW) value = sqlite3_column_int64(statement, 0);
        assert_int_equal(sqlite3_finalize(statement), SQLITE_OK);
    }
    sqlite3_close(sqlite);
    return value;
}
