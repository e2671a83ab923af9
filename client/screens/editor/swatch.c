#include "client/screens/editor/swatch.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/level/build.h"

enum { SIDE = 9 };
static const Cell SPOT = {4, 5};

static Level *level_showing(Theme theme, Meaning meaning) {
    Mode mode = 0;
    while ((THEMES[theme].modes & IN_MODE(mode)) == 0) mode++;
    Error error;
    Level *level = level_create(mode, SIDE, SIDE, &error);
    level->look.theme = (int32_t)theme;
    if (MODES[mode].view == VIEW_SIDE && meaning.sheet == SHEET_PROPS)
        memset(&level->terrain[(SPOT.y + 1) * SIDE], TERRAIN_SOLID, SIDE);
    for (int32_t x = SPOT.x - 1; x <= SPOT.x + 1; x++) {
        if (meaning.sheet == SHEET_MATERIALS) level->terrain[SPOT.y * SIDE + x] = TERRAIN_SOLID;
        if (meaning.sheet == SHEET_MATERIALS || x == SPOT.x)
            sheet_cells(level, meaning.sheet)[SPOT.y * SIDE + x] = (uint8_t)meaning.row;
    }
    level_seal(level, &error);
    return level;
}

SDL_Texture *swatch_render(Canvas *canvas, View *view, Theme theme, Meaning meaning, int side_px) {
    Level *level = level_showing(theme, meaning);
    Scene *scene = memory_alloc(1, sizeof *scene);
    World *world = memory_alloc(1, sizeof *world);
    scene_of_level(scene, level, world);
    SDL_Texture *texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_TARGET, side_px, side_px);
    SDL_Texture *target = SDL_GetRenderTarget(canvas->renderer);
    SDL_SetRenderTarget(canvas->renderer, texture);
    view_draw_still(view, scene,
                    (SDL_Rect){SPOT.x * TILE_PX + (TILE_PX - side_px) / 2, (SPOT.y + 1) * TILE_PX - side_px,
                               side_px, side_px});
    SDL_SetRenderTarget(canvas->renderer, target);
    free(world);
    free(scene);
    level_free(level);
    return texture;
}

void swatch_draw_icon(const Sprite *sprite, SDL_Rect box) {
    if (sprite == NULL) return;
    SDL_Point size = sprite_size(sprite);
    float scale = SDL_min((float)box.w / (float)size.x, (float)box.h / (float)size.y);
    if (scale > 1) scale = SDL_floorf(scale);
    int width = (int)((float)size.x * scale), height = (int)((float)size.y * scale);
    sprite_draw_styled(sprite, 0,
                       (SDL_Rect){box.x + (box.w - width) / 2, box.y + (box.h - height) / 2, width, height},
                       (SpriteStyle){0});
}
