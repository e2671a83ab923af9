// What a board's page and its exports make of gaps, ties, parties, periods and versions.
#include <string.h>

#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "tests/loopback/web/fixture.h"

#define CHAMBER "?level=chamber&board=rounds"

enum { BAKER = 100 }; // "Baker 0"

static void add(StoredRun run) {
    sample_add(fixture.store, &run);
}

static StoredRun race(const char *level_id, int32_t player, int32_t ticks, int32_t bread) {
    StoredRun run = sample_run(MODE_RACE, player, ticks, bread);
    run.level_id = level_id;
    return run;
}

static void gaps_agree_with_the_times_shown(void **state) {
    (void)state;
    assert_contains(words_at("/boards" BOARD), " 0:16.68 +0.02 ");
    assert_contains(words_at("/boards" BOARD "&offset=100"), " 0:34.95 +18.29 ");
    assert_contains(words_at("/boards" BOARD "&q=baker+0"), " 0:33.33 +16.67 ");
    add(race("gaps", BAKER, 600, 5));
    add(race("gaps", BAKER + 1, 4500, 5));
    add(race("gaps", BAKER + 2, 300, 2));
    const char *words = words_at("/boards?level=gaps&board=bread");
    assert_contains(words, "Baker 1 5 +1:05.00 1:15.00 ");
    assert_contains(words, "Baker 2 2 −3 0:05.00 ");
}

static void a_tie_is_marked_and_explained(void **state) {
    (void)state;
    add(race("ties", BAKER + 1, 600, 1));
    add(race("ties", BAKER, 600, 0));
    add(race("ties", BAKER + 2, 601, 0));
    const char *words = words_at("/boards?level=ties");
    assert_contains(words, " 1 Baker 1 ");
    assert_contains(words, " 2 tie Baker 0 ");
    assert_contains(words, " 3 Baker 2 ");
    assert_contains(words, "In a tie, whoever got there first ranks higher");
    assert_contains(words_at("/boards?level=ties&offset=1"), " 2 tie Baker 0 ");
    assert_contains(words_at("/boards?level=ties&board=bread"), " 2 Baker 0 ");
}

static void a_phone_keeps_the_time_that_parts_equal_loot(void **state) {
    (void)state;
    const char *page = page_at("/boards?level=paris/quai&board=bread");
    assert_contains(page, "<th class=\"number\">time<");
    assert_contains(page, "<td class=\"number\">0:16.66<");
}

static void a_party_is_one_row_and_all_hold_the_record(void **state) {
    (void)state;
    Level *room = level_from_text(MODE_CHAMBER, "S  F\n####\n"), *chamber = level_from_rooms(&room, 1);
    WebLevel level = {"chamber", chamber, level_pack(chamber), 0};
    fixture_publish((WebSite){.levels = &level, .level_count = 1});
    for (int32_t i = 0; i < 20; i++) {
        StoredRun run = chamber_run(BAKER + 4 * i, 4, 30 - i, 0);
        run.level_hash = chamber->hash;
        add(run);
    }
    assert_contains(words_at("/"), "Baker 0, Baker 1, Baker 2 and Baker 3 30 rounds");
    const char *words = words_at("/boards" CHAMBER);
    assert_contains(words, "Baker 0, Baker 1, Baker 2 and Baker 3 hold the record");
    assert_contains(words, " 1 Baker 0 Baker 1 Baker 2 Baker 3 30 ");
    assert_contains(words, " 2 Baker 4 Baker 5 Baker 6 Baker 7 29 −1 ");
    assert_lacks(words, "Baker 48"); // whose party the 50th row would cut
    assert_contains(words_at(link_at("/boards" CHAMBER, "Next")),
                    " 13 Baker 48 Baker 49 Baker 50 Baker 51 18 ");
    assert_contains(words_at("/boards" CHAMBER "&q=baker+79"), " 20 Baker 79 in a party of 4 ");
    assert_contains(words_at(link_at("/players?q=baker+48", "Baker 48</bdi>")), "rank 13 of 20");
    assert_contains(link_at(link_at("/players?q=baker+48", "Baker 48</bdi>"), "Four"), "party=4&offset=50");

    json_t *board = json_at("/api/boards" CHAMBER);
    assert_int_equal(number_in(board, "total"), 80);
    for (size_t i = 0; i < 50; i++) assert_int_equal(number_in(row_in(board, i), "rank"), 1 + i / 4);
    const char *csv = page_at("/boards.csv" CHAMBER);
    assert_int_equal(count_in(csv, "\n1,"), 4);
    assert_int_equal(count_in(csv, "\n13,"), 4);
    fixture_publish((WebSite){0});
    free(level.pack.data);
    level_free(chamber);
}

