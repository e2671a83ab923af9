// Drawing cell by cell.
#include "client/games/paris/painting.h"

SDL_Rect paris_cells_within(const ParisPass *pass, int margin) {
    SDL_Rect cells = stage_cells(pass->stage, margin), inside;
    SDL_Rect level = {0, 0, pass->level->width, pass->level->height};
    return SDL_IntersectRect(&cells, &level, &inside) ? inside : (SDL_Rect){0};
}

SDL_Rect paris_cells(const ParisPass *pass, int margin) {
    return pass->stage->still ? paris_cells_within(pass, margin) : stage_cells(pass->stage, margin);
}

void paris_put(const ParisPass *pass, const Sprite *sprite, int frame, Cell at) {
    stage_put(pass->stage, sprite, frame, at.x * TILE_PX, at.y * TILE_PX);
}

void paris_put_cell(const ParisPass *pass, const Sprite *sprite, int frame, Cell within, Cell at) {
    if (sprite == NULL) return;
    SDL_Point size = sprite_size(sprite);
    SDL_Rect cell = {wrapped(within.x * TILE_PX, size.x), wrapped(within.y * TILE_PX, size.y), TILE_PX,
                     TILE_PX};
    sprite_draw_part(sprite, frame, cell, at.x * TILE_PX - pass->stage->part.x,
                     at.y * TILE_PX - pass->stage->part.y);
}
