// A game's life: joining, its stages, and the player's controls.
#include "client/screens/game/game.h"

#include "shared/base/memory.h"
#include "shared/level/build.h"

// Time to see how it ended, and to let go of the keys, before the results come up.
static const float VICTORY_SECONDS = 1.0F, DEFEAT_SECONDS = 1.6F;

const Player *game_player(const Game *game) {
    const Player *player = &game->scene.world->players[int_clamp(game->scene.slot, 0, WORLD_MAX_PLAYERS - 1)];
    return player->state != PLAYER_ABSENT ? player : NULL;
}

const RosterEntry *game_own_entry(const Game *game) {
    return roster_entry(&game->view->roster, game->view->info.slot);
}

const ResultMessage *game_result(const App *app, const Game *game) {
    const ResultMessage *result = session_result(app_session(app));
    return result && result->game == game->view->info.game && result->attempt == game->view->attempt ? result
                                                                                                     : NULL;
}

const char *game_title(const App *app, const Game *game) {
    const char *title = game->view->level->look.title;
    return title[0] ? title : entry_title(session_welcome(app_session(app)), game->view->info.level_id);
}

bool game_in_play(App *app) {
    return app->game && app_top(app)->state == app->game && app->game->stage == STAGE_PLAY;
}

static Controls take_controls(void *context, const World *world, const Level *level, int32_t slot) {
    (void)level, (void)slot;
    App *app = context;
    Game *game = app->game;
    Controls controls = {.aim = app->devices.aim};
    if (game_in_play(app)) {
        SDL_Point pointer = canvas_from_pointer(app->canvas, app->devices.pointer.x, app->devices.pointer.y);
        SDL_FPoint target = view_to_level(app->view, pointer);
        controls = devices_take_controls(
            &app->devices, (Mode)world->head.mode,
            (SDL_FPoint){target.x - game->scene.focus_x, target.y - game->scene.focus_y});
    }
    if (controls.action == ACTION_NONE) {
        controls.action = game->action;
        game->action = ACTION_NONE;
    }
    return controls;
}

static void set_stage(App *app, Game *game, GameStage stage) {
    if (stage == game->stage) return;
    game->stage = stage;
    game->stage_seconds = 0;
    for (int i = 0; i < app->depth; i++)
        if (app->screens[i].state == game) app->screens[i].focus = (Focus){0};
    if (app_top(app)->state == game && stage != STAGE_RESULTS) devices_drop_taps(&app->devices);
}

// A menu that was opened over the last game gives way to the next, but a half-typed line does not.
static void begin_game(App *app, Game *game) {
    const GameView *view = game->view;
    if (game->stage != STAGE_JOINING && !chat_is_open(app)) app_return_to(app, game);
    if (game->stage != STAGE_JOINING && app_stage(app)->state == game) app_cut(app);
    game->number = view->info.game;
    game->attempt = -1;
    game->ended = false;
    // A room that was joined by its name alone had no known mode to choose a character for.
    if (view->level->mode == MODE_RACE && !game_spectating(game) &&
        view->info.loadout.character != app->settings.baker)
        session_set_character(app_session(app), app->settings.baker);
    if (!view->info.practice && strcmp(app->settings.last_level, view->info.level_id) != 0) {
        TEXT_COPY(app->settings.last_level, view->info.level_id);
        app_keep_settings(app);
    }
}

static void begin_attempt(App *app, Game *game) {
    if (app_stage(app)->state == game) view_reset(app->view);
    game->attempt = game->view->attempt;
    game->over_seconds = game->pace.split_seconds = 0;
    game->judged = game->bettered = false;
}

static void follow_stage(App *app, Game *game) {
    const GameView *view = game->view;
    if (view->info.game < 0) game->number = -1; // the server lost the room, and will number its games anew
    if (view->info.game >= 0 && (game->stage == STAGE_JOINING || view->info.game != game->number))
        begin_game(app, game);
    if (view->attempt != game->attempt) begin_attempt(app, game);
    bool races = !MODES[view->info.mode]->shared; // a race goes on under its podium
    bool over = view->outcome != OUTCOME_PLAYING || (view->roster.phase == PHASE_PODIUM && !races);
    if (over && game->over_seconds == 0 && !game_spectating(game))
        audio_cue(app->audio, view->outcome == OUTCOME_LOST ? CUE_JINGLE_LOST : CUE_JINGLE_WON);
    game->over_seconds = over ? game->over_seconds + app->seconds + 1e-6F : 0;
    bool shown = game->over_seconds > (view->outcome == OUTCOME_LOST ? DEFEAT_SECONDS : VICTORY_SECONDS);
    if (races && game_spectating(game)) shown = false;
    set_stage(app, game,
              view->roster.phase == PHASE_LOBBY ? STAGE_LOBBY
              : shown                           ? STAGE_RESULTS
                                                : STAGE_PLAY);
    if (view->roster.count > game->members && game->members > 0) audio_cue(app->audio, CUE_JOINED);
    game->members = view->roster.count;
}

