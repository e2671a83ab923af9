// The pad of a game in play: the mode's own, and the buttons that every mode has.
#include "client/screens/game/game.h"

static void add_own(Ui *ui, const Game *game) {
    const Thumbs *thumbs = game_look(game)->thumbs;
    ui->pad.stick = thumbs->stick;
    ui->pad.aims = game_look(game)->controls->aims;
    for (const ThumbButton *button = thumbs->buttons; button->label; button++) {
        if (!scheme_has(game_look(game)->controls, button->verb)) continue;
        if (button->offered && !(game_player(game) && button->offered(&game->scene))) continue;
        if (button->shape == ZONE_SMALL)
            pad_add_small(ui, button->verb, button->label);
        else
            pad_add(ui, button->verb, button->label, button->shape, button->at_dots);
    }
    if (thumbs->add_hud && game_player(game)) thumbs->add_hud(ui, &game->scene);
}

// It is there whatever the device, so that the first touch already plays.
void thumbs_draw(Shell *shell, const Game *game) {
    Ui *ui = &shell->ui;
    if (!ui->live) return;
    bool from_editor = game->practice.level && !game->practice.file;
    bool looks_on = game->view->watching && !game_spectating(game);
    ui->pad.mirrored = shell->user.settings.left_handed;
    pad_add_small(ui, VERB_PAUSE, from_editor ? "Editor" : looks_on ? "Back" : "Menu");
    if (!game_spectating(game) && !looks_on && !game_choosing(game)) add_own(ui, game);
    if (!connection_solo(&shell->connection)) pad_add_small(ui, VERB_CHAT, "Chat");
    if (game->view->roster.count > 1) pad_add_small(ui, VERB_SCORES, "Scores");
    pad_draw(ui, view_to_window(shell->media.view, (SDL_FPoint){game->scene.focus_x, game->scene.focus_y}));
}
