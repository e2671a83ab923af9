// Cups, as a request asks for them and as far as anyone may see them.
#pragma once

#include "server/store/cups.h"
#include "server/web/request.h"

extern const char *const CUP_STATES[CUP_CANCELLED];

// A page of them, without their levels. The caller frees `*cups`.
bool cups_read(Request *request, Window *window, Cup **cups);
// The one in the query's `id`, with all its rows, and the page of them that is asked for. One that is coming
// has no levels, and a level that may not be seen has no id. The caller frees table->rows.
bool cup_read(Request *request, CupTable *table, Window *window);
// Those that are open or coming, under a heading; or nothing.
bool put_cups_ahead(Request *request);
