#include "shared/base/memory.h"
#include "shared/protocol/delta.h"
#include "shared/replay/replay.h"

Track replay_track(const Replay *replay) {
    int32_t wanted = 1 + (replay->head.ticks + REPLAY_POSE_TICKS - 1) / REPLAY_POSE_TICKS;
    // A kit's rooms are not those that were played.
    bool has_rooms = replay->level != NULL && MODES[replay->head.mode]->floors == NULL;
    int32_t last_room = has_rooms ? int_max(replay->level->room_count - 1, 0) : LEVEL_MAX_ROOMS - 1;
    Track track = {1, memory_alloc((size_t)wanted, sizeof(TrackPoint))};
    BitReader reader = bits_reader(replay->track.data, replay->track.size);
    int32_t seats = bits_get_up_to(&reader, WORLD_MAX_PLAYERS);
    track.points[0].room = bits_get_up_to(&reader, last_room);
    for (; track.count < wanted; track.count++) {
        TrackPoint point = track.points[track.count - 1];
        int64_t room = (int64_t)point.room + bits_get_signed(&reader);
        poses_get_delta(&reader, point.poses, seats);
        if (reader.failed || room < 0 || room > last_room) break;
        point.room = (int32_t)room;
        track.points[track.count] = point;
    }
    return track;
}
