// Pieces of levels drawn as text, for generators to put together. docs/level-format.md has the format. A
// Sketch points into its text, and owns nothing.
#pragma once

#include "shared/level/build.h"

enum { SKETCH_WORD_SIZE = 32, SKETCH_SYMBOLS = 128 };

// A paragraph: a line with its kind and its name, lines of words, and then the rows of its drawing, if any.
typedef struct {
    char kind[SKETCH_WORD_SIZE], name[SKETCH_WORD_SIZE];
    const char *text, *rows, *end;
    int32_t width, height;
} Sketch;

// Moves `*text` past the next paragraph. False at the end.
bool sketch_next(const char **text, Sketch *sketch);
// What follows `field` on the line that begins with it; "" without one. It is not cut at the line's end.
const char *sketch_line(const Sketch *sketch, const char *field);
// Whether the field's line has the word.
bool sketch_lists(const Sketch *sketch, const char *field, const char *word);
// A space outside the drawing.
char sketch_at(const Sketch *sketch, int32_t x, int32_t y);

typedef struct {
    bool known, has_object;
    uint8_t terrain, prop;
    uint8_t material, core; // `core` is for a cell with solid over it
    LevelObject object;
} Symbol;

// What the characters of drawings stand for. Starts as {0}.
typedef struct {
    Symbol symbols[SKETCH_SYMBOLS];
} Legend;

// Adds the sketch's `key` lines, over any earlier meanings.
bool legend_add(Legend *legend, const Sketch *sketch, Error *error);
// Its own keys count for it alone. Its last row is repeated down to the level's foot. It must fit.
bool sketch_draw(const Sketch *sketch, const Legend *legend, Level *level, Cell origin, Error *error);
