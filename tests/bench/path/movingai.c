#include "tests/bench/path/movingai.h"

#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/sim/level.h"

enum { MAX_FILE_BYTES = 64 << 20, SCENARIO_NUMBERS = 7 };
static const char BLANKS[] = " \t\r";

typedef struct {
    const char *path;
    char *rest;
    int32_t number; // of the last line taken
} Lines;

// The next line that is not blank, or NULL.
static char *next_line(Lines *lines) {
    for (char *line; (line = strsep(&lines->rest, "\n")) != NULL;) {
        lines->number++;
        if (line[strspn(line, BLANKS)] != '\0') return line;
    }
    return NULL;
}

static bool refuse(const Lines *lines, const char *expected, Error *error) {
    return error_set(error, "%s, line %d: expected %s", lines->path, lines->number, expected);
}

static bool starts_with(const char *line, const char *word) {
    return line != NULL && strncmp(line, word, strlen(word)) == 0;
}

// 0 unless the line is `word` and a side that a level may have.
static int32_t read_side(Lines *lines, const char *word) {
    const char *line = next_line(lines);
    long side = starts_with(line, word) ? strtol(line + strlen(word), NULL, 10) : 0;
    return side > 0 && side <= LEVEL_MAX_SIDE ? (int32_t)side : 0;
}

static bool read_map(Lines *lines, PathGrid *grid, Error *error) {
    if (!starts_with(next_line(lines), "type octile")) return refuse(lines, "\"type octile\"", error);
    int32_t height = read_side(lines, "height");
    if (height == 0) return refuse(lines, "\"height\" and a number from 1 to 4096", error);
    int32_t width = read_side(lines, "width");
    if (width == 0) return refuse(lines, "\"width\" and a number from 1 to 4096", error);
    if (width * height > LEVEL_MAX_CELLS) return refuse(lines, "a map of at most 1048576 cells", error);
    if (!starts_with(next_line(lines), "map")) return refuse(lines, "\"map\"", error);

    *grid = path_grid_make(width, height, memory_alloc(path_grid_size(width, height), 1));
    for (int32_t y = 0; y < height; y++) {
        const char *row = next_line(lines);
        if (row == NULL || strcspn(row, BLANKS) != (size_t)width)
            return refuse(lines, "a row as wide as the map", error);
        for (int32_t x = 0; x < width; x++) path_grid_set(grid, (Cell){x, y}, row[x] == '.');
    }
    return next_line(lines) == NULL || refuse(lines, "no more rows than the map's height", error);
}

static bool read_query(const Lines *lines, char *line, const PathGrid *grid, PathQuery *query, double *length,
                       Error *error) {
    for (int32_t field = 0; field < 2; field++) { // the bucket and the map's name
        line += strspn(line, BLANKS);
        line += strcspn(line, BLANKS);
    }
    double numbers[SCENARIO_NUMBERS];
    for (int32_t i = 0; i < SCENARIO_NUMBERS; i++) {
        const char *before = line;
        numbers[i] = strtod(before, &line);
        if (line == before || !(numbers[i] >= 0))
            return refuse(lines, "bucket, map, width, height, start x and y, goal x and y, length", error);
    }
    if (numbers[0] != grid->width || numbers[1] != grid->height)
        return refuse(lines, "the map's width and height; is this another map's scenario?", error);
    if (fmax(numbers[2], numbers[4]) >= grid->width || fmax(numbers[3], numbers[5]) >= grid->height)
        return refuse(lines, "a start and a goal on the map", error);
    query->start = (Cell){(int32_t)numbers[2], (int32_t)numbers[3]};
    query->goal = (Cell){(int32_t)numbers[4], (int32_t)numbers[5]};
    *length = numbers[6];
    return true;
}

static bool run_scenario(Lines *lines, const PathGrid *grid, MovingAiScore *score, Error *error) {
    if (!starts_with(next_line(lines), "version")) return refuse(lines, "\"version\"", error);
    PathScratch *scratch = memory_alloc(path_scratch_size(), 1);
    PathQuery query = {.waypoints = memory_alloc(LEVEL_MAX_CELLS, sizeof(Cell)), .capacity = LEVEL_MAX_CELLS};
    char *line;
    double length = 0;
    while ((line = next_line(lines)) != NULL && read_query(lines, line, grid, &query, &length, error)) {
        int64_t began_ns = os_thread_cpu_ns();
        PathResult path = path_find(grid, scratch, &query);
        score->cpu_ns += os_thread_cpu_ns() - began_ns;
        score->queries++;
        score->optimal += path.found && fabs((double)path.cost / PATH_STRAIGHT - length) < 0.01;
    }
    free(query.waypoints);
    free(scratch);
    return line == NULL && (score->queries > 0 || refuse(lines, "at least one query", error));
}

bool movingai_run(const char *map_path, const char *scenario_path, MovingAiScore *score, Error *error) {
    *score = (MovingAiScore){0};
    Bytes map = {0}, scenario = {0};
    PathGrid grid = {0};
    bool ok = os_read_file(map_path, MAX_FILE_BYTES, &map, error) &&
              os_read_file(scenario_path, MAX_FILE_BYTES, &scenario, error) &&
              read_map(&(Lines){map_path, (char *)map.data, 0}, &grid, error) &&
              run_scenario(&(Lines){scenario_path, (char *)scenario.data, 0}, &grid, score, error);
    free(grid.words);
    free(map.data);
    free(scenario.data);
    return ok;
}
