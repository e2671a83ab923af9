// Rooms that change mode: owners, turns at the seats, playlists and their points.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static const char *const NAMES[] = {"A", "B", "C", "D", "E", "F"};

static Rig *started(void **state, const char *settings) {
    rig_add_text(*state, "one", MODE_RACE, SPRINT);
    rig_add_text(*state, "two", MODE_RACE, " S  F \n######\n");
    rig_add_text(*state, "vault", MODE_RUINS, "#########\n#S  *  X#\n#########\n");
    rig_add_lab(*state);
    rig_configure(*state, settings);
    rig_start(*state);
    return *state;
}

static Guest *enter(Rig *rig, const char *name, const KeyPair *key) {
    Guest *guest = rig_connect(rig, &(GuestDef){.name = name, .key = key});
    assert_true(guest_join(guest, READY, "one", "Kitchen"));
    return guest;
}

static void gather(Rig *rig, Guest **guests, int count) {
    for (int i = 0; i < count; i++) guests[i] = enter(rig, NAMES[i], NULL);
    rig_run(rig, 0.3);
}

static bool plays(const Guest *guest, const char *level) {
    return strcmp(guest_game(guest)->info.level_id, level) == 0;
}

static const StandingsMessage *standings_of(const Guest *guest) {
    return &guest_game(guest)->standings;
}

static const StandingsRow *row_of(const Guest *guest, const char *name) {
    const StandingsRow *row = standings_of(guest)->rows;
    while (row < standings_of(guest)->rows + standings_of(guest)->count - 1 && strcmp(row->name, name) != 0)
        row++;
    assert_string_equal(row->name, name);
    return row;
}

#define SET_LIST(guest, ...) set_list(guest, (const char *[]){__VA_ARGS__, NULL})

static void set_list(Guest *guest, const char **levels) {
    PlaylistMessage message = {0};
    for (; *levels != NULL; levels++) {
        message.rounds[message.count].mode = -1;
        TEXT_COPY(message.rounds[message.count].level, *levels);
        message.count++;
    }
    session_set_playlist(guest->session, &message);
}

static void await_round(Guest *guest, const char *level) {
    RUN_UNTIL(guest->rig, 16,
              standings_of(guest)->stage == PLAYLIST_ROUND &&
                  guest_game(guest)->roster.phase == PHASE_PLAYING);
    assert_string_equal(guest_game(guest)->info.level_id, level);
}

static void go_now(Guest *owner, const char *level) {
    VoteMessage vote = {.mode = -1, .now = true};
    int32_t game = guest_game(owner)->info.game;
    TEXT_COPY(vote.level, level);
    session_cast_vote(owner->session, &vote);
    RUN_UNTIL(owner->rig, 1, guest_game(owner)->info.game != game);
    rig_run(owner->rig, 0.1);
}

// Who has a seat, as "AB..EF".
static void assert_seated(Guest **guests, const char *expected) {
    char seated[COUNT_OF(NAMES) + 1] = {0};
    for (size_t i = 0; i < strlen(expected); i++) {
        const GameMessage *info = &guest_game(guests[i])->info;
        assert_int_equal(info->waits, info->slot < 0);
        seated[i] = (info->slot >= 0 ? NAMES[i] : ".")[0];
    }
    assert_string_equal(seated, expected);
}

static void the_maker_owns_the_room_and_then_whoever_has_stayed_longest(void **state) {
    Rig *rig = started(state, "");
    Guest *guests[3];
    gather(rig, guests, 3);
    assert_string_equal(guest_game(guests[2])->roster.owner, "A");
    SET_LIST(guests[1], "two");
    RUN_UNTIL(rig, 1, guest_heard(guests[1], "Only the room's owner"));
    session_cast_vote(guests[1]->session, &(VoteMessage){.level = "two", .mode = -1, .now = true});
    RUN_UNTIL(rig, 1, guest_heard(guests[1], "Only the room's owner"));
    assert_true(plays(guests[1], "one") && standings_of(guests[1])->stage == PLAYLIST_NONE);
    guest_quit(guests[0]);
    Guest *newcomer = enter(rig, "D", NULL); // in the maker's slot
    RUN_UNTIL(rig, 1,
              guest_game(guests[1])->roster.owns && strcmp(guest_game(newcomer)->roster.owner, "B") == 0);
    Guest *maker = enter(rig, "A", &guests[0]->key);
    RUN_UNTIL(rig, 1, guest_game(maker)->roster.owns && !guest_game(guests[1])->roster.owns);
}

