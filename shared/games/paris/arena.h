// The scramble on an arena: its state, and the rules that its pilot and its screens ask about.
#pragma once

#include "shared/games/paris/paris.h"
#include "shared/sim/step.h"

enum {
    ARENA_MAX_WIDTH = 60, // two screens
    ARENA_MAX_HEIGHT = 34,
    ARENA_MAX_PICKUPS = 64,

    RUSH_TICKS = 10 * TICKS_PER_SECOND,
    RUSH_AT = SCRAMBLE_TICKS - RUSH_TICKS,
    BREAD_TELL_TICKS = 75, // bread shows where it will be for this long before it is there
    BATCH_TELL_TICKS = 180,
    BATCH_LOAVES = 5,
    DAZED_TICKS = 45, // a stomped baker keeps the controls, but can neither pick up nor stomp
    LOOSE_TICKS = 5 * TICKS_PER_SECOND,

    SHOT_LOAF = 8, // a loose one; its owner is who lost it
};

typedef struct {
    int32_t back_at[ARENA_MAX_PICKUPS]; // ticks: when each pickup last came, or next comes
    int32_t dazed_until[WORLD_MAX_PLAYERS];
    int32_t wounds_paid[WORLD_MAX_PLAYERS];
} Arena;

static inline bool is_arena(const Level *level) {
    return level->mode == MODE_SCRAMBLE;
}

static inline bool arena_in_rush(const World *world) {
    return world->head.tick >= RUSH_AT;
}

static inline bool arena_dazed(const World *world, int32_t slot) {
    return world->head.tick < WORLD_STATE(Arena, world)->dazed_until[slot];
}

// A stored level may hold more than an author may place. Those never come.
static inline int32_t arena_pickups(const Level *level) {
    return int_min(level->pickups.count, ARENA_MAX_PICKUPS);
}

static inline int32_t pickup_loaves(const LevelObject *pickup) {
    return pickup->kind == OBJECT_BATCH ? BATCH_LOAVES : 1;
}

static inline int32_t pickup_tell_ticks(const LevelObject *pickup) {
    return pickup->kind == OBJECT_BATCH ? BATCH_TELL_TICKS : BREAD_TELL_TICKS;
}

// The ticks until a pickup is back, while its tell shows; else 0.
int32_t arena_due_in(const World *world, const Level *level, int32_t pickup);
// The slot of the one baker who has most, or -1.
int32_t scramble_leader(const World *world);

// ---- arena_bread.c, for the files of Paris

// Slots go in the order of `turn ^ this`. It changes with each tick, so that no seat wins every dead heat.
static inline int32_t arena_first_slot(const Step *step) {
    return (int32_t)(random_stream(step->world->head.seed, step->tick) % WORLD_MAX_PLAYERS);
}

void arena_stock(Step *step);
// Bread comes back, and goes to the nearest baker who touches it.
void arena_deal_bread(Step *step);
void arena_spill(Step *step, Player *player, int32_t loaves);
void arena_fly_loaf(Step *step, Shot *loaf);
// Where a baker picks things up; empty for one who cannot.
Box arena_reach(const Step *step, const Player *player);
bool arena_reaches_loose(const Step *step, Box reach, const Shot *shot);

// ---- scramble.c, likewise

bool arena_lands_on(const Step *step, const Player *stomper, const Player *rival);
// The loaves that such a stomp knocks out.
int32_t arena_stomp_loaves(const Step *step, const Player *stomper, const Player *rival);
void arena_bounce(Step *step, Player *stomper);

// ---- arena_levels.c and pilot.c, for PARIS_GAME

Level *arena_starter(void);
void arena_check(const struct Check *check);
bool arena_solve(const Level *level, const struct SolveDef *def, struct Solution *solution, Error *error);
extern const struct PilotClass BAKER_PILOT;