static void days_and_weeks_step_both_ways(void **state) {
    (void)state;
    const int32_t day = 20000; // 2024-10-04, in week 40
    for (int32_t i = 0; i < 3; i++) {
        StoredRun run = chamber_run(BAKER + i, 1, 5, day + 14 * i);
        run.level_id = "old";
        run.finished_at = (int64_t)run.day * SECONDS_PER_DAY;
        add(run);
    }
    const char *daily = "/boards?level=old&board=daily&day=2024-10-18",
               *weekly = "/boards?level=old&week=2024-W42";
    assert_contains(link_at(daily, "Earlier"), "day=2024-10-04");
    assert_contains(link_at(daily, "Later"), "day=2024-11-01");
    assert_contains(link_at(weekly, "Earlier"), "week=2024-W40");
    assert_contains(link_at(weekly, "Later"), "week=2024-W44");
    assert_contains(link_at("/boards?level=old&week=2024-W44", "Later"), "week=this");
    assert_contains(link_at("/boards?level=old&week=this", "Earlier"), "week=2024-W44");
    assert_lacks(page_at("/boards?level=old&week=this"), "Later");
}

static void versions_are_named_by_date(void **state) {
    (void)state;
    const int64_t began[] = {-SECONDS_PER_DAY, 60, 7200};
    for (int32_t i = 0; i < COUNT_OF(began); i++) {
        StoredRun run = race("edited", BAKER, 600, 0);
        run.level_hash += (uint64_t)i;
        run.finished_at += began[i];
        add(run);
    }
    const char *words = words_at("/boards?level=edited");
    assert_contains(words, "This version, of 2026-12-28 02:00:00,");
    assert_contains(words, "Version of 2026-12-28 00:01:00: 1 run");
    assert_contains(words, "Version of 2026-12-27: 1 run");
    assert_contains(words_at("/boards"), "version of 2026-12-27 ");
}

static void the_last_run_is_one_that_still_stands(void **state) {
    (void)state;
    StoredRun first = race("lately", BAKER, 600, 0), removed = race("lately", BAKER, 500, 0);
    first.level_title = removed.level_title = "Lately";
    first.finished_at -= 3 * SECONDS_PER_DAY;
    add(first);
    add(removed);
    assert_contains(words_at("/boards"),
                    "Lately Paris race · version of 2026-12-25 Fastest Most bread 2 2026-12-28");
    bool found;
    assert_works(store_remove_run(fixture.store, removed.id, &found, &sample_error));
    assert_contains(words_at("/boards"),
                    "Lately Paris race · version of 2026-12-25 Fastest Most bread 1 2026-12-25");
}

static void a_replay_that_was_not_kept_has_no_link(void **state) {
    (void)state;
    enum { RUNS = 4 };
    StoredRun runs[RUNS];
    sample_visit(fixture.store, 90, "Unlucky");
    for (int32_t i = 0; i < RUNS; i++) {
        runs[i] = race("paris/quai", 90, 100 + i, 0);
        runs[i].level_hash = fixture.level->hash;
        add(runs[i]);
    }
    bool found;
    for (int32_t i = 0; i < RUNS - 1; i++)
        assert_works(store_remove_run(fixture.store, runs[i].id, &found, &sample_error));
    const Href paths[] = {link_to("/boards" BOARD), link_to(link_at("/boards" BOARD, "Unlucky</bdi>")),
                          link_to("/"), link_to("/boards.csv" BOARD)};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        const char *page = page_at(paths[i].text);
        assert_contains(page, "Unlucky");
        assert_lacks(page, id_to_text(runs[RUNS - 1].id).text);
        if (i < 2) assert_contains(page, "No replay");
    }
    assert_true(json_is_false(json_object_get(row_in(json_at("/api/boards" BOARD), 0), "has_replay")));
    assert_contains(http_get(with_id("/replay", "run", runs[RUNS - 1].id).text).body, "not kept");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gaps_agree_with_the_times_shown),
        cmocka_unit_test(a_tie_is_marked_and_explained),
        cmocka_unit_test(a_phone_keeps_the_time_that_parts_equal_loot),
        cmocka_unit_test(a_party_is_one_row_and_all_hold_the_record),
        cmocka_unit_test(days_and_weeks_step_both_ways),
        cmocka_unit_test(versions_are_named_by_date),
        cmocka_unit_test(the_last_run_is_one_that_still_stands),
        cmocka_unit_test(a_replay_that_was_not_kept_has_no_link),
    };
    return cmocka_run_group_tests(tests, fixture_start, fixture_stop);
}
