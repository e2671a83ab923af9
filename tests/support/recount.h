// Counting a database's boards again from its results, by other means than the store's own.
#pragma once

#include "server/store/store.h"

// How many entries and bands are wrong; or -1 where there is none at all, or it cannot be read. Cups are not
// counted.
int64_t boards_unlike_a_recount(Store *store);
