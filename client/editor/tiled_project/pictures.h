// The pictures of the Tiled project's tilesets: the game's own art, with a label on each tile.
#pragma once

#include "client/view/view.h"
#include "shared/import/meaning.h"

// The caller frees the surface.
SDL_Surface *tileset_picture(Canvas *canvas, View *view, const Sprites *sprites, SheetKind sheet);
