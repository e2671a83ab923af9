#include "client/input/bindings.h"

#include <stdio.h>

#include "client/input/keys.h"
#include "shared/base/memory.h"

// clang-format off
#define NONE {CONTROL_NONE, 0}
#define KEY(name) {CONTROL_KEY, SDL_SCANCODE_##name}
#define MOUSE(name) {CONTROL_MOUSE, SDL_BUTTON_##name}
#define WHEEL(down) {CONTROL_WHEEL, down}
#define PAD(name) {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_##name}
#define AXIS(name, positive) {CONTROL_AXIS, 2 * SDL_CONTROLLER_AXIS_##name + (positive)}

const VerbClass VERBS[VERB_COUNT] = {
    {"left", "Left", BUTTON_LEFT, {KEY(A), KEY(LEFT), AXIS(LEFTX, 0), PAD(DPAD_LEFT)}},
    {"right", "Right", BUTTON_RIGHT, {KEY(D), KEY(RIGHT), AXIS(LEFTX, 1), PAD(DPAD_RIGHT)}},
    {"up", "Up, climb", BUTTON_UP, {KEY(W), KEY(UP), AXIS(LEFTY, 0), PAD(DPAD_UP)}},
    {"down", "Down, duck", BUTTON_DOWN, {KEY(S), KEY(DOWN), AXIS(LEFTY, 1), PAD(DPAD_DOWN)}},
    {"jump", "Jump", BUTTON_JUMP, {KEY(SPACE), KEY(Z), PAD(A), PAD(B)}},
    {"slide", "Slide, dive", BUTTON_SLIDE, {KEY(LSHIFT), KEY(X), PAD(X), AXIS(TRIGGERRIGHT, 1)}},
    {"restart", "Restart", 0, {KEY(R), NONE, PAD(Y)}},
    {"fire", "Fire", BUTTON_FIRE, {MOUSE(LEFT), KEY(X), AXIS(TRIGGERRIGHT, 1), PAD(X)}},
    {"run", "Run", BUTTON_RUN, {KEY(LSHIFT), KEY(RSHIFT), AXIS(TRIGGERLEFT, 1)}},
    {"grab", "Cling", BUTTON_GRAB, {KEY(C), MOUSE(RIGHT), PAD(RIGHTSHOULDER), PAD(LEFTSHOULDER)}},
    {"dodge", "Dodge", BUTTON_JUMP, {KEY(SPACE), MOUSE(RIGHT), AXIS(TRIGGERLEFT, 1), PAD(A)}},
    {"next_weapon", "Next weapon", 0, {WHEEL(1), NONE, PAD(RIGHTSHOULDER)}},
    {"previous_weapon", "Previous weapon", 0, {WHEEL(0), NONE, PAD(LEFTSHOULDER)}},
    {"blade", "Blade", 0, {KEY(1)}},
    {"pistol", "Pistol", 0, {KEY(2)}},
    {"heavy", "Heavy pistol", 0, {KEY(3)}},
    {"shotgun", "Shotgun", 0, {KEY(4)}},
    {"blaster", "Arctium blaster", 0, {KEY(5)}},
    {"croissant", "Steel croissant", 0, {KEY(6)}},
    {"crossbow", "Crossbow", 0, {KEY(7)}},
    {"blowtorch", "Blowtorch", 0, {KEY(8)}},
    {"launcher", "Grenade launcher", 0, {KEY(9)}},
    {"use_heart", "Use a heart", 0, {KEY(Q), NONE, PAD(B)}},
    {"craft_ammo", "Craft ammunition", 0, {KEY(R), NONE, PAD(Y)}},
    {"craft_heart", "Craft a heart", 0, {KEY(F), NONE, PAD(RIGHTSTICK)}},
    {"ability", "Ability", 0, {KEY(E), NONE, PAD(X)}},
    {"ping", "Ping", 0, {KEY(G), MOUSE(MIDDLE), PAD(A)}},
    {"map", "Map", 0, {KEY(M), NONE, PAD(BACK)}},
    {"pause", "Menu", 0, {KEY(ESCAPE), KEY(P), PAD(START)}},
    {"scores", "Scoreboard", 0, {KEY(TAB), NONE, PAD(BACK)}},
    {"chat", "Chat", 0, {KEY(T), NONE, PAD(LEFTSTICK)}},
    {"network", "Network figures", 0, {KEY(F3)}},
    {"paths", "Enemies' paths", 0, {KEY(F4)}},
    {"fullscreen", "Fullscreen", 0, {KEY(F11)}},
};
// clang-format on

