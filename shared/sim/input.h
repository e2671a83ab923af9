// All that reaches a world from outside: what a player presses, and whether they are there. Replays hold
// these numbers, so they never change.
#pragma once

#include "shared/base/fixed.h"
#include "shared/sim/classes.h"

// Paris has three bakers, alike in play. The ruins have the Mercenary, the Heavy and the Skirmisher.
enum { CHARACTER_COUNT = 3 };

// Any replay may hold any of these, used or not, so a new move takes a new bit.
typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_FIRE = 1 << 5,
    BUTTON_RUN = 1 << 6,  // the Chamber: Xylo walks without it
    BUTTON_GRAB = 1 << 7, // the Chamber: cling to a wall
    BUTTON_ALL = (1 << 8) - 1,
} Button;

// Done once, in the tick that carries it. Only the ruins have any.
typedef enum {
    ACTION_NONE = 0,
    ACTION_NEXT_WEAPON = 1,
    ACTION_PREVIOUS_WEAPON = 2,
    ACTION_USE_HEART = 3,
    ACTION_CRAFT_AMMO = 4,
    ACTION_CRAFT_HEART = 5,
    ACTION_BLADE = 6, // each weapon and each raider has one, which its row names
    ACTION_PISTOL = 7,
    ACTION_HEAVY = 8,
    ACTION_SHOTGUN = 9,
    ACTION_BLASTER = 10,
    ACTION_BE_MERCENARY = 11,
    ACTION_BE_HEAVY = 12,
    ACTION_BE_SKIRMISHER = 13,
    ACTION_COUNT
} Action;

enum { ACTION_WEAPON = ACTION_BLADE, ACTION_CHARACTER = ACTION_BE_MERCENARY }; // of the first of each

// All that a client may send.
typedef struct {
    int32_t buttons;
    int32_t aim; // an angle; 0 in the side view
    int32_t action;
} Controls;

// Joining and leaving are changes of seat. A player who is away stands aside and cannot be hurt.
typedef enum { SEAT_EMPTY = 0, SEAT_TAKEN = 1, SEAT_AWAY = 2, SEAT_COUNT } Seat;

enum { LOADOUT_MAX = 100000000 }; // of any count in a loadout

// What a player brings to a game; read when the seat is taken. The ruins change it in play and the server
// saves it. Other modes use only the character.
typedef struct {
    int32_t character;
    int32_t experience;
    int32_t weapons; // a bit for each Weapon owned; 0 for a newcomer, who is given the first kit
    int32_t ammo, hearts, crystals;
    int32_t clears;    // dungeons cleared
    int32_t victories; // over the beast
} Loadout;

typedef struct {
    Controls controls;
    int32_t seat;
    Loadout loadout;
} Input;
