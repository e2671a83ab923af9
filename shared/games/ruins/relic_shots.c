// What relics put in the air, and what they do to a weapon's shots. All that they hit goes through
// enemy_hit(), and their shards are a shotgun's pellets: that is how they combine.
#include "shared/games/ruins/descent_parts.h"

enum {
    SHOTS_KEPT_FREE = 48,
    SHARD_SPEED = PX(6),
    BLAST_KNOCK = 950,
    SPARK_SPEED = PX(9),
    SPARK_TICKS = 16,
    SPARK_KNOCK = 60,
    EMBER_TICKS = 200,
    EMBER_RADIUS = PX(10),
    MINE_TICKS = 12 * TICKS_PER_SECOND,
    MINE_RADIUS = PX(20),
    FLAME_TICKS = 180,
    FLAME_BEAT_TICKS = 30,
    FLAME_DAMAGE = 5,
    FLAME_SPREAD = 3 * TILE,
    FROST_TICKS = 150,
    BOUNCE_PERCENT = 80,
    BOUNCE_LEAST_DAMAGE = 7,
    BOUNCE_SIGHT = 8 * TILE,
    SEEK_SIGHT = 5 * TILE,
    SEEK_TICKS = 2,
    SEEK_TURN = ANGLE_TURN / 24,
};

Actor *foe_nearest(const Step *step, Vec to, Fixed range, const Actor *except) {
    World *world = step->world;
    Actor *nearest = NULL;
    int64_t least = (int64_t)range * range;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Actor *enemy = &world->actors[index];
        Vec offset = vec_between(to, body_position(&enemy->body));
        if (vec_dot(offset, offset) >= least || enemy == except || !actor_is_foe(enemy) ||
            !enemy_is_exposed(enemy) || !sight_clear(step, to, body_position(&enemy->body)))
            continue;
        least = vec_dot(offset, offset);
        nearest = enemy;
    }
    return nearest;
}

Shot *relic_fire(Step *step, ShotKind kind, int32_t slot, Vec at, Vec velocity, int32_t damage) {
    int32_t flying = 0;
    for (int32_t word = 0; word < WORLD_MAX_SHOTS / 32; word++)
        flying += __builtin_popcount(step->world->flying[word]);
    if (flying >= WORLD_MAX_SHOTS - SHOTS_KEPT_FREE) return NULL;
    return shot_fire(step, kind, slot, (Body){at.x, at.y, velocity.x, velocity.y},
                     raider_damage(&ruins_state(step->world)->raiders[slot].gear, damage));
}

void relic_shards(Step *step, int32_t slot, Vec at, Fan fan, int32_t damage) {
    for (int32_t i = 0; i < fan.count; i++)
        relic_fire(step, SHOT_PELLET, slot, at, vec_from_angle(fan_angle(fan, i), SHARD_SPEED), damage);
}

void relic_blast(Step *step, int32_t slot, Vec at, int32_t damage) {
    relic_fire(step, SHOT_RELIC_BLAST, slot, at, (Vec){0, 0}, damage);
}

void relic_afflict(Step *step, ShotKind kind, int32_t slot, const Actor *enemy) {
    World *world = step->world;
    if (!actor_is_foe(enemy) || !enemy_is_exposed(enemy) || enemy->kind == OBJECT_BEAST) return;
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS) {
        Shot *rider = &world->shots[index];
        if (rider->kind != kind || rider->pierced != 1 + actor_index(step, enemy)) continue;
        rider->fired_at = step->tick;
        return;
    }
    Shot *rider = relic_fire(step, kind, slot, body_position(&enemy->body), (Vec){0, 0}, FLAME_DAMAGE);
    if (rider != NULL) rider->pierced = 1 + actor_index(step, enemy);
}

