// Limits on how often something may happen. All are plain data that starts as {0}, with a full allowance.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t per_second, burst;
} Rate;

typedef struct {
    int64_t full_at_us;
} Allowance;

static inline bool allowance_left(const Allowance *allowance, Rate rate, int64_t now_us) {
    return allowance->full_at_us - now_us <= (int64_t)(rate.burst - 1) * (1000000 / rate.per_second);
}

static inline bool allowance_take(Allowance *allowance, Rate rate, int64_t now_us) {
    if (!allowance_left(allowance, rate, now_us)) return false;
    if (allowance->full_at_us < now_us) allowance->full_at_us = now_us;
    allowance->full_at_us += 1000000 / rate.per_second;
    return true;
}

// For what may happen less than once a second.
typedef struct {
    int32_t every_seconds, burst;
} SlowRate;

static inline bool allowance_take_slowly(Allowance *allowance, int64_t every_us, int32_t burst,
                                         int64_t now_us) {
    if (allowance->full_at_us - now_us > (burst - 1) * every_us) return false;
    allowance->full_at_us = (allowance->full_at_us > now_us ? allowance->full_at_us : now_us) + every_us;
    return true;
}

// An allowance for each of any number of senders, in fixed space. Senders that collide never share one: the
// later starts afresh.
typedef struct {
    struct {
        uint64_t sender;
        Allowance allowance;
    } rows[4096];
} Allowances;

// `sender` is a keyed hash, so that nobody can choose a collision.
static inline Allowance *allowance_of(Allowances *table, uint64_t sender) {
    uint64_t row = sender % (sizeof table->rows / sizeof table->rows[0]);
    if (table->rows[row].sender != sender) table->rows[row].allowance = (Allowance){0};
    table->rows[row].sender = sender;
    return &table->rows[row].allowance;
}
