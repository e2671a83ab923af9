// What the web page reads.
#include <stdio.h>
#include <stdlib.h>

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

static uint64_t race_at(int32_t player, int64_t moment) {
    StoredRun run = sample_run(MODE_RACE, player, 900, 0);
    run.finished_at = moment;
    sample_add(store, &run);
    return run.id;
}

static void searches_ignore_accents_but_names_keep_them(void **state) {
    (void)state;
    sample_visit(store, 2, "Ännette");
    sample_visit(store, 3, "Anné");
    sample_visit(store, 4, "Anneke"); // who has no run
    for (int32_t player = 0; player < 4; player++) race_at(player, SAMPLE_MONDAY);
    PlayerList list;
    assert_works(store_list_players(store, "ANNÈ", 0, &list, &sample_error));
    assert_int_equal(list.total, 3);
    assert_string_equal(list.cards[2].name, "Ännette");
    BoardKey key = sample_board(MODE_RACE, "time");
    Listing listing;
    assert_works(store_listing(store, &key, "annet", 0, 10, &listing, &sample_error));
    assert_int_equal(listing.total, 1);
    PlayerMatches matches;
    assert_works(store_find_players(store, "anne", &matches, &sample_error));
    assert_int_equal(matches.count, 1);
}

static void players_are_listed_past_the_first_page(void **state) {
    (void)state;
    uint64_t last = 0;
    for (int32_t player = 100; player < 160; player++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "Baker %d", player);
        sample_visit(store, player, name);
        last = race_at(player, SAMPLE_MONDAY);
    }
    sample_remove(store, last);
    PlayerList list;
    assert_works(store_list_players(store, "", BOARD_PAGE_ROWS, &list, &sample_error));
    assert_int_equal(list.total, 59);
    assert_int_equal(list.count, 9);
    assert_string_equal(list.cards[0].name, "Baker 150");
}

static void periods_step_both_ways_over_empty_ones(void **state) {
    (void)state;
    enum { WEEK_SECONDS = 7 * SECONDS_PER_DAY };
    race_at(ANNE, SAMPLE_MONDAY - 3 * WEEK_SECONDS);
    sample_remove(store, race_at(ANNE, SAMPLE_MONDAY - WEEK_SECONDS));
    race_at(ANNE, SAMPLE_MONDAY);
    race_at(ANNE, SAMPLE_MONDAY + 2 * WEEK_SECONDS);
    BoardKey key = sample_board(MODE_RACE, "time");
    int32_t week = key.week = store_week(SAMPLE_MONDAY), earlier, later;
    assert_works(store_nearest_periods(store, &key, &earlier, &later, &sample_error));
    assert_int_equal(earlier, week - 3);
    assert_int_equal(later, week + 2);
    key.week = earlier;
    assert_works(store_nearest_periods(store, &key, &earlier, &later, &sample_error));
    assert_int_equal(earlier, 0);
    assert_int_equal(later, week);
}

static void a_course_is_dated_by_the_runs_that_it_still_has(void **state) {
    (void)state;
    uint64_t first = race_at(ANNE, 1000);
    race_at(ANNE, 2000);
    race_at(ANNE, 3000);
    sample_remove(store, race_at(ANNE, 4000));
    sample_remove(store, first);
    StoredCourse *courses;
    int32_t count;
    assert_works(store_courses(store, &courses, &count, &sample_error));
    assert_int_equal(count, 1);
    assert_int_equal(courses[0].first_run_at, 2000);
    assert_int_equal(courses[0].last_run_at, 3000);
    free(courses);
}

static void placings_cover_days_and_party_sizes(void **state) {
    (void)state;
    StoredRun run = sample_run(MODE_CHAMBER, ANNE, 9000, 12);
    sample_join(&run, BRUNO);
    run.day = 20000;
    sample_add(store, &run);
    Placing *placings;
    int32_t count;
    assert_works(store_placings(store, 2, &placings, &count, &sample_error));
    assert_int_equal(count, 4);
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(placings[i].key.party, i % 2 * 2);
        assert_int_equal(placings[i].key.day, i / 2 * run.day);
        assert_int_equal(placings[i].best.row.rank, 1);
        assert_int_equal(placings[i].ranks, 1);
        assert_int_equal(placings[i].offset, 1);
    }
    free(placings);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(searches_ignore_accents_but_names_keep_them),
        TEST(players_are_listed_past_the_first_page),
        TEST(periods_step_both_ways_over_empty_ones),
        TEST(a_course_is_dated_by_the_runs_that_it_still_has),
        TEST(placings_cover_days_and_party_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
