// Below the palette: what the selected object is, or else the brush, and its parameters.
#include "client/editor/state.h"

#include <stdio.h>

enum { LINE_HEIGHT = 12, ARROW_WIDTH = 10, VALUE_WIDTH = 34, LONG_STEP = 10 };

// Gives whether the value changed. Words go round, and numbers stop at their ends.
static bool param_row(Editor *editor, SDL_Rect row, const ParamClass *param, int32_t *value) {
    Ui *ui = &editor->ui;
    char hint[160];
    snprintf(hint, sizeof hint, "%s: %s", editor_title_case(param->name).text, param->help);
    SDL_Rect more = cut_right(&row, ARROW_WIDTH), shown = cut_right(&row, VALUE_WIDTH),
             less = cut_right(&row, ARROW_WIDTH);
    int32_t step = -editor_button(editor, less, false, hint);
    step += editor_button(editor, more, false, hint);
    SDL_Rect whole = {row.x, row.y, more.x + more.w - row.x, row.h};
    if (ui->live && SDL_PointInRect(&ui->pointer, &whole)) step -= editor->devices.frame.wheel;
    ui_text(ui, row, STYLE(SMALL, COLOUR_MUTED, LEFT), param->name);
    ui_text(ui, less, STYLE(SMALL, COLOUR_CREAM, CENTRE), "<");
    ui_text(ui, more, STYLE(SMALL, COLOUR_CREAM, CENTRE), ">");
    int32_t before = *value, count = param->max - param->min + 1;
    if (param->words != NULL) {
        *value = param->min + (*value - param->min + int_sign(step) + count) % count;
        ui_text(ui, shown, STYLE(SMALL, COLOUR_GOLD, CENTRE), param->words[*value - param->min]);
    } else {
        *value = int_clamp(*value + step * (SDL_GetModState() & KMOD_SHIFT ? LONG_STEP : 1), param->min,
                           param->max);
        ui_textf(ui, shown, STYLE(SMALL, COLOUR_GOLD, CENTRE), "%d", *value);
    }
    return *value != before;
}

static bool draw_params(Editor *editor, SDL_Rect *box, const ObjectClass *class, int32_t *values) {
    bool changed = false;
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS && class->params[i].name != NULL; i++)
        changed |= param_row(editor, cut_top(box, LINE_HEIGHT), &class->params[i], &values[i]);
    return changed;
}

static bool small_button(Editor *editor, SDL_Rect box, const char *label, const char *hint) {
    bool pressed = editor_button(editor, box, false, hint);
    ui_text(&editor->ui, box, STYLE(SMALL, COLOUR_CREAM, CENTRE), label);
    return pressed;
}

static void draw_selection(Editor *editor, SDL_Rect *box, LevelObject object) {
    Tools *tools = &editor->tools;
    if (draw_params(editor, box, object_class(object.kind), object.params))
        tools_change_selected(tools, editor->draft, &object);
    cut_top(box, 2);
    if (object_class(object.kind)->has_path) {
        SDL_Rect row = cut_top(box, LINE_HEIGHT);
        if (small_button(editor, cut_left(&row, row.w / 2), "- Point", "Take the last point off the path"))
            tools_extend_path(tools, editor->draft, false);
        if (small_button(editor, row, "+ Point", "Add a point to the path, to drag into place"))
            tools_extend_path(tools, editor->draft, true);
    }
    if (small_button(editor, cut_top(box, LINE_HEIGHT), "Remove", "Remove the selected object (Delete)"))
        tools_remove_selected(tools, editor->draft);
}

static const char *help_for(Meaning meaning) {
    switch (meaning.sheet) {
    case SHEET_TERRAIN: return TERRAINS[meaning.row].help;
    case SHEET_MATERIALS: return "On a wall, its surface. In the open, a backdrop or a floor";
    case SHEET_PROPS: return "An ornament, with no part in play";
    default: return object_class(meaning.row)->help;
    }
}

void inspector_draw(Editor *editor, SDL_Rect box) {
    Ui *ui = &editor->ui;
    Brush *brush = &editor->tools.brush;
    const LevelObject *selected = tools_selected(&editor->tools, editor->draft);
    Meaning meaning =
        selected != NULL ? (Meaning){SHEET_OBJECTS, selected->kind} : (Meaning){brush->sheet, brush->row};
    ui_fill(ui, cut_top(&box, 1), COLOUR_RAISED);
    SDL_Rect heading = cut_top(&box, 15);
    ui_text(ui, heading, STYLE(BODY, COLOUR_GOLD, LEFT), editor_title_case(meaning_row(meaning).name).text);
    if (selected != NULL)
        draw_selection(editor, &box, *selected);
    else if (meaning.sheet == SHEET_OBJECTS)
        draw_params(editor, &box, object_class(meaning.row), brush->params);
    cut_top(&box, 2);
    ui_paragraph(ui, box, STYLE(SMALL, COLOUR_MUTED, LEFT), help_for(meaning));
}
