// The relics that follow what a player does: attacking, dodging, standing and walking about.
#include "shared/games/ruins/descent_parts.h"

enum {
    FORK_ANGLE = ANGLE_TURN / 18, // between its two shards
    FORK_PERCENT = 35,            // of the weapon's damage, for each
    DRUM_ATTACKS = 4,
    DRUM_SHARDS = 10,
    CRESCENT_SHARDS = 3,
    CRESCENT_ANGLE = ANGLE_TURN / 40,
    SHARD_DAMAGE = 10,
    ANCHOR_TICKS = 10,
    ANCHOR_PERCENT = 60, // of the time to reload
    RAGE_PERCENT = 55,
    EMBER_EVERY_TICKS = 3,
    RAM_DAMAGE = 26,
    MINE_DAMAGE = 40,
    MIRROR_RANGE = 3 * TILE,
    MOON_RADIUS = PX(8),
    MOON_BEAT_TICKS = 6,
    MOON_DAMAGE = 12,
    MOON_KNOCK = 600,
    WISP_TICKS = 40,
    WISP_SIGHT = 8 * TILE,
    MAGPIE_RANGE = 4 * TILE,
    MAGPIE_PERCENT = 2,
};

static void hasten(const Step *step, Player *player, int32_t percent) {
    player->reload_until = step->tick + (player->reload_until - step->tick) * percent / 100;
}

static void attacked(Step *step, Player *player) {
    Raider *raider = raider_of(step, player);
    const WeaponClass *weapon = &WEAPONS[raider->weapon];
    int32_t slot = player_slot(step, player), aim = player->controls.aim;
    Vec at = body_position(&player->body);
    if (bears(step, player, RELIC_FORK) && weapon->shot != SHOT_NONE)
        relic_shards(step, slot, at, (Fan){aim, 2, FORK_ANGLE},
                     weapon->damage * weapon->pellets * FORK_PERCENT / 100);
    if (bears(step, player, RELIC_CRESCENT) && weapon->shot == SHOT_NONE)
        relic_shards(step, slot, at, (Fan){aim, CRESCENT_SHARDS, CRESCENT_ANGLE}, SHARD_DAMAGE);
    if (bears(step, player, RELIC_DRUM) && player->shots % DRUM_ATTACKS == 0)
        relic_shards(step, slot, at,
                     (Fan){aim + ANGLE_TURN / DRUM_SHARDS / 2, DRUM_SHARDS, ANGLE_TURN / DRUM_SHARDS},
                     SHARD_DAMAGE);
    if (bears(step, player, RELIC_RAGE) && raider->missing > WHOLE_HEALTH / 3)
        hasten(step, player, RAGE_PERCENT);
    if (delver_of(step, player)->still_ticks < ANCHOR_TICKS) return;
    hasten(step, player, ANCHOR_PERCENT);
    if (!ability_covers(step, ABILITY_BANNER, &player->body)) gear_add(&raider->gear.ammo, weapon->ammo);
}

// The beast's crystals are left alone: they are what hurts it. A bomb is too high.
static bool can_be_parried(const Shot *shot, Vec from, Fixed range) {
    return shot->owner < 0 && shot->kind != SHOT_CRYSTAL && shot_blast(shot, 0).radius == 0 &&
           vec_within(vec_between(from, body_position(&shot->body)), range);
}

static void reflect(Step *step, const Player *player) {
    World *world = step->world;
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS) {
        Shot *shot = &world->shots[index];
        if (!can_be_parried(shot, body_position(&player->body), MIRROR_RANGE)) continue;
        Shot caught = *shot;
        shot_stop(step, shot);
        relic_fire(step, SHOT_PISTOL, player_slot(step, player), body_position(&caught.body),
                   vec_scaled_to((Vec){-caught.body.vx, -caught.body.vy}, WEAPONS[WEAPON_PISTOL].speed),
                   2 * int_min(caught.damage, UINT8_MAX));
    }
}

