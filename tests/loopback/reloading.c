// Loading levels and settings, at the start and again.
#include <stdatomic.h>
#include <string.h>

#include "server/core/state.h"
#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static const char SHORTER[] = " S F \n#####\n";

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
    daemon_reload(rig->daemon);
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
    rig_add_text(rig, "sprint", MODE_RACE, SHORTER);
    rig_add_text(rig, "extra", MODE_RACE, SPRINT);
    reload(rig);
    assert_string_equal(session_welcome(guest->session)->motd, "Fresh bread");
    assert_true(offers(guest, "extra"));
    RUN_UNTIL(rig, 2, guest_verdict(guest) != NULL);
    assert_true(guest_verdict(guest)->verdict == VERDICT_RANKED && guest_verdict(guest)->loot == 1);
    session_vote(guest->session, "sprint");
    RUN_UNTIL(rig, 1, guest_game(guest)->level->width == 5);
}

static int32_t guests_offered(const Rig *rig, const char *id) {
    int32_t count = 0;
    for (int32_t i = 0; i < rig->guest_count; i++) count += offers(rig->guests[i], id);
    return count;
}

static void a_crowd_hears_of_a_reload_over_several_ticks(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    for (char name[] = "Guest a"; rig->guest_count < 24; name[6]++)
        rig_connect(rig, &(GuestDef){.name = name});
    rig_add_text(rig, "extra", MODE_RACE, SPRINT);
    daemon_reload(rig->daemon);
    RUN_UNTIL(rig, 1, guests_offered(rig, "extra") > 0);
    assert_true(guests_offered(rig, "extra") < rig->guest_count);
    RUN_UNTIL(rig, 0.2, guests_offered(rig, "extra") == rig->guest_count);
}

static int32_t best_on(const Guest *guest, const char *id) {
    const WelcomeMessage *welcome = session_welcome(guest->session);
    for (int32_t i = 0; i < welcome->level_count; i++)
        if (strcmp(welcome->levels[i].id, id) == 0) return welcome->levels[i].best_ticks;
    return -1;
}

static void a_copy_of_a_level_starts_afresh_and_a_moved_one_keeps_its_board(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    Guest *guest = rig_player(rig, "Racer", "sprint", CLEAN);
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, guest_verdict(guest) != NULL);
    Path first = path_join(rig->levels.text, "sprint.tmx"), copy = path_join(rig->levels.text, "a-copy.tmx");
    rig_add_text(rig, "a-copy", MODE_RACE, SPRINT);
    reload(rig);
    assert_int_equal(guest_board(guest, "a-copy", "time")->total, 0);
    assert_int_equal(best_on(guest, "a-copy"), 0);
    assert_int_equal(best_on(guest, "sprint"), guest_verdict(guest)->ticks);

    assert_int_equal(remove(copy.text), 0);
    assert_int_equal(rename(first.text, path_join(rig->levels.text, "moved.tmx").text), 0);
    reload(rig);
    assert_int_equal(guest_board(guest, "moved", "time")->total, 1);
}

static void a_backup_knows_of_a_password_that_a_reload_set(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    rig_configure(rig, "password = levain");
    reload(rig);
    Path backup = path_join(rig->folder.text, "backup");
    SetupText setup;
    Error error;
    assert_true(store_backup(rig->data.text, backup.text, &error) &&
                store_backup_setup(backup.text, &setup, &error));
    assert_contains(setup.text, "password  yes");
    assert_false(text_contains(setup.text, "levain"));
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

static Guest *in_the_kitchen(Rig *rig, const char *name) {
    Guest *guest = rig_connect(rig, &(GuestDef){.name = name});
    assert_true(guest_join(guest, READY, "sprint", "Kitchen"));
    return guest;
}

static void an_idle_player_keeps_no_newcomer_on_an_old_level(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    in_the_kitchen(rig, "Idle")->held.buttons = BUTTON_DOWN;
    rig_run(rig, 11);
    rig_add_text(rig, "sprint", MODE_RACE, SHORTER);
    reload(rig);
    Guest *newcomer = in_the_kitchen(rig, "Newcomer");
    newcomer->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 6, guest_verdict(newcomer) != NULL);
    assert_int_equal(guest_game(newcomer)->roster.count, 2);
    assert_int_equal(guest_board(newcomer, "sprint", "time")->total, 1);
}

