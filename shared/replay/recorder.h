// Making a replay, tick by tick or from a list of controls.
#pragma once

#include "shared/replay/replay.h"

typedef struct Recorder Recorder;

// `world` is fresh from world_init().
Recorder *recorder_create(const World *world, const Level *level);
Recorder *recorder_copy(const Recorder *recorder);
void recorder_destroy(Recorder *recorder);
// After each world_step(), with the inputs that it was given.
void recorder_add(Recorder *recorder, const Input inputs[WORLD_MAX_PLAYERS], const World *world);
// Ends the recorder. The replay has no names yet, and its level is NULL.
Replay *recorder_finish(Recorder *recorder, const World *world);

// One player's game, played until it ends or the controls run out. The replay has a copy of the level.
Replay *replay_from_controls(const Level *level, Mode mode, uint32_t seed, const Controls *controls,
                             int32_t count, PathScratch *scratch);
// The same for a player who is seated with this.
Replay *replay_with_loadout(const Level *level, Mode mode, uint32_t seed, Loadout loadout,
                            const Controls *controls, int32_t count, PathScratch *scratch);
