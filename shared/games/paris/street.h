// What the files of Paris share. Only they include this.
#pragma once

#include "shared/games/paris/paris.h"
#include "shared/level/scenery.h"
#include "shared/search/solve.h"
#include "shared/sim/side.h"

enum {
    STOMP_SPEED = 1050, // upwards, off a head
    MAFIA_SHOT_SPEED = 900,
};

// For PARIS_GAME.
bool solve_race(const Level *level, const SolveDef *def, Solution *solution, Error *error);
CsvCell paris_csv_cell(int32_t number, Cell cell);

extern const Physique BAKER;

// Whether a player has just come down on the enemy's head; if so the player bounces and the enemy is stunned.
bool paris_stomped(Step *step, Actor *enemy);
void paris_stomp(Step *step, Player *player, Actor *enemy);

// Ends a race, unless the van or the don is still at large. `by` is what the player has reached.
void paris_finish(Step *step, Player *player, ObjectKind by, Vec at);

// For practice: each is put where it would be by now, if the player has joined beyond it.
void van_catch_up(Step *step, Actor *van, const Player *player);
void don_catch_up(Step *step, Actor *don, const Player *player);
// A tick of a crate or a barrel, and of the don's shockwave.
void cargo_fly(Step *step, Shot *shot);
void wave_fly(Step *step, Shot *wave);

// How far a dog goes from its home, in tiles.
enum { DOG_RANGE_X = 14, DOG_RANGE_Y = 9 };

// Where a dog could stand: this cell or the first under it. False over water, fire or a pit.
bool dog_ground_below(const Step *step, Cell *cell);
// The ticks that a dog takes from one cell to the next on its way.
int32_t dog_link_ticks(const Step *step, Cell from, Cell to);
// Whether that link is a step along the ground, level or sloping, and not a leap.
bool dog_walks(const Step *step, Cell from, Cell to);
// A* over walk, drop and jump links. Where `goal` is out of reach it leads to the nearest cell that is not.
// Gives how many of the first cells after `from` it wrote.
int32_t dog_find_way(const Step *step, Cell home, Cell from, Cell goal, Cell way[ACTOR_WAYPOINTS]);
