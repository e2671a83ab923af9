// A race's card for choosing a ghost, and a checkpoint to practise from.
#include <stdio.h>

#include "client/play/standings.h"
#include "client/screens/game/game.h"
#include "shared/base/memory.h"

typedef struct {
    Game *game;
    Replay *ghosts[MEDAL_NONE + 1]; // NULL for the usual ones, and then those of the level's medals
    int ghost_count, ghost;
    int32_t starts[1 + LEVEL_MAX_MARKERS]; // as Player.checkpoint, in the order of the way
    int start_count, start;
} Training;

static void begin(Shell *shell, Training *training) {
    Game *game = training->game;
    // A ghost that was chosen from a board stays, unless another is.
    if (training->ghost > 0 || game->pacer.of_medal) {
        pacer_set(shell, &game->pacer, training->ghosts[training->ghost]);
        game->pacer.chosen = game->pacer.of_medal = training->ghost > 0;
        training->ghosts[training->ghost] = NULL;
    }
    game->checkpoint = training->starts[training->start];
    screen_return_to(shell, game);
    game_again(shell, game);
}

static void frame(Shell *shell, void *state) {
    Training *training = state;
    Ui *ui = &shell->ui;
    if (!training->game->view) {
        screen_pop(shell);
        return;
    }
    SDL_Rect box = card_begin(ui, "Practice", 290, 3 * (ROW_HEIGHT + 2) + 10);
    char text[2 * NAME_SIZE] = "The start";
    if (training->start > 0)
        snprintf(text, sizeof text, "Checkpoint %d of %d", training->start, training->start_count - 1);
    ui_choice(ui, cut_row(&box), "From", text, &training->start, training->start_count);
    const Replay *ghost = training->ghosts[training->ghost];
    const Pacer *pacer = &training->game->pacer;
    if (ghost)
        snprintf(text, sizeof text, "%s, %s", ghost->head.names[0], ticks_to_text(ghost->head.ticks).text);
    else
        TEXT_COPY(text,
                  pacer->chosen && !pacer->of_medal ? pacer->replay->head.names[0] : "Best and next medal");
    ui_choice(ui, cut_row(&box), "Ghost", text, &training->ghost, training->ghost_count);
    SDL_Rect row = cut_row(&box);
    bool go = ui_button(ui, box_column(row, 0, 2), "Go"), back = ui_button(ui, box_column(row, 1, 2), "Back");
    ui_text(ui, box, STYLE(SMALL, COLOUR_MUTED, CENTRE),
            training->start > 0 ? "Not ranked. Restart comes back to this checkpoint." : "");
    if (go)
        begin(shell, training);
    else if (back || ui_take(ui, MENU_BACK))
        screen_pop(shell);
}

static void close_training(Shell *shell, void *state) {
    (void)shell;
    Training *training = state;
    for (int i = 0; i < training->ghost_count; i++) replay_free(training->ghosts[i]);
}

// It opens on the checkpoint that the player has come to.
static void list_starts(Training *training, const Game *game) {
    const ObjectList *markers = &game->view->level->markers;
    int32_t *starts = training->starts;
    training->start_count = 1;
    for (int32_t i = 0; i < markers->count; i++) {
        if (markers->items[i].kind == OBJECT_START || markers->items[i].kind == OBJECT_FLAG) continue;
        float share = standings_share(game->view, markers->items[i].cell);
        int at = training->start_count++;
        for (; at > 1 && standings_share(game->view, markers->items[starts[at - 1] - 1].cell) > share; at--)
            starts[at] = starts[at - 1];
        starts[at] = 1 + i;
    }
    for (int i = 0; i < training->start_count && game->view->outcome == OUTCOME_PLAYING; i++)
        if (starts[i] == game->scene.world->players[0].checkpoint) training->start = i;
}

void training_open(Shell *shell, Game *game) {
    static const ScreenClass CLASS = {
        .name = "training", .state_size = sizeof(Training), .frame = frame, .close = close_training};
    Training *training = screen_push(shell, &CLASS);
    training->game = game;
    training->ghost_count = 1;
    list_starts(training, game);
    for (Medal medal = MEDAL_NONE; medal-- > MEDAL_AUTHOR;) {
        Replay *ghost = medal_ghost(&shell->user, game->view->level->hash, medal);
        if (!ghost) continue;
        if (game->pacer.of_medal && game->pacer.replay->head.ticks == ghost->head.ticks)
            training->ghost = training->ghost_count;
        training->ghosts[training->ghost_count++] = ghost;
    }
}
