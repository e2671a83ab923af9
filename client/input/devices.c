#include "client/input/devices.h"

#include <math.h>

enum { MAX_TAPS = 2, POINTER_STIR_PX = 2 };

static const float USUAL_DEAD_ZONE = 0.3F, TRIGGER_POINT = 0.3F;
static const float LET_GO = 0.8F; // a share of the point of pressing, so that an axis does not chatter
static const float REPEAT_DELAY_SECONDS = 0.35F, REPEAT_SECONDS = 0.08F;

Devices devices_create(const Bindings *bindings) {
    return (Devices){.bindings = bindings, .dead_zone = USUAL_DEAD_ZONE};
}

static MenuCommand menu_key(SDL_Scancode scancode, bool typing) {
    static const MenuCommand ALWAYS[SDL_NUM_SCANCODES] = {[SDL_SCANCODE_UP] = MENU_UP,
                                                          [SDL_SCANCODE_DOWN] = MENU_DOWN,
                                                          [SDL_SCANCODE_RETURN] = MENU_CONFIRM,
                                                          [SDL_SCANCODE_KP_ENTER] = MENU_CONFIRM,
                                                          [SDL_SCANCODE_ESCAPE] = MENU_BACK,
                                                          [SDL_SCANCODE_PAGEUP] = MENU_PREVIOUS_TAB,
                                                          [SDL_SCANCODE_PAGEDOWN] = MENU_NEXT_TAB,
                                                          [SDL_SCANCODE_LEFT] = MENU_LEFT,
                                                          [SDL_SCANCODE_RIGHT] = MENU_RIGHT};
    static const MenuCommand UNLESS_TYPING[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_A] = MENU_LEFT,         [SDL_SCANCODE_D] = MENU_RIGHT,
        [SDL_SCANCODE_W] = MENU_UP,           [SDL_SCANCODE_S] = MENU_DOWN,
        [SDL_SCANCODE_SPACE] = MENU_CONFIRM,  [SDL_SCANCODE_E] = MENU_NEXT_TAB,
        [SDL_SCANCODE_Q] = MENU_PREVIOUS_TAB, [SDL_SCANCODE_DELETE] = MENU_ERASE};
    return ALWAYS[scancode] != MENU_NONE || typing ? ALWAYS[scancode] : UNLESS_TYPING[scancode];
}

static MenuCommand menu_command(const Devices *devices, Control control) {
    static const MenuCommand BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = MENU_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = MENU_RIGHT,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = MENU_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = MENU_DOWN,
        [SDL_CONTROLLER_BUTTON_A] = MENU_CONFIRM,
        [SDL_CONTROLLER_BUTTON_B] = MENU_BACK,
        [SDL_CONTROLLER_BUTTON_X] = MENU_ERASE,
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = MENU_PREVIOUS_TAB,
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = MENU_NEXT_TAB};
    static const MenuCommand AXES[2 * SDL_CONTROLLER_AXIS_MAX] = {MENU_LEFT, MENU_RIGHT, MENU_UP, MENU_DOWN};
    switch (control.kind) {
    case CONTROL_KEY: return menu_key((SDL_Scancode)control.code, devices->typing);
    case CONTROL_MOUSE: return control.code == SDL_BUTTON_RIGHT ? MENU_BACK : MENU_NONE;
    case CONTROL_BUTTON: return BUTTONS[control.code];
    case CONTROL_AXIS: return AXES[control.code];
    default: return MENU_NONE;
    }
}

void devices_begin_frame(Devices *devices, float seconds) {
    devices->frame = (FrameInput){0};
    devices->repeat_seconds -= seconds;
    if (devices->down[devices->repeating.kind][devices->repeating.code] && devices->repeat_seconds <= 0) {
        devices->frame.menu = menu_command(devices, devices->repeating);
        devices->repeat_seconds = REPEAT_SECONDS;
    }
}

// Whether a verb of the game on show has borrowed this control. A move never lends its only one.
static bool is_lent(const Devices *devices, Verb verb, Control control) {
    const Control *pad = &devices->bindings->controls[verb][DESK_SLOTS];
    if (devices->scheme == NULL || !control_on_pad(control)) return false;
    if (VERBS[verb].button != 0 && (pad[0].kind == CONTROL_NONE || pad[1].kind == CONTROL_NONE)) return false;
    for (Verb other = 0; other < VERB_COUNT; other++)
        if (verb_borrows_from(other, verb) && scheme_has(devices->scheme, other) &&
            bindings_has(devices->bindings, other, control))
            return true;
    return false;
}

bool devices_held(const Devices *devices, Verb verb) {
    if (devices->down[CONTROL_TOUCH][verb]) return true;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        Control control = devices->bindings->controls[verb][slot];
        if (devices->down[control.kind][control.code] && !is_lent(devices, verb, control)) return true;
    }
    return false;
}

