// Teammates share a rank.
#include <stdio.h>
#include <stdlib.h>

#include "shared/games/modes.h"
#include "tests/unit/store/samples.h"

enum { PLAYERS = 24 };

static Store *store;
static RunNews news;

static int open_store(void **state) {
    (void)state;
    store = sample_store(scratch_folder().text);
    for (int32_t player = 0; player < PLAYERS; player++)
        sample_visit(store, player, (char[]){(char)('A' + player), '\0'});
    return 0;
}

static int close_store(void **state) {
    (void)state;
    store_close(store);
    return 0;
}

// `team` has a letter for each player, all of whom win.
static uint64_t play(Mode mode, const char *team, int32_t loot) {
    StoredRun run = sample_run(mode, team[0] - 'A', 9000, loot);
    while (*++team != '\0') sample_join(&run, *team - 'A');
    for (int32_t i = 0; i < run.player_count; i++) run.players[i].won = true;
    assert_works(store_add_runs(store, &run, 1, &news, &sample_error));
    return run.id;
}

static void assert_rows(const Listing *listing, const char *expected) {
    char text[512] = "";
    for (int32_t i = 0, size = 0; i < listing->count; i++)
        size += snprintf(text + size, sizeof text - (size_t)size, "%s%d%s", i > 0 ? " " : "",
                         listing->rows[i].row.rank, listing->rows[i].row.name);
    assert_string_equal(text, expected);
}

// As a page shows it, and as an export does.
static void assert_board(BoardKey key, const char *expected) {
    Listing listing;
    assert_works(store_listing(store, &key, "", 0, BOARD_PAGE_ROWS, &listing, &sample_error));
    assert_rows(&listing, expected);
    size_t size;
    FrozenBoard *frozen = store_freeze_board(store, &key, &size, &sample_error);
    assert_works(frozen != NULL && store_frozen_rows(store, frozen, &listing, &sample_error));
    assert_rows(&listing, expected);
    free(frozen);
}

static void ranks_count_parties_and_rows_count_players(void **state) {
    (void)state;
    play(MODE_RUINS, "ABCD", 30);
    play(MODE_RUINS, "G", 10);
    play(MODE_RUINS, "EF", 20);
    BoardKey key = sample_board(MODE_RUINS, "crystals");
    assert_board(key, "1A 1B 1C 1D 2E 2F 3G");
    Listing listing;
    assert_works(store_listing(store, &key, "", 3, 3, &listing, &sample_error));
    assert_rows(&listing, "1D 2E 2F");
    assert_int_equal(listing.total, 7);
    assert_int_equal(listing.ranks, 3);
    assert_int_equal(listing.best.row.loot, 30);
    assert_works(store_listing(store, &key, "f", 0, 3, &listing, &sample_error));
    assert_rows(&listing, "2F");

    PublicKey asker = sample_key('D' - 'A');
    BoardMessage page = {.query = {.count = 1, .around_me = 1}};
    assert_works(store_board(store, &key, &asker, &page, &sample_error));
    assert_true(page.rows[0].own);
    assert_int_equal(page.rows[0].rank, 1);
}

static void the_one_to_beat_is_never_a_teammate(void **state) {
    (void)state;
    play(MODE_RUINS, "AB", 30);
    assert_int_equal(news.players[1].boards[0].rank, 1);
    assert_string_equal(news.players[1].boards[0].next_name, "");
    play(MODE_RUINS, "CD", 20);
    for (int32_t i = 0; i < 2; i++) {
        assert_int_equal(news.players[i].boards[0].rank, 2);
        assert_int_equal(news.players[i].boards[0].players, 2);
        assert_string_equal(news.players[i].boards[0].next_name, "B");
        assert_int_equal(news.players[i].boards[0].next_loot, 30);
    }
}

static void a_rank_lasts_while_one_of_its_party_holds_it(void **state) {
    (void)state;
    BoardKey key = sample_board(MODE_RUINS, "crystals");
    play(MODE_RUINS, "AB", 30);
    play(MODE_RUINS, "C", 10);
    uint64_t better = play(MODE_RUINS, "BD", 40);
    assert_board(key, "1B 1D 2A 3C");
    sample_remove(store, better);
    assert_board(key, "1A 1B 2C");
    sample_erase(store, 0);
    assert_board(key, "1B 2C");
    sample_erase(store, 1);
    assert_board(key, "1C");
}

static void rivals_share_a_rank_only_when_one_game_took_them_to_the_same_count(void **state) {
    (void)state;
    play(MODE_SCRAMBLE, "C", 5);
    play(MODE_SCRAMBLE, "ABC", 5);
    play(MODE_SCRAMBLE, "D", 5);
    assert_board(sample_board(MODE_SCRAMBLE, "wins"), "1C 2A 2B 3D");
}

static void pages_keep_parties_whole_and_miss_nobody(void **state) {
    (void)state;
    const char *const teams[] = {"ABC", "DEF", "GHIJ", "K", "LMNO", "PQ"};
    for (int32_t i = 0; i < COUNT_OF(teams); i++) play(MODE_RUINS, teams[i], 50 - i);
    BoardKey key = sample_board(MODE_RUINS, "crystals");
    const char *const pages[] = {"1A 1B 1C 2D 2E 2F", "3G 3H 3I 3J 4K 5L 5M 5N 5O", "6P 6Q"};
    Listing listing = {0};
    for (int32_t i = 0; i < COUNT_OF(pages); i++) {
        int32_t shown = listing.first + listing.count;
        assert_works(store_page(store, &key, "", i * 8, 8, &listing, &sample_error));
        assert_rows(&listing, pages[i]);
        assert_int_equal(listing.first, shown);
    }
}

static void a_large_board_of_schema_1_gets_exact_ranks(void **state) {
    (void)state;
    needs_a_file();
    // 1,000 parties of three follow the pair that the board has, and a hundred at a time tie.
    Path folder = kept_folder(1);
    sql_on(path_join(folder.text, STORE_FILE).text,
           "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 2999) "
           "INSERT INTO entries SELECT boards.id, i / 300, 100 + i / 3, 100 + i FROM n, boards "
           "JOIN courses ON courses.id = course WHERE mode = 1 AND kind = 0 AND party = 0 AND week = 0");
    Store *upgraded = sample_store(folder.text);
    BoardKey key = sample_board(MODE_RUINS, "crystals");
    key.rules_version = 1;
    for (int32_t offset = 2; offset < 3002; offset += 7) {
        Listing listing;
        assert_works(store_listing(upgraded, &key, "", offset, 1, &listing, &sample_error));
        assert_int_equal(listing.rows[0].row.rank, 2 + (offset - 2) / 3);
        assert_int_equal(listing.total, 3002);
        assert_int_equal(listing.ranks, 1001);
    }
    store_close(upgraded);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(ranks_count_parties_and_rows_count_players),
        TEST(the_one_to_beat_is_never_a_teammate),
        TEST(a_rank_lasts_while_one_of_its_party_holds_it),
        TEST(rivals_share_a_rank_only_when_one_game_took_them_to_the_same_count),
        TEST(pages_keep_parties_whole_and_miss_nobody),
        cmocka_unit_test(a_large_board_of_schema_1_gets_exact_ranks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
