#include "shared/sim/step.h"

// Not written yet: no world of this mode can be made.
const ModeRules CHAMBER_RULES = {.state_offset = offsetof(World, chamber)};
