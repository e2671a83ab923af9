// The hall of a cluster, and what the game keeps of a move.
#include "shared/net/scope.h"
#include "tests/loopback/client/harness.h"
#include "tests/loopback/twins.h"

// As a browser would give it, whose page came from East and whose socket goes to West.
static Href link_from_page(App *app) {
    Connection connection = app->shell.connection;
    connection.found = &(FoundServer){.page = "https://east.example/play/?server=west.example"};
    Invite invite = {0};
    invite_update(&invite, &connection, "R");
    return invite.link;
}

static void the_hall_shows_all_members_and_a_move_renews_the_trusted_key(void **state) {
    rig_add_text(*state, "sprint", MODE_RACE, SPRINT);
    Rig *rig = twins_start(*state);
    TEXT_COPY(twins.west->settings.name, "Far Oven");
    twins.east->site = twins.west->site =
        (SiteFacts){SCOPE_WORLD, true, USUAL_PORT, USUAL_PORT, "https://oven.example/", ""};
    Guest *host = twins_dial_west(&(GuestDef){.name = "Host"});
    assert_true(guest_join(host, (JoinMessage){.mode = -1}, "sprint", "Cellar"));
    App *app = harness_open(rig, (AppDef){.connect = "east.test", .mode = -1});
    harness_skip_pixels();
    const Profile *profile = &app->shell.user.profile;
    AddressText west = address_to_text(twins.second->address);
    PublicKey key = key_generate().public_key;
    assert_true(profile_trust_server(profile, west.text, &key, &(Error){0}));
    PLAY_UNTIL(app, shown("Cellar") && shown("West") && shown(" ms") == 2);
    click_on(app, "Servers");
    PLAY_UNTIL(app, shown("East · You are here"));
    click_on(app, "Far Oven");
    PLAY_UNTIL(app, shown("You are now on Far Oven") && shown("West · You are here"));

    bool known;
    assert_true(profile_server_key(profile, west.text, &key, &known, &(Error){0}));
    assert_true(known && key_equal(&key, &twins.east->key.public_key));
    assert_string_equal(app->shell.connection.def.destination.address, west.text);
    assert_string_equal(link_from_page(app).text, "https://east.example/play/?server=west.example&room=R");

    click_on(app, "Public rooms");
    click_on(app, "Cellar");
    PLAY_UNTIL(app, app->shell.game && app->shell.game->view);
    drain_begin(twins.west);
    PLAY_UNTIL(app, shown("so you were moved to another (East)") && guest_is_on(host, twins.east));
    PLAY_UNTIL(app, app->shell.game->view && app->shell.game->view->info.game >= 0 &&
                        app->shell.game->view->roster.count == 2);
    assert_int_equal(app->shell.game->view->roster.phase, PHASE_LOBBY);
    assert_string_equal(link_from_page(app).text, "https://oven.example/play/?room=R");
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        twins_test(the_hall_shows_all_members_and_a_move_renews_the_trusted_key)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
