#include <string.h>

#include "shared/base/memory.h"
#include "shared/level/build.h"
#include "shared/protocol/inputs.h"
#include "shared/replay/checks.h"

bool replay_is_current(const Replay *replay) {
    return replay->head.rules_version == MODES[replay->head.mode]->rules_version;
}

ReplayCursor replay_cursor(const Replay *replay) {
    return (ReplayCursor){.reader = bits_reader(replay->inputs.data, replay->inputs.size),
                          .seats = mode_seats(MODES[replay->head.mode]),
                          .ticks_left = replay->head.ticks};
}

bool replay_cursor_next(ReplayCursor *cursor) {
    if (cursor->ticks_left == 0 || cursor->reader.failed) return false;
    cursor->ticks_left--;
    inputs_get(&cursor->reader, cursor->inputs, cursor->seats);
    return !cursor->reader.failed;
}

static bool point_agrees(const Track *track, const World *world) {
    int32_t index = (world->head.tick + REPLAY_POSE_TICKS - 1) / REPLAY_POSE_TICKS;
    TrackPoint point = track_point(world);
    return index < track->count && memcmp(&point, &track->points[index], sizeof point) == 0;
}

// Gives the first tick that differs, or 0.
static int32_t simulate(const Replay *replay, const Level *level, PathScratch *scratch, World *world) {
    ReplayCursor cursor = replay_cursor(replay);
    BitReader checks = bits_reader(replay->checks.data, replay->checks.size);
    Track track = replay_track(replay);
    int32_t differs = 0;
    for (int32_t tick = 1; tick <= replay->head.ticks && differs == 0; tick++) {
        bool agrees = world->head.outcome == OUTCOME_PLAYING && replay_cursor_next(&cursor);
        if (agrees) world_step(world, level, cursor.inputs, scratch, NULL);
        agrees = agrees && bits_get(&checks, TICK_CHECK_BITS) == tick_check(cursor.inputs, world);
        if (agrees && tick % REPLAY_HASH_TICKS == 0) agrees = bits_get_u64(&checks) == world_hash(world);
        if (agrees && (tick % REPLAY_POSE_TICKS == 0 || tick == replay->head.ticks))
            agrees = point_agrees(&track, world);
        if (!agrees || checks.failed) differs = tick;
    }
    free(track.points);
    return differs;
}

bool replay_verify(const Replay *replay, const Level *level, PathScratch *scratch, Error *error) {
    const ReplayHeader *head = &replay->head;
    const ModeInfo *mode = MODES[head->mode];
    if (!replay_is_current(replay))
        return error_set(error,
                         "it was played under version %d of the %s rules, and this program has version %d; "
                         "it can be watched but not verified",
                         head->rules_version, mode->name, mode->rules_version);
    if (level->hash != head->level_hash || !mode_plays_on(mode, level->mode))
        return error_set(error, "it was played on another level, or another version of this one");
    if (!mode->fresh_seed && head->seed != world_level_seed(level))
        return error_set(error, "it differs from the simulation at tick 0: its seed is not the level's");
    World *world = memory_alloc(1, sizeof *world);
    Level *dealt = level_dealt(level, head->seed);
    if (dealt != NULL) level = dealt;
    world_init(world, level, head->mode, head->seed);
    int32_t differs = simulate(replay, level, scratch, world);
    bool ends_well = world_hash(world) == head->final_hash && world->head.loot == head->loot &&
                     world->head.outcome == head->outcome;
    free(world);
    level_free(dealt);
    if (differs > 0) return error_set(error, "it differs from the simulation at tick %d", differs);
    if (!ends_well)
        return error_set(
            error, "it differs from the simulation at tick %d, its last: the result is not what it claims",
            head->ticks);
    return replay->intact ||
           error_set(error, "every tick agrees, but the file's checksum does not: it was altered");
}
