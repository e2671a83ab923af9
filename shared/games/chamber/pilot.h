// The Chamber's bot. The slower its hands, the later it sees, the worse it aims and the more often it
// fumbles.
#pragma once

#include "shared/search/pilot.h"

extern const PilotClass CHAMBER_PILOT;
