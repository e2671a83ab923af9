// How a frame of the stack of screens is drawn.
#include <math.h>

#include "client/app/app.h"

static const float WIPE_SECONDS = 0.45F, SHADE_A_SECOND = 6, FULL_SHADE = 0.55F, REST_SECONDS = 0.6F;

static void begin_wipe(App *app) {
    SDL_Renderer *renderer = app->canvas->renderer;
    SDL_SetRenderTarget(renderer, app->canvas->earlier);
    SDL_RenderCopy(renderer, app->canvas->world, NULL, NULL);
    SDL_SetRenderTarget(renderer, NULL);
    app->wipe_seconds = app->shade = 0;
    app->shell.media.cut = false;
}

static int half_chord(float radius, int from_middle) {
    return (int)sqrtf(fmaxf(0, radius * radius - (float)(from_middle * from_middle)));
}

static void draw_wipe(App *app) {
    enum { RIM = 5 };
    Canvas *canvas = app->canvas;
    float done = app->wipe_seconds / WIPE_SECONDS;
    float radius = done * (0.3F + 0.7F * done) * hypotf((float)canvas->width, (float)canvas->height) / 2;
    for (int y = 0; y < canvas->height && done < 1; y++) {
        int middle = canvas->width / 2, hole = half_chord(radius, y - canvas->height / 2);
        int rim = done > 0 ? half_chord(radius + RIM, y - canvas->height / 2) : 0;
        for (int right = 0; right < 2; right++) {
            SDL_Rect old = {right ? middle + rim : 0, y, middle - rim + right, 1};
            if (old.w > 0) SDL_RenderCopy(canvas->renderer, canvas->earlier, &old, &old);
            canvas_fill(canvas, (SDL_Rect){right ? middle + hole : middle - rim, y, rim - hole, 1},
                        COLOUR_INK);
        }
    }
}

static void draw_world(App *app) {
    Shell *shell = &app->shell;
    Canvas *canvas = app->canvas;
    Screen *stage = stack_world(&shell->stack);
    if (shell->media.cut) begin_wipe(app);
    canvas_begin(canvas);
    uint64_t missed = sprites_missed(app->sprites);
    bool drawn = stage->class->world(shell, stage->state);
    // The iris stays shut on a world whose pictures have not come yet.
    if (drawn && (app->wipe_seconds > 0 || sprites_missed(app->sprites) == missed))
        app->wipe_seconds += shell->seconds;
    else
        app->wipe_seconds = 0;
    app->shade = SDL_clamp(
        app->shade + (shell->ui.wants_shade ? 1.0F : -1.0F) * SHADE_A_SECOND * shell->seconds, 0, 1);
    shell->ui.wants_shade = false;
    if (app->shade > 0)
        canvas_fill(canvas, (SDL_Rect){0, 0, canvas->width, canvas->height},
                    colour_faded(COLOUR_INK, app->shade * FULL_SHADE));
    draw_wipe(app);
    canvas_end_world(canvas);
}

// Play can end under the player's hands. The keys that they hold or hammer do nothing on whatever comes up,
// until they have rested.
static void await_rest(App *app, bool playing) {
    if (!playing && app->unrest_seconds <= 0) return;
    bool busy = !playing && app->devices.frame.landed;
    for (Verb verb = 0; verb < VERB_PAUSE; verb++)
        busy |= devices_held(&app->devices, verb) || devices_pressed(&app->devices, verb);
    app->unrest_seconds = busy ? REST_SECONDS : app->unrest_seconds - app->shell.seconds;
    if (playing || !busy) return;
    app->shell.ui.command = MENU_NONE;
    app->shell.ui.clicked = false;
    touch_spend_pointer(&app->devices.touch);
}

void app_draw(App *app) {
    Shell *shell = &app->shell;
    draw_world(app);
    ui_begin(&shell->ui, shell->seconds);
    bool playing = game_in_play(shell);
    await_rest(app, playing);
    shell->keys_rested = app->unrest_seconds <= 0;
    int top = shell->stack.depth - 1, lowest = top;
    while (lowest > 0 && shell->stack.screens[lowest].class->overlay) lowest--;
    for (int i = lowest; i <= top; i++) {
        Screen *screen = &shell->stack.screens[i];
        shell->ui.age_seconds = screen->age_seconds += shell->seconds;
        shell->ui.overlaid = stack_top(&shell->stack)->class->overlay;
        ui_layer(&shell->ui, &screen->focus, i == top);
        screen->class->frame(shell, screen->state);
    }
    if (playing && !game_in_play(shell)) app->unrest_seconds = 0; // the player opened a menu, and expects it
    ui_end(&shell->ui);
    shell->ui.shift = (SDL_Point){0};
    notices_draw(app);
    canvas_present(app->canvas);
}
