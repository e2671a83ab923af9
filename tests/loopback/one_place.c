// To its players a cluster is one place, also while a member drains.
#include <string.h>

#include "shared/net/enet/udp.h"
#include "tests/loopback/twins.h"
#include "tests/loopback/web/os_http.h"

#define SECRET ((JoinMessage){.mode = -1, .character = -1, .secret = true})
#define BY_CODE ((JoinMessage){.mode = -1, .character = -1, .secret = true, .existing = true})

static Rig *started(void **state) {
    rig_add_text(*state, "sprint", MODE_RACE, SPRINT);
    rig_add_text(*state, "vault", MODE_RUINS, "#######\n#S  *X#\n#######\n");
    return twins_start(*state);
}

static Guest *in_east(const char *name) {
    return rig_connect(twins.rig, &(GuestDef){.name = name});
}

static Guest *in_west(const char *name) {
    Guest *guest = twins_dial_west(&(GuestDef){.name = name});
    RUN_UNTIL(twins.rig, 2, guest_state(guest) == SESSION_ONLINE);
    return guest;
}

static Guest *joined(Guest *guest, JoinMessage join, const char *level, const char *room) {
    if (!guest_join(guest, join, level, room)) fail_msg("%s", session_join_request(guest->session)->why);
    return guest;
}

static const char *room_of(const Guest *guest) {
    return guest_game(guest)->info.room;
}

static bool plays_with(const Guest *guest, int32_t players) {
    return session_game(guest->session) != NULL && guest_game(guest)->info.game >= 0 &&
           guest_game(guest)->roster.count == players;
}

static void assert_refused(Guest *guest, JoinMessage join, const char *level, const char *room,
                           const char *why) {
    assert_false(guest_join(guest, join, level, room));
    if (!text_contains(session_join_request(guest->session)->why, why))
        fail_msg("%s", session_join_request(guest->session)->why);
}

static const RoomsMessage *fresh_list(Guest *guest) {
    session_ask_rooms(guest->session);
    rig_run(guest->rig, 0.3);
    return session_rooms(guest->session);
}

static bool site_says(const char *path, const char *text) {
    char request[128];
    snprintf(request, sizeof request, "GET %s HTTP/1.0\r\n\r\n", path);
    int socket = http_connect(twins.rig->site_address.port);
    http_send(socket, request);
    Bytes answer = http_finish(socket);
    bool says = text_contains((char *)answer.data, text);
    free(answer.data);
    return says;
}

static void a_code_made_a_moment_ago_works_from_any_member_and_carrier(void **state) {
    Rig *rig = started(state);
    Guest *friend = in_east("Friend"),
          *browser = rig_connect(rig, &(GuestDef){.name = "Browser", .link = STREAM});
    Guest *host = joined(in_west("Host"), SECRET, "sprint", "");
    joined(friend, BY_CODE, "", room_of(host));
    joined(browser, BY_CODE, "", room_of(host));
    assert_true(guest_is_on(friend, twins.west) && guest_is_on(browser, twins.west));
    assert_int_equal(session_address(browser->session).port, twins.second->site_address.port);
    assert_int_equal(guest_game(browser)->roster.count, 3);
    assert_int_equal(twins.east->clients.player_count, 0);
    assert_refused(in_east("Typist"), BY_CODE, "", "AAAAAAAA", "no room with that code");

    Bytes advert = directory_describe(twins.west);
    Name code;
    assert_true(name_parse(room_of(host), &code, &(Error){0}));
    assert_null(memmem(advert.data, advert.size, code.shown, CODE_LETTERS));
    assert_null(memmem(advert.data, advert.size, code.folded, CODE_LETTERS));
    free(advert.data);
    assert_int_equal(fresh_list(in_east("Snoop"))->count, 0);
}

