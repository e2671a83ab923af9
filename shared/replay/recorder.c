#include "shared/replay/recorder.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/level/pack.h"
#include "shared/protocol/delta.h"
#include "shared/protocol/inputs.h"
#include "shared/replay/checks.h"

struct Recorder {
    uint64_t level_hash;
    BitWriter inputs, checks, track;
    Input last_inputs[WORLD_MAX_PLAYERS];
    TrackPoint last_point;
};

Recorder *recorder_create(const World *world, const Level *level) {
    Recorder *recorder = memory_alloc(1, sizeof *recorder);
    recorder->level_hash = level->hash;
    recorder->last_point = track_point(world);
    bits_put_number(&recorder->track, (uint32_t)mode_seats(MODES[world->head.mode]));
    bits_put_number(&recorder->track, (uint32_t)world->head.room);
    return recorder;
}

static void own_bits(BitWriter *writer) {
    Bytes bytes = bits_written(writer);
    writer->data = bytes.size > 0 ? memory_copy(bytes.data, bytes.size) : NULL;
    writer->capacity = bytes.size;
}

Recorder *recorder_copy(const Recorder *recorder) {
    Recorder *copy = memory_copy(recorder, sizeof *copy);
    own_bits(&copy->inputs);
    own_bits(&copy->checks);
    own_bits(&copy->track);
    return copy;
}

void recorder_destroy(Recorder *recorder) {
    if (recorder == NULL) return;
    free(recorder->inputs.data);
    free(recorder->checks.data);
    free(recorder->track.data);
    free(recorder);
}

static void add_point(Recorder *recorder, const World *world) {
    TrackPoint point = track_point(world);
    bits_put_signed(&recorder->track, point.room - recorder->last_point.room);
    poses_put_delta(&recorder->track, recorder->last_point.poses, point.poses,
                    mode_seats(MODES[world->head.mode]));
    recorder->last_point = point;
}

void recorder_add(Recorder *recorder, const Input inputs[WORLD_MAX_PLAYERS], const World *world) {
    int32_t seats = mode_seats(MODES[world->head.mode]);
    inputs_put(&recorder->inputs, recorder->last_inputs, inputs, seats);
    memcpy(recorder->last_inputs, inputs, (size_t)seats * sizeof(Input));
    bits_put(&recorder->checks, tick_check(inputs, world), TICK_CHECK_BITS);
    if (world->head.tick % REPLAY_HASH_TICKS == 0) bits_put_u64(&recorder->checks, world_hash(world));
    if (world->head.tick % REPLAY_POSE_TICKS == 0) add_point(recorder, world);
}

Replay *recorder_finish(Recorder *recorder, const World *world) {
    const WorldHeader *head = &world->head;
    if (head->tick % REPLAY_POSE_TICKS != 0) add_point(recorder, world);
    Replay *replay = memory_alloc(1, sizeof *replay);
    replay->head = (ReplayHeader){.mode = (Mode)head->mode,
                                  .rules_version = MODES[head->mode]->rules_version,
                                  .seed = head->seed,
                                  .level_hash = recorder->level_hash,
                                  .ticks = head->tick,
                                  .loot = head->loot,
                                  .outcome = head->outcome,
                                  .final_hash = world_hash(world)};
    replay->inputs = bits_written(&recorder->inputs);
    replay->checks = bits_written(&recorder->checks);
    replay->track = bits_written(&recorder->track);
    replay->intact = true;
    free(recorder);
    return replay;
}

Replay *replay_from_controls(const Level *level, Mode mode, uint32_t seed, const Controls *controls,
                             int32_t count, PathScratch *scratch) {
    return replay_with_loadout(level, mode, seed, (Loadout){0}, controls, count, scratch);
}

Replay *replay_with_loadout(const Level *level, Mode mode, uint32_t seed, Loadout loadout,
                            const Controls *controls, int32_t count, PathScratch *scratch) {
    World *world = memory_alloc(1, sizeof *world);
    world_init(world, level, mode, seed);
    Recorder *recorder = recorder_create(world, level);
    for (int32_t i = 0; i < count && world->head.outcome == OUTCOME_PLAYING; i++) {
        Input inputs[WORLD_MAX_PLAYERS] = {{.controls = controls[i], .seat = SEAT_TAKEN}};
        if (i == 0) inputs[0].loadout = loadout;
        world_step(world, level, inputs, scratch, NULL);
        recorder_add(recorder, inputs, world);
    }
    Replay *replay = recorder_finish(recorder, world);
    replay->level = level_copy(level);
    free(world);
    return replay;
}
