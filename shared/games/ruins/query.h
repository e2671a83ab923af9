// Questions about a raid that the rules, the HUD and the pilot all ask. Nothing here changes a world.
#pragma once

#include "shared/games/ruins/ruins.h"

// What a boss warns of in ACTOR_WARNING, and then does.
typedef enum {
    BOSS_ROAR, // a new phase begins
    BEAST_HURL,
    BEAST_FAN,
    BEAST_RING,
    BEAST_CHARGE,
    BEAST_SUMMON,
    BEAST_SHARDFALL,
    WARDEN_SLAM,
    WARDEN_STOMP,
    WARDEN_GAZE,
    WARDEN_VOLLEY,
    WARDEN_MORTAR,
    WARDEN_RUSH,
    WARDEN_GUARDS,
    MATRIARCH_SPIT,
    MATRIARCH_SPRAY,
    MATRIARCH_POUNCE,
    MATRIARCH_CLUTCH,
    MATRIARCH_DROP, // it always follows a clutch
    BOSS_MOVE_COUNT
} BossMove;

typedef enum {
    MOVE_ROAR,
    MOVE_HURL,   // a shot at each player in each beat
    MOVE_LOB,    // the same, with shots that come down on a spot
    MOVE_FAN,    // see enemy_fan()
    MOVE_CHARGE, // along its aim, in ACTOR_LEAPING
    MOVE_SUMMON,
    MOVE_SLAM,   // see enemy_blast()
    MOVE_GAZE,   // see warden_beams()
    MOVE_CLUTCH, // it summons eggs, and waits on the roof until they are smashed or ripe
} MoveShape;

enum { ATTACK_BEATS = 3, EGG_TICKS = 7 * TICKS_PER_SECOND };

typedef struct {
    MoveShape shape;
    Fixed reach; // it begins from this near
    int32_t warning_ticks, attack_ticks;
    int32_t dazed_ticks; // after a slam, a charge that meets a wall, or a clutch that is smashed
    ShotKind shot;
    Fixed speed;
    int32_t shots[ATTACK_BEATS], apart,
        twist;          // of a fan: how many, the angle between, and its turn in a beat
    Fixed blast, ahead; // a slam's radius, and how far along its aim it lands
    ObjectKind young;
    int32_t brood; // for one player
} MoveClass;

extern const MoveClass BOSS_MOVES[BOSS_MOVE_COUNT];

// From 0 to BOSS_PHASES - 1.
int32_t boss_phase(const Actor *boss);
BossMove boss_move(const Actor *boss);
// How many of its young the present move brings.
int32_t boss_summons(const World *world, const Actor *boss);
// Out of reach, on the roof.
bool boss_is_aloft(const Actor *boss);

// `kind` is any class of the Ruins.
static inline bool enemy_is_boss(ObjectKind kind) {
    return ENEMIES[kind].rank == RANK_BOSS;
}

// A keg or a trap: an actor, but nothing that a room must be cleared of.
static inline bool enemy_is_hazard(ObjectKind kind) {
    return ENEMIES[kind].rank == RANK_HAZARD;
}

// Whether a weapon can touch it. Shots pass a trap, what is under the ground or on the roof, and an egg that
// has yet to come to rest, or one volley would smash a whole clutch.
static inline bool enemy_is_exposed(const Actor *enemy) {
    if (enemy->kind == OBJECT_BURROWER) return enemy->state == ACTOR_IDLE || enemy->state > ACTOR_WARNING;
    if (enemy->kind == OBJECT_EGG) return enemy->body.vx == 0 && enemy->body.vy == 0;
    return enemy->kind == OBJECT_MATRIARCH ? !boss_is_aloft(enemy) : enemy->kind != OBJECT_TRAP;
}

// Its class's figures, with what Actor.elite and Actor.depth add.
int32_t enemy_max_health(const Actor *enemy);
int32_t enemy_damage(const Actor *enemy);
int32_t enemy_rest_ticks(const Actor *enemy);
// Whether its armour is turned to a blow that comes from this angle.
bool enemy_guards(const Actor *enemy, int32_t from);
// Whether `healer` is one, and has the other in its care.
bool healer_tends(const World *world, const Level *level, const Actor *healer, const Actor *enemy);

