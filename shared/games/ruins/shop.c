// Counters, whose goods are bought with the crystals found on the way down.
#include "shared/games/ruins/descent_parts.h"

static const char *const GOODS_WORDS[GOODS_COUNT] = {"heart", "ammo", "weapon", "relic"};

const ObjectClass COUNTER_CLASS = {
    "counter", ROLE_MARKER, .help = "Each player may buy here once, by standing on it",
    .params = {{"goods", 0, GOODS_COUNT - 1, GOODS_HEART, "what is for sale", GOODS_WORDS},
               {"price", 0, 99, 6, "in crystals", NULL}}};

Weapon counter_weapon(const World *world, int32_t slot) {
    Random luck = random_stream(world->head.seed + 1, descent_state(world)->depth);
    int32_t first = random_below(&luck, WEAPON_COUNT);
    for (int32_t turn = 0; turn < WEAPON_COUNT; turn++) {
        int32_t weapon = (first + turn) % WEAPON_COUNT;
        if (weapon > WEAPON_PISTOL && !raider_owns(&ruins_state(world)->raiders[slot].gear, weapon))
            return (Weapon)weapon;
    }
    return WEAPON_COUNT;
}

Sale counter_sale(const World *world, const Level *floor, int32_t slot, const LevelObject *counter) {
    const Delver *delver = &descent_state(world)->delvers[slot];
    Goods goods = (Goods)counter->params[COUNTER_GOODS];
    if (bit_get(delver->bought, (int32_t)(counter - floor->objects)) ||
        (goods == GOODS_WEAPON && counter_weapon(world, slot) == WEAPON_COUNT) ||
        (goods == GOODS_RELIC && descent_state(world)->depth + delver->picks_bought >= RELIC_COUNT))
        return SALE_OVER;
    return ruins_state(world)->raiders[slot].gear.crystals < counter->params[COUNTER_PRICE] ? SALE_TOO_DEAR
                                                                                            : SALE_OPEN;
}

void counter_buy(Step *step, Player *player, const LevelObject *counter) {
    Loadout *gear = &raider_of(step, player)->gear;
    Delver *delver = delver_of(step, player);
    gear->crystals -= counter->params[COUNTER_PRICE];
    bit_set(delver->bought, (int32_t)(counter - step->level->objects), true);
    switch ((Goods)counter->params[COUNTER_GOODS]) {
    case GOODS_HEART: gear_add(&gear->hearts, 1); break;
    case GOODS_AMMO: gear_add(&gear->ammo, AMMO_FOR_SALE); break;
    case GOODS_RELIC: delver->picks_bought++; break;
    default: {
        Weapon weapon = counter_weapon(step->world, player_slot(step, player));
        gear->weapons |= 1 << weapon;
        raider_arm(step, player, (int32_t)weapon);
    }
    }
}
