// Who gets a frame's input: layers, the focus and its moves.
#include <limits.h>

#include "client/input/keys.h"
#include "client/ui/ui.h"

// The field keeps what it shows, and the input method forgets it. A field that loses the focus would never
// hear of the composition's end, and would leave its keys to the input method for ever.
static void end_composition(Ui *ui) {
    if (!ui->composing) return;
    if (ui->composing->composing[0]) field_insert(ui->composing, ui->composing->composing);
    ui->composing->composing[0] = '\0';
    ui->composing = NULL;
    SDL_StopTextInput();
}

// A key's text is the event after it: "t" after the chat key, or "м" after Ctrl+V on a Russian layout.
static bool is_muted(Ui *ui, const SDL_Event *event) {
    bool muted = ui->mute && event->type == SDL_TEXTINPUT;
    ui->mute = event->type == SDL_KEYDOWN && (!ui->typing || key_has_ctrl(event->key.keysym));
    return muted;
}

bool ui_event(Ui *ui, const SDL_Event *event) {
    if (is_muted(ui, event)) return true;
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_FINGERDOWN) end_composition(ui);
    if (!ui->typing || !field_event(ui->typing, event)) return false;
    ui->composing = ui->typing->composing[0] ? ui->typing : NULL;
    ui->feedback = FEEDBACK_TYPE;
    return true;
}

void ui_begin(Ui *ui, float seconds) {
    const Canvas *canvas = ui->canvas;
    ui->screen = (SDL_Rect){0, 0, SDL_min(canvas->width, canvas->window_width / canvas->scale),
                            SDL_min(canvas->height, canvas->window_height / canvas->scale)};
    ui->origin = (SDL_Point){SDL_max(canvas->area.x, 0), SDL_max(canvas->area.y, 0)};
    ui_find_pointer(ui);
    ui->pad = (Pad){0};
    ui->seconds += seconds;
    ui->command = ui->devices->frame.menu;
    ui->clicked = ui->devices->frame.clicked;
    ui->typing = NULL;
    ui->live = false;
    ui->settling_frames = SDL_max(0, ui->settling_frames - 1);
}

static SDL_Point middle(SDL_Rect box) {
    return (SDL_Point){box.x + box.w / 2, box.y + box.h / 2};
}

// The space between two spans; 0 where they overlap.
static int apart(int a, int a_size, int b, int b_size) {
    return SDL_max(0, SDL_max(a - b - b_size, b - a - a_size) + 1);
}

// Lower is a better place to move to. Up and down keep to their column if they can, wrapping round it.
static int move_cost(SDL_Rect from, SDL_Rect to, MenuCommand way) {
    enum { ASIDE = 6, WRAP = 1 << 16 };
    bool level = way == MENU_LEFT || way == MENU_RIGHT;
    int aside = level ? apart(from.y, from.h, to.y, to.h) : apart(from.x, from.w, to.x, to.w);
    int skew = level ? abs(middle(to).y - middle(from).y) : abs(to.x - from.x) / 4;
    int ahead = way == MENU_LEFT    ? from.x - to.x - to.w
                : way == MENU_RIGHT ? to.x - from.x - from.w
                : way == MENU_UP    ? from.y - to.y - to.h
                                    : to.y - from.y - from.h;
    int cost = 8 * (ahead + ASIDE * aside) + skew;
    if (ahead >= 0) return !level && aside > 0 ? cost + 4 * WRAP : cost;
    return level || aside > 0 || to.y == from.y ? INT_MAX : cost + 2 * WRAP;
}

static int distance_cost(SDL_Rect from, SDL_Rect to) {
    return abs(middle(to).x - middle(from).x) + abs(middle(to).y - middle(from).y);
}

// With MENU_NONE, it finds the widget that has the focus, or the nearest if that one is gone.
static void move_focus(Ui *ui, MenuCommand way) {
    SDL_Rect from = ui->focus->box;
    int least = INT_MAX;
    for (int i = 0; i < ui->widget_count; i++) {
        int cost =
            way == MENU_NONE ? distance_cost(from, ui->widgets[i]) : move_cost(from, ui->widgets[i], way);
        if (cost >= least) continue;
        least = cost;
        ui->focus->box = ui->widgets[i];
    }
    if (way == MENU_NONE || SDL_RectEquals(&from, &ui->focus->box)) return;
    ui->feedback = FEEDBACK_MOVE;
    // Not for a held key's repeats, which on slow frames would keep its release waiting for ever.
    if (ui->devices->frame.pressed.kind != CONTROL_NONE) ui->settling_frames = 1;
}

