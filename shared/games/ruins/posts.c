// The enemies that stay where they are put: turrets, nests and eggs. Actor.timer is the tick at which a rest
// ends.
#include "shared/games/ruins/raid.h"

enum {
    TURRET_TURN = 7,       // the angle that it turns in a tick
    TURRET_ON_TARGET = 24, // it warns once its aim is this near
    TURRET_BURST_TICKS = 7,
    TURRET_SWEEP = 2,          // its turn during a burst, which a raider who keeps moving stays ahead of
    PROVOKED_SIGHT_TILES = 15, // once hit, it answers fire from as far as a pistol carries
    PROVOKED_TICKS = 180,
    EGG_FRICTION = 40,
    MOST_HATCHED = 16, // of one parent's young, past which its eggs are addled
    NEST_RANGE = 15 * TILE,
    NEST_QUICKER_PERCENT_A_PLAYER = 25,
};

// Gives the angle that is still to turn.
static int32_t track(Actor *turret, const Player *player, int32_t most) {
    int32_t turn = angle_between(turret->aim, vec_angle(body_offset(&turret->body, &player->body)));
    enemy_face(turret, turret->aim + int_clamp(turn, -most, most));
    return int_abs(turn);
}

static void look_out(Step *step, Actor *turret) {
    bool provoked = turret->hurt_at > 0 && step->tick - turret->hurt_at < PROVOKED_TICKS;
    int32_t tiles = provoked ? PROVOKED_SIGHT_TILES : actor_object(step, turret)->params[TURRET_SIGHT];
    const Player *seen = enemy_sees(step, turret, tiles);
    turret->target = seen != NULL ? 1 + player_slot(step, seen) : 0;
    if (seen != NULL && turret->state != ACTOR_CHASING)
        enemy_begin(step, turret, ACTOR_CHASING, EVENT_ENEMY_NOTICED);
    else if (seen == NULL && turret->state != ACTOR_IDLE)
        actor_set_state(step, turret, ACTOR_IDLE);
}

static void fire_burst(Step *step, Actor *turret) {
    const EnemyClass *class = &ENEMIES[OBJECT_TURRET];
    int32_t age = actor_age(step, turret);
    if (age % TURRET_BURST_TICKS == 1) {
        enemy_shoot(step, turret, SHOT_TURRET, enemy_fan(turret, 0), class->attack_speed);
        actor_emit(step, turret, EVENT_ENEMY_ATTACKED);
    }
    if (enemy_target(step, turret) != NULL) track(turret, enemy_target(step, turret), TURRET_SWEEP);
    if (age >= class->attack_ticks) enemy_rest(step, turret, enemy_rest_ticks(turret));
}

static void think_turret(Step *step, Actor *turret) {
    const EnemyClass *class = &ENEMIES[OBJECT_TURRET];
    int32_t age = actor_age(step, turret);
    if (turret->state == ACTOR_ATTACKING) {
        fire_burst(step, turret);
        return;
    }
    if (turret->state != ACTOR_WARNING && enemy_steers_now(step, turret)) look_out(step, turret);
    const Player *player = enemy_target(step, turret);
    if (turret->state == ACTOR_WARNING) {
        if (player != NULL && age < class->warning_ticks - class->lock_ticks)
            track(turret, player, TURRET_TURN);
        if (age >= class->warning_ticks) actor_set_state(step, turret, ACTOR_ATTACKING);
    } else if (player != NULL && track(turret, player, TURRET_TURN) <= TURRET_ON_TARGET &&
               step->tick >= turret->timer) {
        enemy_begin(step, turret, ACTOR_WARNING, EVENT_ENEMY_WARNED);
    }
}

