// The link that a room hands out.
#include <SDL_image.h>

#include "client/app/hosting.h"
#include "server/core/state.h"
#include "shared/base/memory.h"
#include "shared/net/scope.h"
#include "tests/loopback/client/harness.h"
#include "tests/loopback/web/os_http.h"

#define ROOM "Zoë & co."
#define QUERY "room=Zo%C3%AB%20%26%20co%2E"

static App *open_lobby(Rig *rig) {
    App *app = harness_open(rig, (AppDef){.connect = "rig", .room = ROOM, .password = "sesame"});
    PLAY_UNTIL(app, at_stage(app, STAGE_LOBBY));
    return app;
}

static void assert_clipboard(const char *text) {
    char *held = SDL_GetClipboardText();
    assert_string_equal(held, text);
    SDL_free(held);
    SDL_SetClipboardText("");
}

// With a site on loopback, and the browser client whether or not this build has it.
static void start_with_site(Rig *rig, const char *settings) {
    for (int32_t i = 0; i < SETTING_COUNT; i++)
        if (strcmp(SETTINGS[i].name, "web") == 0) rig->source.flags[i] = "127.0.0.1:0";
    rig_configure(rig, settings);
    rig_start(rig);
    rig->daemon->config.has_play = true;
    daemon_publish_site(rig->daemon);
}

static void each_screen_of_a_room_copies_and_shows_the_link(void **state) {
    static const char LINK[] = "https://a.example/uc/play/?" QUERY;
    start_with_site(
        *state, "password = sesame\npublic-site = https://a.example/uc\npublic-address = a.example:27450");
    App *app = open_lobby(*state);
    click_on(app, "Copy invite link");
    assert_clipboard(LINK);
    PLAY_UNTIL(app, on_top(app, "inviting") && shown(LINK) && shown("Tell them the password"));
    click_on(app, "Copy the name");
    assert_clipboard(ROOM);
    click_on(app, "Done");
    click_on(app, "Players");
    click_on(app, "Copy invite link");
    assert_clipboard(LINK);
    click_on(app, "Done");
    key_tap(app, SDL_SCANCODE_ESCAPE);
    click_on(app, "Ready!");
    PLAY_UNTIL(app, game_in_play(&app->shell));
    key_tap(app, SDL_SCANCODE_ESCAPE);
    click_on(app, "Copy invite link");
    assert_clipboard(LINK);
    driver_stop(app);
}

static void without_a_link_the_reason_is_shown(void **state) {
    start_with_site(*state, "public-site = none");
    App *app = open_lobby(*state);
    click_on(app, "Invite friends");
    PLAY_UNTIL(app, shown("has no site"));
    assert_int_equal(shown("http"), 0);
    assert_clipboard("");
    driver_stop(app);
}

enum { PORT = USUAL_PORT };

static const struct {
    SiteFacts site;
    const char *dialled, *ip, *page, *local_host;
    const char *link, *note;
} CASES[] = {
    {{SCOPE_WORLD, true, PORT, PORT, "", ""},
     "a.example",
     "192.0.2.1",
     "",
     "",
     "http://a.example:27450/play/?" QUERY,
     "only a browser"},
    {{SCOPE_WORLD, true, 8080, 4000, "", ""},
     "oven:4000",
     "10.0.0.2",
     "",
     "",
     "http://oven:8080/play/?" QUERY "&native=oven%3A4000",
     "your network"},
    {{SCOPE_WORLD, true, PORT, PORT, "", "a.example"},
     "localhost",
     "127.0.0.1",
     "",
     "",
     "http://a.example:27450/play/?" QUERY,
     "only a browser"},
    {{SCOPE_MACHINE, true, PORT, PORT, "", ""},
     "localhost",
     "127.0.0.1",
     "",
     "",
     "http://localhost:27450/play/?" QUERY,
     "only on this computer"},
    {{SCOPE_MACHINE, true, PORT, PORT, "", ""}, "a.example", "192.0.2.1", "", "", "", "closed to others"},
    {{SCOPE_NETWORK, true, PORT, PORT, "", "a.example"}, "oven", "10.0.0.2", "", "", "", "closed to others"},
    {{SCOPE_WORLD, true, PORT, PORT, "", ""}, "a.example:4000", "192.0.2.1", "", "", "", "forwarded port"},
    {{SCOPE_WORLD, false, PORT, PORT, "https://a.example/", ""},
     "a.example",
     "192.0.2.1",
     "",
     "",
     "",
     "deploy/web"},
    {{SCOPE_NONE, false, 0, 0, "", ""}, "a.example", "192.0.2.1", "", "", "", "no site"},
    {{SCOPE_MACHINE, true, PORT, PORT, "https://a.example/uc/", "b.example"},
     "b.example",
     "192.0.2.1",
     "",
     "",
     "https://a.example/uc/play/?" QUERY "&native=b.example",
     "only a browser"},
    // In a browser, whose own address is known to work.
    {{SCOPE_MACHINE, true, PORT, PORT, "", ""},
     "a.example",
     "::",
     "https://a.example/uc/play/",
     "",
     "https://a.example/uc/play/?" QUERY,
     "only a browser"},
    {{SCOPE_WORLD, false, PORT, PORT, "", ""},
     "10.0.0.2",
     "::",
     "http://b.example/?server=10.0.0.2",
     "",
     "http://b.example/?server=10.0.0.2&" QUERY,
     "your network"},
    {{SCOPE_MACHINE, true, PORT, PORT, "https://a.example/", ""},
     "localhost",
     "::",
     "http://localhost:27450/play/",
     "",
     "https://a.example/play/?" QUERY,
     "only a browser"},
    // Hosting.
    {{SCOPE_WORLD, true, PORT, PORT, "", ""},
     "",
     "::",
     "",
     "192.168.1.5",
     "http://192.168.1.5:27450/play/?" QUERY,
     "your network"},
};

