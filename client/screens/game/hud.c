// What the screens add to a game in play: the countdown, standings, chat, and a spectator's controls.
#include "client/screens/game/game.h"

enum { STANDINGS_ROWS = 5, STANDINGS_WIDTH = 116, STANDING_HEIGHT = 11 };

static const float CHOICE_DEAF_SECONDS = 0.5F, GO_SECONDS = 0.7F, NAME_SECONDS = 2.5F,
                   POINTER_REST_SECONDS = 0.4F;

static void draw_countdown(Shell *shell, Game *game) {
    Ui *ui = &shell->ui;
    int32_t ticks = game->view->countdown_ticks, count = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (count != game->counted) audio_cue(shell->media.audio, count > 0 ? CUE_COUNT_DOWN : CUE_GO);
    if (count == 0 && game->counted > 0) game->go_seconds = GO_SECONDS;
    game->counted = count;
    game->go_seconds -= shell->seconds;
    SDL_Rect box = {0, ui->screen.h / 3 - 8, ui->screen.w, 32};
    if (count > 0) {
        box.y -= (int)(14 * entrance((float)(count * TICKS_PER_SECOND - ticks) / TICKS_PER_SECOND));
        ui_textf(ui, box, OUTLINED(HUGE, COLOUR_CREAM, CENTRE), "%d", count);
    } else if (game->go_seconds > 0) {
        box.y -= (int)(20 * (GO_SECONDS - game->go_seconds));
        ui_text(ui, box, OUTLINED(HUGE, colour_faded(COLOUR_GOLD, game->go_seconds * 4), CENTRE), "Allez!");
    }
}

// A street sign names the place, as a game begins.
static void draw_name(Ui *ui, Session *session, const Game *game) {
    if (game->attempt > 0 || game->stage_seconds > NAME_SECONDS || game->practice.level ||
        !game_look(game)->hud.announces_level)
        return;
    const char *title = game_title(session, game);
    int width = int_min(ui_text_width(ui, TEXT_HEADING, title) + 28, ui->screen.w - 2 * STANDINGS_WIDTH);
    float away = entrance(game->stage_seconds / 2) + entrance((NAME_SECONDS - game->stage_seconds) / 2);
    SDL_Rect plate = {(ui->screen.w - width) / 2, 34 - (int)(64 * away), width, 26};
    paint_plate(ui->canvas, ui_to_window(ui, plate));
    plate.y--;
    ui_text(ui, box_inset(plate, 8, 0), STYLE(HEADING, COLOUR_CREAM, CENTRE), title);
}

static void draw_place(Ui *ui, SDL_Rect *corner, int place, const RosterEntry *member, const char *score,
                       bool own) {
    SDL_Rect row = cut_top(corner, STANDING_HEIGHT);
    cut_top(corner, 1);
    ui_round(ui, row, own ? COLOUR_GOLD : colour_faded(COLOUR_INK, 0.75F));
    SDL_Color ink = own ? COLOUR_INK : member->away ? COLOUR_FAINT : COLOUR_CREAM;
    row = box_inset(row, 3, 0);
    ui_textf(ui, cut_left(&row, 12), STYLE(SMALL, ink, LEFT), "%d", place + 1);
    cut_right(&row, ui_text(ui, row, STYLE(SMALL, ink, RIGHT), score) + 3);
    ui_text(ui, row, STYLE(SMALL, ink, LEFT), member->name);
}

// A race goes on under its podium, which then takes the place of the standings.
static void draw_standings(Ui *ui, const Game *game, SDL_Rect *corner) {
    const RosterMessage *roster = &game->view->roster;
    const RosterEntry *own = game_own_entry(game);
    bool has_rivals = roster->count > 1 || roster->podium_count > (own && own->ticks > 0);
    if (!has_rivals || MODES[game_mode(game)]->by_party || game_look(game)->hud.has_standings) return;
    if (roster->phase == PHASE_PODIUM) {
        ui_text(ui, cut_top(corner, 12), OUTLINED(BODY, COLOUR_GOLD, RIGHT), "Podium");
        for (int place = 0; place < roster->podium_count; place++) {
            const RosterEntry *finisher = &roster->podium[place];
            draw_place(ui, corner, place, finisher, podium_score(game, finisher).text,
                       own && strcmp(own->name, finisher->name) == 0);
        }
        return;
    }
    if (game->view->podium_seconds > 0)
        ui_textf(ui, cut_top(corner, 12), OUTLINED(BODY, COLOUR_GOLD, RIGHT), "Podium in %d s",
                 game->view->podium_seconds);
    for (int place = 0; place < roster->count && roster->count > 1; place++) {
        const RosterEntry *member = &roster->members[place];
        if (place < STANDINGS_ROWS || member == own)
            draw_place(ui, corner, place, member, roster_score(game, member).text, member == own);
    }
}

