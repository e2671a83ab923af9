// The level editor as a screen, and the way from it into practice.
#include "client/editor/editor.h"
#include "client/screens/screens.h"
#include "shared/level/build.h"

typedef struct {
    Editor *editor;
    Level *practice; // until the solo server is there to play it
} Editing;

void game_try_out(Shell *shell, Level *level, uint64_t draft_hash) {
    trial_destroy(shell->trial);
    shell->trial = trial_create(draft_hash, &shell->user.profile, shell->scratch);
    game_practise(shell, level, NULL);
}

static void update(Shell *shell, void *state) {
    (void)state;
    Error error;
    if (shell->trial && !trial_update(shell->trial, shell_session(shell), &error))
        ui_toast(&shell->ui, "%s", error.text);
}

static void start_practice(Shell *shell) {
    Editing *editing = stack_top(&shell->stack)->state;
    game_try_out(shell, editing->practice, editor_level(editing->editor)->hash);
    editing->practice = NULL;
}

static bool world(Shell *shell, void *state) {
    (void)state;
    audio_play_music(shell->media.audio, MUSIC_NONE);
    canvas_fill(shell->ui.canvas, (SDL_Rect){0, 0, shell->ui.canvas->width, shell->ui.canvas->height},
                COLOUR_INK);
    return true;
}

static void frame(Shell *shell, void *state) {
    Editing *editing = state;
    shell->ui.hides_pointer = false;
    if (ui_by_touch(&shell->ui)) editor_ui(editing->editor)->devices->last = DEVICE_TOUCH;
    EditorRequest request = editor_frame(editing->editor, shell->seconds);
    shell->ui.feedback = editor_take_feedback(editing->editor);
    if (request == EDITOR_STAY) return;
    if (request == EDITOR_LEAVE) {
        screen_pop(shell);
        return;
    }
    if (request == EDITOR_PUBLISH) {
        publishing_open(shell, editor_level(editing->editor));
        return;
    }
    level_free(editing->practice);
    editing->practice = level_clone(editor_practice(editing->editor));
    Error error;
    if (level_seal(editing->practice, &error))
        connect_open(shell, &(Destination){.kind = SERVER_SOLO}, start_practice);
    else
        popup_tell(shell, "Broken level", error.text);
}

static void event(Shell *shell, void *state, const SDL_Event *event) {
    (void)shell;
    editor_event(((Editing *)state)->editor, event);
}

static Ui *own_ui(void *state) {
    return editor_ui(((Editing *)state)->editor);
}

static void close_editor(Shell *shell, void *state) {
    Editing *editing = state;
    trial_destroy(shell->trial);
    shell->trial = NULL;
    editor_destroy(editing->editor);
    level_free(editing->practice);
}

bool edit_open(Shell *shell, const char *file, Error *error) {
    static const ScreenClass CLASS = {.name = "editor",
                                      .state_size = sizeof(Editing),
                                      .own_ui = own_ui,
                                      .update = update,
                                      .world = world,
                                      .frame = frame,
                                      .event = event,
                                      .close = close_editor};
    Editor *editor = editor_create(&(EditorDef){shell->ui.canvas, shell->ui.sprites, shell->media.view,
                                                shell->user.profile.folder.text, file, shell->browser},
                                   error);
    if (editor) ((Editing *)screen_push(shell, &CLASS))->editor = editor;
    return editor;
}
