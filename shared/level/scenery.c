#include "shared/level/scenery.h"

#define PARIS IN_MODE(MODE_RACE)
#define RUINS IN_MODE(MODE_RUINS)
#define LAB IN_MODE(MODE_CHAMBER)

const SceneryClass THEMES[THEME_COUNT] = {
    [THEME_MORNING] = {"morning", PARIS}, [THEME_NOON] = {"noon", PARIS},
    [THEME_SUNSET] = {"sunset", PARIS},   [THEME_NIGHT] = {"night", PARIS},
    [THEME_METRO] = {"metro", PARIS},     [THEME_LAB] = {"lab", LAB},
    [THEME_RUIN] = {"ruin", RUINS},       [THEME_CAVE] = {"cave", RUINS},
    [THEME_HALLS] = {"halls", RUINS},     [THEME_CISTERN] = {"cistern", RUINS},
    [THEME_FORGE] = {"forge", RUINS},     [THEME_ARENA] = {"arena", RUINS},
};

const SceneryClass MATERIALS[MATERIAL_COUNT] = {
    [MATERIAL_NONE] = {"none", PARIS | RUINS | LAB},
    [MATERIAL_STREET] = {"street", PARIS},
    [MATERIAL_GRASS] = {"grass", PARIS},
    [MATERIAL_HOUSE] = {"house", PARIS},
    [MATERIAL_ROOF] = {"roof", PARIS},
    [MATERIAL_STONE] = {"stone", PARIS | RUINS},
    [MATERIAL_WOOD] = {"wood", PARIS | RUINS},
    [MATERIAL_IRON] = {"iron", PARIS},
    [MATERIAL_TILE] = {"tile", PARIS | RUINS},
    [MATERIAL_BRICK] = {"brick", PARIS | RUINS},
    [MATERIAL_MOSS] = {"moss", RUINS},
};

const SceneryClass PROPS[PROP_COUNT] = {
    [PROP_NONE] = {"none", PARIS | RUINS | LAB},
    [PROP_TREE] = {"tree", PARIS},
    [PROP_BUSH] = {"bush", PARIS},
    [PROP_FLOWERS] = {"flowers", PARIS},
    [PROP_LAMP] = {"lamp", PARIS},
    [PROP_BENCH] = {"bench", PARIS},
    [PROP_RAILING] = {"railing", PARIS},
    [PROP_CHIMNEY] = {"chimney", PARIS},
    [PROP_TABLE] = {"table", PARIS},
    [PROP_STALL] = {"stall", PARIS},
    [PROP_COLUMN] = {"column", PARIS},
    [PROP_FOUNTAIN] = {"fountain", PARIS},
    [PROP_METRO] = {"metro", PARIS},
    [PROP_BAKERY] = {"bakery", PARIS},
    [PROP_ARROW] = {"arrow", PARIS},
    [PROP_BARREL] = {"barrel", PARIS | RUINS},
    [PROP_TORCH] = {"torch", RUINS},
    [PROP_BONES] = {"bones", RUINS},
    [PROP_RUBBLE] = {"rubble", RUINS},
    [PROP_MUSHROOMS] = {"mushrooms", RUINS},
    [PROP_WEB] = {"web", RUINS},
    [PROP_STATUE] = {"statue", RUINS},
};

Theme theme_usual(Mode mode) {
    int32_t theme = 0;
    while ((THEMES[theme].modes & IN_MODE(mode)) == 0) theme++;
    return (Theme)theme;
}
