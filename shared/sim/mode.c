#include "shared/sim/mode.h"

#include <string.h>

const ModeInfo MODES[MODE_COUNT] = {
    [MODE_RACE] = {.name = "race",
                   .title = "Paris race",
                   .loot = "bread",
                   .rules_version = 1,
                   .view = VIEW_SIDE,
                   .level_mode = MODE_RACE,
                   .min_players = 1,
                   .max_players = 64,
                   .boards = {[0] = {"time", ORDER_FASTEST, false}, [1] = {"bread", ORDER_MOST_LOOT, false}}},
    [MODE_RUINS] =
        {.name = "ruins",
         .title = "Crystal raid",
         .loot = "crystals",
         .rules_version = 1,
         .view = VIEW_TOP,
         .level_mode = MODE_RUINS,
         .shared = true,
         .by_party = true,
         .min_players = 1,
         .max_players = PARTY_MAX,
         .boards = {[0] = {"crystals", ORDER_MOST_LOOT, false}, [1] = {"time", ORDER_FASTEST, false}}},
    [MODE_SCRAMBLE] = {.name = "scramble",
                       .title = "Bread scramble",
                       .loot = "bread",
                       .rules_version = 1,
                       .view = VIEW_SIDE,
                       .level_mode = MODE_RACE,
                       .shared = true,
                       .fresh_seed = true,
                       .min_players = 2,
                       .max_players = 8,
                       .boards = {[0] = {"wins", ORDER_MOST_WINS, false}}},
    [MODE_CHAMBER] =
        {.name = "chamber",
         .title = "The Chamber",
         .loot = "rounds",
         .rules_version = 1,
         .view = VIEW_SIDE,
         .level_mode = MODE_CHAMBER,
         .shared = true,
         .by_party = true,
         .fresh_seed = true,
         .endless = true,
         .min_players = 1,
         .max_players = PARTY_MAX,
         .boards = {[0] = {"rounds", ORDER_MOST_LOOT, false}, [1] = {"daily", ORDER_MOST_LOOT, true}}},
};

int32_t mode_named(const char *name) {
    for (int32_t mode = 0; mode < MODE_COUNT; mode++)
        if (strcmp(MODES[mode].name, name) == 0) return mode;
    return -1;
}

int32_t mode_board_named(Mode mode, const char *name) {
    for (int32_t i = 0; i < mode_board_count(mode); i++)
        if (strcmp(MODES[mode].boards[i].name, name) == 0) return i;
    return -1;
}

int32_t mode_board_count(Mode mode) {
    int32_t count = 0;
    while (count < MODE_MAX_BOARDS && MODES[mode].boards[count].name != NULL) count++;
    return count;
}
