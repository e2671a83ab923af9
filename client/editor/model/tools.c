#include "client/editor/model/tools.h"

#include <string.h>

enum { NEW_LEG_TILES = 3 };

static Cell minus(Cell a, Cell b) {
    return (Cell){a.x - b.x, a.y - b.y};
}

static bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

const LevelObject *tools_selected(const Tools *tools, const Draft *draft) {
    return tools->has_selection && edit_find(draft->level, &tools->selection) >= 0 ? &tools->selection : NULL;
}

static bool replace_selected(Tools *tools, Draft *draft, const LevelObject *changed) {
    int32_t index = edit_find(draft->level, &tools->selection);
    if (index < 0 || !edit_replace(draft->level, index, changed)) return false;
    tools->selection = *changed;
    draft_show(draft);
    return true;
}

static Brush stroke_brush(const Tools *tools) {
    Brush brush = tools->brush;
    brush.erases = tools->erasing;
    return brush;
}

// A point of a path, the selection's before any other, or else the topmost object.
static void grab(Tools *tools, const Level *level) {
    bool on_selection = false;
    int32_t index = edit_object_at(level, tools->cursor);
    for (int32_t i = 0; i < level->object_count && !on_selection; i++) {
        LevelObject object = level->objects[i];
        for (int32_t point = 0; point < object.path_count; point++) {
            if (!same_cell(object.path[point], minus(tools->cursor, object.cell))) continue;
            on_selection = tools->has_selection && memcmp(&object, &tools->selection, sizeof object) == 0;
            tools->stroke = STROKE_POINT;
            tools->point = point;
            index = i;
        }
    }
    tools->has_selection = index >= 0;
    if (index < 0) return;
    tools->selection = level->objects[index];
    tools->anchor = minus(tools->cursor, tools->selection.cell);
    if (tools->stroke == STROKE_NONE) tools->stroke = STROKE_OBJECT;
}

// Pickups and barriers are painted in rows. Anything else is placed once, and then follows the stroke, or
// draws its path with it.
static void begin_line(Tools *tools, Draft *draft) {
    Brush brush = stroke_brush(tools);
    tools->overflowed |= !edit_line(draft->level, &brush, tools->cursor, tools->cursor);
    tools->stroke = STROKE_LINE;
    if (brush.sheet != SHEET_OBJECTS || brush.erases) return;
    const ObjectClass *class = object_class(brush.row);
    if (class->role == ROLE_PICKUP || class->role == ROLE_BARRIER) return;
    int32_t placed = edit_object_at(draft->level, tools->cursor);
    tools->stroke = STROKE_NONE;
    if (placed < 0 || draft->level->objects[placed].kind != brush.row) return;
    tools->selection = draft->level->objects[placed];
    tools->stroke = tools->selection.path_count > 0 ? STROKE_POINT : STROKE_OBJECT;
    tools->point = 0;
    tools->anchor = (Cell){0, 0};
    tools->has_selection = class->has_path;
    if (class->has_path) tools->tool = TOOL_SELECT;
}

void tools_take(Tools *tools, Brush brush) {
    tools->brush = brush;
    tools->has_selection = false;
    if (tools->tool != TOOL_RECTANGLE && tools->tool != TOOL_FILL) tools->tool = TOOL_BRUSH;
    if (brush.sheet == SHEET_OBJECTS) tools->tool = TOOL_BRUSH; // lest a click fill the level with enemies
}

void tools_press(Tools *tools, Draft *draft, bool erasing) {
    if (tools->stroke != STROKE_NONE) return;
    tools->erasing = erasing || tools->tool == TOOL_ERASER;
    tools->anchor = tools->cursor;
    Brush brush = stroke_brush(tools);
    if (tools->tool == TOOL_SELECT) {
        grab(tools, draft->level);
        if (erasing) tools_remove_selected(tools, draft);
    } else if (tools->tool == TOOL_PICKER) {
        if (brush_pick(draft->level, tools->cursor, brush.sheet, &brush)) tools_take(tools, brush);
    } else if (tools->tool == TOOL_FILL) {
        tools->overflowed |= !edit_fill(draft->level, &brush, tools->cursor);
    } else if (tools->tool == TOOL_RECTANGLE) {
        tools->stroke = STROKE_RECTANGLE;
    } else {
        begin_line(tools, draft);
    }
    draft_show(draft);
    if (tools->stroke == STROKE_NONE) draft_commit(draft);
}

void tools_move(Tools *tools, Draft *draft, Cell cell) {
    Cell from = tools->cursor;
    if (same_cell(from, cell)) return;
    tools->cursor = cell;
    LevelObject moved = tools->selection;
    if (tools->stroke == STROKE_LINE) {
        Brush brush = stroke_brush(tools);
        tools->overflowed |= !edit_line(draft->level, &brush, from, cell);
        draft_show(draft);
    } else if (tools->stroke == STROKE_OBJECT) {
        moved.cell = minus(cell, tools->anchor);
        replace_selected(tools, draft, &moved);
    } else if (tools->stroke == STROKE_POINT) {
        moved.path[tools->point] = minus(cell, moved.cell);
        replace_selected(tools, draft, &moved);
    }
}

void tools_release(Tools *tools, Draft *draft) {
    if (tools->stroke == STROKE_NONE) return;
    Brush brush = stroke_brush(tools);
    if (tools->stroke == STROKE_RECTANGLE)
        tools->overflowed |= !edit_rectangle(draft->level, &brush, tools->anchor, tools->cursor);
    tools->stroke = STROKE_NONE;
    draft_commit(draft);
}

void tools_change_selected(Tools *tools, Draft *draft, const LevelObject *changed) {
    if (replace_selected(tools, draft, changed)) draft_commit(draft);
}

void tools_remove_selected(Tools *tools, Draft *draft) {
    tools->stroke = STROKE_NONE;
    if (tools_selected(tools, draft) == NULL) return;
    edit_remove(draft->level, edit_find(draft->level, &tools->selection));
    tools->has_selection = false;
    draft_commit(draft);
}

void tools_extend_path(Tools *tools, Draft *draft, bool longer) {
    static const Cell LEGS[] = {
        {0, -NEW_LEG_TILES}, {NEW_LEG_TILES, 0}, {0, NEW_LEG_TILES}, {-NEW_LEG_TILES, 0}};
    LevelObject changed = tools->selection;
    int32_t count = changed.path_count;
    if (!longer && count > 0) {
        changed.path[--changed.path_count] = (Cell){0, 0};
        replace_selected(tools, draft, &changed);
    }
    // The legs turn in turn, so that the new point is easy to see and to grab.
    for (int32_t turn = 0; longer && count < OBJECT_MAX_PATH && turn < COUNT_OF(LEGS); turn++) {
        Cell last = count > 0 ? changed.path[count - 1] : (Cell){0, 0},
             leg = LEGS[(count + 1 + turn) % 2 + turn / 2 * 2];
        changed.path[count] = (Cell){last.x + leg.x, last.y + leg.y};
        changed.path_count = count + 1;
        if (replace_selected(tools, draft, &changed)) break;
    }
    draft_commit(draft);
}
