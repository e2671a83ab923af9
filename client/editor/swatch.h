// Pictures of single terrains, materials, props and objects, drawn by the game's own view.
#pragma once

#include "client/view/view.h"
#include "shared/import/meaning.h"

// An ARGB8888 square of sheet_picture_px(), clear where the background would show. The caller frees it.
SDL_Surface *swatch_render(Canvas *canvas, View *view, const Sprites *sprites, Theme theme, Meaning meaning);
// The picture at full size, if it is a landmark, whose swatch is shrunk; or else NULL.
const Sprite *swatch_landmark(const Sprites *sprites, Theme theme, Meaning meaning);
// The smallest rectangle round all that is not clear.
SDL_Rect swatch_bounds(const SDL_Surface *swatch);
// Where a picture goes in the middle of `box`: at a whole multiple of its size if it fits, or else shrunk.
SDL_Rect swatch_fit(SDL_Point size, SDL_Rect box);
