// The list of levels as a room's players use it: to choose among all modes.
#pragma once

#include "client/screens/shell.h"

// The list has closed, and the level is lent. The context outlives the list.
typedef void LevelTaker(Shell *shell, void *context, const LevelEntry *level, Mode mode);

// It offers only what the room may play. `verb` is what choosing does.
void levels_pick(Shell *shell, const char *title, const char *verb, LevelTaker *take, void *context);
// As levels_open_vote(), but never by way of a camp.
void levels_open_ballot(Shell *shell);
