// The sheets in assets/sprites: PNG files, each with a JSON list of frames and tags as Aseprite exports it.
#pragma once

#include "client/view/canvas.h"
#include "shared/sim/classes.h"

typedef struct Sprites Sprites;
typedef struct Sprite Sprite; // one animation; it belongs to the Sprites

Sprites *sprites_load(Canvas *canvas, Error *error);
void sprites_free(Sprites *sprites);
// By "sheet/tag", or NULL. Drawing NULL draws nothing.
const Sprite *sprite_find(const Sprites *sprites, const char *name);
// What stands for a class in palettes and lists.
const Sprite *sprite_of_object(const Sprites *sprites, ObjectKind kind);

SDL_Point sprite_size(const Sprite *sprite);
int sprite_frame_count(const Sprite *sprite);
// The frame that shows after looping for so long.
int sprite_frame_at(const Sprite *sprite, float ticks);
// `x` and `y` are the frame's top left, on whatever is being drawn to: the world or the window.
void sprite_draw(const Sprite *sprite, int frame, int x, int y, int scale, bool flipped);
