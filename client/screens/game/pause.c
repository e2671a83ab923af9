// The menu over a game.
#include "client/screens/game/game.h"

typedef enum {
    ITEM_RESUME,
    ITEM_JOIN,
    ITEM_RESTART,
    ITEM_TRAIN,
    ITEM_CHARACTER,
    ITEM_BOTS,
    ITEM_VOTE,
    ITEM_PLAYERS,
    ITEM_INVITE,
    ITEM_CHAT,
    ITEM_BOARDS,
    ITEM_SETTINGS,
    ITEM_LEAVE,
    ITEM_COUNT
} PauseItem;

// NULL for what this game does not offer.
static const char *label_of(const Connection *connection, const Game *game, PauseItem item) {
    bool plays = !game_spectating(game), online = !connection_solo(connection);
    Mode mode = game_mode(game);
    switch (item) {
    case ITEM_RESUME: return "Resume";
    case ITEM_JOIN: return !plays && game->members < MODES[mode]->max_players ? "Join in" : NULL;
    case ITEM_RESTART:
        return plays && game->stage != STAGE_LOBBY && (!MODES[mode]->shared || !online) ? "Restart" : NULL;
    case ITEM_TRAIN:
        return plays && game->stage != STAGE_LOBBY && !MODES[mode]->shared ? "Checkpoints and ghosts" : NULL;
    case ITEM_CHARACTER: return plays ? game_look(game)->cast->change : NULL;
    case ITEM_BOTS: return crew_is_welcome(game->view) ? "Bots" : NULL;
    case ITEM_VOTE: return plays && online ? "Vote for a level" : NULL;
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
    case ITEM_PLAYERS: players_open(shell, game); break;
    case ITEM_INVITE: inviting_open(shell, game); break;
    case ITEM_CHAT: chat_open(shell, game); break;
    case ITEM_BOARDS: boards_open_for_game(shell, &game->view->info); break;
    case ITEM_SETTINGS: options_open(shell); break;
    case ITEM_LEAVE: screen_close(shell, game); break;
    default: break;
    }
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
        height += label_of(&shell->connection, game, item) ? ROW_HEIGHT + 2 : 0;
    SDL_Rect box = card_begin(ui, game->view->paused ? "Paused" : "Menu", 190, height);
    PauseItem chosen = ITEM_COUNT;
    for (PauseItem item = 0; item < ITEM_COUNT; item++)
        if (label_of(&shell->connection, game, item) &&
            ui_button(ui, cut_row(&box), label_of(&shell->connection, game, item)))
            chosen = item;
    ui_text(ui, box, STYLE(SMALL, COLOUR_MUTED, CENTRE), note);
    if (chosen == ITEM_COUNT && (ui_take(ui, MENU_BACK) || devices_pressed(ui->devices, VERB_PAUSE)))
        chosen = ITEM_RESUME;
    choose(shell, game, chosen);
}

void pause_open(Shell *shell, Game *game) {
    static const ScreenClass CLASS = {.name = "pause", .state_size = sizeof(Game *), .frame = frame};
    *(Game **)screen_push(shell, &CLASS) = game;
}
