// What a class name means, and the game's four tilesets, which are the tables of terrains, materials, props
// and objects with a tile for each row. The reader knows them, and the game's templates, by their file names.
#pragma once

#include "shared/level/scenery.h"
#include "shared/sim/level.h"

typedef enum {
    SHEET_TERRAIN,
    SHEET_MATERIALS,
    SHEET_PROPS,
    SHEET_OBJECTS,
    SHEET_COUNT,
    MEANS_ART = SHEET_COUNT, // the class "decoration": for the maker's eyes only
    MEANS_NOTHING,           // no class
    MEANS_UNKNOWN,
} SheetKind;

typedef struct {
    SheetKind sheet;
    int32_t row; // in the sheet's table
} Meaning;

typedef struct {
    const char *name;   // of its layer; the tileset is undercrust-NAME.tsx
    const char *prefix; // of its classes
    int32_t first_row;  // that of tile 0: "empty" and "none" have no tile
} SheetInfo;

extern const SheetInfo SHEETS[SHEET_COUNT];
int32_t sheet_rows(SheetKind sheet);

typedef struct {
    char text[32];
} ClassName;

static inline bool meaning_is_scenery(Meaning meaning) {
    return meaning.sheet == SHEET_MATERIALS || meaning.sheet == SHEET_PROPS;
}

typedef struct {
    const char *name; // its own: "street"
    uint32_t modes;   // IN_MODE bits of the levels that it suits
} SheetRow;

SheetRow meaning_row(Meaning meaning);
// "material_street"
ClassName meaning_class(Meaning meaning);
Meaning meaning_of(const char *class_name);
// The class that an unknown one may have been meant for, or "".
typedef struct {
    ClassName name;
    bool is_slip; // of the fingers, rather than a word with something in common
} ClassGuess;

ClassGuess meaning_guess(const char *class_name);

// The side of a row's picture. A prop's is larger than its cell, which is at the bottom middle.
static inline int32_t sheet_picture_px(SheetKind sheet) {
    return sheet == SHEET_PROPS ? 4 * TILE_PX : TILE_PX;
}

// The level's cells that hold the rows of a sheet other than the objects'.
uint8_t *sheet_cells(const Level *level, SheetKind sheet);
// The sheet whose tileset has this file name, in any folder; SHEET_COUNT for any other.
SheetKind sheet_of_file(const char *path);

typedef struct {
    char text[256];
} TemplateText;

// The XML of the template undercrust-CLASS.tx.
TemplateText template_of_object(ObjectKind kind);
// The class whose template has this file name, in any folder; object_kinds() for any other.
ObjectKind object_of_file(const char *path);
