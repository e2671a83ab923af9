// Who is given /socket, whose proxy is believed, and how players fare when the pages are crowded.
#include <string.h>

#include "server/web/os_socket.h"
#include "server/web/upgrade.h"
#include "tests/loopback/web/fixture.h"
#include "tests/loopback/web/player.h"

#define UPGRADE                                                 \
    "Connection: keep-alive, Upgrade\r\nUpgrade: WebSocket\r\n" \
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
#define FOREIGN "Origin: https://static.example\r\n"

enum { CROWD_SOCKETS = 400 };

// The head of the next answer, until the next call.
static const char *read_head(int socket) {
    static char head[2048];
    memset(head, 0, sizeof head);
    for (size_t size = 0; strstr(head, "\r\n\r\n") == NULL;) {
        assert_true(os_await(&socket, 1, 60000) != 0 && size + 1 < sizeof head);
        assert_int_equal(tcp_read(socket, (Bytes){(uint8_t *)head + size++, 1}), 1);
    }
    return head;
}

static const char *ask(uint16_t port, const char *host, const char *headers) {
    char request[512];
    snprintf(request, sizeof request, "GET /socket HTTP/1.1\r\nHost: %s\r\n%s\r\n", host, headers);
    int socket = http_connect(port);
    http_send(socket, request);
    const char *head = read_head(socket);
    http_close(socket);
    return head;
}

static const char *ask_fixture(const char *headers) {
    return ask(web_port(fixture.web), "bakery.example", headers);
}

static void trust(const char *text) {
    WebSite site = {0};
    assert_works(proxies_parse(text, &site.proxies, &sample_error));
    fixture_publish(site);
}

static Net *connect_player(void) {
    char url[64];
    snprintf(url, sizeof url, "ws://127.0.0.1:%d/socket", web_port(fixture.web));
    return player_connect(url);
}

static void the_socket_needs_an_upgrade_and_no_password(void **state) {
    (void)state;
    fixture_publish((WebSite){.password = "levain"});
    assert_contains(ask_fixture(UPGRADE), " 101 ");
    assert_contains(ask_fixture(UPGRADE), "Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n");
    assert_contains(ask_fixture(UPGRADE "Sec-WebSocket-Version: 8\r\n"), "Sec-WebSocket-Version: 13");
    assert_contains(ask_fixture(UPGRADE "Sec-WebSocket-Key: short\r\n"), " 426 ");
    assert_contains(http_get("/socket").body, "a proxy must pass Upgrade on");
}

static void it_is_given_on_a_connection_that_has_had_a_page(void **state) {
    (void)state;
    int socket = http_connect(web_port(fixture.web));
    http_send(socket, "GET /api/status HTTP/1.1\r\nHost: a\r\n\r\nGET /socket HTTP/1.1\r\nHost: a\r\n" UPGRADE
                      "\r\n");
    assert_contains(read_head(socket), " 200 ");
    assert_contains(read_head(socket), " 101 ");
    http_close(socket);
}

static void a_site_on_loopback_is_not_for_other_peoples_pages(void **state) {
    (void)state;
    trust("127.0.0.1");
    const char *const OWN[] = {UPGRADE "Origin: http://localhost:8000\r\n",
                               UPGRADE "Origin: http://127.0.0.1\r\n",
                               UPGRADE "Origin: http://[::1]:27450\r\n"};
    const char *const OTHERS[] = {UPGRADE FOREIGN, UPGRADE "Origin: null\r\n",
                                  UPGRADE "Origin: http://localhost.example\r\n",
                                  UPGRADE "Origin: http://127.0.0.1.example\r\n",
                                  UPGRADE "Origin: http://bakery.example\r\n"}; // its name may point here
    for (int32_t i = 0; i < COUNT_OF(OWN); i++) assert_contains(ask_fixture(OWN[i]), " 101 ");
    for (int32_t i = 0; i < COUNT_OF(OTHERS); i++) assert_contains(ask_fixture(OTHERS[i]), " 403 ");
    assert_contains(ask_fixture(UPGRADE FOREIGN "X-Forwarded-For: 192.0.2.1\r\n"), " 101 ");
    trust("192.0.2.9");
    assert_contains(ask_fixture(UPGRADE FOREIGN "X-Forwarded-For: 192.0.2.1\r\n"), " 403 ");
}

static void a_wider_site_is_for_any_page_unless_the_game_is_on_loopback(void **state) {
    (void)state;
    const Ip far = ip_v4(0xc0000201);
    assert_true(socket_is_for(false, far, "bakery.example", "https://static.example"));
    assert_true(socket_is_for(false, far, "127.0.0.1:27450", "http://127.0.0.1:27450"));
    // A container's port, published on loopback.
    assert_false(socket_is_for(false, far, "127.0.0.1:27450", "https://static.example"));
    assert_false(socket_is_for(true, far, "bakery.example", ""));
}

