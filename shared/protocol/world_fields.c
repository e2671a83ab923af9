#include "shared/protocol/fields.h"

#define POSITION(Type, member) FIELD_WIDE(Type, member, -FIELD_MAX_POSITION, FIELD_MAX_POSITION, 11)
#define SPEED(Type, member) FIELD_WIDE(Type, member, -FIELD_MAX_SPEED, FIELD_MAX_SPEED, 8)
#define CELL_CODE(Type, member) FIELD_WIDE(Type, member, 0, LEVEL_MAX_CELLS, 8)
#define SHORT_TIMER(Type, member) FIELD(Type, member, 0, 255)

static const Field LOADOUT[] = {
    FIELD(Loadout, character, 0, CHARACTER_COUNT - 1),
    FIELD(Loadout, experience, 0, LOADOUT_MAX),
    FIELD(Loadout, weapons, 0, (1 << WEAPON_COUNT) - 1),
    FIELD(Loadout, ammo, 0, LOADOUT_MAX),
    FIELD(Loadout, hearts, 0, LOADOUT_MAX),
    FIELD(Loadout, crystals, 0, LOADOUT_MAX),
    FIELD(Loadout, clears, 0, LOADOUT_MAX),
    FIELD(Loadout, victories, 0, LOADOUT_MAX),
};
const FieldTable LOADOUT_FIELDS = FIELD_TABLE(Loadout, LOADOUT);

static const Field BODY[] = {POSITION(Body, x), POSITION(Body, y), SPEED(Body, vx), SPEED(Body, vy)};
const FieldTable BODY_FIELDS = FIELD_TABLE(Body, BODY);

static const Field CONTROLS[] = {
    FIELD_WIDE(Controls, buttons, 0, BUTTON_ALL, 3),
    FIELD_WIDE(Controls, aim, 0, ANGLE_TURN - 1, 6),
    FIELD(Controls, action, 0, ACTION_COUNT - 1),
};
static const FieldTable CONTROLS_FIELDS = FIELD_TABLE(Controls, CONTROLS);

static const Field PLAYER[] = {
    FIELD_STRUCT(Player, body, BODY_FIELDS),
    FIELD_STRUCT(Player, controls, CONTROLS_FIELDS),
    FIELD(Player, seat, 0, SEAT_COUNT - 1),
    FIELD(Player, character, 0, CHARACTER_COUNT - 1),
    FIELD(Player, state, 0, PLAYER_STATE_COUNT - 1),
    FIELD_TICK(Player, state_since),
    FIELD(Player, facing, -1, 1),
    FIELD(Player, health, 0, UINT16_MAX),
    FIELD_TICK(Player, safe_until),
    FIELD_TICK(Player, reload_until),
    SHORT_TIMER(Player, coyote_ticks),
    SHORT_TIMER(Player, buffer_ticks),
    SHORT_TIMER(Player, rise_ticks),
    SHORT_TIMER(Player, shoved_ticks),
    FIELD(Player, riding, 0, WORLD_MAX_ACTORS),
    SPEED(Player, lift),
    FIELD(Player, checkpoint, 0, LEVEL_MAX_MARKERS),
    FIELD_COUNT(Player, loot),
    FIELD_COUNT(Player, kills),
    FIELD_COUNT(Player, jumps),
    FIELD_COUNT(Player, shots),
    FIELD_COUNT(Player, wounds),
};
static const FieldTable PLAYER_FIELDS = FIELD_TABLE(Player, PLAYER);

static const Field ACTOR[] = {
    FIELD_STRUCT(Actor, body, BODY_FIELDS),
    FIELD(Actor, state, 0, ACTOR_STATE_COUNT - 1),
    FIELD_TICK(Actor, state_since),
    FIELD(Actor, kind, 0, OBJECT_COUNT - 1),
    FIELD(Actor, origin, 0, WORLD_MAX_ACTORS - 1),
    FIELD(Actor, facing, -1, 1),
    FIELD_WIDE(Actor, aim, 0, ANGLE_TURN - 1, 6),
    FIELD(Actor, health, 0, UINT16_MAX),
    FIELD_TICK(Actor, hurt_at),
    FIELD(Actor, target, 0, WORLD_MAX_PLAYERS),
    FIELD_WIDE(Actor, timer, 0, FIELD_MAX_COUNT, 3),
    FIELD_COUNT(Actor, phase),
    FIELD_COUNT(Actor, acts),
    FIELD_WIDE(Actor, random, INT32_MIN, INT32_MAX, 3),
    CELL_CODE(Actor, goal),
    FIELD_TICK(Actor, planned_at),
    CELL_CODE(Actor, waypoints),
};
const FieldTable ACTOR_FIELDS = FIELD_TABLE(Actor, ACTOR);

static const Field SHOT[] = {
    FIELD_STRUCT(Shot, body, BODY_FIELDS),
    FIELD(Shot, kind, 0, SHOT_KIND_COUNT - 1),
    FIELD(Shot, owner, -1, WORLD_MAX_PLAYERS - 1),
    FIELD_TICK(Shot, fired_at),
    FIELD(Shot, damage, 0, UINT16_MAX),
    FIELD(Shot, pierced, 0, WORLD_MAX_ACTORS),
};
static const FieldTable SHOT_FIELDS = FIELD_TABLE(Shot, SHOT);

static const Field CRUMBLE[] = {CELL_CODE(Crumble, cell), FIELD_TICK(Crumble, since)};
static const FieldTable CRUMBLE_FIELDS = FIELD_TABLE(Crumble, CRUMBLE);

static const Field HEADER[] = {
    FIELD_WIDE(WorldHeader, tick, 0, WORLD_MAX_TICKS, 4),
    FIELD(WorldHeader, mode, 0, MODE_COUNT - 1),
    FIELD_ANY(WorldHeader, seed),
    FIELD(WorldHeader, outcome, 0, OUTCOME_COUNT - 1),
    FIELD_COUNT(WorldHeader, loot),
    FIELD(WorldHeader, peak_party, 0, WORLD_MAX_PLAYERS),
    FIELD(WorldHeader, room, 0, LEVEL_MAX_ROOMS - 1),
    FIELD_TICK(WorldHeader, room_since),
    FIELD(WorldHeader, channels, 0, (2 << CHANNEL_MAX) - 1),
    FIELD(WorldHeader, actor_count, 0, WORLD_MAX_ACTORS),
    FIELD(WorldHeader, search_turn, 0, WORLD_MAX_ACTORS),
};
static const FieldTable HEADER_FIELDS = FIELD_TABLE(WorldHeader, HEADER);

static const Field WORLD[] = {
    FIELD_STRUCT(World, head, HEADER_FIELDS),
    FIELD_STRUCT(World, players, PLAYER_FIELDS),
    FIELD_STRUCT(World, ruins, RUINS_FIELDS),
    FIELD_STRUCT(World, chamber, CHAMBER_FIELDS),
    FIELD_ANY(World, taken),
    FIELD_ANY(World, opened),
    FIELD_ANY(World, awake),
    FIELD_ANY(World, searching),
    FIELD_ANY(World, flying),
    FIELD_STRUCT(World, crumbles, CRUMBLE_FIELDS),
    FIELD_STRUCT(World, shots, SHOT_FIELDS),
};
const FieldTable WORLD_FIELDS = {offsetof(World, actors), WORLD, COUNT_OF(WORLD)};
