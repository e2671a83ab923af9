// The enemies that walk. They share one state machine, and differ in how they chase and how they attack.
#include "shared/games/ruins/hunters.h"

enum {
    STUN_FRICTION = 60,
    LUNGE_GAP = PX(8), // a lunge stops this short of another enemy, or a pack would land in a heap
    DAZED_TICKS = 110,
    REEL_TICKS = 5,   // any wound stops its feet for so long
    SLAM_SPEED = 450, // thrown into a wall this fast, it is dazed
    SLAMMED_TICKS = 50,
    HOVER_NEAREST = 4 * TILE,
    HOVER_CIRCLE_TICKS = 100,
};

static void aim_at(Actor *enemy, const Player *prey) {
    enemy_turn(enemy, vec_angle(body_offset(&enemy->body, &prey->body)), 1);
}

bool hunter_has_lane(const Step *step, const Actor *enemy, const Player *prey, Lane lane) {
    return ruins_lane_clear(step->world, step->level, body_position(&enemy->body), body_position(&prey->body),
                            PX(2), lane);
}

bool hunter_try_attack(Step *step, Actor *enemy, const Player *prey, Lane lane) {
    if (step->tick < enemy->timer || !bodies_within(&enemy->body, &prey->body, ENEMIES[enemy->kind].reach) ||
        !hunter_has_lane(step, enemy, prey, lane))
        return false;
    aim_at(enemy, prey);
    enemy_begin(step, enemy, ACTOR_WARNING, EVENT_ENEMY_WARNED);
    return true;
}

void hunter_hover(Step *step, Actor *enemy, const Player *prey) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    Vec at = body_position(&enemy->body), goal = body_position(&prey->body), to = vec_between(at, goal);
    if (!vec_within(to, class->reach) || !hunter_has_lane(step, enemy, prey, LANE_SHOTS)) {
        enemy_pursue(step, enemy, goal);
    } else if (vec_within(to, HOVER_NEAREST)) {
        enemy_steer(step, enemy, (Vec){-to.x, -to.y}, class->speed);
    } else {
        int32_t way = (step->tick / HOVER_CIRCLE_TICKS + actor_index(step, enemy)) % 2 * 2 - 1;
        enemy_steer(step, enemy, (Vec){-to.y * way, to.x * way}, class->speed / 2);
    }
}

void hunter_keep_distance(Step *step, Actor *enemy, const Player *prey) {
    if (!hunter_try_attack(step, enemy, prey, LANE_SHOTS)) hunter_hover(step, enemy, prey);
}

static bool fellow_in_the_way(const Step *step, const Actor *enemy, Vec velocity) {
    const World *world = step->world;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Vec offset = body_offset(&enemy->body, &world->actors[index].body);
        if (vec_dot(offset, velocity) > 0 && vec_within(vec_between(velocity, offset), LUNGE_GAP) &&
            enemy_is_exposed(&world->actors[index]))
            return true;
    }
    return false;
}

bool hunter_lunge(Step *step, Actor *enemy) {
    Vec velocity = vec_from_angle(enemy->aim, ENEMIES[enemy->kind].attack_speed);
    if (fellow_in_the_way(step, enemy, velocity)) return false;
    body_set_velocity(&enemy->body, velocity);
    body_walk(step, &enemy->body, FEET_RADIUS, velocity, enemy->kind != OBJECT_SPIDER);
    // It stops at a player whom it cannot hurt too, unless they are rolling past.
    const Player *prey = enemy_target(step, enemy);
    return !enemy_strike(step, enemy) &&
           (prey == NULL || prey->state == PLAYER_JUMPING ||
            !bodies_within(&enemy->body, &prey->body, ENEMIES[enemy->kind].radius + RAIDER_RADIUS));
}

static bool charge(Step *step, Actor *enemy) {
    if (!enemy_charge(step, enemy)) {
        enemy_begin(step, enemy, ACTOR_STUNNED, EVENT_ENEMY_STUNNED);
        enemy->timer = step->tick + DAZED_TICKS;
    }
    return true;
}

static bool spit(Step *step, Actor *enemy) {
    if (actor_age(step, enemy) != 1) return true;
    enemy_shoot(step, enemy, SHOT_SPIT, enemy_fan(enemy, 0), ENEMIES[enemy->kind].attack_speed);
    return true;
}

static void decide(Step *step, Actor *enemy, const Habits *habits) {
    if (enemy->state == ACTOR_CHASING) {
        const Player *prey = enemy_choose_target(step, enemy);
        if (prey != NULL) habits->chase(step, enemy, prey);
        return;
    }
    enemy_watch(step, enemy);
    if (enemy->state == ACTOR_MOVING) enemy_go_home(step, enemy);
}

