// Fingers on the screen. Each works a stick or buttons of the pad on show, or else points at the menus.
// Places are in window pixels. Lengths that end in _dots are in the pad's own pixels, which are about a
// quarter of a millimetre on any screen. It is plain data, and starts as {0}.
#pragma once

#include "client/input/bindings.h"

enum { MAX_FINGERS = 10, PAD_MAX_ZONES = 24, AIM_REACH_DOTS = 20 };
static const float STICK_DIAGONAL = 0.4142F; // tan 22.5°, which cuts a stick's circle into eight equal parts

typedef enum {
    ZONE_BIG, // a thumb rolls from one to the next, and between two holds both
    ZONE_PLAIN,
    ZONE_SMALL,
    ZONE_OF_HUD, // a rectangle that the HUD draws
} ZoneShape;

typedef struct {
    Verb verb;
    const char *label;
    ZoneShape shape;
    SDL_Rect box;
} Zone;

// It is wherever the thumb lands, and is dragged along by a thumb that goes past its reach.
typedef struct {
    int reach_dots;     // 0 for no stick
    bool round;         // eight equal ways; otherwise Up and Down take a longer push than Left and Right
    uint64_t rim_verbs; // held at the end of its reach
} Stick;

typedef struct {
    Stick stick;   // in the left half of the window
    bool aims;     // a second one, in the right half, aims and fires
    bool mirrored; // the halves change places
    int count;
    Zone zones[PAD_MAX_ZONES];
} Pad;

typedef enum {
    FINGER_UP,
    FINGER_IDLE,
    FINGER_POINTS,
    FINGER_MOVES,
    FINGER_AIMS,
    FINGER_PRESSES,
    FINGER_ROLLS
} FingerRole;

typedef struct {
    SDL_TouchID device;
    SDL_FingerID id;
    FingerRole role;
    SDL_FPoint landed, at;
    SDL_FPoint push_dots; // from its stick's middle
    bool strayed;         // too far for a tap
    uint64_t verbs;
} Finger;

typedef struct {
    SDL_Point window;
    int dot; // window pixels to each of the pad's
    Pad pad;
    Finger fingers[MAX_FINGERS];
    SDL_FPoint aim; // as the aiming stick was last pushed; 0, 0 after a tap on it
} Touch;

// What an event did, beside changing touch_held().
typedef struct {
    bool touched;         // a finger came down
    bool fired;           // by a tap on the aiming stick
    bool points, strayed; // the event's finger
    SDL_FPoint pointer;   // where it is, or where it landed until it strays
} TouchNews;

// Also lifts every finger when the window loses the focus, since no more will be heard of them.
TouchNews touch_event(Touch *touch, const SDL_Event *event);
// `density` is window pixels to each of the system's points.
void touch_fit(Touch *touch, SDL_Point window, float density);
// An empty pad lets go of all that was held on the last.
void touch_set_pad(Touch *touch, const Pad *pad);
// A finger that is pointing will tap nothing.
void touch_spend_pointer(Touch *touch);

// A bit for each verb.
uint64_t touch_held(const Touch *touch);
// Or NULL.
const Finger *touch_finger(const Touch *touch, FingerRole role);
// Whether a stick or a button does it.
bool pad_has(const Pad *pad, Verb verb);
