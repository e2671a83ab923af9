// What a screen's callbacks are handed. A function that needs only one or two of its parts takes those.
// client/app fills it in, and owns all that it points to.
#pragma once

#include "client/audio/audio.h"
#include "client/play/trial.h"
#include "client/screens/career.h"
#include "client/screens/connection.h"
#include "client/screens/errand.h"
#include "client/ui/browser.h"
#include "client/ui/ui.h"
#include "client/view/view.h"

typedef struct Shell Shell;
typedef struct Game Game;

// Only `name` and `frame` must be there.
typedef struct {
    const char *name;
    size_t state_size;
    bool overlay;       // the screen below shows through
    bool lingers;       // over a room, it stays when the next game begins
    bool needs_session; // it closes when the connection ends
    // Of a screen that has a Ui and Devices of its own, which it feeds from `event`.
    Ui *(*own_ui)(void *state);
    // Every frame, wherever it is in the stack, and also while the window is minimised.
    void (*update)(Shell *shell, void *state);
    // The highest screen that has one draws the world behind all above it. False keeps the last picture.
    bool (*world)(Shell *shell, void *state);
    // Draws at the window's resolution, and answers input. It returns at once after closing its screen.
    void (*frame)(Shell *shell, void *state);
    void (*event)(Shell *shell, void *state, const SDL_Event *event);
    void (*close)(Shell *shell, void *state);
} ScreenClass;

typedef struct {
    const ScreenClass *class;
    void *state;
    Focus focus;
    float age_seconds; // since it last came to the top
} Screen;

enum { MAX_SCREENS = 32 };

typedef struct {
    Screen screens[MAX_SCREENS];
    int depth;
    void *closed[2 * MAX_SCREENS]; // states that are freed when the frame ends
    int closed_count;
} Stack;

// The person at this computer.
typedef struct {
    Profile profile;
    PlayerCareer career;
    Settings settings, saved; // the second as this window last read or saved them
    bool unsavable, changed;  // the loop puts changed settings into effect
    const char *name_flag;    // --name, or NULL
    int32_t kept_character;   // chosen for a mode that keeps progress, or -1 for the one that the server has
    Ui *ui;                   // is told when saving fails
} User;

// The world's picture and sound.
typedef struct {
    View *view;
    Audio *audio;
    const Scene *heard; // set in each frame by whoever draws a world that has sound
    bool cut, shows_paths;
} Media;

struct Shell {
    Stack stack;
    Ui ui;
    User user;
    Media media;
    Connection connection;
    Errand errand;            // the last one begun
    Trial *trial;             // of the editor's last test play, or NULL; its screen owns it
    const char *first_server; // that the flags or the page named, or NULL
    const ServerFinder *finder;
    const Browser *browser;                              // or NULL
    void (*join)(Shell *shell, const JoinMessage *join); // how a menu starts a game
    Game *game;                                          // the state of the game's screen, while it is open
    ControlSource controls;                              // and what it plays by, with the Shell as context
    PathScratch *scratch;
    int64_t now_us;
    float seconds;          // the last frame's length
    bool keys_rested, quit; // the keys of play have been let go for a moment; the player has left
};

static inline Session *shell_session(const Shell *shell) {
    return shell->connection.session;
}

// Gives its zeroed state.
void *screen_push(Shell *shell, const ScreenClass *class);
void screen_pop(Shell *shell);
// Closes the screens above the one with that state, or that one too.
void screen_return_to(Shell *shell, const void *state);
void screen_close(Shell *shell, const void *state);
Screen *stack_top(Stack *stack);
// The highest screen that draws a world.
Screen *stack_world(Stack *stack);

const char *user_name(const User *user);
// Saves them, and has them put into effect.
void user_keep_settings(User *user);
// The one that the player has, or will have, in that mode.
int32_t character_chosen(const User *user, const Session *session, Mode mode);

// The world's picture is about to change altogether.
void media_cut(Media *media);
ViewOptions media_view_options(const Media *media, const Settings *settings);
