#include "client/editor/state.h"

#include "shared/level/pack.h"

enum { KEY_ROW_HEIGHT = 10 };

static void undo(Editor *editor) {
    if (editor->tools.area.is_pasting)
        tools_deselect(&editor->tools, editor->draft);
    else if (!draft_undo(editor->draft))
        editor_say(editor, COLOUR_MUTED, "Nothing to undo");
}

static void redo(Editor *editor) {
    if (!draft_redo(editor->draft)) editor_say(editor, COLOUR_MUTED, "Nothing to redo");
}

static void toggle_grid(Editor *editor) {
    editor->grid = !editor->grid;
}

// About the cursor if it shows, or else the middle.
static void zoom(Editor *editor, int steps) {
    Viewport *viewport = &editor->viewport;
    SDL_Rect about = editor_shows_cursor(editor)
                         ? viewport_cells(viewport, editor->tools.cursor, editor->tools.cursor)
                         : viewport->area;
    viewport_zoom_by(viewport, steps, (SDL_Point){about.x + about.w / 2, about.y + about.h / 2});
}

static void zoom_out(Editor *editor) {
    zoom(editor, -1);
}

static void zoom_in(Editor *editor) {
    zoom(editor, 1);
}

static void go_to_start(Editor *editor) {
    editor->tools.cursor = editor->draft->level->start;
    editor->needs_framing = true;
}

static void previous_brush(Editor *editor) {
    palette_step(editor, -1);
}

static void next_brush(Editor *editor) {
    palette_step(editor, 1);
}

static void check(Editor *editor) {
    if (editor->draft->problems.count > 0)
        dialog_open(editor, dialog_problems);
    else
        editor_say(editor, COLOUR_GOOD, "No problems. Solve tells whether it can be finished.");
}

static bool is_playable(Editor *editor) {
    if (editor->draft->problems.count > 0) check(editor);
    return editor->draft->problems.count == 0;
}

static void ask_for_practice(Editor *editor, Level *practice) {
    Error error;
    draft_autosave_now(editor->draft, &error); // no frames come while it lasts
    level_free(editor->practice);
    editor->practice = practice;
    if (practice != NULL) editor->request = EDITOR_PLAY;
}

static void play_here(Editor *editor) {
    if (is_playable(editor))
        ask_for_practice(editor, level_started_at(editor->draft->level, editor->tools.cursor));
}

static void play(Editor *editor) {
    if (is_playable(editor)) ask_for_practice(editor, level_copy(editor->draft->level));
}

static void publish(Editor *editor) {
    dialog_open(editor, NULL);
    if (!is_playable(editor)) return;
    draft_autosave_now(editor->draft, &(Error){0}); // no frames come while it lasts
    editor->request = EDITOR_PUBLISH;
}

static void solve_for(Editor *editor, Aim aim) {
    bool was_running = editor->solver != NULL;
    editor_stop_solver(editor);
    if (was_running || !is_playable(editor)) return;
    editor->route_hash = editor->draft->level->hash;
    editor->ui.toast_seconds = 0;
    editor->solver = solver_start(editor->draft->level, aim);
}

static void solve(Editor *editor) {
    solve_for(editor, AIM_TIME);
}

static void solve_loot(Editor *editor) {
    solve_for(editor, AIM_LOOT);
}

static void open_another(Editor *editor) {
    files_finish_then(editor, dialog_levels);
}

