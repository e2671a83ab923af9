// The side view's one movement routine, for every player, and the footing that its enemies share.
#pragma once

#include "shared/sim/step.h"

enum {
    SIDE_GRAVITY = 128,      // Fixed a tick, each tick
    SIDE_MAX_FALL = 1365,    // 20 tiles a second
    SIDE_RUN_SPEED = 683,    // 10 tiles a second
    SIDE_JUMP_SPEED = 800,   // held for JUMP_HOLD_TICKS, it clears three tiles
    SIDE_DRIFT_FRICTION = 6, // on the speed kept from a platform or belt
    SIDE_STANDING_HEIGHT = PX(14),
    COYOTE_TICKS = 6,
    JUMP_BUFFER_TICKS = 6,
    JUMP_HOLD_TICKS = 12,
};

typedef struct {
    Fixed walk_speed, run_speed; // without and with BUTTON_RUN
    Fixed jump_speed;
    bool clings; // to walls, with BUTTON_GRAB
    // A game's own moves, or NULL. It gives whether it has moved the player for this tick. Speed that they
    // leave above a run's wears off slowly.
    bool (*moves)(Step *step, Player *player, Controls before);
} Physique;

typedef struct {
    bool stands, met_wall;
} Travel;

// -1, 0 or 1, by which of two opposite buttons is held.
static inline int32_t side_way_held(const Player *player, Button less, Button more) {
    int32_t buttons = player->controls.buttons;
    return ((buttons & (int32_t)more) != 0) - ((buttons & (int32_t)less) != 0);
}

// ---- side_move.c

void side_move(Step *step, Player *player, Controls before, const Physique *physique);
Size side_size(const Player *player);
// What walls stop. Among slopes a duck takes the room of standing, as there may be no way down to make it.
Size side_bulk(const Step *step, const Player *player);
// What can be hit. It is lower than side_size() in a slide or a roll.
Box side_box(const Step *step, const Player *player);
// Moves the body by its velocity, and lands it. An awning makes it PLAYER_JUMPING.
Travel side_travel(Step *step, Player *player, bool grounded);
bool side_in_draught(const Step *step, const Body *body);
// Off the ground, a ladder or a wall, at `speed` upwards for as long as the button is held.
void side_jump(Step *step, Player *player, Fixed speed);
// As off an awning or an enemy's head.
void side_bounce(Step *step, Player *player, Fixed speed, int32_t off);

// ---- side_climb.c and side_wall.c: each gives whether it has moved the player for this tick

bool side_climb_ladder(Step *step, Player *player, const Physique *physique);
bool side_climb_wall(Step *step, Player *player, const Physique *physique);
// Whether the player reaches for a ladder that is there.
bool side_takes_ladder(const Step *step, const Player *player);

// ---- side_harm.c

// All of a living player's tick but its mode's own rules: the move, and what fire, water and pits do. A
// player who is away only rides. Gives whether the player is still active.
bool side_live(Step *step, Player *player, Controls before, const Physique *physique);
// Throws the player towards `side`, -1 or 1. Gives false for one who is safe.
bool side_hurt(Step *step, Player *player, int32_t damage, int32_t side, int32_t by);
void side_kill(Step *step, Player *player, EventKind how, int32_t by);

// ---- side_ground.c

// Whether feet can rest on top of this cell now.
bool side_is_floor(const Step *step, int32_t x, int32_t y);
// What the body stands on, by preference what is under its middle; TERRAIN_EMPTY in the air.
Terrain side_footing(const Step *step, const Body *body, Size size);
// As body_move_y(), and ledges stop a fall.
bool side_move_y(const Step *step, Body *body, Size size, Fixed by);
// Keeps a body that has just gone `across` on the slope that it is going down.
void side_follow_slope(const Step *step, Body *body, Size size, Fixed across, bool was_on_slope);
// 1 + the platform whose top the feet have met since they were at `from_y`, or 0.
int32_t side_platform_met(const Step *step, const Player *player, Fixed from_y);
// Moves a player with the platform or belt under them.
void side_carry(const Step *step, Player *player);
// Sets off the crumbling ledges under a body.
void side_tread(Step *step, const Body *body, Size size);
void side_mend_crumbles(Step *step);
// Lets an enemy fall. Gives whether it stands; one that has left the level is removed.
bool side_actor_fall(Step *step, Actor *actor);
// Walks an enemy the way that it faces. At a wall, a slope or a ledge's end it stays, and this gives false.
bool side_actor_walk(const Step *step, Actor *actor, Fixed speed);
