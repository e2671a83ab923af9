// What a replay keeps of each tick, for the recorder to write and the verifier to compare.
#pragma once

#include "shared/replay/replay.h"

// One byte that names the tick at which a replay goes astray. The periodic hashes give the certainty.
static inline uint32_t tick_check(const Input *inputs, const World *world) {
    size_t seats = (size_t)mode_seats(&MODES[world->head.mode]);
    uint64_t hash = hash_words(0, world, offsetof(World, players) + seats * sizeof(Player));
    return (uint32_t)hash_words(hash, inputs, seats * sizeof(Input)) & UINT8_MAX;
}

static inline TrackPoint track_point(const World *world) {
    TrackPoint point = {.room = world->head.room};
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        point.poses[slot] = player_pose(&world->players[slot]);
    return point;
}