static void two_members_asked_for_one_name_at_once_make_one_room(void **state) {
    Rig *rig = started(state);
    Guest *one = in_east("One"), *other = in_west("Other");
    for (int32_t lead = -6; lead <= 6; lead++) {
        JoinMessage join = {.level = "sprint", .mode = -1};
        snprintf(join.room, sizeof join.room, "Cellar %d", lead);
        session_join((lead < 0 ? one : other)->session, &join);
        rig_run(rig, abs(lead) / 60.0);
        session_join((lead < 0 ? other : one)->session, &join);
        RUN_UNTIL(rig, 1.5, plays_with(one, 2) && plays_with(other, 2));
        const MoveMessage *move = session_take_move(other->session);
        assert_false(move != NULL && text_contains(move->why, "now one"));
        guest_quit(one);
        guest_quit(other);
        one = in_east("One");
        other = in_west("Other");
    }
}

static void in_an_outage_play_goes_on_and_afterwards_rooms_of_one_name_merge(void **state) {
    Rig *rig = started(state);
    Guest *one = in_east("One"), *other = in_west("Other");
    twins.outage = true;
    int64_t began_us = rig->now_us;
    joined(one, SECRET, "sprint", "Cellar");
    assert_in_range(rig->now_us - began_us, 0, 2200000);
    rig_run(rig, 5);
    began_us = rig->now_us;
    joined(other, SECRET, "sprint", "Cellar");
    assert_in_range(rig->now_us - began_us, 0, 200000);
    assert_int_equal(fresh_list(one)->server_count, 0);
    twins.outage = false;
    RUN_UNTIL(rig, 4, plays_with(one, 2) && plays_with(other, 2));
    assert_int_equal(twins.west->rooms.count, 0);
}

static void a_member_that_is_silent_full_or_has_another_key_costs_only_the_join(void **state) {
    Rig *rig = started(state);
    joined(in_west("Host"), SECRET, "sprint", "Cellar");
    Guest *guest = in_east("Guest");
    twins.west_is_mute = true;
    assert_refused(guest, BY_CODE, "", "Cellar", "cannot be reached");
    assert_true(guest_is_on(guest, twins.east));
    twins.west_is_mute = false;

    NetListenDef def = server_listen_def(twins.west);
    def.address.host = ADDRESS_LOOPBACK;
    def.key = key_generate();
    Net *impostor = udp_listen(&def, rig->now_us, &(Error){0});
    server_add_carrier(twins.west, impostor);
    TEXT_COPY(twins.west->site.public_address, address_to_text(net_address(impostor)).text);
    rig_run(rig, 2.2);
    assert_refused(guest, BY_CODE, "", "Cellar", "cannot be reached");
    assert_true(net_totals(impostor).datagrams_in > 0 && net_totals(impostor).peers == 0);

    twins.west->settings.max_players = 1;
    rig_run(rig, 2.2);
    assert_refused(guest, BY_CODE, "", "Cellar", "is full");
}

static void lists_and_sites_show_every_member(void **state) {
    Rig *rig = started(state);
    TEXT_COPY(twins.west->settings.name, "<b>Oven");
    joined(in_west("Host"), READY, "sprint", "Cellar");
    Guest *guest = in_east("Guest");
    Link *far = link_create(twins.second->address, &(LinkDef){.rtt_ms = 300});
    TEXT_COPY(twins.west->site.public_address, address_to_text(link_address(far)).text);
    rig_run(rig, 3);
    const RoomsMessage *list = fresh_list(guest);
    assert_int_equal(list->count, 1);
    assert_int_equal(list->server_count, 2);
    assert_string_equal(list->servers[list->rooms[0].server].region, "West");
    for (int64_t until_us = rig->now_us + 3500000; rig->now_us < until_us; rig_step(rig))
        link_update(far, rig->now_us);
    assert_in_range(session_ping_to(guest->session, 2), 300, 340);
    assert_in_range(session_ping_to(guest->session, 1), 1, 40);
    link_destroy(far);
    assert_true(
        site_says("/api/status", "\"players\":[],\"player_count\":1,\"server\":1,\"region\":\"West\""));
    assert_true(site_says("/", "room <bdi>Cellar</bdi> · <bdi>West</bdi>"));
    assert_true(site_says("/", "&#60;b&#62;Oven"));
}

