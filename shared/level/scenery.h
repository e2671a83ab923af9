// The names of a level's decoration: themes, materials and props. None of it affects play. Replays hold
// the numbers, so they never change.
#pragma once

#include "shared/sim/level.h"

typedef enum {
    THEME_MORNING = 0,
    THEME_NOON = 1,
    THEME_SUNSET = 2,
    THEME_NIGHT = 3,
    THEME_METRO = 4,
    THEME_LAB = 5,
    THEME_RUIN = 6,
    THEME_CAVE = 7,
    THEME_HALLS = 8,
    THEME_CISTERN = 9,
    THEME_FORGE = 10,
    THEME_ARENA = 11,
    THEME_COUNT
} Theme;

typedef enum {
    MATERIAL_NONE = 0, // a solid gets the theme's own; an open cell shows the sky or the floor
    MATERIAL_STREET = 1,
    MATERIAL_GRASS = 2,
    MATERIAL_HOUSE = 3,
    MATERIAL_ROOF = 4,
    MATERIAL_STONE = 5,
    MATERIAL_WOOD = 6,
    MATERIAL_IRON = 7,
    MATERIAL_TILE = 8,
    MATERIAL_BRICK = 9,
    MATERIAL_MOSS = 10,
    MATERIAL_LANDMARK = 11, // footing through which a landmark shows
    MATERIAL_COUNT
} Material;

typedef enum {
    PROP_NONE = 0,
    PROP_TREE = 1,
    PROP_BUSH = 2,
    PROP_FLOWERS = 3,
    PROP_LAMP = 4,
    PROP_BENCH = 5,
    PROP_RAILING = 6,
    PROP_CHIMNEY = 7,
    PROP_TABLE = 8,
    PROP_STALL = 9,
    PROP_COLUMN = 10,
    PROP_FOUNTAIN = 11,
    PROP_METRO = 12,
    PROP_BAKERY = 13,
    PROP_ARROW = 14,
    PROP_BARREL = 15,
    PROP_TORCH = 16,
    PROP_BONES = 17,
    PROP_RUBBLE = 18,
    PROP_MUSHROOMS = 19,
    PROP_WEB = 20,
    PROP_STATUE = 21,
    PROP_SACRE_COEUR = 22,
    PROP_MOULIN = 23,
    PROP_ARC = 24,
    PROP_OBELISK = 25,
    PROP_GUIMARD = 26,
    PROP_NOTRE_DAME = 27,
    PROP_LUXEMBOURG = 28,
    PROP_LOUVRE = 29,
    PROP_OPERA = 30,
    PROP_STATION = 31,
    PROP_WAREHOUSE = 32,
    PROP_PANTHEON = 33,
    PROP_COUNT
} Prop;

_Static_assert(PROP_COUNT <= 64, "a game's stock has a bit for each");

extern const char *const THEMES[THEME_COUNT], *const MATERIALS[MATERIAL_COUNT], *const PROPS[PROP_COUNT];

// A landmark is a prop as large as a building, with a sheet of its own.
static inline bool prop_is_landmark(Prop prop) {
    return prop >= PROP_SACRE_COEUR && prop <= PROP_PANTHEON;
}

Theme theme_usual(Mode mode);

// What a number in a CSV level stands for.
enum { CSV_LAST_NUMBER = 65 };

typedef struct CsvCell {
    Terrain terrain;
    Material material;
    Prop prop;
    LevelObject object; // of the kind OBJECT_NONE if there is none
} CsvCell;
