// Tilesets and templates: the other files that a map names, and the classes of their tiles.
#include "shared/import/tiled/reader.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/import/words.h"

Class class_of(const json_t *node) {
    const char *name = node_class(node);
    return (Class){meaning_of(name), name, node};
}

static Tileset *add_tileset(Reader *reader, size_t tile_count) {
    if (reader->tileset_count == TILED_MAX_FILES) {
        reader_give_up(reader, NULL, "the map is over the limit of %d tilesets", TILED_MAX_FILES);
        return NULL;
    }
    Tileset *tileset = reader->tilesets[reader->tileset_count++] = memory_alloc(1, sizeof *tileset);
    *tileset = (Tileset){.tiles = memory_alloc(tile_count, sizeof(Tile)), .anchor_y = 1};
    return tileset;
}

static Tileset *tileset_from_tables(Reader *reader, SheetKind sheet) {
    int32_t count = sheet_rows(sheet) - SHEETS[sheet].first_row;
    Tileset *tileset = add_tileset(reader, (size_t)count);
    if (tileset == NULL) return NULL;
    tileset->tile_count = tileset->id_count = count;
    tileset->is_ours = true;
    for (int32_t i = 0; i < count; i++)
        tileset->tiles[i] =
            (Tile){.id = (uint32_t)i, .class = {{sheet, SHEETS[sheet].first_row + i}, "", NULL}};
    return tileset;
}

