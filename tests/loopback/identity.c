// Names, keys and passwords.
#include <stdio.h>
#include <string.h>

#include "server/store/store.h"
#include "tests/loopback/rig.h"

static const char *why_refused(Rig *rig, const GuestDef *def, SessionState state) {
    Guest *guest = rig_dial(rig, def);
    RUN_UNTIL(rig, 15, guest_state(guest) != SESSION_CONNECTING);
    assert_int_equal(guest_state(guest), state);
    return session_status(guest->session)->why.text;
}

static const WelcomeMessage *welcome_of(Rig *rig, const char *name, const KeyPair *key) {
    return session_welcome(rig_connect(rig, &(GuestDef){.name = name, .key = key})->session);
}

static void a_name_belongs_to_the_first_key_that_used_it(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    KeyPair owner = key_generate();
    assert_string_equal(welcome_of(rig, "Ame\xcc\x81lie", &owner)->name, "Amélie");
    guest_quit(rig->guests[0]);
    rig_stop(rig);
    rig_start(rig);
    const WelcomeMessage *second = welcome_of(rig, "ＡMÉLIE", NULL);
    assert_contains(second->name, "ＡMÉLIE#");
    assert_contains(second->note, "Another player owns");
    assert_string_equal(welcome_of(rig, "amélie", &owner)->name, "amélie");
}

static void of_two_who_ask_for_a_name_at_once_one_gets_it(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    Guest *a = rig_dial(rig, &(GuestDef){.name = "Same"}), *b = rig_dial(rig, &(GuestDef){.name = "Same"});
    RUN_UNTIL(rig, 2, guest_state(a) == SESSION_ONLINE && guest_state(b) == SESSION_ONLINE);
    assert_int_equal((strcmp(session_welcome(a->session)->name, "Same") == 0) +
                         (strcmp(session_welcome(b->session)->name, "Same") == 0),
                     1);
}

static void assert_named(Rig *rig, const char *asked, const KeyPair *key, const char *given) {
    KeyPair used = key != NULL ? *key : key_generate();
    char wanted[NAME_SIZE];
    snprintf(wanted, sizeof wanted, "%s%.4s", given,
             strchr(given, '#') != NULL ? key_to_text(&used.public_key).text : "");
    assert_string_equal(welcome_of(rig, asked, &used)->name, wanted);
}

static void a_name_that_poses_or_looks_like_anothers_is_tagged(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    assert_named(rig, "The host", NULL, "The host#");
    assert_named(rig, "--help", NULL, "help#");
    assert_named(rig, "10.0.0.7", NULL, "10.0.0.7#");
    assert_named(rig, "Вера", NULL, "Вера");
    assert_named(rig, "Ψωμί", NULL, "Ψωμί");
    assert_named(rig, "Bepa", NULL, "Bepa#");
    Guest *a = rig_dial(rig, &(GuestDef){.name = "Rye"}), *b = rig_dial(rig, &(GuestDef){.name = "R\u0443e"});
    RUN_UNTIL(rig, 2, guest_state(a) == SESSION_ONLINE && guest_state(b) == SESSION_ONLINE);
    assert_true(text_contains(session_welcome(a->session)->name, "#") !=
                text_contains(session_welcome(b->session)->name, "#"));
}

static void stored_names_stay_their_owners_and_are_protected(void **state) {
    Rig *rig = *state;
    const Name STORED[] = {{"Rye", "rye"},
                           {"R\u0443e", "r\u0443e"},
                           {"Server", "server"},
                           {"Маша", "маша"}}; // as 0.1.0 folded them
    KeyPair owners[COUNT_OF(STORED)];
    Error error;
    assert_true(os_make_folder(rig->data.text, &error));
    Store *store = store_open(rig->data.text, STORE_OWNER, &error);
    for (int32_t i = 0; i < COUNT_OF(STORED); i++) {
        owners[i] = key_generate();
        assert_true(store_visit(store, &owners[i].public_key, STORED[i].shown, &STORED[i], &error));
    }
    store_close(store);
    rig_start(rig);
    assert_named(rig, "Ry\u0435", NULL, "Ry\u0435#");
    assert_named(rig, "Maшa", NULL, "Maшa#");
    assert_named(rig, "Ryes", NULL, "Ryes");
    assert_named(rig, "Mаша", &owners[3], "Mаша"); // like their own
    for (int32_t i = 0; i < COUNT_OF(STORED); i++)
        assert_named(rig, STORED[i].shown, &owners[i], STORED[i].shown);
}

