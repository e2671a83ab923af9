// What the pilot shoots at, with which weapon, and from where.
#include "shared/games/ruins/pilot_parts.h"

enum {
    SIGHT = 10 * TILE,
    GUN_DISTANCE = 6 * TILE,
    SHOTGUN_DISTANCE = 7 * TILE / 2,
    SHOTGUN_SPARE_AMMO = 30,
    HEAVY_SPARE_AMMO = 120,
    BLASTER_SPARE_CRYSTALS = 12,
    BLASTER_WORTHY_HEALTH = 80,
    FLANK_DISTANCE = PX(26), // from so near, it goes round faster than a shield turns
    BEAM_NEAR = ANGLE_TURN / 9,
    BEAM_DISTANCE = 3 * TILE,
    KEG_MARGIN = TILE,
    BEAST_SIGHT = 15 * TILE,
    BEAST_DISTANCE = 7 * TILE,
    PESTS_FIRST = 5 * TILE, // nearer than this, a boss's young come before the boss
};

static bool in_view(const Situation *situation, Vec at, Fixed range) {
    return vec_within(vec_between(situation->at, at), range) &&
           ruins_lane_clear(situation->world, situation->level, situation->at, at, PX(1), LANE_SHOTS);
}

static bool has_gun(const Situation *situation) {
    return raider_can_fire(&situation->raider->gear, WEAPON_PISTOL);
}

// Where a body will be when something that flies at `speed` from `from` gets to it.
static Vec lead(Vec from, const Body *body, Fixed speed, int32_t delay_ticks) {
    int32_t ticks =
        delay_ticks + (speed > 0 ? vec_length(vec_between(from, body_position(body))) / speed : 0);
    ticks = int_min(ticks, TICKS_PER_SECOND);
    return (Vec){body->x + body->vx * ticks, body->y + body->vy * ticks};
}

// With enemies in its blast, and none of the party.
static bool keg_is_worth_a_shot(const Situation *situation, const Actor *keg) {
    const World *world = situation->world;
    Fixed radius = ENEMIES[OBJECT_KEG].blast;
    if (keg->state != ACTOR_IDLE || !has_gun(situation)) return false;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (player_active(&world->players[slot]) &&
            bodies_within(&keg->body, &world->players[slot].body, radius + KEG_MARGIN))
            return false;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        const Actor *enemy = &world->actors[index];
        if (ENEMIES[enemy->kind].rank == RANK_FOE && enemy->body.vx == 0 && enemy->body.vy == 0 &&
            bodies_within(&keg->body, &enemy->body, radius))
            return true;
    }
    return false;
}

// How far away it seems. A nest or a healer counts as nearer than it is, or the rest would keep the pilot
// from it for ever; what cannot be hurt from here counts as further.
static Fixed remoteness(const Actor *enemy, Vec offset) {
    bool first = enemy->kind == OBJECT_NEST || enemy->kind == OBJECT_HEALER || enemy->kind == OBJECT_EGG ||
                 enemy->kind == OBJECT_KEG;
    Fixed distance = vec_length(offset) / (first ? 3 : 1) + TILE;
    if (enemy_at_rest(enemy) && enemy->kind != OBJECT_KEG) distance += 3 * TILE;
    if (!enemy_is_exposed(enemy)) distance += SIGHT;
    if (enemy->kind == OBJECT_SHIELD && enemy_guards(enemy, vec_angle((Vec){-offset.x, -offset.y})))
        distance += 4 * TILE;
    return distance;
}

static const Actor *worst_enemy(const Situation *situation, Fixed range) {
    const World *world = situation->world;
    const Actor *worst = NULL;
    Fixed least = INT32_MAX;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        const Actor *enemy = &world->actors[index];
        Vec at = body_position(&enemy->body), offset = vec_between(situation->at, at);
        if (enemy_is_boss(enemy->kind) || enemy->kind == OBJECT_TRAP || !vec_within(offset, range) ||
            (enemy->kind == OBJECT_KEG && !keg_is_worth_a_shot(situation, enemy)))
            continue;
        Fixed distance = remoteness(enemy, offset);
        if (distance >= least || !in_view(situation, at, range)) continue;
        if (!has_gun(situation) &&
            !ruins_lane_clear(world, situation->level, situation->at, at, PX(1), LANE_FEET))
            continue;
        least = distance;
        worst = enemy;
    }
    return worst;
}

