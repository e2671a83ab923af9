// The whole game in its window: a stack of screens over one connection. The App owns all that it points to,
// but for the texts of its definition.
#pragma once

#include "client/audio/audio.h"
#include "client/screens/connection.h"
#include "client/ui/ui.h"
#include "client/view/view.h"

typedef struct App App;
typedef struct Game Game;

// As the command line's flags. Texts are NULL where not given.
typedef struct {
    const char *connect, *password, *name, *room, *level, *profile, *replay, *edit;
    int32_t mode;      // or -1
    int width, height; // of the window; 0 suits the screen
} AppDef;

// Only `name` and `frame` must be there.
typedef struct {
    const char *name;
    size_t state_size;
    bool overlay;       // the screen below shows through
    bool needs_session; // it closes when the connection ends
    // Of a screen that has a Ui and Devices of its own, which it feeds from `event`.
    Ui *(*own_ui)(void *state);
    // Every frame, wherever it is in the stack, and also while the window is minimised.
    void (*update)(App *app, void *state);
    // The highest screen that has one draws the world behind all above it. False keeps the last picture.
    bool (*world)(App *app, void *state);
    // Draws at the window's resolution, and answers input. It returns at once after closing its screen.
    void (*frame)(App *app, void *state);
    void (*event)(App *app, void *state, const SDL_Event *event);
    void (*close)(App *app, void *state);
} ScreenClass;

typedef struct {
    const ScreenClass *class;
    void *state;
    Focus focus;
    float age_seconds; // since it last came to the top
} Screen;

enum { APP_MAX_SCREENS = 16 };

// The last picture of the world, which opens like an iris on the next.
typedef struct {
    SDL_Texture *picture;
    float age_seconds;
} Wipe;

struct App {
    AppDef def;
    Canvas *canvas;
    Sprites *sprites;
    View *view;
    Audio *audio;
    PathScratch *scratch;
    Devices devices;
    Ui ui;
    Profile profile;
    Settings settings;
    Settings saved_settings; // as this window last read or saved them
    bool settings_stuck;
    Connection connection;
    int32_t raider;         // the character chosen for the ruins, or -1 for the one that the server has saved
    Game *game;             // the state of the game's screen, while it is open
    ControlSource controls; // and what it plays by, with the App as context

    Screen screens[APP_MAX_SCREENS];
    int depth;
    void *closed[2 * APP_MAX_SCREENS]; // states that are freed when the frame ends
    int closed_count;
    float screen_age_seconds; // of the screen being drawn

    int64_t now_us;
    float seconds; // the last frame's length
    Wipe wipe;
    float unrest_seconds;            // left before the keys of play count as let go
    bool wants_shade, hides_pointer; // set anew in each frame
    float shade;
    const Scene *heard; // set by whoever draws a world that has sound
    Error toast;
    float toast_seconds;
    bool shows_network, shows_paths, quit;
};

App *app_create(const AppDef *def, Error *error);
void app_destroy(App *app);
// Takes the input, plays on, draws, and waits until the next frame is due. False once the player has left.
bool app_frame(App *app);

// The name that the player goes by: --name, or else the saved one.
const char *app_player_name(const App *app);
// Puts the settings into effect, and saves them.
void app_keep_settings(App *app);
void app_apply_settings(App *app);
ViewOptions app_view_options(const App *app);
// A line that shows for a few seconds over any screen.
void app_toast(App *app, const char *format, ...) __attribute__((format(printf, 2, 3)));

static inline Session *app_session(const App *app) {
    return app->connection.session;
}

static inline bool app_solo(const App *app) {
    return app->connection.def.destination.kind == SERVER_SOLO;
}

// ---- The stack

// Gives its zeroed state.
void *app_push(App *app, const ScreenClass *class);
void app_pop(App *app);
// Closes the screens above the one with that state, or that one too.
void app_return_to(App *app, const void *state);
void app_close(App *app, const void *state);
Screen *app_top(App *app);
// The highest screen that draws a world.
Screen *app_stage(App *app);
// The world's picture is about to change altogether.
void app_cut(App *app);
// For app_frame().
void app_draw(App *app);

// ---- Events, for app_frame()

// The Ui that the top screen answers with.
Ui *app_input_ui(App *app);
// An SDL event watch, with the App as context.
int app_watch_event(void *context, SDL_Event *event);
void app_take_events(App *app);
void app_switch_text_input(App *app);
