// What the pilot needs only in the Descent: relics, shopping, and the way down.
#include "shared/games/ruins/pilot_parts.h"

enum { WANTED_AMMO = 100, WANTED_HEARTS = 2, WANTED_WEAPONS = 4, DODGE_RANGE = 5 * TILE / 2 };

bool dodge_would_harm(const Situation *situation) {
    const World *world = situation->world;
    const int32_t harmful = 1 << RELIC_CINDERS | 1 << RELIC_RAM | 1 << RELIC_MINE | 1 << RELIC_GLOVE;
    if ((descent_state(world)->delvers[situation->me - world->players].relics & harmful) == 0 ||
        world->head.tick < situation->raider->dodge_ready_at)
        return false;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count)
        if (kind_is_foe(world->actors[index].kind) && !enemy_is_boss(world->actors[index].kind) &&
            bodies_within(&situation->me->body, &world->actors[index].body, DODGE_RANGE))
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
