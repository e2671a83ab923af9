// Crashes, locks, full disks, damage, migrations and backups.
#include <stdio.h>
#include <string.h>

#include "server/store/os_folder.h"
#include "server/store/schema.h"
#include "shared/games/modes.h"
#include "tests/unit/store/os_trouble.h"
#include "tests/unit/store/samples.h"

enum { PAGE_BYTES = 4096, MOST_MIGRATIONS = 64 };

static const SetupText NO_SETUP;

static Path folder, database;
static Restoration restored;

static void add_result(Store *store, int32_t player, const char *name) {
    sample_visit(store, player, name);
    StoredRun run = sample_run(MODE_RACE, player, 900 + player, 0);
    sample_add(store, &run);
}

static int make_database(void **state) {
    (void)state;
    folder = path_join(scratch_folder().text, "data");
    database = path_join(folder.text, STORE_FILE);
    Store *store = sample_store(folder.text);
    add_result(store, 1, "Anne");
    store_close(store);
    return 0;
}

static void assert_board(const char *in_folder, const char *names) {
    Store *store = sample_store(in_folder);
    assert_string_equal(names_on(store, sample_board(MODE_RACE, "time")), names);
    store_close(store);
}

static void write_file(const char *path, const void *data, size_t size) {
    assert_works(os_write_file(path, data, size, FILE_SECRET, &sample_error));
}

static void assert_holds(const char *path, Bytes expected) {
    Bytes bytes = file_bytes(path);
    assert_int_equal(bytes.size, expected.size);
    assert_memory_equal(bytes.data, expected.data, bytes.size);
    free(bytes.data);
}

static void assert_refused_untouched(const char *why) {
    Path log = path_suffixed(database.text, "-wal");
    Bytes before = file_bytes(database.text),
          logged = os_exists(log.text) ? file_bytes(log.text) : (Bytes){0};
    assert_null(store_open(folder.text, STORE_OWNER, &sample_error));
    assert_contains(sample_error.text, why);
    assert_holds(database.text, before);
    if (logged.size > 0) assert_holds(log.text, logged);
    free(before.data);
    free(logged.data);
}

static void spoil_page_of(const char *path, const char *table) {
    char sql[128];
    snprintf(sql, sizeof sql, "SELECT rootpage FROM sqlite_schema WHERE name = '%s'", table);
    size_t start = (size_t)(sql_on(path, sql) - 1) * PAGE_BYTES;
    Bytes bytes = file_bytes(path);
    memset(bytes.data + start, 0xa5, PAGE_BYTES);
    write_file(path, bytes.data, bytes.size);
    free(bytes.data);
}

static void add_bruno(void) {
    add_result(store_open(folder.text, STORE_OWNER, &sample_error), 2, "Bruno");
}

static void a_saved_run_survives_a_kill(void **state) {
    (void)state;
    os_run_and_die(add_bruno);
    assert_board(folder.text, "Anne Bruno");
}

static void the_data_is_private_and_has_one_owner(void **state) {
    (void)state;
    Store *store = store_open(folder.text, STORE_OWNER, &sample_error);
    assert_int_equal(query_value(db_query(store, "PRAGMA synchronous")), 2); // FULL
    assert_int_equal(os_permissions(folder.text), 0700);
    assert_int_equal(os_permissions(database.text), 0600);
    assert_int_equal(os_permissions(path_suffixed(database.text, "-wal").text), 0600);
    assert_null(store_open(folder.text, STORE_OWNER, &sample_error));
    assert_contains(sample_error.text, "another server is using");
    store_close(store);
}

static void a_locked_database_can_be_read_and_is_written_later(void **state) {
    (void)state;
    Store *other = db_open(database.text, &sample_error);
    db_begin(other, DB_WRITE);
    Store *store = sample_store(folder.text), *reader = store_open(folder.text, STORE_READER, &sample_error);
    StoredRun run = sample_run(MODE_RACE, 1, 100, 0);
    RunNews news;
    assert_false(store_add_runs(store, &run, 1, &news, &sample_error));
    assert_contains(sample_error.text, "locked by another program");
    assert_false(store_failed_for_good(store));
    assert_string_equal(names_on(reader, sample_board(MODE_RACE, "time")), "Anne");
    db_close(other);
    assert_true(sample_add(store, &run).improved);
    store_close(reader);
    store_close(store);
}

static void a_write_that_finds_no_room_changes_nothing_and_works_later(void **state) {
    (void)state;
    Store *store = sample_store(folder.text);
    sample_visit(store, 2, "Bruno");
    StoredRun run = sample_run(MODE_RACE, 2, 100, 0);
    RunNews news;
    os_limit_file_size(12 * PAGE_BYTES);
    bool saved = store_add_runs(store, &run, 1, &news, &sample_error);
    os_limit_file_size(-1);
    assert_false(saved);
    assert_false(store_failed_for_good(store));
    assert_string_equal(names_on(store, sample_board(MODE_RACE, "time")), "Anne");
    sample_add(store, &run);
    store_close(store);
    assert_board(folder.text, "Bruno Anne");
}