static void dodging(Step *step, Player *player) {
    Delver *delver = delver_of(step, player);
    int32_t slot = player_slot(step, player), age = step->tick - player->state_since;
    Vec at = body_position(&player->body);
    if (age == 0) {
        delver->dodged_at = step->tick;
        if (bears(step, player, RELIC_FEATHER))
            raider_of(step, player)->dodge_ready_at = step->tick + DODGE_COOLDOWN_TICKS / 2;
        if (bears(step, player, RELIC_MINE))
            relic_fire(step, SHOT_RELIC_MINE, slot, at, (Vec){0, 0}, MINE_DAMAGE);
    }
    if (bears(step, player, RELIC_CINDERS) && age % EMBER_EVERY_TICKS == 0)
        relic_fire(step, SHOT_RELIC_EMBER, slot, at, (Vec){0, 0}, 0);
    if (bears(step, player, RELIC_RAM) && age == DODGE_TICKS - 1) relic_blast(step, slot, at, RAM_DAMAGE);
    if (bears(step, player, RELIC_MIRROR)) reflect(step, player);
}

static void swing_moon(Step *step, const Player *player, int32_t moon) {
    World *world = step->world;
    Vec offset = relic_moon(step->tick, moon), at = vec_plus(body_position(&player->body), offset);
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS)
        if (can_be_parried(&world->shots[index], at, MOON_RADIUS)) shot_stop(step, &world->shots[index]);
    Actor *enemy = step->tick % MOON_BEAT_TICKS == 0 ? foe_nearest(step, at, 2 * MOON_RADIUS, NULL) : NULL;
    if (enemy == NULL || !sight_clear(step, body_position(&player->body), at)) return;
    enemy_hit(step, enemy,
              (Blow){.slot = player_slot(step, player),
                     .damage = raider_damage(&raider_of(step, player)->gear, MOON_DAMAGE),
                     .push = vec_scaled_to(offset, MOON_KNOCK),
                     .weapon = WEAPON_PISTOL});
}

static void loose_wisp(Step *step, const Player *player) {
    const WeaponClass *pistol = &WEAPONS[WEAPON_PISTOL];
    Vec at = vec_plus(body_position(&player->body), relic_wisp(step->tick));
    if (!sight_clear(step, body_position(&player->body), at)) return;
    const Actor *enemy = foe_nearest(step, at, WISP_SIGHT, NULL);
    if (enemy != NULL)
        relic_fire(step, SHOT_PISTOL, player_slot(step, player), at,
                   vec_from_angle(vec_angle(vec_between(at, body_position(&enemy->body))), pistol->speed),
                   pistol->damage);
}

static void fetch(Step *step, Player *player) {
    Vec at = body_position(&player->body);
    for (int32_t i = 0; i < step->level->pickups.count; i++) {
        const LevelObject *pickup = &step->level->pickups.items[i];
        if (!bit_get(step->world->taken, i) &&
            vec_within(vec_between(at, cell_centre(pickup->cell)), MAGPIE_RANGE) &&
            sight_clear(step, at, cell_centre(pickup->cell)))
            raider_pick_up(step, player, pickup);
    }
}

void relics_play(Step *step, Player *player, int32_t loot_before) {
    Delver *delver = delver_of(step, player);
    bool anchored = bears(step, player, RELIC_ANCHOR) && player->state == PLAYER_STANDING;
    delver->still_ticks = anchored ? int_min(delver->still_ticks + 1, ANCHOR_TICKS) : 0;
    if (raider_of(step, player)->fired_at == step->tick) attacked(step, player);
    if (player->state == PLAYER_JUMPING) dodging(step, player);
    for (int32_t moon = 0; bears(step, player, RELIC_MOONS) && moon < RELIC_MOON_COUNT; moon++)
        swing_moon(step, player, moon);
    if (bears(step, player, RELIC_WISP) && step->tick % WISP_TICKS == 0) loose_wisp(step, player);
    if (!bears(step, player, RELIC_MAGPIE)) return;
    if (step->tick % STEER_TICKS == 0) fetch(step, player);
    if (player->loot > loot_before) raider_heal(step, player, MAGPIE_PERCENT * (player->loot - loot_before));
}
