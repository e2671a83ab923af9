#include "tests/loopback/web/fixture.h"

#include <string.h>

#include "shared/games/modes.h"
#include "shared/level/pack.h"

Fixture fixture;

static uint64_t add_result(int32_t player, const char *name, int32_t ticks, int64_t finished_at) {
    sample_visit(fixture.store, player, name);
    StoredRun run = sample_run(MODE_RACE, player, ticks, 1);
    run.level_id = "paris/quai";
    run.level_hash = fixture.level->hash;
    run.finished_at = finished_at;
    if (player == ANNE) sample_record(&run, fixture.level, name, "");
    sample_add(fixture.store, &run);
    return run.id;
}

static void add_results(void) {
    int64_t now = os_unix_seconds();
    add_result(ANNE, "Anne-Élise", 1500, now - SECONDS_PER_DAY);
    fixture.record = add_result(ANNE, "Anne-Élise", GOLD_TICKS, now);
    add_result(MARKUP, MARKUP_NAME, GOLD_TICKS + 1, now);
    add_result(FORMULA, FORMULA_NAME, SILVER_TICKS + 1, now);
    for (int32_t i = 0; i < CROWD; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "Baker %d", i);
        add_result(100 + i, name, 2000 + i, now - 7 * SECONDS_PER_DAY);
    }
    StoredRun earlier = sample_run(MODE_RACE, FORMULA, 77, 0);
    earlier.level_id = "paris/quai";
    sample_add(fixture.store, &earlier);
}

void fixture_publish(WebSite site) {
    WebLevel level = {"paris/quai", fixture.level, level_pack(fixture.level), 0};
    site.name = "Chez <b>Nous";
    site.motd = "</title><script>alert(1)</script>\n\xff";
    site.game_port = 4000;
    site.max_players = 64;
    if (site.password == NULL) site.password = "";
    if (site.public_address == NULL) site.public_address = "";
    if (site.play_folder == NULL) site.play_folder = fixture.play.text;
    if (site.proxies.count == 0) assert_works(proxies_parse("127.0.0.1", &site.proxies, &sample_error));
    if (site.levels == NULL) {
        site.levels = &level;
        site.level_count = 1;
    }
    web_publish_site(fixture.web, &site);
    free(level.pack.data);
    const WebRoom rooms[] = {
        {.name = "open-room",
         .level_id = "paris/quai",
         .player_count = 2,
         .players = {"Visible", MARKUP_NAME}},
        {.name = "HUSH", .level_id = "paris/quai", .secret = true, .player_count = 1, .players = {"Hidden"}},
    };
    web_publish_rooms(fixture.web, rooms, COUNT_OF(rooms));
}

void fixture_add_play(const char *name, const char *text) {
    assert_works(os_make_folder(fixture.play.text, &sample_error));
    assert_works(os_write_file(path_join(fixture.play.text, name).text, text, strlen(text), FILE_ORDINARY,
                               &sample_error));
}

int fixture_start(void **state) {
    (void)state;
    fixture.folder = scratch_folder();
    fixture.play = path_join(fixture.folder.text, "play");
    fixture.store = sample_store(fixture.folder.text);
    fixture.level = level_from_text(MODE_RACE, "S   b    F\n##########\n");
    fixture.level->look.medals[AIM_TIME][MEDAL_GOLD] = GOLD_TICKS;
    fixture.level->look.medals[AIM_TIME][MEDAL_SILVER] = SILVER_TICKS;
    add_results();
    fixture.web = web_start((Address){ADDRESS_LOOPBACK, 0}, fixture.store, &sample_error);
    assert_works(fixture.web != NULL);
    fixture_publish((WebSite){0});
    web_beat(fixture.web, true);
    return 0;
}

int fixture_stop(void **state) {
    (void)state;
    web_stop(fixture.web);
    store_close(fixture.store);
    level_free(fixture.level);
    return 0;
}

Reply http_ask(const char *request) {
    static Bytes last;
    free(last.data);
    int socket = http_connect(web_port(fixture.web));
    http_send(socket, request);
    last = http_finish(socket);
    char *text = (char *)last.data, *gap = strstr(text, "\r\n\r\n");
    if (gap == NULL) return (Reply){.headers = "", .body = ""};
    *gap = '\0';
    return (Reply){(int32_t)strtol(text + strlen("HTTP/1.1 "), NULL, 10), text, gap + 4,
                   last.size - (size_t)(gap + 4 - text)};
}

Reply http_get(const char *path) {
    char request[4096];
    snprintf(request, sizeof request, "GET %s HTTP/1.0\r\nHost: bakery.example:8080\r\n\r\n", path);
    return http_ask(request);
}

const char *page_at(const char *path) {
    Reply reply = http_get(path);
    if (reply.status != 200) fail_msg("%s answers %d", path, reply.status);
    return reply.body;
}

json_t *json_at(const char *path) {
    static json_t *last;
    json_decref(last);
    last = json_loads(http_get(path).body, 0, NULL);
    assert_non_null(last);
    return last;
}

int64_t number_in(const json_t *object, const char *key) {
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

const char *text_in(const json_t *object, const char *key) {
    assert_true(json_is_string(json_object_get(object, key)));
    return json_string_value(json_object_get(object, key));
}

json_t *row_in(const json_t *board, size_t index) {
    return json_array_get(json_object_get(board, "rows"), index);
}

Href with_id(const char *page, const char *name, uint64_t id) {
    Href link = link_to(page);
    link_add(&link, name, id_to_text(id).text);
    return link;
}

int32_t count_in(const char *text, const char *part) {
    int32_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) count++;
    return count;
}

const char *words_at(const char *path) {
    static char words[1 << 16];
    size_t size = 1;
    words[0] = ' ';
    for (const char *c = page_at(path); *c != '\0' && size < sizeof words - 1; c++) {
        bool gap = *c == '\n' || *c == ' ' || strncmp(c, "<t", 2) == 0 || strncmp(c, "<small", 6) == 0;
        if (gap && words[size - 1] != ' ') words[size++] = ' ';
        if (*c == '<')
            c = strchr(c, '>');
        else if (!gap)
            words[size++] = *c;
    }
    words[size] = '\0';
    return words;
}

const char *link_at(const char *path, const char *label) {
    static Href link;
    char ending[128];
    snprintf(ending, sizeof ending, ">%s</a>", label);
    const char *page = page_at(path), *at = strstr(page, ending);
    if (at == NULL) {
        fail_msg("%s has no link called %s", path, label);
        return "";
    }
    while (strncmp(at, "href=\"", strlen("href=\"")) != 0) at--;
    link = link_to("/");
    size_t size = 1;
    for (at += strlen("href=\""); *at != '"' && *at != '#'; at += *at == '&' ? strlen("&#38;") : 1)
        link.text[size++] = *at;
    link.text[size] = '\0';
    return link.text;
}

StoredRun chamber_run(int32_t first, int32_t count, int32_t rounds, int32_t day) {
    StoredRun run = sample_run(MODE_CHAMBER, first, 3600, rounds);
    run.level_id = "chamber";
    run.level_title = "The Chamber";
    run.day = day;
    for (int32_t i = 1; i < count; i++) sample_join(&run, first + i);
    return run;
}
