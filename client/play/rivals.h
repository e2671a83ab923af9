// The other racers: their poses as they arrive, drawn a little in the past so that there are two to blend.
#pragma once

#include "client/play/clock.h"
#include "client/play/scene.h"
#include "shared/protocol/messages.h"

typedef struct {
    int32_t frame, count;
    Pose poses[ROOM_MAX_MEMBERS];
} PoseFrame;

typedef struct {
    int32_t newest; // frame
    Clock clock;
    PoseFrame frames[FRAMES_KEPT];
    struct {
        int32_t state;
        double since;
    } shown[ROOM_MAX_MEMBERS];
} Rivals;

// `rivals` is zeroed.
void rivals_init(Rivals *rivals);
// Gives false for poses that do not decode.
bool rivals_receive(Rivals *rivals, const RaceMessage *message, int64_t now_us);
// Where a racer was last heard to be.
Pose rivals_latest(const Rivals *rivals, int32_t slot);
// Adds everyone on the roster but `own_slot`, as ghosts.
void rivals_draw(Rivals *rivals, const RosterMessage *roster, int32_t own_slot, int64_t now_us, Scene *scene);
