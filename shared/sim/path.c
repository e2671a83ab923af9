// Jump point search (Harabor and Grastien), scanning a word at a time. Only the ends of straight scans
// become nodes, so the way from a node's parent to it is a diagonal and then a straight line.
#include "shared/sim/path.h"

#include <assert.h>
#include <string.h>

#include "shared/sim/level.h"

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
              "scans read the bitmaps a little-endian word at a time");

typedef enum { EAST, SOUTH, WEST, NORTH, HEADINGS } Heading;
static const Cell STEPS[HEADINGS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// The grid is kept once for each heading, turned so that every scan runs towards higher bits. Lines are whole
// bytes, and blocked cells surround them.
typedef struct {
    int32_t origin, per_x, per_y; // a cell's bit is origin + x * per_x + y * per_y
    int32_t line_bytes;
} Plane;

enum {
    MARGIN_BYTES = 8, // before and after the planes, for reads that overhang
    MAX_GRID_BYTES = HEADINGS * (LEVEL_MAX_CELLS / 8 + 2 * LEVEL_MAX_SIDE) + 2 * MARGIN_BYTES,
    NODE_BITS = 20,
    NODE_MASK = (1 << NODE_BITS) - 1,
};
static_assert(LEVEL_MAX_CELLS <= 1 << NODE_BITS, "a queue entry must be able to name any node");

// Returns the size of the whole in bytes.
static int32_t lay_out(int32_t width, int32_t height, Plane planes[HEADINGS]) {
    int32_t row = (width / 8 + 1) * 8, column = (height / 8 + 1) * 8;
    int32_t rows = row * (height + 2), columns = column * (width + 2), first = MARGIN_BYTES * 8;
    planes[EAST] = (Plane){first + row, 1, row, row / 8};
    planes[WEST] = (Plane){first + rows + row + width - 1, -1, row, row / 8};
    first += 2 * rows;
    planes[SOUTH] = (Plane){first + column, column, 1, column / 8};
    planes[NORTH] = (Plane){first + columns + column + height - 1, column, -1, column / 8};
    return (first + 2 * columns) / 8 + MARGIN_BYTES;
}

static uint32_t bit_of(const Plane *plane, Cell cell) {
    return (uint32_t)(plane->origin + cell.x * plane->per_x + cell.y * plane->per_y);
}

static bool is_open(const uint8_t *bits, uint32_t bit) {
    return bits[bit / 8] >> bit % 8 & 1;
}

static bool contains(const PathGrid *grid, Cell cell) {
    return cell.x >= 0 && cell.x < grid->width && cell.y >= 0 && cell.y < grid->height;
}

size_t path_grid_size(int32_t width, int32_t height) {
    Plane planes[HEADINGS];
    return (size_t)lay_out(width, height, planes);
}

PathGrid path_grid_make(int32_t width, int32_t height, void *memory) {
    assert(width <= LEVEL_MAX_SIDE && height <= LEVEL_MAX_SIDE && width * height <= LEVEL_MAX_CELLS);
    return (PathGrid){width, height, memory};
}

void path_grid_set(PathGrid *grid, Cell cell, bool open) {
    assert(contains(grid, cell));
    Plane planes[HEADINGS];
    lay_out(grid->width, grid->height, planes);
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        uint32_t bit = bit_of(&planes[heading], cell), mask = 1U << bit % 8;
        uint8_t *byte = (uint8_t *)grid->words + bit / 8;
        *byte = (uint8_t)(open ? *byte | mask : *byte & ~mask);
    }
}

void path_grid_open_run(PathGrid *grid, Cell first, int32_t length) {
    assert(contains(grid, first) && first.x + length <= grid->width);
    Plane planes[HEADINGS];
    lay_out(grid->width, grid->height, planes);
    uint8_t *bits = (uint8_t *)grid->words;
    for (const Plane *plane = planes; plane < planes + HEADINGS; plane++) {
        uint32_t bit = bit_of(plane, first), stride = (uint32_t)plane->per_x;
        for (int32_t left = length; left > 0; left--, bit += stride)
            bits[bit / 8] |= (uint8_t)(1U << bit % 8);
    }
}

bool path_grid_open(const PathGrid *grid, Cell cell) {
    Plane planes[HEADINGS];
    lay_out(grid->width, grid->height, planes);
    return contains(grid, cell) && is_open((const uint8_t *)grid->words, bit_of(&planes[EAST], cell));
}

typedef struct {
    int64_t cost;
    int32_t parent, queue_at;
    int16_t x, y;
    Heading heading; // of the scan that reached it
} Node;

// Nodes are numbered as they are met, so a search touches only the start of each array but `node_at`.
struct PathScratch {
    PathGrid copy;
    uint64_t copy_key;
    uint64_t copy_words[MAX_GRID_BYTES / 8];
    int32_t node_at[LEVEL_MAX_CELLS]; // by cell; to be believed only if that node agrees
    Node nodes[LEVEL_MAX_CELLS];
    uint64_t queue[LEVEL_MAX_CELLS + 1]; // a binary heap of entry_for()
};

