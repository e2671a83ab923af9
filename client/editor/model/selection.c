#include "client/editor/model/selection.h"

#include <stdlib.h>

#include "shared/import/cells.h"

bool selection_holds(const Selection *selection, const Draft *draft) {
    return selection->under != NULL && selection->revision == draft->revision;
}

static void show(Selection *selection, Level *preview) {
    if (selection->preview != NULL || preview != NULL) selection->previews++;
    level_free(selection->preview);
    selection->preview = preview;
}

void selection_clear(Selection *selection) {
    show(selection, NULL);
    clip_free(&selection->clip);
    level_free(selection->under);
    free(selection->under_lineage.heirs);
    *selection = (Selection){.previews = selection->previews};
}

static void start(Selection *selection, const Draft *draft, Cell corner) {
    selection->corner = corner;
    selection->under = level_clone(draft->level);
    lineage_assign(&selection->under_lineage, &draft->lineage);
    selection->revision = draft->revision;
}

void selection_take(Selection *selection, const Draft *draft, Cell corner, Cell opposite) {
    Cell first = {int_max(0, int_min(corner.x, opposite.x)), int_max(0, int_min(corner.y, opposite.y))};
    Cell end = {int_min(draft->level->width, int_max(corner.x, opposite.x) + 1),
                int_min(draft->level->height, int_max(corner.y, opposite.y) + 1)};
    selection_clear(selection);
    if (end.x <= first.x || end.y <= first.y) return;
    start(selection, draft, first);
    selection->clip = clip_cut(selection->under, &selection->under_lineage, first, cell_minus(end, first));
}

void selection_paste(Selection *selection, const Draft *draft, const Clip *clip, Cell corner) {
    selection_clear(selection);
    start(selection, draft, corner);
    selection->clip = clip_copy(clip);
    selection->is_pasting = selection->is_pasted = true;
    selection_hover(selection, corner);
}

Cell selection_last(const Selection *selection) {
    return cell_plus(selection->corner,
                     (Cell){selection->clip.level->width - 1, selection->clip.level->height - 1});
}

bool selection_covers(const Selection *selection, Cell cell) {
    return level_contains(selection->clip.level, cell_minus(cell, selection->corner));
}

// Sealed.
static Level *combined(const Selection *selection, Lineage *lineage, Losses *losses) {
    Level *level = level_clone(selection->under);
    lineage_assign(lineage, &selection->under_lineage);
    *losses = clip_put(&selection->clip, level, lineage, selection->corner, selection->is_pasted);
    if (!level_seal(level, &(Error){0})) abort(); // clip_put() keeps it fit for that
    return level;
}

// What was pasted may hang over an edge, by all but one cell.
static int32_t kept_near(const Selection *selection, int32_t at, int32_t size, int32_t within) {
    return selection->is_pasted ? int_clamp(at, 1 - size, within - 1) : int_clamp(at, 0, within - size);
}

void selection_hover(Selection *selection, Cell corner) {
    const Level *piece = selection->clip.level;
    selection->corner = (Cell){kept_near(selection, corner.x, piece->width, selection->under->width),
                               kept_near(selection, corner.y, piece->height, selection->under->height)};
    Lineage unused = {0};
    show(selection, combined(selection, &unused, &(Losses){0}));
    free(unused.heirs);
}

void selection_put_down(Selection *selection, Draft *draft) {
    show(selection, NULL);
    selection->is_pasting = false;
    draft_replace(draft, combined(selection, &draft->lineage, &selection->losses), (Cell){0, 0});
    selection->revision = draft->revision;
}

void selection_flip(Selection *selection, Draft *draft, Flip flip) {
    clip_flip(&selection->clip, flip);
    if (selection->preview != NULL)
        selection_hover(selection, selection->corner);
    else
        selection_put_down(selection, draft);
}

void selection_remove(Selection *selection, Draft *draft) {
    lineage_assign(&draft->lineage, &selection->under_lineage);
    draft_replace(draft, level_clone(selection->under), (Cell){0, 0});
    selection_clear(selection);
}
