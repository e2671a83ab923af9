// A playlist's standings between two rounds, and its podium after the last.
#include <math.h>
#include <stdio.h>

#include "client/screens/game/game.h"

enum {
    MENU_WIDTH = 164,
    PODIUM_WIDTH = 240,
    TALL_ROW = 26,
    SHORT_ROW = 12,
    TALL_COURSE = 15,
    SHORT_COURSE = 11,
    STEP_MAX_FIGURES = 3
};

// From the start of the stage: the points are counted up, and then the rows change places.
static const float COUNT_AT = 0.8F, COUNT_SECONDS = 1.0F, SORT_AT = 2.0F, SORT_SECONDS = 0.6F;
// The third, the second and the winner come on one after another.
static const float STEP_SECONDS = 1.0F, WINNER_AT = 3.0F;

static float share_of(float seconds, float start, float length) {
    return SDL_clamp((seconds - start) / length, 0, 1);
}

static bool is_own(const Session *session, const StandingsRow *row) {
    return strcmp(row->name, session_welcome(session)->name) == 0;
}

static int own_row(const Session *session) {
    const StandingsMessage *standings = &session_game(session)->standings;
    for (int i = 0; i < standings->count; i++)
        if (is_own(session, &standings->rows[i])) return i;
    return -1;
}

// Whatever the mode, the players stand here as the first game's cast.
static void draw_model(Ui *ui, SDL_Rect box, const StandingsRow *row, bool cheering, int zoom) {
    model_draw(ui, box, LOOKS[0]->cast,
               (Model){row->character, row->outfit, cheering ? STANCE_CHEER : STANCE_REST}, zoom);
}

static ShortText part_to_text(const StandingsRow *row) {
    if (row->part == ROUND_PLACED) return rank_to_text(row->round_place);
    if (row->gone) return (ShortText){"left"};
    if (row->part == ROUND_MISSED) return (ShortText){""};
    return row->part == ROUND_SAT_OUT ? (ShortText){"sat out"} : (ShortText){"no result"};
}

// `counted` is the share of the round's points that has been added, and `placed` whether the order is new.
static void draw_row(Ui *ui, SDL_Rect box, const StandingsRow *row, bool own, float counted, bool placed) {
    static const Medal MEDALS[PODIUM_PLACES] = {MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE};
    bool tall = box.h >= TALL_ROW, wide = box.w > 200;
    box.h--;
    ui_round(ui, box, own ? COLOUR_GOLD : COLOUR_WELL);
    box = box_inset(box, 3, 0);
    SDL_Color ink = own ? COLOUR_INK : row->gone ? COLOUR_FAINT : COLOUR_CREAM;
    TextStyle style = {.size = tall ? TEXT_BODY : TEXT_SMALL, .colour = ink, .align = ALIGN_CENTRE};
    SDL_Rect place = cut_left(&box, 16);
    if (placed && tall && row->points > 0 && row->place >= 1 && row->place <= PODIUM_PLACES)
        ui_sprite(ui, place, medal_sprite(MEDALS[row->place - 1]), 1);
    else if (placed)
        ui_textf(ui, place, style, "%d", row->place);
    if (tall) draw_model(ui, cut_left(&box, 26), row, row->round_place == 1, 1);
    int points = row->points - row->gained + (int)(counted * (float)row->gained);
    ui_textf(ui, cut_right(&box, tall ? 34 : 20),
             (TextStyle){.size = tall ? TEXT_HEADING : TEXT_SMALL,
                         .colour = own ? COLOUR_INK : COLOUR_GOLD,
                         .align = ALIGN_RIGHT},
             "%d", points);
    style.align = ALIGN_RIGHT;
    style.colour = own ? COLOUR_INK : COLOUR_GOOD;
    SDL_Rect gain = cut_right(&box, wide ? 24 : 0);
    if (wide && row->gained > 0) ui_textf(ui, gain, style, "+%d", row->gained);
    if (wide)
        ui_text(ui, cut_right(&box, 44), STYLE(SMALL, own ? COLOUR_INK : COLOUR_MUTED, RIGHT),
                part_to_text(row).text);
    cut_left(&box, 2);
    ui_text(ui, box, (TextStyle){.size = style.size, .colour = ink}, row->name);
}

