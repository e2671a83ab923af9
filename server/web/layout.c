#include "server/web/layout.h"

#include <string.h>

#include "server/web/routes.h"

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
    put_nav_link(request, "/players", "Players");
    markup(out, "  </nav>\n"
                "</header>\n"
                "<main>\n");
}

bool layout_end(const Request *request) {
    markup(request->out,
           "</main>\n"
           "<footer>\n"
           "  <p>Every record here is a replay that anyone can check. Dates are in UTC.\n"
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
    const char *unit = order == ORDER_MOST_WINS ? "wins" : MODES[choice->key.mode].loot;
    int32_t count = order == ORDER_MOST_WINS ? row->wins : row->loot;
    int size = (int)strlen(unit);
    ShortText text;
    snprintf(text.text, sizeof text.text, "%d %.*s", count,
             count == 1 && unit[size - 1] == 's' ? size - 1 : size, unit);
    return text;
}

ShortText board_label(const BoardChoice *choice) {
    const BoardInfo *board = choice_board(choice);
    ShortText label;
    if (board->daily || board->order == ORDER_FASTEST)
        snprintf(label.text, sizeof label.text, board->daily ? "Daily seed" : "Fastest");
    else
        snprintf(label.text, sizeof label.text, "%s %s",
                 board->order == ORDER_MOST_WINS ? "Scramble" : "Most", board->name);
    return label;
}

const char *place_name(Mode mode) {
    Mode place = MODES[mode].level_mode;
    return place == MODE_RACE ? "Paris" : place == MODE_RUINS ? "The Ruins" : "The Lab";
}

ShortText version_text(const StoredCourse *course) {
    ShortText text;
    snprintf(text.text, sizeof text.text, "%.6s, rules %d", id_to_text(course->level_hash).text,
             course->rules_version);
    return text;
}

void put_medal(FILE *out, Medal medal) {
    if (medal != MEDAL_NONE)
        markup(out, "<img class=\"medal\" src=\"art?name=medal-%s\" alt=\"%s medal\" title=\"%s medal\">",
               MEDAL_NAMES[medal], MEDAL_NAMES[medal], MEDAL_NAMES[medal]);
}

void put_player(FILE *out, int64_t player, const char *name) {
    markup(out, "<a href=\"player?id=%lld\"><bdi>%s</bdi></a>", (long long)player, name);
}

void put_date(FILE *out, int64_t unix_seconds) {
    markup(out, "<time datetime=\"%s\">%s</time>", moment_to_text(unix_seconds).text,
           day_to_text(unix_seconds / SECONDS_PER_DAY).text);
}

Link picture_link(const Request *request, const StoredCourse *course, uint64_t run) {
    Link link = link_to("level.svg");
    link_add(&link, run != 0 ? "run" : "version", id_to_text(run != 0 ? run : course->level_hash).text);
    const SiteLevel *level = course_level(request, course);
    if (level != NULL) link_add(&link, "look", id_to_text(level->look).text);
    return link;
}
