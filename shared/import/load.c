#include "shared/import/load.h"

#include <string.h>
#include <strings.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/import/bread_csv.h"
#include "shared/import/tiled/map.h"
#include "shared/import/words.h"
#include "shared/level/check.h"

bool level_is_file_name(const char *name) {
    return word_ends_with(name, ".tmx") || word_ends_with(name, ".tmj") || word_ends_with(name, ".json") ||
           word_ends_with(name, ".csv");
}

void level_title_by_path(Level *level, const char *path) {
    if (level->look.title[0] != '\0') return;
    Path name = path_join("", path_name(path));
    char *dot = strrchr(name.text, '.');
    if (dot != NULL) *dot = '\0';
    TEXT_COPY(level->look.title, name.text);
}

LevelReport level_read_with(const char *path, FileReader *read_file) {
    LevelReport report = {0};
    if (word_ends_with(path, ".csv"))
        bread_csv_read(path, read_file, &report);
    else if (level_is_file_name(path))
        tiled_read(path, read_file, &report);
    else
        remarks_add(&report.problems, NO_CELL,
                    "a level's name ends in .tmx, .tmj, .json or .csv; save it as one of those");
    if (report.level == NULL) return report;

    level_title_by_path(report.level, path);
    level_check(report.level, report.places, &report.problems);
    Error error;
    report.sealed = level_seal(report.level, &error);
    if (!report.sealed && report.problems.count == 0)
        remarks_add(&report.problems, NO_CELL, "%s", error.text);
    return report;
}

LevelReport level_read(const char *path) {
    return level_read_with(path, os_read_file);
}

Level *level_load(const char *path, Error *error) {
    return level_load_with(path, os_read_file, error);
}

Level *level_load_with(const char *path, FileReader *read_file, Error *error) {
    LevelReport report = level_read_with(path, read_file);
    Level *level = NULL;
    int32_t more = report.problems.count + report.problems.left_out - 1;
    if (more < 0) {
        level = report.level;
        report.level = NULL;
    } else if (more == 0) {
        error_set(error, "%s: %s", path, report.problems.items[0].text);
    } else {
        error_set(error, "%s: %s (`undercrust-tool level check` lists %d more)", path,
                  report.problems.items[0].text, more);
    }
    report_free(&report);
    return level;
}
