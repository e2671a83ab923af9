#include "server/core/pace.h"

#include <stddef.h>

#include "shared/sim/world.h"

enum {
    MAX_BEHIND_TICKS = 5 * TICKS_PER_SECOND,
    JITTER_TICKS = 18,
    SLOW_PERCENT = 3,
    STALE_MESSAGES = 30, // about a second's
    // Inputs come in bunches. Playing them this much later lets rivals see an even motion.
    PLAYOUT_TICKS = 6,
};

static int32_t ticks_in(int64_t span_us) {
    int64_t ticks = span_us * TICKS_PER_SECOND / 1000000;
    return ticks < 2 * WORLD_MAX_TICKS ? (int32_t)ticks : 2 * WORLD_MAX_TICKS;
}

void pace_arrival(Pace *pace, int32_t received, int64_t now_us, int64_t lost_us) {
    if (received <= pace->received) return;
    if (pace->received == 0) *pace = (Pace){.began_us = now_us, .lost_us = lost_us};
    pace->excused += ticks_in(lost_us - pace->lost_us);
    pace->lost_us = lost_us;
    int32_t passed = ticks_in(now_us - pace->began_us), elapsed = passed - pace->excused;
    bool stale = elapsed - received > int_max(JITTER_TICKS, elapsed * SLOW_PERCENT / 100);
    pace->most_behind = int_max(pace->most_behind, elapsed - pace->received);
    pace->excused = int_clamp(passed - received, 0, pace->excused);
    if (now_us != pace->bunch_at_us) {
        pace->bunch_at_us = now_us;
        pace->received_before_bunch = pace->received;
        pace->stale_before_bunch = pace->stale;
    }
    const Staleness *before = &pace->stale_before_bunch;
    pace->stale.inputs = before->inputs + (stale ? received - pace->received_before_bunch : 0);
    pace->stale.in_a_row = stale ? before->in_a_row + 1 : 0;
    pace->received = received;
}

int32_t pace_allowed(const Pace *pace, int64_t now_us) {
    return int_clamp(ticks_in(now_us - pace->began_us) - PLAYOUT_TICKS, 0, pace->received);
}

const char *pace_flaw(const Pace *pace) {
    if (pace->most_behind > MAX_BEHIND_TICKS + JITTER_TICKS)
        return "The run fell more than 5 seconds behind the server's clock.";
    if (pace->stale.in_a_row > STALE_MESSAGES ||
        pace->stale.inputs > int_max(pace->received / 2, MAX_BEHIND_TICKS))
        return "The run was played more slowly than real time.";
    return NULL;
}