static void a_write_that_can_never_work_is_told_apart(void **state) {
    (void)state;
    Store *store = sample_store(folder.text);
    sqlite3_limit(sqlite_of(store), SQLITE_LIMIT_LENGTH, 1000);
    static uint8_t large[2000];
    StoredRun run = sample_run(MODE_RACE, 1, 100, 0);
    run.replay = (Bytes){large, sizeof large};
    RunNews news;
    assert_false(store_add_runs(store, &run, 1, &news, &sample_error));
    assert_true(store_failed_for_good(store));
    add_result(store, 2, "Bruno");
    assert_string_equal(names_on(store, sample_board(MODE_RACE, "time")), "Anne Bruno");
    store_close(store);
}

static void a_store_opens_on_a_full_disk_and_saves_when_there_is_room(void **state) {
    (void)state;
    PublicKey key = sample_key(2);
    os_limit_file_size(0);
    Store *store = store_open(folder.text, STORE_OWNER, &sample_error);
    Store *reader = store != NULL ? store_open(folder.text, STORE_READER, &sample_error) : NULL;
    bool saved = reader != NULL && store_visit(store, &key, "Bruno", NULL, &sample_error);
    BoardKey board = sample_board(MODE_RACE, "time");
    BoardMessage page = {.query.count = 1};
    bool read = reader != NULL && store_board(reader, &board, NULL, &page, &sample_error);
    os_limit_file_size(-1);
    assert_works(read);
    assert_false(saved);
    assert_int_equal(page.count, 1);
    add_result(store, 2, "Bruno");
    assert_string_equal(names_on(reader, board), "Anne Bruno");
    store_close(reader);
    store_close(store);
    assert_board(folder.text, "Anne Bruno");
}

static void a_damaged_database_is_refused_untouched(void **state) {
    (void)state;
    Bytes whole = file_bytes(database.text);
    const size_t cuts[] = {0, 50, whole.size / 2, whole.size - PAGE_BYTES};
    for (int32_t i = 0; i < COUNT_OF(cuts); i++) {
        write_file(database.text, whole.data, cuts[i]);
        assert_refused_untouched("is damaged");
    }
    write_file(database.text, whole.data + 1, whole.size - 1);
    assert_refused_untouched("is damaged");
    write_file(database.text, whole.data, whole.size);
    spoil_page_of(database.text, "results_by_player");
    assert_refused_untouched("is damaged");
    write_file(database.text, whole.data, whole.size);
    sql_on(database.text, "DROP TABLE acts");
    assert_refused_untouched("a table is missing");
    free(whole.data);
}

static void a_large_database_is_checked_whole_once_something_else_has_changed_it(void **state) {
    (void)state;
    Store *store = sample_store(folder.text);
    db_script(store, "INSERT INTO levels VALUES (1, zeroblob(34000000))");
    store_close(store);
    spoil_page_of(database.text, "players_by_name");
    assert_null(store_open(folder.text, STORE_OWNER, &sample_error));
    assert_contains(sample_error.text, "is damaged");
}

static void damage_found_in_use_stops_all_writing(void **state) {
    (void)state;
    spoil_page_of(database.text, "results_by_player");
    Store *store = db_open(database.text, &sample_error); // as if the start had not seen it
    PublicKey key = sample_key(1);
    StoredBest *bests;
    int32_t count;
    assert_false(store_bests(store, &key, &bests, &count, &sample_error));
    assert_false(store_visit(store, &key, "Anne", NULL, &sample_error));
    assert_contains(sample_error.text, "is damaged");
    assert_false(os_exists(path_suffixed(database.text, SEAL_SUFFIX).text));
    db_close(store);
}

static void write_as_a_newer_version(void) {
    db_script(db_open(database.text, &sample_error), "PRAGMA user_version = 9999");
}

static void a_newer_database_is_refused_untouched_with_its_log(void **state) {
    (void)state;
    os_run_and_die(write_as_a_newer_version);
    assert_refused_untouched("newer version");
    sql_on(database.text, "PRAGMA wal_checkpoint");
    assert_refused_untouched("newer version");
    sql_on(database.text, "PRAGMA application_id = 0");
    assert_refused_untouched("not an Undercrust database");
}

static Store *open_with(const char *next, const char *last) {
    const char *scripts[MOST_MIGRATIONS] = {0};
    int32_t count = schema_version(MIGRATIONS);
    memcpy(scripts, MIGRATIONS, (size_t)count * sizeof *scripts);
    scripts[count] = next;
    scripts[count + 1] = last;
    return store_open_owner(folder.text, scripts, &sample_error);
}

