// The list of cups, and the page of one.
#include <stdlib.h>

#include "server/web/cups.h"
#include "server/web/layout.h"
#include "server/web/routes.h"
#include "shared/games/modes.h"

enum { PAGE_CUPS = 24, FRONT_CUPS = 3 };

const char *const CUP_STATES[CUP_CANCELLED] = {"coming", "open", "ended", "final"};

bool cups_read(Request *request, Window *window, Cup **cups) {
    if (!read_window(request, PAGE_CUPS, window) ||
        !store_cups(request->store, CUP_FROZEN, window, cups, &request->trouble))
        return false;
    for (int32_t i = 0; i < window->count; i++) (*cups)[i].level_count = 0;
    return true;
}

bool cup_read(Request *request, CupTable *table, Window *window) {
    int32_t id = 0;
    if (!request_number(request, "id", 1, INT32_MAX, &id) || !read_window(request, BOARD_PAGE_ROWS, window) ||
        !store_cup(request->store, id, NULL, table, &request->trouble))
        return false;
    if (table->cup.id == 0) return REFUSE(request, HTTP_NOT_FOUND, "no cup has that number");
    if (!store_keep_cup_secrets(request->store, table, &request->trouble)) {
        free(table->rows);
        return false;
    }
    window->total = table->count;
    window->count = int_clamp(table->count - window->offset, 0, window->limit);
    return true;
}

static void put_moment(FILE *out, int64_t unix_seconds) {
    int32_t minute = (int32_t)(unix_seconds % SECONDS_PER_DAY / 60);
    char clock[32];
    snprintf(clock, sizeof clock, "%02d:%02d", minute / 60, minute % 60);
    markup(out, "<time datetime=\"%s\">%s %s</time>", moment_to_text(unix_seconds).text,
           day_to_text(unix_seconds / SECONDS_PER_DAY).text, clock);
}

// The wait is told in the largest unit of which there are two.
static void put_times(FILE *out, const Cup *cup) {
    put_moment(out, cup->opens_at);
    markup(out, " to ");
    put_moment(out, cup->ends_at);
    markup(out, " UTC.");
    int64_t left = (cup->phase == CUP_COMING ? cup->opens_at : cup->ends_at) - os_unix_seconds();
    if (cup->phase > CUP_OPEN || left <= 0) return;
    int64_t unit = left / 2 >= SECONDS_PER_DAY ? SECONDS_PER_DAY : left / 2 >= 3600 ? 3600 : 60;
    int64_t count = (left + unit / 2) / unit;
    markup(out, " <b>%s in about %lld %s%s.</b>", cup->phase == CUP_COMING ? "Opens" : "Ends",
           (long long)(count > 0 ? count : 1),
           unit == 60     ? "minute"
           : unit == 3600 ? "hour"
                          : "day",
           count > 1 ? "s" : "");
}

static void put_cards(FILE *out, const Cup *cups, int32_t count) {
    markup(out, "<ul class=\"cards cups\">\n");
    for (int32_t i = 0; i < count; i++) {
        markup(out,
               "  <li class=\"paper\"><span class=\"state %s\">%s</span>\n"
               "    <h3><a href=\"cup?id=%d\"><bdi>%s</bdi></a></h3>\n"
               "    <p>",
               CUP_STATES[cups[i].phase], CUP_STATES[cups[i].phase], cups[i].id, cups[i].name);
        put_times(out, &cups[i]);
        markup(out, "\n    <p><a href=\"cup?id=%d\">%s</a>\n", cups[i].id,
               cups[i].phase == CUP_COMING ? "Details" : "Levels and standings");
    }
    markup(out, "</ul>\n");
}

bool put_cups_ahead(Request *request) {
    Window window = {.limit = FRONT_CUPS};
    Cup *cups;
    if (!store_cups(request->store, CUP_OPEN, &window, &cups, &request->trouble)) return false;
    if (window.count > 0) {
        markup(request->out, "<h2>Cups</h2>\n");
        put_cards(request->out, cups, window.count);
    }
    free(cups);
    return true;
}

bool page_cups(Request *request) {
    FILE *out = request->out;
    Window window;
    Cup *cups;
    if (!cups_read(request, &window, &cups)) return false;
    layout_begin(request, "Cups");
    markup(out, "<h1>Cups</h1>\n"
                "<p class=\"aside\">A cup is a few levels, played for points between two moments.\n");
    if (window.count > 0)
        put_cards(out, cups, window.count);
    else
        markup(out, "<p class=\"paper note\">%s\n",
               window.total > 0 ? "The list ends before this page." : "No cup has been scheduled here yet.");
    free(cups);
    Href page = link_to("cups");
    markup(out, "<nav class=\"pager\" aria-label=\"Pages\">\n");
    put_turns(out, &page, &window);
    markup(out, "  <span class=\"exports\"><a href=\"api/cups\">JSON</a></span>\n</nav>\n");
    return layout_end(request);
}

