// The player's own bots: the page that adds and removes them, and their place in play alone.
#include <stdio.h>

#include "client/screens/game/game.h"

void bots_update(Shell *shell, Game *game) {
    Crew *crew = &shell->connection.crew;
    if (crew->note[0]) ui_toast(&shell->ui, "%s", crew->note);
    crew->note[0] = '\0';
    // Alone, the bots of the settings come to every new room.
    if (!connection_solo(&shell->connection) || crew->invitation == game->crewed) return;
    game->crewed = crew->invitation;
    for (int32_t strength = 0; strength < STRENGTH_COUNT && game->crewed != 0; strength++)
        crew_set_count(crew, strength, shell->user.settings.bots[strength]);
}

static void frame(Shell *shell, void *state) {
    (void)state;
    Ui *ui = &shell->ui;
    Crew *crew = &shell->connection.crew;
    const GameView *view = shell->game ? shell->game->view : NULL;
    bool solo = connection_solo(&shell->connection), in_room = view && crew_is_welcome(view);
    int counts[STRENGTH_COUNT], free_seats = CREW_MAX;
    for (int32_t i = 0; i < STRENGTH_COUNT; i++) {
        counts[i] = solo ? shell->user.settings.bots[i] : crew_count(crew, i);
        free_seats -= counts[i];
    }
    if (in_room) free_seats = int_min(free_seats, MODES[view->info.mode]->max_players - view->roster.count);
    SDL_Rect box = card_begin(ui, "Bots", 230, (STRENGTH_COUNT + 1) * (ROW_HEIGHT + 2) + 22);
    for (int32_t i = 0; i < STRENGTH_COUNT; i++) {
        char shown[16];
        snprintf(shown, sizeof shown, "%d", counts[i]);
        int was = counts[i], round = was + int_max(free_seats, 0) + 1;
        if (!ui_choice(ui, cut_row(&box), word_to_title(STRENGTHS[i].name).text, shown, &counts[i], round))
            continue;
        if (in_room) crew_set_count(crew, i, counts[i]);
        if (!solo) continue;
        shell->user.settings.bots[i] = counts[i];
        user_keep_settings(&shell->user);
    }
    bool done = ui_button(ui, cut_row(&box), "Done");
    ui_paragraph(ui, box, STYLE(SMALL, COLOUR_MUTED, CENTRE),
                 solo || (view && view->info.secret)
                     ? "A game with bots is not ranked. They play on this computer, and leave when you do."
                     : "A game with bots is not ranked, so in a public room everyone must add one to agree.");
    if (done || ui_take(ui, MENU_BACK)) screen_pop(shell);
}

void bots_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "bots", .needs_session = true, .frame = frame};
    screen_push(shell, &CLASS);
}
