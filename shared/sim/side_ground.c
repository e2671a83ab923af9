#include "shared/sim/side.h"

int32_t world_crumble_age(const World *world, const Level *room, Cell cell) {
    for (int32_t i = 0; i < WORLD_MAX_CRUMBLES; i++)
        if (world->crumbles[i].cell == cell_code(room, cell))
            return world->head.tick - world->crumbles[i].since;
    return -1;
}

bool side_is_floor(const Step *step, int32_t x, int32_t y) {
    switch (level_terrain(step->level, x, y)) {
    case TERRAIN_LEDGE:
    case TERRAIN_AWNING: return true;
    case TERRAIN_LADDER: return level_terrain(step->level, x, y - 1) != TERRAIN_LADDER;
    case TERRAIN_CRUMBLE:
        return world_crumble_age(step->world, step->level, (Cell){x, y}) < CRUMBLE_SHAKE_TICKS;
    default: return world_solid(step->world, step->level, x, y);
    }
}

static Terrain floor_under(const Step *step, Fixed x, Fixed half_width, int32_t row) {
    const int32_t columns[] = {tile_of(x), tile_of(x - half_width), tile_of(x + half_width - 1)};
    for (int32_t i = 0; i < COUNT_OF(columns); i++) {
        if (!side_is_floor(step, columns[i], row)) continue;
        Terrain terrain = level_terrain(step->level, columns[i], row);
        return terrain == TERRAIN_EMPTY ? TERRAIN_SOLID : terrain; // a barrier
    }
    return TERRAIN_EMPTY;
}

Terrain side_footing(const Step *step, const Body *body, Size size) {
    Terrain flat =
        body->y % TILE == 0 ? floor_under(step, body->x, size.half_width, body->y / TILE) : TERRAIN_EMPTY;
    if (flat != TERRAIN_EMPTY || !step->level->sloped) return flat;
    Box soles = {body->x - size.half_width, body->y, body->x + size.half_width, body->y + 1};
    return slope_sinking(step->level, soles).slope;
}

bool side_move_y(const Step *step, Body *body, Size size, Fixed by) {
    int32_t row = tile_of(body->y - 1) + 1;
    if (by > 0 && body->y + int_min(by, MAX_SPEED) >= row * TILE &&
        floor_under(step, body->x, size.half_width, row) != TERRAIN_EMPTY) {
        if (step->level->sloped)
            body_move_y(step, body, size, row * TILE - body->y);
        else
            body->y = row * TILE;
        return true;
    }
    return body_move_y(step, body, size, by);
}

void side_follow_slope(const Step *step, Body *body, Size size, Fixed across, bool was_on_slope) {
    Body lower = *body;
    if (side_move_y(step, &lower, size, int_abs(across) + PX(1)) &&
        (was_on_slope || terrain_rise_px(side_footing(step, &lower, size)) != 0))
        *body = lower;
}

static bool meets(const Step *step, const Actor *actor, const Body *body, Size size, Fixed from_y) {
    if (actor->kind != OBJECT_PLATFORM || actor->state == ACTOR_GONE) return false;
    const Body *deck = &actor->body;
    Fixed reach = actor_object(step, actor)->params[PLATFORM_WIDTH] * TILE / 2 + size.half_width;
    return int_abs(body->x - deck->x) < reach && body->y >= deck->y &&
           from_y <= deck->y - int_min(deck->vy, 0) &&
           !box_in_wall(step, body_box(step, &(Body){body->x, deck->y, 0, 0}, size));
}

int32_t side_platform_met(const Step *step, const Player *player, Fixed from_y) {
    const World *world = step->world;
    // Where two platforms cross, a rider stays with their own.
    if (player->riding > 0 &&
        meets(step, &world->actors[player->riding - 1], &player->body, side_bulk(step, player), from_y))
        return player->riding;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count)
        if (meets(step, &world->actors[index], &player->body, side_bulk(step, player), from_y))
            return 1 + index;
    return 0;
}

void side_carry(const Step *step, Player *player) {
    if (player->riding > 0) {
        const Body *deck = &step->world->actors[player->riding - 1].body;
        player->lift = (Vec){deck->vx, deck->vy};
        side_move_y(step, &player->body, side_bulk(step, player), deck->vy);
    }
    if (player->lift.x != 0 && body_move_x(step, &player->body, side_bulk(step, player), player->lift.x))
        player->lift.x = 0;
}

void side_tread(Step *step, const Body *body, Size size) {
    if (body->y % TILE != 0) return;
    for (int32_t x = tile_of(body->x - size.half_width); x <= tile_of(body->x + size.half_width - 1); x++) {
        Cell cell = {x, body->y / TILE};
        if (level_terrain(step->level, cell.x, cell.y) != TERRAIN_CRUMBLE ||
            world_crumble_age(step->world, step->level, cell) >= 0)
            continue;
        // With every place taken, the ledge that has been gone longest comes back early.
        Crumble *oldest = step->world->crumbles;
        for (int32_t i = 1; i < WORLD_MAX_CRUMBLES; i++)
            if (step->world->crumbles[i].since < oldest->since) oldest = &step->world->crumbles[i];
        *oldest = (Crumble){cell_code(step->level, cell), step->tick};
    }
}

void side_mend_crumbles(Step *step) {
    if (!step->level->crumbly) return;
    for (int32_t i = 0; i < WORLD_MAX_CRUMBLES; i++) {
        Crumble *crumble = &step->world->crumbles[i];
        if (crumble->cell == 0) continue;
        int32_t age = step->tick - crumble->since;
        if (age == CRUMBLE_SHAKE_TICKS)
            step_emit(step, EVENT_CRUMBLED, -1, -1, crumble->cell,
                      cell_centre(cell_of_code(step->level, crumble->cell)));
        if (age >= CRUMBLE_SHAKE_TICKS + CRUMBLE_GONE_TICKS) *crumble = (Crumble){0};
    }
}

bool side_actor_fall(Step *step, Actor *actor) {
    Body *body = &actor->body;
    body->vy = int_min(body->vy + SIDE_GRAVITY, SIDE_MAX_FALL);
    bool falling = body->vy > 0, stopped = side_move_y(step, body, actor_size(step, actor), body->vy);
    if (stopped) body->vy = 0;
    if (body->y <= (step->level->height + 2) * TILE) return stopped && falling;
    actor_remove(step, actor);
    return false;
}

bool side_actor_walk(const Step *step, Actor *actor, Fixed speed) {
    Size size = actor_size(step, actor);
    Body *body = &actor->body;
    int32_t ahead = tile_of(body->x + actor->facing * (size.half_width + speed)), row = tile_of(body->y);
    Terrain waded = level_terrain(step->level, ahead, row - 1);
    bool walked = side_is_floor(step, ahead, row) && waded != TERRAIN_WATER && waded != TERRAIN_FIRE &&
                  terrain_rise_px(waded) == 0 && !body_move_x(step, body, size, actor->facing * speed);
    body->vx = walked ? actor->facing * speed : 0;
    return walked;
}
