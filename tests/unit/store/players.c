// Names, progress, bans, and what a host can do to a player.
#include <stdlib.h>
#include <string.h>

#include "server/store/db.h"
#include "shared/games/modes.h"
#include "shared/replay/replay.h"
#include "tests/unit/store/samples.h"

enum { ANNE, BRUNO, STRANGER };

static Path folder;
static Store *store;
static PublicKey anne, bruno;

static int open_store(void **state) {
    (void)state;
    folder = scratch_folder();
    store = sample_store(folder.text);
    sample_visit(store, ANNE, "Anne-Élise");
    sample_visit(store, BRUNO, "Bruno");
    anne = sample_key(ANNE);
    bruno = sample_key(BRUNO);
    return 0;
}

static int close_store(void **state) {
    (void)state;
    store_close(store);
    return 0;
}

static void reopen(void) {
    store_close(store);
    store = sample_store(folder.text);
}

static Name name_of(const char *text) {
    Name name;
    assert_works(name_parse(text, &name, &sample_error));
    return name;
}

static bool owns(const PublicKey *key, const char *text) {
    Name name = name_of(text);
    bool owned;
    PublicKey owner;
    assert_works(store_name_owner(store, &name, &owned, &owner, &sample_error));
    return owned && key_equal(&owner, key);
}

static StoredPlayer player_of(const PublicKey *key) {
    StoredPlayer player;
    assert_works(store_player(store, key, &player, &sample_error));
    return player;
}

static int32_t matches_of(const char *text) {
    PlayerMatches matches;
    assert_works(store_find_players(store, text, &matches, &sample_error));
    return matches.count;
}

static uint64_t add_recorded(StoredRun run, const char *first_name, const char *second_name) {
    Level *level = level_from_text(MODE_RACE, "S  b  F\n#######\n");
    sample_record(&run, level, first_name, second_name);
    sample_add(store, &run);
    level_free(level);
    return run.id;
}

static void assert_replay_names(uint64_t run, const char *first, const char *second) {
    Bytes stored, pack;
    assert_works(store_replay(store, run, &stored, &pack, &sample_error));
    Bytes file = replay_join(stored, pack);
    Replay *replay = replay_decode(file.data, file.size, &sample_error);
    assert_works(replay != NULL);
    assert_true(replay->intact);
    assert_string_equal(replay->head.names[0], first);
    assert_string_equal(replay->head.names[1], second);
    replay_free(replay);
    free(stored.data);
    free(pack.data);
    free(file.data);
}

static void a_name_stays_with_the_first_key_that_used_it(void **state) {
    (void)state;
    sample_visit(store, ANNE, "Annie");
    sample_visit(store, STRANGER, "ANNE-ÉLISE");
    assert_true(owns(&anne, "anne-élise"));
    assert_true(owns(&anne, "Annie"));
    assert_string_equal(player_of(&anne).name, "Annie");
}

static void progress_survives_a_restart(void **state) {
    (void)state;
    Loadout gear = {1, 2, 3, 4, 5, 6, 7, 8, 4095};
    assert_works(store_update_players(store, &(PlayerUpdate){.key = anne, .has_gear = true, .gear = gear}, 1,
                                      &sample_error));
    sample_visit(store, ANNE, "Anne-Élise");
    reopen();
    StoredPlayer player = player_of(&anne);
    assert_memory_equal(&player.gear, &gear, sizeof gear);
    assert_int_equal(player_of(&bruno).gear.experience, 0);
}

static void many_players_are_saved_together_or_not_at_all(void **state) {
    (void)state;
    PlayerUpdate updates[] = {
        {.key = anne, .has_gear = true, .gear.experience = 5},
        {sample_key(STRANGER), true, true, .name = name_of("Chloé"), .has_gear = true, .gear.experience = 7},
        {.key = bruno, .visits = true, .name = name_of("Bruno II")},
    };
    db_script(store, "CREATE UNIQUE INDEX one_row ON gear (ammo)");
    assert_false(store_update_players(store, updates, COUNT_OF(updates), &sample_error));
    assert_int_equal(player_of(&anne).gear.experience, 0);
    db_script(store, "DROP INDEX one_row");
    assert_works(store_update_players(store, updates, COUNT_OF(updates), &sample_error));
    assert_int_equal(player_of(&anne).gear.experience, 5);
    assert_int_equal(player_of(&updates[1].key).gear.experience, 7);
    assert_true(owns(&updates[1].key, "chloé"));
    assert_string_equal(player_of(&bruno).name, "Bruno II");
    assert_false(owns(&bruno, "Bruno II"));
}

static void a_match_says_whether_it_is_by_name(void **state) {
    (void)state;
    KeyText key = key_to_text(&bruno);
    key.text[STORE_MIN_KEY_DIGITS] = '\0';
    sample_visit(store, STRANGER, key.text);
    PlayerMatches matches;
    assert_works(store_find_players(store, key.text, &matches, &sample_error));
    assert_int_equal(matches.count, 2);
    for (int32_t i = 0; i < matches.count; i++)
        assert_int_equal(matches.players[i].by_name, !key_equal(&matches.players[i].key, &bruno));
}

