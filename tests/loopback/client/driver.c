#include "tests/loopback/client/driver.h"

#include "client/app/finder.h"
#include "shared/base/memory.h"

const char TINY_LEVEL[] = "-1,-1,-1,-1,-1,-1,-1,-1\n"
                          "-1,-1,-1,-1,-1,-1,-1,-1\n"
                          "-1,38,-1,34,34,-1,3,-1\n"
                          "29,29,29,29,29,29,29,29\n";

static const struct {
    SDL_Scancode key;
    SDL_GameControllerButton button;
} PRESSES[] = {
    [PRESS_CONFIRM] = {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
    [PRESS_BACK] = {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
    [PRESS_LEFT] = {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    [PRESS_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    [PRESS_UP] = {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    [PRESS_DOWN] = {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    [PRESS_RESTART] = {SDL_SCANCODE_R, SDL_CONTROLLER_BUTTON_Y},
    [PRESS_MENU] = {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START},
};

static SDL_Joystick *gamepad;

App *driver_start(AppDef def) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    def.finder = def.finder ? def.finder : &NATIVE_FINDER;
    def.mode = -1;
    def.width = SDL_max(def.width, CANVAS_WIDTH);
    def.height = SDL_max(def.height, CANVAS_HEIGHT);
    Error error;
    App *app = app_create(&def, &error);
    if (!app) fail_msg("%s", error.text);
    return app;
}

void driver_stop(App *app) {
    if (gamepad) SDL_JoystickClose(gamepad);
    gamepad = NULL;
    app_destroy(app);
    SDL_Quit();
}

void driver_plug_gamepad(App *app) {
    gamepad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(gamepad);
    AWAIT(app, SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(gamepad)));
}

static void set_down(Press press, bool down) {
    SDL_Scancode key = PRESSES[press].key;
    if (gamepad) {
        SDL_JoystickSetVirtualButton(gamepad, PRESSES[press].button, down);
        SDL_JoystickUpdate();
    } else {
        SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                           .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
    }
}

void driver_hold(App *app, Press press, bool down) {
    set_down(press, down);
    app_frame(app);
}

void driver_press(App *app, Press press) {
    set_down(press, true);
    set_down(press, false);
    for (int frame = 0; frame < 3; frame++) app_frame(app);
}

void driver_type(App *app, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    TEXT_COPY(event.text.text, text);
    SDL_PushEvent(&event);
    app_frame(app);
}

void write_text(const char *path, const char *text) {
    Error error;
    assert_true(os_make_folder(path_parent(path).text, &error));
    assert_true(os_write_file(path, text, strlen(text), FILE_ORDINARY, &error));
}

void await_screen(App *app, const char *name) {
    AWAIT(app, strcmp(stack_top(&app->shell.stack)->class->name, name) == 0 &&
                   stack_top(&app->shell.stack)->focus.placed);
    app_frame(app);
}

void await_play(App *app) {
    AWAIT(app, game_in_play(&app->shell));
}
