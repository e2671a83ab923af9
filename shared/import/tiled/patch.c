#include "shared/import/tiled/patch.h"

#include <string.h>
#include <utf8proc.h>

#include "shared/base/memory.h"
#include "shared/import/words.h"

static const char SPACES[] = " \t\r\n";

// The order of what is put in at one place, as all of these are at the stroke of `<a/>`.
typedef enum { RANK_ATTRIBUTE, RANK_OPENING, RANK_CONTENT, RANK_CLOSING } Rank;

typedef struct Splice {
    size_t start, end;
    Rank rank;
    int32_t order;
    char *text;
} Splice;

FILE *printed_open(Printed *printed) {
    *printed = (Printed){0};
    printed->out = open_memstream(&printed->text, &printed->size);
    if (printed->out == NULL) abort(); // out of memory
    return printed->out;
}

char *printed_close(Printed *printed) {
    fclose(printed->out);
    return printed->text;
}

// A title may come from a file's name, which can hold what XML cannot.
void xml_put_escaped(FILE *out, const char *text) {
    while (*text != '\0') {
        utf8proc_int32_t letter;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &letter);
        if (letter < ' ' || letter == 0xfffe || letter == 0xffff)
            fputc('?', out);
        else if (strchr("&<>\"", *text) != NULL)
            fprintf(out, "&#%d;", letter);
        else
            fwrite(text, 1, (size_t)size, out);
        text += size > 0 ? size : 1;
    }
}

// It takes the text over.
static void splice(Patch *patch, size_t start, size_t end, Rank rank, char *text) {
    patch->splices = memory_grow(patch->splices, patch->count, sizeof(Splice));
    patch->splices[patch->count] = (Splice){.start = start, .end = end, .rank = rank, .order = patch->count};
    patch->splices[patch->count++].text = text;
}

static char *copied(const char *text) {
    return memory_copy(text, strlen(text) + 1);
}

static size_t before_spaces(const Patch *patch, size_t at) {
    while (at > 0 && strchr(SPACES, patch->text[at - 1]) != NULL) at--;
    return at;
}

static size_t name_length(const Patch *patch, Span element) {
    return strcspn(patch->text + element.start + 1, " \t\r\n/>");
}

void patch_attribute(Patch *patch, Span element, const char *name, const char *value) {
    const char *text = patch->text;
    size_t start = element.start + 1 + name_length(patch, element), end = start;
    for (;; start = end) { // the tag is well formed, as it has been parsed
        const char *key = text + start + strspn(text + start, SPACES);
        if (*key == '/' || *key == '>') break;
        const char *quote = key + strcspn(key, "\"'");
        end = (size_t)(strchr(quote + 1, *quote) + 1 - text);
        if (strcspn(key, "= \t\r\n") == strlen(name) && strncmp(key, name, strlen(name)) == 0) break;
    }
    Printed printed;
    FILE *out = printed_open(&printed);
    if (value != NULL) {
        fprintf(out, " %s=\"", name);
        xml_put_escaped(out, value);
        fputc('"', out);
    }
    splice(patch, start, end, RANK_ATTRIBUTE, printed_close(&printed));
}

void patch_number(Patch *patch, Span element, const char *name, double value) {
    char text[32];
    snprintf(text, sizeof text, "%.12g", value + 0.0); // the sum is never -0
    patch_attribute(patch, element, name, text);
}

void patch_remove(Patch *patch, Span element) {
    if (element.end != 0)
        splice(patch, before_spaces(patch, element.start), element.end, RANK_CLOSING, copied(""));
}

// A new line that is `deeper` than the element's.
static char *line_by(const Patch *patch, Span element, int deeper, const char *xml) {
    size_t at = element.start;
    while (at > 0 && patch->text[at - 1] == ' ') at--;
    Printed printed;
    fprintf(printed_open(&printed), "\n%*s%s", (int)(element.start - at) + deeper, "", xml);
    return printed_close(&printed);
}

static bool is_bare(Span element) {
    return element.body == element.end;
}

// Makes `<a></a>` of `<a/>`, and gives the place between the two. patch_finish() skips a repeat of it.
static size_t open_up(Patch *patch, Span element, bool on_two_lines) {
    size_t stroke = element.end - 2;
    char closing[32];
    snprintf(closing, sizeof closing, "</%.*s", (int)name_length(patch, element),
             patch->text + element.start + 1);
    splice(patch, stroke, stroke, RANK_OPENING, copied(">"));
    splice(patch, stroke, stroke + 1, RANK_CLOSING,
           on_two_lines ? line_by(patch, element, 0, closing) : copied(closing));
    return stroke;
}