static void hatch(Step *step, Actor *nest, const LevelObject *object) {
    static const ObjectKind YOUNG[BROOD_COUNT] = {OBJECT_CRAWLER, OBJECT_SPIDER, OBJECT_CHARGER,
                                                  OBJECT_SPITTER};
    enemy_hatch(step, nest, YOUNG[object->params[NEST_HATCHES]], random_below(&nest->random, ANGLE_TURN));
    int32_t pace = 100 + NEST_QUICKER_PERCENT_A_PLAYER * (ruins_party(step->world) - 1);
    int32_t ticks = object->params[NEST_SECONDS] * TICKS_PER_SECOND * 100 / pace;
    nest->timer = step->tick + int_max(0, ticks - ENEMIES[OBJECT_NEST].warning_ticks);
    actor_set_state(step, nest, ACTOR_ATTACKING);
}

static void brood(Step *step, Actor *nest, const LevelObject *object) {
    const Player *player = player_nearest(step, body_position(&nest->body));
    int32_t most = object->params[NEST_BROOD] + ruins_party(step->world) - 1;
    if (player == NULL || !bodies_within(&nest->body, &player->body, NEST_RANGE))
        actor_set_state(step, nest, ACTOR_IDLE);
    else if (step->tick >= nest->timer && enemy_brood(step, nest) < most)
        enemy_begin(step, nest, ACTOR_WARNING, EVENT_ENEMY_WARNED);
}

// It is ACTOR_CHASING while it knows of a player, though it goes nowhere.
static void think_nest(Step *step, Actor *nest) {
    const EnemyClass *class = &ENEMIES[OBJECT_NEST];
    switch ((ActorState)nest->state) {
    case ACTOR_WARNING:
        if (actor_age(step, nest) >= class->warning_ticks) hatch(step, nest, actor_object(step, nest));
        break;
    case ACTOR_ATTACKING:
        if (actor_age(step, nest) >= class->attack_ticks) actor_set_state(step, nest, ACTOR_CHASING);
        break;
    case ACTOR_CHASING:
        if (enemy_steers_now(step, nest)) brood(step, nest, actor_object(step, nest));
        break;
    default:
        if (enemy_steers_now(step, nest)) enemy_watch(step, nest);
    }
}

// It ripens in ACTOR_WARNING, from when it is laid or a player comes near.
static void think_egg(Step *step, Actor *egg) {
    if (egg->state != ACTOR_WARNING) {
        if (enemy_steers_now(step, egg) && enemy_sees(step, egg, ENEMIES[OBJECT_EGG].sight_tiles) != NULL)
            enemy_begin(step, egg, ACTOR_WARNING, EVENT_ENEMY_WARNED);
        return;
    }
    enemy_roll(step, egg, EGG_FRICTION);
    if (actor_age(step, egg) < ENEMIES[OBJECT_EGG].warning_ticks) return;
    if (enemy_brood(step, egg) < MOST_HATCHED) enemy_hatch(step, egg, OBJECT_SPIDER, egg->aim);
    enemy_die(step, egg);
}

const ObjectClass EGG_CLASS = {"egg", ROLE_ENEMY,
                               .help = "Hatches a spider 7 seconds after a player comes near",
                               .actor = &(const ActorClass){.size = ENEMY_FEET, .think = think_egg}};

static const char *const BROODS[BROOD_COUNT] = {"crawler", "spider", "charger", "spitter"};

const ObjectClass TURRET_CLASS = {
    "turret",
    ROLE_ENEMY,
    .help = "Tracks a player in sight, warns, and fires",
    .plain_params = 1,
    .params = {{"sight", 2, 14, 9, "how far it sees, in tiles", NULL}, ELITE_PARAM},
    .actor = &(const ActorClass){.size = ENEMY_FEET, .think = think_turret}};

const ObjectClass NEST_CLASS = {
    "nest",
    ROLE_ENEMY,
    .help = "Hatches enemies until it is destroyed",
    .plain_params = 3,
    .params = {{"seconds", 1, 60, 4, "between hatchings", NULL},
               {"brood", 1, 8, 3, "how many of its young live at once", NULL},
               {"hatches", 0, BROOD_COUNT - 1, BROOD_CRAWLER, "what comes out", BROODS},
               ELITE_PARAM},
    .actor = &(const ActorClass){.size = ENEMY_FEET, .think = think_nest, .plan = enemy_plan}};