static void a_name_that_hides_something_is_refused(void **state) {
    rig_start(*state);
    assert_contains(why_refused(*state, &(GuestDef){.name = "Ad\xe2\x80\x8bmin"}, SESSION_FAILED),
                    "invisible");
    assert_contains(why_refused(*state, &(GuestDef){.name = "Two\nlines"}, SESSION_FAILED), "control");
    assert_contains(why_refused(*state, &(GuestDef){.name = "Ada#1234"}, SESSION_FAILED), "'#'");
}

static void a_server_with_another_key_is_not_trusted(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    Guest *first = rig_connect(rig, &(GuestDef){.name = "Careful"});
    PublicKey known = session_status(first->session)->server_key;
    guest_quit(first);
    rig_stop(rig);
    rig_start(rig);
    guest_quit(rig_connect(rig, &(GuestDef){.name = "Careful", .known_server_key = &known}));
    rig_stop(rig);
    assert_int_equal(remove(path_join(rig->data.text, "server.key").text), 0);
    rig_start(rig);
    assert_contains(
        why_refused(rig, &(GuestDef){.name = "Wary", .known_server_key = &known}, SESSION_KEY_CHANGED),
        "key");
    assert_false(key_equal(&session_status(rig->guests[2]->session)->server_key, &known));
    assert_false(rig_logged(rig, "Wary"));
}

static void a_password_keeps_out_players_and_visitors(void **state) {
    Rig *rig = *state;
    rig_configure(rig, "password = open sesame\nmotd = Members only");
    rig_start(rig);
    assert_contains(why_refused(rig, &(GuestDef){.name = "None"}, SESSION_NEEDS_PASSWORD),
                    "needs a password");
    assert_contains(
        why_refused(rig, &(GuestDef){.name = "Near", .password = "open sesam"}, SESSION_NEEDS_PASSWORD),
        "not this server's");
    Guest *visitor = rig_connect(rig, &(GuestDef){.name = ""});
    assert_true(session_welcome(visitor->session)->locked &&
                session_welcome(visitor->session)->motd[0] == '\0');
    assert_null(guest_board(visitor, "chamber", ""));
    Guest *member = rig_connect(rig, &(GuestDef){.name = "Member", .password = "open sesame"});
    assert_string_equal(session_welcome(member->session)->motd, "Members only");
    assert_false(rig_logged(rig, "sesam"));
}

static void a_full_server_and_an_absent_one_are_told_apart(void **state) {
    Rig *rig = *state;
    rig_configure(rig, "max-players = 1");
    rig_start(rig);
    Guest *first = rig_connect(rig, &(GuestDef){.name = "First"});
    assert_contains(why_refused(rig, &(GuestDef){.name = "Second"}, SESSION_FAILED), "full");
    assert_int_equal(welcome_of(rig, "", NULL)->players, 1);
    guest_quit(first);
    rig_stop(rig);
    assert_contains(why_refused(rig, &(GuestDef){.name = "Third"}, SESSION_FAILED),
                    "No answer from 127.0.0.1");
}

static void one_address_gets_only_so_many_connections(void **state) {
    rig_configure(*state, "max-per-address = 1");
    rig_start(*state);
    rig_connect(*state, &(GuestDef){.name = "First"});
    assert_contains(why_refused(*state, &(GuestDef){.name = "Second"}, SESSION_FAILED), "address");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_name_belongs_to_the_first_key_that_used_it),
        rig_test(of_two_who_ask_for_a_name_at_once_one_gets_it),
        rig_test(a_name_that_poses_or_looks_like_anothers_is_tagged),
        rig_test(stored_names_stay_their_owners_and_are_protected),
        rig_test(a_name_that_hides_something_is_refused),
        rig_test(a_server_with_another_key_is_not_trusted),
        rig_test(a_password_keeps_out_players_and_visitors),
        rig_test(a_full_server_and_an_absent_one_are_told_apart),
        rig_test(one_address_gets_only_so_many_connections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
