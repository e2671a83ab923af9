// Blasts, and what hurts raiders and enemies alike: kegs, traps and bombs.
#include "shared/games/ruins/raid.h"

enum {
    ENEMY_DAMAGE_TIMES = 3, // what a raider would take
    BLAST_KNOCK = 1100,
    KEG_FRICTION = 16,
    TENTHS_A_SECOND = 10,
};

// The shots that come down on a spot.
static const struct {
    ObjectKind cause;
    Fixed radius;
    int32_t ticks;
    bool thrown; // it flies there, and explodes on enemies too; the others fall from the roof
} LOBS[SHOT_LIMIT] = {
    [SHOT_BOMB] = {OBJECT_BOMBER, PX(28), 70, true},
    [SHOT_MORTAR] = {OBJECT_WARDEN, PX(28), 70, true},
    [SHOT_SHARD] = {OBJECT_BEAST, PX(20), 52, false},
    [SHOT_DRIP] = {OBJECT_MATRIARCH, PX(20), 56, false},
};

Blast enemy_blast(const Actor *enemy, int32_t tick) {
    if (enemy->kind == OBJECT_HEALER || (enemy->state != ACTOR_WARNING && enemy->state != ACTOR_ATTACKING))
        return (Blast){0};
    Blast blast = {body_position(&enemy->body), ENEMIES[enemy->kind].blast, 0, enemy_warning_ticks(enemy)};
    if (enemy->state == ACTOR_WARNING)
        blast.ticks_left = int_clamp(enemy->state_since + blast.ticks - tick, 0, blast.ticks);
    if (enemy_is_boss(enemy->kind)) {
        const MoveClass *move = &BOSS_MOVES[boss_move(enemy)];
        blast.at = vec_plus(blast.at, vec_from_angle(enemy->aim, move->ahead));
        blast.radius = move->blast;
    }
    return blast;
}

Blast shot_blast(const Shot *shot, int32_t tick) {
    int32_t ticks = LOBS[shot->kind].ticks, age = int_clamp(tick - shot->fired_at, 0, ticks);
    int32_t flight = int_max(0, BOMB_FLIGHT_TICKS - 1 - age); // it moves in the tick of the throw too
    return (Blast){{shot->body.x + shot->body.vx * flight, shot->body.y + shot->body.vy * flight},
                   LOBS[shot->kind].radius,
                   ticks - age,
                   ticks};
}

static bool blast_reaches(const Step *step, Blast blast, Vec at, Fixed margin) {
    return vec_within(vec_between(blast.at, at), blast.radius + margin) && sight_clear(step, blast.at, at);
}

void blast_raiders(Step *step, Blast blast, int32_t damage, ObjectKind cause) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        Vec at = body_position(&player->body);
        if (player_active(player) && blast_reaches(step, blast, at, 0))
            raider_hurt(step, player, damage, vec_between(blast.at, at), cause);
    }
}

// The kills go to the player in `slot`. No armour turns it, and only a keg's is felt by a boss.
static void blast_enemies(Step *step, Blast blast, int32_t damage, ObjectKind cause, int32_t slot) {
    World *world = step->world;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Actor *enemy = &world->actors[index];
        Vec at = body_position(&enemy->body);
        if ((enemy_is_boss(enemy->kind) && cause != OBJECT_KEG) ||
            (cause == OBJECT_TRAP && enemy_at_rest(enemy)) ||
            !blast_reaches(step, blast, at, ENEMIES[enemy->kind].radius))
            continue;
        enemy_hit(step, enemy,
                  (Blow){.slot = slot,
                         .damage = damage * ENEMY_DAMAGE_TIMES,
                         .push = vec_scaled_to(vec_between(blast.at, at), BLAST_KNOCK),
                         .weapon = WEAPON_BLASTER});
    }
}

static int32_t slot_nearest(const Step *step, Vec at) {
    const Player *player = player_nearest(step, at);
    return player != NULL ? player_slot(step, player) : 0;
}

static void explode(Step *step, Blast blast, int32_t damage, ObjectKind cause, int32_t slot) {
    blast_raiders(step, blast, damage, cause);
    blast_enemies(step, blast, damage, cause, slot);
    for (int32_t y = tile_of(blast.at.y - blast.radius); y <= tile_of(blast.at.y + blast.radius); y++)
        for (int32_t x = tile_of(blast.at.x - blast.radius); x <= tile_of(blast.at.x + blast.radius); x++) {
            const LevelObject *wall = fixture_in(step->level, (Cell){x, y});
            if (wall != NULL && wall->kind == OBJECT_CRACKED && world_solid(step->world, step->level, x, y) &&
                vec_within(vec_between(blast.at, cell_centre(wall->cell)), blast.radius))
                barrier_open(step, wall);
        }
}

