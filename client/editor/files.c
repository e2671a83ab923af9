// The dialogs for choosing, starting, saving and leaving a level.
#include "client/editor/state.h"

#include <stdio.h>

#include "client/games/looks.h"
#include "shared/base/memory.h"
#include "shared/import/load.h"
#include "shared/import/words.h"
#include "shared/protocol/name.h"

void editor_take_draft(Editor *editor, Draft *draft, bool discard) {
    editor_stop_solver(editor);
    selection_clear(&editor->tools.area);
    draft_close(editor->draft, discard);
    editor->draft = draft;
    if (draft == NULL) return;
    dialog_open(editor, NULL);
    SDL_zeroa(editor->last_rows);
    editor->tools = (Tools){.tool = TOOL_BRUSH, .cursor = draft->level->start};
    palette_open_tab(editor, SHEET_TERRAIN);
    editor->needs_framing = true;
    editor->seen_shift = draft->lineage.shift;
    if (!ui_by_touch(&editor->ui))
        editor_say(editor, COLOUR_CREAM,
                   "Drag to paint, right-drag to erase, F5 to play. F1 lists the keys.");
    if (draft->recovered)
        editor_say(editor, COLOUR_GOLD,
                   "Your unsaved work was recovered. Undo goes back to the saved level.");
    Error reason;
    if (draft_may_overwrite(draft, &reason)) return;
    char text[2 * sizeof reason];
    snprintf(text, sizeof text,
             "%s So it will leave this file as it is, and save your work under a new name.", reason.text);
    dialog_tell(editor, text);
}

static Path stem_of(const char *path) {
    Path stem = path_join("", path_name(path));
    if (level_is_file_name(stem.text)) *strrchr(stem.text, '.') = '\0';
    return stem;
}

void dialog_leave(Editor *editor) {
    editor->request = EDITOR_LEAVE;
}

static void dialog_new(Editor *editor) {
    Ui *ui = &editor->ui;
    Form *form = &editor->form;
    const char *wanted = editor->wanted.text;
    SDL_Rect box = dialog_frame(editor, 280, 150, "New level");
    bool done = ui_field(ui, cut_row(&box), &form->fields[FIELD_NAME], "Its title");
    Mode kinds[MODE_LIMIT] = {0};
    int count = 0;
    for (Mode mode = 0; MODES[mode] != NULL; mode++)
        if (MODES[mode]->level_mode == mode) kinds[count++] = mode;
    ui_choice(ui, cut_row(&box), "Kind", look_of(kinds[form->choice])->editor.title, &form->choice, count);
    ui_paragraph(ui, cut_top(&box, 26), STYLE(BODY, COLOUR_MUTED, LEFT),
                 look_of(kinds[form->choice])->editor.help);
    if (!dialog_buttons(editor, &box, "Create", wanted[0] != '\0' ? dialog_leave : dialog_levels) && !done)
        return;
    const char *title = field_trimmed(&form->fields[FIELD_NAME]);
    if (title[0] == '\0') title = "New level";
    Path path = wanted[0] != '\0' ? editor->wanted : draft_free_path(editor->levels.text, title);
    Draft *draft = draft_create(path.text, editor->autosaves.text, kinds[form->choice], title, &form->fault);
    if (draft != NULL) editor_take_draft(editor, draft, false);
}

void files_start_level(Editor *editor, const char *path) {
    dialog_open(editor, dialog_new);
    editor->wanted = path_join("", path);
    editor->form.fields[FIELD_NAME] = field_with(stem_of(path).text, LEVEL_TITLE_SIZE);
    editor->form.fields[FIELD_NAME].all_selected = true;
}

static void list_file(void *context, const char *relative) {
    Editor *editor = context;
    if (!level_is_file_name(relative)) return;
    editor->listed = memory_resize(editor->listed, (size_t)editor->listed_count + 1, sizeof(ListedLevel));
    ListedLevel *listed = &editor->listed[editor->listed_count++];
    listed->path = path_join(editor->levels.text, relative);
    listed->unsaved = draft_has_autosave(listed->path.text, editor->autosaves.text);
    TEXT_COPY(listed->name, relative);
    text_make_plain(listed->name);
}

