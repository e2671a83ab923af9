// The one table of modes. Each is defined in its game's folder.
#pragma once

#include "shared/sim/classes.h"

// ROW(name of the id, id, definition). The ids count on from 0.
#define MODE_TABLE(ROW)                  \
    ROW(MODE_RACE, 0, RACE_MODE)         \
    ROW(MODE_RUINS, 1, RUINS_MODE)       \
    ROW(MODE_SCRAMBLE, 2, SCRAMBLE_MODE) \
    ROW(MODE_CHAMBER, 3, CHAMBER_MODE)   \
    ROW(MODE_DESCENT, 4, DESCENT_MODE)

#define MODE_ID(name, id, definition) name = (id),
#define MODE_DECLARATION(name, id, definition) extern const ModeInfo definition;

enum { MODE_TABLE(MODE_ID) MODE_COUNT };
MODE_TABLE(MODE_DECLARATION)

#define GAMES_STORY                                                                                    \
    "A baker's bread has been stolen. Race for it across Paris, follow the crumbs into a lab of ever " \
    "harder rooms, and raid the ruins beneath for crystal."

// A game's first mode.
Mode mode_of_game(const GameInfo *game);
// Whether its players are the character that the server keeps for them, even if they bring nothing else.
static inline bool mode_keeps_character(Mode mode) {
    return MODES[mode_of_game(MODES[mode]->game)]->progress->kept;
}
// The mode of each game's levels, in the order of the story. -1 stands before the first and after the last.
Mode mode_of_next_game(Mode after);
// NULL where no game has one with this id.
const Generator *generator_named(const char *id);
// The first member that a definition leaves out or has wrong, or NULL.
const char *mode_lacks(const ModeInfo *mode);
