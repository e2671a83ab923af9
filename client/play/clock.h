// A clock in ticks that follows another machine's, from samples of how far that one is ahead of ours. It aims
// at a quantile of the samples, so its margin follows the jitter, and it slews so that time never lurches.
#pragma once

#include "shared/base/os.h"
#include "shared/sim/world.h"

// Set `quantile` and `margin_ticks`, and zero the rest.
typedef struct {
    double quantile; // the share of the samples that the clock runs ahead of
    double margin_ticks;
    bool set;
    double estimate, offset;
    int32_t strays; // samples in a row that were far from the estimate
    int64_t read_at_us;
} Clock;

static inline double ticks_of_us(int64_t time_us) {
    return (double)time_us * TICKS_PER_SECOND / SECOND_US;
}

// The other clock stood at `tick` when ours stood at `at_us`.
void clock_sample(Clock *clock, double tick, int64_t at_us);
// Only once it is set.
double clock_read(Clock *clock, int64_t now_us);
// Both clocks stood still for so long.
void clock_hold(Clock *clock, int64_t duration_us);
