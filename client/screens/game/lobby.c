// Waiting for everyone to be ready.
#include "client/screens/desk/desk.h"
#include "client/screens/game/game.h"
#include "client/screens/menus/levels.h"

enum { SEAT_HEIGHT = 28 };

static void member_line(Ui *ui, Session *session, const Game *game, SDL_Rect row, const RosterEntry *member) {
    ui_row(ui, row, member == game_own_entry(game));
    row = box_inset(row, 5, 0);
    model_draw(ui, cut_left(&row, 26), game_look(game)->cast, member_model(game, member, member->ready), 1);
    ui_text(ui, cut_right(&row, 48), STYLE(BODY, member->ready ? COLOUR_GOOD : COLOUR_FAINT, RIGHT),
            member->away    ? "Away"
            : member->ready ? "✓ Ready"
                            : "Not yet");
    row = box_inset(row, 2, 3);
    SDL_Rect name = cut_top(&row, 12);
    cut_left(&name, ui_text(ui, name, STYLE(BODY, COLOUR_CREAM, LEFT), member->name) + 2);
    if (strcmp(member->name, game->view->roster.owner) == 0) {
        ui_sprite(ui, cut_left(&name, 16), "ui/crown", 1);
        ui_text(ui, name, STYLE(SMALL, COLOUR_GOLD, LEFT), "Owner");
    }
    const WelcomeMessage *welcome = session_welcome(session);
    TextStyle small = STYLE(SMALL, COLOUR_MUTED, LEFT);
    if (member->vote >= 0 && member->vote < welcome->level_count)
        ui_textf(ui, row, small, "Votes for %s", entry_title(welcome, welcome->levels[member->vote].id));
    else if (member->vote_title[0])
        ui_textf(ui, row, small, "Votes for %s", member->vote_title);
    else
        ui_textf(ui, row, small, "%s · %d ms",
                 member->bot ? "Bot" : game_look(game)->cast->character(member->character).name,
                 member->ping_ms);
}

static void draw_members(Ui *ui, Session *session, Game *game, SDL_Rect box) {
    const RosterMessage *roster = &game->view->roster;
    const ModeInfo *mode = MODES[game_mode(game)];
    SDL_Rect head = cut_top(&box, 12);
    if (roster->waiting > 0)
        ui_textf(ui, head, STYLE(SMALL, COLOUR_MUTED, LEFT), "%d PLAY, %d WAIT A TURN", roster->count,
                 roster->waiting);
    else
        ui_textf(ui, head, STYLE(SMALL, COLOUR_MUTED, LEFT), "%d OF %d PLAYERS", roster->count,
                 mode->max_players);
    ui_text(ui, head, STYLE(SMALL, COLOUR_GOLD, RIGHT),
            roster->count < mode->min_players ? "It takes one more"
            : roster->unranked                ? "With bots: not ranked"
                                              : "It starts when all are ready");
    ui_list(ui, box, &game->list, roster->count, SEAT_HEIGHT);
    // The rows take the focus only where there are more to scroll to.
    bool live = ui->live;
    ui->live &= game->list.end - game->list.first < roster->count;
    for (int i = game->list.first; i < game->list.end; i++)
        member_line(ui, session, game, list_row(&game->list, i), &roster->members[i]);
    ui->live = live;
    for (int seat = roster->count; seat < int_min(mode->max_players, box.h / SEAT_HEIGHT); seat++) {
        SDL_Rect row = box_inset(list_row(&game->list, seat), 1, 2);
        ui_round(ui, row, COLOUR_WELL);
        ui_text(ui, row, STYLE(SMALL, COLOUR_EDGE, CENTRE), "A free seat");
    }
}

static void draw_notice(Ui *ui, Session *session, const Game *game, SDL_Rect box) {
    const GameMessage *info = &game->view->info;
    paint_paper(ui->canvas, ui_to_window(ui, box));
    box = box_inset(box, 6, 6);
    ui_textf(ui, cut_top(&box, 11), STYLE(SMALL, COLOUR_RED, CENTRE), "%s%s", MODES[info->mode]->title,
             info->daily ? " · today's seed" : "");
    ui_text(ui, cut_top(&box, 14), STYLE(BODY, COLOUR_INK, CENTRE), game_title(session, game));
    ui_text(ui, cut_bottom(&box, 18),
            info->secret ? STYLE(HEADING, COLOUR_BLUE, CENTRE) : STYLE(BODY, COLOUR_BLUE, CENTRE),
            info->room);
    ui_text(ui, cut_bottom(&box, 9), STYLE(SMALL, COLOUR_PENCIL, CENTRE),
            info->secret ? "Friends join with the code" : "In the public room");
}

