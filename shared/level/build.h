// Making a level in memory: create it, fill in cells and objects, then seal it for play. The caller owns it.
#pragma once

#include "shared/base/error.h"
#include "shared/sim/level.h"

// An empty level, or NULL if the size is past the limits.
Level *level_create(Mode mode, int32_t width, int32_t height, Error *error);
void level_free(Level *level);
// An unsealed copy, without the rooms of a set.
Level *level_clone(const Level *level);

// An object with its class's usual parameters.
LevelObject level_object(ObjectKind kind, Cell cell);
// The value of a parameter that is stored, and hashed, as 0.
int32_t level_param_origin(int32_t kind, int32_t param);
void level_add(Level *level, LevelObject object);
int32_t level_count(const Level *level, ObjectKind kind);
int32_t level_role_limit(Role role);

// Sorts the objects and derives the hash and the look-up tables; call it again after any change. It
// refuses only what the simulation cannot run safely. Whether the level can be played is for the checks.
bool level_seal(Level *level, Error *error);

// A sealed set, from 1 to LEVEL_MAX_ROOMS sealed rooms of one mode. It takes the rooms over, but not the
// array. Their order does not matter.
Level *level_from_rooms(Level *const *rooms, int32_t count);

// What a game with this seed is played on, where that is not the level itself: the floors that a kit makes,
// as a set with the kit's hash. The caller frees it. Otherwise NULL, as for a kit that makes no floors.
Level *level_dealt(const Level *level, uint32_t seed);

// A sealed copy whose start is at `cell`, or the nearest place where a player fits; NULL if it will not seal.
Level *level_started_at(const Level *level, Cell cell);
