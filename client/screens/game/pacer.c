// The ghost, and split times against it.
#include "client/screens/game/game.h"

static const float SPLIT_SECONDS = 2.5F;

void pacer_set(Shell *shell, Pacer *pacer, Replay *replay) {
    if (pacer->ghost) ghost_destroy(pacer->ghost);
    replay_free(pacer->replay);
    *pacer = (Pacer){.replay = replay, .ghost = replay ? ghost_create(replay, shell->scratch) : NULL};
}

void pacer_update(Shell *shell, Game *game) {
    Pacer *pacer = &game->pacer;
    const GameView *view = game->view;
    if (pacer->replay && pacer->replay->head.level_hash != view->level->hash) pacer_set(shell, pacer, NULL);
    // A screen above may be fetching a replay of its own, and the session has room for one.
    if (stack_top(&shell->stack)->state != game) pacer->awaited = 0;
    if (stack_top(&shell->stack)->state != game || pacer->chosen || MODES[game_mode(game)]->shared ||
        game_spectating(game))
        return;
    uint64_t best = view->info.best_run;
    if (best == 0 || best == pacer->run) return;
    if (pacer->awaited != best) session_ask_replay(shell_session(shell), pacer->awaited = best);
    Replay *replay = session_take_replay(shell_session(shell));
    if (!replay) return;
    pacer_set(shell, pacer, replay);
    if (replay->head.level_hash != view->level->hash) pacer_set(shell, pacer, NULL);
    pacer->run = best;
}

void pacer_event(Game *game, const Event *event) {
    if (event->kind != EVENT_CHECKPOINT || MODES[game_mode(game)]->shared) return;
    Pacer *pacer = &game->pacer;
    int32_t theirs = pacer->ghost ? ghost_split(pacer->ghost, event->serial) : -1;
    pacer->split_ticks = game->scene.world->head.tick;
    pacer->split_compared = theirs >= 0;
    pacer->split_gap = pacer->split_ticks - theirs;
    pacer->split_seconds = SPLIT_SECONDS;
}

void pacer_add_ghost(const User *user, Game *game) {
    const Pacer *pacer = &game->pacer;
    if (pacer->ghost && (pacer->chosen || user->settings.ghost) && game->scene.world->head.tick > 0)
        ghost_add_to_scene(pacer->ghost, &game->scene);
}

void pacer_draw_split(Shell *shell, Pacer *pacer) {
    Ui *ui = &shell->ui;
    pacer->split_seconds -= shell->seconds;
    if (pacer->split_seconds <= 0) return;
    SDL_Rect box = box_centred(ui->screen, 56, 15);
    box.y = 26 - (int)(8 * entrance(SPLIT_SECONDS - pacer->split_seconds));
    ui_round(ui, box_inset(box, -1, -1), COLOUR_INK);
    ui_round(ui, box,
             !pacer->split_compared  ? COLOUR_RAISED
             : pacer->split_gap <= 0 ? COLOUR_GREEN
                                     : COLOUR_RED);
    ui_text(ui, box, STYLE(BODY, COLOUR_CREAM, CENTRE),
            pacer->split_compared ? gap_to_text(pacer->split_gap).text
                                  : ticks_to_text(pacer->split_ticks).text);
}
