#include "shared/import/bread_csv.h"

#include <csv.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/import/words.h"
#include "shared/level/scenery.h"

enum { ID_BLANK = -2, ID_AIR = -1 };

typedef struct {
    int32_t line;
    int32_t first;  // where its ids start
    int32_t fields; // blank ones too
    int32_t width;  // up to the last that is not blank
} Row;

// A row that begins with words, which may be a title, a header or a footer.
typedef struct {
    int32_t line, column;
    int32_t words, numbers; // cells of each kind
    char text[28];          // the first
} Caption;

typedef struct {
    Remarks *problems, *notes;
    Caption caption, footer; // this row, and the first below the rows so far, where they have words
    bool titled;
    int8_t *ids;
    Row rows[LEVEL_MAX_SIDE], row;
    int32_t row_count;
    int32_t empty_rows, empty_line; // rows of blank cells since the last full one; trailing ones are dropped
    int32_t gap_line;               // the first line with nothing on it, below a full row
    int32_t inner_gap_line;         // the same, once a full row has followed
    bool spells_air;                // it writes -1, so a blank is not simply how it writes air
    bool too_large;
} Sheet;

static bool parse_id(const char *text, int8_t *id) {
    static const char MINUS_SIGN[] = "\xe2\x88\x92";
    bool minus = strncmp(text, MINUS_SIGN, strlen(MINUS_SIGN)) == 0;
    double number;
    if (!word_to_number(minus ? text + strlen(MINUS_SIGN) : text, &number)) return false;
    if (minus) number = -number;
    if (number < ID_AIR || number > CSV_LAST_NUMBER || number != floor(number)) return false;
    *id = (int8_t)number;
    return true;
}

static void refuse_cell(Sheet *sheet, int32_t line, int32_t column, const char *text) {
    remarks_add(sheet->problems, NO_CELL,
                "line %d, column %d: \"%.24s\" is not a tile id; use whole numbers from -1 to %d", line,
                column + 1, text, CSV_LAST_NUMBER);
}

// "3a" and "-l" are mistyped ids, and "2nd street" is words.
static bool is_words(const char *text) {
    double number;
    return !word_to_number(text, &number) && (strlen(text) > 4 || strpbrk(text, "0123456789-") != text);
}

static void on_field(void *field, size_t size, void *context) {
    Sheet *sheet = context;
    Row *row = &sheet->row;
    int32_t column = row->fields++;
    if (size == 0 || word_is(field, "") || sheet->too_large) return;
    sheet->too_large = column >= LEVEL_MAX_SIDE || row->first + column >= LEVEL_MAX_CELLS;
    if (sheet->too_large) return;
    int8_t id = ID_AIR;
    bool is_id = parse_id(field, &id);
    Caption *caption = &sheet->caption;
    if (!is_id && row->width == 0 && is_words(field)) {
        *caption = (Caption){.line = row->line, .column = column, .words = 1};
        TEXT_COPY(caption->text, field);
    } else if (caption->words > 0) {
        caption->numbers += is_id;
        caption->words += !is_id;
    } else if (is_id) {
        sheet->spells_air |= id == ID_AIR;
    } else {
        refuse_cell(sheet, row->line, column, field);
    }
    while (row->width < column) sheet->ids[row->first + row->width++] = ID_BLANK;
    sheet->ids[row->first + row->width++] = id;
}

// Gives whether the row is left out. One of mostly ids is a row of the grid with a slip in it.
static bool take_caption(Sheet *sheet) {
    Caption caption = sheet->caption;
    sheet->caption = (Caption){0};
    if (caption.words == 0) return false;
    if (caption.numbers > caption.words) {
        refuse_cell(sheet, caption.line, caption.column, caption.text);
        return false;
    }
    remarks_add(sheet->notes, NO_CELL, "line %d (\"%s\") is not a row of tile ids, and is left out",
                caption.line, caption.text);
    if (sheet->row_count == 0) {
        sheet->titled = true;
        sheet->empty_rows = 0;
    } else if (sheet->footer.words == 0) {
        sheet->footer = caption;
    }
    return true;
}

