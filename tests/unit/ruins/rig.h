// One raid at a time, for tests to set up, step and look into. The rig owns its level.
#pragma once

#include "shared/games/ruins/query.h"
#include "tests/support/support.h"

enum { SECOND = TICKS_PER_SECOND, ALL_WEAPONS = (1 << WEAPON_COUNT) - 1 };
enum { AIM_RIGHT = 0, AIM_DOWN = ANGLE_TURN / 4, AIM_LEFT = ANGLE_TURN / 2, AIM_UP = 3 * ANGLE_TURN / 4 };

typedef struct {
    Level *level;
    PathScratch *scratch;
    Input inputs[WORLD_MAX_PLAYERS]; // held from tick to tick, but for their actions
    int32_t seen[EVENT_KIND_COUNT];  // how many of each event there have been
    Events events;                   // of the last tick
    World world;
} Rig;

extern Rig rig;

#define PLAYER(slot) (&rig.world.players[slot])
#define RAIDER(slot) (&ruins_state(&rig.world)->raiders[slot])
#define GEAR(slot) (&RAIDER(slot)->gear)
#define ENEMY(index) (&rig.world.actors[index]) // in order of class, then of x, then of y
#define RAID_TEST(test) cmocka_unit_test_teardown(test, rig_end)

extern const Loadout NEWCOMER, ARMED; // the second has every weapon, 100 rounds, 2 hearts and 10 crystals

// A world in which nobody sits yet.
void rig_open(Level *level);
// A level drawn as for level_from_text(), with a player in slot 0 who can already be hurt.
void rig_start(const char *rows, Loadout loadout);
// Takes a tick.
void rig_join(int32_t slot, Loadout loadout);
void rig_seat(int32_t slot, Seat seat);
int rig_end(void **state);

void rig_run(int32_t ticks);
// Steps until there is such an event, and gives the ticks taken. The test fails after `most`.
int32_t rig_await(EventKind kind, int32_t most);
// Each takes a tick.
void rig_act(int32_t slot, int32_t action);
void rig_fire(int32_t slot, Weapon weapon, int32_t aim);
void rig_hold(int32_t slot, int32_t buttons);

void rig_put(Body *body, int32_t x, int32_t y);
void rig_set_health(int32_t slot, int32_t health);
void rig_make_safe(int32_t slot);
// Keeps an enemy that walks from doing anything.
void rig_freeze(Actor *enemy);
Fixed distance_between(const Body *a, const Body *b);
int32_t aim_from(const Body *from, const Body *to);
int32_t shots_flying(ShotKind kind);
// A shipped dungeon: "boss".
Level *dungeon(const char *name);
