// Lobbies, votes, private rooms, chat and spectators.
#include <string.h>

#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static Rig *started(void **state, const char *settings) {
    rig_add_text(*state, "one", MODE_RACE, SPRINT);
    rig_add_text(*state, "two", MODE_RACE, " S  F \n######\n");
    rig_configure(*state, settings);
    rig_start(*state);
    return *state;
}

static Guest *named(Rig *rig, const char *name) {
    return rig_connect(rig, &(GuestDef){.name = name});
}

static bool plays(const Guest *guest, const char *level) {
    return strcmp(guest_game(guest)->info.level_id, level) == 0;
}

static void a_lobby_waits_for_everyone_and_then_counts_down(void **state) {
    Rig *rig = started(state, "");
    Guest *host = named(rig, "Host"), *friend = named(rig, "Friend");
    assert_true(guest_join(host, (JoinMessage){.mode = -1}, "one", "Kitchen"));
    assert_true(guest_join(friend, READY, "two", "KITCHEN"));
    friend->held.buttons = BUTTON_RIGHT;
    rig_run(rig, 1);
    assert_true(plays(friend, "one"));
    assert_int_equal(guest_game(friend)->roster.phase, PHASE_LOBBY);
    session_set_ready(host->session, true);
    rig_run(rig, 2.5);
    assert_in_range(guest_game(friend)->countdown_ticks, 1, TICKS_PER_SECOND);
    assert_int_equal(guest_world(friend)->head.tick, 0);
    RUN_UNTIL(rig, 3, guest_verdict(friend) != NULL);

    Guest *latecomer = rig_player(rig, "Late", "one", CLEAN);
    latecomer->held.buttons = BUTTON_RIGHT;
    assert_int_equal(guest_game(latecomer)->roster.count, 3);
    RUN_UNTIL(rig, 1.5, guest_verdict(latecomer) != NULL);
}

static void the_vote_chooses_the_next_level(void **state) {
    Rig *rig = started(state, "");
    Guest *a = rig_player(rig, "A", "one", CLEAN), *b = rig_player(rig, "B", "one", CLEAN),
          *c = rig_player(rig, "C", "one", CLEAN);
    session_vote(a->session, "nowhere");
    RUN_UNTIL(rig, 1, guest_heard(a, "cannot play"));
    session_vote(a->session, "two");
    rig_run(rig, 25);
    assert_true(plays(c, "one")); // one in three cannot cut the others' runs short
    session_vote(b->session, "two");
    rig_run(rig, 15);
    assert_in_range(guest_game(c)->roster.vote_seconds, 4, 6);
    session_vote(c->session, "one");
    RUN_UNTIL(rig, 1, plays(c, "two") && guest_game(c)->roster.phase == PHASE_COUNTDOWN);
}

static void without_votes_a_room_follows_the_rotation(void **state) {
    Rig *rig = started(state, "rotation = one, two");
    Guest *a = rig_player(rig, "A", "one", CLEAN), *b = rig_player(rig, "B", "one", CLEAN);
    a->held.buttons = b->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 25, plays(a, "two"));
    RUN_UNTIL(rig, 30, plays(b, "one"));
}

static void one_vote_in_three_does_not_override_the_rotation(void **state) {
    Rig *rig = started(state, "rotation = one, two");
    Guest *guests[3];
    for (int32_t i = 0; i < COUNT_OF(guests); i++) {
        guests[i] = rig_player(rig, "Racer", "one", CLEAN);
        guests[i]->held.buttons = BUTTON_RIGHT;
    }
    session_vote(guests[0]->session, "paris/04-seine");
    RUN_UNTIL(rig, 25, !plays(guests[0], "one"));
    assert_true(plays(guests[0], "two"));
    session_vote(guests[0]->session, "paris/04-seine");
    session_vote(guests[1]->session, "paris/04-seine");
    RUN_UNTIL(rig, 25, !plays(guests[0], "two"));
    assert_true(plays(guests[0], "paris/04-seine"));
}

static void a_vote_in_the_lobby_makes_nobody_ready(void **state) {
    Rig *rig = started(state, "");
    Guest *host = named(rig, "Host");
    assert_true(guest_join(host, (JoinMessage){.mode = -1}, "one", "Kitchen"));
    session_vote(host->session, "two");
    rig_run(rig, 1);
    assert_true(plays(host, "two"));
    assert_int_equal(guest_game(host)->roster.phase, PHASE_LOBBY);
}

static void a_private_room_is_unlisted_and_opens_to_its_code(void **state) {
    Rig *rig = started(state, "");
    Guest *host = named(rig, "Host"), *stranger = named(rig, "Stranger"), *friend = named(rig, "Friend");
    assert_true(guest_join(host, (JoinMessage){.mode = -1, .secret = true}, "one", ""));
    const char *code = guest_game(host)->info.room;
    assert_true(guest_join(stranger, READY, "one", ""));
    assert_int_equal(guest_game(stranger)->roster.count, 1);
    session_ask_rooms(friend->session);
    RUN_UNTIL(rig, 1, session_rooms(friend->session) != NULL);
    assert_int_equal(session_rooms(friend->session)->count, 1);
    assert_string_equal(session_rooms(friend->session)->rooms[0].name, guest_game(stranger)->info.room);
    assert_false(guest_join(friend, (JoinMessage){.mode = -1, .existing = true}, "", "WRONG"));
    assert_true(guest_join(friend, (JoinMessage){.mode = -1, .existing = true}, "", code));
    assert_int_equal(guest_game(friend)->roster.count, 2);
    assert_false(rig_logged(rig, code));
}

