// What the parts of the game's screen, and the menus over it, ask of a game.
#include "client/screens/game/game.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"

const RosterEntry *game_own_entry(const Game *game) {
    return roster_entry(&game->view->roster, game->view->info.slot);
}

const ResultMessage *game_result(const Session *session, const Game *game) {
    const ResultMessage *result = session_result(session);
    return result && result->game == game->view->info.game && result->attempt == game->view->attempt ? result
                                                                                                     : NULL;
}

const char *game_title(const Session *session, const Game *game) {
    const char *title = game->view->level->look.title;
    return title[0] ? title : entry_title(session_welcome(session), game->view->info.level_id);
}

const LevelEntry *game_entry(const Session *session, const Game *game) {
    const LevelEntry *listed = entry_find(session_welcome(session), game->view->info.level_id);
    return listed ? listed : &game->view->info.entry;
}

bool game_may_vote(const Session *session, const Game *game) {
    return game_takes_part(game) && !game_has_playlist(game) && session_voting(session) != VOTING_OFF;
}

bool game_offers_playlist(const Connection *connection, const Game *game) {
    return !connection_solo(connection) &&
           (game_has_playlist(game) || session_voting(connection->session) != VOTING_OFF);
}

static bool cast_ballot(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)typed, (void)error;
    VoteMessage *ballot = context;
    ballot->now = choice == 1;
    session_cast_vote(shell_session(shell), ballot);
    return true;
}

void game_vote(Shell *shell, Game *game, const char *level_id, Mode mode) {
    game->ballot = (VoteMessage){.mode = (int32_t)mode};
    TEXT_COPY(game->ballot.level, level_id);
    if (game->view && game->view->roster.owns && game->view->roster.voters > 1)
        popup_ask(shell, &(PopupDef){.title = "Your room",
                                     .text = "Put it to the vote, or end this game and take everyone there?",
                                     .choices = {"Vote", "Go now"},
                                     .chosen = cast_ballot,
                                     .context = &game->ballot});
    else
        session_cast_vote(shell_session(shell), &game->ballot);
}

bool game_choosing(const Game *game) {
    return game->view && game->stage == STAGE_PLAY && !game_spectating(game) && game_look(game)->choice.due &&
           game_look(game)->choice.due(&game->scene);
}

bool game_in_play(Shell *shell) {
    return shell->game && stack_top(&shell->stack)->state == shell->game &&
           shell->game->stage == STAGE_PLAY && !game_choosing(shell->game);
}

void game_set_stage(Ui *ui, Stack *stack, Game *game, GameStage stage) {
    if (stage == game->stage) return;
    game->stage = stage;
    game->stage_seconds = 0;
    for (int i = 0; i < stack->depth; i++)
        if (stack->screens[i].state == game) stack->screens[i].focus = (Focus){0};
    if (stack_top(stack)->state == game && stage != STAGE_RESULTS) devices_drop_taps(ui->devices);
}

void game_send_join(Shell *shell, Game *game) {
    game->view = NULL;
    game_set_stage(&shell->ui, &shell->stack, game, STAGE_JOINING);
    media_cut(&shell->media);
    JoinMessage join = game->join;
    const LevelEntry *entry = entry_find(session_welcome(shell_session(shell)), join.level);
    int32_t mode = entry ? entry->mode : join.mode;
    join.character = mode < 0                     ? -1
                     : mode_keeps_character(mode) ? shell->user.kept_character
                                                  : shell->user.settings.baker;
    session_join(shell_session(shell), &join);
}

void game_move_to(Shell *shell, Game *game, const char *level_id) {
    // Bots stay for the next game of their room.
    if (!connection_solo(&shell->connection) || shell->connection.crew.count > 0) {
        session_vote(shell_session(shell), level_id);
        return;
    }
    TEXT_COPY(game->join.level, level_id);
    game_send_join(shell, game);
}

const RosterEntry *game_racer_to_watch(const Game *game) {
    const RosterMessage *roster = &game->view->roster;
    if (MODES[game_mode(game)]->shared || game_spectating(game)) return NULL;
    for (const RosterEntry *member = roster->members; member < roster->members + roster->count; member++)
        if (member != game_own_entry(game) && member->ticks == 0 && !member->away) return member;
    return NULL;
}

void game_join_in(Shell *shell, Game *game) {
    TEXT_COPY(game->join.room, game->view->info.room);
    game->join.spectate = game->join.existing = false;
    game->join.secret = game->view->info.secret;
    game->join.mode = game->view->info.mode;
    TEXT_COPY(game->join.level, game->view->info.level_id);
    game_send_join(shell, game);
}

void game_again(Shell *shell, Game *game) {
    bool races = !MODES[game_mode(game)]->shared;
    if (game->checkpoint > 0)
        session_restart_at(shell_session(shell), game->checkpoint, pacer_split(game, game->checkpoint - 1));
    else if (game->practice.level && (game->practice.displaced || !races))
        practice_start(shell, game);
    else if (races)
        session_restart(shell_session(shell));
    else
        game_move_to(shell, game, game->view->info.level_id);
}

void game_race_ghost(Shell *shell, const char *level_id, Replay *replay) {
    Game *game = shell->game;
    if (game && game->view && game->view->level->hash == replay->head.level_hash && !game_spectating(game)) {
        screen_return_to(shell, game);
        game->checkpoint = 0;
        game_again(shell, game);
    } else {
        JoinMessage join = {.mode = replay->head.mode, .ready = true};
        TEXT_COPY(join.level, level_id);
        shell->join(shell, &join);
        game = shell->game;
    }
    pacer_set(shell, &game->pacer, replay);
    game->pacer.chosen = true;
}

void game_choose_character(Shell *shell, int32_t character) {
    Game *game = shell->game;
    if (!game || !game->view) return;
    session_set_character(shell_session(shell), character);
    if (game->stage != STAGE_RESULTS) game->action = game_look(game)->cast->character(character).action;
}
