#include "client/editor/state.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/protocol/name.h"

static const float TOAST_SECONDS = 2.5F, TOAST_SECONDS_A_LETTER = 0.05F;

void editor_say(Editor *editor, SDL_Color colour, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->ui.toast.text, sizeof editor->ui.toast.text, format, arguments);
    va_end(arguments);
    text_make_plain(editor->ui.toast.text);
    editor->ui.toast.text[0] = (char)SDL_toupper(editor->ui.toast.text[0]);
    editor->toast_colour = colour;
    editor->ui.toast_seconds = TOAST_SECONDS + TOAST_SECONDS_A_LETTER * (float)strlen(editor->ui.toast.text);
}

void editor_stop_solver(Editor *editor) {
    Error error;
    solution_free(&editor->route);
    if (editor->solver != NULL) solver_finish(editor->solver, &editor->route, &error);
    editor->solver = NULL;
    solution_free(&editor->route);
}

SDL_Point editor_pointer(const Editor *editor) {
    return canvas_from_pointer(editor->ui.canvas, editor->devices.pointer.x, editor->devices.pointer.y);
}

bool editor_is_on_level(const Editor *editor, SDL_Point window) {
    return SDL_PointInRect(&window, &editor->viewport.area) && !SDL_PointInRect(&window, &editor->action_bar);
}

bool editor_points_at_viewport(const Editor *editor) {
    return editor_is_on_level(editor, editor_pointer(editor));
}

bool editor_shows_cursor(const Editor *editor) {
    SDL_Rect cell = viewport_cells(&editor->viewport, editor->tools.cursor, editor->tools.cursor);
    return SDL_HasIntersection(&cell, &editor->viewport.area) && !ui_by_touch(&editor->ui) &&
           (editor->devices.last != DEVICE_MOUSE || editor_points_at_viewport(editor));
}

const Level *editor_shown_level(const Editor *editor) {
    const Level *preview = editor->tools.area.preview;
    return preview != NULL ? preview : editor->draft->level;
}

bool editor_button(Editor *editor, SDL_Rect box, bool chosen, const char *hint) {
    Ui *ui = &editor->ui;
    Widget widget = ui_widget(ui, box);
    bool hot = editor->in_panels
                   ? widget.focused
                   : ui->live && editor->devices.last == DEVICE_MOUSE && SDL_PointInRect(&ui->pointer, &box);
    ui_round(ui, box, hot ? COLOUR_CREAM : chosen ? COLOUR_GOLD : COLOUR_INK);
    ui_fill(ui, box_inset(box, 1, 1), chosen ? COLOUR_CRUST : hot ? COLOUR_EDGE : COLOUR_RAISED);
    if (hot) error_set(&editor->hint, "%s", hint);
    return widget.pressed;
}

ClassName editor_title_case(const char *name) {
    ClassName title;
    TEXT_COPY(title.text, name);
    for (char *gap = title.text; (gap = strchr(gap, '_')) != NULL;) *gap = ' ';
    title.text[0] = (char)SDL_toupper(title.text[0]);
    return title;
}
