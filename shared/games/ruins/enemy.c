// What all enemies do alike: taking blows, dying, striking, shooting and hatching.
#include <string.h>

#include "shared/games/ruins/descent_parts.h"

enum {
    TOUGHER_PERCENT_A_PLAYER = 45,
    BOSS_TOUGHER_PERCENT_A_PLAYER = 85, // a whole party fires at it, and nothing is wasted on a corpse
    FLINCH_TICKS = 16,
    NUDGE_TICKS = 2, // a blow that it can stand moves it as far as in so many ticks
    TENDED_PERCENT = 50,
    ELITE_WORTH = 3, // times the experience
    ELITE_POISE = 2,
    ELITE_AMMO = 15,
    YOUNG_EXPERIENCE_PERCENT = 25, // a nest is no farm
    HATCH_SPEED = 500,
};

// 0 where its class has no such parameter.
static int32_t param_named(const LevelObject *object, const char *name) {
    const ParamClass *params = object_class(object->kind)->params;
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS && params[i].name != NULL; i++)
        if (strcmp(params[i].name, name) == 0) return object->params[i];
    return 0;
}

void enemy_muster(Actor *enemy, const LevelObject *object) {
    enemy->elite = param_named(object, "elite") != 0;
    enemy->depth = param_named(object, "depth");
    enemy->health = enemy_max_health(enemy);
    enemy->aim = ANGLE_TURN / 4;
}

Player *enemy_target(const Step *step, const Actor *enemy) {
    Player *player = enemy->target > 0 ? &step->world->players[enemy->target - 1] : NULL;
    return player != NULL && player_active(player) ? player : NULL;
}

bool enemy_steers_now(const Step *step, const Actor *enemy) {
    return (step->tick + actor_index(step, enemy)) % STEER_TICKS == 0;
}

void enemy_face(Actor *enemy, int32_t angle) {
    enemy->aim = (int32_t)((uint32_t)angle % ANGLE_TURN);
    int32_t from_right = int_abs(angle_between(0, angle));
    if (from_right != ANGLE_TURN / 4) enemy->facing = from_right < ANGLE_TURN / 4 ? 1 : -1;
}

void enemy_turn(Actor *enemy, int32_t angle, int32_t ticks) {
    int32_t most = ENEMIES[enemy->kind].turn * ticks;
    enemy_face(enemy,
               most > 0 ? enemy->aim + int_clamp(angle_between(enemy->aim, angle), -most, most) : angle);
}

void enemy_begin(Step *step, Actor *enemy, ActorState state, EventKind event) {
    body_set_velocity(&enemy->body, (Vec){0, 0});
    actor_set_state(step, enemy, state);
    actor_emit(step, enemy, event);
}

void enemy_rest(const Step *step, Actor *enemy, int32_t ticks) {
    body_set_velocity(&enemy->body, (Vec){0, 0});
    actor_set_state(step, enemy, ACTOR_CHASING);
    enemy->timer = step->tick + ticks;
}

void enemy_die(Step *step, Actor *enemy) {
    // It dies once, so the serial need not count the blows before, which prediction may have got wrong.
    bool placed = actor_index(step, enemy) == enemy->origin;
    step_emit(step, EVENT_ENEMY_DIED, actor_index(step, enemy), enemy->kind, placed ? 0 : ++enemy->acts,
              body_position(&enemy->body));
    actor_remove(step, enemy);
}

void party_gain_ammo(Step *step, int32_t ammo) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (step->world->players[slot].seat == SEAT_TAKEN)
            gear_add(&ruins_state(step->world)->raiders[slot].gear.ammo, ammo);
}

static void reward(Step *step, const Actor *enemy, Blow blow) {
    int32_t percent = actor_index(step, enemy) == enemy->origin ? 100 : YOUNG_EXPERIENCE_PERCENT;
    if (enemy->elite != 0) percent *= ELITE_WORTH;
    party_gain_experience(step, ENEMIES[enemy->kind].experience * percent / 100);
    if (enemy->elite != 0) party_gain_ammo(step, ELITE_AMMO);
    Player *killer = &step->world->players[blow.slot];
    if (killer->seat == SEAT_EMPTY) return;
    killer->kills++;
    relics_kill(step, enemy, blow);
    if (blow.weapon == WEAPON_BLADE) gear_add(&raider_of(step, killer)->gear.ammo, AMMO_FOR_A_BLADE_KILL);
}

bool enemy_guards(const Actor *enemy, int32_t from) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    bool sprawls = enemy->kind == OBJECT_CHARGER && enemy->state == ACTOR_STUNNED;
    return class->guard_arc > 0 && !sprawls && int_abs(angle_between(enemy->aim, from)) <= class->guard_arc;
}

static bool is_tended(const Step *step, const Actor *enemy) {
    const World *world = step->world;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count)
        if (healer_tends(world, step->level, &world->actors[index], enemy)) return true;
    return false;
}

// How much of a blow gets through.
static int32_t percent_felt(const Actor *enemy, Blow blow) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    bool boss = enemy_is_boss(enemy->kind);
    if (boss && (enemy->health == 0 || boss_move(enemy) == BOSS_ROAR)) return 0;
    if (enemy->kind == OBJECT_BEAST && !blow.crystal) return 0;
    if (enemy_guards(enemy, vec_angle((Vec){-blow.push.x, -blow.push.y})) &&
        (boss || !WEAPONS[blow.weapon].pierces))
        return class->guard_percent;
    return enemy->state == ACTOR_STUNNED && class->dazed_percent > 0 ? class->dazed_percent : 100;
}

