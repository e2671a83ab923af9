// A game's life: joining, its stages, and the player's controls.
#include "client/screens/game/game.h"

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/build.h"

// Time to see how it ended, and to let go of the keys, before the results come up.
static const float VICTORY_SECONDS = 1.0F, DEFEAT_SECONDS = 1.6F;

static Controls take_controls(void *context, const World *world, const Level *level, int32_t slot) {
    (void)level;
    Shell *shell = context;
    Game *game = shell->game;
    Controls controls = {.aim = shell->ui.devices->aim};
    if (game_in_play(shell)) {
        SDL_Point pointer =
            canvas_from_pointer(shell->ui.canvas, shell->ui.devices->pointer.x, shell->ui.devices->pointer.y);
        SDL_FPoint target = view_to_level(shell->media.view, pointer);
        controls = devices_take_controls(
            shell->ui.devices, look_of(world->head.mode)->controls,
            (SDL_FPoint){target.x - game->scene.focus_x, target.y - game->scene.focus_y});
    }
    if (controls.action == ACTION_NONE) {
        controls.action = game->action;
        game->action = ACTION_NONE;
    }
    const Lessons *lessons = look_of(world->head.mode)->lessons;
    const Settings *settings = &shell->user.settings;
    if (controls.action == ACTION_NONE && lessons->shortcut) // without hints, nothing is there to be learnt
        controls.action = lessons->shortcut(world, slot, settings->hints ? settings->lessons : UINT64_MAX);
    return controls;
}

// Where a link has not led to a seat among friends.
static void explain_arrival(Shell *shell, Game *game) {
    const JoinMessage *join = &game->join;
    const RosterMessage *roster = &game->view->roster;
    if (!join->or_spectate || game->view->info.waits || connection_solo(&shell->connection)) return;
    if (game_spectating(game))
        ui_toast(&shell->ui, "The room is full, so you watch. Join in from the menu when a seat is free.");
    else if (!join->level[0] && join->mode < 0 && roster->count + roster->spectators == 1)
        ui_toast(&shell->ui, "Nobody was in that room. It is open now, for whoever else has the link.");
}

// A menu that was opened over the last game gives way to the next, but a half-typed line or form does not.
static void begin_game(Shell *shell, Game *game) {
    const GameView *view = game->view;
    if (game->stage != STAGE_JOINING && !stack_top(&shell->stack)->class->lingers)
        screen_return_to(shell, game);
    if (game->stage != STAGE_JOINING && stack_world(&shell->stack)->state == game) media_cut(&shell->media);
    if (game->stage == STAGE_JOINING) explain_arrival(shell, game);
    game->number = view->info.game;
    game->attempt = -1;
    game->checkpoint = 0;
    SDL_zero(game->progress);
    game->hints = (Hints){0}; // they may be another mode's
    game->ended = game->liked = false;
    // A room that was joined by its name alone had no known mode to choose a character for.
    if (game_look(game)->cast->change && !mode_keeps_character(game_mode(game)) && !game_spectating(game) &&
        view->info.loadout.character != shell->user.settings.baker)
        session_set_character(shell_session(shell), shell->user.settings.baker);
    if (!view->info.practice && strcmp(shell->user.settings.last_level, view->info.level_id) != 0) {
        TEXT_COPY(shell->user.settings.last_level, view->info.level_id);
        user_keep_settings(&shell->user);
    }
}

static void begin_attempt(Stack *stack, Media *media, Game *game) {
    if (stack_world(stack)->state == game) view_reset(media->view);
    game->attempt = game->view->attempt;
    game->over_seconds = game->pacer.split_seconds = 0;
    game->judged = game->bettered = false;
    game->progress.furthest_mark = -1;
}