// The foe that a shot is bound to, or NULL once that is dead or the shot has had its time.
static Actor *bound_foe(const Step *step, const Shot *shot, int32_t life_ticks) {
    if (shot->pierced < 1 || shot->pierced > step->world->head.actor_count ||
        step->tick - shot->fired_at > life_ticks)
        return NULL;
    Actor *enemy = &step->world->actors[shot->pierced - 1];
    return actor_is_foe(enemy) ? enemy : NULL;
}

// No armour stops fire, lightning or a blast.
static Blow blow_of(const Shot *shot, Vec push) {
    return (Blow){.slot = shot->owner, .damage = shot->damage, .push = push, .weapon = WEAPON_BLASTER};
}

// Each of these gives whether the shot lasts.

static bool leap(Step *step, Shot *spark) {
    Actor *enemy = bound_foe(step, spark, SPARK_TICKS);
    if (enemy == NULL) return false;
    Vec way = body_offset(&spark->body, &enemy->body);
    if (vec_within(way, SPARK_SPEED)) {
        enemy_hit(step, enemy, blow_of(spark, vec_from_angle(vec_angle(way), SPARK_KNOCK)));
        return false;
    }
    way = vec_scaled_to(way, SPARK_SPEED);
    spark->body = (Body){spark->body.x + way.x, spark->body.y + way.y, way.x, way.y};
    return true;
}

// A rider stays where it began, which costs a snapshot nothing. It is drawn on its enemy.
static bool burn(Step *step, const Shot *flame) {
    Actor *enemy = bound_foe(step, flame, FLAME_TICKS);
    if (enemy == NULL) return false;
    if ((step->tick + flame->pierced) % FLAME_BEAT_TICKS != 0) return true;
    Blow blow = blow_of(flame, (Vec){0, 0});
    if (delver_has(step->world, flame->owner, RELIC_BELLOWS)) {
        blow.damage *= 2;
        const Actor *next = foe_nearest(step, body_position(&enemy->body), FLAME_SPREAD, enemy);
        if (next != NULL) relic_afflict(step, SHOT_RELIC_FLAME, flame->owner, next);
    }
    enemy_hit(step, enemy, blow);
    return true;
}

static bool chill(Step *step, const Shot *frost) {
    Actor *enemy = bound_foe(step, frost, FROST_TICKS);
    if (enemy != NULL && enemy->state != ACTOR_STUNNED)
        body_walk(step, &enemy->body, FEET_RADIUS, (Vec){-enemy->body.vx / 2, -enemy->body.vy / 2}, true);
    return enemy != NULL;
}

static bool smoulder(Step *step, const Shot *ember) {
    World *world = step->world;
    FOR_EACH_BIT (index, world->awake,
                  (step->tick - ember->fired_at) % STEER_TICKS == 0 ? world->head.actor_count : 0) {
        const Actor *enemy = &world->actors[index];
        if (bodies_within(&ember->body, &enemy->body, EMBER_RADIUS + ENEMIES[enemy->kind].radius))
            relic_afflict(step, SHOT_RELIC_FLAME, ember->owner, enemy);
    }
    return step->tick - ember->fired_at < EMBER_TICKS;
}

static bool lie_in_wait(const Step *step, Shot *mine) {
    if ((step->tick - mine->fired_at) % STEER_TICKS == 0 &&
        foe_nearest(step, body_position(&mine->body), MINE_RADIUS, NULL) != NULL) {
        mine->kind = SHOT_RELIC_BLAST;
        mine->fired_at = step->tick;
    }
    return step->tick - mine->fired_at < MINE_TICKS;
}

