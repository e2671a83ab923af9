// The toolbar, the status line, and the news over the viewport.
#include "client/editor/state.h"

#include <stdio.h>

enum { ICON_SIDE = 9, BUTTON_WIDTH = 15, NEWS_WIDTH = 300 };

// clang-format off
static const char *const ICON_ROWS[ICON_SIDE] = {
    "#........ .......## ##.#.#.## ...#..... ....##... ......### ..#...... ......#.. ..#...#.. ......... .........",
    "##....... ......### #.......# ...##.... ...####.. .....#### .##...... ......##. ..#...#.. ......... ....#....",
    "###...... .....###. ......... ..#..#... ..######. ...###### #######.. ..####### ######### ......... ....#....",
    "####..... ....###.. #.......# .#....#.. .#.###### ....####. .##....#. .#....##. ..#...#.. ......... ....#....",
    "#####.... ....##... ......... ########. #...####. ...#.##.. ..#.....# #.....#.. ..#...#.. .#######. .#######.",
    "######... ..##..... #.......# ######..# #....##.. ..#.#.#.. ........# #........ ..#...#.. ......... ....#....",
    "####..... .###..... ......... .####..## .#...#... .#.#..... ........# #........ ######### ......... ....#....",
    "#..##.... .###..... #.......# ..##...## ..###.... .##...... .......#. .#....... ..#...#.. ......... ....#....",
    "...##.... ###...... ##.#.#.## ......... ..####### #........ ...####.. ..####... ..#...#.. ......... .........",
}; // in the order of the commands, up to COMMAND_ZOOM_IN
// clang-format on

static void draw_icon(Ui *ui, SDL_Rect box, EditorCommand command, SDL_Color colour) {
    SDL_Rect icon = box_centred(box, ICON_SIDE, ICON_SIDE);
    for (int y = 0; y < ICON_SIDE; y++)
        for (int x = 0; x < ICON_SIDE; x++)
            if (ICON_ROWS[y][(int)command * (ICON_SIDE + 1) + x] == '#')
                ui_fill(ui, (SDL_Rect){icon.x + x, icon.y + y, 1, 1}, colour);
}

static void command_button(Editor *editor, SDL_Rect box, EditorCommand command, bool chosen) {
    char hint[96];
    snprintf(hint, sizeof hint, "%s (%s)", COMMANDS[command].title, COMMANDS[command].key_label);
    if (editor_button(editor, box, chosen, hint)) command_run(editor, command);
}

void bars_word_button(Editor *editor, SDL_Rect box, EditorCommand command, SDL_Color colour,
                      const char *word) {
    command_button(editor, box, command, false);
    ui_text(&editor->ui, box, STYLE(SMALL, colour, CENTRE), word);
}

static void draw_icon_buttons(Editor *editor, SDL_Rect *box) {
    const Draft *draft = editor->draft;
    for (EditorCommand command = 0; command <= COMMAND_ZOOM_IN; command++) {
        if (command == COMMAND_UNDO || command == COMMAND_GRID) cut_left(box, GAP);
        SDL_Rect button = cut_left(box, BUTTON_WIDTH);
        bool chosen =
            command == COMMAND_GRID ? editor->grid : (int)command == COMMAND_TOOL + (int)editor->tools.tool;
        bool idle = command == COMMAND_UNDO ? draft->step == 0
                                            : command == COMMAND_REDO && draft->step + 1 == draft->step_count;
        command_button(editor, button, command, chosen);
        draw_icon(&editor->ui, button, command, idle ? COLOUR_FAINT : COLOUR_CREAM);
    }
}

void bars_draw_top(Editor *editor, SDL_Rect box) {
    Ui *ui = &editor->ui;
    const Draft *draft = editor->draft;
    ui_fill(ui, box, COLOUR_PANEL);
    ui_fill(ui, cut_bottom(&box, 1), COLOUR_BRASS);
    box = box_inset(box, 3, 1);
    cut_top(&box, 1);
    SDL_Rect corner = cut_left(&box, PALETTE_WIDTH - 3);
    bool saved = draft_is_saved(draft);
    bars_word_button(editor, cut_left(&corner, 44), COMMAND_MENU, COLOUR_CREAM, "Menu");
    bars_word_button(editor, cut_left(&corner, 44), COMMAND_SAVE, saved ? COLOUR_FAINT : COLOUR_GOLD,
                     saved ? "Saved" : "Save");
    draw_icon_buttons(editor, &box);

    char verdict[32] = "✓ Check";
    int32_t count = draft->problems.count + draft->problems.left_out;
    if (count > 0) snprintf(verdict, sizeof verdict, "%d problem%s", count, count == 1 ? "" : "s");
    bars_word_button(editor, cut_right(&box, 34), COMMAND_PLAY, COLOUR_GOLD, "Play");
    bars_word_button(editor, cut_right(&box, 34), COMMAND_SOLVE, COLOUR_CREAM,
                     editor->solver != NULL ? "Stop" : "Solve");
    bars_word_button(editor, cut_right(&box, 56), COMMAND_CHECK, count > 0 ? COLOUR_BAD : COLOUR_GOOD,
                     verdict);
    box = box_inset(box, GAP, 0);
    command_button(editor, box, COMMAND_SETTINGS, false);
    ui_text(ui, box_inset(box, 3, 0), STYLE(SMALL, COLOUR_CREAM, CENTRE), draft->level->look.title);
}

