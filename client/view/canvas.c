#include "client/view/canvas.h"

#include <SDL_image.h>

#include "client/view/software.h"
#include "client/view/text.h"
#include "shared/base/memory.h"

enum { WINDOW_FRAME_PX = 48 }; // room for the desktop's title bar

static int largest_scale(int width, int height) {
    return SDL_max(1, SDL_min(width / CANVAS_WIDTH, height / CANVAS_HEIGHT));
}

static int scale_for_screen(void) {
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) != 0) return 2;
    return largest_scale(usable.w, usable.h - WINDOW_FRAME_PX);
}

static void fit_window(Canvas *canvas) {
    SDL_GetRendererOutputSize(canvas->renderer, &canvas->window_width, &canvas->window_height);
    int scale = largest_scale(canvas->window_width, canvas->window_height);
    if (scale != canvas->scale) fonts_forget(canvas->fonts);
    canvas->scale = scale;
    canvas->width = SDL_clamp((canvas->window_width + scale - 1) / scale, CANVAS_WIDTH, CANVAS_MAX_WIDTH);
    canvas->height = SDL_clamp((canvas->window_height + scale - 1) / scale, CANVAS_HEIGHT, CANVAS_MAX_HEIGHT);
    int width = canvas->width * scale, height = canvas->height * scale;
    canvas->area =
        (SDL_Rect){(canvas->window_width - width) / 2, (canvas->window_height - height) / 2, width, height};
}

static SDL_Texture *create_target(Canvas *canvas) {
    return SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                             CANVAS_MAX_WIDTH, CANVAS_MAX_HEIGHT);
}

static bool open_renderer(Canvas *canvas) {
    canvas->renderer = SDL_CreateRenderer(canvas->window, -1, SDL_RENDERER_TARGETTEXTURE);
    if (!canvas->renderer) return false;
    SDL_RendererInfo info;
    canvas->accelerated =
        SDL_GetRendererInfo(canvas->renderer, &info) == 0 && info.flags & SDL_RENDERER_ACCELERATED;
    if (canvas->accelerated) SDL_RenderSetVSync(canvas->renderer, true);
    canvas->world = create_target(canvas);
    canvas->earlier = create_target(canvas);
    canvas->scratch = create_target(canvas);
    canvas->light = NULL;
    return canvas->world && canvas->earlier && canvas->scratch;
}

static void close_renderer(Canvas *canvas) {
    // A renderer that is destroyed while it draws to a texture leaks its last commands.
    if (canvas->world) SDL_DestroyTexture(canvas->world);
    if (canvas->renderer) SDL_DestroyRenderer(canvas->renderer);
}

bool canvas_renew(Canvas *canvas) {
    fonts_forget(canvas->fonts);
    close_renderer(canvas);
    canvas->world = NULL;
    return open_renderer(canvas);
}

static bool open_window(Canvas *canvas, int width, int height) {
    canvas->window = SDL_CreateWindow("Undercrust", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                      height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!canvas->window) return false;
    SDL_SetWindowMinimumSize(canvas->window, CANVAS_WIDTH, CANVAS_HEIGHT);
    return open_renderer(canvas);
}

Canvas *canvas_create(int width, int height, Error *error) {
    // The software renderer would otherwise present through OpenGL, which is software too where it is chosen.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
    // SDL would turn the desktop's compositor off for as long as the game is open, even in a window.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); // a finger would click as well
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        return NULL;
    }
    if (width == 0 || height == 0) {
        width = CANVAS_WIDTH * scale_for_screen();
        height = CANVAS_HEIGHT * scale_for_screen();
    }
    Canvas *canvas = memory_alloc(1, sizeof *canvas);
    canvas->pixels = memory_alloc(CANVAS_MAX_HEIGHT, sizeof *canvas->pixels);
    if (open_window(canvas, width, height))
        canvas->fonts = fonts_load(error);
    else
        error_set(error, "cannot open a window: %s", SDL_GetError());
    if (!canvas->fonts) {
        canvas_destroy(canvas);
        return NULL;
    }
    fit_window(canvas);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) return;
    fonts_free(canvas->fonts);
    close_renderer(canvas);
    if (canvas->window) SDL_DestroyWindow(canvas->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(canvas->pixels);
    free(canvas);
}

static void clear(Canvas *canvas) {
    SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(canvas->renderer);
}

void canvas_begin(Canvas *canvas) {
    SDL_SetRenderTarget(canvas->renderer, NULL);
    fit_window(canvas);
    SDL_SetRenderTarget(canvas->renderer, canvas->world);
    clear(canvas);
}

void canvas_end_world(Canvas *canvas) {
    bool enlarged = software_enlarge(canvas);
    SDL_SetRenderTarget(canvas->renderer, NULL);
    if (enlarged) return;
    if (canvas->area.w < canvas->window_width || canvas->area.h < canvas->window_height) clear(canvas);
    SDL_RenderCopy(canvas->renderer, canvas->world, &(SDL_Rect){0, 0, canvas->width, canvas->height},
                   &canvas->area);
}

void canvas_present(Canvas *canvas) {
    SDL_RenderPresent(canvas->renderer);
}

// The software renderer fills many times faster when it need not blend.
void canvas_set_colour(Canvas *canvas, SDL_Color colour) {
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               colour.a < SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
}

void canvas_fill(Canvas *canvas, SDL_Rect box, SDL_Color colour) {
    canvas_set_colour(canvas, colour);
    if (!SDL_RectEmpty(&box)) SDL_RenderFillRect(canvas->renderer, &box);
}

SDL_Point canvas_from_pointer(const Canvas *canvas, int x, int y) {
    int width, height;
    SDL_GetWindowSize(canvas->window, &width, &height);
    return (SDL_Point){x * canvas->window_width / SDL_max(1, width),
                       y * canvas->window_height / SDL_max(1, height)};
}

SDL_Rect canvas_to_pointer(const Canvas *canvas, SDL_Rect box) {
    int width, height;
    SDL_GetWindowSize(canvas->window, &width, &height);
    int across = SDL_max(1, canvas->window_width), down = SDL_max(1, canvas->window_height);
    return (SDL_Rect){box.x * width / across, box.y * height / down, box.w * width / across,
                      box.h * height / down};
}

// SDL 3's software renderer encodes a static texture again at each change of tint or blend. For a GPU, a
// streaming one is kept twice.
SDL_Texture *texture_from_picture(const Canvas *canvas, const SDL_Surface *picture) {
    if (!picture) return NULL;
    SDL_Texture *texture = SDL_CreateTexture(
        canvas->renderer, picture->format->format,
        canvas->accelerated ? SDL_TEXTUREACCESS_STATIC : SDL_TEXTUREACCESS_STREAMING, picture->w, picture->h);
    if (!texture) return NULL;
    SDL_UpdateTexture(texture, NULL, picture->pixels, picture->pitch);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

bool canvas_save_picture(Canvas *canvas, const char *path, Error *error) {
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, canvas->window_width, canvas->window_height, 24,
                                                          SDL_PIXELFORMAT_RGB24);
    bool saved = picture &&
                 SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24, picture->pixels,
                                      picture->pitch) == 0 &&
                 IMG_SavePNG(picture, path) == 0;
    SDL_FreeSurface(picture);
    return saved || error_set(error, "cannot save %s: %s", path, SDL_GetError());
}
