// The fields of a world, and its hashes.
#include "shared/sim/fields.h"
#include "shared/sim/step.h"

#define POSITION(id, Type, member) FIELD_WIDE(id, Type, member, -FIELD_MAX_POSITION, FIELD_MAX_POSITION, 11)
#define SPEED(id, Type, member) FIELD_WIDE(id, Type, member, -FIELD_MAX_SPEED, FIELD_MAX_SPEED, 8)
#define CELL_CODE(id, Type, member) FIELD_WIDE(id, Type, member, 0, LEVEL_MAX_CELLS, 8)
#define SHORT_TIMER(id, Type, member) FIELD(id, Type, member, 0, 255)

static const Field LOADOUT[] = {
    FIELD(0, Loadout, character, 0, CHARACTER_COUNT - 1),
    FIELD(1, Loadout, experience, 0, LOADOUT_MAX),
    FIELD(2, Loadout, weapons, 0, LOADOUT_MAX),
    FIELD(3, Loadout, ammo, 0, LOADOUT_MAX),
    FIELD(4, Loadout, hearts, 0, LOADOUT_MAX),
    FIELD(5, Loadout, crystals, 0, LOADOUT_MAX),
    FIELD(6, Loadout, clears, 0, LOADOUT_MAX),
    FIELD(7, Loadout, victories, 0, LOADOUT_MAX),
    FIELD(160, Loadout, unlocks, 0, LOADOUT_MAX),
};
const FieldTable LOADOUT_FIELDS = FIELD_ROW(Loadout, LOADOUT, 8);

static const Field BODY[] = {POSITION(0, Body, x), POSITION(1, Body, y), SPEED(2, Body, vx),
                             SPEED(3, Body, vy)};
const FieldTable BODY_FIELDS = FIELD_ROW(Body, BODY, 4);

static const Field CONTROLS[] = {
    FIELD_WIDE(0, Controls, buttons, 0, BUTTON_ALL, 3),
    FIELD_WIDE(1, Controls, aim, 0, ANGLE_TURN - 1, 6),
    FIELD(2, Controls, action, 0, ACTION_LIMIT - 1),
};
static const FieldTable CONTROLS_FIELDS = FIELD_ROW(Controls, CONTROLS, 3);

static const Field INPUT[] = {FIELD_STRUCT(0, Input, controls, CONTROLS_FIELDS),
                              FIELD(3, Input, seat, 0, SEAT_COUNT - 1),
                              FIELD_STRUCT(4, Input, loadout, LOADOUT_FIELDS)};
static const FieldTable INPUT_FIELDS = FIELD_TABLE(Input, INPUT, 12);

static const Field LIFT[] = {SPEED(0, Vec, x), SPEED(1, Vec, y)};
static const FieldTable LIFT_FIELDS = FIELD_ROW(Vec, LIFT, 2);

static const Field PLAYER[] = {
    FIELD_STRUCT(0, Player, body, BODY_FIELDS),
    FIELD_STRUCT(4, Player, controls, CONTROLS_FIELDS),
    FIELD(7, Player, seat, 0, SEAT_COUNT - 1),
    FIELD(8, Player, character, 0, CHARACTER_COUNT - 1),
    FIELD(9, Player, state, 0, PLAYER_STATE_COUNT - 1),
    FIELD_TICK(10, Player, state_since),
    FIELD(11, Player, facing, -1, 1),
    FIELD(12, Player, health, 0, UINT16_MAX),
    FIELD_TICK(13, Player, safe_until),
    FIELD_TICK(14, Player, reload_until),
    SHORT_TIMER(15, Player, coyote_ticks),
    SHORT_TIMER(16, Player, buffer_ticks),
    SHORT_TIMER(17, Player, rise_ticks),
    SHORT_TIMER(18, Player, shoved_ticks),
    FIELD(19, Player, riding, 0, WORLD_MAX_ACTORS),
    FIELD_STRUCT(20, Player, lift, LIFT_FIELDS),
    FIELD(22, Player, checkpoint, 0, LEVEL_MAX_MARKERS),
    FIELD_COUNT(23, Player, loot),
    FIELD_COUNT(24, Player, kills),
    FIELD_COUNT(25, Player, jumps),
    FIELD_COUNT(26, Player, shots),
    FIELD_COUNT(27, Player, wounds),
    FIELD_WIDE(28, Player, dive_height, DIVE_SPOILED, DIVE_MAX_HEIGHT, 11),
    SPEED(29, Player, kept_speed),
};
static const FieldTable PLAYER_FIELDS = FIELD_ROW(Player, PLAYER, 28);

