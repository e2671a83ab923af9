// Solid ground: each material's pattern, what lies buried in it, and edges chosen from the cells round it.
#include "client/games/paris/painting.h"

enum {
    TOP_LIP_PX = 4, // grass sticks up out of its cell
    MAX_CRATES = 4, // side by side; longer wood is planking, as is wood that a slope leads to
    FIND_CELLS = 2,
    FIND_PITCH_X = 7,
    FIND_PITCH_Y = 3,
    CELLAR_WIDTH = 4,
    CELLAR_HEIGHT = 2,
    CELLAR_PITCH = 11,
};

// A bit for each of the nine cells round a solid one that is joined to it, row by row.
enum { NORTH = 1 << 1, WEST = 1 << 3, EAST = 1 << 5, SOUTH = 1 << 7, CORNER = 1 | NORTH | WEST | 1 << 4 };

static bool is_solid(const Level *level, int x, int y, Material material) {
    DrawnCell drawn = drawn_cell(level, x, y);
    return drawn.terrain == TERRAIN_SOLID && drawn.material == material;
}

static bool is_crate(const Level *level, int x, int y) {
    if (!is_solid(level, x, y, MATERIAL_WOOD) || slope_at(level, x, y - 1)) return false;
    int run = 1;
    for (int side = -1; side <= 1; side += 2) {
        int next = x + side;
        for (; run <= MAX_CRATES && is_solid(level, next, y, MATERIAL_WOOD); next += side) run++;
        if (slope_at(level, next, y)) return false;
    }
    return run <= MAX_CRATES;
}

// Crates, ironwork and landmarks stand on the ground, which goes on under them.
static int joined_round(const Level *level, Cell at, Material material) {
    int joined = 0;
    for (int i = 0; i < 9; i++) {
        int x = at.x + i % 3 - 1, y = at.y + i / 3 - 1;
        DrawnCell drawn = drawn_cell(level, x, y);
        bool stands =
            y < at.y && drawn.terrain == TERRAIN_SOLID && drawn.material != material &&
            (drawn.material == MATERIAL_IRON || drawn.material == MATERIAL_LANDMARK || is_crate(level, x, y));
        joined |= (TERRAINS[drawn.terrain].solid && !stands) << i;
    }
    return joined;
}

// So does a ramp of those, or of planks.
static bool is_ramp_on(const Level *level, Cell at, Material ground) {
    Material ramp = paris_slope_material(level, (Cell){at.x, at.y - 1});
    return ramp != ground && (ramp == MATERIAL_IRON || ramp == MATERIAL_LANDMARK || ramp == MATERIAL_WOOD);
}

static void draw_edges(const ParisPass *pass, Cell at, Material material) {
    static const int CORNER_SHIFTS[] = {0, 1, 3, 4};
    const ThemeArt *art = pass->art;
    int joined = joined_round(pass->level, at, material), deep = 0;
    for (int i = 0; i < COUNT_OF(CORNER_SHIFTS); i++)
        deep |= ((joined >> CORNER_SHIFTS[i] & CORNER) == CORNER) << i;
    if (deep != 0 && material != MATERIAL_HOUSE && material != MATERIAL_ROOF && material != MATERIAL_LANDMARK)
        paris_put(pass, art->depths, deep, at);
    // A slope carries the surface on, so there is no edge against it.
    if (slope_at(pass->level, at.x, at.y - 1) && !is_ramp_on(pass->level, at, material)) joined |= NORTH;
    if (paris_edge_height_px(pass->level, (Cell){at.x - 1, at.y}, 1) == TILE_PX) joined |= WEST;
    if (paris_edge_height_px(pass->level, (Cell){at.x + 1, at.y}, -1) == TILE_PX) joined |= EAST;
    const Sprite *top = art->tops[1][material];
    if ((joined & NORTH) == 0 && top != NULL &&
        drawn_cell(pass->level, at.x, at.y - 1).terrain != TERRAIN_WATER)
        sprite_draw_part(
            top, 0, (SDL_Rect){wrapped(at.x * TILE_PX, sprite_size(top).x), 0, TILE_PX, sprite_size(top).y},
            at.x * TILE_PX - pass->stage->part.x, at.y * TILE_PX - TOP_LIP_PX - pass->stage->part.y);
    int open = ((joined & WEST) == 0) | ((joined & EAST) == 0) << 1 | ((joined & SOUTH) == 0) << 2;
    if (open != 0) paris_put(pass, art->edges, open, at);
}

