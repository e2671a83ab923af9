// After a run: the receipt, the podium, and what to do next.
#include <math.h>
#include <stdio.h>

#include "client/screens/desk/desk.h"
#include "client/screens/game/game.h"

enum { RECEIPT_WIDTH = 174, SIDE_WIDTH = 248, PODIUM_HEIGHT = 142, PARTY_HEIGHT = 68, BYLINE_HEIGHT = 30 };

static void celebrate(Shell *shell, Game *game) {
    const ResultMessage *result = game_result(shell_session(shell), game);
    if (game->judged || !result || result->verdict != VERDICT_RANKED) return;
    game->judged = true;
    const ModeInfo *mode = MODES[game_mode(game)];
    bool record = false, author = false;
    for (int32_t i = 0; i < result->board_count; i++) {
        const Standing *standing = &result->boards[i];
        Aim aim = board_aim(&mode->boards[i]);
        game->improved[i] = standing->improved && career_improved(&shell->user.career, result, aim);
        record |= standing->improved && standing->rank == 1 && standing->players > 1;
        author |= game->improved[i] && aim == AIM_TIME &&
                  medal_won(game->view->level->look.medals[aim], aim, result->ticks) == MEDAL_AUTHOR;
        game->bettered |= game->improved[i] || record;
    }
    if (game->bettered)
        audio_cue(shell->media.audio, author ? CUE_MEDAL_AUTHOR : record ? CUE_JINGLE_RECORD : CUE_MEDAL);
}

// Gives the place left above their name.
static SDL_Rect draw_figure(Ui *ui, const Game *game, SDL_Rect place, const RosterEntry *member,
                            const char *score, bool cheering) {
    const Cast *cast = game_look(game)->cast;
    Model model = member_model(game, member, cheering);
    SDL_Point size =
        sprite_size(sprite_find(ui->sprites, character_figure(cast, model.character, cheering).text));
    model_draw(ui, cut_bottom(&place, 2 * size.y), cast, model, 2);
    ui_text(ui, cut_bottom(&place, 10), OUTLINED(SMALL, COLOUR_GOLD, CENTRE), score);
    const RosterEntry *own = game_own_entry(game);
    ui_text(ui, box_inset(cut_bottom(&place, 9), 2, 0),
            OUTLINED(SMALL, own && strcmp(own->name, member->name) == 0 ? COLOUR_GOOD : COLOUR_CREAM, CENTRE),
            member->name);
    return place;
}

static const struct {
    int column, height;
} STEPS[PODIUM_PLACES] = {{1, 64}, {0, 44}, {2, 32}}; // as ui/podium has them, doubled

void podium_draw_steps(Ui *ui, SDL_Rect box) {
    ui_sprite(ui, cut_bottom(&box, STEPS[0].height), "ui/podium", 2);
}

SDL_Rect podium_above(SDL_Rect box, int place) {
    return (SDL_Rect){box.x + STEPS[place].column * box.w / 3, box.y, box.w / 3, box.h - STEPS[place].height};
}

static void draw_podium(Ui *ui, const Game *game, SDL_Rect box) {
    const RosterMessage *roster = &game->view->roster;
    podium_draw_steps(ui, box);
    for (int place = 0; place < roster->podium_count; place++) {
        const RosterEntry *member = &roster->podium[place];
        SDL_Rect above = draw_figure(ui, game, podium_above(box, place), member,
                                     podium_score(game, member).text, place == 0);
        if (place == 0) ui_sprite(ui, cut_bottom(&above, 10), "ui/crown", 1);
    }
}

// Those who played together, or one who played alone, stand side by side.
static void draw_party(Ui *ui, const Game *game, SDL_Rect box) {
    const RosterMessage *roster = &game->view->roster;
    box = box_centred(box, int_min(box.w, roster->count * 120), box.h);
    SDL_Rect reports = cut_bottom(&box, game_look(game)->results.report_px);
    for (int i = 0; i < roster->count && reports.h > 0; i++)
        game_look(game)->results.draw_report(ui, box_column(reports, i, roster->count), game->scene.world,
                                             roster->members[i].slot);
    for (int i = 0; i < roster->count; i++)
        draw_figure(ui, game, box_column(box, i, roster->count), &roster->members[i],
                    game->members > 1 && reports.h == 0 ? roster_score(game, &roster->members[i]).text : "",
                    game->view->outcome == OUTCOME_WON);
}