static const Field ACTOR[] = {
    FIELD_STRUCT(0, Actor, body, BODY_FIELDS),
    FIELD(4, Actor, state, 0, ACTOR_STATE_COUNT - 1),
    FIELD_TICK(5, Actor, state_since),
    FIELD(6, Actor, kind, 0, OBJECT_LIMIT - 1),
    FIELD(7, Actor, origin, 0, WORLD_MAX_ACTORS - 1),
    FIELD(8, Actor, facing, -1, 1),
    FIELD_WIDE(9, Actor, aim, 0, ANGLE_TURN - 1, 6),
    FIELD(10, Actor, health, 0, UINT16_MAX),
    FIELD_TICK(11, Actor, hurt_at),
    FIELD(12, Actor, target, 0, WORLD_MAX_PLAYERS),
    FIELD_WIDE(13, Actor, timer, 0, FIELD_MAX_COUNT, 3),
    FIELD_COUNT(14, Actor, phase),
    FIELD_COUNT(15, Actor, acts),
    FIELD_WIDE(16, Actor, random, INT32_MIN, INT32_MAX, 3),
    CELL_CODE(17, Actor, goal),
    FIELD_TICK(18, Actor, planned_at),
    CELL_CODE(19, Actor, waypoints),
    FIELD(120, Actor, elite, 0, 1),
    FIELD(121, Actor, depth, 0, PARAM_MAX),
};
const FieldTable ACTOR_FIELDS = FIELD_ROW(Actor, ACTOR, 23);

static const Field SHOT[] = {
    FIELD_STRUCT(0, Shot, body, BODY_FIELDS),
    FIELD(4, Shot, kind, 0, SHOT_LIMIT - 1),
    FIELD(5, Shot, owner, -1, WORLD_MAX_PLAYERS - 1),
    FIELD_TICK(6, Shot, fired_at),
    FIELD(7, Shot, damage, 0, UINT16_MAX),
    FIELD(8, Shot, pierced, 0, WORLD_MAX_ACTORS),
};
static const FieldTable SHOT_FIELDS = FIELD_ROW(Shot, SHOT, 9);

static const Field CRUMBLE[] = {CELL_CODE(0, Crumble, cell), FIELD_TICK(1, Crumble, since)};
static const FieldTable CRUMBLE_FIELDS = FIELD_ROW(Crumble, CRUMBLE, 2);

static const Field HEADER[] = {
    FIELD_WIDE(0, WorldHeader, tick, 0, WORLD_MAX_TICKS, 4),
    FIELD(1, WorldHeader, mode, 0, MODE_LIMIT - 1),
    FIELD_ANY(2, WorldHeader, seed),
    FIELD(3, WorldHeader, outcome, 0, OUTCOME_COUNT - 1),
    FIELD_COUNT(4, WorldHeader, loot),
    FIELD(5, WorldHeader, peak_party, 0, WORLD_MAX_PLAYERS),
    FIELD(6, WorldHeader, room, 0, LEVEL_MAX_ROOMS - 1),
    FIELD_TICK(7, WorldHeader, room_since),
    FIELD(8, WorldHeader, channels, 0, (2 << CHANNEL_MAX) - 1),
    FIELD(9, WorldHeader, actor_count, 0, WORLD_MAX_ACTORS),
    FIELD(10, WorldHeader, search_turn, 0, WORLD_MAX_ACTORS),
};
static const FieldTable HEADER_FIELDS = FIELD_ROW(WorldHeader, HEADER, 11);

static const Field WORLD[] = {
    FIELD_STRUCT(0, World, head, HEADER_FIELDS),
    FIELD_STRUCT(11, World, players, PLAYER_FIELDS),
    FIELD_ANY(235, World, taken),
    FIELD_ANY(363, World, opened),
    FIELD_ANY(379, World, awake),
    FIELD_ANY(393, World, searching),
    FIELD_ANY(407, World, flying),
    FIELD_STRUCT(411, World, crumbles, CRUMBLE_FIELDS),
    FIELD_STRUCT(475, World, shots, SHOT_FIELDS),
};
const FieldTable WORLD_FIELDS = {offsetof(World, state), WORLD, COUNT_OF(WORLD), 1627, false};

const FieldTable NO_FIELDS = {.fields = WORLD};

// The mode's own state is hashed between these two parts of that table.
static const FieldTable BEFORE_STATE = {0, WORLD, 2, 235, false},
                        AFTER_STATE = {0, WORLD + 2, COUNT_OF(WORLD) - 2, 1627, false};

uint64_t world_hash(const World *world) {
    uint64_t hash = fields_hash(0, &BEFORE_STATE, world);
    hash = fields_hash(hash, MODES[world->head.mode]->rules->state, world->state);
    hash = fields_hash(hash, &AFTER_STATE, world);
    for (int32_t i = 0; i < world->head.actor_count; i++)
        hash = fields_hash(hash, &ACTOR_FIELDS, &world->actors[i]);
    return hash;
}

uint64_t world_hash_seats(const World *world, const Input *inputs) {
    int32_t seats = mode_seats(MODES[world->head.mode]);
    uint64_t hash = fields_hash(0, &HEADER_FIELDS, &world->head);
    for (int32_t slot = 0; slot < seats; slot++)
        hash = fields_hash(hash, &PLAYER_FIELDS, &world->players[slot]);
    for (int32_t slot = 0; slot < seats; slot++) hash = fields_hash(hash, &INPUT_FIELDS, &inputs[slot]);
    return hash;
}
