// The raid's rig, set up for the Descent.
#pragma once

#include "shared/games/ruins/descent.h"
#include "tests/unit/ruins/rig.h"

#define DESCENT (descent_state(&rig.world))
#define DELVER(slot) (&DESCENT->delvers[slot])
#define FLOOR (world_room(&rig.world, rig.level))

// The caller frees it.
Level *shipped_kit(void);
// The floors of this seed, with so many players who can already be hurt.
void delve_seed(uint32_t seed, int32_t party);
// One floor, drawn as for level_from_text(), with a player who has these relics' bits.
void delve_rows(const char *rows, int32_t relics);
// The first of that class on the floor in play.
const LevelObject *first_of(ObjectKind kind);
void stand_on(int32_t slot, const LevelObject *object);
// Puts every player on the stairs, as if their ambush were beaten, until the next floor has come.
void take_the_stairs(void);
