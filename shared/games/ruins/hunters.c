// The enemies that walk. They share one state machine, and differ in how they chase and how they attack.
//
//   IDLE -> CHASING -> WARNING -> ATTACKING -> CHASING, or MOVING (home) when they give up; STUNNED by a blow
//
// Actor.timer is the tick at which a stun or a rest ends.
#include "shared/games/ruins/raid.h"

enum {
    STUN_FRICTION = 60,
    LUNGE_GAP = PX(8), // a lunge stops this short of another enemy, or a pack would land in a heap
    DAZED_TICKS = 110,
    SPITTER_NEAREST = 4 * TILE,
    SPITTER_CIRCLE_TICKS = 100,
};

typedef struct {
    // On each steering tick of the chase.
    void (*chase)(Step *step, Actor *enemy, const Player *prey);
    // On each tick of the attack. Gives false to end it early.
    bool (*attack)(Step *step, Actor *enemy);
} Habits;

static void aim_at(Actor *enemy, const Player *prey) {
    enemy_face(enemy, vec_angle(body_offset(&enemy->body, &prey->body)));
}

static bool has_lane(const Step *step, const Actor *enemy, const Player *prey, Lane lane) {
    return ruins_lane_clear(step->world, step->level, body_position(&enemy->body), body_position(&prey->body),
                            PX(2), lane);
}

// Begins the warning, if it has rested and has the player in reach along a clear lane.
static bool try_attack(Step *step, Actor *enemy, const Player *prey, Lane lane) {
    if (step->tick < enemy->timer || !bodies_within(&enemy->body, &prey->body, ENEMIES[enemy->kind].reach) ||
        !has_lane(step, enemy, prey, lane))
        return false;
    aim_at(enemy, prey);
    enemy_begin(step, enemy, ACTOR_WARNING, EVENT_ENEMY_WARNED);
    return true;
}

static void close_in(Step *step, Actor *enemy, const Player *prey) {
    if (try_attack(step, enemy, prey, LANE_FEET)) return;
    Vec at = body_position(&enemy->body), goal = body_position(&prey->body);
    Fixed near = int_min(ENEMIES[enemy->kind].reach * 3 / 4, 2 * TILE);
    if (vec_within(vec_between(at, goal), near) && has_lane(step, enemy, prey, LANE_FEET))
        enemy_steer(step, enemy, vec_between(at, goal), 0);
    else
        enemy_pursue(step, enemy, goal);
}

static void keep_distance(Step *step, Actor *enemy, const Player *prey) {
    if (try_attack(step, enemy, prey, LANE_SHOTS)) return;
    const EnemyClass *class = &ENEMIES[enemy->kind];
    Vec at = body_position(&enemy->body), goal = body_position(&prey->body), to = vec_between(at, goal);
    if (!vec_within(to, class->reach) || !has_lane(step, enemy, prey, LANE_SHOTS)) {
        enemy_pursue(step, enemy, goal);
    } else if (vec_within(to, SPITTER_NEAREST)) {
        enemy_steer(step, enemy, (Vec){-to.x, -to.y}, class->speed);
    } else {
        int32_t way = (step->tick / SPITTER_CIRCLE_TICKS + actor_index(step, enemy)) % 2 * 2 - 1;
        enemy_steer(step, enemy, (Vec){-to.y * way, to.x * way}, class->speed / 2);
    }
}

static bool fellow_in_the_way(const Step *step, const Actor *enemy, Vec velocity) {
    const World *world = step->world;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Vec offset = body_offset(&enemy->body, &world->actors[index].body);
        if (vec_dot(offset, velocity) > 0 && vec_within(vec_between(velocity, offset), LUNGE_GAP))
            return true;
    }
    return false;
}

static bool lunge(Step *step, Actor *enemy) {
    Vec velocity = vec_from_angle(enemy->aim, ENEMIES[enemy->kind].attack_speed);
    if (fellow_in_the_way(step, enemy, velocity)) return false;
    body_set_velocity(&enemy->body, velocity);
    body_walk(step, &enemy->body, FEET_RADIUS, velocity, enemy->kind != OBJECT_SPIDER);
    return !enemy_strike(step, enemy);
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

static void hunt(Step *step, Actor *enemy, const Habits *habits) {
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
        if (age > class->attack_ticks || !habits->attack(step, enemy))
            enemy_rest(step, enemy, class->rest_ticks);
        return;
    case ACTOR_STUNNED:
        body->vx = int_approach(body->vx, 0, STUN_FRICTION);
        body->vy = int_approach(body->vy, 0, STUN_FRICTION);
        if (step->tick >= enemy->timer) enemy_rest(step, enemy, 0);
        break;
    default:
        if (enemy_steers_now(step, enemy)) decide(step, enemy, habits);
    }
    body_walk(step, body, FEET_RADIUS, (Vec){body->vx, body->vy}, enemy->kind != OBJECT_SPIDER);
}

static void think_biter(Step *step, Actor *enemy) {
    hunt(step, enemy, &(Habits){close_in, lunge});
}

static void think_charger(Step *step, Actor *enemy) {
    hunt(step, enemy, &(Habits){close_in, charge});
}

static void think_spitter(Step *step, Actor *enemy) {
    // It needs no path to a player across water.
    const Player *seen = NULL;
    if (enemy_at_rest(enemy) && enemy_steers_now(step, enemy))
        seen = enemy_sees(step, enemy, ENEMIES[OBJECT_SPITTER].reach / TILE);
    if (seen != NULL && has_lane(step, enemy, seen, LANE_SHOTS)) {
        enemy->phase = 0;
        enemy->target = 1 + player_slot(step, seen);
        enemy_begin(step, enemy, ACTOR_CHASING, EVENT_ENEMY_NOTICED);
    }
    hunt(step, enemy, &(Habits){keep_distance, spit});
}

static const ActorClass BITER = {.size = ENEMY_FEET, .think = think_biter, .plan = enemy_plan};

const ObjectClass CRAWLER_CLASS = {"crawler", ROLE_ENEMY, .help = "Pursues the nearest player, and bites",
                                   .actor = &BITER};

const ObjectClass SPIDER_CLASS = {"spider", ROLE_ENEMY, .help = "Is quick, and its poison slows and hurts",
                                  .actor = &BITER};

const ObjectClass CHARGER_CLASS = {
    "charger", ROLE_ENEMY, .help = "Charges in a straight line; a wall stuns it",
    .actor = &(const ActorClass){.size = ENEMY_FEET, .think = think_charger, .plan = enemy_plan}};

const ObjectClass SPITTER_CLASS = {
    "spitter", ROLE_ENEMY, .help = "Keeps its distance, and spits",
    .actor = &(const ActorClass){.size = ENEMY_FEET, .think = think_spitter, .plan = enemy_plan}};