// Where not all fit, the last line is kept for the player. Gives how many a page holds.
static int draw_table(Ui *ui, const Session *session, SDL_Rect box, int first, float seconds) {
    const StandingsMessage *standings = &session_game(session)->standings;
    int height = standings->count * TALL_ROW <= box.h && box.w > 150 ? TALL_ROW : SHORT_ROW;
    int lines = box.h / height, own = own_row(session);
    if (lines < standings->count) lines--;
    float counted = share_of(seconds, COUNT_AT, COUNT_SECONDS),
          sorted = share_of(seconds, SORT_AT, SORT_SECONDS);
    float eased = sorted * sorted * (3 - 2 * sorted);
    for (int i = standings->count - 1; i >= 0; i--) {
        const StandingsRow *row = &standings->rows[i];
        float line = (float)(row->former_row - first) + eased * (float)(i - row->former_row);
        bool shows = line >= 0 && line <= (float)(lines - 1);
        if (!shows && i != own) continue;
        int y = shows ? (int)(line * (float)height) : box.h - height;
        draw_row(ui, (SDL_Rect){box.x, box.y + y, box.w, height}, row, i == own, counted,
                 sorted == 1 && standings->played > 0);
    }
    return lines;
}

void standings_draw_brief(Ui *ui, const Session *session, SDL_Rect box) {
    draw_table(ui, session, box, 0, SORT_AT + 2 * SORT_SECONDS);
}

static void draw_pages(Shell *shell, Game *game, SDL_Rect box, float seconds) {
    Ui *ui = &shell->ui;
    int count = game->view->standings.count;
    box = ui_panel(ui, box);
    bool paged = count * SHORT_ROW > box.h;
    SDL_Rect foot = cut_bottom(&box, paged ? ROW_HEIGHT + 1 : 0);
    int lines = draw_table(ui, shell_session(shell), box, game->first_standing, seconds);
    if (!paged) return;
    char shown[32];
    snprintf(shown, sizeof shown, "%d to %d of %d", game->first_standing + 1,
             int_min(game->first_standing + lines, count), count);
    int page = game->first_standing / lines;
    if (ui_choice(ui, cut_bottom(&foot, ROW_HEIGHT), "", shown, &page, (count + lines - 1) / lines))
        game->first_standing = page * lines;
}

// The rounds as a restaurant's bill of fare, with the next one below.
static void draw_menu(Ui *ui, const GameView *view, SDL_Rect box) {
    const StandingsMessage *standings = &view->standings;
    const ListedRound *next = &standings->rounds[int_min(standings->round, PLAYLIST_MAX_ROUNDS - 1)];
    paint_paper(ui->canvas, ui_to_window(ui, box));
    box = box_inset(box, 9, 7);
    ui_text(ui, cut_top(&box, 18), STYLE(HEADING, COLOUR_RED, CENTRE), "Au menu");
    if (MODES[next->mode] && strcmp(MODES[next->mode]->title, next->title) != 0)
        ui_text(ui, cut_bottom(&box, 10), STYLE(SMALL, COLOUR_PENCIL, CENTRE), MODES[next->mode]->title);
    ui_text(ui, cut_bottom(&box, 13), STYLE(BODY, COLOUR_BLUE, CENTRE), next->title);
    ui_textf(ui, cut_bottom(&box, 11), STYLE(SMALL, COLOUR_RED, CENTRE), "ROUND %d IN %d S",
             standings->round + 1, view->playlist_seconds);
    ui_fill(ui, box_centred(cut_bottom(&box, 5), box.w, 1), COLOUR_PAPER_SHADE);
    bool roomy = standings->round_count * TALL_COURSE <= box.h;
    int height = roomy ? TALL_COURSE : SHORT_COURSE, lines = box.h / height;
    int first = int_clamp(standings->round - lines / 2, 0, int_max(0, standings->round_count - lines));
    for (int i = first; i < int_min(standings->round_count, first + lines); i++) {
        const ListedRound *round = &standings->rounds[i];
        SDL_Rect row = cut_top(&box, height);
        SDL_Color ink = i == standings->round  ? COLOUR_BLUE
                        : i < standings->round ? COLOUR_PENCIL
                                               : COLOUR_INK;
        if (i < standings->round && !round->skipped)
            ui_text(ui, cut_right(&row, 10), STYLE(BODY, COLOUR_GREEN, RIGHT), "✓");
        ui_textf(ui, cut_left(&row, 13), STYLE(SMALL, ink, LEFT), "%d", i + 1);
        int width = ui_text(ui, row, roomy ? STYLE(BODY, ink, LEFT) : STYLE(SMALL, ink, LEFT), round->title);
        if (round->skipped) ui_fill(ui, (SDL_Rect){row.x - 1, row.y + row.h / 2, width + 2, 1}, COLOUR_RED);
    }
}

