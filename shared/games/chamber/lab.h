// What the files of the Chamber's rules share. Only they include this.
#pragma once

#include "shared/games/chamber/query.h"
#include "shared/sim/side.h"

static inline const Level *room_of_set(const Level *set, int32_t index) {
    return set->room_count > 0 ? set->rooms[index] : set;
}

static inline bool lab_switch_waits(const World *world, const LevelObject *marker) {
    return marker->kind == OBJECT_SWITCH && (world->head.channels & 1 << marker->params[SWITCH_CHANNEL]) == 0;
}

// Those who are away count, so that stepping aside at a flag changes nothing.
static inline int32_t lab_party_size(const World *world) {
    int32_t size = 0;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) size += world->players[slot].seat != SEAT_EMPTY;
    return size;
}

// For asking the engine about a world that is not being stepped. Nothing may be changed through it.
static inline Step lab_glance(const World *world, const Level *room) {
    return (Step){.world = (World *)world, .level = room, .mode = &CHAMBER_MODE, .tick = world->head.tick};
}

static inline Vec lab_middle(const Step *step, const Actor *actor) {
    return (Vec){actor->body.x, actor->body.y - actor_size(step, actor).height / 2};
}

static inline Vec lab_heart(const Player *player) {
    return (Vec){player->body.x, player->body.y - side_size(player).height / 2};
}

static inline Vec lab_between(Vec from, Vec to) {
    return (Vec){to.x - from.x, to.y - from.y};
}

static inline Box lab_square(Vec at, Fixed radius) {
    return (Box){at.x - radius, at.y - radius, at.x + radius, at.y + radius};
}

static inline Xylo *xylo_of(const Step *step, const Player *player) {
    return &chamber_state(step->world)->xylos[player_slot(step, player)];
}

static inline void lab_score(Step *step, int32_t points) {
    chamber_state(step->world)->score =
        int_min(chamber_state(step->world)->score + points, CHAMBER_MAX_SCORE);
}

// ---- deal.c

typedef struct {
    int32_t room;
    bool reversed;
} Deal;

// The set's opening room of this number, from 1; or -1.
int32_t lab_opening_room(const Level *set, int32_t number);
// The room for chamber_round(). It follows from the seed, the rooms before and whether there is company,
// never from how they were played. `dock` is where the last flag stood, or NULL in the first round.
Deal lab_deal(const World *world, const Level *set, const Cell *dock);

// ---- xylo.c

void xylo_join(Step *step, Player *player, const Loadout *loadout);
void xylo_play(Step *step, Player *player, Controls before);
// The part of its tick that moves it. Gives whether it is still active.
bool xylo_move(Step *step, Player *player, Controls before);
bool xylo_has_fallen_out(const Step *step, const Player *player);
// Brings a seat, taken or not, into the room that has just been entered. The fallen return.
void xylo_enter(Step *step, Player *player);
// A blow from `by` to every player in the box. Gives whether there was one.
bool lab_strike(Step *step, Box box, ObjectKind by);

// ---- gifts.c

// Draws the player's offers, once the room's jars are open.
void gifts_draw(Step *step, const Player *player);
// Gives whether the player stands at a gift on offer. With `take`, it is taken.
bool gifts_reach(Step *step, Player *player, bool take);

// ---- arms.c

enum { XYLO_MUZZLE_HEIGHT = PX(6), XYLO_SHOT_SPEED = PX(6), XYLO_SHOT_TICKS = 30 };

// The gun and the moons.
void arms_use(Step *step, Player *player);
// `count` of its shots, in all directions.
void arms_scatter(Step *step, int32_t slot, Vec from, int32_t count, int32_t damage_percent);
// Gives whether the player has come down on the monster, in boots.
bool arms_stomp(Step *step, Player *player, Actor *monster);
void arms_fly(Step *step, Shot *shot);

// ---- attacks.c

// An attack warns, strikes, and leaves the attacker stunned. The rounds shorten the first and the last.
typedef struct {
    int32_t warn_ticks, strike_ticks, rest_ticks;
    void (*foresee)(const Step *step, const Actor *actor, Omen *omen);
    ShotKind shot; // that takes each path; without one the attacker takes the first
    bool (*carry)(Step *step,
                  Actor *actor); // moves it as it strikes, and gives whether that is over; or NULL
} LabAttack;

// Begins the creature's next attack, at `prey` if that is not NULL.
void lab_warn(Step *step, Actor *actor, const Player *prey);
// For a creature that is warning, attacking or stunned.
void lab_attack(Step *step, Actor *actor);
// For an omen: a path from the attacker's middle.
void omen_add_path(const Step *step, const Actor *actor, Omen *omen, Vec speed);
// The place that the attacker chose as it warned.
Vec lab_mark(const Step *step, const Actor *actor);
// How far it is to a wall from a point, along one axis, up to `most`.
Fixed lab_clearance(const Step *step, Vec from, Cell way, Fixed most);
// A jump at the mark, and a run along the floor: to foresee, and to carry.
void lab_foresee_leap(const Step *step, const Actor *actor, Omen *omen, Fixed speed, Fixed reach);
bool lab_leap(Step *step, Actor *actor);
bool lab_charge(Step *step, Actor *actor);
// Where a creature's shot hurts.
Box lab_shot_box(const Shot *shot);
void lab_shot_fly(Step *step, Shot *shot);

// ---- creatures.c

enum { CREATURE_MAX_ATTACKS = 6 };

// A hazard, a monster or a boss. In its Actor, `phase` counts its attacks and `timer` is when a chill ends.
typedef struct {
    ActorClass actor; // first, so that an ObjectClass leads here
    CreatureSort sort;
    bool falls;
    void (*roam)(Step *step, Actor *actor);                               // between attacks
    const LabAttack *attacks[CREATURE_MAX_ATTACKS];                       // made in turn
    bool (*guards)(const World *world, const Actor *actor, int32_t side); // may be NULL
    ObjectKind brood;                                                     // two hatch from it...
    int32_t broods; // ...as it dies if this is 1, and otherwise as it loses each such part of its health
} Creature;

#define CREATURE_CLASS(name_, help_, plain, ...)                                                        \
    {                                                                                                   \
        name_, ROLE_ENEMY,                                                                              \
            .help = help_, .plain_params = plain,                                                       \
            .params = {FACING_PARAM, {"round", 1, 99, 1, "the first round in which it appears", NULL}}, \
            .actor = &(const Creature){__VA_ARGS__}.actor                                               \
    }
#define CREATURE_BODY(half_width_px, height_px, health) \
    .actor = {{PX(half_width_px), PX(height_px)}, health, creature_think, NULL}

// Of a kind that has a sort.
const Creature *creature_of(ObjectKind kind);
void creature_think(Step *step, Actor *actor);
// Fits the new room's creatures to the wing, the round and the party.
void creatures_enter(Step *step);
// Gives false if the blow glanced off. `side` is as for chamber_guards().
bool creature_hit(Step *step, Actor *monster, int32_t slot, int32_t damage, int32_t side);
// As the rounds, and a boss's wounds, quicken it.
Fixed creature_speed(const Step *step, const Actor *actor, Fixed speed);
int32_t creature_ticks(const Step *step, const Actor *actor, int32_t ticks);
// The nearest player, if within `range` and in plain sight.
const Player *creature_prey(const Step *step, const Actor *actor, Fixed range);
void creature_face(Actor *actor, Fixed x);
// A shield, which is lowered while its bearer is stunned.
bool creature_guards_front(const World *world, const Actor *actor, int32_t side);

// ---- pairs.c

void plates_tend(Step *step);
