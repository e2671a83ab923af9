// Practising a level from a file, which is reloaded when it is saved, or from the editor.
#include "client/screens/game/game.h"
#include "shared/import/load.h"

enum { CHECK_US = 250000 };

static void practise(Shell *shell, Game *game, const Level *level) {
    game->view = NULL;
    game->stage = STAGE_JOINING;
    game->stage_seconds = 0;
    media_cut(&shell->media);
    session_practise(shell_session(shell), level,
                     character_chosen(&shell->user, shell_session(shell), level->mode));
}

void practice_start(Shell *shell, Game *game) {
    game->practice.displaced = false;
    practise(shell, game, game->practice.level);
}

static void reload(Shell *shell, Game *game) {
    Practice *practice = &game->practice;
    Level *level = level_load(practice->file, &practice->broken);
    if (!level) return;
    practice->broken = (Error){0};
    level_free(practice->level);
    practice->level = level;
    const Player *player = game_player(game);
    bool under_way = player && player->state != PLAYER_DEAD && player->state != PLAYER_FINISHED &&
                     (game->scene.world->head.tick > 0 || practice->displaced);
    // From the side a body's place is its feet, which touch the cell below.
    Level *moved = under_way ? level_started_at(level, cell_of(player->body.x, player->body.y - 1)) : NULL;
    practice->displaced = moved;
    practise(shell, game, moved ? moved : level);
    level_free(moved);
    ui_toast(&shell->ui, "Reloaded");
}

void practice_update(Shell *shell, Game *game) {
    Practice *practice = &game->practice;
    if (!practice->file || stack_top(&shell->stack)->state != game ||
        shell->now_us - practice->checked_at_us < CHECK_US)
        return;
    practice->checked_at_us = shell->now_us;
    uint64_t stamp = os_file_stamp(practice->file);
    if (stamp == practice->stamp) return;
    practice->stamp = stamp;
    reload(shell, game);
}
