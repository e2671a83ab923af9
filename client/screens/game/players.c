// Who is in the room: the scoreboard, and the same table with muting and votes to kick.
#include <stdio.h>

#include "client/screens/desk/desk.h"
#include "client/screens/game/game.h"
#include "shared/base/memory.h"

enum { LINE_HEIGHT = 12, COLUMN_WIDTH = 220 };

typedef struct {
    Game *game;
    List list;
    RosterEntry accused;
} Players;

ShortText podium_score(const Game *game, const RosterEntry *finisher) {
    return MODES[game_mode(game)]->shared ? aim_to_text(AIM_LOOT, finisher->loot)
                                          : ticks_to_text(finisher->ticks);
}

ShortText roster_score(const Game *game, const RosterEntry *member) {
    const World *world = game->scene.world;
    if (member->away) return (ShortText){"away"};
    if (!MODES[game_mode(game)]->shared)
        return member->ticks > 0 ? ticks_to_text(member->ticks) : (ShortText){""};
    const Player *player = &world->players[int_min(member->slot, WORLD_MAX_PLAYERS - 1)];
    if (MODES[game_mode(game)]->contest) return aim_to_text(AIM_LOOT, player->loot);
    ShortText text;
    snprintf(text.text, sizeof text.text, "%d %s", player->kills, player->kills == 1 ? "kill" : "kills");
    return text;
}

static void draw_member(Ui *ui, const Game *game, SDL_Rect row, int index, TextSize size) {
    const RosterEntry *member = &game->view->roster.members[index];
    bool own = member == game_own_entry(game);
    TextStyle style = {.size = size, .colour = COLOUR_FAINT, .align = ALIGN_RIGHT};
    if (!MODES[game_mode(game)]->by_party) ui_textf(ui, cut_left(&row, 13), style, "%d", index + 1);
    cut_left(&row, 5);
    SDL_Rect ping = cut_right(&row, size == TEXT_BODY ? 32 : 0);
    if (member->bot)
        ui_text(ui, ping, STYLE(SMALL, COLOUR_FAINT, RIGHT), "bot");
    else
        ui_textf(ui, ping, STYLE(SMALL, COLOUR_FAINT, RIGHT), "%d ms", member->ping_ms);
    style.colour = COLOUR_GOLD;
    cut_right(&row, ui_text(ui, row, style, roster_score(game, member).text) + GAP);
    ui_text(ui, row, (TextStyle){.size = size, .colour = own ? COLOUR_GOOD : COLOUR_CREAM}, member->name);
}

// A full race fits in four columns of small print.
void scoreboard_draw(Ui *ui, Connection *connection, const Game *game) {
    enum { COLUMN_ROWS = 16 };
    const RosterMessage *roster = &game->view->roster;
    int columns = int_max(1, (roster->count + COLUMN_ROWS - 1) / COLUMN_ROWS),
        rows = int_min(roster->count, COLUMN_ROWS);
    ui->shift = (SDL_Point){0};
    int width = columns == 1 ? 270 : 2 * COLUMN_WIDTH + 20;
    SDL_Rect box = ui_panel(ui, box_centred(ui->screen, width, rows * LINE_HEIGHT + 50));
    ui_text(ui, cut_top(&box, 18), STYLE(HEADING, COLOUR_GOLD, CENTRE),
            game_title(connection->session, game));
    ui_textf(ui, cut_top(&box, 10), STYLE(SMALL, COLOUR_MUTED, CENTRE), "%s · %s",
             MODES[game_mode(game)]->title, connection_solo(connection) ? "alone" : game->view->info.room);
    cut_top(&box, 5);
    for (int i = 0; i < roster->count; i++) {
        SDL_Rect row = box_column(box, i / COLUMN_ROWS, columns);
        row = (SDL_Rect){row.x, row.y + i % COLUMN_ROWS * LINE_HEIGHT, row.w, LINE_HEIGHT};
        if (i % 2 == 0) ui_fill(ui, row, COLOUR_WELL);
        draw_member(ui, game, box_inset(row, 2, 0), i, columns > 2 ? TEXT_SMALL : TEXT_BODY);
    }
}

