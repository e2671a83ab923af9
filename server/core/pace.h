// Keeps a race attempt to real time: it may never gain on the server's clock, and is not ranked if it is
// played in slow motion. An outage differs from that in that the inputs are up to date when they do arrive.
// Time that the server itself lost excuses as much lateness, until the inputs have caught up.
#pragma once

#include <stdint.h>

typedef struct {
    int32_t inputs;   // that came in messages which were behind
    int32_t in_a_row; // such messages
} Staleness;

// Starts as {0}.
typedef struct {
    int64_t began_us;
    int32_t received;    // inputs
    int64_t lost_us;     // the server's total at the last message
    int32_t excused;     // ticks
    int32_t most_behind; // ticks
    Staleness stale;
    // Messages that arrive together count as one, since TCP brings all that a stall held up.
    int64_t bunch_at_us;
    int32_t received_before_bunch;
    Staleness stale_before_bunch;
} Pace;

// A message has brought the attempt's inputs up to `received`. `lost_us` is all that the server has lost.
void pace_arrival(Pace *pace, int32_t received, int64_t now_us, int64_t lost_us);
// How many ticks the attempt may have taken by now.
int32_t pace_allowed(const Pace *pace, int64_t now_us);
// At the finish: why the attempt is not ranked, or NULL.
const char *pace_flaw(const Pace *pace);
