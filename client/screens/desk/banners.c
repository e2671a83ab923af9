// What other screens show of the desk: a cup's countdown, and the offer of a recovery code.
#include <stdio.h>

#include "client/screens/desk/desk.h"
#include "client/screens/screens.h"

// "2 d 05 h", "3:07:09"
static ShortText countdown_text(int32_t seconds) {
    ShortText text;
    if (seconds >= SECONDS_PER_DAY)
        snprintf(text.text, sizeof text.text, "%d d %02d h", seconds / SECONDS_PER_DAY, seconds / 3600 % 24);
    else
        snprintf(text.text, sizeof text.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    return text;
}

bool cup_banner(Shell *shell, SDL_Rect row) {
    Ui *ui = &shell->ui;
    const WelcomeMessage *welcome = session_welcome(shell_session(shell));
    int32_t passed = (int32_t)((shell->now_us - shell->connection.welcomed_at_us) / SECOND_US);
    const CupFacts *cup = welcome->cups, *end = cup + welcome->cup_count;
    while (cup < end && cup->ends_in <= passed) cup++;
    if (cup == end) return false;
    bool open = cup->opens_in <= passed;
    Widget widget = ui_widget(ui, row);
    paint_button(ui->canvas, ui_to_window(ui, row), widget.focused ? BUTTON_FOCUSED : BUTTON_CHOSEN, "");
    row = box_inset(row, 5, 0);
    row.h--;
    ui_sprite(ui, cut_left(&row, 14), "medals/first", 1);
    cut_left(&row, 3);
    TextStyle style = STYLE(BODY, row_ink(widget, open ? COLOUR_GOOD : COLOUR_CREAM), RIGHT);
    if (row.w < 200) style.size = TEXT_SMALL;
    cut_right(&row, GAP + ui_textf(ui, row, style, "%s in %s", open ? "ends" : "opens",
                                   countdown_text((open ? cup->ends_in : cup->opens_in) - passed).text));
    ui_text(ui, row, STYLE(BODY, row_ink(widget, COLOUR_GOLD), LEFT), cup->name);
    ShortText id;
    snprintf(id.text, sizeof id.text, "%d", cup->id);
    if (widget.pressed) desk_open_about(shell, "cup", id.text);
    return true;
}

void recovery_banner(Shell *shell) {
    static const char TEXT[] = "Keep your records if you lose this device:", LABEL[] = "Get a recovery code";
    if (!shell->connection.offers_recovery) return;
    Ui *ui = &shell->ui;
    ui->shift.y = 0;
    SDL_Rect screen = ui->screen, row = cut_bottom(&screen, ROW_HEIGHT - 1);
    ui_fill(ui, row, colour_faded(COLOUR_INK, 0.8F));
    int width = ui_text_width(ui, TEXT_SMALL, TEXT) + 8;
    row = box_centred(row, width + ui_text_width(ui, TEXT_BODY, LABEL) + 24, row.h);
    ui_text(ui, cut_left(&row, width), STYLE(SMALL, COLOUR_MUTED, LEFT), TEXT);
    if (!ui_button(ui, row, LABEL)) return;
    shell->connection.offers_recovery = false;
    desk_open(shell, "recovery");
}
