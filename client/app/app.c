#include "client/app/app.h"

#include <SDL_image.h>
#include <stdio.h>

#include "client/app/own_server.h"
#include "client/games/looks.h"
#include "client/input/drop.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"

enum { USUAL_REFRESH_HZ = 60, MINIMISED_HZ = 20, VSYNC_SLACK_US = 2000 };

static const float LONGEST_FRAME_SECONDS = 0.25F;

static void apply_settings(App *app) {
    app->shell.user.changed = false;
    const Settings *settings = &app->shell.user.settings;
    audio_set_volumes(app->shell.media.audio, (float)settings->master_volume / 100,
                      (float)settings->music_volume / 100, (float)settings->effects_volume / 100);
    app->devices.dead_zone = (float)int_clamp(settings->dead_zone, 5, 90) / 100;
    SDL_SetWindowFullscreen(app->canvas->window, settings->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static bool open_window(App *app, Error *error) {
    app->canvas = canvas_create(app->def.width, app->def.height, error);
    app->sprites = app->canvas ? sprites_load(app->canvas, error) : NULL;
    if (!app->sprites) return false;
    SDL_Surface *icon = IMG_Load(os_shipped_path("assets/icon.png").text);
    if (icon) SDL_SetWindowIcon(app->canvas->window, icon);
    SDL_FreeSurface(icon);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // the game is whole without gamepads
    SDL_StopTextInput();
    app->shell.media.view = view_create(app->canvas, app->sprites, painter_of);
    app->shell.media.audio = audio_create(sounds_of);
    app->shell.ui = (Ui){.canvas = app->canvas, .sprites = app->sprites, .devices = &app->devices};
    canvas_begin(app->canvas); // the first wipe opens from black
    canvas_end_world(app->canvas);
    return true;
}

static void warn(App *app, const char *title, Error message) {
    text_make_plain(message.text);
    fprintf(stderr, "undercrust: %s\n", message.text);
    popup_tell(&app->shell, title, message.text);
}

// A profile from before there was a career has its bests in the database of its solo games.
static bool open_career(Shell *shell, Error *message) {
    User *user = &shell->user;
    bool well = career_open(&user->career, &user->profile, message);
    if (bests_exist(&user->profile)) return well;
    FormerBest *bests;
    int32_t count = own_server_bests(&user->profile, &bests);
    for (int32_t i = 0; i < count; i++) career_add_former(&user->career, bests[i]);
    free(bests);
    if (count > 0) career_keep(shell);
    return well;
}

App *app_create(const AppDef *def, Error *error) {
    App *app = memory_alloc(1, sizeof *app);
    app->def = *def;
    app->shell = (Shell){
        .first_server = def->connect, .finder = def->finder, .browser = def->browser, .join = game_join};
    User *user = &app->shell.user;
    *user = (User){.name_flag = def->name, .ui = &app->shell.ui};
    app->devices = devices_create(&user->settings.bindings);
    app->shell.scratch = memory_alloc(1, path_scratch_size());
    Error unwritable;
    if (!profile_open_for_play(&user->profile, def->profile, &unwritable, error) ||
        !open_window(app, error)) {
        app_destroy(app);
        return NULL;
    }
    Error message;
    SettingsLoad load = settings_load(&user->settings, user->profile.folder.text, &message);
    user->saved = user->settings;
    user->unsavable = load == SETTINGS_STUCK || unwritable.text[0];
    apply_settings(app);
    user_keep_settings(user);
    Error of_bests;
    bool bests_well = open_career(&app->shell, &of_bests);
    app->shell.now_us = os_now_us();
    if (!launch(app, error)) {
        app_destroy(app);
        return NULL;
    }
    if (load != SETTINGS_READ) warn(app, "Settings", message);
    if (!bests_well) warn(app, "Personal bests", of_bests);
    if (unwritable.text[0]) warn(app, "Your profile cannot be saved", unwritable);
    SDL_AddEventWatch(app_watch_event, app);
    return app;
}

static void free_closed(Stack *stack) {
    while (stack->closed_count > 0) free(stack->closed[--stack->closed_count]);
}

void app_destroy(App *app) {
    if (!app) return;
    SDL_DelEventWatch(app_watch_event, app);
    while (app->shell.stack.depth > 0) screen_pop(&app->shell);
    free_closed(&app->shell.stack);
    connection_close(&app->shell.connection);
    career_close(&app->shell.user.career);
    profile_close(&app->shell.user.profile);
    if (app->shell.media.audio) audio_destroy(app->shell.media.audio);
    view_destroy(app->shell.media.view);
    if (app->sprites) sprites_free(app->sprites);
    canvas_destroy(app->canvas);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    free(app->shell.scratch);
    free(app);
}

// They work on every screen, unless their key is being typed with.
static void take_switches(App *app) {
    Control pressed = app->devices.frame.pressed;
    bool typing = app_input_ui(app)->devices->typing;
    if (typing && !(pressed.code >= SDL_SCANCODE_F1 && pressed.code <= SDL_SCANCODE_F12)) return;
    if (!stack_top(&app->shell.stack)->class->own_ui) {
        app->shows_network ^= devices_pressed(&app->devices, VERB_NETWORK);
        app->shell.media.shows_paths ^= devices_pressed(&app->devices, VERB_PATHS);
    }
    if (devices_pressed(&app->devices, VERB_FULLSCREEN)) {
        app->shell.user.settings.fullscreen ^= true;
        user_keep_settings(&app->shell.user);
    }
}

static Controls take_controls(void *context, const World *world, const Level *level, int32_t slot) {
    App *app = context;
    Controls controls = app->shell.controls(&app->shell, world, level, slot);
    controls = drop_in_order(&app->devices, controls, world, level, slot, app->shell.scratch);
    if (app->shell.trial)
        trial_note(app->shell.trial, shell_session(&app->shell), world->head.tick, controls);
    return controls;
}

static void update(App *app) {
    Shell *shell = &app->shell;
    connection_update(&shell->connection, shell->now_us, shell->controls ? take_controls : NULL, app);
    if (shell->connection.news) ui_toast(&shell->ui, "%s", shell->connection.news);
    career_update(shell);
    for (int i = 0; i < shell->stack.depth && connection_over(&shell->connection); i++) {
        if (!shell->stack.screens[i].class->needs_session) continue;
        connect_show_loss(shell, shell->stack.screens[i].state);
        break;
    }
    for (int i = 0; i < shell->stack.depth; i++)
        if (shell->stack.screens[i].class->update)
            shell->stack.screens[i].class->update(shell, shell->stack.screens[i].state);
}

static void sound_feedback(Ui *ui, Audio *audio) {
    static const Cue CUES[] = {[FEEDBACK_MOVE] = CUE_MOVE,
                               [FEEDBACK_CONFIRM] = CUE_CONFIRM,
                               [FEEDBACK_BACK] = CUE_BACK,
                               [FEEDBACK_DENIED] = CUE_DENIED,
                               [FEEDBACK_TYPE] = CUE_TYPE};
    if (ui->feedback != FEEDBACK_NONE) audio_cue(audio, CUES[ui->feedback]);
    ui->feedback = FEEDBACK_NONE;
}

static bool minimised(const App *app) {
    return SDL_GetWindowFlags(app->canvas->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

// With vsync this only bounds the rate, for when the driver ignores it or the window is covered.
static void wait_for_next_frame(App *app) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(app->canvas->window), &mode);
    bool hosts = app->shell.connection.def.destination.kind == SERVER_HOSTED; // its guests need every tick
    int hz = minimised(app) && !hosts ? MINIMISED_HZ
             : mode.refresh_rate > 0  ? mode.refresh_rate
                                      : USUAL_REFRESH_HZ;
    // Counting on from when the last was due, and not from its start, keeps the frames from drifting past
    // ticks.
    int64_t period_us = SECOND_US / hz, late_us = app->shell.now_us - app->frame_due_us;
    bool in_step = !app->canvas->accelerated && late_us >= 0 && late_us < period_us;
    app->frame_due_us = (in_step ? app->frame_due_us : app->shell.now_us) + period_us;
    int64_t left_us = app->frame_due_us - (app->canvas->accelerated ? VSYNC_SLACK_US : 0) - os_now_us();
    if (left_us > 0) os_sleep_us(left_us);
}

bool app_step(App *app) {
    Shell *shell = &app->shell;
    int64_t now_us = os_now_us();
    shell->seconds = SDL_min((float)(now_us - shell->now_us) / SECOND_US, LONGEST_FRAME_SECONDS);
    shell->now_us = now_us;
    shell->media.heard = NULL;
    shell->ui.hides_pointer = app->devices.last != DEVICE_MOUSE;
    app_take_events(app);
    update(app);
    take_switches(app);
    if (minimised(app))
        app_input_ui(app)->settling_frames = 0;
    else
        app_draw(app);
    if (shell->user.changed) apply_settings(app);
    app_switch_text_input(app);
    SDL_ShowCursor(!shell->ui.hides_pointer);
    sound_feedback(&shell->ui, shell->media.audio);
    audio_update(shell->media.audio, shell->stack.closed_count == 0 ? shell->media.heard : NULL,
                 shell->seconds);
    free_closed(&shell->stack);
    return !shell->quit;
}

bool app_frame(App *app) {
    bool goes_on = app_step(app);
    wait_for_next_frame(app);
    return goes_on;
}