static void where_seats_are_few_the_players_take_turns(void **state) {
    Rig *rig = started(state, "");
    Guest *guests[6];
    gather(rig, guests, 5);
    for (int i = 0; i < 5; i++) session_vote(guests[i]->session, "vault");
    RUN_UNTIL(rig, 1, plays(guests[4], "vault"));
    guests[5] = enter(rig, "F", NULL);
    assert_seated(guests, "ABCD..");
    go_now(guests[0], "lab");
    assert_seated(guests, "AB..EF");
    go_now(guests[0], "vault");
    assert_seated(guests, "..CDEF");
    go_now(guests[0], "two");
    assert_seated(guests, "ABCDEF");
    for (int i = 0; i < 6; i++) guests[i]->held.buttons = BUTTON_RIGHT;
    for (int i = 0; i < 6; i++) RUN_UNTIL(rig, 6, guest_verdict(guests[i]) != NULL);
}

static void a_crowd_and_its_spectator_all_stay_through_a_raid(void **state) {
    enum { RACERS = 40 }; // more would wait than may be spectators
    Rig *rig = started(state, "");
    Guest *owner = enter(rig, "Maker", NULL);
    for (int i = 1; i < RACERS; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "Racer %d", i);
        session_join(rig_dial(rig, &(GuestDef){.name = name})->session,
                     &(JoinMessage){.room = "Kitchen", .mode = -1});
    }
    RUN_UNTIL(rig, 5, guest_game(owner)->roster.count == RACERS);
    go_now(owner, "vault");
    Guest *fan = rig_connect(rig, &(GuestDef){.name = "Fan"});
    assert_true(guest_join(fan, (JoinMessage){.mode = -1, .spectate = true}, "", "Kitchen"));
    RUN_UNTIL(rig, 1, guest_game(fan)->roster.waiting == RACERS - PARTY_MAX);
    go_now(owner, "one");
    assert_true(guest_game(fan)->roster.count == RACERS && guest_game(fan)->info.slot < 0);
}

static void points_add_up_across_modes_to_a_podium(void **state) {
    Rig *rig = started(state, "");
    Guest *guests[5];
    gather(rig, guests, 5);
    Guest *a = guests[0];
    SET_LIST(a, "one", "vault");
    await_round(a, "one");
    guests[1]->held.buttons = guests[2]->held.buttons = BUTTON_RIGHT; // a dead heat
    for (int i = 3; i <= 5; i++) guests[i % 5]->held.buttons = BUTTON_UP;
    for (int i = 3; i <= 5; i++) {
        rig_run(rig, 0.2);
        guests[i % 5]->held.buttons = BUTTON_RIGHT;
    }
    RUN_UNTIL(rig, 2, guest_verdict(guests[3]) != NULL);
    guest_quit(guests[3]); // as a page that is reloaded
    RUN_UNTIL(rig, 7, standings_of(a)->stage == PLAYLIST_BREAK);
    guests[3] = enter(rig, "D", &guests[3]->key);
    static const int32_t POINTS[] = {1, 8, 8, 3, 2}, PLACES[] = {5, 1, 1, 3, 4};
    RUN_UNTIL(rig, 1, standings_of(guests[3])->count == 5);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(row_of(guests[3], NAMES[i])->points, POINTS[i]);
        assert_int_equal(row_of(guests[3], NAMES[i])->place, PLACES[i]);
        guests[i]->held.buttons = 0;
    }
    session_vote(a->session, "two");
    RUN_UNTIL(rig, 1, guest_heard(a, "no votes"));

    await_round(a, "vault");
    assert_seated(guests, "ABCD.");
    a->held.buttons = BUTTON_RIGHT;
    guests[1]->held.buttons = BUTTON_LEFT;
    RUN_UNTIL(rig, 15, standings_of(a)->stage == PLAYLIST_FINAL);
    static const int32_t GAINS[] = {7, 4, 0, 0, 3}; // the last is the mean of the others
    for (int i = 0; i < 5; i++) assert_int_equal(row_of(a, NAMES[i])->gained, GAINS[i]);
    assert_int_equal(row_of(a, "E")->part, ROUND_SAT_OUT);
    assert_true(row_of(a, "B")->place == 1 && row_of(a, "A")->place == 2 && row_of(a, "C")->place == 2);
    session_set_playlist(a->session, &(PlaylistMessage){0});
    RUN_UNTIL(rig, 1, standings_of(a)->stage == PLAYLIST_NONE && guest_game(a)->roster.count == 5);
}