static const struct {
    const char *name;
    int codes;
} KINDS[CONTROL_KIND_COUNT] = {{"none", 1},
                               {"key", SDL_NUM_SCANCODES},
                               {"mouse", 32},
                               {"wheel", 2},
                               {"touch", 0},
                               {"button", SDL_CONTROLLER_BUTTON_MAX},
                               {"axis", 2 * SDL_CONTROLLER_AXIS_MAX}};

Bindings bindings_usual(void) {
    Bindings bindings;
    for (int verb = 0; verb < VERB_COUNT; verb++)
        memcpy(bindings.controls[verb], VERBS[verb].usual, sizeof VERBS[verb].usual);
    return bindings;
}

Control bindings_first(const Bindings *bindings, Verb verb, bool pad) {
    for (int slot = pad ? DESK_SLOTS : 0; slot < (pad ? BINDING_SLOTS : DESK_SLOTS); slot++)
        if (bindings->controls[verb][slot].kind != CONTROL_NONE) return bindings->controls[verb][slot];
    return (Control)NONE;
}

bool bindings_has(const Bindings *bindings, Verb verb, Control control) {
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        if (control_equal(bindings->controls[verb][slot], control)) return true;
    return false;
}

bool verbs_clash(Verb one, Verb other, Control control, VerbsMeet *meet) {
    bool lent = control_on_pad(control) && (verb_borrows_from(one, other) || verb_borrows_from(other, one));
    return !lent && meet(one, other);
}

static bool clashes(const Bindings *bindings, Verb verb, Control control, VerbsMeet *meet) {
    for (Verb other = 0; other < VERB_COUNT; other++)
        if (verbs_clash(other, verb, control, meet) && bindings_has(bindings, other, control)) return true;
    return false;
}

Verb bindings_set(Bindings *bindings, Verb verb, int slot, Control control, VerbsMeet *meet) {
    Control old = bindings->controls[verb][slot];
    bindings->controls[verb][slot] = control;
    Verb robbed = VERB_COUNT;
    for (Verb other = 0; other < VERB_COUNT && control.kind != CONTROL_NONE; other++) {
        for (int at = 0; at < BINDING_SLOTS && verbs_clash(other, verb, control, meet); at++) {
            Control *rival = &bindings->controls[other][at];
            if ((other == verb && at == slot) || !control_equal(*rival, control)) continue;
            *rival = (Control)NONE;
            bool bare = bindings_first(bindings, other, control_on_pad(control)).kind == CONTROL_NONE;
            if ((bare || other == verb) && !clashes(bindings, other, old, meet)) *rival = old;
            if (other != verb) robbed = other;
        }
    }
    return robbed;
}

// A button that the player gave to a lender was not given to be lent.
static bool is_free(const Bindings *bindings, Verb verb, Control control, VerbsMeet *meet) {
    for (Verb lender = 0; lender < VERB_COUNT; lender++)
        if (verb_borrows_from(verb, lender) && bindings_has(bindings, lender, control) &&
            memcmp(&bindings->controls[lender][DESK_SLOTS], &VERBS[lender].usual[DESK_SLOTS],
                   (BINDING_SLOTS - DESK_SLOTS) * sizeof(Control)) != 0)
            return false;
    return !clashes(bindings, verb, control, meet);
}

