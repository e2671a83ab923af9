// Finding players, and the page of each.
#include <stdlib.h>

#include "server/web/layout.h"
#include "server/web/routes.h"

bool page_players(Request *request) {
    FILE *out = request->out;
    const char *search = request_text(request, "q");
    PlayerCard cards[BOARD_PAGE_ROWS];
    int32_t count;
    if (!store_search_players(request->store, search, cards, &count, &request->trouble)) return false;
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
    if (count == 0) {
        markup(out, "<p class=\"paper note\">Nobody%s has a ranked run here.\n",
               search[0] != '\0' ? " of that name" : "");
        return layout_end(request);
    }
    markup(out, "<table class=\"paper list\">\n"
                "<thead><tr><th>Player<th class=\"number\">Runs<th class=\"number\">Here since\n"
                "<tbody>\n");
    for (int32_t i = 0; i < count; i++) {
        markup(out, "  <tr><th scope=\"row\" class=\"name\">");
        put_player(out, cards[i].id, cards[i].name);
        markup(out, "<td class=\"number\">%lld<td class=\"number\">", (long long)cards[i].runs);
        put_date(out, cards[i].first_seen);
        markup(out, "\n");
    }
    markup(out, "</table>\n");
    if (count == BOARD_PAGE_ROWS)
        markup(out, "<p class=\"aside\">These are the first %d. Search to find others.\n", count);
    return layout_end(request);
}

static void put_tally(const Request *request, const PlayerCard *card, const Placing *placings,
                      int32_t count) {
    FILE *out = request->out;
    int32_t medals[MEDAL_NONE + 1] = {0}, records = 0;
    for (int32_t i = 0; i < count; i++) {
        BoardChoice choice = choice_of_placing(request, &placings[i]);
        if (choice.course == NULL || course_level(request, choice.course) == NULL) continue;
        medals[choice_medal(request, &choice, &placings[i].best.row)]++;
        records += placings[i].best.row.rank == 1;
    }
    markup(out, "<ul class=\"tally\">\n");
    for (Medal medal = MEDAL_GOLD; medal < MEDAL_NONE; medal++) {
        markup(out, "  <li><b>");
        put_medal(out, medal);
        markup(out, "%d</b> %s\n", medals[medal], MEDAL_NAMES[medal]);
    }
    markup(out, "  <li><b>%d</b> record%s held\n", records, plural(records));
    markup(out, "  <li><b>%lld</b> ranked run%s\n", (long long)card->runs, plural(card->runs));
    if (card->gear.experience > 0)
        markup(out, "  <li><b>%d</b> level in the Ruins\n", raider_level(card->gear.experience));
    markup(out, "</ul>\n");
}

static bool put_placing(Request *request, BoardChoice choice, const Placing *placing) {
    FILE *out = request->out;
    const BoardRow *best = &placing->best.row;
    Milestone *milestones;
    int32_t count;
    if (!store_milestones(request->store, &placing->key, placing->best.player, &milestones, &count,
                          &request->trouble))
        return false;
    choice.offset = (best->rank - 1) / BOARD_PAGE_ROWS * BOARD_PAGE_ROWS;
    markup(out,
           "  <li class=\"paper placing\">\n"
           "    <h3><a href=\"%s\">%s</a> <small>%s</small></h3>\n"
           "    <p><span class=\"result\">",
           choice_link(request, "boards", &choice).text, choice.course->title, board_label(&choice).text);
    put_medal(out, choice_medal(request, &choice, best));
    markup(out,
           "%s</span> <span>rank <b>%d</b> of %d</span> <a href=\"replay?run=%s\" download>Replay</a></p>\n",
           result_text(&choice, best).text, best->rank, placing->total, id_to_text(best->run).text);
    if (count > 0) put_chart(request, &choice, milestones, count);
    free(milestones);
    return true;
}

// Those in one place as it is played now; or, for MODE_COUNT, all those of earlier versions.
static bool put_placings(Request *request, const Placing *placings, int32_t count, Mode place) {
    bool begun = false;
    for (int32_t i = 0; i < count; i++) {
        BoardChoice choice = choice_of_placing(request, &placings[i]);
        if (choice.course == NULL) continue;
        if (place !=
            (course_level(request, choice.course) != NULL ? MODES[choice.key.mode].level_mode : MODE_COUNT))
            continue;
        if (!begun)
            markup(request->out, "<h2>%s</h2>\n<ul class=\"cards\">\n",
                   place != MODE_COUNT ? place_name(place) : "Earlier versions");
        begun = true;
        if (!put_placing(request, choice, &placings[i])) return false;
    }
    if (begun) markup(request->out, "</ul>\n");
    return true;
}

bool page_player(Request *request) {
    static const Mode PLACES[] = {MODE_RACE, MODE_CHAMBER, MODE_RUINS, MODE_COUNT};
    PlayerCard card;
    Placing *placings;
    int32_t count;
    if (!player_read(request, &card, &placings, &count)) return false;
    layout_begin(request, card.name);
    markup(request->out, "<h1><small>Here since %s</small> <bdi>%s</bdi></h1>\n",
           day_to_text(card.first_seen / SECONDS_PER_DAY).text, card.name);
    put_tally(request, &card, placings, count);
    markup(request->out,
           "<p class=\"aside\">In a chart each step is a new best, and the dashed lines are medals.\n");
    bool done = true;
    for (int32_t i = 0; i < COUNT_OF(PLACES) && done; i++)
        done = put_placings(request, placings, count, PLACES[i]);
    free(placings);
    return done && layout_end(request);
}
