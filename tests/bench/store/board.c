// bench-board FOLDER [PLAYERS]: how long reading a huge board takes. FOLDER is filled on the first run, with
// a result for each player on two boards. Half of the results tie, and the rest are spread. Under
// tests/postgres it is copied there, unless $UNDERCRUST_TEST_COPIED says that it has been, and measured
// there.
#include <stdio.h>
#include <stdlib.h>

#include "server/store/postgres/postgres.h"
#include "server/store/tables.h"
#include "shared/base/text.h"
#include "shared/games/modes.h"

enum { USUAL_PLAYERS = 1000000, TRIALS = 1000, LEVEL = 1 };

static Error error;

static void must(bool done) {
    if (done) return;
    fprintf(stderr, "bench-board: %s\n", error.text);
    exit(1);
}

static PublicKey key_of(int32_t player) {
    PublicKey key;
    for (int32_t i = 0; i < KEY_SIZE; i++)
        key.bytes[i] = (uint8_t)hash_add((uint64_t)player << 8, (uint64_t)i);
    return key;
}

static StoredRun run_of(int32_t player, int32_t attempt) {
    Random random = random_stream((uint32_t)attempt, player);
    int32_t ticks = 2400 + random_below(&random, 3000);
    ticks += random_below(&random, 3000);
    bool ties = player % 2 == 0 && attempt == 0;
    return (StoredRun){.id = hash_add((uint64_t)attempt << 32, (uint64_t)player) >> 1,
                       .mode = MODE_RACE,
                       .level_id = "bench",
                       .level_title = "",
                       .level_hash = LEVEL,
                       .ticks = ties ? 4000 : ticks,
                       .loot = ties ? 15 : random_below(&random, 30),
                       .finished_at = os_unix_seconds(),
                       .player_count = 1,
                       .players = {{.key = key_of(player)}}};
}

static void add_run(Store *store, StoredRun run) {
    must(store_add_runs(store, &run, 1, &(RunNews){0}, &error));
}

static void add_rows(Store *store, int32_t player) {
    StoredRun run = run_of(player, 0);
    int64_t id = player + 1;
    query_do(query_key(
        QUERY(
            store,
            "INSERT INTO players VALUES (?1, ?2, 'Baker ' || ?1, 'baker ' || ?1, 0, 0, 0, 'baker ' || ?1, 1)",
            id),
        &run.players[0].key));
    query_do(QUERY(store, "INSERT INTO runs VALUES (?, ?, 1, ?, ?, 0, 0, 0, 0)", id, (int64_t)run.id,
                   run.ticks, run.loot));
    query_do(QUERY(store, "INSERT INTO results VALUES (?1, ?1, 1, 0, ?2, 0)", id, run.loot));
}

// What visits and runs would leave on the all-time boards, without a commit for each: with bands as small as
// splitting leaves them, and so as many.
static void fill(const char *folder, int32_t players) {
    Store *store = store_open(folder, STORE_OWNER, &error);
    must(store != NULL);
    PublicKey first = key_of(0);
    must(store_visit(store, &first, "Baker 1", NULL, &error));
    add_run(store, run_of(0, 0));
    db_script(store, "PRAGMA cache_size = -500000");
    db_begin(store, DB_WRITE);
    for (int32_t player = 1; player < players; player++) add_rows(store, player);
    db_script(
        store,
        "INSERT INTO entries SELECT board, score, run, player FROM scores WHERE player > 1 ORDER BY 1, 2, 3;"
        "DELETE FROM bands;"
        "INSERT INTO bands (board, score, run, size, ranks) "
        "SELECT board, iif(min(place) = 0, -9223372036854775808, score), iif(min(place) = 0, 0, run), "
        "count(*), count(*) FROM "
        "(SELECT *, row_number() OVER (PARTITION BY board ORDER BY score, run) - 1 AS place FROM entries) "
        "GROUP BY board, place / 512");
    must(db_end(store, &error));
    store_close(store);
}

static Store *open_owner(const char *folder) {
    const char *url = getenv("UNDERCRUST_TEST_DATABASE");
    if (url == NULL) return store_open(folder, STORE_OWNER, &error);
    if (getenv("UNDERCRUST_TEST_COPIED") != NULL)
        return store_open_postgres(url, path_join(folder, "member").text, &error);
    Copied copied;
    int64_t start_us = os_now_us();
    must(store_copy_to_postgres(folder, url, &copied, &error));
    printf("copied and checked %lld rows in %.0f s\n", (long long)copied.rows,
           (double)(os_now_us() - start_us) / 1e6);
    return store_open_postgres(url, path_join(folder, "member").text, &error);
}

// PostgreSQL works in another process, so there it is the time on the wall.
static int64_t now_ns(const Store *store) {
    return store->shared ? os_now_us() * 1000 : os_thread_cpu_ns();
}

typedef enum { TOP_PAGE, DEEP_PAGE, OWN_PAGE, OWN_RANK, JOB_COUNT } Job;