void confetti_draw(Ui *ui, float seconds) {
    enum { PIECES = 70 };
    const SDL_Color colours[] = {COLOUR_GOLD, COLOUR_CREAM, COLOUR_RED, COLOUR_CRYSTAL};
    for (int i = 0; i < PIECES; i++) {
        Random random = random_stream(0, i);
        int x = random_below(&random, ui->screen.w), head_start = random_below(&random, 200);
        int y = (int)(seconds * (float)(70 + random_below(&random, 60))) - head_start;
        float flutter = sinf(seconds * 6 + (float)i);
        if (y < ui->screen.h)
            ui_fill(ui, (SDL_Rect){x + (int)(5 * flutter), y, 3, fabsf(flutter) > 0.6F ? 1 : 3},
                    colours[i % COUNT_OF(colours)]);
    }
}

// The next open level of the same kind, or NULL after the last.
static const LevelEntry *next_level(const Session *session, const Game *game) {
    const WelcomeMessage *welcome = session_welcome(session);
    const LevelEntry *entry = entry_find(welcome, game->view->info.level_id);
    for (const LevelEntry *next = entry; entry && ++next < welcome->levels + welcome->level_count;)
        if (next->mode == entry->mode && next->clears_needed <= welcome->gear.clears &&
            session_may_choose(session, next))
            return next;
    return NULL;
}

static void draw_votes(Ui *ui, const Game *game, SDL_Rect box, bool by_vote) {
    const RosterMessage *roster = &game->view->roster;
    if (roster->vote_seconds > 0)
        ui_textf(ui, cut_right(&box, 26), STYLE(BODY, COLOUR_GOLD, RIGHT), "%d s", roster->vote_seconds);
    if (roster->leading_votes == 0 && game->view->podium_seconds > 0)
        ui_textf(ui, box, STYLE(SMALL, COLOUR_MUTED, CENTRE), "The others have %d s to finish",
                 game->view->podium_seconds);
    else if (roster->leading_votes == 0)
        ui_text(ui, box, STYLE(SMALL, COLOUR_MUTED, CENTRE),
                game_has_playlist(game)    ? "The standings follow"
                : roster->vote_seconds > 0 ? "The room moves on soon"
                : by_vote                  ? "The room moves on by vote"
                                           : "The server chooses the levels");
    else
        ui_textf(ui, box, STYLE(SMALL, COLOUR_GOOD, CENTRE), "%d of %d for %s", roster->leading_votes,
                 roster->voters, roster->leading_title);
}

