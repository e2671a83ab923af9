// Stopping a server, and what it writes to its database, or cannot.
#include <sqlite3.h>
#include <string.h>

#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static void players_are_told_of_a_stop_and_come_back_together(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    Guest *a = rig_connect(rig, &(GuestDef){.name = "A"}), *b = rig_connect(rig, &(GuestDef){.name = "B"});
    assert_true(guest_join(a, (JoinMessage){.mode = -1, .ready = true, .secret = true}, "sprint", ""));
    assert_true(guest_join(b, (JoinMessage){.mode = -1, .existing = true}, "", guest_game(a)->info.room));
    rig_stop(rig);
    rig_run(rig, 20);
    assert_int_equal(guest_state(a), SESSION_RECONNECTING);
    assert_contains(session_status(a->session)->why.text, "has stopped");
    rig_start(rig);
    b->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 15, guest_verdict(b) != NULL && guest_game(a)->roster.members[0].ticks > 0);
    assert_true(guest_game(a)->roster.count == 2 && guest_game(a)->info.secret);
}

static sqlite3 *open_database(const Rig *rig) {
    sqlite3 *database;
    assert_int_equal(sqlite3_open(path_join(rig->data.text, "undercrust.db").text, &database), SQLITE_OK);
    return database;
}

static void with_the_database_locked_play_goes_on_and_results_wait(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    rig_run(rig, 0.1);
    sqlite3 *other = open_database(rig);
    assert_int_equal(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    Guest *guest = rig_player(rig, "Patient", "sprint", CLEAN);
    guest_quit(rig_connect(rig, &(GuestDef){.name = "Passing"}));
    assert_contains(session_welcome(rig_connect(rig, &(GuestDef){.name = "Passing"})->session)->name, "#");
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, session_result(guest->session) != NULL);
    assert_int_equal(session_result(guest->session)->verdict, VERDICT_WAITING);
    assert_true(rig_logged(rig, "cannot save"));
    assert_int_equal(guest_board(guest, "sprint", "time")->total, 0);

    sqlite3_close(other);
    RUN_UNTIL(rig, 60, (os_sleep_us(2000), guest_verdict(guest) != NULL)); // the retry is on the real clock
    assert_int_equal(guest_verdict(guest)->verdict, VERDICT_RANKED);
    assert_int_equal(guest_board(guest, "sprint", "time")->total, 1);
    assert_true(rig_logged(rig, "saving works again"));
}

static void count_file(void *count, const char *name) {
    (void)name;
    ++*(int32_t *)count;
}

static int32_t runs_on_disk(const Rig *rig) {
    int32_t count = 0;
    os_walk(path_join(rig->data.text, "waiting").text, count_file, &count, &(Error){0});
    return count;
}

