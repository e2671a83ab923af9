#include "client/view/sprite.h"

#include <SDL_image.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "client/view/aseprite.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/sim/world.h"

enum { COPY_FLIPPED = 1, COPY_WHITE = 2, COPY_DYE = 4, DYE_LIMIT = 32, COPY_COUNT = COPY_DYE * DYE_LIMIT };
enum { NAME_SIZE = 2 * ASEPRITE_NAME_SIZE };
enum { MAX_TEXTURE_PIXELS = 4 << 20 }; // before stale ones are dropped

typedef struct SpriteSheet {
    struct SpriteSheet *next;
    Sprites *owner;
    uint64_t used;  // the owner's count of draws, at its last
    Path picture;   // its pixels are read again for each texture, so a sheet that is not in use takes no room
    SDL_Point size; // {0} until its pixels have been seen
    SDL_Texture *copies[COPY_COUNT]; // each is made when it is first drawn
    Aseprite listing;
} SpriteSheet;

struct Sprite {
    char name[NAME_SIZE]; // first, so that a sprite compares as its name
    SpriteSheet *sheet;
    const AsepriteTag *tag;
};

struct Sprites {
    Canvas *canvas;
    SpriteSheet *sheets;
    Sprite *items; // sorted by name
    size_t count;
    uint64_t draws, missed;
    int texture_pixels;
};

typedef struct {
    Sprites *sprites;
    const char *folder;
    Error *error;
    bool failed;
} SheetLoader;

static uint32_t *pixel_row(const SDL_Surface *image, int y) {
    return (uint32_t *)image->pixels + y * (image->pitch / 4);
}

static void find_opaque_rows(const SDL_Surface *image, AsepriteFrame *frame) {
    const SDL_Rect source = frame->source;
    for (frame->opaque_from = source.y + source.h; frame->opaque_from > source.y; frame->opaque_from--) {
        const uint32_t *row = pixel_row(image, frame->opaque_from - 1);
        for (int x = source.x; x < source.x + source.w; x++)
            if (row[x] >> 24 != SDL_ALPHA_OPAQUE) return;
    }
}

static SDL_Surface *read_pixels(const SpriteSheet *sheet) {
    SDL_Surface *image = IMG_Load(sheet->picture.text);
    SDL_Surface *pixels = image != NULL ? SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(image);
    return pixels;
}

static void examine(SpriteSheet *sheet, const SDL_Surface *pixels) {
    sheet->size = (SDL_Point){pixels->w, pixels->h};
    for (AsepriteTag *tag = sheet->listing.tags; tag < sheet->listing.tags + sheet->listing.tag_count; tag++)
        for (int i = 0; i < tag->frame_count; i++) find_opaque_rows(pixels, &tag->frames[i]);
}

static bool read_listing(SpriteSheet *sheet, const char *listing, Error *error) {
    if (os_file_is_coming(sheet->picture.text))
        return aseprite_read(&sheet->listing, listing, (SDL_Point){ASEPRITE_MAX_SIDE, ASEPRITE_MAX_SIDE},
                             error);
    SDL_Surface *pixels = read_pixels(sheet);
    if (pixels == NULL) return error_set(error, "%s: %s", sheet->picture.text, SDL_GetError());
    bool read = pixels->w <= ASEPRITE_MAX_SIDE && pixels->h <= ASEPRITE_MAX_SIDE
                    ? aseprite_read(&sheet->listing, listing, (SDL_Point){pixels->w, pixels->h}, error)
                    : error_set(error, "%s is over %d pixels a side", sheet->picture.text, ASEPRITE_MAX_SIDE);
    if (read) examine(sheet, pixels);
    SDL_FreeSurface(pixels);
    return read;
}

