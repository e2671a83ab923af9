#include "shared/games/paris/street.h"

enum {
    WALK_TICKS = 8, // a tile; a baker takes 6
    ROW_TICKS = 3,  // up or down
    JUMP_ACROSS = 4,
    JUMP_UP = 3,
    JUMP_DOWN = 2,
    DEEPEST_DROP = 2 * DOG_RANGE_Y,
    COLUMNS = 2 * DOG_RANGE_X + 1,
    NODES = COLUMNS * (2 * DOG_RANGE_Y + 1),
    UNSEEN = INT16_MAX,
};

typedef struct {
    const Step *step;
    Cell corner, goal;
    int16_t cost[NODES], parent[NODES], open[NODES];
    int32_t open_count;
    bool closed[NODES];
} WaySearch;

static bool is_air(const Step *step, int32_t x, int32_t y) {
    Terrain terrain = level_terrain(step->level, x, y);
    return !TERRAINS[terrain].solid && terrain != TERRAIN_WATER && terrain != TERRAIN_FIRE;
}

static bool can_stand(const Step *step, Cell cell) {
    Terrain under = level_terrain(step->level, cell.x, cell.y + 1);
    return (TERRAINS[under].solid || under == TERRAIN_LEDGE ||
            (under == TERRAIN_LADDER && side_is_floor(step, cell.x, cell.y + 1))) &&
           level_contains(step->level, cell) && is_air(step, cell.x, cell.y);
}

bool dog_ground_below(const Step *step, Cell *cell) {
    for (int32_t fallen = 0; fallen <= DEEPEST_DROP && is_air(step, cell->x, cell->y); fallen++, cell->y++)
        if (can_stand(step, *cell)) return true;
    return false;
}

bool dog_walks(const Step *step, Cell from, Cell to) {
    Cell lower = from.y > to.y ? from : to, upper = from.y > to.y ? to : from;
    int32_t rise_px = terrain_rise_px(level_terrain(step->level, lower.x, lower.y)) * (upper.x - lower.x);
    return int_abs(to.x - from.x) == 1 && lower.y - upper.y <= (rise_px > 0);
}

int32_t dog_link_ticks(const Step *step, Cell from, Cell to) {
    int32_t across = int_abs(to.x - from.x), down = int_abs(to.y - from.y);
    return WALK_TICKS * across + (dog_walks(step, from, to) ? 0 : 8) + ROW_TICKS * down;
}

// Up from one end, across a row above both, and down to the other.
static bool arc_is_clear(const Step *step, Cell from, Cell to) {
    int32_t top = int_min(from.y, to.y) - 1;
    for (int32_t y = top; y < from.y; y++)
        if (!is_air(step, from.x, y)) return false;
    for (int32_t y = top; y < to.y; y++)
        if (!is_air(step, to.x, y)) return false;
    for (int32_t x = int_min(from.x, to.x) + 1; x < int_max(from.x, to.x); x++)
        if (!is_air(step, x, top) || !is_air(step, x, top + 1)) return false;
    return true;
}

static Cell cell_at(const WaySearch *search, int32_t node) {
    return (Cell){search->corner.x + node % COLUMNS, search->corner.y + node / COLUMNS};
}

// -1 outside the dog's range.
static int32_t node_at(const WaySearch *search, Cell cell) {
    int32_t x = cell.x - search->corner.x, y = cell.y - search->corner.y;
    return x >= 0 && x < COLUMNS && y >= 0 && y < NODES / COLUMNS ? y * COLUMNS + x : -1;
}

static int32_t estimate(const WaySearch *search, int32_t node) {
    Cell cell = cell_at(search, node);
    return WALK_TICKS * int_abs(cell.x - search->goal.x) + ROW_TICKS * int_abs(cell.y - search->goal.y);
}

static void relax(WaySearch *search, int32_t from, Cell to) {
    int32_t node = node_at(search, to),
            cost = search->cost[from] + dog_link_ticks(search->step, cell_at(search, from), to);
    if (node < 0 || search->closed[node] || cost >= search->cost[node]) return;
    if (search->cost[node] == UNSEEN) search->open[search->open_count++] = (int16_t)node;
    search->cost[node] = (int16_t)cost;
    search->parent[node] = (int16_t)from;
}

static void expand(WaySearch *search, int32_t node) {
    Cell from = cell_at(search, node);
    for (int32_t side = -1; side <= 1; side += 2) {
        Cell to = {from.x + side, from.y};
        if (dog_ground_below(search->step, &to)) relax(search, node, to); // a walk or a drop
    }
    Cell under = {from.x, from.y + 1};
    if (dog_ground_below(search->step, &under)) relax(search, node, under); // through a ledge
    for (int32_t dy = -JUMP_UP; dy <= JUMP_DOWN; dy++)
        for (int32_t dx = -JUMP_ACROSS; dx <= JUMP_ACROSS; dx++) {
            Cell to = {from.x + dx, from.y + dy};
            if (can_stand(search->step, to) && arc_is_clear(search->step, from, to)) relax(search, node, to);
        }
}

static int32_t take_best(WaySearch *search) {
    int32_t best = 0, least = INT32_MAX;
    for (int32_t i = 0; i < search->open_count; i++) {
        int32_t total = search->cost[search->open[i]] + estimate(search, search->open[i]);
        if (total < least) {
            least = total;
            best = i;
        }
    }
    int32_t node = search->open[best];
    search->open[best] = search->open[--search->open_count];
    search->closed[node] = true;
    return node;
}

int32_t dog_find_way(const Step *step, Cell home, Cell from, Cell goal, Cell way[ACTOR_WAYPOINTS]) {
    WaySearch search = {.step = step, .corner = {home.x - DOG_RANGE_X, home.y - DOG_RANGE_Y}, .goal = goal};
    int32_t start = node_at(&search, from), nearest = start;
    if (start < 0) return 0;
    for (int32_t node = 0; node < NODES; node++) search.cost[node] = UNSEEN;
    search.cost[start] = 0;
    search.open[search.open_count++] = (int16_t)start;
    while (search.open_count > 0 && estimate(&search, nearest) > 0) {
        int32_t node = take_best(&search);
        if (estimate(&search, node) < estimate(&search, nearest)) nearest = node;
        expand(&search, node);
    }
    int32_t length = 0;
    for (int32_t node = nearest; node != start; node = search.parent[node]) length++;
    for (int32_t node = nearest, place = length - 1; node != start; node = search.parent[node], place--)
        if (place < ACTOR_WAYPOINTS) way[place] = cell_at(&search, node);
    return int_min(length, ACTOR_WAYPOINTS);
}
