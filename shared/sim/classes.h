// What a level is made of: terrains and object classes, as rows of tables. The readers, the checks, the
// editor and the Tiled project all work from these rows. Numbers are stored in replays: only append.
#pragma once

#include "shared/sim/mode.h"

#define IN_MODE(mode) (1U << (mode))

typedef enum {
    TERRAIN_EMPTY,
    TERRAIN_SOLID,
    TERRAIN_WATER,
    TERRAIN_FIRE,
    TERRAIN_LEDGE,
    TERRAIN_LADDER,
    TERRAIN_AWNING,
    TERRAIN_CRUMBLE,
    TERRAIN_BELT_LEFT,
    TERRAIN_BELT_RIGHT,
    TERRAIN_DRAUGHT,
    TERRAIN_GLASS,
    TERRAIN_WEB,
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
    OBJECT_START,
    OBJECT_FLAG,
    OBJECT_CHECKPOINT,
    OBJECT_CHEST,
    OBJECT_SWITCH,
    OBJECT_UPGRADE,
    OBJECT_ROOM,
    OBJECT_BREAD,
    OBJECT_CRYSTAL,
    OBJECT_HEART,
    OBJECT_AMMO,
    OBJECT_WEAPON,
    OBJECT_DOOR,
    OBJECT_CRACKED,
    OBJECT_PLATFORM,
    OBJECT_MAFIA,
    OBJECT_CAR,
    OBJECT_DOG,
    OBJECT_WALKER,
    OBJECT_LEAPER,
    OBJECT_FLYER,
    OBJECT_CRAWLER,
    OBJECT_SPIDER,
    OBJECT_TURRET,
    OBJECT_CHARGER,
    OBJECT_SPITTER,
    OBJECT_NEST,
    OBJECT_BEAST,
    OBJECT_COUNT
} ObjectKind;

// Markers, pickups and barriers are fixtures: they stay in their cell, one to a cell. A barrier is a wall
// until it is opened. Enemies and platforms are the world's actors.
typedef enum { ROLE_MARKER, ROLE_PICKUP, ROLE_BARRIER, ROLE_ENEMY, ROLE_PLATFORM, ROLE_COUNT } Role;

enum { OBJECT_MAX_PARAMS = 4, CHANNEL_MAX = 8 };

// Where each class keeps its parameters.
enum { CHEST_CRYSTALS };
enum { SWITCH_CHANNEL };
enum { DOOR_CHANNEL };
enum { UPGRADE_GIFT };
enum { ROOM_KIND, ROOM_RANK, ROOM_WAYS };
enum { WEAPON_KIND };
enum { PLATFORM_WIDTH, PLATFORM_SPEED, PLATFORM_PHASE };
enum { ENEMY_FACING }; // every enemy of the side view has this first
enum { MAFIA_SIGHT = 1, MAFIA_PATROL };
enum { CAR_SPEED = 1, CAR_RANGE };
enum { DOG_SIGHT = 1 };
enum { MONSTER_ROUND = 1 };
enum { TURRET_SIGHT };
enum { NEST_SECONDS, NEST_BROOD, NEST_HATCHES };

// The values of parameters.
enum { CAR_SLOW = 3, CAR_FAST = 7 }; // tiles a second
typedef enum { GIFT_HEAL, GIFT_HEALTH, GIFT_JUMP, GIFT_DAMAGE, GIFT_SPEED, GIFT_COUNT } Gift;
typedef enum { ROOM_OPENING, ROOM_MAZE, ROOM_PIT, ROOM_BATTLE, ROOM_UPGRADE, ROOM_KIND_COUNT } RoomKind;
typedef enum {
    WEAPON_BLADE,
    WEAPON_PISTOL,
    WEAPON_HEAVY,
    WEAPON_SHOTGUN,
    WEAPON_BLASTER,
    WEAPON_COUNT
} Weapon;
typedef enum { BROOD_CRAWLER, BROOD_SPIDER, BROOD_CHARGER, BROOD_SPITTER, BROOD_COUNT } Brood;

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
} ObjectClass;

extern const ObjectClass OBJECTS[OBJECT_COUNT];