static bool load_sheet(SheetLoader *loading, const char *file, int stem_length) {
    Sprites *sprites = loading->sprites;
    SpriteSheet *sheet = memory_alloc(1, sizeof *sheet);
    *sheet = (SpriteSheet){.next = sprites->sheets, .owner = sprites};
    sprites->sheets = sheet;
    sheet->picture = path_join(loading->folder, file);
    Path listing;
    snprintf(listing.text, sizeof listing.text, "%s/%.*s.json", loading->folder, stem_length, file);
    if (!read_listing(sheet, listing.text, loading->error)) return false;
    sprites->items =
        memory_resize(sprites->items, sprites->count + (size_t)sheet->listing.tag_count, sizeof(Sprite));
    for (int i = 0; i < sheet->listing.tag_count; i++) {
        Sprite *sprite = &sprites->items[sprites->count++];
        *sprite = (Sprite){.sheet = sheet, .tag = &sheet->listing.tags[i]};
        snprintf(sprite->name, sizeof sprite->name, "%.*s/%s", stem_length, file, sprite->tag->name);
    }
    return true;
}

static void visit_file(void *context, const char *file) {
    SheetLoader *loading = context;
    const char *extension = strrchr(file, '.');
    if (!loading->failed && extension != NULL && SDL_strcasecmp(extension, ".png") == 0)
        loading->failed = !load_sheet(loading, file, (int)(extension - file));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(a, b);
}

Sprites *sprites_load_from(Canvas *canvas, const char *folder, Error *error) {
    Sprites *sprites = memory_alloc(1, sizeof *sprites);
    sprites->canvas = canvas;
    SheetLoader loading = {sprites, folder, error, false};
    if (os_walk(folder, visit_file, &loading, error) && !loading.failed) {
        if (sprites->count > 0) {
            qsort(sprites->items, sprites->count, sizeof(Sprite), compare_names);
            return sprites;
        }
        error_set(error, "%s has no sprite sheets; assets/art/build makes them", folder);
    }
    sprites_free(sprites);
    return NULL;
}

Sprites *sprites_load(Canvas *canvas, Error *error) {
    Path folder = os_shipped_path("assets/sprites");
    return sprites_load_from(canvas, folder.text, error);
}

static void drop_copies(SpriteSheet *sheet) {
    for (int i = 0; i < COPY_COUNT; i++) {
        if (sheet->copies[i] == NULL) continue;
        SDL_DestroyTexture(sheet->copies[i]);
        sheet->copies[i] = NULL;
        sheet->owner->texture_pixels -= sheet->size.x * sheet->size.y;
    }
}

void sprites_forget(Sprites *sprites) {
    for (SpriteSheet *sheet = sprites->sheets; sheet != NULL; sheet = sheet->next) drop_copies(sheet);
}

uint64_t sprites_missed(const Sprites *sprites) {
    return sprites->missed;
}

void sprites_free(Sprites *sprites) {
    if (sprites == NULL) return;
    for (SpriteSheet *sheet = sprites->sheets, *next; sheet != NULL; sheet = next) {
        next = sheet->next;
        drop_copies(sheet);
        aseprite_free(&sheet->listing);
        free(sheet);
    }
    free(sprites->items);
    free(sprites);
}

const Sprite *sprite_find(const Sprites *sprites, const char *name) {
    return bsearch(name, sprites->items, sprites->count, sizeof(Sprite), compare_names);
}

const Sprite *sprite_in(const Sprites *sprites, const char *sheet, const char *tag) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s/%s", sheet, tag);
    return sprite_find(sprites, name);
}

const Sprite *sprite_of_landmark(const Sprites *sprites, Prop prop, Theme theme, bool moving) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "landmark_%s_%s/%s", PROPS[prop], THEMES[theme], moving ? "moving" : "still");
    return sprite_find(sprites, name);
}

const char *sprite_tag(const Sprite *sprite) {
    return sprite != NULL ? sprite->tag->name : "";
}

SDL_Point sprite_size(const Sprite *sprite) {
    return sprite != NULL ? sprite->tag->size : (SDL_Point){0, 0};
}