static void on_row(int terminator, void *context) {
    Sheet *sheet = context;
    Row row = sheet->row;
    sheet->row = (Row){.line = row.line + (terminator == '\n'), .first = row.first + row.width};
    if (take_caption(sheet)) {
        sheet->row.first = row.first;
    } else if (row.width == 0 && row.fields <= 1) {
        if (sheet->row_count > 0 && sheet->gap_line == 0) sheet->gap_line = row.line;
    } else if (row.width == 0) {
        if (sheet->empty_rows++ == 0) sheet->empty_line = row.line;
    } else if (sheet->row_count + sheet->empty_rows >= LEVEL_MAX_SIDE) {
        sheet->too_large = true;
    } else {
        if (sheet->footer.words > 0)
            refuse_cell(sheet, sheet->footer.line, sheet->footer.column, sheet->footer.text);
        sheet->footer = (Caption){0};
        for (; sheet->empty_rows > 0; sheet->empty_rows--)
            sheet->rows[sheet->row_count++] = (Row){.line = sheet->empty_line++};
        sheet->rows[sheet->row_count++] = row;
        sheet->inner_gap_line = sheet->gap_line;
    }
}

// Ids hold none of these, so the commonest is the separator.
static unsigned char separator_of(const char *text) {
    size_t counts[UINT8_MAX + 1] = {0};
    for (; *text != '\0'; text++) counts[(unsigned char)*text]++;
    unsigned char best = ',';
    for (const char *other = ";\t|"; *other != '\0'; other++)
        if (counts[(unsigned char)*other] > counts[best]) best = (unsigned char)*other;
    return best;
}

static void parse(Sheet *sheet, char *text) {
    enum { STEP = 1 << 16 };
    text += text_bom_size(text);
    size_t size = text_unify_blanks(text), at = 0; // libcsv would count "\r\n" as two rows
    sheet->row.line = 1;
    if (strncasecmp(text, "sep=", 4) == 0) at = strcspn(text, "\n"); // Excel's hint
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_blk_size(&parser, STEP);
    csv_set_delim(&parser, separator_of(text));
    for (; at < size && !sheet->too_large && sheet->problems->left_out == 0; at += STEP)
        csv_parse(&parser, text + at, size - at < STEP ? size - at : STEP, on_field, on_row, sheet);
    csv_fini(&parser, on_field, on_row, sheet);
    csv_free(&parser);
}

// Rows of blank cells above the grid are a margin where the file writes air as -1, and else are sky.
static void drop_top_margin(Sheet *sheet) {
    int32_t count = 0;
    while (count < sheet->row_count && sheet->rows[count].width == 0) count++;
    if (count == 0) return;
    if (sheet->spells_air) {
        remarks_add(sheet->notes, NO_CELL,
                    "the blank rows above line %d are left out; fill one with -1 to keep it",
                    sheet->rows[count].line);
        sheet->row_count -= count;
        memmove(sheet->rows, sheet->rows + count, (size_t)sheet->row_count * sizeof(Row));
    } else if (sheet->titled) {
        remarks_add(sheet->problems, NO_CELL,
                    "line %d could be air or a gap below the title; delete it or the title",
                    sheet->rows[0].line);
    }
}

static bool counts_up(const Sheet *sheet, const Row *row) {
    const int8_t *ids = sheet->ids + row->first;
    for (int32_t x = 2; x < row->width; x++)
        if (ids[x] != ids[x - 1] + 1) return false;
    return row->width > 4 && ids[1] <= 2;
}

static bool numbers_rows(const Sheet *sheet) {
    const Row *rows = sheet->rows;
    for (int32_t y = 0; y < sheet->row_count; y++)
        if (rows[y].width == 0 || sheet->ids[rows[y].first] != sheet->ids[rows[0].first] + y) return false;
    return sheet->row_count > 3 && sheet->ids[rows[0].first] >= 0 && sheet->ids[rows[0].first] <= 1;
}

