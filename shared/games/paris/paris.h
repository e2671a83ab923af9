// Paris: its classes, and the figures that screens show of it. There are three bakers, alike in play.
#pragma once

#include "shared/games/modes.h"
#include "shared/sim/world.h"

#define PARIS_OBJECTS(ROW)                      \
    ROW(OBJECT_CHECKPOINT, 2, CHECKPOINT_CLASS) \
    ROW(OBJECT_BREAD, 7, BREAD_CLASS)           \
    ROW(OBJECT_MAFIA, 15, MAFIA_CLASS)          \
    ROW(OBJECT_CAR, 16, CAR_CLASS)              \
    ROW(OBJECT_DOG, 17, DOG_CLASS)

enum { PARIS_OBJECTS(OBJECT_ID) };
PARIS_OBJECTS(OBJECT_DECLARATION)

enum { MAFIA_SIGHT = 1, MAFIA_PATROL = 2 };
enum { CAR_SPEED = 1, CAR_RANGE = 2 };
enum { DOG_SIGHT = 1 };
enum { CAR_SLOW = 3, CAR_FAST = 7 }; // tiles a second
enum { SHOT_MAFIA = 1 };

enum {
    SCRAMBLE_TICKS = 60 * TICKS_PER_SECOND,
    PARIS_MAX_HEALTH = 3,
    MAFIA_WARNING_TICKS = 26,
    MAFIA_GUN_HEIGHT = PX(11), // over a ducking baker, and under a hop
};

extern const GameInfo PARIS_GAME;
