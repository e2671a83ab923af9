#include "tests/unit/view/studio.h"

#include "client/games/looks.h"
#include "shared/base/hash.h"

Studio studio;

int studio_open(void **state) {
    (void)state;
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    studio.canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT, &error);
    studio.sprites = studio.canvas != NULL ? sprites_load(studio.canvas, &error) : NULL;
    if (studio.sprites == NULL) {
        print_error("%s\n", error.text);
        return 1;
    }
    studio.view = view_create(studio.canvas, studio.sprites, painter_of);
    return 0;
}

int studio_close(void **state) {
    (void)state;
    view_destroy(studio.view);
    sprites_free(studio.sprites);
    canvas_destroy(studio.canvas);
    SDL_Quit();
    return 0;
}

static const uint32_t *read_pixels(SDL_Rect part) {
    static uint32_t pixels[CANVAS_MAX_WIDTH * CANVAS_MAX_HEIGHT];
    assert_int_equal(
        SDL_RenderReadPixels(studio.canvas->renderer, &part, SDL_PIXELFORMAT_ARGB8888, pixels, part.w * 4),
        0);
    return pixels;
}

uint32_t studio_pixel(int x, int y) {
    return *read_pixels((SDL_Rect){x, y, 1, 1}) & 0xffffff;
}

uint64_t studio_hash(SDL_Rect part) {
    return hash_words(0, read_pixels(part), (size_t)part.w * (size_t)part.h * sizeof(uint32_t));
}