// A phone's own keyboard sends keys too.
static Device device_of(const Devices *devices, Control control) {
    if (control.kind == CONTROL_KEY)
        return devices->typing && devices->last == DEVICE_TOUCH ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    return control.kind == CONTROL_TOUCH ? DEVICE_TOUCH : control_on_pad(control) ? DEVICE_PAD : DEVICE_MOUSE;
}

static void press(Devices *devices, Control control) {
    devices->frame.pressed = control;
    devices->last = device_of(devices, control);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        bool does_it = control_equal(control, (Control){CONTROL_TOUCH, (int)verb}) ||
                       bindings_has(devices->bindings, verb, control);
        if (!does_it || is_lent(devices, verb, control) || devices_held(devices, verb)) continue;
        devices->frame.verbs |= UINT64_C(1) << verb;
        if (devices->taps[verb] < MAX_TAPS) devices->taps[verb]++;
        if (verb == VERB_FIRE) devices->aimer = devices->last;
    }
    MenuCommand command = menu_command(devices, control);
    if (command != MENU_NONE) devices->frame.menu = command;
    devices->repeating = command >= MENU_LEFT && command <= MENU_DOWN ? control : (Control){0};
    devices->repeat_seconds = REPEAT_DELAY_SECONDS;
}

static void set_down(Devices *devices, ControlKind kind, int code, bool down) {
    if (down && !devices->down[kind][code]) press(devices, (Control){kind, code});
    devices->down[kind][code] = down;
}

static void weigh_axis(Devices *devices, int axis) {
    bool trigger = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    float across = trigger ? 0 : fabsf(devices->axes[axis ^ 1]);
    for (int positive = 0; positive < 2; positive++) {
        float along = positive ? devices->axes[axis] : -devices->axes[axis];
        float ease = devices->down[CONTROL_AXIS][2 * axis + positive] ? LET_GO : 1;
        bool pushed = hypotf(along, across) > ease * (trigger ? TRIGGER_POINT : devices->dead_zone);
        set_down(devices, CONTROL_AXIS, 2 * axis + positive,
                 pushed && along > ease * STICK_DIAGONAL * across);
    }
}

static SDL_FPoint right_stick(const Devices *devices) {
    SDL_FPoint stick = {devices->axes[SDL_CONTROLLER_AXIS_RIGHTX], devices->axes[SDL_CONTROLLER_AXIS_RIGHTY]};
    return hypotf(stick.x, stick.y) > devices->dead_zone ? stick : (SDL_FPoint){0};
}

static void move_axis(Devices *devices, int axis, float value) {
    devices->axes[axis] = value;
    weigh_axis(devices, axis);
    weigh_axis(devices, axis ^ 1);
    if (devices->frame.pressed.kind == CONTROL_AXIS && axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        devices->aimer = DEVICE_PAD;
}

static void unplug(Devices *devices, SDL_JoystickID id) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    SDL_zeroa(devices->down[CONTROL_BUTTON]);
    SDL_zeroa(devices->down[CONTROL_AXIS]);
    SDL_zeroa(devices->axes);
}

static void mouse_event(Devices *devices, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION) {
        devices->pointer = (SDL_Point){event->motion.x, event->motion.y};
        if (abs(event->motion.xrel) + abs(event->motion.yrel) >= POINTER_STIR_PX)
            devices->last = devices->aimer = DEVICE_MOUSE;
        devices->frame.pointer_moved = devices->last == DEVICE_MOUSE;
    } else if (event->type == SDL_MOUSEWHEEL) {
        devices->frame.wheel -= event->wheel.y;
        if (event->wheel.y != 0) press(devices, (Control){CONTROL_WHEEL, event->wheel.y < 0});
    } else if (event->button.button < 32) {
        devices->pointer = (SDL_Point){event->button.x, event->button.y};
        devices->frame.clicked |=
            event->button.state == SDL_PRESSED && event->button.button == SDL_BUTTON_LEFT;
        set_down(devices, CONTROL_MOUSE, event->button.button, event->button.state == SDL_PRESSED);
    }
}

static void follow_fingers(Devices *devices) {
    uint64_t held = touch_held(&devices->touch), changed = held ^ devices->touched;
    devices->touched = held;
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        if (changed >> verb & 1) set_down(devices, CONTROL_TOUCH, (int)verb, held >> verb & 1);
}