static Weapon weapon_against(const Situation *situation, const Actor *enemy, Fixed distance) {
    const Loadout *gear = &situation->raider->gear;
    Weapon special = kit_weapon_against(situation, enemy, distance);
    if (special != WEAPON_COUNT) return special;
    bool holds_still = enemy->body.vx == 0 && enemy->body.vy == 0;
    if (raider_owns(gear, WEAPON_BLASTER) && gear->crystals > BLASTER_SPARE_CRYSTALS &&
        enemy->health >= BLASTER_WORTHY_HEALTH && (holds_still || enemy->kind == OBJECT_CHARGER))
        return WEAPON_BLASTER;
    if (!has_gun(situation) || (distance < BLADE_REACH && gear->ammo < SHOTGUN_SPARE_AMMO))
        return WEAPON_BLADE;
    if (raider_owns(gear, WEAPON_SHOTGUN) && gear->ammo > SHOTGUN_SPARE_AMMO && distance < SHOTGUN_DISTANCE)
        return WEAPON_SHOTGUN;
    return raider_owns(gear, WEAPON_HEAVY) && gear->ammo > HEAVY_SPARE_AMMO ? WEAPON_HEAVY : WEAPON_PISTOL;
}

static Fixed range_of(int32_t weapon) {
    return WEAPONS[weapon].shot == SHOT_NONE ? BLADE_REACH
                                             : WEAPONS[weapon].speed * WEAPONS[weapon].life_ticks;
}

// The next step on the way round to its back.
static Vec flank(const Situation *situation, const Actor *enemy) {
    Vec at = body_position(&enemy->body);
    int32_t bearing = vec_angle(vec_between(at, situation->at));
    int32_t way = angle_between(enemy->aim, bearing) >= 0 ? 1 : -1;
    Fixed distance = FLANK_DISTANCE + ENEMIES[enemy->kind].radius;
    Vec stand = vec_plus(at, vec_from_angle(bearing + way * ANGLE_TURN / 6, distance));
    if (ruins_lane_clear(situation->world, situation->level, situation->at, stand, RAIDER_RADIUS, LANE_FEET))
        return stand;
    return vec_plus(at, vec_from_angle(enemy->aim + ANGLE_TURN / 2, distance)); // no room: straight past it
}

static Fight fight_enemy(const Situation *situation, const Actor *enemy) {
    Vec at = body_position(&enemy->body), from_it = vec_between(at, situation->at);
    Fixed distance = vec_length(from_it);
    int32_t in_hand = situation->raider->weapon;
    Fight fight = {.engaged = true, .weapon = (int32_t)weapon_against(situation, enemy, distance)};
    Fixed wanted = fight.weapon == WEAPON_BLADE ? BLADE_REACH - PX(2) : int_min(distance, GUN_DISTANCE);
    fight.stand = vec_plus(at, vec_scaled_to(from_it, wanted));
    fight.aim =
        vec_angle(vec_between(situation->at, lead(situation->at, &enemy->body, WEAPONS[in_hand].speed, 0)));
    bool shielded =
        enemy_guards(enemy, vec_angle(from_it)) && (!WEAPONS[in_hand].pierces || enemy_is_boss(enemy->kind));
    bool blocked = shielded && ENEMIES[enemy->kind].guard_percent == 0 && !enemy_at_rest(enemy);
    if (blocked) fight.stand = flank(situation, enemy);
    bool wasteful = in_hand == WEAPON_BLASTER
                        ? fight.weapon != WEAPON_BLASTER
                        : shielded && in_hand != WEAPON_BLADE && !enemy_at_rest(enemy) &&
                              situation->raider->gear.ammo < HEAVY_SPARE_AMMO / 2;
    fight.fire = distance < range_of(in_hand) + ENEMIES[enemy->kind].radius && !wasteful && !blocked &&
                 enemy_is_exposed(enemy);
    return fight;
}

// The aim that would send a crystal into the beast, or -1.
static int32_t bank_shot(const Situation *situation, const Shot *crystal, const Actor *beast,
                         int32_t weapon) {
    Fixed speed = WEAPONS[weapon].speed;
    Vec at = lead(situation->at, &crystal->body, speed, 0), to_crystal = vec_between(situation->at, at);
    Fixed distance = int_max(1, vec_length(to_crystal));
    if (!in_view(situation, at, range_of(weapon) + PX(6))) return -1;
    Vec mark = lead(at, &beast->body, CRYSTAL_RETURN_SPEED, speed > 0 ? distance / speed : 0);
    // A shot may pass to one side of the crystal's centre, which lets its line be turned a little.
    int32_t play = speed > 0 ? (CRYSTAL_TARGET - PX(3)) * (ANGLE_TURN / 6) / distance : BLADE_HALF_ARC - 20;
    int32_t straight = vec_angle(to_crystal);
    int32_t turn = int_clamp(angle_between(straight, vec_angle(vec_between(at, mark))), -play, play);
    Vec miss = vec_to_segment(mark, at, vec_from_angle(straight + turn, BEAST_SIGHT));
    bool hits = vec_within(miss, ENEMIES[OBJECT_BEAST].radius) &&
                ruins_lane_clear(situation->world, situation->level, at, mark, PX(1), LANE_SHOTS);
    return hits ? (straight + turn + ANGLE_TURN) % ANGLE_TURN : -1;
}

