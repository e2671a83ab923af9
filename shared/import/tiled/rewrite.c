// The map itself: its size and its properties, which object is which, and the proof that the new text holds
// the level.
#include "shared/import/tiled/writer.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/import/save.h"
#include "shared/import/tiled/json_form.h"
#include "shared/level/check.h"
#include "shared/sim/world.h"

bool objects_are_alike(const LevelObject *a, const LevelObject *b) {
    LevelObject moved = *a;
    moved.cell = b->cell;
    return memcmp(&moved, b, sizeof moved) == 0;
}

uint32_t writer_find_gid(const Writer *writer, Meaning meaning) {
    const Gids *gids = &writer->reader->gids;
    for (const TilesetUse *use = gids->uses; use < gids->uses + gids->count; use++)
        for (int32_t i = 0; i < use->tileset->tile_count; i++) {
            const Tile *tile = &use->tileset->tiles[i];
            // A tileset that has grown since the map was saved reaches into the next one's numbers.
            if (tile->class.meaning.sheet == meaning.sheet && tile->class.meaning.row == meaning.row &&
                gids_find(gids, use->first_gid + tile->id) == use)
                return use->first_gid + tile->id;
        }
    return 0;
}

// The ways of finding an old object in the level, the surest first.
typedef enum { MATCH_HEIR, MATCH_UNCHANGED, MATCH_IN_PLACE, MATCH_COUNT } Match;

static bool matches(const Level *level, Match match, const LevelObject *wanted, const LevelObject *object) {
    if (wanted->kind != object->kind) return false;
    bool is_there = cell_is(wanted->cell, object->cell);
    if (match == MATCH_IN_PLACE) return is_there || level_has_only_one(level->mode, object->kind);
    return is_there && objects_are_alike(wanted, object);
}

static void find_heirs(Writer *writer) {
    const Level *level = writer->level;
    const RewriteDef *def = writer->def;
    bool *taken = memory_alloc((size_t)level->object_count, sizeof *taken);
    for (int32_t i = 0; i < writer->old->object_count; i++) writer->heirs[i] = -1;
    for (Match match = 0; match < MATCH_COUNT; match++)
        for (int32_t i = 0, from = 0; i < writer->old->object_count; i++) {
            LevelObject wanted = writer->old->objects[i];
            wanted.cell = cell_plus(wanted.cell, def->shift);
            if (match == MATCH_HEIR && (i >= def->heir_count || def->heirs[i].kind != wanted.kind)) continue;
            if (match == MATCH_HEIR) wanted = def->heirs[i];
            // Both lists are often in the same order, so each search goes on from the last find.
            for (int32_t tried = 0; tried < level->object_count && writer->heirs[i] < 0; tried++) {
                int32_t k = (from + tried) % level->object_count;
                if (taken[k] || !matches(level, match, &wanted, &level->objects[k])) continue;
                taken[k] = true;
                writer->heirs[i] = from = k;
            }
        }
    free(taken);
}

static int32_t id_after(const json_t *node, const char *key, int32_t step, int32_t least) {
    double id = node_number(node, key);
    return id > 0 && id < INT32_MAX / 2 ? int_max(least, (int32_t)id + step) : least;
}

// Without an "offsetx", Tiled ignores "offsety" too, and goes by the "x" and "y" of its early versions.
static void move_picture(Writer *writer, const json_t *layer) {
    bool has_offset = json_object_get(layer, "offsetx") != NULL;
    double size = writer->reader->tile_size;
    patch_number(&writer->patch, node_span(layer, "@"), "offsetx",
                 node_number(layer, has_offset ? "offsetx" : "x") + writer->move.x * size);
    patch_number(&writer->patch, node_span(layer, "@"), "offsety",
                 node_number(layer, has_offset ? "offsety" : "y") + writer->move.y * size);
}

// Finds the ids and the gids that are free, and moves pictures along with the tiles.
static void survey(Writer *writer, const json_t *group) {
    size_t i, k;
    const json_t *layer, *object;
    json_array_foreach(json_object_get(group, "layers"), i, layer) {
        writer->next_layer_id = id_after(layer, "id", 1, writer->next_layer_id);
        json_array_foreach(json_object_get(layer, "objects"), k, object) {
            writer->next_object_id = id_after(object, "id", 1, writer->next_object_id);
            double number = node_number(object, "gid");
            uint32_t gid = number > 0 && number <= UINT32_MAX ? (uint32_t)number & GID_MASK : 0;
            if (gid > writer->last_gid) writer->last_gid = gid;
        }
        const char *type = node_text(layer, "type");
        if (strcmp(type, "imagelayer") == 0 && !cell_is(writer->move, (Cell){0, 0}))
            move_picture(writer, layer);
        if (strcmp(type, "group") == 0) survey(writer, layer);
    }
}

