// A canvas without a display, the game's sheets and a view, shared by the tests of one program.
#pragma once

#include "client/view/view.h"
#include "tests/support/support.h"

typedef struct {
    Canvas *canvas;
    Sprites *sprites;
    View *view;
} Studio;

extern Studio studio;

// For cmocka_run_group_tests().
int studio_open(void **state);
int studio_close(void **state);

// Of the world's picture, between canvas_begin() and canvas_end_world().
uint32_t studio_pixel(int x, int y);
uint64_t studio_hash(SDL_Rect part);
