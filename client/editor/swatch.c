#include "client/editor/swatch.h"

#include <string.h>

#include "client/games/looks.h"
#include "shared/base/memory.h"
#include "shared/level/build.h"

enum { SIDE = 9 };
static const Cell SPOT = {4, 5};

static Level *level_showing(Theme theme, Meaning meaning) {
    Mode mode = 0;
    while ((modes_with(STOCK_THEME, (int32_t)theme) & IN_MODE(mode)) == 0) mode++;
    Error error;
    Level *level = level_create(mode, SIDE, SIDE, &error);
    level->look.theme = (int32_t)theme;

    if (MODES[mode]->view == VIEW_SIDE && meaning.sheet == SHEET_PROPS) {
        memset(&level->terrain[(SPOT.y + 1) * SIDE], TERRAIN_SOLID, SIDE);
        // On ground without a material, the view would add ornaments of its own.
        memset(&level->look.materials[(SPOT.y + 1) * SIDE], MATERIAL_STONE, SIDE);
    }
    for (int32_t x = SPOT.x - 1; x <= SPOT.x + 1; x++) {
        if (meaning.sheet == SHEET_MATERIALS) level->terrain[SPOT.y * SIDE + x] = TERRAIN_SOLID;
        if (meaning.sheet == SHEET_MATERIALS || x == SPOT.x)
            sheet_cells(level, meaning.sheet)[SPOT.y * SIDE + x] = (uint8_t)meaning.row;
    }
    if (meaning.sheet == SHEET_TERRAIN && meaning.row == TERRAIN_DRAUGHT) // whose top cell is faint
        level->terrain[(SPOT.y - 1) * SIDE + SPOT.x] = TERRAIN_DRAUGHT;
    level_seal(level, &error);
    return level;
}

static void draw_cell(View *view, Theme theme, Meaning meaning, int side) {
    Level *level = level_showing(theme, meaning);
    Scene *scene = memory_alloc(1, sizeof *scene);
    World *world = memory_alloc(1, sizeof *world);
    scene_of_level(scene, level, world);
    view_draw_still(
        view, scene,
        (SDL_Rect){SPOT.x * TILE_PX + (TILE_PX - side) / 2, (SPOT.y + 1) * TILE_PX - side, side, side});
    free(world);
    free(scene);
    level_free(level);
}

const Sprite *swatch_landmark(const Sprites *sprites, Theme theme, Meaning meaning) {
    return meaning.sheet == SHEET_PROPS ? sprite_of_landmark(sprites, (Prop)meaning.row, theme, false) : NULL;
}

static SDL_Surface *photograph(Canvas *canvas, View *view, const Sprites *sprites, Theme theme,
                               Meaning meaning) {
    SDL_Renderer *renderer = canvas->renderer;
    int side = sheet_picture_px(meaning.sheet);
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, side, side);
    SDL_SetRenderTarget(renderer, texture);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 0);
    SDL_RenderClear(renderer);
    const Sprite *sprite = meaning.sheet == SHEET_OBJECTS ? sprite_of_object(sprites, (ObjectKind)meaning.row)
                                                          : swatch_landmark(sprites, theme, meaning);
    if (sprite != NULL) {
        sprite_draw_styled(sprite, 0, swatch_fit(sprite_size(sprite), (SDL_Rect){0, 0, side, side}),
                           (SpriteStyle){0});
    } else {
        draw_cell(view, theme, meaning, side);
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, surface->pixels, surface->pitch);
    SDL_SetRenderTarget(renderer, NULL);
    SDL_DestroyTexture(texture);
    return surface;
}

SDL_Surface *swatch_render(Canvas *canvas, View *view, const Sprites *sprites, Theme theme, Meaning meaning) {
    SDL_Surface *swatch = photograph(canvas, view, sprites, theme, meaning);
    if (meaning.sheet == SHEET_OBJECTS || meaning.sheet == SHEET_MATERIALS ||
        swatch_landmark(sprites, theme, meaning) != NULL)
        return swatch;
    SDL_Surface *bare = photograph(canvas, view, sprites, theme, (Meaning){meaning.sheet, 0});
    Uint32 *pixels = swatch->pixels;
    for (int i = 0; i < swatch->w * swatch->h; i++)
        if (pixels[i] == ((const Uint32 *)bare->pixels)[i]) pixels[i] = 0;
    SDL_FreeSurface(bare);
    return swatch;
}

SDL_Rect swatch_bounds(const SDL_Surface *swatch) {
    SDL_Rect bounds = {0};
    for (int i = 0; i < swatch->w * swatch->h; i++)
        if (((const Uint32 *)swatch->pixels)[i] != 0)
            SDL_UnionRect(&bounds, &(SDL_Rect){i % swatch->w, i / swatch->w, 1, 1}, &bounds);
    return bounds;
}

SDL_Rect swatch_fit(SDL_Point size, SDL_Rect box) {
    float scale = SDL_min((float)box.w / (float)SDL_max(1, size.x), (float)box.h / (float)SDL_max(1, size.y));
    if (scale > 1) scale = SDL_floorf(scale);
    int width = (int)((float)size.x * scale), height = (int)((float)size.y * scale);
    return (SDL_Rect){box.x + (box.w - width) / 2, box.y + (box.h - height) / 2, width, height};
}
