// The tool and the brush in use, over a cell, pressed, moved and released by a mouse, keys or a
// gamepad. A whole stroke is one step of the draft's history.
#pragma once

#include "client/editor/model/draft.h"
#include "client/editor/model/edit.h"
#include "client/editor/model/selection.h"

typedef enum {
    TOOL_SELECT,
    TOOL_BRUSH,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_ERASER,
    TOOL_PICKER,
    TOOL_COUNT
} Tool;
typedef enum {
    STROKE_NONE,
    STROKE_LINE,
    STROKE_RECTANGLE,
    STROKE_OBJECT,
    STROKE_POINT,
    STROKE_MARQUEE,
    STROKE_AREA
} Stroke;

typedef struct {
    Tool tool;
    Brush brush;
    Cell cursor;
    bool has_selection;
    LevelObject selection; // by value, as sealing moves the level's objects about

    Selection area; // never together with a selected object

    Stroke stroke;
    bool has_moved; // the stroke has left its first cell
    bool erasing;
    Cell anchor;     // where the stroke began; of a dragged object or area, the offset at which it is held
    int32_t point;   // of the selection's path, while one is dragged
    bool overflowed; // an object was past the level's limit; whoever says so clears it
} Tools;

// With `erasing`, any tool takes away instead.
void tools_press(Tools *tools, Draft *draft, bool erasing);
void tools_move(Tools *tools, Draft *draft, Cell cell);
void tools_release(Tools *tools, Draft *draft);
// Takes up a row of the palette, and a tool that can paint it.
void tools_take(Tools *tools, Brush brush);

// Lets go of the selected object or area, and of what is being pasted. False if there was none.
bool tools_deselect(Tools *tools, Draft *draft);
void tools_select_all(Tools *tools, Draft *draft);
// Of the area, or else the object. Each is false where there is neither.
bool tools_copy(const Tools *tools, const Draft *draft, Clip *clip);
bool tools_remove(Tools *tools, Draft *draft);
bool tools_flip(Tools *tools, Draft *draft, Flip flip);
// A copy of the clip follows the cursor, until a press and its release put it down.
void tools_paste(Tools *tools, Draft *draft, const Clip *clip);

// NULL if there is none, or an undo has taken it away.
const LevelObject *tools_selected(const Tools *tools, const Draft *draft);
// Each is a step of its own.
void tools_change_selected(Tools *tools, Draft *draft, const LevelObject *changed);
void tools_remove_selected(Tools *tools, Draft *draft);
// Adds a point at the end of the selection's path, or takes the last away.
void tools_extend_path(Tools *tools, Draft *draft, bool longer);
