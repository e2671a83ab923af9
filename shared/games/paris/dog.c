// A dog goes from cell to cell along links. `phase` is the cell that it last stood in, `timer` how far it
// is along the link to its first waypoint, and `target` whom it is after.
#include "shared/games/paris/street.h"

enum { BARK_TICKS = 24, BITE_REST_TICKS = 50, STUNNED_TICKS = 120, LEAP_HEIGHT = PX(14) };

static Vec feet_in(const Step *step, Cell cell) {
    Fixed x = cell_centre(cell).x;
    return (Vec){x, slope_surface(level_terrain(step->level, cell.x, cell.y), cell, x)};
}

static bool within(Cell centre, Cell cell, int32_t x, int32_t y) {
    return int_abs(cell.x - centre.x) <= x && int_abs(cell.y - centre.y) <= y;
}

static Cell cell_of_feet(const Body *body) {
    return cell_of(body->x, body->y - 1);
}

// The player's footing while they are in its range; else its home.
static Cell wanted_cell(const Step *step, Actor *dog) {
    Cell home = actor_object(step, dog)->cell;
    const Player *player = player_nearest(step, body_position(&dog->body));
    Cell cell = player != NULL ? cell_of_feet(&player->body) : home;
    if (player == NULL || !within(home, cell, DOG_RANGE_X, DOG_RANGE_Y)) dog->target = 0;
    if (dog->target == 0) cell = home;
    Cell ground = cell;
    if (dog_ground_below(step, &ground)) cell = ground;
    return (Cell){int_clamp(cell.x, 0, step->level->width - 1),
                  int_clamp(cell.y, 0, step->level->height - 1)};
}

static void plan(Step *step, Actor *dog) {
    if (dog->timer > 0 || dog->phase == 0) return;
    Cell goal = wanted_cell(step, dog), way[ACTOR_WAYPOINTS];
    int32_t count =
        dog_find_way(step, actor_object(step, dog)->cell, cell_of_code(step->level, dog->phase), goal, way);
    dog->goal = cell_code(step->level, goal);
    for (int32_t i = 0; i < ACTOR_WAYPOINTS; i++)
        dog->waypoints[i] = i < count ? cell_code(step->level, way[i]) : 0;
}

static void change_state(const Step *step, Actor *dog, ActorState state) {
    if (dog->state != (int32_t)state) actor_set_state(step, dog, state);
}

static void follow_link(Step *step, Actor *dog) {
    Cell from = cell_of_code(step->level, dog->phase), to = cell_of_code(step->level, dog->waypoints[0]);
    Vec start = feet_in(step, from), end = feet_in(step, to);
    int64_t whole = dog_link_ticks(step, from, to), done = int_min(++dog->timer, (int32_t)whole),
            left = whole - done;
    bool walking = dog_walks(step, from, to);
    // Upwards it rises first and crosses late; downwards the reverse. Either way it clears the corner.
    int64_t late = done * done, early = whole * whole - left * left, even = done * whole;
    int64_t across = walking || to.y == from.y ? even
                     : to.y < from.y           ? late
                                               : early,
            down = walking         ? even
                   : to.y < from.y ? early
                                   : late;
    Vec at = {start.x + (Fixed)((end.x - start.x) * across / (whole * whole)),
              start.y + (Fixed)(((end.y - start.y) * down - (walking ? 0 : 4 * LEAP_HEIGHT * done * left)) /
                                (whole * whole))};
    dog->body = (Body){at.x, at.y, int_clamp(at.x - dog->body.x, -MAX_SPEED, MAX_SPEED),
                       int_clamp(at.y - dog->body.y, -MAX_SPEED, MAX_SPEED)};
    if (to.x != from.x) dog->facing = int_sign(to.x - from.x);
    change_state(step, dog, !walking ? ACTOR_LEAPING : dog->target > 0 ? ACTOR_CHASING : ACTOR_MOVING);
    if (left > 0) return;
    dog->phase = dog->waypoints[0];
    dog->timer = 0;
    actor_pass_waypoint(dog);
    if (dog->waypoints[0] == 0 || cell_code(step->level, wanted_cell(step, dog)) != dog->goal)
        actor_ask_path(step, dog);
}

static bool notices(Step *step, Actor *dog) {
    const LevelObject *object = actor_object(step, dog);
    const Player *player = player_nearest(step, body_position(&dog->body));
    int32_t sight = object->params[DOG_SIGHT];
    if (dog->target > 0 || player == NULL ||
        !within(cell_of_feet(&dog->body), cell_of_feet(&player->body), sight, sight / 2 + 1) ||
        !within(object->cell, cell_of_feet(&player->body), DOG_RANGE_X, DOG_RANGE_Y))
        return false;
    dog->target = 1 + player_slot(step, player);
    dog->facing = player->body.x < dog->body.x ? -1 : 1;
    dog->body.vx = 0;
    actor_set_state(step, dog, ACTOR_WARNING);
    actor_emit(step, dog, EVENT_ENEMY_NOTICED);
    actor_ask_path(step, dog);
    return true;
}

static bool bites(Step *step, Actor *dog) {
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        Player *player = &step->world->players[slot];
        if (!player_active(player) || !box_overlaps(actor_box(step, dog), side_box(step, player)) ||
            !side_hurt(step, player, 1, dog->facing, OBJECT_DOG))
            continue;
        dog->body.vx = 0;
        if (dog->state != ACTOR_LEAPING) actor_set_state(step, dog, ACTOR_ATTACKING);
        actor_emit(step, dog, EVENT_ENEMY_ATTACKED);
        return true;
    }
    return false;
}

static void think(Step *step, Actor *dog) {
    static const int32_t PAUSES[ACTOR_STATE_COUNT] = {
        [ACTOR_WARNING] = BARK_TICKS, [ACTOR_ATTACKING] = BITE_REST_TICKS, [ACTOR_STUNNED] = STUNNED_TICKS};
    if (dog->phase == 0) {
        if (!side_actor_fall(step, dog) || !level_contains(step->level, cell_of_feet(&dog->body))) return;
        dog->phase = cell_code(step->level, cell_of_feet(&dog->body));
    }
    bool on_its_feet = dog->state != ACTOR_LEAPING;
    if (on_its_feet && dog->state != ACTOR_STUNNED && paris_stomped(step, dog)) return;
    if (actor_age(step, dog) < PAUSES[dog->state] || (on_its_feet && notices(step, dog)) || bites(step, dog))
        return;
    if (dog->waypoints[0] != 0) {
        follow_link(step, dog);
        return;
    }
    dog->body.vx = dog->body.vy = 0;
    change_state(step, dog, ACTOR_IDLE);
    if (dog->goal != 0 && step->tick - dog->planned_at > BARK_TICKS / 2 &&
        cell_code(step->level, wanted_cell(step, dog)) != dog->goal)
        actor_ask_path(step, dog);
}

const ObjectClass DOG_CLASS = {
    "dog",
    ROLE_ENEMY,
    .help = "Chases a player from platform to platform",
    .plain_params = 2,
    .params = {FACING_PARAM, {"sight", 1, 14, 7, "how near a player wakes it, in tiles", NULL}},
    .actor = &(const ActorClass){.size = {PX(6), PX(9)}, .health = 1, .think = think, .plan = plan}};
