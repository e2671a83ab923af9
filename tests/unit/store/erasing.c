// An erased player is gone from every file of the data folder, and stays gone through a restore.
#include <stdio.h>
#include <string.h>

#include "server/store/sqlite.h"
#include "server/store/tables.h"
#include "shared/base/hash.h"
#include "shared/games/modes.h"
#include "tests/unit/store/samples.h"

enum { ANNE, BRUNO };

static Path folder;
static Store *store;

static int open_store(void **state) {
    (void)state;
    folder = scratch_folder();
    store = sample_store(folder.text);
    sample_visit(store, ANNE, "Anne");
    sample_visit(store, BRUNO, "Bruno");
    return 0;
}

static int close_store(void **state) {
    (void)state;
    store_close(store);
    return 0;
}

static void search_file(void *needle, const char *name) {
    Bytes file = file_bytes(path_join(folder.text, name).text), *wanted = needle;
    for (char *column; (column = memmem(file.data, file.size, "banned", 6)) != NULL;)
        column[1] = '-'; // not Anne
    if (memmem(file.data, file.size, wanted->data, wanted->size) != NULL)
        fail_msg("%s still holds %.*s", name, (int)wanted->size, (const char *)wanted->data);
    free(file.data);
}

static void assert_nowhere(int32_t player, const char *name) {
    PublicKey key = sample_key(player);
    Name names = name_for_search(name);
    snprintf(names.shown, sizeof names.shown, "%s", name);
    Bytes traces[] = {{key.bytes, KEY_SIZE},
                      {(uint8_t *)names.shown, strlen(names.shown)},
                      {(uint8_t *)names.folded, strlen(names.folded)}};
    for (int32_t i = 0; i < COUNT_OF(traces); i++)
        assert_works(os_walk(folder.text, search_file, &traces[i], &sample_error));
}

static Path back_up(void) {
    Path file = path_join(scratch_folder().text, "backup");
    assert_works(store_backup(folder.text, file.text, &sample_error));
    return file;
}

static Restoration restore(Path file) {
    static const SetupText NO_SETUP;
    Restoration done;
    store_close(store);
    assert_works(store_restore(folder.text, file.text, &NO_SETUP, &done, &sample_error));
    store = sample_store(folder.text);
    return done;
}

static bool is_known(int32_t player) {
    PublicKey key = sample_key(player);
    StoredPlayer stored;
    assert_works(store_player(store, &key, &stored, &sample_error));
    return stored.known;
}

static int32_t erase_from_copies(int32_t player) {
    PublicKey key = sample_key(player);
    int32_t count;
    return store_erase_from_copies(folder.text, &key, &count, &sample_error) ? count : -1;
}

static int32_t count_in(Bytes file, const char *text) {
    int32_t count = 0;
    for (const uint8_t *at = file.data;
         (at = memmem(at, file.size - (size_t)(at - file.data), text, strlen(text))) != NULL; at++)
        count++;
    return count;
}

static void names_that_page_splits_copied_are_erased_too(void **state) {
    (void)state;
    enum {
        CROWD = 3000,
        PROPER_COPIES = 4,
        TRIED = 3
    }; // of a folded name: twice in players, in its index, in claims
    static PlayerUpdate crowd[CROWD];
    for (int32_t i = 0; i < CROWD; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "Q%0*xq", 6 + i % 10, (unsigned)(hash_add(1, (uint64_t)i) >> 36));
        crowd[i] = (PlayerUpdate){.key = sample_key(10 + i), .visits = true, .claims = true};
        assert_works(name_parse(name, &crowd[i].name, &sample_error));
    }
    assert_works(store_update_players(store, crowd, CROWD, &sample_error));
    for (int32_t tried = 0; tried < TRIED; tried++) {
        assert_true(db_empty_log(store));
        Bytes file = file_bytes(path_join(folder.text, STORE_FILE).text);
        int32_t i = 0;
        while (i < CROWD && count_in(file, crowd[i].name.folded) <= PROPER_COPIES) i++;
        free(file.data);
        if (i == CROWD) {
            assert_true(tried > 0);
            return;
        }
        sample_erase(store, 10 + i);
        assert_nowhere(10 + i, crowd[i].name.shown);
    }
}

static void an_upgraded_database_and_its_old_copy_lose_the_name_in_a_shared_replay(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "S  b  F\n#######\n");
    StoredRun run = sample_run(MODE_SCRAMBLE, BRUNO, 900, 0);
    sample_record(&run, level, "Bruno", "Anne");
    level_free(level);
    store_close(store);
    folder = kept_folder(1);
    Store *old = db_open(path_join(folder.text, STORE_FILE).text, &sample_error);
    query_run(query_blob(db_query(old, "UPDATE replays SET data = ?"), run.replay.data, run.replay.size));
    assert_works(db_end(old, &sample_error));
    db_close(old);

    store = sample_store(folder.text);
    RunCursor first = {0};
    Bytes replay, pack;
    assert_works(store_next_run(store, &first, &sample_error));
    assert_works(store_replay(store, first.id, &replay, &pack, &sample_error));
    assert_int_equal(replay.size, run.replay.size);
    assert_memory_equal(replay.data, run.replay.data, replay.size);
    free(replay.data);
    free(pack.data);
    sample_erase(store, ANNE);
    assert_string_equal(store_remark(store), "");
    assert_int_equal(erase_from_copies(ANNE), 1);
    assert_nowhere(ANNE, "Anne");
}

