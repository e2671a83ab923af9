// Buying at the camp: the server decides, and the database has it before the player is told.
#include <signal.h>
#include <sqlite3.h>

#include "server/core/state.h"
#include "shared/games/ruins/wares.h"
#include "shared/net/enet/udp.h"
#include "tests/loopback/os_program.h"
#include "tests/loopback/rig.h"

enum { SAVINGS = 100 };

static const Loadout *saved(const Guest *guest) {
    return &session_welcome(guest->session)->gear;
}

static Guest *saver(Rig *rig) {
    rig_add_text(rig, "vault", MODE_RUINS, "########\n#S  * X#\n########\n");
    rig_start(rig);
    Guest *guest = rig_connect(rig, &(GuestDef){.name = "Saver"});
    Client *client = rig->daemon->server->clients.first;
    account_set_gear(client->account, &(Loadout){.weapons = 1 << WEAPON_PISTOL, .crystals = SAVINGS});
    account_tell_gear(client);
    RUN_UNTIL(rig, 1, saved(guest)->crystals == SAVINGS);
    return guest;
}

static const SessionRequest *answer(Guest *guest) {
    const SessionRequest *request = session_purchase_request(guest->session);
    RUN_UNTIL(guest->rig, 60, (os_sleep_us(500), request->state != REQUEST_WAITING));
    return request;
}

// Gives the refusal, or "".
static const char *buy(Guest *guest, int32_t ware) {
    session_buy(guest->session, ware);
    return answer(guest)->state == REQUEST_DONE ? "" : answer(guest)->why;
}

static void a_purchase_outlasts_a_restart_and_is_carried_into_a_raid(void **state) {
    Rig *rig = *state;
    Guest *guest = saver(rig);
    assert_string_equal(buy(guest, WARE_CROISSANT), "");
    assert_string_equal(buy(guest, WARE_WARM_LOAF), "");
    assert_contains(buy(guest, WARE_WARM_LOAF), "already");
    assert_contains(buy(guest, WARE_LAUNCHER), "costs 100 crystals, and you have 30");
    assert_contains(buy(guest, WARE_COUNT), "does not sell");
    rig_stop(rig);
    rig_start(rig);
    guest = rig_connect(rig, &(GuestDef){.name = "Saver", .key = &guest->key});
    assert_true(guest_join(guest, READY, "vault", ""));
    RUN_UNTIL(rig, 5, player_active(guest_player(guest)));
    const Loadout *gear = &ruins_state(guest_world(guest))->raiders[0].gear;
    assert_true(gear->crystals == 30 && ware_owned(gear, WARE_CROISSANT) && ware_owned(gear, WARE_WARM_LOAF));
}

static void two_connections_cannot_spend_the_same_crystals(void **state) {
    Rig *rig = *state;
    Guest *first = saver(rig), *second = rig_connect(rig, &(GuestDef){.name = "Saver", .key = &first->key});
    session_buy(first->session, WARE_TORCH);
    session_buy(second->session, WARE_CROSSBOW);
    assert_int_equal((answer(first)->state == REQUEST_DONE) + (answer(second)->state == REQUEST_DONE), 1);
    rig_run(rig, 0.2);
    assert_memory_equal(saved(first), saved(second), sizeof(Loadout));
    Ware got = ware_owned(saved(first), WARE_TORCH) ? WARE_TORCH : WARE_CROSSBOW;
    assert_int_equal(saved(first)->crystals, SAVINGS - ware_price(got));
    assert_contains(buy(second, got == WARE_TORCH ? WARE_CROSSBOW : WARE_TORCH), "costs");
}

static void a_party_buys_before_and_after_a_raid_but_not_in_it(void **state) {
    Rig *rig = *state;
    Guest *guest = saver(rig), *twin = rig_connect(rig, &(GuestDef){.name = "Saver", .key = &guest->key});
    assert_true(guest_join(guest, (JoinMessage){.mode = -1, .character = -1}, "vault", "Camp"));
    assert_string_equal(buy(guest, WARE_SALTS), "");
    assert_contains(buy(twin, WARE_CROISSANT), "elsewhere");
    session_set_ready(guest->session, true);
    RUN_UNTIL(rig, 5, player_active(guest_player(guest)));
    assert_contains(buy(guest, WARE_CROISSANT), "Finish or leave");
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 10, guest_verdict(guest) != NULL);
    guest->held.buttons = 0;
    assert_string_equal(buy(guest, WARE_CROISSANT), "");
    rig_run(rig, 1);
    session_vote(guest->session, "vault");
    RUN_UNTIL(rig, 5, player_active(guest_player(guest)));
    const Loadout *gear = &ruins_state(guest_world(guest))->raiders[0].gear;
    assert_true(ware_owned(gear, WARE_SALTS) && ware_owned(gear, WARE_CROISSANT));
    assert_int_equal(gear->crystals, SAVINGS + 1 - ware_price(WARE_SALTS) - ware_price(WARE_CROISSANT));
}

static void travel(Guest *party[2], const char *level, Mode mode) {
    for (int i = 0; i < 2; i++) session_vote(party[i]->session, level);
    RUN_UNTIL(party[0]->rig, 20,
              guest_game(party[0])->info.mode == mode && player_active(guest_player(party[0])) &&
                  guest_game(party[1])->info.mode == mode && player_active(guest_player(party[1])));
}

