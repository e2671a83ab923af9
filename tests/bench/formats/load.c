// bench-load LEVEL.csv: the time to load and to play a level, and one ten times as long, as CSV and as TMX.
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/import/load.h"
#include "shared/import/save.h"
#include "shared/sim/world.h"

enum { RUNS = 50, TIMES = 10 };

static Bytes file;

static bool read_from_memory(const char *path, size_t limit, Bytes *bytes, Error *error) {
    if (!level_is_file_name(path) || file.size > limit) return error_set(error, "cannot read %s", path);
    *bytes = (Bytes){memory_copy(file.data, file.size + 1), file.size};
    return true;
}

// Each row ten times over, with the start only in the first.
static Bytes lengthened(Bytes csv) {
    Bytes longer = {memory_alloc(csv.size + 2, TIMES), 0};
    for (const char *row = (const char *)csv.data; *row != '\0'; row += strspn(row, "\r\n")) {
        size_t length = strcspn(row, "\r\n");
        for (int32_t i = 0; i < TIMES; i++) {
            memcpy(longer.data + longer.size, row, length);
            char *start = strstr((char *)longer.data + longer.size, "38");
            if (start != NULL && i > 0) start[1] = '7'; // a blank tile
            longer.size += length;
            longer.data[longer.size++] = i + 1 < TIMES ? ',' : '\n';
        }
        row += length;
    }
    return longer;
}

// Running right, and jumping twice a second, for the first ten seconds of the level.
static int64_t tick_ns(const Level *level) {
    enum { TICKS = 10 * TICKS_PER_SECOND };
    static World world;
    PathScratch *scratch = memory_alloc(path_scratch_size(), 1);
    int64_t fastest_ns = INT64_MAX;
    for (int32_t run = 0; run < RUNS; run++) {
        world_init(&world, level, level->mode, 1);
        int64_t start_ns = os_thread_cpu_ns();
        for (int32_t tick = 0; tick < TICKS; tick++)
            world_step_alone(&world, level,
                             (Controls){.buttons = BUTTON_RIGHT | (tick % 30 < 15 ? BUTTON_JUMP : 0)},
                             scratch, NULL);
        int64_t took_ns = os_thread_cpu_ns() - start_ns;
        if (took_ns < fastest_ns) fastest_ns = took_ns;
    }
    free(scratch);
    return fastest_ns / TICKS;
}

// Prints the fastest of many readings, and gives the level as TMX.
static Bytes measure(const char *path, Bytes contents) {
    file = contents;
    int64_t fastest_ns = INT64_MAX;
    LevelReport report = {0};
    for (int32_t run = 0; run < RUNS; run++) {
        report_free(&report);
        int64_t start_ns = os_thread_cpu_ns();
        report = level_read_with(path, read_from_memory);
        int64_t took_ns = os_thread_cpu_ns() - start_ns;
        if (took_ns < fastest_ns) fastest_ns = took_ns;
    }
    if (report.problems.count > 0) {
        fprintf(stderr, "%s\n", report.problems.items[0].text);
        exit(EXIT_FAILURE);
    }
    printf("%s  %4d x %d  %7.3f ms to load  %4d ns a tick\n", strrchr(path, '.') + 1, report.level->width,
           report.level->height, (double)fastest_ns / 1e6, (int)tick_ns(report.level));
    Bytes tmx = level_to_tmx(report.level, "");
    report_free(&report);
    free(contents.data);
    return tmx;
}

int main(int argc, char **argv) {
    Bytes csv;
    Error error = {"Usage: bench-load LEVEL.csv"};
    if (argc != 2 || !os_read_file(argv[1], 1 << 20, &csv, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    Bytes longer = lengthened(csv);
    free(measure("short.tmx", measure("short.csv", csv)).data);
    free(measure("long.tmx", measure("long.csv", longer)).data);
    return EXIT_SUCCESS;
}
