// Finding players.
#include "server/web/layout.h"
#include "server/web/routes.h"

static void put_pager(FILE *out, const char *search, int32_t offset, const PlayerList *list) {
    Href page = link_to("players");
    if (search[0] != '\0') link_add(&page, "q", search);
    markup(out, "<nav class=\"pager\" aria-label=\"Pages\">\n");
    put_turns(out, &page, &(Window){offset, BOARD_PAGE_ROWS, list->total, list->count});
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
