#include "shared/import/save.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/import/meaning.h"
#include "shared/import/os_path.h"
#include "shared/import/tiled/patch.h"
#include "shared/sim/world.h"

const char *const MEDAL_PROPERTIES[AIM_COUNT][MEDAL_NONE] = {
    [AIM_TIME] = {"author_seconds", "gold_seconds", "silver_seconds", "bronze_seconds"},
    [AIM_LOOT] = {NULL, "gold_loot", "silver_loot", "bronze_loot"},
};

static int32_t gid_of(SheetKind sheet, int32_t row) {
    int32_t gid = 1 + row - SHEETS[sheet].first_row;
    for (SheetKind earlier = 0; earlier < sheet; earlier++)
        gid += sheet_rows(earlier) - SHEETS[earlier].first_row;
    return gid;
}

static void put_properties(FILE *out, const Level *level) {
    fprintf(out, " <properties>\n  <property name=\"undercrust_format\" type=\"int\" value=\"%d\"/>\n",
            LEVEL_FILE_FORMAT);
    fprintf(out, "  <property name=\"mode\" value=\"%s\"/>\n", MODES[level->mode]->name);
    fputs("  <property name=\"title\" value=\"", out);
    xml_put_escaped(out, level->look.title);
    fprintf(out, "\"/>\n  <property name=\"theme\" value=\"%s\"/>\n", THEMES[level->look.theme]);
    for (Aim aim = 0; aim < AIM_COUNT; aim++)
        for (Medal medal = medal_highest(aim); medal < MEDAL_NONE; medal++) {
            int32_t mark = level->look.medals[aim][medal];
            if (mark == 0) continue;
            fprintf(out, "  <property name=\"%s\" ", MEDAL_PROPERTIES[aim][medal]);
            if (aim == AIM_TIME)
                fprintf(out, "type=\"float\" value=\"%.2f\"/>\n", (double)mark / TICKS_PER_SECOND);
            else
                fprintf(out, "type=\"int\" value=\"%d\"/>\n", mark);
        }
    fputs(" </properties>\n", out);
}

static void put_layer(FILE *out, const Level *level, SheetKind sheet) {
    const uint8_t *cells = sheet_cells(level, sheet);
    fprintf(out, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n",
            (int)sheet + 1, SHEETS[sheet].name, level->width, level->height);
    int32_t count = level->width * level->height;
    for (int32_t i = 0; i < count; i++) {
        if (cells[i] == 0)
            fputc('0', out);
        else
            fprintf(out, "%d", gid_of(sheet, cells[i]));
        if (i + 1 < count) fputc(',', out);
        if ((i + 1) % level->width == 0) fputc('\n', out);
    }
    fputs("</data>\n </layer>\n", out);
}

static void put_params(FILE *out, const LevelObject *object) {
    fputs("   <properties>\n", out);
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS; i++) {
        const ParamClass *param = &object_class(object->kind)->params[i];
        int32_t value = object->params[i];
        if (param->name == NULL) break;
        if (param->words != NULL)
            fprintf(out, "    <property name=\"%s\" value=\"%s\"/>\n", param->name,
                    param->words[value - param->min]);
        else
            fprintf(out, "    <property name=\"%s\" type=\"int\" value=\"%d\"/>\n", param->name, value);
    }
    fputs("   </properties>\n", out);
}

// An object is its class's tile, so that Tiled shows a picture; one with a path is a line through cells.
static void put_object(FILE *out, const LevelObject *object, int32_t id) {
    const ObjectClass *class = object_class(object->kind);
    int32_t x = object->cell.x * TILE_PX, y = object->cell.y * TILE_PX;
    fprintf(out, "  <object id=\"%d\" type=\"%s\" ", id, class->name);
    if (object->path_count > 0)
        fprintf(out, "x=\"%d\" y=\"%d\"", x + TILE_PX / 2, y + TILE_PX / 2);
    else
        fprintf(out, "gid=\"%d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"",
                gid_of(SHEET_OBJECTS, object->kind), x, y + TILE_PX, TILE_PX, TILE_PX);
    if (class->params[0].name == NULL && object->path_count == 0) {
        fputs("/>\n", out);
        return;
    }
    fputs(">\n", out);
    put_params(out, object);
    if (object->path_count > 0) {
        fputs("   <polyline points=\"0,0", out);
        for (int32_t i = 0; i < object->path_count; i++)
            fprintf(out, " %d,%d", object->path[i].x * TILE_PX, object->path[i].y * TILE_PX);
        fputs("\"/>\n", out);
    }
    fputs("  </object>\n", out);
}

Bytes level_to_tmx(const Level *level, const char *tilesets) {
    Printed tmx;
    FILE *out = printed_open(&tmx);
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
            "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" backgroundcolor=\"%s\" "
            "nextlayerid=\"%d\" nextobjectid=\"%d\">\n",
            level->width, level->height, TILE_PX, TILE_PX, LEVEL_FILE_BACKGROUND, SHEET_COUNT + 1,
            level->object_count + 1);
    put_properties(out, level);
    for (SheetKind sheet = 0; sheet < SHEET_COUNT; sheet++) {
        fprintf(out, " <tileset firstgid=\"%d\" source=\"", gid_of(sheet, SHEETS[sheet].first_row));
        xml_put_escaped(out, tilesets);
        fprintf(out, "%sundercrust-%s.tsx\"/>\n", tilesets[0] != '\0' ? "/" : "", SHEETS[sheet].name);
    }
    put_layer(out, level, SHEET_MATERIALS);
    put_layer(out, level, SHEET_PROPS);
    put_layer(out, level, SHEET_TERRAIN);
    fprintf(out, " <objectgroup id=\"%d\" name=\"%s\">\n", SHEET_OBJECTS + 1, SHEETS[SHEET_OBJECTS].name);
    for (int32_t i = 0; i < level->object_count; i++) put_object(out, &level->objects[i], i + 1);
    fputs(" </objectgroup>\n</map>\n", out);
    printed_close(&tmx);
    return (Bytes){(uint8_t *)tmx.text, tmx.size};
}

bool level_save(const Level *level, const char *path, Error *error) {
    Path tilesets = os_path_between(path_parent(path).text, os_shipped_path("assets/tiled").text);
    Bytes text = level_to_tmx(level, tilesets.text);
    bool saved = os_write_file(path, text.data, text.size, FILE_ORDINARY, error);
    free(text.data);
    return saved;
}
