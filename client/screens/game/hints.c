// Each verb's key, shown when it is first needed and until it has been used.
#include "client/screens/game/game.h"
#include "shared/base/memory.h"

enum { HIGH_BOTTOM = 88, CLEARANCE = 24 };

static const float LINGER_SECONDS = 0.9F, GIVE_UP_SECONDS = 12, READ_SECONDS = 5;

// From the side the mouse does not aim, and both hands are on the keyboard.
static Control key_for(const Ui *ui, const User *user, const Game *game, Verb verb) {
    if (ui_by_touch(ui) && !pad_has(&ui->devices->touch.pad, verb)) return (Control){0};
    Control first = prompt_for_verb(ui, verb), second = user->settings.bindings.controls[verb][1];
    bool keyboard = MODES[game_mode(game)]->view == VIEW_SIDE && first.kind == CONTROL_MOUSE;
    return keyboard && second.kind == CONTROL_KEY ? second : first;
}

// Its words for a touch screen, which need no button beside them; or NULL.
static const char *retold(const Ui *ui, const Game *game, const Lesson *lesson) {
    return ui_by_touch(ui) ? game_look(game)->thumbs->lessons[lesson->id] : NULL;
}

// Whether its keys exist, and would do what it says.
static bool can_follow(const Ui *ui, const User *user, const Game *game, const Lesson *lesson) {
    for (int i = 0; i < lesson->count; i++)
        if (!scheme_has(game_look(game)->controls, lesson->verbs[i]) ||
            (key_for(ui, user, game, lesson->verbs[i]).kind == CONTROL_NONE && !retold(ui, game, lesson)))
            return false;
    bool able = player_active(game_player(game)) && game->view->outcome == OUTCOME_PLAYING;
    if (lesson->kind == LESSON_STUCK) return able && progress_is_stuck(game);
    return (able || lesson->kind == LESSON_DEATH) &&
           (lesson->kind != LESSON_FLEETING || lesson->needed(&game->scene));
}

static bool is_followed(const Ui *ui, const Lesson *lesson) {
    if (lesson->kind == LESSON_READ || lesson->kind == LESSON_STUCK) return false;
    int used = 0;
    for (int i = 0; i < lesson->count; i++)
        used += devices_pressed(ui->devices, lesson->verbs[i]) || devices_held(ui->devices, lesson->verbs[i]);
    return used >= (lesson->kind == LESSON_CHORD ? lesson->count : 1);
}

static const Lesson *next_lesson(const Ui *ui, const User *user, const Game *game) {
    for (const Lesson *lesson = game_look(game)->lessons->rows; lesson->text; lesson++)
        if ((lesson->kind == LESSON_STUCK || !(user->settings.lessons >> lesson->id & 1)) &&
            can_follow(ui, user, game, lesson) &&
            (lesson->kind != LESSON_COMPANY || game->view->roster.count > 1) &&
            (!lesson->needed || lesson->needed(&game->scene)))
            return lesson;
    return NULL;
}

static void draw_lesson(Ui *ui, User *user, const Game *game, int bottom) {
    const Hints *hints = &game->hints;
    const Lesson *lesson = hints->lesson;
    const Lessons *style = game_look(game)->lessons;
    const char *text = retold(ui, game, lesson) ? retold(ui, game, lesson) : lesson->text;
    int width = ui_text_width(ui, TEXT_BODY, text) + 14, count = 0;
    Control keys[COUNT_OF(lesson->verbs)];
    for (int i = 0; i < lesson->count; i++) {
        keys[count] = key_for(ui, user, game, lesson->verbs[i]);
        if (keys[count].kind != CONTROL_NONE) width += ui_key_width(ui, keys[count++]) + 2;
    }
    SDL_Rect box = {(ui->screen.w - width) / 2, bottom - 20 + (int)(10 * entrance(hints->seconds)), width,
                    20};
    ui_round(ui, box, hints->obeyed > 0 ? COLOUR_GOOD : style->edge.a > 0 ? style->edge : COLOUR_BRASS);
    ui_round(ui, box_inset(box, 1, 1), style->panel.a > 0 ? style->panel : COLOUR_PANEL);
    box = box_inset(box, 5, 0);
    for (int i = 0; i < count; i++) cut_left(&box, ui_key(ui, box, keys[i]) + 2);
    ui_text(ui, box, STYLE(BODY, hints->obeyed > 0 ? COLOUR_GOOD : COLOUR_CREAM, CENTRE), text);
}

void hints_draw(Shell *shell, Game *game) {
    Hints *hints = &game->hints;
    if (!shell->user.settings.hints || !shell->ui.live || game_spectating(game) || !game_player(game)) return;
    const Lessons *lessons = game_look(game)->lessons;
    if (lessons->hidden && lessons->hidden(&game->scene)) return;
    if (hints->lesson && (hints->obeyed > 0 || is_followed(&shell->ui, hints->lesson)))
        hints->obeyed += shell->seconds;
    else if (!hints->lesson || !can_follow(&shell->ui, &shell->user, game, hints->lesson))
        *hints = (Hints){.lesson = next_lesson(&shell->ui, &shell->user, game)};
    if (!hints->lesson) return;
    const Lesson *lesson = hints->lesson;
    // The open map has the screen to itself. A hint waits behind it, unless that is what it asked for.
    bool covered =
        scheme_has(game_look(game)->controls, VERB_MAP) && devices_held(shell->ui.devices, VERB_MAP);
    if (!covered) hints->seconds += shell->seconds;
    int low = shell->ui.screen.h - lessons->foot_px;
    SDL_Point feet =
        view_to_window(shell->media.view, (SDL_FPoint){game->scene.focus_x, game->scene.focus_y});
    hints->high |= feet.y / shell->ui.canvas->scale > low - CLEARANCE; // it keeps clear of the player
    if (!covered)
        draw_lesson(&shell->ui, &shell->user, game,
                    lessons->foot_px == 0 ? shell->ui.screen.h / 2 - CLEARANCE
                    : hints->high         ? HIGH_BOTTOM
                                          : low);
    // One that is ignored makes way, unless the player has done nothing at all.
    float patience = lesson->kind == LESSON_READ ? READ_SECONDS : GIVE_UP_SECONDS;
    if (hints->obeyed < LINGER_SECONDS &&
        (hints->seconds < patience || (!lesson->needed && lesson->kind == LESSON_LASTING)))
        return;
    shell->user.settings.lessons |= UINT64_C(1) << lesson->id;
    *hints = (Hints){0};
}
