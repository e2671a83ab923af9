// What keeps several servers on one database from treading on each other.
#include "server/store/tables.h"
#include "shared/games/modes.h"
#include "tests/unit/store/samples.h"

enum { ANNE, BRUNO };
enum { EAST = 1, WEST = 2 };

static Store *store;
static PublicKey anne;

static int open_store(void **state) {
    (void)state;
    store = sample_store(scratch_folder().text);
    sample_visit(store, ANNE, "Anne");
    anne = sample_key(ANNE);
    return 0;
}

static int close_store(void **state) {
    (void)state;
    store_close(store);
    return 0;
}

// Its answer lasts until the next.
static const Beat *beat(Beat wishes) {
    static Beat last;
    beat_clear(&last);
    last = wishes;
    assert_works(store_beat(store, &last, &sample_error));
    return &last;
}

// Gives the crystals that come with it, or -1.
static int32_t take_lease(uint64_t member) {
    LeaseWish wish = {.key = anne};
    beat((Beat){.member = member, .wishes = &wish, .wish_count = 1});
    return wish.granted ? wish.gear.crystals : -1;
}

static bool save(uint64_t member, int32_t crystals) {
    PlayerUpdate update = {.key = anne, .has_gear = true, .gear.crystals = crystals, .member = member};
    assert_works(store_update_players(store, &update, 1, &sample_error));
    return !update.fenced;
}

// As if that much time had passed, in which the member beat or did not.
static void age(uint64_t member, int32_t seconds, bool beating) {
    query_do(QUERY(store,
                   "UPDATE members SET steady_since = steady_since - ?, seen_at = seen_at - ? WHERE id = ?",
                   seconds, beating ? 0 : seconds, (int64_t)member));
    assert_works(db_end(store, &sample_error));
}

static void gear_passes_whole_from_one_member_to_the_next(void **state) {
    (void)state;
    assert_int_equal(take_lease(EAST), 0);
    assert_true(save(EAST, 5));
    assert_int_equal(beat((Beat){.member = EAST})->wanted_count, 0);
    assert_int_equal(take_lease(WEST), -1);
    assert_false(save(WEST, 99));
    assert_int_equal(beat((Beat){.member = EAST})->wanted_count, 1);
    beat(
        (Beat){.member = EAST,
               .releases = &(PlayerUpdate){.key = anne, .has_gear = true, .gear.crystals = 7, .member = EAST},
               .release_count = 1});
    assert_int_equal(take_lease(WEST), 7);
    assert_false(save(EAST, 99));
}

static void a_dead_members_lease_runs_out_and_it_can_write_no_more(void **state) {
    (void)state;
    take_lease(EAST);
    save(EAST, 5);
    take_lease(WEST);
    age(WEST, LEASE_SECONDS + 1, true);
    assert_int_equal(take_lease(WEST), -1);
    age(EAST, LEASE_SECONDS + 1, false);
    assert_int_equal(beat((Beat){.member = WEST})->other_count, 0);
    assert_int_equal(take_lease(WEST), 5);
    assert_false(save(EAST, 99));
    assert_int_equal(take_lease(WEST), 5);
}

static void an_outage_of_the_database_ends_no_lease(void **state) {
    (void)state;
    take_lease(EAST);
    take_lease(WEST);
    age(EAST, 60, false);
    age(WEST, 60, false);
    assert_int_equal(take_lease(WEST), -1);
    assert_true(save(EAST, 5));
}

static void a_member_that_starts_again_frees_its_leases_and_gets_the_worlds_key(void **state) {
    (void)state;
    KeyPair first = key_generate(), second = key_generate();
    int64_t last_notice;
    assert_works(store_join(store, WEST, &first, &last_notice, &sample_error));
    take_lease(EAST);
    assert_works(store_join(store, EAST, &second, &last_notice, &sample_error));
    assert_memory_equal(&first, &second, sizeof first);
    assert_int_equal(take_lease(WEST), 0);
}

static void a_name_is_granted_once(void **state) {
    (void)state;
    PublicKey bruno = sample_key(BRUNO);
    Name name;
    bool granted;
    assert_works(name_parse("Rye", &name, &sample_error) &&
                 store_claim(store, &bruno, &name, &granted, &sample_error));
    assert_true(granted);
    assert_works(store_claim(store, &anne, &name, &granted, &sample_error));
    assert_false(granted);
    StoredPlayer player;
    assert_works(store_player(store, &anne, &player, &sample_error));
    assert_string_equal(player.name, "Anne");
}

