// The small tools that all of the Ruins' layers draw with.
#include "client/games/ruins/painting.h"
#include "shared/base/memory.h"

const Sprite *ruins_sprite(const Easel *easel, const char *tag) {
    return sprite_in(easel->stage->sprites, "ruins", tag);
}

void ruins_put(const Easel *easel, const char *tag, int frame, SDL_FPoint centre) {
    stage_centre(easel->stage, ruins_sprite(easel, tag), frame, centre, (SpriteStyle){0});
}

int ruins_frame_now(const Easel *easel, const Sprite *sprite, int offset) {
    return sprite_frame_at(sprite, easel->stage->clock + (float)(offset % 1024));
}

void ruins_queue(const Easel *easel, Standing standing) {
    RuinsLook *look = easel->look;
    if (look->queued == look->queue_capacity) {
        look->queue_capacity = 2 * look->queue_capacity + 256;
        look->queue = memory_resize(look->queue, (size_t)look->queue_capacity, sizeof *look->queue);
    }
    standing.order = look->queued;
    look->queue[look->queued++] = standing;
}

static int compare_depths(const void *a, const void *b) {
    const Standing *one = a, *other = b;
    return one->depth < other->depth ? -1 : one->depth > other->depth ? 1 : one->order - other->order;
}

void ruins_draw_queue(const Easel *easel) {
    RuinsLook *look = easel->look;
    if (look->queued > 0) qsort(look->queue, (size_t)look->queued, sizeof *look->queue, compare_depths);
    for (int i = 0; i < look->queued; i++) {
        const Standing *standing = &look->queue[i];
        stage_centre(easel->stage, standing->sprite, standing->frame, standing->at, standing->style);
    }
    look->queued = 0;
}

static Uint8 tint_of(float light, float least) {
    return (Uint8)(255 * (least + (1 - least) * fminf(light, 1)));
}

SpriteStyle ruins_lit(const Easel *easel, SDL_FPoint at, float least) {
    if (easel->stage->still) return (SpriteStyle){0};
    Glow glow = light_at(easel->look->light, at);
    return (SpriteStyle){
        .tint = {tint_of(glow.r, least), tint_of(glow.g, least), tint_of(glow.b, least), 255}};
}

float ruins_reach(const Easel *easel, SDL_FPoint from, int32_t angle, float most) {
    SDL_FPoint step = place_towards((SDL_FPoint){0, 0}, angle, 1.0F / TILE_PX);
    for (int far = 0; far < (int)most; far += 2)
        if (plan_opaque(&easel->look->plan, (int)floorf(from.x / TILE_PX + step.x * (float)far),
                        (int)floorf(from.y / TILE_PX + step.y * (float)far)))
            return (float)far;
    return most;
}

bool ruins_blink(const Easel *easel, float period_ticks) {
    return !easel->stage->options.flashes || fmodf(easel->stage->clock, period_ticks) < period_ticks / 2;
}
