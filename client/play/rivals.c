#include "client/play/rivals.h"

#include "shared/protocol/codec.h"
#include "shared/protocol/delta.h"

void rivals_init(Rivals *rivals) {
    // Behind nine arrivals in ten, by the gap to the next frame and one lost one.
    rivals->clock = (Clock){.quantile = 0.1, .margin_ticks = -2 * TICKS_PER_FRAME};
}

static const PoseFrame *frame_numbered(const Rivals *rivals, int32_t number) {
    return number > 0 && rivals->frames[number % FRAMES_KEPT].frame == number
               ? &rivals->frames[number % FRAMES_KEPT]
               : NULL;
}

static Pose pose_in(const PoseFrame *frame, int32_t slot) {
    return frame != NULL && slot < frame->count ? frame->poses[slot] : (Pose){0};
}

bool rivals_receive(Rivals *rivals, const RaceMessage *message, int64_t now_us) {
    const PoseFrame *baseline =
        message->baseline_age > 0 ? frame_numbered(rivals, message->frame - message->baseline_age) : NULL;
    if (message->frame <= rivals->newest - FRAMES_KEPT || (message->baseline_age > 0 && baseline == NULL))
        return true;
    BitReader reader = blob_reader(message->poses);
    PoseFrame *frame = &rivals->frames[message->frame % FRAMES_KEPT];
    frame->frame = message->frame;
    frame->count = bits_get_up_to(&reader, ROOM_MAX_MEMBERS);
    for (int32_t slot = 0; slot < frame->count; slot++) frame->poses[slot] = pose_in(baseline, slot);
    poses_get_motion(&reader, frame->poses, frame->count, message->baseline_age);
    rivals->newest = int_max(rivals->newest, message->frame);
    clock_sample(&rivals->clock, message->frame * TICKS_PER_FRAME, now_us);
    return !reader.failed;
}

Pose rivals_latest(const Rivals *rivals, int32_t slot) {
    return pose_in(frame_numbered(rivals, rivals->newest), slot);
}

void rivals_draw(Rivals *rivals, const RosterMessage *roster, int32_t own_slot, int64_t now_us,
                 Scene *scene) {
    if (rivals->newest == 0) return;
    double tick = clock_read(&rivals->clock, now_us);
    const PoseFrame *from = NULL, *to = NULL;
    for (int32_t number = rivals->newest; number > rivals->newest - FRAMES_KEPT && from == NULL; number--) {
        const PoseFrame *frame = frame_numbered(rivals, number);
        if (frame != NULL) *(number * TICKS_PER_FRAME <= tick ? &from : &to) = frame;
    }
    if (from == NULL) from = to;
    if (to == NULL) to = from;
    if (to == NULL) return;
    int32_t span = (to->frame - from->frame) * TICKS_PER_FRAME;
    for (const RosterEntry *member = roster->members; member < roster->members + roster->count; member++) {
        if (member->slot == own_slot) continue;
        Figure *figure = scene_add_pose(scene, pose_in(from, member->slot), pose_in(to, member->slot), span,
                                        (float)(tick - from->frame * TICKS_PER_FRAME));
        if (figure == NULL) continue;
        if (rivals->shown[member->slot].state != figure->state || rivals->shown[member->slot].since > tick)
            rivals->shown[member->slot].since = tick;
        rivals->shown[member->slot].state = figure->state;
        figure->state_ticks = (float)(tick - rivals->shown[member->slot].since);
        figure->id = FIRST_RIVAL_ID + member->slot;
        figure->kind = member->character;
        figure->name = member->name;
        figure->outfit = member->outfit;
        figure->away = member->away != 0;
    }
}