void bindings_adopt(Bindings *bindings, Verb verb, VerbsMeet *meet) {
    static const Control SPARES[] = {KEY(C),
                                     KEY(V),
                                     KEY(B),
                                     KEY(H),
                                     KEY(N),
                                     KEY(J),
                                     KEY(K),
                                     KEY(L),
                                     KEY(RSHIFT),
                                     PAD(RIGHTSHOULDER),
                                     PAD(LEFTSHOULDER),
                                     AXIS(TRIGGERLEFT, 1)};
    Control *slots = bindings->controls[verb];
    memset(slots, 0, sizeof bindings->controls[verb]);
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        if (is_free(bindings, verb, VERBS[verb].usual[slot], meet)) slots[slot] = VERBS[verb].usual[slot];
    for (int i = 0; i < COUNT_OF(SPARES); i++) {
        bool pad = control_on_pad(SPARES[i]);
        if (VERBS[verb].usual[pad ? DESK_SLOTS : 0].kind != CONTROL_NONE &&
            bindings_first(bindings, verb, pad).kind == CONTROL_NONE &&
            is_free(bindings, verb, SPARES[i], meet))
            slots[pad ? DESK_SLOTS : 0] = SPARES[i];
    }
}

static const char *key_label(SDL_Scancode scancode) {
    static const char *const SHORTER[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_LEFT] = "←",       [SDL_SCANCODE_RIGHT] = "→",    [SDL_SCANCODE_UP] = "↑",
        [SDL_SCANCODE_DOWN] = "↓",       [SDL_SCANCODE_ESCAPE] = "Esc", [SDL_SCANCODE_RETURN] = "Enter",
        [SDL_SCANCODE_LSHIFT] = "Shift", [SDL_SCANCODE_LCTRL] = "Ctrl"};
    if (SHORTER[scancode]) return SHORTER[scancode];
    bool letter = scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z;
    const char *name = SDL_GetKeyName(letter ? key_meaning_at(scancode) : SDL_GetKeyFromScancode(scancode));
    return name[0] ? name : SDL_GetScancodeName(scancode);
}

ShortText control_label(Control control) {
    static const char *const MOUSE_BUTTONS[32] = {NULL, "Left click", "Middle click", "Right click"};
    static const char *const BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
        "A",  "B",  "X",  "Y",     "Back",  "Guide", "Start", "L3",
        "R3", "LB", "RB", "Pad ↑", "Pad ↓", "Pad ←", "Pad →"};
    static const char *const AXES[2 * SDL_CONTROLLER_AXIS_MAX] = {"Stick ←", "Stick →", "Stick ↑", "Stick ↓",
                                                                  "Right ←", "Right →", "Right ↑", "Right ↓",
                                                                  "LT",      "LT",      "RT",      "RT"};
    const char *label = NULL;
    switch (control.kind) {
    case CONTROL_KEY: label = key_label((SDL_Scancode)control.code); break;
    case CONTROL_MOUSE: label = MOUSE_BUTTONS[control.code]; break;
    case CONTROL_WHEEL: label = control.code ? "Wheel ↓" : "Wheel ↑"; break;
    case CONTROL_TOUCH: label = control.code < VERB_COUNT ? VERBS[control.code].title : "Back"; break;
    case CONTROL_BUTTON: label = BUTTONS[control.code]; break;
    case CONTROL_AXIS: label = AXES[control.code]; break;
    default: label = "–"; break;
    }
    ShortText text = control_to_text(control);
    if (label && label[0]) TEXT_COPY(text.text, label);
    return text;
}

ShortText control_to_text(Control control) {
    ShortText text;
    snprintf(text.text, sizeof text.text, "%s %d", KINDS[control.kind].name, control.code);
    return text;
}

bool control_from_text(const char *text, Control *control) {
    for (ControlKind kind = 0; kind < CONTROL_KIND_COUNT; kind++) {
        size_t length = strlen(KINDS[kind].name);
        if (strncmp(text, KINDS[kind].name, length) != 0 || text[length] != ' ') continue;
        control->kind = kind;
        return text_to_int(text + length + 1, 0, KINDS[kind].codes - 1, &control->code);
    }
    return false;
}
