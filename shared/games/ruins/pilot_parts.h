// What the pilot's files share. Each decision asks the route where to go, the fight what to shoot and where
// to stand, and the feet which keys get there unhurt.
#pragma once

#include "shared/games/ruins/descent.h"
#include "shared/sim/step.h"

enum { UNERRING_TICKS = 4 }; // the least between decisions, and a pilot as quick as that sees all at once

// What the pilot sees as it decides.
typedef struct {
    const World *world;
    const Level *level;
    const Player *me;
    const Raider *raider;
    Vec at;
} Situation;

static inline Terrain terrain_at(const Level *level, Vec at) {
    return level_terrain(level, tile_of(at.x), tile_of(at.y));
}

// How many corners of a small square are in fire. The margin is for the way that a turn swings wide.
static inline int32_t fires_near(const Level *level, Vec at) {
    int32_t count = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        Vec offset = {corner % 2 == 0 ? -PX(3) : PX(3), corner < 2 ? -PX(3) : PX(3)};
        count += terrain_at(level, vec_plus(at, offset)) == TERRAIN_FIRE;
    }
    return count;
}

// ---- pilot_route.c

// In order of urgency.
typedef enum { ERRAND_RESCUE, ERRAND_GATHER, ERRAND_BANK, ERRAND_GLEAN, ERRAND_HUNT, ERRAND_NONE } Errand;

// Starts zeroed, but for `taste`.
typedef struct {
    uint32_t taste; // decides which pickups it goes out of its way for
    Errand errand;
    int32_t *cells; // the way, as indices, from its end back to cells[count - 1], which is next
    int32_t count;
    int32_t replan_at, changes;
    // The search's working space, an entry for each cell of the level.
    int32_t *queue;
    uint8_t *came_by, *tolls;
    int32_t capacity;
} Route;

typedef struct {
    Vec point;    // walk straight for this
    bool cracked; // it is a wall, to be broken first
    bool burns;   // the way leads through fire
} Leg;

Leg route_follow(Route *route, const Situation *situation);
void route_free(Route *route);

// ---- pilot_senses.c

// A person's limits, which bots have at each strength.
typedef struct {
    int32_t notice_ticks;   // before it sees a shot or a warning
    int32_t shake;          // the most that its aim is off
    int32_t missed_percent; // of shots and attacks, which it never notices
} Reflexes;

Reflexes reflexes_of(int32_t hold_ticks);
// A copy of the world without what has not been noticed, and with enemies a little behind where they are.
void perceive(World *seen, const World *world, Reflexes reflexes);

// ---- pilot_descent.c

// Whether a dodge is ready, its relics make a weapon of it, and an enemy is near enough.
bool dodge_would_harm(const Situation *situation);
// ERRAND_NONE for any but stairs and counters.
Errand errand_in_descent(const Situation *situation, const LevelObject *marker);

// ---- pilot_fight.c

typedef struct {
    bool engaged; // there is something to fight, best done from `stand`
    Vec stand;
    bool fire;
    int32_t aim, weapon;
} Fight;

Fight fight_choose(const Situation *situation);
// The angle that the next of the warden's beams has to sweep before it reaches the pilot; ANGLE_TURN without
// one.
int32_t beam_gap(const Situation *situation, const Actor *warden);

// ---- pilot_kit.c

// WEAPON_COUNT where a plain weapon will do.
Weapon kit_weapon_against(const Situation *situation, const Actor *enemy, Fixed distance);
bool kit_wants_ability(const Situation *situation);

// ---- pilot_feet.c

typedef struct {
    Leg leg;
    bool reckless; // get there, whatever is in the way
    int32_t hold_ticks, buttons_before;
} Walk;

// The direction buttons, and BUTTON_JUMP for a dodge.
int32_t feet_choose(const Situation *situation, const Walk *walk);
