// Whether a run's presses look copied, or made by the solver. A yes is a reason for a person to look, and a
// no proves nothing; docs/replays.md says what is caught. There is no state, so any thread may call these.
//
// Only the timing of buttons counts, not aim or actions, and a run with few presses is never suspect.
// In a mode with `fresh_seed`, a copy plays out only under the seed that it was made for, which the server
// chose: comparing is harmless there, and needless. In a shared world, judge each seat that would be ranked
// by itself, and never against a seat of the same game. presses_are_regular() suits every mode.
#pragma once

#include "shared/replay/replay.h"

// One seat's changes of controls. It does not borrow the replay.
typedef struct Presses Presses;

// The replay is current, and its level may be NULL. Never NULL: a seat that nobody took has no presses.
Presses *presses_of(const Replay *replay, int32_t seat);
// Takes NULL too.
void presses_free(Presses *presses);
// Too alike to be two honest runs. The time that it takes is linear in their length.
bool presses_copy(const Presses *run, const Presses *earlier);
// Whether they keep the beat of the game's own solver or pilot.
bool presses_are_regular(const Presses *run);
