#include "shared/sim/step.h"

bool world_solid(const World *world, const Level *room, int32_t x, int32_t y) {
    if (TERRAINS[level_terrain(room, x, y)].solid) return true;
    if (room->barriers.count == 0) return false;
    const LevelObject *fixture = fixture_in(room, (Cell){x, y});
    return fixture != NULL && fixture >= room->barriers.items &&
           !bit_get(world->opened, (int32_t)(fixture - room->barriers.items));
}

static bool from_above(const Step *step) {
    return MODES[step->world->head.mode]->view == VIEW_TOP;
}

Box body_box(const Step *step, const Body *body, Size size) {
    Fixed bottom = from_above(step) ? body->y + size.height / 2 : body->y;
    return (Box){body->x - size.half_width, bottom - size.height, body->x + size.half_width, bottom};
}

bool box_overlaps(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

bool box_in_wall(const Step *step, Box box) {
    int32_t left = tile_of(box.left), right = tile_of(box.right - 1), bottom = tile_of(box.bottom - 1);
    bool water_stops = from_above(step);
    for (int32_t y = tile_of(box.top); y <= bottom; y++)
        for (int32_t x = left; x <= right; x++)
            if (world_solid(step->world, step->level, x, y) ||
                (water_stops && level_terrain(step->level, x, y) == TERRAIN_WATER))
                return true;
    return step->level->sloped && slope_sinking(step->level, box).depth > 0;
}

bool box_touches_terrain(const Step *step, Box box, Terrain terrain) {
    for (int32_t y = tile_of(box.top); y <= tile_of(box.bottom - 1); y++)
        for (int32_t x = tile_of(box.left); x <= tile_of(box.right - 1); x++)
            if (level_terrain(step->level, x, y) == terrain) return true;
    return false;
}

// How far the leading edge of a box can go before it enters another row or column.
static Fixed room_in_cell(Fixed low, Fixed high, Fixed by) {
    return by > 0 ? (tile_of(high - 1) + 1) * TILE - high : tile_of(low) * TILE - low;
}

bool body_move_x(const Step *step, Body *body, Size size, Fixed by) {
    Box box = body_box(step, body, size);
    by = int_clamp(by, -MAX_SPEED, MAX_SPEED);
    if (slope_is_near(step->level, box, (Vec){by, 0})) return slope_move(step, body, size, (Vec){by, 0});
    Fixed free_by = room_in_cell(box.left, box.right, by), edge = (by > 0 ? box.right - 1 : box.left) + by;
    bool stopped =
        int_abs(by) > int_abs(free_by) && box_in_wall(step, (Box){edge, box.top, edge + 1, box.bottom});
    body->x += stopped ? free_by : by;
    return stopped;
}

bool body_move_y(const Step *step, Body *body, Size size, Fixed by) {
    Box box = body_box(step, body, size);
    by = int_clamp(by, -MAX_SPEED, MAX_SPEED);
    if (slope_is_near(step->level, box, (Vec){0, by})) return slope_move(step, body, size, (Vec){0, by});
    Fixed free_by = room_in_cell(box.top, box.bottom, by), edge = (by > 0 ? box.bottom - 1 : box.top) + by;
    bool stopped =
        int_abs(by) > int_abs(free_by) && box_in_wall(step, (Box){box.left, edge, box.right, edge + 1});
    body->y += stopped ? free_by : by;
    return stopped;
}

bool sight_clear(const Step *step, Vec from, Vec to) {
    Cell at = cell_of(from.x, from.y), end = cell_of(to.x, to.y);
    int64_t dx = int_abs(to.x - from.x), dy = int_abs(to.y - from.y);
    int32_t step_x = int_sign(end.x - at.x), step_y = int_sign(end.y - at.y);
    // The distances to the next column and row, each scaled by the other axis so that they compare.
    int64_t next_x = (step_x > 0 ? (at.x + 1) * TILE - from.x : from.x - at.x * TILE) * dy;
    int64_t next_y = (step_y > 0 ? (at.y + 1) * TILE - from.y : from.y - at.y * TILE) * dx;
    while (at.x != end.x || at.y != end.y) {
        if (at.y == end.y || (at.x != end.x && next_x < next_y)) {
            at.x += step_x;
            next_x += TILE * dy;
        } else {
            at.y += step_y;
            next_y += TILE * dx;
        }
        if (world_solid(step->world, step->level, at.x, at.y)) return false;
    }
    return true;
}