static void a_party_goes_down_equal_and_comes_back_with_all_that_it_had(void **state) {
    Rig *rig = *state;
    Guest *party[2] = {saver(rig), rig_connect(rig, &(GuestDef){.name = "Newcomer"})};
    assert_string_equal(buy(party[0], WARE_CROISSANT), "");
    assert_string_equal(buy(party[0], WARE_WARM_LOAF), "");
    for (int i = 0; i < 2; i++) assert_true(guest_join(party[i], READY, "vault", "Camp"));
    RUN_UNTIL(rig, 5, player_active(guest_player(party[1])));
    travel(party, "descent", MODE_DESCENT);
    const Raider *raiders = ruins_state(guest_world(party[0]))->raiders;
    assert_memory_equal(&raiders[0].gear, &raiders[1].gear, sizeof(Loadout));
    assert_false(ware_owned(&raiders[0].gear, WARE_CROISSANT) ||
                 ware_owned(&raiders[0].gear, WARE_WARM_LOAF));

    travel(party, "vault", MODE_RUINS);
    party[0]->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 10, guest_verdict(party[0]) != NULL && saved(party[0])->crystals == 31);
    assert_true(ware_owned(saved(party[0]), WARE_CROISSANT) && ware_owned(saved(party[0]), WARE_WARM_LOAF));
}

static void a_party_has_a_minute_to_shop_until_most_have_voted(void **state) {
    Rig *rig = *state;
    Guest *party[3] = {saver(rig), rig_connect(rig, &(GuestDef){.name = "Two"}),
                       rig_connect(rig, &(GuestDef){.name = "Three"})};
    for (int i = 0; i < 3; i++) assert_true(guest_join(party[i], READY, "vault", "Camp"));
    party[0]->held.buttons = BUTTON_RIGHT;
    const RosterMessage *roster = &guest_game(party[0])->roster;
    RUN_UNTIL(rig, 10, roster->vote_seconds > 0);
    session_vote(party[1]->session, "vault");
    rig_run(rig, 1);
    assert_in_range(roster->vote_seconds, 55, 60);
    session_vote(party[2]->session, "vault");
    rig_run(rig, 1);
    assert_in_range(roster->vote_seconds, 15, 20);
}

static void nothing_is_confirmed_while_the_database_is_locked(void **state) {
    Rig *rig = *state;
    Guest *guest = saver(rig);
    sqlite3 *other;
    assert_int_equal(sqlite3_open(path_join(rig->data.text, STORE_FILE).text, &other), SQLITE_OK);
    sqlite3_busy_timeout(other, 5000);
    assert_int_equal(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    session_buy(guest->session, WARE_SALTS);
    rig_run(rig, 0.5);
    assert_int_equal(session_purchase_request(guest->session)->state, REQUEST_WAITING);
    assert_int_equal(saved(guest)->crystals, SAVINGS);
    assert_contains(buy(guest, WARE_CROISSANT), "still being saved");
    sqlite3_close(other);
    RUN_UNTIL(rig, 60,
              (os_sleep_us(2000), ware_owned(saved(guest), WARE_SALTS))); // the retry is on the real clock
    assert_int_equal(saved(guest)->crystals, SAVINGS - ware_price(WARE_SALTS));
}

// This one needs a process to kill, and so the real clock.
static void a_confirmed_purchase_survives_a_killed_server(void **state) {
    Rig *rig = *state;
    Guest *guest = saver(rig);
    guest_quit(guest);
    rig_stop(rig);
    ServerProcess process = server_process_start(rig->data.text, rig->levels.text);
    Session *session = session_create(&(SessionDef){.connect = udp_connect,
                                                    .server = process.address,
                                                    .key = guest->key,
                                                    .name = "Saver",
                                                    .scratch = rig->scratch},
                                      os_now_us());
    const SessionRequest *request = session_purchase_request(session);
    for (int32_t polls = 0; polls < 20000 && request->state <= REQUEST_WAITING; polls++, os_sleep_us(1000)) {
        session_update(session, os_now_us(), NULL, NULL);
        if (session_welcome(session) != NULL && request->state == REQUEST_NONE)
            session_buy(session, WARE_POUCHES);
    }
    assert_int_equal(server_process_end(&process, SIGKILL), 128 + SIGKILL);
    assert_int_equal(request->state, REQUEST_DONE);
    session_destroy(session);

    rig_start(rig);
    guest = rig_connect(rig, &(GuestDef){.name = "Saver", .key = &guest->key});
    assert_true(ware_owned(saved(guest), WARE_POUCHES));
    assert_int_equal(saved(guest)->crystals, SAVINGS - ware_price(WARE_POUCHES));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_party_goes_down_equal_and_comes_back_with_all_that_it_had),
        rig_test(a_purchase_outlasts_a_restart_and_is_carried_into_a_raid),
        rig_test(two_connections_cannot_spend_the_same_crystals),
        rig_test(a_party_buys_before_and_after_a_raid_but_not_in_it),
        rig_test(a_party_has_a_minute_to_shop_until_most_have_voted),
        rig_test(nothing_is_confirmed_while_the_database_is_locked),
        rig_test(a_confirmed_purchase_survives_a_killed_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
