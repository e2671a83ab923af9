#include "shared/level/sketch.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/level/scenery.h"

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

// Moves past the line's next word. False at the line's end.
static bool sketch_word(const char **line, char word[SKETCH_WORD_SIZE]) {
    *line += strspn(*line, " \t\r");
    size_t length = strcspn(*line, " \t\r\n");
    text_copy(word, length < SKETCH_WORD_SIZE ? length + 1 : SKETCH_WORD_SIZE, *line);
    *line += length;
    return length > 0;
}

static bool is_blank(const char *line) {
    line += strspn(line, " \t\r");
    return *line == '\n' || *line == '\0';
}

// A row lies between two bars.
static int32_t row_width(const char *row) {
    return (int32_t)strcspn(row + 1, "|\r\n");
}

bool sketch_next(const char **text, Sketch *sketch) {
    const char *line = *text;
    while (*line != '\0' && (is_blank(line) || *line == ';')) line = next_line(line);
    *sketch = (Sketch){.text = line};
    sketch_word(&line, sketch->kind);
    sketch_word(&line, sketch->name);
    for (line = sketch->text; !is_blank(line); line = next_line(line)) {
        if (*line != '|') continue;
        if (sketch->height++ == 0) sketch->rows = line;
        sketch->width = int_max(sketch->width, row_width(line));
    }
    *text = sketch->end = line;
    return line != sketch->text;
}

// The first line from `line` on that begins with the field, past that word; or NULL.
static const char *find_line(const Sketch *sketch, const char *line, const char *field) {
    size_t length = strlen(field);
    for (; line < sketch->end && *line != '|'; line = next_line(line))
        if (strncmp(line, field, length) == 0 && line[length] == ' ') return line + length + 1;
    return NULL;
}

const char *sketch_line(const Sketch *sketch, const char *field) {
    const char *line = find_line(sketch, sketch->text, field);
    return line != NULL ? line : "";
}

bool sketch_lists(const Sketch *sketch, const char *field, const char *word) {
    const char *line = sketch_line(sketch, field);
    for (char listed[SKETCH_WORD_SIZE]; sketch_word(&line, listed);)
        if (strcmp(listed, word) == 0) return true;
    return false;
}

char sketch_at(const Sketch *sketch, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || y >= sketch->height) return ' ';
    const char *row = sketch->rows;
    while (y-- > 0) row = next_line(row);
    return (char)(x < row_width(row) ? row[1 + x] : ' ');
}

static int32_t index_of(const char *const *names, int32_t count, const char *word) {
    while (--count >= 0 && strcmp(names[count], word) != 0) {
    }
    return count;
}

static bool read_number(const char **line, int32_t min, int32_t max, int32_t *value) {
    char word[SKETCH_WORD_SIZE];
    return sketch_word(line, word) && text_to_int(word, min, max, value);
}

static bool read_property(LevelObject *object, const char *name, const char **line) {
    if (strcmp(name, "to") == 0 && object->path_count < OBJECT_MAX_PATH) {
        Cell *point = &object->path[object->path_count++];
        return read_number(line, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE, &point->x) &&
               read_number(line, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE, &point->y);
    }
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS; i++) {
        const ParamClass *param = &object_class(object->kind)->params[i];
        if (param->name == NULL || strcmp(param->name, name) != 0) continue;
        if (param->words == NULL) return read_number(line, param->min, param->max, &object->params[i]);
        char word[SKETCH_WORD_SIZE];
        sketch_word(line, word);
        object->params[i] = param->min + index_of(param->words, param->max - param->min + 1, word);
        return object->params[i] >= param->min;
    }
    return false;
}

static bool read_meaning(Symbol *symbol, const char *word, const char **line) {
    if (symbol->has_object) return read_property(&symbol->object, word, line);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (strcmp(TERRAINS[terrain].name, word) == 0) {
            symbol->terrain = (uint8_t)terrain;
            return true;
        }
    for (ObjectKind kind = 0; object_class(kind) != NULL; kind++)
        if (strcmp(object_class(kind)->name, word) == 0) {
            symbol->object = level_object(kind, (Cell){0, 0});
            return symbol->has_object = true;
        }
    int32_t material = index_of(MATERIALS, MATERIAL_COUNT, word), prop = index_of(PROPS, PROP_COUNT, word);
    if (material >= 0) symbol->core = (uint8_t)material;
    if (material >= 0 && symbol->material == MATERIAL_NONE) symbol->material = (uint8_t)material;
    if (prop >= 0) symbol->prop = (uint8_t)prop;
    return material >= 0 || prop >= 0;
}

bool legend_add(Legend *legend, const Sketch *sketch, Error *error) {
    for (const char *line = sketch->text; (line = find_line(sketch, line, "key")) != NULL;
         line = next_line(line)) {
        char key[SKETCH_WORD_SIZE], word[SKETCH_WORD_SIZE];
        if (!sketch_word(&line, key) || key[1] != '\0' || (uint8_t)key[0] >= SKETCH_SYMBOLS)
            return error_set(error, "%s %s: a key is one ASCII character, not '%s'", sketch->kind,
                             sketch->name, key);
        Symbol *symbol = &legend->symbols[(uint8_t)key[0]];
        *symbol = (Symbol){.known = true};
        while (sketch_word(&line, word))
            if (!read_meaning(symbol, word, &line))
                return error_set(error, "%s %s: in the key %s, '%s' is unknown or has a wrong value",
                                 sketch->kind, sketch->name, key, word);
    }
    return true;
}

static bool is_open(const Level *level, int32_t x, int32_t y) {
    return !TERRAINS[level_terrain(level, x, y)].solid;
}

// What is neither solid nor given a material lets the wall on its left run on behind it.
static void put(Level *level, Cell cell, const Symbol *symbol) {
    int32_t at = cell.y * level->width + cell.x;
    uint8_t *materials = level->look.materials;
    level->terrain[at] = symbol->terrain;
    level->look.props[at] = symbol->prop;
    materials[at] = is_open(level, cell.x, cell.y - 1) ? symbol->material : symbol->core;
    if (symbol->material == MATERIAL_NONE && is_open(level, cell.x, cell.y) &&
        is_open(level, cell.x - 1, cell.y))
        materials[at] = materials[at - 1];
    if (!symbol->has_object) return;
    LevelObject object = symbol->object;
    object.cell = cell;
    level_add(level, object);
}

bool sketch_draw(const Sketch *sketch, const Legend *legend, Level *level, Cell origin, Error *error) {
    Legend own = *legend;
    if (!legend_add(&own, sketch, error)) return false;
    const char *row = sketch->rows;
    for (int32_t y = 0; origin.y + y < level->height; y++) {
        if (y > 0 && y < sketch->height) row = next_line(row);
        if (*row != '|' || row_width(row) != sketch->width)
            return error_set(error, "%s %s: row %d must be %d cells wide, between two bars", sketch->kind,
                             sketch->name, y, sketch->width);
        for (int32_t x = 0; x < sketch->width; x++) {
            uint8_t key = (uint8_t)row[1 + x];
            if (key == ' ') continue;
            if (key >= SKETCH_SYMBOLS || !own.symbols[key].known)
                return error_set(error, "%s %s: what is drawn at %d, %d has no key", sketch->kind,
                                 sketch->name, x, y);
            put(level, (Cell){origin.x + x, origin.y + y}, &own.symbols[key]);
        }
    }
    return true;
}
