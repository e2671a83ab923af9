// What only PostgreSQL has: moving to it, migrating it in use, losing it, and writers side by side.
#include <pthread.h>
#include <string.h>

#include "server/store/postgres/postgres.h"
#include "server/store/schema.h"
#include "server/store/tables.h"
#include "shared/base/random.h"
#include "shared/games/modes.h"
#include "tests/support/recount.h"
#include "tests/unit/store/samples.h"

static Store *join(DatabaseUrl url, const char *const *migrations) {
    return store_open_postgres_with(url.text, scratch_folder().text, migrations, &sample_error);
}

static void a_released_database_is_copied_whole_and_only_into_an_empty_one(void **state) {
    (void)state;
    Path folder = scratch_folder();
    copy_folder(SOURCE_DIR "/tests/released/0.1.0/data", folder.text);
    DatabaseUrl url = postgres_database(folder.text);
    assert_null(store_open_postgres(url.text, folder.text, &sample_error));
    assert_contains(sample_error.text, "copy-to");
    Store *running = store_open(folder.text, STORE_OWNER, &sample_error);
    int64_t runs = query_value(db_query(running, "SELECT count(*) FROM runs"));
    Copied copied;
    assert_false(store_copy_to_postgres(folder.text, url.text, &copied, &sample_error));
    assert_contains(sample_error.text, "stop it first");
    store_close(running);
    assert_works(store_copy_to_postgres(folder.text, url.text, &copied, &sample_error));
    assert_false(store_copy_to_postgres(folder.text, url.text, &copied, &sample_error));
    assert_contains(sample_error.text, "in use");

    Store *store = store_open_postgres(url.text, folder.text, &sample_error);
    assert_works(store != NULL);
    KeyPair old, world = key_generate();
    assert_works(store_server_key(folder.text, &old, &sample_error) &&
                 store_join(store, 1, &world, &(int64_t){0}, &sample_error));
    assert_memory_equal(&old, &world, sizeof old);
    sample_visit(store, 77, "Later");
    StoredRun run = sample_run(MODE_RACE, 77, 900, 0);
    assert_int_equal(sample_add(store, &run).rank, 1);
    assert_true(runs > 0 && query_value(db_query(store, "SELECT count(*) FROM runs")) == runs + 1);
    store_close(store);
    assert_null(store_open(folder.text, STORE_OWNER, &sample_error));
    assert_contains(sample_error.text, "is in PostgreSQL");
}

static void the_next_release_migrates_beside_this_one_but_not_the_one_after(void **state) {
    (void)state;
    DatabaseUrl url = postgres_database("releases");
    Store *old = join(url, MIGRATIONS);
    sample_visit(old, 1, "Anne");
    StoredRun run = sample_run(MODE_RACE, 1, 900, 0);
    sample_add(old, &run);
    const char *later[32] = {0};
    int32_t version = schema_version(MIGRATIONS);
    memcpy(later, MIGRATIONS, (size_t)version * sizeof *later);
    later[version] = "ALTER TABLE runs ADD COLUMN wind INTEGER NOT NULL DEFAULT 0; CREATE TABLE kites (id "
                     "INTEGER PRIMARY KEY, name TEXT NOT NULL) STRICT;";
    for (int32_t i = 0; i < 2; i++) { // a second migration would fail
        Store *next = join(url, later);
        assert_works(next != NULL);
        store_close(next);
    }
    run = sample_run(MODE_RACE, 1, 800, 0);
    assert_int_equal(sample_add(old, &run).improved, 1);
    store_close(old);
    old = join(url, MIGRATIONS);
    assert_works(old != NULL);
    store_close(old);
    later[version + 1] = "DROP TABLE kites";
    store_close(join(url, later));
    assert_null(join(url, MIGRATIONS));
    assert_contains(sample_error.text, "update the server");
}

static void a_copy_of_a_running_members_folder_is_refused(void **state) {
    (void)state;
    DatabaseUrl url = postgres_database("twins");
    Path folder = scratch_folder(), copy = scratch_folder();
    Store *first = store_open_postgres(url.text, folder.text, &sample_error);
    copy_folder(folder.text, copy.text);
    assert_null(store_open_postgres(url.text, copy.text, &sample_error));
    assert_contains(sample_error.text, "its own data folder");
    query_value(db_query(first, "SELECT pg_terminate_backend(pg_backend_pid())"));
    assert_false(db_end(first, &sample_error));
    os_sleep_us(SECOND_US / 5); // for that process to go
    sample_visit(first, 1, "Anne");
    assert_null(store_open_postgres(url.text, copy.text, &sample_error));
    store_close(first);
    Store *moved = store_open_postgres(url.text, copy.text, &sample_error);
    assert_works(moved != NULL);
    store_close(moved);
}

static void no_message_repeats_a_password(void **state) {
    (void)state;
    static const char *const URLS[] = {
        "postgresql://u:levain@127.0.0.1:1/x",        "postgresql://u:lev@levain@127.0.0.1:1/x",
        "postgresql://u:levain/1@127.0.0.1:1/x",      "postgresql://u:%levain@127.0.0.1:1/x",
        "postgresql://127.0.0.1:1/x?levain",          "levain",
        "postgresql://127.0.0.1:levain%40127.0.0.1/x"};
    for (int32_t i = 0; i < COUNT_OF(URLS); i++) {
        assert_null(store_open_postgres(URLS[i], scratch_folder().text, &sample_error));
        assert_contains(sample_error.text, i == 0 ? "cannot reach PostgreSQL" : "is not like");
        assert_false(text_contains(sample_error.text, "levain"));
    }
}

