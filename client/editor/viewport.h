// The part of the window that shows the level: where it looks, how closely, and the picture itself.
#pragma once

#include "client/view/view.h"

// Starts as {0}.
typedef struct {
    SDL_Rect area;     // in window pixels
    SDL_FPoint centre; // the point of the level, in its pixels, in the middle of the area
    int zoom_step;

    // The picture is drawn again only when the level or the part changes.
    SDL_Texture *picture;
    SDL_Rect part;
    int32_t revision;
    Scene scene;
    World world;
} Viewport;

SDL_Point viewport_to_window(const Viewport *viewport, float x, float y);
// The window pixels of the cells between two corners, in any order.
SDL_Rect viewport_cells(const Viewport *viewport, Cell corner, Cell opposite);
Cell viewport_cell_at(const Viewport *viewport, SDL_Point window);

// Looks at the start, as closely as shows a screenful of the level.
void viewport_reset(Viewport *viewport, const Level *level);
void viewport_pan(Viewport *viewport, float window_dx, float window_dy);
// Brings the centre back into the level. Drawing does so too.
void viewport_keep_near(Viewport *viewport, const Level *level);
// Keeps the point of the level that is under `fixed` there.
void viewport_zoom_by(Viewport *viewport, int steps, SDL_Point fixed);
// Pans no further than it takes to show the cell and its neighbours.
void viewport_reveal(Viewport *viewport, Cell cell);

void viewport_draw(Viewport *viewport, Canvas *canvas, View *view, const Level *level, int32_t revision);
// Frees the picture. The next drawing makes another.
void viewport_forget(Viewport *viewport);
