// The site as curl finds it through nginx, under deploy/nginx.conf. Skipped without them and openssl.
#include <string.h>

#include "server/web/gate.h"
#include "server/web/os_socket.h"
#include "tests/loopback/web/fixture.h"
#include "tests/loopback/web/player.h"

#define SITE_NAME "undercrust.example"

static struct {
    Path folder;
    uint16_t port, plain_port;
    int process;
} proxy;

static Path in_folder(const char *name) {
    return path_join(proxy.folder.text, name);
}

// Only the ports and the certificate's folder differ from the file that ships, and the path as it says.
static void write_settings(const char *path) {
    char listen[64], upstream[64], exact[64], location[64], prefix[64];
    snprintf(exact, sizeof exact, "location = %s/", path);
    snprintf(location, sizeof location, "location %s/", path);
    snprintf(prefix, sizeof prefix, "Prefix %s/", path);
    snprintf(listen, sizeof listen, "listen 127.0.0.1:%d ", proxy.port);
    snprintf(upstream, sizeof upstream, "127.0.0.1:%d", web_port(fixture.web));
    const char *const changes[][2] = {{"listen 443 ", listen},
                                      {"listen [::]:443 ssl;", ""},
                                      {"/etc/letsencrypt/live/" SITE_NAME "/", ""},
                                      {"127.0.0.1:27450", upstream},
                                      {"location = /", exact},
                                      {"location /", location},
                                      {"Prefix /", prefix}};
    FILE *out = fopen(in_folder("nginx.conf").text, "w");
    assert_non_null(out);
    fputs("daemon off; master_process off; pid pid; events {}\n"
          "http { access_log off; client_body_temp_path t; proxy_temp_path t;\n"
          "fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;\n",
          out);
    char *shipped = (char *)file_bytes(SOURCE_DIR "/deploy/nginx.conf").data;
    for (int32_t i = 0; i < COUNT_OF(changes); i++) assert_contains(shipped, changes[i][0]);
    for (const char *at = shipped; *at != '\0';) {
        int32_t i = 0;
        while (i < COUNT_OF(changes) && strncmp(at, changes[i][0], strlen(changes[i][0])) != 0) i++;
        if (i == COUNT_OF(changes)) {
            fputc(*at++, out);
        } else {
            fputs(changes[i][1], out);
            at += strlen(changes[i][0]);
        }
    }
    // Our own WebSocket has no TLS, so this adds that on its way, and comes from an address of its own.
    fprintf(
        out,
        "server { listen 127.0.0.1:%d; location / { proxy_pass https://127.0.0.1:%d; proxy_bind 127.0.0.2;\n"
        "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "
        "upgrade;\n"
        "proxy_set_header Origin https://static.example; proxy_set_header X-Forwarded-For 192.0.2.1; } } }\n",
        proxy.plain_port, proxy.port);
    fclose(out);
    free(shipped);
}

// The headers and the body, until the next call; or curl's complaint. `from` is an address on loopback.
static const char *fetch(const char *from, const char *user, const char *header, const char *path) {
    static char *last;
    char resolve[64], url[256];
    snprintf(resolve, sizeof resolve, SITE_NAME ":%d:127.0.0.1", proxy.port);
    snprintf(url, sizeof url, "https://" SITE_NAME ":%d%s", proxy.port, path);
    int status = os_run((const char *const[]){"curl", "-q", "-isS", "--noproxy", "*", "--resolve", resolve,
                                              "--cacert", in_folder("fullchain.pem").text, "--interface",
                                              from, "-u", user, "-H", header, url, NULL},
                        "/dev/null", in_folder("answer").text);
    if (status == -1) skip();
    free(last);
    return last = (char *)file_bytes(in_folder("answer").text).data;
}

static const char *visit(const char *path) {
    return fetch("127.0.0.1", ":levain", "X-Forwarded-Host: elsewhere.example", path);
}

