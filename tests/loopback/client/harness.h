// The real client against the rig's server, on the rig's clock, with all that it draws written down. Each
// app_frame() first runs the rig for a frame's time. Whatever the client asks for, be it solo play, a hosted
// game or a typed address, it reaches the rig's server: nothing is looked up, started or opened.
#pragma once

#include "client/screens/game/game.h"
#include "shared/games/modes.h"
#include "tests/loopback/client/driver.h"
#include "tests/loopback/rig.h"

// The rig's server must have started. Without a profile it gets a new one. The player is called Zoë.
App *harness_open(Rig *rig, AppDef def);
// 20 at first. Few frames make a long wait cheap.
void harness_set_rate(int frames_a_second);
void harness_run(App *app, double seconds);
int64_t harness_now_us(void);
// Saves most of a frame's time: SDL is given no sprites or fills to paint.
void harness_skip_pixels(void);
// Also prints what is on the screen.
void fail_waiting(const char *what);
// As AWAIT, but its limit is on the rig's clock.
#define PLAY_UNTIL(app, condition)                                       \
    for (int64_t since = harness_now_us(); !(condition); app_frame(app)) \
        if (harness_now_us() - since > 70000000) fail_waiting(#condition)

// How many of the last frame's lines of text, and names of sprites, hold this.
int shown(const char *text);
// The middle of the first of them, in the window.
SDL_Point place_of(const char *text);
// Lets the screen slide in, and clicks on the first line of text that holds this.
void click_on(App *app, const char *text);
// Each runs one frame.
void key_set(App *app, SDL_Scancode key, bool down);
void key_tap(App *app, SDL_Scancode key);
void click_at(App *app, SDL_Point at);

static inline bool on_top(App *app, const char *name) {
    return strcmp(stack_top(&app->shell.stack)->class->name, name) == 0;
}

static inline bool at_stage(const App *app, GameStage stage) {
    return app->shell.game && app->shell.game->view && app->shell.game->stage == stage;
}

// Guests called "<prefix> 1" and so on, who ask to join at once. It does not wait.
void join_crowd(Rig *rig, Guest **crowd, int count, const char *prefix, const JoinMessage *join);
// The caller frees the answer.
AnswerMessage *give_order(Guest *guest, const char *line, Bytes upload);
// A run to the right of so many cells, with its author's run. Gives its code.
ShortText publish_sprint(Guest *author, const char *title, int cells);