void enemy_lob(Step *step, const Actor *enemy, ShotKind kind, Vec to) {
    Vec from = LOBS[kind].thrown ? body_position(&enemy->body) : to, span = vec_between(from, to);
    Vec velocity = {int_clamp(span.x / BOMB_FLIGHT_TICKS, -MAX_SPEED, MAX_SPEED),
                    int_clamp(span.y / BOMB_FLIGHT_TICKS, -MAX_SPEED, MAX_SPEED)};
    shot_fire(step, kind, -1, (Body){from.x, from.y, velocity.x, velocity.y}, enemy_damage(enemy));
}

void fly_lobbed(Step *step, Shot *shot) {
    if (step->tick - shot->fired_at < BOMB_FLIGHT_TICKS) {
        shot->body.x += shot->body.vx;
        shot->body.y += shot->body.vy;
        return;
    }
    body_set_velocity(&shot->body, (Vec){0, 0});
    Blast blast = shot_blast(shot, step->tick);
    int32_t damage = shot->damage, kind = shot->kind;
    if (blast.ticks_left > 0) return;
    shot_stop(step, shot);
    if (LOBS[kind].thrown)
        explode(step, blast, damage, LOBS[kind].cause, slot_nearest(step, blast.at));
    else
        blast_raiders(step, blast, damage, LOBS[kind].cause);
    if (kind == SHOT_SHARD) shot_fire(step, SHOT_CRYSTAL, -1, (Body){blast.at.x, blast.at.y, 0, 0}, damage);
}

// The first blow lights it, and each sends it sliding. Actor.target is who lit it.
void keg_struck(Step *step, Actor *keg, Blow blow) {
    if (keg->state != ACTOR_WARNING) {
        keg->target = 1 + blow.slot;
        enemy_begin(step, keg, ACTOR_WARNING, EVENT_ENEMY_WARNED);
    }
    keg->hurt_at = step->tick;
    body_set_velocity(&keg->body, blow.push);
}

static void think_keg(Step *step, Actor *keg) {
    if (keg->state != ACTOR_WARNING) return;
    enemy_roll(step, keg, KEG_FRICTION);
    Blast blast = enemy_blast(keg, step->tick);
    if (blast.ticks_left > 0) return;
    int32_t damage = enemy_damage(keg), slot = int_max(0, keg->target - 1);
    enemy_die(step, keg);
    explode(step, blast, damage, OBJECT_KEG, slot);
}

// It keeps to the world's clock, so that a row of them makes a wave whenever each woke.
static void think_trap(Step *step, Actor *trap) {
    const EnemyClass *class = &ENEMIES[OBJECT_TRAP];
    const int32_t *params = actor_object(step, trap)->params;
    int32_t age = actor_age(step, trap), period = int_max(params[TRAP_SECONDS], 1) * TICKS_PER_SECOND;
    if (trap->state == ACTOR_ATTACKING) {
        Blast blast = enemy_blast(trap, step->tick);
        blast_raiders(step, blast, enemy_damage(trap), OBJECT_TRAP);
        if (age == 1)
            blast_enemies(step, blast, enemy_damage(trap), OBJECT_TRAP, slot_nearest(step, blast.at));
        if (age >= class->attack_ticks) actor_set_state(step, trap, ACTOR_IDLE);
    } else if (trap->state == ACTOR_WARNING) {
        if (age >= class->warning_ticks) enemy_begin(step, trap, ACTOR_ATTACKING, EVENT_ENEMY_ATTACKED);
    } else if (step->tick % period == params[TRAP_DELAY] * TICKS_PER_SECOND / TENTHS_A_SECOND % period) {
        enemy_begin(step, trap, ACTOR_WARNING, EVENT_ENEMY_WARNED);
    }
}

const ObjectClass KEG_CLASS = {"keg", ROLE_ENEMY, .help = "A blow lights it, and it blows up friend and foe",
                               .actor = &(const ActorClass){.size = ENEMY_FEET, .think = think_keg}};

const ObjectClass TRAP_CLASS = {
    "trap", ROLE_ENEMY, .help = "Spikes that rise in time, under friend and foe",
    .params = {{"seconds", 2, 10, 3, "between risings", NULL},
               {"delay", 0, 99, 0, "tenths of a second by which it is late", NULL}},
    .actor = &(const ActorClass){.size = ENEMY_FEET, .think = think_trap}};
