// Pictures of single terrains, materials and props, drawn by the game's own view.
#pragma once

#include "client/view/view.h"
#include "shared/level/meaning.h"

// A square of `side_px`, up to three tiles, whose bottom middle is a cell that holds `meaning`. Row 0 gives
// the background alone. The caller destroys the texture.
SDL_Texture *swatch_render(Canvas *canvas, View *view, Theme theme, Meaning meaning, int side_px);
// A sprite's first frame in the middle of `box`: at a whole multiple of its size if it fits, or else shrunk.
void swatch_draw_icon(const Sprite *sprite, SDL_Rect box);
