// What a map has that level_save() would not write back. It errs towards listing too much, since
// a file for which the list is empty may be replaced whole.
#include "shared/import/tiled/reader.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "shared/import/save.h"
#include "shared/import/words.h"

// Whether `word` is in a list that has a space on each side of every word.
static bool is_listed(const char *list, const char *word) {
    char spaced[64];
    snprintf(spaced, sizeof spaced, " %s ", word);
    return strstr(list, spaced) != NULL;
}

static void list_keys(Remarks *extras, const json_t *node, const char *whose, const char *kept) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)node, key, value) {
        if (!is_listed(kept, key) && !is_listed(" line type id ", key))
            remarks_add(extras, NO_CELL, "%s \"%.40s\"", whose, key);
    }
}

static bool is_on_grid(const json_t *node, const char *key, int32_t offset) {
    double number;
    return value_to_number(json_object_get(node, key), &number) && fmod(number + offset, TILE_PX) == 0;
}

static void list_object(Remarks *extras, const json_t *object) {
    list_keys(extras, object, "an object's", " class gid x y width height properties polyline ");
    int32_t offset = json_object_get(object, "polyline") != NULL ? TILE_PX / 2 : 0;
    double gid = 0;
    value_to_number(json_object_get(object, "gid"), &gid);
    bool is_tile = gid > 0 && gid <= GID_MASK && strcmp(node_text(object, "width"), "16") == 0 &&
                   strcmp(node_text(object, "height"), "16") == 0;
    if (!is_on_grid(object, "x", offset) || !is_on_grid(object, "y", offset) || (offset == 0 && !is_tile))
        remarks_add(extras, NO_CELL, "objects' exact shapes and places");
    Meaning meaning = class_of(object).meaning;
    if (meaning.sheet != SHEET_OBJECTS && meaning.sheet != MEANS_NOTHING)
        remarks_add(extras, NO_CELL, "objects of class \"%.40s\"", node_class(object));
}

static void list_layers(Remarks *extras, const json_t *map) {
    bool seen[SHEET_COUNT] = {false};
    size_t i, k;
    const json_t *layer, *object;
    json_array_foreach(json_object_get(map, "layers"), i, layer) {
        SheetKind sheet = 0;
        while (sheet < SHEET_COUNT && strcmp(SHEETS[sheet].name, node_text(layer, "name")) != 0) sheet++;
        if (sheet == SHEET_COUNT || seen[sheet]) {
            remarks_add(extras, NO_CELL, "the layer \"%.40s\"", node_text(layer, "name"));
            continue;
        }
        seen[sheet] = true;
        list_keys(extras, layer, "a layer's", " name width height data encoding compression objects ");
        json_array_foreach(json_object_get(layer, "objects"), k, object) list_object(extras, object);
    }
}

void extras_list(Reader *reader, const json_t *map) {
    LevelReport *report = reader->report;
    Remarks *extras = &report->extras;
    if (report->problems.count > 0)
        remarks_add(extras, NO_CELL, "what could not be read (%.200s)", report->problems.items[0].text);
    if (report->notes.count > 0)
        remarks_add(extras, NO_CELL, "art, objects or properties that the game ignores");
    if (!word_ends_with(reader->path, ".tmx")) {
        remarks_add(extras, NO_CELL, "the JSON format");
        return;
    }
    if (reader->infinite) remarks_add(extras, NO_CELL, "being infinite");
    if (reader->tile_size != TILE_PX) remarks_add(extras, NO_CELL, "its tile size");
    if (strcmp(node_text(map, "backgroundcolor"), LEVEL_FILE_BACKGROUND) != 0 &&
        json_object_get(map, "backgroundcolor") != NULL)
        remarks_add(extras, NO_CELL, "its background colour");
    list_keys(extras, map, "the map's",
              " version tiledversion orientation renderorder width height tilewidth tileheight infinite "
              "backgroundcolor nextlayerid nextobjectid compressionlevel properties tilesets layers ");
    size_t i;
    const json_t *tileset;
    json_array_foreach(json_object_get(map, "tilesets"), i, tileset) {
        if (sheet_of_file(node_text(tileset, "source")) == SHEET_COUNT)
            remarks_add(extras, NO_CELL, "its own tilesets");
    }
    list_layers(extras, map);
}
