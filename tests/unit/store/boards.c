// What boards show, and in what order.
#include <stdlib.h>

#include "server/store/tables.h"
#include "shared/base/random.h"
#include "shared/games/modes.h"
#include "tests/unit/store/samples.h"

enum { ANNE, BRUNO, CHLOE, WEEK_SECONDS = 7 * SECONDS_PER_DAY };

static Path folder;
static Store *store;

static int open_store(void **state) {
    (void)state;
    folder = scratch_folder();
    store = sample_store(folder.text);
    sample_visit(store, ANNE, "Anne");
    sample_visit(store, BRUNO, "Bruno");
    sample_visit(store, CHLOE, "Chloé");
    return 0;
}

static int close_store(void **state) {
    (void)state;
    store_close(store);
    return 0;
}

static uint64_t play(Mode mode, int32_t player, int32_t ticks, int32_t loot) {
    StoredRun run = sample_run(mode, player, ticks, loot);
    sample_add(store, &run);
    return run.id;
}

static BoardRow top_row(BoardKey key) {
    BoardMessage page = {.query.count = 1};
    assert_works(store_board(store, &key, NULL, &page, &sample_error));
    assert_int_equal(page.count, 1);
    return page.rows[0];
}

static void each_board_shows_a_keys_best_and_ties_go_to_the_earlier_run(void **state) {
    (void)state;
    uint64_t first = play(MODE_RACE, BRUNO, 900, 3);
    play(MODE_RACE, ANNE, 900, 5);
    play(MODE_RACE, BRUNO, 900, 4);
    play(MODE_RACE, CHLOE, 1500, 5);
    play(MODE_RACE, CHLOE, 1000, 0);
    assert_string_equal(names_on(store, sample_board(MODE_RACE, "time")), "Bruno Anne Chloé");
    assert_string_equal(names_on(store, sample_board(MODE_RACE, "bread")), "Anne Chloé Bruno");
    assert_int_equal(top_row(sample_board(MODE_RACE, "time")).run, first);

    PublicKey key = sample_key(BRUNO);
    StoredBest *bests;
    int32_t count;
    assert_works(store_bests(store, &key, &bests, &count, &sample_error));
    assert_int_equal(count, 1);
    assert_int_equal(bests[0].ticks, 900);
    assert_int_equal(bests[0].loot, 4);
    assert_int_equal(bests[0].run, first);
    free(bests);
}

static void a_standing_names_the_player_to_beat(void **state) {
    (void)state;
    play(MODE_RACE, ANNE, 800, 2);
    play(MODE_RACE, CHLOE, 1000, 0);
    StoredRun run = sample_run(MODE_RACE, BRUNO, 900, 0), slower = sample_run(MODE_RACE, BRUNO, 2000, 0);
    Standing standing = sample_add(store, &run);
    assert_int_equal(standing.rank, 2);
    assert_int_equal(standing.players, 3);
    assert_true(standing.improved);
    assert_string_equal(standing.next_name, "Anne");
    assert_int_equal(standing.next_ticks, 800);
    standing = sample_add(store, &slower);
    assert_int_equal(standing.rank, 2);
    assert_false(standing.improved);
}

static void a_run_saved_twice_counts_once(void **state) {
    (void)state;
    StoredRun run = sample_run(MODE_SCRAMBLE, ANNE, 3600, 9);
    sample_add(store, &run);
    assert_true(sample_add(store, &run).improved);
    assert_int_equal(top_row(sample_board(MODE_SCRAMBLE, "wins")).wins, 1);
}

static void a_week_runs_from_monday_to_sunday(void **state) {
    (void)state;
    const int64_t moments[] = {SAMPLE_MONDAY - 1, SAMPLE_MONDAY, SAMPLE_MONDAY + WEEK_SECONDS - 1};
    for (int32_t player = ANNE; player <= CHLOE; player++) {
        StoredRun run = sample_run(MODE_RACE, player, 900 + player, 0);
        run.finished_at = moments[player];
        sample_add(store, &run);
    }
    play(MODE_RACE, ANNE, 5000, 0);
    BoardKey key = sample_board(MODE_RACE, "time");
    assert_string_equal(names_on(store, key), "Anne Bruno Chloé");
    key.week = store_week(SAMPLE_MONDAY);
    assert_string_equal(names_on(store, key), "Bruno Chloé Anne");
    key.week--;
    assert_string_equal(names_on(store, key), "Anne");
}

