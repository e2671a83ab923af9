#include "client/editor/state.h"

#include "shared/base/memory.h"

static const float BACKDROP_PX_A_SECOND = 12;

Editor *editor_create(const EditorDef *def, Error *error) {
    Editor *editor = memory_alloc(1, sizeof *editor);
    editor->view = def->view;
    editor->browser = def->browser;
    editor->levels = path_join(def->profile, "levels");
    editor->autosaves = path_join(def->profile, "autosave");
    editor->bindings = bindings_usual();
    editor->devices = devices_create(&editor->bindings);
    editor->ui = (Ui){.canvas = def->canvas, .sprites = def->sprites, .devices = &editor->devices};
    editor->grid = true;
    if (def->file == NULL) {
        dialog_open(editor, dialog_levels);
    } else if (!os_exists(def->file)) {
        files_start_level(editor, def->file);
    } else {
        editor_take_draft(editor, draft_open(def->file, editor->autosaves.text, error), false);
        if (editor->draft == NULL) {
            free(editor);
            return NULL;
        }
    }
    return editor;
}

void editor_destroy(Editor *editor) {
    if (editor == NULL) return;
    editor_take_draft(editor, NULL, false);
    viewport_forget(&editor->viewport);
    palette_forget(editor);
    level_free(editor->practice);
    clip_free(&editor->clipboard);
    free(editor->listed);
    free(editor);
}

void editor_event(Editor *editor, const SDL_Event *event) {
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        viewport_forget(&editor->viewport);
        palette_forget(editor);
    }
    if (event->type == SDL_DROPFILE) files_take_dropped(editor, event->drop.file);
    // A page that is out of sight may be closed without another frame.
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_HIDDEN &&
        editor->draft != NULL)
        draft_autosave_now(editor->draft, &(Error){0});
    if (editor->request != EDITOR_STAY || ui_event(&editor->ui, event)) return;
    devices_event(&editor->devices, event);
    if (editor->draft != NULL && editor->form.dialog == NULL) input_event(editor, event);
}

static void collect_solution(Editor *editor) {
    if (editor->solver == NULL || solver_percent(editor->solver) >= 0) return;
    Error error;
    const ModeInfo *mode = MODES[editor->draft->level->mode];
    if (!solver_finish(editor->solver, &editor->route, &error))
        editor_say(editor, COLOUR_BAD, "%s", error.text);
    else if (mode->endless)
        editor_say(editor, COLOUR_GOOD, "Solved in %s", ticks_to_text(editor->route.ticks).text);
    else
        editor_say(editor, COLOUR_GOOD, "Solved in %s; %s: %d", ticks_to_text(editor->route.ticks).text,
                   mode->loot, editor->route.loot);
    editor->solver = NULL;
}

static void update(Editor *editor, float seconds) {
    Error error;
    if (editor->form.dialog == NULL) input_frame(editor, seconds);
    collect_solution(editor);
    selecting_update(editor);
    growth_follow(editor);
    if (!draft_autosave(editor->draft, os_now_us(), &error))
        editor_say(editor, COLOUR_BAD, "No autosave: %s", error.text);
    if (editor->tools.overflowed) editor_say(editor, COLOUR_BAD, "The level is at its limit for those.");
    editor->tools.overflowed = false;
    editor->ui.toast_seconds -= seconds;
}

static void draw_workshop(Editor *editor) {
    Ui *ui = &editor->ui;
    SDL_Rect viewport = ui->screen, top = cut_top(&viewport, TOOLBAR_HEIGHT),
             status = cut_bottom(&viewport, STATUS_HEIGHT);
    SDL_Rect palette = cut_left(&viewport, PALETTE_WIDTH),
             side = cut_right(&viewport, ui_by_touch(ui) ? SIDE_BAR_WIDTH : 0);
    editor->viewport.area = ui_to_window(ui, viewport);
    SDL_Rect actions = selecting_bar_box(editor, viewport);
    editor->action_bar = ui_to_window(ui, actions);
    if (editor->needs_framing) viewport_reset(&editor->viewport, editor->draft->level);
    editor->needs_framing = false;
    ui_fill(ui, viewport, COLOUR_INK);
    viewport_draw(&editor->viewport, ui->canvas, editor->view, editor_shown_level(editor),
                  editor->draft->revision + editor->tools.area.previews);
    SDL_RenderSetClipRect(ui->canvas->renderer, &editor->viewport.area);
    overlays_draw(editor);
    SDL_RenderSetClipRect(ui->canvas->renderer, NULL);

    bool has_dialog = editor->form.dialog != NULL;
    if (!has_dialog && !editor->in_panels) ui->command = MENU_NONE;
    ui_layer(ui, &editor->panel_focus, !has_dialog && editor->tools.stroke == STROKE_NONE);
    editor->hint.text[0] = '\0';
    SDL_Rect above_actions = viewport;
    cut_bottom(&above_actions, actions.h);
    ui_target(ui, above_actions);
    palette_draw(editor, palette);
    if (side.w > 0) bars_draw_side(editor, side);
    if (actions.w > 0) selecting_draw_bar(editor, actions);
    bars_draw_top(editor, top);
    bars_draw_news(editor, viewport);
    bars_draw_status(editor, status);
    if (ui_take(ui, MENU_BACK)) editor->in_panels = false;
}

static void draw_backdrop(Editor *editor) {
    canvas_begin(editor->ui.canvas);
    view_draw_backdrop(editor->view, THEME_SUNSET, editor->ui.seconds * BACKDROP_PX_A_SECOND);
    canvas_end_world(editor->ui.canvas);
}

EditorRequest editor_frame(Editor *editor, float seconds) {
    Ui *ui = &editor->ui;
    ui_begin(ui, seconds);
    if (editor->draft != NULL) update(editor, seconds);
    if (editor->draft != NULL)
        draw_workshop(editor);
    else
        draw_backdrop(editor);
    if (editor->form.dialog != NULL) {
        ui_layer(ui, &editor->form.focus, true);
        editor->form.dialog(editor);
    }
    ui_end(ui);
    devices_begin_frame(&editor->devices, seconds);

    EditorRequest request = editor->request;
    editor->request = EDITOR_STAY;
    if (request != EDITOR_STAY) { // another screen will get their releases
        SDL_zeroa(editor->devices.down);
        SDL_zeroa(editor->devices.touch.fingers);
    }
    return request;
}

Ui *editor_ui(Editor *editor) {
    return &editor->ui;
}

Feedback editor_take_feedback(Editor *editor) {
    Feedback feedback = editor->ui.feedback;
    editor->ui.feedback = FEEDBACK_NONE;
    return feedback;
}

const Level *editor_practice(const Editor *editor) {
    return editor->practice;
}

const Level *editor_level(const Editor *editor) {
    return editor->draft->level;
}
