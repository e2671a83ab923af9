// House fronts on any shape of cells. Columns whose tops are level make a terrace, which is cut into houses.
// A house has bays two cells wide, storeys two cells high from the top down, and a door or a shop in the two
// or three rows that are left over the ground. All of it is found by looking round a cell, at most SPAN cells
// away.
#include "client/games/paris/painting.h"

enum {
    SPAN = 128,
    HOUSE_CELLS = 8,
    MAX_BEAM_CELLS = 2, // a front goes on behind a solid no thicker than this
    WINDOW_VARIANTS = 6,
    SHOP_CELLS = 4,
};

typedef struct {
    const ParisPass *pass;
    bool solid;
    int top, base;   // this column's first row, and the one below its last
    int left, width; // of the house
    int style, noise;
} HouseFront;

static bool is_house(const HouseFront *front, int x, int y) {
    DrawnCell drawn = drawn_cell(front->pass->level, x, y);
    return drawn.material == MATERIAL_HOUSE && (drawn.terrain == TERRAIN_SOLID) == front->solid;
}

static bool same_span(int a, int b) {
    return int_floor_div(a, SPAN) == int_floor_div(b, SPAN);
}

// The last row of the front in this column, going up or down from a row that is part of it.
static int column_end(const HouseFront *front, int x, int y, int way) {
    const Level *level = front->pass->level;
    int end = y;
    for (int next = y + way; same_span(next, y) && next < level->height; next += way) {
        if (is_house(front, x, next))
            end = next;
        else if (int_abs(next - end) > MAX_BEAM_CELLS || !solid_at(level, x, next))
            break;
    }
    return end;
}

static bool in_terrace(const HouseFront *front, int x) {
    return is_house(front, x, front->top) && column_end(front, x, front->top, -1) == front->top;
}

static void survey(HouseFront *front, Cell at) {
    front->top = column_end(front, at.x, at.y, -1);
    front->base = column_end(front, at.x, at.y, 1) + 1;
    int first = at.x, last = at.x;
    while (same_span(first - 1, at.x) && in_terrace(front, first - 1)) first--;
    while (same_span(last + 1, at.x) && in_terrace(front, last + 1)) last++;
    // The last house takes in what would be too narrow to stand alone.
    int houses = int_max(1, (last - first + 1 + HOUSE_CELLS / 2) / HOUSE_CELLS);
    int index = int_min((at.x - first) / HOUSE_CELLS, houses - 1);
    front->left = first + index * HOUSE_CELLS;
    front->width = index == houses - 1 ? last + 1 - front->left : HOUSE_CELLS;
    front->noise = cell_noise(front->left, front->top);
    int styles = int_max(1, sprite_frame_count(front->pass->art->house[front->solid][HOUSE_PLASTER]));
    front->style = front->width < 3 || front->base - front->top < 3
                       ? 0
                       : (cell_noise(first, front->top) + index * 2) % styles;
}

static void put(const HouseFront *front, HousePart part, int frame, Cell within, Cell at) {
    paris_put_cell(front->pass, front->pass->art->house[front->solid][part], frame, within, at);
}

// The base that these columns share, or the highest of theirs; `level` says which.
static int common_base(const HouseFront *front, int left, int width, bool *level) {
    int base = INT32_MAX;
    *level = true;
    for (int x = left; x < left + width; x++) {
        int own = column_end(front, x, front->top, 1) + 1;
        *level &= (x == left || own == base) && solid_at(front->pass->level, x, own);
        base = int_min(base, own);
    }
    return base;
}