static void a_party_is_ranked_with_its_size_and_with_all(void **state) {
    (void)state;
    play(MODE_RUINS, ANNE, 9000, 20);
    StoredRun run = sample_run(MODE_RUINS, BRUNO, 7000, 12);
    sample_join(&run, CHLOE);
    run.players[0].level = 7;
    assert_int_equal(sample_add(store, &run).rank, 1);
    BoardKey key = sample_board(MODE_RUINS, "crystals");
    assert_string_equal(names_on(store, key), "Anne Bruno Chloé");
    key.party = 1;
    assert_string_equal(names_on(store, key), "Anne");
    key.party = 2;
    assert_string_equal(names_on(store, key), "Bruno Chloé");
    assert_int_equal(top_row(key).level, 7);
    assert_int_equal(top_row(key).party, 2);
}

static void only_a_days_seed_is_on_its_board(void **state) {
    (void)state;
    StoredRun plain = sample_run(MODE_CHAMBER, ANNE, 9000, 30),
              daily = sample_run(MODE_CHAMBER, BRUNO, 9000, 12);
    daily.day = 20000;
    sample_add(store, &daily);
    RunNews news;
    assert_works(store_add_runs(store, &plain, 1, &news, &sample_error));
    assert_int_equal(news.players[0].boards[1].rank, 0);
    assert_string_equal(names_on(store, sample_board(MODE_CHAMBER, "rounds")), "Anne Bruno");
    BoardKey key = sample_board(MODE_CHAMBER, "daily");
    key.day = 20000;
    assert_string_equal(names_on(store, key), "Bruno");
    key.day++;
    assert_string_equal(names_on(store, key), "");
}

static void wins_are_counted_and_the_first_to_a_count_leads(void **state) {
    (void)state;
    const int32_t winners[] = {ANNE, BRUNO, BRUNO, ANNE};
    uint64_t runs[4];
    for (int32_t i = 0; i < 4; i++) {
        StoredRun run = sample_run(MODE_SCRAMBLE, winners[i], 3600, 9);
        sample_join(&run, CHLOE);
        sample_add(store, &run);
        runs[i] = run.id;
    }
    BoardKey key = sample_board(MODE_SCRAMBLE, "wins");
    assert_string_equal(names_on(store, key), "Bruno Anne");
    assert_int_equal(top_row(key).wins, 2);
    sample_remove(store, runs[1]);
    assert_string_equal(names_on(store, key), "Anne Bruno");
    sample_remove(store, runs[3]);
    assert_int_equal(top_row(key).wins, 1);
    assert_int_equal(top_row(key).run, runs[0]);
}

static void the_next_best_takes_a_removed_runs_place(void **state) {
    (void)state;
    play(MODE_RACE, ANNE, 1200, 0);
    uint64_t only = play(MODE_RACE, BRUNO, 1000, 0), cheated = play(MODE_RACE, ANNE, 10, 0);
    BoardKey key = sample_board(MODE_RACE, "time");
    key.week = store_week(SAMPLE_MONDAY);
    sample_remove(store, cheated);
    assert_string_equal(names_on(store, key), "Bruno Anne");
    sample_remove(store, only);
    assert_string_equal(names_on(store, key), "Anne");
    Bytes replay, pack;
    assert_works(store_replay(store, cheated, &replay, &pack, &sample_error));
    assert_int_equal(replay.size, 0);
}

static void other_versions_have_their_own_boards_and_a_level_is_kept_once(void **state) {
    (void)state;
    StoredRun old_rules = sample_run(MODE_RACE, ANNE, 100, 0),
              old_level = sample_run(MODE_RACE, BRUNO, 100, 0);
    old_rules.rules_version--;
    old_level.level_hash = UINT64_MAX;
    sample_add(store, &old_rules);
    sample_add(store, &old_level);
    play(MODE_RACE, CHLOE, 900, 0);
    BoardKey now = sample_board(MODE_RACE, "time"), rules = now, level = now;
    rules.rules_version--;
    level.level_hash = UINT64_MAX;
    assert_string_equal(names_on(store, now), "Chloé");
    assert_string_equal(names_on(store, rules), "Anne");
    assert_string_equal(names_on(store, level), "Bruno");
    assert_int_equal(query_value(db_query(store, "SELECT count(*) FROM levels")), 2);
}

static void a_page_can_be_centred_on_the_asker(void **state) {
    (void)state;
    for (int32_t player = 10; player < 30; player++) {
        sample_visit(store, player, "Guest#1");
        play(MODE_RACE, player, 1000 + player, 0);
    }
    BoardKey key = sample_board(MODE_RACE, "time");
    const struct { int32_t player, offset, own_row; } cases[] = {{10, 0, 0}, {20, 8, 2}, {29, 15, 4}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        PublicKey asker = sample_key(cases[i].player);
        BoardMessage page = {.query = {.count = 5, .around_me = 1}};
        assert_works(store_board(store, &key, &asker, &page, &sample_error));
        assert_int_equal(page.total, 20);
        assert_int_equal(page.query.offset, cases[i].offset);
        for (int32_t row = 0; row < 5; row++) assert_int_equal(page.rows[row].own, row == cases[i].own_row);
    }
}

