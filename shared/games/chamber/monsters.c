// The walker, the leaper and the flyer, and how the rounds make them worse.
#include "shared/games/chamber/lab.h"

enum {
    HEALTH_PERCENT_PER_ROUND = 3,
    PACE_PERCENT_PER_ROUND = 1,
    TOP_PACE_PERCENT = 170,
    ROUNDS_PER_HARM = 30,
    KILL_POINTS = 25,
    SERIALS_PER_ROUND = 2048,
    BITE_INSET = PX(2), // a near miss is a miss

    WALKER_SPEED = 150,
    WALKER_FLINCH_TICKS = 5,

    LEAPER_SIGHT = 8 * TILE,
    LEAPER_CRAWL_SPEED = 70,
    LEAPER_REST_TICKS = 40,
    LEAP_SPEED = 1750,
    LEAP_TICKS = 2 * LEAP_SPEED / SIDE_GRAVITY,

    FLYER_SPEED = 170,
    FLYER_PLAN_TICKS = 20,
    FLYER_RANGE_TILES = 120,
    FLYER_DIVE_RANGE = 4 * TILE,
    FLYER_GIRTH = PX(4),
    FLYER_REST_TICKS = 40,
};

int32_t lab_harm(const World *world) {
    return 1 + (chamber_round(world) - 1) / ROUNDS_PER_HARM;
}

static int32_t pace_percent(const Step *step) {
    return int_min(100 + chamber_round(step->world) * PACE_PERCENT_PER_ROUND, TOP_PACE_PERCENT);
}

static Fixed paced(const Step *step, Fixed speed) {
    return speed * pace_percent(step) / 100;
}

static bool has_lasted(const Step *step, const Actor *monster, int32_t ticks) {
    return actor_age(step, monster) >= ticks * 100 / pace_percent(step);
}

void monsters_enter(Step *step) {
    World *world = step->world;
    int32_t round = chamber_round(world);
    for (int32_t i = 0; i < world->head.actor_count; i++) {
        Actor *actor = &world->actors[i];
        if (!is_monster(actor)) continue;
        actor->acts = round * SERIALS_PER_ROUND;
        actor->health = int_min(actor->health * (100 + round * HEALTH_PERCENT_PER_ROUND) / 100, UINT16_MAX);
        if (actor_object(step, actor)->params[MONSTER_ROUND] > round) actor_remove(step, actor);
    }
}

void monster_hit(Step *step, Actor *monster, const Shot *shot) {
    if (monster->health <= shot->damage) {
        actor_emit(step, monster, EVENT_ENEMY_DIED);
        actor_remove(step, monster);
        lab_score(step, KILL_POINTS);
        if (shot->owner >= 0 && step->world->players[shot->owner].seat != SEAT_EMPTY)
            step->world->players[shot->owner].kills++;
        return;
    }
    monster->health -= shot->damage;
    monster->hurt_at = step->tick;
    actor_emit(step, monster, EVENT_ENEMY_HURT);
    if (monster->kind == OBJECT_WALKER) actor_set_state(step, monster, ACTOR_STUNNED);
}

static Vec middle_of(const Step *step, const Actor *monster) {
    return (Vec){monster->body.x, monster->body.y - actor_size(step, monster).height / 2};
}

static Vec heart_of(const Player *player) {
    return (Vec){player->body.x, player->body.y - side_size(player).height / 2};
}

// The nearest player, if within `range` and in plain sight.
static const Player *prey_in_sight(const Step *step, const Actor *monster, Fixed range) {
    Vec eye = middle_of(step, monster);
    const Player *prey = player_nearest(step, eye);
    if (prey == NULL) return NULL;
    Vec heart = heart_of(prey);
    bool near = vec_length((Vec){heart.x - eye.x, heart.y - eye.y}) <= range;
    return near && sight_clear(step, eye, heart) ? prey : NULL;
}

static void face(Actor *monster, Fixed x) {
    if (x != monster->body.x) monster->facing = int_sign(x - monster->body.x);
}

static void warn(Step *step, Actor *monster, const Player *prey) {
    face(monster, prey->body.x);
    monster->body.vx = monster->body.vy = 0;
    actor_set_state(step, monster, ACTOR_WARNING);
    actor_emit(step, monster, EVENT_ENEMY_WARNED);
}

