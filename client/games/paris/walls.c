// The wall behind the play, where it is not a house: its pattern, its outline, and the windows, posters and
// lamps that break it up.
#include "client/games/paris/painting.h"

enum {
    FEATURE_CELLS = 4, // wide and high
    FEATURE_PITCH = 5, // upwards, and along a short wall
    LONG_PITCH = 7,
    LONG_WALL_CELLS = 24,
    MAX_WINDOW_CELLS = 8,
    DIAGONAL_BEAMS = 16, // the first of their frames
    FLOOR_SEARCH_CELLS = 60,
};

static bool is_wall(const Level *level, int x, int y, Material material) {
    DrawnCell drawn = drawn_cell(level, x, y);
    return drawn.material == material && !TERRAINS[drawn.terrain].solid && drawn.terrain != TERRAIN_WATER;
}

static int sky_ends(const Level *level, Cell at) {
    return (is_wall(level, at.x - 1, at.y, MATERIAL_NONE) ? END_LEFT : 0) |
           (is_wall(level, at.x + 1, at.y, MATERIAL_NONE) ? END_RIGHT : 0);
}

// The cells of the same wall from `at` to its end in one direction, up to `limit`.
static int reach(const Level *level, Cell at, Cell way, Material material, int limit) {
    int cells = 0;
    while (cells < limit && at.y + way.y * (cells + 1) < level->height &&
           is_wall(level, at.x + way.x * (cells + 1), at.y + way.y * (cells + 1), material))
        cells++;
    return cells;
}

// The wall that a little ironwork is set in, or MATERIAL_NONE.
static Material iron_setting(const Level *level, Cell at) {
    DrawnCell frame = {TERRAIN_EMPTY, MATERIAL_NONE};
    for (int side = -1; side <= 1; side += 2) {
        int beyond = 1 + reach(level, at, (Cell){side, 0}, MATERIAL_IRON, MAX_WINDOW_CELLS);
        frame = drawn_cell(level, at.x + side * beyond, at.y);
        if (frame.material == MATERIAL_NONE || frame.material == MATERIAL_IRON ||
            TERRAINS[frame.terrain].solid)
            return MATERIAL_NONE;
    }
    return frame.material;
}

// Of ironwork that is set in a wall, what is low and carries nothing is a window. The rest is a pillar.
static bool is_window(const Level *level, Cell at) {
    int above = reach(level, at, (Cell){0, -1}, MATERIAL_IRON, MAX_WINDOW_CELLS);
    return above + reach(level, at, (Cell){0, 1}, MATERIAL_IRON, MAX_WINDOW_CELLS) < MAX_WINDOW_CELLS &&
           !solid_at(level, at.x, at.y - above - 1);
}

// A corner of a stair of cells is cut off, which makes domes, spires and arches of them. Gives the way
// that the corner points into `behind`, or 0, 0.
static Cell cut_corner(const Level *level, Cell at, Material material, Material behind) {
    Cell out = {is_wall(level, at.x + 1, at.y, behind) - is_wall(level, at.x - 1, at.y, behind),
                is_wall(level, at.x, at.y + 1, behind) - is_wall(level, at.x, at.y - 1, behind)};
    bool stair = is_wall(level, at.x + out.x, at.y - out.y, material) ||
                 is_wall(level, at.x - out.x, at.y + out.y, material);
    return out.x != 0 && out.y != 0 && stair ? out : (Cell){0, 0};
}

static void draw_triangle(const ParisPass *pass, const Sprite *pattern, Cell at, Cell out) {
    SDL_Point size = sprite_size(pattern);
    for (int row = 0; row < TILE_PX && pattern != NULL; row++) {
        int width = out.y < 0 ? row + 1 : TILE_PX - row, left = out.x < 0 ? TILE_PX - width : 0;
        int x = at.x * TILE_PX + left, y = at.y * TILE_PX + row;
        sprite_draw_part(pattern, 0, (SDL_Rect){wrapped(x, size.x), wrapped(y, size.y), width, 1},
                         x - pass->stage->part.x, y - pass->stage->part.y);
    }
}

static void draw_surface(const ParisPass *pass, Cell at, Material material) {
    const Level *level = pass->level;
    const ThemeArt *art = pass->art;
    const Sprite *pattern = art->patterns[0][material];
    Cell out = cut_corner(level, at, material, MATERIAL_NONE);
    if (out.x == 0 && (material == MATERIAL_BRICK || material == MATERIAL_WOOD)) {
        out = cut_corner(level, at, material, MATERIAL_STONE);
        if (out.x != 0) paris_put_cell(pass, art->patterns[0][MATERIAL_STONE], 0, at, at);
    }
    if (out.x != 0) {
        draw_triangle(pass, pattern, at, out);
        return;
    }
    paris_put_cell(pass, pattern, 0, at, at);
    DrawnCell above = drawn_cell(level, at.x, at.y - 1);
    if (above.terrain != TERRAIN_SOLID && above.material != material)
        for (int row = 0; row < 2; row++) // a coping is two cells high, so that a hedge's leaves can stick up
            paris_put_cell(pass, art->tops[0][material], 0, (Cell){at.x, row}, (Cell){at.x, at.y - 1 + row});
    // A band of colour runs along the foot of tiles.
    if (material == MATERIAL_TILE && TERRAINS[drawn_cell(level, at.x, at.y + 1).terrain].solid)
        paris_put_cell(pass, art->skirting, 0, (Cell){at.x, 0}, at);
    if (sky_ends(level, at) != 0) paris_put(pass, art->returns, sky_ends(level, at), at);
}

