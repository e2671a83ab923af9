#include "shared/protocol/fields.h"

static const Field RAIDER[] = {
    FIELD_STRUCT(Raider, gear, LOADOUT_FIELDS),
    FIELD(Raider, weapon, 0, WEAPON_COUNT - 1),
    FIELD_TICK(Raider, poisoned_until),
    FIELD_TICK(Raider, revive_ticks),
};
static const FieldTable RAIDER_FIELDS = FIELD_TABLE(Raider, RAIDER);

static const Field RUINS[] = {FIELD_STRUCT(RuinsState, raiders, RAIDER_FIELDS)};
const FieldTable RUINS_FIELDS = FIELD_TABLE(RuinsState, RUINS);
