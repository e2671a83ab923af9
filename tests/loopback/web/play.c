// Serving the browser client's folder.
#include <string.h>

#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "shared/level/starter.h"
#include "tests/loopback/web/fixture.h"

#define WASM "game.0123456789.wasm"

enum { LARGE_BYTES = 12 << 20, COLD_VISITORS = 20, IDLE_CONNECTIONS = 200 };

static Reply get_with(const char *name, const char *header) {
    char request[512];
    snprintf(request, sizeof request, "GET /play/%s HTTP/1.0\r\n%s\r\n\r\n", name, header);
    return http_ask(request);
}

static void without_the_folder_it_says_how_to_add_it(void **state) {
    (void)state;
    Reply reply = http_get("/play/");
    assert_int_equal(reply.status, 404);
    assert_contains(reply.body, "deploy/web");
    assert_contains(reply.body, "<base href=\"../\">");
    assert_lacks(page_at("/"), "play/");
    assert_lacks(page_at("/boards" BOARD), "play/");
    fixture_add_play("index.html", "the page");
    assert_string_equal(page_at("/play/"), "the page");
}

static void pages_link_to_rooms_levels_and_runs(void **state) {
    (void)state;
    Href watch = with_id("/play/", "run", fixture.record), race = with_id("play/", "ghost", fixture.record),
         player = link_to(link_at("/boards" BOARD, "Anne-Élise</bdi>"));
    assert_string_equal(link_at("/", "Play"), "/play/");
    assert_string_equal(link_at("/", "Join"), "/play/?room=open-room");
    assert_lacks(page_at("/"), "HUSH");
    assert_string_equal(link_at("/boards" BOARD, "Play"), "/play/?level=paris/quai");
    assert_string_equal(link_at("/boards?level=paris/quai&board=wins", "Play"),
                        "/play/?level=paris/quai&mode=scramble");
    assert_string_equal(link_at("/boards" BOARD, "Watch"), watch.text);
    assert_string_equal(link_at(player.text, "Watch"), watch.text);
    const char *page = page_at("/boards" BOARD);
    assert_contains(page, race.text);
    assert_int_equal(count_in(page, "play/?run="), count_in(page, "replay?run="));
    assert_int_equal(count_in(page, "play/?ghost="), count_in(page, "replay?run="));
}

static void a_daily_seeds_board_links_to_todays_seed(void **state) {
    (void)state;
    Level *level = level_starter(MODE_CHAMBER);
    WebLevel served = {"lab", level, level_pack(level), 0};
    fixture_publish((WebSite){.levels = &served, .level_count = 1});
    assert_string_equal(link_at("/boards?level=lab&board=daily", "Play"), "/play/?level=lab&seed=today");
    assert_string_equal(link_at("/boards?level=lab", "Play"), "/play/?level=lab");
    fixture_publish((WebSite){0});
    free(served.pack.data);
    level_free(level);
}

static void only_a_race_on_todays_level_has_a_ghost(void **state) {
    (void)state;
    StoredRun raid = chamber_run(ANNE, 1, 3, 0);
    sample_add(fixture.store, &raid);
    const Href boards[] = {link_to("/boards?level=chamber"),
                           with_id("/boards" BOARD, "version", sample_run(MODE_RACE, 0, 1, 0).level_hash)};
    for (int32_t i = 0; i < COUNT_OF(boards); i++) {
        const char *page = page_at(boards[i].text);
        assert_contains(page, "play/?run=");
        assert_lacks(page, "play/?ghost=");
        assert_lacks(page, "play/?level=");
    }
}

