#include "client/editor/model/edit.h"

#include <string.h>

#include "shared/base/memory.h"

#include "shared/level/check.h"

enum { NEW_PATH_TILES = 4 };

Brush brush_of(Meaning meaning) {
    Brush brush = {.sheet = meaning.sheet, .row = meaning.row};
    if (meaning.sheet == SHEET_OBJECTS)
        memcpy(brush.params, level_object((ObjectKind)meaning.row, NO_CELL).params, sizeof brush.params);
    return brush;
}

static int32_t index_of(const Level *level, Cell cell) {
    return cell.y * level->width + cell.x;
}

static bool pick_from(const Level *level, Cell cell, SheetKind sheet, Brush *brush) {
    if (sheet != SHEET_OBJECTS) {
        uint8_t row = sheet_cells(level, sheet)[index_of(level, cell)];
        if (row != 0) *brush = brush_of((Meaning){sheet, row});
        return row != 0;
    }
    int32_t index = edit_object_at(level, cell);
    if (index < 0) return false;
    *brush = brush_of((Meaning){sheet, level->objects[index].kind});
    memcpy(brush->params, level->objects[index].params, sizeof brush->params);
    return true;
}

bool brush_pick(const Level *level, Cell cell, SheetKind first, Brush *brush) {
    const SheetKind order[] = {first, SHEET_OBJECTS, SHEET_PROPS, SHEET_TERRAIN, SHEET_MATERIALS};
    for (int32_t i = 0; i < COUNT_OF(order) && level_contains(level, cell); i++)
        if (pick_from(level, cell, order[i], brush)) return true;
    return false;
}

bool edit_is_fixture(ObjectKind kind) {
    return object_class(kind)->role <= ROLE_BARRIER && !object_class(kind)->unplaced;
}

static bool is_at(const LevelObject *object, Cell cell) {
    return object->cell.x == cell.x && object->cell.y == cell.y;
}

static bool covers(const LevelObject *object, Cell cell) {
    int32_t width = object->kind == OBJECT_PLATFORM ? object->params[PLATFORM_WIDTH] : 1;
    return cell.y == object->cell.y && cell.x >= object->cell.x && cell.x < object->cell.x + width;
}

static bool is_inside(const Level *level, const LevelObject *object) {
    for (int32_t i = 0; i < object->path_count; i++)
        if (!level_contains(level,
                            (Cell){object->cell.x + object->path[i].x, object->cell.y + object->path[i].y}))
            return false;
    return level_contains(level, object->cell);
}

static bool has_room_for(const Level *level, int32_t kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->object_count; i++)
        count += object_class(level->objects[i].kind)->role == object_class(kind)->role;
    return count < level_role_limit(object_class(kind)->role);
}

void edit_remove(Level *level, int32_t index) {
    level->objects[index] = level->objects[--level->object_count];
}

// It takes the place of a fixture or its twin in the cell, and of its twin anywhere if there may be only one.
static bool place(Level *level, const Brush *brush, Cell cell) {
    LevelObject object = {.kind = brush->row, .cell = cell};
    memcpy(object.params, brush->params, sizeof object.params);
    if (object_class(object.kind)->has_path && cell.x + 1 < level->width)
        object.path[object.path_count++] = (Cell){int_min(NEW_PATH_TILES, level->width - 1 - cell.x), 0};
    bool single = level_has_only_one(level->mode, (ObjectKind)object.kind);
    for (int32_t i = level->object_count - 1; i >= 0; i--) {
        const LevelObject *other = &level->objects[i];
        if (other->kind == object.kind
                ? single || is_at(other, cell)
                : is_at(other, cell) && edit_is_fixture(other->kind) && edit_is_fixture(object.kind))
            edit_remove(level, i);
    }
    if (!has_room_for(level, object.kind)) return false;
    level_add(level, object);
    return true;
}

bool brush_suits(const Level *level, const Brush *brush, Cell cell) {
    if (!brush->erases &&
        (meaning_row((Meaning){brush->sheet, brush->row}).modes & IN_MODE(level->mode)) == 0)
        return false;
    bool needs_air = brush->sheet == SHEET_OBJECTS && !brush->erases && !object_class(brush->row)->unplaced;
    return level_contains(level, cell) &&
           !(needs_air && TERRAINS[level->terrain[index_of(level, cell)]].solid);
}

static bool paint(Level *level, const Brush *brush, Cell cell) {
    if (!brush_suits(level, brush, cell)) return true;
    int32_t at = index_of(level, cell);
    if (brush->sheet == SHEET_OBJECTS && !brush->erases) return place(level, brush, cell);
    if (brush->sheet == SHEET_OBJECTS) {
        for (int32_t i = level->object_count - 1; i >= 0; i--)
            if (covers(&level->objects[i], cell)) edit_remove(level, i);
        return true;
    }
    uint8_t row = brush->erases ? 0 : (uint8_t)brush->row;
    // A wall's surface goes with it, or it would stay behind as a backdrop.
    if (brush->sheet == SHEET_TERRAIN && TERRAINS[level->terrain[at]].solid && !TERRAINS[row].solid)
        level->look.materials[at] = MATERIAL_NONE;
    sheet_cells(level, brush->sheet)[at] = row;
    return true;
}

