// Firing and swinging, and all that is in flight.
#include "shared/games/ruins/descent_parts.h"

enum {
    DRY_TICKS = 18,
    LEAST_DRAW_PERCENT = 20,
    BANNER_RELOAD_PERCENT = 75,
    SHOT_RADIUS = PX(2),
    CRYSTAL_DAMAGE = 40,
    RETURN_LIFE_TICKS = 70,
};

void crystal_send_back(Step *step, Shot *crystal, int32_t slot, Vec along) {
    step_emit(step, EVENT_SHOT_RETURNED, slot, SHOT_RETURNED, crystal->fired_at,
              body_position(&crystal->body));
    body_set_velocity(&crystal->body, vec_scaled_to(along, CRYSTAL_RETURN_SPEED));
    crystal->kind = SHOT_RETURNED;
    crystal->owner = slot;
    crystal->fired_at = step->tick;
    crystal->damage = raider_damage(&ruins_state(step->world)->raiders[slot].gear, CRYSTAL_DAMAGE);
}

static bool in_swing(const Step *step, const Player *player, const Body *body, Fixed radius) {
    Vec offset = body_offset(&player->body, body);
    if (!vec_within(offset, BLADE_REACH + radius)) return false;
    bool ahead = int_abs(angle_between(player->controls.aim, vec_angle(offset))) <= BLADE_HALF_ARC;
    return (ahead || vec_within(offset, radius)) &&
           sight_clear(step, body_position(&player->body), body_position(body));
}

static void swing_at_wall(Step *step, const Player *player) {
    for (Fixed reach = BLADE_REACH / 4; reach <= BLADE_REACH; reach += BLADE_REACH / 4) {
        Vec tip = vec_from_angle(player->controls.aim, reach);
        Cell cell = cell_of(player->body.x + tip.x, player->body.y + tip.y);
        if (!world_solid(step->world, step->level, cell.x, cell.y)) continue;
        const LevelObject *fixture = fixture_in(step->level, cell);
        if (fixture != NULL && fixture->kind == OBJECT_CRACKED) barrier_open(step, fixture);
        return;
    }
}

static void swing(Step *step, const Player *player, Weapon weapon, int32_t damage) {
    World *world = step->world;
    Blow blow = {.slot = player_slot(step, player),
                 .damage = damage,
                 .push = vec_from_angle(player->controls.aim, WEAPONS[weapon].knock),
                 .weapon = weapon};
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Actor *enemy = &world->actors[index];
        if (in_swing(step, player, &enemy->body, ENEMIES[enemy->kind].radius)) enemy_hit(step, enemy, blow);
    }
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS) {
        Shot *shot = &world->shots[index];
        if (shot->kind == SHOT_CRYSTAL && in_swing(step, player, &shot->body, CRYSTAL_TARGET))
            crystal_send_back(step, shot, blow.slot, blow.push);
        else if (shot_is_spit(shot) && in_swing(step, player, &shot->body, CRYSTAL_TARGET))
            shot_stop(step, shot);
    }
    swing_at_wall(step, player);
}

static void shoot(Step *step, Player *player, const WeaponClass *weapon, int32_t damage) {
    // The count of shots is the stream, so a shot strays the same way on whichever tick it is fired.
    Random stream = random_stream((uint32_t)player->shots, player_slot(step, player));
    for (int32_t pellet = 0; pellet < weapon->pellets; pellet++) {
        int32_t turn = weapon->pellets > 1 ? 2 * weapon->spread * pellet / (weapon->pellets - 1)
                                           : random_below(&stream, 2 * weapon->spread + 1);
        Fixed speed = weapon->speed - pellet % 2 * weapon->speed / 8;
        Vec velocity = vec_from_angle(player->controls.aim + turn - weapon->spread, speed);
        shot_fire(step, (ShotKind)weapon->shot, player_slot(step, player),
                  (Body){player->body.x, player->body.y, velocity.x, velocity.y}, damage);
    }
    Vec recoil = vec_from_angle(player->controls.aim, weapon->recoil);
    player->body.vx = int_clamp(player->body.vx - recoil.x, -MAX_SPEED, MAX_SPEED);
    player->body.vy = int_clamp(player->body.vy - recoil.y, -MAX_SPEED, MAX_SPEED);
}

