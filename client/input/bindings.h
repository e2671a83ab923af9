// What a player can do, and which keys and buttons do it. Bindings are plain data that the caller owns.
#pragma once

#include <SDL.h>

#include "shared/base/text.h"

#include "shared/sim/input.h"

enum { HOTBAR_SLOTS = 9 };

typedef enum {
    VERB_LEFT,
    VERB_RIGHT,
    VERB_UP,
    VERB_DOWN,
    VERB_JUMP,
    VERB_SLIDE,
    VERB_RESTART,
    VERB_FIRE,
    VERB_RUN,
    VERB_GRAB,
    VERB_DODGE,
    VERB_NEXT_WEAPON,
    VERB_PREVIOUS_WEAPON,
    VERB_WEAPON, // plus a slot of the hotbar
    VERB_USE_HEART = VERB_WEAPON + HOTBAR_SLOTS,
    VERB_CRAFT_AMMO,
    VERB_CRAFT_HEART,
    VERB_ABILITY,
    VERB_PING,
    VERB_MAP,
    VERB_PAUSE,
    VERB_SCORES,
    VERB_CHAT,
    VERB_NETWORK,
    VERB_PATHS,
    VERB_FULLSCREEN,
    VERB_COUNT
} Verb;

typedef enum {
    CONTROL_NONE,
    CONTROL_KEY,    // a scancode: a place on the keyboard, whatever its layout
    CONTROL_MOUSE,  // SDL_BUTTON_LEFT and so on
    CONTROL_WHEEL,  // 0 up, 1 down
    CONTROL_TOUCH,  // a Verb's place on a touch screen, or VERB_COUNT for a tap. It cannot be bound.
    CONTROL_BUTTON, // an SDL_GameControllerButton
    CONTROL_AXIS,   // twice an SDL_GameControllerAxis, plus 1 for its positive side
    CONTROL_KIND_COUNT
} ControlKind;

typedef struct {
    ControlKind kind;
    int code;
} Control;

// A verb's first slots are for the keyboard and the mouse, and the rest for a gamepad.
enum { DESK_SLOTS = 2, BINDING_SLOTS = 4 };

typedef struct {
    const char *name, *title;
    int32_t button; // the Button that it holds, or 0
    Control usual[BINDING_SLOTS];
} VerbClass;

extern const VerbClass VERBS[VERB_COUNT];

// A gamepad has too few buttons, so some verbs may share one with a lender, and have it wherever both are
// used.
static inline bool verb_borrows_from(Verb verb, Verb lender) {
    return (verb == VERB_ABILITY && lender == VERB_FIRE) || (verb == VERB_PING && lender == VERB_DODGE) ||
           (verb == VERB_MAP && lender == VERB_SCORES);
}

#define VERB_BIT(name) (UINT64_C(1) << VERB_##name)
// The four directions, and all from VERB_PAUSE on.
#define COMMON_VERBS \
    (VERB_BIT(LEFT) | VERB_BIT(RIGHT) | VERB_BIT(UP) | VERB_BIT(DOWN) | ~(VERB_BIT(PAUSE) - 1))

// What a mode makes of the verbs.
typedef struct {
    uint64_t verbs;                 // a bit for each that it uses, beside those with an action
    int32_t actions[VERB_COUNT];    // the Controls.action of a press
    const char *titles[VERB_COUNT]; // where a verb's own would not tell it from another
    bool aims;
    struct {
        int32_t steps, step_px; // with a mouse, VERB_PING's action counts on by the distance to the pointer
    } ping;
} ControlScheme;

static inline bool scheme_has(const ControlScheme *scheme, Verb verb) {
    return scheme->verbs >> verb & 1 || scheme->actions[verb] != ACTION_NONE;
}

// Whether some mode uses both. Verbs that never meet may share a control.
typedef bool VerbsMeet(Verb one, Verb other);

typedef struct {
    Control controls[VERB_COUNT][BINDING_SLOTS];
} Bindings;

Bindings bindings_usual(void);
// A verb that the control would clash with loses it, and if it has no other gets the slot's old control.
// Gives that verb, or VERB_COUNT.
Verb bindings_set(Bindings *bindings, Verb verb, int slot, Control control, VerbsMeet *meet);
// For a verb that saved bindings knew nothing of. Of its usual controls it keeps those that are free, and if
// that leaves a device without one, it takes a spare.
void bindings_adopt(Bindings *bindings, Verb verb, VerbsMeet *meet);
// Whether one control would do both verbs at once.
bool verbs_clash(Verb one, Verb other, Control control, VerbsMeet *meet);
bool bindings_has(const Bindings *bindings, Verb verb, Control control);
// The verb's first control on that kind of device; CONTROL_NONE without one.
Control bindings_first(const Bindings *bindings, Verb verb, bool pad);

static inline bool control_equal(Control a, Control b) {
    return a.kind == b.kind && a.code == b.code;
}

static inline bool control_on_pad(Control control) {
    return control.kind >= CONTROL_BUTTON;
}

// What is printed on it, in the keyboard's present layout; of two scripts, the Latin.
ShortText control_label(Control control);
// For files: "key 44". Reading checks the code's range.
ShortText control_to_text(Control control);
bool control_from_text(const char *text, Control *control);
