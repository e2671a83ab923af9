// What every page and card has around it.
#include "client/screens/scores.h"
#include "client/screens/screens.h"

enum { AWNING_HEIGHT = 26, FOOT_HEIGHT = 16, PAGE_MAX_WIDTH = 520, PAGE_MAX_HEIGHT = 256, MARGIN = 10 };
enum { PROMPT_BUTTON_WIDTH = 60 };

static const float ENTRANCE_SECONDS = 0.22F, PATIENCE_SECONDS = 0.4F;

float entrance(float age_seconds) {
    float left = SDL_max(0, 1 - age_seconds / ENTRANCE_SECONDS);
    return left * left;
}

SDL_Rect page_begin(Ui *ui, const char *title) {
    float coming = entrance(ui->age_seconds);
    ui->wants_shade = true;
    SDL_Rect space = ui->screen, awning = cut_top(&space, AWNING_HEIGHT);
    paint_awning(ui->canvas, ui_to_window(ui, awning));
    ui->shift.y = (int)(-20 * coming);
    int width = SDL_min(ui_text_width(ui, TEXT_HEADING, title) + 32, awning.w - 60);
    SDL_Rect plate = {(awning.w - width) / 2, 3, width, 26};
    paint_plate(ui->canvas, ui_to_window(ui, plate));
    plate.y--;
    ui_text(ui, box_inset(plate, 10, 0), STYLE(HEADING, COLOUR_CREAM, CENTRE), title);
    ui->shift.y = (int)(16 * coming);
    cut_top(&space, 8);
    cut_bottom(&space, FOOT_HEIGHT + GAP);
    return box_centred(space, SDL_min(space.w - 2 * MARGIN, PAGE_MAX_WIDTH),
                       SDL_min(space.h, PAGE_MAX_HEIGHT));
}

Control prompt_for_menu(const Ui *ui, MenuCommand command) {
    static const int KEYS[MENU_COUNT] = {[MENU_CONFIRM] = SDL_SCANCODE_RETURN,
                                         [MENU_BACK] = SDL_SCANCODE_ESCAPE,
                                         [MENU_ERASE] = SDL_SCANCODE_DELETE};
    static const int BUTTONS[MENU_COUNT] = {[MENU_CONFIRM] = SDL_CONTROLLER_BUTTON_A,
                                            [MENU_BACK] = SDL_CONTROLLER_BUTTON_B,
                                            [MENU_ERASE] = SDL_CONTROLLER_BUTTON_X};
    if (ui_by_touch(ui)) return (Control){CONTROL_TOUCH, VERB_COUNT};
    return ui->devices->last == DEVICE_PAD ? (Control){CONTROL_BUTTON, BUTTONS[command]}
                                           : (Control){CONTROL_KEY, KEYS[command]};
}

Control prompt_for_verb(const Ui *ui, Verb verb) {
    if (ui_by_touch(ui)) return (Control){CONTROL_TOUCH, (int)verb};
    return bindings_first(ui->devices->bindings, verb, ui->devices->last == DEVICE_PAD);
}

// It never takes the focus, like the key that it stands for.
static bool prompt_button(Ui *ui, SDL_Rect *row, const char *label) {
    int width = SDL_max(PROMPT_BUTTON_WIDTH, ui_text_width(ui, TEXT_BODY, label) + 16);
    SDL_Rect box = box_centred(cut_left(row, width), width, ROW_HEIGHT);
    bool held =
        ui->live && touch_finger(&ui->devices->touch, FINGER_POINTS) && SDL_PointInRect(&ui->pointer, &box);
    paint_button(ui->canvas, ui_to_window(ui, box), held ? BUTTON_FOCUSED : BUTTON_AT_REST, label);
    return ui_clicked(ui, box);
}

bool prompt(Ui *ui, SDL_Rect *row, Control control, const char *label) {
    if (control.kind == CONTROL_TOUCH) return prompt_button(ui, row, label);
    SDL_Rect whole = cut_left(row, ui_key_width(ui, control) + ui_text_width(ui, TEXT_SMALL, label) + 12),
             box = whole;
    bool pointed = ui->live && ui->devices->last == DEVICE_MOUSE && SDL_PointInRect(&ui->pointer, &whole);
    cut_left(&box, ui_key(ui, box, control) + 3);
    ui_text(ui, box, OUTLINED(SMALL, pointed ? COLOUR_GOLD : COLOUR_CREAM, LEFT), label);
    return ui_clicked(ui, whole);
}

