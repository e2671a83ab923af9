// Object layers: an object that has changed keeps its element, of which only what differs is touched.
#include "shared/import/tiled/writer.h"

#include <string.h>

#include "shared/base/memory.h"

// An <object> that is being changed, or a copy of one.
typedef struct {
    Writer *writer;
    const TiledLayer *layer;
    const json_t *node; // NULL for a new one
    Patch *patch;
    Span span;
} Element;

static void move_by(const Element *element, Cell way) {
    double size = element->writer->reader->tile_size;
    if (way.x != 0)
        patch_number(element->patch, element->span, "x", node_number(element->node, "x") + way.x * size);
    if (way.y != 0)
        patch_number(element->patch, element->span, "y", node_number(element->node, "y") + way.y * size);
}

// At a point that is so many tiles from the cell's corner.
static void put_at(const Element *element, Cell cell, double right, double down) {
    double size = element->writer->reader->tile_size;
    cell = cell_plus(cell, element->writer->origin);
    patch_number(element->patch, element->span, "x", (cell.x + right) * size - element->layer->x);
    patch_number(element->patch, element->span, "y", (cell.y + down) * size - element->layer->y);
}

static void put_box(const Element *element, Cell corner, Cell size, double anchor_x, double anchor_y) {
    put_at(element, corner, anchor_x * size.x, anchor_y * size.y);
    patch_number(element->patch, element->span, "width", size.x * element->writer->reader->tile_size);
    patch_number(element->patch, element->span, "height", size.y * element->writer->reader->tile_size);
}

// Those that differ from the old object's, or without one all.
static void put_params(const Element *element, const LevelObject *old, const LevelObject *object) {
    const ParamClass *params = object_class(object->kind)->params;
    Property list[OBJECT_MAX_PARAMS];
    int32_t count = 0;
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS && params[i].name != NULL; i++) {
        if (old != NULL && old->params[i] == object->params[i]) continue;
        Property *property = &list[count++];
        *property = (Property){.name = params[i].name, .type = params[i].words != NULL ? NULL : "int"};
        if (params[i].words != NULL)
            TEXT_COPY(property->value, params[i].words[object->params[i] - params[i].min]);
        else
            snprintf(property->value, sizeof property->value, "%d", object->params[i]);
    }
    patch_properties(element->patch, element->span, element->node, list, count);
}

// A line through the middles of cells, whatever shape it had.
static void put_path(const Element *element, const LevelObject *object) {
    static const char *const ATTRIBUTES[] = {"gid", "width", "height", "rotation"}, *const SHAPES[] = {
                                                                                        "ellipse", "point"};
    double size = element->writer->reader->tile_size;
    for (int32_t i = 0; i < COUNT_OF(ATTRIBUTES); i++)
        patch_attribute(element->patch, element->span, ATTRIBUTES[i], NULL);
    for (int32_t i = 0; i < COUNT_OF(SHAPES); i++)
        patch_remove(element->patch, node_span(json_object_get(element->node, SHAPES[i]), "@"));
    put_at(element, object->cell, 0.5, 0.5);
    Span line = node_span(json_object_get(element->node, "polyline"), "@");
    Printed points;
    fputs(line.end != 0 ? "0,0" : "<polyline points=\"0,0", printed_open(&points));
    for (int32_t i = 0; i < object->path_count; i++)
        fprintf(points.out, " %.12g,%.12g", object->path[i].x * size, object->path[i].y * size);
    if (line.end != 0) {
        patch_attribute(element->patch, line, "points", printed_close(&points));
    } else {
        fputs("\"/>", points.out);
        patch_append(element->patch, element->span, printed_close(&points));
    }
    free(points.text);
}

static void change_object(const Element *element, const LevelObject *old, const LevelObject *object) {
    const Writer *writer = element->writer;
    if (old->path_count == object->path_count && memcmp(old->path, object->path, sizeof old->path) == 0) {
        move_by(element, cell_minus(cell_plus(object->cell, writer->origin),
                                    cell_plus(old->cell, writer->reader->origin)));
        put_params(element, old, object);
        return;
    }
    // A box may have had its class from its tile, and its parameters from that and from its width.
    if (json_object_get(element->node, "gid") != NULL && node_class(element->node)[0] == '\0')
        patch_attribute(element->patch, element->span, "type", object_class(object->kind)->name);
    put_params(element, old->path_count > 0 ? old : NULL, object);
    put_path(element, object);
}

