#include "shared/import/meaning.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/fixed.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/import/words.h"

const SheetInfo SHEETS[SHEET_COUNT] = {
    [SHEET_TERRAIN] = {"terrain", "", 1},
    [SHEET_MATERIALS] = {"materials", "material_", 1},
    [SHEET_PROPS] = {"props", "prop_", 1},
    [SHEET_OBJECTS] = {"objects", "", 0},
};

int32_t sheet_rows(SheetKind sheet) {
    static const int32_t ROWS[SHEET_OBJECTS] = {TERRAIN_COUNT, MATERIAL_COUNT, PROP_COUNT};
    return sheet == SHEET_OBJECTS ? object_kinds() : ROWS[sheet];
}

SheetRow meaning_row(Meaning meaning) {
    int32_t row = meaning.row;
    switch (meaning.sheet) {
    case SHEET_TERRAIN: return (SheetRow){TERRAINS[row].name, modes_with(STOCK_TERRAIN, row)};
    case SHEET_MATERIALS: return (SheetRow){MATERIALS[row], modes_with(STOCK_MATERIAL, row)};
    case SHEET_PROPS: return (SheetRow){PROPS[row], modes_with(STOCK_PROP, row)};
    default: return (SheetRow){object_class(row)->name, modes_with(STOCK_OBJECT, row)};
    }
}

ClassName meaning_class(Meaning meaning) {
    ClassName name;
    size_t length = strlen(SHEETS[meaning.sheet].prefix);
    memcpy(name.text, SHEETS[meaning.sheet].prefix, length);
    text_copy(name.text + length, sizeof name.text - length, meaning_row(meaning).name);
    return name;
}

Meaning meaning_of(const char *class_name) {
    static const char *const SOLIDS[] = {"wall", "walls", "barrier", "barriers", "solids"};
    if (strnlen(class_name, sizeof(ClassName)) == sizeof(ClassName)) return (Meaning){MEANS_UNKNOWN, 0};
    if (word_is(class_name, "")) return (Meaning){MEANS_NOTHING, 0};
    if (word_is(class_name, "decoration")) return (Meaning){MEANS_ART, 0};
    for (int32_t i = 0; i < COUNT_OF(SOLIDS); i++)
        if (word_is(class_name, SOLIDS[i])) return (Meaning){SHEET_TERRAIN, TERRAIN_SOLID};
    for (SheetKind sheet = 0; sheet < SHEET_COUNT; sheet++)
        for (int32_t row = SHEETS[sheet].first_row; row < sheet_rows(sheet); row++)
            if (word_is(class_name, meaning_class((Meaning){sheet, row}).text)) return (Meaning){sheet, row};
    return (Meaning){MEANS_UNKNOWN, 0};
}

ClassGuess meaning_guess(const char *class_name) {
    ClassName typed;
    TEXT_COPY(typed.text, class_name);
    ClassGuess guess = {{""}, word_is_slip(typed.text, "wall")};
    if (guess.is_slip) TEXT_COPY(guess.name.text, "wall");
    for (SheetKind sheet = 0; sheet < SHEET_COUNT; sheet++)
        for (int32_t row = SHEETS[sheet].first_row; row < sheet_rows(sheet); row++) {
            ClassName name = meaning_class((Meaning){sheet, row});
            if (word_is_slip(typed.text, name.text)) return (ClassGuess){name, true};
            // "tree" lacks its prefix, and "PlayerStart" holds "start".
            bool is_akin = word_is(typed.text, meaning_row((Meaning){sheet, row}).name) ||
                           word_ends_with(typed.text, name.text);
            if (is_akin && !guess.is_slip) guess.name = name;
        }
    return guess;
}

uint8_t *sheet_cells(const Level *level, SheetKind sheet) {
    return sheet == SHEET_TERRAIN     ? level->terrain
           : sheet == SHEET_MATERIALS ? level->look.materials
                                      : level->look.props;
}

static bool is_our_file(const char *path, const char *stem, const char *extension) {
    char name[64];
    snprintf(name, sizeof name, "undercrust-%s.%s", stem, extension);
    return strcasecmp(path_name(path), name) == 0;
}

SheetKind sheet_of_file(const char *path) {
    SheetKind sheet = 0;
    while (sheet < SHEET_COUNT && !is_our_file(path, SHEETS[sheet].name, "tsx")) sheet++;
    return sheet;
}

ObjectKind object_of_file(const char *path) {
    ObjectKind kind = 0;
    while (kind < object_kinds() && !is_our_file(path, object_class(kind)->name, "tx")) kind++;
    return kind;
}

TemplateText template_of_object(ObjectKind kind) {
    TemplateText xml;
    if (object_class(kind)->has_path)
        snprintf(
            xml.text, sizeof xml.text,
            "<template>\n <object type=\"%s\">\n  <polyline points=\"0,0 %d,0\"/>\n </object>\n</template>\n",
            object_class(kind)->name, 4 * TILE_PX);
    else
        snprintf(xml.text, sizeof xml.text,
                 "<template>\n <tileset firstgid=\"1\" source=\"../undercrust-objects.tsx\"/>\n"
                 " <object type=\"%s\" gid=\"%d\" width=\"%d\" height=\"%d\"/>\n</template>\n",
                 object_class(kind)->name, (int)kind + 1, TILE_PX, TILE_PX);
    return xml;
}