// Gives whether the monster is up and about, and then bites whoever it touches.
static bool prowl(Step *step, const Actor *monster) {
    if (step->tick < step->world->head.room_since + CHAMBER_WAKE_TICKS) return false;
    Box box = actor_box(step, monster);
    Box teeth = {box.left + BITE_INSET, box.top + BITE_INSET, box.right - BITE_INSET, box.bottom};
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        if (player_active(player) && box_overlaps(teeth, side_box(step, player)))
            side_hurt(step, player, lab_harm(step->world), player->body.x < monster->body.x ? -1 : 1,
                      monster->kind);
    }
    return true;
}

static void pace_up_and_down(const Step *step, Actor *monster, Fixed speed) {
    if (!side_actor_walk(step, monster, paced(step, speed))) monster->facing = -monster->facing;
}

static void walker_think(Step *step, Actor *walker) {
    if (!prowl(step, walker) || !side_actor_fall(step, walker)) return;
    if (walker->state == ACTOR_MOVING)
        pace_up_and_down(step, walker, WALKER_SPEED);
    else if (actor_age(step, walker) >= WALKER_FLINCH_TICKS)
        actor_set_state(step, walker, ACTOR_MOVING);
    else
        walker->body.vx = 0;
}

static void leap(Step *step, Actor *leaper) {
    const Player *prey = player_nearest(step, middle_of(step, leaper));
    // It keeps to the side that it warned of, so that getting behind it is a dodge.
    Fixed ahead = prey != NULL ? (prey->body.x - leaper->body.x) * leaper->facing : 0;
    leaper->body.vx = leaper->facing * int_clamp(ahead, TILE, LEAP_REACH) / LEAP_TICKS;
    leaper->body.vy = -LEAP_SPEED;
    actor_set_state(step, leaper, ACTOR_LEAPING);
    actor_emit(step, leaper, EVENT_ENEMY_ATTACKED);
}

static void leaper_think(Step *step, Actor *leaper) {
    if (!prowl(step, leaper)) return;
    if (leaper->state == ACTOR_LEAPING)
        body_move_x(step, &leaper->body, actor_size(step, leaper), leaper->body.vx);
    if (!side_actor_fall(step, leaper)) return;
    switch ((ActorState)leaper->state) {
    case ACTOR_WARNING:
        if (has_lasted(step, leaper, LEAPER_CROUCH_TICKS)) leap(step, leaper);
        break;
    case ACTOR_LEAPING:
        leaper->body.vx = 0;
        actor_set_state(step, leaper, ACTOR_STUNNED);
        actor_emit(step, leaper, EVENT_ENEMY_STUNNED);
        break;
    case ACTOR_MOVING: {
        const Player *prey = prey_in_sight(step, leaper, LEAPER_SIGHT);
        if (prey != NULL)
            warn(step, leaper, prey);
        else
            pace_up_and_down(step, leaper, LEAPER_CRAWL_SPEED);
        break;
    }
    default:
        if (leaper->state == ACTOR_IDLE || has_lasted(step, leaper, LEAPER_REST_TICKS))
            actor_set_state(step, leaper, ACTOR_MOVING);
    }
}

// Gives whether it met a wall.
static bool flyer_move(const Step *step, Actor *flyer) {
    bool across = body_move_x(step, &flyer->body, actor_size(step, flyer), flyer->body.vx);
    return body_move_y(step, &flyer->body, actor_size(step, flyer), flyer->body.vy) || across;
}

static void flyer_plan(Step *step, Actor *flyer) {
    Vec from = middle_of(step, flyer);
    const Player *prey = player_nearest(step, from);
    if (prey == NULL) return;
    Vec to = heart_of(prey);
    bool was_lost = flyer->goal == 0;
    // After a dive it may be just outside the room.
    Cell start = {tile_of(from.x), int_clamp(tile_of(from.y), 0, step->level->height - 1)};
    if (actor_find_path(step, flyer, start, cell_of(to.x, to.y), FLYER_RANGE_TILES) && was_lost)
        actor_emit(step, flyer, EVENT_ENEMY_NOTICED);
}

