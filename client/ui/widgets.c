#include "client/ui/ui.h"
#include "shared/base/fixed.h"

enum { SLIDER_STEP = 5, SCROLLBAR_WIDTH = 7 };

static ButtonLook look_of(Widget widget) {
    return widget.focused ? BUTTON_FOCUSED : BUTTON_AT_REST;
}

bool ui_button_if(Ui *ui, SDL_Rect box, const char *label, bool enabled) {
    Widget widget = ui_widget(ui, box);
    if (!enabled && widget.focused) ui_round(ui, box_inset(box, -1, -1), COLOUR_BRASS);
    paint_button(ui->canvas, ui_to_window(ui, box), enabled ? look_of(widget) : BUTTON_DISABLED, label);
    if (widget.pressed && !enabled) ui->feedback = FEEDBACK_DENIED;
    return widget.pressed && enabled;
}

bool ui_button(Ui *ui, SDL_Rect box, const char *label) {
    return ui_button_if(ui, box, label, true);
}

// Draws a setting's row with its label, and leaves in `box` the place for its value.
static Widget labelled_row(Ui *ui, SDL_Rect *box, const char *label) {
    Widget widget = ui_widget(ui, *box);
    paint_button(ui->canvas, ui_to_window(ui, *box), look_of(widget), "");
    *box = box_inset(*box, 7, 0);
    box->h--;
    if (label[0])
        ui_text(ui, cut_left(box, box->w / 2), STYLE(BODY, colour_of_label(look_of(widget)), LEFT), label);
    return widget;
}

static int take_step(Ui *ui, Widget widget) {
    return !widget.focused ? 0 : ui_take(ui, MENU_RIGHT) ? 1 : -ui_take(ui, MENU_LEFT);
}

bool ui_toggle(Ui *ui, SDL_Rect box, const char *label, bool *on) {
    Widget widget = labelled_row(ui, &box, label);
    *on ^= widget.pressed;
    SDL_Rect track = box_centred(cut_right(&box, 20), 20, 10);
    ui_round(ui, track, COLOUR_INK);
    ui_fill(ui, box_inset(track, 1, 1), *on ? COLOUR_GREEN : COLOUR_WELL);
    ui_round(ui, (SDL_Rect){track.x + (*on ? 11 : 1), track.y + 1, 8, 8}, *on ? COLOUR_CREAM : COLOUR_FAINT);
    cut_right(&box, GAP);
    ui_text(ui, box, STYLE(BODY, colour_of_label(look_of(widget)), RIGHT), *on ? "On" : "Off");
    return widget.pressed;
}

bool ui_slider(Ui *ui, SDL_Rect box, const char *label, int *percent) {
    int before = *percent;
    Widget widget = labelled_row(ui, &box, label);
    SDL_Rect figure = cut_right(&box, 22), track = box_centred(box, box.w, 6);
    ui->focus->dragging |= ui_grabbed(ui, widget, (SDL_Rect){track.x - GAP, 0, ui->screen.w, ui->screen.h});
    if (widget.focused && ui->focus->dragging)
        *percent = ((ui->pointer.x - track.x) * 100 / track.w + SLIDER_STEP / 2) / SLIDER_STEP * SLIDER_STEP;
    *percent = int_clamp(*percent + take_step(ui, widget) * SLIDER_STEP, 0, 100);
    ui_meter(ui, track, (float)*percent / 100, widget.focused ? COLOUR_RED : COLOUR_BRASS);
    SDL_Rect knob = {track.x + (track.w - 6) * *percent / 100, track.y - 2, 6, 10};
    ui_round(ui, knob, COLOUR_INK);
    ui_fill(ui, box_inset(knob, 1, 1), COLOUR_CREAM);
    ui_textf(ui, figure, STYLE(BODY, colour_of_label(look_of(widget)), RIGHT), "%d", *percent);
    return *percent != before;
}

bool ui_choice(Ui *ui, SDL_Rect box, const char *label, const char *shown, int *value, int count) {
    Widget widget = labelled_row(ui, &box, label);
    SDL_Color colour = colour_of_label(look_of(widget));
    SDL_Rect back = cut_left(&box, 10);
    ui_text(ui, back, STYLE(BODY, colour, LEFT), "◀");
    ui_text(ui, cut_right(&box, 10), STYLE(BODY, colour, RIGHT), "▶");
    ui_text(ui, box, STYLE(BODY, colour, CENTRE), shown);
    bool backwards = ui_by_touch(ui)
                         ? ui->pointer.x < box.x + box.w / 2
                         : ui->devices->last == DEVICE_MOUSE && ui->pointer.x < back.x + 2 * back.w;
    int step = !widget.pressed ? take_step(ui, widget) : backwards ? -1 : 1;
    *value = (*value + step + count) % count;
    return step != 0;
}

