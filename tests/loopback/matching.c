// Which room a player is given when they name none, and when they come back.
#include <string.h>

#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static const char YARD[] = "S                  \n                *X \n";

static Rig *started(void **state, const char *settings) {
    rig_add_text(*state, "street", MODE_RACE, SPRINT);
    rig_add_text(*state, "yard", MODE_RUINS, YARD);
    rig_configure(*state, settings);
    rig_start(*state);
    return *state;
}

static bool together(const Guest *a, const Guest *b) {
    return strcmp(guest_game(a)->info.room, guest_game(b)->info.room) == 0;
}

static void an_idle_lobby_keeps_no_ready_player_waiting(void **state) {
    Rig *rig = started(state, "");
    Guest *idler = rig_connect(rig, &(GuestDef){.name = "Idler"});
    assert_true(guest_join(idler, (JoinMessage){.mode = -1}, "street", ""));
    Guest *keen = rig_player(rig, "Keen", "street", CLEAN);
    assert_false(together(idler, keen));
}

static void an_old_raid_takes_friends_by_name_but_no_strangers(void **state) {
    Rig *rig = started(state, "");
    Guest *first = rig_player(rig, "First", "yard", CLEAN);
    rig_run(rig, 61);
    assert_false(together(first, rig_player(rig, "Stranger", "yard", CLEAN)));
    Guest *friend = rig_connect(rig, &(GuestDef){.name = "Friend"});
    assert_true(guest_join(friend, READY, "yard", guest_game(first)->info.room));
    assert_true(together(first, friend));
}

static void bots_that_would_unrank_a_raid_are_kept_out_of_it(void **state) {
    Rig *rig = started(state, "");
    Guest *person = rig_player(rig, "Person", "yard", CLEAN);
    Guest *bot = rig_connect(rig, &(GuestDef){.name = "Bot", .bot = true});
    assert_true(guest_join(bot, READY, "yard", ""));
    assert_false(together(person, bot));
    assert_false(guest_join(bot, READY, "yard", guest_game(person)->info.room));
    assert_contains(session_join_request(bot->session)->why, "beside a bot");
}

static void after_a_reload_newcomers_get_the_new_level(void **state) {
    Rig *rig = started(state, "");
    Guest *old = rig_player(rig, "Old", "street", CLEAN);
    old->held.buttons = BUTTON_LEFT; // a run under way keeps its level
    rig_run(rig, 4);
    rig_add_text(rig, "street", MODE_RACE, " S  F \n######\n");
    daemon_reload(rig->daemon);
    rig_run(rig, 1);
    Guest *fresh = rig_player(rig, "Fresh", "street", CLEAN);
    assert_int_not_equal(guest_game(fresh)->level->hash, guest_game(old)->level->hash);
}

static void after_a_restart_players_return_to_their_own_kind_of_game(void **state) {
    Rig *rig = started(state, "");
    Guest *racer = rig_player(rig, "Racer", "street", CLEAN);
    Guest *host = rig_connect(rig, &(GuestDef){.name = "Host"}),
          *guest = rig_connect(rig, &(GuestDef){.name = "Guest"});
    assert_true(guest_join(host, (JoinMessage){.mode = MODE_SCRAMBLE}, "street", "Duel"));
    assert_true(guest_join(guest, READY, "", "Duel"));
    guest_quit(host);
    rig_stop(rig);
    link_set_down(racer->link, true);
    link_set_down(guest->link, true);
    rig_start(rig);
    Guest *newcomer = rig_player(rig, "Newcomer", "yard", CLEAN);
    link_set_down(racer->link, false);
    link_set_down(guest->link, false);
    RUN_UNTIL(rig, 15, guest_state(racer) == SESSION_ONLINE && guest_state(guest) == SESSION_ONLINE);
    rig_run(rig, 1);
    assert_false(together(racer, newcomer));
    assert_int_equal(guest_game(racer)->info.mode, MODE_RACE);
    assert_int_equal(guest_game(guest)->info.mode, MODE_SCRAMBLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(an_idle_lobby_keeps_no_ready_player_waiting),
        rig_test(an_old_raid_takes_friends_by_name_but_no_strangers),
        rig_test(bots_that_would_unrank_a_raid_are_kept_out_of_it),
        rig_test(after_a_reload_newcomers_get_the_new_level),
        rig_test(after_a_restart_players_return_to_their_own_kind_of_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