static void a_replaced_database_loses_the_player_and_keeps_the_rest(void **state) {
    (void)state;
    Restoration done = restore(back_up());
    sample_erase(store, ANNE);
    assert_int_equal(erase_from_copies(ANNE), 1);
    assert_nowhere(ANNE, "Anne");
    assert_int_equal(sql_on(done.kept.text, "SELECT count(*) FROM players"), 1);
    assert_works(os_write_file(done.kept.text, "Bruno", 5, FILE_SECRET, &sample_error));
    assert_int_equal(erase_from_copies(BRUNO), -1);
    assert_contains(sample_error.text, path_name(done.kept.text));
}

static void a_damaged_replay_that_holds_the_name_is_reported(void **state) {
    (void)state;
    static uint8_t damaged[] = "...Anne...";
    StoredRun run = sample_run(MODE_SCRAMBLE, BRUNO, 900, 0);
    run.replay = (Bytes){damaged, sizeof damaged};
    sample_add(store, &run);
    PublicKey key = sample_key(ANNE);
    bool done;
    assert_works(store_rename(store, &key, &(Name){"Baker", "baker"}, &done, &sample_error));
    assert_contains(store_remark(store), "keep the old name: 1");
    sample_erase(store, ANNE);
    assert_contains(store_remark(store), "were deleted: 1");
    assert_nowhere(ANNE, "Anne");
    assert_string_equal(names_on(store, sample_board(MODE_SCRAMBLE, "wins")), "Bruno");
}

static void a_reader_that_keeps_the_name_in_the_files_is_reported(void **state) {
    (void)state;
    Store *reader = store_open(folder.text, STORE_READER, &sample_error);
    db_begin(reader, DB_READ);
    assert_int_equal(query_value(db_query(reader, "SELECT count(*) FROM players")), 2);
    sample_erase(store, ANNE);
    assert_contains(store_remark(store), "until the server stops");
    store_close(reader);
    store_close(store);
    assert_nowhere(ANNE, "Anne");
    store = NULL;
}

static void a_restore_applies_later_bans_and_erasures_again(void **state) {
    (void)state;
    StoredRun run = sample_run(MODE_RUINS, ANNE, 900, 0);
    sample_join(&run, BRUNO);
    sample_add(store, &run);
    Path backup = back_up();
    sample_erase(store, ANNE);
    PublicKey bruno = sample_key(BRUNO);
    sample_act(store, ACT_BAN, key_to_text(&bruno).text, 1);
    sample_act(store, ACT_BAN, "192.0.2.1", 1);
    for (int32_t again = 0; again < 2; again++) {
        Restoration done = restore(backup);
        assert_true(done.orders_known);
        assert_int_equal(done.bans, 2);
        assert_int_equal(done.erased, 1);
        assert_string_equal(names_on(store, sample_board(MODE_RUINS, "time")), "Bruno");
        assert_nowhere(ANNE, "Anne");
    }
    assert_int_equal(query_value(db_query(store, "SELECT count(*) FROM acts")), 2);
}

static void someone_who_came_back_is_not_erased_again(void **state) {
    (void)state;
    sample_erase(store, ANNE);
    db_script(store, "UPDATE erasures SET erased_at = erased_at - 60");
    sample_visit(store, ANNE, "Anne");
    assert_int_equal(restore(back_up()).erased, 0);
    assert_true(is_known(ANNE));
}

static void a_restore_says_when_erasures_are_not_known(void **state) {
    (void)state;
    Path backup = back_up();
    folder = scratch_folder();
    assert_false(restore(backup).orders_known);
    folder = kept_folder(1);
    Restoration done = restore(backup);
    assert_false(done.orders_known);
    assert_int_equal(done.bans, 1);
    assert_int_equal(query_value(db_query(store, "SELECT count(*) FROM acts WHERE subject = '192.0.2.1'")),
                     1);
    folder = scratch_folder();
    assert_works(
        os_write_file(path_join(folder.text, STORE_FILE).text, "rubbish", 7, FILE_SECRET, &sample_error));
    assert_false(restore(backup).orders_known);
    assert_true(is_known(ANNE));
}

static void a_backup_of_schema_1_is_restored_without_those_erased_since(void **state) {
    (void)state;
    sample_erase(store, ANNE);
    Path backup = path_join(kept_folder(1).text, STORE_FILE);
    sql_on(backup.text, "UPDATE players SET first_seen = 1");
    assert_int_equal(restore(backup).erased, 1);
    assert_true(is_known(BRUNO));
    assert_nowhere(ANNE, "Anne");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(names_that_page_splits_copied_are_erased_too),
        TEST(an_upgraded_database_and_its_old_copy_lose_the_name_in_a_shared_replay),
        TEST(a_replaced_database_loses_the_player_and_keeps_the_rest),
        TEST(a_damaged_replay_that_holds_the_name_is_reported),
        TEST(a_reader_that_keeps_the_name_in_the_files_is_reported),
        TEST(a_restore_applies_later_bans_and_erasures_again),
        TEST(someone_who_came_back_is_not_erased_again),
        TEST(a_restore_says_when_erasures_are_not_known),
        TEST(a_backup_of_schema_1_is_restored_without_those_erased_since),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
