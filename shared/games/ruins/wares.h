// What crystals buy for good, at the camp.
#pragma once

#include "shared/games/ruins/ruins.h"

// Each is its bit in Loadout.unlocks, which databases hold, so it never changes. A weapon is kept in
// Loadout.weapons.
typedef enum {
    WARE_CROISSANT = 0,
    WARE_CROSSBOW = 1,
    WARE_TORCH = 2,
    WARE_LAUNCHER = 3,
    WARE_FIELD_KITCHEN = 4,
    WARE_THICK_WALLS = 5,
    WARE_WHITE_HEAT = 6,
    WARE_SECOND_WIND = 7,
    WARE_SALTS = 8,
    WARE_WARM_LOAF = 9,
    WARE_POUCHES = 10,
    WARE_LUCKY_CRUST = 11,
    WARE_COUNT
} Ware;

enum {
    KITCHEN_PERCENT_A_SECOND = 3,
    THICK_WALLS_PERCENT = 150, // of a bulwark's time
    WHITE_HEAT_DAMAGE = 30,
    SECOND_WIND_PERCENT = 75, // of the wait
    SALTS_PACE = 2,
    WARM_LOAF_PERCENT = 75,
    AMMO_IN_A_POUCH = 15, // on top of each box
};

int32_t ware_price(Ware ware);
const char *ware_name(Ware ware);
const char *ware_help(Ware ware);
bool ware_owned(const Loadout *gear, Ware ware);
// As Progress.buy. `ware` may be any number.
bool ware_buy(Loadout *gear, int32_t ware, Error *error);
