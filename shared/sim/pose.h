// How a player looks from outside: enough to draw a rival or a ghost, and no more.
#pragma once

#include "shared/sim/world.h"

typedef struct {
    int32_t x, y;  // whole pixels
    int32_t state; // PlayerState
    int32_t left;  // faces left
} Pose;

static inline Pose player_pose(const Player *player) {
    if (player->state == PLAYER_ABSENT) return (Pose){0};
    return (Pose){int_floor_div(player->body.x, FIXED_ONE), int_floor_div(player->body.y, FIXED_ONE),
                  player->state, player->facing < 0};
}

// Covers what a correction is about: position, velocity and health.
static inline uint32_t player_check(const Player *player) {
    const int32_t words[] = {player->body.x, player->body.y, player->body.vx, player->body.vy,
                             player->health};
    return (uint32_t)hash_words(0, words, sizeof words);
}
