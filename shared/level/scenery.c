#include "shared/level/scenery.h"

const char *const THEMES[THEME_COUNT] = {
    [THEME_MORNING] = "morning", [THEME_NOON] = "noon",   [THEME_SUNSET] = "sunset",
    [THEME_NIGHT] = "night",     [THEME_METRO] = "metro", [THEME_LAB] = "lab",
    [THEME_RUIN] = "ruin",       [THEME_CAVE] = "cave",   [THEME_HALLS] = "halls",
    [THEME_CISTERN] = "cistern", [THEME_FORGE] = "forge", [THEME_ARENA] = "arena",
};

const char *const MATERIALS[MATERIAL_COUNT] = {
    [MATERIAL_NONE] = "none",   [MATERIAL_STREET] = "street", [MATERIAL_GRASS] = "grass",
    [MATERIAL_HOUSE] = "house", [MATERIAL_ROOF] = "roof",     [MATERIAL_STONE] = "stone",
    [MATERIAL_WOOD] = "wood",   [MATERIAL_IRON] = "iron",     [MATERIAL_TILE] = "tile",
    [MATERIAL_BRICK] = "brick", [MATERIAL_MOSS] = "moss",     [MATERIAL_LANDMARK] = "landmark",
};

const char *const PROPS[PROP_COUNT] = {
    [PROP_NONE] = "none",
    [PROP_TREE] = "tree",
    [PROP_BUSH] = "bush",
    [PROP_FLOWERS] = "flowers",
    [PROP_LAMP] = "lamp",
    [PROP_BENCH] = "bench",
    [PROP_RAILING] = "railing",
    [PROP_CHIMNEY] = "chimney",
    [PROP_TABLE] = "table",
    [PROP_STALL] = "stall",
    [PROP_COLUMN] = "column",
    [PROP_FOUNTAIN] = "fountain",
    [PROP_METRO] = "metro",
    [PROP_BAKERY] = "bakery",
    [PROP_ARROW] = "arrow",
    [PROP_BARREL] = "barrel",
    [PROP_TORCH] = "torch",
    [PROP_BONES] = "bones",
    [PROP_RUBBLE] = "rubble",
    [PROP_MUSHROOMS] = "mushrooms",
    [PROP_WEB] = "web",
    [PROP_STATUE] = "statue",
    [PROP_SACRE_COEUR] = "sacre_coeur",
    [PROP_MOULIN] = "moulin",
    [PROP_ARC] = "arc",
    [PROP_OBELISK] = "obelisk",
    [PROP_GUIMARD] = "guimard",
    [PROP_NOTRE_DAME] = "notre_dame",
    [PROP_LUXEMBOURG] = "luxembourg",
    [PROP_LOUVRE] = "louvre",
    [PROP_OPERA] = "opera",
    [PROP_STATION] = "station",
    [PROP_WAREHOUSE] = "warehouse",
    [PROP_PANTHEON] = "pantheon",
};

Theme theme_usual(Mode mode) {
    int32_t theme = 0;
    while ((MODES[mode]->game->stock[STOCK_THEME] & STOCK(theme)) == 0) theme++;
    return (Theme)theme;
}