bool page_end(Shell *shell) {
    Ui *ui = &shell->ui;
    ui->shift.y = 0;
    SDL_Rect screen = ui->screen, foot = cut_bottom(&screen, FOOT_HEIGHT + (ui_by_touch(ui) ? 2 : 0));
    ui_fill(ui, foot, COLOUR_INK);
    ui_fill(ui, cut_top(&foot, 1), COLOUR_CRUST);
    foot = box_inset(foot, MARGIN, 0);
    bool back = prompt(ui, &foot, prompt_for_menu(ui, MENU_BACK), "Back");
    if (ui->widget_count > 0 && ui->devices->last != DEVICE_MOUSE && !ui_by_touch(ui))
        prompt(ui, &foot, prompt_for_menu(ui, MENU_CONFIRM), "Choose");
    const WelcomeMessage *welcome = shell_session(shell) && !connection_solo(&shell->connection)
                                        ? session_welcome(shell_session(shell))
                                        : NULL;
    if (welcome)
        ui_textf(ui, foot, STYLE(SMALL, COLOUR_MUTED, RIGHT), "%s on %s", welcome->name,
                 welcome->server_name);
    else
        ui_text(ui, foot, STYLE(SMALL, COLOUR_MUTED, RIGHT), user_name(&shell->user));
    return back || ui_take(ui, MENU_BACK);
}

SDL_Rect card_begin(Ui *ui, const char *title, int width, int height) {
    float coming = entrance(ui->age_seconds);
    if (ui->overlaid)
        ui_fill(ui, ui->screen, colour_faded(COLOUR_INK, 0.55F * (1 - coming)));
    else
        ui->wants_shade = true;
    ui->shift.y = (int)(12 * coming);
    SDL_Rect box = ui_panel(ui, box_centred(ui->screen, width, SDL_min(height + 38, ui->screen.h)));
    ui_text(ui, cut_top(&box, 18), STYLE(HEADING, COLOUR_GOLD, CENTRE), title);
    ui_fill(ui, box_inset(cut_top(&box, 1), 12, 0), COLOUR_EDGE);
    cut_top(&box, 5);
    return box;
}

bool waiting_card(Ui *ui, const char *what) {
    enum { WIDTH = 260 };
    if (ui->age_seconds < PATIENCE_SECONDS) return ui_take(ui, MENU_BACK);
    int height = ui_paragraph_height(ui, WIDTH - 16, TEXT_BODY, what);
    SDL_Rect box = card_begin(ui, "One moment", WIDTH, height + 50);
    ui_paragraph(ui, cut_top(&box, height), STYLE(BODY, COLOUR_CREAM, CENTRE), what);
    SDL_Rect cancel = box_centred(cut_bottom(&box, ROW_HEIGHT), 90, ROW_HEIGHT);
    ui_textf(ui, cut_bottom(&box, 14), STYLE(SMALL, COLOUR_FAINT, CENTRE), "%d s", (int)ui->age_seconds);
    ui_busy(ui, box);
    return ui_button(ui, cancel, "Cancel") || ui_take(ui, MENU_BACK);
}

int pager(Ui *ui, SDL_Rect row, int32_t offset, int32_t count, int32_t total) {
    int width = SDL_min(70, row.w * 3 / 10);
    bool back = ui_button_if(ui, cut_left(&row, width), "Previous", offset > 0);
    bool on = ui_button_if(ui, cut_right(&row, width), "Next", count > 0 && count < total - offset);
    if (count > 0)
        ui_textf(ui, row, STYLE(SMALL, COLOUR_MUTED, CENTRE), "%d–%d of %d", offset + 1, offset + count,
                 total);
    return on - back;
}

void empty_note(Ui *ui, SDL_Rect box, const char *title, const char *text) {
    box = box_centred(box, SDL_min(box.w - 16, 250), 84);
    ui_sprite(ui, cut_top(&box, 32), LOOKS[0]->object(LOOKS[0]->mode->game->loot)->icon, 2);
    ui_text(ui, cut_top(&box, 16), STYLE(BODY, COLOUR_GOLD, CENTRE), title);
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_MUTED, CENTRE), text);
}

void medal_on_paper(Ui *ui, SDL_Rect box, Medal medal) {
    const Sprite *sprite = sprite_find(ui->sprites, medal_sprite(medal));
    SDL_Point size = sprite_size(sprite);
    sprite_draw_styled(sprite, sprite_frame_at(sprite, ui->seconds * TICKS_PER_SECOND),
                       ui_to_window(ui, box_centred(box, 2 * size.x, 2 * size.y)),
                       (SpriteStyle){.fade = medal == MEDAL_NONE ? 0.7F : 0});
}

void medal_counts(Ui *ui, SDL_Rect row, const int32_t counts[MEDAL_NONE]) {
    int width = int_min(40, row.w / MEDAL_NONE);
    row = box_centred(row, MEDAL_NONE * width - 6, row.h);
    for (Medal medal = 0; medal < MEDAL_NONE; medal++) {
        ui_sprite(ui, cut_left(&row, 14), medal_sprite(medal), 1);
        ui_textf(ui, cut_left(&row, width - 14), STYLE(BODY, COLOUR_MUTED, LEFT), "%s%d",
                 width < 40 ? " " : " ×", counts[medal]);
    }
}
