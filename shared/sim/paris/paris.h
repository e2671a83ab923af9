// The enemies of Paris, for its rules.
#pragma once

#include "shared/sim/side.h"

extern const ActorClass MAFIA_CLASS, CAR_CLASS, DOG_CLASS;

// Whether a player has just come down on the enemy's head; if so the player bounces and the enemy is stunned.
bool paris_stomped(Step *step, Actor *enemy);

// How far a dog goes from its home, in tiles.
enum { DOG_RANGE_X = 14, DOG_RANGE_Y = 9 };

// Where a dog could stand: this cell or the first under it. False over water, fire or a pit.
bool dog_ground_below(const Step *step, Cell *cell);
// The ticks that a dog takes from one cell to the next on its way.
int32_t dog_link_ticks(Cell from, Cell to);
// A* over walk, drop and jump links. Where `goal` is out of reach it leads to the nearest cell that is not.
// Gives how many of the first cells after `from` it wrote.
int32_t dog_find_way(const Step *step, Cell home, Cell from, Cell goal, Cell way[ACTOR_WAYPOINTS]);
