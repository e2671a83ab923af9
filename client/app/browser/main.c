// The game in a web page. The page runs main() with flags made from its link, and then asks for each frame.
#include "client/app/browser/finder.h"
#include "client/app/browser/page.h"
#include "client/app/flags.h"
#include "shared/base/memory.h"

static const Browser BROWSER = {page_pick_files, page_download};

static App *app;

int main(int argc, char **argv) {
    char **kept = memory_alloc((size_t)argc + 1, sizeof *kept); // the arguments go when this returns
    for (int i = 0; i < argc; i++) kept[i] = memory_copy(argv[i], strlen(argv[i]) + 1);
    AppDef def = {.finder = &BROWSER_FINDER, .browser = &BROWSER};
    Error error;
    bool understood = flags_read(argc, kept, &def, &error) == FLAGS_READ;
    free(kept);
    app = understood ? app_create(&def, &error) : NULL;
    if (!app) {
        page_fail(error.text);
        return EXIT_FAILURE;
    }
    if (page_is_touched()) app->devices.last = app->devices.aimer = DEVICE_TOUCH;
    // A link may name a newcomer for good, but renames nobody.
    if (def.name && page_profile_is_new()) TEXT_COPY(app->shell.user.settings.name, def.name);
    return EXIT_SUCCESS;
}

void game_step(void) {
    Shell *shell = &app->shell;
    if (!app_step(app)) page_fail(SDL_GetError());
    // A page may be closed after any frame, and here saving waits for no disk.
    const void *settings = &shell->user.settings, *saved = &shell->user.saved;
    if (memcmp(settings, saved, sizeof(Settings)) != 0) user_keep_settings(&shell->user);
    page_show_state(game_in_play(shell) ? "play" : stack_top(&shell->stack)->class->name, shell->game != NULL,
                    app_input_ui(app)->devices->typing);
}

void game_type(const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    TEXT_COPY(event.text.text, text);
    SDL_PushEvent(&event);
}

void game_press_backspace(void) {
    const SDL_Keysym key = {.scancode = SDL_SCANCODE_BACKSPACE, .sym = SDLK_BACKSPACE};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
}

void game_drop_file(const char *path) {
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path); // the loop frees it
    SDL_PushEvent(&event);
}

void game_redraw(bool device_was_lost) {
    SDL_PushEvent(&(SDL_Event){.type = device_was_lost ? SDL_RENDER_DEVICE_RESET : SDL_RENDER_TARGETS_RESET});
}

void game_cancel_tap(void) {
    touch_spend_pointer(&app_input_ui(app)->devices->touch);
}

void game_leave_fullscreen(void) {
    app->shell.user.settings.fullscreen = false;
}
