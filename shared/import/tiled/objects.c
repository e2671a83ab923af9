// Object layers: what each object inherits from its template and tile, and the cells that it stands for.
#include "shared/import/tiled/reader.h"

#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/import/words.h"

enum { MAX_POINTS = OBJECT_MAX_PATH + 1 };

typedef struct {
    double x, y;
} Point;

typedef struct {
    Reader *reader;
    const TiledLayer *layer;
    FilePlace place;
    const json_t *own, *template; // the template's object may be NULL
    bool has_tile;
    const Tileset *tileset;
    const Tile *tile;
} Source;

static const json_t *holder_of(const Source *source, const char *key) {
    return json_object_get(source->own, key) != NULL ? source->own : source->template;
}

static const json_t *value_of(const Source *source, const char *key) {
    return json_object_get(holder_of(source, key), key);
}

static double number_of(const Source *source, const char *key, double usual) {
    return reader_number(source->reader, &source->place, holder_of(source, key), key, usual);
}

static bool find_parents(Source *source) {
    const Gids *gids = &source->reader->gids;
    if (node_text(source->own, "template")[0] != '\0') {
        const Linked *file =
            template_read(source->reader, &source->place, node_text(source->own, "template"));
        if (file == NULL) return false;
        source->template = json_object_get(file->root, "object");
        if (source->template == NULL)
            source->template = json_array_get(json_object_get(file->root, "objects"), 0);
        if (json_object_get(source->own, "gid") == NULL) gids = &file->gids;
    }
    double number;
    if (!value_to_number(value_of(source, "gid"), &number) || number < 1 || number > UINT32_MAX) return true;
    uint32_t gid = (uint32_t)number & GID_MASK;
    const TilesetUse *use = gids_find(gids, gid);
    source->has_tile = true;
    source->tileset = use != NULL ? use->tileset : NULL;
    source->tile = tileset_tile(use, gid);
    return true;
}

// Inherited properties count towards the limits as if each object had them itself.
static bool pay_for_inheritance(const Source *source) {
    enum { NODES_A_PROPERTY = 5 };
    const json_t *tile = source->tile != NULL ? source->tile->class.node : NULL;
    size_t count = json_array_size(json_object_get(source->template, "properties")) +
                   json_array_size(json_object_get(tile, "properties"));
    source->reader->allowance.nodes -= NODES_A_PROPERTY * (int32_t)count;
    Error error;
    return document_within_limits(&source->reader->allowance, 0, &error) ||
           reader_give_up(source->reader, NULL, "%s", error.text);
}

static Class find_class(const Source *source) {
    Class class = class_of(source->own);
    if (class.meaning.sheet == MEANS_NOTHING) class = class_of(source->template);
    if (class.meaning.sheet == MEANS_NOTHING && source->tile != NULL) class = source->tile->class;
    if (class.meaning.sheet != MEANS_NOTHING) return class;
    Meaning named = meaning_of(node_text(holder_of(source, "name"), "name"));
    if (value_of(source, "text") != NULL)
        class.meaning.sheet = MEANS_ART;
    else if (named.sheet <= MEANS_ART)
        class.meaning = named;
    else if (source->layer->meaning.sheet < SHEET_COUNT)
        class.meaning = source->layer->meaning;
    return class;
}

// From pixels about the object's own position to tiles of the map.
static Point to_map(const Source *source, Point local) {
    double angle = number_of(source, "rotation", 0) * M_PI / 180, size = source->reader->tile_size;
    double x = number_of(source, "x", 0) + source->layer->x + local.x * cos(angle) - local.y * sin(angle);
    double y = number_of(source, "y", 0) + source->layer->y + local.x * sin(angle) + local.y * cos(angle);
    return (Point){x / size, y / size};
}

// Tiled's XML rounds a position to six figures, and its JSON does not. Both must fall in the same cell.
static Cell cell_at(double x, double y) {
    static const double SLACK = 1e-3, FAR = 4.0 * TILED_MAX_REACH;
    return (Cell){(int32_t)floor(fmax(-FAR, fmin(x + SLACK, FAR))),
                  (int32_t)floor(fmax(-FAR, fmin(y + SLACK, FAR)))};
}