// The percentage of its damage with which the weapon in hand goes off now, or 0.
static int32_t pull_trigger(Step *step, Player *player, bool loaded) {
    Raider *raider = raider_of(step, player);
    int32_t full = WEAPONS[raider->weapon].draw_ticks, drawn = int_min(raider->drawn_ticks, full);
    bool held = (player->controls.buttons & BUTTON_FIRE) != 0;
    raider->drawn_ticks = 0;
    if (step->tick < player->reload_until || player->state == PLAYER_JUMPING) return 0;
    if (raider->weapon == WEAPON_CROISSANT && croissant_is_out(step->world, player_slot(step, player)))
        return 0;
    if (full == 0 || !loaded) return held ? 100 : 0;
    if (!held) return drawn > 0 ? int_max(LEAST_DRAW_PERCENT, 100 * drawn / full) : 0;
    raider->drawn_ticks = int_min(drawn + 1, full);
    if (drawn == 0 || drawn == full - 1) raider_emit(step, player, EVENT_DREW, drawn > 0);
    return 0;
}

void raider_fire(Step *step, Player *player) {
    Raider *raider = raider_of(step, player);
    Loadout *gear = &raider->gear;
    const WeaponClass *weapon = &WEAPONS[raider->weapon];
    bool rallied = ability_covers(step, ABILITY_BANNER, &player->body);
    int32_t ammo = rallied ? 0 : weapon->ammo;
    bool loaded = gear->ammo >= ammo && gear->crystals >= weapon->crystals;
    int32_t percent = pull_trigger(step, player, loaded);
    if (percent == 0) return;
    if (!loaded) {
        player->reload_until = step->tick + DRY_TICKS;
        raider_emit(step, player, EVENT_DRY_FIRED, raider->weapon);
        raider_arm(step, player, raider_can_fire(gear, WEAPON_PISTOL) ? WEAPON_PISTOL : WEAPON_BLADE);
        return;
    }
    gear->ammo -= ammo;
    gear->crystals -= weapon->crystals;
    raider->fired_at = step->tick;
    player->reload_until = step->tick + weapon->reload_ticks * (rallied ? BANNER_RELOAD_PERCENT : 100) / 100;
    player_emit(step, player, EVENT_FIRED, raider->weapon, ++player->shots);
    int32_t damage = raider_damage(gear, weapon->damage * percent / 100);
    if (weapon->shot == SHOT_NONE)
        swing(step, player, (Weapon)raider->weapon, damage);
    else
        shoot(step, player, weapon, damage);
}

// How far along the shot's line a body is, times the shot's speed. What it has passed is negative.
static int64_t depth_along(const Shot *shot, const Body *body) {
    return vec_dot(body_offset(&shot->body, body), (Vec){shot->body.vx, shot->body.vy});
}

bool shot_grazes(const Shot *shot, const Body *body, Fixed radius) {
    if (!bodies_within(&shot->body, body, radius + MAX_SPEED)) return false;
    Vec swept = {-shot->body.vx, -shot->body.vy};
    return vec_within(vec_to_segment(body_position(body), body_position(&shot->body), swept), radius);
}

// The first enemy that the shot meets in this tick, past the one that it last went through.
static Actor *enemy_met(const Step *step, const Shot *shot, Fixed radius) {
    World *world = step->world;
    int64_t passed = INT64_MIN, least = INT64_MAX;
    if (shot->pierced > 0 && shot->pierced <= world->head.actor_count)
        passed = depth_along(shot, &world->actors[shot->pierced - 1].body);
    Actor *first = NULL;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Actor *enemy = &world->actors[index];
        if (!shot_grazes(shot, &enemy->body, ENEMIES[enemy->kind].radius + radius) ||
            !enemy_is_exposed(enemy))
            continue;
        int64_t depth = depth_along(shot, &enemy->body);
        if (depth <= passed || depth >= least) continue;
        least = depth;
        first = enemy;
    }
    return first;
}

