#include "client/screens/editor/tiled_project/pictures.h"

#include <string.h>

#include "client/screens/editor/swatch.h"
#include "client/screens/editor/tiled_project/files.h"

enum { LETTER_WIDTH = 3, LETTER_HEIGHT = 5, MATERIAL_ALPHA = 150 };

static const Uint32 INK = 0xff1b1226, WHITE = 0xffffffff, SHADE = 0x601b1226;

// From a to z, an octal digit for each row: the game's own faces fit only three letters on a tile.
static const uint16_t LETTERS[] = {025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227,
                                   011152, 055655, 044447, 057755, 065555, 025552, 065644, 025573, 065655,
                                   034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

static SDL_Surface *new_surface(int width, int height) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    return surface;
}

// Takes the texture over.
static SDL_Surface *read_back(Canvas *canvas, SDL_Texture *texture, int side) {
    SDL_Surface *surface = new_surface(side, side);
    SDL_SetRenderTarget(canvas->renderer, texture);
    SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_ARGB8888, surface->pixels, surface->pitch);
    SDL_SetRenderTarget(canvas->renderer, NULL);
    SDL_DestroyTexture(texture);
    return surface;
}

static SDL_Surface *object_tile(Canvas *canvas, const Sprite *sprite) {
    SDL_Texture *texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_TARGET, TILE_PX, TILE_PX);
    SDL_SetRenderTarget(canvas->renderer, texture);
    SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, 0);
    SDL_RenderClear(canvas->renderer);
    swatch_draw_icon(sprite, (SDL_Rect){0, 0, TILE_PX, TILE_PX});
    return read_back(canvas, texture, TILE_PX);
}

// Only what differs from the background. A material is half clear, and a solid is a shade to lay over it.
static SDL_Surface *cell_tile(Canvas *canvas, View *view, Meaning meaning, int side) {
    Theme theme = 0;
    while ((THEMES[theme].modes & meaning_row(meaning).modes) == 0) theme++;
    SDL_Surface *tile = read_back(canvas, swatch_render(canvas, view, theme, meaning, side), side);
    SDL_Surface *bare =
        read_back(canvas, swatch_render(canvas, view, theme, (Meaning){meaning.sheet, 0}, side), side);
    Uint32 *pixels = tile->pixels;
    for (int i = 0; i < side * side; i++) {
        if (meaning.sheet == SHEET_MATERIALS)
            pixels[i] = (pixels[i] & 0xffffff) | (Uint32)MATERIAL_ALPHA << 24;
        else if (meaning.sheet == SHEET_TERRAIN && meaning.row == TERRAIN_SOLID)
            pixels[i] = i < side || i % side == 0 ? INK : SHADE;
        else if (pixels[i] == ((const Uint32 *)bare->pixels)[i])
            pixels[i] = 0;
    }
    SDL_FreeSurface(bare);
    return tile;
}

// As many letters as fit. A second word leaves its initial: BELL and BELR.
static void put_label(SDL_Surface *tile, const char *name, bool on_plate) {
    char label[sizeof(ClassName)];
    size_t room = (size_t)tile->w / (LETTER_WIDTH + 1), length = SDL_min(strcspn(name, "_"), room);
    const char *second = strchr(name, '_');
    memcpy(label, name, length);
    if (second != NULL) label[length - 1] = second[1];
    int width = (int)length * (LETTER_WIDTH + 1), left = (tile->w - width + 1) / 2,
        top = tile->h - LETTER_HEIGHT - 1;
    if (on_plate) SDL_FillRect(tile, &(SDL_Rect){left - 1, top - 1, width + 1, LETTER_HEIGHT + 2}, INK);
    for (size_t i = 0; i < length; i++, left += LETTER_WIDTH + 1)
        for (int dot = 0; dot < LETTER_WIDTH * LETTER_HEIGHT && SDL_islower(label[i]); dot++)
            if ((LETTERS[label[i] - 'a'] >> (LETTER_WIDTH * LETTER_HEIGHT - 1 - dot) & 1) != 0)
                SDL_FillRect(tile, &(SDL_Rect){left + dot % LETTER_WIDTH, top + dot / LETTER_WIDTH, 1, 1},
                             on_plate ? WHITE : INK);
}

SDL_Surface *tileset_picture(Canvas *canvas, View *view, const Sprites *sprites, SheetKind sheet) {
    TilesetSize size = tileset_size(sheet);
    SDL_Surface *picture = new_surface(size.width_px, size.height_px);
    for (Meaning meaning = {sheet, SHEETS[sheet].first_row}; meaning.row < SHEETS[sheet].row_count;
         meaning.row++) {
        SDL_Surface *tile = sheet == SHEET_OBJECTS
                                ? object_tile(canvas, sprite_of_object(sprites, (ObjectKind)meaning.row))
                                : cell_tile(canvas, view, meaning, size.tile_px);
        if (sheet != SHEET_TERRAIN || meaning.row != TERRAIN_SOLID)
            put_label(tile, meaning_row(meaning).name, sheet != SHEET_MATERIALS);
        int id = meaning.row - SHEETS[sheet].first_row;
        SDL_Rect place = {id % TILESET_COLUMNS * size.tile_px, id / TILESET_COLUMNS * size.tile_px, 0, 0};
        SDL_BlitSurface(tile, NULL, picture, &place);
        SDL_FreeSurface(tile);
    }
    return picture;
}