// The count, which is MAX_POINTS + 1 where there are too many.
static int32_t read_points(const Source *source, const json_t *line, Point *points) {
    const char *text = node_text(line, "points");
    if (strnlen(text, DOCUMENT_MAX_NAME) == DOCUMENT_MAX_NAME) return MAX_POINTS + 1;
    int32_t count = 0;
    for (; count <= MAX_POINTS && (size_t)count < json_array_size(line); count++) {
        const json_t *point = json_array_get(line, (size_t)count);
        points[count] = (Point){reader_number(source->reader, &source->place, point, "x", 0),
                                reader_number(source->reader, &source->place, point, "y", 0)};
    }
    for (char *end; count <= MAX_POINTS && *text != '\0'; text = end + strspn(end, " ")) {
        points[count].x = strtod(text, &end);
        if (*end != ',') return 0;
        points[count++].y = strtod(end + 1, &end);
    }
    return count;
}

static bool trace_path(const Source *source, Shape *shape) {
    const char *name = meaning_row(shape->meaning).name;
    if (shape->meaning.sheet != SHEET_OBJECTS || !object_class(shape->meaning.row)->has_path)
        return reader_problem(source->reader, &source->place,
                              "a %s cannot be a line or a polygon; draw it as a rectangle, a point or a tile",
                              name);
    if (value_of(source, "polygon") != NULL)
        return reader_problem(source->reader, &source->place,
                              "a %s goes to and fro, so its path cannot be closed; draw it as a polyline",
                              name);
    Point points[MAX_POINTS + 1];
    int32_t count = read_points(source, value_of(source, "polyline"), points);
    if (count < 1 || count > MAX_POINTS)
        return reader_problem(source->reader, &source->place, "the path of a %s must have 1 to %d points",
                              name, MAX_POINTS);
    for (int32_t i = 0; i < count; i++) {
        Point point = to_map(source, points[i]);
        Cell cell = cell_at(point.x, point.y);
        reader_reach(source->reader, cell);
        if (i == 0)
            shape->first = shape->last = cell;
        else
            shape->object.path[shape->object.path_count++] =
                (Cell){cell.x - shape->first.x, cell.y - shape->first.y};
    }
    return true;
}

// Terrain and barriers fill the cells whose centres they cover. A platform starts at its left end. Anything
// else stands in the cell at the middle of its foot.
static bool trace_box(const Source *source, Shape *shape) {
    double usual = source->has_tile ? source->reader->tile_size : 0;
    double width = number_of(source, "width", usual), height = number_of(source, "height", usual);
    Point anchor = {0, source->has_tile ? 1 : 0};
    if (source->tileset != NULL) anchor = (Point){source->tileset->anchor_x, source->tileset->anchor_y};
    Point a = to_map(source, (Point){-anchor.x * width, -anchor.y * height});
    Point b = to_map(source, (Point){(1 - anchor.x) * width, (1 - anchor.y) * height});
    double left = fmin(a.x, b.x), right = fmax(a.x, b.x), top = fmin(a.y, b.y), bottom = fmax(a.y, b.y);
    Cell foot = cell_at((left + right) / 2, bottom - fmin(bottom - top, 1) / 2);
    Cell first = cell_at(left + 0.5, top + 0.5), last = cell_at(right - 0.5, bottom - 0.5);
    if (last.x < first.x) first.x = last.x = foot.x;
    if (last.y < first.y) first.y = last.y = foot.y;

    Role role = shape->meaning.sheet == SHEET_OBJECTS ? object_class(shape->meaning.row)->role : ROLE_BARRIER;
    if (role == ROLE_PLATFORM && last.x > first.x)
        shape->object.params[PLATFORM_WIDTH] =
            int_min(last.x - first.x + 1, object_class(shape->meaning.row)->params[PLATFORM_WIDTH].max);
    bool fills = role == ROLE_BARRIER && shape->meaning.sheet != SHEET_PROPS;
    shape->first = fills || role == ROLE_PLATFORM ? first : foot;
    shape->last = fills ? last : shape->first;
    shape->anchor_x = anchor.x;
    shape->anchor_y = anchor.y;
    shape->is_turned = number_of(source, "rotation", 0) != 0;
    bool is_slanted = fmod(number_of(source, "rotation", 0), 90) != 0;
    bool is_round = json_is_object(value_of(source, "ellipse")) || json_is_true(value_of(source, "ellipse"));
    if (fills && (is_slanted || is_round))
        return reader_problem(source->reader, &source->place,
                              "a %s fills whole cells; draw it as an upright rectangle",
                              meaning_row(shape->meaning).name);
    return true;
}

