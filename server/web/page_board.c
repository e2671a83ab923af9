// The page of one board.
#include <stdlib.h>
#include <string.h>

#include "server/web/layout.h"
#include "server/web/picture.h"
#include "server/web/routes.h"
#include "server/web/standings.h"

static void put_tab(const Request *request, const BoardChoice *target, bool chosen, const char *label) {
    markup(request->out, "    <a href=\"%s\" aria-current=\"%s\">%s</a>\n",
           choice_link(request, "boards", target).text, chosen ? "true" : "false", label);
}

static BoardChoice first_page(const BoardChoice *choice) {
    return choice_on(*choice, choice->course, choice->key.board);
}

static void put_board_tabs(const Request *request, const BoardChoice *choice) {
    markup(request->out, "  <nav class=\"tabs\" aria-label=\"Board\">\n");
    // A day without runs is one past the end.
    for (const StoredCourse *course = request->courses;
         course < request->courses + request->course_count || course == choice->course; course++)
        for (int32_t board = 0;
             board < mode_board_count(course->mode) && courses_adjoin(request, course, choice->course);
             board++) {
            BoardChoice target = choice_on(*choice, course, board);
            put_tab(request, &target, course == choice->course && board == choice->key.board,
                    board_label(&target).text);
        }
    markup(request->out, "  </nav>\n");
}

static void put_day_tab(const Request *request, const BoardChoice *choice, const StoredCourse *course,
                        const char *label) {
    if (course == NULL) return;
    BoardChoice target = choice_on(*choice, course, choice->key.board);
    put_tab(request, &target, course == choice->course, label);
}

// Each day of a daily level is a course of its own.
static void put_day_tabs(const Request *request, const BoardChoice *choice) {
    const StoredCourse *chosen = choice->course, *today = NULL, *earlier = NULL, *later = NULL;
    for (const StoredCourse *course = request->courses; course < request->courses + request->course_count;
         course++) {
        if (course->day == 0 || course->mode != chosen->mode ||
            strcmp(course->level_id, chosen->level_id) != 0)
            continue;
        if (course_level(request, course) != NULL) today = course;
        if (course->day < chosen->day && (earlier == NULL || course->day > earlier->day)) earlier = course;
        if (course->day > chosen->day && (later == NULL || course->day < later->day)) later = course;
    }
    markup(request->out, "  <nav class=\"tabs\" aria-label=\"Period\">\n");
    put_day_tab(request, choice, today, "Today");
    put_day_tab(request, choice, earlier, "Earlier");
    if (chosen != today) put_day_tab(request, choice, chosen, day_to_text(chosen->day).text);
    put_day_tab(request, choice, later, "Later");
    markup(request->out, "  </nav>\n");
}

// Earlier and Later pass over the days or weeks in which nobody played.
static bool put_period_tabs(Request *request, const BoardChoice *choice) {
    bool daily = choice_board(choice)->daily;
    BoardChoice target = first_page(choice);
    int32_t *period = daily ? &target.key.day : &target.key.week, chosen = *period;
    int32_t now = daily ? (int32_t)(os_unix_seconds() / SECONDS_PER_DAY) : store_week(os_unix_seconds());
    int32_t earlier = 0, later = 0;
    if (chosen != 0 &&
        !store_nearest_periods(request->store, &choice->key, &earlier, &later, &request->trouble))
        return false;
    markup(request->out, "  <nav class=\"tabs\" aria-label=\"Period\">\n");
    *period = 0;
    if (!daily) put_tab(request, &target, chosen == 0, "All time");
    *period = now;
    put_tab(request, &target, chosen == now, daily ? "Today" : "This week");
    *period = earlier;
    if (earlier != 0) put_tab(request, &target, false, "Earlier");
    *period = chosen;
    if (chosen != 0 && chosen != now)
        put_tab(request, &target, true, (daily ? day_to_text(chosen) : week_to_text(chosen)).text);
    *period = later == 0 && chosen < now ? now : later;
    if (chosen != 0 && *period != 0) put_tab(request, &target, false, "Later");
    markup(request->out, "  </nav>\n");
    return true;
}

static void put_party_tabs(const Request *request, const BoardChoice *choice) {
    if (!MODES[choice->key.mode]->by_party) return;
    markup(request->out, "  <nav class=\"tabs\" aria-label=\"Party size\">\n");
    BoardChoice target = first_page(choice);
    for (target.key.party = 0; target.key.party <= PARTY_MAX; target.key.party++)
        put_tab(request, &target, target.key.party == choice->key.party, party_name(target.key.party));
    markup(request->out, "  </nav>\n");
}

