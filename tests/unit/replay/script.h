// Scripted hands for trying shared/replay/suspect.h: people who follow a route, and people who copy one.
#pragma once

#include "shared/base/random.h"
#include "shared/replay/suspect.h"

enum { SCRIPT_MAX_TICKS = 150 * TICKS_PER_SECOND };

typedef struct {
    int32_t ticks;
    uint16_t buttons[SCRIPT_MAX_TICKS];
} Script;

// How the time of each change of buttons is drawn. Buttons that change together stay together.
typedef struct {
    int32_t spread_tenths; // of a tick: the standard deviation of a bell curve
    int32_t frame_ticks;   // it is then rounded to a multiple of this; 0 for 1
    int32_t nudge_percent; // so many are moved by one to three ticks
    bool by_eye;           // script_finish() times it from where the player is, and not from the start
} Hand;

Script script_of(const Replay *replay);
Presses *script_presses(const Script *script);
// A replay of nothing but inputs, with the script played over and over until `ticks`.
Replay *script_replay(const Script *script, int32_t ticks);

// The route as that hand plays it, whether or not it would finish.
Script script_vary(const Script *route, Hand hand, Random *random);
// The same in the level. Where the player strays from the route, the last few changes are drawn again. False
// if that never leads to the finish.
bool script_finish(const Script *route, Hand hand, const Level *level, Random *random, Script *run);
// Whether it wins. If so, it is cut there.
bool script_wins(Script *script, const Level *level);

// `first` up to `until`, and then `second` from `from`.
Script script_splice(const Script *first, int32_t until, const Script *second, int32_t from);
// With `ticks` more of what is held at `at`.
Script script_pause(const Script *script, int32_t at, int32_t ticks);
// With these buttons pressed at random, each about twice a second.
Script script_litter(const Script *script, int32_t buttons, Random *random);
// With each release of these buttons one to three ticks late.
Script script_linger(const Script *script, int32_t buttons, Random *random);
