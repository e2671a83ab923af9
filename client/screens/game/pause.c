// The menu over a game.
#include "client/screens/desk/desk.h"
#include "client/screens/game/game.h"
#include "client/screens/menus/levels.h"

typedef enum {
    ITEM_RESUME,
    ITEM_JOIN,
    ITEM_RESTART,
    ITEM_TRAIN,
    ITEM_CHARACTER,
    ITEM_BOTS,
    ITEM_VOTE,
    ITEM_ANY_GAME,
    ITEM_PLAYERS,
    ITEM_PLAYLIST,
    ITEM_INVITE,
    ITEM_CHAT,
    ITEM_BOARDS,
    ITEM_SETTINGS,
    ITEM_SERVER,
    ITEM_LEAVE,
    ITEM_COUNT
} PauseItem;

// NULL for what this game does not offer.
static const char *label_of(const Connection *connection, const Game *game, PauseItem item) {
    bool plays = !game_spectating(game), online = !connection_solo(connection);
    Mode mode = game_mode(game);
    bool running = game->stage == STAGE_PLAY || game->stage == STAGE_RESULTS,
         votes = online && game_may_vote(connection->session, game);
    switch (item) {
    case ITEM_RESUME: return "Resume";
    case ITEM_JOIN:
        return !game_takes_part(game) && (game->members < MODES[mode]->max_players ||
                                          game_has_playlist(game) || game->view->roster.waiting > 0)
                   ? "Join in"
                   : NULL;
    case ITEM_RESTART: return plays && running && (!MODES[mode]->shared || !online) ? "Restart" : NULL;
    case ITEM_TRAIN: return plays && running && !MODES[mode]->shared ? "Checkpoints and ghosts" : NULL;
    case ITEM_CHARACTER: return plays ? game_look(game)->cast->change : NULL;
    case ITEM_BOTS: return crew_is_welcome(game->view) ? "Bots" : NULL;
    case ITEM_VOTE: return votes ? "Vote for a level" : NULL;
    case ITEM_ANY_GAME: return votes && camp_of(mode) ? "All games" : NULL;
    case ITEM_PLAYLIST: return game_offers_playlist(connection, game) ? "Playlist" : NULL;
    case ITEM_SERVER: return online ? "Community" : NULL;
    case ITEM_PLAYERS: return online ? "Players" : NULL;
    case ITEM_INVITE: return online ? inviting_label(game) : NULL;
    case ITEM_CHAT: return online ? "Chat" : NULL;
    case ITEM_BOARDS: return game->practice.level ? NULL : "Leaderboards";
    case ITEM_SETTINGS: return "Settings";
    default: return online ? "Leave the room" : "Leave";
    }
}

static void choose(Shell *shell, Game *game, PauseItem item) {
    if (item == ITEM_RESUME || item == ITEM_JOIN || item == ITEM_RESTART || item == ITEM_CHAT)
        screen_pop(shell);
    switch (item) {
    case ITEM_JOIN: game_join_in(shell, game); break;
    case ITEM_RESTART: game_again(shell, game); break;
    case ITEM_TRAIN: training_open(shell, game); break;
    case ITEM_CHARACTER: characters_open(shell, game_mode(game)); break;
    case ITEM_BOTS: bots_open(shell); break;
    case ITEM_VOTE: levels_open_vote(shell); break;
    case ITEM_ANY_GAME: levels_open_ballot(shell); break;
    case ITEM_PLAYLIST: playlist_open(shell, game); break;
    case ITEM_SERVER: desk_open(shell, "menu"); break;
    case ITEM_PLAYERS: players_open(shell, game); break;
    case ITEM_INVITE: inviting_open(shell, game); break;
    case ITEM_CHAT: chat_open(shell, game); break;
    case ITEM_BOARDS: boards_open_for_game(shell, &game->view->info); break;
    case ITEM_SETTINGS: options_open(shell); break;
    case ITEM_LEAVE: screen_close(shell, game); break;
    default: break;
    }
}

// These stand beside the item before them, so that the longest menu fits the smallest window.
static bool shares_row(const Connection *connection, const Game *game, PauseItem item) {
    return (item == ITEM_ANY_GAME || item == ITEM_PLAYLIST || item == ITEM_SERVER) &&
           label_of(connection, game, item);
}

static const char *note_for(const Game *game) {
    if (game->stage != STAGE_PLAY || game_spectating(game)) return "";
    if (!game->view->paused && game->members > 1) return "The game goes on without you.";
    return game->view->practice ? "This run is practice, and is not ranked."
                                : "The world is waiting for you.";
}

static void frame(Shell *shell, void *state) {
    Game *game = *(Game **)state;
    Ui *ui = &shell->ui;
    if (!game->view) {
        screen_pop(shell);
        return;
    }
    const char *note = note_for(game);
    int height = note[0] ? 10 : -2;
    for (PauseItem item = 0; item < ITEM_COUNT; item++)
        height += label_of(&shell->connection, game, item) && !shares_row(&shell->connection, game, item)
                      ? ROW_HEIGHT + 2
                      : 0;
    SDL_Rect box = card_begin(ui, game->view->paused ? "Paused" : "Menu",
                              connection_solo(&shell->connection) ? 190 : 210, height);
    PauseItem chosen = ITEM_COUNT;
    SDL_Rect row = {0};
    for (PauseItem item = 0; item < ITEM_COUNT; item++) {
        const char *label = label_of(&shell->connection, game, item);
        if (!label) continue;
        bool second = shares_row(&shell->connection, game, item);
        if (!second) row = cut_row(&box);
        bool halved = second || shares_row(&shell->connection, game, item + 1);
        if (ui_button(ui, box_column(row, second, 1 + halved), label)) chosen = item;
    }
    ui_text(ui, box, STYLE(SMALL, COLOUR_MUTED, CENTRE), note);
    if (chosen == ITEM_COUNT && (ui_take(ui, MENU_BACK) || devices_pressed(ui->devices, VERB_PAUSE)))
        chosen = ITEM_RESUME;
    choose(shell, game, chosen);
}

void pause_open(Shell *shell, Game *game) {
    static const ScreenClass CLASS = {.name = "pause", .state_size = sizeof(Game *), .frame = frame};
    *(Game **)screen_push(shell, &CLASS) = game;
}
