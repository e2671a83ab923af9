#include "tests/loopback/client/phone.h"

static int density = 1;
static SDL_Point places[MAX_FINGERS];

// SDL's dummy driver has no high-DPI windows, so the linker's --wrap gives them.
__typeof__(SDL_GetWindowSize) real_window_size __asm__("__real_SDL_GetWindowSize");
__typeof__(SDL_GetWindowSize) wrap_window_size __asm__("__wrap_SDL_GetWindowSize");

void wrap_window_size(SDL_Window *window, int *width, int *height) {
    real_window_size(window, width, height);
    *width /= density;
    *height /= density;
}

App *phone_open(Rig *rig, Phone phone, AppDef def) {
    density = phone.density;
    def.width = phone.width * density;
    def.height = phone.height * density;
    App *app = harness_open(rig, def);
    app_frame(app);
    return app;
}

App *phone_play(Rig *rig, Phone phone, const char *level) {
    App *app = phone_open(rig, phone, (AppDef){.level = level});
    PLAY_UNTIL(app, game_in_play(&app->shell) && app->shell.game->view->countdown_ticks == 0);
    harness_run(app, 0.5);
    harness_set_rate(TICKS_PER_SECOND);
    return app;
}

static void push_finger(const App *app, Uint32 type, int finger, SDL_Point at) {
    places[finger] = at;
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type,
                                           .touchId = 1,
                                           .fingerId = finger,
                                           .x = ((float)at.x + 0.5F) / (float)app->canvas->window_width,
                                           .y = ((float)at.y + 0.5F) / (float)app->canvas->window_height}});
}

void finger_down(App *app, int finger, SDL_Point at) {
    push_finger(app, SDL_FINGERDOWN, finger, at);
}

void finger_to(App *app, int finger, SDL_Point at) {
    push_finger(app, SDL_FINGERMOTION, finger, at);
}

void finger_slide(App *app, int finger, int right_dots, int down_dots) {
    SDL_Point from = places[finger];
    int steps = SDL_max(abs(right_dots), abs(down_dots)), dot = app->devices.touch.dot;
    for (int step = 1; step <= steps; step++)
        finger_to(
            app, finger,
            (SDL_Point){from.x + right_dots * dot * step / steps, from.y + down_dots * dot * step / steps});
}

void finger_up(App *app, int finger) {
    push_finger(app, SDL_FINGERUP, finger, places[finger]);
}

void tap_at(App *app, SDL_Point at) {
    finger_down(app, THIRD_FINGER, at);
    finger_up(app, THIRD_FINGER);
    app_frame(app);
}

void tap_on(App *app, const char *text) {
    harness_run(app, 0.5);
    tap_at(app, place_of(text));
    app_frame(app);
}

SDL_Point button_of(const App *app, Verb verb) {
    const Pad *pad = &app->devices.touch.pad;
    for (int i = 0; i < pad->count; i++)
        if (pad->zones[i].verb == verb) return middle_of(pad->zones[i].box);
    fail_waiting(VERBS[verb].title);
    return (SDL_Point){0};
}

SDL_Point stick_place(const App *app, bool right) {
    return (SDL_Point){app->canvas->window_width * (right ? 13 : 4) / 20,
                       app->canvas->window_height * 7 / 10};
}
