// Dropping through a ledge. The rules ask for a duck and then a jump, and fingers that press both together
// land in either order.
#pragma once

#include "client/input/devices.h"
#include "shared/sim/world.h"

// The tick's controls, with Jump put off where a drop is possible: until after a tick of Down, or to the next
// frame's tick for a player who stands still, whose Down may be on its way. No other jump is delayed.
Controls drop_in_order(Devices *devices, Controls controls, const World *world, const Level *level,
                       int32_t slot, PathScratch *scratch);