static void follow_stage(Shell *shell, Game *game) {
    const GameView *view = game->view;
    if (view->info.game < 0) game->number = -1; // the server lost the room, and will number its games anew
    if (view->info.game >= 0 && (game->stage == STAGE_JOINING || view->info.game != game->number))
        begin_game(shell, game);
    if (view->attempt != game->attempt) begin_attempt(&shell->stack, &shell->media, game);
    bool races = !MODES[view->info.mode]->shared; // a race goes on under its podium
    bool over = view->outcome != OUTCOME_PLAYING || (view->roster.phase == PHASE_PODIUM && !races);
    bool between = view->standings.stage == PLAYLIST_BREAK || view->standings.stage == PLAYLIST_FINAL;
    if (over && game->over_seconds == 0 && !game_spectating(game) && !between)
        audio_cue(shell->media.audio, view->outcome == OUTCOME_LOST ? CUE_JINGLE_LOST : CUE_JINGLE_WON);
    game->over_seconds = over ? game->over_seconds + shell->seconds + 1e-6F : 0;
    bool shown = game->over_seconds > (view->outcome == OUTCOME_LOST ? DEFEAT_SECONDS : VICTORY_SECONDS);
    if (shown && game->checkpoint > 0) game_again(shell, game); // there is no result to show
    if (view->watching || game->checkpoint > 0) shown = false;
    if (view->watching && !game_racer_to_watch(game)) session_follow(shell_session(shell), view->info.slot);
    bool bots_coming = connection_solo(&shell->connection) && shell->connection.crew.count > 0;
    game_set_stage(&shell->ui, &shell->stack, game,
                   between                                             ? STAGE_STANDINGS
                   : view->roster.phase == PHASE_LOBBY && !bots_coming ? STAGE_LOBBY
                   : shown                                             ? STAGE_RESULTS
                                                                       : STAGE_PLAY);
    if (view->roster.count > game->members && game->members > 0) audio_cue(shell->media.audio, CUE_JOINED);
    game->members = view->roster.count;
}

static void follow_owner(Ui *ui, Game *game) {
    const RosterMessage *roster = &game->view->roster;
    if (!roster->owner[0] || strcmp(roster->owner, game->owner) == 0) return;
    if (game->owner[0])
        ui_toast(ui, "The room is %s%s now.", roster->owns ? "yours" : roster->owner,
                 roster->owns ? "" : "'s");
    TEXT_COPY(game->owner, roster->owner);
}

static void play_events(Shell *shell, Game *game) {
    bool on_show = stack_world(&shell->stack)->state == game && game->stage != STAGE_STANDINGS;
    for (Event event; session_next_event(shell_session(shell), &event);) {
        pacer_event(game, &event);
        if (!on_show) continue;
        view_event(shell->media.view, &game->scene, &event);
        audio_event(shell->media.audio, &game->scene, &event);
    }
}

static void update(Shell *shell, void *state) {
    Game *game = state;
    Session *session = shell_session(shell);
    SessionRequest request = *session_join_request(session);
    if (request.state == REQUEST_REFUSED) {
        screen_close(shell, game);
        popup_tell(shell, game->stage == STAGE_JOINING ? "No way in" : "Out of the room", request.why);
        return;
    }
    game->stage_seconds += shell->seconds;
    chat_update(shell, &game->chat);
    game->view = session_game(session);
    // The roster follows the game in a message of its own.
    bool arrived =
        game->stage != STAGE_JOINING || (request.state == REQUEST_DONE && game->view &&
                                         game->view->roster.count + game->view->roster.spectators > 0);
    if (!game->view || !arrived || !session_scene(session, shell->now_us, &game->scene)) {
        game->view = NULL;
        return;
    }
    shell->ui.devices->scheme = game_look(game)->controls;
    if (!connection_solo(&shell->connection) && !game_in_play(shell))
        invite_update(&game->invite, &shell->connection, game->view->info.room);
    bots_update(shell, game);
    follow_stage(shell, game);
    standings_update(shell, game);
    follow_owner(&shell->ui, game);
    play_events(shell, game);
    pacer_update(shell, game);
    practice_update(shell, game);
    if (game->view)
        session_set_paused(session, stack_top(&shell->stack)->state != game && !chat_is_open(&shell->stack) &&
                                        game->stage == STAGE_PLAY);
    if (!game->view || game->view->countdown_ticks > 0 || !game_in_play(shell))
        devices_drop_taps(shell->ui.devices);
}

static bool world(Shell *shell, void *state) {
    Game *game = state;
    if (!game->view) return false;
    pacer_add_ghost(&shell->user, game);
    progress_update(shell, game);
    ViewOptions options = media_view_options(&shell->media, &shell->user.settings);
    options.map = game_in_play(shell) && devices_held(shell->ui.devices, VERB_MAP);
    options.by_touch = ui_by_touch(&shell->ui);
    view_draw_world(shell->media.view, &game->scene, &options, shell->seconds);
    audio_play_music(shell->media.audio, music_of(game_mode(game), game->scene.level));
    shell->media.heard = game->view->paused || game->stage == STAGE_STANDINGS ? NULL : &game->scene;
    return true;
}

