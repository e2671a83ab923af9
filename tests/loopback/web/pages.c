// What the pages, the JSON and the CSV say.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/replay/replay.h"
#include "tests/loopback/web/fixture.h"

static void a_board_answers_as_the_tool_does(void **state) {
    (void)state;
    json_t *board = json_at("/api/boards" BOARD);
    assert_string_equal(text_in(board, "level"), "paris/quai");
    assert_string_equal(text_in(board, "mode"), "race");
    assert_string_equal(text_in(board, "board"), "time");
    assert_int_equal(number_in(board, "total"), CROWD + 3);
    assert_int_equal(json_array_size(json_object_get(board, "rows")), 50);
    json_t *first = json_pack("{si ss si si si si si si ss sb}", "rank", 1, "name", "Anne-Élise", "ticks",
                              GOLD_TICKS, "bread", 1, "loot", 1, "wins", 0, "party", 0, "level", 0, "run",
                              id_to_text(fixture.record).text, "has_replay", true);
    assert_true(json_equal(row_in(board, 0), first));
    json_decref(first);
    assert_string_equal(text_in(json_at("/api/boards?level=paris%2Fquai&board=wins"), "mode"), "scramble");
}

static void a_board_is_paged_searched_and_cut_by_week(void **state) {
    (void)state;
    assert_int_equal(number_in(row_in(json_at("/api/boards" BOARD "&offset=100"), 0), "rank"), 101);
    assert_int_equal(number_in(row_in(json_at("/api/boards" BOARD "&q=BAKER+77"), 0), "rank"), 81);
    assert_int_equal(number_in(json_at("/api/boards" BOARD "&week=this"), "total"), 3);
    Href last_week = link_to("/api/boards" BOARD "&q=baker");
    link_add(&last_week, "week", week_to_text(store_week(os_unix_seconds()) - 1).text);
    assert_int_equal(number_in(json_at(last_week.text), "total"), CROWD);
    assert_contains(page_at("/boards" BOARD), "offset=50#rows\">Next");
    assert_lacks(page_at("/boards" BOARD "&offset=100"), ">Next");
}

static void weeks_are_numbered_as_in_iso_8601(void **state) {
    (void)state;
    int32_t week, day;
    assert_string_equal(week_to_text(store_week(SAMPLE_MONDAY)).text, "2026-W53");
    assert_true(week_from_text("2027-W01", &week));
    assert_int_equal(week, store_week(SAMPLE_MONDAY) + 1);
    assert_false(week_from_text("2027-W53", &week));
    assert_false(day_from_text("2027-02-29", &day));
}

static void an_earlier_version_keeps_its_board(void **state) {
    (void)state;
    Href earlier = with_id("/api/boards" BOARD, "version", SAMPLE_LEVEL);
    assert_int_equal(number_in(row_in(json_at(earlier.text), 0), "ticks"), 77);
    assert_contains(page_at("/boards" BOARD), id_to_text(SAMPLE_LEVEL).text);
}

static void private_rooms_are_only_counted(void **state) {
    (void)state;
    const char *const paths[] = {"/", "/api/status"};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        const char *page = page_at(paths[i]);
        assert_contains(page, "Visible");
        assert_lacks(page, "Hidden");
        assert_lacks(page, "HUSH");
    }
    assert_contains(page_at("/"), "1 player in 1 private room");
}

static void the_front_page_says_what_to_get_and_where_to_join(void **state) {
    (void)state;
    assert_contains(page_at("/"), "Three 2D games in one");
    assert_contains(page_at("/"), "deploy/play");
    assert_contains(page_at("/"), "--connect bakery.example:4000<");
    assert_contains(http_ask("GET / HTTP/1.0\r\nHost: a.example;ls\r\n\r\n").body,
                    "--connect a.example:4000<");
    fixture_publish((WebSite){.public_address = "play.example"});
    assert_contains(page_at("/"), "--connect play.example:4000<");
    fixture_publish((WebSite){0});
}

static void the_csv_links_to_replays_from_anywhere(void **state) {
    (void)state;
    assert_contains(page_at("/boards.csv" BOARD),
                    with_id(",http://bakery.example:8080/replay", "run", fixture.record).text);
    assert_contains(http_ask("GET /boards.csv" BOARD
                             " HTTP/1.0\r\nHost: a.example,=1\r\nX-Forwarded-Proto: https\r\n"
                             "X-Forwarded-Prefix: /game/\r\n\r\n")
                        .body,
                    "Z,https://a.example/game/replay?run=");
}