size_t path_scratch_size(void) {
    return sizeof(PathScratch);
}

PathGrid *path_scratch_grid(PathScratch *scratch, const PathGrid *source, uint64_t key) {
    PathGrid *copy = &scratch->copy;
    if (scratch->copy_key != key || copy->width != source->width || copy->height != source->height) {
        memcpy(scratch->copy_words, source->words, path_grid_size(source->width, source->height));
        *copy = path_grid_make(source->width, source->height, scratch->copy_words);
        scratch->copy_key = key;
    }
    return copy;
}

typedef struct {
    const uint8_t *bits;
    Plane planes[HEADINGS];
    uint32_t goal_bits[HEADINGS];
    Cell goal;
    int32_t width;
    int64_t max_cost;
    PathScratch *scratch;
    int32_t node_count, queued;
    int32_t parent; // the node being expanded
} Search;

// The lowest estimate comes first, and among equals the node that was met last. Replays depend on this order.
static uint64_t entry_for(int64_t estimate, int32_t node) {
    return (uint64_t)estimate << NODE_BITS | (uint64_t)(NODE_MASK - node);
}

static int32_t node_of(uint64_t entry) {
    return NODE_MASK - (int32_t)(entry & NODE_MASK);
}

static void queue_put(PathScratch *scratch, int32_t at, uint64_t entry) {
    scratch->queue[at] = entry;
    scratch->nodes[node_of(entry)].queue_at = at;
}

static void queue_raise(PathScratch *scratch, int32_t at, uint64_t entry) {
    for (; at > 1 && entry < scratch->queue[at / 2]; at /= 2) queue_put(scratch, at, scratch->queue[at / 2]);
    queue_put(scratch, at, entry);
}

// The hole sinks to the bottom and the last entry rises from there, which takes no unpredictable branch.
static int32_t queue_pop(Search *search) {
    PathScratch *scratch = search->scratch;
    uint64_t first = scratch->queue[1], last = scratch->queue[search->queued];
    scratch->queue[search->queued] = UINT64_MAX;
    int32_t count = --search->queued, hole = 1;
    for (int32_t child = 2; child <= count; hole = child, child *= 2) {
        child += scratch->queue[child + 1] < scratch->queue[child];
        queue_put(scratch, hole, scratch->queue[child]);
    }
    queue_raise(scratch, hole, last);
    return node_of(first);
}

static int64_t octile(Cell a, Cell b) {
    int32_t dx = int_abs(a.x - b.x), dy = int_abs(a.y - b.y);
    return int_max(dx, dy) * PATH_STRAIGHT + int_min(dx, dy) * (PATH_DIAGONAL - PATH_STRAIGHT);
}

static Cell moved(Cell cell, Heading heading, int32_t steps) {
    return (Cell){cell.x + STEPS[heading].x * steps, cell.y + STEPS[heading].y * steps};
}

static void reach(Search *search, Cell cell, Heading heading, int64_t cost) {
    PathScratch *scratch = search->scratch;
    int32_t *index = &scratch->node_at[cell.y * search->width + cell.x];
    Node *node = &scratch->nodes[*index];
    bool known = *index < search->node_count && node->x == cell.x && node->y == cell.y;
    if (known && node->cost <= cost) return;
    int64_t estimate = cost + octile(cell, search->goal);
    if (estimate > search->max_cost) return;
    // The heuristic is consistent, so a node that gets cheaper is still in the queue.
    int32_t queue_at = known ? node->queue_at : ++search->queued;
    if (!known) *index = search->node_count++;
    scratch->nodes[*index] =
        (Node){cost, search->parent, queue_at, (int16_t)cell.x, (int16_t)cell.y, heading};
    queue_raise(scratch, queue_at, entry_for(estimate, *index));
}

