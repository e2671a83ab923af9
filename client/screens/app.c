#include <SDL_image.h>
#include <stdio.h>

#include "client/input/drop.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"

enum { USUAL_REFRESH_HZ = 60, MINIMISED_HZ = 20, VSYNC_SLACK_US = 2000 };

static const float LONGEST_FRAME_SECONDS = 0.25F, TOAST_SECONDS = 3, TOAST_SECONDS_A_BYTE = 0.04F;

const char *app_player_name(const App *app) {
    return app->def.name ? app->def.name : app->settings.name;
}

void app_toast(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->toast.text, sizeof app->toast.text, format, arguments);
    va_end(arguments);
    app->toast_seconds = TOAST_SECONDS + TOAST_SECONDS_A_BYTE * (float)strlen(app->toast.text);
}

void app_apply_settings(App *app) {
    const Settings *settings = &app->settings;
    audio_set_volumes(app->audio, (float)settings->master_volume / 100, (float)settings->music_volume / 100,
                      (float)settings->effects_volume / 100);
    app->devices.dead_zone = (float)int_clamp(settings->dead_zone, 5, 90) / 100;
    SDL_SetWindowFullscreen(app->canvas->window, settings->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void app_keep_settings(App *app) {
    app_apply_settings(app);
    Error error;
    if (!app->settings_stuck &&
        !settings_save_changes(&app->settings, &app->saved_settings, app->profile.folder.text, &error))
        app_toast(app, "Settings are not saved: %s", error.text);
}

ViewOptions app_view_options(const App *app) {
    return (ViewOptions){.shake = app->settings.shake,
                         .flashes = app->settings.flashes,
                         .brightness = (float)app->settings.brightness / 100,
                         .paths = app->shows_paths};
}

static bool has_vsync(const App *app) {
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(app->canvas->renderer, &info) == 0 && info.flags & SDL_RENDERER_ACCELERATED;
}

static bool open_window(App *app, Error *error) {
    app->canvas = canvas_create(app->def.width, app->def.height, error);
    app->sprites = app->canvas ? sprites_load(app->canvas, error) : NULL;
    if (!app->sprites) return false;
    SDL_Renderer *renderer = app->canvas->renderer;
    if (has_vsync(app)) SDL_RenderSetVSync(renderer, true);
    SDL_Surface *icon = IMG_Load(os_shipped_path("assets/icon.png").text);
    if (icon) SDL_SetWindowIcon(app->canvas->window, icon);
    SDL_FreeSurface(icon);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // the game is whole without gamepads
    SDL_StopTextInput();
    app->wipe.picture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                          CANVAS_MAX_WIDTH, CANVAS_MAX_HEIGHT);
    app->view = view_create(app->canvas, app->sprites);
    app->audio = audio_create();
    app->ui = (Ui){.canvas = app->canvas, .sprites = app->sprites, .devices = &app->devices};
    canvas_begin(app->canvas); // the first wipe opens from black
    canvas_end_world(app->canvas);
    return true;
}

static void warn(App *app, const char *title, Error message) {
    text_make_plain(message.text);
    fprintf(stderr, "undercrust: %s\n", message.text);
    popup_tell(app, title, message.text);
}

App *app_create(const AppDef *def, Error *error) {
    App *app = memory_alloc(1, sizeof *app);
    app->def = *def;
    app->devices = devices_create(&app->settings.bindings);
    app->scratch = memory_alloc(1, path_scratch_size());
    Error unwritable;
    if (!profile_open_for_play(&app->profile, def->profile, &unwritable, error) || !open_window(app, error)) {
        app_destroy(app);
        return NULL;
    }
    Error message;
    SettingsLoad load = settings_load(&app->settings, app->profile.folder.text, &message);
    app->saved_settings = app->settings;
    app->settings_stuck = load == SETTINGS_STUCK || unwritable.text[0];
    app_keep_settings(app);
    app->now_us = os_now_us();
    if (!launch(app, error)) {
        app_destroy(app);
        return NULL;
    }
    if (load != SETTINGS_READ) warn(app, "Settings", message);
    if (unwritable.text[0]) warn(app, "Your profile cannot be saved", unwritable);
    SDL_AddEventWatch(app_watch_event, app);
    return app;
}

static void free_closed(App *app) {
    while (app->closed_count > 0) free(app->closed[--app->closed_count]);
}

void app_destroy(App *app) {
    if (!app) return;
    SDL_DelEventWatch(app_watch_event, app);
    while (app->depth > 0) app_pop(app);
    free_closed(app);
    connection_close(&app->connection);
    profile_close(&app->profile);
    if (app->audio) audio_destroy(app->audio);
    view_destroy(app->view);
    if (app->sprites) sprites_free(app->sprites);
    canvas_destroy(app->canvas);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    free(app->scratch);
    free(app);
}

// They work on every screen, unless their key is being typed with.
static void take_switches(App *app) {
    Control pressed = app->devices.frame.pressed;
    bool typing = app_input_ui(app)->devices->typing;
    if (typing && !(pressed.code >= SDL_SCANCODE_F1 && pressed.code <= SDL_SCANCODE_F12)) return;
    if (!app_top(app)->class->own_ui) {
        app->shows_network ^= devices_pressed(&app->devices, VERB_NETWORK);
        app->shows_paths ^= devices_pressed(&app->devices, VERB_PATHS);
    }
    if (devices_pressed(&app->devices, VERB_FULLSCREEN)) {
        app->settings.fullscreen ^= true;
        app_keep_settings(app);
    }
}

static Controls take_controls(void *context, const World *world, const Level *level, int32_t slot) {
    App *app = context;
    Controls controls = app->controls(app, world, level, slot);
    return drop_in_order(&app->devices, controls, world, level, slot, app->scratch);
}

static void update(App *app) {
    connection_update(&app->connection, app->now_us, app->controls ? take_controls : NULL, app);
    for (int i = 0; i < app->depth && connection_over(&app->connection); i++) {
        if (!app->screens[i].class->needs_session) continue;
        connect_show_loss(app, app->screens[i].state);
        break;
    }
    for (int i = 0; i < app->depth; i++)
        if (app->screens[i].class->update) app->screens[i].class->update(app, app->screens[i].state);
}

static void sound_feedback(App *app) {
    static const Cue CUES[] = {[FEEDBACK_MOVE] = CUE_MOVE,
                               [FEEDBACK_CONFIRM] = CUE_CONFIRM,
                               [FEEDBACK_BACK] = CUE_BACK,
                               [FEEDBACK_DENIED] = CUE_DENIED,
                               [FEEDBACK_TYPE] = CUE_TYPE};
    if (app->ui.feedback != FEEDBACK_NONE) audio_cue(app->audio, CUES[app->ui.feedback]);
    app->ui.feedback = FEEDBACK_NONE;
}

// With vsync this only bounds the rate, for when the driver ignores it or the window is covered.
static void wait_for_next_frame(const App *app, bool minimised) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(app->canvas->window), &mode);
    bool hosts = app->connection.def.destination.kind == SERVER_HOSTED; // its guests need every tick
    int hz = minimised && !hosts     ? MINIMISED_HZ
             : mode.refresh_rate > 0 ? mode.refresh_rate
                                     : USUAL_REFRESH_HZ;
    int64_t left_us = app->now_us + SECOND_US / hz - (has_vsync(app) ? VSYNC_SLACK_US : 0) - os_now_us();
    if (left_us > 0) os_sleep_us(left_us);
}

bool app_frame(App *app) {
    int64_t now_us = os_now_us();
    app->seconds = SDL_min((float)(now_us - app->now_us) / SECOND_US, LONGEST_FRAME_SECONDS);
    app->now_us = now_us;
    app->heard = NULL;
    app->hides_pointer = app->devices.last != DEVICE_MOUSE;
    app_take_events(app);
    update(app);
    take_switches(app);
    bool minimised = SDL_GetWindowFlags(app->canvas->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
    if (minimised)
        app_input_ui(app)->settling_frames = 0;
    else
        app_draw(app);
    app_switch_text_input(app);
    SDL_ShowCursor(!app->hides_pointer);
    sound_feedback(app);
    audio_update(app->audio, app->closed_count == 0 ? app->heard : NULL, app->seconds);
    free_closed(app);
    wait_for_next_frame(app, minimised);
    return !app->quit;
}