static void the_short_address_leads_into_the_folder_with_its_query(void **state) {
    (void)state;
    assert_contains(http_get("/play").headers, "Location: play/\r\n");
    Reply reply = http_get("/play?room=Zo%C3%A9+%26%20co&level=paris/quai&x%0D%0Ay=%0D%0A");
    assert_int_equal(reply.status, 302);
    assert_contains(reply.headers,
                    "Location: play/?room=Zo%C3%A9%20%26%20co&level=paris/quai&x%0D%0Ay=%0D%0A\r\n");
    char path[2000];
    snprintf(path, sizeof path, "/play?room=%01500d", 0);
    assert_int_equal(http_get(path).status, 400);
}

static void each_file_has_its_type_and_only_hashed_ones_last(void **state) {
    (void)state;
    static const struct {
        const char *name, *type;
        bool lasts;
    } FILES[] = {{"index.html", "text/html", false},
                 {"worker.js", "text/javascript", false},
                 {"manifest.webmanifest", "application/manifest+json", false},
                 {"game.0123abcdef.js", "text/javascript", true},
                 {"game.0123abcdeg.js", "text/javascript", false},
                 {WASM, "application/wasm", true},
                 {"page.0123456789.css", "text/css", true},
                 {"icon-192.0123456789.png", "image/png", true},
                 {"title.0123456789.ogg", "audio/ogg", true},
                 {"font.0123456789.otf", "font/otf", true},
                 {"data.0123456789.bin", "application/octet-stream", true}};
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        fixture_add_play(FILES[i].name, FILES[i].name);
        Reply reply = get_with(FILES[i].name, "Host: x");
        assert_string_equal(reply.body, FILES[i].name);
        assert_contains(reply.headers, FILES[i].type);
        assert_contains(reply.headers, FILES[i].lasts ? "immutable" : "no-cache");
        assert_contains(reply.headers, "script-src 'self' 'wasm-unsafe-eval';");
        assert_lacks(reply.headers, "unsafe-inline");
    }
    Reply missing = http_get("/play/gone.0123456789.js");
    assert_int_equal(missing.status, 404);
    assert_lacks(missing.headers, "immutable");
    assert_lacks(http_get("/").headers, "script-src");
}

static void a_packed_copy_goes_to_those_who_accept_it(void **state) {
    (void)state;
    fixture_add_play(WASM, "plain");
    fixture_add_play(WASM ".gz", "gzip");
    assert_string_equal(get_with(WASM, "Accept-Encoding: gzip, br").body, "gzip");
    fixture_add_play(WASM ".br", "brotli");
    Reply reply = get_with(WASM, "Accept-Encoding: gzip, deflate, br, zstd");
    assert_string_equal(reply.body, "brotli");
    assert_contains(reply.headers, "Content-Encoding: br");
    assert_contains(reply.headers, "Content-Type: application/wasm");
    assert_contains(reply.headers, "Vary: Accept-Encoding");
    assert_contains(get_with(WASM, "Accept-Encoding: br;q=0, GZIP;q=0.5").headers, "Content-Encoding: gzip");
    reply = get_with(WASM, "Accept-Encoding: bread,,");
    assert_string_equal(reply.body, "plain");
    assert_lacks(reply.headers, "Content-Encoding");
}

static void a_kept_copy_is_good_until_the_folder_is_rebuilt(void **state) {
    (void)state;
    char header[64];
    snprintf(header, sizeof header, "If-None-Match: %.18s",
             strstr(http_get("/play/").headers, "ETag: ") + strlen("ETag: "));
    Reply reply = get_with("", header);
    assert_int_equal(reply.status, 304);
    assert_int_equal(reply.size, 0);
    os_remove_folder(fixture.play.text);
    fixture_add_play("index.html", "a new release");
    assert_string_equal(get_with("", header).body, "a new release");
}

static void the_server_names_itself_and_asks_no_password(void **state) {
    (void)state;
    fixture_add_play("server.json", "null");
    fixture_publish((WebSite){.password = "sesame"});
    assert_int_equal(http_get("/").status, 401);
    assert_int_equal(http_get("/play").status, 302);
    assert_int_equal(http_get("/play/").status, 200);
    assert_string_equal(text_in(json_at("/play/server.json"), "name"), "Chez <b>Nous");
    fixture_publish((WebSite){0});
}