static void end_attack(const Step *step, Actor *enemy) {
    int32_t recover_ticks = ENEMIES[enemy->kind].recover_ticks;
    enemy_rest(step, enemy, recover_ticks > 0 ? recover_ticks : enemy_rest_ticks(enemy));
    if (recover_ticks > 0) actor_set_state(step, enemy, ACTOR_STUNNED);
}

static void slide(Step *step, Actor *enemy) {
    Body *body = &enemy->body;
    Vec velocity = {int_approach(body->vx, 0, STUN_FRICTION), int_approach(body->vy, 0, STUN_FRICTION)};
    body_set_velocity(body, velocity);
    bool thrown = enemy->hurt_at >= enemy->state_since && !vec_within(velocity, SLAM_SPEED);
    if (body_walk(step, body, FEET_RADIUS, velocity, enemy->kind != OBJECT_SPIDER) && thrown) {
        enemy_begin(step, enemy, ACTOR_STUNNED, EVENT_ENEMY_STUNNED);
        enemy->timer = int_max(enemy->timer, step->tick + SLAMMED_TICKS);
    } else if (step->tick >= enemy->timer) {
        enemy_rest(step, enemy, ENEMIES[enemy->kind].recover_ticks > 0 ? enemy_rest_ticks(enemy) : 0);
    }
}

void hunt(Step *step, Actor *enemy, const Habits *habits) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    Body *body = &enemy->body;
    int32_t age = actor_age(step, enemy);
    switch ((ActorState)enemy->state) {
    case ACTOR_WARNING:
        if (age < class->warning_ticks - class->lock_ticks && enemy_target(step, enemy) != NULL)
            aim_at(enemy, enemy_target(step, enemy));
        if (age >= class->warning_ticks) enemy_begin(step, enemy, ACTOR_ATTACKING, EVENT_ENEMY_ATTACKED);
        return;
    case ACTOR_ATTACKING:
        if (age > class->attack_ticks || !habits->attack(step, enemy)) end_attack(step, enemy);
        return;
    case ACTOR_STUNNED: slide(step, enemy); return;
    default:
        if (enemy_steers_now(step, enemy)) decide(step, enemy, habits);
    }
    if (enemy->hurt_at > 0 && step->tick - enemy->hurt_at <= REEL_TICKS) return;
    body_walk(step, body, FEET_RADIUS, (Vec){body->vx, body->vy}, enemy->kind != OBJECT_SPIDER);
}

static void think_biter(Step *step, Actor *enemy) {
    hunt(step, enemy, &(Habits){hunter_surround, hunter_lunge});
}

static void think_charger(Step *step, Actor *enemy) {
    hunt(step, enemy, &(Habits){hunter_surround, charge});
}

void hunter_look_afar(Step *step, Actor *enemy) {
    const Player *seen = NULL;
    if (enemy_at_rest(enemy) && enemy_steers_now(step, enemy))
        seen = enemy_sees(step, enemy, ENEMIES[enemy->kind].reach / TILE);
    if (seen != NULL && hunter_has_lane(step, enemy, seen, LANE_SHOTS)) {
        enemy->phase = 0;
        enemy->target = 1 + player_slot(step, seen);
        enemy_begin(step, enemy, ACTOR_CHASING, EVENT_ENEMY_NOTICED);
    }
}

static void think_spitter(Step *step, Actor *enemy) {
    hunter_look_afar(step, enemy);
    hunt(step, enemy, &(Habits){hunter_keep_distance, spit});
}

const ObjectClass CRAWLER_CLASS = {"crawler", ROLE_ENEMY, .help = "Pursues the nearest player, and bites",
                                   .params = {ELITE_PARAM}, .actor = HUNTER(think_biter)};

const ObjectClass SPIDER_CLASS = {"spider", ROLE_ENEMY, .help = "Is quick, and its poison slows and hurts",
                                  .params = {ELITE_PARAM}, .actor = HUNTER(think_biter)};

const ObjectClass CHARGER_CLASS = {"charger", ROLE_ENEMY,
                                   .help = "Charges in a straight line; a wall stuns it",
                                   .params = {ELITE_PARAM}, .actor = HUNTER(think_charger)};

const ObjectClass SPITTER_CLASS = {"spitter", ROLE_ENEMY, .help = "Keeps its distance, and spits",
                                   .params = {ELITE_PARAM}, .actor = HUNTER(think_spitter)};