static void the_link_is_one_that_works(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        rig->daemon->server->site = CASES[i].site;
        FoundServer found = {.make_qr = hosting_make_qr};
        Connection connection = {.def.destination.kind =
                                     CASES[i].local_host[0] ? SERVER_HOSTED : SERVER_REMOTE,
                                 .found = &found,
                                 .session = rig_connect(rig, &(GuestDef){.name = ""})->session};
        TEXT_COPY(connection.def.destination.address, CASES[i].dialled);
        TEXT_COPY(found.page, CASES[i].page);
        TEXT_COPY(found.local_host, CASES[i].local_host);
        assert_true(ip_from_text(CASES[i].ip, &found.address.host));
        Invite invite = {0};
        invite_update(&invite, &connection, ROOM);
        assert_string_equal(invite.link.text, CASES[i].link);
        assert_contains(invite.note.text, CASES[i].note);
        char room[NAME_SIZE] = ROOM;
        assert_int_equal(link_find(invite.link.text, "room", room, sizeof room), CASES[i].link[0] != '\0');
        assert_string_equal(room, ROOM);
    }
}

static const char *scan_screen(App *app) {
    static Error read;
    harness_run(app, 1);
    Path folder = scratch_folder(), picture = path_join(folder.text, "screen.png"),
         output = path_join(folder.text, "read");
    assert_int_equal(IMG_SavePNG(SDL_GetWindowSurface(app->canvas->window), picture.text), 0);
    os_run((const char *[]){"zbarimg", "--quiet", "--raw", "--nodbus", picture.text, NULL}, "/dev/null",
           output.text);
    Bytes text;
    assert_true(os_read_file(output.text, sizeof read.text, &text, &read));
    TEXT_COPY(read.text, (char *)text.data);
    free(text.data);
    return read.text;
}

static void a_hosts_screens_show_a_code_that_a_scanner_reads(void **state) {
    Rig *rig = *state;
    if (os_run((const char *[]){"zbarimg", "--version", NULL}, "/dev/null", "/dev/null") != 0) skip();
    rig_start(rig);
    rig->daemon->server->site = (SiteFacts){SCOPE_WORLD, true, PORT, PORT, "", ""};
    App *app = harness_open(rig, (AppDef){0});
    hosting_open(&app->shell);
    click_on(app, "Open the doors");
    PLAY_UNTIL(app, on_top(app, "rooms") && shown("192.168.100.200"));
    assert_string_equal(scan_screen(app), "http://192.168.100.200:27450/play/\n");
    game_join(&app->shell, &(JoinMessage){.room = ROOM});
    PLAY_UNTIL(app, at_stage(app, STAGE_LOBBY) && shown("192.168.100.200"));
    assert_string_equal(scan_screen(app), "http://192.168.100.200:27450/play/?" QUERY "\n");
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(each_screen_of_a_room_copies_and_shows_the_link),
        rig_test(without_a_link_the_reason_is_shown),
        rig_test(the_link_is_one_that_works),
        rig_test(a_hosts_screens_show_a_code_that_a_scanner_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
