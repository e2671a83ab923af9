// The page of one player.
#include <stdlib.h>
#include <string.h>

#include "server/web/layout.h"
#include "server/web/routes.h"
#include "server/web/shelf.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"

enum { MOST_DAYS_SHOWN = 30 };

// The all-time board of every party size together, which gets a card.
static bool is_main(const CareerBoard *board) {
    return board->choice.key.party == 0 && choice_day(&board->choice) == 0;
}

// In any version, of any party size and on any day.
static bool same_contest(const CareerBoard *a, const CareerBoard *b) {
    const BoardKey *x = &a->choice.key, *y = &b->choice.key;
    return x->mode == y->mode && x->board == y->board && strcmp(x->level_id, y->level_id) == 0;
}

static Medal medal_on(const CareerBoard *board) {
    return choice_medal(&board->choice, &board->placing.best.row);
}

// A level's board counts once: for the best medal of any version, and for a record in any party size.
static void put_tally(const Request *request, const Career *career) {
    FILE *out = request->out;
    const CareerBoard *end = career->boards + career->count;
    int32_t medals[MEDAL_NONE + 1] = {0}, records = 0;
    for (const CareerBoard *board = career->boards; board < end; board++) {
        if (!is_main(board)) continue;
        Medal best = MEDAL_NONE;
        bool first = true, record = false;
        for (const CareerBoard *other = career->boards; other < end; other++) {
            if (!same_contest(board, other)) continue;
            if (other < board && is_main(other)) first = false;
            if (medal_on(other) < best) best = medal_on(other);
            record |=
                other->placing.best.row.rank == 1 && course_level(request, other->choice.course) != NULL;
        }
        medals[best] += first;
        records += first && record;
    }
    markup(out, "<ul class=\"tally\">\n");
    for (Medal medal = MEDAL_AUTHOR; medal < MEDAL_NONE; medal++) {
        markup(out, "  <li><b>");
        put_medal(out, medal);
        markup(out, "%d</b> %s\n", medals[medal], medal_name(medal));
    }
    const PlayerCard *card = &career->card;
    markup(out, "  <li><b>%d</b> record%s held\n", records, plural(records));
    markup(out, "  <li><b>%lld</b> ranked run%s\n", (long long)card->runs, plural(card->runs));
    for (Mode mode = mode_of_next_game(-1); mode >= 0 && card->gear.experience > 0;
         mode = mode_of_next_game(mode))
        if (MODES[mode]->progress->kept)
            markup(out, "  <li><b>%d</b> level in %s\n", MODES[mode]->progress->level(&card->gear),
                   MODES[mode]->game->title);
    markup(out, "</ul>\n");
}

// The gap to the record, and whom the player shares their rank with.
static bool put_company(Request *request, const CareerBoard *board) {
    const Placing *placing = &board->placing;
    int32_t first = int_max(placing->offset + 1 - WORLD_MAX_PLAYERS, 0), count = 0;
    Listing near;
    if (!store_listing(request->store, &placing->key, "", first, placing->offset + 1 - first, &near,
                       &request->trouble))
        return false;
    for (int32_t i = 0; i < near.count; i++)
        if (near.rows[i].row.run == placing->best.row.run && near.rows[i].player != placing->best.player)
            near.rows[count++] = near.rows[i];
    markup(request->out, "    <p class=\"company\">");
    if (placing->best.row.rank == 1)
        markup(request->out, "Holds the record");
    else
        markup(request->out, "Gap to the record: %s",
               gap_text(&board->choice, &placing->best.row, &near.best.row).text);
    if (count > 0) markup(request->out, ". Played with ");
    put_party(request->out, near.rows, count);
    markup(request->out, "</p>\n");
    return true;
}

// From the result to the end of a table's row.
static void put_cells(const Request *request, const CareerBoard *board) {
    FILE *out = request->out;
    const ListedRow *best = &board->placing.best;
    markup(out, "<td class=\"result\">%s<td class=\"number\">%d of %d<td class=\"replay\">",
           result_text(&board->choice, &best->row).text, best->row.rank, board->placing.ranks);
    put_replay(request, board->choice.course, best);
    markup(out, "\n");
}

static void put_party_sizes(const Request *request, const Career *career, const CareerBoard *whole) {
    if (!MODES[whole->choice.key.mode]->by_party) return;
    markup(request->out, "    <table aria-label=\"By party size\">\n");
    for (const CareerBoard *board = career->boards; board < career->boards + career->count; board++) {
        if (board == whole || board->choice.course != whole->choice.course || !same_contest(board, whole))
            continue;
        markup(request->out, "      <tr><th scope=\"row\"><a href=\"%s\">%s</a>",
               choice_link(request, "boards", &board->choice).text, party_name(board->choice.key.party));
        put_cells(request, board);
    }
    markup(request->out, "    </table>\n");
}