bool ui_tabs(Ui *ui, SDL_Rect box, const char *const *names, int count, int *chosen) {
    int before = *chosen;
    if (count > 1 && !ui_by_touch(ui)) {
        bool pad = ui->devices->last == DEVICE_PAD;
        Control previous = {CONTROL_KEY, SDL_SCANCODE_Q}, next = {CONTROL_KEY, SDL_SCANCODE_E};
        if (pad) previous = (Control){CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_LEFTSHOULDER};
        if (pad) next = (Control){CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};
        ui_key(ui, cut_left(&box, ui_key_width(ui, previous) + GAP), previous);
        ui_key(ui, cut_right(&box, ui_key_width(ui, next)), next);
        cut_right(&box, GAP);
        *chosen = (*chosen + count + ui_take(ui, MENU_NEXT_TAB) - ui_take(ui, MENU_PREVIOUS_TAB)) % count;
    }
    for (int i = 0; i < count; i++) {
        SDL_Rect tab = box_column(box, i, count);
        if (ui_clicked(ui, tab)) *chosen = i;
        bool on = i == *chosen;
        ui_round(ui, tab, COLOUR_INK);
        ui_round(ui, box_inset(tab, 1, 1), on ? COLOUR_PAPER : COLOUR_PANEL);
        if (on) ui_fill(ui, (SDL_Rect){tab.x + 3, tab.y + tab.h - 3, tab.w - 6, 1}, COLOUR_RED);
        tab.h -= 2;
        ui_text(ui, box_inset(tab, 2, 0), STYLE(BODY, on ? COLOUR_INK : COLOUR_MUTED, CENTRE), names[i]);
    }
    return *chosen != before;
}

static void draw_keyboard_icon(Ui *ui, SDL_Rect box) {
    SDL_Rect icon = box_centred(box, 13, 9);
    ui_round(ui, icon, COLOUR_FAINT);
    for (int key = 0; key < 10; key++)
        ui_fill(ui, (SDL_Rect){icon.x + 2 + key % 5 * 2, icon.y + 2 + key / 5 * 2, 1, 1}, COLOUR_INK);
    ui_fill(ui, (SDL_Rect){icon.x + 3, icon.y + 6, 7, 1}, COLOUR_INK);
}

bool ui_field(Ui *ui, SDL_Rect box, TextField *field, const char *hint) {
    ScreenKeyboard *keyboard = &ui->keyboard;
    bool entered = ui->command == MENU_CONFIRM;
    Widget widget = ui_widget(ui, box);
    Device device = ui->devices->last;
    SDL_Rect icon = cut_right(&box, device == DEVICE_MOUSE || device == DEVICE_TOUCH ? 17 : 0),
             place = ui_to_window(ui, box);
    field_draw(field, ui->canvas, place, widget.focused, hint);
    if (icon.w > 0) draw_keyboard_icon(ui, icon);
    if (widget.focused && ui->devices->frame.landed) ui->put_away = !SDL_PointInRect(&ui->landed, &box);
    if (widget.focused && !(device == DEVICE_TOUCH && ui->put_away)) {
        ui->typing = field;
        SDL_Rect pointed = canvas_to_pointer(ui->canvas, place);
        SDL_SetTextInputRect(&pointed);
    }
    if (widget.focused && keyboard->finished) {
        keyboard->finished = false;
        return true;
    }
    if (widget.pressed && (device == DEVICE_PAD || SDL_PointInRect(&ui->pointer, &icon)))
        *keyboard = (ScreenKeyboard){.field = field};
    return widget.pressed && entered && device != DEVICE_PAD;
}

SDL_Rect list_row(const List *list, int index) {
    SDL_Rect row = list->top;
    row.y += (index - list->first) * row.h;
    return row;
}

// A move past the edge scrolls the rows under a focus that stays where it is.
static int scroll_wanted(Ui *ui, SDL_Rect box, const List *list, int count, int rows) {
    if (!ui->live) return 0;
    if (SDL_PointInRect(&ui->pointer, &box) && ui->devices->frame.wheel != 0) return ui->devices->frame.wheel;
    if (ui->devices->frame.dragged) return ui_dragged(ui, box, list->top.h);
    const SDL_Rect *focus = &ui->focus->box;
    if (!SDL_HasIntersection(focus, &box)) return 0;
    int row = (focus->y - box.y) / list->top.h;
    if (row == 0 && list->first > 0 && ui_take(ui, MENU_UP)) return -1;
    return row == rows - 1 && list->first + rows < count && ui_take(ui, MENU_DOWN);
}

void ui_list(Ui *ui, SDL_Rect box, List *list, int count, int row_height) {
    int rows = SDL_max(1, box.h / row_height);
    list->top = (SDL_Rect){box.x, box.y, box.w - (count > rows ? SCROLLBAR_WIDTH : 0), row_height};
    list->first += scroll_wanted(ui, box, list, count, rows);
    SDL_Rect bar = {box.x + box.w - SCROLLBAR_WIDTH, box.y, SCROLLBAR_WIDTH, rows * row_height};
    if (count > rows && ui_clicked(ui, bar)) list->first = (ui->pointer.y - bar.y) * count / bar.h - rows / 2;
    list->first = int_clamp(list->first, 0, SDL_max(0, count - rows));
    list->end = SDL_min(count, list->first + rows);
    if (count <= rows) return;
    cut_left(&bar, 3);
    ui_fill(ui, bar, COLOUR_INK);
    int thumb = SDL_max(6, bar.h * rows / count);
    ui_fill(ui, (SDL_Rect){bar.x, bar.y + (bar.h - thumb) * list->first / (count - rows), bar.w, thumb},
            COLOUR_BRASS);
}

Widget ui_row(Ui *ui, SDL_Rect box, bool marked) {
    Widget widget = ui_widget(ui, box);
    if (widget.focused || marked)
        paint_button(ui->canvas, ui_to_window(ui, box), widget.focused ? BUTTON_FOCUSED : BUTTON_CHOSEN, "");
    else
        ui_fill(ui, (SDL_Rect){box.x + 3, box.y + box.h - 1, box.w - 6, 1}, COLOUR_RAISED);
    return widget;
}
