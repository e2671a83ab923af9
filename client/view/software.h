// The two passes over a whole picture that SDL's software renderer is slowest at, done on its pixels instead.
// Each gives false where it does not apply, as with a GPU, and the caller then has the renderer do it.
#pragma once

#include "client/view/canvas.h"

enum { LIGHT_TEXEL_PX = 4 };

// The pixels of an SDL_BLENDMODE_MUL texture, to be stretched smoothly over a picture of `size`.
typedef struct {
    const uint32_t *texels; // ARGB, with at least one more column and row than the picture needs
    int stride;             // in texels
    SDL_Point skipped;      // the pixels of the first texel that lie left of the picture, and above it
    SDL_Point size;
} LightTexels;

// Multiplies the texture that is being drawn to.
bool software_light(Canvas *canvas, const LightTexels *light);
// Copies the world's picture, which is being drawn to, over a window that it covers.
bool software_enlarge(Canvas *canvas);
