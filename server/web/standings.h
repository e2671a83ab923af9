// The table on a board's page: ranks, results, gaps and ties, with a row for each party.
#pragma once

#include "server/web/catalogue.h"

// `above` is the row before the page, or one of rank 0.
void put_standings(const Request *request, const BoardChoice *choice, const Listing *page, BoardRow above);