static void start_proxy(const char *path) {
    proxy.folder = scratch_folder();
    Path log = in_folder("log");
    int status =
        os_run((const char *const[]){"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj",
                                     "/CN=undercrust.example", "-keyout", in_folder("privkey.pem").text,
                                     "-out", in_folder("fullchain.pem").text, NULL},
               "/dev/null", log.text);
    if (status == -1) skip();
    assert_int_equal(status, 0);
    Address spares[] = {{ADDRESS_LOOPBACK, 0}, {ADDRESS_LOOPBACK, 0}};
    int first = os_listen(&spares[0], &sample_error);
    http_close(os_listen(&spares[1], &sample_error));
    http_close(first);
    proxy.port = spares[0].port;
    proxy.plain_port = spares[1].port;
    write_settings(path);
    proxy.process = os_start(
        (const char *const[]){"nginx", "-p", proxy.folder.text, "-c", "nginx.conf", "-e", "stderr", NULL},
        "/dev/null", log.text);
    if (proxy.process == 0) skip();
    char health[64];
    snprintf(health, sizeof health, "%s/healthz", path);
    for (int32_t tries = 0; !text_contains(visit(health), "\r\n\r\nok\n"); tries++) {
        if (tries == 500) fail_msg("nginx does not answer: %s", (char *)file_bytes(log.text).data);
        os_sleep_us(20000);
    }
}

static int stop_proxy(void **state) {
    (void)state;
    if (proxy.process != 0) os_end(proxy.process);
    proxy.process = 0;
    return 0;
}

static void addresses_are_the_visitors_own(void **state) {
    (void)state;
    start_proxy("");
    assert_contains(visit("/"), "--connect " SITE_NAME ":4000<");
    char replay[128];
    snprintf(replay, sizeof replay, ",https://" SITE_NAME ":%d/replay?run=%s\r\n", proxy.port,
             id_to_text(fixture.record).text);
    assert_contains(visit("/boards.csv" BOARD), replay);
    assert_contains(visit("/metrics"), " 404 ");
    fixture_publish((WebSite){.public_address = "play.example:5000"});
    assert_contains(visit("/"), "--connect play.example:5000<");
}

static void a_guesser_cannot_pose_as_others_or_shut_them_out(void **state) {
    (void)state;
    start_proxy("");
    fixture_publish((WebSite){.password = "levain"});
    for (int32_t i = 0; i <= GATE_FREE_GUESSES; i++) {
        char header[64];
        snprintf(header, sizeof header, "X-Forwarded-For: 127.0.1.%d", i);
        assert_contains(fetch("127.0.0.2", ":rye", header, "/boards"),
                        (i < GATE_FREE_GUESSES ? "HTTP/1.1 401" : "HTTP/1.1 429"));
    }
    assert_contains(visit("/boards" BOARD), "Anne");
}

static void play_through(const char *path) {
    char url[64];
    snprintf(url, sizeof url, "ws://127.0.0.1:%d%s", proxy.plain_port, path);
    Net *client = player_connect(url);
    assert_string_equal(ip_to_text(net_peer_address(players.peer).host).text, "127.0.0.2");
    player_download(client, 1 << 20);
    net_destroy(client);
}

static void a_player_comes_through_tls_from_their_own_address(void **state) {
    (void)state;
    start_proxy("");
    play_through("");
}

static void the_site_and_the_socket_work_under_a_path(void **state) {
    (void)state;
    start_proxy("/game");
    fixture_publish((WebSite){0});
    assert_contains(visit("/game/boards.csv" BOARD), "/game/replay?run=");
    assert_contains(visit("/game/metrics"), " 404 ");
    play_through("/game/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(addresses_are_the_visitors_own, stop_proxy),
        cmocka_unit_test_teardown(a_guesser_cannot_pose_as_others_or_shut_them_out, stop_proxy),
        cmocka_unit_test_teardown(a_player_comes_through_tls_from_their_own_address, stop_proxy),
        cmocka_unit_test_teardown(the_site_and_the_socket_work_under_a_path, stop_proxy),
    };
    return cmocka_run_group_tests(tests, players_start, players_stop);
}
