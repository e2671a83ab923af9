// What all enemies do alike: taking blows, dying, striking, shooting and hatching.
#include "shared/games/ruins/raid.h"

enum {
    TOUGHER_PERCENT_A_PLAYER = 45,
    FLINCH_TICKS = 16,
    CHARGER_SHIELD_ARC = ANGLE_TURN / 6, // to either side of its aim
    SHIELDED_PERCENT = 25,
    DAZED_PERCENT = 200,
    YOUNG_EXPERIENCE_PERCENT = 25, // a nest is no farm
    HATCH_SPEED = 500,
};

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

static void reward(Step *step, const Actor *enemy, Blow blow) {
    int32_t percent = actor_index(step, enemy) == enemy->origin ? 100 : YOUNG_EXPERIENCE_PERCENT;
    party_gain_experience(step, ENEMIES[enemy->kind].experience * percent / 100);
    Player *killer = &step->world->players[blow.slot];
    if (killer->seat == SEAT_EMPTY) return;
    killer->kills++;
    if (blow.weapon == WEAPON_BLADE) gear_add(&raider_of(step, killer)->gear.ammo, AMMO_FOR_A_BLADE_KILL);
}

// How much of a blow gets through.
static int32_t percent_felt(const Actor *enemy, Blow blow) {
    bool dazed = enemy->state == ACTOR_STUNNED;
    if (enemy->kind == OBJECT_BEAST)
        return !blow.crystal || !beast_can_be_hurt(enemy) ? 0 : dazed ? DAZED_PERCENT : 100;
    if (enemy->kind != OBJECT_CHARGER) return 100;
    if (dazed) return DAZED_PERCENT;
    int32_t from = vec_angle((Vec){-blow.push.x, -blow.push.y});
    bool shielded = int_abs(angle_between(enemy->aim, from)) <= CHARGER_SHIELD_ARC;
    return shielded && !WEAPONS[blow.weapon].pierces ? SHIELDED_PERCENT : 100;
}

static void knock_back(Step *step, Actor *enemy, Vec push) {
    Fixed poise = ENEMIES[enemy->kind].poise;
    if (poise == 0) return;
    if (vec_within(push, poise)) {
        body_walk(step, &enemy->body, FEET_RADIUS, push, false);
        return;
    }
    body_set_velocity(&enemy->body, push);
    if (enemy->state == ACTOR_STUNNED) return;
    actor_set_state(step, enemy, ACTOR_STUNNED);
    enemy->timer = step->tick + FLINCH_TICKS;
}

void enemy_hit(Step *step, Actor *enemy, Blow blow) {
    int32_t percent = percent_felt(enemy, blow);
    int32_t toughness = 100 + TOUGHER_PERCENT_A_PLAYER * (ruins_party(step->world) - 1);
    enemy_alert(step, enemy, blow.slot);
    if (percent > 0) {
        int64_t damage = ((int64_t)blow.damage * percent + toughness - 1) / toughness;
        enemy->health = damage < enemy->health ? enemy->health - (int32_t)damage : 0;
    }
    if (percent > 0 && enemy->health == 0) reward(step, enemy, blow);
    if (enemy->health == 0 && enemy->kind != OBJECT_BEAST) {
        enemy_die(step, enemy);
    } else if (percent < 100) {
        actor_emit(step, enemy, EVENT_ENEMY_UNHURT);
    } else {
        enemy->hurt_at = step->tick;
        actor_emit(step, enemy, EVENT_ENEMY_HURT);
        knock_back(step, enemy, blow.push);
        if (enemy->kind == OBJECT_BEAST) beast_wounded(step, enemy);
    }
}

bool enemy_strike(Step *step, const Actor *enemy) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    bool struck = false;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        if (bodies_within(&enemy->body, &player->body, class->radius + RAIDER_RADIUS) &&
            sight_clear(step, body_position(&enemy->body), body_position(&player->body)))
            struck |= raider_hurt(step, player, class->damage, body_offset(&enemy->body, &player->body),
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
                  ENEMIES[enemy->kind].damage);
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

void enemy_hatch(Step *step, const Actor *parent, ObjectKind kind, int32_t angle) {
    Actor *young = actor_hatch(step, kind, parent, body_position(&parent->body));
    if (young == NULL) return;
    young->health = ENEMIES[kind].health;
    young->target = parent->target;
    young->timer = step->tick + FLINCH_TICKS;
    actor_set_state(step, young, ACTOR_STUNNED);
    body_set_velocity(&young->body, vec_from_angle(angle, HATCH_SPEED));
    enemy_face(young, angle);
}
