#include "shared/import/tiled/map.h"

#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/import/tiled/reader.h"

// From its class, else its name, else its group. A name that means nothing is only a name.
static Meaning layer_meaning(const json_t *node, Meaning inherited) {
    json_t *untyped = json_copy((json_t *)node); // a layer's "type" is its kind, not its class
    json_object_del(untyped, "type");
    Meaning meaning = class_of(untyped).meaning;
    json_decref(untyped);
    if (meaning.sheet > MEANS_ART) meaning = meaning_of(node_text(node, "name"));
    return meaning.sheet > MEANS_ART ? inherited : meaning;
}

static void gather_layers(Reader *reader, const TiledLayer *group) {
    const json_t *nodes = json_object_get(group->node, "layers");
    for (size_t i = 0; i < json_array_size(nodes) && !reader->gave_up; i++) {
        const json_t *node = json_array_get(nodes, i);
        const char *type = node_text(node, "type");
        FilePlace place = reader_place(reader, NULL, node);
        TiledLayer layer = {node,
                            reader->report->layer_count,
                            layer_meaning(node, group->meaning),
                            group->x + reader_number(reader, &place, node, "offsetx", 0),
                            group->y + reader_number(reader, &place, node, "offsety", 0),
                            group->x,
                            group->y};
        if (reader->layers_left-- == 0) {
            reader_give_up(reader, &place, "the map is over the limit of %d layers; merge some",
                           TILED_MAX_LAYERS);
        } else if (strcmp(type, "group") == 0) {
            if (layer.meaning.sheet != MEANS_ART) layer.meaning = group->meaning; // "Walls" may hold anything
            gather_layers(reader, &layer);
        } else {
            report_add_layer(reader->report, node_text(node, "name"));
            if (strcmp(type, "tilelayer") == 0)
                tiles_gather(reader, &layer);
            else if (strcmp(type, "objectgroup") == 0)
                reader->object_layers[reader->object_layer_count++] = layer;
            else if (strcmp(type, "imagelayer") != 0)
                reader_problem(reader, &place,
                               "the layer \"%.40s\" has the type \"%.40s\"; make it tilelayer, objectgroup, "
                               "imagelayer or group",
                               node_text(node, "name"), type);
        }
    }
}

// An object is where Tiled shows it. But where tiles go back to the grid, so do groups, or a nudged group's
// objects would part from its ground.
static void gather_objects(Reader *reader) {
    for (int32_t i = 0; i < reader->object_layer_count && !reader->gave_up; i++) {
        TiledLayer *layer = &reader->object_layers[i];
        if (reader->nudged) {
            layer->x -= reader_nudge(reader, layer->group_x);
            layer->y -= reader_nudge(reader, layer->group_y);
        }
        objects_gather(reader, layer);
    }
}

static bool read_header(Reader *reader, const json_t *map) {
    if (strcmp(node_text(map, "type"), "map") != 0 && json_object_get(map, "orientation") == NULL)
        return reader_problem(reader, NULL, "the file is not a Tiled map; save the map itself from Tiled");
    const char *orientation = node_text(map, "orientation");
    if (strcmp(orientation, "orthogonal") != 0)
        reader_problem(reader, NULL,
                       "the map's orientation is \"%.20s\"; set it to orthogonal in Map Properties",
                       orientation);
    reader->infinite = value_is_true(json_object_get(map, "infinite"));
    reader->tile_size = reader_number(reader, NULL, map, "tilewidth", 0);
    double height = reader_number(reader, NULL, map, "tileheight", 0);
    if (reader->tile_size < 1 || reader->tile_size != height)
        reader_problem(reader, NULL,
                       "the map's tiles are %g by %g pixels; make them square in Map Properties",
                       reader->tile_size, height);
    return reader->tile_size >= 1;
}

// An infinite map is cropped to what it holds, unless that shows it to be a finite one set free: it lies
// within the stated size, or is just as wide and lacks only some sky.
static Cell crop(Reader *reader, Cell stated) {
    Cell least = reader->least, most = reader->most;
    if (least.x >= 0 && least.y >= 0 && most.x < stated.x && most.y < stated.y) return stated;
    Cell size = {most.x - least.x + 1, most.y - least.y + 1};
    if (size.x == stated.x) size.y = int_max(size.y, stated.y);
    reader->origin = (Cell){least.x, most.y - size.y + 1};
    return size;
}

static bool create_level(Reader *reader, Cell size) {
    Error error;
    reader->report->level = level_create(0, /* until its properties are read */ size.x, size.y, &error);
    return reader->report->level != NULL ||
           reader_give_up(reader, NULL, "%s; resize it to fit that limit", error.text);
}

static void read_map(Reader *reader, const json_t *map) {
    if (!read_header(reader, map)) return;
    Cell size = {(int32_t)reader_number(reader, NULL, map, "width", 0),
                 (int32_t)reader_number(reader, NULL, map, "height", 0)};
    if (!reader->infinite && !create_level(reader, size)) return;
    reader->gids = tilesets_read(reader, map, reader->path);
    gather_layers(reader, &(TiledLayer){.node = map, .meaning.sheet = MEANS_NOTHING});
    gather_objects(reader);
    if (reader->gave_up || (reader->infinite && !create_level(reader, crop(reader, size)))) return;
    for (int32_t i = 0; i < reader->block_count; i++) tiles_put(reader, &reader->blocks[i]);
    for (int32_t i = 0; i < reader->shape_count; i++) objects_put(reader, &reader->shapes[i]);
    properties_to_level(reader, map);
    extras_list(reader, map);
}

Reader *reader_run(const char *path, FileReader *read_file, const MapText *text, LevelReport *report) {
    Reader *reader = memory_alloc(1, sizeof *reader);
    *reader = (Reader){.path = path,
                       .read_file = read_file,
                       .report = report,
                       .allowance = {DOCUMENT_MAX_BYTES, DOCUMENT_MAX_NODES},
                       .tiles_left = TILED_MAX_TILES,
                       .objects_left = REPORT_MAX_OBJECTS,
                       .layers_left = TILED_MAX_LAYERS,
                       .least = {INT32_MAX, INT32_MAX},
                       .most = {INT32_MIN, INT32_MIN}};
    Error error;
    reader->map = text != NULL ? document_from_text(text, &reader->allowance, &error)
                               : document_read(path, read_file, &reader->allowance, &error);
    if (reader->map != NULL)
        read_map(reader, reader->map);
    else
        reader_problem(reader, NULL, "%s", error.text);
    if (reader->gave_up) { // the checks would only find fault with what was not read
        level_free(report->level);
        report->level = NULL;
    }
    return reader;
}

void reader_free(Reader *reader) {
    for (int32_t i = 0; i < reader->block_count; i++) free(reader->blocks[i].gids);
    free(reader->blocks);
    free(reader->shapes);
    tilesets_free(reader);
    json_decref(reader->map);
    free(reader);
}

void tiled_read(const char *path, FileReader *read_file, LevelReport *report) {
    reader_free(reader_run(path, read_file, NULL, report));
}