static void draw_round_clock(Ui *ui, const GameView *view, SDL_Rect *corner) {
    enum { HURRY_SECONDS = 20 };
    int seconds = view->playlist_seconds;
    if (view->standings.stage != PLAYLIST_ROUND) return;
    ui_textf(ui, cut_top(corner, 11),
             OUTLINED(SMALL, seconds <= HURRY_SECONDS ? COLOUR_BAD : COLOUR_GOLD, RIGHT),
             "Round %d of %d · %d:%02d", view->standings.round + 1, view->standings.round_count, seconds / 60,
             seconds % 60);
}

static void draw_corner(Shell *shell, Game *game) {
    Ui *ui = &shell->ui;
    bool busy = ui->devices->frame.pointer_moved || (ui->devices->buttons != 0 && !ui->clicked);
    game->pointer_still_seconds = busy ? 0 : game->pointer_still_seconds + shell->seconds;
    SDL_Rect screen = box_inset(ui->screen, GAP, GAP), corner = cut_right(&screen, STANDINGS_WIDTH);
    const RosterMessage *roster = &game->view->roster;
    if (ui_by_touch(ui)) cut_top(&corner, pad_row_foot(ui));
    draw_standings(ui, game, &corner);
    draw_round_clock(ui, game->view, &corner);
    TextStyle note = OUTLINED(SMALL, COLOUR_CREAM, RIGHT);
    if (game->view->practice || roster->unranked)
        ui_text(ui, cut_top(&corner, 11), note,
                game->view->practice ? "Practice: not ranked" : "With bots: not ranked");
    if (game->pacer.chosen)
        ui_textf(ui, cut_top(&corner, 11), note, "Ghost: %s", game->pacer.replay->head.names[0]);
    if (roster->vote_seconds > 0)
        ui_textf(ui, cut_top(&corner, 11), note, "Next level in %d s", roster->vote_seconds);
    if (roster->spectators > 0) ui_textf(ui, cut_top(&corner, 11), note, "%d watching", roster->spectators);
    // The mouse needs a way to the menu, but a shot that is aimed at this corner must not take it.
    bool from_editor = game->practice.level && !game->practice.file;
    bool fires = MODES[game_mode(game)]->by_party && !game_spectating(game);
    if (ui_by_touch(ui) || (!from_editor && ui->devices->last != DEVICE_MOUSE)) return;
    if (fires && game->pointer_still_seconds < POINTER_REST_SECONDS) ui->clicked = false;
    const char *label = from_editor ? "Back to the editor" : "Menu";
    SDL_Rect foot = cut_bottom(&corner, 14);
    Control key = prompt_for_verb(ui, VERB_PAUSE);
    foot = cut_right(&foot, ui_key_width(ui, key) + ui_text_width(ui, TEXT_SMALL, label) + 6);
    if (!prompt(ui, &foot, key, label)) return;
    if (from_editor)
        screen_close(shell, game);
    else
        pause_open(shell, game);
}

static void spectate(Ui *ui, Session *session, Game *game) {
    const RosterMessage *roster = &game->view->roster;
    const RosterEntry *others[ROOM_MAX_MEMBERS];
    int count = 0, at = 0;
    for (const RosterEntry *member = roster->members; member < roster->members + roster->count; member++) {
        if (member->slot == game->followed) at = count;
        if (member->slot != game->view->info.slot) others[count++] = member;
    }
    if (at == count) return;
    SDL_Rect box = box_centred(ui->screen, 190, 26);
    box.y = ui->screen.h - game_look(game)->hud.foot_px - box.h;
    ui_textf(ui, cut_top(&box, 8), OUTLINED(SMALL, COLOUR_CREAM, CENTRE),
             game->view->info.waits                     ? "Watching until it is your turn"
             : game_spectating(game) || ui_by_touch(ui) ? "Watching"
                                                        : "Watching. %s goes back.",
             control_label(prompt_for_verb(ui, VERB_PAUSE)).text);
    cut_top(&box, 1);
    if (ui_choice(ui, box, "", others[at]->name, &at, count) || game_spectating(game))
        session_follow(session, game->followed = others[at]->slot);
}

