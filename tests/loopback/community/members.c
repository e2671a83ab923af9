// Two servers on one PostgreSQL: what is done on one holds on the other.
#include "server/store/postgres/engine.h"
#include "tests/loopback/community/town.h"

static const char ARMOURY[] = "#############\n"
                              "#S W a + * X#\n"
                              "#############\n";

static Rig *east, *west;
static Town town;

#define BOTH_UNTIL(seconds, condition) RUN_UNTIL(east, seconds, (rig_step(west), (condition)))

static void run_both(double seconds) {
    int64_t end_us = east->now_us + (int64_t)(seconds * SECOND_US);
    BOTH_UNTIL(seconds + 1, east->now_us >= end_us);
}

static int open_both(void **state) {
    void *second;
    rig_setup(&second);
    rig_setup(state);
    east = *state;
    west = second;
    rig_add_text(east, "armoury", MODE_RUINS, ARMOURY);
    town = town_open(east, "publishing = open\n");
    rig_set_flag(west, "database", east->database.text);
    rig_set_flag(west, "levels", east->levels.text);
    rig_start(west);
    west->daemon->server->clock.unix_seconds = east->daemon->server->clock.unix_seconds;
    return 0;
}

static int close_both(void **state) {
    void *second = west;
    rig_teardown(&second);
    return rig_teardown(state);
}

static Guest *also_west(const Guest *guest) {
    return rig_connect(west, &(GuestDef){.name = session_welcome(guest->session)->name,
                                         .key = &guest->key,
                                         .known_server_key = &session_status(guest->session)->server_key});
}

static void one_name_asked_of_both_at_once_is_given_once(void **state) {
    (void)state;
    Guest *first = rig_dial(east, &(GuestDef){.name = "Rye"}),
          *second = rig_dial(west, &(GuestDef){.name = "rye"});
    BOTH_UNTIL(5, guest_state(first) == SESSION_ONLINE && guest_state(second) == SESSION_ONLINE);
    assert_int_equal(text_contains(session_welcome(first->session)->name, "#") +
                         text_contains(session_welcome(second->session)->name, "#"),
                     1);
    run_level(first, "sprint", 40);
    assert_int_equal(run_level(second, "sprint", 80)->boards[0].rank, 2);
}

static void rulings_renames_and_erasures_reach_the_other(void **state) {
    (void)state;
    Guest *bruno = town_guest(west, "Bruno"), *carla = town_guest(west, "Carla"),
          *dora = town_guest(west, "Dora");
    assert_done(say(town.host, "grant Bruno moderator"));
    assert_done(say(town.host, "rename Bruno Benoit"));
    assert_done(say(town.moderator, "ban Carla 1h rude"));
    assert_done(say(town.host, "erase Dora"));
    run_both(2);
    assert_int_equal(session_welcome(bruno->session)->power, POWER_MODERATOR);
    assert_string_equal(session_welcome(bruno->session)->name, "Benoit");
    assert_contains(guest_trouble(carla), "banned from this server for 1 h: rude");
    assert_contains(guest_trouble(dora), "erased");
}

static void levels_and_cups_reach_the_other_and_a_cup_counts_both(void **state) {
    (void)state;
    Guest *bruno = town_guest(west, "Bruno");
    CodeText code = published(town.anne, "Tart");
    assert_true(guest_join(bruno, (JoinMessage){.mode = -1, .character = -1}, code.text, ""));
    uint64_t first = guest_game(bruno)->level->hash;
    assert_done(publish(town.anne, titled_level("Tart", 2), ""));
    BOTH_UNTIL(3, guest_game(bruno)->level->hash != first);
    assert_done(say(town.moderator, "schedule Cup now +1h %s", code.text));
    BOTH_UNTIL(3, session_welcome(bruno->session)->cup_count == 1);
    run_level(town.anne, code.text, 40);
    assert_int_equal(run_level(bruno, code.text, 0)->cup.rank, 1);
    town_seconds += 3600;
    run_both(4);
    assert_contains(page_text(say(bruno, "cup 1")), "the result is final");
    assert_contains(page_text(say(town.anne, "cup 1")), "1. Bruno | 25 points\n2. Anne | 20 points");
}

static RequestState join_armoury(Guest *guest) {
    session_join(
        guest->session,
        &(JoinMessage){.level = "armoury", .mode = -1, .character = -1, .ready = true, .secret = true});
    BOTH_UNTIL(8, session_join_request(guest->session)->state != REQUEST_WAITING);
    return session_join_request(guest->session)->state;
}

