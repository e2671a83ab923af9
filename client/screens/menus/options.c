// The settings.
#include "client/screens/screens.h"

static SDL_Rect section(Ui *ui, SDL_Rect box, const char *title) {
    box = ui_panel(ui, box);
    ui_text(ui, cut_top(&box, 16), STYLE(HEADING, COLOUR_GOLD, LEFT), title);
    cut_top(&box, 3);
    return box;
}

static void frame(Shell *shell, void *state) {
    (void)state;
    Ui *ui = &shell->ui;
    Settings *settings = &shell->user.settings;
    SDL_Rect page = box_centred(page_begin(ui, "Settings"), 456, 210);
    SDL_Rect left = box_column(page, 0, 2), right = box_column(page, 1, 2);

    SDL_Rect box = section(ui, cut_top(&left, 93), "Sound");
    bool changed = ui_slider(ui, cut_row(&box), "Everything", &settings->master_volume);
    changed |= ui_slider(ui, cut_row(&box), "Music", &settings->music_volume);
    changed |= ui_slider(ui, cut_row(&box), "Effects", &settings->effects_volume);
    cut_top(&left, GAP);
    box = section(ui, left, "Picture");
    changed |= ui_toggle(ui, cut_row(&box), "Fullscreen", &settings->fullscreen);
    ui_toggle(ui, cut_row(&box), "Screen shake", &settings->shake);
    ui_toggle(ui, cut_row(&box), "Flashes", &settings->flashes);
    ui_slider(ui, cut_row(&box), BRIGHTNESS_LABEL, &settings->brightness);

    box = section(ui, cut_top(&right, 93), "Play");
    ui_toggle(ui, cut_row(&box), "Ghost of your best", &settings->ghost);
    if (ui_toggle(ui, cut_row(&box), ui_by_touch(ui) ? "Hints" : "Hints for keys", &settings->hints))
        settings->lessons = 0;
    changed |= ui_slider(ui, cut_row(&box), "Sticks' dead zone", &settings->dead_zone);
    cut_top(&right, GAP);
    box = section(ui, right, "You");
    bool controls = ui_button(ui, cut_row(&box), "Controls");
    bool in_game = shell->game;
    bool player = ui_button_if(ui, cut_row(&box), "Name and key", !in_game);
    if (ui_by_touch(ui)) ui_toggle(ui, cut_row(&box), "Stick on the right", &settings->left_handed);
    cut_top(&box, GAP);
    ui_paragraph(ui, box, STYLE(SMALL, COLOUR_MUTED, CENTRE),
                 in_game ? "Leave the game to change your name."
                         : "Each server keeps its own records, under your key.");

    shell->user.changed |= changed;
    if (page_end(shell))
        screen_pop(shell);
    else if (controls || player)
        (controls ? controls_open : player_open)(shell);
}

static void close_options(Shell *shell, void *state) {
    (void)state;
    user_keep_settings(&shell->user);
}

void options_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "settings", .frame = frame, .close = close_options};
    screen_push(shell, &CLASS);
}