static void names_stay_text(void **state) {
    (void)state;
    const char *const paths[] = {"/",
                                 "/boards" BOARD,
                                 "/players",
                                 "/player?id=2",
                                 "/players?q=%3Cimg+src%3Dx%3E%22",
                                 "/boards" BOARD "&q=%3Cimg+src%3Dx%3E%22",
                                 "/boards?level=%3Cimg+src%3Dx%3E%22"};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Reply reply = http_get(paths[i]);
        assert_contains(reply.body, "&#60;img src=x&#62;&#34;");
        assert_lacks(reply.body, "<img src=x");
        assert_lacks(reply.body, "<script");
        assert_lacks(reply.body, "<b>Nous");
        assert_contains(reply.headers, "Content-Security-Policy: default-src 'none'");
    }
    assert_string_equal(text_in(row_in(json_at("/api/boards" BOARD), 1), "name"), MARKUP_NAME);
    assert_contains(text_in(json_at("/api/status"), "motd"), "</script>??");
}

static void the_csv_has_every_row_and_no_formula(void **state) {
    (void)state;
    Reply reply = http_get("/boards.csv" BOARD);
    assert_contains(reply.headers, "filename=\"paris-quai-time.csv\"");
    assert_contains(reply.body, "\r\n1,\"Anne-Élise\",1000,16.66,1,");
    assert_contains(reply.body, "\r\n3,\"'=1+1,\"\"x\"\"\",1201,");
    int32_t lines = 0;
    for (const char *c = reply.body; *c != '\0'; c++) lines += *c == '\n';
    assert_int_equal(lines, 1 + CROWD + 3);
}

static void a_players_page_has_medals_and_a_chart(void **state) {
    (void)state;
    const char *page = page_at("/player?id=1");
    assert_contains(page, "alt=\"gold medal\" title=\"gold medal\">0:16.66");
    assert_contains(page, "aria-label=\"Improved 1 time since");
    assert_contains(page, "<title>0:25.00 on");
    assert_string_equal(
        text_in(json_array_get(json_object_get(json_at("/api/player?id=2"), "boards"), 0), "medal"),
        "silver");
}

static void players_are_found_by_any_part_of_their_name(void **state) {
    (void)state;
    const char *page = page_at("/players?q=%C3%89LISE");
    assert_contains(page, "<a href=\"player?id=1\"><bdi>Anne-Élise");
    assert_lacks(page, "Baker");
    sample_visit(fixture.store, 99, "Onlooker");
    assert_contains(page_at("/players?q=onlooker"), "Nobody of that name");
}

static void a_downloaded_replay_verifies(void **state) {
    (void)state;
    Reply reply = http_get(with_id("/replay", "run", fixture.record).text);
    Replay *replay = replay_decode((const uint8_t *)reply.body, reply.size, &sample_error);
    assert_works(replay != NULL);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    assert_works(replay_verify(replay, fixture.level, scratch, &sample_error));
    free(scratch);
    replay_free(replay);
}

static void a_levels_picture_has_the_records_route(void **state) {
    (void)state;
    Href picture = with_id("level.svg", "run", fixture.record);
    assert_contains(page_at("/boards" BOARD "&offset=50"), picture.text);
    assert_contains(page_at(with_id("/level.svg", "run", fixture.record).text), " 9L"); // along the floor
    const char *plain = page_at(with_id("/level.svg", "version", fixture.level->hash).text);
    assert_contains(plain, "<use href=\"#object-bread\" x=\"64\" y=\"0\"/>");
    assert_lacks(plain, "line-0");
}

static void every_link_is_relative_and_leads_somewhere(void **state) {
    (void)state;
    const char *const paths[] = {"/", "/boards", "/boards" BOARD "&week=this", "/player?id=3"};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        char *page = strdup(page_at(paths[i]));
        for (const char *at = page; (at = strstr(at, " href=\"")) != NULL;) {
            at += strlen(" href=\"");
            assert_true(at[0] != '/' && strcspn(at, ":\"") == strcspn(at, "\""));
            Href link = link_to("/");
            size_t size = 1;
            for (at += strspn(at, "./"); *at != '"' && *at != '#'; at += *at == '&' ? strlen("&#38;") : 1)
                link.text[size++] = *at;
            link.text[size] = '\0';
            page_at(link.text);
        }
        free(page);
    }
    assert_contains(http_get("/a/b/c").body, "<base href=\"../../\">");
}

