#include "client/editor/tiled_project/files.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/games/modes.h"
#include "shared/import/save.h"
#include "shared/level/starter.h"

#define XML_HEAD "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

static const char *const ROLE_COLOURS[ROLE_COUNT] = {"#2f7340", "#de9230", "#74452f", "#cf2f3f", "#2f5bb7"};

typedef struct {
    ProjectVisitor *visit;
    void *context;
    FILE *out;
    char *text;
    size_t size;
} Writer;

static FILE *begin(Writer *writer) {
    writer->out = open_memstream(&writer->text, &writer->size);
    if (writer->out == NULL) abort(); // out of memory
    return writer->out;
}

static void end(Writer *writer, const char *prefix, const char *stem, const char *extension) {
    char name[96];
    snprintf(name, sizeof name, "%s%s.%s", prefix, stem, extension);
    fclose(writer->out);
    writer->visit(writer->context, name, writer->text);
    free(writer->text);
}

static int32_t tile_count(SheetKind sheet) {
    return sheet_rows(sheet) - SHEETS[sheet].first_row;
}

TilesetSize tileset_size(SheetKind sheet) {
    int32_t tile_px = sheet_picture_px(sheet);
    return (TilesetSize){tile_px, TILESET_COLUMNS * tile_px,
                         ((tile_count(sheet) - 1) / TILESET_COLUMNS + 1) * tile_px};
}

// Only classes have these. In a tileset, the lists of words would be errors whenever the project is not open.
static void put_params(FILE *out, const ObjectClass *class) {
    for (const ParamClass *param = class->params; param < class->params + OBJECT_MAX_PARAMS && param->name;
         param++) {
        fprintf(out, "  <property name=\"%s\" ", param->name);
        if (param->words != NULL)
            fprintf(out, "type=\"string\" propertytype=\"%s_%s\" default=\"%s\"/>\n", class->name,
                    param->name, param->words[param->usual - param->min]);
        else
            fprintf(out, "type=\"int\" default=\"%d\"/>\n", param->usual);
    }
}

static void write_tileset(Writer *writer, SheetKind sheet) {
    FILE *out = begin(writer);
    TilesetSize size = tileset_size(sheet);
    fprintf(out,
            XML_HEAD
            "<tileset version=\"1.8\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" "
            "columns=\"%d\">\n",
            SHEETS[sheet].name, size.tile_px, size.tile_px, size.height_px / size.tile_px * TILESET_COLUMNS,
            TILESET_COLUMNS);
    if (size.tile_px > TILE_PX)
        fprintf(out, " <tileoffset x=\"%d\" y=\"0\"/>\n", (TILE_PX - size.tile_px) / 2);
    fprintf(out, " <image source=\"undercrust-%s.png\" width=\"%d\" height=\"%d\"/>\n", SHEETS[sheet].name,
            size.width_px, size.height_px);
    for (int32_t id = 0; id < tile_count(sheet); id++)
        fprintf(out, " <tile id=\"%d\" type=\"%s\"/>\n", id,
                meaning_class((Meaning){sheet, SHEETS[sheet].first_row + id}).text);
    fputs("</tileset>\n", out);
    end(writer, "undercrust-", SHEETS[sheet].name, "tsx");
}

static void write_classes(Writer *writer) {
    FILE *out = begin(writer);
    fputs(XML_HEAD "<objecttypes>\n", out);
    for (int32_t kind = 0; kind < object_kinds(); kind++) {
        const ObjectClass *class = object_class(kind);
        fprintf(out, " <objecttype name=\"%s\" color=\"%s\">\n", class->name, ROLE_COLOURS[class->role]);
        put_params(out, class);
        fputs(" </objecttype>\n", out);
    }
    fputs("</objecttypes>\n", out);
    end(writer, "", "classes", "xml");
}

static void write_template(Writer *writer, ObjectKind kind) {
    fprintf(begin(writer), XML_HEAD "%s", template_of_object(kind).text);
    end(writer, "templates/undercrust-", object_class(kind)->name, "tx");
}

// A parameter that is spelled in words becomes a list to choose from.
static void add_enum(json_t *types, const ObjectClass *class, const ParamClass *param) {
    json_t *values = json_array();
    for (int32_t i = 0; i <= param->max - param->min; i++)
        json_array_append_new(values, json_string(param->words[i]));
    json_array_append_new(types, json_pack("{si ss++ ss ss so sb}", "id", (int)json_array_size(types) + 1,
                                           "name", class->name, "_", param->name, "type", "enum",
                                           "storageType", "string", "values", values, "valuesAsFlags", 0));
}

static void write_project(Writer *writer) {
    json_t *types = json_array();
    for (int32_t kind = 0; kind < object_kinds(); kind++)
        for (int32_t i = 0; i < OBJECT_MAX_PARAMS; i++)
            if (object_class(kind)->params[i].words != NULL)
                add_enum(types, object_class(kind), &object_class(kind)->params[i]);
    json_t *project = json_pack("{s[ss] ss so}", "folders", ".", "../../levels", "objectTypesFile",
                                "classes.xml", "propertyTypes", types);
    json_dumpf(project, begin(writer), JSON_INDENT(1));
    fputc('\n', writer->out);
    json_decref(project);
    end(writer, "", "undercrust", "tiled-project");
}

static void write_starter(Writer *writer, Mode mode) {
    Level *level = level_starter(mode);
    Bytes text = level_to_tmx(level, "");
    fputs((const char *)text.data, begin(writer));
    end(writer, "starter-", MODES[mode]->name, "tmx");
    free(text.data);
    level_free(level);
}

void tiled_project_visit(ProjectVisitor *visit, void *context) {
    Writer writer = {.visit = visit, .context = context};
    write_project(&writer);
    write_classes(&writer);
    for (SheetKind sheet = 0; sheet < SHEET_COUNT; sheet++) write_tileset(&writer, sheet);
    for (ObjectKind kind = 0; kind < object_kinds(); kind++) write_template(&writer, kind);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (MODES[mode]->level_mode == mode) write_starter(&writer, mode);
}
