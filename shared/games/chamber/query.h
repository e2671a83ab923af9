// Questions about a Chamber's rooms and world, for the rules, the view and the solver alike.
#pragma once

#include "shared/games/chamber/chamber.h"
#include "shared/sim/step.h"

// A room's `room` marker. A room without one is an easy battle, played one way.
typedef struct {
    RoomKind kind;
    int32_t rank;
    bool both_ways;
    Wing wing; // the only one in which it is dealt
} RoomLabel;

RoomLabel chamber_label(const Level *room);
// Where a round in this room begins, and where its flag stands. A round begins nowhere else.
Cell chamber_entry(const Level *room, bool reversed);
Cell chamber_exit(const Level *room, bool reversed);
// The room that was in play before this one, or NULL in the first round.
const Level *chamber_last_room(const World *world, const Level *set);

// The round in play, from 1. The opening rooms are no rounds, and are played as the first would be.
int32_t chamber_round(const World *world);
// After the escape the wings come round again.
Wing chamber_wing_of_round(int32_t round);
// The room's own, if it has one.
Wing chamber_wing(const World *world, const Level *room);

static inline bool chamber_sliding(const World *world) {
    return world->head.tick < world->head.room_since;
}

// What is left to do before the flag appears.
typedef struct {
    int32_t switches, monsters;
    int32_t choosers; // players yet to take a gift
} RoomTasks;

RoomTasks chamber_tasks(const World *world, const Level *room);

// The surface of the ink that rises in an escape. In any other room it is far under the floor.
Fixed chamber_flood(const World *world, const Level *room);
// In a room for two the switches are plates, and all of a channel's must be down at once.
bool chamber_plate_down(const World *world, const Level *room, const LevelObject *plate);
// Whether plates stay down by themselves, as there is no help to be had.
bool chamber_plates_stick(const World *world, const Level *room);
// Whether the player in `slot` stands at this jar, plate or hatchway.
bool chamber_stands_at(const World *world, int32_t slot, const LevelObject *marker);

// ---- gifts.c

extern const char *const GIFT_NAMES[GIFT_COUNT];

// How many of this gift count.
int32_t xylo_gifts(const Xylo *xylo, Gift gift);
int32_t xylo_max_health(const Xylo *xylo);
int32_t xylo_reload_ticks(const Xylo *xylo);
// How many times over its blows count just now, beyond once: one for each Speed, while it is at a run.
int32_t xylo_rush(const World *world, int32_t slot);
bool xylo_has_shell(const World *world, int32_t slot);
// Where its moon of this number is, from its feet.
Vec xylo_moon(int32_t tick, int32_t number);
// Whether the player in `slot` may take it now: not a second gift, nor one that would do nothing.
bool chamber_gift_offered(const World *world, int32_t slot, Gift gift);
// What a jar holds for that player, or GIFT_NONE. While a boss lives, all are empty.
Gift chamber_gift_in(const World *world, const Level *room, int32_t slot, const LevelObject *jar);
// The same, if it may be taken now.
Gift chamber_offer_in(const World *world, const Level *room, int32_t slot, const LevelObject *jar);

// ---- creatures.c and attacks.c

typedef enum { SORT_NONE, SORT_HAZARD, SORT_MONSTER, SORT_BOSS } CreatureSort;

CreatureSort chamber_sort(ObjectKind kind);

// It bites, and can be shot.
static inline bool chamber_is_monster(const Actor *actor) {
    return actor->state != ACTOR_GONE && chamber_sort(actor->kind) >= SORT_MONSTER;
}

// Whether a shot that travels to this side (-1, 1, or 0 for straight up or down) would glance off.
bool chamber_guards(const World *world, const Actor *monster, int32_t side);
bool chamber_chilled(const World *world, const Actor *monster);

enum { OMEN_ZONES = 8, OMEN_PATHS = 12 };

// What an attack will do. The rules carry out the same omen that the view draws as its warning.
typedef struct {
    int32_t zone_count, path_count;
    Box zones[OMEN_ZONES];  // hurt for as long as the attack lasts
    Body paths[OMEN_PATHS]; // of the shots that it looses, or of the attacker's own middle
    Fixed gravity;
    int32_t path_ticks;
    int32_t percent; // of the warning that has passed
} Omen;

// Empty unless the actor is warning or attacking.
Omen chamber_omen(const World *world, const Level *room, const Actor *actor);
// The speed downwards, a tick later.
Fixed chamber_fall(Fixed vy, Fixed gravity);

// ---- xylo.c

// Where a shot would go: -1, 0 or 1 on each axis.
Vec xylo_aim(const Player *player);
