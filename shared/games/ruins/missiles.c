// The raiders' shots that do more than fly straight: the croissant, flames and grenades.
#include "shared/games/ruins/raid.h"

enum {
    HOME_SPEED = PX(6),
    CATCH_REACH = PX(8),
    LOST_TICKS = 4 * TICKS_PER_SECOND, // a croissant that is not home by then is given back
    BURN_EVERY_TICKS = 6,
    GRENADE_RADIUS = PX(3),
};

static int32_t shot_age(const Step *step, const Shot *shot) {
    return step->tick - shot->fired_at;
}

static Vec shot_velocity(const Shot *shot) {
    return (Vec){shot->body.vx, shot->body.vy};
}

static void break_if_cracked(Step *step, Cell cell) {
    const LevelObject *fixture = fixture_in(step->level, cell);
    if (fixture != NULL && fixture->kind == OBJECT_CRACKED) barrier_open(step, fixture);
}

// Gives false, and stays where it is, if a wall is in the way. A cracked one breaks.
static bool shot_move(Step *step, Shot *shot, Vec by) {
    Vec to = vec_plus(body_position(&shot->body), by);
    Cell cell = cell_of(to.x, to.y);
    if (world_solid(step->world, step->level, cell.x, cell.y)) {
        break_if_cracked(step, cell);
        return false;
    }
    shot->body.x = to.x;
    shot->body.y = to.y;
    return true;
}

// One axis at a time, so that it cannot slip between two walls that meet at a corner.
static bool shot_move_on(Step *step, Shot *shot) {
    return shot_move(step, shot, (Vec){shot->body.vx, 0}) && shot_move(step, shot, (Vec){0, shot->body.vy});
}

static void stop_spit(Step *step, const Shot *shot, Fixed radius) {
    FOR_EACH_BIT (index, step->world->flying, WORLD_MAX_SHOTS) {
        Shot *spit = &step->world->shots[index];
        if (shot_is_spit(spit) && shot_grazes(shot, &spit->body, radius)) shot_stop(step, spit);
    }
}

// Those of the beast's crystals that the shot reaches fly the way that it was going.
static void send_crystals(Step *step, const Shot *shot, Fixed radius) {
    FOR_EACH_BIT (index, step->world->flying, WORLD_MAX_SHOTS) {
        Shot *crystal = &step->world->shots[index];
        if (crystal->kind == SHOT_CRYSTAL && shot_grazes(shot, &crystal->body, radius))
            crystal_send_back(step, crystal, shot->owner, shot_velocity(shot));
    }
}

bool croissant_is_out(const World *world, int32_t slot) {
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS)
        if (world->shots[index].owner == slot && weapon_of_shot(&world->shots[index]) == WEAPON_CROISSANT)
            return true;
    return false;
}

// It comes home over walls, so that it is never lost.
void croissant_fly(Step *step, Shot *shot) {
    const Player *thrower = &step->world->players[shot->owner];
    if (shot->kind == SHOT_CROISSANT &&
        (shot_age(step, shot) >= WEAPONS[WEAPON_CROISSANT].life_ticks || !shot_move_on(step, shot))) {
        shot->kind = SHOT_CROISSANT_HOME;
        shot->pierced = 0;
    }
    if (shot->kind == SHOT_CROISSANT_HOME) {
        Vec home = body_offset(&shot->body, &thrower->body);
        if (thrower->seat == SEAT_EMPTY || vec_within(home, CATCH_REACH) ||
            shot_age(step, shot) > LOST_TICKS) {
            shot_stop(step, shot);
            return;
        }
        Vec velocity = vec_scaled_to(home, HOME_SPEED);
        shot->body = (Body){shot->body.x + velocity.x, shot->body.y + velocity.y, velocity.x, velocity.y};
    }
    stop_spit(step, shot, CRYSTAL_TARGET);
    shot_strike(step, shot, WEAPON_CROISSANT, true);
}

static bool reaches(const Step *step, const Shot *shot, const Actor *enemy, Fixed radius) {
    return bodies_within(&shot->body, &enemy->body, radius + ENEMIES[enemy->kind].radius) &&
           enemy_is_exposed(enemy) &&
           sight_clear(step, body_position(&shot->body), body_position(&enemy->body));
}

static void hit_outwards(Step *step, const Shot *shot, Actor *enemy, Weapon weapon) {
    Vec push = vec_scaled_to(body_offset(&shot->body, &enemy->body), WEAPONS[weapon].knock);
    enemy_hit(step, enemy,
              (Blow){.slot = shot->owner, .damage = shot->damage, .push = push, .weapon = weapon});
}

// A raider's flames burn an enemy once between them, however many it stands in.
static bool burns_first(const Step *step, const Shot *flame, const Actor *enemy) {
    if (!reaches(step, flame, enemy, FLAME_RADIUS)) return false;
    for (const Shot *other = step->world->shots; other < flame; other++)
        if (other->kind == SHOT_FLAME && other->owner == flame->owner &&
            reaches(step, other, enemy, FLAME_RADIUS))
            return false;
    return true;
}

void flame_fly(Step *step, Shot *shot) {
    if (shot_age(step, shot) > FLAME_LIFE_TICKS) {
        shot_remove(step, shot);
        return;
    }
    if (shot->body.vx != 0 || shot->body.vy != 0) {
        send_crystals(step, shot, CRYSTAL_TARGET);
        if (shot_age(step, shot) >= WEAPONS[WEAPON_TORCH].life_ticks || !shot_move_on(step, shot))
            body_set_velocity(&shot->body, (Vec){0, 0});
    } else if (level_terrain(step->level, tile_of(shot->body.x), tile_of(shot->body.y)) == TERRAIN_WATER) {
        shot_remove(step, shot);
        return;
    }
    if (step->tick % BURN_EVERY_TICKS != 0) return;
    FOR_EACH_BIT (index, step->world->awake, step->world->head.actor_count)
        if (burns_first(step, shot, &step->world->actors[index]))
            hit_outwards(step, shot, &step->world->actors[index], WEAPON_TORCH);
}

static void explode(Step *step, Shot *shot) {
    World *world = step->world;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count)
        if (reaches(step, shot, &world->actors[index], GRENADE_REACH))
            hit_outwards(step, shot, &world->actors[index], WEAPON_LAUNCHER);
    send_crystals(step, shot, GRENADE_REACH);
    stop_spit(step, shot, GRENADE_REACH);
    Cell at = cell_of(shot->body.x, shot->body.y);
    for (int32_t i = 0; i < 9; i++) break_if_cracked(step, (Cell){at.x + i % 3 - 1, at.y + i / 3 - 1});
    shot_stop(step, shot);
}

void grenade_fly(Step *step, Shot *shot) {
    const World *world = step->world;
    if (!shot_move(step, shot, (Vec){shot->body.vx, 0})) shot->body.vx = -shot->body.vx;
    if (!shot_move(step, shot, (Vec){0, shot->body.vy})) shot->body.vy = -shot->body.vy;
    bool goes_off = shot_age(step, shot) >= WEAPONS[WEAPON_LAUNCHER].life_ticks;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count)
        goes_off |= reaches(step, shot, &world->actors[index], GRENADE_RADIUS);
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS)
        goes_off |= world->shots[index].kind == SHOT_CRYSTAL &&
                    shot_grazes(shot, &world->shots[index].body, CRYSTAL_TARGET);
    if (goes_off) explode(step, shot);
}