static void nothing_but_the_folders_own_files_is_served(void **state) {
    (void)state;
    static const char *const NAMES[] = {
        "../" STORE_FILE, "..%2F" STORE_FILE, "%2e%2e/" STORE_FILE, "..", ".hidden",
        "inner",          "inner/file",       "/index.html"};
    assert_true(os_exists(path_join(fixture.play.text, NAMES[0]).text));
    assert_works(os_make_folder(path_join(fixture.play.text, "inner").text, &sample_error));
    fixture_add_play("inner/file", "x");
    fixture_add_play(".hidden", "x");
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) assert_int_equal(get_with(NAMES[i], "Host: x").status, 404);
}

static Path add_large(void) {
    Path path = path_join(fixture.play.text, WASM);
    void *zeros = calloc(LARGE_BYTES, 1);
    assert_works(os_write_file(path.text, zeros, LARGE_BYTES, FILE_ORDINARY, &sample_error));
    free(zeros);
    return path;
}

static int begin_download(void) {
    int socket = http_connect(web_port(fixture.web));
    http_send(socket, "GET /play/" WASM " HTTP/1.0\r\n\r\n");
    assert_int_equal(http_get("/players").status, 200);
    return socket;
}

static size_t finish_download(int socket) {
    Bytes whole = http_finish(socket);
    free(whole.data);
    return whole.size;
}

static void unread_files_do_not_count_as_waiting_answers(void **state) {
    (void)state;
    add_large();
    int sockets[COLD_VISITORS];
    for (int32_t i = 0; i < COLD_VISITORS; i++) sockets[i] = begin_download();
    for (int32_t i = 1; i < COLD_VISITORS; i++) http_close(sockets[i]);
    fixture_add_play(WASM, "replaced meanwhile");
    assert_true(finish_download(sockets[0]) > LARGE_BYTES);
}

static void idle_connections_give_way_before_a_download(void **state) {
    (void)state;
    add_large();
    int download = begin_download(), idle[IDLE_CONNECTIONS];
    for (int32_t i = 0; i < IDLE_CONNECTIONS; i++) {
        idle[i] = http_connect(web_port(fixture.web));
        http_send(idle[i], "GET /play/ HTTP/1.1\r\nHost: x\r\n\r\n");
        page_at("/healthz");
    }
    assert_true(finish_download(download) > LARGE_BYTES);
    for (int32_t i = 0; i < IDLE_CONNECTIONS; i++) http_close(idle[i]);
}

static void a_file_cut_short_ends_its_download(void **state) {
    (void)state;
    Path path = add_large();
    int socket = begin_download();
    fclose(fopen(path.text, "we"));
    assert_true(finish_download(socket) < LARGE_BYTES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_the_folder_it_says_how_to_add_it),
        cmocka_unit_test(pages_link_to_rooms_levels_and_runs),
        cmocka_unit_test(only_a_race_on_todays_level_has_a_ghost),
        cmocka_unit_test(a_daily_seeds_board_links_to_todays_seed),
        cmocka_unit_test(the_short_address_leads_into_the_folder_with_its_query),
        cmocka_unit_test(each_file_has_its_type_and_only_hashed_ones_last),
        cmocka_unit_test(a_packed_copy_goes_to_those_who_accept_it),
        cmocka_unit_test(a_kept_copy_is_good_until_the_folder_is_rebuilt),
        cmocka_unit_test(the_server_names_itself_and_asks_no_password),
        cmocka_unit_test(nothing_but_the_folders_own_files_is_served),
        cmocka_unit_test(unread_files_do_not_count_as_waiting_answers),
        cmocka_unit_test(idle_connections_give_way_before_a_download),
        cmocka_unit_test(a_file_cut_short_ends_its_download),
    };
    return cmocka_run_group_tests(tests, fixture_start, fixture_stop);
}
