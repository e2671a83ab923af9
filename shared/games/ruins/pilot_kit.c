// When the pilot uses its ability, and the weapons that suit only some fights.
#include "shared/games/ruins/pilot_parts.h"

enum {
    CROWD = 3,
    GRENADE_SPARE_AMMO = 60,
    TORCH_SPARE_AMMO = 40,
    BOW_SPARE_AMMO = 24,
    BOW_DISTANCE = 5 * TILE,
    BOW_WORTHY_HEALTH = 50,
    THRIFT_AMMO = 30, // with less it throws the croissant
    FIGHT_DISTANCE = 7 * TILE,
    TOUGH_HEALTH = 200,
};

typedef struct {
    int32_t count, attacking, health;
} Crowd;

static Crowd crowd_round(const Situation *situation, Vec at, Fixed reach) {
    const World *world = situation->world;
    Crowd crowd = {0};
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        const Actor *enemy = &world->actors[index];
        if (enemy_is_hazard(enemy->kind) || !enemy_is_exposed(enemy) ||
            !vec_within(vec_between(at, body_position(&enemy->body)), reach) ||
            !ruins_lane_clear(world, situation->level, at, body_position(&enemy->body), PX(1), LANE_SHOTS))
            continue;
        crowd.count++;
        crowd.attacking += enemy->state == ACTOR_WARNING;
        crowd.health += enemy->health;
    }
    return crowd;
}

static bool can_spare(const Loadout *gear, Weapon weapon, int32_t ammo, Fixed distance) {
    return raider_owns(gear, (int32_t)weapon) && gear->ammo >= ammo &&
           distance < WEAPONS[weapon].speed * WEAPONS[weapon].life_ticks;
}

Weapon kit_weapon_against(const Situation *situation, const Actor *enemy, Fixed distance) {
    const Loadout *gear = &situation->raider->gear;
    if (situation->raider->drawn_ticks > 0) return WEAPON_CROSSBOW;
    int32_t crowd = crowd_round(situation, body_position(&enemy->body), GRENADE_REACH).count;
    if (crowd >= CROWD - 1 && can_spare(gear, WEAPON_TORCH, TORCH_SPARE_AMMO, distance)) return WEAPON_TORCH;
    if (crowd >= CROWD && can_spare(gear, WEAPON_LAUNCHER, GRENADE_SPARE_AMMO, distance))
        return WEAPON_LAUNCHER;
    if (distance > BOW_DISTANCE && (enemy_at_rest(enemy) || enemy->health >= BOW_WORTHY_HEALTH) &&
        can_spare(gear, WEAPON_CROSSBOW, BOW_SPARE_AMMO, distance))
        return WEAPON_CROSSBOW;
    return gear->ammo < THRIFT_AMMO && can_spare(gear, WEAPON_CROISSANT, 0, distance) ? WEAPON_CROISSANT
                                                                                      : WEAPON_COUNT;
}

static bool shot_is_coming(const Situation *situation, Fixed reach) {
    FOR_EACH_BIT (index, situation->world->flying, WORLD_MAX_SHOTS) {
        const Shot *shot = &situation->world->shots[index];
        Vec to_me = vec_between(body_position(&shot->body), situation->at);
        if (shot->owner < 0 && vec_within(to_me, reach) &&
            vec_dot(to_me, (Vec){shot->body.vx, shot->body.vy}) > 0)
            return true;
    }
    return false;
}

static bool friend_is_down(const Situation *situation, Fixed reach) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *friend = &situation->world->players[slot];
        if (friend->seat == SEAT_TAKEN && friend->state == PLAYER_DEAD &&
            vec_within(vec_between(situation->at, body_position(&friend->body)), reach) &&
            ruins_lane_clear(situation->world, situation->level, situation->at, body_position(&friend->body),
                             PX(1), LANE_SHOTS))
            return true;
    }
    return false;
}

bool kit_wants_ability(const Situation *situation) {
    if (situation->world->head.tick < ability_ready_at(situation->raider)) return false;
    Ability ability = (Ability)situation->me->character;
    Fixed reach = ABILITIES[ability].reach;
    Crowd crowd = crowd_round(situation, situation->at, ability == ABILITY_BANNER ? FIGHT_DISTANCE : reach);
    switch (ability) {
    case ABILITY_BANNER: return crowd.count >= CROWD || crowd.health >= TOUGH_HEALTH;
    case ABILITY_BULWARK: return crowd.attacking > 0 || shot_is_coming(situation, reach + TILE);
    default: return (crowd.count >= CROWD - 1 && crowd.attacking > 0) || friend_is_down(situation, reach);
    }
}