// It strikes once, and then stays to be seen. It spares the party.
static bool burst(Step *step, Shot *blast) {
    World *world = step->world;
    if (blast->damage == 0) return step->tick - blast->fired_at < RELIC_BLAST_TICKS;
    Vec at = body_position(&blast->body);
    step_emit(step, EVENT_SHOT_STOPPED, blast->owner, blast->kind, blast->fired_at, at);
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Actor *enemy = &world->actors[index];
        Vec offset = body_offset(&blast->body, &enemy->body);
        if (actor_is_foe(enemy) && vec_within(offset, RELIC_BLAST_RADIUS + ENEMIES[enemy->kind].radius) &&
            sight_clear(step, at, body_position(&enemy->body)))
            enemy_hit(step, enemy, blow_of(blast, vec_from_angle(vec_angle(offset), BLAST_KNOCK)));
    }
    blast->damage = 0;
    return true;
}

static void turn(Shot *shot, int32_t angle) {
    Fixed speed = int_min(vec_length((Vec){shot->body.vx, shot->body.vy}), MAX_SPEED);
    body_set_velocity(&shot->body, vec_from_angle(angle, speed));
}

// A cracked wall is left for the shot to break.
static bool rebounds_at(const Step *step, Fixed x, Fixed y) {
    const LevelObject *fixture = fixture_in(step->level, cell_of(x, y));
    return world_solid(step->world, step->level, tile_of(x), tile_of(y)) &&
           (fixture == NULL || fixture->kind != OBJECT_CRACKED);
}

static void bounce(const Step *step, Shot *shot) {
    Body *body = &shot->body;
    if (shot->damage < BOUNCE_LEAST_DAMAGE || !rebounds_at(step, body->x + body->vx, body->y + body->vy))
        return;
    bool across = rebounds_at(step, body->x + body->vx, body->y),
         down = rebounds_at(step, body->x, body->y + body->vy);
    if (across || !down) body->vx = -body->vx;
    if (down || !across) body->vy = -body->vy;
    const Actor *enemy = foe_nearest(step, body_position(body), BOUNCE_SIGHT, NULL);
    if (enemy != NULL) turn(shot, vec_angle(body_offset(body, &enemy->body)));
    shot->damage = shot->damage * BOUNCE_PERCENT / 100;
    shot->fired_at = step->tick;
    shot->pierced = 0;
}

// One that has gone through an enemy flies on, or it would turn in its tracks.
static void seek(const Step *step, Shot *shot) {
    if ((step->tick - shot->fired_at) % SEEK_TICKS != 0) return;
    const Actor *enemy = foe_nearest(step, body_position(&shot->body), SEEK_SIGHT, NULL);
    if (enemy == NULL || enemy->kind == OBJECT_BEAST || shot->pierced == 1 + actor_index(step, enemy)) return;
    int32_t heading = vec_angle((Vec){shot->body.vx, shot->body.vy});
    int32_t off = angle_between(heading, vec_angle(body_offset(&shot->body, &enemy->body)));
    if (int_abs(off) < ANGLE_TURN / 4) turn(shot, heading + int_clamp(off, -SEEK_TURN, SEEK_TURN));
}

static bool act(Step *step, Shot *shot) {
    switch (shot->kind) {
    case SHOT_RELIC_SPARK: return leap(step, shot);
    case SHOT_RELIC_EMBER: return smoulder(step, shot);
    case SHOT_RELIC_MINE: return lie_in_wait(step, shot);
    case SHOT_RELIC_BLAST: return burst(step, shot);
    case SHOT_RELIC_FLAME: return burn(step, shot);
    default: return chill(step, shot);
    }
}

static bool flies_straight(const Shot *shot) {
    return (shot->kind >= SHOT_PISTOL && shot->kind <= SHOT_BLASTER) || shot->kind == SHOT_BOLT;
}

void relics_fly(Step *step, Shot *shot) {
    if (shot_is_of_relic(shot)) {
        if (!act(step, shot)) shot_remove(step, shot);
        return;
    }
    if (flies_straight(shot)) {
        if (delver_has(step->world, shot->owner, RELIC_SEEK)) seek(step, shot);
        if (delver_has(step->world, shot->owner, RELIC_RICOCHET)) bounce(step, shot);
    }
    ruins_fly(step, shot);
}
