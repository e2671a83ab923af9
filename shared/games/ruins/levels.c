// What the dungeons are made of.
#include "shared/games/ruins/descent_parts.h"
#include "shared/level/scenery.h"
#include "shared/level/starter.h"

static const char *const WEAPON_WORDS[WEAPON_COUNT] = {
    "blade", "pistol", "heavy", "shotgun", "blaster", "croissant", "crossbow", "blowtorch", "launcher"};

const ObjectClass CHEST_CLASS = {"chest", ROLE_MARKER, .help = "Banks the party's crystals and ends the raid",
                                 .plain_params = 1,
                                 .params = {{"crystals", 0, 4096, 1, "how many it takes to open", NULL}}};

const ObjectClass CRYSTAL_CLASS = {"crystal", ROLE_PICKUP, .help = "Counts once it is banked at the chest"};

const ObjectClass HEART_CLASS = {"heart", ROLE_PICKUP, .help = "Is carried, and heals when used"};

const ObjectClass AMMO_CLASS = {"ammo", ROLE_PICKUP, .help = "A box of ammunition"};

const ObjectClass WEAPON_CLASS = {
    "weapon", ROLE_PICKUP, .help = "A weapon, kept from then on", .plain_params = 1,
    .params = {{"kind", 0, WEAPON_COUNT - 1, WEAPON_SHOTGUN, "which one", WEAPON_WORDS}}};

static Level *starter(Mode mode) {
    Level *level = starter_walled(mode, (Cell){40, 24}, 1);
    level->look.props[level->width + 6] = PROP_TORCH;
    starter_put(level, OBJECT_START, 3, 6);
    starter_put(level, OBJECT_CRYSTAL, 12, 6);
    starter_put(level, mode == MODE_DESCENT ? OBJECT_STAIRS : OBJECT_CHEST, 36, 18);
    return level;
}

const GameInfo RUINS_GAME = {
    .title = "The Ruins",
    .chapter = 3,
    .objects = {[OBJECT_START] = &START_CLASS,
                [OBJECT_SWITCH] = &SWITCH_CLASS,
                [OBJECT_DOOR] = &DOOR_CLASS,
                [OBJECT_CRACKED] = &CRACKED_CLASS,
                RUINS_OBJECTS(OBJECT_ENTRY) DESCENT_OBJECTS(OBJECT_ENTRY)},
    .stock =
        {
            [STOCK_TERRAIN] = STOCK(TERRAIN_EMPTY) | STOCK(TERRAIN_SOLID) | STOCK(TERRAIN_WATER) |
                              STOCK(TERRAIN_FIRE) | STOCK(TERRAIN_WEB),
            [STOCK_THEME] = STOCK(THEME_RUIN) | STOCK(THEME_CAVE) | STOCK(THEME_HALLS) |
                            STOCK(THEME_CISTERN) | STOCK(THEME_FORGE) | STOCK(THEME_ARENA),
            [STOCK_MATERIAL] = STOCK(MATERIAL_NONE) | STOCK(MATERIAL_STONE) | STOCK(MATERIAL_WOOD) |
                               STOCK(MATERIAL_TILE) | STOCK(MATERIAL_BRICK) | STOCK(MATERIAL_MOSS),
            [STOCK_PROP] = STOCK(PROP_NONE) | STOCK(PROP_BARREL) | STOCK(PROP_TORCH) | STOCK(PROP_BONES) |
                           STOCK(PROP_RUBBLE) | STOCK(PROP_MUSHROOMS) | STOCK(PROP_WEB) | STOCK(PROP_STATUE),
        },
    .loot = OBJECT_CRYSTAL,
    .starter = starter,
    .check = check_raid,
    .solve = solve_raid,
    .pilot = &RAID_PILOT,
    .generator = &DESCENT_GENERATOR,
};
