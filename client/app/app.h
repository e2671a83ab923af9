// The whole game in its window: start-up, and the loop that runs the screens. The App owns all that it points
// to, but for what its definition points to.
#pragma once

#include "client/screens/screens.h"

// As the command line's flags. Texts are NULL where not given.
typedef struct {
    const char *connect, *password, *name, *room, *level, *profile, *replay, *edit;
    const char *run, *ghost; // a run's id
    int32_t mode;            // or -1
    bool daily;              // on today's seed
    int width, height;       // of the window; 0 suits the screen
    const ServerFinder *finder;
    const Browser *browser; // or NULL
} AppDef;

typedef struct {
    Shell shell; // first, so that a continuation of client/app can find its App
    AppDef def;
    Canvas *canvas;
    Sprites *sprites;
    Devices devices;
    float wipe_seconds; // the last picture of the world opens like an iris on the next
    float shade;
    float unrest_seconds; // left before the keys of play count as let go
    bool shows_network;
    int64_t frame_due_us;
} App;

App *app_create(const AppDef *def, Error *error);
void app_destroy(App *app);
// Takes the input, plays on and draws. False once the player has left.
bool app_step(App *app);
// A step, and a wait until the next is due.
bool app_frame(App *app);

// ---- For app.c

// Opens the title, and over it whatever the command line asks for.
bool launch(App *app, Error *error);
void app_draw(App *app);
// Toasts, the state of the connection and its figures.
void notices_draw(App *app);
// The Ui that the top screen answers with.
Ui *app_input_ui(App *app);
// An SDL event watch, with the App as context.
int app_watch_event(void *context, SDL_Event *event);
void app_take_events(App *app);
void app_switch_text_input(App *app);
