// The mouse, keys and gamepad in the viewport. Events come one by one, so that no part of a stroke is lost.
#include "client/editor/state.h"

#include "client/input/keys.h"

enum { STRIDE_TILES = 5, PAN_PX_A_SECOND = 360, WHEEL_PAN_PX = 32 };

static void follow_pointer(Editor *editor) {
    if (editor_points_at_viewport(editor) || editor->tools.stroke != STROKE_NONE)
        tools_move(&editor->tools, editor->draft,
                   viewport_cell_at(&editor->viewport, editor_pointer(editor)));
}

static void step_cursor(Editor *editor, int32_t dx, int32_t dy) {
    const Level *level = editor->draft->level;
    if (selecting_has_area(editor) && !editor->tools.area.is_pasting && editor->tools.stroke == STROKE_NONE) {
        selecting_nudge(editor, (Cell){dx, dy});
        return;
    }
    Cell to = {int_clamp(editor->tools.cursor.x + dx, 0, level->width - 1),
               int_clamp(editor->tools.cursor.y + dy, 0, level->height - 1)};
    tools_move(&editor->tools, editor->draft, to);
    viewport_reveal(&editor->viewport, to);
}

static void press_or_release(Editor *editor, bool down, bool erasing) {
    if (down)
        tools_press(&editor->tools, editor->draft, erasing);
    else
        tools_release(&editor->tools, editor->draft);
}

static void on_mouse_button(Editor *editor, const SDL_MouseButtonEvent *button) {
    bool down = button->state == SDL_PRESSED;
    if (down) editor->in_panels = false;
    if (down && !editor_points_at_viewport(editor)) return;
    follow_pointer(editor);
    if (button->button == SDL_BUTTON_MIDDLE)
        editor->panning = down;
    else if (button->button == SDL_BUTTON_LEFT || button->button == SDL_BUTTON_RIGHT)
        press_or_release(editor, down, button->button == SDL_BUTTON_RIGHT);
}

static void on_motion(Editor *editor, const SDL_MouseMotionEvent *motion) {
    SDL_Point moved = canvas_from_pointer(editor->ui.canvas, motion->xrel, motion->yrel);
    editor->panning &= (motion->state & SDL_BUTTON_MMASK) != 0;
    if (editor->panning) viewport_pan(&editor->viewport, (float)-moved.x, (float)-moved.y);
    follow_pointer(editor);
}

static void on_wheel(Editor *editor, const SDL_MouseWheelEvent *wheel) {
    if (!editor_points_at_viewport(editor)) return;
    bool sideways = (SDL_GetModState() & KMOD_SHIFT) != 0;
    int along = wheel->x - (sideways ? wheel->y : 0);
    viewport_pan(&editor->viewport, (float)(along * WHEEL_PAN_PX * editor->ui.canvas->scale), 0);
    if (!sideways) viewport_zoom_by(&editor->viewport, int_sign(wheel->y), editor_pointer(editor));
    follow_pointer(editor);
}

// The chord in the table that a key stands for, as some have second spellings.
static SDL_Keysym usual_spelling(SDL_Keysym key) {
    bool ctrl = key_has_ctrl(key), shift = (key.mod & KMOD_SHIFT) != 0;
    key.sym = key_meaning(key);
    // SDL names AZERTY's top row by the digits that it has with Shift.
    if (key.sym == SDLK_6 && key_meaning_at(SDL_SCANCODE_Q) == SDLK_a) key.sym = SDLK_MINUS;
    if (key.sym == SDLK_EQUALS || key.sym == SDLK_PLUS || key.sym == SDLK_KP_PLUS)
        return (SDL_Keysym){.sym = SDLK_PLUS};
    if (key.sym == SDLK_KP_MINUS) return (SDL_Keysym){.sym = SDLK_MINUS};
    if (key.sym == SDLK_z && ctrl && shift) return (SDL_Keysym){.sym = SDLK_y, .mod = KMOD_CTRL};
    return (SDL_Keysym){.sym = key.sym, .mod = (Uint16)((ctrl ? KMOD_CTRL : 0) | (shift ? KMOD_SHIFT : 0))};
}

