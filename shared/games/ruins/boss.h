// What the files of the bosses' rules share.
#pragma once

#include "shared/games/ruins/raid.h"

enum { MOVES_A_PHASE = 8, BEAT_TICKS = 16 };

static inline const MoveClass *move_of(const Actor *boss) {
    return &BOSS_MOVES[boss_move(boss)];
}

// ---- boss.c

// On to the next move of its phase, after a rest.
void boss_next_move(const Step *step, Actor *boss);
// Faces the player, and sets its velocity for the way that it keeps about them.
void boss_circle(Actor *boss, const Player *prey);
// Moves by its velocity, and hurts whom it touches.
void boss_tread(Step *step, Actor *boss);

// ---- boss_moves.c

// Each tick of ACTOR_ATTACKING, and of ACTOR_LEAPING.
void boss_attack(Step *step, Actor *boss);
void boss_charge(Step *step, Actor *boss);
// Each tick of a fight with the beast.
void beast_shake_roof(Step *step, Actor *beast);
