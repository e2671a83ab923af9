// A selected rectangle of a draft. It floats: what it is moved over comes back when it moves on, for as long
// as it stays selected. Each move, flip or removal is one step of the draft's history.
#pragma once

#include "client/editor/model/clip.h"
#include "client/editor/model/draft.h"

// Starts as {0}. Release with selection_clear().
typedef struct {
    Clip clip;
    Cell corner;
    bool is_pasting; // it has yet to be put down for the first time
    bool is_pasted;
    Losses losses; // of the last step; whoever tells of them clears them

    Level *under; // the level without it
    Lineage under_lineage;
    int32_t revision; // the draft's, as it left it

    Level *preview;   // the level as it would be, while it is dragged or pasted; or NULL
    int32_t previews; // goes up as that changes
} Selection;

// False if there is none, or the draft has been changed by other means, such as an undo.
bool selection_holds(const Selection *selection, const Draft *draft);
void selection_clear(Selection *selection);
// The part within the level, if there is any.
void selection_take(Selection *selection, const Draft *draft, Cell corner, Cell opposite);
void selection_paste(Selection *selection, const Draft *draft, const Clip *clip, Cell corner);

// The rest need one that holds.
Cell selection_last(const Selection *selection);
bool selection_covers(const Selection *selection, Cell cell);
// Changes only the preview. It stays within the level, unless it was pasted.
void selection_hover(Selection *selection, Cell corner);
void selection_put_down(Selection *selection, Draft *draft);
void selection_flip(Selection *selection, Draft *draft, Flip flip);
void selection_remove(Selection *selection, Draft *draft);
