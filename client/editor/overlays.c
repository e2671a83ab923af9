// What is drawn over the level: the grid, what objects reach, the route, problems and the cursor. All of it
// is in window pixels.
#include "client/editor/state.h"
#include "client/games/looks.h"

#include <math.h>
#include <stdio.h>

enum { SMALLEST_GRID_PX = 8, MAJOR_LINE_TILES = 10, CIRCLE_SIDES = 48, MAX_TIME_MARKS = 20 };

static int pen_width(const Editor *editor) {
    return (editor->ui.canvas->scale + 1) / 2;
}

static SDL_Point middle_of(const Editor *editor, Cell cell) {
    SDL_Rect box = viewport_cells(&editor->viewport, cell, cell);
    return (SDL_Point){box.x + box.w / 2, box.y + box.h / 2};
}

static void draw_line(const Editor *editor, SDL_Point from, SDL_Point to, SDL_Color colour) {
    SDL_Renderer *renderer = editor->ui.canvas->renderer;
    bool steep = abs(to.y - from.y) > abs(to.x - from.x);
    canvas_set_colour(editor->ui.canvas, colour);
    for (int i = 0; i <= pen_width(editor); i++)
        SDL_RenderDrawLine(renderer, from.x + i * steep, from.y + i * !steep, to.x + i * steep,
                           to.y + i * !steep);
}

static void draw_frame(const Editor *editor, SDL_Rect box, SDL_Color colour) {
    int pen = pen_width(editor);
    const SDL_Rect sides[] = {{box.x, box.y, box.w, pen},
                              {box.x, box.y + box.h - pen, box.w, pen},
                              {box.x, box.y, pen, box.h},
                              {box.x + box.w - pen, box.y, pen, box.h}};
    for (int32_t i = 0; i < COUNT_OF(sides); i++) canvas_fill(editor->ui.canvas, sides[i], colour);
}

// A frame that shows on any background.
static void draw_marked(const Editor *editor, SDL_Rect box, SDL_Color colour) {
    int pen = pen_width(editor);
    draw_frame(editor, box_inset(box, -2 * pen, -2 * pen), COLOUR_INK);
    draw_frame(editor, box_inset(box, -pen, -pen), colour);
    draw_frame(editor, box, colour);
}

static void draw_label(const Editor *editor, SDL_Point foot, SDL_Color colour, const char *text) {
    Canvas *canvas = editor->ui.canvas;
    text_draw(canvas, foot.x, foot.y - text_line_height(canvas, TEXT_SMALL), OUTLINED(SMALL, colour, CENTRE),
              text);
}

static void draw_grid(const Editor *editor, SDL_Rect whole) {
    const Viewport *viewport = &editor->viewport;
    SDL_Rect shown;
    int side = whole.w / editor->draft->level->width;
    if (side < SMALLEST_GRID_PX || !SDL_IntersectRect(&whole, &viewport->area, &shown)) return;
    SDL_Color minor = {128, 112, 128, 70}, major = {128, 112, 128, 150};
    for (int x = (shown.x - whole.x) / side; whole.x + x * side < shown.x + shown.w; x++)
        canvas_fill(editor->ui.canvas, (SDL_Rect){whole.x + x * side, shown.y, 1, shown.h},
                    x % MAJOR_LINE_TILES ? minor : major);
    for (int y = (shown.y - whole.y) / side; whole.y + y * side < shown.y + shown.h; y++)
        canvas_fill(editor->ui.canvas, (SDL_Rect){shown.x, whole.y + y * side, shown.w, 1},
                    y % MAJOR_LINE_TILES ? minor : major);
}

