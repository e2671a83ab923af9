// The levels that players have published on a server: finding one, and what can be done with it.
#pragma once

#include "client/screens/shell.h"

// Choosing one to join a room with, as `join` has it otherwise.
void published_open(Shell *shell, const JoinMessage *join);
// Choosing one for the caller. The screen has closed when `picked` is called, and the level is lent. The
// context outlives the screen.
void published_pick(Shell *shell, void (*picked)(Shell *shell, void *context, const LevelEntry *level),
                    void *context);
