// The page of one board.
#include <string.h>

#include "server/web/layout.h"
#include "server/web/routes.h"

static void put_tab(const Request *request, const BoardChoice *target, bool chosen, const char *label) {
    markup(request->out, "    <a href=\"%s\" aria-current=\"%s\">%s</a>\n",
           choice_link(request, "boards", target).text, chosen ? "true" : "false", label);
}

static BoardChoice first_page(const BoardChoice *choice) {
    return choice_on(*choice, choice->course, choice->key.board);
}

static void put_board_tabs(const Request *request, const BoardChoice *choice) {
    markup(request->out, "  <nav class=\"tabs\" aria-label=\"Board\">\n");
    for (const StoredCourse *course = request->courses; course < request->courses + request->course_count;
         course++)
        for (int32_t board = 0;
             board < mode_board_count(course->mode) && courses_adjoin(request, course, choice->course);
             board++) {
            BoardChoice target = choice_on(*choice, course, board);
            put_tab(request, &target, course == choice->course && board == choice->key.board,
                    board_label(&target).text);
        }
    markup(request->out, "  </nav>\n");
}

static void put_period_tabs(const Request *request, const BoardChoice *choice) {
    bool daily = choice_board(choice)->daily;
    BoardChoice target = first_page(choice);
    int32_t *period = daily ? &target.key.day : &target.key.week, chosen = *period;
    int32_t now = daily ? (int32_t)(os_unix_seconds() / SECONDS_PER_DAY) : store_week(os_unix_seconds());
    markup(request->out, "  <nav class=\"tabs\" aria-label=\"Period\">\n");
    *period = 0;
    if (!daily) put_tab(request, &target, chosen == 0, "All time");
    *period = now;
    put_tab(request, &target, chosen == now, daily ? "Today" : "This week");
    *period = chosen;
    if (chosen != 0 && chosen != now)
        put_tab(request, &target, true, (daily ? day_to_text(chosen) : week_to_text(chosen)).text);
    *period = chosen - 1;
    if (chosen > 1) put_tab(request, &target, false, daily ? "Day before" : "Week before");
    markup(request->out, "  </nav>\n");
}

static void put_party_tabs(const Request *request, const BoardChoice *choice) {
    static const char *const SIZES[PARTY_MAX + 1] = {"Any party", "Solo", "Two", "Three", "Four"};
    if (!MODES[choice->key.mode].by_party) return;
    markup(request->out, "  <nav class=\"tabs\" aria-label=\"Party size\">\n");
    BoardChoice target = first_page(choice);
    for (target.key.party = 0; target.key.party <= PARTY_MAX; target.key.party++)
        put_tab(request, &target, target.key.party == choice->key.party, SIZES[target.key.party]);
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
    const int32_t *marks = choice_medals(request, choice);
    if (marks == NULL) return;
    markup(request->out, "  <ul class=\"marks\">");
    for (Medal medal = MEDAL_GOLD; medal < MEDAL_NONE; medal++) {
        if (marks[medal] == 0) continue;
        markup(request->out, "<li>");
        put_medal(request->out, medal);
        markup(request->out, " %s",
               result_text(choice, &(BoardRow){.ticks = marks[medal], .loot = marks[medal]}).text);
    }
    markup(request->out, "</ul>\n");
}

static void put_heading(const Request *request, const BoardChoice *choice) {
    const StoredCourse *course = choice->course;
    markup(request->out,
           "<div class=\"heading\">\n"
           "  <h1><small>%s</small> %s</h1>\n",
           place_name(course->mode), course->title);
    put_medal_marks(request, choice);
    markup(request->out, "</div>\n");
    if (course_level(request, course) == NULL)
        markup(request->out,
               "<p class=\"paper note\">This version (%s) is no longer played here. Its replays can still be "
               "watched.\n",
               version_text(course).text);
}

static void put_picture(const Request *request, const BoardChoice *choice, const ListedRow *record) {
    FILE *out = request->out;
    Link picture = picture_link(request, choice->course, record != NULL ? record->row.run : 0);
    markup(out,
           "<figure>\n"
           "  <div tabindex=\"0\" role=\"group\" aria-label=\"The level, which scrolls\">\n"
           "    <img src=\"%s&amp;view=page\" alt=\"A map of %s\">\n"
           "  </div>\n"
           "  <figcaption>",
           picture.text, choice->course->title);
    if (record != NULL) {
        markup(out, "The route of ");
        put_player(out, record->player, record->row.name);
        markup(out, ", who leads with %s. ", result_text(choice, &record->row).text);
    }
    markup(out,
           "<a href=\"%s\">See it all, full size</a></figcaption>\n"
           "</figure>\n",
           picture.text);
}