static void an_old_level_ranks_only_the_runs_under_way(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    Guest *early = in_the_kitchen(rig, "Early");
    early->held.buttons = BUTTON_DOWN;
    rig_add_text(rig, "sprint", MODE_RACE, SHORTER);
    reload(rig);
    Guest *newcomer = in_the_kitchen(rig, "Newcomer");
    early->held.buttons = newcomer->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, guest_verdict(early) != NULL && guest_verdict(newcomer) != NULL);
    assert_int_equal(guest_verdict(early)->verdict, VERDICT_RANKED);
    assert_contains(guest_verdict(newcomer)->note, "level has changed");
    RUN_UNTIL(rig, 11, guest_game(newcomer)->level->width == 5);
}

static void a_broken_level_in_the_rotation_stops_no_start(void **state) {
    Rig *rig = *state;
    rig_configure(rig, "rotation = sprint, paris/04-seine");
    write_level(rig, "sprint.tmx", "<map");
    rig_start(rig);
    assert_true(rig_logged(rig, "sprint.tmx"));
}

static void only_levels_whose_files_have_changed_are_parsed_again(void **state) {
    Rig *rig = *state;
    write_level(rig, "start.tx", "<template><object type='start' width='16' height='16'/></template>");
    write_level(
        rig, "made.tmx",
        "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'><objectgroup>"
        "<object template='start.tx' x='0' y='0'/><object type='flag' x='48' y='0' width='16' height='16'/>"
        "<object type='solid' x='0' y='16' width='64' height='16'/></objectgroup></map>");
    rig_start(rig);
    Guest *guest = rig_connect(rig, &(GuestDef){.name = "Guest"});
    assert_true(offers(guest, "made"));
    WelcomeMessage *before = memory_copy(session_welcome(guest->session), sizeof *before);
    reload(rig);
    assert_true(rig_logged(rig, "from 0 files"));
    assert_memory_equal(before->levels, session_welcome(guest->session)->levels,
                        (size_t)before->level_count * sizeof(LevelEntry));
    free(before);
    write_level(rig, "start.tx", "<template><object type='start' width='16' height='16' /></template>");
    reload(rig);
    assert_true(rig_logged(rig, "from 1 files"));
}

static atomic_bool disk_is_back;

static bool wait_for_the_disk(void *job) {
    (void)job;
    return disk_is_back;
}

static void a_slow_reload_holds_up_no_login(void **state) {
    const Job slow = {.work = wait_for_the_disk, .finish = free};
    Rig *rig = *state;
    rig_start(rig);
    rig_configure(rig, "motd = New");
    worker_post(rig->daemon->loader, memory_copy(&slow, sizeof slow));
    reload(rig);
    Guest *guest = rig_connect(rig, &(GuestDef){.name = "Guest"});
    bool waited = session_welcome(guest->session)->motd[0] == '\0';
    disk_is_back = true;
    assert_true(waited);
    RUN_UNTIL(rig, 60, (os_sleep_us(2000), session_welcome(guest->session)->motd[0] != '\0'));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_broken_level_is_reported_and_skipped),
        rig_test(a_reload_changes_settings_and_levels_and_drops_nobody),
        rig_test(a_crowd_hears_of_a_reload_over_several_ticks),
        rig_test(a_copy_of_a_level_starts_afresh_and_a_moved_one_keeps_its_board),
        rig_test(a_backup_knows_of_a_password_that_a_reload_set),
        rig_test(a_bad_reload_keeps_the_old_settings_and_levels),
        rig_test(an_idle_player_keeps_no_newcomer_on_an_old_level),
        rig_test(an_old_level_ranks_only_the_runs_under_way),
        rig_test(a_broken_level_in_the_rotation_stops_no_start),
        rig_test(only_levels_whose_files_have_changed_are_parsed_again),
        rig_test(a_slow_reload_holds_up_no_login),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
