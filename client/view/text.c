#include "client/view/text.h"

#include <SDL_ttf.h>
#include <fribidi.h>
#include <utf8proc.h>

#include "client/view/typeface.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"

enum {
    FACE_COUNT = 3,
    UNIFONT_PIXELS = 16,
    LINE_MAX_BYTES = 1024,
    TAG_MAX_BYTES = 9,
    TAIL_SIZE = sizeof "…" + TAG_MAX_BYTES,
    CACHE_SETS = 128,
    CACHE_WAYS = 4,
    CACHE_MAX_PIXELS = 4 << 20,
};

static const char *const UNIFONTS[] = {UNIFONT_PATH, UNIFONT_UPPER_PATH};
static const SDL_Color OUTLINE = {27, 18, 38, 255};

typedef struct {
    uint64_t key, used;
    SDL_Texture *texture;
    int width, height; // of the texture, with its border
} CachedText;

struct Fonts {
    Typeface faces[FACE_COUNT];
    TTF_Font *unifont[2]; // the basic plane, and those above it
    int unifont_pixels[2];
    CachedText cache[CACHE_SETS][CACHE_WAYS];
    uint64_t uses;
    int cached_pixels;
};

// A face at one size.
typedef struct {
    Fonts *fonts;
    const Typeface *face;
    int zoom;
} Pen;

static Pen pen_for(const Canvas *canvas, TextSize size) {
    return (Pen){canvas->fonts, &canvas->fonts->faces[size == TEXT_HUGE ? TEXT_HEADING : size],
                 canvas->scale * (size == TEXT_HUGE ? 2 : 1)};
}

Fonts *fonts_load(Error *error) {
    static const char *const FACES[FACE_COUNT] = {"assets/fonts/small.txt", "assets/fonts/body.txt",
                                                  "assets/fonts/heading.txt"};
    if (TTF_Init() != 0) {
        error_set(error, "cannot start SDL_ttf: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = memory_alloc(1, sizeof *fonts);
    bool ok = true;
    for (int i = 0; ok && i < FACE_COUNT; i++)
        ok = typeface_load(&fonts->faces[i], os_shipped_path(FACES[i]).text, error);
    for (int i = 0; ok && i < 2; i++) {
        if (os_file_is_coming(UNIFONTS[i])) continue;
        fonts->unifont[i] = TTF_OpenFont(UNIFONTS[i], UNIFONT_PIXELS);
        if (!fonts->unifont[i]) ok = error_set(error, "cannot open %s: install fonts-unifont", UNIFONTS[i]);
    }
    if (ok) return fonts;
    fonts_free(fonts);
    return NULL;
}

static void drop(Fonts *fonts, CachedText *cached) {
    if (cached->texture) SDL_DestroyTexture(cached->texture);
    fonts->cached_pixels -= cached->width * cached->height;
    *cached = (CachedText){0};
}

void fonts_forget(Fonts *fonts) {
    for (int set = 0; set < CACHE_SETS; set++)
        for (int way = 0; way < CACHE_WAYS; way++) drop(fonts, &fonts->cache[set][way]);
}

void fonts_free(Fonts *fonts) {
    if (!fonts) return;
    fonts_forget(fonts);
    for (int i = 0; i < 2; i++)
        if (fonts->unifont[i]) TTF_CloseFont(fonts->unifont[i]);
    TTF_Quit();
    free(fonts);
}

// Gives the character's length in bytes. Broken UTF-8 and control characters read as '?'.
static size_t next_character(const char *text, int32_t *codepoint) {
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, codepoint);
    if (length <= 0 || *codepoint < ' ') *codepoint = '?';
    return length > 0 ? (size_t)length : 1;
}

typedef struct {
    char text[LINE_MAX_BYTES * 2]; // Arabic's joined forms take three bytes where its letters take two
} VisualText;

// From left to right as the line is seen, with Arabic in its joined forms.
static VisualText in_visual_order(const char *text, size_t size) {
    FriBidiChar logical[LINE_MAX_BYTES], visual[LINE_MAX_BYTES];
    FriBidiStrIndex count = 0;
    for (size_t at = 0; at < SDL_min(size, LINE_MAX_BYTES); count++) {
        int32_t codepoint;
        at += next_character(text + at, &codepoint);
        logical[count] = (FriBidiChar)codepoint;
    }
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (!fribidi_log2vis(logical, count, &direction, visual, NULL, NULL, NULL)) count = 0;
    VisualText shown;
    fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, visual,
                               fribidi_remove_bidi_marks(visual, count, NULL, NULL, NULL), shown.text);
    return shown;
}

