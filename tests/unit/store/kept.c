// kept/N.db is a database as the release with schema N wrote it, and is never changed. Each must still open,
// show what was put in it, and take new runs.
#include "server/store/schema.h"
#include "shared/games/modes.h"
#include "tests/unit/store/samples.h"

enum { ANNE, BRUNO, KEPT_RULES = 1, KEPT_DAY = 20815 };

static BoardKey kept_board(Mode mode, const char *name) {
    BoardKey key = sample_board(mode, name);
    key.rules_version = KEPT_RULES;
    return key;
}

static void assert_boards(Store *store) {
    BoardKey week = kept_board(MODE_RACE, "time"), pairs = kept_board(MODE_RUINS, "crystals"),
             day = kept_board(MODE_CHAMBER, "daily");
    week.week = store_week(SAMPLE_MONDAY);
    pairs.party = 2;
    day.day = KEPT_DAY;
    assert_string_equal(names_on(store, week), "Anne Bruno");
    assert_string_equal(names_on(store, kept_board(MODE_RACE, "bread")), "Bruno Anne");
    assert_string_equal(names_on(store, kept_board(MODE_SCRAMBLE, "wins")), "Bruno");
    assert_string_equal(names_on(store, pairs), "Anne Bruno");
    assert_string_equal(names_on(store, day), "Anne");
    Listing listing;
    assert_works(store_listing(store, &pairs, "BRÜ", 0, 1, &listing, &sample_error));
    assert_int_equal(listing.count, 1);
    assert_int_equal(listing.rows[0].row.rank, 1);
    assert_int_equal(listing.ranks, 1);
}

static void assert_the_rest(Store *store) {
    PublicKey anne = sample_key(ANNE), owner;
    StoredPlayer player;
    assert_works(store_player(store, &anne, &player, &sample_error));
    assert_int_equal(player.gear.experience, 250);
    bool owned;
    assert_works(store_name_owner(store, &(Name){.folded = "anne"}, &owned, &owner, &sample_error));
    assert_true(owned && key_equal(&owner, &anne));

    RunCursor first = {0};
    Bytes replay, pack;
    assert_works(store_next_run(store, &first, &sample_error));
    assert_works(store_replay(store, first.id, &replay, &pack, &sample_error));
    assert_string_equal((const char *)replay.data, "a replay");
    assert_string_equal((const char *)pack.data, "a level");
    free(replay.data);
    free(pack.data);

    Act *bans;
    int32_t count;
    assert_works(store_rulings(store, 0, &bans, &count, &sample_error));
    assert_int_equal(count, 1);
    assert_string_equal(bans[0].subject, "192.0.2.1");
    free(bans);
}

static void a_database_of_every_version_opens_with_all_that_it_held(void **state) {
    (void)state;
    for (int32_t version = 1; version <= schema_version(MIGRATIONS); version++) {
        Store *store = sample_store(kept_folder(version).text);
        assert_boards(store);
        assert_the_rest(store);
        StoredRun run = sample_run(MODE_RACE, BRUNO, 1, 0);
        run.rules_version = KEPT_RULES;
        sample_add(store, &run);
        assert_string_equal(names_on(store, kept_board(MODE_RACE, "time")), "Bruno Anne");
        store_close(store);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_database_of_every_version_opens_with_all_that_it_held)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