// Gives whether the cell is part of a door or a shop.
static bool draw_ground_floor(const HouseFront *front, Cell at, int bay_left, int bay) {
    int rows = 2 + (front->base - front->top) % 2, row = at.y - (front->base - rows), bays = front->width / 2;
    bool level;
    if (row < 0 || front->base - rows < front->top) return false;
    // Bays go shop, shop, door, and round again.
    int turn = (bay + front->noise % 2 * 2) % 3, shop_left = bay_left - 2 * turn;
    if (turn < 2 && bay >= turn && bay - turn + 1 < bays) {
        common_base(front, shop_left, SHOP_CELLS, &level);
        if (level) {
            put(front, rows == 2 ? HOUSE_LOW_SHOP : HOUSE_HIGH_SHOP, cell_noise(shop_left, front->base),
                (Cell){at.x - shop_left, row}, at);
            return true;
        }
    }
    common_base(front, bay_left, 2, &level);
    if (!level || turn != 2) return false;
    put(front, rows == 2 ? HOUSE_LOW_DOOR : HOUSE_HIGH_DOOR, front->style, (Cell){at.x - bay_left, row}, at);
    return true;
}

static void draw_bay(const HouseFront *front, Cell at) {
    int bay = (at.x - front->left) / 2, bay_left = front->left + 2 * bay, storey = (at.y - front->top) / 2;
    Cell within = {at.x - bay_left, at.y - front->top};
    if (bay_left + 2 > front->left + front->width) {
        if (within.y % 4 == 1) put(front, HOUSE_PORTHOLE, 0, within, at);
        return;
    }
    bool level;
    if (draw_ground_floor(front, at, bay_left, bay) ||
        front->top + 2 * storey + 2 > common_base(front, bay_left, 2, &level))
        return;
    int variant = cell_noise(bay_left, front->top + storey) % 16;
    // The last variants, shut and with a cat, are the rarest.
    variant = variant < 14 ? variant % (WINDOW_VARIANTS - 2) : variant - 10;
    bool balcony = front->style == 0 && storey % 2 == 0 && at.y < front->base - 3 + within.y % 2;
    put(front, HOUSE_WINDOW, front->style * WINDOW_VARIANTS + (balcony ? variant % 2 : variant), within, at);
    if (balcony) put(front, HOUSE_BALCONY, 0, within, at);
}

static void draw_cell(const HouseFront *front, Cell at) {
    const ParisPass *pass = front->pass;
    int ends =
        (at.x == front->left ? END_LEFT : 0) | (at.x == front->left + front->width - 1 ? END_RIGHT : 0);
    put(front, HOUSE_PLASTER, front->style, (Cell){at.x - front->left, at.y - front->top}, at);
    if (front->width > 2 && ends != 0) put(front, HOUSE_CORNER, ends == END_RIGHT, at, at);
    draw_bay(front, at);
    if (at.y != front->top) return;
    put(front, HOUSE_EAVES, 0, at, at);
    if (!front->solid && front->width > 2 &&
        drawn_cell(pass->level, at.x, at.y - 1).material == MATERIAL_NONE)
        stage_put(pass->stage, pass->art->mansard, ends, at.x * TILE_PX, (at.y - 2) * TILE_PX);
}

void paris_draw_houses(const ParisPass *pass, bool solid) {
    SDL_Rect cells = paris_cells(pass, 2);
    for (int x = cells.x; x < cells.x + cells.w; x++) {
        HouseFront front = {pass, solid, .base = INT32_MIN};
        for (int y = cells.y; y < cells.y + cells.h; y++) {
            if (!is_house(&front, x, y)) continue;
            if (y >= front.base) survey(&front, (Cell){x, y});
            draw_cell(&front, (Cell){x, y});
        }
    }
}

// Dormers look out from the lowest row of a roof that sits on a house.
void paris_draw_dormer(const ParisPass *pass, Cell at, bool solid) {
    const Level *level = pass->level;
    if (at.x % 2 == 0 && drawn_cell(level, at.x, at.y + 1).material == MATERIAL_HOUSE &&
        drawn_cell(level, at.x - 1, at.y).material == MATERIAL_ROOF &&
        drawn_cell(level, at.x + 1, at.y).material == MATERIAL_ROOF &&
        (!solid || solid_at(level, at.x, at.y - 1)))
        paris_put(pass, pass->art->house[solid][HOUSE_DORMER], cell_noise(at.x, at.y), at);
}