bool edit_line(Level *level, const Brush *brush, Cell from, Cell to) {
    int32_t steps = int_max(1, int_max(int_abs(to.x - from.x), int_abs(to.y - from.y)));
    for (int32_t i = 0; i <= steps; i++) {
        Cell cell = {from.x + int_floor_div(2 * (to.x - from.x) * i + steps, 2 * steps),
                     from.y + int_floor_div(2 * (to.y - from.y) * i + steps, 2 * steps)};
        if (!paint(level, brush, cell)) return false;
    }
    return true;
}

// Paints the cells that `area` marks. Erasing goes by object, as there may be a million cells.
static bool paint_area(Level *level, const Brush *brush, const uint8_t *area) {
    if (brush->sheet == SHEET_OBJECTS && brush->erases) {
        for (int32_t i = level->object_count - 1; i >= 0; i--)
            if (area[index_of(level, level->objects[i].cell)]) edit_remove(level, i);
        return true;
    }
    for (int32_t i = 0; i < level->width * level->height; i++) {
        if (!area[i]) continue;
        if (!paint(level, brush, (Cell){i % level->width, i / level->width})) return false;
        if (brush->sheet == SHEET_OBJECTS && level_has_only_one(level->mode, (ObjectKind)brush->row)) break;
    }
    return true;
}

bool edit_rectangle(Level *level, const Brush *brush, Cell corner, Cell opposite) {
    uint8_t *area = memory_alloc((size_t)level->width * (size_t)level->height, 1);
    Cell first = {int_max(0, int_min(corner.x, opposite.x)), int_max(0, int_min(corner.y, opposite.y))};
    Cell last = {int_min(level->width - 1, int_max(corner.x, opposite.x)),
                 int_min(level->height - 1, int_max(corner.y, opposite.y))};
    for (Cell cell = first; cell.y <= last.y; cell.y++)
        for (cell.x = first.x; cell.x <= last.x; cell.x++) area[index_of(level, cell)] = 1;
    bool fitted = paint_area(level, brush, area);
    free(area);
    return fitted;
}

bool edit_fill(Level *level, const Brush *brush, Cell cell) {
    if (!level_contains(level, cell)) return true;
    size_t count = (size_t)level->width * (size_t)level->height;
    const uint8_t *rows = sheet_cells(level, brush->sheet == SHEET_OBJECTS ? SHEET_TERRAIN : brush->sheet);
    uint8_t *area = memory_alloc(count, 1);
    Cell *stack = memory_alloc(count, sizeof cell);
    int32_t seed = index_of(level, cell), depth = 0;
    area[seed] = 1;
    for (stack[depth++] = cell; depth > 0;) {
        Cell from = stack[--depth];
        const Cell sides[] = {
            {from.x + 1, from.y}, {from.x - 1, from.y}, {from.x, from.y + 1}, {from.x, from.y - 1}};
        for (int32_t i = 0; i < COUNT_OF(sides); i++) {
            int32_t at = index_of(level, sides[i]);
            if (!level_contains(level, sides[i]) || area[at] || level->terrain[at] != level->terrain[seed] ||
                rows[at] != rows[seed])
                continue;
            area[at] = 1;
            stack[depth++] = sides[i];
        }
    }
    bool fitted = paint_area(level, brush, area);
    free(stack);
    free(area);
    return fitted;
}

int32_t edit_object_at(const Level *level, Cell cell) {
    int32_t index = level->object_count - 1;
    while (index >= 0 && !covers(&level->objects[index], cell)) index--;
    return index;
}

int32_t edit_find(const Level *level, const LevelObject *object) {
    int32_t index = level->object_count - 1;
    while (index >= 0 && memcmp(&level->objects[index], object, sizeof *object) != 0) index--;
    return index;
}

bool edit_replace(Level *level, int32_t index, const LevelObject *object) {
    if (!is_inside(level, object)) return false;
    for (int32_t i = 0; i < level->object_count && edit_is_fixture(object->kind); i++)
        if (i != index && edit_is_fixture(level->objects[i].kind) && is_at(&level->objects[i], object->cell))
            return false;
    level->objects[index] = *object;
    return true;
}

Level *edit_resized(const Level *level, Cell size, Cell shift, Error *error) {
    Level *copy = level_create(level->mode, size.x, size.y, error);
    if (copy == NULL) return NULL;
    TEXT_COPY(copy->look.title, level->look.title);
    copy->look.theme = level->look.theme;
    memcpy(copy->look.medals, level->look.medals, sizeof copy->look.medals);
    int32_t left = int_max(0, shift.x), width = int_min(size.x, level->width + shift.x) - left;
    for (SheetKind sheet = 0; sheet < SHEET_OBJECTS && width > 0; sheet++)
        for (int32_t y = int_max(0, shift.y); y < int_min(size.y, level->height + shift.y); y++)
            memcpy(sheet_cells(copy, sheet) + index_of(copy, (Cell){left, y}),
                   sheet_cells(level, sheet) + index_of(level, cell_minus((Cell){left, y}, shift)),
                   (size_t)width);
    for (int32_t i = 0; i < level->object_count; i++) {
        LevelObject object = level->objects[i];
        object.cell = cell_plus(object.cell, shift);
        if ((modes_with(STOCK_OBJECT, object.kind) & IN_MODE(level->mode)) != 0 && is_inside(copy, &object) &&
            has_room_for(copy, object.kind))
            level_add(copy, object);
    }
    return copy;
}

Cell edit_usual_shift(const Level *level, Cell size) {
    return (Cell){0, MODES[level->mode]->view == VIEW_SIDE ? size.y - level->height : 0};
}
