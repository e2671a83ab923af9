#include "shared/sim/fields.h"
#include "shared/games/ruins/ruins.h"

static const Field SPOT[] = {FIELD_WIDE(0, Vec, x, -FIELD_MAX_POSITION, FIELD_MAX_POSITION, 14),
                             FIELD_WIDE(1, Vec, y, -FIELD_MAX_POSITION, FIELD_MAX_POSITION, 14)};
static const FieldTable SPOT_FIELDS = FIELD_TABLE(Vec, SPOT, 0);

static const Field RAIDER[] = {
    FIELD_STRUCT(0, Raider, gear, LOADOUT_FIELDS),
    FIELD(8, Raider, weapon, 0, WEAPON_COUNT - 1),
    FIELD_WIDE(9, Raider, missing, 0, WHOLE_HEALTH, 10),
    FIELD_TICK(10, Raider, poisoned_until),
    FIELD_WIDE(11, Raider, revive_ticks, 0, REVIVE_TICKS, 4),
    FIELD_TICK(12, Raider, dodge_ready_at),
    FIELD_TICK(13, Raider, heart_ready_at),
    FIELD_TICK(14, Raider, fired_at),
    FIELD_COUNT(15, Raider, deeds),
    FIELD(160, Raider, earned, 0, LOADOUT_MAX),
    FIELD(161, Raider, downed_by, 0, OBJECT_LIMIT - CAUSE_FIRE),
    FIELD(162, Raider, drawn_ticks, 0, 255),
    FIELD(163, Raider, ability, 0, CHARACTER_COUNT - 1),
    FIELD_TICK(164, Raider, ability_at),
    FIELD_STRUCT(165, Raider, ability_spot, SPOT_FIELDS),
    FIELD(167, Raider, ping_what, 0, OBJECT_LIMIT),
    FIELD_TICK(168, Raider, ping_at),
    FIELD_STRUCT(169, Raider, ping_spot, SPOT_FIELDS),
    FIELD(171, Raider, luck_spent, 0, 1),
};
static const FieldTable RAIDER_FIELDS = FIELD_TABLE(Raider, RAIDER, 16);

static const Field RUINS[] = {
    FIELD_STRUCT(0, RuinsState, raiders, RAIDER_FIELDS),
    FIELD(64, RuinsState, weapons_found, 0, (1 << WEAPON_COUNT) - 1),
    FIELD(65, RuinsState, openings, 0, LEVEL_MAX_BARRIERS),
};
const FieldTable RUINS_FIELDS = FIELD_TABLE(RuinsState, RUINS, 66);