static void rounds_end_by_themselves(void **state) {
    Rig *rig = started(state, "");
    Guest *alone = enter(rig, "Alone", NULL);
    SET_LIST(alone, "lab", "arenas/2-pont-neuf", "one");
    await_round(alone, "lab");
    RUN_UNTIL(rig, 31, standings_of(alone)->stage == PLAYLIST_BREAK); // idle, in an endless mode
    RUN_UNTIL(rig, 1, guest_heard(alone, "It takes 2 players"));
    await_round(alone, "one");
    int seconds = 0;
    for (; standings_of(alone)->stage == PLAYLIST_ROUND && seconds < 200; seconds += 10) {
        alone->held.buttons = alone->held.buttons == BUTTON_UP ? BUTTON_DOWN : BUTTON_UP;
        rig_run(rig, 10);
    }
    assert_in_range(seconds, 180, 190);
    assert_int_equal(row_of(alone, "Alone")->part, ROUND_NO_RESULT);
    RUN_UNTIL(rig, 31, standings_of(alone)->stage == PLAYLIST_NONE);
}

static void a_round_is_skipped_by_the_owner_or_when_its_level_has_gone(void **state) {
    Rig *rig = started(state, "");
    Guest *owner = enter(rig, "Maker", NULL);
    SET_LIST(owner, "one", "nowhere");
    RUN_UNTIL(rig, 1, guest_heard(owner, "Round 2: This room cannot play 'nowhere'"));
    SET_LIST(owner, "one", "vault", "two", "one");
    await_round(owner, "one");
    assert_int_equal(remove(path_join(rig->levels.text, "vault.tmx").text), 0);
    int32_t levels = session_welcome(owner->session)->level_count;
    daemon_reload(rig->daemon);
    RUN_UNTIL(rig, 30, (os_sleep_us(100), session_welcome(owner->session)->level_count < levels));
    for (int press = 0; press < 2; press++)
        session_set_playlist(owner->session, &(PlaylistMessage){.skip = 1});
    RUN_UNTIL(rig, 1, guest_heard(owner, "no longer has it"));
    await_round(owner, "two");
    assert_int_equal(standings_of(owner)->played, 0);
    owner->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, guest_game(owner)->roster.phase == PHASE_PODIUM);
    session_set_playlist(owner->session, &(PlaylistMessage){0});
    RUN_UNTIL(rig, 1, standings_of(owner)->stage == PLAYLIST_FINAL);
    assert_int_equal(row_of(owner, "Maker")->points, 4);
}

static void the_host_can_keep_public_rooms_to_the_rotation(void **state) {
    Rig *rig = started(state, "votes = rotation\nrotation = one, vault\n");
    Guest *guest = enter(rig, "Guest", NULL);
    session_vote(guest->session, "two");
    RUN_UNTIL(rig, 1, guest_heard(guest, "keep to the rotation"));
    SET_LIST(guest, "one", "lab");
    RUN_UNTIL(rig, 1, guest_heard(guest, "Round 2: Public rooms here keep to the rotation"));
    const WelcomeMessage *welcome = session_welcome(guest->session);
    for (const LevelEntry *level = welcome->levels; level < welcome->levels + welcome->level_count; level++)
        assert_int_equal(session_may_choose(guest->session, level),
                         strcmp(level->id, "one") == 0 || strcmp(level->id, "vault") == 0);
    session_vote(guest->session, "vault");
    RUN_UNTIL(rig, 1, plays(guest, "vault"));
}

static void without_voting_the_rotation_moves_a_public_room_and_friends_still_choose(void **state) {
    Rig *rig = started(state, "votes = off\nrotation = one, two\n");
    Guest *guest = enter(rig, "Guest", NULL);
    session_vote(guest->session, "two");
    RUN_UNTIL(rig, 1, guest_heard(guest, "This server chooses"));
    SET_LIST(guest, "two");
    RUN_UNTIL(rig, 1, guest_heard(guest, "This server chooses"));
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 25, plays(guest, "two"));
    assert_true(guest_join(guest, (JoinMessage){.mode = -1, .secret = true}, "one", ""));
    session_vote(guest->session, "lab");
    RUN_UNTIL(rig, 1, plays(guest, "lab"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_maker_owns_the_room_and_then_whoever_has_stayed_longest),
        rig_test(where_seats_are_few_the_players_take_turns),
        rig_test(a_crowd_and_its_spectator_all_stay_through_a_raid),
        rig_test(points_add_up_across_modes_to_a_podium),
        rig_test(rounds_end_by_themselves),
        rig_test(a_round_is_skipped_by_the_owner_or_when_its_level_has_gone),
        rig_test(the_host_can_keep_public_rooms_to_the_rotation),
        rig_test(without_voting_the_rotation_moves_a_public_room_and_friends_still_choose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
