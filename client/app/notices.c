// What is drawn over every screen.
#include "client/app/app.h"

enum { NOTICE_TOP = 44, NOTICE_ON_AWNING = 3, NOTICE_MAX_WIDTH = 300, AWNING_MARGIN = 24 };

static int draw_notice(Ui *ui, int top, SDL_Color edge, const char *text, bool busy) {
    int widest = top == NOTICE_ON_AWNING ? ui->screen.w - AWNING_MARGIN : NOTICE_MAX_WIDTH;
    int width = SDL_min(ui_text_width(ui, TEXT_BODY, text), widest), extra = busy ? 28 : 0;
    int height = ui_paragraph_height(ui, width, TEXT_BODY, text);
    SDL_Rect box = {(ui->screen.w - width - extra) / 2 - 8, top, width + extra + 16, height + 8};
    ui_round(ui, box_inset(box, -1, -1), COLOUR_INK);
    ui_round(ui, box, edge);
    ui_round(ui, box_inset(box, 1, 1), COLOUR_INK);
    box = box_inset(box, 8, 4);
    if (busy) ui_busy(ui, cut_right(&box, extra));
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_CREAM, CENTRE), text);
    return height + 8 + GAP;
}

static void figure(Ui *ui, SDL_Rect *box, const char *label, double value, int decimals, const char *unit) {
    SDL_Rect row = cut_top(box, 9);
    ui_text(ui, row, STYLE(SMALL, COLOUR_MUTED, LEFT), label);
    ui_textf(ui, row, STYLE(SMALL, COLOUR_CREAM, RIGHT), "%.*f%s", decimals, value, unit);
}

static void draw_network(Ui *ui, const Session *session) {
    SessionStats stats = session ? session_stats(session) : (SessionStats){0};
    SDL_Rect box = {ui->screen.w - 104 - GAP, ui->screen.h / 2 - 14, 104, 71};
    ui_round(ui, box, colour_faded(COLOUR_INK, 0.85F));
    box = box_inset(box, 5, 4);
    figure(ui, &box, "Ping", stats.ping_ms, 0, " ms");
    figure(ui, &box, "Loss", stats.loss_percent, 0, "%");
    figure(ui, &box, "In", stats.bytes_in_per_second / 1000.0, 1, " KB/s");
    figure(ui, &box, "Out", stats.bytes_out_per_second / 1000.0, 1, " KB/s");
    figure(ui, &box, "Snapshots", stats.snapshots, 0, "");
    figure(ui, &box, "Corrections", stats.corrections, 0, "");
    figure(ui, &box, "Late inputs", stats.late_inputs, 0, "");
}

void notices_draw(App *app) {
    Ui *ui = &app->shell.ui;
    const SessionStatus *status = &app->shell.connection.status;
    int top = NOTICE_TOP;
    if (app->shows_network) draw_network(ui, shell_session(&app->shell));
    if (status->state == SESSION_STALLED || status->state == SESSION_RECONNECTING) {
        Error line = status->why;
        Control way_out = app->shell.game ? prompt_for_verb(ui, VERB_PAUSE) : prompt_for_menu(ui, MENU_BACK);
        if (status->state == SESSION_RECONNECTING)
            error_set(&line, "%s for %d s more. To leave, press %s.", status->why.text, status->seconds_left,
                      control_label(way_out).text);
        top += draw_notice(ui, top, COLOUR_RED, line.text, true);
    }
    if (status->state == SESSION_MOVING) top += draw_notice(ui, top, COLOUR_BRASS, status->why.text, true);
    ui->toast_seconds -= app->shell.seconds;
    if (ui->wants_shade) top = NOTICE_ON_AWNING; // the one part of a page without controls
    if (ui->toast_seconds > 0) draw_notice(ui, top, COLOUR_BRASS, ui->toast.text, false);
}
