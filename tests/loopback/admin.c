// The host's orders, through the real socket.
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/daemon/admin.h"
#include "shared/base/text.h"
#include "shared/games/modes.h"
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

static void an_ipv6_ban_covers_its_network_and_no_ipv4_address(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    assert_true(ORDER(rig, "ban", "[2001:DB8::1]:4000", "first"));
    assert_true(ORDER(rig, "ban", "2001:db8::2", "second"));
    assert_false(ORDER(rig, "ban", "2001:db8::/32"));
    assert_true(ORDER(rig, "ban", "::1"));
    rig_stop(rig);
    rig_start(rig);
    assert_int_equal(state_on_return(rig, NULL), SESSION_ONLINE);
    assert_false(ORDER(rig, "kick", "::1"));
    assert_true(ORDER(rig, "unban", "::/64"));
    assert_true(ORDER(rig, "bans"));
    assert_string_equal(order.out, "2001:db8::/64\tsecond\n");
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
    assert_contains(order.out, "of Rude Name");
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

static void words_that_could_name_two_players_hit_neither(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    Guest *rye = rig_connect(rig, &(GuestDef){.name = "Rye"}),
          *crust = rig_connect(rig, &(GuestDef){.name = "Rye Crust"});
    static const char *const COMMANDS[] = {"ban", "kick", "rename"};
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        assert_false(ORDER(rig, COMMANDS[i], "Rye", "Crust", "spamming"));
        assert_contains(order.out, "Rye Crust");
    }
    assert_true(guest_state(rye) == SESSION_ONLINE && guest_state(crust) == SESSION_ONLINE);
    assert_true(ORDER(rig, "ban", "Rye Crust", "spamming"));
    assert_contains(order.out, "Banned Rye Crust, with the key");
    assert_true(guest_state(rye) == SESSION_ONLINE && guest_state(crust) == SESSION_FAILED);
    assert_true(ORDER(rig, "rename", "Rye", "Spelt"));
    assert_contains(order.out, ", to Spelt.");
    assert_true(ORDER(rig, "kick", "127.0.0.1"));
    assert_string_equal(order.out, "Spelt was connected from there.\nKicked the address 127.0.0.1.\n");
}

static void erasing_a_player_does_not_log_their_name(void **state) {
    Rig *rig = *state;
    champion(rig);
    assert_int_equal(ftruncate(fileno(rig->log), fseek(rig->log, 0, SEEK_SET)), 0);
    assert_true(ORDER(rig, "erase", "Rude Name"));
    assert_contains(order.out, "Erased Rude Name");
    assert_true(rig_logged(rig, "Erased a player"));
    assert_false(rig_logged(rig, "Rude"));
}

static void run_after_dawdling(Guest *guest, double seconds) {
    session_restart(guest->session);
    guest->held.buttons = BUTTON_UP;
    rig_run(guest->rig, seconds);
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(guest->rig, 3, guest_verdict(guest) != NULL);
}

static void only_the_best_replays_are_kept_and_pruning_takes_the_rest(void **state) {
    Rig *rig = *state;
    Guest *guest = champion(rig);
    for (int32_t i = 0; i < 3; i++) run_after_dawdling(guest, 0.4 + 0.1 * i);
    session_ask_replay(guest->session, guest_verdict(guest)->run);
    rig_run(rig, 0.5);
    assert_contains(session_replay_request(guest->session)->why, "not kept");
    run_after_dawdling(guest, 0.2);
    assert_true(ORDER(rig, "verify"));
    assert_contains(order.out, "4 runs verified, 0 failed, 0 from other rules, 1 without a replay");
    assert_true(ORDER(rig, "prune"));
    assert_contains(order.out, "Pruned 1 replays");
    assert_int_equal(guest_board(guest, "sprint", "time")->total, 1);
}

static void a_drain_without_another_server_says_so_and_returns_once_it_is_empty(void **state) {
    Guest *guest = champion(*state);
    assert_true(ORDER(*state, "drain"));
    assert_contains(order.out, "No other server is known");
    assert_contains(order.out, "0 players moved, and 1 had nowhere to go");
    assert_contains(session_status(guest->session)->why.text, "The server has stopped");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_owner_alone_can_ask_who_is_there_and_speak_to_them),
        rig_test(bans_by_key_and_by_address_outlast_a_restart),
        rig_test(an_ipv6_ban_covers_its_network_and_no_ipv4_address),
        rig_test(a_rename_shows_everywhere_and_sticks),
        rig_test(runs_are_verified_removed_and_erased),
        rig_test(words_that_could_name_two_players_hit_neither),
        rig_test(erasing_a_player_does_not_log_their_name),
        rig_test(only_the_best_replays_are_kept_and_pruning_takes_the_rest),
        rig_test(a_drain_without_another_server_says_so_and_returns_once_it_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