static void networks_hold_their_addresses_and_no_others(void **state) {
    (void)state;
    Proxies proxies;
    assert_works(proxies_parse(" 10.0.0.0/9,192.0.2.7 fd00::/8, 2001:db8::/65", &proxies, &sample_error));
    const char *const INSIDE[] = {"10.127.255.255", "192.0.2.7", "::ffff:10.0.0.1", "fdff::1",
                                  "2001:db8::7fff:0:0:0"};
    const char *const OUTSIDE[] = {"10.128.0.0", "192.0.2.6", "::a00:1", "fe00::", "2001:db8::8000:0:0:0"};
    for (int32_t i = 0; i < COUNT_OF(INSIDE); i++) {
        Ip ip;
        assert_true(ip_from_text(INSIDE[i], &ip) && proxies_include(&proxies, ip));
        assert_true(ip_from_text(OUTSIDE[i], &ip) && !proxies_include(&proxies, ip));
    }
}

// The pages' thread is held where it logs an unknown proxy, which it does once.
static void a_player_gets_in_while_the_pages_are_stuck_behind_a_crowd(void **state) {
    (void)state;
    trust("192.0.2.9");
    flockfile(stderr);
    int crowd[CROWD_SOCKETS];
    for (int32_t i = 0; i < CROWD_SOCKETS; i++) {
        crowd[i] = http_connect(web_port(fixture.web));
        http_send(crowd[i], "GET /healthz HTTP/1.0\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n");
    }
    Net *client = connect_player();
    player_download(client, 100000);
    net_destroy(client);
    assert_int_equal(os_await(&crowd[0], 1, 0), 0);
    assert_contains(read_head(crowd[CROWD_SOCKETS - 1]), " 503 ");
    funlockfile(stderr);
    assert_contains(read_head(crowd[0]), " 200 ");
    assert_contains(read_head(crowd[100]), " 200 ");
    for (int32_t i = 0; i < CROWD_SOCKETS; i++) free(http_finish(crowd[i]).data);
}

static void a_stranger_is_not_believed_about_the_sites_address(void **state) {
    (void)state;
    trust("192.0.2.9");
    assert_contains(http_ask("GET /boards.csv" BOARD
                             " HTTP/1.0\r\nHost: a.example\r\nX-Forwarded-Host: b.example\r\n"
                             "X-Forwarded-Proto: https\r\nX-Forwarded-Prefix: /game/\r\n\r\n")
                        .body,
                    ",http://a.example/replay?run=");
}

static void players_and_visitors_do_not_displace_each_other(void **state) {
    (void)state;
    enum { PLAYERS = 200 };
    int visitor = http_connect(web_port(fixture.web)), stalled[CROWD_SOCKETS];
    http_send(visitor, "GET /healthz HTTP/1.1\r\nHost: slo");
    Net *clients[PLAYERS];
    for (int32_t i = 0; i < PLAYERS; i++) clients[i] = connect_player();
    http_send(visitor, "w\r\n\r\n");
    assert_contains(read_head(visitor), " 200 ");
    http_close(visitor);
    for (int32_t i = 0; i < CROWD_SOCKETS; i++) {
        stalled[i] = http_connect(web_port(fixture.web));
        http_send(stalled[i],
                  i % 2 == 0 ? "GET / HTTP/1.1\r\nHost: slo" : "GET /socket HTTP/1.1\r\nHost: slo");
    }
    player_download(clients[PLAYERS - 1], 100);
    net_destroy(connect_player());
    for (int32_t i = 0; i < CROWD_SOCKETS; i++) http_close(stalled[i]);
    for (int32_t i = 0; i < PLAYERS; i++) net_destroy(clients[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_socket_needs_an_upgrade_and_no_password),
        cmocka_unit_test(it_is_given_on_a_connection_that_has_had_a_page),
        cmocka_unit_test(a_site_on_loopback_is_not_for_other_peoples_pages),
        cmocka_unit_test(a_wider_site_is_for_any_page_unless_the_game_is_on_loopback),
        cmocka_unit_test(networks_hold_their_addresses_and_no_others),
        cmocka_unit_test(a_player_gets_in_while_the_pages_are_stuck_behind_a_crowd),
        cmocka_unit_test(a_stranger_is_not_believed_about_the_sites_address),
        cmocka_unit_test(players_and_visitors_do_not_displace_each_other),
    };
    return cmocka_run_group_tests(tests, players_start, players_stop);
}
