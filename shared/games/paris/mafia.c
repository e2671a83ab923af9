#include "shared/games/paris/street.h"

enum {
    WALK_SPEED = 150,
    TURNS_PER_THOUSAND_TICKS = 5,
    IDLES_PER_THOUSAND_TICKS = 3,
    IDLE_TICKS = 70,
    RELOAD_TICKS = 45,
    STUNNED_TICKS = 150,
};

static bool sees_a_player(const Step *step, const Actor *man) {
    const Body *body = &man->body;
    Fixed far = body->x + man->facing * actor_object(step, man)->params[MAFIA_SIGHT] * TILE;
    Box vision = {int_min(body->x, far), body->y - 2 * TILE, int_max(body->x, far), body->y};
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        const Player *player = &step->world->players[slot];
        if (player_active(player) && box_overlaps(vision, side_box(step, player)) &&
            sight_clear(step, (Vec){body->x, body->y - MAFIA_GUN_HEIGHT},
                        (Vec){player->body.x, player->body.y - PX(7)}))
            return true;
    }
    return false;
}

static void patrol(Step *step, Actor *man) {
    const LevelObject *post = actor_object(step, man);
    int32_t whim = random_below(&man->random, 1000);
    bool strayed =
        (man->body.x - cell_centre(post->cell).x) * man->facing >= post->params[MAFIA_PATROL] * TILE;
    if (whim >= 1000 - IDLES_PER_THOUSAND_TICKS) {
        man->body.vx = 0;
        actor_set_state(step, man, ACTOR_IDLE);
    } else if (whim < TURNS_PER_THOUSAND_TICKS || strayed || !side_actor_walk(step, man, WALK_SPEED)) {
        man->facing = -man->facing;
    }
}

static void think(Step *step, Actor *man) {
    if (!side_actor_fall(step, man)) return;
    int32_t age = actor_age(step, man);
    if (man->state != ACTOR_STUNNED && paris_stomped(step, man)) return;
    switch ((ActorState)man->state) {
    case ACTOR_WARNING:
        if (age < MAFIA_WARNING_TICKS) break;
        shot_fire(step, SHOT_MAFIA, -1,
                  (Body){man->body.x + man->facing * PX(4), man->body.y - MAFIA_GUN_HEIGHT,
                         man->facing * MAFIA_SHOT_SPEED, 0},
                  1);
        actor_set_state(step, man, ACTOR_ATTACKING);
        actor_emit(step, man, EVENT_ENEMY_ATTACKED);
        break;
    case ACTOR_ATTACKING:
    case ACTOR_STUNNED:
        if (age >= (man->state == ACTOR_STUNNED ? STUNNED_TICKS : RELOAD_TICKS))
            actor_set_state(step, man, ACTOR_IDLE);
        break;
    default:
        if (sees_a_player(step, man)) {
            man->body.vx = 0;
            actor_set_state(step, man, ACTOR_WARNING);
            actor_emit(step, man, EVENT_ENEMY_WARNED);
        } else if (man->state == ACTOR_MOVING) {
            patrol(step, man);
        } else if (age >= IDLE_TICKS && actor_object(step, man)->params[MAFIA_PATROL] > 0) {
            actor_set_state(step, man, ACTOR_MOVING);
        }
    }
}

const ObjectClass MAFIA_CLASS = {
    "mafia",
    ROLE_ENEMY,
    .help = "Patrols, and shoots at a player in front of him",
    .plain_params = 3,
    .params = {FACING_PARAM,
               {"sight", 1, 14, 7, "length of the vision box, in tiles", NULL},
               {"patrol", 0, 64, 6, "how far he strays, in tiles", NULL}},
    .actor = &(const ActorClass){.size = {PX(5), PX(15)}, .health = 1, .think = think}};
