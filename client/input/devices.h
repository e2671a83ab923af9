// The keyboard, the mouse, fingers and every gamepad, turned into a tick's controls and a frame's menu
// command. The caller owns a Devices, which borrows the bindings.
#pragma once

#include "client/input/touch.h"

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD, DEVICE_TOUCH } Device;

// Menus have fixed keys, so that no binding can lock a player out of them.
typedef enum {
    MENU_NONE,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_UP,
    MENU_DOWN,
    MENU_CONFIRM,
    MENU_BACK,
    MENU_PREVIOUS_TAB,
    MENU_NEXT_TAB,
    MENU_ERASE,
    MENU_COUNT
} MenuCommand;

// What happened since devices_begin_frame().
typedef struct {
    MenuCommand menu;
    Control pressed; // the last control to go down
    uint64_t verbs;  // a bit for each that went down
    bool clicked, pointer_moved;
    bool landed, dragged; // a finger that points. It clicks when it lifts, unless it has strayed.
    int wheel;            // notches towards the player
} FrameInput;

typedef struct {
    const Bindings *bindings;
    const ControlScheme *scheme; // of the game on show, or NULL
    float dead_zone;             // of a stick, from 0 to 1
    bool typing;                 // letters and spaces are text, not menu commands

    FrameInput frame;
    Device last;       // what the player touched last
    Device aimer;      // what they aimed with last; the keyboard aims where it walks
    SDL_Point pointer; // as in SDL's mouse events
    SDL_Point landed;  // where the finger that points came down, in window pixels
    bool strayed;      // and whether it has left that place
    Touch touch;
    SDL_Point points; // the window's size, as in SDL's mouse events
    uint64_t touched; // the verbs that fingers hold

    bool down[CONTROL_KIND_COUNT][SDL_NUM_SCANCODES];
    float axes[SDL_CONTROLLER_AXIS_MAX];
    uint8_t taps[VERB_COUNT]; // presses that no tick has taken yet
    int32_t buttons, aim;     // of the last tick
    int32_t owed;             // buttons that drop_in_order() has put off to the next
    Control repeating;
    float repeat_seconds;
} Devices;

Devices devices_create(const Bindings *bindings);
void devices_begin_frame(Devices *devices, float seconds);
// Also opens and closes gamepads as they come and go.
void devices_event(Devices *devices, const SDL_Event *event);
// The window's size in its own pixels, and as in SDL's mouse events. No finger is heard before this.
void devices_fit_window(Devices *devices, SDL_Point window, SDL_Point points);
void devices_set_pad(Devices *devices, const Pad *pad);

bool devices_held(const Devices *devices, Verb verb);
static inline bool devices_pressed(const Devices *devices, Verb verb) {
    return devices->frame.verbs >> verb & 1;
}

// The next tick's controls. Every press reaches a tick, however short it was. `to_pointer` leads from the
// player to the mouse.
Controls devices_take_controls(Devices *devices, const ControlScheme *scheme, SDL_FPoint to_pointer);
// Forgets the presses that are waiting for a tick: they were meant for a menu.
void devices_drop_taps(Devices *devices);
// The frame's press has had its effect. It does nothing more, even while it stays down.
void devices_spend_press(Devices *devices);