static void play_events(App *app, Game *game) {
    bool on_show = app_stage(app)->state == game;
    for (Event event; session_next_event(app_session(app), &event);) {
        pace_event(game, &event);
        if (!on_show) continue;
        view_event(app->view, &game->scene, &event);
        audio_event(app->audio, &game->scene, &event);
    }
}

static void update(App *app, void *state) {
    Game *game = state;
    Session *session = app_session(app);
    SessionRequest request = *session_join_request(session);
    if (request.state == REQUEST_REFUSED) {
        app_close(app, game);
        popup_tell(app, game->stage == STAGE_JOINING ? "No way in" : "Out of the room", request.why);
        return;
    }
    game->stage_seconds += app->seconds;
    chat_update(app, &game->chat);
    game->view = session_game(session);
    // The roster follows the game in a message of its own.
    bool arrived =
        game->stage != STAGE_JOINING || (request.state == REQUEST_DONE && game->view &&
                                         game->view->roster.count + game->view->roster.spectators > 0);
    if (!game->view || !arrived || !session_scene(session, app->now_us, &game->scene)) {
        game->view = NULL;
        return;
    }
    follow_stage(app, game);
    play_events(app, game);
    pace_update(app, game);
    trial_update(app, game);
    if (game->view)
        session_set_paused(session,
                           app_top(app)->state != game && !chat_is_open(app) && game->stage == STAGE_PLAY);
    if (!game->view || game->view->countdown_ticks > 0 || !game_in_play(app))
        devices_drop_taps(&app->devices);
}

static bool world(App *app, void *state) {
    Game *game = state;
    if (!game->view) return false;
    pace_add_ghost(app, game);
    ViewOptions options = app_view_options(app);
    view_draw_world(app->view, &game->scene, &options, app->seconds);
    audio_play_music(app->audio, audio_music_for(game->view->level));
    app->heard = game->view->paused ? NULL : &game->scene;
    return true;
}

static void send_join(App *app, Game *game) {
    game->view = NULL;
    set_stage(app, game, STAGE_JOINING);
    app_cut(app);
    JoinMessage join = game->join;
    const LevelEntry *entry = entry_find(session_welcome(app_session(app)), join.level);
    int32_t mode = entry ? entry->mode : join.mode;
    join.character = mode < 0 ? -1 : mode == MODE_RUINS ? app->raider : app->settings.baker;
    session_join(app_session(app), &join);
}

void game_move_to(App *app, Game *game, const char *level_id) {
    if (!app_solo(app)) {
        session_vote(app_session(app), level_id);
        return;
    }
    TEXT_COPY(game->join.level, level_id);
    send_join(app, game);
}

void game_join_in(App *app, Game *game) {
    TEXT_COPY(game->join.room, game->view->info.room);
    game->join.spectate = game->join.existing = false;
    game->join.secret = game->view->info.secret;
    game->join.mode = game->view->info.mode;
    TEXT_COPY(game->join.level, game->view->info.level_id);
    send_join(app, game);
}

void game_again(App *app, Game *game) {
    bool races = !MODES[game_mode(game)]->shared;
    if (game->trial.level && (game->trial.displaced || !races))
        trial_start(app, game);
    else if (races)
        session_restart(app_session(app));
    else
        game_move_to(app, game, game->view->info.level_id);
}

// A race is short. In the Chamber a slip of the finger must not end a long run.
static bool asks_to_restart(const Devices *devices, const Game *game) {
    if (!devices_pressed(devices, VERB_RESTART) || game_spectating(game)) return false;
    if (game_mode(game) != MODE_CHAMBER) return game_mode(game) == MODE_RACE;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) // saved bindings may give the key to a move as well
        if (VERBS[verb].button && VERBS[verb].modes & IN_MODE(MODE_CHAMBER) && devices_pressed(devices, verb))
            return false;
    return game->view->outcome != OUTCOME_PLAYING;
}

