#include "shared/search/shadows.h"

#include <string.h>

#include "shared/base/memory.h"

enum { MOST_LAG_PX = 12 * TILE_PX, RUN_OUT_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    Shadows *shadows;
    const ShadowMove *move;
    size_t stride;
    int32_t buttons, distance;
    uint64_t keys[1 + SHADOWS_MAX]; // the run's own, then its shadows'
    World world;
} Casting;

// Of all that bears on what comes next: not counts of what is past, nor what sleeps.
static uint64_t future_key(const World *world) {
    Player player = world->players[0];
    if (!player_in_move(&player)) player.state_since = 0;
    player.loot = player.jumps = player.wounds = 0;
    uint64_t key = hash_words(hash_words(0, &player, sizeof player), world->crumbles, sizeof world->crumbles);
    FOR_EACH_BIT (index, world->awake, world->head.actor_count)
        key = hash_words(key, &world->actors[index], offsetof(Actor, acts));
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS)
        key = hash_words(key, &world->shots[index], sizeof(Shot));
    return key;
}

static void keep(Casting *casting) {
    Shadows *shadows = casting->shadows;
    size_t at = (size_t)shadows->count++ * casting->stride;
    if (at + casting->stride > shadows->capacity) {
        shadows->capacity = at + 8 * casting->stride;
        shadows->worlds = memory_resize(shadows->worlds, shadows->capacity, 1);
    }
    memcpy(shadows->worlds + at, &casting->world, casting->stride);
}

// Gives whether the shadow bears the move.
static bool follow(Casting *casting, const void *start, int32_t late_button) {
    const ShadowMove *move = casting->move;
    World *world = memcpy(&casting->world, start, casting->stride);
    int32_t ticks = casting->distance == QUEST_DONE ? RUN_OUT_TICKS : SOLVE_HOLD_TICKS;
    for (int32_t tick = 0; tick < ticks; tick++) {
        Controls controls = {.buttons = casting->buttons & ~(tick < move->late_ticks ? late_button : 0)};
        world_step_alone(world, move->level, controls, move->scratch, NULL);
    }
    int32_t distance = move->quest->distance(move->quest->context, world);
    if (distance == QUEST_DONE) return true;
    if (distance == QUEST_LOST || casting->distance == QUEST_DONE ||
        distance - casting->distance > MOST_LAG_PX)
        return false;
    casting->shadows->lag_px = int_max(casting->shadows->lag_px, distance - casting->distance);
    uint64_t key = future_key(world);
    for (int32_t i = 0; i <= casting->shadows->count; i++)
        if (casting->keys[i] == key) return true;
    if (casting->shadows->count == SHADOWS_MAX) return false;
    keep(casting);
    casting->keys[casting->shadows->count] = key;
    return true;
}

bool shadows_follow(Shadows *to, const Shadows *from, const ShadowMove *move) {
    Casting casting; // too large to clear at every move
    casting.shadows = to;
    casting.move = move;
    casting.stride = world_size(move->before);
    casting.distance = move->quest->distance(move->quest->context, move->after);
    casting.buttons = move->after->players[0].controls.buttons;
    to->lag_px = to->count = 0;
    casting.keys[0] = future_key(move->after);
    int32_t pressed = casting.buttons & ~move->before->players[0].controls.buttons;
    for (int32_t button = 1; button <= pressed; button <<= 1)
        if ((pressed & button) != 0 && !follow(&casting, move->before, button)) return false;
    for (int32_t i = 0; i < from->count; i++)
        if (!follow(&casting, from->worlds + (size_t)i * casting.stride, 0)) return false;
    return true;
}
