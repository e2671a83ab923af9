// The pathfinder, by example and against a plain Dijkstra on seeded grids.
#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "tests/support/support.h"

enum { MOST_CELLS = 6000, NO_PATH = -1 };

static PathScratch *scratch;
static Cell turns[MOST_CELLS];

static PathGrid open_grid(int32_t width, int32_t height) {
    PathGrid grid = path_grid_make(width, height, memory_alloc(path_grid_size(width, height), 1));
    for (int32_t i = 0; i < width * height; i++) path_grid_set(&grid, (Cell){i % width, i / width}, true);
    return grid;
}

static PathResult find(const PathGrid *grid, Cell start, Cell goal, int64_t max_cost) {
    return path_find(grid, scratch, &(PathQuery){start, goal, max_cost, turns, MOST_CELLS});
}

static int64_t step_cost(const PathGrid *grid, Cell from, Cell by) {
    bool clear = path_grid_open(grid, (Cell){from.x + by.x, from.y + by.y}) &&
                 path_grid_open(grid, (Cell){from.x + by.x, from.y}) &&
                 path_grid_open(grid, (Cell){from.x, from.y + by.y});
    return !clear ? NO_PATH : by.x != 0 && by.y != 0 ? PATH_DIAGONAL : PATH_STRAIGHT;
}

static void dijkstra(const PathGrid *grid, Cell start, int64_t costs[MOST_CELLS]) {
    static int32_t frontier[MOST_CELLS];
    for (int32_t i = 0; i < MOST_CELLS; i++) costs[i] = NO_PATH;
    frontier[0] = start.y * grid->width + start.x;
    costs[frontier[0]] = 0;
    for (int32_t count = 1; count > 0;) {
        int32_t best = 0;
        for (int32_t i = 1; i < count; i++)
            if (costs[frontier[i]] < costs[frontier[best]]) best = i;
        int32_t at = frontier[best];
        frontier[best] = frontier[--count];
        for (int32_t way = 0; way < 9; way++) {
            Cell by = {way % 3 - 1, way / 3 - 1};
            int64_t cost = step_cost(grid, (Cell){at % grid->width, at / grid->width}, by);
            if (cost == NO_PATH) continue;
            int32_t next = at + by.y * grid->width + by.x;
            if (costs[next] == NO_PATH) frontier[count++] = next;
            if (costs[next] == NO_PATH || costs[at] + cost < costs[next]) costs[next] = costs[at] + cost;
        }
    }
}

// The waypoints must be true turns, on legal lines, that add up to the cost.
static void walk(const PathGrid *grid, Cell at, Cell goal, PathResult path) {
    int64_t total = 0;
    Cell before = {0, 0};
    for (int32_t i = 0; i < path.count; i++) {
        Cell by = {int_sign(turns[i].x - at.x), int_sign(turns[i].y - at.y)};
        assert_memory_not_equal(&by, &before, sizeof by);
        for (; at.x != turns[i].x || at.y != turns[i].y; at = (Cell){at.x + by.x, at.y + by.y}) {
            assert_int_not_equal(step_cost(grid, at, by), NO_PATH);
            total += step_cost(grid, at, by);
        }
        before = by;
    }
    assert_memory_equal(&at, &goal, sizeof at);
    assert_int_equal(total, path.cost);
}

static Cell any_cell(const PathGrid *grid, Random *random) {
    int32_t index = random_below(random, grid->width * grid->height);
    return (Cell){index % grid->width, index / grid->width};
}

// Gives how many of the goals could be reached.
static int32_t compare_with_dijkstra(PathGrid *grid, Random *random) {
    static int64_t costs[MOST_CELLS];
    Cell start = any_cell(grid, random);
    path_grid_set(grid, start, true);
    dijkstra(grid, start, costs);
    int32_t reached = 0;
    for (int32_t query = 0; query < 25; query++) {
        Cell goal = any_cell(grid, random);
        PathResult path = find(grid, start, goal, 0);
        assert_int_equal(path.found ? path.cost : NO_PATH, costs[goal.y * grid->width + goal.x]);
        if (!path.found || path.cost == 0) continue;
        walk(grid, start, goal, path);
        assert_true(find(grid, start, goal, path.cost).found);
        assert_false(find(grid, start, goal, path.cost - 1).found);
        reached++;
    }
    return reached;
}

