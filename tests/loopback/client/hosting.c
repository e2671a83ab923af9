// "Host a game", for real. It listens on every interface, so the program runs itself again in a network
// namespace of its own, and is skipped where it cannot.
#include <string.h>
#include <unistd.h>

#include "client/app/hosting.h"
#include "client/screens/invite.h"
#include "server/web/os_socket.h"
#include "shared/base/memory.h"
#include "shared/net/enet/udp.h"
#include "shared/net/websocket/websocket.h"
#include "tests/loopback/client/driver.h"
#include "tests/loopback/web/os_http.h"

#define HOST "192.168.77.5"
#define NETWORK                                                                                            \
    "ip link set lo up && ip link add near type veth peer name far && ip address add " HOST                \
    "/24 dev near && "                                                                                     \
    "ip link set near up && ip link set far up && until ip link show near | grep -q 'state UP'; do sleep " \
    "0.1; done"

static App *host(void) {
    static Path profile;
    profile = scratch_folder();
    App *app = driver_start((AppDef){.profile = profile.text});
    connect_open(&app->shell, &(Destination){.kind = SERVER_HOSTED, .name = "Chez Zoë"}, rooms_open);
    await_screen(app, "rooms");
    assert_int_equal(session_welcome(shell_session(&app->shell))->power, POWER_HOST);
    return app;
}

static bool page_holds(const char *path, const char *text) {
    char request[64];
    snprintf(request, sizeof request, "GET %s HTTP/1.0\r\n\r\n", path);
    int socket = http_connect(USUAL_PORT);
    http_send(socket, request);
    Bytes page = http_finish(socket);
    bool holds = text_contains((char *)page.data, text);
    free(page.data);
    return holds;
}

static bool is_seated(Session *guest) {
    session_update(guest, os_now_us(), NULL, NULL);
    return session_game(guest) != NULL;
}

static Session *seat_guest(App *app, NetConnect connect, const char *name) {
    SessionDef def = {
        connect, {os_local_host(), USUAL_PORT}, key_generate(), .name = name, .scratch = app->shell.scratch};
    Session *guest = session_create(&def, os_now_us());
    session_join(guest, &(JoinMessage){.room = "Hall", .mode = -1});
    AWAIT(app, is_seated(guest));
    return guest;
}

static void a_hosted_game_has_a_site_and_both_carriers_until_it_ends(void **state) {
    (void)state;
    App *app = host();
    assert_string_equal(app->shell.connection.found->local_host, HOST);
    assert_true(page_holds("/play/server.json", "Chez Zoë"));
    Session *native = seat_guest(app, udp_connect, "Native"),
            *browser = seat_guest(app, websocket_connect, "Browser");
    AWAIT(app,
          is_seated(native) && is_seated(browser) && page_holds("/api/status", "[\"Native\",\"Browser\"]"));
    assert_true(page_holds("/healthz", "200 OK"));
    assert_int_equal(session_welcome(native)->site.port, USUAL_PORT);
    session_destroy(native);
    session_destroy(browser);
    driver_stop(app);
}

static void the_game_is_hosted_though_the_sites_port_is_taken(void **state) {
    (void)state;
    int taken = os_listen(&(Address){.port = USUAL_PORT}, &(Error){0});
    assert_true(taken >= 0); // so the last host has let go of it
    App *app = host();
    Invite invite = {0};
    invite_update(&invite, &app->shell.connection, "");
    assert_string_equal(invite.link.text, "");
    assert_contains(invite.note.text, "TCP port 27450");
    session_destroy(seat_guest(app, udp_connect, "Native"));
    driver_stop(app);
    os_close(taken);
}

int main(int count, char **arguments) {
    if (count == 1) {
        const char *inside[] = {"unshare", "--map-root-user", "--net",      "sh",
                                "-c",      NETWORK,           arguments[0], NULL};
        if (os_run(inside, "/dev/null", "/dev/null") != 0) return EXIT_SKIPPED;
        inside[5] = NETWORK " && exec \"$0\" inside";
        execvp(inside[0], (char *const *)inside);
    }
    if (strcmp(ip_to_text(os_local_host()).text, HOST) != 0) return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hosted_game_has_a_site_and_both_carriers_until_it_ends),
        cmocka_unit_test(the_game_is_hosted_though_the_sites_port_is_taken)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
