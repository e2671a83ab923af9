// What hurts raiders and enemies alike: kegs, traps and bombs.
#include "shared/games/ruins/raid.h"

enum {
    BOMB_TICKS = 70, // from the throw
    BOMB_RADIUS = PX(28),
    ENEMY_DAMAGE_TIMES = 3, // what a raider would take
    BLAST_KNOCK = 1100,
    KEG_FRICTION = 16,
    TENTHS_A_SECOND = 10,
};

Blast enemy_blast(const Actor *enemy, int32_t tick) {
    if (enemy->kind == OBJECT_HEALER || (enemy->state != ACTOR_WARNING && enemy->state != ACTOR_ATTACKING))
        return (Blast){0};
    int32_t ticks = enemy_warning_ticks(enemy);
    return (Blast){body_position(&enemy->body), ENEMIES[enemy->kind].blast,
                   enemy->state == ACTOR_WARNING ? int_clamp(enemy->state_since + ticks - tick, 0, ticks) : 0,
                   ticks};
}

Blast shot_blast(const Shot *shot, int32_t tick) {
    if (shot->kind != SHOT_BOMB) return (Blast){0};
    int32_t age = int_clamp(tick - shot->fired_at, 0, BOMB_TICKS);
    int32_t flight = int_max(0, BOMB_FLIGHT_TICKS - 1 - age); // it moves in the tick of the throw too
    return (Blast){{shot->body.x + shot->body.vx * flight, shot->body.y + shot->body.vy * flight},
                   BOMB_RADIUS,
                   BOMB_TICKS - age,
                   BOMB_TICKS};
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
    Vec span = vec_between(body_position(&enemy->body), to);
    Vec velocity = {int_clamp(span.x / BOMB_FLIGHT_TICKS, -MAX_SPEED, MAX_SPEED),
                    int_clamp(span.y / BOMB_FLIGHT_TICKS, -MAX_SPEED, MAX_SPEED)};
    shot_fire(step, kind, -1, (Body){enemy->body.x, enemy->body.y, velocity.x, velocity.y},
              enemy_damage(enemy));
}

void fly_lobbed(Step *step, Shot *shot) {
    if (step->tick - shot->fired_at < BOMB_FLIGHT_TICKS) {
        shot->body.x += shot->body.vx;
        shot->body.y += shot->body.vy;
        return;
    }
    body_set_velocity(&shot->body, (Vec){0, 0});
    Blast blast = shot_blast(shot, step->tick);
    int32_t damage = shot->damage;
    if (blast.ticks_left > 0) return;
    shot_stop(step, shot);
    explode(step, blast, damage, OBJECT_BOMBER, slot_nearest(step, blast.at));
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
    Vec velocity = {keg->body.vx, keg->body.vy};
    velocity = vec_scaled_to(velocity, int_clamp(vec_length(velocity) - KEG_FRICTION, 0, MAX_SPEED));
    body_set_velocity(&keg->body, velocity);
    body_walk(step, &keg->body, FEET_RADIUS, velocity, true);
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
