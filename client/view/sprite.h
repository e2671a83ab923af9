// The sheets in assets/sprites: PNG files, each with a JSON list of frames and tags as Aseprite exports it.
#pragma once

#include "client/view/canvas.h"
#include "shared/level/scenery.h"

typedef struct Sprites Sprites;
typedef struct Sprite Sprite; // one animation; it belongs to the Sprites

Sprites *sprites_load(Canvas *canvas, Error *error);
void sprites_free(Sprites *sprites);
// Destroys the textures, which are made again as they are drawn.
void sprites_forget(Sprites *sprites);
// How many draws have been left out so far, as their sheet had not come.
uint64_t sprites_missed(const Sprites *sprites);
// By "sheet/tag", or NULL. Drawing NULL draws nothing.
const Sprite *sprite_find(const Sprites *sprites, const char *name);
// A landmark in a theme's light, or the part of it that moves. NULL for any other prop.
const Sprite *sprite_of_landmark(const Sprites *sprites, Prop prop, Theme theme, bool moving);

// What follows the sheet in its name.
const char *sprite_tag(const Sprite *sprite);
SDL_Point sprite_size(const Sprite *sprite);
int sprite_frame_count(const Sprite *sprite);
// The frame that shows after looping for so long.
int sprite_frame_at(const Sprite *sprite, float ticks);
// `x` and `y` are the frame's top left, on whatever is being drawn to: the world or the window.
void sprite_draw(const Sprite *sprite, int frame, int x, int y, int scale, bool flipped);

// Mirroring, whitening and dyeing are free: each has a copy of the sheet. The rest cost several times a plain
// copy on the software renderer, so keep them for a few small things.
typedef struct {
    bool flipped;
    bool white;     // a silhouette, for hit flashes; with a tint it takes that colour
    float fade;     // from 0, solid, to 1, unseen
    int dye;        // a row of the sheet `dyes`, which gives each colour of its row 0 another
    SDL_Color tint; // multiplies the colours, unless its alpha is 0
} SpriteStyle;

// The frame stretched over `to`. Here and above, a frame past the last wraps round.
void sprite_draw_styled(const Sprite *sprite, int frame, SDL_Rect to, SpriteStyle style);
// Only `part` of the frame, with that part's top left at `x` and `y`.
void sprite_draw_part(const Sprite *sprite, int frame, SDL_Rect part, int x, int y);
// As sprite_frame_at(), but it stays on the last frame.
int sprite_frame_once(const Sprite *sprite, float ticks);
// The sprite "sheet/tag".
const Sprite *sprite_in(const Sprites *sprites, const char *sheet, const char *tag);
// The sheets of another folder than the game's own.
Sprites *sprites_load_from(Canvas *canvas, const char *folder, Error *error);
