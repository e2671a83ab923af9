// What a level is made of: terrains and object classes, as rows of tables. The readers, the checks, the
// editor and the Tiled project all work from these rows. Replays hold the numbers, so they never change.
#pragma once

#include "shared/base/error.h"
#include "shared/sim/mode.h"
#include "shared/sim/path.h"

typedef enum {
    TERRAIN_EMPTY = 0,
    TERRAIN_SOLID = 1,
    TERRAIN_WATER = 2,
    TERRAIN_FIRE = 3,
    TERRAIN_LEDGE = 4,
    TERRAIN_LADDER = 5,
    TERRAIN_AWNING = 6,
    TERRAIN_CRUMBLE = 7,
    TERRAIN_BELT_LEFT = 8,
    TERRAIN_BELT_RIGHT = 9,
    TERRAIN_DRAUGHT = 10,
    TERRAIN_GLASS = 11,
    TERRAIN_WEB = 12,
    TERRAIN_SLOPE_UP = 13, // as met going right
    TERRAIN_SLOPE_DOWN = 14,
    TERRAIN_RAMP_UP_LOW = 15,
    TERRAIN_RAMP_UP_HIGH = 16,
    TERRAIN_RAMP_DOWN_HIGH = 17,
    TERRAIN_RAMP_DOWN_LOW = 18,
    TERRAIN_COUNT
} Terrain;

typedef struct {
    const char *name;
    bool solid; // stops bodies, shots and sight
    const char *help;
    int32_t left_px, right_px; // the height of a slope at its cell's edges
} TerrainClass;

extern const TerrainClass TERRAINS[TERRAIN_COUNT];

// From left to right across its cell; 0 for all but slopes.
static inline int32_t terrain_rise_px(Terrain terrain) {
    return TERRAINS[terrain].right_px - TERRAINS[terrain].left_px;
}

// A class's id. They count on from 0 through all the games, so a new class takes the next that is free.
typedef int32_t ObjectKind;
enum { OBJECT_NONE = -1, OBJECT_LIMIT = 128 };

// Markers, pickups and barriers are fixtures: they stay in their cell, one to a cell. A barrier is a wall
// until it is opened. Enemies and platforms are the world's actors.
typedef enum {
    ROLE_MARKER = 0,
    ROLE_PICKUP = 1,
    ROLE_BARRIER = 2,
    ROLE_ENEMY = 3,
    ROLE_PLATFORM = 4,
    ROLE_COUNT
} Role;

enum { OBJECT_MAX_PARAMS = 6, PARAM_MAX = 4096, CHANNEL_MAX = 8 };

// Each parameter's id, which is its place in its class's row.
enum { SWITCH_CHANNEL = 0 };
enum { DOOR_CHANNEL = 0 };
enum { PLATFORM_WIDTH = 0, PLATFORM_SPEED = 1, PLATFORM_PHASE = 2 };
enum { ENEMY_FACING = 0 }; // every enemy of the side view has this first

// `min` and `max` bind a level's author. A stored level may hold anything up to PARAM_MAX, and the rules must
// bear that, unless the values are words or channels. `usual` never changes: a level is stored and hashed by
// how far it departs from it, so that a new parameter leaves every level as it was.
typedef struct {
    const char *name; // NULL past the last parameter
    int32_t min, max, usual;
    const char *help;
    const char *const *words; // where not NULL, files spell the values from min to max with these
} ParamClass;

typedef struct {
    const char *name;
    Role role;
    const char *help;
    bool has_path;
    bool single;                    // a level may have only one
    bool arrival;                   // players appear at it, so it must be in a safe cell
    bool unplaced;                  // it says something of the level, and takes up no cell
    const struct ActorClass *actor; // of an enemy or a platform
    ParamClass params[OBJECT_MAX_PARAMS];
    int32_t plain_params; // so many are stored as they are, not from `usual`; it never changes, and is 0 in a
                          // new class
} ObjectClass;

extern const char *const FACING_WORDS[2];
#define FACING_PARAM \
    { "facing", 0, 1, 0, "the way it sets off", FACING_WORDS }

// A game lists its classes as ROW(name of the id, id, class), and makes from that one list its ids, its
// declarations and its table.
#define OBJECT_ID(name, id, class) name = (id),
#define OBJECT_DECLARATION(name, id, class) extern const ObjectClass class;
#define OBJECT_ENTRY(name, id, class) [id] = &(class),

// Those that the engine knows, for any game to take up.
#define COMMON_OBJECTS(ROW)                \
    ROW(OBJECT_START, 0, START_CLASS)      \
    ROW(OBJECT_FLAG, 1, FLAG_CLASS)        \
    ROW(OBJECT_SWITCH, 4, SWITCH_CLASS)    \
    ROW(OBJECT_DOOR, 12, DOOR_CLASS)       \
    ROW(OBJECT_CRACKED, 13, CRACKED_CLASS) \
    ROW(OBJECT_PLATFORM, 14, PLATFORM_CLASS)

enum { COMMON_OBJECTS(OBJECT_ID) };
COMMON_OBJECTS(OBJECT_DECLARATION)

// The kinds of thing that a game's levels may hold.
typedef enum { STOCK_TERRAIN, STOCK_THEME, STOCK_MATERIAL, STOCK_PROP, STOCK_OBJECT } Stock;
#define STOCK(id) (UINT64_C(1) << (id))

struct Check;
struct CsvCell;
struct Solution;
struct SolveDef;

// Makes levels from seeds, under the rules of the simulation: the same seed gives the same level anywhere.
typedef struct {
    const char *id;  // no file's level may have it
    bool daily;      // servers offer under that id the level whose seed is the day, counted in UTC from 1970
    bool has_floors; // a seed gives many levels, from floor 1 on
    // Sealed, or NULL. The caller frees it.
    struct Level *(*make)(uint32_t seed, int32_t floor, Error *error);
} Generator;

// A game's levels: what they hold, and how they are checked, begun and solved. Modes may share one.
typedef struct GameInfo {
    const char *title;
    int32_t chapter; // its place in the story, from 1: the order in which games are listed
    const ObjectClass *objects[OBJECT_LIMIT]; // by id
    uint64_t stock[STOCK_OBJECT];             // STOCK() bits of the rest
    ObjectKind loot;                          // the pickup that a run counts, or OBJECT_NONE
    Cell room_size; // if not zero, its levels are rooms of this size, played as one set under the mode's name
    struct Level *(*starter)(Mode mode);      // not yet sealed
    void (*check)(const struct Check *check); // after the checks that every level gets
    bool (*solve)(const struct Level *level, const struct SolveDef *def, struct Solution *solution,
                  Error *error);
    const struct PilotClass *pilot;
    const Generator *generator;                            // may be NULL
    struct CsvCell (*csv_cell)(int32_t number, Cell cell); // only in the game whose levels CSV files are
} GameInfo;

// NULL where no game has the class. `kind` may be any number.
const ObjectClass *object_class(ObjectKind kind);
// How many classes there are.
int32_t object_kinds(void);
// The IN_MODE bits of the levels that may hold it.
uint32_t modes_with(Stock stock, int32_t id);
