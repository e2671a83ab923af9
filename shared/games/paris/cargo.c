// What the van throws. A crate comes to rest and a barrel rolls back at the chaser; either is a springboard
// from above.
#include "shared/games/paris/street.h"

enum { LIFE_TICKS = 4 * TICKS_PER_SECOND, ROLL_SPEED = 200, BOUNCE_SPEED = 1200, HARM_INSET = PX(3) };

bool paris_road_under(const Level *level, Vec at, int32_t rows, Fixed *road) {
    int32_t x = tile_of(at.x), row = tile_of(at.y);
    for (int32_t y = row - 1; y <= row + rows; y++) {
        Terrain terrain = level_terrain(level, x, y);
        *road = terrain_rise_px(terrain) != 0 ? slope_surface(terrain, (Cell){x, y}, at.x) : y * TILE;
        if (terrain_rise_px(terrain) != 0) return true;
        if (TERRAINS[terrain].solid && !TERRAINS[level_terrain(level, x, y - 1)].solid) return true;
    }
    return false;
}

// Gives whether it is still whole.
static bool tumble(const Step *step, Shot *shot) {
    Body *body = &shot->body;
    body->x += body->vx;
    body->vy = int_min(body->vy + SIDE_GRAVITY, SIDE_MAX_FALL);
    body->y += body->vy;
    Fixed road;
    if (body->vy > 0 && paris_road_under(step->level, (Vec){body->x, body->y + CARGO_RADIUS}, 1, &road) &&
        body->y + CARGO_RADIUS + shot->pierced * ROLL_SPEED >= road) {
        if (shot->pierced == 0) body->vx = shot->kind == SHOT_BARREL ? -int_sign(body->vx) * ROLL_SPEED : 0;
        shot->pierced = 1; // it has landed, and keeps to a slope
        body->y = road - CARGO_RADIUS;
        body->vy = 0;
        return true;
    }
    Cell cell = cell_of(body->x, body->y);
    return !world_solid(step->world, step->level, cell.x, cell.y) && cell.y < step->level->height &&
           level_terrain(step->level, cell.x, cell.y) != TERRAIN_WATER;
}

// Gives whether the player has broken it. In the air it hurts nobody.
static bool meets(Step *step, const Shot *shot, Player *player) {
    const Body *body = &shot->body;
    Box box = {body->x - CARGO_RADIUS, body->y - CARGO_RADIUS, body->x + CARGO_RADIUS,
               body->y + CARGO_RADIUS};
    Box core = {box.left + HARM_INSET, box.top + HARM_INSET, box.right - HARM_INSET, box.bottom};
    if (!player_active(player) || !box_overlaps(box, side_box(step, player))) return false;
    if (player->body.vy > 0 && player->body.y - player->body.vy <= body->y + HARM_INSET) {
        side_bounce(step, player, BOUNCE_SPEED, OBJECT_VAN);
        return true;
    }
    return body->vy == 0 && box_overlaps(core, side_box(step, player)) &&
           side_hurt(step, player, shot->damage, player->body.x < body->x ? -1 : 1, OBJECT_VAN);
}

void cargo_fly(Step *step, Shot *shot) {
    bool whole = step->tick - shot->fired_at <= LIFE_TICKS && tumble(step, shot);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS && whole; slot++)
        whole = !meets(step, shot, &step->world->players[slot]);
    if (!whole) shot_stop(step, shot);
}
