// What flags or a link ask for on a server, in place of its menus.
#pragma once

#include "shared/protocol/messages.h"

enum { RUN_TEXT_SIZE = 32 };

// Texts are empty where not given.
typedef struct {
    char room[NAME_SIZE], level[LEVEL_ID_SIZE];
    int32_t mode;                                  // or -1
    bool daily;                                    // on today's seed
    char run[RUN_TEXT_SIZE], ghost[RUN_TEXT_SIZE]; // to watch, and to race; unchecked
    LevelEntry published; // of `level`, once the server has described it for the ghost
} Errand;
