// The state machine of the enemies that walk, and the habits that they share.
//
//   IDLE -> CHASING -> WARNING -> ATTACKING -> CHASING, or MOVING (home) when they give up; STUNNED by a blow
//
// Actor.timer is the tick at which a stun or a rest ends.
#pragma once

#include "shared/games/ruins/raid.h"

typedef struct {
    // On each steering tick of the chase.
    void (*chase)(Step *step, Actor *enemy, const Player *prey);
    // On each tick of the attack. Gives false to end it early.
    bool (*attack)(Step *step, Actor *enemy);
} Habits;

#define HUNTER(think_function) \
    (&(const ActorClass){.size = ENEMY_FEET, .think = (think_function), .plan = enemy_plan})

// ---- hunters.c

void hunt(Step *step, Actor *enemy, const Habits *habits);
bool hunter_has_lane(const Step *step, const Actor *enemy, const Player *prey, Lane lane);
// Begins the warning, if it has rested and has the player in reach along a clear lane.
bool hunter_try_attack(Step *step, Actor *enemy, const Player *prey, Lane lane);
// Stays within its reach of the player, and no nearer than it must.
void hunter_hover(Step *step, Actor *enemy, const Player *prey);
// For one that attacks from afar, and so needs no path to a player across water.
void hunter_look_afar(Step *step, Actor *enemy);
// Habits.
void hunter_keep_distance(Step *step, Actor *enemy, const Player *prey);
bool hunter_lunge(Step *step, Actor *enemy);

// ---- melee.c

// The chase of those that fight hand to hand.
void hunter_surround(Step *step, Actor *enemy, const Player *prey);
