// Who and what the game owes its thanks to.
#include "client/screens/screens.h"

static void frame(Shell *shell, void *state) {
    (void)state;
    Ui *ui = &shell->ui;
    SDL_Rect page = page_begin(ui, "Credits");
    SDL_Rect box = ui_panel(ui, box_centred(page, 450, 212));
    ui_text(ui, cut_top(&box, 16), STYLE(BODY, COLOUR_MUTED, CENTRE),
            "Undercrust was inspired by three games");
    SDL_Rect columns = cut_top(&box, 120);
    const Look *inspired[MODE_LIMIT];
    int count = 0;
    for (int i = 0; LOOKS[i]; i++)
        if (LOOKS[i]->inspiration.game) inspired[count++] = LOOKS[i];
    for (int i = 0; i < count; i++) {
        SDL_Rect column = box_column(columns, i, count);
        ui_round(ui, column, COLOUR_WELL);
        ui_sprite(ui, cut_top(&column, 56), character_portrait(inspired[i]->cast, 0).text, 1);
        ui_text(ui, cut_top(&column, 9), STYLE(SMALL, COLOUR_FAINT, CENTRE),
                inspired[i]->inspiration.for_what);
        ui_text(ui, cut_top(&column, 14), STYLE(BODY, COLOUR_GOLD, CENTRE), inspired[i]->inspiration.game);
        ui_paragraph(ui, column, STYLE(BODY, COLOUR_CREAM, CENTRE), inspired[i]->inspiration.makers);
    }
    bool story =
        ui_button(ui, box_centred(cut_bottom(&box, ROW_HEIGHT), 130, ROW_HEIGHT), "The story so far");
    cut_top(&box, 6);
    ui_paragraph(
        ui, box_inset(box, 10, 0), STYLE(SMALL, COLOUR_MUTED, CENTRE),
        "Its code, art, music and levels are its own, and free under the MIT licence.\n"
        "It stands on SDL, ENet, SQLite, libsodium, Jansson, utf8proc, zlib, Zstandard and other free "
        "libraries. Scripts other than Latin are set in GNU Unifont.");
    if (page_end(shell))
        screen_pop(shell);
    else if (story)
        story_open(shell, NULL);
}

void credits_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "credits", .frame = frame};
    screen_push(shell, &CLASS);
}
