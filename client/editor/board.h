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
} Board;

SDL_Point board_to_window(const Board *board, float x, float y);
// The window pixels of the cells between two corners, in any order.
SDL_Rect board_cells(const Board *board, Cell corner, Cell opposite);
Cell board_cell_at(const Board *board, SDL_Point window);

// Looks at the start, as closely as shows a screenful of the level.
void board_reset(Board *board, const Level *level);
void board_pan(Board *board, float window_dx, float window_dy);
// Brings the centre back into the level. Drawing does so too.
void board_keep_near(Board *board, const Level *level);
// Keeps the point of the level that is under `fixed` there.
void board_zoom_by(Board *board, int steps, SDL_Point fixed);
// Pans no further than it takes to show the cell and its neighbours.
void board_reveal(Board *board, Cell cell);

void board_draw(Board *board, Canvas *canvas, View *view, const Level *level, int32_t revision);
// Frees the picture. The next drawing makes another.
void board_forget(Board *board);
