#include "server/web/layout.h"

#include <ctype.h>
#include <string.h>

#include "server/web/routes.h"
#include "shared/games/modes.h"

// A refusal may be shown at any depth, and its links must still lead from the top.
static void put_base(const Request *request) {
    const char *slash = request->path[0] != '\0' ? strchr(request->path + 1, '/') : NULL;
    if (slash == NULL) return;
    markup(request->out, "<base href=\"");
    for (; slash != NULL; slash = strchr(slash + 1, '/')) markup(request->out, "../");
    markup(request->out, "\">\n");
}

static void put_nav_link(const Request *request, const char *path, const char *label) {
    markup(request->out, "    <a href=\".%s\" aria-current=\"%s\">%s</a>\n", path,
           strcmp(request->path, path) == 0 ? "page" : "false", label);
}

void layout_begin(const Request *request, const char *title) {
    FILE *out = request->out;
    markup(out, "<!doctype html>\n"
                "<html lang=\"en\">\n"
                "<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    put_base(request);
    markup(out,
           "<title>%s%s%s</title>\n"
           "<link rel=\"stylesheet\" href=\"style.css?for=" UNDERCRUST_VERSION "\">\n"
           "<link rel=\"icon\" href=\"art?name=icon\">\n"
           "<header class=\"%s\">\n"
           "  <a class=\"logo\" href=\"./\"><img src=\"art?name=logo\" alt=\"Undercrust\" width=\"280\" "
           "height=\"84\"></a>\n"
           "  <nav aria-label=\"Site\">\n",
           title != NULL ? title : "", title != NULL ? " · " : "", request->site->name,
           title != NULL ? "" : "grand");
    put_nav_link(request, "/", "Now");
    put_nav_link(request, "/boards", "Boards");
    put_nav_link(request, "/levels", "Levels");
    put_nav_link(request, "/cups", "Cups");
    put_nav_link(request, "/players", "Players");
    markup(out, "  </nav>\n"
                "</header>\n"
                "<main>\n");
}

bool layout_end(const Request *request) {
    markup(request->out,
           "</main>\n"
           "<footer>\n"
           "  <p>Every result here was checked by playing its replay again. Dates are in UTC.\n"
           "  <p><bdi>%s</bdi> · Undercrust %s · <a href=\"api/levels\">JSON</a>\n"
           "</footer>\n",
           request->site->name, UNDERCRUST_VERSION);
    return true;
}

bool page_refusal(Request *request) {
    bool locked = request->status == HTTP_UNAUTHORIZED || request->status == HTTP_TOO_MANY;
    const char *title = locked                              ? "For regulars only"
                        : request->status == HTTP_NOT_FOUND ? "Not a crumb"
                                                            : "That did not work";
    layout_begin(request, title);
    markup(request->out,
           "<h1>%s</h1>\n"
           "<p class=\"paper note\">Sorry: %s.\n"
           "<p><a class=\"button\" href=\"%s\">%s</a>\n",
           title, request->refusal.text, locked ? "" : "boards", locked ? "Try again" : "See all boards");
    return layout_end(request);
}

ShortText result_text(const BoardChoice *choice, const BoardRow *row) {
    BoardOrder order = choice_board(choice)->order;
    if (order == ORDER_FASTEST) return ticks_to_text(row->ticks);
    const char *unit = order == ORDER_MOST_WINS ? "wins" : MODES[choice->key.mode]->loot;
    int32_t count = order == ORDER_MOST_WINS ? row->wins : row->loot;
    int size = (int)strlen(unit);
    ShortText text;
    snprintf(text.text, sizeof text.text, "%d %.*s", count,
             count == 1 && unit[size - 1] == 's' ? size - 1 : size, unit);
    return text;
}

ShortText board_label(const BoardChoice *choice) {
    const BoardInfo *board = choice_board(choice);
    const char *name = MODES[choice->key.mode]->name;
    ShortText label;
    if (board->daily || board->order == ORDER_FASTEST)
        snprintf(label.text, sizeof label.text, board->daily ? "Daily seed" : "Fastest");
    else if (board->order == ORDER_MOST_WINS)
        snprintf(label.text, sizeof label.text, "%c%s %s", toupper((unsigned char)name[0]), name + 1,
                 board->name);
    else
        snprintf(label.text, sizeof label.text, "Most %s", board->name);
    return label;
}

const char *party_name(int32_t size) {
    static const char *const NAMES[PARTY_MAX + 1] = {"Any party", "Solo", "Two", "Three", "Four"};
    return NAMES[int_clamp(size, 0, PARTY_MAX)];
}

// Between the times as they are shown, so that a reader's sums come out: 16.66 and 16.68 are a tick apart.
ShortText gap_text(const BoardChoice *choice, const BoardRow *row, const BoardRow *record) {
    BoardOrder order = choice_board(choice)->order;
    int32_t fewer = order == ORDER_MOST_WINS   ? record->wins - row->wins
                    : order == ORDER_MOST_LOOT ? record->loot - row->loot
                                               : 0;
    int32_t later = hundredths(row->ticks) - hundredths(record->ticks);
    ShortText gap = {0};
    if (row->rank == record->rank) return gap;
    if (fewer != 0 || order == ORDER_MOST_WINS)
        snprintf(gap.text, sizeof gap.text, "%s%d", fewer != 0 ? "−" : "", fewer);
    else if (later < 6000)
        snprintf(gap.text, sizeof gap.text, "+%d.%02d", later / 100, later % 100);
    else
        snprintf(gap.text, sizeof gap.text, "+%d:%02d.%02d", later / 6000, later / 100 % 60, later % 100);
    return gap;
}

ShortText version_text(const Request *request, const StoredCourse *course) {
    int64_t day = course->first_run_at / SECONDS_PER_DAY;
    ShortText text = moment_to_text(course->first_run_at);
    char *end = strchr(text.text, 'T');
    *end = '\0';
    for (const StoredCourse *other = request->courses; other < request->courses + request->course_count;
         other++)
        if (other != course && other->mode == course->mode &&
            strcmp(other->level_id, course->level_id) == 0 && other->first_run_at / SECONDS_PER_DAY == day)
            *end = ' ';
    end[strlen("Thh:mm:ss")] = '\0';
    return text;
}

void put_medal(FILE *out, Medal medal) {
    if (medal != MEDAL_NONE)
        markup(out, "<img class=\"medal\" src=\"art?name=medal-%s\" alt=\"%s medal\" title=\"%s medal\">",
               medal_name(medal), medal_name(medal), medal_name(medal));
}

void put_player(FILE *out, int64_t player, const char *name) {
    markup(out, "<a href=\"player?id=%lld\"><bdi>%s</bdi></a>", (long long)player, name);
}

void put_party(FILE *out, const ListedRow *rows, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (i > 0) markup(out, "%s", i < count - 1 ? ", " : " and ");
        put_player(out, rows[i].player, rows[i].row.name);
    }
}

