// Slopes: the material's pattern up to the surface, and over it the material's top, which runs on into the
// cell below so that it meets flat ground.
#include "client/games/paris/painting.h"

enum {
    STRIP_PX = 2,        // the pattern is laid in strips so wide
    HIDDEN_PX = 2,       // and starts so far under the surface, where the top hides its ragged edge
    PATTERN_COLUMNS = 4, // each shape has a frame for each
    NEWEL_SUNK_PX = 2,
};

Material paris_slope_material(const Level *level, Cell at) {
    Material material = own_material(level, at.x, at.y);
    if (material != MATERIAL_NONE) return material;
    return solid_at(level, at.x, at.y + 1) ? drawn_cell(level, at.x, at.y + 1).material : usual_ground(level);
}

int paris_edge_height_px(const Level *level, Cell at, int side) {
    const TerrainClass *terrain = &TERRAINS[drawn_cell(level, at.x, at.y).terrain];
    return terrain->solid ? TILE_PX : side < 0 ? terrain->left_px : terrain->right_px;
}

static bool is_stairs(const Level *level, Cell at) {
    return slope_at(level, at.x, at.y) && paris_slope_material(level, at) == MATERIAL_STONE;
}

// The outline of a side that stands clear of its neighbour, and the post where a handrail ends.
static void draw_end(const ParisPass *pass, Cell at, int side) {
    const Level *level = pass->level;
    const Stage *stage = pass->stage;
    int height = paris_edge_height_px(level, at, side), top = (at.y + 1) * TILE_PX - height;
    Cell next = {at.x + side, at.y};
    int clear = height - paris_edge_height_px(level, next, -side);
    if (clear > 0)
        sprite_draw_part(pass->art->edges, side < 0 ? END_LEFT : END_RIGHT, (SDL_Rect){0, 0, TILE_PX, clear},
                         at.x * TILE_PX - stage->part.x, top - stage->part.y);
    Cell onward = {next.x, at.y + (height == 0) - (height == TILE_PX)};
    if (!is_stairs(level, at) || is_stairs(level, next) || is_stairs(level, onward)) return;
    SDL_Point size = sprite_size(pass->art->newel);
    stage_put(stage, pass->art->newel, 0, at.x * TILE_PX + (side < 0 ? 0 : TILE_PX - size.x),
              top + NEWEL_SUNK_PX - size.y);
}

static void draw_slope(const ParisPass *pass, Cell at, Terrain terrain) {
    const SDL_Rect part = pass->stage->part;
    Material material = paris_slope_material(pass->level, at);
    const Sprite *pattern = pass->art->patterns[1][material];
    SDL_Point size = sprite_size(pattern);
    for (int strip = 0; strip < TILE_PX && pattern != NULL; strip += STRIP_PX) {
        int rise = terrain_rise_px(terrain), lowest = rise > 0 ? strip : strip + STRIP_PX;
        int height = TERRAINS[terrain].left_px + rise * lowest / TILE_PX - HIDDEN_PX;
        int x = at.x * TILE_PX + strip, y = (at.y + 1) * TILE_PX - height;
        sprite_draw_part(pattern, 0, (SDL_Rect){wrapped(x, size.x), wrapped(y, size.y), STRIP_PX, height},
                         x - part.x, y - part.y);
    }
    int frame = (int)(terrain - TERRAIN_SLOPE_UP) * PATTERN_COLUMNS + wrapped(at.x, PATTERN_COLUMNS);
    paris_put(pass, pass->art->slopes[material], frame, (Cell){at.x, at.y - 1});
    draw_end(pass, at, -1);
    draw_end(pass, at, 1);
}

void paris_draw_slopes(const ParisPass *pass) {
    SDL_Rect cells = paris_cells(pass, 2);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            Terrain terrain = drawn_cell(pass->level, x, y).terrain;
            if (terrain_rise_px(terrain) != 0) draw_slope(pass, (Cell){x, y}, terrain);
        }
}
