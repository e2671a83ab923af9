// What a level is made of: terrains and object classes, as rows of tables. The readers, the checks, the
// editor and the Tiled project all work from these rows. Replays hold the numbers, so they never change.
#pragma once

#include "shared/sim/mode.h"

#define IN_MODE(mode) (1U << (mode))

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
    TERRAIN_COUNT
} Terrain;

typedef struct {
    const char *name;
    uint32_t modes; // IN_MODE bits of the levels that may hold it
    bool solid;     // stops bodies, shots and sight
    const char *help;
} TerrainClass;

extern const TerrainClass TERRAINS[TERRAIN_COUNT];

typedef enum {
    OBJECT_START = 0,
    OBJECT_FLAG = 1,
    OBJECT_CHECKPOINT = 2,
    OBJECT_CHEST = 3,
    OBJECT_SWITCH = 4,
    OBJECT_UPGRADE = 5,
    OBJECT_ROOM = 6,
    OBJECT_BREAD = 7,
    OBJECT_CRYSTAL = 8,
    OBJECT_HEART = 9,
    OBJECT_AMMO = 10,
    OBJECT_WEAPON = 11,
    OBJECT_DOOR = 12,
    OBJECT_CRACKED = 13,
    OBJECT_PLATFORM = 14,
    OBJECT_MAFIA = 15,
    OBJECT_CAR = 16,
    OBJECT_DOG = 17,
    OBJECT_WALKER = 18,
    OBJECT_LEAPER = 19,
    OBJECT_FLYER = 20,
    OBJECT_CRAWLER = 21,
    OBJECT_SPIDER = 22,
    OBJECT_TURRET = 23,
    OBJECT_CHARGER = 24,
    OBJECT_SPITTER = 25,
    OBJECT_NEST = 26,
    OBJECT_BEAST = 27,
    OBJECT_COUNT
} ObjectKind;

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
enum { CHEST_CRYSTALS = 0 };
enum { SWITCH_CHANNEL = 0 };
enum { DOOR_CHANNEL = 0 };
enum { UPGRADE_GIFT = 0 };
enum { ROOM_KIND = 0, ROOM_RANK = 1, ROOM_WAYS = 2 };
enum { WEAPON_KIND = 0 };
enum { PLATFORM_WIDTH = 0, PLATFORM_SPEED = 1, PLATFORM_PHASE = 2 };
enum { ENEMY_FACING = 0 }; // every enemy of the side view has this first
enum { MAFIA_SIGHT = 1, MAFIA_PATROL = 2 };
enum { CAR_SPEED = 1, CAR_RANGE = 2 };
enum { DOG_SIGHT = 1 };
enum { MONSTER_ROUND = 1 };
enum { TURRET_SIGHT = 0 };
enum { NEST_SECONDS = 0, NEST_BROOD = 1, NEST_HATCHES = 2 };

// The values of parameters.
enum { CAR_SLOW = 3, CAR_FAST = 7 }; // tiles a second
typedef enum {
    GIFT_HEAL = 0,
    GIFT_HEALTH = 1,
    GIFT_JUMP = 2,
    GIFT_DAMAGE = 3,
    GIFT_SPEED = 4,
    GIFT_COUNT
} Gift;
typedef enum {
    ROOM_OPENING = 0,
    ROOM_MAZE = 1,
    ROOM_PIT = 2,
    ROOM_BATTLE = 3,
    ROOM_UPGRADE = 4,
    ROOM_KIND_COUNT
} RoomKind;
typedef enum {
    WEAPON_BLADE = 0,
    WEAPON_PISTOL = 1,
    WEAPON_HEAVY = 2,
    WEAPON_SHOTGUN = 3,
    WEAPON_BLASTER = 4,
    WEAPON_COUNT
} Weapon;
typedef enum { BROOD_CRAWLER = 0, BROOD_SPIDER = 1, BROOD_CHARGER = 2, BROOD_SPITTER = 3, BROOD_COUNT } Brood;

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
    uint32_t modes;
    const char *help;
    bool has_path;
    ParamClass params[OBJECT_MAX_PARAMS];
    int32_t plain_params; // so many are stored as they are, not from `usual`; it never changes, and is 0 in a
                          // new class
} ObjectClass;

extern const ObjectClass OBJECTS[OBJECT_COUNT];
