#include "client/games/ruins/marks.h"

void mark_line(const RuinsPass *pass, SDL_FPoint from, SDL_FPoint to, SDL_Color colour) {
    const Stage *stage = pass->stage;
    SDL_Point a = {(int)floorf(from.x), (int)floorf(from.y)}, b = {(int)floorf(to.x), (int)floorf(to.y)};
    if (!SDL_IntersectRectAndLine(&stage->part, &a.x, &a.y, &b.x, &b.y)) return;
    canvas_set_colour(stage->canvas, colour);
    SDL_RenderDrawLine(stage->canvas->renderer, a.x - stage->part.x, a.y - stage->part.y, b.x - stage->part.x,
                       b.y - stage->part.y);
}

void mark_dot(const RuinsPass *pass, SDL_FPoint at, int size, SDL_Color colour) {
    stage_fill(pass->stage,
               (SDL_Rect){(int)floorf(at.x) - size / 2, (int)floorf(at.y) - size / 2, size, size}, colour);
}

void mark_circle(const RuinsPass *pass, SDL_FPoint at, float radius, float share, SDL_Color colour) {
    int count = (int)(radius * 1.5F);
    for (int i = 0; (float)i < fminf(share, 1) * (float)count; i++)
        mark_dot(pass, place_towards(at, i * ANGLE_TURN / count - ANGLE_TURN / 4, radius), 2, colour);
}

void mark_disc(const RuinsPass *pass, SDL_FPoint at, float radius, SDL_Color colour) {
    for (int y = -(int)radius; y <= (int)radius; y++) {
        int half = (int)sqrtf(fmaxf(radius * radius - (float)(y * y), 0));
        stage_fill(pass->stage, (SDL_Rect){(int)floorf(at.x) - half, (int)floorf(at.y) + y, 2 * half + 1, 1},
                   colour);
    }
}
