#include "shared/protocol/delta.h"

#include <string.h>

#include "shared/protocol/fields.h"
#include "shared/sim/step.h"

// Replays hold poses in this coding, so the widths never change.
enum { POSE_STEP_BITS = 3, POSE_STATE_BITS = 4, POSE_MAX = FIELD_MAX_POSITION / FIXED_ONE };
_Static_assert(PLAYER_STATE_COUNT <= 1 << POSE_STATE_BITS, "a further state needs a longer code");
enum { USUAL_PX_A_FRAME = 5 };

bool world_put_delta(BitWriter *writer, const World *baseline, const World *world, size_t max_bytes) {
    static const Actor NOBODY;
    size_t first_bit = writer->bit_count;
    fields_put_delta(writer, &WORLD_FIELDS, baseline, world);
    fields_put_delta(writer, MODES[baseline->head.mode]->rules->state, baseline->state, world->state);
    for (int32_t i = 0, next = 0; i < world->head.actor_count; i++) {
        const Actor *before = i < baseline->head.actor_count ? &baseline->actors[i] : &NOBODY;
        if (memcmp(before, &world->actors[i], sizeof *before) == 0) continue;
        if ((writer->bit_count - first_bit) / 8 > max_bytes) return false;
        bits_put_number(writer, (uint32_t)(1 + i - next));
        fields_put_delta(writer, &ACTOR_FIELDS, before, &world->actors[i]);
        next = i + 1;
    }
    bits_put_number(writer, 0);
    return (writer->bit_count - first_bit) / 8 <= max_bytes;
}

bool world_get_delta(BitReader *reader, World *world, const Level *level) {
    const WorldHeader before = world->head;
    fields_get_delta(reader, &WORLD_FIELDS, world);
    if (reader->failed || world->head.mode != before.mode) return false;
    fields_get_delta(reader, MODES[world->head.mode]->rules->state, world->state);
    int32_t count = world->head.actor_count;
    for (int32_t i = before.actor_count; i < count; i++) world->actors[i] = (Actor){0};
    for (int32_t next = 0, gap; (gap = bits_get_up_to(reader, count - next)) > 0; next += gap)
        fields_get_delta(reader, &ACTOR_FIELDS, &world->actors[next + gap - 1]);
    return !reader->failed && world_fits(world, level);
}

bool world_in_range(const World *world) {
    for (int32_t i = 0; i < world->head.actor_count; i++)
        if (!fields_in_range(&ACTOR_FIELDS, &world->actors[i])) return false;
    return fields_in_range(&WORLD_FIELDS, world) && MODES[world->head.mode] != NULL &&
           fields_in_range(MODES[world->head.mode]->rules->state, world->state);
}

// What a coordinate is expected to have gained, if it has changed at all, and about how far off that is.
typedef struct {
    int32_t change, usual_bits;
} Guess;

static void put_coordinate(BitWriter *writer, int32_t before, int32_t now, Guess guess) {
    bits_put(writer, before != now, 1);
    if (before != now) fields_put_change(writer, now - before - guess.change, guess.usual_bits);
}

static int32_t get_coordinate(BitReader *reader, int32_t before, Guess guess) {
    int64_t now = before;
    if (bits_get(reader, 1) != 0) now += (int64_t)guess.change + fields_get_change(reader, guess.usual_bits);
    if (now < -POSE_MAX || now > POSE_MAX) reader->failed = true;
    return reader->failed ? 0 : (int32_t)now;
}

static void put_stance(BitWriter *writer, const Pose *before, const Pose *now) {
    bool changed = before->state != now->state || before->left != now->left;
    bits_put(writer, changed, 1);
    if (changed) bits_put(writer, (uint32_t)(now->state * 2 + now->left), POSE_STATE_BITS + 1);
}

static void get_stance(BitReader *reader, Pose *pose) {
    if (bits_get(reader, 1) == 0) return;
    int32_t stance = (int32_t)bits_get(reader, POSE_STATE_BITS + 1);
    if (stance / 2 >= PLAYER_STATE_COUNT) reader->failed = true;
    pose->state = reader->failed ? PLAYER_ABSENT : stance / 2;
    pose->left = stance % 2;
}

static const Guess NO_GUESS = {0, POSE_STEP_BITS};

void poses_put_delta(BitWriter *writer, const Pose *before, const Pose *now, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        put_coordinate(writer, before[i].x, now[i].x, NO_GUESS);
        put_coordinate(writer, before[i].y, now[i].y, NO_GUESS);
        put_stance(writer, &before[i], &now[i]);
    }
}

void poses_get_delta(BitReader *reader, Pose *poses, int32_t count) {
    for (Pose *pose = poses; pose < poses + count; pose++) {
        pose->x = get_coordinate(reader, pose->x, NO_GUESS);
        pose->y = get_coordinate(reader, pose->y, NO_GUESS);
        get_stance(reader, pose);
    }
}

// A racer mostly runs the way they face, rises in a jump and sinks in a fall. Each doubling of the time adds
// a bit of doubt: 2 bits after one frame, 3 after two, 4 after four.
static Guess guess_at(int32_t way, int32_t frames) {
    return (Guess){way * frames * USUAL_PX_A_FRAME, 33 - __builtin_clz((uint32_t)frames | 1)};
}

static Guess guess_x(const Pose *pose, int32_t frames) {
    return guess_at(pose->left ? -1 : 1, frames);
}

static Guess guess_y(const Pose *pose, int32_t frames) {
    bool sinks = pose->state == PLAYER_FALLING || pose->state == PLAYER_DIVING;
    return guess_at(sinks - (pose->state == PLAYER_JUMPING), frames);
}

void poses_put_motion(BitWriter *writer, const Pose *before, const Pose *now, int32_t count, int32_t frames) {
    for (int32_t i = 0; i < count; i++) {
        put_stance(writer, &before[i], &now[i]);
        put_coordinate(writer, before[i].x, now[i].x, guess_x(&now[i], frames));
        put_coordinate(writer, before[i].y, now[i].y, guess_y(&now[i], frames));
    }
}

void poses_get_motion(BitReader *reader, Pose *poses, int32_t count, int32_t frames) {
    for (Pose *pose = poses; pose < poses + count; pose++) {
        get_stance(reader, pose);
        pose->x = get_coordinate(reader, pose->x, guess_x(pose, frames));
        pose->y = get_coordinate(reader, pose->y, guess_y(pose, frames));
    }
}