bool put_records(Request *request, const StoredCourse *course) {
    FILE *out = request->out;
    for (int32_t board = 0; board < mode_board_count(course->mode); board++) {
        BoardChoice choice = choice_on(choice_of(course), course, board);
        Listing leaders;
        if (!read_leaders(request, &choice.key, &leaders)) return false;
        markup(out, "      <tr><th scope=\"row\"><a href=\"%s\">%s</a>",
               choice_link(request, "boards", &choice).text, board_label(&choice).text);
        if (leaders.count == 0) {
            markup(out, "<td class=\"faint name\">unclaimed<td>\n");
            continue;
        }
        markup(out, "<td class=\"name\">");
        put_party(out, leaders.rows, leaders.count);
        markup(out, "<td class=\"result\">%s\n", result_text(&choice, &leaders.best.row).text);
    }
    return true;
}

void put_replay(const Request *request, const StoredCourse *course, const ListedRow *listed) {
    FILE *out = request->out;
    ShortText run = id_to_text(listed->row.run);
    if (!listed->has_replay) {
        markup(out, "<small class=\"unkept\" title=\"This run's replay was not kept\">No replay</small>");
        return;
    }
    markup(out, "<span class=\"uses\">");
    if (request->has_play) markup(out, "<a href=\"play/?run=%s\">Watch</a> ", run.text);
    if (request->has_play && !MODES[course->mode]->shared && course_level(request, course) != NULL)
        markup(out, "<a href=\"play/?ghost=%s%s%s\">Race<span class=\"wide\"> this ghost</span></a> ",
               run.text, name_is_code(course->level_id) ? "&level=" : "",
               name_is_code(course->level_id) ? course->level_id : "");
    markup(out,
           "<a class=\"save\" href=\"replay?run=%s\" download aria-label=\"Replay of rank "
           "%d\"><span>Replay</span></a></span>",
           run.text, listed->row.rank);
}

void put_date(FILE *out, int64_t unix_seconds) {
    markup(out, "<time datetime=\"%s\">%s</time>", moment_to_text(unix_seconds).text,
           day_to_text(unix_seconds / SECONDS_PER_DAY).text);
}

Href picture_link(const Request *request, const StoredCourse *course, uint64_t run) {
    Href link = link_to("level.svg");
    link_add(&link, run != 0 ? "run" : "version", id_to_text(run != 0 ? run : course->level_hash).text);
    const SiteLevel *level = course_level(request, course);
    if (course_is_published(request, course))
        link_add(&link, "code", course->level_id);
    else if (level != NULL)
        link_add(&link, "look", id_to_text(level->look).text);
    return link;
}

static void put_turn(FILE *out, Href link, int32_t offset, const char *relation, const char *label) {
    if (offset > 0) link_add_number(&link, "offset", offset);
    markup(out, "  <a class=\"button\" rel=\"%s\" href=\"%s\">%s</a>\n", relation, link.text, label);
}

void put_turns(FILE *out, const Href *page, const Window *window) {
    int32_t offset = window->offset, last = int_max(window->total - 1, 0) / window->limit * window->limit;
    if (offset > 0) put_turn(out, *page, int_clamp(offset - window->limit, 0, last), "prev", "Back");
    if (window->count > 0)
        markup(out, "  <span>%d–%d of %d</span>\n", offset + 1, offset + window->count, window->total);
    if (offset + window->count < window->total) put_turn(out, *page, offset + window->limit, "next", "Next");
}

bool read_window(Request *request, int32_t limit, Window *window) {
    *window = (Window){.limit = limit};
    return request_number(request, "offset", 0, INT32_MAX - limit, &window->offset);
}
