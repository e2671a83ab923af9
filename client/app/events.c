// Which of SDL's events a frame takes, and when SDL makes text of keys.
#include "client/app/app.h"

Ui *app_input_ui(App *app) {
    Screen *top = stack_top(&app->shell.stack);
    return top->class->own_ui ? top->class->own_ui(top->state) : &app->shell.ui;
}

// SDL makes no text of the keys that it reads while text input is off, and it reads all that are waiting at
// once. This is called as it reads each, so the letters behind a press that may open a field are kept.
int app_watch_event(void *context, SDL_Event *event) {
    bool key = event->type == SDL_KEYDOWN && !event->key.repeat;
    if (!key && event->type != SDL_MOUSEBUTTONDOWN) return 0;
    App *app = context;
    Control control = key ? (Control){CONTROL_KEY, (int)event->key.keysym.scancode}
                          : (Control){CONTROL_MOUSE, event->button.button};
    bool may_open =
        !game_in_play(&app->shell) || bindings_has(&app->shell.user.settings.bindings, VERB_CHAT, control);
    // Where text input brings up a keyboard on the screen, it waits for the field.
    if (may_open && !SDL_IsTextInputActive() && !SDL_HasScreenKeyboardSupport()) SDL_StartTextInput();
    return 0;
}

static bool keys_wait(void) {
    return SDL_HasEvent(SDL_KEYDOWN) || SDL_HasEvent(SDL_TEXTINPUT);
}

// A frame takes one command, and the events after it wait for the screen that it leads to.
static bool frame_is_full(App *app) {
    const Ui *ui = app_input_ui(app);
    const FrameInput *frame = &ui->devices->frame;
    if (game_in_play(&app->shell)) return frame->verbs & (VERB_BIT(PAUSE) | VERB_BIT(CHAT));
    if (ui != &app->shell.ui || ui->devices->typing) return frame->clicked || frame->menu != MENU_NONE;
    return frame->pressed.kind != CONTROL_NONE && frame->pressed.kind != CONTROL_WHEEL;
}

static bool waits_for_focus(App *app) {
    return app_input_ui(app)->settling_frames > 0 && !game_in_play(&app->shell) && keys_wait();
}

// What was drawn once and kept is drawn again, on every screen.
static void reset_pictures(App *app, const SDL_Event *event) {
    for (Screen *screen = app->shell.stack.screens; screen <= stack_top(&app->shell.stack); screen++)
        if (screen->class->event) screen->class->event(&app->shell, screen->state, event);
    fonts_forget(app->canvas->fonts);
    if (event->type != SDL_RENDER_DEVICE_RESET) return;
    sprites_forget(app->sprites);
    app->shell.quit |= !canvas_renew(app->canvas);
}

void app_take_events(App *app) {
    devices_begin_frame(&app->devices, app->shell.seconds);
    SDL_PumpEvents();
    SDL_Event event;
    while (!waits_for_focus(app) &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        app->shell.quit |= event.type == SDL_QUIT;
        if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) {
            reset_pictures(app, &event);
            continue;
        }
        if (!ui_event(&app->shell.ui, &event)) devices_event(&app->devices, &event);
        Screen *top = stack_top(&app->shell.stack);
        if (top->class->event) top->class->event(&app->shell, top->state, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
        if (frame_is_full(app)) break;
    }
}

// An input method would swallow the keys of play, so it is on only while a field has the focus, or may be
// about to. Stopping it throws away the text that is waiting.
void app_switch_text_input(App *app) {
    const Ui *ui = app_input_ui(app);
    if (ui->devices->typing) {
        if (!SDL_IsTextInputActive()) SDL_StartTextInput();
    } else if (SDL_IsTextInputActive() && (game_in_play(&app->shell) || ui->settling_frames == 0) &&
               !keys_wait()) {
        SDL_StopTextInput();
    }
}