static void players_are_found_by_name_or_by_the_start_of_their_key(void **state) {
    (void)state;
    KeyText key = key_to_text(&bruno);
    assert_int_equal(matches_of("bRUNO"), 1);
    assert_int_equal(matches_of(key.text), 1);
    key.text[STORE_MIN_KEY_DIGITS] = '\0';
    assert_int_equal(matches_of(key.text), 1);
    key.text[STORE_MIN_KEY_DIGITS - 1] = '\0';
    assert_int_equal(matches_of(key.text), 0);
    assert_int_equal(matches_of("%"), 0);
    assert_int_equal(matches_of("' OR 1 --"), 0);
}

static void a_hosts_choice_of_name_sticks_and_reaches_replays(void **state) {
    (void)state;
    uint64_t run = add_recorded(sample_run(MODE_RACE, ANNE, 900, 1), "Anne-Élise", "");
    Name taken = name_of("bruno"), fresh = name_of("Baker 12");
    bool done = true;
    assert_works(store_rename(store, &anne, &taken, &done, &sample_error));
    assert_false(done);
    assert_works(store_rename(store, &anne, &fresh, &done, &sample_error));
    assert_true(done);
    sample_visit(store, ANNE, "Anne-Élise");
    assert_true(player_of(&anne).renamed);
    assert_string_equal(player_of(&anne).name, "Baker 12");
    assert_true(owns(&anne, "baker 12"));
    assert_replay_names(run, "Baker 12", "");
}

static void an_erased_player_leaves_no_trace_in_the_file(void **state) {
    (void)state;
    StoredRun together = sample_run(MODE_SCRAMBLE, BRUNO, 3600, 4);
    sample_join(&together, ANNE);
    add_recorded(sample_run(MODE_RACE, ANNE, 900, 1), "Anne-Élise", "");
    uint64_t shared = add_recorded(together, "Bruno", "Anne-Élise");
    sample_visit(store, ANNE, "Anne-Marie");
    uint64_t left_early = add_recorded(sample_run(MODE_SCRAMBLE, BRUNO, 3600, 4), "Bruno", "Anne-Marie");

    bool found = false;
    assert_works(store_erase_player(store, &anne, &found, &sample_error));
    assert_true(found);
    assert_false(player_of(&anne).known);
    assert_replay_names(shared, "Bruno", "#erased");
    assert_replay_names(left_early, "Bruno", "#erased");
    together.id++;
    uint64_t waited = add_recorded(together, "Bruno", "Anne-Marie");
    assert_replay_names(waited, "Bruno", "#erased");
    StoredRun in_the_queue = sample_run(MODE_RACE, ANNE, 800, 1);
    assert_int_equal(sample_add(store, &in_the_queue).rank, 0);

    RunCursor cursor = {0};
    const uint64_t kept[] = {shared, left_early, waited, 0};
    for (int32_t i = 0; i < COUNT_OF(kept); i++) {
        assert_works(store_next_run(store, &cursor, &sample_error));
        assert_int_equal(cursor.id, kept[i]);
    }
    if (postgres_is_there()) return;
    const char *const files[] = {STORE_FILE, STORE_FILE "-wal"};
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        Bytes file = file_bytes(path_join(folder.text, files[i]).text);
        assert_null(memmem(file.data, file.size, "nne-", 4));
        assert_null(memmem(file.data, file.size, anne.bytes, KEY_SIZE));
        free(file.data);
    }
}

static void bans_survive_a_restart_until_they_are_lifted(void **state) {
    (void)state;
    sample_act(store, ACT_BAN, key_to_text(&anne).text, 1);
    sample_act(store, ACT_BAN, key_to_text(&anne).text, 1);
    sample_act(store, ACT_BAN, "2001:db8::/64", 1);
    reopen();
    sample_act(store, ACT_BAN, key_to_text(&anne).text, 0);
    Act *bans;
    int32_t count;
    assert_works(store_rulings(store, SAMPLE_MONDAY, &bans, &count, &sample_error));
    assert_int_equal(count, 1);
    assert_string_equal(bans[0].subject, "2001:db8::/64");
    free(bans);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_name_stays_with_the_first_key_that_used_it),
        TEST(progress_survives_a_restart),
        TEST(many_players_are_saved_together_or_not_at_all),
        TEST(a_match_says_whether_it_is_by_name),
        TEST(players_are_found_by_name_or_by_the_start_of_their_key),
        TEST(a_hosts_choice_of_name_sticks_and_reaches_replays),
        TEST(an_erased_player_leaves_no_trace_in_the_file),
        TEST(bans_survive_a_restart_until_they_are_lifted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
