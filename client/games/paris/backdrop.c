// The sky and the distant city, in parallax. A theme has the layers that its sheet has.
#include <math.h>
#include <string.h>

#include "client/games/paris/painting.h"

enum { HEM_PX = 4 };        // the rows of a layer's top or foot that repeat to fill the picture
enum { MAX_SUNK_PX = 700 }; // from any height, the city stays in sight

typedef struct {
    const char *tag;
    SDL_FPoint follows; // the share of the camera's movement
    int raised_px;      // its foot, over the common one
    float drift;        // pixels a tick
    float alone_at;     // above 0, there is only one, and it starts this far across the picture
    bool fills_up, fills_down;
    Prop landmark; // a level that has it up close does not see it far off as well
} BackdropLayer;

static const BackdropLayer LAYERS[] = {
    {"sky", {0, 0.04F}, 85, .fills_up = true, .fills_down = true},
    {"stars", {0.01F, 0.02F}, .raised_px = 135},
    {"orb", {0.004F, 0.02F}, 105, .alone_at = 0.56F},
    {"clouds", {0.03F, 0.03F}, 140, .drift = 0.035F},
    {"balloon", {0.04F, 0.04F}, 175, .drift = -0.03F, .alone_at = 0.42F},
    {"sacre_coeur", {0.06F, 0.05F}, .landmark = PROP_SACRE_COEUR},
    {"arc", {0.06F, 0.05F}, .landmark = PROP_ARC},
    {"far", {0.06F, 0.05F}, 0, .fills_down = true},
    {"tower", {0.035F, 0.07F}, 2, .alone_at = 0.74F},
    {"station", {0.2F, 0.1F}, -20, .fills_up = true, .fills_down = true},
    {"train", {0.24F, 0.1F}, 42, .drift = 2},
    {"notre_dame", {0.14F, 0.11F}, .landmark = PROP_NOTRE_DAME},
    {"moulin", {0.14F, 0.11F}, .landmark = PROP_MOULIN},
    {"middle", {0.14F, 0.11F}, 0, .fills_down = true},
    {"near", {0.3F, 0.22F}, 0, .fills_down = true},
    {"arches", {0.36F, 0.16F}, 0, .fills_up = true, .fills_down = true},
    {"columns", {0.55F, 0.24F}, 0, .fills_up = true, .fills_down = true},
};

static void draw_layer(const Stage *stage, const BackdropLayer *layer, const Sprite *sprite, float scroll_px,
                       int foot) {
    SDL_Point size = sprite_size(sprite);
    // Whole pixels of scroll and of drift are added, so that their roundings never fight.
    int shift = (int)floorf(scroll_px * layer->follows.x) + (int)floorf(stage->clock * layer->drift);
    int period = size.x, top = foot - size.y, frame = sprite_frame_at(sprite, stage->clock);
    if (layer->alone_at > 0) {
        period = CANVAS_MAX_WIDTH + size.x;
        shift -= (int)(layer->alone_at * (float)int_min(stage->part.w, CANVAS_MAX_WIDTH)) - size.x / 2;
    }
    for (int x = -wrapped(shift, period); x < stage->part.w; x += period) {
        sprite_draw(sprite, frame, x, top, 1, false);
        for (int y = int_min(top, stage->part.h); layer->fills_up && y > 0; y -= HEM_PX)
            sprite_draw_part(sprite, frame, (SDL_Rect){0, 0, size.x, HEM_PX}, x, y - HEM_PX);
        for (int y = int_max(foot, 0); layer->fills_down && y < stage->part.h; y += HEM_PX)
            sprite_draw_part(sprite, frame, (SDL_Rect){0, size.y - HEM_PX, size.x, HEM_PX}, x, y);
    }
}

static bool is_in_level(const BackdropLayer *layer, const Level *level) {
    if (level == NULL) return false;
    if (strcmp(layer->tag, "tower") == 0) return level->height > level->width; // nothing else is such a climb
    return layer->landmark != PROP_NONE && memchr(level->look.props, (int)layer->landmark,
                                                  (size_t)level->width * (size_t)level->height) != NULL;
}

void paris_draw_layers(const Stage *stage, const ThemeArt *art, float scroll_px, int ground_y,
                       const Level *level) {
    // The common foot is half the smallest picture below the middle, when the street is where the camera
    // keeps it.
    int middle = stage->part.h > CANVAS_MAX_HEIGHT ? ground_y - 80 : stage->part.h / 2;
    int foot = middle + CANVAS_HEIGHT / 2, sunk = int_clamp(ground_y - middle - 80, 0, MAX_SUNK_PX);
    for (const BackdropLayer *layer = LAYERS; layer < LAYERS + COUNT_OF(LAYERS); layer++) {
        const Sprite *sprite = sprite_in(stage->sprites, art->sheet, layer->tag);
        if (sprite != NULL && !is_in_level(layer, level))
            draw_layer(stage, layer, sprite, scroll_px,
                       foot - layer->raised_px + (int)((float)sunk * layer->follows.y));
    }
}