// A race is short. In a shared world a slip of the finger must not end a long run.
static bool asks_to_restart(const Devices *devices, const Game *game) {
    if (!devices_pressed(devices, VERB_RESTART) || game_spectating(game) || game->stage == STAGE_STANDINGS)
        return false;
    if (!scheme_has(game_look(game)->controls, VERB_RESTART)) return false;
    if (!MODES[game_mode(game)]->shared) return true;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) // saved bindings may give the key to a move as well
        if (VERBS[verb].button && scheme_has(game_look(game)->controls, verb) &&
            devices_pressed(devices, verb))
            return false;
    return game->view->outcome != OUTCOME_PLAYING && !game_has_playlist(game);
}

static void frame(Shell *shell, void *state) {
    Game *game = state;
    Devices *devices = shell->ui.devices;
    bool live = shell->ui.live;
    if (!game->view) {
        shell->ui.age_seconds = game->stage_seconds;
        if (waiting_card(&shell->ui, "Joining the room")) screen_close(shell, game);
        return;
    }
    bool from_editor = game->practice.level && !game->practice.file;
    bool back_key = control_equal(devices->frame.pressed, (Control){CONTROL_KEY, SDL_SCANCODE_F5});
    bool finished = game->stage == STAGE_RESULTS && shell->keys_rested; // a stray click would paint
    if (live && from_editor && (back_key || devices_pressed(devices, VERB_PAUSE) || finished)) {
        screen_close(shell, game);
        return;
    }
    if (game->stage == STAGE_LOBBY)
        lobby_frame(shell, game);
    else if (game->stage == STAGE_STANDINGS)
        standings_frame(shell, game);
    else if (game->stage == STAGE_RESULTS && !from_editor)
        results_frame(shell, game);
    else
        hud_draw(shell, game);
    if (!shell->ui.live || !game->view) return;
    if (devices_held(devices, VERB_SCORES) && game->stage != STAGE_LOBBY && game->stage != STAGE_STANDINGS)
        scoreboard_draw(&shell->ui, &shell->connection, game);
    if ((game->stage != STAGE_PLAY || game_choosing(game)) && devices->frame.menu == MENU_CONFIRM)
        return; // it has pressed a button
    if (devices_pressed(devices, VERB_CHAT) && !connection_solo(&shell->connection))
        chat_open(shell, game);
    else if (devices_pressed(devices, VERB_PAUSE) && game->view->watching && !game_spectating(game))
        session_follow(shell_session(shell), game->view->info.slot);
    else if (devices_pressed(devices, VERB_PAUSE))
        pause_open(shell, game);
    else if (asks_to_restart(devices, game))
        game_again(shell, game);
}

// Alone, nobody plays on in a window that is out of sight, or with a gamepad that has died.
static void event(Shell *shell, void *state, const SDL_Event *event) {
    Game *game = state;
    bool absent = (event->type == SDL_CONTROLLERDEVICEREMOVED && shell->ui.devices->last == DEVICE_PAD) ||
                  (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_MINIMIZED ||
                                                      event->window.event == SDL_WINDOWEVENT_HIDDEN));
    // A solo raid also stops for another window. A race does not, since that would cost it its rank.
    absent |= event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
              connection_solo(&shell->connection) && !game->practice.level && game->view &&
              MODES[game_mode(game)]->shared;
    if (absent && game->stage == STAGE_PLAY && game->view && roster_is_alone(&game->view->roster))
        pause_open(shell, game);
}

static void close_game(Shell *shell, void *state) {
    Game *game = state;
    if (!connection_over(&shell->connection)) session_leave(shell_session(shell));
    pacer_set(shell, &game->pacer, NULL);
    ghost_destroy(game->medal.ghost);
    level_free(game->practice.level);
    user_keep_settings(&shell->user); // the hints that were followed
    shell->game = NULL;
    shell->controls = NULL;
}

static Game *open_game(Shell *shell) {
    static const ScreenClass CLASS = {.name = "game",
                                      .state_size = sizeof(Game),
                                      .needs_session = true,
                                      .update = update,
                                      .world = world,
                                      .frame = frame,
                                      .event = event,
                                      .close = close_game};
    if (shell->game) screen_close(shell, shell->game);
    shell->controls = take_controls;
    return shell->game = screen_push(shell, &CLASS);
}

void game_join(Shell *shell, const JoinMessage *join) {
    Game *game = open_game(shell);
    game->join = *join;
    game_send_join(shell, game);
}

void game_practise(Shell *shell, Level *level, const char *file) {
    Game *game = open_game(shell);
    game->practice = (Practice){.level = level, .file = file, .stamp = file ? os_file_stamp(file) : 0};
    practice_start(shell, game);
}
