// Under the result of a level that a player has published: whose it is, a like, and the way to its page.
#include "client/screens/desk/desk.h"
#include "client/screens/game/game.h"
#include "shared/base/memory.h"

static void take_like(Shell *shell, void *context, const OrderMessage *order, const AnswerMessage *answer) {
    if (answer->kind == ANSWER_DONE && answer->level_count > 0)
        ((Game *)context)->liked = answer->levels[0].liked;
    answer_show(shell, NULL, order, answer);
}

void byline_frame(Shell *shell, Game *game, SDL_Rect box) {
    Ui *ui = &shell->ui;
    const LevelEntry *entry = game_entry(shell_session(shell), game);
    bool own = strcmp(entry->author, session_welcome(shell_session(shell))->name) == 0;
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT);
    ui_textf(ui, box, OUTLINED(SMALL, COLOUR_CREAM, CENTRE), "A level by %s", entry->author);
    if (ui_button_if(ui, box_column(row, 0, 2), game->liked ? "✓ Liked" : "Like",
                     !own && !game_spectating(game))) {
        OrderMessage order = {.count = 2};
        TEXT_COPY(order.words[0], game->liked ? "unlike" : "like");
        TEXT_COPY(order.words[1], entry->id);
        order_open(shell, &order, (Bytes){0}, take_like, game);
    } else if (ui_button(ui, box_column(row, 1, 2), "Its page")) {
        desk_open_about(shell, "level", entry->id);
    }
}
