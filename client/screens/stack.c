// The stack of screens, and how a frame of it is drawn.
#include <assert.h>
#include <math.h>

#include "client/screens/screens.h"
#include "shared/base/memory.h"

static const float WIPE_SECONDS = 0.45F, SHADE_A_SECOND = 6, FULL_SHADE = 0.55F, REST_SECONDS = 0.6F;

Screen *app_top(App *app) {
    return &app->screens[app->depth - 1];
}

Screen *app_stage(App *app) {
    Screen *screen = app_top(app);
    while (screen > app->screens && !screen->class->world) screen--;
    return screen;
}

void app_cut(App *app) {
    SDL_Renderer *renderer = app->canvas->renderer;
    SDL_SetRenderTarget(renderer, app->wipe.picture);
    SDL_RenderCopy(renderer, app->canvas->world, NULL, NULL);
    SDL_SetRenderTarget(renderer, NULL);
    app->wipe.age_seconds = 0;
    app->shade = 0;
    view_reset(app->view);
}

static void interrupt(App *app) {
    ui_interrupt(&app->ui);
    devices_spend_press(&app->devices);
}

void *app_push(App *app, const ScreenClass *class) {
    assert(app->depth < APP_MAX_SCREENS);
    Screen *screen = &app->screens[app->depth++];
    *screen = (Screen){.class = class, .state = memory_alloc(1, SDL_max(class->state_size, 1))};
    if (class->world) app_cut(app);
    interrupt(app);
    return screen->state;
}

void app_pop(App *app) {
    assert(app->closed_count < COUNT_OF(app->closed));
    Screen screen = app->screens[--app->depth];
    if (screen.class->close) screen.class->close(app, screen.state);
    app->closed[app->closed_count++] = screen.state;
    if (screen.class->world) app_cut(app);
    if (app->depth > 0 && !screen.class->overlay) app_top(app)->age_seconds = 0;
    interrupt(app);
}

void app_return_to(App *app, const void *state) {
    while (app_top(app)->state != state) app_pop(app);
}

void app_close(App *app, const void *state) {
    app_return_to(app, state);
    app_pop(app);
}

static int half_chord(float radius, int from_middle) {
    return (int)sqrtf(fmaxf(0, radius * radius - (float)(from_middle * from_middle)));
}

static void draw_wipe(App *app) {
    enum { RIM = 5 };
    Canvas *canvas = app->canvas;
    float done = app->wipe.age_seconds / WIPE_SECONDS;
    float radius = done * (0.3F + 0.7F * done) * hypotf((float)canvas->width, (float)canvas->height) / 2;
    for (int y = 0; y < canvas->height && done < 1; y++) {
        int middle = canvas->width / 2, hole = half_chord(radius, y - canvas->height / 2);
        int rim = done > 0 ? half_chord(radius + RIM, y - canvas->height / 2) : 0;
        for (int right = 0; right < 2; right++) {
            SDL_Rect old = {right ? middle + rim : 0, y, middle - rim + right, 1};
            if (old.w > 0) SDL_RenderCopy(canvas->renderer, app->wipe.picture, &old, &old);
            paint_fill(canvas, (SDL_Rect){right ? middle + hole : middle - rim, y, rim - hole, 1},
                       COLOUR_INK);
        }
    }
}

static void draw_world(App *app) {
    Canvas *canvas = app->canvas;
    Screen *stage = app_stage(app);
    canvas_begin(canvas);
    if (stage->class->world(app, stage->state))
        app->wipe.age_seconds += app->seconds;
    else
        app->wipe.age_seconds = 0;
    app->shade =
        SDL_clamp(app->shade + (app->wants_shade ? 1.0F : -1.0F) * SHADE_A_SECOND * app->seconds, 0, 1);
    app->wants_shade = false;
    if (app->shade > 0)
        paint_fill(canvas, (SDL_Rect){0, 0, canvas->width, canvas->height},
                   colour_faded(COLOUR_INK, app->shade * FULL_SHADE));
    draw_wipe(app);
    canvas_end_world(canvas);
}

// Play can end under the player's hands. The keys that they hold or hammer do nothing on whatever comes up,
// until they have rested.
static void await_rest(App *app, bool playing) {
    if (!playing && app->unrest_seconds <= 0) return;
    bool busy = false;
    for (Verb verb = 0; verb < VERB_PAUSE; verb++)
        busy |= devices_held(&app->devices, verb) || devices_pressed(&app->devices, verb);
    app->unrest_seconds = busy ? REST_SECONDS : app->unrest_seconds - app->seconds;
    if (playing || !busy) return;
    app->ui.command = MENU_NONE;
    app->ui.clicked = false;
}

void app_draw(App *app) {
    draw_world(app);
    ui_begin(&app->ui, app->seconds);
    bool playing = game_in_play(app);
    await_rest(app, playing);
    int top = app->depth - 1, lowest = top;
    while (lowest > 0 && app->screens[lowest].class->overlay) lowest--;
    for (int i = lowest; i <= top; i++) {
        Screen *screen = &app->screens[i];
        app->screen_age_seconds = screen->age_seconds += app->seconds;
        ui_layer(&app->ui, &screen->focus, i == top);
        screen->class->frame(app, screen->state);
    }
    if (playing && !game_in_play(app)) app->unrest_seconds = 0; // the player opened a menu, and expects it
    ui_end(&app->ui);
    app->ui.shift = (SDL_Point){0};
    notices_draw(app);
    canvas_present(app->canvas);
}
