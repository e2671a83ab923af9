// A player that needs no person, for bots and solvers. It sees only the world, and acts only through
// controls. How it plays is for the world's game to say.
#pragma once

#include "shared/sim/world.h"

typedef struct Pilot Pilot;

// How well a bot plays, from the weakest up. It is all in how fast its hands are.
typedef struct {
    const char *name;
    int32_t hold_ticks;
} Strength;

enum { STRENGTH_COUNT = 3 };
extern const Strength STRENGTHS[STRENGTH_COUNT];

// One for each game. `hold_ticks` is the least time between changes of its keys.
Pilot *pilot_create(uint32_t seed, int32_t hold_ticks);
void pilot_destroy(Pilot *pilot);
// Call it once for each tick. The world may be a prediction, and so differ from what the last one led to.
Controls pilot_steer(Pilot *pilot, const World *world, const Level *level, int32_t slot,
                     PathScratch *scratch);

typedef struct PilotClass {
    void *(*create)(uint32_t seed, int32_t hold_ticks);
    void (*destroy)(void *state);
    Controls (*steer)(void *state, const World *world, const Level *level, int32_t slot,
                      PathScratch *scratch);
} PilotClass;

// For the side view: it runs, jumps and fires on a whim.
extern const PilotClass WANDERER;