static void draw_broken_file(Ui *ui, const Practice *practice) {
    if (!practice->broken.text[0]) return;
    int height = ui_paragraph_height(ui, 360, TEXT_BODY, practice->broken.text);
    SDL_Rect box = ui_panel(ui, (SDL_Rect){(ui->screen.w - 376) / 2, 34, 376, height + 28});
    ui_text(ui, cut_top(&box, 13), STYLE(BODY, COLOUR_BAD, LEFT),
            "The file has a problem, so this is still its last good save.");
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_CREAM, LEFT), practice->broken.text);
}

static void draw_crosshair(Ui *ui, Media *media, const Game *game) {
    if (!game_look(game)->hud.crosshair || game_spectating(game) || !ui->live) return;
    ui->hides_pointer = true;
    SDL_Point at = ui->pointer;
    if (ui->devices->aimer != DEVICE_MOUSE) {
        Vec reach = vec_from_angle(ui->devices->aim, 44);
        at = view_to_window(media->view, (SDL_FPoint){game->scene.focus_x + (float)reach.x,
                                                      game->scene.focus_y + (float)reach.y});
        at =
            (SDL_Point){(at.x - ui->origin.x) / ui->canvas->scale, (at.y - ui->origin.y) / ui->canvas->scale};
    }
    ui_sprite(ui, (SDL_Rect){at.x, at.y, 1, 1}, game_look(game)->hud.crosshair, 1);
}

static void draw_kit_keys(Ui *ui, User *user, const Game *game) {
    const KeyLabel *keys = game_look(game)->hud.keys;
    if (!keys || game_spectating(game) || !user->settings.hints || ui_by_touch(ui)) return;
    if (!game_player(game) || !player_active(game_player(game))) return;
    int count = 0;
    while (keys[count].label) count++;
    SDL_Rect box = {GAP, ui->screen.h - GAP - count * 13, 110, count * 13};
    for (int i = 0; i < count; i++) {
        SDL_Rect row = cut_top(&box, 13);
        cut_left(&row, ui_key(ui, row, prompt_for_verb(ui, keys[i].verb)) + 3);
        ui_text(ui, row, OUTLINED(SMALL, COLOUR_MUTED, LEFT), keys[i].label);
    }
}

// At first it takes no press, which would be one that was meant for the game.
static void draw_choice(Shell *shell, Game *game) {
    Ui *ui = &shell->ui;
    game->choice_seconds += shell->seconds;
    if (game->choice_seconds < CHOICE_DEAF_SECONDS && ui->live) {
        ui->command = MENU_NONE;
        ui->clicked = false;
    }
    int32_t action = game_look(game)->choice.draw(ui, &game->scene);
    if (action == ACTION_NONE) return;
    game->action = action;
    game->choice_seconds = 0;
}

void hud_draw(Shell *shell, Game *game) {
    Ui *ui = &shell->ui;
    view_draw_hud(shell->media.view, &game->scene);
    draw_name(ui, shell_session(shell), game);
    draw_countdown(shell, game);
    pacer_draw_split(shell, &game->pacer);
    draw_broken_file(ui, &game->practice);
    // By touch it keeps above the thumb, and beside the HUD.
    SDL_Rect chat =
        ui_by_touch(ui) ? (SDL_Rect){88, 54, 200, 60} : (SDL_Rect){6, ui->screen.h - 122, 200, 72};
    if (!chat_is_open(&shell->stack)) chat_draw(ui, &shell->user, &game->chat, chat, false);
    progress_draw(ui, game);
    if (game_spectating(game) || game->view->watching) spectate(ui, shell_session(shell), game);
    if (game_choosing(game)) {
        draw_choice(shell, game);
    } else {
        game->choice_seconds = 0;
        hints_draw(shell, game);
        draw_kit_keys(ui, &shell->user, game);
        draw_crosshair(ui, &shell->media, game);
    }
    thumbs_draw(shell, game);
    draw_corner(shell, game);
}
