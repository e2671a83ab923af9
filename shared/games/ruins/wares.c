#include "shared/games/ruins/wares.h"

_Static_assert(1 << WARE_COUNT <= LOADOUT_MAX, "each needs a bit");

// A dungeon holds about 40 crystals. A ware without a name is a weapon, and has the weapon's.
static const struct {
    int32_t price;
    Weapon weapon;
    const char *name, *help;
} WARES[WARE_COUNT] = {
    [WARE_CROISSANT] = {30, .weapon = WEAPON_CROISSANT},
    [WARE_CROSSBOW] = {60, .weapon = WEAPON_CROSSBOW},
    [WARE_TORCH] = {80, .weapon = WEAPON_TORCH},
    [WARE_LAUNCHER] = {100, .weapon = WEAPON_LAUNCHER},
    [WARE_FIELD_KITCHEN] = {50, .name = "Field kitchen",
                            "The Mercenary's banner also heals all who stand by it"},
    [WARE_THICK_WALLS] = {50, .name = "Thick walls", "The Heavy's bulwark lasts half as long again"},
    [WARE_WHITE_HEAT] = {50, .name = "White heat", "The Skirmisher's flare also burns what it lights"},
    [WARE_SECOND_WIND] = {120, .name = "Second wind", "Every ability is ready a quarter sooner"},
    [WARE_SALTS] = {25, .name = "Smelling salts", "You get a downed friend up twice as fast"},
    [WARE_WARM_LOAF] = {40, .name = "Warm loaf", "A heart restores three quarters of your health"},
    [WARE_POUCHES] = {60, .name = "Deep pouches", "You take half as much again from each box of rounds"},
    [WARE_LUCKY_CRUST] = {150, .name = "Lucky crust",
                          "Once in a raid, the blow that would down you does not"},
};

int32_t ware_price(Ware ware) {
    return WARES[ware].price;
}

const char *ware_name(Ware ware) {
    return WARES[ware].name != NULL ? WARES[ware].name : WEAPONS[WARES[ware].weapon].name;
}

const char *ware_help(Ware ware) {
    return WARES[ware].name != NULL ? WARES[ware].help : WEAPONS[WARES[ware].weapon].help;
}

bool ware_owned(const Loadout *gear, Ware ware) {
    return WARES[ware].name != NULL ? (gear->unlocks >> ware & 1) != 0
                                    : raider_owns(gear, (int32_t)WARES[ware].weapon);
}

bool ware_buy(Loadout *gear, int32_t number, Error *error) {
    if (number < 0 || number >= WARE_COUNT) return error_set(error, "This server does not sell that.");
    Ware ware = (Ware)number;
    if (ware_owned(gear, ware)) return error_set(error, "%s is yours already.", ware_name(ware));
    if (gear->crystals < ware_price(ware))
        return error_set(error, "%s costs %d crystals, and you have %d.", ware_name(ware), ware_price(ware),
                         gear->crystals);
    gear->crystals -= ware_price(ware);
    if (WARES[ware].name == NULL)
        gear->weapons |= 1 << WARES[ware].weapon;
    else
        gear->unlocks |= 1 << ware;
    return true;
}
