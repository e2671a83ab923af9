// What dialogs share, and the simple ones: the menu, the keys, the problems and a notice.
#include "client/editor/state.h"

#include "shared/protocol/name.h"

enum { KEY_ROW_HEIGHT = 10, PROBLEM_HEIGHT = 24 };

void dialog_open(Editor *editor, Dialog *dialog) {
    if (editor->draft != NULL) tools_release(&editor->tools, editor->draft);
    editor->form = (Form){.dialog = dialog};
    editor->in_panels = false;
    // The press that led here is spent.
    editor->devices.frame = (FrameInput){0};
    ui_interrupt(&editor->ui);
}

SDL_Rect dialog_frame(Editor *editor, int width, int height, const char *title) {
    Ui *ui = &editor->ui;
    ui_fill(ui, ui->screen, colour_faded(COLOUR_INK, 0.6F));
    SDL_Rect box = ui_panel(ui, box_centred(ui->screen, width, height));
    ui_text(ui, cut_row(&box), STYLE(HEADING, COLOUR_GOLD, CENTRE), title);
    return box;
}

bool dialog_buttons(Editor *editor, SDL_Rect *box, const char *label, Dialog *on_cancel) {
    Ui *ui = &editor->ui;
    SDL_Rect row = cut_bottom(box, ROW_HEIGHT);
    text_make_plain(editor->form.fault.text);
    ui_paragraph(ui, cut_bottom(box, 20), STYLE(SMALL, COLOUR_BAD, LEFT), editor->form.fault.text);
    bool pressed = ui_button(ui, box_column(row, 0, 2), label);
    if (ui_button(ui, box_column(row, 1, 2), "Cancel") || ui_take(ui, MENU_BACK))
        dialog_open(editor, on_cancel);
    return pressed;
}

static void close_button(Editor *editor, SDL_Rect *box, const char *label) {
    Ui *ui = &editor->ui;
    if (ui_button(ui, box_centred(cut_bottom(box, ROW_HEIGHT), 110, ROW_HEIGHT), label) ||
        ui_take(ui, MENU_BACK))
        dialog_open(editor, NULL);
}

void dialog_menu(Editor *editor) {
    static const EditorCommand ITEMS[] = {COMMAND_SAVE,       COMMAND_SAVE_AS, COMMAND_SETTINGS,
                                          COMMAND_SOLVE_LOOT, COMMAND_OPEN,    COMMAND_KEYS};
    Ui *ui = &editor->ui;
    SDL_Rect box = dialog_frame(editor, 180, (COUNT_OF(ITEMS) + 3) * (ROW_HEIGHT + 2) + 13, "Editor");
    if (ui_button(ui, cut_row(&box), "Back to the level") || ui_take(ui, MENU_BACK))
        dialog_open(editor, NULL);
    for (int32_t i = 0; i < COUNT_OF(ITEMS); i++) {
        if (!ui_button(ui, cut_row(&box), COMMANDS[ITEMS[i]].title)) continue;
        dialog_open(editor, NULL);
        command_run(editor, ITEMS[i]);
    }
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

void dialog_keys(Editor *editor) {
    static const char *const OTHERS[][2] = {
        {"Click, Space", "Use the tool; hold to drag"},
        {"Right click, Del", "Erase with the tool"},
        {"Arrows", "Move the cursor; Shift: by 5"},
        {"WASD, middle drag", "Pan"},
        {"Wheel", "Zoom; Shift: pan"},
        {"1 to 4", "Tabs of the palette"},
        {"Tab", "To the panels and back"},
    };
    SDL_Rect box = dialog_frame(editor, 430, 222, "Keys");
    close_button(editor, &box, "Close");
    for (int i = 0; i < COUNT_OF(OTHERS); i++) key_row(&editor->ui, box, i, OTHERS[i][0], OTHERS[i][1]);
    for (int i = 0; i < COMMAND_COUNT; i++)
        key_row(&editor->ui, box, COUNT_OF(OTHERS) + i, COMMANDS[i].key_label, COMMANDS[i].title);
}

void dialog_problems(Editor *editor) {
    Ui *ui = &editor->ui;
    const Remarks *problems = &editor->draft->problems;
    List *list = &editor->form.list;
    SDL_Rect box = dialog_frame(editor, 360, 62 + SDL_min(problems->count, 6) * PROBLEM_HEIGHT,
                                "Before it can be played");
    SDL_Rect buttons = cut_bottom(&box, ROW_HEIGHT + GAP);
    ui_list(ui, box, list, problems->count, PROBLEM_HEIGHT);
    for (int i = list->first; i < list->end; i++) {
        Remark problem = problems->items[i];
        Widget widget = ui_row(ui, list_row(list, i), false);
        problem.text[0] = (char)SDL_toupper(problem.text[0]);
        ui_paragraph(ui, box_inset(list_row(list, i), 6, 2),
                     STYLE(SMALL, widget.focused ? COLOUR_INK : COLOUR_CREAM, LEFT), problem.text);
        if (!widget.pressed) continue;
        dialog_open(editor, NULL);
        if (!level_contains(editor->draft->level, problem.cell)) return;
        editor->tools.cursor = problem.cell;
        viewport_reveal(&editor->viewport, problem.cell);
    }
    close_button(editor, &buttons, "Close");
}

static void dialog_notice(Editor *editor) {
    enum { WIDTH = 340 };
    Ui *ui = &editor->ui;
    int height = ui_paragraph_height(ui, WIDTH - 16, TEXT_BODY, editor->form.text.text);
    SDL_Rect box = dialog_frame(editor, WIDTH, SDL_min(height + 62, ui->screen.h), "About this file");
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_CREAM, LEFT), editor->form.text.text);
    close_button(editor, &box, "All right");
}

void dialog_tell(Editor *editor, const char *text) {
    dialog_open(editor, dialog_notice);
    error_set(&editor->form.text, "%s", text);
    text_make_plain(editor->form.text.text);
}