static void a_search_ignores_case_and_keeps_true_ranks(void **state) {
    (void)state;
    sample_visit(store, 9, "CHLOÉ#AB12");
    play(MODE_RACE, ANNE, 700, 0);
    play(MODE_RACE, CHLOE, 800, 0);
    play(MODE_RACE, 9, 900, 0);
    BoardKey key = sample_board(MODE_RACE, "time");
    Listing listing;
    assert_works(store_listing(store, &key, "LOÉ", 1, 10, &listing, &sample_error));
    assert_int_equal(listing.total, 2);
    assert_int_equal(listing.count, 1);
    assert_int_equal(listing.rows[0].row.rank, 3);
    assert_works(store_listing(store, &key, "%", 0, 10, &listing, &sample_error));
    assert_int_equal(listing.total, 0);
}

static void assert_ranks_match_a_plain_sort(int64_t board) {
    Query *sorted = QUERY(
        store, "SELECT score, run, player FROM entries WHERE board = ? ORDER BY score, run, player", board);
    Extent seen = {0}, above = {0};
    Entry last = {0}, paged;
    for (; query_row(sorted); seen.rows++) {
        Entry entry = column_entry(sorted, 0);
        if (entry.score != last.score || entry.run != last.run) {
            above = seen;
            seen.ranks++;
        }
        last = entry;
        if (seen.rows % 37 != 0) continue;
        Extent counted = ladder_above(store, board, entry);
        assert_memory_equal(&counted, &above, sizeof above);
        assert_int_equal(ladder_page(store, board, seen.rows, 1, &paged), 1);
        assert_int_equal(paged.player, entry.player);
    }
    Extent size = ladder_size(store, board);
    assert_memory_equal(&size, &seen, sizeof seen);
}

static int64_t bands_of(int64_t board) {
    return query_value(QUERY(store, "SELECT count(*) FROM bands WHERE board = ?", board));
}

// Parties of four come, with many ties. Then all but every eighth player go, and those better their result
// alone.
static void ranks_stay_exact_as_bands_split_and_merge(void **state) {
    (void)state;
    enum { FIRST = 100, PLAYERS = 2200, BATCH = 50 };
    uint32_t random = 1;
    static PlayerUpdate crowd[PLAYERS];
    for (int32_t i = 0; i < PLAYERS; i++)
        crowd[i] = (PlayerUpdate){.key = sample_key(FIRST + i), .visits = true, .name.shown = "Baker"};
    assert_works(store_update_players(store, crowd, PLAYERS, &sample_error));
    static StoredRun runs[BATCH];
    static RunNews news[BATCH];
    for (int32_t player = FIRST; player < FIRST + PLAYERS;) {
        for (int32_t i = 0; i < BATCH; i++) {
            runs[i] = sample_run(MODE_CHAMBER, player++, 900, 1 + random_below(&random, 3));
            runs[i].finished_at = 0; // in no week, which halves the work
            while (runs[i].player_count < PARTY_MAX) sample_join(&runs[i], player++);
            runs[i].party = 0;
        }
        assert_works(store_add_runs(store, runs, BATCH, news, &sample_error));
        ladder_tidy(store);
    }
    BoardKey key = sample_board(MODE_CHAMBER, "rounds");
    db_begin(store, DB_WRITE);
    int64_t board = board_id(store, &key), most_bands = bands_of(board);
    assert_ranks_match_a_plain_sort(board);
    assert_true(most_bands >= 3);
    for (int32_t i = 0; i < PLAYERS; i++) {
        int64_t player = player_id(store, &crowd[i].key);
        query_do(QUERY(store,
                       i % 8 != 0 ? "DELETE FROM results WHERE player = ?1"
                                  : "UPDATE results SET loot = ?2 WHERE player = ?1",
                       player, 4 + random_below(&random, 50)));
        ladder_enter_again(store, course_id(store, &key), player);
        if (i % 550 == 549) assert_ranks_match_a_plain_sort(board);
    }
    assert_true(bands_of(board) < most_bands);
    assert_works(db_end(store, &sample_error));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_board_shows_a_keys_best_and_ties_go_to_the_earlier_run),
        TEST(a_standing_names_the_player_to_beat),
        TEST(a_run_saved_twice_counts_once),
        TEST(a_week_runs_from_monday_to_sunday),
        TEST(a_party_is_ranked_with_its_size_and_with_all),
        TEST(only_a_days_seed_is_on_its_board),
        TEST(wins_are_counted_and_the_first_to_a_count_leads),
        TEST(the_next_best_takes_a_removed_runs_place),
        TEST(other_versions_have_their_own_boards_and_a_level_is_kept_once),
        TEST(a_page_can_be_centred_on_the_asker),
        TEST(a_search_ignores_case_and_keeps_true_ranks),
        TEST(ranks_stay_exact_as_bands_split_and_merge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
