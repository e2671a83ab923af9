// Worlds and poses as changes to ones that both sides hold.
#pragma once

#include "shared/base/bits.h"
#include "shared/sim/pose.h"

// Gives false, having written only a part, once the delta passes `max_bytes`.
bool world_put_delta(BitWriter *writer, const World *baseline, const World *world, size_t max_bytes);
// Turns the baseline in `world` into the new world. The bytes may come from anyone: after true the world is
// safe to step and to draw, and after false it is not.
bool world_get_delta(BitReader *reader, World *world, const Level *level);
// Whether every field is within the range that a delta may carry.
bool world_in_range(const World *world);

// The coding of a replay's track. Reading changes `poses` in place.
void poses_put_delta(BitWriter *writer, const Pose *before, const Pose *now, int32_t count);
void poses_get_delta(BitReader *reader, Pose *poses, int32_t count);
// A shorter one for a race's frames, which uses how many of those lie between the two.
void poses_put_motion(BitWriter *writer, const Pose *before, const Pose *now, int32_t count, int32_t frames);
void poses_get_motion(BitReader *reader, Pose *poses, int32_t count, int32_t frames);