static int focused_spot(const Ui *ui) {
    int index = ui->widget_count - 1;
    while (index >= 0 && !SDL_RectEquals(&ui->widgets[index], &ui->focus->box)) index--;
    return index;
}

static void close_layer(Ui *ui) {
    if (!ui->live || ui->widget_count == 0) return;
    if (!ui->focus->placed) ui->focus->box = ui->preferred.w > 0 ? ui->preferred : ui->widgets[0];
    ui->focus->placed = true;
    if (focused_spot(ui) < 0 && ui->focus->count == ui->widget_count)
        ui->focus->box = ui->widgets[ui->focus->index];
    move_focus(ui, MENU_NONE);
    if (ui->command >= MENU_LEFT && ui->command <= MENU_DOWN) move_focus(ui, ui->command);
    ui->focus->index = focused_spot(ui);
    ui->focus->count = ui->widget_count;
    ui->live = false;
}

void ui_layer(Ui *ui, Focus *focus, bool live) {
    close_layer(ui);
    ui->focus = focus;
    ui->live = live && (!ui->keyboard.field || focus == &ui->keyboard.focus);
    ui->widget_count = 0;
    ui->preferred = (SDL_Rect){0};
    ui->shift = (SDL_Point){0};
}

void ui_end(Ui *ui) {
    if (ui->keyboard.field) ui_screen_keyboard(ui);
    close_layer(ui);
    devices_set_pad(ui->devices, &ui->pad);
    ui->devices->typing = ui->typing;
    if (ui->composing != ui->typing) end_composition(ui);
}

void ui_interrupt(Ui *ui) {
    end_composition(ui);
    ui->settling_frames = 2; // one places the focus, and in the next a field finds that it has it
    ui->live = ui->clicked = ui->put_away = false;
    ui->pad = (Pad){0};
    ui->target_count = 0;
    ui->command = MENU_NONE;
    ui->typing = NULL;
    ui->keyboard = (ScreenKeyboard){0};
}

bool ui_take(Ui *ui, MenuCommand command) {
    if (!ui->live || ui->command != command) return false;
    ui->command = MENU_NONE;
    ui->feedback = command == MENU_BACK      ? FEEDBACK_BACK
                   : command == MENU_CONFIRM ? FEEDBACK_CONFIRM
                                             : FEEDBACK_MOVE;
    return true;
}

void ui_prefer(Ui *ui, SDL_Rect box) {
    ui->preferred = box;
}

static bool take_click(Ui *ui, SDL_Rect box) {
    if (!ui->live || !ui->clicked || !SDL_PointInRect(&ui->pointer, &box)) return false;
    ui->clicked = false;
    ui->feedback = FEEDBACK_CONFIRM;
    return true;
}

bool ui_clicked(Ui *ui, SDL_Rect box) {
    ui_target(ui, box);
    return take_click(ui, box);
}

Widget ui_widget(Ui *ui, SDL_Rect box) {
    if (!ui->live) return (Widget){0};
    if (ui->widget_count < UI_MAX_WIDGETS) ui->widgets[ui->widget_count++] = box;
    Focus *focus = ui->focus;
    const FrameInput *frame = &ui->devices->frame;
    focus->dragging &= ui->devices->down[CONTROL_MOUSE][SDL_BUTTON_LEFT] ||
                       (touch_finger(&ui->devices->touch, FINGER_POINTS) && !frame->landed);
    // A nudge of the mouse must not take the focus from a field that is being typed in.
    bool hovers = frame->pointer_moved && (!ui->devices->typing || ui->keyboard.field);
    bool pointed = (hovers || ui->clicked) && !focus->dragging && SDL_PointInRect(&ui->pointer, &box);
    pointed |= frame->landed && SDL_PointInRect(&ui->landed, &box);
    if (pointed && !SDL_RectEquals(&focus->box, &box)) {
        ui->focus_is_new = true;
        *focus = (Focus){.box = box, .placed = true};
        ui->feedback = FEEDBACK_MOVE;
    }
    bool focused = focus->placed && SDL_RectEquals(&focus->box, &box);
    ui_target(ui, box);
    return (Widget){focused, focused && (ui_take(ui, MENU_CONFIRM) || take_click(ui, box))};
}
