// Who may read the site of a server with a password.
#include <sodium.h>
#include <string.h>

#include "server/web/gate.h"
#include "tests/loopback/web/fixture.h"

#define PASSWORD "crème: brûlée"

static Reply get_as(const char *visitor, const char *password, const char *path) {
    char pair[512], encoded[1024], request[4096];
    int size = snprintf(pair, sizeof pair, "anyone:%s", password);
    sodium_bin2base64(encoded, sizeof encoded, (const uint8_t *)pair, (size_t)size,
                      sodium_base64_VARIANT_ORIGINAL);
    snprintf(request, sizeof request,
             "GET %s HTTP/1.0\r\nX-Forwarded-For: %s\r\nAuthorization: Basic %s\r\n\r\n", path, visitor,
             encoded);
    return http_ask(request);
}

static void the_password_covers_all_that_players_made(void **state) {
    (void)state;
    const Href paths[] = {link_to("/"),
                          link_to("/boards"),
                          link_to("/boards" BOARD),
                          link_to("/boards.csv" BOARD),
                          link_to("/players"),
                          link_to("/player?id=1"),
                          link_to("/api/levels"),
                          link_to("/api/boards" BOARD),
                          link_to("/api/player?id=1"),
                          with_id("/replay", "run", fixture.record),
                          with_id("/level.svg", "run", fixture.record),
                          with_id("/level.svg", "version", fixture.level->hash)};
    fixture_publish((WebSite){.password = PASSWORD});
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Reply reply = http_get(paths[i].text);
        assert_int_equal(reply.status, 401);
        assert_contains(reply.headers, "WWW-Authenticate: Basic");
        assert_contains(reply.body, "password");
        assert_lacks(reply.body, "quai");
        assert_lacks(reply.body, "Anne");
        reply = get_as("2001:db8:0:1::1", PASSWORD, paths[i].text);
        assert_int_equal(reply.status, 200);
        assert_contains(reply.headers, "Cache-Control: private");
    }
    assert_contains(get_as("2001:db8:0:1::1", PASSWORD, "/").body, "Visible");
}

static void monitors_need_no_password_and_learn_little(void **state) {
    (void)state;
    fixture_publish((WebSite){.password = PASSWORD});
    assert_string_equal(page_at("/healthz"), "ok\n");
    assert_contains(page_at("/metrics"), "undercrust_players");
    assert_contains(page_at("/style.css"), ".paper");
    json_t *status = json_at("/api/status");
    assert_true(json_is_true(json_object_get(status, "password")));
    assert_int_equal(number_in(status, "players"), 3);
    assert_string_equal(text_in(status, "motd"), "");
    assert_lacks(page_at("/api/status"), "Visible");
    assert_contains(get_as("2001:db8:0:1::1", PASSWORD, "/api/status").body, "Visible");
}

static void an_opened_site_shows_boards_but_no_rooms(void **state) {
    (void)state;
    fixture_publish((WebSite){.password = PASSWORD, .open_site = true});
    assert_contains(page_at("/boards" BOARD), "Anne");
    assert_contains(page_at("/"), "if you have the password");
    assert_lacks(page_at("/"), "Visible");
    assert_lacks(page_at("/api/status"), "Visible");
    assert_true(json_is_true(json_object_get(json_at("/api/status"), "password")));
}

static void only_the_whole_password_will_do(void **state) {
    (void)state;
    char longest[PASSWORD_SIZE + 1] = {0};
    memset(longest, 'x', PASSWORD_SIZE - 1);
    fixture_publish((WebSite){.password = longest});
    assert_int_equal(get_as("typist", longest, "/").status, 200);
    assert_int_equal(get_as("typist", longest + 1, "/").status, 401);
    assert_int_equal(get_as("typist", "", "/").status, 401);
    longest[PASSWORD_SIZE - 1] = 'x';
    assert_int_equal(get_as("typist", longest, "/").status, 401);
    assert_int_equal(http_ask("GET / HTTP/1.0\r\nAuthorization: Basic ???\r\n\r\n").status, 401);
}

static void a_guesser_is_stopped_and_others_are_not(void **state) {
    (void)state;
    fixture_publish((WebSite){.password = PASSWORD});
    for (int32_t i = 0; i < GATE_FREE_GUESSES; i++)
        assert_int_equal(get_as("2001:db8::1", "rye", i % 2 == 0 ? "/" : "/api/status").status, 401);
    Reply reply = get_as("192.0.2.9, 2001:db8::2", PASSWORD, "/");
    assert_int_equal(reply.status, 429);
    assert_contains(reply.headers, "Retry-After: 60");
    assert_int_equal(get_as("[2001:db8::3]:4000", PASSWORD, "/api/status").status, 429);
    assert_int_equal(get_as("2001:db8:0:1::1", PASSWORD, "/").status, 200);
}

static void a_guess_comes_back_each_minute(void **state) {
    (void)state;
    const char password[PASSWORD_SIZE] = PASSWORD;
    const int64_t minute_us = (int64_t)GATE_GUESS_SECONDS * SECOND_US;
    PasswordGate gate = {0};
    for (int32_t i = 0; i < GATE_FREE_GUESSES; i++)
        assert_int_equal(gate_try(&gate, 1, password, "rye", 0), GUESS_WRONG);
    assert_int_equal(gate_try(&gate, 1, password, PASSWORD, minute_us - 1), GUESS_TOO_SOON);
    assert_int_equal(gate_try(&gate, 1, password, PASSWORD, minute_us), GUESS_RIGHT);
    assert_int_equal(gate_try(&gate, 1, password, "rye", minute_us), GUESS_WRONG);
    assert_int_equal(gate_try(&gate, 1, password, "rye", minute_us), GUESS_TOO_SOON);
}

static void nothing_is_answered_before_the_site_is_published(void **state) {
    (void)state;
    const char *const paths[] = {"/api/status", "/", "/boards", "/healthz", "/metrics", "/none"};
    web_stop(fixture.web);
    fixture.web = web_start((Address){ADDRESS_LOOPBACK, 0}, fixture.store, &sample_error);
    assert_works(fixture.web != NULL);
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Reply reply = http_get(paths[i]);
        assert_int_equal(reply.status, 503);
        assert_contains(reply.body, "the server is starting");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_password_covers_all_that_players_made),
        cmocka_unit_test(monitors_need_no_password_and_learn_little),
        cmocka_unit_test(an_opened_site_shows_boards_but_no_rooms),
        cmocka_unit_test(only_the_whole_password_will_do),
        cmocka_unit_test(a_guesser_is_stopped_and_others_are_not),
        cmocka_unit_test(a_guess_comes_back_each_minute),
        cmocka_unit_test(nothing_is_answered_before_the_site_is_published),
    };
    return cmocka_run_group_tests(tests, fixture_start, fixture_stop);
}
