#include "client/screens/shell.h"

#include <assert.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"

Screen *stack_top(Stack *stack) {
    return &stack->screens[stack->depth - 1];
}

Screen *stack_world(Stack *stack) {
    Screen *screen = stack_top(stack);
    while (screen > stack->screens && !screen->class->world) screen--;
    return screen;
}

static void interrupt(Ui *ui) {
    ui_interrupt(ui);
    devices_spend_press(ui->devices);
}

void *screen_push(Shell *shell, const ScreenClass *class) {
    assert(shell->stack.depth < MAX_SCREENS);
    Screen *screen = &shell->stack.screens[shell->stack.depth++];
    *screen = (Screen){.class = class, .state = memory_alloc(1, SDL_max(class->state_size, 1))};
    if (class->world) media_cut(&shell->media);
    interrupt(&shell->ui);
    return screen->state;
}

void screen_pop(Shell *shell) {
    assert(shell->stack.closed_count < COUNT_OF(shell->stack.closed));
    Screen screen = shell->stack.screens[--shell->stack.depth];
    if (screen.class->close) screen.class->close(shell, screen.state);
    shell->stack.closed[shell->stack.closed_count++] = screen.state;
    if (screen.class->world) media_cut(&shell->media);
    if (shell->stack.depth > 0 && !screen.class->overlay) stack_top(&shell->stack)->age_seconds = 0;
    interrupt(&shell->ui);
}

void screen_return_to(Shell *shell, const void *state) {
    while (stack_top(&shell->stack)->state != state) screen_pop(shell);
}

void screen_close(Shell *shell, const void *state) {
    screen_return_to(shell, state);
    screen_pop(shell);
}

const char *user_name(const User *user) {
    return user->name_flag ? user->name_flag : user->settings.name;
}

void user_keep_settings(User *user) {
    user->changed = true;
    Error error;
    if (!user->unsavable &&
        !settings_save_changes(&user->settings, &user->saved, user->profile.folder.text, &error))
        ui_toast(user->ui, "Settings are not saved: %s", error.text);
}

int32_t character_chosen(const User *user, const Session *session, Mode mode) {
    if (!mode_keeps_character(mode)) return user->settings.baker;
    return user->kept_character >= 0 ? user->kept_character : session_welcome(session)->gear.character;
}

void media_cut(Media *media) {
    media->cut = true;
    view_reset(media->view);
}

ViewOptions media_view_options(const Media *media, const Settings *settings) {
    return (ViewOptions){.shake = settings->shake,
                         .flashes = settings->flashes,
                         .brightness = (float)settings->brightness / 100,
                         .paths = media->shows_paths};
}