static Property word_property(const char *name, const char *word) {
    Property property = {.name = name};
    TEXT_COPY(property.value, word);
    return property;
}

// A map need not state its mode or its theme, until without them it would be read as `misread`.
static void rewrite_properties(Writer *writer, const Level *misread) {
    const Level *level = writer->level, *old = writer->old;
    Property list[3 + AIM_COUNT * MEDAL_NONE];
    int32_t count = 0;
    if (level->mode != old->mode || misread == NULL || level->mode != misread->mode)
        list[count++] = word_property("mode", MODES[level->mode]->name);
    if (strcmp(level->look.title, old->look.title) != 0)
        list[count++] = word_property("title", level->look.title);
    if (level->look.theme != old->look.theme || misread == NULL || level->look.theme != misread->look.theme)
        list[count++] = word_property("theme", THEMES[level->look.theme]);
    for (Aim aim = 0; aim < AIM_COUNT; aim++)
        for (Medal medal = medal_highest(aim); medal < MEDAL_NONE; medal++) {
            int32_t mark = level->look.medals[aim][medal];
            if (mark == old->look.medals[aim][medal]) continue;
            Property *property = &list[count++];
            *property =
                (Property){.name = MEDAL_PROPERTIES[aim][medal], .type = aim == AIM_TIME ? "float" : "int"};
            if (mark != 0 && aim == AIM_TIME)
                snprintf(property->value, sizeof property->value, "%.2f", (double)mark / TICKS_PER_SECOND);
            else if (mark != 0)
                snprintf(property->value, sizeof property->value, "%d", mark);
        }
    const json_t *map = writer->reader->map;
    patch_properties(&writer->patch, node_span(map, "@"), map, list, count);
}

// An infinite map's things stay where they are if they can. But the game crops it to what it holds, unless it
// starts at 0, 0 and states its size.
static void frame_map(Writer *writer, bool is_second_try) {
    const Level *level = writer->level, *old = writer->old;
    const Reader *reader = writer->reader;
    bool is_pinned = !reader->infinite || is_second_try;
    if (is_pinned)
        writer->move = cell_minus(writer->def->shift, reader->origin);
    else
        writer->origin = cell_minus(reader->origin, writer->def->shift);
    writer->is_resized =
        level->width != old->width || level->height != old->height || (is_pinned && reader->infinite);
    if (!writer->is_resized) return;
    patch_number(&writer->patch, node_span(reader->map, "@"), "width", level->width);
    patch_number(&writer->patch, node_span(reader->map, "@"), "height", level->height);
}

static bool patch_map(Writer *writer, const Level *misread, Error *error) {
    const json_t *map = writer->reader->map;
    frame_map(writer, misread != writer->level);
    writer->next_object_id = id_after(map, "nextobjectid", 0, 1);
    writer->next_layer_id = id_after(map, "nextlayerid", 0, 1);
    survey(writer, map);
    int32_t object_id = writer->next_object_id, layer_id = writer->next_layer_id;
    rewrite_properties(writer, misread);
    find_heirs(writer);
    rewrite_objects(writer);
    if (!rewrite_tiles(writer, error)) return false;
    rewrite_new_objects(writer);
    if (writer->next_layer_id != layer_id)
        patch_number(&writer->patch, node_span(map, "@"), "nextlayerid", writer->next_layer_id);
    if (writer->next_object_id != object_id)
        patch_number(&writer->patch, node_span(map, "@"), "nextobjectid", writer->next_object_id);
    return true;
}