static void adverts_that_are_cut_or_of_another_release_are_ignored(void **state) {
    Rig *rig = started(state);
    joined(in_west("Host"), READY, "sprint", "Cellar");
    Bytes advert = directory_describe(twins.west);
    for (size_t size = 0; size <= advert.size; size++) {
        directory_learn(twins.east, &(Advert){3, {advert.data, size}}, 1);
        assert_int_equal(twins.east->directory.count, size == advert.size);
    }
    advert.data[0] ^= 4;
    directory_learn(twins.east, &(Advert){3, advert}, 1);
    assert_int_equal(twins.east->directory.count, 0);
    free(advert.data);

    Guest *guest = in_east("Guest");
    rig_run(rig, 2);
    twins.outage = true;
    twins.east->directory.siblings[0].listed[0].mode = MODE_LIMIT - 1;
    rig_run(rig, 1.1);
    assert_int_equal(fresh_list(guest)->count, 0);
    assert_true(site_says("/api/status", "\"rooms\":[]") && site_says("/", "200 OK"));
}

static void quick_match_goes_to_people_who_are_near(void **state) {
    Rig *rig = started(state);
    joined(in_west("Host"), READY, "sprint", "");
    rig_run(rig, 2);
    Guest *unmeasured = joined(in_east("Unmeasured"), READY, "sprint", "");
    assert_true(guest_is_on(unmeasured, twins.east)); // another region counts as far

    Guest *near = in_east("Near"), *far = rig_connect(rig, &(GuestDef){.name = "Far", .link.rtt_ms = 150});
    fresh_list(near);
    fresh_list(far);
    rig_run(rig, 3);
    assert_true(guest_is_on(joined(near, READY, "sprint", ""), twins.east));
    assert_true(guest_is_on(joined(far, READY, "sprint", ""), twins.west));
    guest_quit(unmeasured);
    assert_true(guest_is_on(joined(near, READY, "vault", ""), twins.east));
    assert_true(guest_is_on(joined(near, READY, "sprint", ""), twins.west));
    assert_int_equal(guest_game(near)->roster.count, 3);
}

static void a_drain_lets_a_run_be_ranked_and_moves_the_room_whole(void **state) {
    Rig *rig = started(state);
    Guest *watcher = in_east("Watcher"),
          *slow = rig_connect(rig, &(GuestDef){.name = "Slow", .link.rtt_ms = 100});
    Guest *idler = in_east("Idler"), *racer = in_east("Racer");
    joined(slow, (JoinMessage){.mode = -1, .ready = true, .secret = true}, "sprint", "");
    Name code;
    TEXT_COPY(code.shown, room_of(slow));
    joined(racer, BY_CODE, "", code.shown);
    joined(watcher, (JoinMessage){.mode = -1, .existing = true, .spectate = true}, "", code.shown);
    racer->held.buttons = BUTTON_LEFT;
    rig_run(rig, 1);
    assert_true(site_says("/readyz", "200 OK"));
    drain_begin(twins.east);
    rig_run(rig, 8);
    assert_true(guest_heard(racer, "moves to another when the runs under way have ended"));
    assert_true(site_says("/readyz", "503") && site_says("/livez", "200 OK"));
    assert_true(guest_is_on(racer, twins.east) && guest_is_on(idler, twins.west));
    Guest *late = in_east("Late");
    assert_true(guest_is_on(late, twins.west));
    assert_refused(late, BY_CODE, "", code.shown, "which is closing");

    racer->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 3, guest_verdict(racer) != NULL);
    assert_int_equal(guest_verdict(racer)->verdict, VERDICT_RANKED);
    session_restart(racer->session); // which is not waited for
    RUN_UNTIL(rig, 6,
              guest_is_on(racer, twins.west) && plays_with(racer, 2) &&
                  guest_game(racer)->roster.spectators == 1);
    assert_string_equal(room_of(racer), code.shown);
    assert_true(guest_game(racer)->info.secret);
    assert_string_equal(guest_game(racer)->roster.owner, "Slow");
    assert_true(drain_is_done(twins.east));
    assert_int_equal(twins.east->drain.moved, 4);
}

