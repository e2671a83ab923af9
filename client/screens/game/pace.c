// The ghost, and split times against it.
#include "client/screens/game/game.h"

static const float SPLIT_SECONDS = 2.5F;

void pace_set(App *app, Pace *pace, Replay *replay) {
    if (pace->ghost) ghost_destroy(pace->ghost);
    replay_free(pace->replay);
    *pace = (Pace){.replay = replay, .ghost = replay ? ghost_create(replay, app->scratch) : NULL};
}

void pace_update(App *app, Game *game) {
    Pace *pace = &game->pace;
    const GameView *view = game->view;
    if (pace->replay && pace->replay->head.level_hash != view->level->hash) pace_set(app, pace, NULL);
    // A screen above may be fetching a replay of its own, and the session has room for one.
    if (app_top(app)->state != game) pace->awaited = 0;
    if (app_top(app)->state != game || pace->chosen || game_mode(game) != MODE_RACE || game_spectating(game))
        return;
    uint64_t best = view->info.best_run;
    if (best == 0 || best == pace->run) return;
    if (pace->awaited != best) session_ask_replay(app_session(app), pace->awaited = best);
    Replay *replay = session_take_replay(app_session(app));
    if (!replay) return;
    pace_set(app, pace, replay);
    if (replay->head.level_hash != view->level->hash) pace_set(app, pace, NULL);
    pace->run = best;
}

void pace_event(Game *game, const Event *event) {
    if (event->kind != EVENT_CHECKPOINT || game_mode(game) != MODE_RACE) return;
    Pace *pace = &game->pace;
    int32_t theirs = pace->ghost ? ghost_split(pace->ghost, event->serial) : -1;
    pace->split_ticks = game->scene.world->head.tick;
    pace->split_compared = theirs >= 0;
    pace->split_gap = pace->split_ticks - theirs;
    pace->split_seconds = SPLIT_SECONDS;
}

void pace_add_ghost(const App *app, Game *game) {
    const Pace *pace = &game->pace;
    if (pace->ghost && (pace->chosen || app->settings.ghost) && game->scene.world->head.tick > 0)
        ghost_add_to_scene(pace->ghost, &game->scene);
}

void pace_draw_split(App *app, Pace *pace) {
    Ui *ui = &app->ui;
    pace->split_seconds -= app->seconds;
    if (pace->split_seconds <= 0) return;
    SDL_Rect box = box_centred(ui->screen, 56, 15);
    box.y = 26 - (int)(8 * entrance(SPLIT_SECONDS - pace->split_seconds));
    ui_round(ui, box_inset(box, -1, -1), COLOUR_INK);
    ui_round(ui, box,
             !pace->split_compared  ? COLOUR_RAISED
             : pace->split_gap <= 0 ? COLOUR_GREEN
                                    : COLOUR_RED);
    ui_text(ui, box, STYLE(BODY, COLOUR_CREAM, CENTRE),
            pace->split_compared ? gap_to_text(pace->split_gap).text : ticks_to_text(pace->split_ticks).text);
}