int sprite_frame_count(const Sprite *sprite) {
    return sprite != NULL ? sprite->tag->frame_count : 0;
}

static float to_ms(float ticks) {
    return fmaxf(ticks, 0) * 1000 / TICKS_PER_SECOND;
}

static int frame_after(const AsepriteTag *tag, float ms) {
    int frame = 0;
    while (frame < tag->frame_count - 1 && ms >= (float)tag->frames[frame].ends_ms) frame++;
    return frame;
}

int sprite_frame_once(const Sprite *sprite, float ticks) {
    return sprite != NULL ? frame_after(sprite->tag, to_ms(ticks)) : 0;
}

int sprite_frame_at(const Sprite *sprite, float ticks) {
    if (sprite == NULL) return 0;
    const AsepriteTag *tag = sprite->tag;
    return frame_after(tag, fmodf(to_ms(ticks), (float)tag->frames[tag->frame_count - 1].ends_ms));
}

// Sheets that have not been drawn for a good while, as those of a world that was left, give up their
// textures.
static void make_room(Sprites *sprites) {
    enum { STALE_DRAWS = 20000 };
    for (SpriteSheet *sheet = sprites->sheets; sheet != NULL && sprites->texture_pixels > MAX_TEXTURE_PIXELS;
         sheet = sheet->next)
        if (sprites->draws - sheet->used > STALE_DRAWS) drop_copies(sheet);
}

// A colour that the table lacks stays, and so do all in a dye that it lacks.
static void dye_pixels(const Sprites *sprites, SDL_Surface *image, int dye) {
    const Sprite *dyes = sprite_find(sprites, "dyes/table");
    SDL_Surface *table = dyes != NULL ? read_pixels(dyes->sheet) : NULL;
    for (int y = 0; table != NULL && dye < table->h && y < image->h; y++)
        for (uint32_t *pixel = pixel_row(image, y); pixel < pixel_row(image, y) + image->w; pixel++) {
            if (*pixel >> 24 == SDL_ALPHA_TRANSPARENT) continue;
            int column = 0;
            while (column < table->w && pixel_row(table, 0)[column] != *pixel) column++;
            if (column < table->w) *pixel = pixel_row(table, dye)[column];
        }
    SDL_FreeSurface(table);
}

static SDL_Texture *sheet_copy(SpriteSheet *sheet, int copy) {
    sheet->used = ++sheet->owner->draws;
    if (sheet->copies[copy] != NULL) return sheet->copies[copy];
    if (!os_await_file(sheet->picture.text)) {
        sheet->owner->missed++;
        return NULL;
    }
    make_room(sheet->owner);
    SDL_Surface *image = read_pixels(sheet);
    if (image == NULL) return NULL;
    if (sheet->size.x == 0) examine(sheet, image);
    if (copy >= COPY_DYE) dye_pixels(sheet->owner, image, copy / COPY_DYE);
    for (int y = 0; y < image->h && copy != 0; y++) {
        uint32_t *row = pixel_row(image, y);
        for (int x = 0; (copy & COPY_WHITE) != 0 && x < image->w; x++) row[x] |= 0xffffff;
        for (int left = 0, right = image->w - 1; (copy & COPY_FLIPPED) != 0 && left < right;
             left++, right--) {
            uint32_t pixel = row[left];
            row[left] = row[right];
            row[right] = pixel;
        }
    }
    sheet->copies[copy] = texture_from_picture(sheet->owner->canvas, image);
    if (sheet->copies[copy] != NULL) sheet->owner->texture_pixels += sheet->size.x * sheet->size.y;
    SDL_FreeSurface(image);
    return sheet->copies[copy];
}

static const AsepriteFrame *frame_of(const Sprite *sprite, int frame) {
    int count = sprite->tag->frame_count;
    return &sprite->tag->frames[(frame % count + count) % count];
}