static bool put_card(Request *request, const Career *career, const CareerBoard *board) {
    FILE *out = request->out;
    const BoardChoice *choice = &board->choice;
    const ListedRow *best = &board->placing.best;
    markup(out,
           "  <li class=\"paper placing\">\n"
           "    <h3><a href=\"%s\">%s</a> <small>%s",
           choice_link(request, "boards", choice).text, choice->course->title, board_label(choice).text);
    if (course_level(request, choice->course) == NULL)
        markup(out, " · version of %s", version_text(request, choice->course).text);
    markup(out, "</small></h3>\n"
                "    <p><span class=\"result\">");
    put_medal(out, medal_on(board));
    markup(out, "%s</span> <span>rank <b>%d</b> of %d</span> ", result_text(choice, &best->row).text,
           best->row.rank, board->placing.ranks);
    put_replay(request, board->choice.course, best);
    markup(out, "</p>\n");
    Milestone *milestones;
    int32_t count;
    if (!put_company(request, board) ||
        !store_milestones(request->store, &choice->key, best->player, &milestones, &count, &request->trouble))
        return false;
    if (count > 0) put_chart(out, choice, milestones, count);
    free(milestones);
    put_party_sizes(request, career, board);
    return true;
}

// Those in one place as it is played now; or, for MODE_COUNT, all those of earlier versions.
static bool put_cards(Request *request, const Career *career, Mode place) {
    bool begun = false;
    for (const CareerBoard *board = career->boards; board < career->boards + career->count; board++) {
        const StoredCourse *course = board->choice.course;
        if (!is_main(board) ||
            place != (course_level(request, course) != NULL ? mode_of_game(MODES[course->mode]->game)
                                                            : MODE_COUNT))
            continue;
        if (!begun)
            markup(request->out, "<h2>%s</h2>\n<ul class=\"cards\">\n",
                   place != MODE_COUNT ? MODES[place]->game->title : "Earlier versions");
        begun = true;
        if (!put_card(request, career, board)) return false;
    }
    if (begun) markup(request->out, "</ul>\n");
    return true;
}

static int latest_first(const void *a, const void *b) {
    const CareerBoard *x = *(const CareerBoard *const *)a, *y = *(const CareerBoard *const *)b;
    int32_t later = choice_day(&y->choice) - choice_day(&x->choice);
    return later != 0 ? later : (x > y) - (x < y);
}

static void put_day(const Request *request, const CareerBoard *board) {
    const BoardChoice *choice = &board->choice;
    markup(request->out, "  <tr><th scope=\"row\"><a href=\"%s\">%s</a> <small>%s · %s</small>",
           choice_link(request, "boards", choice).text, day_to_text(choice_day(choice)).text,
           choice->course->day != 0 ? MODES[choice->key.mode]->title : choice->course->title,
           choice->course->day != 0 ? board_label(choice).text : party_name(choice->key.party));
    put_medal(request->out, medal_on(board));
    put_cells(request, board);
}

static void put_days(const Request *request, const Career *career) {
    FILE *out = request->out;
    const CareerBoard **days = memory_alloc((size_t)career->count + 1, sizeof(const CareerBoard *));
    int32_t count = 0;
    for (const CareerBoard *board = career->boards; board < career->boards + career->count; board++)
        if (choice_day(&board->choice) != 0) days[count++] = board;
    qsort(days, (size_t)count, sizeof(const CareerBoard *), latest_first);
    if (count > 0)
        markup(out, "<h2>Daily boards</h2>\n"
                    "<table class=\"paper list\">\n"
                    "<thead><tr><th>Day<th class=\"number\">Result<th class=\"number\">Rank<td>\n"
                    "<tbody>\n");
    for (int32_t i = 0; i < int_min(count, MOST_DAYS_SHOWN); i++) put_day(request, days[i]);
    if (count > 0) markup(out, "</table>\n");
    if (count > MOST_DAYS_SHOWN)
        markup(out, "<p class=\"aside\">And <a href=\"api/player?id=%lld\">%d more</a>.\n",
               (long long)career->card.id, count - MOST_DAYS_SHOWN);
    free(days);
}

bool page_player(Request *request) {
    Career *career = career_read(request);
    if (career == NULL) return false;
    layout_begin(request, career->card.name);
    markup(request->out, "<h1><small>Here since %s</small> <bdi>%s</bdi></h1>\n",
           day_to_text(career->card.first_seen / SECONDS_PER_DAY).text, career->card.name);
    put_tally(request, career);
    markup(request->out,
           "<p class=\"aside\">In a chart each step is a new best, and the dashed lines are medals.\n");
    bool done = true;
    for (Mode mode = mode_of_next_game(-1); mode >= 0 && done; mode = mode_of_next_game(mode))
        done = put_cards(request, career, mode);
    put_days(request, career);
    done = done && put_levels_by(request, career->card.name) && put_cards(request, career, MODE_COUNT);
    free(career);
    return done && layout_end(request);
}
