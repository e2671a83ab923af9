// The boards of a daily level, with many days behind it.
#include <string.h>

#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "tests/loopback/web/fixture.h"

enum { TODAY = 20100, DAYS_PLAYED = 20 }; // 2025-01-12, and every second day before it

static int start(void **state) {
    fixture_start(state);
    for (int32_t day = TODAY - 2 * DAYS_PLAYED; day <= TODAY; day += 2) {
        Level *level = generator_named("daily")->make((uint32_t)day, 1, &(Error){0});
        WebLevel served = {"daily", level, level_pack(level), day};
        StoredRun run = sample_run(MODE_RACE, ANNE, 3000 + TODAY - day, 0);
        run.level_id = served.id;
        run.level_title = level->look.title;
        run.level_hash = level->hash;
        run.level_pack = served.pack;
        run.day = day;
        if (day < TODAY) sample_add(fixture.store, &run);
        fixture_publish((WebSite){.levels = &served, .level_count = 1});
        free(served.pack.data);
        level_free(level);
    }
    return 0;
}

static void days_are_stepped_through_both_ways(void **state) {
    (void)state;
    assert_contains(page_at("/boards?level=daily"), "Daily 2025-01-12");
    Href page = link_to(link_at("/boards?level=daily&board=bread", "Earlier"));
    assert_string_equal(page.text, "/boards?level=daily&board=bread&day=2025-01-10");
    assert_contains(page_at(page.text), "Anne-Élise");
    assert_contains(link_at(page.text, "Earlier"), "day=2025-01-08");
    assert_string_equal(link_at(page.text, "Later"), "/boards?level=daily&board=bread");
    assert_string_equal(link_at(page.text, "Fastest"), "/boards?level=daily&board=time&day=2025-01-10");
    assert_contains(link_at("/boards?level=daily&day=2025-01-09", "Later"), "day=2025-01-10");
}

static void a_day_is_found_by_its_date(void **state) {
    (void)state;
    assert_string_equal(text_in(json_at("/api/boards?level=daily"), "day"), "2025-01-12");
    assert_int_equal(number_in(row_in(json_at("/api/boards?level=daily&day=2025-01-08"), 0), "ticks"), 3004);
    assert_int_equal(number_in(json_at("/api/boards?level=daily&day=2025-01-09"), "total"), 0);
    assert_contains(page_at("/boards.csv?level=daily&day=2025-01-08"), "3004");
    assert_int_equal(http_get("/boards?level=daily&day=2025-02-30").status, 400);
    assert_int_equal(http_get("/boards?level=daily&week=this").status, 400);
}

static void earlier_days_flood_no_list(void **state) {
    (void)state;
    static const char *const LISTS[] = {"/", "/boards", "/boards?level=daily", "/api/levels"};
    for (int32_t i = 0; i < COUNT_OF(LISTS); i++) {
        assert_contains(page_at(LISTS[i]), "Daily 2025-01-12");
        assert_lacks(page_at(LISTS[i]), "Daily 2025-01-10");
    }
    assert_lacks(page_at("/boards?level=daily"), "Other versions");
    assert_int_equal(count_in(page_at("/player?id=1"), "level=daily"), 30);
    assert_contains(page_at("/player?id=1"), "10 more");
    assert_int_equal(json_array_size(json_object_get(json_at("/api/player?id=1"), "daily_boards")),
                     2 * DAYS_PLAYED);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(days_are_stepped_through_both_ways),
                                       cmocka_unit_test(a_day_is_found_by_its_date),
                                       cmocka_unit_test(earlier_days_flood_no_list)};
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
