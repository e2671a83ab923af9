// Drawing cell by cell.
#include "client/games/paris/painting.h"

SDL_Rect paris_cells(const Street *street, int margin) {
    SDL_Rect cells = stage_cells(street->stage, margin), inside;
    if (!street->stage->still) return cells;
    SDL_Rect level = {0, 0, street->level->width, street->level->height};
    return SDL_IntersectRect(&cells, &level, &inside) ? inside : (SDL_Rect){0};
}

void paris_put(const Street *street, const Sprite *sprite, int frame, Cell at) {
    stage_put(street->stage, sprite, frame, at.x * TILE_PX, at.y * TILE_PX);
}

void paris_put_cell(const Street *street, const Sprite *sprite, int frame, Cell within, Cell at) {
    if (sprite == NULL) return;
    SDL_Point size = sprite_size(sprite);
    SDL_Rect cell = {wrapped(within.x * TILE_PX, size.x), wrapped(within.y * TILE_PX, size.y), TILE_PX,
                     TILE_PX};
    sprite_draw_part(sprite, frame, cell, at.x * TILE_PX - street->stage->part.x,
                     at.y * TILE_PX - street->stage->part.y);
}
