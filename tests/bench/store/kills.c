// bench-kills [KILLS]: kills a real server at random moments while real clients finish a very short race over
// and over. Then every result that a client was told is ranked must be in the database, once.
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

#include "client/play/session.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/net/enet/udp.h"
#include "tests/bench/store/os_victim.h"

enum {
    USUAL_KILLS = 100,
    RACERS = 64,
    LONGEST_LIFE_US = 2 * SECOND_US, // after the first ranked result
    PATIENCE_US = 60 * SECOND_US,
};

static const char LEVEL[] = "-1,-1,-1,-1,-1,-1,-1\n-1,38,-1,-1,-1,3,-1\n29,29,29,29,29,29,29\n";

typedef struct {
    KeyPair key;
    char name[NAME_SIZE];
    Session *session;
    int32_t tries;
    uint64_t last_run;
} Racer;

typedef struct {
    uint64_t run;
    int32_t ticks;
    PublicKey key;
} Promise;

static Racer racers[RACERS];
static Promise *promises;
static int32_t promise_count;
static Error error;

static void must(bool done) {
    if (done) return;
    fprintf(stderr, "bench-kills: %s\n", error.text);
    exit(1);
}

// The Up key spells out the number of the try, so that no two replays are alike unless a run was saved twice.
static Controls run_right(void *context, const World *world, const Level *level, int32_t slot) {
    (void)level;
    (void)slot;
    const Racer *racer = context;
    bool bit = world->head.tick < 16 && (racer->tries >> world->head.tick & 1) != 0;
    return (Controls){.buttons = BUTTON_RIGHT | (bit ? BUTTON_UP : 0)};
}

static void update(Racer *racer) {
    session_update(racer->session, os_now_us(), run_right, racer);
    const GameView *game = session_game(racer->session);
    const ResultMessage *result = session_result(racer->session);
    if (game == NULL || result == NULL || result->verdict == VERDICT_WAITING) return;
    if (result->verdict == VERDICT_RANKED && result->run != racer->last_run) {
        racer->last_run = result->run;
        promises = memory_resize(promises, (size_t)promise_count + 1, sizeof *promises);
        promises[promise_count++] = (Promise){result->run, result->ticks, racer->key.public_key};
    }
    if (result->game == game->info.game && result->attempt == game->attempt) {
        racer->tries++;
        session_restart(racer->session);
    }
}

static void play_until(int64_t end_us) {
    do {
        for (int32_t i = 0; i < RACERS; i++) update(&racers[i]);
        int64_t left_us = end_us - os_now_us();
        os_sleep_us(left_us < 4000 ? left_us : 4000);
    } while (os_now_us() < end_us);
}

static void live_and_die(const char *folder, PathScratch *scratch, int32_t life_us) {
    Victim server;
    must(os_victim_start(&server, folder, (const char *const[]){"--web", "off", NULL}, &error));
    for (Racer *racer = racers; racer < racers + RACERS; racer++) {
        racer->key = key_generate(); // so that its first three runs keep their replays
        racer->tries++;
        racer->session = session_create(&(SessionDef){.connect = udp_connect,
                                                      .server = server.address,
                                                      .key = racer->key,
                                                      .name = racer->name,
                                                      .scratch = scratch},
                                        os_now_us());
        JoinMessage join = {.level = "dash", .mode = -1, .character = -1, .ready = 1};
        TEXT_COPY(join.room, racer->name);
        session_join(racer->session, &join);
    }
    int64_t began_us = os_now_us();
    for (int32_t before = promise_count; promise_count == before; play_until(os_now_us() + 4000))
        must(os_now_us() - began_us < PATIENCE_US ||
             error_set(&error, "nobody was ranked; see %s/log", folder));
    play_until(os_now_us() + life_us);
    must(os_victim_kill(&server) || error_set(&error, "the server ended by itself; see %s/log", folder));
    play_until(os_now_us() + 30000); // its last words count too
    for (int32_t i = 0; i < RACERS; i++) session_destroy(racers[i].session);
}

static sqlite3_stmt *prepare(sqlite3 *sqlite, const char *sql) {
    sqlite3_stmt *statement;
    must(sqlite3_prepare_v2(sqlite, sql, -1, &statement, NULL) == SQLITE_OK ||
         error_set(&error, "%s", sqlite3_errmsg(sqlite)));
    return statement;
}

static int32_t count_of(sqlite3_stmt *statement) {
    must(sqlite3_step(statement) == SQLITE_ROW ||
         error_set(&error, "%s", sqlite3_errmsg(sqlite3_db_handle(statement))));
    int32_t count = sqlite3_column_int(statement, 0);
    sqlite3_finalize(statement);
    return count;
}

static bool is_kept(sqlite3 *sqlite, const Promise *promise) {
    sqlite3_stmt *find =
        prepare(sqlite, "SELECT count(*) FROM runs "
                        "JOIN results ON results.run = runs.id JOIN players ON players.id = player "
                        "WHERE tag = ? AND ticks = ? AND key = ?");
    sqlite3_bind_int64(find, 1, (int64_t)promise->run);
    sqlite3_bind_int(find, 2, promise->ticks);
    sqlite3_bind_blob(find, 3, promise->key.bytes, KEY_SIZE, SQLITE_STATIC);
    return count_of(find) == 1;
}

static bool audit(const char *folder, int32_t kills) {
    sqlite3 *sqlite;
    sqlite3_open_v2(path_join(folder, "data/undercrust.db").text, &sqlite, SQLITE_OPEN_READWRITE, NULL);
    int32_t lost = 0;
    for (int32_t i = 0; i < promise_count; i++) lost += !is_kept(sqlite, &promises[i]);
    int32_t stored = count_of(prepare(sqlite, "SELECT count(*) FROM runs"));
    int32_t doubled = count_of(prepare(sqlite, "SELECT count(*) - count(DISTINCT data) FROM replays"));
    int32_t faults = count_of(
        prepare(sqlite, "SELECT (SELECT count(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok')"
                        " + (SELECT count(*) FROM pragma_foreign_key_check)"
                        " + (SELECT count(*) FROM entries WHERE run NOT IN (SELECT run FROM replays))"
                        " + ((SELECT sum(size) FROM bands) <> (SELECT count(*) FROM entries))"));
    sqlite3_close(sqlite);
    printf("%d kills; %d results told, %d stored; %d lost, %d doubled, %d faults of integrity\n", kills,
           promise_count, stored, lost, doubled, faults);
    return lost == 0 && doubled == 0 && faults == 0;
}

int main(int count, char **arguments) {
    int32_t kills = USUAL_KILLS;
    if (count > 2 || (count == 2 && !text_to_int(arguments[1], 1, 1000, &kills))) {
        fputs("usage: bench-kills [KILLS]\n", stderr);
        return 2;
    }
    Path folder;
    must(os_make_scratch(&folder) || error_set(&error, "cannot create %s", folder.text));
    must(os_make_folder(path_join(folder.text, "levels").text, &error));
    must(os_write_file(path_join(folder.text, "levels/dash.csv").text, LEVEL, strlen(LEVEL), FILE_ORDINARY,
                       &error));
    for (int32_t i = 0; i < RACERS; i++) snprintf(racers[i].name, NAME_SIZE, "Racer %d", i + 1);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Random random = 1;
    for (int32_t i = 0; i < kills; i++)
        live_and_die(folder.text, scratch, random_below(&random, LONGEST_LIFE_US));
    free(scratch);
    must(audit(folder.text, kills) || error_set(&error, "the evidence is in %s", folder.text));
    os_remove_scratch(folder.text);
    return 0;
}