static void draw_ironwork(const ParisPass *pass, Cell at) {
    static const Cell SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Level *level = pass->level;
    const ThemeArt *art = pass->art;
    Material setting = iron_setting(level, at);
    if (setting != MATERIAL_NONE && is_window(level, at)) {
        paris_put_cell(pass, art->glazing, 0, at, at);
        return;
    }
    Cell out = cut_corner(level, at, MATERIAL_IRON, MATERIAL_NONE);
    if (out.x != 0) {
        draw_triangle(pass, art->patterns[0][MATERIAL_IRON], at, out);
        paris_put(pass, art->beams, DIAGONAL_BEAMS + (out.x != out.y), at);
        return;
    }
    paris_put_cell(pass, setting == MATERIAL_HOUSE ? art->house[0][HOUSE_PLASTER] : art->patterns[0][setting],
                   0, at, at);
    paris_put_cell(pass, art->patterns[0][MATERIAL_IRON], 0, at, at);
    int ends = 0;
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        DrawnCell beside = drawn_cell(level, at.x + SIDES[i].x, at.y + SIDES[i].y);
        ends |= (beside.material != MATERIAL_IRON && beside.terrain != TERRAIN_SOLID) << i;
    }
    if (ends != 0) paris_put(pass, art->beams, ends, at);
}

static void draw_wall(const ParisPass *pass, Cell at, Material material) {
    const Level *level = pass->level;
    if (material == MATERIAL_IRON) {
        draw_ironwork(pass, at);
        return;
    }
    if (material == MATERIAL_ROOF && is_wall(level, at.x, at.y - 1, MATERIAL_NONE))
        paris_put(pass, pass->art->mansard, sky_ends(level, at), (Cell){at.x, at.y - 1});
    else if (material != MATERIAL_HOUSE)
        draw_surface(pass, at, material);
    if (material == MATERIAL_ROOF) paris_draw_dormer(pass, at, false);
    int casting = solid_at(level, at.x - 1, at.y) | solid_at(level, at.x, at.y - 1) << 1 |
                  solid_at(level, at.x - 1, at.y - 1) << 2;
    if (casting != 0) paris_put(pass, pass->art->shadows, casting, at);
}

// Features are centred on a short wall, and evenly spaced on a long one. Gives how many pixels right of
// this cell's left edge one starts, or -1 where none does.
static int feature_start(const Level *level, Cell at, Material material) {
    int before = reach(level, at, (Cell){-1, 0}, material, LONG_WALL_CELLS);
    int width = before + 1 + reach(level, at, (Cell){1, 0}, material, LONG_WALL_CELLS);
    if (width > LONG_WALL_CELLS) return at.x % LONG_PITCH == 0 ? 0 : -1;
    int count = (width + 1) / FEATURE_PITCH, spare = width + 1 - count * FEATURE_PITCH,
        along = before - spare / 2;
    return along >= 0 && along % FEATURE_PITCH == 0 && along < count * FEATURE_PITCH ? spare % 2 * TILE_PX / 2
                                                                                     : -1;
}

// `at` is its bottom left cell.
static void draw_feature(const ParisPass *pass, Cell at, Material material) {
    const Level *level = pass->level;
    if (pass->art->features[0][material] == NULL) return;
    int height =
        reach(level, (Cell){at.x + FEATURE_CELLS / 2, at.y}, (Cell){0, 1}, material, FLOOR_SEARCH_CELLS);
    if (height % FEATURE_PITCH != 0 || height == FLOOR_SEARCH_CELLS) return;
    int start = feature_start(level, at, material), columns = FEATURE_CELLS + (start > 0);
    if (start < 0) return;
    for (int i = 0; i < columns * FEATURE_CELLS; i++)
        if (!is_wall(level, at.x + i % columns, at.y - i / columns, material)) return;
    // A storey's windows are alike, and what stands on the floor takes turns.
    stage_put(pass->stage, pass->art->features[height > 0][material],
              height > 0 ? height / FEATURE_PITCH - 1 : (at.x + 2) / LONG_PITCH, at.x * TILE_PX + start,
              (at.y + 1 - FEATURE_CELLS) * TILE_PX);
}

static void for_each_wall(const ParisPass *pass, int margin,
                          void (*draw)(const ParisPass *, Cell, Material)) {
    SDL_Rect cells = paris_cells(pass, margin);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            DrawnCell drawn = drawn_cell(pass->level, x, y);
            if (drawn.terrain != TERRAIN_SOLID && drawn.material != MATERIAL_NONE)
                draw(pass, (Cell){x, y}, drawn.material);
        }
}

void paris_draw_walls(const ParisPass *pass) {
    paris_draw_houses(pass, false);
    for_each_wall(pass, 1, draw_wall);
    for_each_wall(pass, FEATURE_CELLS + 1, draw_feature);
}
