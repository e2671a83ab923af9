// Players who come through the site's socket, beside native ones. race_links.c has their races.
#include <sys/eventfd.h>

#include "server/web/os_socket.h"
#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static void start(Rig *rig, const char *settings) {
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_add_site(rig, "127.0.0.1");
    rig_configure(rig, settings);
    rig_start(rig);
}

static LinkDef stream_with(const char *headers) {
    return (LinkDef){.stream = true, .headers = headers};
}

static const char *refusal_of(Rig *rig, GuestDef def) {
    def.name = "Late";
    Guest *guest = rig_dial(rig, &def);
    RUN_UNTIL(rig, 20, guest_state(guest) != SESSION_CONNECTING);
    assert_int_not_equal(guest_state(guest), SESSION_ONLINE);
    return session_status(guest->session)->why.text;
}

static void a_browser_and_a_native_player_raid_together(void **state) {
    Rig *rig = *state;
    start(rig, "");
    Guest *native = rig_player(rig, "Native", "ruins/02-hollows", CLEAN),
          *browser = rig_player(rig, "Browser", "ruins/02-hollows", (LinkDef){.rtt_ms = 100, .stream = true});
    guest_give_pilot(native, 1, 6);
    guest_give_pilot(browser, 2, 6);
    rig_run(rig, 20);
    assert_non_null(guest_sees(native, "Browser"));
    assert_non_null(guest_sees(browser, "Native"));
    SessionStats stats = session_stats(browser->session);
    assert_true(stats.inputs > 15 * TICKS_PER_SECOND && 100 * stats.late_inputs < stats.inputs);
    assert_true(stats.snapshots > 15 * 30 && 20 * stats.corrections < stats.snapshots);
    assert_true(guest_events(browser, EVENT_ENEMY_DIED) > 0);
    assert_in_range(stats.ping_ms, 100, 140);
    assert_in_range(guest_game(native)->roster.members[1].ping_ms, 100, 140);
}

static void a_raider_who_is_cut_off_or_stalls_has_their_place_again(void **state) {
    Rig *rig = *state;
    start(rig, "");
    rig_player(rig, "Native", "ruins/02-hollows", CLEAN);
    Guest *browser = rig_player(rig, "Browser", "ruins/02-hollows", STREAM);
    link_change_port(browser->link);
    RUN_UNTIL(rig, 1, guest_state(browser) == SESSION_RECONNECTING);
    RUN_UNTIL(rig, 2, guest_state(browser) == SESSION_ONLINE);
    link_set_down(browser->link, true);
    rig_run(rig, 30);
    assert_int_equal(guest_state(browser), SESSION_RECONNECTING);
    link_set_down(browser->link, false);
    RUN_UNTIL(rig, 2, guest_state(browser) == SESSION_ONLINE);
    rig_run(rig, 1);
    assert_int_equal(guest_game(browser)->info.slot, 1);
    assert_false(rig_logged(rig, "Browser left"));
    guest_quit(browser);
    assert_true(rig_logged(rig, "Browser left"));
}

static void a_browser_hears_of_a_stop_and_comes_back_after_it(void **state) {
    Rig *rig = *state;
    start(rig, "");
    Guest *guest = rig_player(rig, "Browser", "sprint", STREAM);
    rig_stop(rig);
    rig_run(rig, 5);
    assert_contains(session_status(guest->session)->why.text, "The server has stopped");
    rig_start(rig);
    RUN_UNTIL(rig, 3, guest_state(guest) == SESSION_ONLINE);
}

static void the_limit_for_an_address_counts_both_carriers(void **state) {
    Rig *rig = *state;
    start(rig, "max-per-address = 2");
    rig_connect(rig, &(GuestDef){.name = "Native"});
    rig_connect(rig, &(GuestDef){.name = "Browser", .link = STREAM});
    assert_contains(refusal_of(rig, (GuestDef){.link = STREAM}), "too many players from your address");
    assert_contains(refusal_of(rig, (GuestDef){0}), "too many players from your address");
}