void patch_body(Patch *patch, Span element, const char *xml) {
    if (is_bare(element)) element.body = element.close = open_up(patch, element, false);
    splice(patch, element.body, element.close, RANK_CONTENT, copied(xml));
}

static void add_child(Patch *patch, Span parent, bool is_first, const char *xml) {
    size_t at = is_bare(parent) ? open_up(patch, parent, true)
                : is_first      ? parent.body
                                : before_spaces(patch, parent.close);
    splice(patch, at, at, RANK_CONTENT, line_by(patch, parent, 1, xml));
}

void patch_append(Patch *patch, Span parent, const char *xml) {
    add_child(patch, parent, false, xml);
}

void patch_before(Patch *patch, Span element, const char *xml) {
    size_t at = before_spaces(patch, element.start);
    splice(patch, at, at, RANK_CONTENT, line_by(patch, element, 0, xml));
}

void patch_after(Patch *patch, Span element, const char *xml) {
    splice(patch, element.end, element.end, RANK_CONTENT, line_by(patch, element, 0, xml));
}

// False if the node has none of that name.
static bool change_property(Patch *patch, const json_t *node, const Property *property) {
    size_t i;
    const json_t *old;
    json_array_foreach(json_object_get(node, "properties"), i, old) {
        if (!word_is(node_text(old, "name"), property->name)) continue;
        Span element = node_span(old, "@");
        if (property->value[0] == '\0') {
            patch_remove(patch, element);
            return true;
        }
        if (strcmp(node_text(old, "type"), property->type != NULL ? property->type : "string") != 0)
            patch_attribute(patch, element, "type", property->type);
        patch_attribute(patch, element, "value", property->value);
        if (!is_bare(element)) patch_body(patch, element, ""); // where a value of several lines is
        return true;
    }
    return false;
}

void patch_properties(Patch *patch, Span element, const json_t *node, const Property *list, int32_t count) {
    Span holder = node_span(node, "@properties");
    Printed all;
    fputs("<properties>", printed_open(&all));
    bool needs_holder = false;
    for (const Property *property = list; property < list + count; property++) {
        if (change_property(patch, node, property) || property->value[0] == '\0') continue;
        Printed one;
        fprintf(printed_open(&one), "<property name=\"%s\"", property->name);
        if (property->type != NULL) fprintf(one.out, " type=\"%s\"", property->type);
        fputs(" value=\"", one.out);
        xml_put_escaped(one.out, property->value);
        fputs("\"/>", one.out);
        char *line = line_by(patch, element, 2, printed_close(&one));
        fputs(line, all.out);
        if (holder.end != 0) patch_append(patch, holder, one.text);
        needs_holder = holder.end == 0;
        free(line);
        free(one.text);
    }
    char *closing = line_by(patch, element, 1, "</properties>");
    fputs(closing, all.out);
    free(closing);
    printed_close(&all);
    if (needs_holder) add_child(patch, element, true, all.text);
    free(all.text);
}

static int compare_splices(const void *left, const void *right) {
    const Splice *a = left, *b = right;
    if (a->start != b->start) return a->start < b->start ? -1 : 1;
    if (a->end != b->end) return a->end < b->end ? -1 : 1;
    return a->rank != b->rank ? (int)a->rank - (int)b->rank : a->order - b->order;
}

char *patch_finish(Patch *patch, size_t start, size_t end) {
    if (patch->count > 0) qsort(patch->splices, (size_t)patch->count, sizeof(Splice), compare_splices);
    Printed printed;
    FILE *out = printed_open(&printed);
    for (int32_t i = 0; i < patch->count; i++) {
        const Splice *next = &patch->splices[i];
        bool is_open = next->rank == RANK_OPENING && i > 0 && next[-1].rank == RANK_OPENING &&
                       next[-1].start == next->start;
        if (next->start >= start && !is_open) {
            fwrite(patch->text + start, 1, next->start - start, out);
            fputs(next->text, out);
            start = next->end;
        }
        free(next->text);
    }
    fwrite(patch->text + start, 1, end - start, out);
    free(patch->splices);
    *patch = (Patch){.text = patch->text};
    return printed_close(&printed);
}
