// Rebinding.
#include "client/games/looks.h"
#include "client/screens/screens.h"

enum { LISTEN_SECONDS = 5 };

typedef struct {
    List list;
} ControlList;

typedef struct {
    Verb verb;
    int slot;
} Binding;

static void rebind(Ui *ui, User *user, Verb verb, int slot, Control control) {
    Verb robbed = bindings_set(&user->settings.bindings, verb, slot, control, verbs_meet);
    if (robbed != VERB_COUNT)
        ui_toast(ui, "%s is no longer for \"%s\".", control_label(control).text, verb_title(robbed));
    user_keep_settings(user);
}

// Time or the other kind of device cancels. So does Escape, which can be bound to the menu alone.
static void await_press(Shell *shell, void *state) {
    const Binding *binding = state;
    Ui *ui = &shell->ui;
    bool for_pad = binding->slot >= DESK_SLOTS;
    SDL_Rect box = card_begin(ui, verb_title(binding->verb), 240, 58);
    ui_text(ui, cut_top(&box, 16), STYLE(BODY, COLOUR_CREAM, CENTRE),
            for_pad ? "Press a button, or push a stick" : "Press a key or a mouse button");
    ui_meter(ui, box_inset(cut_top(&box, 10), 20, 2), 1 - ui->age_seconds / LISTEN_SECONDS, COLOUR_BRASS);
    ui_text(ui, cut_top(&box, 12), STYLE(SMALL, COLOUR_MUTED, CENTRE), "Wait to leave it as it is");
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT);
    bool clear = ui_button(ui, box_column(row, 0, 2), "Clear"),
         cancel = ui_button(ui, box_column(row, 1, 2), "Cancel");
    *ui->focus = (Focus){0};
    ui->widget_count = 0; // they are for the mouse and fingers
    Control pressed = ui->devices->frame.pressed;
    if (pressed.kind == CONTROL_NONE && ui->age_seconds < LISTEN_SECONDS) return;
    bool on_button = pressed.kind == CONTROL_TOUCH || (pressed.kind == CONTROL_MOUSE && (clear || cancel));
    if (on_button && clear) rebind(ui, &shell->user, binding->verb, binding->slot, (Control){0});
    bool escapes =
        binding->verb != VERB_PAUSE && control_equal(pressed, (Control){CONTROL_KEY, SDL_SCANCODE_ESCAPE});
    if (!on_button && !escapes && pressed.kind != CONTROL_NONE && control_on_pad(pressed) == for_pad)
        rebind(ui, &shell->user, binding->verb, binding->slot, pressed);
    screen_pop(shell);
}

static bool restore(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)context, (void)choice, (void)typed, (void)error;
    shell->user.settings.bindings = bindings_usual();
    user_keep_settings(&shell->user);
    return true;
}

static void verb_row(Shell *shell, SDL_Rect row, Verb verb) {
    static const ScreenClass LISTENING = {
        .name = "listening", .state_size = sizeof(Binding), .overlay = true, .frame = await_press};
    Ui *ui = &shell->ui;
    bool on_row = ui->focus->box.y == row.y;
    ui_text(ui, cut_left(&row, 110), STYLE(BODY, on_row ? COLOUR_GOLD : COLOUR_CREAM, LEFT),
            verb_title(verb));
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        SDL_Rect cell = box_column(row, slot, BINDING_SLOTS);
        Control control = shell->user.settings.bindings.controls[verb][slot];
        Widget widget = ui_row(ui, cell, false);
        if (control.kind != CONTROL_NONE)
            ui_key(ui, box_centred(cell, ui_key_width(ui, control), cell.h - 1), control);
        if (widget.focused && ui_take(ui, MENU_ERASE)) rebind(ui, &shell->user, verb, slot, (Control){0});
        if (widget.pressed) *(Binding *)screen_push(shell, &LISTENING) = (Binding){verb, slot};
    }
}

static void frame(Shell *shell, void *state) {
    ControlList *table = state;
    Ui *ui = &shell->ui;
    SDL_Rect page = page_begin(ui, "Controls");
    SDL_Rect box = ui_panel(ui, box_centred(page, 456, page.h)), head = cut_top(&box, 12);
    cut_left(&head, 110);
    ui_text(ui, box_column(head, 0, 2), STYLE(SMALL, COLOUR_MUTED, CENTRE), "KEYBOARD AND MOUSE");
    ui_text(ui, box_column(head, 1, 2), STYLE(SMALL, COLOUR_MUTED, CENTRE), "GAMEPAD");
    SDL_Rect foot = cut_bottom(&box, ROW_HEIGHT);
    ui_list(ui, box, &table->list, VERB_COUNT, 16);
    for (int verb = table->list.first; verb < table->list.end; verb++)
        verb_row(shell, list_row(&table->list, verb), (Verb)verb);
    bool reset = ui_button(ui, cut_right(&foot, 140), "Restore the usual");
    if (!ui_by_touch(ui)) {
        cut_left(&foot, ui_key(ui, foot, prompt_for_menu(ui, MENU_ERASE)) + 3);
        cut_left(&foot, ui_text(ui, foot, STYLE(SMALL, COLOUR_MUTED, LEFT), "clears"));
    }
    ui_text(ui, foot, STYLE(SMALL, COLOUR_MUTED, CENTRE), "Aim with the mouse or the right stick.");
    if (page_end(shell))
        screen_pop(shell);
    else if (reset)
        popup_ask(shell, &(PopupDef){.title = "Controls",
                                     .text = "Put every key and button back as it was at first?",
                                     .choices = {"Restore"},
                                     .grave = true,
                                     .chosen = restore});
}

void controls_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "controls", .state_size = sizeof(ControlList), .frame = frame};
    screen_push(shell, &CLASS);
}