static void put_hidden(FILE *out, const char *name, const char *value) {
    if (value[0] != '\0') markup(out, "    <input type=\"hidden\" name=\"%s\" value=\"%s\">\n", name, value);
}

static void put_search(const Request *request, const BoardChoice *choice) {
    static const char *const KEPT[] = {"level", "mode", "board", "version", "rules", "party", "week", "day"};
    markup(request->out, "  <form action=\"boards#rows\" role=\"search\">\n");
    for (int32_t i = 0; i < COUNT_OF(KEPT); i++)
        put_hidden(request->out, KEPT[i], request_text(request, KEPT[i]));
    markup(request->out,
           "    <input type=\"search\" name=\"q\" value=\"%s\" placeholder=\"Find a name\" aria-label=\"Find "
           "a name\">\n"
           "    <button>Find</button>\n"
           "  </form>\n",
           choice->search);
}

static void put_medal_marks(const Request *request, const BoardChoice *choice) {
    const int32_t *marks = choice_medals(choice);
    if (marks == NULL) return;
    markup(request->out, "  <ul class=\"marks\">");
    for (Medal medal = MEDAL_AUTHOR; medal < MEDAL_NONE; medal++) {
        if (marks[medal] == 0) continue;
        markup(request->out, "<li>");
        put_medal(request->out, medal);
        markup(request->out, " %s",
               result_text(choice, &(BoardRow){.ticks = marks[medal], .loot = marks[medal]}).text);
    }
    markup(request->out, "</ul>\n");
}

static void put_play(const Request *request, const BoardChoice *choice) {
    const SiteLevel *level = course_level(request, choice->course);
    if (!request->has_play || level == NULL) return;
    Href play = link_to("play/");
    link_add(&play, "level", level->id);
    if (choice->course->mode != level->mode) link_add(&play, "mode", MODES[choice->course->mode]->name);
    if (choice_board(choice)->daily) link_add(&play, "seed", "today");
    markup(request->out, "  <a class=\"button go\" href=\"%s\">Play</a>\n", play.text);
}

static void put_heading(const Request *request, const BoardChoice *choice) {
    const StoredCourse *course = choice->course;
    markup(request->out,
           "<div class=\"heading\">\n"
           "  <h1><small>%s</small> %s</h1>\n",
           MODES[course->mode]->game->title, course->title);
    put_medal_marks(request, choice);
    if (course_is_published(request, course))
        markup(request->out, "  <a class=\"button\" href=\"level?code=%s\">About this level</a>\n",
               course->level_id);
    put_play(request, choice);
    markup(request->out, "</div>\n");
    if (course_level(request, course) == NULL && course->day == 0)
        markup(
            request->out,
            "<p class=\"paper note\">This version, of %s, is no longer played here. Its replays can still be "
            "watched.\n",
            version_text(request, course).text);
}

static void put_key(FILE *out, const Replay *replay) {
    Track track = replay_track(replay);
    RouteKey key = route_key(replay, &track);
    free(track.points);
    markup(out, "    <ul class=\"key\" aria-label=\"Routes\">");
    for (int32_t i = 0; i < key.count; i++) {
        markup(out, "<li><svg width=\"24\" height=\"8\" aria-hidden=\"true\">");
        put_swatch(out, key.lines[i].slot);
        markup(out, "</svg> <bdi>%s</bdi>'s route", key.lines[i].name);
    }
    markup(out, "</ul>\n");
}

static bool put_picture(Request *request, const BoardChoice *choice) {
    FILE *out = request->out;
    Listing leaders;
    Replay *replay = NULL;
    const BoardRow *record = &leaders.rows[0].row;
    if (!read_leaders(request, &choice->key, &leaders) ||
        (leaders.count > 0 && !read_replay(request, record->run, &replay)))
        return false;
    Href picture = picture_link(request, choice->course, replay != NULL ? record->run : 0);
    markup(out,
           "<figure>\n"
           "  <div tabindex=\"0\" role=\"group\" aria-label=\"The level, which scrolls\">\n"
           "    <img src=\"%s&amp;view=page\" alt=\"A map of %s\">\n"
           "  </div>\n"
           "  <figcaption>\n",
           picture.text, choice->course->title);
    if (replay != NULL) put_key(out, replay);
    if (leaders.count > 0) {
        put_party(out, leaders.rows, leaders.count);
        markup(out, " hold%s the %srecord, with %s. %s", leaders.count == 1 ? "s" : "",
               choice_day(choice) != 0 ? "day's "
               : choice->key.week != 0 ? "week's "
                                       : "",
               result_text(choice, record).text, replay == NULL ? "Its replay was not kept. " : "");
    }
    markup(out,
           "<a href=\"%s\">See it all, full size</a></figcaption>\n"
           "</figure>\n",
           picture.text);
    replay_free(replay);
    return true;
}