static void do_job(Store *store, Job job, int32_t board, int32_t player) {
    BoardKey key = {.mode = MODE_RACE, .level_hash = LEVEL, .board = board};
    PublicKey asker = key_of(player);
    BoardMessage page = {.query = {.count = job == OWN_RANK ? 1 : BOARD_PAGE_ROWS,
                                   .offset = job == DEEP_PAGE ? player : 0,
                                   .around_me = job >= OWN_PAGE}};
    must(store_board(store, &key, &asker, &page, &error));
    must((page.count > 0 && (job != OWN_RANK || page.rows[0].own)) || error_set(&error, "a page is wrong"));
}

static int compare(const void *a, const void *b) {
    int64_t left = *(const int64_t *)a, right = *(const int64_t *)b;
    return (left > right) - (left < right);
}

static void report(const char *name, int64_t times_ns[TRIALS]) {
    qsort(times_ns, TRIALS, sizeof *times_ns, compare);
    const int64_t median = times_ns[TRIALS / 2], high = times_ns[TRIALS * 99 / 100],
                  most = times_ns[TRIALS - 1];
    printf("%-24s %8.3f %8.3f %8.3f\n", name, (double)median / 1e6, (double)high / 1e6, (double)most / 1e6);
}

static void report_search(Store *store, const char *name) {
    BoardKey key = {.mode = MODE_RACE, .level_hash = LEVEL};
    Listing listing;
    PlayerList players;
    int64_t start_ns = now_ns(store);
    must(store_listing(store, &key, name, 0, BOARD_PAGE_ROWS, &listing, &error));
    int64_t between_ns = now_ns(store);
    must(store_list_players(store, name, 0, &players, &error));
    printf("a search with %d matches: %.0f ms on the board, and %.0f ms among players\n", listing.total,
           (double)(between_ns - start_ns) / 1e6, (double)(now_ns(store) - between_ns) / 1e6);
}

// As a member does every four seconds, for all its raiders at once.
static void report_progress(Store *store, int32_t players) {
    static LeaseWish wishes[TRIALS];
    static PlayerUpdate updates[TRIALS];
    for (int32_t i = 0; i < TRIALS; i++) {
        wishes[i].key = key_of((int32_t)((int64_t)players * i / TRIALS));
        updates[i] = (PlayerUpdate){.key = wishes[i].key, .has_gear = true, .gear.crystals = i, .member = 1};
    }
    Beat beat = {.member = 1, .wishes = wishes, .wish_count = TRIALS};
    must(store_beat(store, &beat, &error) && store_update_players(store, updates, TRIALS, &error));
    beat_clear(&beat);
    int64_t start_ns = now_ns(store);
    must(store_update_players(store, updates, TRIALS, &error));
    printf("the progress of %d raiders: %.0f ms\n", TRIALS, (double)(now_ns(store) - start_ns) / 1e6);
}

int main(int count, char **arguments) {
    static const char *const JOBS[JOB_COUNT] = {"top page", "page at any depth", "page around a player",
                                                "a player's own rank"};
    int32_t players = USUAL_PLAYERS;
    if (count < 2 || count > 3 || arguments[1][0] == '-' ||
        (count == 3 && !text_to_int(arguments[2], 1, INT32_MAX, &players))) {
        fputs("usage: bench-board FOLDER [PLAYERS]\n", stderr);
        return 2;
    }
    if (!os_exists(path_join(arguments[1], STORE_FILE).text)) fill(arguments[1], players);
    int64_t start_us = os_now_us();
    Store *owner = open_owner(arguments[1]);
    must(owner != NULL);
    printf("%d players; opened in %.1f ms\n", players, (double)(os_now_us() - start_us) / 1e3);
    Store *reader = store_open_reader(owner, &error);
    must(reader != NULL);

    printf("%-24s %8s %8s %8s\n", owner->shared ? "ms" : "thread CPU time, ms", "median", "99%", "most");
    Random random = 1;
    int64_t times_ns[TRIALS];
    for (Job job = 0; job < JOB_COUNT; job++) {
        for (int32_t i = 0; i < TRIALS; i++) {
            int64_t start_ns = now_ns(owner);
            do_job(reader, job, i % 2, random_below(&random, players));
            times_ns[i] = now_ns(owner) - start_ns;
        }
        report(JOBS[job], times_ns);
    }
    report_search(reader, "baker 7777");
    report_search(reader, "baker");
    int32_t attempt =
        (int32_t)(os_unix_seconds() % INT32_MAX); // so that another run of this adds new results
    for (int32_t i = 0; i < TRIALS; i++) {
        int64_t start_ns = now_ns(owner);
        add_run(owner, run_of(random_below(&random, players), attempt));
        times_ns[i] = now_ns(owner) - start_ns;
    }
    report("saving and ranking", times_ns);
    report_progress(owner, players);
    store_close(reader);
    store_close(owner);
    return 0;
}
