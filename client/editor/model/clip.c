#include "client/editor/model/clip.h"

#include <string.h>

#include "client/editor/model/edit.h"
#include "shared/base/memory.h"
#include "shared/level/check.h"

static Clip empty_clip(const Level *level, const Lineage *lineage, Cell size) {
    Error error;
    return (Clip){.level = level_create(level->mode, size.x, size.y, &error),
                  .file = lineage->file,
                  .numbers = memory_alloc((size_t)level->object_count, sizeof(int32_t))};
}

static void add_object(Clip *clip, LevelObject object, Cell corner, int32_t number) {
    clip->numbers[clip->level->object_count] = number;
    object.cell = cell_minus(object.cell, corner);
    level_add(clip->level, object);
}

Clip clip_cut(Level *level, Lineage *lineage, Cell corner, Cell size) {
    Clip clip = empty_clip(level, lineage, size);
    clip.has_cells = true;
    for (SheetKind sheet = 0; sheet < SHEET_OBJECTS; sheet++)
        for (int32_t y = 0; y < size.y; y++) {
            uint8_t *row = &sheet_cells(level, sheet)[(corner.y + y) * level->width + corner.x];
            memcpy(&sheet_cells(clip.level, sheet)[(size_t)y * (size_t)size.x], row, (size_t)size.x);
            memset(row, 0, (size_t)size.x);
        }
    for (int32_t i = level->object_count - 1; i >= 0; i--) {
        if (!level_contains(clip.level, cell_minus(level->objects[i].cell, corner))) continue;
        int32_t number = lineage_find(lineage, &level->objects[i]);
        add_object(&clip, level->objects[i], corner, number);
        lineage_follow(lineage, number, NULL);
        edit_remove(level, i);
    }
    return clip;
}

// Platforms and areas reach right and down from their cell, by the parameters of these names.
static int32_t extent_of(const LevelObject *object, Flip flip) {
    const ParamClass *params = object_class(object->kind)->params;
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS && params[i].name != NULL; i++)
        if (strcmp(params[i].name, flip == FLIP_ACROSS ? "width" : "height") == 0) return object->params[i];
    return 1;
}

Clip clip_of_object(const Level *level, const Lineage *lineage, const LevelObject *object) {
    Clip clip =
        empty_clip(level, lineage, (Cell){extent_of(object, FLIP_ACROSS), extent_of(object, FLIP_DOWN)});
    add_object(&clip, *object, object->cell, lineage_find(lineage, object));
    return clip;
}

Clip clip_copy(const Clip *clip) {
    Clip copy = *clip;
    copy.level = level_clone(clip->level);
    copy.numbers = memory_copy(clip->numbers, (size_t)clip->level->object_count * sizeof *clip->numbers);
    return copy;
}

void clip_free(Clip *clip) {
    level_free(clip->level);
    free(clip->numbers);
    *clip = (Clip){0};
}

// A slope keeps the line of its surface, in the mirror. None hangs from a ceiling, so upside down it is still
// a floor.
static uint8_t flipped_terrain(Terrain terrain, Flip flip) {
    if (flip == FLIP_ACROSS && terrain == TERRAIN_BELT_LEFT) return TERRAIN_BELT_RIGHT;
    if (flip == FLIP_ACROSS && terrain == TERRAIN_BELT_RIGHT) return TERRAIN_BELT_LEFT;
    const TerrainClass *class = &TERRAINS[terrain];
    int32_t left_px = flip == FLIP_ACROSS ? class->right_px : TILE_PX - class->left_px;
    for (Terrain other = 0; other < TERRAIN_COUNT && terrain_rise_px(terrain) != 0; other++)
        if (TERRAINS[other].left_px == left_px && terrain_rise_px(other) == -terrain_rise_px(terrain))
            return (uint8_t)other;
    return (uint8_t)terrain;
}

static int32_t *along(Cell *cell, Flip flip) {
    return flip == FLIP_ACROSS ? &cell->x : &cell->y;
}

void object_flip(LevelObject *object, Flip flip) {
    for (int32_t i = 0; i < object->path_count; i++) *along(&object->path[i], flip) *= -1;
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS && flip == FLIP_ACROSS; i++)
        if (object_class(object->kind)->params[i].words == FACING_WORDS)
            object->params[i] = !object->params[i];
}

void clip_flip(Clip *clip, Flip flip) {
    Level *level = clip->level, *before = level_clone(level);
    Cell size = {level->width, level->height};
    for (int32_t i = 0; i < size.x * size.y; i++) {
        Cell from = {i % size.x, i / size.x};
        *along(&from, flip) = *along(&size, flip) - 1 - *along(&from, flip);
        for (SheetKind sheet = 0; sheet < SHEET_OBJECTS; sheet++)
            sheet_cells(level, sheet)[i] = sheet_cells(before, sheet)[from.y * size.x + from.x];
        level->terrain[i] = flipped_terrain((Terrain)level->terrain[i], flip);
    }
    for (LevelObject *object = level->objects; object < level->objects + level->object_count; object++) {
        *along(&object->cell, flip) =
            *along(&size, flip) - extent_of(object, flip) - *along(&object->cell, flip);
        object_flip(object, flip);
    }
    level_free(before);
}

