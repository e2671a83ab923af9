// All that reading a level file found: the level, its layers, and what is wrong with it. The texts quote the
// file, so whoever prints them makes them plain first.
#pragma once

#include "shared/level/build.h"

enum { REMARKS_MAX = 100, LAYER_NAME_SIZE = 64, PLACE_SIZE = 128 };

// Well over the sum of the roles' limits, so that the checks can say by how much a level is past one.
enum { REPORT_MAX_OBJECTS = 16384 };

#define NO_CELL ((Cell){-1, -1})

typedef struct {
    char text[sizeof(Error)];
    Cell cell; // or NO_CELL
} Remark;

// Starts as {0}. Release with free(remarks.items).
typedef struct {
    Remark *items;
    int32_t count;
    int32_t left_out; // those past REMARKS_MAX
} Remarks;

// Always returns false, like error_set(). A repeated text is kept once.
bool remarks_add(Remarks *remarks, Cell cell, const char *format, ...) __attribute__((format(printf, 3, 4)));

typedef struct {
    char name[LAYER_NAME_SIZE];
    int32_t tiles, objects; // the cells that are not empty, and the objects, whatever they mean
} LayerSummary;

// Where an object stands in its file: `layer "enemies", line 12`.
typedef struct {
    char text[PLACE_SIZE];
} FilePlace;

typedef struct {
    Level *level; // as much as could be read, or NULL; sealed if `sealed`
    bool sealed;
    Remarks problems; // each stops the level from being played
    Remarks notes;    // what was read past: art, foreign properties
    Remarks extras;   // what level_save() would not write back, in a few words each
    LayerSummary *layers;
    int32_t layer_count;
    FilePlace *places; // of each object, until sealing sorts them
} LevelReport;

// For the readers. An object that no level has room for is refused, with a problem.
bool report_add_object(LevelReport *report, LevelObject object, const FilePlace *place);
LayerSummary *report_add_layer(LevelReport *report, const char *name);
// Releases the level too, unless the caller has taken it and set the field to NULL.
void report_free(LevelReport *report);