static void dialog_delete(Editor *editor) {
    Ui *ui = &editor->ui;
    const ListedLevel *listed = &editor->listed[editor->form.choice];
    SDL_Rect box = dialog_frame(editor, 280, 116, "Delete this level?");
    ui_text(ui, cut_top(&box, 14), STYLE(BODY, COLOUR_GOLD, CENTRE), listed->name);
    ui_text(ui, cut_top(&box, 14), STYLE(BODY, COLOUR_MUTED, CENTRE), "It cannot be brought back.");
    SDL_Rect rest = box;
    ui_prefer(ui, box_column(cut_bottom(&rest, ROW_HEIGHT), 1, 2));
    if (dialog_buttons(editor, &box, "Delete it", dialog_levels) &&
        draft_delete(listed->path.text, editor->autosaves.text, &editor->form.fault))
        dialog_open(editor, dialog_levels);
}

static void dialog_listing(Editor *editor) {
    Ui *ui = &editor->ui;
    Form *form = &editor->form;
    SDL_Rect box = dialog_frame(editor, 320, 230, "Your levels");
    if (dialog_buttons(editor, &box, "New level", dialog_leave)) files_start_level(editor, "");
    if (form->dialog != dialog_listing) return;
    Path folder = editor->levels;
    text_make_plain(folder.text);
    if (editor->browser == NULL)
        ui_text(ui, cut_top(&box, 12), STYLE(SMALL, COLOUR_FAINT, CENTRE), folder.text);
    else if (ui_button(ui, cut_row(&box), "Open a file, with any tilesets that it needs"))
        editor->browser->pick(editor->levels.text, ".tmx,.tmj,.json,.csv,.tsx,.tsj,.tx,.tj");
    if (editor->listed_count == 0)
        ui_text(ui, box, STYLE(BODY, COLOUR_MUTED, CENTRE), "None yet. Make the first!");
    ui_list(ui, box, &form->list, editor->listed_count, ROW_HEIGHT);
    for (int i = form->list.first; i < form->list.end; i++) {
        const ListedLevel *listed = &editor->listed[i];
        SDL_Rect row = list_row(&form->list, i), bin = cut_right(&row, 44);
        Widget widget = ui_row(ui, row, false), deletes = ui_row(ui, bin, false);
        ui_text(ui, bin, STYLE(SMALL, deletes.focused ? COLOUR_INK : COLOUR_MUTED, CENTRE), "Delete");
        if (deletes.pressed) {
            dialog_open(editor, dialog_delete);
            form->choice = i;
            return;
        }
        row = box_inset(row, 7, 0);
        if (listed->unsaved)
            ui_text(ui, cut_right(&row, 70), STYLE(SMALL, widget.focused ? COLOUR_INK : COLOUR_GOLD, RIGHT),
                    "unsaved work");
        ui_text(ui, row, STYLE(BODY, widget.focused ? COLOUR_INK : COLOUR_CREAM, LEFT), listed->name);
        Draft *draft =
            widget.pressed ? draft_open(listed->path.text, editor->autosaves.text, &form->fault) : NULL;
        if (draft != NULL) editor_take_draft(editor, draft, false);
    }
}

// It reads the folder once, and hands over to the listing.
void dialog_levels(Editor *editor) {
    Error no_folder_yet;
    editor_take_draft(editor, NULL, false);
    editor->listed_count = 0;
    os_walk(editor->levels.text, list_file, editor, &no_folder_yet);
    editor->form.dialog = dialog_listing;
    dialog_listing(editor);
}

void files_take_dropped(Editor *editor, const char *path) {
    if (editor->form.dialog != dialog_listing || !level_is_file_name(path)) return;
    Draft *draft = draft_open(path, editor->autosaves.text, &editor->form.fault);
    if (draft != NULL)
        editor_take_draft(editor, draft, false);
    else if (editor->browser != NULL)
        remove(path); // the page's copy
}