static void flyer_chase(Step *step, Actor *flyer) {
    flyer->body.vx = flyer->body.vy = 0;
    if (step->tick - flyer->planned_at >= FLYER_PLAN_TICKS) actor_ask_path(step, flyer);
    if (flyer->waypoints[0] == 0) return;
    // Each has a speed of its own, so that a flock strings out.
    Fixed speed = paced(step, FLYER_SPEED + actor_index(step, flyer) % 4 * FLYER_SPEED / 10);
    Vec from = middle_of(step, flyer), to = cell_centre(cell_of_code(step->level, flyer->waypoints[0]));
    Vec way = {to.x - from.x, to.y - from.y};
    if (vec_length(way) <= speed)
        actor_pass_waypoint(flyer);
    else
        way = vec_scaled_to(way, speed);
    face(flyer, to.x);
    flyer->body.vx = way.x;
    flyer->body.vy = way.y;
    if (!flyer_move(step, flyer)) return;
    // Caught on a corner: the middle of its own cell is always clear of it.
    Vec at = middle_of(step, flyer), clear = cell_centre(cell_of(at.x, at.y));
    Size size = actor_size(step, flyer);
    if (at.x == from.x + way.x)
        body_move_x(step, &flyer->body, size, int_clamp(clear.x - at.x, -speed, speed) - way.x);
    else
        body_move_y(step, &flyer->body, size, int_clamp(clear.y - at.y, -speed, speed) - (at.y - from.y));
}

static void flyer_dive(Step *step, Actor *flyer) {
    Vec speed = vec_from_angle(flyer->aim, FLYER_DIVE_SPEED);
    flyer->body.vx = speed.x;
    flyer->body.vy = speed.y;
    flyer_move(step, flyer);
    if (actor_age(step, flyer) < FLYER_DIVE_TICKS) return;
    flyer->body.vx = flyer->body.vy = 0;
    actor_set_state(step, flyer, ACTOR_STUNNED);
}

// A line of sight is not enough: its whole body has to get through.
static bool has_room_to_dive(const Step *step, Vec from, Vec to) {
    for (int32_t corner = 0; corner < 4; corner++) {
        Vec out = {corner % 2 == 0 ? -FLYER_GIRTH : FLYER_GIRTH, corner < 2 ? -FLYER_GIRTH : FLYER_GIRTH};
        if (!sight_clear(step, (Vec){from.x + out.x, from.y + out.y}, (Vec){to.x + out.x, to.y + out.y}))
            return false;
    }
    return true;
}

static void flyer_think(Step *step, Actor *flyer) {
    if (!prowl(step, flyer)) return;
    switch ((ActorState)flyer->state) {
    case ACTOR_CHASING: {
        const Player *prey = prey_in_sight(step, flyer, FLYER_DIVE_RANGE);
        if (prey == NULL || !has_room_to_dive(step, middle_of(step, flyer), heart_of(prey))) {
            flyer_chase(step, flyer);
            break;
        }
        Vec from = middle_of(step, flyer), to = heart_of(prey);
        flyer->aim = vec_angle((Vec){to.x - from.x, to.y - from.y});
        warn(step, flyer, prey);
        break;
    }
    case ACTOR_WARNING:
        if (!has_lasted(step, flyer, FLYER_REAR_TICKS)) break;
        actor_set_state(step, flyer, ACTOR_ATTACKING);
        actor_emit(step, flyer, EVENT_ENEMY_ATTACKED);
        break;
    case ACTOR_ATTACKING: flyer_dive(step, flyer); break;
    default:
        if (flyer->state != ACTOR_IDLE && !has_lasted(step, flyer, FLYER_REST_TICKS)) break;
        actor_set_state(step, flyer, ACTOR_CHASING);
        flyer->waypoints[0] = 0;
        actor_ask_path(step, flyer);
    }
}

#define FIRST_ROUND \
    { "round", 1, 99, 1, "the first round in which it appears", NULL }

const ObjectClass WALKER_CLASS = {
    "walker",
    ROLE_ENEMY,
    .help = "Walks to and fro",
    .plain_params = 2,
    .params = {FACING_PARAM, FIRST_ROUND},
    .actor = &(const ActorClass){.size = {PX(7), PX(12)}, .health = 170, .think = walker_think}};

const ObjectClass LEAPER_CLASS = {
    "leaper",
    ROLE_ENEMY,
    .help = "Crouches, then leaps at a player",
    .plain_params = 2,
    .params = {FACING_PARAM, FIRST_ROUND},
    .actor = &(const ActorClass){.size = {PX(6), PX(13)}, .health = 210, .think = leaper_think}};

const ObjectClass FLYER_CLASS = {
    "flyer",
    ROLE_ENEMY,
    .help = "Flies round walls to a player",
    .plain_params = 2,
    .params = {FACING_PARAM, FIRST_ROUND},
    .actor = &(const ActorClass){
        .size = {PX(6), PX(11)}, .health = 110, .think = flyer_think, .plan = flyer_plan}};
