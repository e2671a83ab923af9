// Questions about a Chamber's rooms and world, for the rules, the view and the solver alike.
#pragma once

#include "shared/games/chamber/chamber.h"

// A room's `room` marker. A room without one is an easy battle, played one way.
typedef struct {
    RoomKind kind;
    int32_t rank;
    bool both_ways;
} RoomLabel;

RoomLabel chamber_label(const Level *room);
// Where a round in this room begins, and where its flag stands. A round begins nowhere else.
Cell chamber_entry(const Level *room, bool reversed);
Cell chamber_exit(const Level *room, bool reversed);
// The room that was in play before this one, or NULL in the first round.
const Level *chamber_last_room(const World *world, const Level *set);

// The round in play, from 1.
int32_t chamber_round(const World *world);

static inline bool chamber_sliding(const World *world) {
    return world->head.tick < world->head.room_since;
}

// What is left to do before the flag appears.
typedef struct {
    int32_t switches, monsters;
    int32_t choosers; // players yet to take a gift
} RoomTasks;

RoomTasks chamber_tasks(const World *world, const Level *room);

int32_t xylo_max_health(const Xylo *xylo);
// Whether the player in `slot` may take it now: not a second gift, nor one that would do nothing.
bool chamber_gift_offered(const World *world, int32_t slot, Gift gift);
// The gift on offer in the cell where that player is, or NULL.
const LevelObject *chamber_gift_at(const World *world, const Level *room, int32_t slot);
// Where a shot would go: -1, 0 or 1 on each axis.
Vec xylo_aim(const Player *player);
