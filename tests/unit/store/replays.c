// Which replays are kept.
#include <stdlib.h>

#include "server/store/os_folder.h"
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

static uint64_t race(int32_t ticks, int32_t loot) {
    StoredRun run = sample_run(MODE_RACE, ANNE, ticks, loot);
    sample_add(store, &run);
    return run.id;
}

// The run itself must be there.
static bool has_replay(uint64_t run) {
    Bytes replay, pack;
    assert_works(store_replay(store, run, &replay, &pack, &sample_error));
    assert_true(pack.size > 0);
    free(replay.data);
    free(pack.data);
    return replay.size > 0;
}

static void a_replay_is_kept_for_the_best_three_on_either_board(void **state) {
    (void)state;
    for (int32_t i = 0; i < 3; i++) assert_true(has_replay(race(900 + 10 * i, 5)));
    assert_false(has_replay(race(920, 5)));
    assert_true(has_replay(race(919, 0)));
    assert_true(has_replay(race(5000, 7)));
    assert_true(has_replay(race(5000, 6)));
    assert_false(has_replay(race(5000, 5)));
    PlayerCard card;
    assert_works(store_player_card(store, 1, &card, &sample_error));
    assert_int_equal(card.runs, 8);
}

static void a_replay_is_kept_for_a_new_week_party_size_or_teammate(void **state) {
    (void)state;
    StoredRun runs[7];
    for (int32_t i = 0; i < COUNT_OF(runs); i++) runs[i] = sample_run(MODE_RUINS, ANNE, 900 + i, 0);
    runs[4].finished_at += INT64_C(7) * SECONDS_PER_DAY;
    runs[5].party = 2;
    sample_join(&runs[6], BRUNO);
    for (int32_t i = 0; i < COUNT_OF(runs); i++) {
        sample_add(store, &runs[i]);
        assert_int_equal(has_replay(runs[i].id), i != 3);
    }
}

static void a_run_without_its_replay_can_take_a_removed_runs_place(void **state) {
    (void)state;
    uint64_t runs[4];
    for (int32_t i = 0; i < 4; i++) runs[i] = race(900 + i, 0);
    BoardKey key = sample_board(MODE_RACE, "time");
    for (int32_t i = 0; i < 4; i++) {
        Listing listing;
        assert_works(store_listing(store, &key, "", 0, 1, &listing, &sample_error));
        assert_int_equal(listing.rows[0].row.run, runs[i]);
        assert_int_equal(listing.rows[0].has_replay, i < 3);
        sample_remove(store, runs[i]);
    }
}

static void pruning_goes_in_steps_and_shrinks_an_upgraded_file(void **state) {
    (void)state;
    needs_a_file();
    enum { RUNS = 60, REPLAY_BYTES = 100000 };
    static uint8_t large[REPLAY_BYTES];
    store_close(store);
    folder = kept_folder(1);
    store = sample_store(folder.text);
    uint64_t ids[RUNS];
    for (int32_t i = 0; i < RUNS; i++) {
        StoredRun run = sample_run(MODE_RACE, ANNE, 2000 - i, 0);
        run.level_hash++;
        run.replay = (Bytes){large, sizeof large};
        if (i == 0) run.finished_at--; // the best of the week before
        sample_add(store, &run);
        ids[i] = run.id;
    }
    assert_true(has_replay(ids[1]));
    Pruning pruning = {0};
    int32_t steps = 0;
    for (; !pruning.done; steps++) assert_works(store_prune(store, &pruning, &sample_error));
    assert_true(steps > 2);
    assert_int_equal(pruning.replays, RUNS - 4);
    assert_int_equal(pruning.bytes, (RUNS - 4) * REPLAY_BYTES);
    for (int32_t i = 0; i < RUNS; i++) assert_int_equal(has_replay(ids[i]), i == 0 || i >= RUNS - 3);
    assert_in_range(os_file_size(path_join(folder.text, STORE_FILE).text), 1, 7 * REPLAY_BYTES);
    assert_int_equal(os_file_size(path_join(folder.text, STORE_FILE "-wal").text), 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_replay_is_kept_for_the_best_three_on_either_board),
        TEST(a_replay_is_kept_for_a_new_week_party_size_or_teammate),
        TEST(a_run_without_its_replay_can_take_a_removed_runs_place),
        TEST(pruning_goes_in_steps_and_shrinks_an_upgraded_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
