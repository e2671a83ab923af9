#include "shared/sim/classes.h"

#include <stddef.h>

const TerrainClass TERRAINS[TERRAIN_COUNT] = {
    [TERRAIN_EMPTY] = {"empty", false, "Air, or open floor"},
    [TERRAIN_SOLID] = {"solid", true, "Ground and walls"},
    [TERRAIN_WATER] = {"water", false, "Deadly from the side; from above it stops feet but not shots"},
    [TERRAIN_FIRE] = {"fire", false, "Hurts"},
    [TERRAIN_LEDGE] = {"ledge", false, "Holds from above only"},
    [TERRAIN_LADDER] = {"ladder", false, "Can be climbed; its top is a ledge"},
    [TERRAIN_AWNING] = {"awning", false, "A ledge that bounces"},
    [TERRAIN_CRUMBLE] = {"crumble", false, "A ledge that gives way, and comes back"},
    [TERRAIN_BELT_LEFT] = {"belt_left", true, "Ground that carries to the left"},
    [TERRAIN_BELT_RIGHT] = {"belt_right", true, "Ground that carries to the right"},
    [TERRAIN_DRAUGHT] = {"draught", false, "Air that lifts"},
    [TERRAIN_GLASS] = {"glass", true, "A wall too smooth to cling to"},
    [TERRAIN_WEB] = {"web", false, "Slows all but spiders"},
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

int32_t object_kinds(void) {
    int32_t count = 0;
    while (object_class(count) != NULL) count++;
    return count;
}

uint32_t modes_with(Stock stock, int32_t id) {
    uint32_t modes = 0;
    for (Mode mode = 0; MODES[mode] != NULL; mode++) {
        const GameInfo *game = MODES[mode]->game;
        if (stock == STOCK_OBJECT ? game->objects[id] != NULL : (game->stock[stock] & STOCK(id)) != 0)
            modes |= IN_MODE(MODES[mode]->level_mode);
    }
    return modes;
}
