// Who gives way on a server that is full.
#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static Rig *started(void **state, const char *settings) {
    rig_add_text(*state, "sprint", MODE_RACE, SPRINT);
    rig_add_text(*state, "yard", MODE_RUINS, "S       \n     *X \n");
    rig_configure(*state, settings);
    rig_start(*state);
    return *state;
}

static void crash(Guest *guest, double seconds_ago) {
    link_set_down(guest->link, true);
    rig_run(guest->rig, seconds_ago);
}

static bool is_let_in(Rig *rig, const char *name, const KeyPair *key) {
    Guest *guest = rig_dial(rig, &(GuestDef){.name = name, .key = key});
    RUN_UNTIL(rig, 5, guest_state(guest) != SESSION_CONNECTING);
    return guest_state(guest) == SESSION_ONLINE;
}

static void a_kept_place_is_its_own_players_and_nobody_elses(void **state) {
    Rig *rig = started(state, "max-players = 1");
    Guest *guest = rig_player(rig, "Crashed", "sprint", CLEAN);
    crash(guest, 12);
    assert_false(is_let_in(rig, "Stranger", NULL));
    assert_true(is_let_in(rig, "Crashed", &guest->key));
}

static void a_crashed_player_has_their_seat_in_a_full_room_back(void **state) {
    Rig *rig = started(state, "");
    Guest *guest = NULL;
    for (int32_t i = 0; i < PARTY_MAX; i++) guest = rig_player(rig, "Xylo", "chamber", CLEAN);
    crash(guest, 3);
    Guest *again = rig_connect(rig, &(GuestDef){.name = "Xylo", .key = &guest->key});
    assert_true(guest_join(again, READY, "", guest_game(guest)->info.room));
    assert_int_equal(guest_game(again)->info.slot, guest_game(guest)->info.slot);
}

static void kept_places_count_towards_the_limit_of_their_address(void **state) {
    Rig *rig = started(state, "max-per-address = 2");
    for (int32_t i = 0; i < 3; i++) crash(rig_player(rig, "Hog", "sprint", CLEAN), 11);
    assert_int_equal(session_welcome(rig_connect(rig, &(GuestDef){.name = "Hog"})->session)->players, 2);
}

static void an_idle_player_gives_way_and_a_busy_one_does_not(void **state) {
    Rig *rig = started(state, "max-players = 3");
    Guest *busy[] = {rig_player(rig, "Racer", "sprint", CLEAN), rig_player(rig, "Raider", "yard", CLEAN)},
          *idle = rig_player(rig, "Idle", "sprint", CLEAN);
    idle->held.buttons = BUTTON_DOWN; // under a book
    assert_false(is_let_in(rig, "Early", NULL));
    for (int32_t turn = 0; turn < 4; turn++) {
        busy[0]->held.buttons = busy[1]->held.buttons = turn % 2 == 0 ? BUTTON_UP : BUTTON_DOWN;
        rig_run(rig, 50);
    }
    assert_true(is_let_in(rig, "Newcomer", NULL));
    assert_false(is_let_in(rig, "Another", NULL));
    assert_contains(session_status(idle->session)->why.text, "idle");
    assert_true(guest_state(busy[0]) == SESSION_ONLINE && guest_state(busy[1]) == SESSION_ONLINE);
}

static void a_stopping_server_admits_nobody(void **state) {
    Rig *rig = started(state, "");
    for (int32_t i = 0; i < RIG_MAX_GUESTS - 1; i++)
        rig_player(rig, "Racer", "sprint", (LinkDef){.rtt_ms = 20 + 14 * i});
    server_stop(rig->daemon->server);
    rig_run(rig, 1.5);
    Guest *late = rig_dial(rig, &(GuestDef){.name = "Late"});
    for (int32_t step = 0; step < 720; step++, rig_step(rig))
        assert_true(server_stopped(rig->daemon->server));
    assert_contains(session_status(late->session)->why.text, "stopping");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_kept_place_is_its_own_players_and_nobody_elses),
        rig_test(a_crashed_player_has_their_seat_in_a_full_room_back),
        rig_test(kept_places_count_towards_the_limit_of_their_address),
        rig_test(an_idle_player_gives_way_and_a_busy_one_does_not),
        rig_test(a_stopping_server_admits_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
