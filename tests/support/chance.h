// Levels and inputs from a seed, for property tests and fuzzers.
#pragma once

#include "shared/sim/world.h"

// A jumble of every terrain and object that the mode's levels may hold. The caller frees it.
Level *chance_level(Mode mode, Random *random);
// Changes some of the inputs, as players who mash keys and come and go.
void chance_inputs(Mode mode, Random *random, Input inputs[WORLD_MAX_PLAYERS]);