static void gather_object(Reader *reader, const TiledLayer *layer, const json_t *node) {
    Source source = {
        .reader = reader, .layer = layer, .place = reader_place(reader, layer, node), .own = node};
    if (!find_parents(&source) || !pay_for_inheritance(&source)) return;
    Class class = find_class(&source);
    if (layer->meaning.sheet == MEANS_ART && !meaning_is_scenery(class.meaning)) return;
    if (class.meaning.sheet == MEANS_UNKNOWN) reader_unknown_class(reader, &source.place, class.class_name);
    if (class.meaning.sheet == MEANS_NOTHING)
        reader_note(reader, &source.place, "an object without a class is left out; give it one");
    if (class.meaning.sheet >= SHEET_COUNT) return;

    Shape shape = {.meaning = class.meaning, .place = source.place, .node = node};
    if (class.meaning.sheet == SHEET_OBJECTS) {
        shape.object = level_object((ObjectKind) class.meaning.row, NO_CELL);
        if (source.tile != NULL && memcmp(&source.tile->class.meaning, &class.meaning, sizeof(Meaning)) == 0)
            properties_to_params(reader, &source.place, source.tile->class.node, &shape.object);
    }
    bool is_line = value_of(&source, "polyline") != NULL || value_of(&source, "polygon") != NULL;
    if (!(is_line ? trace_path(&source, &shape) : trace_box(&source, &shape))) return;
    if (class.meaning.sheet == SHEET_OBJECTS) {
        properties_to_params(reader, &source.place, source.template, &shape.object);
        properties_to_params(reader, &source.place, node, &shape.object);
    }
    reader_reach(reader, shape.first);
    reader_reach(reader, shape.last);
    reader->shapes = memory_grow(reader->shapes, reader->shape_count, sizeof shape);
    reader->shapes[reader->shape_count++] = shape;
}

void objects_gather(Reader *reader, const TiledLayer *layer) {
    const json_t *objects = json_object_get(layer->node, "objects");
    reader->report->layers[layer->index].objects = (int32_t)json_array_size(objects);

    FilePlace place = reader_place(reader, layer, NULL);
    reader->objects_left -= (int32_t)json_array_size(objects);
    if (reader->objects_left < 0)
        reader_give_up(reader, &place,
                       "the level has over %d objects; the limits are %d pickups and %d enemies",
                       REPORT_MAX_OBJECTS, LEVEL_MAX_PICKUPS, LEVEL_MAX_ENEMIES);
    for (size_t i = 0; i < json_array_size(objects) && !reader->gave_up; i++)
        gather_object(reader, layer, json_array_get(objects, i));
}

void objects_put(Reader *reader, Shape *shape) {
    const Level *level = reader->report->level;
    shape->first_object = level->object_count;
    Cell first = {shape->first.x - reader->origin.x, shape->first.y - reader->origin.y};
    Cell last = {shape->last.x - reader->origin.x, shape->last.y - reader->origin.y};
    if (!level_contains(level, first) || !level_contains(level, last)) {
        reader_problem(reader, &shape->place, "the %s at %d, %d reaches outside the map; move it inside",
                       meaning_row(shape->meaning).name, first.x, first.y);
        return;
    }
    if (!reader_spend_tiles(reader, &shape->place, (last.x - first.x + 1) * (last.y - first.y + 1))) return;
    LevelObject object = shape->object;
    for (object.cell.y = first.y; object.cell.y <= last.y; object.cell.y++)
        for (object.cell.x = first.x; object.cell.x <= last.x && !reader->gave_up; object.cell.x++)
            if (shape->meaning.sheet == SHEET_OBJECTS)
                reader->gave_up = !report_add_object(reader->report, object, &shape->place);
            else
                reader_paint(reader, shape->meaning, object.cell);
}
