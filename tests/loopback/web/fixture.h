// A web server over a real store, with one level, a few players and a room.
#pragma once

#include <jansson.h>

#include "server/web/markup.h"
#include "server/web/web.h"
#include "tests/loopback/web/os_http.h"
#include "tests/unit/store/samples.h"

#define assert_lacks(text, part) assert_false(text_contains(text, part))

#define BOARD "?level=paris/quai&board=time"
#define MARKUP_NAME "<img src=x>\"'&"
#define FORMULA_NAME "=1+1,\"x\""

enum { ANNE, MARKUP, FORMULA, GOLD_TICKS = 1000, SILVER_TICKS = 1200, CROWD = 120 };

typedef struct {
    Path folder, play; // the second is not there at first
    Store *store;
    Web *web;
    Level *level;    // paris/quai
    uint64_t record; // Anne's
} Fixture;

extern Fixture fixture;

// For cmocka, around a group. Anne, the markup and the formula lead; then come CROWD bakers from last week.
int fixture_start(void **state);
int fixture_stop(void **state);
// With the password, address and levels of `site`. Without any levels it has paris/quai.
void fixture_publish(WebSite site);
// A file of the browser client.
void fixture_add_play(const char *name, const char *text);

typedef struct {
    int32_t status;
    const char *headers, *body;
    size_t size;
} Reply;

// Each lasts until the next call of any.
Reply http_ask(const char *request);
Reply http_get(const char *path);
const char *page_at(const char *path); // which must answer 200
json_t *json_at(const char *path);

int64_t number_in(const json_t *object, const char *key);
const char *text_in(const json_t *object, const char *key);
json_t *row_in(const json_t *board, size_t index);
Href with_id(const char *page, const char *name, uint64_t id);
int32_t count_in(const char *text, const char *part);
// The page without its tags, and with single spaces. It lasts until the next call.
const char *words_at(const char *path);
// The path of the page's link of that label, until the next call.
const char *link_at(const char *path, const char *label);
// A run in the Chamber, of a minute, by `count` players from `first`.
StoredRun chamber_run(int32_t first, int32_t count, int32_t rounds, int32_t day);