static void draw_reach(const Editor *editor, const LevelObject *object, ReachShape shape, int32_t tiles,
                       float opacity) {
    SDL_Rect cell = viewport_cells(&editor->viewport, object->cell, object->cell);
    SDL_Point middle = middle_of(editor, object->cell);
    int length = tiles * cell.w, pen = pen_width(editor);
    SDL_Color danger = colour_faded(COLOUR_RED, opacity), range = colour_faded(COLOUR_GOLD, opacity);
    if (shape == REACH_VISION) {
        SDL_Rect box = {middle.x - (object->params[ENEMY_FACING] ? 0 : length), cell.y - cell.h, length,
                        2 * cell.h};
        canvas_fill(editor->ui.canvas, box, colour_faded(danger, 0.25F));
        draw_frame(editor, box, danger);
    } else if (shape == REACH_ALONG) {
        int ground = cell.y + cell.h;
        draw_line(editor, (SDL_Point){middle.x - length, ground + pen},
                  (SDL_Point){middle.x + length, ground + pen}, range);
        for (int x = middle.x - length; length > 0 && x <= middle.x + length; x += 2 * length)
            draw_line(editor, (SDL_Point){x, ground - cell.h / 4}, (SDL_Point){x, ground + cell.h / 4},
                      range);
    } else {
        SDL_Point from = {middle.x + length, middle.y};
        for (int32_t i = 1; i <= CIRCLE_SIDES; i++) {
            Vec out = vec_from_angle(i * ANGLE_TURN / CIRCLE_SIDES % ANGLE_TURN, length);
            SDL_Point to = {middle.x + out.x, middle.y + out.y};
            if (i % 2) draw_line(editor, from, to, danger);
            from = to;
        }
    }
}

static void draw_path(const Editor *editor, const LevelObject *object, float opacity) {
    SDL_Color colour = colour_faded(COLOUR_BLUE, opacity);
    Cell from = object->cell;
    for (int32_t i = 0; i < object->path_count; i++) {
        Cell to = {object->cell.x + object->path[i].x, object->cell.y + object->path[i].y};
        SDL_Rect deck =
            viewport_cells(&editor->viewport, to, (Cell){to.x + object->params[PLATFORM_WIDTH] - 1, to.y});
        int side = deck.h / 3;
        deck.h /= 2;
        draw_frame(editor, deck, colour);
        draw_line(editor, middle_of(editor, from), middle_of(editor, to), colour);
        SDL_Rect handle = box_centred(viewport_cells(&editor->viewport, to, to), side, side);
        canvas_fill(editor->ui.canvas, handle, COLOUR_CREAM);
        draw_marked(editor, handle, COLOUR_CRYSTAL);
        from = to;
    }
}

static void draw_object(const Editor *editor, const LevelObject *object, float opacity) {
    const ObjectClass *class = object_class(object->kind);
    const ReachShape *reaches = look_of(editor->draft->level->mode)->object(object->kind)->reaches;
    for (int32_t i = OBJECT_MAX_PARAMS; i-- > 0;)
        if (reaches[i] != REACH_NONE) draw_reach(editor, object, reaches[i], object->params[i], opacity);
    draw_path(editor, object, opacity);
    SDL_Rect cell = viewport_cells(&editor->viewport, object->cell, object->cell);
    char text[sizeof(ClassName)] = "";
    if (object->kind == OBJECT_DOOR || object->kind == OBJECT_SWITCH)
        snprintf(text, sizeof text, "%d", object->params[0]);
    if (class->unplaced && class->params[0].words != NULL)
        snprintf(text, sizeof text, "%s", class->params[0].words[object->params[0]]);
    if (text[0] != '\0')
        draw_label(editor, (SDL_Point){cell.x + cell.w / 2, cell.y + cell.h}, COLOUR_GOLD, text);
}

// It fades once the level is no longer the one that was solved.
static void draw_route(const Editor *editor) {
    SDL_Color colour =
        colour_faded(COLOUR_GREEN, editor->route_hash == editor->draft->level->hash ? 1 : 0.35F);
    float lift = MODES[editor->draft->level->mode]->view == VIEW_SIDE ? TILE_PX / 2.0F : 0; // from the feet
    int32_t mark_ticks = (editor->route.ticks / TICKS_PER_SECOND / MAX_TIME_MARKS + 1) * TICKS_PER_SECOND;
    SDL_Point from = {0};
    for (int32_t tick = 0; tick < editor->route.ticks; tick++) {
        Vec at = editor->route.route[tick];
        SDL_Point to =
            viewport_to_window(&editor->viewport, (float)at.x / FIXED_ONE, (float)at.y / FIXED_ONE - lift);
        if (tick > 0 && SDL_PointInRect(&to, &editor->viewport.area)) {
            draw_line(editor, (SDL_Point){from.x, from.y + 2}, (SDL_Point){to.x, to.y + 2}, colour);
            draw_line(editor, from, to, colour_faded(COLOUR_GOOD, (float)colour.a / SDL_ALPHA_OPAQUE));
            char seconds[16];
            snprintf(seconds, sizeof seconds, "%d s", tick / TICKS_PER_SECOND);
            if (tick % mark_ticks == 0 && colour.a == SDL_ALPHA_OPAQUE)
                draw_label(editor, to, COLOUR_GOOD, seconds);
        }
        from = to;
    }
}

