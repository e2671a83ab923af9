// The Chamber's classes, figures and part of a world. query.h reads it for drawing and for bots.
#pragma once

#include "shared/games/modes.h"
#include "shared/sim/world.h"

#define CHAMBER_OBJECTS(ROW)                     \
    ROW(OBJECT_UPGRADE, 5, UPGRADE_CLASS)        \
    ROW(OBJECT_ROOM, 6, ROOM_CLASS)              \
    ROW(OBJECT_WALKER, 18, WALKER_CLASS)         \
    ROW(OBJECT_LEAPER, 19, LEAPER_CLASS)         \
    ROW(OBJECT_FLYER, 20, FLYER_CLASS)           \
    ROW(OBJECT_HAZARD, 46, HAZARD_CLASS)         \
    ROW(OBJECT_NATIVE, 47, NATIVE_CLASS)         \
    ROW(OBJECT_LEAK, 48, LEAK_CLASS)             \
    ROW(OBJECT_STEAM, 49, STEAM_CLASS)           \
    ROW(OBJECT_SNAPPER, 50, SNAPPER_CLASS)       \
    ROW(OBJECT_COIL, 51, COIL_CLASS)             \
    ROW(OBJECT_BLOT, 52, BLOT_CLASS)             \
    ROW(OBJECT_DROPLET, 53, DROPLET_CLASS)       \
    ROW(OBJECT_STOKER, 54, STOKER_CLASS)         \
    ROW(OBJECT_LOBBER, 55, LOBBER_CLASS)         \
    ROW(OBJECT_WISP, 56, WISP_CLASS)             \
    ROW(OBJECT_GREAT_BLOT, 57, GREAT_BLOT_CLASS) \
    ROW(OBJECT_FURNACE, 58, FURNACE_CLASS)       \
    ROW(OBJECT_BLOOM, 59, BLOOM_CLASS)           \
    ROW(OBJECT_OVERSEER, 60, OVERSEER_CLASS)     \
    ROW(OBJECT_HATCHWAY, 61, HATCHWAY_CLASS)

enum { CHAMBER_OBJECTS(OBJECT_ID) };
CHAMBER_OBJECTS(OBJECT_DECLARATION)

enum { UPGRADE_GIFT = 0, UPGRADE_SEEDED = 1 };
enum { ROOM_KIND = 0, ROOM_RANK = 1, ROOM_WAYS = 2, ROOM_WING = 3 };
enum { MONSTER_ROUND = 1 };
enum { ACTION_SKIP_OPENING = 1 };

enum {
    SHOT_XYLO = 2,
    LAB_SHOT_DRIP = 3,
    LAB_SHOT_SEED = 4,
    LAB_SHOT_BOLT = 5,
    LAB_SHOT_WAVE = 6,
    LAB_SHOT_COAL = 7,
    LAB_SHOT_PETAL = 8,
    LAB_SHOT_GLARE = 9,
};

typedef enum {
    GIFT_NONE = -1,
    GIFT_HEAL = 0,
    GIFT_HEALTH = 1,
    GIFT_JUMP = 2,
    GIFT_DAMAGE = 3,
    GIFT_SPEED = 4,
    GIFT_WINGS = 5,
    GIFT_BOUNCE = 6,
    GIFT_PIERCE = 7,
    GIFT_FORK = 8,
    GIFT_SEEKER = 9,
    GIFT_BURST = 10,
    GIFT_RAPID = 11,
    GIFT_SHELL = 12,
    GIFT_BOOTS = 13,
    GIFT_LEECH = 14,
    GIFT_FROST = 15,
    GIFT_MOON = 16,
    GIFT_SPITE = 17,
    GIFT_COUNT
} Gift;
typedef enum {
    ROOM_OPENING = 0,
    ROOM_MAZE = 1,
    ROOM_PIT = 2,
    ROOM_BATTLE = 3,
    ROOM_UPGRADE = 4,
    ROOM_BOSS = 5,
    ROOM_PAIR = 6,
    ROOM_ESCAPE = 7,
    ROOM_KIND_COUNT
} RoomKind;
typedef enum { WING_ANY = 0, WING_TESTS, WING_BOILERS, WING_GARDEN, WING_DYNAMO, WING_COUNT = 4 } Wing;

enum {
    CHAMBER_WIDTH = 30, // of every room, in tiles
    CHAMBER_HEIGHT = 17,
    CHAMBER_SLIDE_TICKS = 54, // from a flag's touch to head.room_since, when the next round begins
    CHAMBER_RISE_TICKS = 24,  // from a flag's appearing until it can be touched
    CHAMBER_WAKE_TICKS = 30,  // before a monster stirs, in a new round or newly hatched
    CHAMBER_WAIT_TICKS = 600, // for a teammate who is away, or slow to choose a gift
    CHAMBER_RECENT_ROOMS = 16,
    CHAMBER_TOP_RANK = 9,
    CHAMBER_MAX_SCORE = 9999999,
    CHAMBER_WING_ROUNDS = 10,
    CHAMBER_ESCAPE_ROUND = WING_COUNT * CHAMBER_WING_ROUNDS + 1,

    XYLO_START_HEALTH = 3,
    XYLO_RELOAD_TICKS = 11,
    XYLO_CHOOSE_TICKS = 45, // spent at a gift take it, so that none is taken in passing
    XYLO_MAX_GIFTS = 999,   // of one kind
    XYLO_OFFERS = 3,
    XYLO_LEECH_KILLS = 12,  // for a heart
    XYLO_SHELL_ROUNDS = 10, // in which a shell grows back
};

// A seat's record outlives its player, and the next to join takes it over: leaving gains nothing.
typedef struct {
    int32_t used;   // someone has sat here
    int32_t health; // the player's, as last seen
    int32_t gifted; // has had this room's gift
    int32_t choosing_ticks;
    Vec drawn_from;              // where it was when the last flag was touched
    int32_t skips;               // has asked to skip the opening
    int32_t stirred_at;          // the tick at which its buttons last changed
    int32_t air_jumps;           // made since it last had a footing
    int32_t shell_round;         // the first in which its shell is whole again
    int32_t leeched;             // kills towards the next heart
    int32_t sprung;              // falls in this room that cost it nothing
    int32_t offers[XYLO_OFFERS]; // 1 + each gift drawn for it in this room, or 0
    int32_t gifts[GIFT_COUNT];   // how many of each it has taken
} Xylo;

typedef struct {
    int32_t score;
    int32_t award;                        // the last flag's points
    int32_t reversed;                     // the room is being played from its flag to its start
    int32_t flag_since;                   // the tick that the flag appeared, or 0
    int32_t gifted_since;                 // the tick of this room's first gift, or 0
    int32_t stranded_ticks;               // for how long everyone attended has been fallen
    int32_t recent[CHAMBER_RECENT_ROOMS]; // 1 + the rooms before this one, the latest first; then 0
    Xylo xylos[PARTY_MAX];
    int32_t opening;                         // which opening room is in play, from 1; 0 once rounds count
    int32_t boss_health;                     // as this room's boss began; 0 without one
    uint32_t plates[LEVEL_MAX_MARKERS / 32]; // a bit for each of the room's markers: a plate that is down
} ChamberState;

#define chamber_state(world) WORLD_STATE(ChamberState, world)

extern const struct FieldTable CHAMBER_FIELDS;
extern const GameInfo CHAMBER_GAME;
