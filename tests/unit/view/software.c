// What is done on the pixels looks as it does when the renderer is asked.
#include "client/view/software.h"

#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "tests/support/support.h"

enum { COLUMNS = CANVAS_MAX_WIDTH / LIGHT_TEXEL_PX + 2, ROWS = CANVAS_MAX_HEIGHT / LIGHT_TEXEL_PX + 2 };

static Canvas *open_canvas(int width, int height) {
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Canvas *canvas = canvas_create(width, height, &error);
    assert_non_null(canvas);
    return canvas;
}

static void begin_with_noise(Canvas *canvas) {
    static uint32_t noise[CANVAS_MAX_WIDTH * CANVAS_MAX_HEIGHT];
    Random random = {0};
    for (int i = 0; i < COUNT_OF(noise); i++) noise[i] = (uint32_t)random_below(&random, 1 << 24);
    canvas_begin(canvas);
    SDL_UpdateTexture(canvas->world, NULL, noise, CANVAS_MAX_WIDTH * sizeof *noise);
}

// The caller frees it.
static uint8_t *window_bytes(const Canvas *canvas) {
    uint8_t *bytes = memory_alloc((size_t)canvas->window_width * (size_t)canvas->window_height, 3);
    assert_int_equal(
        SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24, bytes, canvas->window_width * 3),
        0);
    return bytes;
}

static void each_pixel_of_the_world_is_a_square_in_a_window_of_any_size(void **state) {
    (void)state;
    static const SDL_Point SIZES[] = {{480, 270}, {1280, 720}, {1001, 563}, {1442, 812}, {1921, 1081}};
    for (const SDL_Point *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        Canvas *canvas = open_canvas(size->x, size->y);
        begin_with_noise(canvas);
        assert_true(software_enlarge(canvas));
        SDL_SetRenderTarget(canvas->renderer, NULL);
        uint8_t *bytes = window_bytes(canvas);
        const uint8_t *seen = bytes;
        int wrong = 0;
        for (int y = -canvas->area.y; y < size->y - canvas->area.y; y++)
            for (int x = -canvas->area.x; x < size->x - canvas->area.x; x++, seen += 3)
                wrong += (uint32_t)(seen[0] << 16 | seen[1] << 8 | seen[2]) !=
                         (canvas->pixels[y / canvas->scale][x / canvas->scale] & 0xffffff);
        assert_int_equal(wrong, 0);
        free(bytes);
        canvas_destroy(canvas);
    }
}

static void light_is_what_the_renderer_would_make_of_it(void **state) {
    (void)state;
    static uint32_t texels[ROWS][COLUMNS];
    for (uint32_t y = 0; y < ROWS; y++)
        for (uint32_t x = 0; x < COLUMNS; x++)
            texels[y][x] = (255 - y) << 24 | x % 4 * 60 << 16 | y % 4 * 60 << 8 | (x + y) % 256;
    Canvas *canvas = open_canvas(CANVAS_MAX_WIDTH, CANVAS_MAX_HEIGHT);
    SDL_Texture *map = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                         SDL_TEXTUREACCESS_STREAMING, COLUMNS, ROWS);
    SDL_UpdateTexture(map, NULL, texels, sizeof texels[0]);
    SDL_SetTextureBlendMode(map, SDL_BLENDMODE_MUL);
    SDL_SetTextureScaleMode(map, SDL_ScaleModeLinear);
    for (int left = 0; left < LIGHT_TEXEL_PX; left++) {
        const int top = LIGHT_TEXEL_PX - 1 - left;
        begin_with_noise(canvas);
        SDL_RenderCopy(canvas->renderer, map, NULL,
                       &(SDL_Rect){-left, -top, COLUMNS * LIGHT_TEXEL_PX, ROWS * LIGHT_TEXEL_PX});
        uint8_t *wanted = window_bytes(canvas);
        begin_with_noise(canvas);
        assert_true(software_light(
            canvas, &(LightTexels){texels[0], COLUMNS, {left, top}, {canvas->width, canvas->height}}));
        uint8_t *made = window_bytes(canvas);
        int furthest = 0;
        for (int i = 0; i < canvas->width * canvas->height * 3; i++)
            furthest = SDL_max(furthest, SDL_abs(made[i] - wanted[i]));
        assert_in_range(furthest, 0, 4); // of 255: the two round differently
        free(wanted);
        free(made);
    }
    canvas_destroy(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_of_the_world_is_a_square_in_a_window_of_any_size),
        cmocka_unit_test(light_is_what_the_renderer_would_make_of_it)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