// The bytes from here that Unifont sets in one piece.
static size_t foreign_run(Pen pen, const char *text) {
    int32_t first, codepoint;
    size_t run = next_character(text, &first);
    Glyph glyph;
    while (text[run]) {
        size_t length = next_character(text + run, &codepoint);
        if (typeface_glyph(pen.face, codepoint, &glyph) || (codepoint > 0xffff) != (first > 0xffff)) break;
        run += length;
    }
    return run;
}

// Unifont is crisp at whole multiples of its own size. NULL until it has come.
static TTF_Font *unifont_for(Pen pen, int32_t codepoint) {
    int line = pen.face->line * pen.zoom;
    int pixels = line < UNIFONT_PIXELS ? line : line / UNIFONT_PIXELS * UNIFONT_PIXELS;
    int plane = codepoint > 0xffff;
    TTF_Font **font = &pen.fonts->unifont[plane];
    if (!*font && os_await_file(UNIFONTS[plane])) *font = TTF_OpenFont(UNIFONTS[plane], pixels);
    if (!*font) return NULL;
    if (pixels != pen.fonts->unifont_pixels[plane]) TTF_SetFontSize(*font, pixels);
    pen.fonts->unifont_pixels[plane] = pixels;
    return *font;
}

static int set_foreign(Pen pen, const char *text, size_t size, SDL_Surface *onto, int x, SDL_Color colour) {
    char run[sizeof(VisualText)];
    text_copy(run, SDL_min(size + 1, sizeof run), text);
    int32_t first;
    next_character(run, &first);
    TTF_Font *font = unifont_for(pen, first);
    if (!font) return 0;
    int width = 0;
    TTF_SizeUTF8(font, run, &width, NULL);
    SDL_Surface *letters = onto ? TTF_RenderUTF8_Blended(font, run, colour) : NULL;
    if (letters) {
        SDL_SetSurfaceBlendMode(letters, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(letters, NULL, onto, &(SDL_Rect){x, (onto->h - letters->h + pen.zoom) / 2, 0, 0});
        SDL_FreeSurface(letters);
    }
    return width;
}

static void set_glyph(Pen pen, const Glyph *glyph, SDL_Surface *onto, int left, SDL_Color colour) {
    uint32_t ink = SDL_MapRGB(onto->format, colour.r, colour.g, colour.b);
    for (int y = 0; y < pen.face->line; y++)
        for (int x = 0; x < glyph->width; x++)
            if (glyph->rows[y] >> x & 1)
                SDL_FillRect(onto, &(SDL_Rect){left + x * pen.zoom, y * pen.zoom, pen.zoom, pen.zoom}, ink);
}

// Gives the width of `size` bytes of text, and draws them where there is a surface.
static int set_line(Pen pen, const char *typed, size_t size, SDL_Surface *onto, SDL_Color colour) {
    VisualText shown = in_visual_order(typed, size);
    const char *text = shown.text;
    int x = 0;
    for (size_t at = 0, length; text[at]; at += length) {
        int32_t codepoint;
        Glyph glyph;
        length = next_character(text + at, &codepoint);
        if (typeface_glyph(pen.face, codepoint, &glyph)) {
            if (onto) set_glyph(pen, &glyph, onto, x, colour);
            x += (glyph.width + 1) * pen.zoom;
        } else {
            length = foreign_run(pen, text + at);
            x += set_foreign(pen, text + at, length, onto, x, colour) + pen.zoom;
        }
    }
    return SDL_max(0, x - pen.zoom);
}

static int measure(Pen pen, const char *text, size_t size) {
    return set_line(pen, text, size, NULL, OUTLINE);
}

static size_t character_start(const char *text, size_t at) {
    while (at > 0 && (text[at] & 0xc0) == 0x80) at--;
    return at;
}

// The longest beginning of `size` bytes that fits.
static size_t fitting(Pen pen, const char *text, size_t size, int width) {
    if (measure(pen, text, size) <= width) return size;
    size_t low = 0, high = size;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(measure(pen, text, character_start(text, middle)) <= width ? &low : &high) = middle;
    }
    return character_start(text, low);
}

size_t text_line_length(Canvas *canvas, TextSize size, const char *text, int width) {
    size_t whole = strcspn(text, "\n");
    size_t length = fitting(pen_for(canvas, size), text, whole, width);
    if (length == whole) return whole;
    for (size_t at = length; at > 0; at--)
        if (text[at] == ' ') return at;
    int32_t codepoint;
    return length > 0 ? length : next_character(text, &codepoint);
}

