// UTF-8 text in any script, drawn at the window's resolution. Positions and sizes are in window pixels.
#pragma once

#include "client/view/canvas.h"

typedef enum { TEXT_SMALL, TEXT_BODY, TEXT_HEADING, TEXT_HUGE } TextSize; // each follows the canvas's scale
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } TextAlign;

typedef struct {
    TextSize size;
    SDL_Color colour;
    TextAlign align;
    bool outlined; // for text over the world
    int max_width; // longer text ends in an ellipsis; 0 for no limit
} TextStyle;

// `y` is the top of the line. Gives the width drawn.
int text_draw(Canvas *canvas, int x, int y, TextStyle style, const char *text);
int text_width(Canvas *canvas, TextSize size, const char *text);
int text_line_height(const Canvas *canvas, TextSize size);

// How many bytes of `text` make a line no wider than `width`, broken at a space or a newline where there is
// one. At least one character, unless the text is empty or starts with a newline.
size_t text_line_length(Canvas *canvas, TextSize size, const char *text, int width);

// For the canvas, which owns them.
Fonts *fonts_load(Error *error);
void fonts_free(Fonts *fonts);
// Drops the cached textures: the scale has changed, or the renderer has lost them.
void fonts_forget(Fonts *fonts);
