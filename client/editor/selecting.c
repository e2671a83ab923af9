// The commands for what is selected, and their bar over the foot of the viewport.
#include "client/editor/state.h"

#include <stdio.h>

enum { BAR_HEIGHT = 18, FINGER_BAR_HEIGHT = 26, ACTION_WIDTH = 44 };

bool selecting_has_area(const Editor *editor) {
    return selection_holds(&editor->tools.area, editor->draft);
}

static bool found(Editor *editor, bool has_any) {
    if (!has_any)
        editor_say(editor, COLOUR_MUTED, "Select something first: drag round it with the arrow tool.");
    return has_any;
}

void selecting_all(Editor *editor) {
    tools_select_all(&editor->tools, editor->draft);
}

void selecting_copy(Editor *editor) {
    if (found(editor, tools_copy(&editor->tools, editor->draft, &editor->clipboard)))
        editor_say(editor, COLOUR_CREAM, "Copied. Paste it here or in another level.");
}

void selecting_cut(Editor *editor) {
    if (found(editor, tools_copy(&editor->tools, editor->draft, &editor->clipboard)))
        tools_remove(&editor->tools, editor->draft);
}

// At the cursor if the maker is looking at that, or else in the middle.
void selecting_paste(Editor *editor) {
    if (editor->clipboard.level == NULL) {
        editor_say(editor, COLOUR_MUTED, "Nothing has been copied yet.");
        return;
    }
    SDL_Rect area = editor->viewport.area;
    if (!editor_shows_cursor(editor))
        editor->tools.cursor =
            viewport_cell_at(&editor->viewport, (SDL_Point){area.x + area.w / 2, area.y + area.h / 2});
    editor->in_panels = false;
    editor->ui.toast_seconds = 0;
    tools_paste(&editor->tools, editor->draft, &editor->clipboard);
}

void selecting_remove(Editor *editor) {
    found(editor, tools_remove(&editor->tools, editor->draft));
}

void selecting_flip_across(Editor *editor) {
    found(editor, tools_flip(&editor->tools, editor->draft, FLIP_ACROSS));
}

void selecting_flip_down(Editor *editor) {
    found(editor, tools_flip(&editor->tools, editor->draft, FLIP_DOWN));
}

void selecting_nudge(Editor *editor, Cell way) {
    Selection *area = &editor->tools.area;
    Cell before = area->corner;
    selection_hover(area, cell_plus(before, way));
    selection_put_down(area, editor->draft);
    editor->tools.cursor = cell_plus(editor->tools.cursor, cell_minus(area->corner, before));
    viewport_reveal(&editor->viewport, editor->tools.cursor);
}

void selecting_update(Editor *editor) {
    Selection *area = &editor->tools.area;
    if (area->losses.left_out > 0)
        editor_say(editor, COLOUR_GOLD, "Left out: %d. The level has no room or no use for them.",
                   area->losses.left_out);
    else if (area->losses.bent > 0)
        editor_say(editor, COLOUR_GOLD, "A path was bent to stay inside the level.");
    area->losses = (Losses){0};
    if (!selecting_has_area(editor)) selection_clear(area);
}

SDL_Rect selecting_bar_box(const Editor *editor, SDL_Rect viewport) {
    if (editor->tools.tool != TOOL_SELECT) return (SDL_Rect){0};
    int height = ui_by_touch(&editor->ui) ? FINGER_BAR_HEIGHT : BAR_HEIGHT;
    return box_centred(cut_bottom(&viewport, height), ACTION_COUNT * ACTION_WIDTH + 2, height);
}

void selecting_draw_bar(Editor *editor, SDL_Rect box) {
    static const char *const WORDS[ACTION_COUNT] = {"All",    "Copy",   "Cut",   "Paste",
                                                    "Flip X", "Flip Y", "Delete"};
    Ui *ui = &editor->ui;
    ui_round(ui, box, COLOUR_PANEL);
    box = box_inset(box, 1, 1);
    for (int i = 0; i < ACTION_COUNT; i++) {
        EditorCommand command = (EditorCommand)(COMMAND_SELECT_ALL + i);
        bool is_ready = command == COMMAND_PASTE
                            ? editor->clipboard.level != NULL
                            : command == COMMAND_SELECT_ALL || selecting_has_area(editor) ||
                                  tools_selected(&editor->tools, editor->draft) != NULL;
        bool cancels = command == COMMAND_REMOVE && editor->tools.area.is_pasting;
        bars_word_button(editor, cut_left(&box, ACTION_WIDTH), command,
                         is_ready ? COLOUR_CREAM : COLOUR_FAINT, cancels ? "Cancel" : WORDS[i]);
    }
}