static void draw_area(const Editor *editor, Cell corner, Cell opposite, SDL_Color colour, float shade) {
    SDL_Rect box = viewport_cells(&editor->viewport, corner, opposite);
    char size[32];
    snprintf(size, sizeof size, "%d × %d", abs(opposite.x - corner.x) + 1, abs(opposite.y - corner.y) + 1);
    canvas_fill(editor->ui.canvas, box, colour_faded(colour, shade));
    draw_marked(editor, box, colour);
    draw_label(editor, (SDL_Point){box.x + box.w / 2, box.y - pen_width(editor)}, colour, size);
}

static void draw_cursor(Editor *editor) {
    const Tools *tools = &editor->tools;
    bool erases = tools->tool == TOOL_ERASER || (tools->stroke != STROKE_NONE && tools->erasing);
    bool is_barred =
        tools->tool == TOOL_BRUSH && !brush_suits(editor->draft->level, &tools->brush, tools->cursor);
    SDL_Color colour = erases || is_barred ? COLOUR_BAD : COLOUR_CREAM;
    if (tools->stroke == STROKE_RECTANGLE || (tools->stroke == STROKE_MARQUEE && tools->has_moved)) {
        draw_area(editor, tools->anchor, tools->cursor, colour, 0.35F);
        return;
    }
    if (tools->area.preview != NULL) return;
    SDL_Rect box = viewport_cells(&editor->viewport, tools->cursor, tools->cursor);
    if (!is_barred && tools->stroke == STROKE_NONE && tools->tool >= TOOL_BRUSH && tools->tool <= TOOL_FILL &&
        !ui_by_touch(&editor->ui)) { // where a finger was, it would pass for a mark
        palette_draw_brush(editor, box);
    }
    draw_marked(editor, box, colour);
}

void overlays_draw(Editor *editor) {
    const Level *level = editor_shown_level(editor);
    SDL_Rect whole =
        viewport_cells(&editor->viewport, (Cell){0, 0}, (Cell){level->width - 1, level->height - 1});
    if (editor->grid) draw_grid(editor, whole);
    draw_frame(editor, box_inset(whole, -pen_width(editor), -pen_width(editor)), COLOUR_BRASS);
    for (int32_t i = 0; i < level->object_count; i++) draw_object(editor, &level->objects[i], 0.6F);
    draw_route(editor);

    const Remarks *problems = &editor->draft->problems;
    for (int32_t i = 0; i < problems->count && editor->tools.stroke == STROKE_NONE; i++)
        if (level_contains(level, problems->items[i].cell))
            draw_marked(editor,
                        viewport_cells(&editor->viewport, problems->items[i].cell, problems->items[i].cell),
                        colour_faded(COLOUR_BAD, 0.7F + 0.3F * sinf(editor->ui.seconds * 6)));
    const LevelObject *selected = tools_selected(&editor->tools, editor->draft);
    if (selected != NULL) {
        draw_object(editor, selected, 1);
        draw_marked(editor, viewport_cells(&editor->viewport, selected->cell, selected->cell), COLOUR_GOLD);
    }
    const Selection *area = &editor->tools.area;
    if (selecting_has_area(editor))
        draw_area(editor, area->corner, selection_last(area), area->is_pasting ? COLOUR_CRYSTAL : COLOUR_GOLD,
                  0.15F);
    bool pointer_is_away = editor->devices.last == DEVICE_MOUSE && !editor_points_at_viewport(editor);
    if (editor->tools.stroke != STROKE_NONE ||
        (editor->form.dialog == NULL && !editor->in_panels && !pointer_is_away))
        draw_cursor(editor);
}