static void put_row(const Request *request, const BoardChoice *choice, const ListedRow *listed) {
    FILE *out = request->out;
    const BoardRow *row = &listed->row;
    const ModeInfo *mode = &MODES[choice->key.mode];
    BoardOrder order = choice_board(choice)->order;
    markup(out, "  <tr class=\"%s\"><td class=\"rank\"><span>%d</span><th scope=\"row\" class=\"name\">",
           row->rank <= 3 ? "podium" : "", row->rank);
    put_player(out, listed->player, row->name);
    if (row->level > 0) markup(out, " <small>level %d</small>", row->level);
    markup(out, "<td class=\"result\">");
    put_medal(out, choice_medal(request, choice, row));
    if (order == ORDER_FASTEST)
        markup(out, "%s", ticks_to_text(row->ticks).text);
    else
        markup(out, "%d", order == ORDER_MOST_WINS ? row->wins : row->loot);
    if (order == ORDER_FASTEST) markup(out, "<td class=\"number wide\">%d", row->loot);
    if (order == ORDER_MOST_LOOT) markup(out, "<td class=\"number wide\">%s", ticks_to_text(row->ticks).text);
    if (mode->by_party) markup(out, "<td class=\"number wide\">%d", row->party);
    markup(out, "<td class=\"number wide\">");
    put_date(out, listed->finished_at);
    markup(out,
           "<td class=\"replay\"><a href=\"replay?run=%s\" download aria-label=\"Replay of rank "
           "%d\"><span>Replay</span></a>\n",
           id_to_text(row->run).text, row->rank);
}

static void put_rows(const Request *request, const BoardChoice *choice, const Listing *listing) {
    FILE *out = request->out;
    const ModeInfo *mode = &MODES[choice->key.mode];
    BoardOrder order = choice_board(choice)->order;
    if (listing->count == 0) {
        markup(out, "<p class=\"paper note\">%s\n",
               listing->total > 0          ? "The board ends before this page."
               : choice->search[0] != '\0' ? "Nobody of that name is on this board."
                                           : "Nobody is on this board yet.");
        return;
    }
    markup(out,
           "<table class=\"paper list\">\n"
           "<thead><tr><th class=\"rank\">Rank<th>Player<th class=\"number\">%s",
           order == ORDER_MOST_LOOT ? mode->loot : choice_board(choice)->name);
    if (order != ORDER_MOST_WINS)
        markup(out, "<th class=\"number wide\">%s", order == ORDER_FASTEST ? mode->loot : "time");
    if (mode->by_party) markup(out, "<th class=\"number wide\">Party");
    markup(out, "<th class=\"number wide\">Date<td>\n"
                "<tbody>\n");
    for (int32_t i = 0; i < listing->count; i++) put_row(request, choice, &listing->rows[i]);
    markup(out, "</table>\n");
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
        markup(out, "  <span>%d–%d of %d</span>\n", choice->offset + 1, choice->offset + listing->count,
               listing->total);
    if (choice->offset + listing->count < listing->total)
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
        if (course == choice->course || course->mode != choice->key.mode ||
            strcmp(course->level_id, choice->course->level_id) != 0)
            continue;
        if (!begun) markup(request->out, "<h2>Other versions</h2>\n<ul class=\"versions\">\n");
        begun = true;
        BoardChoice target = choice_on(choice_of(course), course, choice->key.board);
        markup(request->out, "  <li><a href=\"%s\">%s</a>: %lld run%s\n",
               choice_link(request, "boards", &target).text,
               course_level(request, course) != NULL ? "As played now" : version_text(course).text,
               (long long)course->runs, plural(course->runs));
    }
    if (begun) markup(request->out, "</ul>\n");
}

bool page_boards(Request *request) {
    if (request_text(request, "level")[0] == '\0') return page_index(request);
    BoardChoice choice;
    Listing listing, top;
    if (!choice_read(request, &choice) || !choice_list(request, &choice, &listing) ||
        !store_listing(request->store, &choice.key, "", 0, 1, &top, &request->trouble))
        return false;
    layout_begin(request, choice.course->title);
    put_heading(request, &choice);
    put_picture(request, &choice, top.count > 0 ? &top.rows[0] : NULL);
    markup(request->out, "<div class=\"controls\" id=\"rows\">\n");
    put_board_tabs(request, &choice);
    put_period_tabs(request, &choice);
    put_party_tabs(request, &choice);
    put_search(request, &choice);
    markup(request->out, "</div>\n");
    put_rows(request, &choice, &listing);
    put_pager(request, &choice, &listing);
    put_versions(request, &choice);
    return layout_end(request);
}