static void so_does_the_limit_on_players(void **state) {
    Rig *rig = *state;
    start(rig, "max-players = 2");
    rig_connect(rig, &(GuestDef){.name = "Native"});
    rig_connect(rig, &(GuestDef){.name = "Browser", .link = STREAM});
    assert_contains(refusal_of(rig, (GuestDef){.link = STREAM}), "full");
    assert_contains(refusal_of(rig, (GuestDef){0}), "full");
}

static void the_password_is_asked_for_inside_the_session(void **state) {
    Rig *rig = *state;
    start(rig, "password = levain");
    assert_contains(refusal_of(rig, (GuestDef){.password = "rye", .link = STREAM}), "password");
    rig_connect(rig, &(GuestDef){.name = "Browser", .password = "levain", .link = STREAM});
}

static void only_a_trusted_proxy_says_where_a_player_is_from(void **state) {
    Rig *rig = *state;
    start(rig, "trusted-proxy = 10.0.0.0/8");
    LinkDef link = stream_with("X-Forwarded-For: 192.0.2.1\r\nX-Forwarded-For: 192.0.2.2, 192.0.2.3\r\n");
    rig_connect(rig, &(GuestDef){.name = "Poser", .link = link});
    assert_true(rig_logged(rig, "Poser came, from 127.0.0.1:"));
    rig_configure(rig, "trusted-proxy = 10.0.0.0/8, 127.0.0.1");
    daemon_reload(rig->daemon);
    RUN_UNTIL(rig, 5, rig_logged(rig, "reloaded"));
    rig_connect(rig, &(GuestDef){.name = "Far", .link = link});
    assert_true(rig_logged(rig, "Far came, from 192.0.2.3:"));
}

static void a_player_comes_over_ipv6(void **state) {
    Rig *rig = *state;
    Error error;
    Address spare = {{0, 1}, 0};
    int listener = os_listen(&spare, &error);
    if (listener < 0) skip(); // this machine has no IPv6
    os_close(listener);
    rig_add_site(rig, "::1");
    rig_start(rig);
    rig_connect(rig, &(GuestDef){.name = "Six", .link = STREAM});
    assert_true(rig_logged(rig, "the web page is at http://[::1]:"));
    assert_true(rig_logged(rig, "Six came, from [::1]:"));
}

// A sleep that nothing ends lasts a minute.
static void an_idle_server_wakes_for_each_step_of_a_browsers_handshake(void **state) {
    Rig *rig = *state;
    start(rig, "");
    rig_run(rig, 1);
    assert_true(server_is_idle(rig->daemon->server));
    eventfd_read(rig->daemon->bell, &(eventfd_t){0});
    Guest *guest = rig_dial(rig, &(GuestDef){.name = "Browser", .link = STREAM});
    int64_t began_us = os_now_us();
    for (rig->frozen = true; server_is_idle(rig->daemon->server); daemon_update(rig->daemon, rig->now_us)) {
        rig_run(rig, 0.1);
        daemon_sleep(rig->daemon, rig->now_us);
    }
    assert_true(os_now_us() - began_us < 50 * SECOND_US);
    rig->frozen = false;
    RUN_UNTIL(rig, 1, guest_state(guest) == SESSION_ONLINE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_browser_and_a_native_player_raid_together),
        rig_test(a_raider_who_is_cut_off_or_stalls_has_their_place_again),
        rig_test(a_browser_hears_of_a_stop_and_comes_back_after_it),
        rig_test(the_limit_for_an_address_counts_both_carriers),
        rig_test(so_does_the_limit_on_players),
        rig_test(the_password_is_asked_for_inside_the_session),
        rig_test(only_a_trusted_proxy_says_where_a_player_is_from),
        rig_test(a_player_comes_over_ipv6),
        rig_test(an_idle_server_wakes_for_each_step_of_a_browsers_handshake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
