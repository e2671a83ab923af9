// Slopes. A box rests on one by its uphill corner, so it is never inside the slope, nor the ground at its
// top.
#include "shared/sim/step.h"

enum { STRIDE = PX(4) };

Fixed slope_surface(Terrain slope, Cell cell, Fixed x) {
    const TerrainClass *class = &TERRAINS[slope];
    Fixed along = int_clamp(x - cell.x * TILE, 0, TILE);
    return (cell.y + 1) * TILE - PX(class->left_px) - (class->right_px - class->left_px) * along / TILE_PX;
}

Sinking slope_sinking(const Level *level, Box box) {
    Sinking most = {0, TERRAIN_EMPTY};
    if (!level->sloped) return most;
    for (int32_t y = tile_of(box.top); y <= tile_of(box.bottom - 1); y++)
        for (int32_t x = tile_of(box.left); x <= tile_of(box.right - 1); x++) {
            Terrain terrain = level_terrain(level, x, y);
            int32_t rise = terrain_rise_px(terrain);
            if (rise == 0) continue;
            Fixed depth = box.bottom - slope_surface(terrain, (Cell){x, y}, rise > 0 ? box.right : box.left);
            if (depth > most.depth) most = (Sinking){depth, terrain};
        }
    return most;
}

bool slope_is_near(const Level *level, Box box, Vec by) {
    return level->sloped &&
           slope_sinking(level, (Box){box.left + int_min(by.x, 0), box.top + int_min(by.y, 0),
                                      box.right + int_max(by.x, 0), box.bottom + int_max(by.y, 0)})
                   .depth > 0;
}

// Makes the move if it ends in the open, lifted by no more than `most_lift`.
static bool stride(const Step *step, Body *body, Size size, Vec by, Fixed most_lift) {
    Body moved = {body->x + by.x, body->y + by.y, body->vx, body->vy};
    Fixed lift = slope_sinking(step->level, body_box(step, &moved, size)).depth;
    moved.y -= lift;
    if (lift > most_lift || box_in_wall(step, body_box(step, &moved, size))) return false;
    *body = moved;
    return true;
}

bool slope_move(const Step *step, Body *body, Size size, Vec by) {
    stride(step, body, size, (Vec){0, 0}, TILE); // out of one that it was put in
    Vec way = {int_sign(by.x), int_sign(by.y)};
    Fixed left = int_abs(by.x + by.y);
    // Strides halve at what is in the way, until the body is flush with it.
    for (Fixed length = STRIDE; left > 0 && length > 0;) {
        length = int_min(length, left);
        if (stride(step, body, size, (Vec){way.x * length, way.y * length}, int_abs(way.x) * length))
            left -= length;
        else
            length /= 2;
    }
    return left > 0;
}
