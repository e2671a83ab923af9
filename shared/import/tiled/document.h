// Tiled's files as trees. XML is turned into the shape of Tiled's JSON, so that one reader serves both:
// attributes stay text, elements note their "line", and a layer's "data" is always one string.
#pragma once

#include <jansson.h>

#include "shared/import/load.h"

enum {
    DOCUMENT_MAX_BYTES = MAP_MAX_BYTES, // of a map with its tilesets and templates; JSON counts double
    DOCUMENT_MAX_NODES = 400000,        // their elements, attributes and values, but for tiles
    DOCUMENT_MAX_DEPTH = 64,
    DOCUMENT_MAX_NAME = 1024,
    DOCUMENT_MAX_PROPERTIES = 64, // of one map, layer, tile or object
};

// What is left of the limits.
typedef struct {
    size_t bytes;
    int32_t nodes;
} ReadBudget;

typedef struct {
    Bytes bytes; // a NUL follows them
    bool is_json;
} MapText;

bool document_is_json(const char *path);
// The caller releases the tree. The error does not name the file unless it could not be read.
json_t *document_read(const char *path, FileReader *read_file, ReadBudget *allowance, Error *error);
json_t *document_from_xml(Bytes text, bool with_spans, ReadBudget *allowance, Error *error);
// The same for text of at most DOCUMENT_MAX_BYTES. The elements of XML get their spans.
json_t *document_from_text(const MapText *text, ReadBudget *allowance, Error *error);
bool document_within_limits(const ReadBudget *allowance, int32_t depth, Error *error);

// Where an element lies in its text: its opening tag is from `start` to `body`, and its closing tag from
// `close` to `end`. In `<a/>` the last three are the same.
typedef struct {
    size_t start, body, close, end;
} Span;

// `part` is "@" for the node itself, "@data" or "@properties". All is 0 where there is none.
Span node_span(const json_t *node, const char *part);

// "" where there is none.
const char *node_text(const json_t *node, const char *key);
// A number, or text that spells one.
bool value_to_number(const json_t *value, double *number);
// 0 where there is none.
double node_number(const json_t *node, const char *key);
bool value_is_true(const json_t *value);

// A value as a message shows it.
typedef struct {
    char text[48];
} Shown;
Shown value_shown(const json_t *value);

// The value of a custom property, whatever the case of its name; NULL where there is none.
const json_t *node_property(const json_t *node, const char *name);
// From "class" or "type", or from a property of either name, or a ticked property named for a terrain.
const char *node_class(const json_t *node);
