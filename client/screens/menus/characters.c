// Choosing a baker or a raider, and starting the ruins afresh.
#include <stdio.h>

#include "client/screens/screens.h"

static const struct {
    const char *name, *help;
} BAKERS[CHARACTER_COUNT] = {
    {"Gaston", "Forty years at the oven, and never a loaf lost."},
    {"Margot", "Knows every roof in Paris, and most of the cats."},
    {"Rémi", "The apprentice. He is almost sure that he locked the door."},
};

const char *character_name(Mode mode, int32_t character) {
    return mode == MODE_CHAMBER ? "Xylo"
           : mode == MODE_RUINS ? RAIDERS[character].name
                                : BAKERS[character].name;
}

static ShortText sheet_name(const char *before, Mode mode, int32_t character, const char *after) {
    ShortText name;
    const char *people = mode == MODE_CHAMBER ? "xylo" : mode == MODE_RUINS ? "raider" : "baker";
    snprintf(name.text, sizeof name.text, "%s%s%d%s", before, people, character, after);
    return name;
}

ShortText character_portrait(Mode mode, int32_t character) {
    return mode == MODE_CHAMBER ? (ShortText){"portraits/xylo"}
                                : sheet_name("portraits/", mode, character, "");
}

ShortText character_figure(Mode mode, int32_t character, bool cheering) {
    return sheet_name("", mode, character, cheering ? "/cheer" : "/stand");
}

static void draw_figure(Ui *ui, SDL_Rect row, const char *label, int32_t value, int32_t most,
                        SDL_Color colour) {
    ui_text(ui, cut_left(&row, 30), STYLE(SMALL, COLOUR_MUTED, LEFT), label);
    ui_textf(ui, cut_right(&row, 20), STYLE(SMALL, COLOUR_CREAM, RIGHT), "%d", value);
    ui_meter(ui, box_centred(row, row.w, 6), (float)value / (float)most, colour);
}

// Speeds are a percentage of the first raider's.
static void draw_figures(Ui *ui, Session *session, SDL_Rect box, int32_t character) {
    Loadout gear = session_welcome(session)->gear;
    int32_t health[CHARACTER_COUNT], speed[CHARACTER_COUNT], most_health = 0, most_speed = 0;
    for (int32_t i = 0; i < CHARACTER_COUNT; i++) {
        gear.character = i;
        most_health = int_max(most_health, health[i] = raider_max_health(&gear));
        most_speed = int_max(most_speed, speed[i] = 100 * RAIDERS[i].speed / RAIDERS[0].speed);
    }
    draw_figure(ui, cut_top(&box, 10), "Health", health[character], most_health, COLOUR_RED);
    draw_figure(ui, cut_top(&box, 10), "Speed", speed[character], most_speed, COLOUR_GOOD);
}

static bool character_card(Shell *shell, SDL_Rect card, Mode mode, int32_t character) {
    Ui *ui = &shell->ui;
    bool chosen = character == character_chosen(&shell->user, shell_session(shell), mode);
    if (chosen) ui_prefer(ui, card);
    Widget widget = ui_widget(ui, card);
    card.y -= widget.focused ? 3 : 0;
    if (widget.focused) ui_round(ui, box_inset(card, -2, -2), COLOUR_GOLD);
    SDL_Rect box = ui_panel(ui, card), stage = cut_top(&box, 78);
    ui_round(ui, stage, widget.focused ? COLOUR_BLUE : COLOUR_WELL);
    ui_sprite(ui, box_column(stage, 0, 2), character_portrait(mode, character).text, 1);
    ui_sprite(ui, box_column(stage, 1, 2), character_figure(mode, character, widget.focused).text, 2);
    ui_text(ui, cut_top(&box, 22), STYLE(HEADING, widget.focused ? COLOUR_GOLD : COLOUR_CREAM, CENTRE),
            character_name(mode, character));
    ui_text(ui, cut_bottom(&box, 10), STYLE(SMALL, COLOUR_GOOD, CENTRE), chosen ? "✓ Your choice" : "");
    if (mode == MODE_RUINS) draw_figures(ui, shell_session(shell), cut_top(&box, 23), character);
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_MUTED, CENTRE),
                 mode == MODE_RUINS ? RAIDERS[character].help : BAKERS[character].help);
    return widget.pressed;
}

static bool reset_progress(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)context, (void)choice, (void)typed, (void)error;
    session_reset_progress(shell_session(shell));
    return true;
}

static void draw_progress(Shell *shell, SDL_Rect row) {
    Ui *ui = &shell->ui;
    const Loadout *gear = &session_welcome(shell_session(shell))->gear;
    if (!session_game(shell_session(shell)) && ui_button(ui, cut_right(&row, 120), "Reset progress"))
        popup_ask(
            shell,
            &(PopupDef){.title = "Start afresh?",
                        .text = "Your level, weapons, crystals and clears on this server are gone for good. "
                                "Your records stay on the boards.",
                        .choices = {"Reset"},
                        .grave = true,
                        .chosen = reset_progress});
    cut_right(&row, GAP);
    ui_round(ui, row, COLOUR_PANEL);
    row = box_inset(row, 6, 0);
    int32_t level = raider_level(gear->experience), from = raider_experience_for(level);
    ui_textf(ui, cut_left(&row, 48), STYLE(BODY, COLOUR_GOLD, LEFT), "Level %d", level);
    float share = level == RAIDER_MAX_LEVEL
                      ? 1
                      : (float)(gear->experience - from) / (float)(raider_experience_for(level + 1) - from);
    ui_meter(ui, box_centred(cut_left(&row, 70), 70, 7), share, COLOUR_CRYSTAL);
    ui_text(ui, row, STYLE(BODY, COLOUR_CREAM, CENTRE), "It stays with you when you switch.");
}

static void frame(Shell *shell, void *state) {
    Mode mode = *(Mode *)state;
    Ui *ui = &shell->ui;
    SDL_Rect page = box_centred(page_begin(ui, mode == MODE_RUINS ? "Your raider" : "Your baker"), 450,
                                mode == MODE_RUINS ? 210 : 196);
    SDL_Rect foot = cut_bottom(&page, ROW_HEIGHT);
    cut_bottom(&page, 6);
    int32_t chosen = -1;
    for (int32_t i = 0; i < CHARACTER_COUNT; i++)
        if (character_card(shell, box_inset(box_column(page, i, CHARACTER_COUNT), 2, 0), mode, i)) chosen = i;
    if (mode == MODE_RUINS)
        draw_progress(shell, foot);
    else
        ui_text(ui, foot, OUTLINED(BODY, COLOUR_CREAM, CENTRE),
                "All three run and jump alike, so the boards stay fair.");
    if (chosen >= 0) {
        *(mode == MODE_RUINS ? &shell->user.raider : &shell->user.settings.baker) = chosen;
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
