// The ghosts, and split times against them.
#include "client/screens/game/game.h"
#include "shared/medals/runs.h"

static const float SPLIT_SECONDS = 2.5F;

void pacer_set(Shell *shell, Pacer *pacer, Replay *replay) {
    if (pacer->ghost) ghost_destroy(pacer->ghost);
    replay_free(pacer->replay);
    *pacer = (Pacer){.replay = replay, .ghost = replay ? ghost_create(replay, shell->scratch) : NULL};
}

Replay *medal_ghost(const User *user, uint64_t level_hash, Medal medal) {
    Replay *own = runs_find_ghost(path_join(user->profile.folder.text, "levels").text, level_hash, medal);
    return own ? own : runs_find_ghost(os_shipped_path("levels").text, level_hash, medal);
}

static void follow_medals(Shell *shell, Game *game) {
    const Level *level = game->view->level;
    const Replay *best = game->pacer.replay;
    const int32_t *targets = level->look.medals[AIM_TIME];
    Medal next = game->pacer.chosen || MODES[game_mode(game)]->shared || game_spectating(game)
                     ? MEDAL_NONE
                     : medal_next(targets, medal_won(targets, AIM_TIME, best ? best->head.ticks : 0));
    if (game->medal.level_hash == level->hash && game->medal.medal == next) return;
    ghost_destroy(game->medal.ghost);
    Replay *replay = next != MEDAL_NONE ? medal_ghost(&shell->user, level->hash, next) : NULL;
    game->medal = (MedalGhost){level->hash, next, replay ? ghost_create(replay, shell->scratch) : NULL};
    replay_free(replay);
}

void pacer_update(Shell *shell, Game *game) {
    Pacer *pacer = &game->pacer;
    const GameView *view = game->view;
    if (pacer->replay && pacer->replay->head.level_hash != view->level->hash) pacer_set(shell, pacer, NULL);
    uint64_t best = hash_add(view->level->hash, shell->user.career.bests.ghost_changes);
    if (!pacer->chosen && !MODES[game_mode(game)]->shared && !game_spectating(game) && best != pacer->run) {
        pacer_set(shell, pacer, career_ghost(shell, view->level));
        pacer->run = best;
    }
    follow_medals(shell, game);
}

int32_t pacer_split(const Game *game, int32_t marker) {
    const Ghost *ghost = game->pacer.ghost ? game->pacer.ghost : game->medal.ghost;
    return ghost ? ghost_split(ghost, marker) : -1;
}

void pacer_event(Game *game, const Event *event) {
    if (event->kind != EVENT_CHECKPOINT || MODES[game_mode(game)]->shared) return;
    Pacer *pacer = &game->pacer;
    int32_t theirs = pacer_split(game, event->serial);
    pacer->split_ticks = game->scene.world->head.tick;
    pacer->split_compared = theirs >= 0;
    pacer->split_gap = pacer->split_ticks - theirs;
    pacer->split_seconds = SPLIT_SECONDS;
}

void pacer_add_ghost(const User *user, Game *game) {
    const Pacer *pacer = &game->pacer;
    if ((!pacer->chosen && !user->settings.ghost) || game->scene.world->head.tick == 0) return;
    int32_t added = game->scene.figure_count;
    if (pacer->ghost) ghost_add_to_scene(pacer->ghost, GHOST_ID, &game->scene);
    if (added < game->scene.figure_count && !pacer->chosen && game_own_entry(game)) {
        game->scene.figures[added].outfit = game_own_entry(game)->outfit;
        game->scene.figures[added].outfit.items[RACK_TRAIL] = 0; // it would always be in the way
    }
    if (game->medal.ghost) ghost_add_to_scene(game->medal.ghost, MEDAL_GHOST_ID, &game->scene);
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