// Escape undoes the innermost state before it opens the menu.
static void back_out(Editor *editor) {
    if (editor->solver == NULL && tools_deselect(&editor->tools, editor->draft)) return;
    if (editor->solver != NULL || editor->route.ticks > 0)
        editor_stop_solver(editor);
    else
        command_run(editor, COMMAND_MENU);
}

static void on_viewport_key(Editor *editor, const SDL_KeyboardEvent *event) {
    SDL_Keycode key = event->keysym.sym;
    bool down = event->state == SDL_PRESSED, erases = key == SDLK_DELETE || key == SDLK_BACKSPACE;
    bool shift = (event->keysym.mod & KMOD_SHIFT) != 0;
    int32_t stride = shift ? STRIDE_TILES : 1;
    int32_t dx = (key == SDLK_RIGHT) - (key == SDLK_LEFT), dy = (key == SDLK_DOWN) - (key == SDLK_UP);
    if (down && (dx != 0 || dy != 0) && key_has_ctrl(event->keysym))
        growth_step(editor,
                    dx < 0   ? SIDE_LEFT
                    : dx > 0 ? SIDE_RIGHT
                    : dy < 0 ? SIDE_TOP
                             : SIDE_BOTTOM,
                    shift ? -1 : 1);
    else if (down && (dx != 0 || dy != 0))
        step_cursor(editor, dx * stride, dy * stride);
    if (event->repeat) return;
    if (down && key == SDLK_ESCAPE)
        back_out(editor);
    else if (down && erases &&
             (selecting_has_area(editor) || tools_selected(&editor->tools, editor->draft) != NULL))
        command_run(editor, COMMAND_REMOVE);
    else if (erases || key == SDLK_SPACE || key == SDLK_RETURN)
        press_or_release(editor, down, erases);
}

static void toggle_panels(Editor *editor) {
    tools_release(&editor->tools, editor->draft);
    editor->in_panels = !editor->in_panels;
    editor->panel_focus.placed = false;
}

static void on_key(Editor *editor, const SDL_KeyboardEvent *event) {
    if (!editor->in_panels) on_viewport_key(editor, event);
    if (event->state != SDL_PRESSED || event->keysym.sym == SDLK_ESCAPE || key_has_alt(event->keysym)) return;
    if (event->keysym.sym == SDLK_TAB && !event->repeat) toggle_panels(editor);
    int32_t digit = (int32_t)event->keysym.scancode - SDL_SCANCODE_1;
    if (digit >= 0 && digit < SHEET_COUNT) palette_open_tab(editor, (SheetKind)digit);
    SDL_Keysym key = usual_spelling(event->keysym);
    if (key.mod & KMOD_CTRL) devices_spend_press(&editor->devices); // Ctrl+S is no pan, and no step down
    for (EditorCommand command = 0; command < COMMAND_COUNT; command++)
        if (key.sym != SDLK_UNKNOWN && COMMANDS[command].key == key.sym &&
            COMMANDS[command].modifiers == key.mod && (!event->repeat || command < COMMAND_SELECT_ALL))
            command_run(editor, command);
}

static void on_pad_button(Editor *editor, const SDL_ControllerButtonEvent *event) {
    static const struct {
        SDL_GameControllerButton button;
        EditorCommand command;
    } BUTTONS[] = {{SDL_CONTROLLER_BUTTON_B, COMMAND_UNDO},
                   {SDL_CONTROLLER_BUTTON_RIGHTSTICK, COMMAND_REDO},
                   {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, COMMAND_PREVIOUS_BRUSH},
                   {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, COMMAND_NEXT_BRUSH},
                   {SDL_CONTROLLER_BUTTON_BACK, COMMAND_PLAY_HERE},
                   {SDL_CONTROLLER_BUTTON_START, COMMAND_MENU}};
    bool down = event->state == SDL_PRESSED;
    if (down && event->button == SDL_CONTROLLER_BUTTON_Y) toggle_panels(editor);
    if (editor->in_panels) return;
    if (event->button == SDL_CONTROLLER_BUTTON_A || event->button == SDL_CONTROLLER_BUTTON_X)
        press_or_release(editor, down, event->button == SDL_CONTROLLER_BUTTON_X);
    for (int32_t i = 0; down && i < COUNT_OF(BUTTONS); i++)
        if (BUTTONS[i].button == event->button) command_run(editor, BUTTONS[i].command);
}

