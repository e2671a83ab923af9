// The names of a level's decoration: themes, materials and props. None of it affects play. Numbers are
// stored in replays: only append.
#pragma once

#include "shared/sim/classes.h"

typedef enum {
    THEME_MORNING,
    THEME_NOON,
    THEME_SUNSET,
    THEME_NIGHT,
    THEME_METRO,
    THEME_LAB,
    THEME_RUIN,
    THEME_CAVE,
    THEME_HALLS,
    THEME_CISTERN,
    THEME_FORGE,
    THEME_ARENA,
    THEME_COUNT
} Theme;

typedef enum {
    MATERIAL_NONE, // a solid gets the theme's own; an open cell shows the sky or the floor
    MATERIAL_STREET,
    MATERIAL_GRASS,
    MATERIAL_HOUSE,
    MATERIAL_ROOF,
    MATERIAL_STONE,
    MATERIAL_WOOD,
    MATERIAL_IRON,
    MATERIAL_TILE,
    MATERIAL_BRICK,
    MATERIAL_MOSS,
    MATERIAL_COUNT
} Material;

typedef enum {
    PROP_NONE,
    PROP_TREE,
    PROP_BUSH,
    PROP_FLOWERS,
    PROP_LAMP,
    PROP_BENCH,
    PROP_RAILING,
    PROP_CHIMNEY,
    PROP_TABLE,
    PROP_STALL,
    PROP_COLUMN,
    PROP_FOUNTAIN,
    PROP_METRO,
    PROP_BAKERY,
    PROP_ARROW,
    PROP_BARREL,
    PROP_TORCH,
    PROP_BONES,
    PROP_RUBBLE,
    PROP_MUSHROOMS,
    PROP_WEB,
    PROP_STATUE,
    PROP_COUNT
} Prop;

typedef struct {
    const char *name;
    uint32_t modes; // IN_MODE bits of the levels that it suits
} SceneryClass;

extern const SceneryClass THEMES[THEME_COUNT], MATERIALS[MATERIAL_COUNT], PROPS[PROP_COUNT];

Theme theme_usual(Mode mode);