static void frame(App *app, void *state) {
    Game *game = state;
    Devices *devices = &app->devices;
    bool live = app->ui.live;
    if (!game->view) {
        app->screen_age_seconds = game->stage_seconds;
        if (waiting_card(app, "Joining the room")) app_close(app, game);
        return;
    }
    bool from_editor = game->trial.level && !game->trial.file;
    bool back_key = control_equal(devices->frame.pressed, (Control){CONTROL_KEY, SDL_SCANCODE_F5});
    bool finished = game->stage == STAGE_RESULTS && app->unrest_seconds <= 0; // a stray click would paint
    if (live && from_editor && (back_key || devices_pressed(devices, VERB_PAUSE) || finished)) {
        app_close(app, game);
        return;
    }
    if (game->stage == STAGE_LOBBY)
        lobby_frame(app, game);
    else if (game->stage == STAGE_RESULTS && !from_editor)
        results_frame(app, game);
    else
        hud_draw(app, game);
    if (!app->ui.live || !game->view) return;
    if (devices_held(devices, VERB_SCORES) && game->stage != STAGE_LOBBY) scoreboard_draw(app, game);
    if (game->stage != STAGE_PLAY && devices->frame.menu == MENU_CONFIRM) return; // it has pressed a button
    if (devices_pressed(devices, VERB_CHAT) && !app_solo(app))
        chat_open(app, game);
    else if (devices_pressed(devices, VERB_PAUSE))
        pause_open(app, game);
    else if (asks_to_restart(devices, game))
        game_again(app, game);
}

// Alone, nobody plays on in a window that is out of sight, or with a gamepad that has died.
static void event(App *app, void *state, const SDL_Event *event) {
    Game *game = state;
    bool absent = (event->type == SDL_CONTROLLERDEVICEREMOVED && app->devices.last == DEVICE_PAD) ||
                  (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_MINIMIZED);
    // A solo raid also stops for another window. A race does not, since that would cost it its rank.
    absent |= event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
              app_solo(app) && !game->trial.level && game->view && MODES[game_mode(game)]->shared;
    if (absent && game->stage == STAGE_PLAY && game->members == 1) pause_open(app, game);
}

static void close_game(App *app, void *state) {
    Game *game = state;
    if (!connection_over(&app->connection)) session_leave(app_session(app));
    pace_set(app, &game->pace, NULL);
    level_free(game->trial.level);
    app_keep_settings(app); // the hints that were followed
    app->game = NULL;
    app->controls = NULL;
}

static Game *open_game(App *app) {
    static const ScreenClass CLASS = {.name = "game",
                                      .state_size = sizeof(Game),
                                      .needs_session = true,
                                      .update = update,
                                      .world = world,
                                      .frame = frame,
                                      .event = event,
                                      .close = close_game};
    if (app->game) app_close(app, app->game);
    app->controls = take_controls;
    return app->game = app_push(app, &CLASS);
}

void game_join(App *app, const JoinMessage *join) {
    Game *game = open_game(app);
    game->join = *join;
    send_join(app, game);
}

void game_practise(App *app, Level *level, const char *file) {
    Game *game = open_game(app);
    game->trial = (Trial){.level = level, .file = file, .stamp = file ? os_file_stamp(file) : 0};
    trial_start(app, game);
}

void game_race_ghost(App *app, const char *level_id, Replay *replay) {
    Game *game = app->game;
    if (game && game->view && game->view->level->hash == replay->head.level_hash && !game_spectating(game)) {
        app_return_to(app, game);
        game_again(app, game);
    } else {
        JoinMessage join = {.mode = MODE_RACE, .ready = true};
        TEXT_COPY(join.level, level_id);
        game_join(app, &join);
        game = app->game;
    }
    pace_set(app, &game->pace, replay);
    game->pace.chosen = true;
}

void game_choose_character(App *app, int32_t character) {
    Game *game = app->game;
    if (!game || !game->view) return;
    session_set_character(app_session(app), character);
    if (game_mode(game) == MODE_RUINS && game->stage != STAGE_RESULTS)
        game->action = RAIDERS[character].action;
}
