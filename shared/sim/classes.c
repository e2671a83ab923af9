#include "shared/sim/classes.h"

#include <stddef.h>

const TerrainClass TERRAINS[TERRAIN_COUNT] = {
    [TERRAIN_EMPTY] = {"empty", false, .help = "Air, or open floor"},
    [TERRAIN_SOLID] = {"solid", true, .help = "Ground and walls"},
    [TERRAIN_WATER] = {"water", false,
                       .help = "Deadly from the side; from above it stops feet but not shots"},
    [TERRAIN_FIRE] = {"fire", false, .help = "Hurts"},
    [TERRAIN_LEDGE] = {"ledge", false, .help = "Holds from above only"},
    [TERRAIN_LADDER] = {"ladder", false, .help = "Can be climbed; its top is a ledge"},
    [TERRAIN_AWNING] = {"awning", false, .help = "A ledge that bounces"},
    [TERRAIN_CRUMBLE] = {"crumble", false, .help = "A ledge that gives way, and comes back"},
    [TERRAIN_BELT_LEFT] = {"belt_left", true, .help = "Ground that carries to the left"},
    [TERRAIN_BELT_RIGHT] = {"belt_right", true, .help = "Ground that carries to the right"},
    [TERRAIN_DRAUGHT] = {"draught", false, .help = "Air that lifts"},
    [TERRAIN_GLASS] = {"glass", true, .help = "A wall too smooth to cling to"},
    [TERRAIN_WEB] = {"web", false, .help = "Slows all but spiders"},
    [TERRAIN_SLOPE_UP] = {"slope_up", false, "Ground that rises to the right at 45 degrees", 0, 16},
    [TERRAIN_SLOPE_DOWN] = {"slope_down", false, "Ground that falls to the right at 45 degrees", 16, 0},
    [TERRAIN_RAMP_UP_LOW] = {"ramp_up_low", false, "The first half of a gentle rise to the right", 0, 8},
    [TERRAIN_RAMP_UP_HIGH] = {"ramp_up_high", false, "The second half of a gentle rise to the right", 8, 16},
    [TERRAIN_RAMP_DOWN_HIGH] = {"ramp_down_high", false, "The first half of a gentle fall to the right", 16,
                                8},
    [TERRAIN_RAMP_DOWN_LOW] = {"ramp_down_low", false, "The second half of a gentle fall to the right", 8, 0},
};

const char *const FACING_WORDS[2] = {"left", "right"};

const ObjectClass START_CLASS = {"start", ROLE_MARKER, .help = "Where players appear", .single = true,
                                 .arrival = true};

const ObjectClass FLAG_CLASS = {"flag", ROLE_MARKER, .help = "Ends the run, or the round"};

const ObjectClass SWITCH_CLASS = {
    "switch", ROLE_MARKER, .help = "Opens the doors of its channel at a touch", .plain_params = 1,
    .params = {{"channel", 1, CHANNEL_MAX, 1, "the doors that it opens", NULL}}};

const ObjectClass DOOR_CLASS = {
    "door", ROLE_BARRIER, .help = "A wall until it is opened", .plain_params = 1,
    .params = {{"channel", 0, CHANNEL_MAX, 1, "its switch; with 0 it opens at a touch", NULL}}};

const ObjectClass CRACKED_CLASS = {"cracked", ROLE_BARRIER, .help = "A wall that a weapon breaks"};

const ObjectClass *object_class(ObjectKind kind) {
    for (Mode mode = 0; kind >= 0 && kind < OBJECT_LIMIT && MODES[mode] != NULL; mode++)
        if (MODES[mode]->game != NULL && MODES[mode]->game->objects[kind] != NULL)
            return MODES[mode]->game->objects[kind];
    return NULL;
}

// The ids have no gaps, so halving finds the first that is free.
int32_t object_kinds(void) {
    int32_t count = 0;
    for (int32_t stride = OBJECT_LIMIT / 2; stride > 0;)
        if (object_class(count + stride - 1) != NULL)
            count += stride;
        else
            stride /= 2;
    return count;
}

uint32_t modes_with(Stock stock, int32_t id) {
    uint32_t modes = 0;
    for (Mode mode = 0; MODES[mode] != NULL; mode++) {
        const GameInfo *game = MODES[mode]->game;
        bool barred = id < 64 && (MODES[mode]->without & STOCK(id)) != 0;
        if (stock == STOCK_OBJECT ? game->objects[id] != NULL && !barred
                                  : (game->stock[stock] & STOCK(id)) != 0)
            modes |= IN_MODE(MODES[mode]->level_mode);
    }
    return modes;
}
