#include "client/view/typeface.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "shared/base/os.h"
#include "shared/base/text.h"

enum { FILE_LIMIT = 1 << 16, MARK_ROWS = 2, CEDILLA = 0x327, DOTLESS_I = 0x131 };

static bool read_measures(Typeface *face, char *line) {
    int *const measures[] = {&face->line, &face->top, &face->base, &face->space};
    for (size_t i = 0; i < sizeof measures / sizeof *measures; i++) {
        strsep(&line, " ");
        const char *number = strsep(&line, " ");
        if (!number || !text_to_int(number, 1, GLYPH_MAX_ROWS, measures[i])) return false;
    }
    return face->top >= MARK_ROWS && face->top + face->base + MARK_ROWS <= GLYPH_MAX_ROWS;
}

static bool read_names(Typeface *face, char *line) {
    for (const char *name; (name = strsep(&line, " "));) {
        if (face->count == TYPEFACE_MAX_GLYPHS) return false;
        int32_t *codepoint = &face->glyphs[face->count++].codepoint;
        if (strncmp(name, "U+", 2) == 0)
            *codepoint = (int32_t)strtol(name + 2, NULL, 16);
        else if (utf8proc_iterate((const uint8_t *)name, -1, codepoint) != (utf8proc_ssize_t)strlen(name))
            return false;
    }
    return true;
}

static bool read_row(Typeface *face, int first, int row, char *line) {
    if (face->top + row >= GLYPH_MAX_ROWS) return false;
    for (Glyph *glyph = &face->glyphs[first]; glyph < &face->glyphs[face->count]; glyph++) {
        const char *pixels = strsep(&line, " ");
        int width = pixels ? (int)strlen(pixels) : 0;
        if (width == 0 || width > GLYPH_MAX_WIDTH || (row > 0 && width != glyph->width)) return false;
        glyph->width = width;
        for (int x = 0; x < width; x++) glyph->rows[face->top + row] |= (uint16_t)((pixels[x] == '#') << x);
    }
    return !line;
}

bool typeface_load(Typeface *face, const char *path, Error *error) {
    Bytes file;
    if (!os_read_file(path, FILE_LIMIT, &file, error)) return false;
    *face = (Typeface){0};
    int number = 0, first = 0, row = -1;
    bool ok = true;
    for (char *rest = (char *)file.data, *line; ok && (line = strsep(&rest, "\n"));) {
        number++;
        line[strcspn(line, "\r")] = '\0';
        if (line[0] == '\0' || (line[0] == ';' && face->line == 0)) {
            row = -1;
        } else if (face->line == 0) {
            ok = read_measures(face, line);
        } else if (row < 0) {
            first = face->count;
            row = 0;
            ok = read_names(face, line);
        } else {
            ok = read_row(face, first, row++, line);
        }
    }
    free(file.data);
    if (ok && face->count > 0) return true;
    return error_set(error, "%s:%d: this line does not fit the typeface's measures or its block", path,
                     number);
}

static const Glyph *find(const Typeface *face, int32_t codepoint) {
    for (int i = 0; i < face->count; i++)
        if (face->glyphs[i].codepoint == codepoint) return &face->glyphs[i];
    return NULL;
}

// A face may have capitals alone.
static const Glyph *find_letter(const Typeface *face, int32_t codepoint) {
    const Glyph *glyph = find(face, codepoint);
    return glyph ? glyph : find(face, utf8proc_toupper(codepoint));
}

static void add_mark(const Typeface *face, Glyph *letter, const Glyph *mark) {
    if (letter->width < mark->width) {
        for (int y = 0; y < GLYPH_MAX_ROWS; y++)
            letter->rows[y] = (uint16_t)(letter->rows[y] << (mark->width - letter->width) / 2);
        letter->width = mark->width;
    }
    int ink = 0;
    while (ink < face->line - 1 && !letter->rows[ink]) ink++;
    int above = ink > MARK_ROWS ? ink - MARK_ROWS - 1 : 0;
    int top = mark->codepoint == CEDILLA ? face->top + face->base : above;
    for (int y = 0; y < MARK_ROWS; y++)
        letter->rows[top + y] |= (uint16_t)(mark->rows[face->top + y] << (letter->width - mark->width) / 2);
}

bool typeface_glyph(const Typeface *face, int32_t codepoint, Glyph *glyph) {
    if (codepoint == ' ') {
        *glyph = (Glyph){.codepoint = ' ', .width = face->space - 1};
        return true;
    }
    const Glyph *whole = find_letter(face, codepoint);
    if (whole) {
        *glyph = *whole;
        return true;
    }
    int32_t parts[4];
    if (utf8proc_decompose_char(codepoint, parts, 4, UTF8PROC_DECOMPOSE, NULL) != 2) return false;
    const Glyph *letter = find_letter(face, parts[0] == 'i' ? DOTLESS_I : parts[0]);
    const Glyph *mark = find(face, parts[1]);
    if (!letter || !mark) return false;
    *glyph = *letter;
    add_mark(face, glyph, mark);
    return true;
}
