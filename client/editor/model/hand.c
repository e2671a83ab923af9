#include "client/editor/model/hand.h"

#include <string.h>

enum { NEW_LEG_TILES = 3 };

static Cell minus(Cell a, Cell b) {
    return (Cell){a.x - b.x, a.y - b.y};
}

static bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

const LevelObject *hand_selected(const Hand *hand, const Draft *draft) {
    return hand->has_selection && edit_find(draft->level, &hand->selection) >= 0 ? &hand->selection : NULL;
}

static bool replace_selected(Hand *hand, Draft *draft, const LevelObject *changed) {
    int32_t index = edit_find(draft->level, &hand->selection);
    if (index < 0 || !edit_replace(draft->level, index, changed)) return false;
    hand->selection = *changed;
    draft_show(draft);
    return true;
}

static Brush stroke_brush(const Hand *hand) {
    Brush brush = hand->brush;
    brush.erases = hand->erasing;
    return brush;
}

// A point of a path, the selection's before any other, or else the topmost object.
static void grab(Hand *hand, const Level *level) {
    bool on_selection = false;
    int32_t index = edit_object_at(level, hand->cursor);
    for (int32_t i = 0; i < level->object_count && !on_selection; i++) {
        LevelObject object = level->objects[i];
        for (int32_t point = 0; point < object.path_count; point++) {
            if (!same_cell(object.path[point], minus(hand->cursor, object.cell))) continue;
            on_selection = hand->has_selection && memcmp(&object, &hand->selection, sizeof object) == 0;
            hand->stroke = STROKE_POINT;
            hand->point = point;
            index = i;
        }
    }
    hand->has_selection = index >= 0;
    if (index < 0) return;
    hand->selection = level->objects[index];
    hand->anchor = minus(hand->cursor, hand->selection.cell);
    if (hand->stroke == STROKE_NONE) hand->stroke = STROKE_OBJECT;
}

// Pickups and barriers are painted in rows. Anything else is placed once, and then follows the stroke, or
// draws its path with it.
static void begin_line(Hand *hand, Draft *draft) {
    Brush brush = stroke_brush(hand);
    hand->overflowed |= !edit_line(draft->level, &brush, hand->cursor, hand->cursor);
    hand->stroke = STROKE_LINE;
    if (brush.sheet != SHEET_OBJECTS || brush.erases) return;
    const ObjectClass *class = object_class(brush.row);
    if (class->role == ROLE_PICKUP || class->role == ROLE_BARRIER) return;
    int32_t placed = edit_object_at(draft->level, hand->cursor);
    hand->stroke = STROKE_NONE;
    if (placed < 0 || draft->level->objects[placed].kind != brush.row) return;
    hand->selection = draft->level->objects[placed];
    hand->stroke = hand->selection.path_count > 0 ? STROKE_POINT : STROKE_OBJECT;
    hand->point = 0;
    hand->anchor = (Cell){0, 0};
    hand->has_selection = class->has_path;
    if (class->has_path) hand->tool = TOOL_SELECT;
}

void hand_take(Hand *hand, Brush brush) {
    hand->brush = brush;
    hand->has_selection = false;
    if (hand->tool != TOOL_RECTANGLE && hand->tool != TOOL_FILL) hand->tool = TOOL_BRUSH;
    if (brush.sheet == SHEET_OBJECTS) hand->tool = TOOL_BRUSH; // lest a click fill the level with enemies
}

void hand_press(Hand *hand, Draft *draft, bool erasing) {
    if (hand->stroke != STROKE_NONE) return;
    hand->erasing = erasing || hand->tool == TOOL_ERASER;
    hand->anchor = hand->cursor;
    Brush brush = stroke_brush(hand);
    if (hand->tool == TOOL_SELECT) {
        grab(hand, draft->level);
        if (erasing) hand_remove_selected(hand, draft);
    } else if (hand->tool == TOOL_PICKER) {
        if (brush_pick(draft->level, hand->cursor, brush.sheet, &brush)) hand_take(hand, brush);
    } else if (hand->tool == TOOL_FILL) {
        hand->overflowed |= !edit_fill(draft->level, &brush, hand->cursor);
    } else if (hand->tool == TOOL_RECTANGLE) {
        hand->stroke = STROKE_RECTANGLE;
    } else {
        begin_line(hand, draft);
    }
    draft_show(draft);
    if (hand->stroke == STROKE_NONE) draft_commit(draft);
}

void hand_move(Hand *hand, Draft *draft, Cell cell) {
    Cell from = hand->cursor;
    if (same_cell(from, cell)) return;
    hand->cursor = cell;
    LevelObject moved = hand->selection;
    if (hand->stroke == STROKE_LINE) {
        Brush brush = stroke_brush(hand);
        hand->overflowed |= !edit_line(draft->level, &brush, from, cell);
        draft_show(draft);
    } else if (hand->stroke == STROKE_OBJECT) {
        moved.cell = minus(cell, hand->anchor);
        replace_selected(hand, draft, &moved);
    } else if (hand->stroke == STROKE_POINT) {
        moved.path[hand->point] = minus(cell, moved.cell);
        replace_selected(hand, draft, &moved);
    }
}

void hand_release(Hand *hand, Draft *draft) {
    if (hand->stroke == STROKE_NONE) return;
    Brush brush = stroke_brush(hand);
    if (hand->stroke == STROKE_RECTANGLE)
        hand->overflowed |= !edit_rectangle(draft->level, &brush, hand->anchor, hand->cursor);
    hand->stroke = STROKE_NONE;
    draft_commit(draft);
}

void hand_change_selected(Hand *hand, Draft *draft, const LevelObject *changed) {
    if (replace_selected(hand, draft, changed)) draft_commit(draft);
}

void hand_remove_selected(Hand *hand, Draft *draft) {
    hand->stroke = STROKE_NONE;
    if (hand_selected(hand, draft) == NULL) return;
    edit_remove(draft->level, edit_find(draft->level, &hand->selection));
    hand->has_selection = false;
    draft_commit(draft);
}

void hand_extend_path(Hand *hand, Draft *draft, bool longer) {
    static const Cell LEGS[] = {
        {0, -NEW_LEG_TILES}, {NEW_LEG_TILES, 0}, {0, NEW_LEG_TILES}, {-NEW_LEG_TILES, 0}};
    LevelObject changed = hand->selection;
    int32_t count = changed.path_count;
    if (!longer && count > 0) {
        changed.path[--changed.path_count] = (Cell){0, 0};
        replace_selected(hand, draft, &changed);
    }
    // The legs turn in turn, so that the new point is easy to see and to grab.
    for (int32_t turn = 0; longer && count < OBJECT_MAX_PATH && turn < COUNT_OF(LEGS); turn++) {
        Cell last = count > 0 ? changed.path[count - 1] : (Cell){0, 0},
             leg = LEGS[(count + 1 + turn) % 2 + turn / 2 * 2];
        changed.path[count] = (Cell){last.x + leg.x, last.y + leg.y};
        changed.path_count = count + 1;
        if (replace_selected(hand, draft, &changed)) break;
    }
    draft_commit(draft);
}