// The blanks that could as well be a slip, or a margin, as air.
static void check_shape(const Sheet *sheet, int32_t width) {
    Remarks *problems = sheet->problems;
    if (counts_up(sheet, &sheet->rows[0]))
        remarks_add(problems, NO_CELL, "line %d numbers the columns; delete that header",
                    sheet->rows[0].line);
    if (numbers_rows(sheet)) remarks_add(problems, NO_CELL, "column 1 numbers the rows; delete it");
    if (!sheet->spells_air && sheet->inner_gap_line != 0)
        remarks_add(problems, NO_CELL,
                    "line %d is blank; delete it, or fill it with -1 if it is a row of air",
                    sheet->inner_gap_line);
    if (!sheet->spells_air) return;
    bool has_margin = true;
    for (const Row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        if (row->width == 0)
            remarks_add(problems, NO_CELL,
                        "line %d has only blank cells; delete it, or fill it with -1 if it is a row of air",
                        row->line);
        else if (row->fields < width)
            remarks_add(problems, NO_CELL, "line %d has %d cells and the longest has %d; fill it up with -1",
                        row->line, row->fields, width);
        has_margin &= row->width == 0 || sheet->ids[row->first] == ID_BLANK;
    }
    if (has_margin)
        remarks_add(problems, NO_CELL, "column 1 is blank; delete it, or fill it with -1 if it is air");
}

static bool put_id(LevelReport *report, int8_t id, Cell cell, int32_t line) {
    Level *level = report->level;
    CsvCell meant = MODES[level->mode]->game->csv_cell(id, cell);
    int32_t at = cell.y * level->width + cell.x;
    level->terrain[at] = (uint8_t)meant.terrain;
    level->look.materials[at] = (uint8_t)meant.material;
    level->look.props[at] = (uint8_t)meant.prop;
    report->layers[0].tiles++;
    if (meant.object.kind == OBJECT_NONE) return true;
    FilePlace place;
    snprintf(place.text, sizeof place.text, "line %d, column %d", line, cell.x + 1);
    return report_add_object(report, meant.object, &place);
}

static void build(const Sheet *sheet, LevelReport *report) {
    int32_t width = 0;
    for (int32_t y = 0; y < sheet->row_count; y++) width = int_max(width, sheet->rows[y].width);
    Error error;
    Mode mode = 0;
    while (MODES[mode]->game->csv_cell == NULL) mode++;
    report->level = level_create(mode, width, sheet->row_count, &error);
    if (report->level == NULL) {
        remarks_add(&report->problems, NO_CELL, "%s", error.text);
        return;
    }
    check_shape(sheet, width);
    if (sheet->rows[0].fields > width)
        remarks_add(&report->notes, NO_CELL,
                    "the blank columns after column %d are left out; write -1 in one to keep it", width);
    report_add_layer(report, "tiles");
    for (int32_t y = 0; y < sheet->row_count; y++) {
        const Row *row = &sheet->rows[y];
        for (int32_t x = 0; x < row->width; x++) {
            int8_t id = sheet->ids[row->first + x];
            if (id > ID_AIR && !put_id(report, id, (Cell){x, y}, row->line)) return;
        }
    }
}

void bread_csv_read(const char *path, FileReader *read_file, LevelReport *report) {
    Remarks *problems = &report->problems;
    Bytes bytes;
    Error error;
    if (!read_file(path, CSV_MAX_BYTES, &bytes, &error)) {
        remarks_add(problems, NO_CELL, "%s", error.text);
        return;
    }
    Sheet *sheet = memory_alloc(1, sizeof *sheet);
    sheet->problems = problems;
    sheet->notes = &report->notes;
    sheet->ids = memory_alloc(LEVEL_MAX_CELLS, 1);
    bool is_text = memchr(bytes.data, '\0', bytes.size) == NULL;
    if (is_text) parse(sheet, (char *)bytes.data);
    drop_top_margin(sheet);
    if (!is_text)
        remarks_add(problems, NO_CELL, "the file is UTF-16 or a workbook; save it as \"CSV UTF-8\"");
    else if (sheet->too_large)
        remarks_add(problems, NO_CELL, "the level is over the limit of %d tiles a side or %d cells in all",
                    LEVEL_MAX_SIDE, LEVEL_MAX_CELLS);
    else if (sheet->row_count == 0)
        remarks_add(problems, NO_CELL, "the file %s; it should hold rows of tile ids",
                    sheet->titled ? "has only words" : "is empty");
    else if (problems->left_out == 0)
        build(sheet, report);
    remarks_add(&report->extras, NO_CELL, "the CSV format");
    free(sheet->ids);
    free(sheet);
    free(bytes.data);
}
