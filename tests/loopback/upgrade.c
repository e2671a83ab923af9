// What a server of 0.1.0 had stored, where the game has since changed its rules or taken an id.
#include <sqlite3.h>
#include <string.h>

#include "client/play/profile.h"
#include "server/store/store.h"
#include "shared/import/load.h"
#include "tests/loopback/rig.h"

#define RELEASED SOURCE_DIR "/tests/released/0.1.0"

static void alter(const Rig *rig, const char *sql) {
    sqlite3 *db;
    assert_int_equal(sqlite3_open(path_join(rig->data.text, STORE_FILE).text, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

// With the released database, and a host's copy of one of its levels. Anne's is the one key that is kept.
static Guest *anne_after(Rig *rig, const char *sql, const char *level, const char *name) {
    Error error;
    Profile profile;
    Path folder = scratch_folder();
    copy_folder(RELEASED "/profile", folder.text);
    copy_folder(RELEASED "/data", rig->data.text);
    alter(rig, sql);
    rig_add_level(rig, name, level_load(path_join(RELEASED "/levels", level).text, &error));
    assert_true(profile_open(&profile, folder.text, &error));
    rig_start(rig);
    Guest *anne = rig_connect(rig, &(GuestDef){.name = "Anne", .key = &profile.key});
    profile_close(&profile);
    return anne;
}

static const LevelEntry *listed(const Guest *guest, const char *id) {
    const WelcomeMessage *welcome = session_welcome(guest->session);
    const LevelEntry *entry = welcome->levels;
    while (strcmp(entry->id, id) != 0) assert_true(++entry < welcome->levels + welcome->level_count);
    return entry;
}

static void bests_under_earlier_rules_stay_in_the_menu(void **state) {
    Guest *anne = anne_after(*state,
                             "UPDATE results SET player = 6 WHERE course = 3;"
                             "UPDATE courses SET level_id = 'court' WHERE id = 5",
                             "ruins/01-court.tmx", "court");
    assert_int_equal(listed(anne, "chamber")->best_loot, 1);
    assert_int_equal(listed(anne, "court")->best_loot, 35);
}

static void renamed_from(Rig *rig, const char *id) {
    char sql[128];
    snprintf(sql, sizeof sql, "UPDATE courses SET level_id = '%s' WHERE id = 1", id);
    Guest *anne = anne_after(rig, sql, "paris/01-montmartre.tmx", "renamed");
    assert_int_equal(guest_board(anne, "renamed", "time")->total, 1);
}

static void a_hosts_daily_takes_its_boards_to_its_new_name(void **state) {
    renamed_from(*state, "daily");
}

static void a_hosts_descent_does_too(void **state) {
    renamed_from(*state, "descent");
}

static void the_games_own_days_stay_behind(void **state) {
    Rig *rig = *state;
    anne_after(rig,
               "UPDATE courses SET level_id = 'daily' WHERE id IN (1, 2);"
               "UPDATE runs SET day = 20000 WHERE course = 2",
               "paris/01-montmartre.tmx", "renamed");
    Guest *guest = rig_connect(rig, &(GuestDef){.name = "Guest"});
    assert_int_equal(guest_board(guest, "renamed", "time")->total, 1);
    session_ask_board(guest->session, &(BoardQuery){.level = "daily", .mode = -1, .day = 20000, .count = 1});
    RUN_UNTIL(rig, 5, session_board_request(guest->session)->state == REQUEST_DONE);
    assert_string_equal(session_board(guest->session)->rows[0].name, "Bruno");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(bests_under_earlier_rules_stay_in_the_menu),
        rig_test(a_hosts_daily_takes_its_boards_to_its_new_name),
        rig_test(a_hosts_descent_does_too),
        rig_test(the_games_own_days_stay_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
