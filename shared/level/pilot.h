// A player of the ruins that needs no person: it explores, fights, collects, revives and banks. Bots and the
// solver both use it. It sees only the world, and acts only through controls.
#pragma once

#include "shared/sim/world.h"

typedef struct Pilot Pilot;

// One for each game. `hold_ticks` is the least time between changes of its keys; it is never under 4.
Pilot *pilot_create(uint32_t seed, int32_t hold_ticks);
void pilot_destroy(Pilot *pilot);
// Call it once for each tick. The world may be a prediction, and so differ from what the last one led to.
Controls pilot_steer(Pilot *pilot, const World *world, const Level *level, int32_t slot,
                     PathScratch *scratch);
