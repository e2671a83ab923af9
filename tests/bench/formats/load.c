// bench-load LEVEL.csv: the time to load a level, and one ten times as long, as CSV and as TMX.
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/level/load.h"
#include "shared/level/save.h"

enum { RUNS = 50, TIMES = 10 };

static Bytes file;

static bool read_from_memory(const char *path, size_t limit, Bytes *bytes, Error *error) {
    if (!level_is_file_name(path) || file.size > limit) return error_set(error, "cannot read %s", path);
    *bytes = (Bytes){memory_copy(file.data, file.size + 1), file.size};
    return true;
}

// Each row ten times over. The extra starts are problems, which cost a reading next to nothing.
static Bytes lengthened(Bytes csv) {
    Bytes longer = {memory_alloc(csv.size + 2, TIMES), 0};
    for (const char *row = (const char *)csv.data; *row != '\0'; row += strspn(row, "\r\n")) {
        size_t length = strcspn(row, "\r\n");
        for (int32_t i = 0; i < TIMES; i++) {
            memcpy(longer.data + longer.size, row, length);
            longer.size += length;
            longer.data[longer.size++] = i + 1 < TIMES ? ',' : '\n';
        }
        row += length;
    }
    return longer;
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
    if (!report.sealed) {
        fprintf(stderr, "%s\n", report.problems.items[0].text);
        exit(EXIT_FAILURE);
    }
    printf("%s  %4d x %d  %7.3f ms\n", strrchr(path, '.') + 1, report.level->width, report.level->height,
           (double)fastest_ns / 1e6);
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
