// The level editor as a screen, and the way from it into practice.
#include "client/editor/editor.h"
#include "client/screens/screens.h"
#include "shared/level/build.h"

typedef struct {
    Editor *editor;
    Level *trial; // until the solo server is there to play it
} Editing;

static void start_trial(App *app) {
    Editing *editing = app_top(app)->state;
    game_practise(app, editing->trial, NULL);
    editing->trial = NULL;
}

static bool world(App *app, void *state) {
    (void)state;
    audio_play_music(app->audio, MUSIC_NONE);
    paint_fill(app->canvas, (SDL_Rect){0, 0, app->canvas->width, app->canvas->height}, COLOUR_INK);
    return true;
}

static void frame(App *app, void *state) {
    Editing *editing = state;
    app->hides_pointer = false;
    EditorWish wish = editor_frame(editing->editor, app->seconds);
    app->ui.feedback = editor_take_feedback(editing->editor);
    if (wish == EDITOR_STAY) return;
    if (wish == EDITOR_LEAVE) {
        app_pop(app);
        return;
    }
    level_free(editing->trial);
    editing->trial = level_clone(editor_trial(editing->editor));
    Error error;
    if (level_seal(editing->trial, &error))
        connect_open(app, &(Destination){.kind = SERVER_SOLO}, start_trial);
    else
        popup_tell(app, "Broken level", error.text);
}

static void event(App *app, void *state, const SDL_Event *event) {
    (void)app;
    editor_event(((Editing *)state)->editor, event);
}

static Ui *own_ui(void *state) {
    return editor_ui(((Editing *)state)->editor);
}

static void close_editor(App *app, void *state) {
    (void)app;
    Editing *editing = state;
    editor_destroy(editing->editor);
    level_free(editing->trial);
}

bool edit_open(App *app, const char *file, Error *error) {
    static const ScreenClass CLASS = {.name = "editor",
                                      .state_size = sizeof(Editing),
                                      .own_ui = own_ui,
                                      .world = world,
                                      .frame = frame,
                                      .event = event,
                                      .close = close_editor};
    Editor *editor = editor_create(
        &(EditorDef){app->canvas, app->sprites, app->view, app->profile.folder.text, file}, error);
    if (editor) ((Editing *)app_push(app, &CLASS))->editor = editor;
    return editor;
}
