#include "server/web/standings.h"

#include "server/web/layout.h"

static bool rows_tie(BoardOrder order, const BoardRow *a, const BoardRow *b) {
    if (order == ORDER_MOST_WINS) return a->wins == b->wins;
    return a->ticks == b->ticks && (order == ORDER_FASTEST || a->loot == b->loot);
}

static void put_players(FILE *out, const ListedRow *party, int32_t count) {
    markup(out, "<th scope=\"row\" class=\"name\">");
    for (const ListedRow *listed = party; listed < party + count; listed++) {
        markup(out, "<span class=\"member\">");
        put_player(out, listed->player, listed->row.name);
        if (listed->row.level > 0) markup(out, " <small>level %d</small>", listed->row.level);
        markup(out, "</span> ");
    }
    if (count < party->row.party) markup(out, "<small>in a party of %d</small>", party->row.party);
}

// A phone leaves out the columns that are "wide". None of them bears on the rank.
static void put_row(const Request *request, const BoardChoice *choice, const ListedRow *listed, int32_t count,
                    const BoardRow *above, const BoardRow *record) {
    FILE *out = request->out;
    const BoardRow *row = &listed->row;
    BoardOrder order = choice_board(choice)->order;
    markup(out, "  <tr class=\"%s\"><td class=\"rank\"><span>%d</span>", row->rank <= 3 ? "podium" : "",
           row->rank);
    if (above->rank > 0 && above->rank == row->rank - 1 && rows_tie(order, above, row))
        markup(out, "<small class=\"tie\">tie</small>");
    put_players(out, listed, count);
    markup(out, "<td class=\"result\">");
    put_medal(out, choice_medal(choice, row));
    if (order == ORDER_FASTEST)
        markup(out, "%s", ticks_to_text(row->ticks).text);
    else
        markup(out, "%d", order == ORDER_MOST_WINS ? row->wins : row->loot);
    ShortText gap = gap_text(choice, row, record);
    markup(out, "<small class=\"narrow\">%s</small>", gap.text);
    if (order == ORDER_MOST_LOOT) markup(out, "<td class=\"number\">%s", ticks_to_text(row->ticks).text);
    markup(out, "<td class=\"number wide\">%s", gap.text);
    if (order == ORDER_FASTEST) markup(out, "<td class=\"number wide\">%d", row->loot);
    markup(out, "<td class=\"number wide\">");
    put_date(out, listed->finished_at);
    markup(out, "<td class=\"replay\">");
    put_replay(request, choice->course, listed);
    markup(out, "\n");
}

static void put_rules(FILE *out, const ModeInfo *mode, BoardOrder order) {
    markup(out, "<p class=\"aside\">");
    if (order == ORDER_MOST_LOOT)
        markup(out, "Ranked by %s, and then by the shorter time.", mode->loot);
    else
        markup(out, "Ranked by %s.", order == ORDER_FASTEST ? "time" : "wins");
    markup(out, " In a tie, whoever got there first ranks higher. The gap is to the record.");
    if (mode->by_party)
        markup(out, " A party shares one rank. Each player is listed once, with their best run.");
    markup(out, "\n");
}

void put_standings(const Request *request, const BoardChoice *choice, const Listing *page, BoardRow above) {
    FILE *out = request->out;
    const ModeInfo *mode = MODES[choice->key.mode];
    BoardOrder order = choice_board(choice)->order;
    if (page->count == 0) {
        markup(out, "<p class=\"paper note\">%s\n",
               page->total > 0             ? "The board ends before this page."
               : choice->search[0] != '\0' ? "Nobody of that name is on this board."
                                           : "Nobody is on this board yet.");
        return;
    }
    markup(out,
           "<table class=\"paper list\">\n"
           "<thead><tr><th class=\"rank\">Rank<th>Player%s<th class=\"number\">%s",
           mode->by_party ? "s" : "", order == ORDER_MOST_LOOT ? mode->loot : choice_board(choice)->name);
    if (order == ORDER_MOST_LOOT) markup(out, "<th class=\"number\">time");
    markup(out, "<th class=\"number wide\">Gap");
    if (order == ORDER_FASTEST) markup(out, "<th class=\"number wide\">%s", mode->loot);
    markup(out, "<th class=\"number wide\">Date<td>\n"
                "<tbody>\n");
    for (int32_t i = 0, length; i < page->count; above = page->rows[i].row, i += length) {
        length = party_length(page->rows + i, page->count - i);
        put_row(request, choice, page->rows + i, length, &above, &page->best.row);
    }
    markup(out, "</table>\n");
    put_rules(out, mode, order);
}
