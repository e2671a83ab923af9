// Materials, as the wall behind the play and as solid ground with its edges.
#include "client/view/paris.h"

enum { TOP_LIP_PX = 4 }; // grass sticks up out of its cell

SDL_Rect paris_cells(const Street *street, int margin) {
    SDL_Rect cells = stage_cells(street->stage, margin), inside = {0};
    if (!street->stage->still) return cells;
    return SDL_IntersectRect(&cells, &(SDL_Rect){0, 0, street->level->width, street->level->height}, &inside)
               ? inside
               : (SDL_Rect){0};
}

static int wrap_px(int cell, int size_px) {
    return (cell * TILE_PX % size_px + size_px) % size_px;
}

void paris_put_cell(const Street *street, const Sprite *sprite, int frame, Cell within, Cell at) {
    if (sprite == NULL) return;
    SDL_Point size = sprite_size(sprite);
    const SDL_Rect *part = &street->stage->part;
    sprite_draw_part(sprite, frame,
                     (SDL_Rect){wrap_px(within.x, size.x), wrap_px(within.y, size.y), TILE_PX, TILE_PX},
                     at.x * TILE_PX - part->x, at.y * TILE_PX - part->y);
}

static void put(const Street *street, const Sprite *sprite, int frame, Cell at) {
    stage_put(street->stage, sprite, frame, at.x * TILE_PX, at.y * TILE_PX);
}

// Dormers look out from the lowest row of a roof that sits on a house.
static void draw_dormer(const Street *street, Cell at, bool solid) {
    const Level *level = street->level;
    if (at.x % 2 == 0 && look_at(level, at.x, at.y + 1).material == MATERIAL_HOUSE &&
        look_at(level, at.x - 1, at.y).material == MATERIAL_ROOF &&
        look_at(level, at.x + 1, at.y).material == MATERIAL_ROOF &&
        (!solid || solid_at(level, at.x, at.y - 1)))
        put(street, street->dress->house[solid][HOUSE_DORMER], cell_noise(at.x, at.y), at);
}

static void draw_wall(const Street *street, Cell at, Material material) {
    const Level *level = street->level;
    const Dress *dress = street->dress;
    Look above = look_at(level, at.x, at.y - 1);
    bool topmost = above.terrain != TERRAIN_SOLID && above.material != material;
    if (material == MATERIAL_ROOF && above.material == MATERIAL_NONE) {
        int ends = (look_at(level, at.x - 1, at.y).material == MATERIAL_NONE ? END_LEFT : 0) |
                   (look_at(level, at.x + 1, at.y).material == MATERIAL_NONE ? END_RIGHT : 0);
        put(street, dress->mansard, ends, (Cell){at.x, at.y - 1});
    } else if (material != MATERIAL_HOUSE) {
        paris_put_cell(street, dress->patterns[0][material], 0, at, at);
        if (topmost) paris_put_cell(street, dress->tops[0][material], 0, (Cell){at.x, 0}, at);
    }
    if (material == MATERIAL_ROOF) draw_dormer(street, at, false);
    int casting = solid_at(level, at.x - 1, at.y) | (above.terrain == TERRAIN_SOLID) << 1 |
                  solid_at(level, at.x - 1, at.y - 1) << 2;
    if (casting != 0 && material != MATERIAL_IRON) put(street, dress->shadows, casting, at);
}

void paris_draw_walls(const Street *street) {
    SDL_Rect cells = paris_cells(street, 1);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            Look look = look_at(street->level, x, y);
            if (look.terrain != TERRAIN_SOLID && look.material != MATERIAL_NONE)
                draw_wall(street, (Cell){x, y}, look.material);
        }
}

// A bit for each of the nine cells round a solid one that is solid too, row by row.
enum { NORTH = 1 << 1, WEST = 1 << 3, EAST = 1 << 5, SOUTH = 1 << 7, CORNER = 1 | NORTH | WEST | 1 << 4 };

static int solids_round(const Level *level, Cell at) {
    int solids = 0;
    for (int i = 0; i < 9; i++) solids |= solid_at(level, at.x + i % 3 - 1, at.y + i / 3 - 1) << i;
    return solids;
}

// Wood is planking where it runs on for long, and crates where it is a small heap.
static bool is_crate(const Level *level, Cell at) {
    int run = 1;
    for (int side = -1; side <= 1; side += 2)
        for (int x = at.x + side;
             run <= 4 && solid_at(level, x, at.y) && look_at(level, x, at.y).material == MATERIAL_WOOD;
             x += side)
            run++;
    return run <= 4;
}

static void draw_edges(const Street *street, Cell at, Material material) {
    static const int CORNER_SHIFTS[] = {0, 1, 3, 4};
    const Dress *dress = street->dress;
    int solids = solids_round(street->level, at), deep = 0;
    for (int i = 0; i < COUNT_OF(CORNER_SHIFTS); i++)
        deep |= ((solids >> CORNER_SHIFTS[i] & CORNER) == CORNER) << i;
    if (deep != 0 && material != MATERIAL_HOUSE && material != MATERIAL_ROOF)
        put(street, dress->depths, deep, at);
    const Sprite *top = dress->tops[1][material];
    if ((solids & NORTH) == 0 && top != NULL)
        sprite_draw_part(
            top, 0, (SDL_Rect){wrap_px(at.x, sprite_size(top).x), 0, TILE_PX, sprite_size(top).y},
            at.x * TILE_PX - street->stage->part.x, at.y * TILE_PX - TOP_LIP_PX - street->stage->part.y);
    int open = ((solids & WEST) == 0) | ((solids & EAST) == 0) << 1 | ((solids & SOUTH) == 0) << 2;
    if (open != 0) put(street, dress->edges, open, at);
}

void paris_draw_solids(const Street *street) {
    SDL_Rect cells = paris_cells(street, 1);
    paris_draw_houses(street, true);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            Cell at = {x, y};
            Look look = look_at(street->level, x, y);
            if (look.terrain != TERRAIN_SOLID) continue;
            if (look.material == MATERIAL_WOOD && is_crate(street->level, at)) {
                put(street, street->dress->crate, cell_noise(x, y), at);
                continue;
            }
            if (look.material != MATERIAL_HOUSE)
                paris_put_cell(street, street->dress->patterns[1][look.material], 0, at, at);
            if (look.material == MATERIAL_ROOF) draw_dormer(street, at, true);
            draw_edges(street, at, look.material);
        }
}