// A level is linked only while there is something at the other end.
static bool put_level(Request *request, const Cup *cup, const CupLevel *level) {
    FILE *out = request->out;
    const SiteLevel *own = site_level(request->site, level->id);
    FoundLevel found = {0};
    if (own == NULL && !read_published(request, level->id, &found)) return false;
    free(found.pack.data);
    Href page = link_to(own != NULL ? "boards" : "level"), play = link_to("play/");
    link_add(&page, own != NULL ? "level" : "code", level->id);
    link_add(&play, "level", level->id);
    if (own != NULL) link_add(&page, "mode", MODES[level->mode]->name);
    if (level->mode != (own != NULL ? own->mode : (Mode)found.level.entry.mode))
        link_add(&play, "mode", MODES[level->mode]->name);
    markup(out, "  <li class=\"paper\">\n");
    if (cup->phase == CUP_OPEN && request->has_play && (own != NULL || found_is_playable(&found)))
        markup(out, "    <a class=\"button go\" href=\"%s\">Play</a>\n", play.text);
    if (own != NULL || found.number != 0)
        markup(out, "    <h3><a href=\"%s\"><bdi>%s</bdi></a></h3>\n", page.text, level->title);
    else
        markup(out, "    <h3><bdi>%s</bdi></h3>\n", level->title);
    markup(out, "    <p class=\"faint\">%s\n", MODES[level->mode]->title);
    return true;
}

static void put_row(FILE *out, const Cup *cup, const CupRow *row) {
    markup(out, "  <tr class=\"%s\"><td class=\"rank\"><span>%d</span><th scope=\"row\" class=\"name\">",
           row->rank <= 3 ? "podium" : "", row->rank);
    if (row->player != 0)
        put_player(out, row->player, row->name);
    else
        markup(out, "%s", row->name);
    markup(out, "<td class=\"result\">%d", row->points);
    for (int32_t i = 0; i < cup->level_count; i++) {
        const CupScore *score = &row->scores[i];
        BoardRow result = {.ticks = score->ticks, .loot = score->loot, .wins = score->wins};
        if (score->rank == 0)
            markup(out, "<td class=\"number\">–");
        else
            markup(out, "<td class=\"number\">%s <small>#%d · %d pt%s</small>",
                   result_text(&(BoardChoice){.key.mode = cup->levels[i].mode}, &result).text, score->rank,
                   score->points, plural(score->points));
    }
    markup(out, "\n");
}

static void put_table(FILE *out, const CupTable *table, const Window *window) {
    const Cup *cup = &table->cup;
    markup(out,
           "<div class=\"scrolls\" tabindex=\"0\" role=\"group\" aria-label=\"Standings, which scroll\">\n"
           "<table class=\"paper list\">\n"
           "<thead><tr><th class=\"rank\">Rank<th>Player<th class=\"number\">Points");
    for (int32_t i = 0; i < cup->level_count; i++)
        markup(out, "<th class=\"number title\"><bdi>%s</bdi>", cup->levels[i].title);
    markup(out, "\n<tbody>\n");
    for (int32_t i = 0; i < window->count; i++) put_row(out, cup, &table->rows[window->offset + i]);
    markup(out, "</table>\n</div>\n");
}

static void put_results(FILE *out, const CupTable *table, const Window *window) {
    const Cup *cup = &table->cup;
    markup(out, "<h2>%s</h2>\n", cup->phase == CUP_FROZEN ? "Result" : "Standings");
    if (window->count > 0)
        put_table(out, table, window);
    else
        markup(out, "<p class=\"paper note\">%s\n",
               window->total > 0 ? "The standings end before this page."
                                 : "Nobody has a result in this cup.");
    Href page = link_to("cup");
    link_add_number(&page, "id", cup->id);
    markup(out, "<nav class=\"pager\" aria-label=\"Pages\">\n");
    put_turns(out, &page, window);
    markup(out,
           "  <span class=\"exports\"><a href=\"cup.csv?id=%d\">CSV</a> · <a "
           "href=\"api/cup?id=%d\">JSON</a></span>\n</nav>\n",
           cup->id, cup->id);
}

static void put_scale(FILE *out, const Cup *cup) {
    int32_t points[CUP_MAX_POINTS];
    markup(out,
           "<p class=\"aside\">Each level is ranked by the runs that finish during the cup. Points by rank:");
    for (int32_t i = 0, count = cup_points(cup->points, points); i < count; i++)
        markup(out, " %d%s", points[i], i < count - 1 ? "," : " for the rest.");
}

bool page_cup(Request *request) {
    static const char *const NOTES[CUP_CANCELLED] = {
        "Its levels are a secret until it opens.",
        "Play its levels, as often as you like: your best on each counts.",
        "It has ended. The result is final once a moderator has seen the runs that are held.",
        "The result is final."};
    FILE *out = request->out;
    Window window;
    CupTable table;
    if (!cup_read(request, &table, &window)) return false;
    const Cup *cup = &table.cup;
    request->has_play = site_has_play(request->site);
    layout_begin(request, cup->name);
    markup(out, "<h1><small>Cup · %s</small> <bdi>%s</bdi></h1>\n<p class=\"paper note\">",
           CUP_STATES[cup->phase], cup->name);
    put_times(out, cup);
    markup(out, " %s\n", NOTES[cup->phase]);
    bool done = true;
    if (cup->phase != CUP_COMING) {
        markup(out, "<h2>Levels</h2>\n<ul class=\"cards rooms\">\n");
        for (int32_t i = 0; i < cup->level_count && done; i++)
            done = put_level(request, cup, &cup->levels[i]);
        markup(out, "</ul>\n");
        put_results(out, &table, &window);
    }
    put_scale(out, cup);
    free(table.rows);
    return done && layout_end(request);
}
