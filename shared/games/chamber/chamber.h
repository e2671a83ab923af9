// The Chamber's classes, figures and part of a world. query.h reads it for drawing and for bots.
#pragma once

#include "shared/games/modes.h"
#include "shared/sim/world.h"

#define CHAMBER_OBJECTS(ROW)              \
    ROW(OBJECT_UPGRADE, 5, UPGRADE_CLASS) \
    ROW(OBJECT_ROOM, 6, ROOM_CLASS)       \
    ROW(OBJECT_WALKER, 18, WALKER_CLASS)  \
    ROW(OBJECT_LEAPER, 19, LEAPER_CLASS)  \
    ROW(OBJECT_FLYER, 20, FLYER_CLASS)

enum { CHAMBER_OBJECTS(OBJECT_ID) };
CHAMBER_OBJECTS(OBJECT_DECLARATION)

enum { UPGRADE_GIFT = 0 };
enum { ROOM_KIND = 0, ROOM_RANK = 1, ROOM_WAYS = 2 };
enum { MONSTER_ROUND = 1 };
enum { SHOT_XYLO = 2 };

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

enum {
    CHAMBER_WIDTH = 30, // of every room, in tiles
    CHAMBER_HEIGHT = 17,
    CHAMBER_SLIDE_TICKS = 54, // from a flag's touch to head.room_since, when the next round begins
    CHAMBER_RISE_TICKS = 24,  // from a flag's appearing until it can be touched
    CHAMBER_WAKE_TICKS = 30,  // into a round, before its monsters stir
    CHAMBER_WAIT_TICKS = 600, // for a teammate who is away, or slow to choose a gift
    CHAMBER_RECENT_ROOMS = 16,
    CHAMBER_MAX_SCORE = 9999999,

    // The monsters' attacks, before the rounds quicken them.
    LEAPER_CROUCH_TICKS = 36,
    LEAP_REACH = 5 * TILE,
    FLYER_REAR_TICKS = 34,
    FLYER_DIVE_SPEED = 700,
    FLYER_DIVE_TICKS = 26,

    XYLO_START_HEALTH = 3,
    XYLO_RELOAD_TICKS = 11,
    XYLO_CHOOSE_TICKS = 45, // spent at a gift take it, so that none is taken in passing
    XYLO_MAX_GIFTS = 999,   // of one kind
};

// A seat's record outlives its player, and the next to join takes it over: leaving gains nothing.
typedef struct {
    int32_t used;   // someone has sat here
    int32_t health; // the player's, as last seen
    int32_t gifted; // has had this room's gift
    int32_t choosing_ticks;
    int32_t gifts[GIFT_COUNT]; // how many of each it has taken
    Vec drawn_from;            // where it was when the last flag was touched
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
} ChamberState;

#define chamber_state(world) WORLD_STATE(ChamberState, world)

extern const struct FieldTable CHAMBER_FIELDS;
extern const GameInfo CHAMBER_GAME;