static void clear_armoury(Guest *guest) {
    assert_int_equal(join_armoury(guest), REQUEST_DONE);
    guest->held.buttons = BUTTON_RIGHT;
    BOTH_UNTIL(10, guest_verdict(guest) != NULL);
}

static int32_t crystals(const Guest *guest) {
    return session_welcome(guest->session)->gear.crystals;
}

static void progress_on_two_servers_is_neither_doubled_nor_lost(void **state) {
    (void)state;
    Guest *here = town.anne, *there = also_west(here);
    clear_armoury(here);
    int32_t each = crystals(here);
    assert_true(each > 0);
    assert_int_equal(join_armoury(there), REQUEST_REFUSED);
    session_leave(here->session);
    clear_armoury(there);
    assert_int_equal(crystals(there), 2 * each);
    session_leave(there->session);
    clear_armoury(here);
    assert_int_equal(crystals(here), 3 * each);
    rig_stop(east);
    assert_int_equal(join_armoury(there), REQUEST_DONE);
    assert_int_equal(guest_game(there)->info.loadout.crystals, 3 * each);
}

static void a_member_that_was_taken_for_dead_cannot_write_and_says_so(void **state) {
    (void)state;
    assert_int_equal(join_armoury(town.anne), REQUEST_DONE);
    Store *store = store_open_reader(east->daemon->server->writer.store, &(Error){0});
    db_script(store,
              "UPDATE leases SET member = 7; INSERT INTO members SELECT 7, now + 60, 0, 0, '' FROM clock");
    town.anne->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(east, 10, guest_heard(town.anne, "this game's is not kept"));
    assert_int_equal(query_value(db_query(store, "SELECT count(*) FROM gear WHERE crystals > 0")), 0);
    store_close(store);
}

// Queries on it then fail, as they do while the database is away.
static void rename_table(const char *from, const char *to) {
    char sql[64];
    snprintf(sql, sizeof sql, "ALTER TABLE %s RENAME TO %s", from, to);
    Store *store = postgres_connect(east->database.text, &(Error){0});
    db_script(store, sql);
    assert_true(db_end(store, &(Error){0}));
    store_close(store);
}

static void every_newcomer_hears_in_time_that_the_database_is_away(void **state) {
    (void)state;
    rename_table("devices", "away");
    rig_dial(east, &(GuestDef){.name = "First"});
    Guest *last = rig_dial(east, &(GuestDef){.name = "Last"});
    RUN_UNTIL(east, 9, guest_state(last) == SESSION_FAILED);
    assert_contains(guest_trouble(last), "cannot read its database");
    rename_table("away", "devices");
}

// Retries are on the real clock.
static bool has_stopped(const Rig *rig) {
    os_sleep_us(20);
    return server_stopped(rig->daemon->server);
}

static void a_member_stops_without_the_database_and_enters_its_runs_later(void **state) {
    (void)state;
    Guest *bruno = rig_player(east, "Bruno", "sprint", CLEAN);
    rename_table("runs", "away");
    bruno->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(east, 5, session_result(bruno->session) != NULL);
    assert_contains(session_result(bruno->session)->note, "safe on its disk");
    server_stop(east->daemon->server);
    RUN_UNTIL(east, 60, has_stopped(east));
    rig_stop(east);
    assert_true(rig_logged(east, "1 runs wait on disk"));
    rename_table("away", "runs");
    rig_start(east);
    rig_run(east, 0.1);
    assert_int_equal(guest_board(town_guest(west, "Carla"), "sprint", "time")->total, 1);
}

static void a_member_with_unsaved_progress_waits_for_the_database(void **state) {
    (void)state;
    assert_int_equal(join_armoury(town.anne), REQUEST_DONE);
    rename_table("gear", "away");
    town.anne->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(east, 10, session_result(town.anne->session) != NULL);
    server_stop(east->daemon->server);
    rig_run(east, 7);
    assert_false(east->daemon->server->writer.closing);
    rename_table("away", "gear");
    RUN_UNTIL(east, 60, has_stopped(east));
    assert_true(crystals(also_west(town.anne)) > 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_both, close_both)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(one_name_asked_of_both_at_once_is_given_once),
        TEST(rulings_renames_and_erasures_reach_the_other),
        TEST(levels_and_cups_reach_the_other_and_a_cup_counts_both),
        TEST(progress_on_two_servers_is_neither_doubled_nor_lost),
        TEST(a_member_that_was_taken_for_dead_cannot_write_and_says_so),
        TEST(every_newcomer_hears_in_time_that_the_database_is_away),
        TEST(a_member_stops_without_the_database_and_enters_its_runs_later),
        TEST(a_member_with_unsaved_progress_waits_for_the_database),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