static void hear_fingers(Devices *devices, const SDL_Event *event) {
    const Touch *touch = &devices->touch;
    TouchNews news = touch_event(&devices->touch, event);
    if (news.touched) devices->last = devices->aimer = DEVICE_TOUCH;
    follow_fingers(devices);
    if (news.fired) press(devices, (Control){CONTROL_TOUCH, VERB_FIRE});
    if (!news.points) return;
    if (news.touched) devices->landed = (SDL_Point){(int)news.pointer.x, (int)news.pointer.y};
    devices->pointer = (SDL_Point){(int)news.pointer.x * devices->points.x / touch->window.x,
                                   (int)news.pointer.y * devices->points.y / touch->window.y};
    devices->strayed = news.strayed;
    devices->frame.landed |= news.touched;
    devices->frame.dragged |= news.strayed;
    if (event->type != SDL_FINGERUP || news.strayed) return;
    devices->frame.clicked = true;
    press(devices, (Control){CONTROL_TOUCH, VERB_COUNT});
}

void devices_fit_window(Devices *devices, SDL_Point window, SDL_Point points) {
    devices->points = points;
    touch_fit(&devices->touch, window, (float)window.y / (float)SDL_max(1, points.y));
    follow_fingers(devices);
}

void devices_set_pad(Devices *devices, const Pad *pad) {
    touch_set_pad(&devices->touch, pad);
    follow_fingers(devices);
}

void devices_event(Devices *devices, const SDL_Event *event) {
    hear_fingers(devices, event);
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat)
            set_down(devices, CONTROL_KEY, (int)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: mouse_event(devices, event); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX)
            set_down(devices, CONTROL_BUTTON, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (event->caxis.axis < SDL_CONTROLLER_AXIS_MAX)
            move_axis(devices, event->caxis.axis, (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
        break;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(devices, event->cdevice.which); break;
    default: break;
    }
}

// A second press must be seen as one, so a button that was down in the last tick comes up for a tick first.
static bool take_button(Devices *devices, Verb verb) {
    if (devices->taps[verb] == 0) return devices_held(devices, verb);
    if (devices->buttons & VERBS[verb].button) return false;
    devices->taps[verb]--;
    return true;
}

static SDL_FPoint aim_direction(const Devices *devices, int32_t buttons, SDL_FPoint to_pointer) {
    if (devices->aimer == DEVICE_MOUSE) return to_pointer;
    // The tick in which the thumb lifts still has its aim, for a weapon that fires as it is let go.
    if (devices->aimer == DEVICE_TOUCH && (buttons | devices->buttons) & BUTTON_FIRE)
        return devices->touch.aim;
    SDL_FPoint stick = right_stick(devices);
    if (stick.x != 0 || stick.y != 0) return stick;
    // Without a stick to aim with, holding fire keeps the aim, so that one can shoot while backing away.
    if (buttons & devices->buttons & BUTTON_FIRE) return stick;
    return (SDL_FPoint){(float)(!!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT)),
                        (float)(!!(buttons & BUTTON_DOWN) - !!(buttons & BUTTON_UP))};
}

static int32_t ping_steps(const ControlScheme *scheme, SDL_FPoint to_pointer) {
    float steps = hypotf(to_pointer.x, to_pointer.y) / (float)scheme->ping.step_px;
    return int_clamp((int32_t)lroundf(steps), 1, scheme->ping.steps - 1);
}

Controls devices_take_controls(Devices *devices, const ControlScheme *scheme, SDL_FPoint to_pointer) {
    Controls controls = {0};
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        const VerbClass *class = &VERBS[verb];
        if (!scheme_has(scheme, verb)) {
            devices->taps[verb] = 0;
        } else if (class->button != 0) {
            controls.buttons |= take_button(devices, verb) ? class->button : 0;
        } else if (devices->taps[verb] > 0 && controls.action == ACTION_NONE) {
            devices->taps[verb]--;
            controls.action = scheme->actions[verb];
            if (verb == VERB_PING && devices->aimer == DEVICE_MOUSE)
                controls.action += ping_steps(scheme, to_pointer);
        }
    }
    if (scheme->aims) {
        SDL_FPoint way = aim_direction(devices, controls.buttons, to_pointer);
        if (way.x != 0 || way.y != 0)
            devices->aim =
                (int32_t)lroundf(atan2f(way.y, way.x) / (2 * (float)M_PI) * ANGLE_TURN) & (ANGLE_TURN - 1);
        controls.aim = devices->aim;
    }
    devices->buttons = controls.buttons;
    return controls;
}

void devices_drop_taps(Devices *devices) {
    SDL_zeroa(devices->taps);
    devices->buttons = devices->owed = 0;
}

void devices_spend_press(Devices *devices) {
    devices->down[devices->frame.pressed.kind][devices->frame.pressed.code] &=
        devices->frame.pressed.kind == CONTROL_AXIS;
    devices->frame = (FrameInput){0};
    touch_spend_pointer(&devices->touch);
    devices_drop_taps(devices);
}
