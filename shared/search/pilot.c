#include "shared/search/pilot.h"

#include "shared/base/memory.h"

enum { WHIM_TICKS = 24 };

const Strength STRENGTHS[STRENGTH_COUNT] = {{"easy", 16}, {"medium", 8}, {"hard", 6}};

struct Pilot {
    uint32_t seed;
    int32_t hold_ticks;
    const PilotClass *class; // from the first world that it sees
    void *state;
};

Pilot *pilot_create(uint32_t seed, int32_t hold_ticks) {
    return memory_copy(&(Pilot){.seed = seed, .hold_ticks = hold_ticks}, sizeof(Pilot));
}

void pilot_destroy(Pilot *pilot) {
    if (pilot != NULL && pilot->class != NULL) pilot->class->destroy(pilot->state);
    free(pilot);
}

Controls pilot_steer(Pilot *pilot, const World *world, const Level *level, int32_t slot,
                     PathScratch *scratch) {
    if (pilot->class == NULL) {
        pilot->class = MODES[world->head.mode]->game->pilot;
        pilot->state = pilot->class->create(pilot->seed, pilot->hold_ticks);
    }
    return pilot->class->steer(pilot->state, world, level, slot, scratch);
}

typedef struct {
    Random random;
    int32_t hold_ticks, held_ticks;
    Controls held;
} Wanderer;

static void *create_wanderer(uint32_t seed, int32_t hold_ticks) {
    return memory_copy(&(Wanderer){.random = random_stream(seed, 0), .hold_ticks = hold_ticks},
                       sizeof(Wanderer));
}

// Mostly to the right, since that is where flags tend to be.
static Controls wander(void *state, const World *world, const Level *level, int32_t slot,
                       PathScratch *scratch) {
    (void)world, (void)level, (void)slot, (void)scratch;
    Wanderer *bot = state;
    if (bot->held_ticks-- > 0) return bot->held;
    bot->held_ticks = bot->hold_ticks + random_below(&bot->random, WHIM_TICKS);
    int32_t buttons = BUTTON_RUN | (random_below(&bot->random, 4) == 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    if ((bot->held.buttons & BUTTON_JUMP) == 0 && random_below(&bot->random, 4) != 0) buttons |= BUTTON_JUMP;
    if (random_below(&bot->random, 3) == 0) buttons |= BUTTON_UP | BUTTON_GRAB;
    if (random_below(&bot->random, 2) == 0) buttons |= BUTTON_FIRE;
    return bot->held = (Controls){.buttons = buttons};
}

const PilotClass WANDERER = {create_wanderer, free, wander};
