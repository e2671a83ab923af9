// What the pilot needs only in the Descent: a person's reflexes, shopping, and the way down.
#include "shared/games/ruins/pilot_parts.h"
#include "shared/search/pilot.h"

enum { WANTED_AMMO = 100, WANTED_HEARTS = 2, WANTED_WEAPONS = 4, DODGE_RANGE = 5 * TILE / 2 };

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

bool dodge_would_harm(const Situation *situation) {
    const World *world = situation->world;
    const int32_t harmful = 1 << RELIC_CINDERS | 1 << RELIC_RAM | 1 << RELIC_MINE | 1 << RELIC_GLOVE;
    if ((descent_state(world)->delvers[situation->me - world->players].relics & harmful) == 0 ||
        world->head.tick < situation->raider->dodge_ready_at)
        return false;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count)
        if (kind_is_foe(world->actors[index].kind) && !enemy_is_boss(world->actors[index].kind) &&
            vec_within(body_offset(&situation->me->body, &world->actors[index].body), DODGE_RANGE))
            return true;
    return false;
}

static bool wants(const Loadout *gear, Goods goods) {
    switch (goods) {
    case GOODS_HEART: return gear->hearts < WANTED_HEARTS;
    case GOODS_AMMO: return gear->ammo < WANTED_AMMO;
    case GOODS_WEAPON: return __builtin_popcount((uint32_t)gear->weapons) < WANTED_WEAPONS;
    default: return true;
    }
}

Errand errand_in_descent(const Situation *situation, const LevelObject *marker) {
    const World *world = situation->world;
    if (marker->kind == OBJECT_STAIRS) return stairs_are_open(world) ? ERRAND_BANK : ERRAND_NONE;
    return marker->kind == OBJECT_COUNTER &&
                   wants(&situation->raider->gear, (Goods)marker->params[COUNTER_GOODS]) &&
                   counter_sale(world, situation->level, (int32_t)(situation->me - world->players), marker) ==
                       SALE_OPEN
               ? ERRAND_GATHER
               : ERRAND_NONE;
}
