// The window. The world is drawn on a small texture and scaled up in whole pixels; text and menus are drawn
// over it at the window's own resolution.
#pragma once

#include <SDL.h>

#include "shared/base/error.h"

enum {
    CANVAS_WIDTH = 480,
    CANVAS_HEIGHT = 270,
    // A window that is no whole multiple of that shows a margin of the world around it, up to this size.
    CANVAS_MAX_WIDTH = 640,
    CANVAS_MAX_HEIGHT = 360,
};

typedef struct Fonts Fonts;

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool accelerated; // by a GPU, which also waits for the screen
    Fonts *fonts;
    // The last three are for whoever needs them: the world as it was before a cut, a picture that is drawn
    // and shown within a frame, and a map of light, which is NULL until its painter makes it.
    SDL_Texture *world, *earlier, *scratch, *light;
    int width, height;                    // of the world's picture, in its own pixels
    int scale;                            // window pixels to each of those
    SDL_Rect area;                        // where that picture lies in the window
    int window_width, window_height;      // in real pixels
    uint32_t (*pixels)[CANVAS_MAX_WIDTH]; // room for a copy of the world's picture, for software.h
} Canvas;

// Starts SDL's video. `width` and `height` are the window's; 0 picks a size that suits the screen.
Canvas *canvas_create(int width, int height, Error *error);
void canvas_destroy(Canvas *canvas);
// After the graphics device was lost: a new renderer. Whoever made a texture has destroyed it before.
bool canvas_renew(Canvas *canvas);

// A frame is: begin, draw the world, end_world, draw the text and menus, present.
void canvas_begin(Canvas *canvas);
void canvas_end_world(Canvas *canvas);
void canvas_present(Canvas *canvas);
// For SDL's lines and rectangles, and for one rectangle. Both blend, where the colour is half clear.
void canvas_set_colour(Canvas *canvas, SDL_Color colour);
void canvas_fill(Canvas *canvas, SDL_Rect box, SDL_Color colour);
// Where a point of one of SDL's mouse events lies in real pixels, which differ on a high-DPI screen.
SDL_Point canvas_from_pointer(const Canvas *canvas, int x, int y);
SDL_Rect canvas_to_pointer(const Canvas *canvas, SDL_Rect box);
// A blended texture of a 32-bit picture, or NULL. The caller destroys it.
SDL_Texture *texture_from_picture(const Canvas *canvas, const SDL_Surface *picture);
// What has been drawn in the window so far, as a PNG file. Call it before presenting.
bool canvas_save_picture(Canvas *canvas, const char *path, Error *error);