static void a_bad_request_is_told_why(void **state) {
    (void)state;
    const struct {
        const char *path;
        int32_t status;
        const char *why;
    } cases[] = {
        {"/api/boards", 400, "say which level"},
        {"/api/boards?level=%ff", 404, "no level called ?"},
        {"/api/boards?level=paris/quai&board=cheese", 404, "no board of that name"},
        {"/api/boards" BOARD "&offset=-1", 400, "offset must be"},
        {"/api/boards" BOARD "&count=51", 400, "count must be"},
        {"/api/boards" BOARD "&week=soon", 400, "week must be"},
        {"/api/player?id=999", 404, "no player"},
        {"/replay?run=1", 400, "16 hexadecimal"},
        {"/replay?run=0000000000000001", 404, "no such run"},
        {"/art?name=../web/icon", 404, "no such picture"},
        {"/" STORE_FILE, 404, "no such page"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Reply reply = http_get(cases[i].path);
        assert_int_equal(reply.status, cases[i].status);
        assert_contains(reply.body, cases[i].why);
    }
    assert_int_equal(http_ask("POST /boards HTTP/1.1\r\nHost: a\r\nContent-Length: 99999999\r\n\r\n").status,
                     405);
    assert_int_equal(http_ask("HEAD /boards.csv" BOARD " HTTP/1.0\r\n\r\n").status, 200);
}

static void health_and_metrics_follow_the_server(void **state) {
    (void)state;
    assert_string_equal(page_at("/healthz"), "ok\n");
    WebMetrics metrics = {.store_queue = 5, .store_failing = true};
    web_count_tick(&metrics, 100);
    web_count_tick(&metrics, 101);
    web_count_tick(&metrics, 2000000);
    web_publish_metrics(fixture.web, &metrics);
    assert_int_equal(http_get("/healthz").status, 503);
    const char *page = page_at("/metrics");
    assert_contains(page, "{le=\"0.0001\"} 1\n");
    assert_contains(page, "{le=\"0.05\"} 2\n");
    assert_contains(page, "{le=\"+Inf\"} 3\n");
    assert_contains(page, "_sum 2.000201\n");
    assert_contains(page, "\nundercrust_store_queue 5\n");
}

static void health_fails_when_the_tick_stops_but_not_when_it_sleeps(void **state) {
    (void)state;
    web_publish_metrics(fixture.web, &(WebMetrics){0});
    web_beat_at(fixture.web, os_now_us() - WEB_STALL_SECONDS * SECOND_US);
    Reply reply = http_get("/healthz");
    assert_int_equal(reply.status, 503);
    assert_contains(reply.body, "no tick for");
    web_beat(fixture.web, false);
    assert_string_equal(page_at("/healthz"), "ok\n");
    web_beat_at(fixture.web, os_now_us() - WEB_STALL_SECONDS * SECOND_US);
    web_beat(fixture.web, true);
    assert_string_equal(page_at("/healthz"), "ok\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(health_fails_when_the_tick_stops_but_not_when_it_sleeps),
        cmocka_unit_test(a_board_answers_as_the_tool_does),
        cmocka_unit_test(a_board_is_paged_searched_and_cut_by_week),
        cmocka_unit_test(weeks_are_numbered_as_in_iso_8601),
        cmocka_unit_test(an_earlier_version_keeps_its_board),
        cmocka_unit_test(private_rooms_are_only_counted),
        cmocka_unit_test(the_front_page_says_what_to_get_and_where_to_join),
        cmocka_unit_test(the_csv_links_to_replays_from_anywhere),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(the_csv_has_every_row_and_no_formula),
        cmocka_unit_test(a_players_page_has_medals_and_a_chart),
        cmocka_unit_test(players_are_found_by_any_part_of_their_name),
        cmocka_unit_test(a_downloaded_replay_verifies),
        cmocka_unit_test(a_levels_picture_has_the_records_route),
        cmocka_unit_test(every_link_is_relative_and_leads_somewhere),
        cmocka_unit_test(a_bad_request_is_told_why),
        cmocka_unit_test(health_and_metrics_follow_the_server),
    };
    return cmocka_run_group_tests(tests, fixture_start, fixture_stop);
}
