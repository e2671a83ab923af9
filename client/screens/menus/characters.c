// Choosing a character, and starting afresh where progress is kept.
#include <stdio.h>

#include "client/screens/screens.h"
#include "shared/games/modes.h"

static bool character_card(Shell *shell, SDL_Rect card, Mode mode, int32_t character) {
    Ui *ui = &shell->ui;
    const Cast *cast = look_of(mode)->cast;
    bool chosen = character == character_chosen(&shell->user, shell_session(shell), mode);
    if (chosen) ui_prefer(ui, card);
    Widget widget = ui_widget(ui, card);
    card.y -= widget.focused ? 3 : 0;
    if (widget.focused) ui_round(ui, box_inset(card, -2, -2), COLOUR_GOLD);
    SDL_Rect box = ui_panel(ui, card), stage = cut_top(&box, 78);
    ui_round(ui, stage, widget.focused ? COLOUR_BLUE : COLOUR_WELL);
    ui_sprite(ui, box_column(stage, 0, 2), character_portrait(cast, character).text, 1);
    model_draw(ui, box_column(stage, 1, 2), cast,
               (Model){character, career_outfit(shell), widget.focused ? STANCE_CHEER : STANCE_REST}, 2);
    ui_text(ui, cut_top(&box, 22), STYLE(HEADING, widget.focused ? COLOUR_GOLD : COLOUR_CREAM, CENTRE),
            cast->character(character).name);
    ui_text(ui, cut_bottom(&box, 10), STYLE(SMALL, COLOUR_GOOD, CENTRE), chosen ? "✓ Your choice" : "");
    if (cast->draw_stats) cast->draw_stats(ui, &box, session_welcome(shell_session(shell))->gear, character);
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_MUTED, CENTRE), cast->character(character).help);
    return widget.pressed;
}

static bool reset_progress(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)context, (void)choice, (void)typed, (void)error;
    session_reset_progress(shell_session(shell));
    return true;
}

static void offer_reset(Shell *shell, SDL_Rect *row) {
    if (!session_game(shell_session(shell)) && ui_button(&shell->ui, cut_right(row, 120), "Reset progress"))
        popup_ask(
            shell,
            &(PopupDef){.title = "Start afresh?",
                        .text = "Your level, weapons, crystals and clears on this server are gone for good. "
                                "Your records stay on the boards.",
                        .choices = {"Reset"},
                        .grave = true,
                        .chosen = reset_progress});
    cut_right(row, GAP);
}

static void frame(Shell *shell, void *state) {
    Mode mode = *(Mode *)state;
    Ui *ui = &shell->ui;
    const Cast *cast = look_of(mode)->cast;
    bool kept = MODES[mode]->progress->kept;
    char title[NAME_SIZE];
    snprintf(title, sizeof title, "Your %s", cast->noun);
    SDL_Rect page = box_centred(page_begin(ui, title), 450, cast->page_height);
    SDL_Rect foot = cut_bottom(&page, ROW_HEIGHT);
    cut_bottom(&page, 6);
    int32_t chosen = -1;
    for (int32_t i = 0; i < CHARACTER_COUNT; i++)
        if (character_card(shell, box_inset(box_column(page, i, CHARACTER_COUNT), 2, 0), mode, i)) chosen = i;
    if (kept) offer_reset(shell, &foot);
    if (cast->wardrobe && ui_button(ui, cut_right(&foot, 120), "Wardrobe")) wardrobe_open(shell);
    cast->draw_foot(ui, foot, &session_welcome(shell_session(shell))->gear);
    if (chosen >= 0) {
        *(mode_keeps_character(mode) ? &shell->user.kept_character : &shell->user.settings.baker) = chosen;
        user_keep_settings(&shell->user);
        game_choose_character(shell, chosen);
    }
    if (page_end(shell) || chosen >= 0) screen_pop(shell);
}

void characters_open(Shell *shell, Mode mode) {
    static const ScreenClass CLASS = {
        .name = "characters", .state_size = sizeof(Mode), .needs_session = true, .frame = frame};
    *(Mode *)screen_push(shell, &CLASS) = mode;
}
