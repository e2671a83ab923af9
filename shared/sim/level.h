// A level as the simulation reads it. It never changes in play, and any number of worlds share it.
// shared/level makes and frees it.
#pragma once

#include "shared/base/fixed.h"
#include "shared/sim/classes.h"
#include "shared/sim/path.h"

enum {
    TILE_PX = 16,
    TILE = TILE_PX * FIXED_ONE,

    LEVEL_MAX_SIDE = 4096,
    LEVEL_MAX_CELLS = 1 << 20,
    LEVEL_MAX_MARKERS = 256,
    LEVEL_MAX_PICKUPS = 4096,
    LEVEL_MAX_BARRIERS = 512,
    LEVEL_MAX_ENEMIES = 256,
    LEVEL_MAX_PLATFORMS = 128,
    LEVEL_MAX_ROOMS = 128,
    OBJECT_MAX_PATH = 8,
    LEVEL_TITLE_SIZE = 64,
};

typedef struct {
    int32_t kind; // ObjectKind
    Cell cell;
    int32_t params[OBJECT_MAX_PARAMS]; // as object_class(kind)->params; the rest are 0
    int32_t path_count;
    Cell path[OBJECT_MAX_PATH]; // the points after `cell`, as offsets from it
} LevelObject;

typedef struct {
    const LevelObject *items;
    int32_t count;
} ObjectList;

typedef enum { AIM_TIME, AIM_LOOT, AIM_COUNT } Aim;
typedef enum { MEDAL_AUTHOR, MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE, MEDAL_NONE } Medal;

// Only a time can earn the author's medal.
static inline Medal medal_highest(Aim aim) {
    return aim == AIM_TIME ? MEDAL_AUTHOR : MEDAL_GOLD;
}

static inline const char *medal_name(Medal medal) {
    static const char *const NAMES[] = {"author", "gold", "silver", "bronze", "none"};
    return NAMES[medal];
}

static inline Aim board_aim(const BoardInfo *board) {
    return board->order == ORDER_FASTEST ? AIM_TIME : AIM_LOOT;
}

// `targets` are one aim's. A `value` of 0 is no result.
static inline Medal medal_won(const int32_t targets[MEDAL_NONE], Aim aim, int32_t value) {
    for (Medal medal = MEDAL_AUTHOR; medal < MEDAL_NONE && value > 0; medal++)
        if (targets[medal] > 0 && (aim == AIM_TIME ? value <= targets[medal] : value >= targets[medal]))
            return medal;
    return MEDAL_NONE;
}

// The least medal on offer that is better than `won`, or MEDAL_NONE.
static inline Medal medal_next(const int32_t targets[MEDAL_NONE], Medal won) {
    for (Medal medal = won; medal-- > MEDAL_AUTHOR;)
        if (targets[medal] > 0) return medal;
    return MEDAL_NONE;
}

// How a level is presented. It has no effect on play or on the hash. shared/level/scenery.h names the values.
typedef struct {
    char title[LEVEL_TITLE_SIZE];
    int32_t theme;
    int32_t medals[AIM_COUNT][MEDAL_NONE]; // most ticks, and least loot, for each medal; 0 where unset
    uint8_t *materials; // for each cell: a solid's surface, or else the wall behind the play
    uint8_t *props;     // for each cell: the ornament that stands in it
} LevelLook;

typedef struct Level Level;
struct Level {
    Mode mode;
    int32_t width, height;
    uint8_t *terrain; // a Terrain for each cell, top row first
    LevelObject *objects;
    int32_t object_count;
    LevelLook look;
    // A set of rooms owns them, and its hash covers them. It has no cells or objects of its own
    // that matter. Every other level, and a single room, has none.
    Level **rooms;
    int32_t room_count;

    // Derived by level_seal(), which also sorts the objects by role, class and place.
    uint64_t hash;
    ObjectList markers, pickups, barriers, actors; // consecutive parts of `objects`
    Cell start;
    bool sloped;          // whether any cell is a slope
    bool crumbly;         // it has a crumbling ledge
    uint16_t *fixture_at; // for each cell: 1 + the index in `objects` of its fixture, or 0
    PathGrid walkable;    // from above, where feet can go; from the side, all but solids. Barriers are shut.
};

static inline int32_t tile_of(Fixed position) {
    return int_floor_div(position, TILE);
}

static inline Cell cell_of(Fixed x, Fixed y) {
    return (Cell){tile_of(x), tile_of(y)};
}

static inline Vec cell_centre(Cell cell) {
    return (Vec){cell.x * TILE + TILE / 2, cell.y * TILE + TILE / 2};
}

static inline bool level_contains(const Level *level, Cell cell) {
    return cell.x >= 0 && cell.x < level->width && cell.y >= 0 && cell.y < level->height;
}

// Walls close a level's sides. From the side the sky above and the pit below are open.
static inline Terrain level_terrain(const Level *level, int32_t x, int32_t y) {
    if (x < 0 || x >= level->width) return TERRAIN_SOLID;
    if (y < 0 || y >= level->height)
        return MODES[level->mode]->view == VIEW_SIDE ? TERRAIN_EMPTY : TERRAIN_SOLID;
    return (Terrain)level->terrain[y * level->width + x];
}
