// Paris: its classes, and the figures that screens show of it. There are three bakers, alike in play.
#pragma once

#include "shared/games/modes.h"
#include "shared/sim/world.h"

#define PARIS_OBJECTS(ROW)                      \
    ROW(OBJECT_CHECKPOINT, 2, CHECKPOINT_CLASS) \
    ROW(OBJECT_BREAD, 7, BREAD_CLASS)           \
    ROW(OBJECT_MAFIA, 15, MAFIA_CLASS)          \
    ROW(OBJECT_CAR, 16, CAR_CLASS)              \
    ROW(OBJECT_DOG, 17, DOG_CLASS)              \
    ROW(OBJECT_VAN, 28, VAN_CLASS)              \
    ROW(OBJECT_DON, 29, DON_CLASS)              \
    ROW(OBJECT_ENTRANCE, 30, ENTRANCE_CLASS)    \
    ROW(OBJECT_BATCH, 31, BATCH_CLASS)

enum { PARIS_OBJECTS(OBJECT_ID) };
PARIS_OBJECTS(OBJECT_DECLARATION)

enum { MAFIA_SIGHT = 1, MAFIA_PATROL = 2 };
enum { CAR_SPEED = 1, CAR_RANGE = 2 };
enum { DOG_SIGHT = 1 };
enum { CAR_SLOW = 3, CAR_FAST = 7 }; // tiles a second
enum { VAN_SPEED = 1, VAN_LEAD = 2, VAN_SPACING = 3 };
enum { DON_VOLLEY = 0, DON_LEAP = 1 }; // in his timer: the attack under way, or the next
enum { SHOT_MAFIA = 1, SHOT_CRATE = 11, SHOT_BARREL = 12, SHOT_WAVE = 13 };

enum {
    SCRAMBLE_TICKS = 60 * TICKS_PER_SECOND,
    PARIS_MAX_HEALTH = 3,
    MAFIA_WARNING_TICKS = 26,
    MAFIA_GUN_HEIGHT = PX(11), // over a ducking baker, and under a hop
    VAN_WARNING_TICKS = 24,
    VAN_AXLE = PX(20), // from its middle
    VAN_ROAD_ROWS = 2, // it jumps a deeper hole
    CARGO_RADIUS = PX(8),
    WAVE_RADIUS = PX(5),
    DON_WARNING_TICKS = 30,
    DON_LEAP_TICKS = 36,
    DON_VAULT_TICKS = 56, // to his next stage, however far
    DON_SHOT_TICKS = 8,   // between those of a volley
};

// The van or the don, beaten or not; NULL in a level with neither. Of the two, one that is at large. The flag
// is shut while its health is above 0.
const Actor *paris_quarry(const World *world);
// The top of the solid ground from a tile above a point to `rows` below it, if there is any. Ledges are no
// road.
bool paris_road_under(const Level *level, Vec at, int32_t rows, Fixed *road);
// It breaks down at 100.
int32_t van_wear_percent(const Actor *van, const LevelObject *object);
// Where he stands after so many blows. He is beaten by one more than his path has points.
Cell don_stage(const LevelObject *don, int32_t stage);

extern const GameInfo PARIS_GAME;
