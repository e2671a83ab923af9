// What the moderators have decided and the tick thread must know at once: the rulings that stand, and the
// cups that are not over. The store has the truth; this copy is replaced whole after each change.
#pragma once

#include "server/core/client.h"
#include "server/store/cups.h"

// Starts as {0}.
typedef struct {
    Act *rulings; // by subject
    Cup *cups;    // the soonest first
    int32_t ruling_count, cup_count;
    bool unfrozen; // a cup has ended, and waits to freeze
} Law;

// On the writer's thread, so that copies arrive in order. With a `settled_at` other than 0 it first moves the
// cups on, as store_advance_cups() does.
bool law_load(Store *store, int64_t now, int64_t settled_at, Law *law, Error *error);
void law_clear(Law *law);

// NULL unless one stands at that time.
const Act *law_ruling(const Law *law, ActKind kind, const char *subject, int64_t now);
// On either of its keys, or its address.
const Act *law_ban(const Law *law, const Client *client, int64_t now);
// Whether the level is a secret until a cup opens.
bool law_hides(const Law *law, const char *level_id);
// When a cup next opens or ends, or INT64_MAX.
int64_t law_next_moment(const Law *law);

extern const char *const POWER_NAMES[POWER_COUNT], *const RULING_NAMES[ACT_CLOSE + 1];

// " for 2 h", or nothing for one that is for good.
ShortText ruling_time_left(const Act *ruling, int64_t now);
