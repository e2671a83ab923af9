#include "client/editor/tiled_project/pictures.h"

#include <string.h>

#include "client/editor/swatch.h"
#include "client/editor/tiled_project/files.h"

enum { LETTER_WIDTH = 3, LETTER_HEIGHT = 5, MATERIAL_ALPHA = 120 };

static const Uint32 INK = 0xff1b1226, WHITE = 0xffffffff, SHADE = 0x701b1226, FAINT = 0x90706880;

// From a to z, an octal digit for each row: the game's own faces fit only three letters on a tile.
static const uint16_t LETTERS[] = {025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227,
                                   011152, 055655, 044447, 057755, 065555, 025552, 065644, 025573, 065655,
                                   034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

// A material is half clear, and a solid is a shade to lay over it, so that both show.
static SDL_Surface *tile_of_meaning(Canvas *canvas, View *view, const Sprites *sprites, Meaning meaning) {
    Theme theme = 0;
    while ((modes_with(STOCK_THEME, (int32_t)theme) & meaning_row(meaning).modes) == 0) theme++;
    SDL_Surface *tile = swatch_render(canvas, view, sprites, theme, meaning);
    Uint32 *pixels = tile->pixels;
    for (int i = 0; i < tile->w * tile->h; i++)
        if (meaning.sheet == SHEET_MATERIALS)
            pixels[i] = (pixels[i] & 0xffffff) | (Uint32)MATERIAL_ALPHA << 24;
        else if (meaning.sheet == SHEET_TERRAIN && meaning.row == TERRAIN_SOLID)
            pixels[i] = i < tile->w || i % tile->w == 0 ? INK : SHADE;
    SDL_SetSurfaceBlendMode(tile, SDL_BLENDMODE_NONE);
    return tile;
}

// As many letters as fit. A second word leaves its initial: BELL and BELR.
static void put_label(SDL_Surface *tile, const char *name, bool on_plate) {
    char label[sizeof(ClassName)];
    size_t room = (size_t)tile->w / (LETTER_WIDTH + 1), length = strlen(name);
    const char *second = length > room ? strchr(name, '_') : NULL;
    if (length > room) length = SDL_min(strcspn(name, "_"), room);
    memcpy(label, name, length);
    if (second != NULL) label[length - 1] = second[1];
    int width = (int)length * (LETTER_WIDTH + 1), left = (tile->w - width + 1) / 2,
        top = tile->h - LETTER_HEIGHT - 1;
    SDL_Rect bounds = swatch_bounds(tile);
    if (tile->h > TILE_PX && bounds.y > LETTER_HEIGHT + 2) top = bounds.y - LETTER_HEIGHT - 2; // over a prop
    if (on_plate) SDL_FillRect(tile, &(SDL_Rect){left - 1, top - 1, width + 1, LETTER_HEIGHT + 2}, INK);
    for (size_t i = 0; i < length; i++, left += LETTER_WIDTH + 1)
        for (int dot = 0; dot < LETTER_WIDTH * LETTER_HEIGHT && SDL_islower(label[i]); dot++)
            if ((LETTERS[label[i] - 'a'] >> (LETTER_WIDTH * LETTER_HEIGHT - 1 - dot) & 1) != 0)
                SDL_FillRect(tile, &(SDL_Rect){left + dot % LETTER_WIDTH, top + dot / LETTER_WIDTH, 1, 1},
                             on_plate ? WHITE : FAINT);
}

SDL_Surface *tileset_picture(Canvas *canvas, View *view, const Sprites *sprites, SheetKind sheet) {
    TilesetSize size = tileset_size(sheet);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, size.width_px, size.height_px, 32, SDL_PIXELFORMAT_ARGB8888);
    for (Meaning meaning = {sheet, SHEETS[sheet].first_row}; meaning.row < sheet_rows(sheet); meaning.row++) {
        SDL_Surface *tile = tile_of_meaning(canvas, view, sprites, meaning);
        // The shape of the ground says more than a label would, which would hide it.
        if (sheet != SHEET_TERRAIN ||
            (meaning.row != TERRAIN_SOLID && terrain_rise_px((Terrain)meaning.row) == 0))
            put_label(tile, meaning_row(meaning).name, sheet != SHEET_MATERIALS);
        int id = meaning.row - SHEETS[sheet].first_row;
        SDL_Rect place = {id % TILESET_COLUMNS * size.tile_px, id / TILESET_COLUMNS * size.tile_px, 0, 0};
        SDL_BlitSurface(tile, NULL, picture, &place);
        SDL_FreeSurface(tile);
    }
    return picture;
}