static Cell nearest_inside(const Level *level, Cell cell) {
    return (Cell){int_clamp(cell.x, 0, level->width - 1), int_clamp(cell.y, 0, level->height - 1)};
}

bool object_keep_inside(LevelObject *object, const Level *level) {
    LevelObject before = *object;
    object->cell = nearest_inside(level, before.cell);
    for (int32_t i = 0; i < object->path_count; i++)
        object->path[i] =
            cell_minus(nearest_inside(level, cell_plus(before.cell, before.path[i])), object->cell);
    return memcmp(&before, object, sizeof before) != 0;
}

static bool suits(const Clip *clip, const Level *level, Meaning meaning) {
    return clip->level->mode == level->mode || (meaning_row(meaning).modes & IN_MODE(level->mode)) != 0;
}

// Gives how many were left out.
static int32_t put_cell(const Clip *clip, Level *level, int32_t from, Cell cell) {
    uint8_t rows[SHEET_OBJECTS];
    int32_t left_out = 0;
    for (SheetKind sheet = 0; sheet < SHEET_OBJECTS; sheet++) {
        rows[sheet] = sheet_cells(clip->level, sheet)[from];
        if (rows[sheet] == 0 ||
            (level_contains(level, cell) && suits(clip, level, (Meaning){sheet, rows[sheet]})))
            continue;
        rows[sheet] = 0;
        left_out++;
    }
    if (!level_contains(level, cell)) return left_out;
    int32_t at = cell.y * level->width + cell.x;
    bool covers = MODES[level->mode]->view != VIEW_SIDE;
    if (covers || rows[SHEET_PROPS] != 0) level->look.props[at] = rows[SHEET_PROPS];
    if (covers || rows[SHEET_TERRAIN] != 0 || rows[SHEET_MATERIALS] != 0) {
        level->terrain[at] = rows[SHEET_TERRAIN];
        level->look.materials[at] = rows[SHEET_MATERIALS];
    }
    return left_out;
}

// The level's own fixtures give way to the clip's.
static void clear_fixtures(const Clip *clip, Level *level, Lineage *lineage, Cell corner) {
    const Level *piece = clip->level;
    bool *wanted = memory_alloc((size_t)piece->width * (size_t)piece->height, sizeof *wanted);
    for (const LevelObject *object = piece->objects; object < piece->objects + piece->object_count; object++)
        if (object->kind != OBJECT_NONE && edit_is_fixture(object->kind))
            wanted[object->cell.y * piece->width + object->cell.x] = true;
    for (int32_t i = level->object_count - 1; i >= 0; i--) {
        Cell cell = cell_minus(level->objects[i].cell, corner);
        if (!edit_is_fixture(level->objects[i].kind) || !level_contains(piece, cell) ||
            !wanted[cell.y * piece->width + cell.x])
            continue;
        lineage_follow(lineage, lineage_find(lineage, &level->objects[i]), NULL);
        edit_remove(level, i);
    }
    free(wanted);
}

static bool may_paste(const Clip *clip, const Level *level, const LevelObject *object, Cell corner) {
    return suits(clip, level, (Meaning){SHEET_OBJECTS, object->kind}) &&
           level_contains(level, cell_plus(object->cell, corner)) &&
           !(level_has_only_one(level->mode, object->kind) && level_count(level, object->kind) > 0);
}

Losses clip_put(const Clip *clip, Level *level, Lineage *lineage, Cell corner, bool is_pasted) {
    Losses losses = {0};
    Clip kept = clip_copy(clip);
    Level *piece = kept.level;
    for (int32_t i = 0; i < piece->width * piece->height && clip->has_cells; i++)
        losses.left_out +=
            put_cell(clip, level, i, cell_plus(corner, (Cell){i % piece->width, i / piece->width}));
    for (int32_t i = 0; i < piece->object_count && is_pasted; i++)
        if (!may_paste(clip, level, &piece->objects[i], corner)) piece->objects[i].kind = OBJECT_NONE;
    clear_fixtures(&kept, level, lineage, corner);
    int32_t counts[ROLE_COUNT] = {0};
    for (int32_t i = 0; i < level->object_count; i++) counts[object_class(level->objects[i].kind)->role]++;
    for (int32_t i = 0; i < piece->object_count; i++) {
        LevelObject object = piece->objects[i];
        const ObjectClass *class = object_class(object.kind);
        if (class == NULL || counts[class->role]++ >= level_role_limit(class->role)) {
            losses.left_out++;
            continue;
        }
        object.cell = cell_plus(object.cell, corner);
        losses.bent += object_keep_inside(&object, level);
        level_add(level, object);
        // A copy is a new object, as long as the one that it was made from is there.
        int32_t number = clip->file == lineage->file ? clip->numbers[i] : -1;
        if (number >= 0 && lineage->heirs[number].kind == OBJECT_NONE)
            lineage_follow(lineage, number, &object);
    }
    clip_free(&kept);
    return losses;
}