static void set_style(SDL_Texture *texture, SpriteStyle style) {
    SDL_Color tint = style.tint.a > 0 ? style.tint : (SDL_Color){255, 255, 255, 255};
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, (Uint8)(255 * (1 - SDL_clamp(style.fade, 0, 1))));
}

void sprite_draw_styled(const Sprite *sprite, int frame, SDL_Rect to, SpriteStyle style) {
    if (sprite == NULL) return;
    SpriteSheet *sheet = sprite->sheet;
    int colouring = style.white ? COPY_WHITE : COPY_DYE * SDL_clamp(style.dye, 0, DYE_LIMIT - 1);
    SDL_Texture *texture = sheet_copy(sheet, (style.flipped ? COPY_FLIPPED : 0) | colouring);
    SDL_Rect source = frame_of(sprite, frame)->source;
    SDL_Point offset = frame_of(sprite, frame)->offset, size = sprite->tag->size;
    if (style.flipped) {
        source.x = sheet->size.x - source.x - source.w;
        offset.x = size.x - offset.x - source.w;
    }
    int left = offset.x * to.w / size.x, top = offset.y * to.h / size.y;
    SDL_Rect covered = {to.x + left, to.y + top, (offset.x + source.w) * to.w / size.x - left,
                        (offset.y + source.h) * to.h / size.y - top};
    if (SDL_RectEmpty(&covered)) return;
    bool plain = style.tint.a == 0 && style.fade <= 0;
    if (!plain) set_style(texture, style);
    SDL_RenderCopy(sheet->owner->canvas->renderer, texture, &source, &covered);
    if (!plain) set_style(texture, (SpriteStyle){0});
}

void sprite_draw(const Sprite *sprite, int frame, int x, int y, int scale, bool flipped) {
    SDL_Point size = sprite_size(sprite);
    if (scale == 1 && !flipped)
        sprite_draw_part(sprite, frame, (SDL_Rect){0, 0, size.x, size.y}, x, y);
    else
        sprite_draw_styled(sprite, frame, (SDL_Rect){x, y, size.x * scale, size.y * scale},
                           (SpriteStyle){.flipped = flipped});
}

static void copy_rows(SpriteSheet *sheet, SDL_Rect from, SDL_Point to, int first, int end,
                      SDL_BlendMode blend) {
    if (first == end) return;
    SDL_Texture *texture = sheet->copies[0];
    SDL_SetTextureBlendMode(texture, blend);
    SDL_RenderCopy(sheet->owner->canvas->renderer, texture,
                   &(SDL_Rect){from.x, from.y + first, from.w, end - first},
                   &(SDL_Rect){to.x, to.y + first, from.w, end - first});
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
}

void sprite_draw_part(const Sprite *sprite, int frame, SDL_Rect part, int x, int y) {
    if (sprite == NULL) return;
    SDL_Rect source = frame_of(sprite, frame)->source, kept;
    SDL_Point offset = frame_of(sprite, frame)->offset;
    if (!SDL_IntersectRect(&(SDL_Rect){offset.x, offset.y, source.w, source.h}, &part, &kept)) return;
    SDL_Rect from = {source.x + kept.x - offset.x, source.y + kept.y - offset.y, kept.w, kept.h};
    SDL_Point to = {x + kept.x - part.x, y + kept.y - part.y};
    if (sheet_copy(sprite->sheet, 0) == NULL) return;
    // The software renderer copies several times faster than it blends. To a GPU, each change is a new batch.
    int blended = sprite->sheet->owner->canvas->accelerated
                      ? from.h
                      : SDL_clamp(frame_of(sprite, frame)->opaque_from - from.y, 0, from.h);
    copy_rows(sprite->sheet, from, to, 0, blended, SDL_BLENDMODE_BLEND);
    copy_rows(sprite->sheet, from, to, blended, from.h, SDL_BLENDMODE_NONE);
}