// A copy with a border all round, dark wherever it touches ink.
static SDL_Surface *with_outline(SDL_Surface *letters, int border) {
    SDL_Surface *result = SDL_CreateRGBSurfaceWithFormat(0, letters->w + 2 * border, letters->h + 2 * border,
                                                         32, SDL_PIXELFORMAT_ARGB8888);
    if (!result) return NULL;
    uint32_t dark = SDL_MapRGB(result->format, OUTLINE.r, OUTLINE.g, OUTLINE.b);
    for (int y = 0; y < letters->h; y++) {
        const uint32_t *row = (const uint32_t *)letters->pixels + y * letters->pitch / 4;
        for (int x = 0; x < letters->w; x++) {
            int start = x;
            while (x < letters->w && row[x] >> 31) x++;
            if (x > start)
                SDL_FillRect(result, &(SDL_Rect){start, y, x - start + 2 * border, 1 + 2 * border}, dark);
        }
    }
    SDL_BlitSurface(letters, NULL, result, &(SDL_Rect){border, border, 0, 0});
    return result;
}

static SDL_Surface *render(Pen pen, TextStyle style, const char *text) {
    char line[LINE_MAX_BYTES + TAIL_SIZE];
    text_copy(line, LINE_MAX_BYTES, text);
    if (style.max_width > 0 && measure(pen, line, strlen(line)) > style.max_width) {
        // A borrowed name's "#1a2b" is all that tells it from its owner's, so that is never cut off.
        const char *tag = strrchr(text, '#');
        char tail[TAIL_SIZE];
        snprintf(tail, sizeof tail, "…%s", tag && strlen(tag) <= TAG_MAX_BYTES ? tag : "");
        int room = style.max_width - measure(pen, tail, strlen(tail)) - pen.zoom;
        text_copy(line + fitting(pen, line, strlen(line), room), sizeof tail, tail);
    }
    int width = SDL_max(1, measure(pen, line, strlen(line)));
    SDL_Surface *letters =
        SDL_CreateRGBSurfaceWithFormat(0, width, pen.face->line * pen.zoom, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!letters) return NULL;
    style.colour.a = SDL_ALPHA_OPAQUE;
    set_line(pen, line, strlen(line), letters, style.colour);
    if (!style.outlined) return letters;
    SDL_Surface *outlined = with_outline(letters, pen.zoom);
    SDL_FreeSurface(letters);
    return outlined;
}

// Colours are baked in, because the software renderer is several times slower when it has to tint.
static const CachedText *cached_line(Canvas *canvas, TextStyle style, const char *text) {
    Fonts *fonts = canvas->fonts;
    const int32_t looks[] = {(int32_t)style.size, style.colour.r, style.colour.g,
                             style.colour.b,      style.outlined, style.max_width};
    uint64_t key = hash_bytes(hash_words(0, looks, sizeof looks), (const uint8_t *)text, strlen(text));
    CachedText *set = fonts->cache[key % CACHE_SETS], *oldest = set;
    for (CachedText *cached = set; cached < set + CACHE_WAYS; cached++) {
        if (cached->texture && cached->key == key) {
            cached->used = ++fonts->uses;
            return cached;
        }
        if (cached->used < oldest->used) oldest = cached;
    }
    drop(fonts, oldest);
    if (fonts->cached_pixels > CACHE_MAX_PIXELS) fonts_forget(fonts);
    SDL_Surface *surface = render(pen_for(canvas, style.size), style, text);
    if (!surface) return NULL;
    *oldest = (CachedText){key, ++fonts->uses, texture_from_picture(canvas, surface), surface->w, surface->h};
    fonts->cached_pixels += surface->w * surface->h;
    SDL_FreeSurface(surface);
    return oldest->texture ? oldest : NULL;
}

int text_draw(Canvas *canvas, int x, int y, TextStyle style, const char *text) {
    const CachedText *line = text[0] ? cached_line(canvas, style, text) : NULL;
    if (!line) return 0;
    int border = style.outlined ? pen_for(canvas, style.size).zoom : 0;
    int width = line->width - 2 * border;
    x -= style.align == ALIGN_CENTRE ? width / 2 : style.align == ALIGN_RIGHT ? width : 0;
    SDL_SetTextureAlphaMod(line->texture, style.colour.a);
    SDL_RenderCopy(canvas->renderer, line->texture, NULL,
                   &(SDL_Rect){x - border, y - border, line->width, line->height});
    return width;
}

int text_width(Canvas *canvas, TextSize size, const char *text) {
    return measure(pen_for(canvas, size), text, strlen(text));
}

int text_line_height(const Canvas *canvas, TextSize size) {
    Pen pen = pen_for(canvas, size);
    return pen.face->line * pen.zoom;
}