// {0} if it failed. `error` is "" if nothing was lost.
static Bytes attempt(const RewriteDef *def, Reader *reader, const Level *misread, Error *error) {
    const Level *level = def->level, *old = reader->report->level;
    Writer writer = {
        .def = def, .level = level, .old = old, .reader = reader, .patch.text = (const char *)def->text.data};
    writer.heirs = memory_alloc((size_t)old->object_count, sizeof *writer.heirs);
    writer.written = memory_alloc((size_t)level->object_count, sizeof *writer.written);
    for (SheetKind sheet = 0; sheet < SHEET_OBJECTS; sheet++)
        writer.covered[sheet] = memory_alloc((size_t)level->width, (size_t)level->height);
    bool done = patch_map(&writer, misread, error);
    char *text = patch_finish(&writer.patch, 0, def->text.size);
    for (SheetKind sheet = 0; sheet < SHEET_OBJECTS; sheet++) free(writer.covered[sheet]);
    free(writer.written);
    free(writer.heirs);
    if (!done) {
        free(text);
        return (Bytes){0};
    }
    *error = writer.loss;
    return (Bytes){(uint8_t *)text, strlen(text)};
}

// NULL unless all of it can be read. Text with a NUL is UTF-16, which a patch cannot be mixed with.
static Reader *read_whole(const char *path, Bytes text, bool is_json, LevelReport *report) {
    if (text.size > DOCUMENT_MAX_BYTES || memchr(text.data, '\0', text.size) != NULL) return NULL;
    Reader *reader = reader_run(path, os_read_file, &(MapText){text, is_json}, report);
    if (report->level == NULL || report->problems.count > 0) {
        reader_free(reader);
        return NULL;
    }
    level_title_by_path(report->level, path);
    return reader;
}

Level *level_from_map(const char *path, Bytes text) {
    LevelReport report = {0};
    Reader *reader = read_whole(path, text, document_is_json(path), &report);
    Level *level = NULL;
    if (reader != NULL) {
        reader_free(reader);
        level = report.level;
        report.level = NULL;
    }
    report_free(&report);
    return level;
}

static bool is_same(const Level *level, const Level *read) {
    size_t cells = (size_t)level->width * (size_t)level->height;
    const LevelLook *a = &level->look, *b = &read->look;
    return read->hash == level->hash && read->width == level->width && read->height == level->height &&
           a->theme == b->theme && (a->title[0] == '\0' || strcmp(a->title, b->title) == 0) &&
           memcmp(a->medals, b->medals, sizeof a->medals) == 0 &&
           memcmp(a->materials, b->materials, cells) == 0 && memcmp(a->props, b->props, cells) == 0;
}

// It takes the view over.
static Bytes as_json(const RewriteDef *def, const JsonForm *form, Bytes view) {
    bool is_unchanged = view.size == form->view.size && memcmp(view.data, form->view.data, view.size) == 0;
    Bytes text = is_unchanged ? (Bytes){memory_copy(def->text.data, def->text.size + 1), def->text.size}
                              : json_form_text(form, view);
    free(view.data);
    return text;
}

// The second try mends what the first was misread as, or all that it can if that could not be read. `form` is
// NULL for XML.
static Bytes proven_text(const RewriteDef *def, const JsonForm *form, Reader *reader, Error *error) {
    RewriteDef xml = *def;
    if (form != NULL) xml.text = form->view;
    Level *read = NULL;
    Bytes text = {0};
    for (int32_t tries = 0; tries < 2; tries++) {
        text = attempt(&xml, reader, tries == 0 ? def->level : read, error);
        if (text.data == NULL) break;
        if (form != NULL) text = as_json(def, form, text);
        level_free(read);
        read = text.data != NULL ? level_from_map(def->path, text) : NULL;
        if (read != NULL && level_seal(read, &(Error){0}) && is_same(def->level, read)) break;
        free(text.data);
        text = (Bytes){0};
        error_set(error, "its layers and objects, as they are, cannot hold these changes");
    }
    level_free(read);
    return text;
}

bool level_rewrite(const RewriteDef *def, Bytes *text, Error *error) {
    LevelReport report = {0};
    JsonForm form = {0};
    bool is_json = document_is_json(def->path);
    Reader *reader = !is_json || json_form_open(&form, def->text)
                         ? read_whole(def->path, is_json ? form.view : def->text, false, &report)
                         : NULL;
    *text = (Bytes){0};
    if (reader != NULL) {
        *text = proven_text(def, is_json ? &form : NULL, reader, error);
        reader_free(reader);
    } else {
        error_set(error, "%s",
                  report.problems.count > 0 ? report.problems.items[0].text : "it cannot all be read");
    }
    json_form_free(&form);
    report_free(&report);
    return error->text[0] == '\0';
}