// It can be cut down.
static inline bool shot_is_spit(const Shot *shot) {
    return shot->kind == SHOT_SPIT || shot->kind == SHOT_VENOM;
}

// A circle that is about to be struck. It hurts a raider whose middle is inside.
typedef struct {
    Vec at;
    Fixed radius; // 0 where there is none
    int32_t ticks_left, ticks;
} Blast;

enum { BOMB_FLIGHT_TICKS = 30 };

// What an enemy warns of or is striking, and what a shot will end in.
Blast enemy_blast(const Actor *enemy, int32_t tick);
Blast shot_blast(const Shot *shot, int32_t tick);

// Whether the level has a boss.
bool ruins_is_arena(const Level *level);
// The boss, or NULL where there is none or it is gone.
const Actor *ruins_boss(const World *world);
// How long the enemy's present warning lasts in all.
int32_t enemy_warning_ticks(const Actor *enemy);

// Shots that leave together, spread evenly about `middle`.
typedef struct {
    int32_t middle, count, apart;
} Fan;

static inline int32_t fan_angle(Fan fan, int32_t shot) {
    return fan.middle + (2 * shot - fan.count + 1) * fan.apart / 2;
}

// What the attack that an enemy warns of, or is making, fires along its aim in each of its beats. Often
// nothing.
Fan enemy_fan(const Actor *enemy, int32_t beat);
// How far that attack carries its shots or its body, if no wall is in the way.
Fixed enemy_attack_length(const Actor *enemy);

enum { BEAM_LENGTH = 14 * TILE, BEAM_RADIUS = PX(2) };

// The beams that an enemy warns of or is sweeping; only the warden has any. Walls stop them.
Fan warden_beams(const Actor *enemy);
// The angle that they turn in a tick.
int32_t warden_sweep(const Actor *warden);

// It is after nobody: at its post, or on its way back there.
static inline bool enemy_at_rest(const Actor *enemy) {
    return enemy->state == ACTOR_IDLE || enemy->state == ACTOR_MOVING;
}

// The crystals that open the least demanding chest; 0 where there is no chest.
int32_t ruins_crystals_needed(const Level *level);
// The players who are attending, downed or not; at least 1.
int32_t ruins_party(const World *world);

// Where the direction buttons lead, at a speed that is the same on a diagonal.
Vec raider_velocity(int32_t buttons, Fixed speed);

// Where a raider would end who walked by `by`, which is less than a tile.
Vec raider_walked(const World *world, const Level *level, Vec from, Vec by);

typedef enum { LANE_FEET, LANE_SHOTS } Lane; // water stops only feet

bool ruins_cell_open(const World *world, const Level *level, Cell cell, Lane lane);
// Whether a square can slide along the straight line without touching a wall.
bool ruins_lane_clear(const World *world, const Level *level, Vec from, Vec to, Fixed radius, Lane lane);

static inline Vec vec_between(Vec from, Vec to) {
    return (Vec){to.x - from.x, to.y - from.y};
}

static inline Vec vec_plus(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline int64_t vec_dot(Vec a, Vec b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline bool vec_within(Vec v, Fixed length) {
    return vec_dot(v, v) <= (int64_t)length * length;
}

// From a point to the nearest point of the line that begins at `start` and runs for `span`.
static inline Vec vec_to_segment(Vec point, Vec start, Vec span) {
    Vec offset = vec_between(point, start);
    int64_t whole = vec_dot(span, span), along = -vec_dot(offset, span);
    if (along <= 0) return offset;
    if (along >= whole) return vec_plus(offset, span);
    return vec_plus(offset, (Vec){(Fixed)(span.x * along / whole), (Fixed)(span.y * along / whole)});
}

static inline Vec body_offset(const Body *from, const Body *to) {
    return (Vec){to->x - from->x, to->y - from->y};
}

static inline bool bodies_within(const Body *a, const Body *b, Fixed distance) {
    return vec_within(body_offset(a, b), distance);
}

// The shorter turn from one angle to another: positive is clockwise.
static inline int32_t angle_between(int32_t from, int32_t to) {
    return (int32_t)(((uint32_t)to - (uint32_t)from + ANGLE_TURN / 2) % ANGLE_TURN) - ANGLE_TURN / 2;
}
