// The site over the database of 0.1.0, now that its Paris levels have been redrawn.
#include "shared/import/load.h"
#include "shared/level/pack.h"
#include "tests/loopback/web/fixture.h"

#define ID "paris/01-montmartre"

static int start(void **state) {
    (void)state;
    fixture.folder = scratch_folder();
    copy_folder(SOURCE_DIR "/tests/released/0.1.0/data", fixture.folder.text);
    fixture.store = store_open(fixture.folder.text, STORE_OWNER, &sample_error);
    fixture.level = level_load(SOURCE_DIR "/levels/" ID ".tmx", &sample_error);
    fixture.web = web_start((Address){ADDRESS_LOOPBACK, 0}, fixture.store, &sample_error);
    assert_works(fixture.store != NULL && fixture.level != NULL && fixture.web != NULL);
    WebLevel served = {ID, fixture.level, level_pack(fixture.level), 0};
    fixture_publish((WebSite){.levels = &served, .level_count = 1});
    free(served.pack.data);
    return 0;
}

static void a_players_page_and_the_old_board_keep_her_time_and_her_gold(void **state) {
    (void)state;
    const char *anne = "/player?id=6", *words = words_at(anne);
    assert_contains(words, "1 gold");
    assert_contains(words, "Earlier versions");
    assert_contains(words, "0:35.21");
    Href board = link_to(link_at(anne, "The Steps of Montmartre"));
    assert_contains(words_at(board.text), "Anne");
    assert_contains(words_at(board.text), "0:35.21");
    assert_lacks(words_at("/boards?level=" ID), "0:35.21");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_players_page_and_the_old_board_keep_her_time_and_her_gold)};
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
