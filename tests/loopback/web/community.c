// Players' levels and cups on the site, and who may see what of them.
#include <string.h>

#include "server/store/cups.h"
#include "server/store/published.h"
#include "server/web/shelf.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/import/load.h"
#include "shared/level/pack.h"
#include "tests/loopback/web/fixture.h"

typedef struct {
    char code[CODE_LETTERS + 1];
    uint64_t hash, run;
} Sample;

// A level of its own by MARKUP, on which Anne has a run. `code` is that of one to update, or empty.
static Sample publish(const char *title, bool listed, const char *code) {
    static int32_t count;
    Sample sample = {.code = "CAFE"};
    char rows[] = "S         F\n###########\n";
    count++;
    for (int32_t i = 0; i < 8; i++) rows[1 + i] = (count >> i & 1) != 0 ? 'b' : ' ';
    for (int32_t i = 0; i < 4; i++) sample.code[4 + i] = CODE_ALPHABET[count >> 2 * i & 3];
    if (code[0] != '\0') TEXT_COPY(sample.code, code);
    Level *level = level_from_text(MODE_RACE, rows);
    TEXT_COPY(level->look.title, title);
    Submission submission = {.author = sample_key(MARKUP),
                             .code = code,
                             .new_code = sample.code,
                             .entry = {.mode = MODE_RACE, .hash = level->hash, .medals[MEDAL_AUTHOR] = 90},
                             .pack = level_pack(level),
                             .listed = listed,
                             .now = SAMPLE_MONDAY,
                             .most_bytes = INT32_MAX};
    TEXT_COPY(submission.entry.title, title);
    assert_works(store_publish(fixture.store, &submission, &(PublishedLevel){0}, &sample_error));
    StoredRun run = sample_run(MODE_RACE, ANNE, 100 + count, 0);
    sample_record(&run, level, "Anne", "");
    run.level_id = sample.code;
    run.level_title = title;
    sample_add(fixture.store, &run);
    sample.hash = level->hash;
    sample.run = run.id;
    free(submission.pack.data);
    level_free(level);
    return sample;
}

static const char *at(const char *start, const char *end) {
    static Href path;
    snprintf(path.text, sizeof path.text, "%s%s", start, end);
    return path.text;
}

static void assert_nowhere(const char *text) {
    static const char *const PAGES[] = {"/",
                                        "/boards",
                                        "/levels",
                                        "/levels?by=liked",
                                        "/levels?by=waiting",
                                        "/levels?by=mine",
                                        "/levels?q=secret",
                                        "/levels?by=author&q=%3Cimg%20src%3Dx%3E%22%27%26",
                                        "/player?id=1",
                                        "/player?id=2",
                                        "/cups",
                                        "/cup?id=1",
                                        "/cup.csv?id=1",
                                        "/api/levels",
                                        "/api/published",
                                        "/api/player?id=1",
                                        "/api/status",
                                        "/api/cups",
                                        "/api/cup?id=1"};
    for (int32_t i = 0; i < COUNT_OF(PAGES); i++) {
        Href body = {0};
        const char *page = http_get(PAGES[i]).body, *found = strstr(page, text);
        if (found != NULL) TEXT_COPY(body.text, found);
        if (found != NULL && strstr(PAGES[i], text) == NULL) fail_msg("%s has %s", PAGES[i], body.text);
    }
}

static void assert_by_code(const Sample *sample, int32_t status) {
    static const char *const PAGES[] = {
        "/level?code=", "/api/level?code=", "/boards?level=", "/api/boards?level=", "/boards.csv?level="};
    for (int32_t i = 0; i < COUNT_OF(PAGES); i++)
        assert_int_equal(http_get(at(PAGES[i], sample->code)).status, status);
    Href picture = with_id("/level.svg", "version", sample->hash);
    assert_int_equal(http_get(picture.text).status, 404);
    link_add(&picture, "code", sample->code);
    assert_int_equal(http_get(picture.text).status, status);
    assert_int_equal(http_get(with_id("/replay", "run", sample->run).text).status, status);
}

static void play_in_a_room(const char *id) {
    web_publish_rooms(fixture.web,
                      &(WebRoom){.name = "room", .level_id = id, .player_count = 1, .players = {"Anne"}}, 1);
}