static void knock_back(Step *step, Actor *enemy, Vec push) {
    Fixed poise = ENEMIES[enemy->kind].poise * (enemy->elite != 0 ? ELITE_POISE : 1);
    if (poise == 0) return;
    if (vec_within(push, poise)) {
        for (int32_t i = 0; i < NUDGE_TICKS; i++) body_walk(step, &enemy->body, FEET_RADIUS, push, false);
        return;
    }
    body_set_velocity(&enemy->body, push);
    if (enemy->state == ACTOR_STUNNED) return;
    actor_set_state(step, enemy, ACTOR_STUNNED);
    enemy->timer = step->tick + FLINCH_TICKS;
}

void enemy_hit(Step *step, Actor *enemy, Blow blow) {
    if (!enemy_is_exposed(enemy)) return;
    if (enemy->kind == OBJECT_KEG) {
        keg_struck(step, enemy, blow);
        return;
    }
    blow = relics_strike(step, enemy, blow);
    int32_t percent = percent_felt(enemy, blow);
    int32_t tougher = enemy_is_boss(enemy->kind) ? BOSS_TOUGHER_PERCENT_A_PLAYER : TOUGHER_PERCENT_A_PLAYER;
    int32_t toughness = 100 + tougher * (ruins_party(step->world) - 1);
    if (is_tended(step, enemy)) toughness = toughness * 100 / TENDED_PERCENT;
    enemy_alert(step, enemy, blow.slot);
    if (percent > 0) {
        int64_t damage = ((int64_t)blow.damage * percent + toughness - 1) / toughness;
        enemy->health = damage < enemy->health ? enemy->health - (int32_t)damage : 0;
    }
    if (percent > 0 && enemy->health == 0) reward(step, enemy, blow);
    if (enemy->health == 0 && !enemy_is_boss(enemy->kind)) {
        enemy_die(step, enemy);
    } else if (percent < 100) {
        actor_emit(step, enemy, EVENT_ENEMY_UNHURT);
    } else {
        enemy->hurt_at = step->tick;
        actor_emit(step, enemy, EVENT_ENEMY_HURT);
        knock_back(step, enemy, blow.push);
        if (enemy_is_boss(enemy->kind)) boss_wounded(step, enemy);
    }
}

void enemy_roll(const Step *step, Actor *enemy, Fixed friction) {
    Vec velocity = {enemy->body.vx, enemy->body.vy};
    if (velocity.x == 0 && velocity.y == 0) return;
    velocity = vec_scaled_to(velocity, int_clamp(vec_length(velocity) - friction, 0, MAX_SPEED));
    body_set_velocity(&enemy->body, velocity);
    body_walk(step, &enemy->body, FEET_RADIUS, velocity, false);
}

bool enemy_strike(Step *step, const Actor *enemy) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    bool struck = false;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        if (bodies_within(&enemy->body, &player->body, class->radius + RAIDER_RADIUS) &&
            sight_clear(step, body_position(&enemy->body), body_position(&player->body)))
            struck |= raider_hurt(step, player, enemy_damage(enemy), body_offset(&enemy->body, &player->body),
                                  enemy->kind);
    }
    return struck;
}

bool enemy_charge(Step *step, Actor *enemy) {
    Body *body = &enemy->body;
    Vec velocity = vec_from_angle(enemy->aim, ENEMIES[enemy->kind].attack_speed), start = body_position(body);
    body_set_velocity(body, velocity);
    bool met_wall = body_walk(step, body, FEET_RADIUS, velocity, false);
    enemy_strike(step, enemy);
    if (!met_wall) return true;
    Box box = actor_box(step, enemy);
    Touched touched = fixtures_touched(step, (Box){box.left - 1, box.top - 1, box.right + 1, box.bottom + 1});
    for (int32_t i = 0; i < touched.count; i++)
        if (touched.items[i]->kind == OBJECT_CRACKED) barrier_open(step, touched.items[i]);
    // A glancing touch, which costs it under a quarter of its way, does not stop it.
    return 4 * vec_dot(vec_between(start, body_position(body)), velocity) > 3 * vec_dot(velocity, velocity);
}

void enemy_shoot(Step *step, const Actor *enemy, ShotKind kind, Fan fan, Fixed speed) {
    for (int32_t i = 0; i < fan.count; i++) {
        Vec velocity = vec_from_angle(fan_angle(fan, i), speed);
        shot_fire(step, kind, -1, (Body){enemy->body.x, enemy->body.y, velocity.x, velocity.y},
                  enemy_damage(enemy));
    }
}

int32_t enemy_brood(const Step *step, const Actor *parent) {
    int32_t count = 0;
    for (int32_t i = step->level->actors.count; i < step->world->head.actor_count; i++) {
        const Actor *actor = &step->world->actors[i];
        count += actor->state != ACTOR_GONE && actor->origin == parent->origin;
    }
    return count;
}

Actor *enemy_hatch(Step *step, const Actor *parent, ObjectKind kind, int32_t angle) {
    Actor *young = actor_hatch(step, kind, parent, body_position(&parent->body));
    if (young == NULL) return NULL;
    young->depth = parent->depth;
    young->health = enemy_max_health(young);
    young->target = parent->target;
    young->timer = step->tick + FLINCH_TICKS;
    actor_set_state(step, young, ACTOR_STUNNED);
    body_set_velocity(&young->body, vec_from_angle(angle, HATCH_SPEED));
    enemy_face(young, angle);
    return young;
}
