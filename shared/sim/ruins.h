// The ruins' part of a world, and the figures that screens and the server show of it.
#pragma once

#include "shared/sim/input.h"

enum { RUINS_CLEARS_FOR_ARENA = 3 };

typedef struct {
    Loadout gear;   // as it stands now: the server saves this
    int32_t weapon; // in hand
    int32_t poisoned_until;
    int32_t revive_ticks; // how long a friend has stood by
} Raider;

typedef struct {
    Raider raiders[PARTY_MAX];
} RuinsState;

typedef struct {
    const char *name, *help;
    int32_t health;
    Fixed speed;
} RaiderClass;

extern const RaiderClass RAIDERS[CHARACTER_COUNT];

// From 1.
int32_t raider_level(int32_t experience);
// The experience at which a level begins.
int32_t raider_experience_for(int32_t level);
int32_t raider_max_health(const Loadout *gear);
