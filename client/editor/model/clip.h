// A rectangle of a level, with its terrain, scenery and objects, to be put down elsewhere or in another
// level.
#pragma once

#include "client/editor/model/lineage.h"

// Starts as {0}. Release with clip_free().
typedef struct {
    Level *level;     // of the rectangle's size, and never sealed: paths may lead out of it
    bool has_cells;   // it is more than an object
    uint64_t file;    // as a Lineage's
    int32_t *numbers; // of each object in that lineage, or -1
} Clip;

typedef enum { FLIP_ACROSS, FLIP_DOWN } Flip;

// What putting a clip down could not do.
typedef struct {
    int32_t left_out; // things of another mode, past a limit or outside the level
    int32_t bent;     // objects whose paths were kept inside the level
} Losses;

// Takes the rectangle, which lies within the level, out of it.
Clip clip_cut(Level *level, Lineage *lineage, Cell corner, Cell size);
Clip clip_of_object(const Level *level, const Lineage *lineage, const LevelObject *object);
Clip clip_copy(const Clip *clip);
void clip_free(Clip *clip);
void clip_flip(Clip *clip, Flip flip);
// From the side, its empty cells cover nothing. From above they are floor, and cover all. A pasted one never
// adds a second of what there may be only one of.
Losses clip_put(const Clip *clip, Level *level, Lineage *lineage, Cell corner, bool is_pasted);

// Turns its path and its facing, about its own cell.
void object_flip(LevelObject *object, Flip flip);
// Draws its cell and its path back into the level. Gives whether it had to.
bool object_keep_inside(LevelObject *object, const Level *level);