// Equals share the step.
static void draw_step(Ui *ui, const Session *session, SDL_Rect above, int place, float seconds) {
    const StandingsMessage *standings = &session_game(session)->standings;
    int first = 0, count = 0;
    for (int i = standings->count - 1; i >= 0; i--)
        if (standings->rows[i].place == place && standings->rows[i].points > 0) {
            first = i;
            count++;
        }
    if (count == 0 || seconds < 0) return;
    const StandingsRow *rows = &standings->rows[first];
    int shown = int_min(count, STEP_MAX_FIGURES);
    above.y -= (int)(60 * entrance(seconds));
    SDL_Point size =
        sprite_size(sprite_find(ui->sprites, character_figure(LOOKS[0]->cast, rows->character, true).text));
    SDL_Rect figures = cut_bottom(&above, 2 * size.y);
    for (int i = 0; i < shown; i++) {
        SDL_Rect figure = box_column(figures, i, shown);
        if (place == 1) figure.y -= (int)(5 * fabsf(sinf(seconds * 5 + (float)i)));
        draw_model(ui, figure, &rows[i], place == 1, 2);
    }
    cut_bottom(&above, place == 1 ? 8 : 3);
    ui_textf(ui, cut_bottom(&above, 10), OUTLINED(SMALL, COLOUR_GOLD, CENTRE), "%d %s", rows->points,
             rows->points == 1 ? "point" : "points");
    if (count > shown)
        ui_textf(ui, cut_bottom(&above, 9), OUTLINED(SMALL, COLOUR_CREAM, CENTRE), "and %d more",
                 count - shown);
    for (int i = shown - 1; i >= 0; i--)
        ui_text(ui, cut_bottom(&above, 11),
                OUTLINED(BODY, is_own(session, &rows[i]) ? COLOUR_GOOD : COLOUR_CREAM, CENTRE), rows[i].name);
    if (place == 1) ui_sprite(ui, cut_bottom(&above, 20), "ui/crown", 2);
}

static void draw_final(Ui *ui, const Session *session, SDL_Rect box, float seconds) {
    const StandingsMessage *standings = &session_game(session)->standings;
    SDL_Rect headline = cut_top(&box, 20);
    // A spotlight widens towards the top step.
    for (int y = 0; y < box.h && seconds >= WINNER_AT; y += 2)
        ui_fill(ui, box_centred((SDL_Rect){box.x, box.y + y, box.w, 2}, 30 + y / 4 * 2, 2),
                colour_faded(COLOUR_GOLD, 0.3F * (float)y / (float)box.h));
    podium_draw_steps(ui, box);
    for (int place = PODIUM_PLACES; place >= 1; place--)
        draw_step(ui, session, podium_above(box, place - 1), place,
                  seconds - WINNER_AT + STEP_SECONDS * (float)(place - 1));
    TextStyle style = OUTLINED(HEADING, COLOUR_GOLD, CENTRE);
    if (seconds < WINNER_AT)
        ui_text(ui, headline, OUTLINED(HEADING, COLOUR_CREAM, CENTRE), "And the winner is…");
    else if (standings->rows[0].points == 0)
        ui_text(ui, headline, style, "Nobody scored");
    else if (standings->count > 1 && standings->rows[1].place == 1)
        ui_text(ui, headline, style, "A shared crown!");
    else
        ui_textf(ui, headline, style, "Bravo, %s!", standings->rows[0].name);
}

static bool has_passed(const Shell *shell, const Game *game, float seconds) {
    return game->stage_seconds >= seconds && game->stage_seconds - shell->seconds < seconds;
}

