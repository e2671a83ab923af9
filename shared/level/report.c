#include "shared/level/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

bool remarks_add(Remarks *remarks, Cell cell, const char *format, ...) {
    if (remarks->count == REMARKS_MAX) {
        remarks->left_out++;
        return false;
    }
    char text[2 * sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Remark remark = {.cell = cell};
    TEXT_COPY(remark.text, text);
    for (int32_t i = 0; i < remarks->count; i++)
        if (strcmp(remarks->items[i].text, remark.text) == 0) return false;
    if (remarks->items == NULL) remarks->items = memory_alloc(REMARKS_MAX, sizeof remark);
    remarks->items[remarks->count++] = remark;
    return false;
}

bool report_add_object(LevelReport *report, LevelObject object, const FilePlace *place) {
    if (report->level->object_count == REPORT_MAX_OBJECTS)
        return remarks_add(&report->problems, object.cell,
                           "%s: the level has over %d objects; the limits are %d pickups and %d enemies",
                           place->text, REPORT_MAX_OBJECTS, LEVEL_MAX_PICKUPS, LEVEL_MAX_ENEMIES);
    if (report->places == NULL) report->places = memory_alloc(REPORT_MAX_OBJECTS, sizeof *place);
    report->places[report->level->object_count] = *place;
    level_add(report->level, object);
    return true;
}

LayerSummary *report_add_layer(LevelReport *report, const char *name) {
    report->layers = memory_resize(report->layers, (size_t)report->layer_count + 1, sizeof(LayerSummary));
    LayerSummary *layer = &report->layers[report->layer_count++];
    *layer = (LayerSummary){0};
    TEXT_COPY(layer->name, name);
    return layer;
}

void report_free(LevelReport *report) {
    level_free(report->level);
    free(report->problems.items);
    free(report->notes.items);
    free(report->extras.items);
    free(report->layers);
    free(report->places);
    *report = (LevelReport){0};
}