void input_event(Editor *editor, const SDL_Event *event) {
    if (editor->viewport.area.w == 0) return; // nothing has been shown yet
    switch (event->type) {
    case SDL_MOUSEMOTION: on_motion(editor, &event->motion); break;
    case SDL_MOUSEWHEEL: on_wheel(editor, &event->wheel); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: on_mouse_button(editor, &event->button); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
    case SDL_WINDOWEVENT: fingers_event(editor, event); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: on_key(editor, &event->key); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: on_pad_button(editor, &event->cbutton); break;
    default: break;
    }
}

// The key in that letter's place on a US keyboard. A layout with a tool's letter in one of those four places,
// as Dvorak and Colemak have, pans by its own letters.
static SDL_Scancode pan_key(SDL_Keycode letter) {
    static const SDL_Scancode PLACES[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        SDL_Keycode there = key_meaning_at(PLACES[i]);
        for (EditorCommand command = 0; command < COMMAND_COUNT; command++)
            if (there != SDLK_UNKNOWN && COMMANDS[command].key == there &&
                COMMANDS[command].modifiers == KMOD_NONE)
                return SDL_GetScancodeFromKey(letter);
    }
    return (SDL_Scancode)(SDL_SCANCODE_A + letter - SDLK_a);
}

static float pan_along(const Devices *devices, SDL_Keycode back, SDL_Keycode forth,
                       SDL_GameControllerAxis axis) {
    const bool *keys = devices->down[CONTROL_KEY];
    if (SDL_fabsf(devices->axes[axis]) > devices->dead_zone) return devices->axes[axis];
    return (float)(keys[pan_key(forth)] - keys[pan_key(back)]);
}

void input_frame(Editor *editor, float seconds) {
    const Devices *devices = &editor->devices;
    if (editor->in_panels) return;
    float pace = PAN_PX_A_SECOND * (float)editor->ui.canvas->scale * seconds;
    float dx = pan_along(devices, SDLK_a, SDLK_d, SDL_CONTROLLER_AXIS_RIGHTX);
    float dy = pan_along(devices, SDLK_w, SDLK_s, SDL_CONTROLLER_AXIS_RIGHTY);
    if (dx != 0 || dy != 0) {
        // The cursor keeps its place in the window.
        SDL_Point corner = {editor->viewport.area.x, editor->viewport.area.y};
        Cell before = viewport_cell_at(&editor->viewport, corner), cursor = editor->tools.cursor;
        viewport_pan(&editor->viewport, dx * pace, dy * pace);
        viewport_keep_near(&editor->viewport, editor->draft->level);
        Cell after = viewport_cell_at(&editor->viewport, corner);
        tools_move(&editor->tools, editor->draft,
                   (Cell){cursor.x + after.x - before.x, cursor.y + after.y - before.y});
    }
    if (devices->last != DEVICE_PAD) return;
    MenuCommand way = devices->frame.menu;
    if (way >= MENU_LEFT && way <= MENU_DOWN)
        step_cursor(editor, (way == MENU_RIGHT) - (way == MENU_LEFT), (way == MENU_DOWN) - (way == MENU_UP));
    Control pressed = devices->frame.pressed;
    if (pressed.kind == CONTROL_AXIS && pressed.code / 2 >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        command_run(editor,
                    pressed.code / 2 == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? COMMAND_ZOOM_OUT : COMMAND_ZOOM_IN);
}
