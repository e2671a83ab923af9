// Draws a level file, or a part of it, to a PNG, without a display.
#include <SDL_image.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "client/games/looks.h"
#include "client/view/view.h"
#include "shared/base/text.h"
#include "shared/import/load.h"

static const char USAGE[] =
    "Usage: bench-overview LEVEL OUT.png [--x N] [--y N] [--width N] [--height N] [--wrap N] [--theme NAME]\n"
    "Draws the level, or the part given in tiles. --wrap cuts it into strips so many tiles wide.\n";

enum { STRIP_GAP_PX = 8, MAX_PIXELS = 1 << 27, WRAP = 4, NUMBER_COUNT };

typedef struct {
    SDL_Rect part;
    int wrap;
} Layout;

static bool draw(Canvas *canvas, View *view, const Scene *scene, Layout layout, const char *out,
                 Error *error) {
    SDL_Rect part = layout.part;
    int strips = (part.w + layout.wrap - 1) / layout.wrap,
        height = strips * (part.h + STRIP_GAP_PX) - STRIP_GAP_PX;
    if ((int64_t)layout.wrap * height > MAX_PIXELS)
        return error_set(error, "that is too large; ask for a part");
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, layout.wrap, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Texture *strip = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                           layout.wrap, part.h);
    bool drawn = picture != NULL && strip != NULL && SDL_SetRenderTarget(canvas->renderer, strip) == 0;
    for (int i = 0; drawn && i < strips; i++) {
        int width = int_min(layout.wrap, part.w - i * layout.wrap);
        view_draw_still(view, scene, (SDL_Rect){part.x + i * layout.wrap, part.y, layout.wrap, part.h});
        drawn =
            SDL_RenderReadPixels(canvas->renderer, &(SDL_Rect){0, 0, width, part.h}, SDL_PIXELFORMAT_RGB888,
                                 (uint8_t *)picture->pixels + i * (part.h + STRIP_GAP_PX) * picture->pitch,
                                 picture->pitch) == 0;
    }
    drawn = drawn && IMG_SavePNG(picture, out) == 0;
    if (!drawn) error_set(error, "cannot draw %s: %s", out, SDL_GetError());
    SDL_FreeSurface(picture);
    return drawn;
}

static bool save_overview(const Level *level, const int32_t numbers[NUMBER_COUNT], const char *out,
                          Error *error) {
    SDL_Rect cells;
    if (!SDL_IntersectRect(&(SDL_Rect){numbers[0], numbers[1], numbers[2], numbers[3]},
                           &(SDL_Rect){0, 0, level->width, level->height}, &cells))
        return error_set(error, "that part is outside the level, which is %d by %d", level->width,
                         level->height);
    Layout layout = {{cells.x * TILE_PX, cells.y * TILE_PX, cells.w * TILE_PX, cells.h * TILE_PX},
                     int_clamp(numbers[WRAP], 1, cells.w) * TILE_PX};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Canvas *canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT, error);
    Sprites *sprites = canvas != NULL ? sprites_load(canvas, error) : NULL;
    bool saved = false;
    if (sprites != NULL) {
        static Scene scene;
        static World world;
        View *view = view_create(canvas, sprites, painter_of);
        scene_of_level(&scene, level, &world);
        saved = draw(canvas, view, &scene, layout, out, error);
        view_destroy(view);
    }
    sprites_free(sprites);
    canvas_destroy(canvas);
    return saved;
}

static int32_t theme_named(const char *name) {
    for (int32_t theme = 0; theme < THEME_COUNT; theme++)
        if (strcmp(THEMES[theme], name) == 0) return theme;
    return -1;
}

int main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"x", 1, NULL, 0},       {"y", 1, NULL, 1},       {"width", 1, NULL, 2},  {"height", 1, NULL, 3},
        {"wrap", 1, NULL, WRAP}, {"theme", 1, NULL, 't'}, {"help", 0, NULL, 'h'}, {0}};
    int32_t numbers[NUMBER_COUNT] = {0, 0, LEVEL_MAX_SIDE, LEVEL_MAX_SIDE, LEVEL_MAX_SIDE}, theme = -1;
    bool usable = true;
    for (int option; (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        if (option == 'h') return fputs(USAGE, stdout) < 0;
        if (option == 't') theme = theme_named(optarg);
        usable &= option == 't'
                      ? theme >= 0
                      : option < NUMBER_COUNT && text_to_int(optarg, 0, LEVEL_MAX_SIDE, &numbers[option]);
    }
    if (!usable || argc - optind != 2) {
        fputs(USAGE, stderr);
        return 2;
    }
    Error error;
    Level *level = level_load(argv[optind], &error);
    if (level != NULL && theme >= 0) level->look.theme = theme;
    bool saved = level != NULL && save_overview(level, numbers, argv[optind + 1], &error);
    if (!saved) fprintf(stderr, "bench-overview: %s\n", error.text);
    level_free(level);
    return !saved;
}
