// What relics and depth make of a blow: one that is dealt, one that kills, and one that is taken.
#include "shared/games/ruins/descent_parts.h"

enum {
    BOSS_TIMES = 2,       // their health is meant for raiders who have been through the dungeons
    HARDER_PERCENT = 10,  // a blow to a raider, for each floor cleared
    STEADIER_PERCENT = 6, // against being thrown back, likewise
    GLOVE_TICKS = DODGE_TICKS + TICKS_PER_SECOND,
    CHAIN_RANGE = 5 * TILE,
    CHAIN_PERCENT = 55,
    CHAIN_LEAST_DAMAGE = 4,
    POWDER_DAMAGE = 28,
    SPLINTERS = 6,
    SPLINTER_DAMAGE = 12,
    LEECH_RANGE = 4 * TILE,
    LEECH_PERCENT = 2,
    WARD_TICKS = 40 * TICKS_PER_SECOND,
    THORNS_DAMAGE = 50,
    THORNS = 10,
    PHOENIX_PERCENT = 25,
};

static int32_t times_dealt(const Step *step, const Actor *enemy, int32_t slot) {
    const World *world = step->world;
    int32_t times = delver_has(world, slot, RELIC_GLASS) ? 2 : 1;
    if (delver_has(world, slot, RELIC_DAGGER) && enemy->hurt_at == 0 &&
        enemy->health >= enemy_max_health(enemy))
        times *= 3;
    if (!delver_has(world, slot, RELIC_GLOVE)) return times;
    int32_t dodged_at = descent_state(world)->delvers[slot].dodged_at;
    return dodged_at > 0 && step->tick - dodged_at < GLOVE_TICKS ? 2 * times : times;
}

static void set_off(Step *step, const Actor *enemy, Blow blow) {
    const World *world = step->world;
    if (delver_has(world, blow.slot, RELIC_TINDER)) relic_afflict(step, SHOT_RELIC_FLAME, blow.slot, enemy);
    if (delver_has(world, blow.slot, RELIC_FROST)) relic_afflict(step, SHOT_RELIC_FROST, blow.slot, enemy);
    int32_t damage = int_min(blow.damage, UINT16_MAX) * CHAIN_PERCENT / 100;
    if (!delver_has(world, blow.slot, RELIC_CHAIN) || damage < CHAIN_LEAST_DAMAGE) return;
    Vec at = body_position(&enemy->body);
    const Actor *next = foe_nearest(step, at, CHAIN_RANGE, enemy);
    Shot *spark = next != NULL ? relic_fire(step, SHOT_RELIC_SPARK, blow.slot, at, (Vec){0, 0}, 0) : NULL;
    if (spark == NULL) return;
    spark->damage = damage;
    spark->pierced = 1 + actor_index(step, next);
}

Blow relics_strike(Step *step, const Actor *enemy, Blow blow) {
    const World *world = step->world;
    // Burning has no push, and sets nothing off: or a fire would feed itself for ever.
    if (blow.push.x != 0 || blow.push.y != 0) set_off(step, enemy, blow);
    // Or a rain of small blows would keep every enemy off its feet, however deep it lived.
    int32_t steadiness = 100 + STEADIER_PERCENT * floors_felt(world);
    blow.push = (Vec){blow.push.x * 100 / steadiness, blow.push.y * 100 / steadiness};
    blow.damage *= times_dealt(step, enemy, blow.slot);
    if (world->head.mode == MODE_DESCENT && enemy_is_boss(enemy->kind)) blow.damage *= BOSS_TIMES;
    if (delver_has(world, blow.slot, RELIC_PIERCE) && blow.weapon != WEAPON_BLADE)
        blow.weapon = WEAPON_BLASTER;
    if (delver_has(world, blow.slot, RELIC_AXE) && !enemy_is_boss(enemy->kind) &&
        3 * enemy->health <= enemy_max_health(enemy))
        blow.damage = UINT16_MAX;
    return blow;
}

void relics_kill(Step *step, const Actor *enemy, Blow blow) {
    Player *killer = &step->world->players[blow.slot];
    Vec at = body_position(&enemy->body);
    if (bears(step, killer, RELIC_POWDER)) relic_blast(step, blow.slot, at, POWDER_DAMAGE);
    if (bears(step, killer, RELIC_SPLINTERS))
        relic_shards(step, blow.slot, at, (Fan){vec_angle(blow.push), SPLINTERS, ANGLE_TURN / SPLINTERS},
                     SPLINTER_DAMAGE);
    if (!player_active(killer)) return;
    if (bears(step, killer, RELIC_FEATHER) && killer->state != PLAYER_JUMPING)
        raider_of(step, killer)->dodge_ready_at = step->tick;
    if (bears(step, killer, RELIC_LEECH) && bodies_within(&killer->body, &enemy->body, LEECH_RANGE))
        raider_heal(step, killer, LEECH_PERCENT);
}

int32_t relics_endure(Step *step, Player *player, int32_t damage, int32_t cause) {
    Delver *delver = delver_of(step, player);
    int32_t slot = player_slot(step, player);
    // The beast hits hardest as it is: with this as well, two of its blows would end a run.
    if (cause != OBJECT_BEAST) damage += damage * HARDER_PERCENT * floors_felt(step->world) / 100;
    if (bears(step, player, RELIC_GLASS)) damage += damage / 5;
    if (bears(step, player, RELIC_THORNS)) {
        relic_blast(step, slot, body_position(&player->body), THORNS_DAMAGE);
        relic_shards(step, slot, body_position(&player->body), (Fan){0, THORNS, ANGLE_TURN / THORNS},
                     SPLINTER_DAMAGE);
    }
    if (bears(step, player, RELIC_WARD) && step->tick >= delver->ward_ready_at) {
        delver->ward_ready_at = step->tick + WARD_TICKS;
        raider_emit(step, player, EVENT_BOUNCED, RELIC_EVENT);
        return 0;
    }
    if (!bears(step, player, RELIC_PHOENIX) || raider_sheltered(step, player, damage) < player->health ||
        delver->reborn != 0)
        return damage;
    delver->reborn = 1;
    raider_heal(step, player, PHOENIX_PERCENT);
    raider_emit(step, player, EVENT_BOUNCED, RELIC_EVENT);
    return 0;
}
