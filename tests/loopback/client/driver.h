// The real client under SDL's dummy drivers, worked through SDL's own events by a keyboard or a virtual
// gamepad.
#pragma once

#include "client/app/app.h"
#include "tests/support/support.h"

// Five steps over two loaves to the flag, in the format of Where's My Bread.
extern const char TINY_LEVEL[];

typedef enum {
    PRESS_CONFIRM,
    PRESS_BACK,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_RESTART,
    PRESS_MENU
} Press;

App *driver_start(AppDef def);
void driver_stop(App *app);
// From now on presses come from a gamepad, which is plugged in while the game runs.
void driver_plug_gamepad(App *app);

void driver_hold(App *app, Press press, bool down);
void driver_press(App *app, Press press);
void driver_type(App *app, const char *text);
void write_text(const char *path, const char *text);

// Runs frames until the condition holds. The limit is far off, for a loaded machine.
#define AWAIT(app, condition)                                       \
    for (int64_t since = os_now_us(); !(condition); app_frame(app)) \
        if (os_now_us() - since > 60000000)                         \
    fail_msg("still on \"%s\", waiting for %s", stack_top(&(app)->shell.stack)->class->name, #condition)

// Until that screen is on top, and has settled.
void await_screen(App *app, const char *name);
// Until the player's keys move them.
void await_play(App *app);