static bool is_all(const Level *level, SDL_Rect cells, Material material) {
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            if (!is_solid(level, x, y, material)) return false;
    return true;
}

// Cellars lie one cell under flat ground, where the camera sees them. `at` is the top left cell of one.
static void draw_cellar(const ParisPass *pass, Cell at) {
    const Level *level = pass->level;
    Material material = drawn_cell(level, at.x, at.y).material;
    if (solid_at(level, at.x, at.y - 2) || slope_at(level, at.x, at.y - 2) ||
        !level_contains(level, (Cell){at.x + CELLAR_WIDTH - 1, at.y + CELLAR_HEIGHT - 1}) ||
        !is_all(level, (SDL_Rect){at.x - 1, at.y - 1, CELLAR_WIDTH + 2, CELLAR_HEIGHT + 2}, material))
        return;
    paris_put(pass, pass->art->cellars[material], at.x / CELLAR_PITCH, at);
}

// The ground is cut into plots, and some have a find in them, if it lies well inside one material and below
// the cellars.
static void draw_find(const ParisPass *pass, Cell plot) {
    int noise = cell_noise(plot.x, plot.y);
    Cell at = {plot.x * FIND_PITCH_X + noise / 64 % (FIND_PITCH_X - FIND_CELLS), plot.y * FIND_PITCH_Y};
    Material material = drawn_cell(pass->level, at.x, at.y).material;
    if (noise % 5 > 1 || !level_contains(pass->level, (Cell){at.x + 1, at.y + 1})) return;
    int cover = CELLAR_HEIGHT + 1;
    if (!is_all(pass->level,
                (SDL_Rect){at.x - CELLAR_WIDTH + 1, at.y - cover, FIND_CELLS + CELLAR_WIDTH,
                           cover + FIND_CELLS + 1},
                material))
        return;
    paris_put(pass, pass->art->finds[material], noise / 5, at);
}

void paris_draw_solids(const ParisPass *pass) {
    SDL_Rect cells = paris_cells(pass, 1);
    paris_draw_houses(pass, true);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            Cell at = {x, y};
            DrawnCell drawn = drawn_cell(pass->level, x, y);
            if (drawn.terrain != TERRAIN_SOLID) continue;
            if (is_crate(pass->level, x, y)) {
                paris_put(pass, pass->art->crate, cell_noise(x, y), at);
                continue;
            }
            if (drawn.material != MATERIAL_HOUSE)
                paris_put_cell(pass, pass->art->patterns[1][drawn.material], 0, at, at);
            if (drawn.material == MATERIAL_ROOF) paris_draw_dormer(pass, at, true);
            draw_edges(pass, at, drawn.material);
        }
    for (int y = cells.y / FIND_PITCH_Y; y <= (cells.y + cells.h) / FIND_PITCH_Y; y++)
        for (int x = cells.x / FIND_PITCH_X; x <= (cells.x + cells.w) / FIND_PITCH_X; x++)
            draw_find(pass, (Cell){x, y});
    for (int plot = cells.x / CELLAR_PITCH; plot <= (cells.x + cells.w) / CELLAR_PITCH; plot++) {
        int x = plot * CELLAR_PITCH + cell_noise(plot, 0) % (CELLAR_PITCH - CELLAR_WIDTH - 1);
        for (int y = cells.y; y < cells.y + cells.h; y++) draw_cellar(pass, (Cell){x, y});
    }
}
