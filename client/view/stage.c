#include <math.h>

#include "client/view/painter.h"

SDL_Rect stage_cells(const Stage *stage, int margin) {
    const SDL_Rect *part = &stage->part;
    int left = int_floor_div(part->x, TILE_PX) - margin, top = int_floor_div(part->y, TILE_PX) - margin;
    return (SDL_Rect){left, top, int_floor_div(part->x + part->w - 1, TILE_PX) + margin + 1 - left,
                      int_floor_div(part->y + part->h - 1, TILE_PX) + margin + 1 - top};
}

bool stage_sees(const Stage *stage, float x, float y, int margin_px) {
    const SDL_Rect *part = &stage->part;
    return x >= (float)(part->x - margin_px) && x < (float)(part->x + part->w + margin_px) &&
           y >= (float)(part->y - margin_px) && y < (float)(part->y + part->h + margin_px);
}

void stage_put(const Stage *stage, const Sprite *sprite, int frame, int x, int y) {
    sprite_draw(sprite, frame, x - stage->part.x, y - stage->part.y, 1, false);
}

void stage_stand(const Stage *stage, const Sprite *sprite, int frame, SDL_FPoint at, float stretch,
                 SpriteStyle style) {
    SDL_Point size = sprite_size(sprite);
    if (!stage_sees(stage, at.x, at.y, int_max(size.x, size.y))) return;
    // The width changes by pairs of pixels, which keeps the middle where it is.
    int width = size.x - 2 * (int)lroundf((float)size.x * stretch / 2);
    int height = size.y + (int)lroundf((float)size.y * stretch);
    style.white &= stage->options.flashes || style.tint.a > 0;
    sprite_draw_styled(sprite, frame,
                       (SDL_Rect){(int)floorf(at.x) - stage->part.x - width / 2,
                                  (int)floorf(at.y) - stage->part.y - height, width, height},
                       style);
}

void stage_centre(const Stage *stage, const Sprite *sprite, int frame, SDL_FPoint at, SpriteStyle style) {
    int below = (sprite_size(sprite).y + 1) / 2;
    stage_stand(stage, sprite, frame, (SDL_FPoint){at.x, at.y + (float)below}, 0, style);
}

void stage_fill(const Stage *stage, SDL_Rect rect, SDL_Color colour) {
    canvas_fill(stage->canvas, (SDL_Rect){rect.x - stage->part.x, rect.y - stage->part.y, rect.w, rect.h},
                colour);
}

void stage_burst(Stage *stage, const Burst *burst, SDL_FPoint at) {
    if (!stage->still) particles_add(&stage->particles, stage->sprites, burst, at);
}

void stage_draw_particles(const Stage *stage) {
    if (!stage->still) particles_draw(&stage->particles, stage->canvas->renderer, stage->part);
}

void stage_shake(Stage *stage, float pixels) {
    if (stage->options.shake) camera_shake(&stage->camera, pixels);
}

bool stage_every(const Stage *stage, float period_ticks) {
    return fmodf(stage->clock, period_ticks) < stage->ticks;
}

SDL_Point stage_to_window(const Stage *stage, SDL_FPoint at) {
    const Canvas *canvas = stage->canvas;
    return (SDL_Point){canvas->area.x + ((int)floorf(at.x) - stage->part.x) * canvas->scale,
                       canvas->area.y + ((int)floorf(at.y) - stage->part.y) * canvas->scale};
}