static int compare_tiles(const void *left, const void *right) {
    const Tile *a = left, *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

static Tileset *tileset_from_node(Reader *reader, const FilePlace *place, const json_t *node) {
    const json_t *tiles = json_object_get(node, "tiles"), *tile;
    if (json_is_object(tiles))
        reader_problem(reader, place, "the tileset is in the JSON of Tiled 1.1; save it with a newer Tiled");
    Tileset *tileset = add_tileset(reader, json_array_size(tiles));
    if (tileset == NULL) return NULL;
    const char *alignment = node_text(node, "objectalignment");
    if (alignment[0] != '\0' && strcmp(alignment, "unspecified") != 0) {
        tileset->anchor_x = strstr(alignment, "left") ? 0 : strstr(alignment, "right") ? 1 : 0.5;
        tileset->anchor_y = strstr(alignment, "top") ? 0 : strstr(alignment, "bottom") ? 1 : 0.5;
    }
    double stated;
    if (value_to_number(json_object_get(node, "tilecount"), &stated) && stated > 0 &&
        stated < TILED_MAX_REACH)
        tileset->id_count = (int32_t)stated;
    size_t i;
    json_array_foreach(tiles, i, tile) {
        Class class = class_of(tile);
        double id = reader_number(reader, place, tile, "id", -1);
        tileset->id_count = int_max(tileset->id_count, (int32_t)id + 1);
        if (class.meaning.sheet != MEANS_NOTHING && id >= 0)
            tileset->tiles[tileset->tile_count++] = (Tile){.id = (uint32_t)id, .class = class};
    }
    qsort(tileset->tiles, (size_t)tileset->tile_count, sizeof(Tile), compare_tiles);
    return tileset;
}

// A level may come from a stranger, so it can name only files of Tiled's kinds.
static bool may_be_linked(const char *path) {
    static const char *const ENDINGS[] = {".tsx", ".tsj", ".tx", ".tj", ".json", ".xml"};
    for (int32_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (word_ends_with(path, ENDINGS[i])) return true;
    return false;
}

static json_t *read_linked(Reader *reader, const char *path, const char *type, Error *error) {
    if (!may_be_linked(path)) {
        error_set(error, "its name does not end as a %s's does", type);
        return NULL;
    }
    json_t *root = document_read(path, reader->read_file, &reader->allowance, error);
    if (root == NULL || strcmp(node_text(root, "type"), type) == 0) return root;
    error_set(error, "it is not a %s", type);
    json_decref(root);
    return NULL;
}

// The entry for a file that `owner_path` names. `*is_new` says that the caller is to fill it.
static Linked *link_file(Reader *reader, const char *owner_path, const char *source, const char *type,
                         bool *is_new) {
    Path path = path_join(source[0] == '/' ? "" : path_parent(owner_path).text, source);
    *is_new = false;
    for (int32_t i = 0; i < reader->file_count; i++)
        if (strcmp(reader->files[i].type, type) == 0 && strcmp(reader->files[i].path, path.text) == 0)
            return &reader->files[i];
    if (reader->file_count == TILED_MAX_FILES) {
        reader_give_up(reader, NULL, "the map is over the limit of %d tileset and template files",
                       TILED_MAX_FILES);
        return NULL;
    }
    *is_new = true;
    Linked *file = &reader->files[reader->file_count++];
    file->type = type;
    file->path = memory_copy(path.text, strlen(path.text) + 1);
    return file;
}

static Tileset *tileset_from_file(Reader *reader, const FilePlace *place, const char *owner_path,
                                  const char *source) {
    bool is_new;
    Linked *file = link_file(reader, owner_path, source, "tileset", &is_new);
    if (!is_new) return file != NULL ? file->tileset : NULL;
    Error error;
    file->root = read_linked(reader, file->path, file->type, &error);
    if (file->root != NULL)
        file->tileset = tileset_from_node(reader, place, file->root);
    else if (sheet_of_file(source) != SHEET_COUNT && !os_exists(file->path)) // it travelled without ours
        file->tileset = tileset_from_tables(reader, sheet_of_file(source));
    else
        reader_problem(
            reader, place,
            "the tileset file \"%.100s\" is missing or unreadable (%.250s); bring it along, or embed "
            "it in the map",
            source, error.text);
    return file->tileset;
}

static int compare_uses(const void *left, const void *right) {
    const TilesetUse *a = left, *b = right;
    return (a->first_gid > b->first_gid) - (a->first_gid < b->first_gid);
}

Gids tilesets_read(Reader *reader, const json_t *owner, const char *owner_path) {
    const json_t *list = json_object_get(owner, "tilesets");
    const json_t *only = json_object_get(owner, "tileset"); // a JSON template's
    size_t count = only != NULL ? 1 : json_array_size(list);
    Gids gids = {memory_alloc(count, sizeof(TilesetUse)), 0};
    for (size_t i = 0; i < count && !reader->gave_up; i++) {
        const json_t *node = only != NULL ? only : json_array_get(list, i);
        FilePlace place = reader_place(reader, NULL, owner_path == reader->path ? node : NULL);
        const char *source = node_text(node, "source");
        TilesetUse *use = &gids.uses[gids.count++];
        use->first_gid = (uint32_t)int_max(1, (int32_t)reader_number(reader, &place, node, "firstgid", 1));
        use->tileset = source[0] != '\0' ? tileset_from_file(reader, &place, owner_path, source)
                                         : tileset_from_node(reader, &place, node);
    }
    qsort(gids.uses, (size_t)gids.count, sizeof(TilesetUse), compare_uses);
    return gids;
}

// A template names tilesets, and neither names a template, so files cannot form a cycle.
const Linked *template_read(Reader *reader, const FilePlace *place, const char *source) {
    bool is_new;
    Linked *file = link_file(reader, reader->path, source, "template", &is_new);
    if (is_new) {
        Error error;
        file->root = read_linked(reader, file->path, file->type, &error);
        if (file->root == NULL && object_of_file(source) != object_kinds() && !os_exists(file->path)) {
            TemplateText ours = template_of_object(object_of_file(source));
            file->root = document_from_xml((Bytes){(uint8_t *)ours.text, strlen(ours.text)}, false,
                                           &reader->allowance, &error);
        }
        if (file->root != NULL)
            file->gids = tilesets_read(reader, file->root, file->path);
        else
            reader_problem(
                reader, place,
                "the template file \"%.100s\" is missing or unreadable (%.250s); bring it along, or "
                "detach its objects",
                source, error.text);
    }
    return file != NULL && file->root != NULL ? file : NULL;
}

const TilesetUse *gids_find(const Gids *gids, uint32_t gid) {
    int32_t low = 0, high = gids->count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (gids->uses[middle].first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? &gids->uses[low - 1] : NULL;
}

Tile *tileset_tile(const TilesetUse *use, uint32_t gid) {
    if (use == NULL || use->tileset == NULL) return NULL;
    Tile key;
    key.id = gid - use->first_gid;
    return bsearch(&key, use->tileset->tiles, (size_t)use->tileset->tile_count, sizeof key, compare_tiles);
}

void tilesets_free(Reader *reader) {
    for (int32_t i = 0; i < reader->tileset_count; i++) {
        free(reader->tilesets[i]->tiles);
        free(reader->tilesets[i]);
    }
    for (int32_t i = 0; i < reader->file_count; i++) {
        free(reader->files[i].path);
        free(reader->files[i].gids.uses);
        json_decref(reader->files[i].root);
    }
    free(reader->gids.uses);
}
