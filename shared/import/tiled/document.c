#include "shared/import/tiled/document.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/import/meaning.h"
#include "shared/import/words.h"

bool document_within_limits(const ReadBudget *allowance, int32_t depth, Error *error) {
    if (depth > DOCUMENT_MAX_DEPTH)
        return error_set(error, "it is nested deeper than the limit of %d; use fewer groups",
                         DOCUMENT_MAX_DEPTH);
    if (allowance->nodes < 0)
        return error_set(error, "it is over the limit of %d elements and attributes; use fewer objects",
                         DOCUMENT_MAX_NODES);
    return true;
}

// Turns `[1, 2]` into `"1, 2"` in place, and gives its last character. Millions of tiles would cost Jansson
// 40 bytes each. The line breaks move behind the string, so that later errors still have their line.
static char *quote_tiles(char *open) {
    char *close = open + 1 + strspn(open + 1, "0123456789., \t\r\n"), *to = open + 1;
    if (*close != ']') return open;
    size_t breaks = 0;
    for (const char *from = to; from < close; from++)
        if (*from == '\n')
            breaks++;
        else
            *to++ = *from == '\r' || *from == '\t' ? ' ' : *from;
    *open = *to = '"';
    memset(to + 1, '\n', breaks);
    return close;
}

// Holds the text to the limits before Jansson, which has none, allocates for it.
static bool prepare_json(char *text, ReadBudget *allowance, Error *error) {
    int32_t depth = 0;
    bool after_data = false;
    for (char *at = text; *at != '\0'; at++) {
        if (*at == '"') {
            after_data = strncmp(at, "\"data\"", 6) == 0;
            for (at++; *at != '"'; at += *at == '\\' && at[1] != '\0' ? 2 : 1)
                if (*at == '\0') return true;
            continue;
        }
        if (*at == '[' && after_data) at = quote_tiles(at);
        if (*at == '[' || *at == '{') depth++;
        if (*at == ']' || *at == '}') depth--;
        if (*at != '[' && *at != '{' && *at != ',') continue;
        after_data = false;
        allowance->nodes--;
        if (!document_within_limits(allowance, depth / 2, error)) return false; // a group is two brackets
    }
    return true;
}

static json_t *from_json(char *text, size_t size, ReadBudget *allowance, Error *error) {
    if (size > allowance->bytes) {
        error_set(error, "it is over the limit of %d MB for JSON; save its layers compressed",
                  DOCUMENT_MAX_BYTES >> 21);
        return NULL;
    }
    allowance->bytes -= size;
    if (!prepare_json(text, allowance, error)) return NULL;
    json_error_t fault;
    json_t *root = json_loadb(text, size, JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &fault);
    if (root == NULL)
        error_set(error, "line %d: the JSON is broken (%s); mend it, or save it again from Tiled", fault.line,
                  fault.text);
    return root;
}

static bool is_path(const char *key) {
    return strcmp(key, "source") == 0 || strcmp(key, "template") == 0;
}

static void turn_backslashes(json_t *path) {
    Path turned = path_join("", json_string_value(path));
    for (char *at = turned.text; (at = strchr(at, '\\')) != NULL;) *at = '/';
    json_string_set_nocheck(path, turned.text);
}

// Gives paths forward slashes. Names and properties must be brief, since they are gone through again for
// every object that inherits them.
static bool tidy(json_t *node, Error *error) {
    if (json_array_size(json_object_get(node, "properties")) > DOCUMENT_MAX_PROPERTIES)
        return error_set(error, "something in it is over the limit of %d properties",
                         DOCUMENT_MAX_PROPERTIES);
    size_t i;
    const char *key;
    json_t *child;
    json_array_foreach(node, i, child) {
        if (!tidy(child, error)) return false;
    }
    json_object_foreach(node, key, child) {
        if (json_string_length(child) > DOCUMENT_MAX_NAME && (is_path(key) || strcmp(key, "name") == 0))
            return error_set(error, "a \"%s\" in it is over the limit of %d bytes", key, DOCUMENT_MAX_NAME);
        if (is_path(key) && json_is_string(child)) turn_backslashes(child);
        if (!tidy(child, error)) return false;
    }
    return true;
}

