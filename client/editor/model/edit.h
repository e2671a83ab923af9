// The changes that the editor makes to a level. Each keeps it fit to be sealed, and none seals it.
#pragma once

#include "shared/import/cells.h"
#include "shared/import/meaning.h"
#include "shared/level/build.h"

// What a stroke leaves in each cell: a row of one sheet, or with `erases` nothing of that sheet.
typedef struct {
    SheetKind sheet;
    bool erases;
    int32_t row;
    int32_t params[OBJECT_MAX_PARAMS]; // of an object
} Brush;

Brush brush_of(Meaning meaning);
// The topmost thing in the cell, trying the sheet `first` before the others. False if it is empty.
bool brush_pick(const Level *level, Cell cell, SheetKind first, Brush *brush);

// False outside the level, for an object in a wall, and for what belongs to another mode.
bool brush_suits(const Level *level, const Brush *brush, Cell cell);

// Cells that the brush does not suit are passed over. Each is false if an object did not fit the level's
// limits.
bool edit_line(Level *level, const Brush *brush, Cell from, Cell to);
bool edit_rectangle(Level *level, const Brush *brush, Cell corner, Cell opposite);
// The cells joined to `cell` that have its terrain and, for materials and props, the same of those.
bool edit_fill(Level *level, const Brush *brush, Cell cell);

// The index of the topmost object that covers the cell, or -1.
int32_t edit_object_at(const Level *level, Cell cell);
// The index of an equal object, or -1. Sealing changes the order.
int32_t edit_find(const Level *level, const LevelObject *object);
// False, with nothing changed, if the new object would leave the level or land on another fixture.
bool edit_replace(Level *level, int32_t index, const LevelObject *object);
void edit_remove(Level *level, int32_t index);

// Whether it stays in its cell, and is the only such there.
bool edit_is_fixture(ObjectKind kind);

// A copy of another size, in which all has moved by `shift`. What no longer fits, or suits another mode, is
// left out. NULL if the size is past the limits.
Level *edit_resized(const Level *level, Cell size, Cell shift, Error *error);
// That of a level that changes on the right, and at the top from the side or at the bottom from above.
Cell edit_usual_shift(const Level *level, Cell size);
