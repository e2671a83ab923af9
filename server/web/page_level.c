// The page of one published level, and its map.
#include <stdlib.h>

#include "server/web/layout.h"
#include "server/web/routes.h"
#include "server/web/shelf.h"
#include "shared/games/modes.h"
#include "shared/import/meaning.h"
#include "shared/import/save.h"
#include "shared/level/pack.h"

// One that may not be seen is refused in the same words as one that never was.
static bool read_level(Request *request, FoundLevel *found) {
    return read_published(request, code_as_typed(request_text(request, "code")).text, found) &&
           (found->number != 0 || REFUSE(request, HTTP_NOT_FOUND, "no level here has that code"));
}

bool level_read_with_courses(Request *request, FoundLevel *found) {
    if (!read_level(request, found)) return false;
    free(found->pack.data);
    found->pack = (Bytes){0};
    request->has_play = site_has_play(request->site);
    return catalogue_add(request, found->level.entry.id);
}

bool serve_map(Request *request) {
    FoundLevel found;
    if (!read_level(request, &found)) return false;
    if (!found_is_playable(&found))
        return REFUSE(request, HTTP_NOT_FOUND, "its author has withdrawn that level");
    Level *level = level_unpack(found.pack.data, found.pack.size, &request->trouble);
    free(found.pack.data);
    if (level == NULL) return false;
    Bytes text = level_to_tmx(level, "");
    fwrite(text.data, 1, text.size, request->out);
    request_download(request, "level", found.level.entry.id, ".tmx");
    free(text.data);
    level_free(level);
    return true;
}

static void put_heading(const Request *request, const FoundLevel *found) {
    FILE *out = request->out;
    const PublishedLevel *level = &found->level;
    const LevelEntry *entry = &level->entry;
    markup(out, "<div class=\"heading\">\n  <h1><small>%s</small> <bdi>%s</bdi></h1>\n",
           MODES[entry->mode]->title, entry->title);
    if (found_is_playable(found))
        markup(out, "  <a class=\"button\" href=\"level.tmx?code=%s\">Download .tmx</a>\n", entry->id);
    if (found_is_playable(found) && request->has_play)
        markup(out, "  <a class=\"button go\" href=\"play/?level=%s\">Play</a>\n", entry->id);
    markup(out, "</div>\n");
    if (found->author != 0)
        markup(out,
               "<p class=\"byline\">By <a href=\"%s\"><bdi>%s</bdi></a>. Version %d, of <time>%s</time>.\n",
               author_link(entry->author).text, entry->author, level->version, day_to_text(level->day).text);
    if (level->listing != LISTING_LISTED)
        markup(out, "<p class=\"paper note\">%s\n",
               level->listing == LISTING_WAITING
                   ? "This level waits for a moderator. Until then, only those who have its code can find it."
                   : "Its author has withdrawn this level. Its boards stay.");
}

static void put_facts(FILE *out, const PublishedLevel *level) {
    const LevelEntry *entry = &level->entry;
    markup(out,
           "<figure>\n"
           "  <div tabindex=\"0\" role=\"group\" aria-label=\"The level, which scrolls\">\n"
           "    <img src=\"level.svg?version=%s&amp;code=%s&amp;view=page\" alt=\"A map of %s\">\n"
           "  </div>\n"
           "</figure>\n"
           "<ul class=\"tally facts\">\n"
           "  <li><b>%s</b> its code\n"
           "  <li><b>%s</b> author time\n"
           "  <li><b>%d</b> like%s\n"
           "  <li><b>%d</b> play%s\n"
           "</ul>\n",
           id_to_text(entry->hash).text, entry->id, entry->title, entry->id,
           ticks_to_text(entry->medals[MEDAL_AUTHOR]).text, level->likes, plural(level->likes), level->plays,
           plural(level->plays));
}

static bool put_boards(Request *request, bool current) {
    FILE *out = request->out;
    bool begun = false;
    for (int32_t i = 0; i < request->course_count; i++) {
        const StoredCourse *course = &request->courses[i];
        if ((course_level(request, course) != NULL) != current) continue;
        if (!begun)
            markup(out, "<h2>%s</h2>\n<table class=\"paper list\">\n",
                   current ? "Boards" : "Earlier versions");
        begun = true;
        if (!current)
            markup(out, "  <tr><th colspan=\"3\">Version of %s\n", version_text(request, course).text);
        if (!put_records(request, course)) return false;
    }
    if (begun) markup(out, "</table>\n");
    return true;
}

static void put_tilesets(FILE *out) {
    markup(
        out,
        "<p class=\"aside\">The game's editor opens the map wherever it is. For Tiled, save it in the game's "
        "<code>assets/tiled</code>, or beside these:");
    for (SheetKind sheet = 0; sheet < SHEET_COUNT; sheet++)
        markup(
            out, " %s (<a href=\"tileset.tsx?name=%s\">.tsx</a>, <a href=\"tileset.png?name=%s\">.png</a>)%s",
            SHEETS[sheet].name, SHEETS[sheet].name, SHEETS[sheet].name, sheet < SHEET_COUNT - 1 ? "," : ".");
}

bool page_level(Request *request) {
    FoundLevel found;
    if (!level_read_with_courses(request, &found)) return false;
    layout_begin(request, found.level.entry.title);
    put_heading(request, &found);
    if (found_is_playable(&found)) put_facts(request->out, &found.level);
    if (!put_boards(request, true) || !put_boards(request, false)) return false;
    if (found_is_playable(&found)) put_tilesets(request->out);
    markup(request->out, "<p class=\"pager\"><a class=\"exports\" href=\"api/level?code=%s\">JSON</a>\n",
           found.level.entry.id);
    return layout_end(request);
}
