#include "shared/import/tiled/reader.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "shared/base/memory.h"

FilePlace reader_place(const Reader *reader, const TiledLayer *layer, const json_t *node) {
    char within[LAYER_NAME_SIZE + 16] = "", at[sizeof(Shown) + 16] = "";
    if (layer != NULL)
        snprintf(within, sizeof within, "layer \"%s\"", reader->report->layers[layer->index].name);
    if (json_object_get(node, "line") != NULL)
        snprintf(at, sizeof at, "line %.12s", value_shown(json_object_get(node, "line")).text);
    else if (layer != NULL && node != layer->node && json_object_get(node, "id") != NULL)
        snprintf(at, sizeof at, "object %.12s", value_shown(json_object_get(node, "id")).text);
    FilePlace place;
    snprintf(place.text, sizeof place.text, "%s%s%s", within, within[0] != '\0' && at[0] != '\0' ? ", " : "",
             at);
    return place;
}

__attribute__((format(printf, 3, 0))) static void remark(Remarks *remarks, const FilePlace *place,
                                                         const char *format, va_list arguments) {
    char text[2 * sizeof(Error)] = "";
    if (remarks->count < REMARKS_MAX) vsnprintf(text, sizeof text, format, arguments);
    bool placed = place != NULL && place->text[0] != '\0';
    remarks_add(remarks, NO_CELL, "%s%s%s", placed ? place->text : "", placed ? ": " : "", text);
}

#define REMARK(remarks)                        \
    va_list arguments;                         \
    va_start(arguments, format);               \
    remark(remarks, place, format, arguments); \
    va_end(arguments)

bool reader_problem(Reader *reader, const FilePlace *place, const char *format, ...) {
    REMARK(&reader->report->problems);
    return false;
}

bool reader_note(Reader *reader, const FilePlace *place, const char *format, ...) {
    REMARK(&reader->report->notes);
    return false;
}

bool reader_give_up(Reader *reader, const FilePlace *place, const char *format, ...) {
    if (reader->gave_up) return false;
    REMARK(&reader->report->problems);
    reader->gave_up = true;
    return false;
}

void reader_unknown_class(Reader *reader, const FilePlace *place, const char *class_name) {
    if (++reader->unknown_count > REPORT_MAX_OBJECTS) { // the search is costly
        reader_give_up(reader, place, "the map is over the limit of %d objects and tiles of unknown classes",
                       REPORT_MAX_OBJECTS);
        return;
    }
    ClassGuess guess = meaning_guess(class_name);
    if (guess.is_slip)
        reader_problem(
            reader, place,
            "unknown class \"%.40s\"; did you mean \"%s\"? Use \"decoration\" for what has no part in play",
            class_name, guess.name.text);
    else if (guess.name.text[0] != '\0')
        reader_note(reader, place,
                    "the class \"%.40s\" means nothing here, and is left out; did you mean \"%s\"?",
                    class_name, guess.name.text);
    else
        reader_note(reader, place, "the class \"%.40s\" means nothing here, and is left out", class_name);
}

double reader_number(Reader *reader, const FilePlace *place, const json_t *node, const char *key,
                     double usual) {
    const json_t *value = json_object_get(node, key);
    double number;
    if (value == NULL) return usual;
    if (value_to_number(value, &number) && fabs(number) <= TILED_MAX_REACH) return number;
    reader_problem(reader, place, "%s is \"%s\"; it must be a number within the limit of %d", key,
                   value_shown(value).text, TILED_MAX_REACH);
    return usual;
}

bool reader_spend_tiles(Reader *reader, const FilePlace *place, int64_t count) {
    reader->tiles_left -= count;
    return reader->tiles_left >= 0 ||
           reader_give_up(reader, place,
                          "the layers are over the limit of %d cells together; use fewer or smaller ones",
                          TILED_MAX_TILES);
}

double reader_nudge(const Reader *reader, double offset) {
    return offset - round(offset / reader->tile_size) * reader->tile_size;
}

void reader_reach(Reader *reader, Cell cell) {
    reader->least = (Cell){int_min(reader->least.x, cell.x), int_min(reader->least.y, cell.y)};
    reader->most = (Cell){int_max(reader->most.x, cell.x), int_max(reader->most.y, cell.y)};
}

void reader_paint(Reader *reader, Meaning meaning, Cell cell) {
    Level *level = reader->report->level;
    sheet_cells(level, meaning.sheet)[cell.y * level->width + cell.x] = (uint8_t)meaning.row;
}