// It stands so that a crystal is between itself and the beast.
static Fight fight_beast(const Situation *situation, const Actor *beast) {
    const World *world = situation->world;
    Vec lair = body_position(&beast->body);
    Fight fight = {.engaged = in_view(situation, lair, BEAST_SIGHT),
                   .stand = vec_plus(lair, vec_scaled_to(vec_between(lair, situation->at), BEAST_DISTANCE)),
                   .aim = vec_angle(vec_between(situation->at, lair)),
                   .weapon = has_gun(situation) ? WEAPON_PISTOL : WEAPON_BLADE};
    Fixed least = 8 * TILE, behind = has_gun(situation) ? 2 * TILE : BLADE_REACH;
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS) {
        const Shot *crystal = &world->shots[index];
        if (crystal->kind != SHOT_CRYSTAL) continue;
        int32_t aim = fight.fire ? -1 : bank_shot(situation, crystal, beast, situation->raider->weapon);
        if (aim >= 0) {
            fight.fire = true;
            fight.aim = aim;
        }
        Vec at = lead(situation->at, &crystal->body, 0, 20);
        Vec stand = vec_plus(at, vec_scaled_to(vec_between(lair, at), behind));
        Fixed distance = vec_length(vec_between(situation->at, stand));
        if (distance >= least ||
            !ruins_lane_clear(world, situation->level, situation->at, stand, RAIDER_RADIUS, LANE_FEET))
            continue;
        least = distance;
        fight.stand = stand;
    }
    return fight;
}

int32_t beam_gap(const Situation *situation, const Actor *warden) {
    Fan beams = warden_beams(warden);
    int32_t bearing = vec_angle(vec_between(body_position(&warden->body), situation->at)), least = ANGLE_TURN;
    for (int32_t i = 0; i < beams.count && warden->state == ACTOR_ATTACKING; i++) {
        int32_t gap = angle_between(fan_angle(beams, i), bearing) * int_sign(warden_sweep(warden));
        least = int_min(least, (gap + ANGLE_TURN) % ANGLE_TURN);
    }
    return least;
}

// It keeps to the warden's back. It goes round with the beams, and turns to meet one that is about to catch
// it.
static Fight fight_warden(const Situation *situation, const Actor *warden) {
    Fight fight = fight_enemy(situation, warden);
    Vec at = body_position(&warden->body);
    int32_t gap = beam_gap(situation, warden), bearing = vec_angle(vec_between(at, situation->at));
    if (gap == ANGLE_TURN) return fight;
    int32_t way = int_sign(warden_sweep(warden)) * (gap < BEAM_NEAR ? -1 : 1);
    if (gap < ANGLE_TURN / 4)
        fight.stand = vec_plus(at, vec_from_angle(bearing + way * ANGLE_TURN / 10, BEAM_DISTANCE));
    return fight;
}

static Fight fight_boss(const Situation *situation, const Actor *boss) {
    if (boss->kind == OBJECT_BEAST) return fight_beast(situation, boss);
    Fight fight = boss->kind == OBJECT_WARDEN ? fight_warden(situation, boss) : fight_enemy(situation, boss);
    fight.engaged = in_view(situation, body_position(&boss->body), BEAST_SIGHT) && enemy_is_exposed(boss);
    fight.fire &= fight.engaged && boss_move(boss) != BOSS_ROAR;
    return fight;
}

Fight fight_choose(const Situation *situation) {
    const Actor *boss = ruins_boss(situation->world);
    bool roused = boss != NULL && !enemy_at_rest(boss) && boss->health > 0;
    const Actor *enemy = worst_enemy(situation, roused && !boss_is_aloft(boss) ? PESTS_FIRST : SIGHT);
    if (enemy != NULL) return fight_enemy(situation, enemy);
    if (roused) return fight_boss(situation, boss);
    return (Fight){.aim = -1, .weapon = situation->raider->weapon};
}
