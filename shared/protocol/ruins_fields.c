#include "shared/protocol/fields.h"

static const Field RAIDER[] = {
    FIELD_STRUCT(Raider, gear, LOADOUT_FIELDS),
    FIELD(Raider, weapon, 0, WEAPON_COUNT - 1),
    FIELD_WIDE(Raider, missing, 0, WHOLE_HEALTH, 10),
    FIELD_TICK(Raider, poisoned_until),
    FIELD_WIDE(Raider, revive_ticks, 0, REVIVE_TICKS, 4),
    FIELD_TICK(Raider, dodge_ready_at),
    FIELD_TICK(Raider, heart_ready_at),
    FIELD_TICK(Raider, fired_at),
    FIELD_COUNT(Raider, deeds),
};
static const FieldTable RAIDER_FIELDS = FIELD_TABLE(Raider, RAIDER);

static const Field RUINS[] = {
    FIELD_STRUCT(RuinsState, raiders, RAIDER_FIELDS),
    FIELD(RuinsState, weapons_found, 0, (1 << WEAPON_COUNT) - 1),
    FIELD(RuinsState, openings, 0, LEVEL_MAX_BARRIERS),
};
const FieldTable RUINS_FIELDS = FIELD_TABLE(RuinsState, RUINS);
