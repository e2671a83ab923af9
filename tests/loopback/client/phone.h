// The harness's client on a phone's screen, worked through SDL's finger events. Places are in window pixels.
#pragma once

#include "tests/loopback/client/harness.h"

typedef struct {
    int width, height, density; // in points, and pixels to each
} Phone;

#define SMALL_PHONE ((Phone){667, 375, 2})

enum { LEFT_THUMB, RIGHT_THUMB, THIRD_FINGER };

App *phone_open(Rig *rig, Phone phone, AppDef def);
// Alone in a room of the rig's server, once the player can move, at 60 frames a second.
App *phone_play(Rig *rig, Phone phone, const char *level);

// These run no frame.
void finger_down(App *app, int finger, SDL_Point at);
void finger_to(App *app, int finger, SDL_Point at);
// By so many of the pad's dots, one at a time.
void finger_slide(App *app, int finger, int right_dots, int down_dots);
void finger_up(App *app, int finger);

// Down and up within one frame.
void tap_at(App *app, SDL_Point at);
// Lets the screen slide in, and taps the first line of text that holds this.
void tap_on(App *app, const char *text);
// The middle of the verb's button.
SDL_Point button_of(const App *app, Verb verb);
// A place for a thumb in the left half, or the right.
SDL_Point stick_place(const App *app, bool right);

static inline SDL_Point middle_of(SDL_Rect box) {
    return (SDL_Point){box.x + box.w / 2, box.y + box.h / 2};
}