static void a_listed_level_is_found_played_and_downloaded(void **state) {
    (void)state;
    fixture_add_play("index.html", "");
    Sample first = publish("<i>Crêpe", true, ""), second = publish("<i>Crêpe", true, first.code);
    play_in_a_room(first.code);
    const char *const PAGES[] = {
        "/", "/levels", "/levels?q=CREPE", "/levels?by=played&q=img", "/player?id=1", "/player?id=2"};
    for (int32_t i = 0; i < COUNT_OF(PAGES); i++) {
        const char *page = page_at(PAGES[i]);
        assert_contains(page, "&#60;i&#62;Crêpe");
        assert_lacks(page, "<i>");
        assert_lacks(page, "<img src=x");
    }
    Href page = link_to(at("/level?code=", first.code));
    assert_contains(words_at(page.text), "0:01.50 author time");
    assert_contains(words_at(page.text), "Earlier versions");
    assert_string_equal(link_at(page.text, "Play"), at("/play/?level=", first.code));
    assert_by_code(&first, 200);
    assert_by_code(&second, 200);
    assert_int_equal(number_in(row_in(json_at(at("/api/boards?level=", first.code)), 0), "ticks"), 102);
    assert_int_equal(count_in(page_at(at("/api/level?code=", first.code)), "\"current\":false"), 1);
    assert_lacks(page_at("/api/levels"), first.code);

    Reply map = http_get(at("/level.tmx?code=", first.code));
    Path file = path_join(fixture.folder.text, "saved.tmx");
    assert_works(os_write_file(file.text, map.body, map.size, FILE_ORDINARY, &sample_error));
    Level *level = level_load(file.text, &sample_error);
    assert_works(level != NULL);
    assert_int_equal(level->hash, second.hash);
    level_free(level);
    assert_contains(http_get("/tileset.tsx?name=terrain").headers, "\"undercrust-terrain.tsx\"");
    assert_int_equal(http_get("/tileset.tsx?name=/../x").status, 404);
}

static void an_unlisted_level_needs_its_code_and_a_removed_one_is_gone(void **state) {
    (void)state;
    Sample sample = publish("Secret stairs", false, "");
    play_in_a_room(sample.code);
    assert_nowhere(sample.code);
    assert_nowhere("Secret");
    assert_by_code(&sample, 200);
    assert_contains(page_at(at("/levels?q=", sample.code)), "Secret stairs");
    sample_act(fixture.store, ACT_LIST, sample.code, LISTING_REMOVED);
    assert_by_code(&sample, 404);
    assert_int_equal(http_get(at("/level.tmx?code=", sample.code)).status, 404);
    assert_int_equal(http_get(with_id("/level.svg", "run", sample.run).text).status, 404);
    assert_lacks(page_at(at("/levels?q=", sample.code)), "Secret");
}

static void a_withdrawn_level_keeps_its_boards_by_its_code(void **state) {
    (void)state;
    Sample sample = publish("Secret cellar", true, "");
    PublicKey author = sample_key(MARKUP);
    assert_works(store_withdraw(fixture.store, &author, sample.code, &sample_error));
    assert_nowhere(sample.code);
    assert_by_code(&sample, 200);
    assert_contains(page_at(at("/level?code=", sample.code)), "Anne-Élise");
    assert_lacks(page_at(at("/level?code=", sample.code)), ">Play<");
    assert_int_equal(http_get(at("/level.tmx?code=", sample.code)).status, 404);
}

// PostgreSQL refuses a query with such text, where SQLite finds nothing.
static void text_that_is_cut_short_or_no_utf8_finds_nothing(void **state) {
    (void)state;
    static const char *const PATHS[] = {"/levels?q=",
                                        "/levels?by=author&q=",
                                        "/api/published?q=",
                                        "/level?code=",
                                        "/level.tmx?code=",
                                        "/api/level?code=",
                                        "/level.svg?version=0000000000000001&code=",
                                        "/players?q=",
                                        "/boards?level=",
                                        "/api/boards?level=paris/quai&q="};
    char japanese[12 * 9 + 1] = "";
    for (size_t i = 0; i < 12; i++) text_copy(japanese + 9 * i, 10, "%E3%83%91");
    for (int32_t i = 0; i < 2 * COUNT_OF(PATHS); i++) {
        Path path;
        snprintf(path.text, sizeof path.text, "%s%s", PATHS[i / 2], i % 2 == 0 ? japanese : "%FF");
        if (http_get(path.text).status >= 500) fail_msg("%s fails", path.text);
    }
}