static void on_saved(Editor *editor) {
    const char *path = editor->draft->path.text;
    editor_say(editor, COLOUR_GOOD, "Saved %s%s%s", editor->browser != NULL ? path_name(path) : path,
               editor->browser != NULL ? " in this browser" : "",
               editor->draft->problems.count > 0 ? ", but it cannot be played yet" : "");
    dialog_open(editor, editor->after_saving);
}

static void dialog_save_as(Editor *editor) {
    enum { WIDTH = 340 };
    Ui *ui = &editor->ui;
    Form *form = &editor->form;
    int reason_height = ui_paragraph_height(ui, WIDTH - 16, TEXT_SMALL, form->text.text);
    SDL_Rect box = dialog_frame(editor, WIDTH, 110 + reason_height, "Save under a new name");
    ui_paragraph(ui, cut_top(&box, reason_height), STYLE(SMALL, COLOUR_CREAM, LEFT), form->text.text);
    Path folder = path_parent(editor->draft->path.text), shown = folder;
    text_make_plain(shown.text);
    bool in_browser = editor->browser != NULL;
    ui_textf(ui, cut_top(&box, 12), STYLE(SMALL, COLOUR_FAINT, LEFT), "In %s",
             in_browser ? "this browser" : shown.text);
    bool done = ui_field(ui, cut_row(&box), &form->fields[FIELD_NAME],
                         in_browser ? "A name" : "A name, or a whole path");
    if (!dialog_buttons(editor, &box, "Save", NULL) && !done) return;
    const char *typed = field_trimmed(&form->fields[FIELD_NAME]);
    char name[FIELD_SIZE + 4];
    snprintf(name, sizeof name, "%s%s", typed, word_ends_with(typed, ".tmx") ? "" : ".tmx");
    const Source *opened = &editor->draft->opened;
    bool had_more = opened->text.data != NULL && opened->unkept.text[0] != '\0';
    Path path = path_join(name[0] == '/' && !in_browser ? "" : folder.text, name);
    if (typed[0] == '\0' || !draft_save_as(editor->draft, path.text, &form->fault)) return;
    on_saved(editor);
    if (had_more && opened->text.data == NULL)
        editor_say(editor, COLOUR_GOLD, "Saved the level alone as %s. The rest is only in the old file.",
                   path_name(path.text));
}

void files_save_as(Editor *editor) {
    const char *path = editor->draft->path.text;
    char title[OS_PATH_SIZE + 8];
    // Not the same stem with another extension: a server would take the two for one level.
    snprintf(title, sizeof title, "%s edited", stem_of(path).text);
    dialog_open(editor, dialog_save_as);
    editor->form.fields[FIELD_NAME] =
        field_with(stem_of(draft_free_path(path_parent(path).text, title).text).text, FIELD_SIZE);
    editor->form.fields[FIELD_NAME].all_selected = true;
}

void files_save(Editor *editor) {
    Error error;
    if (draft_save(editor->draft, &error)) {
        on_saved(editor);
        return;
    }
    files_save_as(editor);
    editor->form.text = error;
    text_make_plain(editor->form.text.text);
}

static void dialog_download(Editor *editor) {
    editor->browser->download(editor->draft->path.text);
    dialog_open(editor, NULL);
}

void files_download(Editor *editor) {
    editor->after_saving = dialog_download;
    if (draft_is_saved(editor->draft))
        dialog_download(editor);
    else
        files_save(editor);
}

static void dialog_unsaved(Editor *editor) {
    Ui *ui = &editor->ui;
    SDL_Rect box = dialog_frame(editor, 200, 98, "Save your changes?");
    if (ui_button(ui, cut_row(&box), "Save")) files_save(editor);
    if (ui_button(ui, cut_row(&box), "Throw them away")) {
        editor_take_draft(editor, NULL, true);
        dialog_open(editor, editor->after_saving);
    }
    if (ui_button(ui, cut_row(&box), "Keep editing") || ui_take(ui, MENU_BACK)) dialog_open(editor, NULL);
}

void files_finish_then(Editor *editor, Dialog *next) {
    editor->after_saving = next;
    dialog_open(editor, draft_is_saved(editor->draft) ? next : dialog_unsaved);
}
