// Rebinding.
#include "client/screens/screens.h"

enum { LISTEN_SECONDS = 5 };

typedef struct {
    List list;
} Table;

typedef struct {
    Verb verb;
    int slot;
} Binding;

static void rebind(App *app, Verb verb, int slot, Control control) {
    Verb robbed = bindings_set(&app->settings.bindings, verb, slot, control);
    if (robbed != VERB_COUNT)
        app_toast(app, "%s is no longer for \"%s\".", control_label(control).text, VERBS[robbed].title);
    app_keep_settings(app);
}

// Time or the other kind of device cancels. So does Escape, which can be bound to the menu alone.
static void await_press(App *app, void *state) {
    const Binding *binding = state;
    Ui *ui = &app->ui;
    bool for_pad = binding->slot >= DESK_SLOTS;
    SDL_Rect box = card_begin(app, VERBS[binding->verb].title, 240, 58);
    ui_text(ui, cut_top(&box, 16), STYLE(BODY, COLOUR_CREAM, CENTRE),
            for_pad ? "Press a button, or push a stick" : "Press a key or a mouse button");
    ui_meter(ui, box_inset(cut_top(&box, 10), 20, 2), 1 - app->screen_age_seconds / LISTEN_SECONDS,
             COLOUR_BRASS);
    ui_text(ui, cut_top(&box, 12), STYLE(SMALL, COLOUR_MUTED, CENTRE), "Wait to leave it as it is");
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT);
    bool clear = ui_button(ui, box_column(row, 0, 2), "Clear"),
         cancel = ui_button(ui, box_column(row, 1, 2), "Cancel");
    *ui->focus = (Focus){0};
    ui->spot_count = 0; // they are for the mouse alone
    Control pressed = app->devices.frame.pressed;
    if (pressed.kind == CONTROL_NONE && app->screen_age_seconds < LISTEN_SECONDS) return;
    bool on_button = pressed.kind == CONTROL_MOUSE && (clear || cancel);
    if (on_button && clear) rebind(app, binding->verb, binding->slot, (Control){0});
    bool escapes =
        binding->verb != VERB_PAUSE && control_equal(pressed, (Control){CONTROL_KEY, SDL_SCANCODE_ESCAPE});
    if (!on_button && !escapes && pressed.kind != CONTROL_NONE && control_on_pad(pressed) == for_pad)
        rebind(app, binding->verb, binding->slot, pressed);
    app_pop(app);
}

static bool restore(App *app, void *context, int choice, const char *typed, Error *error) {
    (void)context, (void)choice, (void)typed, (void)error;
    app->settings.bindings = bindings_usual();
    app_keep_settings(app);
    return true;
}

static void verb_row(App *app, SDL_Rect row, Verb verb) {
    static const ScreenClass LISTENING = {
        .name = "listening", .state_size = sizeof(Binding), .overlay = true, .frame = await_press};
    Ui *ui = &app->ui;
    bool on_row = ui->focus->box.y == row.y;
    ui_text(ui, cut_left(&row, 110), STYLE(BODY, on_row ? COLOUR_GOLD : COLOUR_CREAM, LEFT),
            VERBS[verb].title);
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        SDL_Rect cell = box_column(row, slot, BINDING_SLOTS);
        Control control = app->settings.bindings.controls[verb][slot];
        Spot spot = ui_row(ui, cell, false);
        if (control.kind != CONTROL_NONE)
            ui_key(ui, box_centred(cell, ui_key_width(ui, control), cell.h - 1), control);
        if (spot.focused && ui_take(ui, MENU_ERASE)) rebind(app, verb, slot, (Control){0});
        if (spot.pressed) *(Binding *)app_push(app, &LISTENING) = (Binding){verb, slot};
    }
}

static void frame(App *app, void *state) {
    Table *table = state;
    Ui *ui = &app->ui;
    SDL_Rect page = page_begin(app, "Controls");
    SDL_Rect box = ui_panel(ui, box_centred(page, 456, page.h)), head = cut_top(&box, 12);
    cut_left(&head, 110);
    ui_text(ui, box_column(head, 0, 2), STYLE(SMALL, COLOUR_MUTED, CENTRE), "KEYBOARD AND MOUSE");
    ui_text(ui, box_column(head, 1, 2), STYLE(SMALL, COLOUR_MUTED, CENTRE), "GAMEPAD");
    SDL_Rect foot = cut_bottom(&box, ROW_HEIGHT);
    ui_list(ui, box, &table->list, VERB_COUNT, 16);
    for (int verb = table->list.first; verb < table->list.end; verb++)
        verb_row(app, list_row(&table->list, verb), (Verb)verb);
    bool reset = ui_button(ui, cut_right(&foot, 140), "Restore the usual");
    cut_left(&foot, ui_key(ui, foot, prompt_for_menu(app, MENU_ERASE)) + 3);
    cut_left(&foot, ui_text(ui, foot, STYLE(SMALL, COLOUR_MUTED, LEFT), "clears"));
    ui_text(ui, foot, STYLE(SMALL, COLOUR_MUTED, CENTRE), "Aim with the mouse or the right stick.");
    if (page_end(app))
        app_pop(app);
    else if (reset)
        popup_ask(app, &(PopupDef){.title = "Controls",
                                   .text = "Put every key and button back as it was at first?",
                                   .choices = {"Restore"},
                                   .grave = true,
                                   .chosen = restore});
}

void controls_open(App *app) {
    static const ScreenClass CLASS = {.name = "controls", .state_size = sizeof(Table), .frame = frame};
    app_push(app, &CLASS);
}
