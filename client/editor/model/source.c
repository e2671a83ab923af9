#include "client/editor/model/source.h"

#include <stdlib.h>

#include "client/editor/model/edit.h"
#include "shared/base/os.h"
#include "shared/import/load.h"
#include "shared/import/rewrite.h"
#include "shared/import/words.h"

static Level *fitting_part(const Level *level) {
    return edit_resized(level, (Cell){level->width, level->height}, (Cell){0, 0}, &(Error){0});
}

Level *source_read_as(Source *source, const char *file, const char *path) {
    if (word_ends_with(path, ".csv") || !os_read_file(file, MAP_MAX_BYTES, &source->text, &(Error){0}))
        return NULL;
    Level *whole = level_from_map(path, source->text), *level = whole != NULL ? fitting_part(whole) : NULL;
    bool fits = level != NULL && level->object_count == whole->object_count;
    level_free(whole);
    if (fits) return level;
    level_free(level);
    free(source->text.data);
    source->text = (Bytes){0};
    return NULL;
}

Level *source_read(Source *source, const char *path, Error *error) {
    LevelReport report = level_read(path);
    Level *level = NULL;
    if (report.level == NULL) {
        error_set(error, "%s: %s", path, report.problems.items[0].text);
    } else {
        level = source_read_as(source, path, path);
        if (level == NULL) level = fitting_part(report.level);
        Choices list = {0};
        if (level->object_count < report.level->object_count) choices_add(&list, "objects that do not fit");
        for (int32_t i = 0; i < report.extras.count; i++) choices_add(&list, report.extras.items[i].text);
        error_set(&source->unkept, "%s", list.text);
    }
    report_free(&report);
    return level;
}

void source_free(Source *source) {
    free(source->text.data);
    *source = (Source){0};
}
