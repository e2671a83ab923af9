// The seam between the view and the games. The view owns the stage, with its camera and particles,
// and calls the painter of the scene's mode. A painter owns its state.
#pragma once

#include "client/view/camera.h"
#include "client/view/particles.h"
#include "client/view/text.h"
#include "client/view/view.h"

typedef struct {
    Canvas *canvas;
    const Sprites *sprites;
    ViewOptions options;
    SDL_Rect part; // of the level, in its pixels, drawn from 0, 0. In a still it may be of any size.
    bool still;    // for the editor or a picture: fully lit, with every marker shown and no state changed
    float ticks;   // real time since the last frame; 0 in a still
    float clock;   // real time in ticks, for what goes on moving while the world waits. It wraps every hour.
    Camera camera;
    Particles particles;
} Stage;

// The first four functions may be NULL. `state` is `state_size` bytes, all zero when it is handed to
// create().
typedef struct Painter {
    size_t state_size;
    void (*create)(void *state, Stage *stage);
    void (*destroy)(void *state); // frees what the state holds, not the state
    void (*reset)(void *state);
    // `aim` comes set to keep the followed player in the middle and the picture inside the level.
    void (*aim)(void *state, const Stage *stage, const Scene *scene, CameraAim *aim);
    void (*event)(void *state, Stage *stage, const Scene *scene, const Event *event);
    // All of `stage->part`, with a call to stage_draw_particles() where they belong.
    void (*draw)(void *state, Stage *stage, const Scene *scene);
    // In window pixels, after the view has drawn the players' names.
    void (*draw_hud)(void *state, Stage *stage, const Scene *scene);
    // Fills a picture the size of `stage->part`.
    void (*draw_backdrop)(void *state, Stage *stage, Theme theme, float scroll_px);
    int name_height_px; // of a name's foot, over its player's position
    bool nameless_dead; // the dead are not drawn at their place, so neither are their names
} Painter;

// ---- stage.c. Places are in level pixels.

// The cells that the part touches, with `margin` more on every side. They may lie outside the level.
SDL_Rect stage_cells(const Stage *stage, int margin);
bool stage_sees(const Stage *stage, float x, float y, int margin_px);
// By its top left corner.
void stage_put(const Stage *stage, const Sprite *sprite, int frame, int x, int y);
// By the middle of its foot, or by its centre. Neither draws what is out of sight. A `stretch` above 0 makes
// it that much taller and thinner, and one below squashes it. `style.white` obeys the option for flashes.
void stage_stand(const Stage *stage, const Sprite *sprite, int frame, SDL_FPoint at, float stretch,
                 SpriteStyle style);
void stage_centre(const Stage *stage, const Sprite *sprite, int frame, SDL_FPoint at, SpriteStyle style);
// Blends, where the colour is half clear.
void stage_fill(const Stage *stage, SDL_Rect rect, SDL_Color colour);

void stage_burst(Stage *stage, const Burst *burst, SDL_FPoint at);
void stage_draw_particles(const Stage *stage);
// Obeys the option for shake.
void stage_shake(Stage *stage, float pixels);
// Whether this frame is the one in every `period_ticks` that leaves a trail, at any frame rate.
bool stage_every(const Stage *stage, float period_ticks);
SDL_Point stage_to_window(const Stage *stage, SDL_FPoint at);

static inline int wrapped(int value, int period) {
    return (value % period + period) % period;
}

static inline SDL_FPoint event_place(const Event *event) {
    return (SDL_FPoint){(float)event->x / FIXED_ONE, (float)event->y / FIXED_ONE};
}

// A steady number for a cell, to choose among variants.
static inline int cell_noise(int x, int y) {
    return (int)(hash_add((uint32_t)x, (uint64_t)(uint32_t)y << 32) >> 40);
}