static void offer_choices(Shell *shell, Game *game, SDL_Rect box) {
    Ui *ui = &shell->ui;
    bool solo = connection_solo(&shell->connection), plays = !game_spectating(game),
         votes = !solo && (game->view->roster.waiting > 0 ||
                           (game->members > 1 && !roster_is_alone(&game->view->roster)));
    bool chooses = game_may_vote(shell_session(shell), game), listed = game_has_playlist(game);
    bool races = !MODES[game_mode(game)]->shared, has_bots = shell->connection.crew.count > 0;
    bool camps = camp_of(game_mode(game)) && !game->practice.level && !listed;
    char onward[NAME_SIZE], all[NAME_SIZE];
    snprintf(onward, sizeof onward, "Next %s", game_look(game)->menu.level_noun);
    snprintf(all, sizeof all, "All %ss", game_look(game)->menu.level_noun);
    const LevelEntry *next =
        game->view->outcome == OUTCOME_WON && !listed ? next_level(shell_session(shell), game) : NULL;
    SDL_Rect first = cut_row(&box), second = cut_row(&box), third = cut_row(&box);
    const RosterEntry *racer = game_racer_to_watch(game);
    if (!solo) draw_votes(ui, game, box, session_voting(shell_session(shell)) != VOTING_OFF);
    if (next && !(races && votes)) ui_prefer(ui, box_column(first, 1, 2));
    const char *again = votes && !races && !listed ? "Vote: again" : game_look(game)->results.again;
    if (ui_button_if(ui, next ? box_column(first, 0, 2) : first, again, races ? plays : chooses)) {
        game_again(shell, game);
    } else if (next && ui_button_if(ui, box_column(first, 1, 2), votes ? "Vote: next" : onward, chooses)) {
        game_move_to(shell, game, next->id);
    } else if (has_bots && ui_button(ui, box_column(second, 0, 2), "Bots")) {
        bots_open(shell);
    } else if (!has_bots &&
               ui_button_if(ui, box_column(second, 0, 2), "Leaderboards", !game->practice.level)) {
        boards_open_for_game(shell, &game->view->info);
    } else if (camps && ui_button(ui, box_column(second, 1, 2), "To the camp")) {
        camp_visit(shell);
    } else if (solo ? !camps && ui_button(ui, box_column(second, 1, 2), game->practice.level ? "Leave" : all)
                    : ui_button(ui, box_column(third, 1, 2), "Leave the room")) {
        screen_close(shell, game);
    } else if (listed && ui_button(ui, box_column(second, 1, 2), "Playlist")) {
        playlist_open(shell, game);
    } else if (!solo && !camps && !listed &&
               ui_button_if(ui, box_column(second, 1, 2), votes ? "Vote: another" : "Choose a level",
                            chooses)) {
        levels_open_vote(shell);
    } else if (!solo && ui_button(ui, racer ? box_column(third, 0, 4) : box_column(third, 0, 2), "Chat")) {
        chat_open(shell, game);
    } else if (!solo && racer && ui_button(ui, box_column(third, 1, 4), "Watch")) {
        session_follow(shell_session(shell), game->followed = racer->slot);
    } else if (ui_take(ui, MENU_BACK)) {
        pause_open(shell, game);
    }
}

void results_frame(Shell *shell, Game *game) {
    Ui *ui = &shell->ui;
    const LevelObject *boss = level_boss(game->view->level);
    const StoryPanel *ending =
        boss ? look_of(game->view->level->mode)->object(boss->kind)->boss->ending : NULL;
    if (ui->live && !game->ended && !game_has_playlist(game) && game->view->outcome == OUTCOME_WON &&
        ending) {
        game->ended = true;
        ending_open(shell, ending, credits_open);
        return;
    }
    ui->wants_shade = true;
    celebrate(shell, game);
    if (game->bettered) confetti_draw(ui, game->stage_seconds);
    float coming = entrance(game->stage_seconds / 2);
    SDL_Rect space = box_centred(ui->screen, RECEIPT_WIDTH + 16 + SIDE_WIDTH, 236),
             left = cut_left(&space, RECEIPT_WIDTH);
    bool published = game->view->info.entry.author[0];
    SDL_Rect byline = cut_bottom(&left, published ? BYLINE_HEIGHT : 0);
    ui->shift.y = (int)(-(float)ui->screen.h * coming);
    receipt_draw(ui, shell_session(shell), game,
                 box_centred(left, left.w, receipt_height(ui, shell_session(shell), game, left.w)));
    ui->shift.y = (int)((float)ui->screen.h * coming);
    cut_left(&space, 16);
    int menu_height = connection_solo(&shell->connection) ? 52 : 86;
    bool contest =
        !MODES[game_mode(game)]->by_party && (game->members > 1 || game->view->roster.podium_count > 1);
    int people_height = contest ? PODIUM_HEIGHT : PARTY_HEIGHT + game_look(game)->results.report_px;
    SDL_Rect side = box_centred(space, space.w, people_height + menu_height);
    side.y -= connection_solo(&shell->connection) ? 0 : 12;
    (contest ? draw_podium : draw_party)(ui, game, box_inset(cut_top(&side, people_height), 4, 0));
    // Nothing is chosen before it can be seen.
    if (coming > 0 && ui->live) {
        ui->command = MENU_NONE;
        ui->clicked = false;
    }
    if (!chat_is_open(&shell->stack))
        chat_draw(ui, &shell->user, &game->chat, (SDL_Rect){space.x, side.y + side.h + 2, space.w, 24},
                  false);
    offer_choices(shell, game, ui_panel(ui, side));
    if (shell->game != game || !game->view) return;
    if (published) byline_frame(shell, game, byline);
    recovery_banner(shell);
}
