// The game's own pixel letters, read from assets/fonts. A Typeface is plain data that the caller owns.
//
// A file has comment lines that begin with ';', one line of measures, then blocks parted by empty lines. A
// block's first line names characters (as themselves or as U+XXXX), and the lines below draw them side by
// side in '#' and '.'. Accented letters are put together from a letter and a combining mark.
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

enum { GLYPH_MAX_ROWS = 16, GLYPH_MAX_WIDTH = 16, TYPEFACE_MAX_GLYPHS = 160 };

typedef struct {
    int32_t codepoint;
    int width;
    uint16_t rows[GLYPH_MAX_ROWS]; // bit 0 is the leftmost pixel
} Glyph;

typedef struct {
    int line;  // the height of a line
    int top;   // from the line's top to a capital's
    int base;  // from a capital's top to the baseline
    int space; // the width of a space
    int count;
    Glyph glyphs[TYPEFACE_MAX_GLYPHS];
} Typeface;

bool typeface_load(Typeface *face, const char *path, Error *error);
// Fills in a character whose rows count from the line's top. False where the face cannot draw it.
bool typeface_glyph(const Typeface *face, int32_t codepoint, Glyph *glyph);