static uint64_t word_at(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// Steps along a line to the goal, or to the first cell where a wall alongside ends. 0 at a dead end.
static inline int32_t scan(const uint8_t *bits, int32_t line_bytes, uint32_t from, uint32_t goal) {
    for (uint32_t at = from;; at = at / 8 * 8 + 63) {
        const uint8_t *line = bits + at / 8;
        uint64_t open = word_at(line), left = word_at(line - line_bytes), right = word_at(line + line_bytes);
        uint64_t stops = (~open | (left & ~(left << 1)) | (right & ~(right << 1))) & ~UINT64_C(1) << at % 8;
        if (stops == 0) continue;
        uint32_t stop = (uint32_t)__builtin_ctzll(stops), steps = at / 8 * 8 + stop - from;
        if (goal - from <= steps) return (int32_t)(goal - from);
        return open >> stop & 1 ? (int32_t)steps : 0;
    }
}

static inline void go_straight(Search *search, Cell cell, uint32_t bit, Heading heading, int64_t cost) {
    int32_t steps = scan(search->bits, search->planes[heading].line_bytes, bit, search->goal_bits[heading]);
    if (steps > 0) reach(search, moved(cell, heading, steps), heading, cost + steps * PATH_STRAIGHT);
}

static void go_diagonally(Search *search, Cell cell, Heading a, Heading b, int64_t cost) {
    const Plane *plane_a = &search->planes[a], *plane_b = &search->planes[b];
    Cell step = moved(STEPS[a], b, 1);
    uint32_t bit_a = bit_of(plane_a, cell), step_a = bit_of(plane_a, step) - (uint32_t)plane_a->origin;
    uint32_t bit_b = bit_of(plane_b, cell), step_b = bit_of(plane_b, step) - (uint32_t)plane_b->origin;
    while (is_open(search->bits, bit_a + 1) && is_open(search->bits, bit_b + 1) &&
           is_open(search->bits, bit_a + step_a) && cost <= search->max_cost) {
        cell = (Cell){cell.x + step.x, cell.y + step.y};
        bit_a += step_a;
        bit_b += step_b;
        cost += PATH_DIAGONAL;
        if (bit_a == search->goal_bits[a]) {
            reach(search, cell, a, cost);
            return;
        }
        go_straight(search, cell, bit_a, a, cost);
        go_straight(search, cell, bit_b, b, cost);
    }
}

static Heading turned(Heading heading, uint32_t quarters) {
    return (heading + quarters) % HEADINGS;
}

static Cell cell_of_node(const Node *node) {
    return (Cell){node->x, node->y};
}

static void expand_start(Search *search, Cell cell) {
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        go_straight(search, cell, bit_of(&search->planes[heading], cell), heading, 0);
        go_diagonally(search, cell, heading, turned(heading, 1), 0);
    }
}

// Onwards, and round the end of a wall on either side. Any other way is as short without this node.
static void expand(Search *search, const Node *node) {
    Cell cell = cell_of_node(node);
    Heading ahead = node->heading;
    go_straight(search, cell, bit_of(&search->planes[ahead], cell), ahead, node->cost);
    for (uint32_t quarters = 1; quarters < HEADINGS; quarters += 2) {
        Heading side = turned(ahead, quarters);
        uint32_t beside = bit_of(&search->planes[ahead], moved(cell, side, 1));
        if (!is_open(search->bits, beside) || is_open(search->bits, beside - 1)) continue;
        go_straight(search, cell, bit_of(&search->planes[side], cell), side, node->cost);
        go_diagonally(search, cell, ahead, side, node->cost);
    }
}

static bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static Cell direction(Cell from, Cell to) {
    return (Cell){int_sign(to.x - from.x), int_sign(to.y - from.y)};
}

// Reverses the links from the goal, and follows them from the start, keeping the points where the way turns.
static int32_t write_waypoints(Node *nodes, int32_t goal, const PathQuery *query) {
    int32_t next = 0;
    for (int32_t at = goal; at != 0;) {
        int32_t parent = nodes[at].parent;
        nodes[at].parent = next;
        next = at;
        at = parent;
    }
    int32_t count = 0;
    Cell from = query->start, going = {0, 0};
    for (; next != 0; next = nodes[next].parent) {
        Cell to = cell_of_node(&nodes[next]), slant = direction(from, to);
        int32_t diagonal = int_min(int_abs(to.x - from.x), int_abs(to.y - from.y));
        Cell points[] = {{from.x + slant.x * diagonal, from.y + slant.y * diagonal}, to};
        for (int32_t i = 0; i < 2; from = points[i++]) {
            if (same_cell(from, points[i])) continue;
            if (!same_cell(going, direction(from, points[i]))) {
                if (count == query->capacity) return count;
                going = direction(from, points[i]);
                count++;
            }
            query->waypoints[count - 1] = points[i];
        }
    }
    return count;
}

PathResult path_find(const PathGrid *grid, PathScratch *scratch, const PathQuery *query) {
    if (!path_grid_open(grid, query->start) || !path_grid_open(grid, query->goal)) return (PathResult){0};
    Search search = {.bits = (const uint8_t *)grid->words,
                     .goal = query->goal,
                     .width = grid->width,
                     .max_cost = query->max_cost > 0 ? query->max_cost : INT64_MAX,
                     .scratch = scratch};
    lay_out(grid->width, grid->height, search.planes);
    for (Heading heading = 0; heading < HEADINGS; heading++)
        search.goal_bits[heading] = bit_of(&search.planes[heading], query->goal);

    reach(&search, query->start, EAST, 0);
    while (search.queued > 0) {
        search.parent = queue_pop(&search);
        const Node *node = &scratch->nodes[search.parent];
        if (same_cell(cell_of_node(node), query->goal))
            return (PathResult){true, node->cost, write_waypoints(scratch->nodes, search.parent, query)};
        if (search.parent == 0)
            expand_start(&search, query->start);
        else
            expand(&search, node);
    }
    return (PathResult){0};
}