// The slot may have changed hands while the question was up.
static bool vote_to_kick(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)choice, (void)typed;
    const Players *players = context;
    const GameView *view = players->game->view;
    for (int32_t i = 0; view && i < view->roster.count; i++) {
        if (strcmp(view->roster.members[i].name, players->accused.name) != 0) continue;
        session_vote_kick(shell_session(shell), view->roster.members[i].slot);
        return true;
    }
    return error_set(error, "They have left already.");
}

static void member_row(Shell *shell, Players *players, int index) {
    Ui *ui = &shell->ui;
    const Game *game = players->game;
    const RosterEntry *member = &game->view->roster.members[index];
    SDL_Rect row = list_row(&players->list, index), more = box_inset(cut_right(&row, 44), 0, 1);
    cut_right(&row, GAP);
    SDL_Rect buttons = box_inset(cut_right(&row, 120), 0, 1);
    cut_right(&row, 8);
    draw_member(ui, game, row, index, TEXT_BODY);
    bool other = member != game_own_entry(game);
    if (other && ui->preferred.w == 0) ui_prefer(ui, box_column(buttons, 0, 2));
    if (ui_button_if(ui, box_column(buttons, 0, 2),
                     settings_muted(&shell->user.settings, member->name) ? "Unmute" : "Mute", other)) {
        settings_toggle_mute(&shell->user.settings, member->name);
        user_keep_settings(&shell->user);
    }
    bool accuses = ui_button_if(ui, box_column(buttons, 1, 2), "Vote out", other && !game_spectating(game));
    if (ui_button(ui, more, "More")) desk_open_about(shell, "player", member->name);
    if (!accuses) return;
    players->accused = *member;
    popup_ask(shell, &(PopupDef){.title = member->name,
                                 .text = "Vote to put this player out of the room? It takes a majority.",
                                 .choices = {"Vote"},
                                 .grave = true,
                                 .chosen = vote_to_kick,
                                 .context = players});
}

// Spectators speak too, and are on no roster.
static const char *last_speaker(const Session *session, const Game *game) {
    for (int i = game->chat.count - 1; i >= int_max(0, game->chat.count - CHAT_LINES); i--) {
        const char *name = game->chat.lines[i % CHAT_LINES].name;
        if (name[0] && strcmp(name, session_welcome(session)->name) != 0) return name;
    }
    return NULL;
}

static void room_row(Shell *shell, Game *game, SDL_Rect row) {
    Ui *ui = &shell->ui;
    const GameMessage *info = &game->view->info;
    if (ui_button(ui, cut_right(&row, 136), inviting_label(game))) inviting_open(shell, game);
    ui_textf(ui, row, STYLE(BODY, COLOUR_GOLD, LEFT), "Friends %s %s",
             info->secret ? "join with the code" : "find you in", info->room);
}

static void frame(Shell *shell, void *state) {
    Players *players = state;
    Ui *ui = &shell->ui;
    SDL_Rect page = page_begin(ui, "Players"), box = ui_panel(ui, box_centred(page, 420, page.h));
    SDL_Rect foot = cut_bottom(&box, ROW_HEIGHT);
    const GameView *view = players->game->view;
    if (view) room_row(shell, players->game, cut_row(&box));
    ui_text(ui, cut_top(&box, 14), STYLE(SMALL, COLOUR_MUTED, CENTRE),
            "Muting is private, and lasts. Voting someone out takes a majority of the room.");
    ui_list(ui, box, &players->list, view ? view->roster.count : 0, 20);
    for (int i = players->list.first; i < players->list.end; i++) member_row(shell, players, i);
    const char *speaker = last_speaker(shell_session(shell), players->game);
    char label[2 * NAME_SIZE];
    snprintf(label, sizeof label, "%s %s, who spoke last",
             speaker && settings_muted(&shell->user.settings, speaker) ? "Unmute" : "Mute",
             speaker ? speaker : "");
    SDL_Rect more = cut_right(&foot, 44);
    cut_right(&foot, GAP);
    if (speaker && ui_button(ui, foot, label)) settings_toggle_mute(&shell->user.settings, speaker);
    if (speaker && ui_button(ui, more, "More")) desk_open_about(shell, "player", speaker);
    if (page_end(shell)) screen_pop(shell);
}

void players_open(Shell *shell, Game *game) {
    static const ScreenClass CLASS = {.name = "players", .state_size = sizeof(Players), .frame = frame};
    ((Players *)screen_push(shell, &CLASS))->game = game;
}
