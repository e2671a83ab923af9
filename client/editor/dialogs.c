// What dialogs share, and the simple ones: the problems and a notice.
#include "client/editor/state.h"

#include "shared/protocol/name.h"

enum { PROBLEM_HEIGHT = 24 };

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

void dialog_close_button(Editor *editor, SDL_Rect *box, const char *label) {
    Ui *ui = &editor->ui;
    if (ui_button(ui, box_centred(cut_bottom(box, ROW_HEIGHT), 110, ROW_HEIGHT), label) ||
        ui_take(ui, MENU_BACK))
        dialog_open(editor, NULL);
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
    dialog_close_button(editor, &buttons, "Close");
}

static void dialog_notice(Editor *editor) {
    enum { WIDTH = 340 };
    Ui *ui = &editor->ui;
    int height = ui_paragraph_height(ui, WIDTH - 16, TEXT_BODY, editor->form.text.text);
    SDL_Rect box = dialog_frame(editor, WIDTH, SDL_min(height + 62, ui->screen.h), "About this file");
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_CREAM, LEFT), editor->form.text.text);
    dialog_close_button(editor, &box, "All right");
}

void dialog_tell(Editor *editor, const char *text) {
    dialog_open(editor, dialog_notice);
    error_set(&editor->form.text, "%s", text);
    text_make_plain(editor->form.text.text);
}
