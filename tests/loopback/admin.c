// The host's orders, through the real socket.
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "server/admin.h"
#include "shared/base/text.h"
#include "tests/loopback/rig.h"

static struct {
    const char *folder;
    char **words;
    atomic_bool done;
    bool good;
    char out[4096];
    Error error;
} order;

static void *request(void *unused) {
    int count = 0;
    while (order.words[count] != NULL) count++;
    FILE *out = fmemopen(order.out, sizeof order.out, "w");
    order.good = admin_request(order.folder, count, order.words, out, &order.error);
    fclose(out);
    order.done = true;
    return unused;
}

static bool give(Rig *rig, const char **words) {
    order.folder = rig->data.text;
    order.words = (char **)words;
    order.done = false;
    order.out[0] = '\0';
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, request, NULL), 0);
    RUN_UNTIL(rig, 120, (os_sleep_us(1000), order.done));
    pthread_join(thread, NULL);
    rig_run(rig, 0.2);
    return order.good;
}

#define ORDER(rig, ...) give(rig, (const char *[]){__VA_ARGS__, NULL})

static Guest *champion(Rig *rig) {
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_start(rig);
    Guest *guest = rig_player(rig, "Rude Name", "sprint", CLEAN);
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, guest_verdict(guest) != NULL);
    return guest;
}

static SessionState state_on_return(Rig *rig, const Guest *earlier) {
    Guest *guest =
        rig_dial(rig, &(GuestDef){.name = "Someone Else", .key = earlier != NULL ? &earlier->key : NULL});
    RUN_UNTIL(rig, 5, guest_state(guest) != SESSION_CONNECTING);
    return guest_state(guest);
}

static void the_owner_alone_can_ask_who_is_there_and_speak_to_them(void **state) {
    Rig *rig = *state;
    Guest *guest = champion(rig);
    struct stat status;
    assert_int_equal(stat(path_join(rig->data.text, ADMIN_SOCKET).text, &status), 0);
    assert_int_equal(status.st_mode & 077, 0);
    assert_true(ORDER(rig, "status"));
    assert_contains(order.out, "players  1 of 256");
    assert_true(ORDER(rig, "players"));
    assert_contains(order.out, "Rude Name\t127.0.0.1");
    assert_true(ORDER(rig, "say", "Closing", "at", "ten"));
    assert_true(guest_heard(guest, "Closing at ten"));
    assert_false(ORDER(rig, "kick", "Nobody"));
    assert_contains(order.error.text, "no player");
    assert_true(ORDER(rig, "kick", "rude name", "be", "kind"));
    assert_contains(session_status(guest->session)->why.text, "be kind");
    assert_int_equal(state_on_return(rig, guest), SESSION_ONLINE);
}

static void bans_by_key_and_by_address_outlast_a_restart(void **state) {
    Rig *rig = *state;
    Guest *guest = champion(rig);
    assert_true(ORDER(rig, "ban", "Rude Name", "spam"));
    assert_contains(session_status(guest->session)->why.text, "banned from this server: spam");
    rig_stop(rig);
    rig_start(rig);
    assert_int_equal(state_on_return(rig, guest), SESSION_FAILED);
    assert_int_equal(state_on_return(rig, NULL), SESSION_ONLINE);
    assert_true(ORDER(rig, "ban", "127.0.0.1"));
    assert_true(ORDER(rig, "unban", key_to_text(&guest->key.public_key).text));
    assert_true(ORDER(rig, "bans"));
    assert_string_equal(order.out, "127.0.0.1\t\n");
    assert_int_equal(state_on_return(rig, NULL), SESSION_FAILED);
    assert_true(ORDER(rig, "unban", "127.0.0.1"));
    assert_int_equal(state_on_return(rig, guest), SESSION_ONLINE);
}

static void a_rename_shows_everywhere_and_sticks(void **state) {
    Rig *rig = *state;
    Guest *guest = champion(rig);
    assert_true(ORDER(rig, "rename", "Rude Name", "Polite", "Name"));
    assert_string_equal(guest_game(guest)->roster.members[0].name, "Polite Name");
    assert_string_equal(guest_board(guest, "sprint", "time")->rows[0].name, "Polite Name");
    guest_quit(guest);
    assert_int_equal(state_on_return(rig, guest), SESSION_ONLINE);
    assert_string_equal(session_welcome(rig->guests[1]->session)->name, "Polite Name");
}

static void runs_are_verified_removed_and_erased(void **state) {
    Rig *rig = *state;
    Guest *guest = champion(rig), *visitor = rig_connect(rig, &(GuestDef){.name = "Visitor"});
    assert_true(ORDER(rig, "verify"));
    assert_contains(order.out, "1 runs verified, 0 failed");
    ShortText run = id_to_text(guest_verdict(guest)->run);
    assert_true(ORDER(rig, "remove-run", run.text));
    assert_false(ORDER(rig, "remove-run", run.text));
    assert_int_equal(guest_board(visitor, "sprint", "time")->total, 0);
    session_restart(guest->session);
    RUN_UNTIL(rig, 3, guest_verdict(guest) != NULL);
    assert_true(ORDER(rig, "erase", "Rude Name"));
    assert_int_equal(guest_state(guest), SESSION_FAILED);
    assert_int_equal(guest_board(visitor, "sprint", "time")->total, 0);
    assert_string_equal(session_welcome(rig_connect(rig, &(GuestDef){.name = "Rude Name"})->session)->name,
                        "Rude Name");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_owner_alone_can_ask_who_is_there_and_speak_to_them),
        rig_test(bans_by_key_and_by_address_outlast_a_restart),
        rig_test(a_rename_shows_everywhere_and_sticks),
        rig_test(runs_are_verified_removed_and_erased),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
