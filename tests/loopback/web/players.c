// Finding a player, and what their page holds.
#include <string.h>

#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "tests/loopback/web/fixture.h"

static void search_ignores_accents(void **state) {
    (void)state;
    assert_contains(page_at("/players?q=elise"), "Anne-Élise");
    assert_contains(page_at("/players?q=b%C3%A2ker+7"), "Baker 7");
    assert_int_equal(number_in(json_at("/api/boards" BOARD "&q=elise"), "total"), 1);
}

static void every_player_is_on_some_page(void **state) {
    (void)state;
    Href page = link_to("/players?q=baker");
    int32_t bakers = count_in(page_at(page.text), "<bdi>Baker");
    while (text_contains(page_at(page.text), ">Next<")) {
        page = link_to(link_at(page.text, "Next"));
        bakers += count_in(page_at(page.text), "<bdi>Baker");
    }
    assert_int_equal(bakers, CROWD);
    assert_contains(page_at(page.text), "101–120 of 120");
    assert_string_equal(link_at("/players?offset=9000", "Back"), "/players?offset=100");
}

static void daily_and_party_results_are_shown(void **state) {
    (void)state;
    const StoredRun runs[] = {chamber_run(ANNE, 1, 4, 20000), chamber_run(ANNE, 3, 9, 20001),
                              chamber_run(100, 1, 12, 0)};
    for (int32_t i = 0; i < COUNT_OF(runs); i++) sample_add(fixture.store, &runs[i]);
    const char *words = words_at("/player?id=1");
    assert_contains(words, "9 rounds rank 2 of 2 Replay Gap to the record: −3. Played with &#60;img");
    assert_contains(words, "Solo 4 rounds 2 of 2 Replay Three 9 rounds 1 of 1 Replay");
    assert_contains(words, "Rank 2024-10-05 The Chamber · Any party 9 rounds 1 of 1");
    assert_contains(words, "2024-10-04 The Chamber · Solo 4 rounds 1 of 1");
    json_t *player = json_at("/api/player?id=1");
    assert_int_equal(json_array_size(json_object_get(player, "boards")), 3);
    assert_int_equal(number_in(json_array_get(json_object_get(player, "party_boards"), 1), "party"), 3);
    assert_string_equal(text_in(json_array_get(json_object_get(player, "daily_boards"), 0), "day"),
                        "2024-10-05");
}

static void a_medal_outlasts_its_version_and_counts_once(void **state) {
    (void)state;
    Level *edited = level_from_text(MODE_RACE, "S   b     F\n###########\n");
    edited->look.medals[AIM_TIME][MEDAL_SILVER] = 900;
    WebLevel level = {"paris/quai", edited, level_pack(edited), 0};
    fixture_publish((WebSite){.levels = &level, .level_count = 1});
    StoredRun run = sample_run(MODE_RACE, ANNE, 900, 0);
    run.level_id = level.id;
    sample_record(&run, edited, "Anne", "");
    sample_add(fixture.store, &run);
    assert_contains(words_at("/player?id=1"), " 1 gold 0 silver 0 bronze ");
    assert_contains(page_at("/player?id=1"), "gold medal\">0:16.66");
    assert_contains(page_at("/player?id=1"), "silver medal\">0:15.00");
    assert_contains(page_at(with_id("/boards" BOARD, "version", fixture.level->hash).text),
                    "gold medal\">0:16.66");
    free(level.pack.data);
    level_free(edited);
}

static void a_retitled_copy_takes_nothing_from_the_original(void **state) {
    (void)state;
    Level *copy = level_copy(fixture.level);
    strcpy(copy->look.title, "Forgery");
    const WebLevel levels[] = {{"a-copy", copy, level_pack(copy), 0},
                               {"paris/quai", fixture.level, level_pack(fixture.level), 0}};
    StoredRun run = sample_run(MODE_RACE, FORMULA, 500, 0);
    run.level_id = "a-copy";
    run.level_hash = copy->hash;
    sample_add(fixture.store, &run);
    for (int32_t count = 1; count <= COUNT_OF(levels); count++) { // with the original gone, and beside it
        fixture_publish((WebSite){.levels = levels, .level_count = count});
        assert_lacks(page_at("/player?id=2"), "Forgery");
        assert_lacks(page_at("/api/player?id=2"), "a-copy");
        assert_contains(page_at("/player?id=2"), "level=paris/quai");
        assert_contains(page_at("/player?id=3"), "Forgery");
        assert_int_equal(number_in(json_at("/api/boards?level=a-copy"), "total"), 1);
    }
    assert_int_equal(number_in(row_in(json_at("/api/boards" BOARD), 0), "ticks"), GOLD_TICKS);
    assert_int_equal(count_in(page_at("/boards.csv" BOARD), "\n"), 1 + CROWD + 3);
    for (int32_t i = 0; i < COUNT_OF(levels); i++) free(levels[i].pack.data);
    level_free(copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(search_ignores_accents),
        cmocka_unit_test(every_player_is_on_some_page),
        cmocka_unit_test(daily_and_party_results_are_shown),
        cmocka_unit_test(a_medal_outlasts_its_version_and_counts_once),
        cmocka_unit_test(a_retitled_copy_takes_nothing_from_the_original),
    };
    return cmocka_run_group_tests(tests, fixture_start, fixture_stop);
}
