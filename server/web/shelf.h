// Players' published levels, as a request asks for them and as pages show them.
#pragma once

#include "server/web/catalogue.h"

enum { SHELF_PAGE_LEVELS = 24 };

typedef struct {
    Shelf shelf;
    const char *search; // the request's
    Window window;
    PublishedLevel levels[SHELF_PAGE_LEVELS];
} ShelfPage;

// From the query's `by`, `q` and `offset`.
bool shelf_read(Request *request, ShelfPage *page);
// The level in the query's `code`, without its pack. The catalogue then has its courses, and no others.
bool level_read_with_courses(Request *request, FoundLevel *found);

// Each is a heading, a few cards and a link to the rest; or nothing, where there are none.
bool put_newest_levels(Request *request);
bool put_levels_by(Request *request, const char *author);
Href author_link(const char *author);
