// The maker's hand: a tool and a brush over a cell, pressed, moved and released by a mouse, keys or a
// gamepad. A whole stroke is one step of the draft's history.
#pragma once

#include "client/editor/model/draft.h"
#include "client/editor/model/edit.h"

typedef enum {
    TOOL_SELECT,
    TOOL_BRUSH,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_ERASER,
    TOOL_PICKER,
    TOOL_COUNT
} Tool;
typedef enum { STROKE_NONE, STROKE_LINE, STROKE_RECTANGLE, STROKE_OBJECT, STROKE_POINT } Stroke;

typedef struct {
    Tool tool;
    Brush brush;
    Cell cursor;
    bool has_selection;
    LevelObject selection; // by value, as sealing moves the level's objects about

    Stroke stroke;
    bool erasing;
    Cell anchor;     // where the stroke began; of a dragged object, the offset at which it is held
    int32_t point;   // of the selection's path, while one is dragged
    bool overflowed; // an object was past the level's limit; whoever says so clears it
} Hand;

// With `erasing`, any tool takes away instead.
void hand_press(Hand *hand, Draft *draft, bool erasing);
void hand_move(Hand *hand, Draft *draft, Cell cell);
void hand_release(Hand *hand, Draft *draft);
// Takes up a row of the palette, and a tool that can paint it.
void hand_take(Hand *hand, Brush brush);

// NULL if there is none, or an undo has taken it away.
const LevelObject *hand_selected(const Hand *hand, const Draft *draft);
// Each is a step of its own.
void hand_change_selected(Hand *hand, Draft *draft, const LevelObject *changed);
void hand_remove_selected(Hand *hand, Draft *draft);
// Adds a point at the end of the selection's path, or takes the last away.
void hand_extend_path(Hand *hand, Draft *draft, bool longer);
