// Finding players.
#include "server/web/layout.h"
#include "server/web/routes.h"

static void put_turn(FILE *out, const char *search, int32_t offset, const char *relation, const char *label) {
    Href link = link_to("players");
    if (search[0] != '\0') link_add(&link, "q", search);
    if (offset > 0) link_add_number(&link, "offset", offset);
    markup(out, "  <a class=\"button\" rel=\"%s\" href=\"%s\">%s</a>\n", relation, link.text, label);
}

static void put_pager(FILE *out, const char *search, int32_t offset, const PlayerList *list) {
    int32_t last = (list->total - 1) / BOARD_PAGE_ROWS * BOARD_PAGE_ROWS;
    markup(out, "<nav class=\"pager\" aria-label=\"Pages\">\n");
    if (offset > 0) put_turn(out, search, int_clamp(offset - BOARD_PAGE_ROWS, 0, last), "prev", "Back");
    if (list->count > 0)
        markup(out, "  <span>%d–%d of %d</span>\n", offset + 1, offset + list->count, list->total);
    if (offset + list->count < list->total) put_turn(out, search, offset + BOARD_PAGE_ROWS, "next", "Next");
    markup(out, "</nav>\n");
}

bool page_players(Request *request) {
    FILE *out = request->out;
    const char *search = request_text(request, "q");
    PlayerList list;
    int32_t offset = 0;
    if (!request_number(request, "offset", 0, INT32_MAX - BOARD_PAGE_ROWS, &offset) ||
        !store_list_players(request->store, search, offset, &list, &request->trouble))
        return false;
    layout_begin(request, "Players");
    markup(out,
           "<div class=\"heading\">\n"
           "  <h1>Players</h1>\n"
           "  <form action=\"players\" role=\"search\">\n"
           "    <input type=\"search\" name=\"q\" value=\"%s\" placeholder=\"Find a name\" aria-label=\"Find "
           "a name\">\n"
           "    <button>Find</button>\n"
           "  </form>\n"
           "</div>\n",
           search);
    if (list.total == 0) {
        markup(out, "<p class=\"paper note\">Nobody%s has a ranked run here.\n",
               search[0] != '\0' ? " of that name" : "");
        return layout_end(request);
    }
    markup(out, "<table class=\"paper list\">\n"
                "<thead><tr><th>Player<th class=\"number\">Runs<th class=\"number\">Here since\n"
                "<tbody>\n");
    for (int32_t i = 0; i < list.count; i++) {
        markup(out, "  <tr><th scope=\"row\" class=\"name\">");
        put_player(out, list.cards[i].id, list.cards[i].name);
        markup(out, "<td class=\"number\">%lld<td class=\"number\">", (long long)list.cards[i].runs);
        put_date(out, list.cards[i].first_seen);
        markup(out, "\n");
    }
    markup(out, "</table>\n");
    put_pager(out, search, offset, &list);
    return layout_end(request);
}