// ---- A rectangle that fills many cells, each of which may have gone its own way

typedef struct {
    bool remains;
    LevelObject now; // whose cell is the way that it has gone
} Fate;

static Fate fate_of(Writer *writer, const Shape *shape, Cell within) {
    const Level *level = writer->level;
    Cell in_map = cell_plus(shape->first, within), cell = writer_cell(writer, in_map);
    if (shape->meaning.sheet == SHEET_OBJECTS) {
        int32_t heir =
            writer->heirs[shape->first_object + within.y * (shape->last.x - shape->first.x + 1) + within.x];
        if (heir < 0) return (Fate){0};
        Fate fate = {true, level->objects[heir]};
        fate.now.cell = cell_minus(fate.now.cell, cell);
        writer->written[heir] = true;
        return fate;
    }
    if (!level_contains(level, cell)) return (Fate){0};
    Cell was = cell_minus(in_map, writer->reader->origin);
    SheetKind sheet = shape->meaning.sheet;
    int32_t at = cell.y * level->width + cell.x, row = sheet_cells(level, sheet)[at];
    bool remains = row == shape->meaning.row ||
                   row == sheet_cells(writer->old, sheet)[was.y * writer->old->width + was.x];
    writer->covered[sheet][at] |= remains;
    return (Fate){.remains = remains};
}

typedef struct {
    Writer *writer;
    const Shape *shape;
    Cell size;
    bool *taken; // for each cell: by a piece
} Cutting;

static bool shares_fate(const Cutting *cutting, Cell within, const Fate *fate) {
    if (within.x == cutting->size.x || within.y == cutting->size.y ||
        cutting->taken[within.y * cutting->size.x + within.x])
        return false;
    Fate other = fate_of(cutting->writer, cutting->shape, within);
    return other.remains && memcmp(&other.now, &fate->now, sizeof other.now) == 0;
}

// The size of a rectangle of cells with one fate: as wide as can be, and then as high.
static Cell cut_piece(const Cutting *cutting, Cell corner, const Fate *fate) {
    Cell size = {1, 0};
    while (shares_fate(cutting, (Cell){corner.x + size.x, corner.y}, fate)) size.x++;
    for (;; size.y++) {
        for (int32_t x = 0; x < size.x; x++)
            if (!shares_fate(cutting, (Cell){corner.x + x, corner.y + size.y}, fate)) return size;
        memset(&cutting->taken[(corner.y + size.y) * cutting->size.x + corner.x], true, (size_t)size.x);
    }
}

static void put_piece(const Element *element, const Cutting *cutting, Cell corner, Cell size,
                      const Fate *fate) {
    const Shape *shape = cutting->shape;
    const Writer *writer = element->writer;
    if (size.x == cutting->size.x && size.y == cutting->size.y) {
        move_by(element, cell_plus(writer->move, fate->now.cell));
    } else {
        Cell cell = cell_plus(writer_cell(writer, cell_plus(shape->first, corner)), fate->now.cell);
        put_box(element, cell, size, shape->anchor_x, shape->anchor_y);
        if (shape->is_turned) patch_number(element->patch, element->span, "rotation", 0);
    }
    if (shape->meaning.sheet == SHEET_OBJECTS) put_params(element, &shape->object, &fate->now);
}

// The first piece is the element itself, and the others are copies of it.
static void change_rectangle(const Element *element, const Shape *shape) {
    Writer *writer = element->writer;
    Cell size = cell_plus(cell_minus(shape->last, shape->first), (Cell){1, 1});
    Cutting cutting = {writer, shape, size, memory_alloc((size_t)size.x * (size_t)size.y, sizeof(bool))};
    int32_t pieces = 0;
    for (int32_t i = 0; i < size.x * size.y; i++) {
        Cell corner = {i % size.x, i / size.x};
        if (cutting.taken[i]) continue;
        Fate fate = fate_of(writer, shape, corner);
        if (!fate.remains) continue;
        Patch patch = {.text = element->patch->text};
        Element piece = *element;
        if (pieces++ > 0) piece.patch = &patch;
        put_piece(&piece, &cutting, corner, cut_piece(&cutting, corner, &fate), &fate);
        if (pieces == 1) continue;
        patch_number(&patch, piece.span, "id", writer->next_object_id++);
        char *copy = patch_finish(&patch, piece.span.start, piece.span.end);
        patch_after(element->patch, element->span, copy);
        free(copy);
    }
    if (pieces == 0) patch_remove(element->patch, element->span);
    free(cutting.taken);
}