void standings_update(Shell *shell, Game *game) {
    const StandingsMessage *standings = &game->view->standings;
    Audio *audio = shell->media.audio;
    if (standings->stage != game->playlist_stage) game->stage_seconds = 0;
    game->playlist_stage = standings->stage;
    if (game->stage != STAGE_STANDINGS) {
        game->first_standing = 0;
    } else if (standings->stage == PLAYLIST_FINAL) {
        for (int place = 1; place < int_min(PODIUM_PLACES, standings->count); place++)
            if (has_passed(shell, game, WINNER_AT - STEP_SECONDS * (float)place)) audio_cue(audio, CUE_MEDAL);
        if (has_passed(shell, game, WINNER_AT)) audio_cue(audio, CUE_JINGLE_RECORD);
    } else if (standings->played == 0) {
        if (has_passed(shell, game, COUNT_AT / 4)) audio_cue(audio, CUE_UNLOCK);
    } else {
        for (int click = 0; click < 10; click++)
            if (has_passed(shell, game, COUNT_AT + COUNT_SECONDS * (float)click / 10))
                audio_cue(audio, CUE_TYPE);
        if (has_passed(shell, game, SORT_AT + SORT_SECONDS)) audio_cue(audio, CUE_MEDAL);
    }
}

static void offer_choices(Shell *shell, Game *game, SDL_Rect row) {
    Ui *ui = &shell->ui;
    bool owns = game->view->roster.owns, final = game->view->standings.stage == PLAYLIST_FINAL;
    int columns = final ? 3 : owns ? 4 : 2;
    ui_prefer(ui, box_column(row, 0, columns));
    if (ui_button(ui, box_column(row, 0, columns), "Chat")) {
        chat_open(shell, game);
    } else if (ui_button(ui, box_column(row, 1, columns), "Menu") || ui_take(ui, MENU_BACK)) {
        devices_spend_press(ui->devices);
        pause_open(shell, game);
    } else if (final) {
        char label[32];
        snprintf(label, sizeof label, "Play on (%d s)", game->view->playlist_seconds);
        if (ui_button_if(ui, box_column(row, 2, columns), label, owns && game->stage_seconds > WINNER_AT))
            session_set_playlist(shell_session(shell), &(PlaylistMessage){0});
    } else if (owns) {
        playlist_offer_cuts(shell, game, box_column(row, 2, columns), box_column(row, 3, columns));
    }
}

void standings_frame(Shell *shell, Game *game) {
    Ui *ui = &shell->ui;
    const StandingsMessage *standings = &game->view->standings;
    bool final = standings->stage == PLAYLIST_FINAL;
    float seconds = game->stage_seconds;
    char title[48] = "A playlist begins";
    if (standings->played > 0)
        snprintf(title, sizeof title, "After round %d of %d", standings->round, standings->round_count);
    ui->age_seconds = SDL_min(ui->age_seconds, seconds);
    SDL_Rect page = page_begin(ui, final ? "The podium" : title);
    page.h += 16; // there is no strip of prompts
    SDL_Rect buttons = cut_bottom(&page, ROW_HEIGHT);
    cut_bottom(&page, GAP);
    // A key that was meant for the game presses nothing.
    if (seconds < COUNT_AT && ui->live) {
        ui->command = MENU_NONE;
        ui->clicked = false;
    }
    SDL_Rect side = final ? cut_left(&page, PODIUM_WIDTH) : cut_right(&page, MENU_WIDTH);
    (final ? cut_left : cut_right)(&page, 2 * GAP);
    if (final)
        draw_final(ui, shell_session(shell), side, seconds);
    else
        draw_menu(ui, game->view, side);
    // At the end the table gives nothing away before the podium has.
    draw_pages(shell, game, page, final ? seconds - WINNER_AT + COUNT_AT : seconds);
    if (final && seconds >= WINNER_AT && standings->rows[0].points > 0)
        confetti_draw(ui, fmodf(seconds - WINNER_AT, 8));
    // Chat is hard to read on the bill or the steps, so it goes there only if the table is long.
    bool by_table = standings->count * TALL_ROW + 56 <= page.h;
    SDL_Rect talk = by_table ? box_inset(page, 4, 4) : side;
    if (!chat_is_open(&shell->stack))
        chat_draw(ui, &shell->user, &game->chat,
                  (SDL_Rect){talk.x + 6, talk.y + talk.h - (final || by_table ? 40 : 84), talk.w - 12, 36},
                  false);
    offer_choices(shell, game, buttons);
}