void bars_draw_side(Editor *editor, SDL_Rect box) {
    static const struct {
        EditorCommand command;
        const char *word;
    } BUTTONS[] = {{COMMAND_TOOL + TOOL_SELECT, "Select"},
                   {COMMAND_TOOL + TOOL_BRUSH, "Draw"},
                   {COMMAND_TOOL + TOOL_ERASER, "Erase"},
                   {COMMAND_UNDO, "Undo"},
                   {COMMAND_REDO, "Redo"},
                   {COMMAND_PLAY_HERE, "Play here"}};
    Ui *ui = &editor->ui;
    ui_fill(ui, box, COLOUR_PANEL);
    ui_fill(ui, cut_left(&box, 1), COLOUR_CRUST);
    int height = box.h / COUNT_OF(BUTTONS);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        EditorCommand command = BUTTONS[i].command;
        SDL_Rect button = box_inset(cut_top(&box, height), 1, 1), face = box_centred(button, button.w, 24);
        command_button(editor, button, command, (int)command == COMMAND_TOOL + (int)editor->tools.tool);
        if (command <= COMMAND_ZOOM_IN) draw_icon(ui, cut_top(&face, 12), command, COLOUR_CREAM);
        ui_text(ui, face, STYLE(SMALL, COLOUR_CREAM, CENTRE), BUTTONS[i].word);
    }
}

static const char *problem_under_cursor(const Editor *editor) {
    const Remarks *problems = &editor->draft->problems;
    for (int32_t i = 0; i < problems->count && level_contains(editor->draft->level, editor->tools.cursor);
         i++)
        if (problems->items[i].cell.x == editor->tools.cursor.x &&
            problems->items[i].cell.y == editor->tools.cursor.y)
            return problems->items[i].text;
    return NULL;
}

static const char *usual_hint(const Editor *editor) {
    static const char *const TOOL_HINTS[TOOL_COUNT] = {
        [TOOL_SELECT] =
            "Drag round an area to select it. Click a thing to set it up, or drag it or its path.",
        [TOOL_BRUSH] =
            "Drag to paint, right-drag to erase. Wheel: zoom. WASD or middle-drag: pan. F5: play from here.",
        [TOOL_RECTANGLE] = "Drag from corner to corner. The right button erases.",
        [TOOL_FILL] = "Click to fill a region. The right button empties it.",
        [TOOL_ERASER] = "Drag to erase what belongs to the open tab of the palette.",
        [TOOL_PICKER] = "Click something to take it as the brush.",
    };
    if (editor->tools.area.is_pasting)
        return ui_by_touch(&editor->ui) ? "Drag it into place, and lift your finger."
               : editor->devices.last == DEVICE_PAD
                   ? "A: put it down   X: cancel"
                   : "Click or press Space to put it down. X and Y flip it. Esc cancels.";
    if (selecting_has_area(editor))
        return ui_by_touch(&editor->ui) ? "Drag the area to move it. Tap to let go of it."
               : editor->devices.last == DEVICE_PAD
                   ? "D-pad: move   A: let go   X: delete   Y: copy, flip and the rest"
                   : "Drag the area, or move it with the arrows. X and Y flip it. Esc lets go.";
    if (ui_by_touch(&editor->ui)) return "One finger uses the tool. Two pan and zoom.";
    if (editor->devices.last == DEVICE_PAD)
        return "A: paint   X: erase   B: undo   Y: panels   LB, RB: brush   Back: play   Start: menu";
    return TOOL_HINTS[editor->tools.tool];
}

void bars_draw_status(Editor *editor, SDL_Rect box) {
    Ui *ui = &editor->ui;
    ui_fill(ui, box, COLOUR_PANEL);
    ui_fill(ui, cut_top(&box, 1), COLOUR_CRUST);
    box = box_inset(box, GAP, 0);
    Cell cursor = editor->tools.cursor;
    if (level_contains(editor->draft->level, cursor))
        ui_textf(ui, cut_right(&box, 44), STYLE(SMALL, COLOUR_GOLD, RIGHT), "%d, %d", cursor.x, cursor.y);
    const char *problem = problem_under_cursor(editor);
    if (editor->hint.text[0] != '\0')
        ui_text(ui, box, STYLE(SMALL, COLOUR_CREAM, LEFT), editor->hint.text);
    else
        ui_text(ui, box, STYLE(SMALL, problem != NULL ? COLOUR_BAD : COLOUR_MUTED, LEFT),
                problem != NULL ? problem : usual_hint(editor));
}

static SDL_Rect news_box(Ui *ui, SDL_Rect *viewport, int width, int height) {
    cut_top(viewport, GAP);
    SDL_Rect box = box_centred(cut_top(viewport, height + 6), width + 12, height + 6);
    ui_round(ui, box, COLOUR_CRUST);
    ui_round(ui, box_inset(box, 1, 1), COLOUR_INK);
    return box_inset(box, 6, 3);
}

void bars_draw_news(Editor *editor, SDL_Rect viewport) {
    Ui *ui = &editor->ui;
    if (editor->solver != NULL) {
        SDL_Rect box = news_box(ui, &viewport, 190, 10);
        ui_text(ui, cut_left(&box, 40), STYLE(SMALL, COLOUR_CREAM, LEFT), "Solving");
        ui_text(ui, cut_right(&box, 46), STYLE(SMALL, COLOUR_MUTED, RIGHT),
                ui_by_touch(ui) ? "" : "Esc stops");
        ui_meter(ui, box_inset(box, 0, 1), (float)solver_percent(editor->solver) / 100, COLOUR_GOOD);
    }
    if (editor->ui.toast_seconds <= 0) return;
    int width = SDL_min(NEWS_WIDTH, ui_text_width(ui, TEXT_SMALL, editor->ui.toast.text) + 2);
    SDL_Rect box =
        news_box(ui, &viewport, width, ui_paragraph_height(ui, width, TEXT_SMALL, editor->ui.toast.text));
    ui_paragraph(ui, box, STYLE(SMALL, editor->toast_colour, CENTRE), editor->ui.toast.text);
}