static void a_member_that_missed_notices_is_told_to_read_everything(void **state) {
    (void)state;
    for (int32_t i = 0; i < 3; i++) sample_act(store, ACT_BAN, "192.0.2.1", 1);
    const Beat *heard = beat((Beat){.member = EAST, .last_notice = 1});
    assert_int_equal(heard->notice_count, 2);
    assert_int_equal(heard->notices[0].kind, NOTICE_LAW);
    assert_int_equal(beat((Beat){.member = EAST, .last_notice = 3})->notice_count, 0);
    db_script(store, "DELETE FROM notices WHERE id < 3");
    assert_int_equal(beat((Beat){.member = EAST, .last_notice = 1})->notices[0].kind, NOTICE_ALL);
    heard = beat((Beat){.member = EAST, .last_notice = 50}); // the database was restored
    assert_int_equal(heard->notices[0].kind, NOTICE_ALL);
    assert_int_equal(heard->last_notice, 3);
}

static CupPhase phase_at(int64_t now, int64_t settled_at) {
    CupTable table;
    assert_works(store_advance_cups(store, now, settled_at, &sample_error) &&
                 store_cup(store, 1, NULL, &table, &sample_error));
    free(table.rows);
    return table.cup.phase;
}

static void a_cup_freezes_once_every_member_has_entered_its_runs(void **state) {
    (void)state;
    Cup cup = {.opens_at = 100,
               .ends_at = 200,
               .points = "1",
               .level_count = 1,
               .levels = {{.id = "paris/sample", .mode = MODE_RACE}}};
    assert_works(store_schedule(store, &cup, &(Act){.kind = ACT_SCHEDULE}, &sample_error));
    beat((Beat){.member = WEST, .settled_at = 199});
    assert_int_equal(phase_at(300, 300), CUP_ENDED);
    beat((Beat){.member = WEST, .settled_at = 200});
    assert_int_equal(phase_at(300, 199), CUP_ENDED);
    assert_int_equal(phase_at(300, 300), CUP_FROZEN);
}

static void a_mode_of_a_later_release_is_passed_over_and_kept_in_order(void **state) {
    (void)state;
    sample_visit(store, BRUNO, "Bruno");
    for (int32_t player = ANNE; player <= BRUNO; player++) {
        StoredRun run = sample_run(MODE_RUINS, player, 900, 9 - player);
        sample_add(store, &run);
    }
    query_do(QUERY(store, "UPDATE courses SET mode = ?", MODE_COUNT));
    assert_works(db_end(store, &sample_error));
    StoredRun race = sample_run(MODE_RACE, ANNE, 900, 0);
    sample_add(store, &race);
    StoredBest *bests;
    StoredCourse *courses;
    Placing *placings;
    int32_t counts[3];
    RunCursor cursor = {0};
    assert_works(store_bests(store, &anne, &bests, &counts[0], &sample_error) &&
                 store_courses(store, &courses, &counts[1], &sample_error) &&
                 store_placings(store, 1, &placings, &counts[2], &sample_error) &&
                 store_next_run(store, &cursor, &sample_error) &&
                 store_serve_levels(store, &(ServedLevel){"moved", "", SAMPLE_LEVEL}, 1, &sample_error));
    assert_memory_equal(counts, ((int32_t[]){1, 1, 2}), sizeof counts);
    assert_int_equal(cursor.id, race.id);
    free(bests);
    free(courses);
    free(placings);
    sample_erase(store, ANNE);
    query_do(QUERY(store, "UPDATE courses SET mode = ? WHERE mode = ?", MODE_RUINS, MODE_COUNT));
    assert_works(db_end(store, &sample_error));
    assert_string_equal(names_on(store, sample_board(MODE_RUINS, "crystals")), "Bruno");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(gear_passes_whole_from_one_member_to_the_next),
        TEST(a_dead_members_lease_runs_out_and_it_can_write_no_more),
        TEST(an_outage_of_the_database_ends_no_lease),
        TEST(a_member_that_starts_again_frees_its_leases_and_gets_the_worlds_key),
        TEST(a_name_is_granted_once),
        TEST(a_member_that_missed_notices_is_told_to_read_everything),
        TEST(a_cup_freezes_once_every_member_has_entered_its_runs),
        TEST(a_mode_of_a_later_release_is_passed_over_and_kept_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
