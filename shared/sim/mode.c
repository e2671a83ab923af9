#include <string.h>

#include "shared/sim/world.h"

static const Loadout *no_gear(const World *world, int32_t slot) {
    static const Loadout NOTHING;
    (void)world;
    (void)slot;
    return &NOTHING;
}

static int32_t no_level(const Loadout *gear) {
    (void)gear;
    return 0;
}

static int32_t no_clears(const Level *level) {
    (void)level;
    return 0;
}

const Progress NO_PROGRESS = {false, no_gear, no_level, no_clears, NULL};

int32_t mode_named(const char *name) {
    for (int32_t mode = 0; MODES[mode] != NULL; mode++)
        if (strcmp(MODES[mode]->name, name) == 0) return mode;
    return -1;
}

int32_t mode_board_named(Mode mode, const char *name) {
    for (int32_t i = 0; i < mode_board_count(mode); i++)
        if (strcmp(MODES[mode]->boards[i].name, name) == 0) return i;
    return -1;
}

int32_t mode_board_count(Mode mode) {
    int32_t count = 0;
    while (count < MODE_MAX_BOARDS && MODES[mode]->boards[count].name != NULL) count++;
    return count;
}

bool mode_has_daily(Mode mode) {
    for (int32_t i = 0; i < mode_board_count(mode); i++)
        if (MODES[mode]->boards[i].daily) return true;
    return false;
}