static void a_join_that_cannot_be_is_refused_with_the_reason(void **state) {
    Guest *guest = named(started(state, ""), "Guest");
    const SessionRequest *request = session_join_request(guest->session);
    assert_false(guest_join(guest, READY, "three", ""));
    assert_contains(request->why, "no level 'three'");
    assert_false(guest_join(guest, (JoinMessage){.mode = MODE_RUINS}, "one", ""));
    assert_contains(request->why, "race level");
    Level *level = level_from_text(MODE_RACE, SPRINT);
    session_practise(guest->session, level, 0);
    level_free(level);
    RUN_UNTIL(guest->rig, 1, request->state == REQUEST_REFUSED);
    assert_contains(request->why, "only its own");
}

static void ones_own_server_plays_any_level_unranked(void **state) {
    ((Rig *)*state)->source.solo = true;
    Guest *guest = named(started(state, ""), "Maker");
    Level *level = level_from_text(MODE_RACE, SPRINT);
    session_practise(guest->session, level, 0);
    level_free(level);
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(guest->rig, 3, session_result(guest->session) != NULL);
    assert_int_equal(guest_verdict(guest)->verdict, VERDICT_UNRANKED);
    assert_int_equal(guest_board(guest, "one", "time")->total, 0);
}

static void chat_reaches_the_room_as_plain_text(void **state) {
    Rig *rig = started(state, "");
    Guest *a = rig_player(rig, "Aiko", "one", CLEAN), *b = rig_player(rig, "B", "one", CLEAN),
          *elsewhere = rig_player(rig, "C", "two", CLEAN);
    session_say(a->session, "パン %s\x1b[2J\n");
    ChatMessage line;
    RUN_UNTIL(rig, 1, session_next_chat(b->session, &line));
    assert_string_equal(line.name, "Aiko");
    assert_string_equal(line.text, "パン %s?[2J?");
    rig_run(rig, 0.2);
    assert_false(session_next_chat(elsewhere->session, &line));
}

static void a_majority_votes_a_player_out_for_good(void **state) {
    Rig *rig = started(state, "");
    Guest *a = rig_player(rig, "A", "one", CLEAN), *b = rig_player(rig, "B", "one", CLEAN),
          *pest = rig_player(rig, "Pest", "one", CLEAN);
    Guest *twin = rig_connect(rig, &(GuestDef){.name = "A", .key = &a->key});
    assert_true(guest_join(twin, READY, "one", ""));
    int32_t slot = guest_game(pest)->info.slot;
    session_vote_kick(a->session, slot);
    session_vote_kick(twin->session, slot);
    rig_run(rig, 0.5);
    assert_non_null(session_game(pest->session));
    session_vote_kick(b->session, slot);
    RUN_UNTIL(rig, 1, session_game(pest->session) == NULL);
    assert_false(guest_join(pest, READY, "one", guest_game(a)->info.room));
    assert_contains(session_join_request(pest->session)->why, "voted you out");
}

static void a_player_voted_out_while_away_learns_of_it(void **state) {
    Rig *rig = started(state, "");
    Guest *stayer = rig_player(rig, "Stayer", "one", CLEAN), *away = rig_player(rig, "Away", "one", CLEAN);
    link_set_down(away->link, true);
    rig_run(rig, 15);
    session_vote_kick(stayer->session, guest_game(away)->info.slot);
    rig_run(rig, 1);
    link_set_down(away->link, false);
    RUN_UNTIL(rig, 10, session_game(away->session) == NULL);
    assert_contains(session_join_request(away->session)->why, "voted you out");
}

static void a_spectator_follows_a_racer_without_taking_part(void **state) {
    Rig *rig = started(state, "");
    Guest *racer = rig_player(rig, "Racer", "one", CLEAN), *fan = named(rig, "Fan");
    assert_true(
        guest_join(fan, (JoinMessage){.mode = -1, .spectate = true}, "", guest_game(racer)->info.room));
    racer->held.buttons = fan->held.buttons = BUTTON_RIGHT;
    rig_run(rig, 2);
    assert_true(guest_sees(fan, "Racer")->own && rig->scene.focus_x > 11 * TILE_PX);
    assert_int_equal(guest_world(fan)->head.loot, 1);
    assert_int_equal(guest_game(racer)->roster.count, 1);
    assert_int_equal(guest_game(racer)->roster.spectators, 1);
    assert_null(session_result(fan->session));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_lobby_waits_for_everyone_and_then_counts_down),
        rig_test(the_vote_chooses_the_next_level),
        rig_test(without_votes_a_room_follows_the_rotation),
        rig_test(one_vote_in_three_does_not_override_the_rotation),
        rig_test(a_vote_in_the_lobby_makes_nobody_ready),
        rig_test(a_private_room_is_unlisted_and_opens_to_its_code),
        rig_test(a_join_that_cannot_be_is_refused_with_the_reason),
        rig_test(ones_own_server_plays_any_level_unranked),
        rig_test(chat_reaches_the_room_as_plain_text),
        rig_test(a_majority_votes_a_player_out_for_good),
        rig_test(a_player_voted_out_while_away_learns_of_it),
        rig_test(a_spectator_follows_a_racer_without_taking_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
