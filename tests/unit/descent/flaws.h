// What a generated floor must be like, for the test and the benchmark to ask.
#pragma once

#include "shared/sim/level.h"

// What is wrong with the floor of this number, or NULL. The text lasts until the next call.
const char *floor_flaw(const Level *floor, int32_t number);
