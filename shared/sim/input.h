// All that reaches a world from outside: what a player presses, and whether they are there. Replays hold
// these numbers, so they never change.
#pragma once

#include <stdbool.h>

#include "shared/base/fixed.h"

enum { CHARACTER_COUNT = 3 };

// Any replay may hold any of these, used or not, so a new move takes a new bit.
typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_FIRE = 1 << 5,
    BUTTON_RUN = 1 << 6,   // for those who otherwise walk
    BUTTON_GRAB = 1 << 7,  // cling to a wall
    BUTTON_SLIDE = 1 << 8, // or dive
    BUTTON_ALL = (1 << 9) - 1,
} Button;

// An action is done once, in the tick that carries it. A game numbers its own, and ignores any other.
enum { ACTION_NONE = 0, ACTION_LIMIT = 256 };

// All that a client may send.
typedef struct {
    int32_t buttons;
    int32_t aim; // an angle; 0 in the side view
    int32_t action;
} Controls;

// Joining and leaving are changes of seat. A player who is away stands aside and cannot be hurt.
typedef enum { SEAT_EMPTY = 0, SEAT_TAKEN = 1, SEAT_AWAY = 2, SEAT_COUNT } Seat;

enum { LOADOUT_MAX = 100000000 }; // of any count in a loadout

// What a player brings to a game; read when the seat is taken. A mode with Progress changes it in play, and
// the server saves it. Others use only the character.
typedef struct {
    int32_t character;
    int32_t experience;
    int32_t weapons; // a bit for each one owned; 0 for a newcomer, who is given the first kit
    int32_t ammo, hearts, crystals;
    int32_t clears;    // levels cleared
    int32_t victories; // over a boss
    int32_t unlocks;   // a bit for each lasting one that has been bought
} Loadout;

typedef struct {
    Controls controls;
    int32_t seat;
    Loadout loadout;
} Input;
