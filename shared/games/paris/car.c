#include "shared/games/paris/street.h"

enum { TURN_TICKS = 15, HORN_RANGE = 6 * TILE };

static void run_over_players(Step *step, Actor *car) {
    bool in_the_way = false;
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        Player *player = &step->world->players[slot];
        if (!player_active(player)) continue;
        Fixed ahead = (player->body.x - car->body.x) * car->facing;
        in_the_way |= ahead > 0 && ahead < HORN_RANGE && int_abs(player->body.y - car->body.y) < 2 * TILE;
        if (box_overlaps(actor_box(step, car), side_box(step, player)))
            side_kill(step, player, EVENT_DIED, OBJECT_CAR);
    }
    // It sounds its horn once on each pass.
    if (in_the_way && car->phase == 0) {
        car->phase = 1;
        actor_emit(step, car, EVENT_ENEMY_WARNED);
    }
}

static void think(Step *step, Actor *car) {
    const LevelObject *object = actor_object(step, car);
    if (side_actor_fall(step, car)) {
        bool at_its_end =
            (car->body.x - cell_centre(object->cell).x) * car->facing >= object->params[CAR_RANGE] * TILE;
        if (car->state != ACTOR_MOVING) {
            if (actor_age(step, car) >= TURN_TICKS) actor_set_state(step, car, ACTOR_MOVING);
        } else if (at_its_end ||
                   !side_actor_walk(
                       step, car, int_min(object->params[CAR_SPEED] * TILE / TICKS_PER_SECOND, MAX_SPEED))) {
            car->facing = -car->facing;
            car->body.vx = car->phase = 0;
            actor_set_state(step, car, ACTOR_IDLE);
        }
    }
    if (car->state != ACTOR_GONE) run_over_players(step, car);
}

const ObjectClass CAR_CLASS = {
    "car",
    ROLE_ENEMY,
    .help = "Drives to and fro, and kills on touch",
    .plain_params = 3,
    .params = {FACING_PARAM,
               {"speed", 1, 14, CAR_SLOW, "tiles a second", NULL},
               {"range", 1, 64, 10, "how far it drives each way, in tiles", NULL}},
    .actor = &(const ActorClass){.size = {PX(15), PX(14)}, .health = 1, .think = think}};