static void note_backup(void *found, const char *name) {
    if (text_contains(name, ".version-")) *(Path *)found = path_join(folder.text, name);
}

static void migrations_back_up_first_and_apply_all_or_none(void **state) {
    (void)state;
    const char *good = "ALTER TABLE players ADD COLUMN hat INTEGER DEFAULT 7";
    int32_t version = schema_version(MIGRATIONS);
    assert_null(open_with(good, "UPDATE no_such_table SET a = 1"));
    assert_contains(sample_error.text, "could not be upgraded");
    assert_int_equal(sql_on(database.text, "PRAGMA user_version"), version);
    Path backup = {0};
    assert_works(os_walk(folder.text, note_backup, &backup, &sample_error));
    assert_string_equal(backup.text, "");

    Store *store = open_with(good, NULL); // which would fail if the column were there
    assert_works(store != NULL);
    store_close(store);
    assert_int_equal(sql_on(database.text, "SELECT hat FROM players"), 7);
    assert_int_equal(sql_on(database.text, "PRAGMA user_version"), version + 1);

    assert_works(os_walk(folder.text, note_backup, &backup, &sample_error));
    assert_works(store_restore(folder.text, backup.text, &NO_SETUP, &restored, &sample_error));
    assert_board(folder.text, "Anne");
}

static void a_backup_taken_in_use_restores_the_scores_and_the_key(void **state) {
    (void)state;
    static uint8_t first_key[] = "the first key";
    Path key = path_join(folder.text, STORE_KEY_FILE),
         backup = path_join(scratch_folder().text, "it's a backup");
    write_file(key.text, first_key, sizeof first_key);
    Store *store = sample_store(folder.text);
    add_result(store, 2, "Bruno");
    assert_works(store_backup(folder.text, backup.text, &sample_error));
    assert_int_equal(os_permissions(backup.text), 0600);
    add_result(store, 3, "Chloé");
    assert_false(store_backup(folder.text, backup.text, &sample_error));
    assert_contains(sample_error.text, "exists already");
    assert_false(store_restore(folder.text, backup.text, &NO_SETUP, &restored, &sample_error));
    assert_contains(sample_error.text, "another server is using");
    store_close(store);

    write_file(key.text, "another", 7);
    assert_works(store_restore(folder.text, backup.text, &NO_SETUP, &restored, &sample_error));
    assert_board(folder.text, "Anne Bruno");
    assert_holds(key.text, (Bytes){first_key, sizeof first_key});
    assert_int_equal(sql_on(restored.kept.text, "SELECT count(*) FROM runs"), 3);
    assert_int_equal(sql_on(database.text, "SELECT count(*) FROM sqlite_schema WHERE name = 'server_key'"),
                     0);
}

static void a_restore_keeps_what_a_killed_server_had_logged(void **state) {
    (void)state;
    Path backup = path_join(scratch_folder().text, "backup");
    assert_works(store_backup(folder.text, backup.text, &sample_error));
    os_run_and_die(add_bruno);
    assert_works(store_restore(folder.text, backup.text, &NO_SETUP, &restored, &sample_error));
    assert_board(folder.text, "Anne");
    assert_int_equal(sql_on(restored.kept.text, "SELECT count(*) FROM runs"), 2);
}

static void a_damaged_backup_replaces_nothing(void **state) {
    (void)state;
    Path backup = path_join(scratch_folder().text, "backup");
    assert_works(store_backup(folder.text, backup.text, &sample_error));
    spoil_page_of(backup.text, "entries_by_player");
    Bytes before = file_bytes(database.text);
    assert_false(store_restore(folder.text, backup.text, &NO_SETUP, &restored, &sample_error));
    assert_contains(sample_error.text, "is damaged");
    assert_holds(database.text, before);
    free(before.data);
}

#define TEST(name) cmocka_unit_test_setup(name, make_database)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_saved_run_survives_a_kill),
        TEST(the_data_is_private_and_has_one_owner),
        TEST(a_locked_database_can_be_read_and_is_written_later),
        TEST(a_write_that_finds_no_room_changes_nothing_and_works_later),
        TEST(a_write_that_can_never_work_is_told_apart),
        TEST(a_store_opens_on_a_full_disk_and_saves_when_there_is_room),
        TEST(a_damaged_database_is_refused_untouched),
        TEST(a_large_database_is_checked_whole_once_something_else_has_changed_it),
        TEST(damage_found_in_use_stops_all_writing),
        TEST(a_newer_database_is_refused_untouched_with_its_log),
        TEST(migrations_back_up_first_and_apply_all_or_none),
        TEST(a_backup_taken_in_use_restores_the_scores_and_the_key),
        TEST(a_restore_keeps_what_a_killed_server_had_logged),
        TEST(a_damaged_backup_replaces_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