static void put_turn(const Request *request, BoardChoice target, int32_t offset, const char *relation,
                     const char *label) {
    target.offset = offset;
    markup(request->out, "  <a class=\"button\" rel=\"%s\" href=\"%s#rows\">%s</a>\n", relation,
           choice_link(request, "boards", &target).text, label);
}

static void put_pager(const Request *request, const BoardChoice *choice, const Listing *listing) {
    FILE *out = request->out;
    int32_t last = int_max(listing->total - 1, 0) / choice->count * choice->count;
    BoardChoice whole = first_page(choice);
    markup(out, "<nav class=\"pager\" aria-label=\"Pages\">\n");
    if (choice->offset > 0)
        put_turn(request, *choice, int_clamp(choice->offset - choice->count, 0, last), "prev", "Back");
    if (listing->count > 0)
        markup(out, "  <span>%d–%d of %d player%s</span>\n", listing->first + 1,
               listing->first + listing->count, listing->total, plural(listing->total));
    if (listing->first + listing->count < listing->total)
        put_turn(request, *choice, choice->offset + choice->count, "next", "Next");
    if (choice->search[0] != '\0') put_turn(request, whole, 0, "up", "Whole board");
    markup(out,
           "  <span class=\"exports\"><a href=\"%s\">CSV</a> · <a href=\"%s\">JSON</a></span>\n"
           "</nav>\n",
           choice_link(request, "boards.csv", &whole).text, choice_link(request, "api/boards", choice).text);
}

static void put_versions(const Request *request, const BoardChoice *choice) {
    bool begun = false;
    for (const StoredCourse *course = request->courses; course < request->courses + request->course_count;
         course++) {
        if (course == choice->course || course->day != 0 || course->mode != choice->key.mode ||
            strcmp(course->level_id, choice->course->level_id) != 0)
            continue;
        if (!begun) markup(request->out, "<h2>Other versions</h2>\n<ul class=\"versions\">\n");
        begun = true;
        BoardChoice target = choice_on(choice_of(course), course, choice->key.board);
        bool current = course_level(request, course) != NULL;
        markup(request->out, "  <li><a href=\"%s\">%s%s</a>: %lld run%s\n",
               choice_link(request, "boards", &target).text, current ? "As played now" : "Version of ",
               current ? "" : version_text(request, course).text, (long long)course->runs,
               plural(course->runs));
    }
    if (begun) markup(request->out, "</ul>\n");
}

bool page_boards(Request *request) {
    if (request_text(request, "level")[0] == '\0') return page_index(request);
    BoardChoice choice;
    Listing listing, above = {0};
    if (!choice_read(request, &choice) || !choice_load_medals(request, &choice) ||
        !store_page(request->store, &choice.key, choice.search, choice.offset, choice.count, &listing,
                    &request->trouble) ||
        (listing.first > 0 && choice.search[0] == '\0' &&
         !store_listing(request->store, &choice.key, "", listing.first - 1, 1, &above, &request->trouble)))
        return false;
    layout_begin(request, choice.course->title);
    put_heading(request, &choice);
    if (choice.key.level_hash != 0 && !put_picture(request, &choice)) return false;
    markup(request->out, "<div class=\"controls\" id=\"rows\">\n");
    put_board_tabs(request, &choice);
    if (choice.course->day != 0)
        put_day_tabs(request, &choice);
    else if (!put_period_tabs(request, &choice))
        return false;
    put_party_tabs(request, &choice);
    put_search(request, &choice);
    markup(request->out, "</div>\n");
    put_standings(request, &choice, &listing, above.rows[0].row);
    put_pager(request, &choice, &listing);
    put_versions(request, &choice);
    return layout_end(request);
}
