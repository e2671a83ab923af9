// The small tools that all of the Ruins' layers draw with.
#include "client/games/ruins/painting.h"
#include "shared/base/memory.h"

const Sprite *ruins_sprite(const RuinsPass *pass, const char *tag) {
    return sprite_in(pass->stage->sprites, "ruins", tag);
}

void ruins_put(const RuinsPass *pass, const char *tag, int frame, SDL_FPoint centre) {
    stage_centre(pass->stage, ruins_sprite(pass, tag), frame, centre, (SpriteStyle){0});
}

int ruins_frame_now(const RuinsPass *pass, const Sprite *sprite, int offset) {
    return sprite_frame_at(sprite, pass->stage->clock + (float)(offset % 1024));
}

void ruins_queue(const RuinsPass *pass, QueuedSprite queued) {
    RuinsDrawState *ruins = pass->ruins;
    if (ruins->queued == ruins->queue_capacity) {
        ruins->queue_capacity = 2 * ruins->queue_capacity + 256;
        ruins->queue = memory_resize(ruins->queue, (size_t)ruins->queue_capacity, sizeof *ruins->queue);
    }
    queued.order = ruins->queued;
    ruins->queue[ruins->queued++] = queued;
}

static int compare_depths(const void *a, const void *b) {
    const QueuedSprite *one = a, *other = b;
    return one->depth < other->depth ? -1 : one->depth > other->depth ? 1 : one->order - other->order;
}

void ruins_draw_queue(const RuinsPass *pass) {
    RuinsDrawState *ruins = pass->ruins;
    if (ruins->queued > 0) qsort(ruins->queue, (size_t)ruins->queued, sizeof *ruins->queue, compare_depths);
    for (int i = 0; i < ruins->queued; i++) {
        const QueuedSprite *queued = &ruins->queue[i];
        stage_centre(pass->stage, queued->sprite, queued->frame, queued->at, queued->style);
    }
    ruins->queued = 0;
}

static Uint8 tint_of(float light, float least) {
    return (Uint8)(255 * (least + (1 - least) * fminf(light, 1)));
}

SpriteStyle ruins_lit(const RuinsPass *pass, SDL_FPoint at, float least) {
    if (pass->stage->still) return (SpriteStyle){0};
    Glow glow = light_at(pass->ruins->light, at);
    return (SpriteStyle){
        .tint = {tint_of(glow.r, least), tint_of(glow.g, least), tint_of(glow.b, least), 255}};
}

float ruins_reach(const RuinsPass *pass, SDL_FPoint from, int32_t angle, float most) {
    SDL_FPoint step = place_towards((SDL_FPoint){0, 0}, angle, 1.0F / TILE_PX);
    for (int far = 0; far < (int)most; far += 2)
        if (plan_opaque(&pass->ruins->plan, (int)floorf(from.x / TILE_PX + step.x * (float)far),
                        (int)floorf(from.y / TILE_PX + step.y * (float)far)))
            return (float)far;
    return most;
}

bool ruins_blink(const RuinsPass *pass, float period_ticks) {
    return !pass->stage->options.flashes || fmodf(pass->stage->clock, period_ticks) < period_ticks / 2;
}
