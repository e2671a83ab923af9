// What the files of the Chamber's rules share. Only they include this.
#pragma once

#include "shared/games/chamber/query.h"
#include "shared/sim/side.h"

static inline const Level *room_of_set(const Level *set, int32_t index) {
    return set->room_count > 0 ? set->rooms[index] : set;
}

static inline bool is_monster(const Actor *actor) {
    return actor->state != ACTOR_GONE && actor->kind != OBJECT_PLATFORM;
}

static inline Xylo *xylo_of(const Step *step, const Player *player) {
    return &chamber_state(step->world)->xylos[player_slot(step, player)];
}

static inline void lab_score(Step *step, int32_t points) {
    chamber_state(step->world)->score =
        int_min(chamber_state(step->world)->score + points, CHAMBER_MAX_SCORE);
}

// ---- query.c

// How many of this gift count.
int32_t xylo_gifts(const Xylo *xylo, Gift gift);

// ---- deal.c

typedef struct {
    int32_t room;
    bool reversed;
} Deal;

// The room for chamber_round(). It follows from the seed and the rooms before, never from how they were
// played. `dock` is where the last flag stood, or NULL in the first round.
Deal lab_deal(const World *world, const Level *set, const Cell *dock);

// ---- xylo.c

void xylo_join(Step *step, Player *player, const Loadout *loadout);
void xylo_play(Step *step, Player *player, Controls before);
// Brings a seat, taken or not, into the room that has just been entered. The fallen return.
void xylo_enter(Step *step, Player *player);

// ---- monsters.c

// What a bite or a fall costs in this round.
int32_t lab_harm(const World *world);
// Fits the new room's monsters to the round.
void monsters_enter(Step *step);
void monster_hit(Step *step, Actor *monster, const Shot *shot);
