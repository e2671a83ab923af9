// Browsing and searching the levels that players have published.
#include <string.h>

#include "server/web/layout.h"
#include "server/web/routes.h"
#include "server/web/shelf.h"
#include "shared/games/modes.h"

enum { SAMPLE_LEVELS = 6 };

static bool fill(Request *request, ShelfPage *page) {
    return store_shelf(request->store, page->shelf, page->search, NULL, &page->window, page->levels,
                       &request->trouble);
}

bool shelf_read(Request *request, ShelfPage *page) {
    const char *by = request_text(request, "by");
    page->search = request_text(request, "q");
    page->shelf = SHELF_NEW;
    while (by[0] != '\0' && page->shelf <= SHELF_AUTHOR && strcmp(by, SHELF_NAMES[page->shelf]) != 0)
        page->shelf++;
    if (page->shelf > SHELF_AUTHOR)
        return REFUSE(request, HTTP_BAD_REQUEST, "by must be new, liked, played or author");
    return read_window(request, SHELF_PAGE_LEVELS, &page->window) && fill(request, page);
}

static Href shelf_link(const char *page, Shelf shelf, const char *search) {
    Href link = link_to(page);
    if (shelf != SHELF_NEW) link_add(&link, "by", SHELF_NAMES[shelf]);
    if (search[0] != '\0') link_add(&link, "q", search);
    return link;
}

Href author_link(const char *author) {
    return shelf_link("levels", SHELF_AUTHOR, author);
}

static void put_cards(FILE *out, const ShelfPage *page) {
    markup(out, "<ul class=\"cards\">\n");
    for (const PublishedLevel *level = page->levels; level < page->levels + page->window.count; level++) {
        const LevelEntry *entry = &level->entry;
        markup(out,
               "  <li class=\"paper level\">\n"
               "    <a href=\"level?code=%s\"><img src=\"level.svg?version=%s&amp;code=%s&amp;view=card\" "
               "alt=\"\" "
               "loading=\"lazy\"><h3><bdi>%s</bdi></h3></a>\n"
               "    <p>by <a href=\"%s\"><bdi>%s</bdi></a> <small>%s · %s · %d like%s · %d play%s</small>\n",
               entry->id, id_to_text(entry->hash).text, entry->id, entry->title,
               author_link(entry->author).text, entry->author, MODES[entry->mode]->title,
               ticks_to_text(entry->medals[MEDAL_AUTHOR]).text, level->likes, plural(level->likes),
               level->plays, plural(level->plays));
    }
    markup(out, "</ul>\n");
}

static bool put_sample(Request *request, Shelf shelf, const char *search, const char *heading) {
    ShelfPage page = {.shelf = shelf, .search = search, .window.limit = SAMPLE_LEVELS};
    if (!fill(request, &page)) return false;
    if (page.window.count == 0) return true;
    markup(request->out, "<h2>%s <small>%d</small></h2>\n", heading, page.window.total);
    put_cards(request->out, &page);
    markup(request->out, "<p class=\"pager\"><a class=\"button\" href=\"%s\">Browse them all</a>\n",
           shelf_link("levels", shelf, search).text);
    return true;
}

bool put_newest_levels(Request *request) {
    return put_sample(request, SHELF_NEW, "", "Levels from players");
}

bool put_levels_by(Request *request, const char *author) {
    return put_sample(request, SHELF_AUTHOR, author, "Their levels");
}

static void put_controls(FILE *out, const ShelfPage *page) {
    static const char *const TABS[] = {"New", "Most liked", "Most played", "By author"};
    markup(out, "<div class=\"controls\">\n"
                "  <nav class=\"tabs\" aria-label=\"Order\">\n");
    for (Shelf shelf = SHELF_NEW; shelf <= SHELF_AUTHOR; shelf++)
        markup(out, "    <a href=\"%s\" aria-current=\"%s\">%s</a>\n",
               shelf_link("levels", shelf, page->search).text, shelf == page->shelf ? "true" : "false",
               TABS[shelf]);
    const char *hint = page->shelf == SHELF_AUTHOR ? "An author's whole name" : "Title, author or code";
    markup(out,
           "  </nav>\n"
           "  <form action=\"levels\" role=\"search\">\n"
           "    <input type=\"hidden\" name=\"by\" value=\"%s\">\n"
           "    <input type=\"search\" name=\"q\" value=\"%s\" placeholder=\"%s\" aria-label=\"%s\">\n"
           "    <button>Find</button>\n"
           "  </form>\n"
           "</div>\n",
           SHELF_NAMES[page->shelf], page->search, hint, hint);
}

static const char *why_empty(const ShelfPage *page) {
    bool searched = page->search[0] != '\0';
    if (page->window.total > 0) return "The list ends before this page.";
    if (page->shelf == SHELF_AUTHOR)
        return searched ? "Nobody of that name has a level listed here."
                        : "Type an author's name to see their levels.";
    return searched
               ? "No level here has that title, author or code."
               : "No player's level is listed here yet. Levels are made and published in the game's editor.";
}

bool page_levels(Request *request) {
    FILE *out = request->out;
    ShelfPage page;
    if (!shelf_read(request, &page)) return false;
    layout_begin(request, "Levels");
    markup(out, "<h1>Levels from players</h1>\n");
    put_controls(out, &page);
    if (page.window.count > 0)
        put_cards(out, &page);
    else
        markup(out, "<p class=\"paper note\">%s\n", why_empty(&page));
    Href same = shelf_link("levels", page.shelf, page.search),
         json = shelf_link("api/published", page.shelf, page.search);
    if (page.window.offset > 0) link_add_number(&json, "offset", page.window.offset);
    markup(out, "<nav class=\"pager\" aria-label=\"Pages\">\n");
    put_turns(out, &same, &page.window);
    markup(out, "  <span class=\"exports\"><a href=\"%s\">JSON</a></span>\n</nav>\n", json.text);
    return layout_end(request);
}