// The second start finds the file again, as after a kill between the commit and the file's removal.
static void a_run_that_waits_outlives_its_server_and_is_entered_once(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    rig_run(rig, 0.1);
    sqlite3 *other = open_database(rig);
    assert_int_equal(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    Guest *guest = rig_player(rig, "Newcomer", "sprint", CLEAN);
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, session_result(guest->session) != NULL);
    assert_contains(session_result(guest->session)->note, "safe on its disk");
    Path waiting = path_join(rig->data.text, "waiting"), copy = scratch_folder();
    copy_folder(waiting.text, copy.text);
    guest_quit(guest);
    daemon_destroy(rig->daemon);
    sqlite3_close(other);
    for (int32_t start = 0; start < 2; start++) {
        copy_folder(copy.text, waiting.text);
        assert_int_equal(runs_on_disk(rig), 1);
        rig_start(rig);
        const BoardMessage *board = guest_board(rig_connect(rig, &(GuestDef){.name = ""}), "sprint", "time");
        assert_int_equal(board->total, 1);
        assert_string_equal(board->rows[0].name, "Newcomer");
        assert_int_equal(runs_on_disk(rig), 0);
        rig_stop(rig);
    }
    other = open_database(rig);
    assert_int_equal(sqlite3_exec(other, "DELETE FROM runs", NULL, NULL, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_changes(other), 1);
    sqlite3_close(other);
}

static void a_damaged_waiting_run_is_named_and_left(void **state) {
    Rig *rig = *state;
    Path folder = path_join(rig->data.text, "waiting");
    Error error;
    assert_true(
        os_make_folder(folder.text, &error) &&
        os_write_file(path_join(folder.text, "0000000000000001.waiting").text, "\2", 1, FILE_SECRET, &error));
    rig_start(rig);
    assert_true(rig_logged(rig, "0000000000000001.waiting, which stays there: it is damaged"));
    assert_int_equal(runs_on_disk(rig), 1);
}

static void a_write_that_can_never_succeed_holds_up_no_other(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_add_text(rig, "bare", MODE_RACE, " S F \n#####\n");
    rig_start(rig);
    Guest *refused = rig_player(rig, "Refused", "sprint", CLEAN),
          *next = rig_player(rig, "Next", "bare", CLEAN);
    sqlite3 *other = open_database(rig);
    assert_int_equal(sqlite3_exec(other,
                                  "CREATE TRIGGER no_bread BEFORE INSERT ON runs WHEN new.loot > 0 BEGIN "
                                  "SELECT raise(ABORT, 'no bread'); END",
                                  NULL, NULL, NULL),
                     SQLITE_OK);
    sqlite3_close(other);
    refused->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, guest_verdict(refused) != NULL);
    assert_true(guest_verdict(refused)->verdict == VERDICT_UNRANKED && rig_logged(rig, "no bread"));
    next->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, guest_verdict(next) != NULL);
    assert_int_equal(guest_verdict(next)->verdict, VERDICT_RANKED);
}

static int32_t first_value(sqlite3 *database, const char *sql) {
    sqlite3_stmt *query;
    assert_int_equal(sqlite3_prepare_v2(database, sql, -1, &query, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(query), SQLITE_ROW);
    int32_t value = sqlite3_column_int(query, 0);
    sqlite3_finalize(query);
    return value;
}

static void progress_in_a_raid_is_written_in_batches_a_few_seconds_apart(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "range", MODE_RUINS, "S        \n      *X \n");
    rig_start(rig);
    for (int32_t i = 0; i < PARTY_MAX; i++)
        rig_player(rig, "Raider", "range", CLEAN)->held.buttons = BUTTON_FIRE;
    rig_run(rig, 3);
    sqlite3 *other = open_database(rig);
    int32_t commits = 0, version = first_value(other, "PRAGMA data_version");
    for (int32_t tenth = 0; tenth < 120; tenth++) {
        rig_run(rig, 0.1);
        int32_t now = first_value(other, "PRAGMA data_version");
        commits += now != version;
        version = now;
    }
    assert_in_range(commits, 2, 4);
    assert_in_range(first_value(other, "SELECT max(ammo) FROM gear"), 1, 50); // of 80, at 3.8 a second
    sqlite3_close(other);
}

static void a_moved_level_keeps_its_board_and_a_copy_has_its_own(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    Guest *guest = rig_player(rig, "Racer", "sprint", CLEAN);
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, guest_verdict(guest) != NULL);
    session_leave(guest->session);
    assert_int_equal(
        rename(path_join(rig->levels.text, "sprint.tmx").text, path_join(rig->levels.text, "moved.tmx").text),
        0);
    daemon_reload(rig->daemon);
    rig_run(rig, 0.2);
    rig_add_text(rig, "copy", MODE_RACE, SPRINT);
    daemon_reload(rig->daemon);
    rig_run(rig, 0.2);
    assert_int_equal(guest_board(guest, "moved", "time")->total, 1);
    assert_int_equal(guest_board(guest, "copy", "time")->total, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(players_are_told_of_a_stop_and_come_back_together),
        rig_test(with_the_database_locked_play_goes_on_and_results_wait),
        rig_test(a_run_that_waits_outlives_its_server_and_is_entered_once),
        rig_test(a_damaged_waiting_run_is_named_and_left),
        rig_test(a_write_that_can_never_succeed_holds_up_no_other),
        rig_test(progress_in_a_raid_is_written_in_batches_a_few_seconds_apart),
        rig_test(a_moved_level_keeps_its_board_and_a_copy_has_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