bool document_is_json(const char *path) {
    return word_ends_with(path, "j") || word_ends_with(path, ".json");
}

// It takes the bytes over.
static json_t *parse(Bytes bytes, bool is_json, bool with_spans, ReadBudget *allowance, Error *error) {
    allowance->bytes -= bytes.size;
    char *text = (char *)bytes.data;
    size_t start = text_bom_size(text);
    json_t *root = NULL;
    if (is_json && memchr(text, '\0', bytes.size) != NULL)
        error_set(error, "the file is not UTF-8 text; save it as UTF-8");
    else if (is_json)
        root = from_json(text + start, bytes.size - start, allowance, error);
    else
        root = document_from_xml(bytes, with_spans, allowance, error);
    free(bytes.data);
    if (tidy(root, error)) return root;
    json_decref(root);
    return NULL;
}

json_t *document_read(const char *path, FileReader *read_file, ReadBudget *allowance, Error *error) {
    Bytes bytes;
    if (!read_file(path, allowance->bytes, &bytes, error)) return NULL;
    return parse(bytes, document_is_json(path), false, allowance, error);
}

json_t *document_from_text(const MapText *text, ReadBudget *allowance, Error *error) {
    Bytes copy = {memory_copy(text->bytes.data, text->bytes.size + 1), text->bytes.size};
    return parse(copy, text->is_json, true, allowance, error);
}

Span node_span(const json_t *node, const char *part) {
    size_t at[4];
    for (size_t i = 0; i < 4; i++)
        at[i] = (size_t)json_integer_value(json_array_get(json_object_get(node, part), i));
    return (Span){at[0], at[1], at[2], at[3]};
}

const char *node_text(const json_t *node, const char *key) {
    const char *text = json_string_value(json_object_get(node, key));
    return text != NULL ? text : "";
}

bool value_to_number(const json_t *value, double *number) {
    *number = json_number_value(value);
    return json_is_number(value) || (json_is_string(value) && json_string_length(value) < sizeof(Shown) &&
                                     word_to_number(json_string_value(value), number));
}

double node_number(const json_t *node, const char *key) {
    double number;
    return value_to_number(json_object_get(node, key), &number) ? number : 0;
}

Shown value_shown(const json_t *value) {
    Shown shown = {"..."};
    if (json_is_string(value)) TEXT_COPY(shown.text, json_string_value(value));
    if (json_is_number(value)) snprintf(shown.text, sizeof shown.text, "%.10g", json_number_value(value));
    if (json_is_boolean(value)) TEXT_COPY(shown.text, json_is_true(value) ? "true" : "false");
    return shown;
}

bool value_is_true(const json_t *value) {
    Shown shown = value_shown(value);
    return word_is(shown.text, "true") || word_is(shown.text, "1");
}

const json_t *node_property(const json_t *node, const char *name) {
    size_t i;
    const json_t *property;
    json_array_foreach(json_object_get(node, "properties"), i, property) {
        if (word_is(node_text(property, "name"), name)) return json_object_get(property, "value");
    }
    return NULL;
}

const char *node_class(const json_t *node) {
    static const char *const KEYS[] = {"class", "type"};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        const char *property = json_string_value(node_property(node, KEYS[i]));
        if (node_text(node, KEYS[i])[0] != '\0') return node_text(node, KEYS[i]);
        if (property != NULL) return property;
    }
    size_t i;
    const json_t *property;
    json_array_foreach(json_object_get(node, "properties"), i, property) {
        const char *name = node_text(property, "name");
        if (value_is_true(json_object_get(property, "value")) && meaning_of(name).sheet == SHEET_TERRAIN)
            return name;
    }
    return "";
}
