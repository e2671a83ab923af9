#include "client/editor/viewport.h"

#include <math.h>

static const float ZOOMS[] = {0.25F, 0.5F, 0.75F, 1, 1.5F, 2, 3, 4, 6, 8, 12};
enum { WIDEST_PICTURE_PX = 4096 };

// Window pixels to each of the level's.
static float viewport_zoom(const Viewport *viewport) {
    return ZOOMS[viewport->zoom_step];
}

static SDL_FPoint middle(const Viewport *viewport) {
    return (SDL_FPoint){(float)viewport->area.x + (float)viewport->area.w / 2,
                        (float)viewport->area.y + (float)viewport->area.h / 2};
}

// The origin is rounded first, so that everything moves together, by whole pixels.
SDL_Point viewport_to_window(const Viewport *viewport, float x, float y) {
    float zoom = viewport_zoom(viewport);
    return (SDL_Point){(int)(roundf(middle(viewport).x - viewport->centre.x * zoom) + floorf(x * zoom)),
                       (int)(roundf(middle(viewport).y - viewport->centre.y * zoom) + floorf(y * zoom))};
}

SDL_Rect viewport_cells(const Viewport *viewport, Cell corner, Cell opposite) {
    SDL_Point at = viewport_to_window(viewport, (float)(int_min(corner.x, opposite.x) * TILE_PX),
                                      (float)(int_min(corner.y, opposite.y) * TILE_PX));
    int side = (int)(TILE_PX * viewport_zoom(viewport));
    return (SDL_Rect){at.x, at.y, (int_abs(opposite.x - corner.x) + 1) * side,
                      (int_abs(opposite.y - corner.y) + 1) * side};
}

Cell viewport_cell_at(const Viewport *viewport, SDL_Point window) {
    SDL_Rect origin = viewport_cells(viewport, (Cell){0, 0}, (Cell){0, 0});
    return (Cell){int_floor_div(window.x - origin.x, origin.w), int_floor_div(window.y - origin.y, origin.h)};
}

void viewport_pan(Viewport *viewport, float window_dx, float window_dy) {
    viewport->centre.x += window_dx / viewport_zoom(viewport);
    viewport->centre.y += window_dy / viewport_zoom(viewport);
}

void viewport_zoom_by(Viewport *viewport, int steps, SDL_Point fixed) {
    SDL_FPoint aside = {(float)fixed.x - middle(viewport).x, (float)fixed.y - middle(viewport).y};
    viewport_pan(viewport, aside.x, aside.y);
    viewport->zoom_step = int_clamp(viewport->zoom_step + steps, 0, COUNT_OF(ZOOMS) - 1);
    while (viewport->zoom_step + 1 < COUNT_OF(ZOOMS) &&
           (float)viewport->area.w > WIDEST_PICTURE_PX * viewport_zoom(viewport))
        viewport->zoom_step++;
    viewport_pan(viewport, -aside.x, -aside.y);
}

// How far a span must move to lie within another.
static int overhang(int start, int size, int within, int within_size) {
    return start < within ? start - within : int_max(0, start + size - within - within_size);
}

void viewport_reveal(Viewport *viewport, Cell cell) {
    SDL_Rect box = viewport_cells(viewport, (Cell){cell.x - 1, cell.y - 1}, (Cell){cell.x + 1, cell.y + 1});
    viewport_pan(viewport, (float)overhang(box.x, box.w, viewport->area.x, viewport->area.w),
                 (float)overhang(box.y, box.h, viewport->area.y, viewport->area.h));
}

// The nearest centre to `wanted` that shows nothing beyond the level's ends, if the level is long enough.
static float kept_inside(float wanted, int tiles, float shown) {
    float length = (float)(tiles * TILE_PX);
    return shown >= length ? length / 2 : SDL_clamp(wanted, shown / 2, length - shown / 2);
}

void viewport_reset(Viewport *viewport, const Level *level) {
    viewport->zoom_step = COUNT_OF(ZOOMS) - 1;
    while (viewport->zoom_step > 0 && (CANVAS_WIDTH * viewport_zoom(viewport) > (float)viewport->area.w ||
                                       CANVAS_HEIGHT * viewport_zoom(viewport) > (float)viewport->area.h))
        viewport->zoom_step--;
    Vec start = cell_centre(level->start);
    viewport->centre.x = kept_inside((float)start.x / FIXED_ONE, level->width,
                                     (float)viewport->area.w / viewport_zoom(viewport));
    viewport->centre.y = kept_inside((float)start.y / FIXED_ONE, level->height,
                                     (float)viewport->area.h / viewport_zoom(viewport));
    viewport_forget(viewport);
}

void viewport_forget(Viewport *viewport) {
    if (viewport->picture != NULL) SDL_DestroyTexture(viewport->picture);
    viewport->picture = NULL;
}

static void draw_picture(Viewport *viewport, SDL_Renderer *renderer, View *view, const Level *level,
                         SDL_Rect part) {
    if (part.w != viewport->part.w || part.h != viewport->part.h) viewport_forget(viewport);
    if (viewport->picture == NULL)
        viewport->picture =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, part.w, part.h);
    viewport->part = part;
    scene_of_level(&viewport->scene, level, &viewport->world);
    SDL_SetRenderTarget(renderer, viewport->picture);
    view_draw_still(view, &viewport->scene, part);
    SDL_SetRenderTarget(renderer, NULL);
}

void viewport_keep_near(Viewport *viewport, const Level *level) {
    viewport->centre.x = SDL_clamp(viewport->centre.x, 0, (float)(level->width * TILE_PX));
    viewport->centre.y = SDL_clamp(viewport->centre.y, 0, (float)(level->height * TILE_PX));
}

void viewport_draw(Viewport *viewport, Canvas *canvas, View *view, const Level *level, int32_t revision) {
    viewport_keep_near(viewport, level);
    Cell first = viewport_cell_at(viewport, (SDL_Point){viewport->area.x, viewport->area.y});
    Cell last = viewport_cell_at(
        viewport, (SDL_Point){viewport->area.x + viewport->area.w, viewport->area.y + viewport->area.h});
    first = (Cell){int_max(first.x, 0), int_max(first.y, 0)};
    last = (Cell){int_min(last.x, level->width - 1), int_min(last.y, level->height - 1)};
    SDL_Rect part = {first.x * TILE_PX, first.y * TILE_PX, (last.x - first.x + 1) * TILE_PX,
                     (last.y - first.y + 1) * TILE_PX};
    if (viewport->picture == NULL || revision != viewport->revision ||
        !SDL_RectEquals(&part, &viewport->part))
        draw_picture(viewport, canvas->renderer, view, level, part);
    viewport->revision = revision;
    bool whole = viewport_zoom(viewport) == floorf(viewport_zoom(viewport));
    SDL_SetTextureScaleMode(viewport->picture, whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_Rect place = viewport_cells(viewport, first, last);
    SDL_RenderCopy(canvas->renderer, viewport->picture, NULL, &place);
}
