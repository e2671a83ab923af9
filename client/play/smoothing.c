#include "client/play/smoothing.h"

#include <math.h>

static const float TOO_FAR_PX = 64; // a respawn, which should not glide
static const float OWN_FADE_US = 60000, OTHERS_FADE_US = 110000;

static void add_offset(Offset *offset, const Body *was, const Body *is) {
    offset->x += (float)(was->x - is->x) / FIXED_ONE;
    offset->y += (float)(was->y - is->y) / FIXED_ONE;
    if (fabsf(offset->x) + fabsf(offset->y) > TOO_FAR_PX) *offset = (Offset){0, 0};
}

void smoothing_add(Smoothing *smoothing, const World *was, const World *is) {
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        if (was->players[slot].state != PLAYER_ABSENT && is->players[slot].state != PLAYER_ABSENT)
            add_offset(&smoothing->players[slot], &was->players[slot].body, &is->players[slot].body);
    if (was->head.room_since != is->head.room_since) return;
    for (int32_t i = 0; i < int_min(was->head.actor_count, is->head.actor_count); i++)
        if (was->actors[i].state != ACTOR_GONE && is->actors[i].state != ACTOR_GONE)
            add_offset(&smoothing->actors[i], &was->actors[i].body, &is->actors[i].body);
}

static void fade(Offset *offset, float kept) {
    bool gone = fabsf(offset->x) + fabsf(offset->y) < 0.01F;
    *offset = gone ? (Offset){0, 0} : (Offset){offset->x * kept, offset->y * kept};
}

void smoothing_apply(Smoothing *smoothing, Scene *scene, int64_t now_us) {
    float elapsed_us = (float)(now_us - smoothing->drawn_at_us);
    float own = expf(-elapsed_us / OWN_FADE_US), others = expf(-elapsed_us / OTHERS_FADE_US);
    smoothing->drawn_at_us = now_us;
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        fade(&smoothing->players[slot], slot == scene->slot ? own : others);
    for (int32_t i = 0; i < WORLD_MAX_ACTORS; i++) fade(&smoothing->actors[i], others);
    for (Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type == FIGURE_SHOT) continue;
        Offset offset =
            figure->type == FIGURE_PLAYER ? smoothing->players[figure->id] : smoothing->actors[figure->id];
        figure->x += offset.x;
        figure->y += offset.y;
        if (figure->own) {
            scene->focus_x = figure->x;
            scene->focus_y = figure->y;
        }
    }
}
