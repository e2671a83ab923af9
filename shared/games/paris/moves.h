// The moves that BUTTON_SLIDE begins, which earn speed and keep it: docs/paris.md, "Moving".
#pragma once

#include "shared/sim/side.h"

// Speeds are Fixed a tick (683 is 10 tiles a second), and accelerations Fixed a tick, each tick.
enum {
    TOP_SPEED = 1536, // no move passes it; a chain on the flat settles near twice SIDE_RUN_SPEED

    SLIDE_SPEED = 960, // a slide adds the difference from a run, but never to go past this
    SLIDE_GRACE_TICKS = 6,
    SKID_FRICTION = 30, // of a slide or a roll, once its grace is over
    SLIDE_END_SPEED = 120,
    SLOPE_PULL = 26,        // on a slide, at 45 degrees
    BRAKE = 56,             // holding the other way
    BRAKE_RISE_SPEED = 330, // it does nothing in a faster rise, so a kick cannot return to its wall

    LEAP_SPEED = 660, // upwards: a tile and a half high, and 38 ticks long
    LEAP_GRAVITY = 35,
    LEAP_STEEP_GRAVITY = 96, // while it goes up or down faster than LEAP_SPEED
    LEAP_MAX_SPEED = 1700,   // upwards, off a slope
    LEAP_DRAG = 3,
    LEAP_LATE_TICKS = 4,    // Slide this long after Jump still makes a leap
    LEAP_LATE_SPEED = 48,   // less for each of those ticks, so that it peaks no higher
    CHAIN_BUFFER_TICKS = 9, // of Jump, in a leap or a dive

    DIVE_READY_TICKS = 10, // a dive sooner after leaving the ground is spoiled
    DIVE_SPEED = 512,      // downwards
    DIVE_GRAVITY = 96,
    DIVE_MAX_FALL = 1920,
    DIVE_LEAST_HEIGHT = PX(12), // a lower one was a slide, pressed early
    DIVE_MOST_PERCENT = 75,     // of the way to TOP_SPEED, which the highest dive earns
    DIVE_HALF_HEIGHT = PX(26),  // a dive from here earns half of that
    DIVE_REACH = PX(4),         // how much wider a head is for one who dives

    ROLL_TICKS = 12,
    ROLL_GRACE_TICKS = 4,
    ROLL_END_PERCENT = 70, // of its speed is left when it ends without a jump

    CLING_TICKS = 14,
    KICK_SPEED = 1300, // upwards: three tiles

    STUMBLE_TICKS = 22,
    STUMBLE_SPEED = 200,
};

// For the baker's Physique.
bool paris_moves(Step *step, Player *player, Controls before);
// The speed along the ground that a player would have, if what they have earned were paid now.
Fixed paris_speed_earned(const Player *player);