// It takes its room from the box.
static void draw_invite(Ui *ui, const Invite *invite, bool hosting, SDL_Rect *box) {
    if (!invite->link.text[0]) return;
    if (hosting && invite->qr.side > 0) {
        qr_draw(ui, cut_right(box, box->h), &invite->qr);
        cut_right(box, GAP);
    }
    SDL_Rect strip = cut_bottom(box, 11);
    cut_bottom(box, 2);
    ui_round(ui, strip, COLOUR_INK);
    ui_text(ui, box_inset(strip, 2, 0), STYLE(SMALL, COLOUR_GOLD, CENTRE), invite->link.text);
}

static void offer_choices(Shell *shell, Game *game, SDL_Rect box) {
    Ui *ui = &shell->ui;
    const RosterEntry *own = game_own_entry(game);
    if (ui_button_if(ui, cut_row(&box), own && own->ready ? "Not ready" : "Ready!", own) && own)
        session_set_ready(shell_session(shell), !own->ready);
    SDL_Rect row = cut_row(&box);
    int columns = 1 + crew_is_welcome(game->view);
    if (ui_button_if(ui, box_column(row, 0, columns), "Character", own && game_look(game)->cast->change))
        characters_open(shell, game_mode(game));
    if (columns > 1 && ui_button(ui, box_column(row, 1, columns), "Bots")) bots_open(shell);
    bool votes = game_may_vote(shell_session(shell), game), camps = camp_of(game_mode(game));
    row = cut_row(&box);
    if (ui_button_if(ui, box_column(row, 0, 1 + camps), camps ? "To the camp" : "Vote for a level",
                     camps ? game_takes_part(game) : votes))
        levels_open_vote(shell);
    if (camps && ui_button_if(ui, box_column(row, 1, 2), "All games", votes)) levels_open_ballot(shell);
    if (ui_button_if(ui, cut_row(&box), "Playlist", game_offers_playlist(&shell->connection, game)))
        playlist_open(shell, game);
    row = cut_row(&box);
    if (ui_button(ui, box_column(row, 0, 2), "Chat")) chat_open(shell, game);
    if (ui_button(ui, box_column(row, 1, 2), "Players")) players_open(shell, game);
    if (ui_button(ui, cut_row(&box), inviting_label(game))) inviting_open(shell, game);
}

void lobby_frame(Shell *shell, Game *game) {
    Ui *ui = &shell->ui;
    ui->age_seconds = SDL_min(ui->age_seconds, game->stage_seconds);
    SDL_Rect page = page_begin(ui, "Lobby"), side = cut_left(&page, 160);
    draw_notice(ui, shell_session(shell), game, cut_top(&side, 72));
    cut_top(&side, GAP);
    offer_choices(shell, game, ui_panel(ui, side));
    cut_left(&page, GAP + 2);
    if (cup_banner(shell, (SDL_Rect){page.x, page.y, page.w, ROW_HEIGHT})) cut_row(&page);
    game->lobby_chat = cut_bottom(&page, page.h / 3 + 2);
    draw_invite(ui, &game->invite, shell->connection.def.destination.kind == SERVER_HOSTED,
                &game->lobby_chat);
    SDL_Rect talk = ui_panel(ui, game->lobby_chat);
    bool wants_chat =
        game->chat.count == 0 && prompt(ui, &talk, prompt_for_verb(ui, VERB_CHAT), "Say bonjour");
    chat_draw(ui, &shell->user, &game->chat, talk, true);
    cut_bottom(&page, GAP);
    draw_members(ui, shell_session(shell), game, ui_panel(ui, page));
    if (wants_chat) {
        chat_open(shell, game);
    } else if (page_end(shell)) {
        devices_spend_press(ui->devices);
        pause_open(shell, game);
    }
}
