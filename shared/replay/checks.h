// What a replay keeps of each tick, for the recorder to write and the verifier to compare.
#pragma once

#include "shared/replay/replay.h"

enum { TICK_CHECK_BITS = 8 };

// One byte that names the tick at which a replay goes astray. The periodic hashes give the certainty.
static inline uint32_t tick_check(const Input *inputs, const World *world) {
    return (uint32_t)world_hash_seats(world, inputs) % (1U << TICK_CHECK_BITS);
}

static inline TrackPoint track_point(const World *world) {
    TrackPoint point = {.room = world->head.room};
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        point.poses[slot] = player_pose(&world->players[slot]);
    return point;
}