static void dialog_menu(Editor *editor) {
    static const EditorCommand ITEMS[] = {COMMAND_SAVE,       COMMAND_SAVE_AS, COMMAND_SETTINGS, COMMAND_GROW,
                                          COMMAND_SOLVE_LOOT, COMMAND_OPEN,    COMMAND_KEYS};
    Ui *ui = &editor->ui;
    int rows = COUNT_OF(ITEMS) + 1 + (editor->browser != NULL);
    SDL_Rect box = dialog_frame(editor, 180, (rows + 3) * (ROW_HEIGHT + 2) + 13, "Editor");
    if (ui_button(ui, cut_row(&box), "Back to the level") || ui_take(ui, MENU_BACK))
        dialog_open(editor, NULL);
    for (int32_t i = 0; i < COUNT_OF(ITEMS); i++) {
        if (!ui_button(ui, cut_row(&box), COMMANDS[ITEMS[i]].title)) continue;
        dialog_open(editor, NULL);
        command_run(editor, ITEMS[i]);
    }
    if (ui_button(ui, cut_row(&box), "Publish")) publish(editor);
    if (editor->browser != NULL && ui_button(ui, cut_row(&box), "Download")) files_download(editor);
    if (ui_button(ui, cut_row(&box), "Leave the editor")) files_finish_then(editor, dialog_leave);
}

static void key_row(Ui *ui, SDL_Rect box, int index, const char *key, const char *title) {
    int rows = box.h / KEY_ROW_HEIGHT;
    SDL_Rect row = box_column((SDL_Rect){box.x, box.y + index % rows * KEY_ROW_HEIGHT, box.w, KEY_ROW_HEIGHT},
                              index / rows, 2);
    ui_text(ui, cut_left(&row, 76), STYLE(SMALL, COLOUR_GOLD, RIGHT), key);
    cut_left(&row, 6);
    ui_text(ui, row, STYLE(SMALL, COLOUR_CREAM, LEFT), title);
}

static void dialog_keys(Editor *editor) {
    static const char *const OTHERS[][2] = {
        {"Click, Space", "Use the tool; hold to drag"},
        {"Right click, Del", "Erase with the tool"},
        {"Arrows", "Cursor or area; Shift: by 5"},
        {"Ctrl+arrows", "Grow that side; Shift: shrink"},
        {"WASD, middle drag", "Pan"},
        {"Wheel", "Zoom; Shift: pan"},
        {"1 to 4", "Tabs of the palette"},
        {"Tab", "To the panels and back"},
    };
    SDL_Rect box = dialog_frame(editor, 440, 264, "Keys");
    dialog_close_button(editor, &box, "Close");
    for (int i = 0; i < COUNT_OF(OTHERS); i++) key_row(&editor->ui, box, i, OTHERS[i][0], OTHERS[i][1]);
    for (int i = 0; i < COMMAND_COUNT; i++)
        key_row(&editor->ui, box, COUNT_OF(OTHERS) + i, COMMANDS[i].key_label, COMMANDS[i].title);
}

static void show_keys(Editor *editor) {
    dialog_open(editor, dialog_keys);
}

static void show_menu(Editor *editor) {
    dialog_open(editor, dialog_menu);
}