static void a_drain_cuts_a_game_short_at_its_bound_and_alone_is_a_stop(void **state) {
    Rig *rig = started(state);
    Guest *raider = joined(in_east("Raider"), READY, "vault", "");
    drain_begin(twins.west);
    rig_run(rig, 2.5);
    drain_begin(twins.east);
    rig_run(rig, 0.1);
    session_vote(raider->session, "sprint");
    rig_run(rig, 6);
    assert_true(guest_heard(raider, "This server stops when this game has ended"));
    assert_true(guest_heard(raider, "begins no new game"));
    assert_false(drain_is_done(twins.east));
    Guest *late = rig_dial(rig, &(GuestDef){.name = "Late"});
    RUN_UNTIL(rig, 1, guest_state(late) == SESSION_FAILED);
    assert_string_equal(session_status(late->session)->why.text, "The server has stopped");

    twins.east->rooms.first->closing_since_us -= (int64_t)DRAIN_SECONDS * SECOND_US;
    RUN_UNTIL(rig, 5, guest_state(raider) == SESSION_RECONNECTING);
    assert_true(text_contains(session_status(raider->session)->why.text, "The server has stopped"));
    uint64_t dialled = twins.east->clients.last_id;
    rig_run(rig, 3);
    assert_in_range(twins.east->clients.last_id - dialled, 1, 4);
    RUN_UNTIL(rig, 1, drain_is_done(twins.east));
}

static void a_drain_ends_a_playlist_with_the_standings_of_its_round(void **state) {
    Rig *rig = started(state);
    Guest *guest = joined(in_east("Owner"), SECRET, "sprint", "");
    session_set_playlist(guest->session,
                         &(PlaylistMessage){.count = 2, .rounds = {{"sprint", -1}, {"vault", -1}}});
    RUN_UNTIL(rig, 6, guest_game(guest)->standings.stage == PLAYLIST_ROUND);
    drain_begin(twins.east);
    RUN_UNTIL(rig, 1, guest_heard(guest, "The playlist ends there"));
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 8, guest_game(guest)->standings.played == 1);
    assert_true(guest_is_on(guest, twins.east));
    RUN_UNTIL(rig, 5, guest_is_on(guest, twins.west) && plays_with(guest, 1));
    assert_int_equal(guest_game(guest)->standings.stage, PLAYLIST_NONE);
}

static void gear_is_taken_up_only_where_it_is_held(void **state) {
    Rig *rig = started(state);
    Guest *guest = in_east("Raider");
    twins.east->accounts.shared = true;
    Account *account = account_of_key(&twins.east->accounts, &guest->key.public_key);
    account->held = false;
    assert_refused(guest, READY, "vault", "", "in a game on another server");
    assert_true(account->wanted && twins.east->rooms.count == 0);

    joined(guest, READY, "sprint", "");
    session_vote(guest->session, "vault");
    RUN_UNTIL(rig, 1, guest_heard(guest, "nothing of this one is kept"));
    assert_null(account->gear_user);

    session_join(guest->session, &(JoinMessage){.level = "vault", .mode = -1});
    rig_run(rig, 2);
    account->held = true;
    RUN_UNTIL(rig, 0.2, session_join_request(guest->session)->state == REQUEST_DONE);
    assert_non_null(account->gear_user);
    twins.east->accounts.shared = false;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        twins_test(a_code_made_a_moment_ago_works_from_any_member_and_carrier),
        twins_test(two_members_asked_for_one_name_at_once_make_one_room),
        twins_test(in_an_outage_play_goes_on_and_afterwards_rooms_of_one_name_merge),
        twins_test(a_member_that_is_silent_full_or_has_another_key_costs_only_the_join),
        twins_test(lists_and_sites_show_every_member),
        twins_test(adverts_that_are_cut_or_of_another_release_are_ignored),
        twins_test(quick_match_goes_to_people_who_are_near),
        twins_test(a_drain_lets_a_run_be_ranked_and_moves_the_room_whole),
        twins_test(a_drain_cuts_a_game_short_at_its_bound_and_alone_is_a_stop),
        twins_test(a_drain_ends_a_playlist_with_the_standings_of_its_round),
        twins_test(gear_is_taken_up_only_where_it_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
