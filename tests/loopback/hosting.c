// Starting, reloading and stopping a server, and a database that will not be written.
#include <sqlite3.h>
#include <string.h>

#include "tests/loopback/rig.h"

static void write_level(const Rig *rig, const char *name, const char *text) {
    Error error;
    assert_true(
        os_write_file(path_join(rig->levels.text, name).text, text, strlen(text), FILE_ORDINARY, &error));
}

static bool offers(const Guest *guest, const char *id) {
    const WelcomeMessage *welcome = session_welcome(guest->session);
    for (int32_t i = 0; i < welcome->level_count; i++)
        if (strcmp(welcome->levels[i].id, id) == 0) return true;
    return false;
}

static void reload(Rig *rig) {
    server_reload(rig->server);
    rig_run(rig, 0.2);
}

static void a_broken_level_is_reported_and_skipped(void **state) {
    Rig *rig = *state;
    write_level(rig, "Good.CSV", "38,-1,3\n0,0,0\n");
    write_level(rig, "flagless.csv", "38,-1,-1\n0,0,0\n");
    rig_start(rig);
    Guest *guest = rig_connect(rig, &(GuestDef){.name = "Guest"});
    assert_true(offers(guest, "Good") && offers(guest, "chamber") && !offers(guest, "flagless"));
    assert_true(rig_logged(rig, "flagless.csv"));
}

static void a_reload_changes_settings_and_levels_and_drops_nobody(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    Guest *guest = rig_player(rig, "Racer", "sprint", CLEAN);
    guest->held.buttons = BUTTON_RIGHT;
    rig_run(rig, 0.3);
    rig_configure(rig, "motd = Fresh bread");
    rig_add_text(rig, "sprint", MODE_RACE, " S F \n#####\n");
    rig_add_text(rig, "extra", MODE_RACE, SPRINT);
    reload(rig);
    assert_string_equal(session_welcome(guest->session)->motd, "Fresh bread");
    assert_true(offers(guest, "extra"));
    RUN_UNTIL(rig, 2, guest_verdict(guest) != NULL);
    assert_true(guest_verdict(guest)->verdict == VERDICT_RANKED && guest_verdict(guest)->loot == 1);
    session_vote(guest->session, "sprint");
    RUN_UNTIL(rig, 1, guest_game(guest)->level->width == 5);
}

static void a_bad_reload_keeps_the_old_settings_and_levels(void **state) {
    Rig *rig = *state;
    rig_configure(rig, "motd = Old");
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    Guest *guest = rig_connect(rig, &(GuestDef){.name = "Guest"});
    rig_configure(rig, "motd = New\nmax-players = many");
    reload(rig);
    assert_true(rig_logged(rig, "line 2"));
    rig_configure(rig, "motd = New\nrotation = nowhere");
    reload(rig);
    assert_true(rig_logged(rig, "'nowhere'"));
    assert_string_equal(session_welcome(guest->session)->motd, "Old");
    rig_configure(rig, "motd = New");
    write_level(rig, "sprint.tmx", "<map");
    reload(rig);
    assert_string_equal(session_welcome(guest->session)->motd, "New");
    assert_true(guest_join(guest, READY, "sprint", ""));
}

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

static void with_the_database_locked_play_goes_on_and_results_wait(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    sqlite3 *other;
    assert_int_equal(sqlite3_open(path_join(rig->data.text, "undercrust.db").text, &other), SQLITE_OK);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_broken_level_is_reported_and_skipped),
        rig_test(a_reload_changes_settings_and_levels_and_drops_nobody),
        rig_test(a_bad_reload_keeps_the_old_settings_and_levels),
        rig_test(players_are_told_of_a_stop_and_come_back_together),
        rig_test(with_the_database_locked_play_goes_on_and_results_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
