// Inputs as changes from the tick before: one bit where nothing changed. Clients send controls this way, and
// replays and stepped snapshots hold whole inputs.
#pragma once

#include "shared/base/bits.h"
#include "shared/sim/world.h"

void controls_put(BitWriter *writer, Controls before, Controls now);
Controls controls_get(BitReader *reader, Controls before);

// One tick of the first `seats` slots.
void inputs_put(BitWriter *writer, const Input *before, const Input *now, int32_t seats);
// Changes `inputs` in place. After a failure they are not fit to step with.
void inputs_get(BitReader *reader, Input *inputs, int32_t seats);

// What a player is taken to do in a tick that they have not spoken for: they hold what they held.
static inline Controls controls_held(Controls last) {
    return (Controls){last.buttons, last.aim, ACTION_NONE};
}

enum { MOST_TICKS_HELD = 15 };

// In a shared world, after so many such ticks in a row. One who stays silent stands by.
static inline Input input_missed(Controls last, int32_t ticks) {
    return ticks > MOST_TICKS_HELD ? (Input){.seat = SEAT_AWAY}
                                   : (Input){.controls = controls_held(last), .seat = SEAT_TAKEN};
}
