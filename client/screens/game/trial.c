// Practising a level from a file, which is reloaded when it is saved, or from the editor.
#include "client/screens/game/game.h"
#include "shared/import/load.h"

enum { CHECK_US = 250000 };

static void practise(App *app, Game *game, const Level *level) {
    game->view = NULL;
    game->stage = STAGE_JOINING;
    game->stage_seconds = 0;
    app_cut(app);
    session_practise(app_session(app), level, character_chosen(app, level->mode));
}

void trial_start(App *app, Game *game) {
    game->trial.displaced = false;
    practise(app, game, game->trial.level);
}

static void reload(App *app, Game *game) {
    Trial *trial = &game->trial;
    Level *level = level_load(trial->file, &trial->broken);
    if (!level) return;
    trial->broken = (Error){0};
    level_free(trial->level);
    trial->level = level;
    const Player *player = game_player(game);
    bool under_way =
        player && player->state < PLAYER_DEAD && (game->scene.world->head.tick > 0 || trial->displaced);
    // From the side a body's place is its feet, which touch the cell below.
    Level *moved = under_way ? level_started_at(level, cell_of(player->body.x, player->body.y - 1)) : NULL;
    trial->displaced = moved;
    practise(app, game, moved ? moved : level);
    level_free(moved);
    app_toast(app, "Reloaded");
}

void trial_update(App *app, Game *game) {
    Trial *trial = &game->trial;
    if (!trial->file || app_top(app)->state != game || app->now_us - trial->checked_at_us < CHECK_US) return;
    trial->checked_at_us = app->now_us;
    uint64_t stamp = os_file_stamp(trial->file);
    if (stamp == trial->stamp) return;
    trial->stamp = stamp;
    reload(app, game);
}