static void a_connection_that_is_lost_is_made_again(void **state) {
    (void)state;
    DatabaseUrl url = postgres_database("lost");
    Store *store = join(url, MIGRATIONS), *other = join(url, MIGRATIONS);
    for (int32_t in_the_midst = 0; in_the_midst < 2; in_the_midst++) {
        if (in_the_midst) db_begin(store, DB_WRITE);
        int64_t process = query_value(db_query(store, "SELECT pg_backend_pid()"));
        if (!in_the_midst) assert_works(db_end(store, &sample_error));
        assert_true(
            query_value(QUERY(other, "SELECT pg_terminate_backend(CAST(? AS INTEGER), 5000)", process)) != 0);
        if (in_the_midst) assert_false(db_end(store, &sample_error) || store_failed_for_good(store));
        sample_visit(store, 1, "Anne");
    }
    store_close(store);
    store_close(other);
}

static void a_connection_that_can_only_read_is_replaced(void **state) {
    (void)state;
    Store *store = join(postgres_database("standby"), MIGRATIONS);
    db_script(store, "SET default_transaction_read_only = on");
    PublicKey key = sample_key(1);
    assert_false(store_visit(store, &key, "Anne", NULL, &sample_error) || store_failed_for_good(store));
    sample_visit(store, 1, "Anne");
    store_close(store);
}

static const Engine *real_engine;
static int32_t waits;

static bool counted_row(Query *query) {
    waits += query->rows == NULL;
    return real_engine->next_row(query);
}

static void a_login_and_a_page_wait_for_the_database_a_few_times_however_many_rows(void **state) {
    (void)state;
    Store *store = join(postgres_database("far"), MIGRATIONS);
    for (int32_t player = 0; player < 12; player++) {
        sample_visit(store, player, "Baker#");
        StoredRun run = sample_run(MODE_RACE, player, 900 + player, 0);
        sample_add(store, &run);
    }
    Engine counting = *(real_engine = store->engine);
    counting.next_row = counted_row;
    store->engine = &counting;
    PublicKey key = sample_key(1);
    BoardKey board = sample_board(MODE_RACE, "time");
    StoredAccount account = {0};
    Listing listing;
    PlayerList players;
    assert_works(store_account(store, &key, &account, &sample_error));
    assert_int_equal(waits, 1);
    assert_works(store_listing(store, &board, "", 0, 12, &listing, &sample_error));
    assert_int_equal(waits, 2);
    assert_works(store_listing(store, &board, "bak", 0, 12, &listing, &sample_error));
    assert_int_equal(waits, 5);
    assert_works(store_list_players(store, "bak", 0, &players, &sample_error));
    assert_int_equal(waits, 8);
    assert_true(account.best_count == 1 && listing.count == 12 && players.count == 12);
    free(account.bests);
    store_close(store);
}

enum { WRITERS = 3, PLAYERS = 40, BATCHES = 12, BATCH = 8 };

typedef struct {
    Store *store;
    StoredRun runs[BATCHES][BATCH];
    bool good;
} Writer;

static void *write_runs(void *argument) {
    Writer *writer = argument;
    RunNews news[BATCH];
    writer->good = true;
    for (int32_t i = 0; i < BATCHES; i++) {
        int32_t tries = 5;
        while (tries > 0 && !store_add_runs(writer->store, writer->runs[i], BATCH, news, &(Error){0}))
            tries--;
        writer->good &= tries > 0;
    }
    return NULL;
}

// Each run is offered by two writers, as when a commit's answer is lost.
static void boards_equal_a_recount_after_writers_side_by_side(void **state) {
    (void)state;
    DatabaseUrl url = postgres_database("writers");
    static Writer writers[WRITERS];
    Random random = 1;
    for (int32_t w = 0; w < WRITERS; w++) writers[w].store = join(url, MIGRATIONS);
    Store *store = writers[0].store;
    for (int32_t player = 0; player < PLAYERS; player++) sample_visit(store, player, "Baker#");
    for (int32_t i = 0; i < WRITERS * BATCHES * BATCH / 2; i++) {
        Mode mode = random_below(&random, 2) == 0 ? MODE_RACE : MODE_SCRAMBLE;
        int32_t player = random_below(&random, PLAYERS), ticks = 900 + random_below(&random, 9);
        StoredRun run = sample_run(mode, player, ticks, i % 5);
        int32_t w = i % WRITERS, batch = i / WRITERS / (BATCH / 2), place = i / WRITERS % (BATCH / 2);
        writers[w].runs[batch][place] = writers[(w + 1) % WRITERS].runs[batch][place + BATCH / 2] = run;
    }
    pthread_t threads[WRITERS];
    for (int32_t w = 0; w < WRITERS; w++)
        assert_int_equal(pthread_create(&threads[w], NULL, write_runs, &writers[w]), 0);
    for (int32_t w = 0; w < WRITERS; w++) pthread_join(threads[w], NULL);
    assert_int_equal(query_value(db_query(store, "SELECT sum(runs) FROM courses")),
                     WRITERS * BATCHES * BATCH / 2);
    assert_int_equal(boards_unlike_a_recount(store), 0);
    for (int32_t w = 0; w < WRITERS; w++) {
        assert_true(writers[w].good);
        store_close(writers[w].store);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_database_is_copied_whole_and_only_into_an_empty_one),
        cmocka_unit_test(the_next_release_migrates_beside_this_one_but_not_the_one_after),
        cmocka_unit_test(a_copy_of_a_running_members_folder_is_refused),
        cmocka_unit_test(no_message_repeats_a_password),
        cmocka_unit_test(a_connection_that_is_lost_is_made_again),
        cmocka_unit_test(a_connection_that_can_only_read_is_replaced),
        cmocka_unit_test(a_login_and_a_page_wait_for_the_database_a_few_times_however_many_rows),
        cmocka_unit_test(boards_equal_a_recount_after_writers_side_by_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