const CommandClass COMMANDS[COMMAND_COUNT] = {
    [COMMAND_TOOL + TOOL_SELECT] = {"Select and move", "V", SDLK_v, KMOD_NONE, NULL},
    [COMMAND_TOOL + TOOL_BRUSH] = {"Brush", "B", SDLK_b, KMOD_NONE, NULL},
    [COMMAND_TOOL + TOOL_RECTANGLE] = {"Rectangle", "R", SDLK_r, KMOD_NONE, NULL},
    [COMMAND_TOOL + TOOL_FILL] = {"Fill", "F", SDLK_f, KMOD_NONE, NULL},
    [COMMAND_TOOL + TOOL_ERASER] = {"Eraser", "E", SDLK_e, KMOD_NONE, NULL},
    [COMMAND_TOOL + TOOL_PICKER] = {"Pick a brush", "I", SDLK_i, KMOD_NONE, NULL},
    [COMMAND_UNDO] = {"Undo", "Ctrl+Z", SDLK_z, KMOD_CTRL, undo},
    [COMMAND_REDO] = {"Redo", "Ctrl+Y", SDLK_y, KMOD_CTRL, redo},
    [COMMAND_GRID] = {"Grid", "G", SDLK_g, KMOD_NONE, toggle_grid},
    [COMMAND_ZOOM_OUT] = {"Zoom out", "-", SDLK_MINUS, KMOD_NONE, zoom_out},
    [COMMAND_ZOOM_IN] = {"Zoom in", "+", SDLK_PLUS, KMOD_NONE, zoom_in},
    [COMMAND_TO_START] = {"Go to the start", "Home", SDLK_HOME, KMOD_NONE, go_to_start},
    [COMMAND_PREVIOUS_BRUSH] = {"Previous brush", "PgUp", SDLK_PAGEUP, KMOD_NONE, previous_brush},
    [COMMAND_NEXT_BRUSH] = {"Next brush", "PgDn", SDLK_PAGEDOWN, KMOD_NONE, next_brush},
    [COMMAND_SELECT_ALL] = {"Select all", "Ctrl+A", SDLK_a, KMOD_CTRL, selecting_all},
    [COMMAND_COPY] = {"Copy", "Ctrl+C", SDLK_c, KMOD_CTRL, selecting_copy},
    [COMMAND_CUT] = {"Cut", "Ctrl+X", SDLK_x, KMOD_CTRL, selecting_cut},
    [COMMAND_PASTE] = {"Paste", "Ctrl+V", SDLK_v, KMOD_CTRL, selecting_paste},
    [COMMAND_FLIP_ACROSS] = {"Flip left to right", "X", SDLK_x, KMOD_NONE, selecting_flip_across},
    [COMMAND_FLIP_DOWN] = {"Flip upside down", "Y", SDLK_y, KMOD_NONE, selecting_flip_down},
    // Its key erases when nothing is selected, so input.c sees to that.
    [COMMAND_REMOVE] = {"Delete the selection", "Del", SDLK_UNKNOWN, KMOD_NONE, selecting_remove},
    [COMMAND_PLAY_HERE] = {"Play from the cursor", "F5", SDLK_F5, KMOD_NONE, play_here},
    [COMMAND_PLAY] = {"Play from the start", "Shift+F5", SDLK_F5, KMOD_SHIFT, play},
    [COMMAND_CHECK] = {"Check", "F6", SDLK_F6, KMOD_NONE, check},
    [COMMAND_SOLVE] = {"Solve", "F7", SDLK_F7, KMOD_NONE, solve},
    [COMMAND_SOLVE_LOOT] = {"Solve for loot", "Shift+F7", SDLK_F7, KMOD_SHIFT, solve_loot},
    [COMMAND_SETTINGS] = {"Level settings", "F2", SDLK_F2, KMOD_NONE, settings_open},
    [COMMAND_GROW] = {"Grow or shrink", "F3", SDLK_F3, KMOD_NONE, growth_open},
    [COMMAND_SAVE] = {"Save", "Ctrl+S", SDLK_s, KMOD_CTRL, files_save},
    [COMMAND_SAVE_AS] = {"Save as", "Ctrl+Shift+S", SDLK_s, KMOD_CTRL | KMOD_SHIFT, files_save_as},
    [COMMAND_OPEN] = {"New or open", "Ctrl+O", SDLK_o, KMOD_CTRL, open_another},
    [COMMAND_KEYS] = {"Keys", "F1", SDLK_F1, KMOD_NONE, show_keys},
    [COMMAND_MENU] = {"Menu", "Esc", SDLK_ESCAPE, KMOD_NONE, show_menu},
};

void command_run(Editor *editor, EditorCommand command) {
    tools_release(&editor->tools, editor->draft);
    editor->after_saving = NULL;
    if (COMMANDS[command].run != NULL) {
        COMMANDS[command].run(editor);
    } else {
        editor->tools.tool = (Tool)(command - COMMAND_TOOL);
        if (editor->tools.tool != TOOL_SELECT) tools_deselect(&editor->tools, editor->draft);
    }
}