static void paths_are_optimal_on_random_grids(void **state) {
    (void)state;
    // Sides about the sizes of a byte and a word, where scans cross from one to the next.
    static const Cell SIZES[] = {{1, 70}, {70, 1},  {7, 8},    {16, 15}, {63, 9},
                                 {9, 64}, {65, 56}, {200, 12}, {12, 200}};
    static const int32_t PERCENTS[] = {0, 1, 4, 12, 25, 40};
    int32_t reached = 0;
    for (int32_t trial = 0; trial < 3 * COUNT_OF(SIZES) * COUNT_OF(PERCENTS); trial++) {
        Random random = random_stream(1, trial);
        Cell size = SIZES[trial % COUNT_OF(SIZES)];
        PathGrid grid = open_grid(size.x, size.y);
        for (int32_t walls = size.x * size.y * PERCENTS[trial / COUNT_OF(SIZES) % COUNT_OF(PERCENTS)] / 100;
             walls > 0; walls--)
            path_grid_set(&grid, any_cell(&grid, &random), false);
        reached += compare_with_dijkstra(&grid, &random);
        free(grid.words);
    }
    assert_true(reached > 2000);
}

static void paths_stay_optimal_as_doors_open_and_shut(void **state) {
    (void)state;
    PathGrid rooms = open_grid(41, 31);
    for (int32_t i = 0; i < 41 * 31; i++)
        path_grid_set(&rooms, (Cell){i % 41, i / 41}, i % 41 % 6 != 5 && i / 41 % 6 != 5);
    Random random = random_stream(2, 0);
    int32_t reached = 0;
    for (int32_t round = 0; round < 60; round++) {
        PathGrid *grid = path_scratch_grid(scratch, &rooms, 7);
        for (int32_t change = 0; change < 12; change++)
            path_grid_set(grid, any_cell(grid, &random), change > 1);
        reached += compare_with_dijkstra(grid, &random);
    }
    assert_true(reached > 300);
    assert_false(find(&rooms, (Cell){0, 0}, (Cell){6, 0}, 0).found);
    assert_memory_equal(path_scratch_grid(scratch, &rooms, 8)->words, rooms.words, path_grid_size(41, 31));
    free(rooms.words);
}

static void ends_that_are_blocked_or_outside_are_not_found(void **state) {
    (void)state;
    PathGrid grid = open_grid(4, 4);
    path_grid_set(&grid, (Cell){2, 2}, false);
    static const Cell BAD[] = {{2, 2}, {-1, 0}, {4, 0}, {0, -1}, {0, 4}, {INT32_MAX, INT32_MIN}};
    for (int32_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(find(&grid, BAD[i], (Cell){0, 0}, 0).found);
        assert_false(find(&grid, (Cell){0, 0}, BAD[i], 0).found);
    }
    PathResult stay = find(&grid, (Cell){1, 1}, (Cell){1, 1}, 0);
    assert_true(stay.found && stay.cost == 0 && stay.count == 0);
    free(grid.words);
}

// Replays depend on which of two equal ways is taken.
static void ties_break_one_way_and_a_short_list_gets_the_first_turns(void **state) {
    (void)state;
    PathGrid grid = open_grid(9, 5);
    for (int32_t y = 1; y <= 3; y++) path_grid_set(&grid, (Cell){4, y}, false);
    static const Cell EXPECTED[] = {{2, 0}, {5, 0}, {7, 2}, {8, 2}};
    assert_int_equal(find(&grid, (Cell){0, 2}, (Cell){8, 2}, 0).count, COUNT_OF(EXPECTED));
    assert_memory_equal(turns, EXPECTED, sizeof EXPECTED);
    Cell first[2];
    assert_int_equal(path_find(&grid, scratch, &(PathQuery){{0, 2}, {8, 2}, 0, first, 2}).count, 2);
    assert_memory_equal(first, EXPECTED, sizeof first);
    assert_true(path_find(&grid, scratch, &(PathQuery){{0, 2}, {8, 2}, 0, NULL, 0}).found);
    free(grid.words);
}

static void the_largest_grids_fit_the_scratch(void **state) {
    (void)state;
    static const Cell SIZES[] = {{LEVEL_MAX_SIDE, LEVEL_MAX_CELLS / LEVEL_MAX_SIDE},
                                 {LEVEL_MAX_CELLS / LEVEL_MAX_SIDE, LEVEL_MAX_SIDE}};
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        Cell far = {SIZES[i].x - 1, SIZES[i].y - 1};
        PathGrid source = open_grid(SIZES[i].x, SIZES[i].y);
        assert_int_equal(find(path_scratch_grid(scratch, &source, 9), far, (Cell){0, 0}, 0).cost,
                         255 * PATH_DIAGONAL + (4095 - 255) * PATH_STRAIGHT);
        free(source.words);
    }
}

int main(void) {
    scratch = memory_alloc(path_scratch_size(), 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_optimal_on_random_grids),
        cmocka_unit_test(paths_stay_optimal_as_doors_open_and_shut),
        cmocka_unit_test(ends_that_are_blocked_or_outside_are_not_found),
        cmocka_unit_test(ties_break_one_way_and_a_short_list_gets_the_first_turns),
        cmocka_unit_test(the_largest_grids_fit_the_scratch),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(scratch);
    return failed;
}