static void change_shape(const Element *element, const Shape *shape) {
    Writer *writer = element->writer;
    if (shape->meaning.sheet != SHEET_OBJECTS || object_class(shape->meaning.row)->role == ROLE_BARRIER) {
        change_rectangle(element, shape);
        return;
    }
    int32_t heir = writer->heirs[shape->first_object];
    if (heir < 0) {
        patch_remove(element->patch, element->span);
        return;
    }
    change_object(element, &writer->old->objects[shape->first_object], &writer->level->objects[heir]);
    writer->written[heir] = true;
}

void rewrite_objects(Writer *writer) {
    const Reader *reader = writer->reader;
    int32_t shape = 0; // they are in the order of their elements
    for (int32_t i = 0; i < reader->object_layer_count; i++) {
        size_t k;
        const json_t *node;
        json_array_foreach(json_object_get(reader->object_layers[i].node, "objects"), k, node) {
            Element element = {writer, &reader->object_layers[i], node, &writer->patch, node_span(node, "@")};
            if (shape < reader->shape_count && reader->shapes[shape].node == node)
                change_shape(&element, &reader->shapes[shape++]);
            else
                move_by(&element, writer->move);
        }
    }
}

// ---- New objects

// The layer that is named for objects, or else has the most of them; NULL if none has any.
static const TiledLayer *layer_for_objects(const Reader *reader) {
    const TiledLayer *best = NULL;
    int32_t most = 0;
    for (const TiledLayer *layer = reader->object_layers;
         layer < reader->object_layers + reader->object_layer_count; layer++) {
        if (layer->meaning.sheet == MEANS_ART) continue;
        if (strcmp(node_text(layer->node, "name"), SHEETS[SHEET_OBJECTS].name) == 0) return layer;
        Span span = node_span(layer->node, "@");
        int32_t count = 0;
        for (int32_t i = 0; i < reader->shape_count; i++) {
            size_t at = node_span(reader->shapes[i].node, "@").start;
            count += reader->shapes[i].meaning.sheet == SHEET_OBJECTS && at > span.start && at < span.end;
        }
        if (count > most) best = layer;
        most = int_max(most, count);
    }
    return best;
}

// As a tile if the map has one for it, so that Tiled shows a picture. The caller frees the text.
static char *new_object(Writer *writer, const TiledLayer *layer, const LevelObject *object) {
    static const char BLANK[] = "  <object/>";
    enum { START = 2, END = sizeof BLANK - 1 };
    Patch patch = {.text = BLANK};
    Element element = {writer, layer, NULL, &patch, {START, END, END, END}};
    patch_number(&patch, element.span, "id", writer->next_object_id++);
    patch_attribute(&patch, element.span, "type", object_class(object->kind)->name);
    put_params(&element, NULL, object);
    uint32_t gid = writer_find_gid(writer, (Meaning){SHEET_OBJECTS, object->kind});
    if (object->path_count > 0) {
        put_path(&element, object);
    } else if (gid != 0) {
        const Tileset *tileset = gids_find(&writer->reader->gids, gid)->tileset;
        patch_number(&patch, element.span, "gid", gid);
        put_box(&element, object->cell, (Cell){1, 1}, tileset->anchor_x, tileset->anchor_y);
    } else {
        put_box(&element, object->cell, (Cell){1, 1}, 0, 0);
    }
    return patch_finish(&patch, START, END);
}

void rewrite_new_objects(Writer *writer) {
    const TiledLayer *layer = layer_for_objects(writer->reader), fresh = {0};
    Printed group;
    fprintf(printed_open(&group), "<objectgroup id=\"%d\" name=\"%s\">", writer->next_layer_id,
            SHEETS[SHEET_OBJECTS].name);
    bool needs_group = false;
    for (int32_t i = 0; i < writer->level->object_count; i++) {
        if (writer->written[i]) continue;
        char *text = new_object(writer, layer != NULL ? layer : &fresh, &writer->level->objects[i]);
        if (layer != NULL)
            patch_append(&writer->patch, node_span(layer->node, "@"), text);
        else
            fprintf(group.out, "\n  %s", text);
        needs_group = layer == NULL;
        free(text);
    }
    fputs("\n </objectgroup>", group.out);
    printed_close(&group);
    if (needs_group) patch_append(&writer->patch, node_span(writer->reader->map, "@"), group.text);
    writer->next_layer_id += needs_group;
    free(group.text);
}