static void a_cup_hides_its_levels_until_it_opens(void **state) {
    (void)state;
    Sample sample = publish("=Secret roof", true, "");
    int64_t now = os_unix_seconds();
    Cup cup = {.opens_at = now + 1000,
               .ends_at = now + 2000,
               .name = "<u>Cup",
               .points = "10,6,1",
               .level_count = 2,
               .levels = {{.title = "=Secret roof"}, {.id = "paris/quai", .title = "Quai"}}};
    TEXT_COPY(cup.levels[0].id, sample.code);
    assert_works(store_schedule(fixture.store, &cup, &(Act){.kind = ACT_SCHEDULE}, &sample_error));
    play_in_a_room("paris/quai");
    assert_nowhere(sample.code);
    assert_nowhere("Secret");
    assert_nowhere("quai");
    assert_by_code(&sample, 404);
    assert_int_equal(http_get("/boards" BOARD).status, 404);
    assert_int_equal(http_get(with_id("/level.svg", "version", fixture.level->hash).text).status, 404);
    assert_int_equal(http_get(with_id("/replay", "run", fixture.record).text).status, 404);
    assert_contains(words_at("/"), "coming &#60;u&#62;Cup");

    assert_works(store_advance_cups(fixture.store, cup.opens_at, cup.opens_at, &sample_error));
    assert_by_code(&sample, 200);
    for (int32_t player = ANNE; player <= FORMULA; player++) {
        StoredRun run = sample_run(MODE_RACE, player, 300 - 60 * player, 0);
        run.level_id = "paris/quai";
        run.level_hash = fixture.level->hash;
        run.finished_at = cup.opens_at;
        sample_add(fixture.store, &run);
    }
    assert_contains(words_at("/cup?id=1"), "3 Anne-Élise 1 – 0:05.00 #3 · 1 pt");
    assert_lacks(page_at("/cup?id=1"), "<img src=x");
    assert_contains(page_at("/cup.csv?id=1"), "rank,name,points,\"'=Secret roof: rank\",");
    assert_contains(page_at("/cup.csv?id=1"), "\r\n1,\"'=1+1,\"\"x\"\"\",10,,0,,1,10,3.00\r\n");
    assert_int_equal(number_in(row_in(json_at("/api/cup?id=1&offset=1"), 0), "points"), 6);
    sample_act(fixture.store, ACT_LIST, sample.code, LISTING_REMOVED);
    assert_nowhere("Secret");
    assert_int_equal(http_get("/cup?id=2").status, 404);
}

static void pages_hold_every_level_and_no_other_page_grows(void **state) {
    (void)state;
    size_t boards = strlen(page_at("/boards"));
    int64_t before = number_in(json_at("/api/published"), "total");
    for (int32_t i = 0; i <= SHELF_PAGE_LEVELS; i++) publish(id_to_text((uint64_t)i).text, true, "");
    assert_int_equal(count_in(page_at("/levels"), "view=card"), SHELF_PAGE_LEVELS);
    Href next = link_to(link_at("/levels?by=liked", "Next"));
    assert_int_equal(count_in(page_at(next.text), "view=card"), before + 1);
    assert_int_equal(strlen(page_at("/boards")), boards);
    assert_true(count_in(page_at("/player?id=1"), "?level=CAFE") <= PLACINGS_MAX_PUBLISHED * MODE_MAX_BOARDS);
}

static void a_site_without_levels_of_its_own_has_its_pages(void **state) {
    (void)state;
    fixture_publish((WebSite){.levels = &(WebLevel){0}});
    assert_contains(page_at("/"), "Levels from players");
    assert_contains(page_at("/boards"), "href=\"levels\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listed_level_is_found_played_and_downloaded),
        cmocka_unit_test(an_unlisted_level_needs_its_code_and_a_removed_one_is_gone),
        cmocka_unit_test(a_withdrawn_level_keeps_its_boards_by_its_code),
        cmocka_unit_test(a_cup_hides_its_levels_until_it_opens),
        cmocka_unit_test(text_that_is_cut_short_or_no_utf8_finds_nothing),
        cmocka_unit_test(pages_hold_every_level_and_no_other_page_grows),
        cmocka_unit_test(a_site_without_levels_of_its_own_has_its_pages),
    };
    return cmocka_run_group_tests(tests, fixture_start, fixture_stop);
}
