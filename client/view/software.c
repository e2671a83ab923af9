#include "client/view/software.h"

#include <string.h>

#include "shared/base/fixed.h"

// Loops of a fixed length become vector instructions at -O2.
enum { CHANNELS = 4, ROW_BYTES = CANVAS_MAX_WIDTH * CHANNELS, MAX_SCALE = 8 };
enum { EIGHTHS = 2 * LIGHT_TEXEL_PX, GAIN_ROW_PX = CANVAS_MAX_WIDTH + 4 * LIGHT_TEXEL_PX };

// By byte of a row of pixels: what it is multiplied by, where 8 * 256 is 1. It starts half a texel left of
// the first texel, so that each run of four pixels lies between two texels' middles.
typedef struct {
    uint16_t gains[GAIN_ROW_PX * CHANNELS];
} GainRow;

static bool read_target(Canvas *canvas, SDL_Point size) {
    return SDL_RenderReadPixels(canvas->renderer, &(SDL_Rect){0, 0, size.x, size.y}, SDL_PIXELFORMAT_RGB888,
                                canvas->pixels, ROW_BYTES) == 0;
}

// Colour + (1 - alpha) for each byte, as four numbers of 16 bits that can be weighed and added as one.
static uint64_t gains_of(uint32_t texel) {
    uint8_t bytes[CHANNELS];
    uint16_t gains[CHANNELS];
    uint64_t packed;
    memcpy(bytes, &texel, sizeof bytes);
    for (int i = 0; i < CHANNELS; i++) gains[i] = (uint16_t)(bytes[i] + 256 - (texel >> 24));
    memcpy(&packed, gains, sizeof packed);
    return packed;
}

// The middles of the four pixels between two texels are 1, 3, 5 and 7 eighths of the way.
static void stretch_row(GainRow *row, const LightTexels *light, int y) {
    const uint32_t *texels = light->texels + y * light->stride;
    uint64_t left = gains_of(texels[0]);
    for (int x = 0; x < light->size.x / LIGHT_TEXEL_PX + 3; x++) {
        uint64_t right = gains_of(texels[int_min(x, light->size.x / LIGHT_TEXEL_PX + 1)]);
        for (int i = 0; i < LIGHT_TEXEL_PX; i++) {
            uint64_t share = 2 * (uint64_t)i + 1, between = left * (EIGHTHS - share) + right * share;
            memcpy(&row->gains[(x * LIGHT_TEXEL_PX + i) * CHANNELS], &between, sizeof between);
        }
        left = right;
    }
}

// After both stretches a gain of 1 is 1 << 14: 200 at a gain of a half is (800 * 8192) >> 16, or 100.
static void multiply_row(uint8_t *restrict bytes, const uint16_t *restrict above,
                         const uint16_t *restrict below, uint16_t share) {
    for (int i = 0; i < ROW_BYTES; i++) {
        uint16_t gain = (uint16_t)(above[i] * (EIGHTHS - share) + below[i] * share);
        int16_t lit = (int16_t)((uint32_t)(uint16_t)(bytes[i] * 4) * gain >> 16);
        bytes[i] = (uint8_t)SDL_min(lit, 255);
    }
}

bool software_light(Canvas *canvas, const LightTexels *light) {
    if (canvas->accelerated || !read_target(canvas, light->size)) return false;
    GainRow rows[2] = {0};
    const int half = LIGHT_TEXEL_PX / 2, first = (light->skipped.x + half) * CHANNELS;
    stretch_row(&rows[0], light, 0);
    for (int y = 0, newest = 0; y < light->size.y; y++) {
        int down = y + light->skipped.y + half, below = down / LIGHT_TEXEL_PX;
        if (below > newest)
            stretch_row(&rows[below % 2], light, int_min(below, light->size.y / LIGHT_TEXEL_PX + 1));
        newest = below;
        multiply_row((uint8_t *)canvas->pixels[y], &rows[int_max(below - 1, 0) % 2].gains[first],
                     &rows[below % 2].gains[first], (uint16_t)(down % LIGHT_TEXEL_PX * 2 + 1));
    }
    return SDL_UpdateTexture(SDL_GetRenderTarget(canvas->renderer),
                             &(SDL_Rect){0, 0, light->size.x, light->size.y}, canvas->pixels, ROW_BYTES) == 0;
}

// Each pixel is written MAX_SCALE times, and the next covers what was too much.
static void widen_row(uint32_t *restrict wide, const uint32_t *restrict row, int scale) {
    for (int x = 0; x < CANVAS_MAX_WIDTH; x++, wide += scale)
        for (int i = 0; i < MAX_SCALE; i++) wide[i] = row[x];
}

bool software_enlarge(Canvas *canvas) {
    const SDL_Rect area = canvas->area;
    const int scale = canvas->scale;
    if (canvas->accelerated || area.w < canvas->window_width || area.h < canvas->window_height ||
        scale > MAX_SCALE || !read_target(canvas, (SDL_Point){canvas->width, canvas->height}))
        return false;
    SDL_Surface *window = SDL_GetWindowSurface(canvas->window); // which is what that renderer draws on
    if (window == NULL || window->format->format != SDL_PIXELFORMAT_RGB888 ||
        window->w != canvas->window_width || window->h != canvas->window_height)
        return false;
    uint32_t wide[(CANVAS_MAX_WIDTH + 1) * MAX_SCALE];
    for (int y = 0; y < window->h; y++) {
        if (y == 0 || (y - area.y) % scale == 0) widen_row(wide, canvas->pixels[(y - area.y) / scale], scale);
        memcpy((uint8_t *)window->pixels + y * window->pitch, wide - area.x, (size_t)window->w * CHANNELS);
    }
    return true;
}
