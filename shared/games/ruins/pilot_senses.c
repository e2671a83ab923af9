// A person's reflexes: the pilot sees the world late, and misses some of it.
#include "shared/games/ruins/pilot_parts.h"
#include "shared/search/pilot.h"

// With half of the wait for its next decision, they react in about 400, 300 and 200 ms.
Reflexes reflexes_of(int32_t hold_ticks) {
    static const Reflexes BY_STRENGTH[STRENGTH_COUNT] = {{16, 34, 40}, {14, 22, 22}, {9, 10, 8}};
    int32_t strength = 0;
    while (strength < STRENGTH_COUNT - 1 && hold_ticks < STRENGTHS[strength].hold_ticks) strength++;
    return BY_STRENGTH[strength];
}

static bool is_noticed(const World *world, Reflexes reflexes, int32_t index, int32_t since) {
    Random attention = random_stream((uint32_t)since, index);
    return world->head.tick - since >= reflexes.notice_ticks &&
           random_below(&attention, 100) >= reflexes.missed_percent;
}

// An attack keeps its warning's luck, since the one begins as the other ends.
static void perceive_enemy(const World *world, Reflexes reflexes, int32_t index, Actor *enemy) {
    if (enemy->state == ACTOR_CHASING) {
        enemy->body.x -= enemy->body.vx * reflexes.notice_ticks / 2;
        enemy->body.y -= enemy->body.vy * reflexes.notice_ticks / 2;
    } else if (enemy->state == ACTOR_WARNING || enemy->state == ACTOR_ATTACKING) {
        int32_t since =
            enemy->state_since - (enemy->state == ACTOR_ATTACKING ? enemy_warning_ticks(enemy) : 0);
        if (!is_noticed(world, reflexes, index, since)) enemy->state = ACTOR_CHASING;
    }
}

void perceive(World *seen, const World *world, Reflexes reflexes) {
    world_copy(seen, world);
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS) {
        const Shot *shot = &world->shots[index];
        if (shot->owner < 0 && !is_noticed(world, reflexes, index, shot->fired_at))
            bit_set(seen->flying, index, false);
    }
    FOR_EACH_BIT (index, world->awake, world->head.actor_count)
        perceive_enemy(world, reflexes, index, &seen->actors[index]);
}
