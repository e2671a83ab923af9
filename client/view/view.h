// Drawing a game: the camera, the level, figures, particles, light and the HUD. A view borrows the
// canvas and the sprites, and keeps no pointer into a scene between frames.
#pragma once

#include "client/play/scene.h"
#include "client/view/sprite.h"
#include "shared/level/scenery.h"

typedef struct View View;

typedef struct {
    bool shake, flashes;
    float brightness; // of dark places, from 0 to 1; the usual is 0.5
    bool paths;       // draw the enemies' waypoints
    bool map;         // show the whole map, in a mode that has one
    bool by_touch;    // thumbs are over the lower corners
} ViewOptions;

typedef const struct Painter *PainterOf(Mode mode);

View *view_create(Canvas *canvas, const Sprites *sprites, PainterOf *painter_of);
void view_destroy(View *view);
// For a new game, a restart or a seek: the camera jumps, and the particles go.
void view_reset(View *view);
void view_event(View *view, const Scene *scene, const Event *event);

// Between canvas_begin() and canvas_end_world(). `seconds` have passed since the last frame.
void view_draw_world(View *view, const Scene *scene, const ViewOptions *options, float seconds);
// After canvas_end_world(): names over heads, and the mode's own figures (health, loot, clock, hotbar).
// It keeps to the top left, the top middle and the bottom middle of the window.
void view_draw_hud(View *view, const Scene *scene);
// The point of the level under a window pixel, and back.
SDL_FPoint view_to_level(const View *view, SDL_Point window);
SDL_Point view_to_window(const View *view, SDL_FPoint level);

// A part of the level, fully lit and without camera or particles, on whatever is being drawn to: for the
// editor and for pictures. `part` is in level pixels, and is drawn from 0, 0. The level may change between
// calls.
void view_draw_still(View *view, const Scene *scene, SDL_Rect part);
// A theme's distant layers alone, to stand behind a menu.
void view_draw_backdrop(View *view, Theme theme, float scroll_px);