void shot_strike(Step *step, Shot *shot, Weapon weapon, bool through) {
    World *world = step->world;
    Vec velocity = {shot->body.vx, shot->body.vy};
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS) {
        Shot *crystal = &world->shots[index];
        if (crystal->kind != SHOT_CRYSTAL || !shot_grazes(shot, &crystal->body, CRYSTAL_TARGET)) continue;
        crystal_send_back(step, crystal, shot->owner, velocity);
        if (through) continue;
        shot_stop(step, shot);
        return;
    }
    Actor *enemy = enemy_met(step, shot, SHOT_RADIUS);
    for (int32_t hits = 0; enemy != NULL && hits < MAX_TOUCHED; hits++) {
        bool stops = !through || enemy_is_boss(enemy->kind);
        enemy_hit(
            step, enemy,
            (Blow){shot->owner, shot->damage, vec_scaled_to(velocity, WEAPONS[weapon].knock), weapon, false});
        if (stops) {
            shot_stop(step, shot);
            return;
        }
        if (enemy->state != ACTOR_GONE) shot->pierced = 1 + actor_index(step, enemy);
        enemy = enemy_met(step, shot, SHOT_RADIUS);
    }
}

static void fly_from_raider(Step *step, Shot *shot, Weapon weapon) {
    if (shot_advance(step, shot, WEAPONS[weapon].life_ticks))
        shot_strike(step, shot, weapon,
                    WEAPONS[weapon].pierces || delver_has(step->world, shot->owner, RELIC_PIERCE));
}

static void fly_returned(Step *step, Shot *shot) {
    if (!shot_advance(step, shot, RETURN_LIFE_TICKS)) return;
    Actor *enemy = enemy_met(step, shot, CRYSTAL_RADIUS);
    if (enemy == NULL) return;
    Blow blow = {shot->owner, shot->damage, {shot->body.vx, shot->body.vy}, WEAPON_BLASTER, true};
    shot_stop(step, shot);
    enemy_hit(step, enemy, blow);
}

static void fly_at_raiders(Step *step, Shot *shot, int32_t life_ticks, Fixed radius, ObjectKind cause) {
    if (!shot_advance(step, shot, life_ticks)) return;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        if (shot_grazes(shot, &player->body, RAIDER_RADIUS + radius) &&
            raider_hurt(step, player, shot->damage, body_offset(&shot->body, &player->body),
                        (int32_t)cause)) {
            shot_stop(step, shot);
            return;
        }
    }
}

static Fixed dragged(Fixed speed) {
    return speed * (CRYSTAL_DRAG_UNIT - CRYSTAL_DRAG) / CRYSTAL_DRAG_UNIT;
}

void ruins_fly(Step *step, Shot *shot) {
    if (shot->owner < 0 && bulwark_turns(step, shot)) return;
    switch (shot->kind) {
    case SHOT_CROISSANT:
    case SHOT_CROISSANT_HOME: croissant_fly(step, shot); break;
    case SHOT_FLAME: flame_fly(step, shot); break;
    case SHOT_GRENADE: grenade_fly(step, shot); break;
    case SHOT_TURRET: fly_at_raiders(step, shot, HOSTILE_LIFE_TICKS, PX(1), OBJECT_TURRET); break;
    case SHOT_SPIT: fly_at_raiders(step, shot, HOSTILE_LIFE_TICKS, SHOT_RADIUS, OBJECT_SPITTER); break;
    case SHOT_EMBER: fly_at_raiders(step, shot, HOSTILE_LIFE_TICKS, SHOT_RADIUS, OBJECT_WARDEN); break;
    case SHOT_VENOM: fly_at_raiders(step, shot, HOSTILE_LIFE_TICKS, SHOT_RADIUS, OBJECT_MATRIARCH); break;
    case SHOT_BOMB:
    case SHOT_MORTAR:
    case SHOT_SHARD:
    case SHOT_DRIP: fly_lobbed(step, shot); break;
    case SHOT_RETURNED: fly_returned(step, shot); break;
    case SHOT_CRYSTAL:
        shot->body.vx = dragged(shot->body.vx);
        shot->body.vy = dragged(shot->body.vy);
        fly_at_raiders(step, shot, CRYSTAL_LIFE_TICKS, CRYSTAL_RADIUS - PX(1), OBJECT_BEAST);
        break;
    default: fly_from_raider(step, shot, weapon_of_shot(shot));
    }
}

Weapon weapon_of_shot(const Shot *shot) {
    if (shot->kind == SHOT_CROISSANT_HOME) return WEAPON_CROISSANT;
    Weapon weapon = 0;
    while (weapon < WEAPON_COUNT && WEAPONS[weapon].shot != shot->kind) weapon++;
    return weapon;
}
