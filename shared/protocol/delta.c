#include "shared/protocol/delta.h"

#include <string.h>

#include "shared/protocol/fields.h"
#include "shared/sim/step.h"

// Replays hold poses in this coding, so the widths never change.
enum { POSE_STEP_BITS = 3, POSE_STATE_BITS = 4, POSE_MAX = FIELD_MAX_POSITION / FIXED_ONE };
_Static_assert(PLAYER_STATE_COUNT <= 1 << POSE_STATE_BITS, "a further state needs a longer code");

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

static void put_coordinate(BitWriter *writer, int32_t before, int32_t now) {
    bits_put(writer, before != now, 1);
    if (before != now) fields_put_change(writer, now - before, POSE_STEP_BITS);
}

static int32_t get_coordinate(BitReader *reader, int32_t before) {
    int64_t now = before;
    if (bits_get(reader, 1) != 0) now += fields_get_change(reader, POSE_STEP_BITS);
    if (now < -POSE_MAX || now > POSE_MAX) reader->failed = true;
    return reader->failed ? 0 : (int32_t)now;
}

void poses_put_delta(BitWriter *writer, const Pose *before, const Pose *now, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        put_coordinate(writer, before[i].x, now[i].x);
        put_coordinate(writer, before[i].y, now[i].y);
        bool changed = before[i].state != now[i].state || before[i].left != now[i].left;
        bits_put(writer, changed, 1);
        if (changed) bits_put(writer, (uint32_t)(now[i].state * 2 + now[i].left), POSE_STATE_BITS + 1);
    }
}

void poses_get_delta(BitReader *reader, Pose *poses, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        poses[i].x = get_coordinate(reader, poses[i].x);
        poses[i].y = get_coordinate(reader, poses[i].y);
        if (bits_get(reader, 1) == 0) continue;
        int32_t look = (int32_t)bits_get(reader, POSE_STATE_BITS + 1);
        if (look / 2 >= PLAYER_STATE_COUNT) reader->failed = true;
        poses[i].state = reader->failed ? PLAYER_ABSENT : look / 2;
        poses[i].left = look % 2;
    }
}
