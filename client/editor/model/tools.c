#include "client/editor/model/tools.h"

#include <string.h>

enum { NEW_LEG_TILES = 3 };

const LevelObject *tools_selected(const Tools *tools, const Draft *draft) {
    return tools->has_selection && edit_find(draft->level, &tools->selection) >= 0 ? &tools->selection : NULL;
}

static bool replace_selected(Tools *tools, Draft *draft, const LevelObject *changed) {
    int32_t index = edit_find(draft->level, &tools->selection);
    if (index < 0 || !edit_replace(draft->level, index, changed)) return false;
    lineage_follow(&draft->lineage, lineage_find(&draft->lineage, &tools->selection), changed);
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
            if (!cell_is(object.path[point], cell_minus(tools->cursor, object.cell))) continue;
            on_selection = tools->has_selection && memcmp(&object, &tools->selection, sizeof object) == 0;
            tools->stroke = STROKE_POINT;
            tools->point = point;
            index = i;
        }
    }
    tools->has_selection = index >= 0;
    if (index < 0) return;
    tools->selection = level->objects[index];
    tools->anchor = cell_minus(tools->cursor, tools->selection.cell);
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
    selection_clear(&tools->area);
    if (tools->tool != TOOL_RECTANGLE && tools->tool != TOOL_FILL) tools->tool = TOOL_BRUSH;
    if (brush.sheet == SHEET_OBJECTS) tools->tool = TOOL_BRUSH; // lest a click fill the level with enemies
}

// What is pasted is held by its middle.
static Cell grip_of(const Clip *clip) {
    return (Cell){clip->level->width / 2, clip->level->height / 2};
}

// It takes hold of the area or of an object, or else begins a new area.
static void press_to_select(Tools *tools, Draft *draft) {
    Selection *area = &tools->area;
    if (selection_holds(area, draft) && (area->is_pasting || selection_covers(area, tools->cursor))) {
        tools->anchor = cell_minus(tools->cursor, area->corner);
        tools->stroke = tools->erasing ? STROKE_NONE : STROKE_AREA;
        if (tools->erasing) tools_remove(tools, draft);
        return;
    }
    selection_clear(area);
    grab(tools, draft->level);
    if (tools->erasing)
        tools_remove_selected(tools, draft);
    else if (tools->stroke == STROKE_NONE)
        tools->stroke = STROKE_MARQUEE;
}

// A click within the area lets go of it, and picks the object there.
static void release_area(Tools *tools, Draft *draft) {
    if (tools->has_moved || tools->area.is_pasting) {
        selection_put_down(&tools->area, draft);
        return;
    }
    selection_clear(&tools->area);
    grab(tools, draft->level);
}

void tools_press(Tools *tools, Draft *draft, bool erasing) {
    if (tools->stroke != STROKE_NONE) return;
    tools->erasing = erasing || tools->tool == TOOL_ERASER;
    tools->anchor = tools->cursor;
    tools->has_moved = false;
    if (tools->tool == TOOL_SELECT) {
        press_to_select(tools, draft);
        return;
    }
    Brush brush = stroke_brush(tools);
    if (tools->tool == TOOL_PICKER) {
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
    if (cell_is(from, cell)) return;
    tools->cursor = cell;
    tools->has_moved = true;
    LevelObject moved = tools->selection;
    if (selection_holds(&tools->area, draft) && (tools->stroke == STROKE_AREA || tools->area.is_pasting)) {
        selection_hover(&tools->area, cell_minus(cell, tools->area.is_pasting ? grip_of(&tools->area.clip)
                                                                              : tools->anchor));
    } else if (tools->stroke == STROKE_LINE) {
        Brush brush = stroke_brush(tools);
        tools->overflowed |= !edit_line(draft->level, &brush, from, cell);
        draft_show(draft);
    } else if (tools->stroke == STROKE_OBJECT) {
        moved.cell = cell_minus(cell, tools->anchor);
        replace_selected(tools, draft, &moved);
    } else if (tools->stroke == STROKE_POINT) {
        moved.path[tools->point] = cell_minus(cell, moved.cell);
        replace_selected(tools, draft, &moved);
    }
}

void tools_release(Tools *tools, Draft *draft) {
    if (tools->stroke == STROKE_NONE) return;
    Brush brush = stroke_brush(tools);
    if (tools->stroke == STROKE_RECTANGLE)
        tools->overflowed |= !edit_rectangle(draft->level, &brush, tools->anchor, tools->cursor);
    if (tools->stroke == STROKE_MARQUEE && tools->has_moved)
        selection_take(&tools->area, draft, tools->anchor, tools->cursor);
    if (tools->stroke == STROKE_AREA && selection_holds(&tools->area, draft)) release_area(tools, draft);
    tools->stroke = STROKE_NONE;
    draft_commit(draft);
}

bool tools_deselect(Tools *tools, Draft *draft) {
    bool had_any = selection_holds(&tools->area, draft) || tools_selected(tools, draft) != NULL ||
                   tools->stroke == STROKE_MARQUEE;
    if (tools->stroke == STROKE_AREA || tools->stroke == STROKE_MARQUEE) tools->stroke = STROKE_NONE;
    selection_clear(&tools->area);
    tools->has_selection = false;
    return had_any;
}

void tools_select_all(Tools *tools, Draft *draft) {
    tools->tool = TOOL_SELECT;
    tools->has_selection = false;
    selection_take(&tools->area, draft, (Cell){0, 0},
                   (Cell){draft->level->width - 1, draft->level->height - 1});
}

bool tools_copy(const Tools *tools, const Draft *draft, Clip *clip) {
    bool has_area = selection_holds(&tools->area, draft);
    if (!has_area && tools_selected(tools, draft) == NULL) return false;
    clip_free(clip);
    *clip = has_area ? clip_copy(&tools->area.clip)
                     : clip_of_object(draft->level, &draft->lineage, &tools->selection);
    return true;
}

bool tools_remove(Tools *tools, Draft *draft) {
    bool has_area = selection_holds(&tools->area, draft), has_object = tools_selected(tools, draft) != NULL;
    if (has_area) selection_remove(&tools->area, draft);
    tools_remove_selected(tools, draft);
    return has_area || has_object;
}

bool tools_flip(Tools *tools, Draft *draft, Flip flip) {
    if (selection_holds(&tools->area, draft)) {
        selection_flip(&tools->area, draft, flip);
        return true;
    }
    if (tools_selected(tools, draft) == NULL) return false;
    LevelObject flipped = tools->selection;
    object_flip(&flipped, flip);
    tools->area.losses.bent += object_keep_inside(&flipped, draft->level);
    tools_change_selected(tools, draft, &flipped);
    return true;
}

void tools_paste(Tools *tools, Draft *draft, const Clip *clip) {
    tools->tool = TOOL_SELECT;
    tools->has_selection = false;
    selection_paste(&tools->area, draft, clip, cell_minus(tools->cursor, grip_of(clip)));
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
