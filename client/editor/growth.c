// Growing and shrinking a level on any side: by keys, and in a dialog.
#include "client/editor/state.h"

#include <stdio.h>

enum { LABEL_WIDTH = 50 };

void growth_apply(Editor *editor, Level *level, Cell shift) {
    int32_t lost = editor->draft->level->object_count - level->object_count;
    if (lost > 0)
        editor_say(editor, COLOUR_GOLD, "Objects that no longer fit were removed: %d. Undo brings them back.",
                   lost);
    tools_deselect(&editor->tools, editor->draft);
    draft_replace(editor->draft, level, shift);
}

static Cell size_after(const Level *level, const int32_t tiles[SIDE_COUNT]) {
    return (Cell){level->width + tiles[SIDE_LEFT] + tiles[SIDE_RIGHT],
                  level->height + tiles[SIDE_TOP] + tiles[SIDE_BOTTOM]};
}

static bool grow(Editor *editor, const int32_t tiles[SIDE_COUNT], Error *error) {
    const Level *level = editor->draft->level;
    Cell shift = {tiles[SIDE_LEFT], tiles[SIDE_TOP]}, size = size_after(level, tiles);
    Level *resized = edit_resized(level, size, shift, error);
    if (resized == NULL) return false;
    editor_say(editor, COLOUR_CREAM, "The level is %d × %d tiles.", size.x, size.y);
    growth_apply(editor, resized, shift);
    return true;
}

void growth_step(Editor *editor, Side side, int32_t step) {
    int32_t tiles[SIDE_COUNT] = {0};
    tiles[side] = step;
    Error error;
    tools_release(&editor->tools, editor->draft);
    if (!grow(editor, tiles, &error)) editor_say(editor, COLOUR_BAD, "%s", error.text);
}

void growth_follow(Editor *editor) {
    const Lineage *lineage = &editor->draft->lineage;
    Cell way = cell_minus(lineage->shift, editor->seen_shift);
    editor->seen_shift = lineage->shift;
    if (cell_is(way, (Cell){0, 0})) return;
    editor->viewport.centre.x += (float)(way.x * TILE_PX);
    editor->viewport.centre.y += (float)(way.y * TILE_PX);
    editor->tools.cursor = cell_plus(editor->tools.cursor, way);
    editor_stop_solver(editor);
}

static void side_row(Ui *ui, SDL_Rect row, Side side, int32_t *tiles) {
    static const char *const NAMES[SIDE_COUNT] = {"Left", "Right", "Top", "Bottom"};
    static const int32_t STEPS[] = {-10, -1, 0, 1, 10}; // the value is in the middle
    ui_text(ui, cut_left(&row, LABEL_WIDTH), STYLE(BODY, COLOUR_MUTED, LEFT), NAMES[side]);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        SDL_Rect box = box_column(row, i, COUNT_OF(STEPS));
        char label[16];
        snprintf(label, sizeof label, "%+d", STEPS[i]);
        if (STEPS[i] == 1 && side == SIDE_LEFT) ui_prefer(ui, box);
        if (STEPS[i] == 0)
            ui_textf(ui, box, STYLE(BODY, *tiles != 0 ? COLOUR_GOLD : COLOUR_FAINT, CENTRE), "%d", *tiles);
        else if (ui_button(ui, box, label))
            *tiles = int_clamp(*tiles + STEPS[i], -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
    }
}

static void dialog_growth(Editor *editor) {
    Ui *ui = &editor->ui;
    Form *form = &editor->form;
    const Level *level = editor->draft->level;
    SDL_Rect box = dialog_frame(editor, 280, 172, "Grow or shrink");
    for (Side side = 0; side < SIDE_COUNT; side++) side_row(ui, cut_row(&box), side, &form->growth[side]);
    Cell size = size_after(level, form->growth);
    ui_textf(ui, cut_top(&box, 12), STYLE(SMALL, COLOUR_CREAM, CENTRE), "From %d × %d tiles to %d × %d",
             level->width, level->height, size.x, size.y);
    if (dialog_buttons(editor, &box, "Apply", NULL) && grow(editor, form->growth, &form->fault))
        dialog_open(editor, NULL);
}

void growth_open(Editor *editor) {
    dialog_open(editor, dialog_growth);
}
